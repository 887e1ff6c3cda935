"""Which queued job a runner gets next: projects take turns, and a job starts only where there is room for it."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from lanewise.api import JobState
from lanewise_server.runners.fleet import Fleet
from lanewise_server.tables import Attempt, JobRow, Project, Runner

QUEUED = JobRow.state == JobState.QUEUED
_NEVER = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True)
class _RunningJob:
    project_id: int
    runner_id: str
    long: bool
    alone: bool
    memory_mib: int


class JobQueue:
    def __init__(self, session: Session, fleet: Fleet) -> None:
        self._session, self._fleet = session, fleet
        kinds = select(JobRow.project_id, Project.served_at, JobRow.demands, JobRow.long).join(Project).where(QUEUED)
        self._kinds = session.execute(kinds.distinct()).all()
        loads = select(Attempt.project_id, Attempt.runner_id, JobRow.long, JobRow.alone, JobRow.memory_mib).join(JobRow)
        running = session.execute(loads.where(Attempt.ending.is_(None))) if self._kinds else ()
        self._running = [_RunningJob(*row) for row in running]

    def next_for(self, runner: Runner, free_mib: int | None = None, passed: Collection[int] = ()) -> JobRow | None:
        held = [load for load in self._running if load.runner_id == runner.id]
        if any(load.alone for load in held):
            return None
        head = self._first(runner, JobRow.id.not_in(passed))
        if not head or _fits(head, runner, held, free_mib):
            return head
        # Whatever passes the head could keep it out for good, so only a quick job may, while a long one is in the way.
        if not any(load.long for load in held):
            return None
        quick = self._first(runner, JobRow.id.not_in(passed), ~JobRow.long, ~JobRow.alone)
        return quick if quick and _fits(quick, runner, held, free_mib) else None

    def may_start_more(self, taker: Runner, taken: JobRow) -> bool:
        """Once it has that job: a slot is still free, or a quick job could pass the long one."""
        held = Counter([taker.id, *(load.runner_id for load in self._running)])
        has_slot = any(held[runner.id] < runner.slots for runner in self._fleet.online)
        return has_slot or (taken.long and not all(kind.long for kind in self._kinds))

    def _first(self, runner: Runner, *conditions: ColumnElement[bool]) -> JobRow | None:
        """Of the project with the fewest jobs running; among those, of the one that has waited longest."""
        suitable = [demands for demands in {kind.demands for kind in self._kinds} if self._fleet.suits(runner, demands)]
        shares = Counter(load.project_id for load in self._running)
        turns = {(shares[project], at or _NEVER, project) for project, at, kind, _ in self._kinds if kind in suitable}
        jobs = select(JobRow).where(QUEUED, JobRow.demands.in_(suitable), *conditions)
        first = jobs.order_by(JobRow.long, JobRow.submission_id, JobRow.position).limit(1)
        found = (self._session.scalar(first.where(JobRow.project_id == project)) for _, _, project in sorted(turns))
        return next(filter(None, found), None)


def _fits(row: JobRow, runner: Runner, held: Sequence[_RunningJob], free_mib: int | None) -> bool:
    if not held:
        return True  # Its own cap on memory decides, or a large job would wait for ever.
    has_slot = len(held) < runner.slots or (not row.long and all(load.long for load in held))
    # A job that has just begun has yet to take its memory, so what is free now is not all.
    unpromised = runner.memory_mib - sum(load.memory_mib for load in held)
    return (
        has_slot and not row.alone and row.memory_mib <= (unpromised if free_mib is None else min(unpromised, free_mib))
    )
