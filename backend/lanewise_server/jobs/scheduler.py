"""Keeps the queue moving. All it acts on is in the database, so every server process runs one, and any may die."""

import logging
import time

from celery import Celery
from kombu.exceptions import OperationalError as BrokerError
from sqlalchemy.exc import OperationalError as DatabaseError

from lanewise.api import WAKE_TASK, wake_queue
from lanewise_server.jobs.admission import JobQueue
from lanewise_server.jobs.leases import reclaim_lapsed
from lanewise_server.jobs.triage import triage
from lanewise_server.runners.fleet import Fleet
from lanewise_server.service import Service

_ROUND_SECONDS = 1
_RESEND_SECONDS = 5
_log = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._reachable_since = self._staffed_since = self._swept = time.monotonic()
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
        moment, settings = time.monotonic(), service.settings
        self._staffed_since = self._staffed_since if fleet.online else moment
        # Runners could not report while we or the database were down, and that silence is not theirs.
        reachable_for, staffed_for = moment - self._reachable_since, moment - self._staffed_since
        triage(service, fleet, complete=min(reachable_for, staffed_for) >= settings.runner_grace_seconds)
        if moment - self._swept >= _ROUND_SECONDS and reachable_for >= settings.lease_seconds:
            self._swept = moment
            reclaim_lapsed(service)
        self._wake_runners(fleet)

    def _wake_runners(self, fleet: Fleet) -> None:
        sleepers = [runner for runner in fleet.online if runner.woken_by_celery]
        if not (self._celery and sleepers):
            return
        with self._service.database.reading() as session:
            queue = JobQueue(session, fleet)
            wanted = [(runner.id, row.id) for runner in sleepers if (row := queue.next_for(runner))]
        self._sent = {wake: at for wake, at in self._sent.items() if time.monotonic() - at < _RESEND_SECONDS}
        for runner_id, job_id in wanted:
            if (runner_id, job_id) not in self._sent:
                self._celery.send_task(WAKE_TASK, [job_id], queue=wake_queue(runner_id), retry=False)
                self._sent[runner_id, job_id] = time.monotonic()
