from fastapi import APIRouter, Request, Response
from sqlalchemy import select

from lanewise.api import ProjectInfo, ProjectName, ProjectSettings
from lanewise_server.access import ADMIN, READER, CallerDep
from lanewise_server.access.guards import readable_projects
from lanewise_server.paging import Limit, link_next
from lanewise_server.projects.images import require_allowed
from lanewise_server.projects.records import ensure_project, find_project, lock_project
from lanewise_server.service import ServiceDep
from lanewise_server.tables import Project

router = APIRouter(tags=["projects"], prefix="/projects")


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
