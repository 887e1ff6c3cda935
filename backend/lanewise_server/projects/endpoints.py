from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from sqlalchemy import case, func, select

from lanewise.api import Branch, ProjectInfo, ProjectName, ProjectSettings, SubmissionInfo
from lanewise.report import Status
from lanewise.verdicts import worst
from lanewise_server.access import ADMIN, READER, CallerDep
from lanewise_server.access.guards import readable_projects
from lanewise_server.paging import Limit, PageDep, link_next
from lanewise_server.projects.badge import Badge
from lanewise_server.projects.images import require_allowed
from lanewise_server.projects.records import ensure_project, find_project, lock_project
from lanewise_server.service import ServiceDep
from lanewise_server.submissions import lineage, views
from lanewise_server.tables import Project, Submission

router = APIRouter(tags=["projects"], prefix="/projects")


class Ref(BaseModel):
    """A branch, or a pull request."""

    branch: str | None
    pull_request: int | None
    latest: SubmissionInfo


@router.get("")
def list_projects(
    request: Request,
    response: Response,
    service: ServiceDep,
    caller: CallerDep,
    after: ProjectName | None = None,
    limit: Limit = 200,
) -> list[ProjectInfo]:
    """Those that the caller may read, by name."""
    query = select(Project).where(readable_projects(service, caller), Project.name > (after or ""))
    with service.database.reading() as session:
        projects = session.scalars(query.order_by(Project.name).limit(limit + 1)).all()
    if len(projects) > limit:
        link_next(request, response, after=projects[limit - 1].name)
    return [ProjectInfo.model_validate(project, from_attributes=True) for project in projects[:limit]]


@router.get("/{project}", dependencies=READER)
def get_project(service: ServiceDep, project: ProjectName) -> ProjectInfo:
    with service.database.reading() as session:
        return ProjectInfo.model_validate(find_project(session, project), from_attributes=True)


@router.patch("/{project}/settings", dependencies=ADMIN)
def change_settings(service: ServiceDep, project: ProjectName, changes: ProjectSettings) -> ProjectInfo:
    """Changes the settings that the body names, for submissions from now on. Makes the project if it is new."""
    require_allowed(service, changes.image)
    project_id = ensure_project(service.database, project)
    with service.database.writing() as session:
        lock_project(session, project_id)
        row = session.get_one(Project, project_id)
        row.settings = row.settings | changes.model_dump(mode="json", exclude_unset=True)
    return ProjectInfo.model_validate(row, from_attributes=True)


@router.get("/{project}/refs", dependencies=READER)
def list_refs(service: ServiceDep, project: ProjectName, page: PageDep) -> list[Ref]:
    """The newest submission of each branch and pull request."""
    branch = case((lineage.OUTSIDE_PULL_REQUESTS, Submission.branch))
    with service.database.reading() as session:
        newest = select(func.max(Submission.id)).where(Submission.project_id == find_project(session, project).id)
        named = newest.where(Submission.branch.is_not(None) | ~lineage.OUTSIDE_PULL_REQUESTS)
        latest = select(Submission).where(Submission.id.in_(named.group_by(Submission.pull_request, branch)))
        return [
            Ref(branch=each.branch, pull_request=each.pull_request, latest=views.describe(each))
            for each in page.of(session, latest, Submission.id)
        ]


@router.get("/{project}/badge.svg", dependencies=READER, response_class=Badge)
def get_badge(service: ServiceDep, project: ProjectName, branch: Branch | None = None) -> Badge:
    """The status of the newest commit of `branch`, or of the main branches."""
    with service.database.reading() as session:
        statuses = [Status(each.status) for each in lineage.tip(session, find_project(session, project).id, branch)]
    return Badge(worst(statuses) if statuses else None, headers={"Cache-Control": "no-cache"})
