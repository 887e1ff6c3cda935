"""Runs a sampler along each of its paths, from one loop's head to the next."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.calling.stand_ins import stand_ins
from lanewise_circuit.errors import OutOfTime, Undecided
from lanewise_circuit.loops.fixed_point import Place
from lanewise_circuit.loops.linear import Linear
from lanewise_circuit.loops.sampler.folded import Folded
from lanewise_circuit.loops.sampler.memory import ListMemory, ReadsList, Store
from lanewise_circuit.loops.side import OpenSide
from lanewise_circuit.loops.window import no_induction
from lanewise_circuit.machine.state import RETURNED, State
from lanewise_circuit.machine.stepper import Stepper
from lanewise_circuit.statement.case import Argument
from lanewise_circuit.terms import TRUE, Op, Term
from lanewise_circuit.terms.node import next_id

MOST_PATHS = 4096
MOST_STEPS = 200_000
"""Of all the paths from one state."""
MOST_SUMMANDS = 80


class End(NamedTuple):
    state: State
    log: tuple[Store, ...]
    is_reserved: bool
    reads_list: bool = False

    @property
    def has_returned(self) -> bool:
        return self.state.pc == RETURNED


class Steps(Stepper):
    def __init__(self, side: OpenSide, output: Argument, questions: Folded) -> None:
        self.side, self.output, self.questions = side, output, questions
        self.memory = ListMemory(side)
        super().__init__(
            self.memory, side.code, side.call.entry.return_address, stand_ins(side.code), questions.witness
        )
        self._heads = set(side.call.heads)
        self.linear = Linear(MOST_SUMMANDS)
        self._steps = 0

    def _may_hold(self, path: Term, guard: Term, site: int) -> bool:
        return guard is TRUE if guard.op is Op.CONST else not self.questions.never(t.and_(path, guard))

    def run(self, start: State, stops: Callable[[End], bool], *, is_reserved: bool) -> list[End]:
        """Each path to its return, to a load from the list, or to a head at which it `stops`."""
        self._trace.faults.clear()
        self._steps = 0
        ends: list[End] = []
        pending = [End(start.fork(TRUE), (), is_reserved)]
        while pending:
            if len(pending) + len(ends) > MOST_PATHS:
                raise no_induction(f"the {self.side.name} has more than {MOST_PATHS:,} paths in one round")
            self.questions.budget.check()
            path = pending.pop()
            try:
                pending += self._follow(path, stops, ends)
            except OutOfTime:
                raise
            except Undecided as reason:
                where = f"in the {self.side.name} at {self.side.image.place(path.state.pc)}"
                raise Undecided(f"{reason}, {where}", reason.kind) from None
        # A store that may fault is not carried out, so the model holds only if none does.
        for fault in self._trace.faults:
            if not self.questions.never(fault.condition):
                raise no_induction(f"the {self.side.name} {fault.message} in some state that its invariant allows")
        return ends

    def _follow(self, path: End, stops: Callable[[End], bool], ends: list[End]) -> Iterator[End]:
        """To its end, or to where it parts."""
        state, memory = path.state, self.memory
        self._resume(state)
        memory.log, memory.is_reserved = path.log, path.is_reserved
        while True:
            site, so_far = state.pc, End(state, memory.log, memory.is_reserved)
            if site == RETURNED or (self._steps and Place.of(state) in self._heads and stops(so_far)):
                ends.append(so_far)
                return
            self._steps += 1
            if self._steps > MOST_STEPS:
                raise no_induction(f"a round takes more than {MOST_STEPS:,} instructions")
            memory.has_stored = False
            try:
                undecided = self._execute(state)
            except ReadsList:
                ends.append(so_far._replace(reads_list=True))
                return
            if undecided:
                yield from (End(side, memory.log, memory.is_reserved) for _, side in self._sides(state, *undecided))
                return
            for name, _ in self._fetched[site][0].exits[-1].words:
                state.registers[name] = self.questions.settled(state.register(name), state.path)

    def element(self, log: tuple[Store, ...], index: Term) -> Term:
        """What the list holds there after `log`, if each store is of whole elements."""
        assert self.memory.buffer
        coding = self.memory.buffer.coding
        bits = coding.stored.bits
        held = t.var(f"%before{next_id()}", bits)
        for _, guard, offset, value in log:
            at = t.mul(t.zext(index, offset.bits), t.const(bits // 8, offset.bits))
            for number, stored in enumerate(t.split(value, bits)):
                hits = t.eq(at, t.add(offset, t.const(number * bits // 8, offset.bits)))
                held = t.ite(t.and_(guard, self.linear.simplified(hits)), stored, held)
        return coding.element_of(held)

    def result(self, state: State) -> Term:
        [returned] = self.side.call.output(state, self.side.signature.outputs[-1], 0)
        return returned
