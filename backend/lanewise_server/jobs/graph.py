"""A submission's jobs move from waiting to queued to done. Whatever changes them needs the project's lock."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Select, select, update
from sqlalchemy.orm import Session, aliased, joinedload

from lanewise.api import JobState
from lanewise.jobs import Assignment, Job, Outcome, assign
from lanewise.report import Report, Status
from lanewise.verdicts import assemble
from lanewise_server.database import now
from lanewise_server.history.series import record_report
from lanewise_server.runners.fleet import demands_of
from lanewise_server.tables import Attempt, JobEdge, JobRow, Result, Submission

_PAYLOAD = {"params", "files"}


def add_jobs(session: Session, submission: Submission, jobs: list[Job]) -> None:
    in_order = sorted(jobs, key=lambda job: _urgency(session, submission.project_id, job))
    positions = {job.name: position for position, job in enumerate(in_order)}
    rows = {job.name: _new_row(submission, job, positions[job.name], ready=not job.awaited) for job in jobs}
    session.add_all(rows.values())
    session.flush()
    edges = {(rows[job.name].id, rows[name].id) for job in jobs for name in job.awaited.values()}
    session.add_all(JobEdge(job_id=job_id, awaited_id=awaited_id) for job_id, awaited_id in edges)


def split(session: Session, row: JobRow, jobs: list[Job]) -> None:
    """A queued job that no other awaits becomes several, the first of them under its name."""
    submission, awaited = session.get_one(Submission, row.submission_id), _awaited(session, row)
    first, *others = (_new_row(submission, job, row.position, ready=True) for job in jobs)
    row.summary, row.payload, row.demands = first.summary, first.payload, first.demands
    session.add_all(others)
    session.flush()
    session.add_all(JobEdge(job_id=other.id, awaited_id=each.id) for other in others for each in awaited)
    submission.jobs += len(others)


def _new_row(submission: Submission, job: Job, position: int, *, ready: bool) -> JobRow:
    return JobRow(
        project_id=submission.project_id,
        submission_id=submission.id,
        name=job.name,
        summary=job.model_dump(mode="json", exclude=_PAYLOAD),
        payload=job.model_dump(mode="json", include=_PAYLOAD),
        demands=demands_of(job),
        position=position,
        state=JobState.QUEUED if ready else JobState.WAITING,
        queued_at=now() if ready else None,
    )


def _urgency(session: Session, project_id: int, job: Job) -> tuple[int, float]:
    """Quick checks first, then measurements, then proofs: the longest first, and one never timed counts as longest."""
    if not job.proof:
        return int(job.exclusive), 0
    timed = select(Result.seconds).join(JobRow).where(JobRow.project_id == project_id, JobRow.name == job.name)
    last = session.scalar(timed.where(Result.seconds.is_not(None)).order_by(JobRow.id.desc()).limit(1))
    return 2, -(last or float("inf"))


def summary_of(row: JobRow) -> Job:
    """Without its params and files."""
    return Job.model_validate(row.summary)


def job_of(row: JobRow) -> Job:
    return Job.model_validate(row.summary | row.payload)


def awaited_outcomes(session: Session, row: JobRow) -> dict[str, Outcome]:
    return _outcomes(_awaited(session, row))


def assignment_of(session: Session, row: JobRow) -> Assignment:
    assignment = assign(job_of(row), awaited_outcomes(session, row))
    assert isinstance(assignment, Assignment), "a job whose needs failed is never queued"
    return assignment


def enqueue(row: JobRow) -> None:
    row.state, row.queued_at = JobState.QUEUED, now()


def finish(session: Session, row: JobRow, result: Result) -> None:
    """Records the result, and moves on whatever waited for it."""
    _record(session, row, result)
    ended = [row]
    while ended:
        for ready in _unblocked(session, ended.pop()):
            answer = assign(summary_of(ready), awaited_outcomes(session, ready))
            if isinstance(answer, Outcome):
                _record(session, ready, _never_run(ready, answer))
                ended.append(ready)
            else:
                enqueue(ready)
    _close_if_done(session, session.get_one(Submission, row.submission_id))


def finish_unrun(session: Session, row: JobRow, outcome: Outcome) -> None:
    finish(session, row, _never_run(row, outcome))


def cancel(session: Session, submission: Submission) -> None:
    """A runner learns of it when its next renewal is refused, and kills the job."""
    unfinished = select(JobRow).where(JobRow.submission_id == submission.id, JobRow.state != JobState.DONE)
    held = Attempt.ending.is_(None) & Attempt.job_id.in_(unfinished.with_only_columns(JobRow.id))
    session.execute(update(Attempt).where(held).values(ending="cancelled"))
    for row in session.scalars(unfinished).all():
        outcome = Outcome.uniform(summary_of(row).checks, Status.UNKNOWN, "the submission was cancelled")
        _record(session, row, _never_run(row, outcome))
    _close_if_done(session, submission)


def jobs_of(session: Session, submission_id: int) -> Sequence[JobRow]:
    return session.scalars(_with_results().where(JobRow.submission_id == submission_id).order_by(JobRow.id)).all()


def report_of(session: Session, submission: Submission) -> Report:
    rows = jobs_of(session, submission.id)
    return assemble(Report.model_validate(submission.outline), [summary_of(row) for row in rows], _outcomes(rows))


def _with_results() -> Select[JobRow]:
    return select(JobRow).options(joinedload(JobRow.result))


def _awaited(session: Session, row: JobRow) -> Sequence[JobRow]:
    query = _with_results().join(JobEdge, JobEdge.awaited_id == JobRow.id).where(JobEdge.job_id == row.id)
    return session.scalars(query).all()


def _unblocked(session: Session, ended: JobRow) -> Sequence[JobRow]:
    awaited, edge = aliased(JobRow), aliased(JobEdge)
    open_edges = select(edge).join(awaited, edge.awaited_id == awaited.id).where(awaited.state != JobState.DONE)
    dependents = select(JobRow).join(JobEdge, JobEdge.job_id == JobRow.id).where(JobEdge.awaited_id == ended.id)
    still_blocked = open_edges.where(edge.job_id == JobRow.id).exists()
    return session.scalars(dependents.where(JobRow.state == JobState.WAITING, ~still_blocked)).all()


def _outcomes(rows: Iterable[JobRow]) -> dict[str, Outcome]:
    return {row.name: Outcome.model_validate(row.result.outcome | {"cached": row.cached}) for row in rows if row.result}


def _never_run(row: JobRow, outcome: Outcome) -> Result:
    return Result(project_id=row.project_id, outcome=outcome.model_dump(mode="json"), reusable=False)


def _record(session: Session, row: JobRow, result: Result) -> None:
    row.state, row.result = JobState.DONE, result
    session.add(result)
    session.get_one(Submission, row.submission_id).jobs_done += 1


def _close_if_done(session: Session, submission: Submission) -> None:
    if submission.jobs_done == submission.jobs and not submission.finished_at:
        report = report_of(session, submission)
        submission.status, submission.finished_at = report.status, now()
        record_report(session, submission, report)
