"""Proves what it can of each lane that multiplies wide words, or whose outputs are numbers."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.errors import OutOfTime, Undecided
from lanewise_circuit.goals import Congruent, Equal, Goal, Within
from lanewise_circuit.provers.algebra.claims import Claims
from lanewise_circuit.provers.algebra.exact.facts import Facts
from lanewise_circuit.provers.algebra.exact.polynomials import of
from lanewise_circuit.provers.algebra.exact.reading import Reading
from lanewise_circuit.provers.algebra.search.aiming import aim
from lanewise_circuit.provers.algebra.search.outlook import outlook_of, read_ahead
from lanewise_circuit.provers.algebra.search.proofs import ProofSearch
from lanewise_circuit.provers.algebra.search.samples import samples_where
from lanewise_circuit.provers.algebra.search.suspects import overflows_on
from lanewise_circuit.provers.interface import OpenLanes, Overflow, Progress
from lanewise_circuit.terms import Assignment, Op, Term

WIDE_PRODUCT = 1 << 36


class Algebra:
    method = "algebra"

    def attempt(self, problem: OpenLanes, progress: Progress, budget: Budget) -> None:
        budget = budget.share(0.7)
        for lane in problem.lanes:
            by_guard: dict[Term, list[Goal]] = defaultdict(list)
            for goal in lane.goals:
                if goal.output:  # any other is a side condition
                    by_guard[goal.guard].append(goal)
            for guard, goals in by_guard.items():
                if _is_arithmetic(goals):
                    _settle(guard, goals, progress, budget)
                if progress.counterexample is not None:
                    return


def blame(counterexample: Assignment, goals: Sequence[Goal], budget: Budget) -> list[Overflow]:
    """The word whose overflow makes these goals fail, if there is one."""
    with suppress(Undecided, RecursionError):
        return overflows_on(counterexample, goals, budget) if _is_arithmetic(goals) else []
    return []


def _settle(guard: Term, goals: Sequence[Goal], progress: Progress, budget: Budget) -> None:
    try:
        _prove(guard, goals, progress, budget.share(0.7))
    except OutOfTime as reason:
        progress.note = str(reason)
    except RecursionError:
        progress.note = "the arithmetic is nested too deeply"
        return
    if still_open := [goal for goal in goals if goal not in progress.proved]:
        with suppress(RecursionError):
            progress.counterexample = aim(still_open, budget.share(0.7))


def _is_arithmetic(goals: Sequence[Goal]) -> bool:
    if any(goal.of_number for goal in goals):
        return True
    terms = t.topological(side for goal in goals for side in (goal.left, goal.right))
    return any(
        term.op is Op.MUL and term.args[1].op is not Op.CONST and term.hi - term.lo >= WIDE_PRODUCT for term in terms
    )


def _prove(guard: Term, goals: Sequence[Goal], progress: Progress, budget: Budget) -> None:
    search = ProofSearch(samples_where(guard, goals), budget)
    reading = Reading(Facts(search), budget, outlook_of(goals, search.samples))
    reading.assume(guard)
    read_ahead(reading, goals)
    for goal in goals:
        signed = not isinstance(goal.relation, Equal) and goal.relation.signed
        reading.value(goal.left, signed=signed)
        reading.value(goal.right, signed=signed)
    search.be_patient()
    claims = Claims(reading, search, budget)
    fields: dict[str, list[Goal]] = defaultdict(list)
    for goal in goals:
        relation = goal.relation
        if isinstance(relation, Within):
            if value := claims.is_within(goal, relation):
                progress.proved.add(goal)
                progress.ranges[goal] = value.lo, value.hi
        elif isinstance(relation, Congruent):
            if claims.is_congruent(goal, relation):
                progress.proved.add(goal)
        else:
            fields[goal.output].append(goal)
    for of_output in fields.values():
        if claims.are_equal(sorted(of_output, key=lambda goal: goal.position)):
            progress.proved.update(of_output)
    if not progress.proved.issuperset(goals):
        for wraps, overflow in reading.overflows.items():
            if wraps in claims.left_over or len(set(search.values(of(wraps)))) == 1:
                progress.overflows.append(overflow)
