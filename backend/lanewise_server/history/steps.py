"""At which commits a series moves to a new level."""

from collections.abc import Sequence

from lanewise.report import Change, Thresholds, Verdict
from lanewise.timing.history import Rule
from lanewise_server.history.series import is_evidence
from lanewise_server.tables import Point, Series


def steps_of(series: Series, points: Sequence[Point], thresholds: Thresholds) -> dict[int, Change]:
    """By the id of the first point at the new level."""
    rule = Rule.for_unit(series.unit, thresholds)
    steps = _confirmed(series, rule, points)
    # The rule looks only between confirmed steps. Across one, it would find that step again at a later commit.
    stretches: list[list[Point]] = [[]]
    for point in points:
        if point.id in steps:
            stretches.append([point])
        elif is_evidence(point):
            stretches[-1].append(point)
    for stretch in stretches:
        steps |= {stretch[step.index].id: step.change for step in rule.steps([point.value for point in stretch])}
    return steps


def _confirmed(series: Series, rule: Rule, points: Sequence[Point]) -> dict[int, Change]:
    """Measured side by side or confirmed by repeats, which says more than one run against another day's."""
    steps: dict[int, Change] = {}
    reported: dict[Verdict, Point] = {}
    for point in points:
        change = Change.model_validate(point.change) if point.change and not point.caveat else None
        if not (change and change.ratio and change.verdict in (Verdict.SLOWER, Verdict.FASTER)):
            continue
        if not ((last := reported.get(change.verdict)) and _repeats(series, rule, point, last)):
            steps[point.id], reported = change, {change.verdict: point}
    return steps


def _repeats(series: Series, rule: Rule, point: Point, last: Point) -> bool:
    """Whether `point` only tells again of the step at `last`.

    It may be a re-run, or share a base from before that step. And a proof is held to its old level until three
    commits agree on the new one.
    """
    if point.commit and point.commit == last.commit:
        return True
    if series.kind == "cycles" and point.base != last.base:
        return False
    against_last = rule.judge([last.value], [point.value])
    return against_last is None or against_last.verdict is Verdict.SAME
