"""From a variant's cases and programs to its verdicts, and the probes that are to confirm them."""

import math
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from lanewise_circuit.answer import Analysis, EngineAnswer, ModelVerdict
from lanewise_circuit.budget import Budget
from lanewise_circuit.calling.inputs import Inputs
from lanewise_circuit.calling.probes import Probes
from lanewise_circuit.calling.side import Side
from lanewise_circuit.checks.assumed import found_requirements, kept_state
from lanewise_circuit.checks.comparison import compare
from lanewise_circuit.checks.leakage import check_leakage
from lanewise_circuit.checks.outputs import Comparison, equivalence, output_range, specification
from lanewise_circuit.checks.safety import Safety, check_safety
from lanewise_circuit.errors import Undecided
from lanewise_circuit.export.artifacts import artifacts
from lanewise_circuit.statement.case import Case, SideName
from lanewise_circuit.statement.cause import Cause, CauseKind
from lanewise_circuit.statement.contract import Contract
from lanewise_circuit.statement.declared import OBSERVERS, Property, declared_contract

PROBES_OF_A_PROOF, PROBES_OTHERWISE = 8, 32
SECONDS_FOR_RESIDUE = 5
_COMPARISONS: dict[Property, Callable[..., Comparison]] = {
    Property.EQUIVALENCE: equivalence,
    Property.SPEC: specification,
    Property.OUTPUT_RANGE: output_range,
}

Result = TypeVar("Result")


def answer(
    cases: Sequence[Case], programs: Mapping[SideName, bytes], asked: Collection[Property], budget: Budget
) -> EngineAnswer:
    claims = [claim for claim in Property if claim in asked]
    checkers, analyses = [], []
    for index, case in enumerate(cases):
        # A case may take several times its even share, since most need far less.
        checker = CaseChecker(case, programs, budget.share(4 / (len(cases) - index + 3)))
        checkers.append(checker)
        analyses.append(checker.with_probes({claim: checker.verdict(claim) for claim in claims}))
    sides = {name: [checker.sides[name] for checker in checkers if name in checker.sides] for name in programs}
    for name, executed in sides.items():
        if obstacle := kept_state(executed):
            for analysis in analyses:
                for claim, verdict in analysis.verdicts.items():
                    if name in claim.sides and verdict.status in ("proved", "tested"):
                        analysis.verdicts[claim] = obstacle.of_side().verdict()
    return EngineAnswer(analyses=analyses, contracts={claim: _contract(claim, cases, sides) for claim in claims})


def _contract(claim: Property, cases: Sequence[Case], sides: Mapping[SideName, Sequence[Side]]) -> Contract:
    executed = {name: sides[name] for name in claim.sides if sides.get(name)}
    digests = {name: each[0].image.digest for name, each in executed.items()}
    found = [requirement for each in executed.values() for requirement in found_requirements(each)]
    return declared_contract(claim, cases, digests, found)


def _undecided(reason: Undecided) -> ModelVerdict:
    return ModelVerdict(status="unknown", reason=str(reason), cause=Cause(kind=reason.kind))


class CaseChecker:
    """Each stage gets a share of the time that is left, so that a slow one leaves some for those after it."""

    def __init__(self, case: Case, programs: Mapping[SideName, bytes], budget: Budget) -> None:
        self._case, self._programs, self._budget = case, programs, budget
        copies = case.reference.copies if "reference" in programs else 1
        self._inputs = Inputs(case.signature, math.lcm(case.variant.copies, copies))
        self._probes = Probes()
        self.sides: dict[SideName, Side] = {}
        self._safety: dict[SideName, Safety | Undecided] = {}

    def _enforced(self, fraction: float, work: Callable[[Budget], Result], at_most: float = math.inf) -> Result:
        share = self._budget.share(fraction, at_most=at_most)
        try:
            return share.enforce(lambda: work(share))
        except MemoryError:
            raise Undecided("out of memory", CauseKind.MEMORY) from None

    def _executed(self, name: SideName) -> tuple[Side, Safety]:
        if name not in self._safety:
            try:
                self._safety[name] = self._execute(name)
            except Undecided as reason:
                self._safety[name] = reason
        safety = self._safety[name]
        if isinstance(safety, Undecided):
            raise safety
        return self.sides[name], safety

    def _execute(self, name: SideName) -> Safety:
        if name not in self._programs:
            raise Undecided(f"the {name} was not built", CauseKind.NOT_RUN)
        signature, binding = self._case.signature, self._case.binding(name)
        side = Side(name, self._programs[name], signature, binding, self._inputs, self._budget.share(0.4))
        self.sides[name] = side
        return self._enforced(
            0.25, lambda share: check_safety(side, self._probes if name == "variant" else None, share)
        )

    def verdict(self, claim: Property, *, with_artifacts: bool = True) -> ModelVerdict:
        started = time.process_time()
        try:
            verdict = self._decide(claim, with_artifacts)
        except Undecided as reason:
            verdict = _undecided(reason)
        verdict.seconds = time.process_time() - started
        return verdict

    def _decide(self, claim: Property, with_artifacts: bool) -> ModelVerdict:
        executed = [self._executed(name) for name in claim.sides]
        variant, safety = executed[0]
        if claim is Property.MEMORY_SAFETY:
            return safety.verdict.model_copy()
        if observer := OBSERVERS.get(claim):
            fraction, at_most = (0.2, math.inf) if observer == "timing" else (0.4, SECONDS_FOR_RESIDUE)
            return self._enforced(
                fraction, lambda share: check_leakage(observer, variant, safety, self._probes, share), at_most
            )
        verdict, decision = self._enforced(
            0.7, lambda share: compare(_COMPARISONS[claim], executed, self._probes, share)
        )
        if decision and with_artifacts and claim is not Property.OUTPUT_RANGE:
            sides = [side for side, _ in executed]
            with suppress(Undecided):  # the drawings are a courtesy
                verdict.artifacts = self._enforced(0.4, lambda share: artifacts(claim, sides, decision))
        return verdict

    def with_probes(self, verdicts: dict[Property, ModelVerdict]) -> Analysis:
        """No verdict stands without them."""
        sides = list(self.sides.values())
        if not sides:
            return Analysis(verdicts=verdicts)
        for index, known in enumerate(self._case.signature.known_answers):
            assignment = {
                element: value % (1 << element.bits)
                for instance in self._inputs.instances
                for name, elements in instance.items()
                for element, value in zip(elements, known.inputs[name], strict=True)
            }
            self._probes.add(assignment, known_answer=index)
        is_open = any(verdict.cause for verdict in verdicts.values())
        count = PROBES_OTHERWISE if is_open else PROBES_OF_A_PROOF
        try:
            probes = self._enforced(0.9, lambda share: self._probes.build(sides, count))
        except Undecided as reason:
            unconfirmed = _undecided(Undecided(f"{reason}, while preparing runs of the real code", reason.kind))
            return Analysis(
                verdicts={claim: each if each.status == "unknown" else unconfirmed for claim, each in verdicts.items()},
                depends_on_clock=True,
            )
        return Analysis(
            verdicts=verdicts,
            probes=probes,
            result_registers={
                side.name: [(name, side.isa.word) for name in side.isa.convention.results] for side in sides
            },
            features_used={side.name: sorted(side.features_used) for side in sides},
            depends_on_clock=is_open and self._budget.expiries > 0,
        )
