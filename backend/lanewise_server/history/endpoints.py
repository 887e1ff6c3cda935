from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from lanewise.api import Commit, ProjectName
from lanewise.timing.imports import Format, read_history
from lanewise_server.access import READER, WRITER
from lanewise_server.errors import NotFound
from lanewise_server.history import views
from lanewise_server.history.importing import import_points
from lanewise_server.history.series import RECENT_POINTS
from lanewise_server.projects.hashes import find_commit
from lanewise_server.projects.records import find_project, settings_of
from lanewise_server.service import ServiceDep
from lanewise_server.tables import Point, Project, Series
from lanewise_server.transfer import BINARY, binary_body

router = APIRouter(tags=["history"], prefix="/projects/{project}")

_MOST_POINTS = 100_000


class SeriesFilter(BaseModel, extra="forbid", use_attribute_docstrings=True):
    kind: Literal["cycles", "proof"] | None = None
    name: Annotated[str | None, Field(pattern=r"^[^\x00]+$")] = None
    """`KERNEL/VARIANT` or a proof's file; or a kernel or folder, for all under it."""


class SeriesQuery(SeriesFilter):
    points: Annotated[int, Field(ge=1, le=_MOST_POINTS)] = RECENT_POINTS
    """How many of each series' newest points."""


class ComparisonQuery(SeriesFilter):
    base: Commit
    head: Commit


class CsvResponse(Response):
    media_type = "text/csv"


def _selected(session: Session, project: str, selection: SeriesFilter) -> Sequence[Series]:
    if (project_id := session.scalar(select(Project.id).filter_by(name=project))) is None:
        raise NotFound(f"there is no project {project}")
    query = select(Series).filter_by(project_id=project_id).order_by(Series.name, Series.id)
    if selection.kind:
        query = query.filter_by(kind=selection.kind)
    if name := selection.name:
        query = query.where((Series.name == name) | Series.name.startswith(f"{name}/", autoescape=True))
    return session.scalars(query).all()


@router.get("/series", dependencies=READER)
def list_series(
    service: ServiceDep, project: ProjectName, window: Annotated[SeriesQuery, Query()]
) -> list[views.SeriesInfo]:
    """Each series with its points, the oldest first, and its step changes."""
    with service.database.reading() as session:
        settings = settings_of(session, project)
        return [
            views.describe_series(session, each, settings, window.points)
            for each in _selected(session, project, window)
        ]


@router.get("/series.csv", dependencies=READER, response_class=CsvResponse)
def export_series(
    service: ServiceDep, project: ProjectName, selection: Annotated[SeriesFilter, Query()]
) -> CsvResponse:
    return CsvResponse(views.as_csv(list_series(service, project, SeriesQuery(**dict(selection), points=_MOST_POINTS))))


@router.get("/comparison", dependencies=READER)
def compare_commits(
    service: ServiceDep, project: ProjectName, commits: Annotated[ComparisonQuery, Query()]
) -> list[views.Compared]:
    """Every series that has a point at both commits."""
    with service.database.reading() as session:
        selected = {series.id: series for series in _selected(session, project, commits)}
        project_id, settings = find_project(session, project).id, settings_of(session, project)
        base, head = (find_commit(session, project_id, each) for each in (commits.base, commits.head))
        at_either = select(Point).join(Series).filter_by(project_id=project_id).where(Point.commit.in_([base, head]))
        points = defaultdict(list)
        for point in session.scalars(at_either.order_by(Point.id)):
            points[point.series_id, point.commit].append(point)
        compared = [
            views.compare(series, points[series_id, base], points[series_id, head], settings)
            for series_id, series in selected.items()
            if points[series_id, base] and points[series_id, head]
        ]
    if not compared:
        raise NotFound(f"nothing was measured at both {commits.base} and {commits.head} on the same CPU and compiler")
    return compared


@router.post("/imports", dependencies=WRITER, openapi_extra=binary_body(BINARY))
async def import_history(
    request: Request, service: ServiceDep, project: ProjectName, format: Format, commit: Commit | None = None
) -> views.Imported:
    """Takes github-action-benchmark's `data.js` or result list, or the report of `easycrypt runtest`."""
    points = await run_in_threadpool(read_history, format, await request.body(), commit)
    return await run_in_threadpool(import_points, service, project, points)
