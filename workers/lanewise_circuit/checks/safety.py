"""memory_safety: the code returns, keeps within its bounds, and restores what the caller relies on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.answer import Finding, Verdict, Witness
from lanewise_circuit.budget import Budget
from lanewise_circuit.calling.probes import Probes
from lanewise_circuit.calling.side import Call, Side
from lanewise_circuit.checks.wording import MOST_FINDINGS, entry_state, summary, when
from lanewise_circuit.decide import decide
from lanewise_circuit.goals import Goal
from lanewise_circuit.machine.trace import Hazard
from lanewise_circuit.terms import FALSE, TRUE, Assignment, Taint, Term


class Search(NamedTuple):
    """Of some hazards: those that `witness` meets or, without one, those that could not be ruled out."""

    hazards: list[Hazard]
    witness: Assignment | None = None


@dataclass(frozen=True)
class Safety:
    verdict: Verdict
    doubt: str | None
    """Why the model may not tell the whole story: a dead end or a fault that is not ruled out."""
    followed: Term
    """Holds on the inputs for which the model's outputs are those of the code, faults aside."""


def check_safety(side: Side, probes: Probes | None, budget: Budget) -> Safety:
    faults = _search([(call, hazard) for call in side.calls for hazard in call.trace.faults], budget.share(0.5))
    dead_ends = _search([(call, hazard) for call in side.calls for hazard in call.trace.dead_ends], budget.share(0.5))
    unrestored = [(call, name, hazard) for call in side.calls for name, hazard in _unrestored(side, call)]
    registers = _search([(call, hazard) for call, _, hazard in unrestored], budget)

    stuck = _findings(side, dead_ends)
    followed = t.not_(t.any_of(end.condition for call in side.calls for end in call.trace.dead_ends)) if stuck else TRUE
    doubt = _stuck_reason(stuck[0], dead_ends) if stuck else None
    if faults.hazards and (faults.witness is not None or not doubt):
        doubt = ("" if faults.witness is not None else "could not rule out that ") + summary(_findings(side, faults))
    for search in (faults, registers):
        if search.witness is not None:
            findings = _findings(side, search)
            verdict = Verdict(status="refuted", reason=summary(findings), findings=findings)
            if probes:
                state = entry_state([hazard.condition for hazard in search.hazards], search.witness)
                names = [name for _, name, hazard in unrestored if hazard in search.hazards]
                verdict.witness = Witness(
                    probe=probes.add(search.witness), certain=False, state=state, unrestored=names
                )
            return Safety(verdict, doubt, followed)
    if findings := [*stuck, *_findings(side, faults), *_findings(side, registers)]:
        reason = doubt or f"could not rule out that {summary(findings)}"
        return Safety(Verdict(status="unknown", reason=reason, findings=findings[:MOST_FINDINGS]), doubt, followed)
    return Safety(Verdict(status="proved", method="symbolic execution"), None, TRUE)


def _unrestored(side: Side, call: Call) -> Iterator[tuple[str, Hazard]]:
    if final := call.trace.final:
        convention = side.isa.convention
        wanted = {name: t.extract(call.entry.registers[name], 0, bits) for name, bits in convention.preserved.items()}
        for name, value in (wanted | {convention.stack_pointer: call.entry.stack.base}).items():
            changed = t.and_(final.path, t.ne(t.extract(final.register(name), 0, value.bits), value))
            yield name, Hazard(changed, final.writers.get(name), f"changes {name.lower()}, which is not restored")


def _search(hazards: Sequence[tuple[Call, Hazard]], budget: Budget) -> Search:
    live = [(call.possible(hazard.condition), hazard) for call, hazard in hazards if hazard.condition is not FALSE]
    if certain := [hazard for condition, hazard in live if condition is TRUE]:
        return Search(certain, {})
    decision = decide([Goal.never(condition) for condition in dict.fromkeys(pair[0] for pair in live)], budget)
    if decision.proved:
        return Search([])
    if decision.counterexample is not None:
        met = t.values_of([condition for condition, _ in live], decision.counterexample)
        found = [hazard for (_, hazard), holds in zip(live, met, strict=True) if holds]
        real = [hazard for hazard in found if not hazard.condition.taint & Taint.UNDEFINED]
        return Search(real, decision.counterexample) if real else Search(found)
    still_open = {goal.right for goal in decision.open_goals}
    return Search([hazard for condition, hazard in live if condition in still_open])


def _findings(side: Side, search: Search) -> list[Finding]:
    firsts: dict[object, Hazard] = {}
    for hazard in search.hazards:
        firsts.setdefault(hazard.message if hazard.site is None else hazard.site, hazard)
    return [
        side.finding(hazard.site, hazard.message + when(side, hazard.condition, search.witness))
        for hazard in list(firsts.values())[:MOST_FINDINGS]
    ]


def _stuck_reason(finding: Finding, search: Search) -> str:
    message, bracket, detail = finding.message.partition("` (")
    reason = f"{message}` at {finding.location} ({detail}" if bracket else f"{message} at {finding.location}"
    return reason if search.witness is not None else f"on a path that could not be ruled out: {reason}"
