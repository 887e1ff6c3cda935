"""Hands queued jobs to runners, or answers them from earlier results."""

import secrets
from collections.abc import Collection
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from lanewise.api import JobState, Lease
from lanewise_server.database import now
from lanewise_server.errors import NotFound
from lanewise_server.jobs import graph
from lanewise_server.projects.records import lock_project
from lanewise_server.runners.fleet import Fleet
from lanewise_server.service import Service
from lanewise_server.tables import Attempt, JobRow, Result, Runner, Submission


def queued_demands(session: Session) -> list[str]:
    return list(session.scalars(select(JobRow.demands).where(JobRow.state == JobState.QUEUED).distinct()))


def next_jobs(session: Session, fleet: Fleet, runner: Runner, count: int, passed: Collection[int] = ()) -> list[JobRow]:
    suitable = [demands for demands in queued_demands(session) if fleet.suits(runner, demands)]
    query = select(JobRow).where(
        JobRow.state == JobState.QUEUED, JobRow.demands.in_(suitable), JobRow.id.not_in(passed)
    )
    return list(session.scalars(query.order_by(JobRow.submission_id, JobRow.position).limit(count)))


def claim(service: Service, runner_id: str) -> Lease | None:
    passed: list[int] = []
    while True:
        with service.database.reading() as session:
            if not (runner := session.get(Runner, runner_id)):
                raise NotFound("this runner has not announced itself")
            candidates = next_jobs(session, Fleet.load(session, service.settings), runner, 1, passed)
        if not candidates:
            return None
        with service.database.writing() as session:
            lock_project(session, candidates[0].project_id)
            row = session.get_one(JobRow, candidates[0].id)
            lease = _take(session, row, runner, service.settings.lease_seconds)
        if lease:
            return lease
        if row.state == JobState.DONE:
            service.queue_changed()
        else:
            passed.append(row.id)


def _take(session: Session, row: JobRow, runner: Runner, seconds: float) -> Lease | None:
    if row.state != JobState.QUEUED:
        return None
    assignment = graph.assignment_of(session, row)
    key = assignment.key(runner.tools)
    known = select(Result).where(Result.project_id == row.project_id, Result.key == key, Result.reusable)
    rerun = session.get_one(Submission, row.submission_id).rerun
    if not rerun and (result := session.scalar(known.order_by(Result.id.desc()).limit(1))):
        row.cached = True
        graph.finish(session, row, result)
        return None
    twin = select(Attempt.id).where(Attempt.ending.is_(None), Attempt.project_id == row.project_id, Attempt.key == key)
    if session.scalar(twin.limit(1)):
        return None  # The same work is under way, and its result will answer this job too.
    row.state = JobState.RUNNING
    row.tries += 1
    attempt = Attempt(
        id=secrets.token_hex(16),
        project_id=row.project_id,
        job_id=row.id,
        runner_id=runner.id,
        key=key,
        inputs=sorted(assignment.digests),
        expires_at=now() + timedelta(seconds=seconds),
    )
    session.add(attempt)
    return Lease(id=attempt.id, job=row.name, seconds=seconds, assignment=assignment)
