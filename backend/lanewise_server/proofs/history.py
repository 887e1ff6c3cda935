"""Reads proofs' histories out of the results that runners gave."""

from collections import defaultdict
from datetime import datetime
from typing import Annotated, Any

from pydantic import BaseModel, Field, TypeAdapter
from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from lanewise.api import Id, ProjectSettings
from lanewise.easycrypt.flaky import is_flaky, passed
from lanewise.easycrypt.params import TIMINGS, CommandTime
from lanewise.jobs import PROOF_CHECK, Outcome, StepName
from lanewise.report import Change, Check, FailureKind, ProofResult, Status
from lanewise.store import FileStore
from lanewise_server.history.series import recent_points
from lanewise_server.history.steps import steps_of
from lanewise_server.proofs import lookup
from lanewise_server.tables import JobRow, Project, Push, Result, Series, Submission

RECENT_SUBMISSIONS = 20
_COMMAND_TIMES = TypeAdapter(list[CommandTime])


class HistoryQuery(BaseModel, use_attribute_docstrings=True):
    job: Annotated[str, Field(pattern=r"^[^\x00]+$")]
    """Such as `proof:a/B.ec`."""
    submission: Id | None = None
    """The one whose job that is; by default the newest. The runs on its branch or pull request are then listed too."""
    lemma: str | None = None
    """A key of the report's `lemma_seconds`."""
    command: str | None = None
    """A `key` of the artifact `timings.json`."""
    limit: Annotated[int, Field(ge=1, le=200)] = 50


class ProofSummary(BaseModel, use_attribute_docstrings=True):
    job: str
    file: str
    path: str
    """`file` from the top of the repository."""
    submission: int
    status: Status
    """The last run's own answer: `passed` if EasyCrypt accepted the file, whatever it assumes."""
    seconds: float | None
    flaky: bool
    """It has both passed and failed on the inputs of its last run."""


class ProofRun(BaseModel, use_attribute_docstrings=True):
    submission: int
    job: str
    """Its name in that submission."""
    commit: str | None
    branch: str | None
    pull_request: int | None
    in_history: bool
    """False for a run on a side branch, in a pull request or of an experiment."""
    at: datetime
    runner: str | None
    status: Status
    failure: FailureKind | None
    flaky: bool
    cached: bool
    """The inputs were those of an earlier run, which this repeats."""
    step: Change | None
    """Set where the file's CPU time moves to a new level."""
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
    """Of the proofs in the newest submissions, the longest first. A main branch's answer outranks any other."""
    ours = select(Submission).filter_by(project_id=project_id, experiment=None)
    ours = ours.outerjoin(Push, Push.id == Submission.push_id).order_by(*lookup.NEWEST_FIRST)
    recent = sorted(session.scalars(ours.limit(RECENT_SUBMISSIONS)), key=lambda each: not each.in_history)
    is_proof = JobRow.summary["step"].as_string().in_([StepName.EASYCRYPT, StepName.COMMAND])
    answered = select(JobRow, Result.key, _answer("status"), _answer("seconds")).join(Result)
    last = {}
    for submission in reversed(recent):
        own = answered.where(JobRow.submission_id == submission.id, is_proof, Result.key.is_not(None))
        for job, key, status, seconds in session.execute(own):
            path = lookup.path_of(job, submission)
            last[job.name.replace(job.summary["proof"], path, 1)] = (job, path, key, status, seconds)
    passes = _passes(session, project_id, [str(key) for _, _, key, _, _ in last.values()])
    found = (
        ProofSummary(
            job=job.name,
            file=job.summary["proof"],
            path=path,
            submission=job.submission_id,
            status=status,
            seconds=seconds,
            flaky=is_flaky(passes[str(key)]),
        )
        for job, path, key, status, seconds in last.values()
    )
    return sorted(found, key=lambda summary: -(summary.seconds or 0))


def runs(session: Session, store: FileStore, project: Project, wanted: HistoryQuery) -> list[ProofRun]:
    """The newest first."""
    if not (found := lookup.find_proof(session, project.id, wanted.job, wanted.submission)):
        return []
    answers = lookup.answers(session, *found, with_its_branch=bool(wanted.submission))[: wanted.limit]
    shown = (
        select(JobRow, Result, Submission)
        .select_from(JobRow)
        .join(Result)
        .join(Submission, Submission.id == JobRow.submission_id)
    )
    rows = {row[0].id: row for row in session.execute(shown.where(JobRow.id.in_([each.job_id for each in answers])))}
    passes = _passes(session, project.id, [str(result.key) for _, result, _ in rows.values()])
    steps = {} if wanted.lemma or wanted.command else _steps(session, project, lookup.path_of(*found))
    return [
        ProofRun(
            submission=submission.id,
            job=job.name,
            commit=submission.commit,
            branch=submission.branch,
            pull_request=submission.pull_request,
            in_history=submission.in_history,
            at=result.created_at,
            runner=result.runner and result.runner.name,
            status=(check := _check(result)).status,
            failure=check.failure and check.failure.kind,
            flaky=is_flaky(passes[str(result.key)]),
            cached=job.cached,
            step=steps.get(submission.id),
            seconds=_seconds(check, store, wanted.lemma, wanted.command),
            cpu_seconds=check.cpu_seconds,
            peak_memory=check.peak_memory,
        )
        for job, result, submission in (rows[each.job_id] for each in answers)
    ]


def _check(result: Result) -> Check:
    answer = result.outcome["checks"].get(PROOF_CHECK)
    return Check.model_validate(answer) if answer and not result.withdrawn else Check(status=Status.UNKNOWN)


def _steps(session: Session, project: Project, path: str) -> dict[int | None, Change]:
    """By submission."""
    found: dict[int | None, Change] = {}
    settings = ProjectSettings.model_validate(project.settings)
    for series in session.scalars(select(Series).filter_by(project_id=project.id, kind="proof", name=path)).all():
        steps = steps_of(series, points := recent_points(session, series), settings)
        found |= {point.submission_id: steps[point.id] for point in points if point.id in steps}
    return found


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


def _answer(*path: str) -> ColumnElement[Any]:
    found: ColumnElement[Any] = Result.outcome["checks", PROOF_CHECK, *path].as_string()
    return found
