"""Decides goals on the outputs, and words the verdict."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from lanewise_circuit import terms as t
from lanewise_circuit.answer import CodeFinding, ModelVerdict, Witness
from lanewise_circuit.budget import Budget
from lanewise_circuit.calling.probes import Probes
from lanewise_circuit.calling.side import Side
from lanewise_circuit.checks.outputs import Comparison, Gap
from lanewise_circuit.checks.safety import ProofObstacle, Safety
from lanewise_circuit.checks.wording import MOST_FINDINGS, entry_state, summary, when
from lanewise_circuit.decide import NORMAL_FORM, Decision, decide
from lanewise_circuit.goals import EQUAL, Equal, Goal
from lanewise_circuit.machine.origins import origins
from lanewise_circuit.provers.algebra import blame
from lanewise_circuit.provers.congruence.growth import brought_about
from lanewise_circuit.provers.interface import Overflow
from lanewise_circuit.statement.cause import Cause, CauseKind
from lanewise_circuit.statement.numbers import written
from lanewise_circuit.terms import FALSE, TRUE, Taint, Term

SECONDS_WHEN_IN_DOUBT = 5
SECONDS_TO_BLAME = 10


def compare(
    compared: Callable[..., Comparison], sides: Sequence[tuple[Side, Safety]], probes: Probes, budget: Budget
) -> tuple[ModelVerdict, Decision | None]:
    """The variant comes first in `sides`."""
    obstacles = [_obstacle(side, safety) for side, safety in sides if safety.verdict.status != "proved"]
    if not all(side.returns for side, _ in sides):
        stuck = next((side, safety) for side, safety in sides if not side.returns)
        return _obstacle(*stuck).verdict(), None
    variant = sides[0][0]
    goals, gaps = compared(*(side for side, _ in sides))
    given = t.all_of([variant.inputs.precondition, *(safety.followed for _, safety in sides)])
    if given is not TRUE or variant.signature.modulus:
        goals = [replace(goal, guard=t.and_(goal.guard, given), modulus=variant.signature.modulus) for goal in goals]
    if not obstacles and (gap := _open_gap(variant, gaps, budget.share(0.5))):
        obstacles.append(gap)
    # With no proof to be had, only a counterexample is worth a little time.
    decision = decide(goals, budget.share(at_most=SECONDS_WHEN_IN_DOUBT) if obstacles else budget)
    lanes = [lane_class for lane_class in decision.classes if lane_class.lane.inputs]
    verdict = ModelVerdict(status="unknown", lanes=sum(len(each.blocks) for each in lanes), classes=len(lanes))
    if decision.failed:
        verdict.status, verdict.method = "refuted", decision.found_by
        verdict.witness = _witness(variant, decision, probes)
        verdict.witness.certain &= all(safety.is_faithful for _, safety in sides)
        blamed = blame(decision.counterexample or {}, [decision.failed], budget.share(0.5, at_most=SECONDS_TO_BLAME))
        blamed = blamed or brought_about(decision.overflows, decision.counterexample or {})
        overflows = _overflows([side for side, _ in sides], blamed, "overflows on this input")
        verdict.findings = [finding for _, _, finding in overflows]
        # These stand if the real code does not confirm the witness.
        verdict.reason, verdict.cause = obstacles[0] if obstacles else (None, None)
    elif obstacles:
        verdict.reason, verdict.cause = obstacles[0]
    elif decision.proved:
        methods = [method for method in dict.fromkeys(decision.methods.values()) if method != NORMAL_FORM]
        verdict.status, verdict.method = "proved", ", ".join(methods) or NORMAL_FORM
        verdict.output_ranges = _output_ranges(decision)
    else:
        _describe_progress([side for side, _ in sides], decision, verdict)
    return verdict, decision


def _obstacle(side: Side, safety: Safety) -> ProofObstacle:
    verdict = safety.verdict
    if verdict.cause:
        return ProofObstacle(str(verdict.reason), verdict.cause).of_side()
    place = verdict.findings[0].model_dump(include={"location", "instruction", "file", "line"})
    cause = Cause(kind=CauseKind.UNSAFE, side=side.name, **place)
    return ProofObstacle(f"memory_safety is refuted: {verdict.reason}", cause).of_side()


def _open_gap(variant: Side, gaps: Sequence[Gap], budget: Budget) -> ProofObstacle | None:
    possible = (gap._replace(condition=t.and_(gap.condition, variant.inputs.precondition)) for gap in gaps)
    live: dict[Term, Gap] = {gap.condition: gap for gap in possible if gap.condition is not FALSE}
    decision = decide([Goal.never(condition) for condition in live], budget)
    if decision.proved:
        return None
    if (witness := decision.counterexample) is not None:
        gap = next(gap for gap in live.values() if t.value_of(gap.condition, witness))
        return ProofObstacle(gap.message + when(variant, gap.condition, witness), Cause(kind=gap.kind))
    gap = live[decision.open_goals[0].right]
    kind = gap.kind if decision.gave_up is CauseKind.TOO_HARD else decision.gave_up
    return ProofObstacle("; ".join([f"could not rule out that {gap.message}", *decision.notes]), Cause(kind=kind))


def _witness(variant: Side, decision: Decision, probes: Probes) -> Witness:
    goal, assignment = decision.failed, decision.counterexample
    assert goal and assignment is not None
    left, right = t.values_of([goal.left, goal.right], assignment)
    lowest = ((left ^ right) & -(left ^ right)).bit_length() - 1 if goal.relation == EQUAL else 0
    lane = next(lane_class.lane for lane_class in decision.classes if goal in lane_class.lane.goals)
    depends_on: dict[str, list[int]] = {}
    for variable in t.variables(goal.terms):
        if variable in lane.inputs and (element := variant.inputs.elements.get(variable)):
            depends_on.setdefault(element.array, []).append(element.at)
    return Witness(
        probe=probes.add(assignment),
        certain=not goal.fails.taint & (Taint.ADDRESS | Taint.UNDEFINED),
        state=entry_state([goal.fails], assignment),
        output=goal.output,
        bit=0 if goal.of_number else goal.position + lowest,
        depends_on={array: sorted(indices) for array, indices in depends_on.items()},
    )


def _output_ranges(decision: Decision) -> dict[str, tuple[int, int]]:
    """Of the outputs that are compared by congruence or claimed to lie in a range."""
    ranges: dict[str, tuple[int, int]] = {}
    for lane_class in decision.classes:
        for goal, (index, _) in zip(lane_class.lane.goals, lane_class.sources, strict=True):
            if isinstance(goal.relation, Equal) or goal.of_number:
                continue
            known = [progress.ranges[goal] for progress in decision.attempts.values() if goal in progress.ranges]
            known.append((t.signed_range if goal.relation.signed else t.unsigned_range)(goal.right))
            lo, hi = max(each[0] for each in known), min(each[1] for each in known)
            for name in {block.goals[index].output.partition("#")[0] for block in lane_class.blocks}:
                least, greatest = ranges.get(name, (lo, hi))
                ranges[name] = min(lo, least), max(hi, greatest)
    return ranges


def _describe_progress(sides: Sequence[Side], decision: Decision, verdict: ModelVerdict) -> None:
    variant = sides[0]
    bits = {True: 0, False: 0}
    for lane_class in decision.classes:
        for goal in lane_class.lane.goals:
            bits[goal in decision.methods] += goal.right.bits * len(lane_class.blocks)
    first = decision.open_goals[0]
    width = next(each.word.bits for each in variant.signature.outputs if each.name == first.output.partition("#")[0])
    if first.of_number:
        facts = [f"the claim on the number {first.output} is not proved"]
    else:
        facts = [f"{bits[True]:,} of {sum(bits.values()):,} output bits are proved"]
        facts.append(f"the first that is not lies in {first.output}[{first.position // width}]")
    if tested := max(progress.tested for progress in decision.attempts.values()):
        verdict.status, verdict.method = "tested", "simulation"
        facts.insert(0, f"no difference on {tested:,} inputs")
    if cut_points := sum(len(progress.cut_points) for progress in decision.attempts.values()):
        facts.append(f"{cut_points:,} inner values match")
    verdict.reason = "; ".join([*facts, *decision.notes])
    made_at = origins(variant.calls[0].trace)
    parted = (
        made_at[term] for progress in decision.attempts.values() for term in progress.parted_at if term in made_at
    )
    message = "computes a value that matches none of the other side's"
    verdict.findings = [variant.finding(site, message) for site in list(dict.fromkeys(parted))[:MOST_FINDINGS]]
    verdict.cause = Cause(kind=decision.gave_up)
    if overflows := list(_overflows(sides, decision.overflows, "may overflow")):
        side, site, _ = overflows[0]
        verdict.findings = [finding for _, _, finding in overflows]
        verdict.reason += f"; {summary(verdict.findings)}"
        verdict.cause = side.cause(decision.gave_up, site)


def _overflows(sides: Sequence[Side], listed: list[Overflow], verb: str) -> Iterator[tuple[Side, int, CodeFinding]]:
    """One for each instruction, the variant's first."""
    for side in sides if listed else ():
        made_at, by_site = origins(side.calls[0].trace), dict[int, Overflow]()
        sites = [_site_of(each.term, made_at) for each in listed]
        for site, each in zip(sites, listed, strict=True):
            if site is not None:
                by_site.setdefault(site, each)
        listed = [each for site, each in zip(sites, listed, strict=True) if site is None]
        whose = "of the reference " if side.name == "reference" else ""
        for site, (_, derived, needed) in list(by_site.items())[:MOST_FINDINGS]:
            message = f"{whose}{verb}: it is known to lie in {_interval(derived)}, and must lie in {_interval(needed)}"
            yield side, site, side.finding(site, message)


def _site_of(word: Term, made_at: dict[Term, int]) -> int | None:
    """A sum that only sets flags lies in no register, but the sum that it continues does."""
    sums = [word]
    for term in sums:  # which grows
        if term in made_at:
            return made_at[term]
        sums += [arg for arg in term.args if term.op in (t.Op.ADD, t.Op.SUB) and arg.op in (t.Op.ADD, t.Op.SUB)]
    return None


def _interval(ends: tuple[int, int]) -> str:
    return f"[{written(ends[0])}, {written(ends[1])}]"
