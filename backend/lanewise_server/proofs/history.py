"""Reads proofs' histories out of the results that runners gave. An answer from the cache is no run."""

from collections import defaultdict
from datetime import datetime
from typing import Any

from pydantic import BaseModel, TypeAdapter
from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from lanewise.easycrypt.flaky import is_flaky, passed
from lanewise.easycrypt.params import TIMINGS, CommandTime
from lanewise.jobs import PROOF_CHECK, Outcome, StepName
from lanewise.report import Check, FailureKind, ProofResult, Status
from lanewise.store import FileStore
from lanewise_server.history.series import is_new_to_history
from lanewise_server.tables import JobRow, Result, Submission

RECENT_SUBMISSIONS = 20
_COMMAND_TIMES = TypeAdapter(list[CommandTime])


class ProofSummary(BaseModel, use_attribute_docstrings=True):
    job: str
    file: str
    status: Status
    """The last run's own answer: `passed` if EasyCrypt accepted the file, whatever it assumes."""
    seconds: float | None
    flaky: bool
    """It has both passed and failed on the inputs of its last run."""


class ProofRun(BaseModel, use_attribute_docstrings=True):
    submission: int
    commit: str | None
    at: datetime
    runner: str | None
    status: Status
    failure: FailureKind | None
    flaky: bool
    seconds: float | None
    """Of the file, or of the lemma or the command that was asked for. None where that did not run to its end."""
    cpu_seconds: float | None
    peak_memory: int | None


def mark_flaky(session: Session, project_id: int, key: str, outcome: Outcome) -> None:
    """Call on an outcome that is about to be stored under `key`."""
    if check := outcome.checks.get(PROOF_CHECK):
        earlier = _passes(session, project_id, [key])[key]
        check.flaky = is_flaky([*earlier, passed(check.status, has_failure=bool(check.failure))]) or None


def summaries(session: Session, project_id: int) -> list[ProofSummary]:
    """Of the proofs in the newest submissions, the longest first."""
    newest = select(Submission.id).filter_by(project_id=project_id).order_by(Submission.id.desc())
    is_proof = JobRow.summary["step"].as_string().in_([StepName.EASYCRYPT, StepName.COMMAND])
    recent = JobRow.submission_id.in_(session.scalars(newest.limit(RECENT_SUBMISSIONS)).all())
    last = select(func.max(JobRow.id)).join(Result).where(recent, is_proof, Result.key.is_not(None))
    columns = select(
        JobRow.name, JobRow.summary["proof"].as_string(), Result.key, _answer("status"), _answer("seconds")
    )
    rows = session.execute(columns.join(Result).where(JobRow.id.in_(last.group_by(JobRow.name)))).all()
    passes = _passes(session, project_id, [str(row.key) for row in rows])
    found = (
        ProofSummary(job=job, file=file, status=status, seconds=seconds, flaky=is_flaky(passes[str(key)]))
        for job, file, key, status, seconds in rows
    )
    return sorted(found, key=lambda summary: -(summary.seconds or 0))


def runs(
    session: Session, store: FileStore, project_id: int, job: str, lemma: str | None, command: str | None, limit: int
) -> list[ProofRun]:
    """The newest first."""
    query = (
        select(Result, Submission)
        .select_from(JobRow)
        .join(Result)
        .join(Submission, Submission.id == JobRow.submission_id)
    )
    rows = session.execute(
        query.where(*_runs_of(project_id), JobRow.name == job).order_by(Result.id.desc()).limit(limit)
    ).all()
    passes = _passes(session, project_id, [str(result.key) for result, _ in rows])
    return [
        ProofRun(
            submission=submission.id,
            commit=submission.commit,
            at=result.created_at,
            runner=result.runner and result.runner.name,
            status=(check := Check.model_validate(result.outcome["checks"][PROOF_CHECK])).status,
            failure=check.failure and check.failure.kind,
            flaky=is_flaky(passes[str(result.key)]),
            seconds=_seconds(check, store, lemma, command),
            cpu_seconds=check.cpu_seconds,
            peak_memory=check.peak_memory,
        )
        for result, submission in rows
    ]


def _seconds(check: ProofResult, store: FileStore, lemma: str | None, command: str | None) -> float | None:
    if command:
        digest = (check.artifacts or {}).get(TIMINGS)
        times = _COMMAND_TIMES.validate_json(store.get(digest)) if digest else []
        return next((time.seconds for time in times if time.key == command), None)
    return (check.lemma_seconds or {}).get(lemma) if lemma else check.seconds


def _passes(session: Session, project_id: int, keys: list[str]) -> defaultdict[str, list[bool | None]]:
    query = select(Result.key, _answer("status"), _answer("failure", "kind"))
    by_key = defaultdict(list)
    for key, status, kind in session.execute(query.where(Result.project_id == project_id, Result.key.in_(keys))):
        by_key[str(key)].append(passed(status, has_failure=bool(kind)))
    return by_key


def _runs_of(project_id: int) -> list[ColumnElement[bool]]:
    ran = [Result.key.is_not(None), _answer("status").is_not(None)]
    return [JobRow.project_id == project_id, is_new_to_history(), *ran]


def _answer(*path: str) -> ColumnElement[Any]:
    found: ColumnElement[Any] = Result.outcome["checks", PROOF_CHECK, *path].as_string()
    return found
