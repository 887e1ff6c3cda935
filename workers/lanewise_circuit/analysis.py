"""One case, from the programs to the verdicts and the probes that are to bear them out."""

import math
import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from lanewise_circuit.answer import Analysis, Answer, Verdict
from lanewise_circuit.budget import Budget
from lanewise_circuit.calling.inputs import Inputs
from lanewise_circuit.calling.probes import Probes
from lanewise_circuit.calling.side import Side
from lanewise_circuit.case import Case, SideName
from lanewise_circuit.checks.comparison import compare
from lanewise_circuit.checks.leakage import OBSERVERS, check_leakage
from lanewise_circuit.checks.outputs import equivalence_goals, range_goals, spec_goals
from lanewise_circuit.checks.safety import Safety, check_safety
from lanewise_circuit.checks.wording import preconditions, secrecy
from lanewise_circuit.errors import Undecided
from lanewise_circuit.export.artifacts import artifacts
from lanewise_circuit.goals import Goal

PROBES_OF_A_PROOF, PROBES_OTHERWISE = 8, 32
SECONDS_FOR_RESIDUE = 5
_COMPARISONS: dict[str, Callable[..., Iterable[Goal]]] = {
    "equivalence": equivalence_goals,
    "spec": spec_goals,
    "output_range": range_goals,
}
CHECKS = ("memory_safety", "constant_time", "equivalence", "spec", "output_range", "stack_residue", "register_residue")


def answer(
    cases: Sequence[Case], programs: Mapping[SideName, bytes], checks: Collection[str], budget: Budget
) -> Answer:
    # A case may take several times its even share, since most need far less.
    shares = (budget.share(min(1.0, 4 / (left + 3))) for left in range(len(cases), 0, -1))
    return Answer(analyses=[analyse(case, programs, checks, share) for case, share in zip(cases, shares, strict=True)])


def analyse(case: Case, programs: Mapping[SideName, bytes], checks: Collection[str], budget: Budget) -> Analysis:
    wanted = [check for check in CHECKS if check in checks]
    try:
        analyst = Analyst(case, programs, budget)
    except Undecided as reason:
        return Analysis(verdicts={check: Verdict(status="unknown", reason=str(reason)) for check in wanted})
    verdicts = {check: analyst.verdict(check) for check in wanted}
    return analyst.with_probes(verdicts)


class Analyst:
    def __init__(self, case: Case, programs: Mapping[SideName, bytes], budget: Budget) -> None:
        self._case, self._programs, self._budget = case, programs, budget
        copies = case.reference.copies if "reference" in programs else 1
        self._inputs = Inputs(case.signature, math.lcm(case.variant.copies, copies))
        self._probes = Probes()
        self._sides: dict[SideName, tuple[Side, Safety]] = {}
        self._started = time.process_time()
        self._side("variant")

    def _side(self, name: SideName) -> tuple[Side, Safety]:
        if name not in self._sides:
            binding = self._case.variant if name == "variant" else self._case.reference
            side = Side(
                name, self._programs[name], self._case.signature, binding, self._inputs, self._budget.share(0.4)
            )
            probes = self._probes if name == "variant" else None
            self._sides[name] = side, check_safety(side, probes, self._budget.share(0.25))
        return self._sides[name]

    def verdict(self, check: str, *, with_artifacts: bool = True) -> Verdict:
        try:
            verdict = self._decide(check, with_artifacts)
        except Undecided as reason:
            verdict = Verdict(status="unknown", reason=str(reason))
        except MemoryError:
            verdict = Verdict(status="unknown", reason="out of memory")
        verdict.seconds, self._started = time.process_time() - self._started, time.process_time()
        return verdict

    def _decide(self, check: str, with_artifacts: bool) -> Verdict:
        variant, safety = self._side("variant")
        if check == "memory_safety":
            return safety.verdict.model_copy(update={"preconditions": preconditions([variant], compares_outputs=False)})
        if check in OBSERVERS:
            budget = (
                self._budget.share(0.2) if check == "constant_time" else self._budget.share(at_most=SECONDS_FOR_RESIDUE)
            )
            verdict = check_leakage(check, variant, safety, self._probes, budget)
            verdict.preconditions = preconditions([variant], compares_outputs=False) + secrecy(variant)
            return verdict
        if check == "equivalence" and "reference" not in self._programs:
            raise Undecided("the reference was not built")
        pairs = [(variant, safety), *([self._side("reference")] if check == "equivalence" else [])]
        sides = [side for side, _ in pairs]
        verdict, decision = compare(_COMPARISONS[check], pairs, self._probes, self._budget.share(0.7))
        verdict.preconditions = preconditions(sides, compares_outputs=True)
        if decision and with_artifacts and check != "output_range":
            verdict.artifacts = artifacts(check, sides, decision)
        return verdict

    def with_probes(self, verdicts: dict[str, Verdict]) -> Analysis:
        for index, known in enumerate(self._case.signature.known_answers):
            assignment = {
                element: value % (1 << element.bits)
                for instance in self._inputs.instances
                for name, elements in instance.items()
                for element, value in zip(elements, known.inputs[name], strict=True)
            }
            self._probes.add(assignment, known_answer=index)
        sides = [side for side, _ in self._sides.values()]
        undecided = [verdict for verdict in verdicts.values() if verdict.status in ("tested", "unknown")]
        return Analysis(
            verdicts=verdicts,
            probes=self._probes.build(sides, PROBES_OTHERWISE if undecided else PROBES_OF_A_PROOF),
            result_registers={
                side.name: [(name, side.isa.word) for name in side.isa.convention.results] for side in sides
            },
            hit_limit=any("out of " + what in (each.reason or "") for each in undecided for what in ("time", "memory")),
        )
