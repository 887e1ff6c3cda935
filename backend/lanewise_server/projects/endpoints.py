from fastapi import APIRouter
from sqlalchemy import select

from lanewise.api import ProjectInfo, ProjectName, ProjectSettings
from lanewise_server.access import READER, WRITER
from lanewise_server.projects.images import require_allowed
from lanewise_server.projects.records import ensure_project, lock_project
from lanewise_server.service import ServiceDep
from lanewise_server.tables import Project

router = APIRouter(tags=["projects"], prefix="/projects")


@router.get("", dependencies=READER)
def list_projects(service: ServiceDep) -> list[ProjectInfo]:
    with service.database.reading() as session:
        projects = session.scalars(select(Project).order_by(Project.name))
        return [ProjectInfo.model_validate(project, from_attributes=True) for project in projects]


@router.patch("/{project}/settings", dependencies=WRITER)
def change_settings(service: ServiceDep, project: ProjectName, changes: ProjectSettings) -> ProjectInfo:
    """Changes the settings that the body names, for submissions from now on. Makes the project if it is new."""
    require_allowed(service, changes.image)
    project_id = ensure_project(service.database, project)
    with service.database.writing() as session:
        lock_project(session, project_id)
        row = session.get_one(Project, project_id)
        row.settings = row.settings | changes.model_dump(mode="json", exclude_unset=True)
    return ProjectInfo.model_validate(row, from_attributes=True)
