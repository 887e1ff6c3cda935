from typing import Annotated

from fastapi import APIRouter, Query
from sqlalchemy import ColumnElement, exists, select
from sqlalchemy.orm import Session

from lanewise.api import Branch, Commit, CommitInfo, Id, ProjectName
from lanewise.errors import BadInput, Problem
from lanewise.report import Status
from lanewise_server.access import READER, CallerDep
from lanewise_server.access.guards import readable_projects
from lanewise_server.commits import results, views
from lanewise_server.commits.badge import PASSED_IN_PART, BadgeResponse
from lanewise_server.commits.results import CommitResult
from lanewise_server.commits.unsubmitted import unsubmitted
from lanewise_server.errors import NotFound
from lanewise_server.projects.hashes import find_commit
from lanewise_server.projects.records import find_project
from lanewise_server.service import ServiceDep
from lanewise_server.submissions import pushes
from lanewise_server.submissions.endpoints import SubmissionId
from lanewise_server.submissions.views import find, on_ref
from lanewise_server.tables import Project, Push, Submission

router = APIRouter()


@router.get("/projects/{project}/commits/{commit:path}", tags=["commits"], dependencies=READER)
def get_commit(service: ServiceDep, project: ProjectName, commit: Commit, pull_request: Id | None = None) -> CommitInfo:
    """The worst of its parts, with the newest answer for each. Any start of a hash will do, in either case."""
    with service.database.reading() as session:
        if not (result := _of_commit(session, find_project(session, project).id, commit, None, pull_request)):
            raise NotFound(f"nothing was submitted for commit {commit}")
        return views.describe(session, result)


@router.get("/submissions/{submission_id}/commit", tags=["commits"], dependencies=READER)
def get_commit_of_submission(service: ServiceDep, submission_id: SubmissionId) -> CommitInfo:
    """The result of the commit that it belongs to, in which a newer submission may have replaced it."""
    with service.database.reading() as session:
        return views.describe(session, results.result_around(session, find(session, submission_id)))


@router.get("/head", tags=["commits"])
def get_head(
    service: ServiceDep,
    caller: CallerDep,
    project: ProjectName | None = None,
    branch: Branch | None = None,
    pull_request: Id | None = None,
    commit: Annotated[Commit | None, Query(description="This one, in place of the newest.")] = None,
) -> CommitInfo | None:
    """The result of the newest push that matches, in the projects that the caller may read. Null if there is none."""
    projects = select(Project.id).where(readable_projects(service, caller))
    projects = projects.where(Project.name == project) if project else projects
    with service.database.reading() as session:
        if commit:
            result = _in_any(session, list(session.scalars(projects)), commit, branch, pull_request)
        else:
            result = _of_newest_push(session, Push.project_id.in_(projects), branch, pull_request)
            result = result or _of_newest_submission(session, Submission.project_id.in_(projects), branch, pull_request)
        return views.describe(session, result) if result else None


@router.get("/projects/{project}/badge.svg", tags=["projects"], dependencies=READER, response_class=BadgeResponse)
def get_badge(service: ServiceDep, project: ProjectName, branch: Branch | None = None) -> BadgeResponse:
    """The status of the head of `branch`, or of the newest push to a main branch."""
    with service.database.reading() as session:
        result = results.result_of_head(session, find_project(session, project).id, branch)
        status = result.status if result else None
        in_part = result and status is Status.PASSED and unsubmitted(session, result)
    return BadgeResponse(PASSED_IN_PART if in_part else status, headers={"Cache-Control": "no-cache"})


def _of_commit(
    session: Session, project_id: int, given: str, branch: str | None, pull_request: int | None
) -> CommitResult | None:
    commit = find_commit(session, project_id, given)
    result = results.result_of(session, project_id, commit, branch=branch, pull_request=pull_request)
    return result if result.parts or result.refusal else None


def _in_any(
    session: Session, projects: list[int], given: str, branch: str | None, pull_request: int | None
) -> CommitResult | None:
    found = [result for each in projects if (result := _of_commit(session, each, given, branch, pull_request))]
    if len({result.commit for result in found}) > 1:
        raise BadInput(Problem(message=f"`{given}` starts commits of several projects; name one, or give more of it"))
    return max(found, key=lambda result: [part.id for part in reversed(result.parts)], default=None)


def _of_newest_push(
    session: Session, ours: ColumnElement[bool], branch: str | None, pull_request: int | None
) -> CommitResult | None:
    # A stranger's pull request that was never let run does not take over the front page.
    of_interest = pushes.ON_MAIN | exists().where(Submission.push_id == Push.id)
    wanted = pushes.to_ref(branch, pull_request) if branch or pull_request else of_interest
    push = session.scalar(select(Push).where(ours, wanted).order_by(*pushes.NEWEST_FIRST).limit(1))
    return results.result_of_push(session, push) if push else None


def _of_newest_submission(
    session: Session, ours: ColumnElement[bool], branch: str | None, pull_request: int | None
) -> CommitResult | None:
    """Where nothing was pushed, an experiment or a tag is all that there is to show."""
    matching = select(Submission).where(ours, on_ref(branch, pull_request))
    submission = session.scalar(matching.order_by(Submission.id.desc()).limit(1))
    return results.result_around(session, submission) if submission else None
