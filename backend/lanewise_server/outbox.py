"""What the bot has yet to do. A task names only its subject: the state is read afresh when it is run."""

from collections.abc import Collection
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import ColumnElement, and_, select, update
from sqlalchemy.orm import Session

from lanewise.api import Branch, Commit, Id, Label
from lanewise.forges import DeliveryState
from lanewise_server.database import now
from lanewise_server.tables import Delivery, Repository, Submission


class Task(BaseModel, frozen=True):
    kind: Literal["report", "refresh", "check", "rerun", "cancel", "run", "approve", "reply"]
    """`report` tells the forge a result, and `refresh` does so for each pull request of a commit. `check` fetches and
    submits. `run` and `approve` are maintainers' commands, and `reply` answers one that was not carried out."""
    pull_request: Id | None = None
    commit: Commit | None = None
    branch: Branch | None = None
    base: Commit | None = None
    target_branch: Branch | None = None
    """Set for a merge queue's commit."""
    status_name: str | None = None
    """The one status to run again."""
    comment_id: int | None = None
    reason: str | None = None
    """Why a command was refused. None for one that could not be read."""
    user: Label | None = None
    user_id: int | None = None

    @property
    def subject(self) -> str:
        return f"pull request {self.pull_request}" if self.pull_request else f"commit {self.commit}"


def enqueue(session: Session, project_id: int, task: Task, webhook_id: str | None = None) -> None:
    written = task.model_dump(exclude_none=True)
    session.add(Delivery(project_id=project_id, webhook_id=webhook_id, task=written, state=DeliveryState.WAITING))


def resend(session: Session, project_id: int, condition: ColumnElement[bool]) -> None:
    """As if they were new, with all their tries before them."""
    chosen = update(Delivery).where(Delivery.project_id == project_id, condition)
    session.execute(chosen.values(state=DeliveryState.WAITING, tries=0, error=None, created_at=now(), due_at=now()))


def checks_of(commits: Collection[str]) -> ColumnElement[bool]:
    """The deliveries that fetch these commits."""
    return and_(Delivery.task["kind"].as_string() == "check", Delivery.task["commit"].as_string().in_(commits))


def announce(session: Session, submission: Submission) -> None:
    """Call in the transaction that makes a submission or changes its status."""
    project_id = submission.project_id
    if not (submission.commit and session.get(Repository, project_id)):
        return
    # Each status of the commit may rest on it: that of a push, and that of each pull request.
    of_commit = select(Submission.pull_request).filter_by(project_id=project_id, commit=submission.commit)
    for number in session.scalars(of_commit.distinct()).all():
        if not submission.pull_request or number in (None, submission.pull_request):
            enqueue(session, project_id, Task(kind="report", pull_request=number, commit=submission.commit))
    if submission.finished_at and not submission.pull_request:
        # Their comments say what changed against this one.
        built_on_it = select(Submission.pull_request).filter_by(project_id=project_id, base=submission.commit)
        for number in filter(None, session.scalars(built_on_it.distinct()).all()):
            enqueue(session, project_id, Task(kind="report", pull_request=number))
