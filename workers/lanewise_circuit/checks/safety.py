"""memory_safety: the code returns, keeps within its bounds, and does its duties as a callee."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.answer import CodeFinding, ModelVerdict, Witness
from lanewise_circuit.budget import Budget
from lanewise_circuit.calling.probes import Probes
from lanewise_circuit.calling.side import Side, SymbolicCall
from lanewise_circuit.checks.wording import MOST_FINDINGS, entry_state, summary, when
from lanewise_circuit.decide import decide
from lanewise_circuit.goals import Goal
from lanewise_circuit.machine.trace import Hazard
from lanewise_circuit.statement.cause import Cause, CauseKind
from lanewise_circuit.terms import FALSE, TRUE, Assignment, Taint, Term


class ProofObstacle(NamedTuple):
    reason: str
    cause: Cause

    def of_side(self) -> "ProofObstacle":
        """For a check that is not about the reference alone."""
        return ProofObstacle(f"the reference: {self.reason}", self.cause) if self.cause.side == "reference" else self

    def verdict(self) -> ModelVerdict:
        return ModelVerdict(status="unknown", reason=self.reason, cause=self.cause)


@dataclass(frozen=True)
class Safety:
    verdict: ModelVerdict
    obstacle: ProofObstacle | None
    """Why the model may not tell the whole story: a dead end, a fault or a doubt that is not ruled out."""
    followed: Term
    """Holds on the inputs for which the model's outputs are those of the code, faults aside."""
    is_faithful: bool
    """The model does what the program that was built does, on every input."""


class Search(NamedTuple):
    """Of some hazards: those that `witness` meets or, without one, those that could not be ruled out."""

    hazards: list[Hazard]
    witness: Assignment | None = None
    gave_up: CauseKind | None = None


def check_safety(side: Side, probes: Probes | None, budget: Budget) -> Safety:
    calls = side.calls
    faults = _search([(call, each) for call in calls for each in call.trace.faults], budget.share(0.5))
    dead_ends = _search([(call, each) for call in calls for each in call.trace.dead_ends], budget.share(0.5))
    doubts = _search([(call, each) for call in calls for each in call.trace.doubts], budget.share(0.5))
    duties = _search([(call, each) for call in calls for each in neglected_duties(side, call)], budget)

    followed = TRUE
    if dead_ends.hazards:
        followed = t.not_(t.any_of(end.condition for call in calls for end in call.trace.dead_ends))
    is_faithful = not faults.hazards and not dead_ends.hazards
    obstacle = _dead_end(side, dead_ends) or _obstacle(side, faults) or _obstacle(side, doubts)
    if faults.witness is not None:
        obstacle = _obstacle(side, faults)

    for search in (faults, duties):
        if search.witness is not None:
            verdict = _refutation(side, search, probes, shows_on_return=search is duties)
            return Safety(verdict, obstacle, followed, is_faithful)
    if first := obstacle or _obstacle(side, duties):
        verdict = first.verdict()
        findings = [each for search in (dead_ends, faults, doubts, duties) for each in _findings(side, search)]
        verdict.findings = findings[:MOST_FINDINGS]
        return Safety(verdict, obstacle, followed, is_faithful)
    return Safety(ModelVerdict(status="proved", method="symbolic execution"), None, TRUE, is_faithful)


def neglected_duties(side: Side, call: SymbolicCall) -> Iterator[Hazard]:
    if not (final := call.trace.final):
        return
    convention, returns = call.entry.convention, side.signature.returns
    wanted = {name: t.extract(call.entry.registers[name], 0, bits) for name, bits in convention.preserved.items()}
    wanted[convention.stack_pointer] = call.entry.stack.base
    for name, value in wanted.items():
        changed = t.ne(t.extract(final.register(name), 0, value.bits), value)
        shown = name.lower().replace("ymm", "xmm")  # only that part is ever the caller's
        message = f"changes {shown}, which is not restored"
        yield Hazard(t.and_(final.path, changed), final.writers.get(name), message, CauseKind.CONVENTION)
    if returns and convention.extends_results and returns.bits < side.isa.word:
        name = convention.results[0]
        whole = final.register(name)
        extended = t.resize(t.extract(whole, 0, returns.bits), whole.bits, signed=returns.signed)
        message = f"returns an {returns} that is not extended to {whole.bits} bits, as callers expect it to be"
        yield Hazard(t.and_(final.path, t.ne(whole, extended)), final.writers.get(name), message, CauseKind.CONVENTION)


