"""Guesses where a sampler keeps its list and its count, and what stream it gives. A wrong guess only loses a proof."""

from collections.abc import Iterator, Sequence

from lanewise_circuit import terms as t
from lanewise_circuit.errors import OutOfTime, Undecided
from lanewise_circuit.loops.fixed_point import Place
from lanewise_circuit.loops.sampler.memory import Buffer, Coding
from lanewise_circuit.loops.sampler.steps import End, Steps
from lanewise_circuit.loops.sampler.stream import COUNT_BITS, Chunk, Stream
from lanewise_circuit.loops.slots import Slot, changed
from lanewise_circuit.loops.window import no_induction
from lanewise_circuit.machine.state import State
from lanewise_circuit.terms import TRUE, Op, Taint, Term
from lanewise_circuit.terms.node import next_id

MOST_CHUNKS = 4096


def narrow_slots(before: State, states: Sequence[State]) -> list[Slot]:
    """Those that differ in any of `states`, and are no flag and no part of a vector."""
    slots: list[Slot] = []
    for state in states:
        slots += changed(before, state, slots)
    return [slot for slot in slots if not isinstance(slot.place, str) or 1 < before.register(slot.place).bits <= 64]


class Loop:
    """A side's first loop that stores where a counter says."""

    def __init__(self, steps: Steps) -> None:
        self._steps, self._coding = steps, Coding.plain(steps.output.word.bits)
        state = steps.side.call.entry.state()
        for _ in steps.side.call.heads:
            arrivals = [end.state for end in self._round(state) if not end.has_returned]
            if len(arrivals) != 1:
                break
            [state] = arrivals
            if self._finds_counters(state):
                self._head = state
                if self._region.depth:
                    self._coding = self._coding_in_copy() or self._coding
                return
        raise no_induction(f"the {steps.side.name} does not start with a loop that appends to a list")

    @property
    def _size(self) -> int:
        return self._coding.size

    @property
    def width(self) -> int:
        """The elements that a round stores, at most."""
        return self._bytes_a_round // self._size

    def _round(self, state: State) -> list[End]:
        return self._steps.run(state, lambda _: True, is_reserved=self._steps.memory.buffer is not None)

    def _finds_counters(self, head: State) -> bool:
        """A counter moves by what the data says, from where it was. Each candidate is nudged, to see what follows."""
        again = [end.state for end in self._round(head) if Place.of(end.state) == Place.of(head)]
        nudged, nudges = head.fork(TRUE), dict[Term, Slot]()
        for slot in narrow_slots(head, again):
            first = slot.read(head)
            moves = {t.sub(slot.read(state), first) for state in again}
            is_even = len(moves) == 1 and next(iter(moves)).op is Op.CONST
            if not is_even and not first.taint & ~Taint.ADDRESS:
                nudge = t.var(f"%nudge{next_id()}", slot.bits, Taint.PUBLIC, (0, self._size), self._size)
                nudges[nudge] = slot
                slot.write(nudged, t.add(first, nudge), None, lapsed=False)
        ends = self._round(nudged)
        self._counters = [
            slot for nudge, slot in nudges.items() if any(nudge in t.variables([slot.read(end.state)]) for end in ends)
        ]
        logs = [[each for each in end.log if not nudges.keys().isdisjoint(t.variables([each.offset]))] for end in ends]
        log = max(logs, key=lambda log: sum(each.value.bits for each in log), default=[])
        if not log:
            return False
        self._bytes_a_round = sum(each.value.bits for each in log) // 8
        self._region, _, offset, _ = log[0]
        nudge = next(each for each in t.variables([offset]) if each in nudges)
        start, further = (t.value_of(offset, {nudge: value}) for value in (0, self._size))
        self._start, self._leader = t.to_signed(start, offset.bits), nudges[nudge]
        self._counts_bytes = further - start == self._size
        return True

    def _coding_in_copy(self) -> Coding | None:
        """From what the first bytes of the buffer become in the output."""
        steps, memory = self._steps, self._steps.memory
        memory.use(Buffer(self._region, self._start, self._bytes_a_round, Coding.plain(8)))
        try:
            *_, last = self._rounds()
            if not (copying := next((end.state for end in last if end.reads_list), None)):
                return None
            memory.state, memory.is_reserved = copying, False
            memory.reserve()
            memory.buffer = None
            ends = steps.run(copying, lambda _: False, is_reserved=False)
        except OutOfTime:
            raise
        except Undecided:
            return None
        for end in ends:
            first = steps.side.call.output(end.state, steps.output, 0)[0]
            used = t.variables([first])
            if used and set(used) == set(held := memory.elements[: len(used)]):
                stored = Coding.plain(8 * len(held)).stored
                return Coding(stored, *t.substitute([first], dict(zip(held, t.split(stored, 8), strict=True))))
        return None

    def buffers(self) -> Iterator[Buffer]:
        size = self._size * (self._steps.output.count or 0)
        if self._region.depth:
            yield Buffer(self._region, self._start, size + self._bytes_a_round, self._coding)
        yield Buffer(self._region, self._start, size, self._coding)

    def stream(self) -> Stream:
        self._steps.memory.use(next(self.buffers()))
        return Stream([self._chunk(ends) for ends in self._rounds() if any(end.log for end in ends)])

    def _rounds(self) -> Iterator[list[End]]:
        """Each is run as if nothing were kept before it."""
        state = self._head
        for _ in range(MOST_CHUNKS):
            yield (ends := self._round(state))
            if not (arrivals := [end.state for end in ends if not end.has_returned and not end.reads_list]):
                return
            state = arrivals[0]
            state.path = TRUE
            for slot in self._counters:
                slot.write(state, slot.read(self._head), None, lapsed=False)
        raise no_induction(f"the {self._steps.side.name} has more than {MOST_CHUNKS:,} rounds")

    def _chunk(self, ends: Sequence[End]) -> Chunk:
        columns: dict[int, Term] = {}
        for end in ends:
            stored = range(sum(each.value.bits for each in end.log) // (8 * self._size))
            row = [self._count(end), *(self._steps.element(end.log, t.const(at, COUNT_BITS)) for at in stored)]
            row = t.substitute(row, {each: t.const(0, each.bits) for each in t.variables(row) if not each.taint})
            for at, value in enumerate(row):
                columns[at] = t.ite(end.state.path, value, columns.get(at, value))
        count, *elements = columns.values()
        return Chunk(count, elements)

    def _count(self, end: End) -> Term:
        if end.has_returned:
            return t.resize(self._steps.result(end.state), COUNT_BITS)
        moved = t.resize(t.sub(self._leader.read(end.state), self._leader.read(self._head)), COUNT_BITS)
        return t.udiv(moved, t.const(self._size, COUNT_BITS)) if self._counts_bytes else moved
