"""Shows that one side returns the first N elements of a stream, or all if they are fewer, and how many those are.

The side is cut at its loops' heads. A cut has a position in the stream, and a variable c for the count. With S for the
number of elements that the stream keeps before that position, each run that comes there has a value of c for which:

    c <= S, and min(c, N) = min(S, N)
    the first min(c, N) words in the buffer stand for the stream's elements

Each path from a cut moves on in the stream, so the cuts are visited in order, once each. The last cut is where the side
starts to copy its buffer out.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Undecided
from lanewise_circuit.goals import Goal
from lanewise_circuit.loops.fixed_point import Place
from lanewise_circuit.loops.memory import unknown
from lanewise_circuit.loops.paths import replace_in
from lanewise_circuit.loops.sampler.folded import BY_DIAGRAMS, BY_SAT
from lanewise_circuit.loops.sampler.memory import Buffer, Coding
from lanewise_circuit.loops.sampler.steps import End, Steps
from lanewise_circuit.loops.sampler.stream import COUNT_BITS, Stream, count_of, lesser
from lanewise_circuit.loops.slots import Slot
from lanewise_circuit.loops.window import no_induction
from lanewise_circuit.machine.state import State
from lanewise_circuit.provers.interface import Prover
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.terms import TRUE, Assignment, Taint, Term
from lanewise_circuit.terms.node import next_id


class Arrival(NamedTuple):
    state: State
    total: Term
    """The count at the last cut, plus all that the stream keeps since."""
    start: int
    """The position of the last cut."""


class Counters(NamedTuple):
    saturate: bool
    """The count stops at N."""
    contents: Mapping[Slot, Term]
    """Each is a term of the count."""


class Guide(Protocol):
    """Nothing that it says is trusted."""

    def position(self, end: End, start: int) -> int:
        """How far in the stream a path has come."""

    def starts_copying(self, end: End) -> bool:
        """Whether the loop at whose head it has stopped is the one that copies the list out."""

    def counters(self, arrivals: Sequence[Arrival]) -> Counters: ...

    def bound(self, cut: State, position: int, arrivals: Sequence[Arrival], *, saturate: bool) -> int:
        """Of the count."""


class Fails(Undecided):
    def __init__(self, reason: str, position: int, count: int, values: Assignment) -> None:
        super().__init__(reason, CauseKind.INDUCTION)
        self.position, self.count, self.values = position, count, values


def count_variable(stream: Stream) -> Term:
    """All cuts share it, so that their questions have one shape. No other variable here has its taint."""
    return t.var("%count", COUNT_BITS, Taint.REST, (0, stream.most))


class Proof:
    def __init__(self, steps: Steps, stream: Stream, buffer: Buffer, guide: Guide) -> None:
        self._steps, self._stream, self._buffer, self._guide = steps, stream, buffer, guide
        self._count, self._room = count_variable(stream), count_of(steps.output.count or 0)
        self._size, self._last = buffer.coding.size, len(stream.chunks)
        output = steps.side.call.entry.arrays[steps.output.name]
        self._is_output = buffer == Buffer(output, 0, output.size, Coding.plain(steps.output.word.bits))
        self._waiting: dict[tuple[int, Place], list[Arrival]] = {}
        self._closing: dict[Place, list[Arrival]] = {}

    def run(self) -> None:
        """The side must be proved memory-safe, and to return. Raises Undecided."""
        steps, buffer = self._steps, self._buffer
        if not buffer.coding.gives(steps.output.word.bits):
            raise no_induction("an element was guessed to follow more than one stored word")
        is_on_stack = buffer.region.depth and buffer.size >= self._size * self._room.value
        if not (self._is_output or is_on_stack) or buffer.size % self._size:
            raise no_induction(f"the {steps.side.name} keeps its list neither in the output nor on the stack")
        steps.memory.use(buffer)
        self._leave(steps.side.call.entry.state(), 0, count_of(0), is_reserved=False)
        while self._waiting:
            position, place = min(self._waiting, key=lambda key: key[0])
            self._leave(self._cut(self._waiting.pop((position, place)), position), position, self._count)
        for cut in [self._cut(arrivals, self._last) for arrivals in self._closing.values()]:
            self._copy_out(cut)

    def _leave(self, cut: State, start: int, count: Term, *, is_reserved: bool = True) -> None:
        steps, guide = self._steps, self._guide
        for end in steps.run(cut, lambda end: guide.position(end, start) > start, is_reserved=is_reserved):
            position, state = guide.position(end, start), end.state
            is_done = end.has_returned or end.reads_list or guide.starts_copying(end)
            if not start + (not is_done) <= position <= self._last:
                raise no_induction("a round does not move on in the input")
            kept = self._stream.between(start, position)
            total = t.add(count, kept.kept)
            state.path = t.and_(state.path, t.ule(total, count_of(self._stream.most)))  # since c <= S
            steps.memory.state, steps.memory.is_reserved = state, end.is_reserved
            steps.memory.reserve()
            # Nothing lies in the stack once the call has returned.
            if (self._is_output or not end.has_returned) and not steps.memory.is_intact(state):
                raise no_induction(f"the list of the {steps.side.name} may be overwritten on the stack")
            self._require(
                list(self._stores_append(end, count)), "may store elsewhere than at the end of its list", start
            )
            self._require_elements(end, count, start, position)
            if is_done and position < self._last:
                self._require([Goal(TRUE, t.ule(self._room, total), guard=state.path)], "may stop too soon", start)
            if end.has_returned:
                self._require(list(self._returns(state, total)), "may return another count", start)
            elif is_done:
                self._closing.setdefault(Place.of(state), []).append(Arrival(state, total, start))
            else:
                self._waiting.setdefault((position, Place.of(state)), []).append(Arrival(state, total, start))

    def _stores_append(self, end: End, count: Term) -> Iterator[Goal]:
        """Each is of whole elements, past those that count, and within the buffer."""
        for _, guard, offset, value in end.log:
            if value.bits % (8 * self._size):
                raise no_induction(f"the {self._steps.side.name} stores part of an element")
            size = t.const(self._size, offset.bits)
            # Either will do, since the second end is no later. The first mostly cancels to a constant.
            ends = (t.mul(t.zext(each, offset.bits), size) for each in (count, lesser(count, self._room)))
            is_past = t.any_of(self._steps.linear.simplified(t.ule(each, offset)) for each in ends)
            claims = [t.eq(t.urem(offset, size), t.const(0, offset.bits)), is_past]
            if not self._is_output:  # memory safety has shown it of the output
                claims.append(t.within(offset, 0, self._buffer.size - value.bits // 8))
            yield Goal(TRUE, t.all_of(claims), guard=t.and_(end.state.path, guard))

    def _require_elements(self, end: End, count: Term, start: int, position: int) -> None:
        """Most rounds do right at any count, and that is quicker to show."""
        chunk, path = self._stream.between(start, position), end.state.path
        on_data = t.all_of(each for each in _conjuncts(path) if not each.taint & Taint.REST)
        at_any_count, as_needed = [], []
        for number, element in enumerate(chunk.elements):
            index, is_kept = t.add(count, count_of(number)), t.ult(count_of(number), chunk.kept)
            held = self._steps.element(end.log, index)
            at_any_count.append(Goal(element, held, guard=t.and_(on_data, is_kept)))
            as_needed.append(Goal(element, held, guard=t.all_of((path, is_kept, t.ult(index, self._room)))))
        is_steered = any(goal.right.taint & Taint.REST for goal in at_any_count)
        if is_steered or self._steps.questions.failure(at_any_count) is not None:
            self._require(as_needed, "may keep other elements", start, BY_SAT)

    def _returns(self, state: State, total: Term) -> Iterator[Goal]:
        length = lesser(total, self._room)
        yield Goal(t.zext(length, 64), t.zext(self._steps.result(state), 64), guard=state.path)
        if not self._is_output:  # nothing was copied out
            yield Goal(count_of(0), length, guard=state.path)

    def _cut(self, arrivals: Sequence[Arrival], position: int) -> State:
        """A state that stands for all of them, with a new value of the count."""
        saturate, contents = self._guide.counters(arrivals)
        if any(set(t.variables([each])) - {self._count} - self._bases for each in contents.values()):
            raise no_induction("a counter was guessed to follow more than the count")
        cut = arrivals[0].state.fork(TRUE)
        for arrival in arrivals[1:]:
            other = arrival.state.fork(TRUE)
            self._steps.memory.stack.reconcile(cut, other)
            cut.absorb(unknown(1, secret=False), other)
        cut.path = TRUE
        earlier = t.var(f"%earlier{next_id()}", COUNT_BITS, Taint.PUBLIC, (0, self._stream.most))
        replace_in(cut, {self._count: earlier}, Taint.REST)
        for slot, content in contents.items():
            slot.write(cut, content, None, lapsed=slot.is_lapsed(cut))
        bound = count_of(self._guide.bound(cut, position, arrivals, saturate=saturate))
        for state, total, start in arrivals:
            count = lesser(total, self._room) if saturate else total
            wanted = at_count(list(contents.values()), self._count, count)
            goals = [
                Goal(each, slot.read(state), guard=state.path) for slot, each in zip(contents, wanted, strict=True)
            ]
            self._require([*goals, Goal(TRUE, t.ule(count, bound), guard=state.path)], "may lose count", start)
        cut.path = t.ule(self._count, bound)
        return cut

    @property
    def _bases(self) -> set[Term]:
        return {region.base for region in self._steps.side.call.entry.regions}

    def _copy_out(self, cut: State) -> None:
        """From here the buffer is plain memory."""
        steps, length = self._steps, lesser(self._count, self._room)
        if not steps.memory.is_intact(cut):
            raise no_induction(f"the list of the {steps.side.name} may be overwritten on the stack")
        steps.memory.buffer = None
        differences: dict[tuple[int, Term], bool] = {}

        def may_differ(index: int, element: Term) -> bool:
            if (index, element) not in differences:
                differs = t.ne(element, self._buffer.coding.element_of(steps.memory.elements[index]))
                differences[index, element] = not steps.questions.never(t.and_(t.ult(count_of(index), length), differs))
            return differences[index, element]

        for end in steps.run(cut, lambda _: False, is_reserved=False):
            output = steps.side.call.output(end.state, steps.output, 0)
            right = next((index for index, each in enumerate(output) if may_differ(index, each)), len(output))
            returns_length = t.eq(t.zext(length, 64), t.zext(steps.result(end.state), 64))
            wrong = t.and_(end.state.path, t.or_(t.ult(count_of(right), length), t.not_(returns_length)))
            if (found := steps.questions.witness(wrong)) is not None:
                reason = f"the {steps.side.name} may not copy its list to `{steps.output.name}`, or return its length"
                raise Fails(reason, self._last, t.value_of(self._count, found), {})
        steps.memory.buffer = self._buffer

    def _require(self, goals: Sequence[Goal], what: str, start: int, ladder: Sequence[Prover] = BY_DIAGRAMS) -> None:
        if (found := self._steps.questions.failure(goals, ladder)) is not None:
            count = t.value_of(self._count, found)
            where = f"in round {start + 1} of {self._last}" if start < self._last else "after the last round"
            raise Fails(f"the {self._steps.side.name} {what}, {where}", start, count, found)


def at_count(contents: Sequence[Term], variable: Term, count: Term) -> list[Term]:
    """Valid where `count` lies in the variable's range, as the path of each arrival says."""
    return t.substitute(contents, {variable: count})


def _conjuncts(condition: Term) -> Iterator[Term]:
    if condition.op is t.Op.AND:
        for part in condition.args:
            yield from _conjuncts(part)
    else:
        yield condition
