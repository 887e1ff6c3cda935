"""Runs the code between the parts as it is, and each call of a part by its contract."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.calling.inputs import Inputs
from lanewise_circuit.calling.side import SymbolicCall
from lanewise_circuit.calling.stand_ins import stand_ins
from lanewise_circuit.errors import OutOfTime, Undecided, Unsupported
from lanewise_circuit.loops.fixed_point import NewJump
from lanewise_circuit.loops.search.flow import Flow
from lanewise_circuit.loops.side import OpenCall, OpenSide
from lanewise_circuit.machine.image import is_label
from lanewise_circuit.machine.state import State
from lanewise_circuit.machine.stepper import Branch
from lanewise_circuit.machine.trace import Hazard
from lanewise_circuit.statement.case import Case, SideName
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.statement.parts import PartProof
from lanewise_circuit.terms import TRUE
from lanewise_circuit.whole.memory import Calls
from lanewise_circuit.whole.parts.calls import PartCall
from lanewise_circuit.whole.parts.ledger import Ledger, Site
from lanewise_circuit.whole.parts.log import Entry
from lanewise_circuit.whole.parts.memory import GlueMemory
from lanewise_circuit.whole.parts.paths import Paths
from lanewise_circuit.whole.parts.sampling.arrays import SAMPLER, Samplers
from lanewise_circuit.whole.parts.sampling.fields import no_sampler
from lanewise_circuit.whole.parts.sampling.rounds import Rounds
from lanewise_circuit.whole.parts.sampling.split import Loop


class Shared(NamedTuple):
    """What the runs of both sides add to."""

    ledger: Ledger
    samplers: Samplers
    element_bits: int


class _Glue(Paths):
    def __init__(self, side: "GlueSide", call: "GlueCall", computed: Mapping[int, set[int]]) -> None:
        ledger, self._samplers, element_bits = side.shared
        self.memory = GlueMemory(side.name, side.code, call.entry.state(), ledger, element_bits)
        hooks, assume_returns = stand_ins(side.code), side.signature.assume_returns
        super().__init__(
            self.memory,
            side.code,
            call.entry.return_address,
            hooks,
            call.questions,
            computed,
            assume_returns=assume_returns,
        )
        self._side, self._ledger, self._parts = side.name, ledger, side.parts_by_entry()
        self._last_site = self.memory.state.pc
        self._last_call = self._last_sampler = -1
        """The steps at which a part that gives no list was last called, and a sampler's loop last run."""
        self._round_start = 0
        self._forgotten: list[Entry] = []
        self._waiting: list[tuple[Site, Loop]] = []
        """Loops whose arrays are filled once their paths have met."""
        self.called = Counter[tuple[str, Calls]]()
        """A sampler's rounds count as one."""

    def _call(self, state: State) -> list[State]:
        if state.pc not in self._parts:
            return super()._call(state)
        self._resume(state)
        self._execute(state)
        return [state]

    def _execute(self, state: State) -> Branch | None:
        if state.pc not in self._parts:
            self._last_site = state.pc
            return super()._execute(state)
        proof, state.pc = self._parts[state.pc], self._last_site
        returns_to = self._return_of(state)
        if returns_to is None or state.hooked:
            raise Unsupported(f"it enters `{proof.part.symbol}` other than by calling it")
        if returns_to in state.calls[-1:]:
            state.calls = state.calls[:-1]
        site = Site(self._side, state.pc, state.calls, f"`{proof.part.symbol}`")
        try:
            PartCall(proof, self._code, self.memory).run(self._ledger, site)
        except Undecided as reason:
            self.memory.refuse(reason)
            raise
        self.called[proof.part.symbol, (*state.calls, state.pc + 1)] += not self.open_loops
        if not proof.part.gives_a_list:
            self._last_call = self._trace.steps
        state.pc = returns_to
        self._resume(state)
        return None

    def _settle(self, state: State, site: int) -> None:
        if site not in self._parts:  # as after a jump to one
            super()._settle(state, site)

    def _checkpoint(self) -> Callable[[], None]:
        forget_trace, logged = super()._checkpoint(), len(self.memory.log)

        def forget() -> None:
            forget_trace()
            self._forgotten = self.memory.forget_log(logged)

        return forget

    def _is_open(self, steps: int, *, may_leave: bool, has_branched: bool) -> bool:
        self._round_start = start = self._trace.steps - steps
        return self._last_call > start and (may_leave or self.memory.last_unclaimed > start)

    def _all_rounds(self, flow: Flow, entry: State, after_one: State) -> list[State]:
        memory = self.memory
        if not self._assume_returns:
            raise Undecided("a loop may never end; `assume_returns` allows that", CauseKind.INDUCTION)
        if self.open_loops > 1 or self._last_sampler > self._round_start:
            raise no_sampler("it lies in another such loop, or holds one")
        rounds = Rounds(entry, self._forgotten, self._ledger.exact_outputs)
        before, logged, forget = memory.claim(), len(memory.log), self._checkpoint()

        def run_round(head: State) -> tuple[State | None, list[State]]:
            forget()
            return self._round(flow, head)

        found = rounds.any_round(after_one, memory.stack, self._questions, run_round)
        site = Site(self._side, entry.pc, entry.calls, SAMPLER)
        self._samplers.carry(site, found.carried)
        self._waiting.append((site, Loop(found.counters, entry.path, found.goes_on, before, memory.claim(), logged)))
        self._trace.assumed_to_end.add(entry.pc)
        self._last_sampler = self._trace.steps
        return found.exits

    def _has_rejoined(self, state: State, since: int) -> None:
        while self._waiting and since <= min([self._waiting[-1][1].logged, *self._waiting[-1][1].before]):
            site, loop = self._waiting.pop()
            self._resume(state)
            try:
                self._samplers.fill(site, loop, self.memory, self._questions)
            except OutOfTime:
                raise
            except Undecided as reason:
                self._give_up(site, reason)

    def _give_up(self, site: Site, reason: Undecided) -> None:
        self._trace.dead_ends.append(hazard := Hazard(TRUE, site.address, str(reason), reason.kind))
        self.memory.calls_at[hazard] = site.calls
        raise _GivenUp

    def run_to_end(self) -> None:
        with suppress(_GivenUp):
            self.run()
            for site, _ in self._waiting:
                self._give_up(site, no_sampler("the paths through it do not meet again"))

    def unanswered(self) -> list[Hazard]:
        """For the stores that were left out, and that belong to no sampler."""
        stores = list(self.memory.unclaimed.values())
        message = "it stores at an offset that the data decides, outside the loop of a sampler that calls a part"
        happens = t.any_of(each.guard for each in stores)
        return [Hazard(happens, stores[0].site, message, CauseKind.UNMODELLED)] if stores else []


