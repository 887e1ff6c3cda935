"""memory_safety and constant_time of a sketch. It proves them, or a plain run refutes them, or they stay open."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from lanewise_circuit import terms as t
from lanewise_circuit.answer import CodeFinding, ModelVerdict
from lanewise_circuit.budget import Budget
from lanewise_circuit.calling.probes import Probes
from lanewise_circuit.checks.leakage import SEEN_IN_TIMING
from lanewise_circuit.checks.safety import neglected_duties
from lanewise_circuit.checks.wording import MOST_FINDINGS, contrast, summary, two_calls
from lanewise_circuit.errors import Undecided
from lanewise_circuit.machine.state import RETURNED
from lanewise_circuit.machine.trace import Hazard, Observation
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.terms import TRUE, Taint, Term
from lanewise_circuit.whole.sketch.executor import LOOP_ASSUMED, open_hazards, possible_observations
from lanewise_circuit.whole.sketch.side import SketchSide
from lanewise_circuit.whole.sketch.witness import find_fault, find_leak
from lanewise_circuit.whole.wording import call_site, finding_in, function_at, place

METHOD = "summaries of calls"
LONGEST_WAY = 12
NAME_THEM = "`declassify` found no bytes, as the run did not reach its end; name them by `declassify_after`"


class SketchVerdicts:
    def __init__(self, side: SketchSide, probes: Probes) -> None:
        self._side, self._probes = side, probes
        self._trace, self._questions = side.call.trace, side.call.questions
        self._calls_at = side.call.sketcher.memory.calls_at

    @cached_property
    def _observations(self) -> list[Observation]:
        return possible_observations(self._trace, self._questions)

    @cached_property
    def _unfollowed(self) -> list[Hazard]:
        """Why the sketch may not tell the whole story."""
        hazards = open_hazards(self._trace, self._questions)
        return hazards or ([] if self._trace.final else [Hazard(TRUE, None, "never returns", CauseKind.INDUCTION)])

    @property
    def _advice(self) -> str:
        """Which bytes end in an output is learnt from a run in which they are still secret."""
        has_leaks = any(each.value is not LOOP_ASSUMED for each in self._observations)
        return f". {NAME_THEM}" if self._side.signature.declassified and has_leaks and not self._trace.final else ""

    def _secret_endings(self) -> Iterator[Hazard]:
        """A secret branch may steer any loop that has not ended before it."""
        ends = [index for index, each in enumerate(self._observations) if each.value is LOOP_ASSUMED]
        for each in self._observations[: max(ends, default=0)]:
            if each.channel == "branch" and each.value is not LOOP_ASSUMED:
                message = "branches on a secret before a loop that `assume_returns` is to end"
                hazard = Hazard(each.path, each.site, message, CauseKind.INDUCTION)
                self._calls_at[hazard] = self._calls_at.get(each, ())
                yield hazard

    def memory_safety(self, budget: Budget) -> ModelVerdict:
        side = self._side
        duties = (each for each in neglected_duties(side, side.call) if not self._questions.never(each.condition))
        hazards = [*self._unfollowed, *duties, *self._secret_endings()]
        if not hazards:
            return ModelVerdict(status="proved", method=METHOD)
        with suppress(Undecided):
            if any(each.kind is CauseKind.UNSAFE for each in hazards) and (found := find_fault(side, budget)):
                fault, calls, inputs = found
                self._probes.add(inputs)
                findings = [finding_in(side, fault.site, calls, fault.message)]
                return ModelVerdict(status="refuted", reason=summary(findings), findings=findings)
        return self._left_open(hazards)

    def constant_time(self, budget: Budget) -> ModelVerdict:
        side, leaks = self._side, [each for each in self._observations if each.value is not LOOP_ASSUMED]
        if not leaks:
            return (
                self._left_open(self._unfollowed) if self._unfollowed else ModelVerdict(status="proved", method=METHOD)
            )
        with suppress(Undecided):
            # Two random secrets give other outputs, so they say nothing where an output is declassified.
            if not side.signature.declassified and (found := find_leak(side, {each.site for each in leaks}, budget)):
                self._probes.add(found.first)
                self._probes.add(found.second)
                leak = next(each for each in leaks if each.site == found.seen.site)
                findings = [self._leak(leak, found.seen.calls)]
                findings[0].message += contrast(side, side.inputs.elements, found.first, found.second)
                calls = two_calls(side, found.first, found.second)
                return ModelVerdict(status="refuted", reason=summary(findings), findings=findings, leaking_calls=calls)
        findings = [self._leak(each, self._calls_at.get(each, ())) for each in leaks[:MOST_FINDINGS]]
        in_stand_in = leaks[0].channel == "stand-in" or side.code.is_stand_in(leaks[0].site)
        cause = side.cause(CauseKind.STAND_IN if in_stand_in else CauseKind.NOT_RELEASED, leaks[0].site)
        reason = f"could not rule out that {summary(findings)}{self._advice}"
        return ModelVerdict(status="unknown", reason=reason, cause=cause, findings=findings)

    def _left_open(self, hazards: Sequence[Hazard]) -> ModelVerdict:
        firsts = list({each.site: each for each in reversed(hazards)}.values())[::-1][:MOST_FINDINGS]
        firsts = list(dict.fromkeys([hazards[0], *firsts]))
        findings = [finding_in(self._side, each.site, self._calls_at.get(each, ()), each.message) for each in firsts]
        reason = f"could not rule out that {summary(findings)}"
        if firsts[0] in self._trace.dead_ends:
            reason = f"could not rule out this path: {findings[0].message}, at {findings[0].location}"
        kind = CauseKind.INDUCTION if firsts[0].kind is CauseKind.UNSAFE else firsts[0].kind
        cause = self._side.cause(kind, firsts[0].site)
        return ModelVerdict(status="unknown", reason=reason + self._advice, cause=cause, findings=findings)

    def _leak(self, leak: Observation, calls: Sequence[int]) -> CodeFinding:
        finding = finding_in(self._side, leak.site, calls, SEEN_IN_TIMING[leak.channel])
        source, steps = self._way_of(leak.value)
        if len(steps) > LONGEST_WAY:
            steps[LONGEST_WAY // 2 : -LONGEST_WAY // 2] = ["…"]
        finding.secret = source
        finding.secret_path = [source or "…", *steps, place(self._side, leak.site)]
        return finding

    def _way_of(self, value: Term) -> tuple[str | None, list[str]]:
        """One input that it may depend on, and the summarised calls between. The way is lost at an open loop."""
        side, calls, steps = self._side, self._side.call.sketcher.origins.calls, list[str]()
        secret: Term | None = value
        while secret is not None:
            variables = [each for each in t.variables([secret]) if each.taint & Taint.SECRET]
            if not (made := [each for each in variables if each in calls]):
                inputs = (side.inputs.elements[each].array for each in variables if each in side.inputs.elements)
                return next(inputs, None), steps[::-1]
            call = calls[made[-1]]
            caller = (
                side.binding.symbol if call.returns_to == RETURNED else place(side, call_site(side, call.returns_to))
            )
            steps.append(f"{function_at(side, call.function)}, called by {caller}")
            secret = call.secret
        return None, steps[::-1]
