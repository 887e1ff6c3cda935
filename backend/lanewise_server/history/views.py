"""History as the API shows it."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy.orm import Session

from lanewise.report import Change, Thresholds, Verdict
from lanewise.timing.comparison import inverse
from lanewise.timing.history import Rule
from lanewise_server.history.series import recent_points
from lanewise_server.history.steps import steps_of
from lanewise_server.tables import Point, Series


class PointInfo(BaseModel, from_attributes=True, use_attribute_docstrings=True):
    submission_id: int | None
    """None for an imported point."""
    commit: str | None
    base: str | None
    measured_at: datetime
    pushed_at: datetime
    """What a series is ordered by. A re-run of an old commit has that commit's."""
    value: float
    low: float | None
    high: float | None
    """The quartiles."""
    per_byte: float | None
    repeated: bool
    """Nothing had changed, so an earlier result was reused."""
    caveat: str | None
    change: Change | None
    """Against the submission's base, or for a proof against the series."""
    step: Change | None = None
    """Set where the series moves to a new level."""


class SeriesInfo(BaseModel):
    id: int
    kind: str
    name: str
    cpu: str
    compiler: str
    unit: str
    points: list[PointInfo]


class Compared(BaseModel):
    series: SeriesInfo
    """With two points: the base's and the head's."""
    change: Change


class Imported(BaseModel):
    series: int
    points: int
    already_known: int
    notes: list[str]


def _info(series: Series, points: list[PointInfo]) -> SeriesInfo:
    fields = {name: getattr(series, name) for name in SeriesInfo.model_fields if name != "points"}
    return SeriesInfo(**fields, points=points)


def describe_series(session: Session, series: Series, thresholds: Thresholds, limit: int) -> SeriesInfo:
    points = recent_points(session, series, limit)
    steps = steps_of(series, points, thresholds)
    return _info(
        series, [PointInfo.model_validate(each).model_copy(update={"step": steps.get(each.id)}) for each in points]
    )


def compare(series: Series, bases: Sequence[Point], heads: Sequence[Point], thresholds: Thresholds) -> Compared:
    """Takes all the points at each commit, the oldest first."""
    base, head = bases[-1], heads[-1]
    if paired := _side_by_side(series, heads, base):
        head, change = paired
    elif paired := _side_by_side(series, bases, head):
        base, change = paired[0], inverse(paired[1])
    else:
        change = _of_single_runs(Rule.for_unit(series.unit, thresholds), base.value, head.value)
    shown = [PointInfo.model_validate(each) for each in (base, head)]
    return Compared(series=_info(series, shown), change=change)


def _side_by_side(series: Series, points: Sequence[Point], other: Point) -> tuple[Point, Change] | None:
    """The newest of `points` that was measured in turns with the commit of `other`."""
    for point in reversed(points if series.kind == "cycles" else ()):
        if point.change and point.base == other.commit and (change := Change.model_validate(point.change)).ratio:
            return point, change
    return None


def _of_single_runs(rule: Rule, base: float, head: float) -> Change:
    """Two single runs of different days decide something only in an exact unit, or when they agree closely."""
    change = rule.judge([base], [head])
    assert change
    if change.ratio and rule.assumed_noise and abs(head - base) > max(rule.threshold * base, rule.floor):
        change.verdict, change.reason = Verdict.INCONCLUSIVE, "these are single runs; submit the head with this base"
    return change


def as_csv(all_series: Iterable[SeriesInfo]) -> str:
    text = io.StringIO()
    of_series = ("kind", "name", "cpu", "compiler", "unit")
    of_point = ("measured_at", "commit", "submission_id", "value", "low", "high", "per_byte", "repeated", "caveat")
    table = csv.writer(text)
    table.writerow([*of_series, *of_point, "step_ratio"])
    for series in all_series:
        for point in series.points:
            fields = point.model_dump(mode="json")
            cells = [*(getattr(series, name) for name in of_series), *(fields[name] for name in of_point)]
            table.writerow(map(_inert, [*cells, point.step and point.step.ratio]))
    return text.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell
