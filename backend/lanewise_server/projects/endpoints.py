from fastapi import APIRouter
from sqlalchemy import select

from lanewise.api import ProjectInfo
from lanewise_server.access import READER
from lanewise_server.service import ServiceDep
from lanewise_server.tables import Project

router = APIRouter(tags=["projects"])


@router.get("/projects", dependencies=READER)
def list_projects(service: ServiceDep) -> list[ProjectInfo]:
    with service.database.reading() as session:
        projects = session.scalars(select(Project).order_by(Project.name))
        return [ProjectInfo(name=project.name, created_at=project.created_at) for project in projects]
