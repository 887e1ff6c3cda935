"""Picks the sums that show how bounds grow through the code."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.decide import Decision
from lanewise_circuit.export.routes import Timeline
from lanewise_circuit.provers.interface import Overflow, SumBounds
from lanewise_circuit.statement.case import SideName

STRETCHES = 120

Interval = tuple[int, int]
_step = attrgetter("step")


class SumAtStep(NamedTuple):
    step: int
    derived: Interval
    needed: Interval
    passes: bool


class DrawnSums(NamedTuple):
    side: SideName
    needed: Interval
    sums: list[SumAtStep]
    in_all: int


def sums_to_draw(decision: Decision, timelines: Mapping[SideName, Timeline]) -> DrawnSums | None:
    """Of the side and the width of the first overflow. With none, of the variant and its commonest width."""
    attempts = decision.attempts.values()
    # What one prover could not bound is no overflow if another has since proved it all.
    overflows = [] if decision.proved else decision.overflows
    passing = {side: sorted(_placed(overflows, timeline), key=_step) for side, timeline in timelines.items()}
    side = next((side for side in timelines if passing[side]), next(iter(timelines)))
    fitting = list(_placed((each for progress in attempts for each in progress.fitting), timelines[side]))
    if passing[side]:
        needed = passing[side][0].needed
        fitting = fitting or list(_placed(_own_bounds(decision, needed), timelines[side]))
    elif fitting:
        [(needed, _)] = Counter(each.needed for each in fitting).most_common(1)
    else:
        return None
    sums = sorted((each for each in (*passing[side], *fitting) if each.needed == needed), key=_step)
    steps = len(timelines[side].sites)
    stretches = groupby(sums, key=lambda each: each.step * STRETCHES // steps)
    return DrawnSums(side, needed, [_most_telling(list(stretch)) for _, stretch in stretches], len(sums))


def _placed(sums: Iterable[Overflow | SumBounds], timeline: Timeline) -> Iterator[SumAtStep]:
    for each in sums:
        if (step := timeline.first_step(each.term)) is not None:
            yield SumAtStep(step, each.derived, each.needed, isinstance(each, Overflow))


def _own_bounds(decision: Decision, needed: Interval) -> Iterator[SumBounds]:
    """Where no prover lists its intervals, those that the terms carry are drawn."""
    range_of = t.signed_range if needed[0] < 0 else t.unsigned_range
    roots = (term for each in decision.classes for goal in each.lane.goals for term in (goal.left, goal.right))
    for term in t.topological(roots):
        if term.op in (t.Op.ADD, t.Op.SUB) and (1 << term.bits) - 1 == needed[1] - needed[0] > term.hi - term.lo:
            yield SumBounds(term, range_of(term), needed)


def _most_telling(stretch: list[SumAtStep]) -> SumAtStep:
    widest = max(stretch, key=lambda each: each.derived[1] - each.derived[0])
    return next((each for each in stretch if each.passes), widest)
