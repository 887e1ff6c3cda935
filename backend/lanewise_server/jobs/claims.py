"""Hands queued jobs to runners."""

import secrets
from datetime import timedelta

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from lanewise.api import JobState, Lease
from lanewise_server.database import now
from lanewise_server.errors import NotFound
from lanewise_server.jobs import graph
from lanewise_server.jobs.admission import JobQueue
from lanewise_server.jobs.triage import known_results
from lanewise_server.projects.records import lock_project
from lanewise_server.runners.fleet import Fleet
from lanewise_server.service import Service
from lanewise_server.tables import Attempt, JobRow, Project, Runner, Submission


def claim(service: Service, runner_id: str, free_mib: int | None = None) -> Lease | None:
    passed: list[int] = []
    while True:
        with service.database.writing() as session:
            # Locked, or two of its slots could each be promised the same memory.
            if not (runner := session.get(Runner, runner_id, with_for_update={"key_share": True})):
                raise NotFound("this runner has not announced itself")
            queue = JobQueue(session, Fleet.load(session, service.settings))
            if not (row := queue.next_for(runner, free_mib, passed)):
                return None
            lock_project(session, row.project_id)
            session.refresh(row, ["state", "tries", "summary", "payload", "timings"])
            lease = _take(session, row, runner, service.settings.lease_seconds)
        if lease:
            if queue.may_start_more(runner, row):
                service.scheduler_wanted.set()
            return lease
        if row.state == JobState.DONE:
            service.queue_changed()
        passed.append(row.id)


def _take(session: Session, row: JobRow, runner: Runner, seconds: float) -> Lease | None:
    if row.state != JobState.QUEUED:
        return None
    [assignment] = graph.assignments_of(session, [row])
    key = assignment.key(runner.tools)
    known = known_results(session, row.project_id, [key])
    if known and not session.get_one(Submission, row.submission_id).rerun:
        row.cached = True
        graph.finish(session, row, known[key])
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
    session.execute(update(Project).where(Project.id == row.project_id).values(served_at=now()))
    return Lease(id=attempt.id, job=row.name, seconds=seconds, assignment=assignment)
