"""What a runner may do with a job that it holds, and what happens when it lets go."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from lanewise import limits
from lanewise.errors import BadInput, Problem
from lanewise.jobs import Outcome
from lanewise.report import Status
from lanewise.store import Digest, MissingFile, digest_of
from lanewise_server.database import now
from lanewise_server.errors import LeaseLost, NotFound
from lanewise_server.history.suspects import needs_another_run
from lanewise_server.jobs import graph
from lanewise_server.projects.records import lock_project, unrecorded
from lanewise_server.proofs.history import mark_flaky
from lanewise_server.service import Service
from lanewise_server.tables import Attempt, JobEdge, JobRow, Result, StoredFile


@contextmanager
def _locked(service: Service, lease_id: str) -> Iterator[tuple[Session, Attempt]]:
    with service.database.writing() as session:
        if (project_id := session.scalar(select(Attempt.project_id).where(Attempt.id == lease_id))) is None:
            raise LeaseLost("there is no such lease")
        lock_project(session, project_id)
        yield session, session.get_one(Attempt, lease_id)


def _require_held(attempt: Attempt | None) -> Attempt:
    """Only the scheduler declares a lease lapsed, since only it knows whether the silence was the runner's."""
    if not attempt or attempt.ending:
        raise LeaseLost(f"the lease is no longer held: {(attempt and attempt.ending) or 'lapsed'}")
    return attempt


def renew(service: Service, lease_id: str, log_offset: int, log: bytes) -> None:
    with _locked(service, lease_id) as (_, attempt):
        _require_held(attempt).expires_at = now() + timedelta(seconds=service.settings.lease_seconds)
        if log:
            attempt.log = (attempt.log[:log_offset] + log)[: limits.LOG_BYTES]


def read_input(service: Service, lease_id: str, digest: Digest) -> bytes:
    with service.database.reading() as session:
        attempt = _require_held(session.get(Attempt, lease_id))
        if digest not in attempt.inputs:
            raise NotFound("that file is no input of this job")
    try:
        return service.store(attempt.project_id).get(digest)
    except MissingFile:
        _forget_makers(service, lease_id, digest)
        raise


def _forget_makers(service: Service, lease_id: str, digest: Digest) -> None:
    """A result whose file is lost must not answer the next submission too."""
    with _locked(service, lease_id) as (session, attempt):
        awaited = select(Result).join(JobRow).join(JobEdge, JobEdge.awaited_id == JobRow.id)
        for result in session.scalars(awaited.where(JobEdge.job_id == attempt.job_id)):
            result.reusable &= digest not in result.outcome["artifacts"].values()


def write_output(service: Service, lease_id: str, digest: Digest, content: bytes) -> None:
    if digest_of(content) != digest:
        raise BadInput(Problem(key="digest", message="is not the SHA-256 of the content"))
    with _locked(service, lease_id) as (session, attempt):
        service.store(_require_held(attempt).project_id).put(content)
        # Dated anew, so that a clean-up spares it until the result names it.
        session.merge(StoredFile(project_id=attempt.project_id, digest=digest, size=len(content), created_at=now()))


def answer(service: Service, lease_id: str, outcome: Outcome) -> None:
    with _locked(service, lease_id) as (session, attempt):
        if attempt.ending == "answered":
            return  # The runner missed our reply, and asks again.
        _require_held(attempt).ending = "answered"
        if unrecorded(session, attempt.project_id, outcome.digests):
            raise BadInput(Problem(message="the result names files that were not uploaded"))
        for check in outcome.checks.values():
            if check.median is not None:
                check.runner = attempt.runner.name
        mark_flaky(session, attempt.project_id, attempt.key, outcome)
        suspect = needs_another_run(session, attempt, outcome)
        result = Result(
            project_id=attempt.project_id,
            key=attempt.key,
            runner_id=attempt.runner_id,
            outcome=outcome.model_dump(mode="json", exclude_none=True),
            reusable=outcome.reusable and not suspect,
            seconds=(now() - attempt.started_at).total_seconds(),
            peak_memory=max((check.peak_memory or 0 for check in outcome.checks.values()), default=0),
        )
        attempt.log = b""
        if suspect:
            session.add(result)
            _give_back(attempt.job)
        grew = suspect or graph.finish(session, attempt.job, result)
    service.queue_changed(grew=grew)


def release(service: Service, lease_id: str) -> None:
    """A runner that is stopping gives the job back, which costs it no try."""
    with _locked(service, lease_id) as (_, attempt):
        _require_held(attempt).ending = "released"
        _give_back(attempt.job)
    service.queue_changed()


def _give_back(row: JobRow) -> None:
    row.tries -= 1
    graph.enqueue(row)


def reclaim_lapsed(service: Service) -> None:
    with service.database.reading() as session:
        lapsed = session.scalars(select(Attempt.id).where(Attempt.ending.is_(None), Attempt.expires_at < now())).all()
    for lease_id in lapsed:
        with _locked(service, lease_id) as (session, attempt):
            if attempt.ending or attempt.expires_at >= now():
                continue
            attempt.ending, row = "lapsed", attempt.job
            if row.tries < service.settings.max_tries:
                # From the second time on it is a suspect, and must not take other jobs down with it.
                row.alone |= row.tries > 1
                graph.enqueue(row)
            else:
                reason = (
                    f"its runner died or went silent on each of {row.tries} tries, last {attempt.runner.name}; "
                    "the job may need more memory than that machine has"
                )
                graph.finish_unrun(session, row, Outcome.uniform(graph.summary_of(row).checks, Status.ERROR, reason))
        service.queue_changed()
