"""The verdict on two whole programs. The model leaves the parts' values open, so it can prove, and never refute."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from lanewise_circuit import terms as t
from lanewise_circuit.answer import ModelVerdict
from lanewise_circuit.budget import Budget
from lanewise_circuit.calling.inputs import Inputs
from lanewise_circuit.checks.comparison import SECONDS_WHEN_IN_DOUBT
from lanewise_circuit.checks.outputs import equivalence
from lanewise_circuit.checks.safety import neglected_duties
from lanewise_circuit.decide import decide
from lanewise_circuit.errors import Undecided, Unsupported
from lanewise_circuit.gates.solver import Solver
from lanewise_circuit.goals import Goal
from lanewise_circuit.machine.trace import Hazard
from lanewise_circuit.statement import requirements as r
from lanewise_circuit.statement.case import Case, SideName
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.statement.parts import PartCalls, PartProof
from lanewise_circuit.statement.requirements import Requirement
from lanewise_circuit.terms import FALSE, TRUE, Taint
from lanewise_circuit.whole.memory import Calls
from lanewise_circuit.whole.parts.branches import Branches
from lanewise_circuit.whole.parts.glue import GlueSide, Shared
from lanewise_circuit.whole.parts.ledger import Ledger, Site
from lanewise_circuit.whole.parts.sampling.arrays import SAMPLER, Samplers
from lanewise_circuit.whole.parts.tables import with_named_bits
from lanewise_circuit.whole.wording import finding_in, function_at

METHOD = "by parts"
MOST_GATES, MOST_CONFLICTS = 400_000, 100_000
ORDER: tuple[SideName, ...] = ("reference", "variant")
_PASSED_ON = r.InitialData | r.NotReentrant | r.StandIn | r.CpuFeatures | r.CallerHabit | r.ModelOnTrust
"""What a part assumes of more than its call, the whole program assumes too."""


class ByParts:
    def __init__(self, case: Case, inputs: Inputs, proofs: Mapping[SideName, list[PartProof]], budget: Budget) -> None:
        if len(inputs.instances) > 1:
            raise Unsupported("a whole operation cannot have `copies`")
        self._case, self._inputs, self._proofs, self._budget = case, inputs, proofs, budget
        every = [proof for name in ORDER for proof in proofs.get(name, ())]
        self._ledger = Ledger(every, budget)
        widths = (each.word.bits for proof in every for each in proof.part.cases[0].signature.outputs if each.modulo)
        self._shared = Shared(self._ledger, Samplers(self._ledger, budget), next(widths, 8))
        self.sides: dict[SideName, GlueSide] = {}

    def verdict(self, programs: Mapping[SideName, bytes]) -> ModelVerdict:
        for name in ORDER:
            proofs, share = self._proofs.get(name, []), self._budget.share(0.5)
            side = self.sides[name] = GlueSide(
                name, programs[name], self._case, self._inputs, proofs, self._shared, share
            )
            side.call.questions.budget = self._budget
            if doubt := self._budget.enforce(partial(self._unsafe, side)) or self._shared_statics(side):
                return doubt
        return self._budget.enforce(self._unequal) or ModelVerdict(status="proved", method=METHOD)

    def _open(self, name: SideName, site: int | None, calls: Calls, message: str, kind: CauseKind) -> ModelVerdict:
        side = self.sides[name]
        finding = finding_in(side, site, calls, message)
        reason = f"{message}, at {finding.location}" if finding.location else message
        reason = f"the reference: {reason}" if name == "reference" else reason
        return ModelVerdict(status="unknown", reason=reason, cause=side.cause(kind, site), findings=[finding])

    def _unsafe(self, side: GlueSide) -> ModelVerdict | None:
        """Whatever may keep the run from telling the whole story, a call outside its precondition among it."""
        call, trace = side.call, side.call.trace
        never_returns = [] if trace.final else [Hazard(TRUE, None, "it never returns", CauseKind.INDUCTION)]
        left_out = call.glue.unanswered()
        dead_ends = [*trace.dead_ends, *left_out, *never_returns]
        doubts = [*left_out, *trace.doubts] if trace.final else trace.doubts  # the first would explain the others
        hazards = [*doubts, *dead_ends, *trace.faults, *neglected_duties(side, call)]
        goals = {Goal.never(call.possible(each.condition)): each for each in hazards if each.condition is not FALSE}
        hazard = next((each for each in hazards if each.condition is TRUE or each.kind is CauseKind.INDUCTION), None)
        if not hazard:
            decision = decide(list(goals), self._budget.share(0.3))
            if decision.proved:
                return None
            if (found := decision.counterexample) is not None:
                hazard = next(each for goal, each in goals.items() if t.value_of(goal.right, found))
            else:
                hazard = goals[decision.open_goals[0]]
        message, kind = hazard.message, CauseKind.UNSAFE if hazard in trace.faults else hazard.kind
        if hazard not in dead_ends:
            message = f"could not rule out that it {message}"
        calls = side.call.glue.memory.calls_at.get(hazard, ())
        return self._open(side.name, hazard.site, calls, message, kind)

    def _called(self, side: GlueSide) -> list[PartProof]:
        symbols = {symbol for symbol, _ in side.call.glue.called}
        return [proof for proof in side.proofs if proof.part.symbol in symbols]

    def _shared_statics(self, side: GlueSide) -> ModelVerdict | None:
        """A part is proved on static data as it was loaded, and the glue does not see what a part writes there."""
        trace, called = side.call.trace, self._called(side)
        readers = {each.part.symbol for each in called if _has(each, "initial_data", "global")}
        writers = {each.part.symbol for each in called if _has(each, "not_reentrant")}
        readers |= {""} if trace.initial_reads or trace.static_writes else set()
        writers |= {""} if trace.static_writes else set()
        if clash := next((a or b for a in readers for b in writers if a != b), None):
            message = f"`{clash}` may share writable static data with other code, which one of them changes"
            return self._open(side.name, None, (), message, CauseKind.STATIC_STATE)
        for proof in called:
            if proof.part.symbol in readers and proof.part.cases[0].variant.globals != side.binding.globals:
                message = f"`{proof.part.symbol}` reads static data, and its `globals` are not those of the whole"
                return self._open(side.name, None, (), message, CauseKind.STATIC_STATE)
        return None

    def _unequal(self) -> ModelVerdict | None:
        ledger = self._ledger
        if unpaired := self._shared.samplers.unpaired:
            return self._parting([*ledger.unmatched, *unpaired][0])
        goals, gaps = equivalence(self.sides["variant"], self.sides["reference"])
        for goal in (*goals, *(Goal.never(gap.condition) for gap in gaps)):
            with ledger.at(Site("variant", None, (), f"the output `{goal.output}`" if goal.output else "the length")):
                ledger.require(goal)
        if doubt := self._unproved():
            # A call that matches none comes before the outputs, and is the more telling.
            if ledger.unmatched and doubt[0].address is None:
                return self._parting(ledger.unmatched[0])
            return doubt[1]
        return None

    def _parting(self, site: Site) -> ModelVerdict:
        if site.subject == SAMPLER:
            message = "a loop that the data ends keeps other values than each such loop of the other side"
            return self._open(site.side, site.address, site.calls, message, CauseKind.INDUCTION)
        message = f"the sides part: it calls {site.subject} on inputs that the reference is not seen to pass"
        return self._open(site.side, site.address, site.calls, message, CauseKind.PART)

    def _unproved(self) -> tuple[Site, ModelVerdict] | None:
        given = self._inputs.precondition
        branches = Branches(lambda first, second: _holds_by_solver([Goal(first, second, guard=given)], self._budget))
        for site, goals in self._ledger.obligations.items():
            guarded = [replace(goal, guard=t.and_(goal.guard, given)) for goal in goals]
            is_doomed = site.address is None and bool(self._ledger.unmatched)
            longest = SECONDS_WHEN_IN_DOUBT if is_doomed else math.inf
            apart = branches.shared_in(guarded)
            if apart and _holds_by_tables(apart, self._budget):
                continue
            if apart and decide(apart, self._budget.share(0.4, at_most=longest)).proved:
                continue
            if _holds_by_tables(guarded, self._budget):
                continue
            decision = decide(guarded, self._budget.share(0.7, at_most=longest))
            if not decision.proved:
                how = "may differ from" if decision.counterexample is not None else "was not proved to agree with"
                message = f"{site.subject} {how} the other side's"
                kind = CauseKind.PART if decision.counterexample is not None else decision.gave_up
                return site, self._open(site.side, site.address, site.calls, message, kind)
        return None

    def requirements(self) -> Iterator[Requirement]:
        for name, side in self.sides.items():
            for proof in self._called(side):
                yield from (
                    each.model_copy(update={"side": name}) for each in proof.requires if isinstance(each, _PASSED_ON)
                )

    def calls(self) -> Iterator[PartCalls]:
        for name, side in self.sides.items():
            counts: dict[tuple[str, tuple[str, ...]], int] = {}
            for (symbol, calls), count in side.call.glue.called.items():
                key = symbol, tuple(function_at(side, each - 1) for each in calls)
                counts[key] = counts.get(key, 0) + count
            for (symbol, callers), count in counts.items():
                yield PartCalls(side=name, symbol=symbol, callers=list(callers), count=count)


def _holds_by_tables(goals: list[Goal], budget: Budget) -> bool:
    has_residues = any(term.taint & Taint.RESIDUE for goal in goals for term in goal.terms)
    return has_residues and _holds_by_solver(goals, budget)


def _holds_by_solver(goals: list[Goal], budget: Budget) -> bool:
    """For a goal that ties many values together, such as a comparison of ciphertexts, which has no lanes."""
    fails = t.any_of(goal.fails for goal in with_named_bits(goals))
    try:
        with Solver(most_gates=MOST_GATES) as solver:
            return solver.satisfy(fails, budget.share(0.3), MOST_CONFLICTS) is None
    except Undecided:
        return False


def _has(proof: PartProof, *kinds: str) -> bool:
    return any(each.kind in kinds for each in proof.requires)
