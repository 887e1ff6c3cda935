"""Cancelling submissions, by request or because a newer push came."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from lanewise_server.jobs import graph
from lanewise_server.submissions import pushes
from lanewise_server.tables import Push, Submission


def cancel(session: Session, submission: Submission, newer: Submission | None = None) -> None:
    """Needs the project's lock."""
    if not submission.finished_at:
        submission.cancelled, submission.superseded_by = True, newer.id if newer else None
        graph.cancel(session, submission)


def unfinished(session: Session, project_id: int, condition: ColumnElement[bool]) -> Sequence[Submission]:
    query = select(Submission).filter_by(project_id=project_id, finished_at=None)
    return session.scalars(query.where(condition)).all()


def supersede(session: Session, newer: Submission, push: Push) -> None:
    """Cancels the work for earlier pushes to the same pull request or side branch. Needs the project's lock."""
    to_same = select(Push.id).filter_by(project_id=push.project_id).where(pushes.to_ref(push.branch, push.pull_request))
    earlier = to_same.where(Push.pushed_at < push.pushed_at, Push.commit != push.commit)
    for older in unfinished(session, push.project_id, Submission.push_id.in_(earlier)):
        cancel(session, older, newer)
