from fastapi import APIRouter
from pydantic import BaseModel
from sqlalchemy import case, func, select

from lanewise.api import Branch, ProjectName, SubmissionInfo
from lanewise.report import Status
from lanewise.verdicts import worst
from lanewise_server.access import READER
from lanewise_server.commits.badge import BadgeResponse
from lanewise_server.paging import PageDep
from lanewise_server.projects.records import find_project
from lanewise_server.service import ServiceDep
from lanewise_server.submissions import lineage, views
from lanewise_server.tables import Submission

router = APIRouter(tags=["projects"], prefix="/projects")


class RefInfo(BaseModel):
    """A branch, or a pull request."""

    branch: str | None
    pull_request: int | None
    latest: SubmissionInfo


@router.get("/{project}/refs", dependencies=READER)
def list_refs(service: ServiceDep, project: ProjectName, page: PageDep) -> list[RefInfo]:
    """The newest submission of each branch and pull request."""
    branch = case((lineage.OUTSIDE_PULL_REQUESTS, Submission.branch))
    with service.database.reading() as session:
        newest = select(func.max(Submission.id)).where(Submission.project_id == find_project(session, project).id)
        named = newest.where(Submission.branch.is_not(None) | ~lineage.OUTSIDE_PULL_REQUESTS)
        latest = select(Submission).where(Submission.id.in_(named.group_by(Submission.pull_request, branch)))
        return [
            RefInfo(branch=each.branch, pull_request=each.pull_request, latest=views.describe(each))
            for each in page.of(session, latest, Submission.id)
        ]


@router.get("/{project}/badge.svg", dependencies=READER, response_class=BadgeResponse)
def get_badge(service: ServiceDep, project: ProjectName, branch: Branch | None = None) -> BadgeResponse:
    """The status of the newest commit of `branch`, or of the main branches."""
    with service.database.reading() as session:
        statuses = [Status(each.status) for each in lineage.tip(session, find_project(session, project).id, branch)]
    return BadgeResponse(worst(statuses) if statuses else None, headers={"Cache-Control": "no-cache"})
