"""Adds another tool's history to a project. Importing a file twice adds nothing."""

from collections import defaultdict

from sqlalchemy import select

from lanewise.timing.imports import ImportedPoint
from lanewise_server.database import now
from lanewise_server.history.series import SeriesKey, ensure_series
from lanewise_server.history.views import Imported
from lanewise_server.projects.records import ensure_project, lock_project
from lanewise_server.service import Service
from lanewise_server.tables import Point


def import_points(service: Service, project: str, points: list[ImportedPoint]) -> Imported:
    by_series = defaultdict(list)
    for point in points:
        by_series[SeriesKey(point.kind, point.name, f"imported: {point.source}", "", point.unit)].append(point)
    project_id, added = ensure_project(service.database, project), 0
    with service.database.writing() as session:
        lock_project(session, project_id)
        for key, its_points in by_series.items():
            series_id = ensure_series(session, project_id, key).id
            rows = session.execute(select(Point.commit, Point.value, Point.measured_at).filter_by(series_id=series_id))
            # A point with no date of its own is known by its commit and value alone.
            known: set[object] = {
                mark for commit, value, at in rows for mark in ((commit, value, at), (commit, value, None))
            }
            for point in its_points:
                if (mark := (point.commit, point.value, point.measured_at)) not in known:
                    known.add(mark)
                    added += 1
                    at = point.measured_at or now()
                    session.add(
                        Point(series_id=series_id, commit=point.commit, measured_at=at, pushed_at=at, value=point.value)
                    )
    return Imported(series=len(by_series), points=added, already_known=len(points) - added, notes=_notes(by_series))


def _notes(by_series: dict[SeriesKey, list[ImportedPoint]]) -> list[str]:
    units = defaultdict(list)
    for key in by_series:
        units[key.name, key.cpu].append(key.unit)
    mixed = [
        f"`{name}` comes in {' and '.join(each)}: one series for each" for (name, _), each in units.items() if each[1:]
    ]
    zeros = [key.name for key, points in by_series.items() if any(point.value == 0 for point in points)]
    return [*mixed, *(f"`{name}` has values of zero, against which there is no ratio" for name in zeros)][:100]
