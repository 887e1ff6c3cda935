"""History as the API shows it."""

import csv
import io
from collections.abc import Iterable
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy.orm import Session

from lanewise.report import Change, Thresholds, Verdict
from lanewise.timing.history import Rule
from lanewise_server.history.series import is_evidence, recent_points
from lanewise_server.tables import Point, Series


class PointInfo(BaseModel, from_attributes=True, use_attribute_docstrings=True):
    submission_id: int | None
    """None for an imported point."""
    commit: str | None
    measured_at: datetime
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


class SeriesComparison(BaseModel):
    series: SeriesInfo
    """With two points: the base's and the head's."""
    change: Change


class ImportSummary(BaseModel):
    series: int
    points: int
    already_known: int
    notes: list[str]


def _info(series: Series, points: list[PointInfo]) -> SeriesInfo:
    fields = {name: getattr(series, name) for name in SeriesInfo.model_fields if name != "points"}
    return SeriesInfo(**fields, points=points)


def describe_series(session: Session, series: Series, thresholds: Thresholds, limit: int) -> SeriesInfo:
    points = recent_points(session, series, limit)
    shown = {point.id: PointInfo.model_validate(point) for point in points}
    evidence = [point for point in points if is_evidence(point)]
    for step in Rule.for_unit(series.unit, thresholds).steps([point.value for point in evidence]):
        shown[evidence[step.index].id].step = step.change
    for point in (shown[point.id] for point in evidence):
        # Measured side by side or confirmed by repeats, which says more than one run against another day's.
        if point.change and point.change.ratio and point.change.verdict is not Verdict.INCONCLUSIVE:
            point.step = point.step if point.change.verdict is Verdict.SAME else point.change
    return _info(series, list(shown.values()))


def compare(series: Series, base: Point, head: Point, thresholds: Thresholds) -> SeriesComparison:
    """Two single runs of different days decide something only in an exact unit, or when they agree closely."""
    rule = Rule.for_unit(series.unit, thresholds)
    change = rule.judge([base.value], [head.value])
    assert change
    if (
        change.ratio
        and rule.assumed_noise
        and abs(head.value - base.value) > max(rule.threshold * base.value, rule.floor)
    ):
        change.verdict, change.reason = Verdict.INCONCLUSIVE, "these are single runs; submit the head with this base"
    return SeriesComparison(
        series=_info(series, [PointInfo.model_validate(each) for each in (base, head)]), change=change
    )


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