class _GivenUp(Exception):
    """Nothing that the run would go on to find could lead to a proof."""


class GlueCall(OpenCall):
    _side: "GlueSide"

    def _run(self) -> None:
        self.entry.stack.is_churned = True
        self.glue = _Glue(self._side, self, {})
        self.trace = self.glue.memory.trace
        try:
            self.glue.run_to_end()
        except NewJump as jump:  # the ledger cannot take back what this run has told it
            place = self._side.image.place(jump.site)
            raise Unsupported(f"the {self._side.name} has a computed jump outside its parts, at {place}") from None


class GlueSide(OpenSide):
    call: GlueCall

    def __init__(
        self,
        name: SideName,
        elf: bytes,
        case: Case,
        inputs: Inputs,
        proofs: list[PartProof],
        shared: Shared,
        budget: Budget,
    ) -> None:
        self.proofs, self.shared = proofs, shared
        super().__init__(name, elf, case.signature, case.binding(name), inputs, {}, budget)

    def parts_by_entry(self) -> dict[int, PartProof]:
        """A name that several symbols have might mean another here than where the part was proved."""
        names = Counter(symbol.name for symbol in self.image.symbols if is_label(symbol))
        for proof in self.proofs:
            binding = proof.part.cases[0].variant
            for name in (
                binding.symbol,
                *binding.globals,
                *(each.address_of for each in binding.call if each.address_of),
            ):
                if names[name] > 1:
                    raise Undecided(f"the {self.name} has several symbols named `{name}`", CauseKind.PART)
        return {self.code.entry_of(proof.part.symbol): proof for proof in self.proofs}

    def _run(self, budget: Budget) -> list[SymbolicCall]:
        self.call = GlueCall(self, self.lengths, budget)
        return [self.call]
