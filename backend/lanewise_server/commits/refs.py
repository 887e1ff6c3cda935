"""The list of a project's branches and pull requests."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel
from sqlalchemy import ColumnElement, String, case, cast, func, select
from sqlalchemy.orm import Session

from lanewise.api import Label, ProjectName, ProjectSettings, SubmissionInfo
from lanewise.report import Status
from lanewise_server.access import READER
from lanewise_server.commits.results import result_around, result_of_head
from lanewise_server.commits.unsubmitted import unsubmitted
from lanewise_server.paging import PageDep
from lanewise_server.projects.records import find_project
from lanewise_server.service import ServiceDep
from lanewise_server.submissions import views
from lanewise_server.submissions.parts import OUTSIDE_PULL_REQUESTS
from lanewise_server.tables import Project, Submission

router = APIRouter(tags=["projects"], prefix="/projects/{project}/refs", dependencies=READER)


class Ref(BaseModel, use_attribute_docstrings=True):
    """A branch, or a pull request."""

    branch: str | None
    pull_request: int | None
    commit: str | None
    status: Status
    awaits_approval: bool
    unsubmitted: list[str]
    """These four are its head's."""
    latest: SubmissionInfo
    """The newest part of its head. It says nothing of the others."""


@router.get("")
def list_refs(
    service: ServiceDep,
    project: ProjectName,
    page: PageDep,
    search: Annotated[Label | None, Query(description="Part of a branch's name or a pull request's number.")] = None,
    main: Annotated[bool, Query(description="Only the main branches.")] = False,
) -> list[Ref]:
    """Each branch and pull request with the result of its head, the most recently active first."""
    with service.database.reading() as session:
        found = find_project(session, project)
        named = Submission.branch.is_not(None) | ~OUTSIDE_PULL_REQUESTS
        newest = select(func.max(Submission.id)).where(Submission.project_id == found.id, named)
        if main:
            newest = newest.where(_on_main_branches(session, found))
        if search:
            title = "pull request #" + cast(Submission.pull_request, String)
            words = search.removeprefix("pull request ")
            newest = newest.where(
                Submission.branch.icontains(search, autoescape=True) | title.icontains(words, autoescape=True)
            )
        by_ref = newest.group_by(Submission.pull_request, case((OUTSIDE_PULL_REQUESTS, Submission.branch)))
        listed = page.of(session, select(Submission).where(Submission.id.in_(by_ref)), Submission.id)
        return [_describe(session, each) for each in listed]


def _on_main_branches(session: Session, project: Project) -> ColumnElement[bool]:
    settings = ProjectSettings.model_validate(project.settings)
    names = session.scalars(select(Submission.branch).filter_by(project_id=project.id, pull_request=None).distinct())
    return OUTSIDE_PULL_REQUESTS & Submission.branch.in_([name for name in names if name and settings.is_main(name)])


def _describe(session: Session, newest: Submission) -> Ref:
    head = result_of_head(session, newest.project_id, newest.branch, newest.pull_request)
    head = head or result_around(session, newest)
    return Ref(
        branch=newest.branch,
        pull_request=newest.pull_request,
        commit=head.commit,
        status=head.status,
        awaits_approval=head.awaits_approval,
        unsubmitted=unsubmitted(session, head),
        latest=views.describe(head.parts[-1] if head.parts else newest),
    )
