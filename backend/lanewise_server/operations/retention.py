"""Removes old submissions, and then whatever nothing names any more. History's points stay."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from lanewise.jobs import Outcome
from lanewise.store import Digest
from lanewise_server.database import now
from lanewise_server.projects.records import lock_project
from lanewise_server.service import Service
from lanewise_server.tables import (
    Attempt,
    JobEdge,
    JobRow,
    Point,
    Project,
    Push,
    Result,
    Runner,
    StoredFile,
    Submission,
)

SETTLING = timedelta(hours=1)
"""A younger file may belong to an upload that is still under way."""
_BATCH = 200


@dataclass
class CleanupSummary:
    submissions: int = 0
    files: int = 0


def clean(service: Service, days: float, settling: timedelta = SETTLING) -> CleanupSummary:
    removed, cutoff = CleanupSummary(), now() - timedelta(days=days)
    with service.database.reading() as session:
        projects = session.scalars(select(Project.id)).all()
    for project_id in projects:
        while count := _remove_submissions(service, project_id, cutoff):
            removed.submissions += count
        removed.files += _remove_files(service, project_id, cutoff, now() - settling)
    with service.database.writing() as session:
        named = select(Result.runner_id).where(Result.runner_id.is_not(None)).union(select(Attempt.runner_id))
        session.execute(delete(Runner).where(Runner.last_seen < min(cutoff, now() - settling), Runner.id.not_in(named)))
    return removed


def _remove_submissions(service: Service, project_id: int, cutoff: datetime) -> int:
    """A commit goes whole or not at all, since what was left of it might pass."""
    ours = Submission.project_id == project_id
    with service.database.writing() as session:
        lock_project(session, project_id)
        units = defaultdict[object, list[int]](list)
        kept, needed = _newest_on_branches(session, project_id), set[object]()
        fresh = Submission.finished_at.is_(None) | (Submission.finished_at >= cutoff)
        rows = select(Submission.id, Submission.commit, Submission.push_id, fresh).where(ours)
        for submission_id, commit, push_id, is_fresh in session.execute(rows):
            units[unit := commit or ("push", push_id or -submission_id)].append(submission_id)
            if is_fresh or submission_id in kept:
                needed.add(unit)
        expired = [members for unit, members in units.items() if unit not in needed]
        ids = [submission_id for members in expired[:_BATCH] for submission_id in members]
        jobs = select(JobRow.id).where(JobRow.submission_id.in_(ids))
        for statement in (
            update(Point).where(Point.submission_id.in_(ids)).values(submission_id=None),
            delete(Attempt).where(Attempt.job_id.in_(jobs)),
            delete(JobEdge).where(JobEdge.job_id.in_(jobs)),
            delete(JobRow).where(JobRow.submission_id.in_(ids)),
            delete(Submission).where(Submission.id.in_(ids)),
        ):
            session.execute(statement, execution_options={"synchronize_session": False})
    return len(ids)


def _newest_on_branches(session: Session, project_id: int) -> set[int]:
    """Each part's newest push is kept, since badges show it and pull requests are compared with it."""
    pushed = select(Push.branch, Submission.coverage, Submission.id).join(Push, Push.id == Submission.push_id)
    pushed = pushed.where(Push.project_id == project_id, Push.pull_request.is_(None))
    rows = session.execute(pushed.order_by(Push.pushed_at, Submission.id))
    return set({(branch, coverage): submission_id for branch, coverage, submission_id in rows}.values())


def _remove_files(service: Service, project_id: int, cutoff: datetime, settled: datetime) -> int:
    store = service.store(project_id)
    stored = store.written_before(settled)
    with service.database.writing() as session:
        lock_project(session, project_id)
        unused = ~select(JobRow.id).where(JobRow.result_id == Result.id).exists()
        session.execute(delete(Result).where(Result.project_id == project_id, Result.created_at < cutoff, unused))
        recent = select(StoredFile.digest).where(StoredFile.project_id == project_id, StoredFile.created_at >= settled)
        garbage = stored - _named(session, project_id) - set(session.scalars(recent))
        for digest in garbage:
            session.execute(delete(StoredFile).filter_by(project_id=project_id, digest=digest))
            store.remove(digest)
    return len(garbage)


def _named(session: Session, project_id: int) -> set[Digest]:
    named = set[Digest]()
    for files in session.scalars(select(Submission.files).filter_by(project_id=project_id)).yield_per(_BATCH):
        named.update(files.values())
    for payload in session.scalars(select(JobRow.payload).filter_by(project_id=project_id)).yield_per(_BATCH):
        named.update(payload["files"].values())
    for outcome in session.scalars(select(Result.outcome).filter_by(project_id=project_id)).yield_per(_BATCH):
        named |= Outcome.model_validate(outcome).digests
    return named
