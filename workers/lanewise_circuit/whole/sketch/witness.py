"""A sketch holds more runs than there are, so only a run on plain inputs can refute."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.calling.entry import EntryState
from lanewise_circuit.calling.stand_ins import stand_ins
from lanewise_circuit.errors import Undecided
from lanewise_circuit.machine.state import RETURNED, State
from lanewise_circuit.machine.stepper import Stepper
from lanewise_circuit.machine.trace import Channel, Hazard
from lanewise_circuit.terms import FALSE, TRUE, Assignment, Op, Taint, Term
from lanewise_circuit.terms.sample import row, sample_where
from lanewise_circuit.whole.memory import Calls, WholeMemory
from lanewise_circuit.whole.sketch.side import SketchSide

FIRST_RANDOM_ROW, SECOND_RANDOM_ROW = 2, 4
DEEPEST_SUM = 4
_RING_OPERATIONS = {Op.ADD: t.add, Op.SUB: t.sub, Op.MUL: t.mul}


class Seen(NamedTuple):
    channel: Channel | None
    """None for a value that is declassified."""
    site: int
    value: tuple[Term, ...]
    calls: Calls


class Leak(NamedTuple):
    seen: Seen
    first: Assignment
    second: Assignment


class _WatchedMemory(WholeMemory):
    suspects: Container[int] = ()
    seen: list[Seen]

    def load(self, guard: Term, address: Term, size: int, align: int) -> Term:
        self._note_if_skipped(guard)
        return super().load(guard, address, size, align)

    def store(self, guard: Term, address: Term, value: Term, align: int) -> None:
        self._note_if_skipped(guard)
        super().store(guard, address, value, align)

    def _note_if_skipped(self, guard: Term) -> None:
        if guard is FALSE and self.state.pc in self.suspects:
            self.seen.append(Seen("address", self.state.pc, (guard,), self.state.calls))

    def _watch(self, guard: Term, address: Term, align: int) -> None:
        super()._watch(guard, address, align)
        if self.state.pc in self.suspects:
            self.seen.append(Seen("address", self.state.pc, (guard, address), self.state.calls))

    def vary_in_time(self, guard: Term, operands: Term) -> None:
        if self.state.pc in self.suspects and guard is not FALSE:
            self.seen.append(Seen("operand", self.state.pc, (guard, operands), self.state.calls))


class _PlainRun(Stepper):
    def __init__(self, side: SketchSide, inputs: Assignment, suspects: Container[int], budget: Budget) -> None:
        instances = side.inputs.fixed(inputs).instances[: side.binding.copies]
        entry = EntryState(side.name, side.code, side.signature, side.binding, instances)
        self.memory = _WatchedMemory(side.code, entry.state())
        self.memory.suspects, self.memory.seen = suspects, []
        self._questions, self._releases, self._budget = side.call.questions, side.call.program.releases, budget
        super().__init__(self.memory, side.code, entry.return_address, stand_ins(side.code), self._questions.witness)

    def _may_hold(self, path: Term, guard: Term, site: int) -> bool:
        return not self._questions.never(guard)

    def events(self) -> Iterator[Seen]:
        """Until it returns or surely faults. Raises Undecided."""
        memory, releases, trace = self.memory, self._releases, self._trace
        state, waiting = memory.state, list[tuple[int, int, list[Term]]]()
        while state.pc != RETURNED and not (trace.faults and trace.faults[-1].condition is TRUE):
            site, calls = state.pc, state.calls
            trace.steps += 1
            if not trace.steps & 1023:
                self._budget.check()
            if site in releases.marks:
                releases.at_mark(memory, self._released, lambda value: value)
            if site in releases.by_function:
                waiting.append((len(calls), site, releases.arguments(state)))
            state = self._step(state)
            while waiting and len(state.calls) < waiting[-1][0]:
                releases.on_return(*waiting.pop()[1:], memory, self._released)
            if site in memory.suspects:
                memory.seen.append(Seen("branch", site, (t.const(state.pc, 64),), calls))
            if memory.seen:
                yield from memory.seen
                memory.seen.clear()

    def _step(self, state: State) -> State:
        site = state.pc
        if not (undecided := self._execute(state)):
            for name, _ in self._fetched[site][0].exits[-1].words:
                if (held := state.register(name)).op is Op.CONCAT:
                    state.registers[name] = _with_known_low_bits(held)
            return state
        sides = self._sides(state, *undecided)
        if len(sides) != 1:
            raise Undecided("a branch depends on more than the inputs")
        self._resume(sides[0][1])
        return sides[0][1]

    def _released(self, value: Term) -> Term:
        self.memory.seen.append(Seen(None, self.memory.state.pc, (value,), ()))
        return value


def _with_known_low_bits(value: Term) -> Term:
    """A compiler may add two halves as whole words, with whatever their registers held above them."""
    for bits in (16, 8):
        if bits < value.bits and (low := _low_bits(value, bits, DEEPEST_SUM)).op is Op.CONST:
            return t.splice(value, 0, low)
    return value


def _low_bits(term: Term, bits: int, depth: int) -> Term:
    """With sums and products done at that width."""
    low = t.extract(term, 0, bits)
    if depth and low.op is Op.CONCAT:
        return t.concat(_low_bits(part, part.bits, depth - 1) for part in low.args)
    if depth and low.op is Op.EXTRACT and low.low == 0 and (whole := low.args[0]).op in _RING_OPERATIONS:
        return _RING_OPERATIONS[whole.op](*(_low_bits(arg, bits, depth - 1) for arg in whole.args))
    return low


def _two_inputs(side: SketchSide) -> tuple[Assignment, Assignment]:
    """Random ones, which differ only in their secrets."""
    drawn = sample_where(side.inputs.precondition, list(side.inputs.elements), SECOND_RANDOM_ROW + 1)
    first, other = row(drawn, FIRST_RANDOM_ROW), row(drawn, SECOND_RANDOM_ROW)
    second = {each: (other if each.taint & Taint.SECRET else first)[each] for each in first}
    return first, second if t.value_of(side.inputs.precondition, second) else first


def find_leak(side: SketchSide, suspects: Container[int], budget: Budget) -> Leak | None:
    """Two runs that agree on all that is public or declassified so far, and then differ to an observer."""
    first, second = _two_inputs(side)
    runs = [_PlainRun(side, inputs, suspects, budget).events() for inputs in (first, second)]
    for ours, theirs in zip(*runs, strict=False):
        if ours.value == theirs.value:
            continue
        differences = (t.sub(a, b) for a, b in zip(ours.value, theirs.value, strict=False) if a.bits == b.bits)
        is_sure = ours[:2] == theirs[:2] and any(each.op is Op.CONST and each.value for each in differences)
        if is_sure and ours.channel and not side.code.is_stand_in(ours.site):
            return Leak(ours, first, second)
        if ours.channel in (None, "branch") or ours[:2] != theirs[:2]:
            return None
    return None


def find_fault(side: SketchSide, budget: Budget) -> tuple[Hazard, Calls, Assignment] | None:
    inputs = _two_inputs(side)[0]
    run = _PlainRun(side, inputs, (), budget)
    for _ in run.events():
        pass
    fault = next((each for each in run.memory.trace.faults if each.condition is TRUE), None)
    return (fault, run.memory.calls_at[fault], inputs) if fault else None
