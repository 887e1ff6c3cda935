"""Compares the sides bit by bit: first as they are, which settles one product, and then in each ring that is found."""

from collections.abc import Iterator, Sequence

from lanewise_circuit.budget import Budget
from lanewise_circuit.goals import EQUAL, Goal
from lanewise_circuit.provers.carryless.elements import Elements
from lanewise_circuit.provers.carryless.quadratic import Quadratics
from lanewise_circuit.provers.carryless.search import blocks_of, packings
from lanewise_circuit.provers.carryless.selects import by_differences
from lanewise_circuit.provers.carryless.words import read
from lanewise_circuit.provers.interface import OpenLanes, Progress
from lanewise_circuit.terms import Op, Term, topological

PLAIN_WIDTH = 128
"""The size of a block where there is no ring. It decides only the speed."""


class Carryless:
    method = "carry-less algebra"

    def attempt(self, problem: OpenLanes, progress: Progress, budget: Budget) -> None:
        budget = budget.share(0.8)
        for lane in problem.lanes:
            goals = [goal for goal in lane.goals if goal.relation == EQUAL]
            if any(map(_multiplies, topological(side for goal in goals for side in (goal.left, goal.right)))):
                _attempt_lane(goals, progress, budget)


def _multiplies(term: Term) -> bool:
    """Whether it may be a word times a bit, or times a word."""
    if term.op is Op.AND:
        return any(arg.hi - arg.lo == 1 for arg in term.args)
    return term.op is Op.ITE or (term.op is Op.MUL and term.args[1].op is not Op.CONST)


def _attempt_lane(goals: Sequence[Goal], progress: Progress, budget: Budget) -> None:
    """It proves the sides equal on every input, whatever the guard."""
    lefts, rights = by_differences([goal.left for goal in goals]), by_differences([goal.right for goal in goals])
    roots = {*lefts, *rights}
    for bits in _algebras(lefts, rights, budget):
        words = {term: word for term, word in read(list(roots), bits, budget) if term in roots}
        for goal, left, right in zip(goals, lefts, rights, strict=True):
            if left in words and right in words and all(map(bits.are_equal, words[left], words[right])):
                progress.proved.add(goal)
        if progress.proved.issuperset(goals):
            return


def _algebras(lefts: list[Term], rights: list[Term], budget: Budget) -> Iterator[Quadratics]:
    yield Quadratics(blocks_of(lefts + rights, PLAIN_WIDTH), PLAIN_WIDTH)
    yield from map(Elements, packings([lefts, rights], budget))
