"""What the bot has yet to do. A task names only its subject: the state is read afresh when it is run."""

from typing import Literal

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from lanewise.api import Branch, Commit, Id, Label
from lanewise.forges import DeliveryState
from lanewise_server.tables import Delivery, Repository, Submission


class Task(BaseModel, frozen=True):
    """`report` tells the forge, `check` fetches and submits, `run` and `approve` are maintainers' commands."""

    kind: Literal["report", "check", "run", "approve"]
    pull_request: Id | None = None
    commit: Commit | None = None
    branch: Branch | None = None
    base: Commit | None = None
    user: Label | None = None
    user_id: int | None = None

    @property
    def subject(self) -> str:
        return f"pull request {self.pull_request}" if self.pull_request else f"commit {self.commit}"


def enqueue(session: Session, project_id: int, task: Task, webhook_id: str | None = None) -> None:
    written = task.model_dump(exclude_none=True)
    session.add(Delivery(project_id=project_id, webhook_id=webhook_id, task=written, state=DeliveryState.WAITING))


def announce(session: Session, submission: Submission) -> None:
    """Call in the transaction that makes a submission or changes its status."""
    project_id = submission.project_id
    if not (submission.commit and session.get(Repository, project_id)):
        return
    enqueue(session, project_id, Task(kind="report", pull_request=submission.pull_request, commit=submission.commit))
    if submission.finished_at and not submission.pull_request:
        # Their comments say what changed against this one.
        built_on_it = select(Submission.pull_request).filter_by(project_id=project_id, base=submission.commit)
        for number in filter(None, session.scalars(built_on_it.distinct()).all()):
            enqueue(session, project_id, Task(kind="report", pull_request=number))
