"""Keeps the queue moving. All it acts on is in the database, so every server process runs one, and any may die."""

import logging
import time
from datetime import timedelta

from celery import Celery
from kombu.exceptions import OperationalError as BrokerError
from sqlalchemy import select
from sqlalchemy.exc import OperationalError as DatabaseError

from lanewise.api import WAKE_TASK, wake_queue
from lanewise.jobs import unavailable
from lanewise_server.database import now
from lanewise_server.jobs import graph
from lanewise_server.jobs.admission import QUEUED, Queue
from lanewise_server.jobs.leases import reclaim_lapsed
from lanewise_server.jobs.placement import IS_UNPLACED
from lanewise_server.jobs.reuse import triage
from lanewise_server.projects.records import lock_project
from lanewise_server.runners.fleet import Fleet
from lanewise_server.service import Service
from lanewise_server.tables import JobRow

_ROUND_SECONDS = 1
_RESEND_SECONDS = 5
_log = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._reachable_since = self._swept = time.monotonic()
        self._sent: dict[tuple[str, int], float] = {}
        self._celery = None
        if url := service.settings.redis_url:
            self._celery = Celery(broker=url.get_secret_value(), set_as_current=False)
            self._celery.conf.broker_transport_options = {"max_retries": 0, "socket_timeout": 5}

    def run(self) -> None:
        while not self._service.closing.is_set():
            try:
                self._round()
            except BrokerError as error:
                _log.warning("cannot wake runners, and will try again: %s", error)
            except DatabaseError as error:
                self._reachable_since = time.monotonic()
                _log.warning("the database does not answer: %s", error.orig)
            except Exception:
                _log.exception("a round of the scheduler failed")
            self._service.scheduler_wanted.wait(_ROUND_SECONDS)
            self._service.scheduler_wanted.clear()

    def _round(self) -> None:
        service = self._service
        with service.database.reading() as session:
            fleet = Fleet.load(session, service.settings)
        triage(service, fleet)
        if time.monotonic() - self._swept >= _ROUND_SECONDS:
            self._swept = time.monotonic()
            # Runners could not report while we or the database were down, and that silence is not theirs.
            reachable_for = self._swept - self._reachable_since
            if reachable_for >= service.settings.lease_seconds:
                reclaim_lapsed(service)
            if reachable_for >= service.settings.runner_grace_seconds:
                self._give_up_unservable()
        self._wake_runners(fleet)

    def _give_up_unservable(self) -> None:
        service = self._service
        patience_ended = now() - timedelta(seconds=service.settings.runner_grace_seconds)
        with service.database.reading() as session:
            fleet = Fleet.load(session, service.settings)
            lacking = {demands: tools for demands in Queue(session, fleet).demands if (tools := fleet.lacks(demands))}
            overdue = select(JobRow).where(
                QUEUED, ~IS_UNPLACED, JobRow.demands.in_(lacking), JobRow.queued_at <= patience_ended
            )
            projects = session.scalars(overdue.with_only_columns(JobRow.project_id).distinct()).all()
        for project_id in projects:
            with service.database.writing() as session:
                lock_project(session, project_id)
                for row in session.scalars(overdue.where(JobRow.project_id == project_id)).all():
                    graph.finish_unrun(session, row, unavailable(graph.summary_of(row), lacking[row.demands]))
            service.queue_changed()

    def _wake_runners(self, fleet: Fleet) -> None:
        sleepers = [runner for runner in fleet.online if runner.woken_by_celery]
        if not (self._celery and sleepers):
            return
        with self._service.database.reading() as session:
            queue = Queue(session, fleet)
            wanted = [(runner.id, row.id) for runner in sleepers if (row := queue.next_for(runner))]
        self._sent = {wake: at for wake, at in self._sent.items() if time.monotonic() - at < _RESEND_SECONDS}
        for runner_id, job_id in wanted:
            if (runner_id, job_id) not in self._sent:
                self._celery.send_task(WAKE_TASK, [job_id], queue=wake_queue(runner_id), retry=False)
                self._sent[runner_id, job_id] = time.monotonic()