def _search(hazards: Sequence[tuple[SymbolicCall, Hazard]], budget: Budget) -> Search:
    if certain := [hazard for _, hazard in hazards if hazard.condition is TRUE]:
        return Search(certain, {})
    live = [(call.possible(hazard.condition), hazard) for call, hazard in hazards if hazard.condition is not FALSE]
    decision = decide([Goal.never(condition) for condition in dict.fromkeys(pair[0] for pair in live)], budget)
    if decision.proved:
        return Search([])
    if decision.counterexample is not None:
        met = t.values_of([condition for condition, _ in live], decision.counterexample)
        found = [hazard for (_, hazard), holds in zip(live, met, strict=True) if holds]
        real = [hazard for hazard in found if not hazard.condition.taint & Taint.UNDEFINED]
        return Search(real, decision.counterexample) if real else Search(found)
    still_open = {goal.right for goal in decision.open_goals}
    return Search([hazard for condition, hazard in live if condition in still_open], gave_up=decision.gave_up)


def _refutation(side: Side, search: Search, probes: Probes | None, *, shows_on_return: bool) -> ModelVerdict:
    assert search.witness is not None
    findings = _findings(side, search)
    verdict = ModelVerdict(status="refuted", reason=summary(findings), findings=findings)
    if probes:
        state = entry_state([hazard.condition for hazard in search.hazards], search.witness)
        probe = probes.add(search.witness)
        verdict.witness = Witness(probe=probe, certain=False, state=state, shows_on_return=shows_on_return)
    return verdict


def _findings(side: Side, search: Search) -> list[CodeFinding]:
    firsts: dict[object, Hazard] = {}
    for hazard in search.hazards:
        firsts.setdefault(hazard.message if hazard.site is None else hazard.site, hazard)
    return [
        side.finding(hazard.site, hazard.message + when(side, hazard.condition, search.witness))
        for hazard in list(firsts.values())[:MOST_FINDINGS]
    ]


def _cause(side: Side, search: Search) -> Cause:
    first = search.hazards[0]
    ran_out = search.gave_up in (CauseKind.TIME, CauseKind.MEMORY)
    return side.cause(search.gave_up if search.gave_up and ran_out else first.kind, first.site)


def _not_ruled_out(search: Search) -> str:
    limits = {CauseKind.TIME: "out of time, and ", CauseKind.MEMORY: "out of memory, and "}
    return (limits.get(search.gave_up, "") if search.gave_up else "") + "could not rule out"


def _obstacle(side: Side, search: Search) -> ProofObstacle | None:
    if not search.hazards:
        return None
    reason = summary(_findings(side, search))
    return ProofObstacle(
        reason if search.witness is not None else f"{_not_ruled_out(search)} that {reason}", _cause(side, search)
    )


def _dead_end(side: Side, search: Search) -> ProofObstacle | None:
    """A dead end's message is a whole sentence, which need not be about an instruction."""
    if not search.hazards:
        return None
    first = _findings(side, search)[0]
    reason = f"{first.message}, at {first.location}"
    if search.hazards[0].kind is CauseKind.INSTRUCTION:
        reason = first.message.replace("` (", f"` at {first.location} (", 1)
    if search.witness is None:
        reason = f"{_not_ruled_out(search)} this path: {reason}"
    return ProofObstacle(reason, _cause(side, search))
