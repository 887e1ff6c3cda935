"""Finds one proof's jobs across submissions, from whichever folder each of them was sent."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, func, or_, select
from sqlalchemy.orm import Session

from lanewise.jobs import StepName
from lanewise.tree import is_within
from lanewise_server.history.series import proof_path
from lanewise_server.tables import JobRow, Push, Submission

NEWEST_FIRST = (func.coalesce(Push.pushed_at, Submission.created_at).desc(), Submission.id.desc())
"""Of submissions that are outer-joined with their pushes."""
_LOOKED_BACK = 2000


@dataclass(frozen=True)
class Answer:
    job_id: int
    result_id: int | None
    submission_id: int
    in_history: bool


def path_of(job: JobRow, submission: Submission) -> str:
    return proof_path(submission.folder, job.summary["proof"], is_command=job.summary["step"] == StepName.COMMAND)


def find_proof(
    session: Session, project_id: int, name: str, submission_id: int | None
) -> tuple[JobRow, Submission] | None:
    """The proof job of this name in that submission, or else in the newest that has one."""
    named = select(JobRow, Submission).join(Submission).where(JobRow.project_id == project_id, JobRow.name == name)
    named = named.where(Submission.id == submission_id) if submission_id else named
    row = session.execute(named.order_by(Submission.in_history.desc(), Submission.id.desc()).limit(1)).first()
    return (row[0], row[1]) if row and row[0].summary.get("proof") else None


def answers(session: Session, job: JobRow, submission: Submission, *, with_its_branch: bool) -> list[Answer]:
    """Each at which the proof's result is another than the one before, the newest first."""
    shown: ColumnElement[bool] = Submission.in_history.is_(True)
    if with_its_branch:
        shown = or_(shown, Submission.id == submission.id, *_same_ref(session, submission))
    query = select(JobRow.id, JobRow.result_id, Submission.id, Submission.in_history).join(Submission)
    query = query.outerjoin(Push, Push.id == Submission.push_id).where(JobRow.project_id == job.project_id, shown)
    query = query.where(_same_proof(session, job, submission), JobRow.result_id.is_not(None))
    found = [Answer(*row) for row in session.execute(query.order_by(*NEWEST_FIRST).limit(_LOOKED_BACK))]
    on_main = _changes(each for each in reversed(found) if each.in_history)
    aside = _changes(each for each in reversed(found) if not each.in_history)
    if aside and aside[0].result_id in {each.result_id for each in on_main}:
        del aside[0]  # The branch started from it.
    kept = {*on_main, *aside}
    return [each for each in found if each in kept]


def _changes(oldest_first: Iterable[Answer]) -> list[Answer]:
    kept: list[Answer] = []
    for each in oldest_first:
        if not kept or each.result_id != kept[-1].result_id:
            kept.append(each)
    return kept


def _same_ref(session: Session, submission: Submission) -> Sequence[ColumnElement[bool]]:
    if submission.in_history or not submission.push_id:
        return []
    push = session.get_one(Push, submission.push_id)
    return [Push.pull_request == push.pull_request if push.pull_request else Push.branch == push.branch]


def _same_proof(session: Session, job: JobRow, submission: Submission) -> ColumnElement[bool]:
    if job.summary["step"] == StepName.COMMAND:
        return JobRow.name == job.name
    path, file = path_of(job, submission), job.summary["proof"]
    before, _, after = job.name.partition(file)
    folders = session.scalars(select(Submission.folder).filter_by(project_id=job.project_id).distinct())
    names = {folder: before + path.removeprefix(f"{folder}/") + after for folder in folders if is_within(path, folder)}
    return or_(*((Submission.folder == folder) & (JobRow.name == name) for folder, name in names.items()))
