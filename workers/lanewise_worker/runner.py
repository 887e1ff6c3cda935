"""A runner's side of the protocol: announce itself, and claim jobs until it is told to stop."""

import logging
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import metadata
from threading import Event, Thread, Timer

import psutil

from lanewise.api import ANNOUNCE_SECONDS, Lease, RunnerProfile
from lanewise.client import Connection, Refused
from lanewise.limits import MIB
from lanewise.store import write_atomically
from lanewise_worker.execute import Executor
from lanewise_worker.leased_job import LeasedJob
from lanewise_worker.settings import RunnerSettings

_RELEASE = {"release": metadata.version("lanewise")}
_POLL_SECONDS = 2
_RETRY_SECONDS = 1
_log = logging.getLogger(__name__)


class Runner:
    def __init__(self, server: Connection, executor: Executor, settings: RunnerSettings, *, celery: bool) -> None:
        self.id = uuid.uuid4().hex
        self.profile = RunnerProfile(
            name=settings.runner_name,
            tools=executor.toolbox.versions,
            sandbox=executor.sandbox.name,
            slots=settings.slots,
            memory_mib=settings.memory_mib,
            woken_by_celery=celery,
            meters=[meter for meter, _ in executor.toolbox.meters.values()],
        )
        self.threads = settings.slots + 1
        """One more than its slots: the server may add a quick job while they all hold long ones."""
        self._server, self._executor = server, executor
        self._draining, self._stopping, self._gone = Event(), Event(), Event()

    def drain(self, seconds: float) -> None:
        """Takes no more jobs. Those still under way after `seconds` are killed and given back."""
        self._draining.set()
        deadline = Timer(seconds, self._stopping.set)
        deadline.daemon = True
        deadline.start()

    @contextmanager
    def polling(self) -> Iterator[None]:
        """Works in the background. With Celery this is one thread, which only makes up for messages that were lost."""
        self._announce()
        count = 1 if self.profile.woken_by_celery else self.threads
        pollers = [Thread(target=self._poll, name=f"poller-{number}") for number in range(count)]
        heartbeat = Thread(target=self._keep_announcing, name="heartbeat")
        for thread in (heartbeat, *pollers):
            thread.start()
        try:
            yield
        finally:
            if not self._draining.is_set():
                self.drain(0)
            try:
                for poller in pollers:
                    poller.join()
            finally:
                self._stopping.set()
                self._gone.set()
            heartbeat.join()
            with suppress(OSError, Refused):
                self._server.request("DELETE", f"/runners/{self.id}", patience=0)

    def work(self, wait: float = 0) -> None:
        """Does jobs until none comes within `wait` seconds."""
        while not self._draining.is_set():
            try:
                params = {**_RELEASE, "wait": wait, "free_mib": psutil.virtual_memory().available // MIB}
                claimed = self._server.request("POST", f"/runners/{self.id}/claims", params=params, patience=0)
                if claimed.json() is None:
                    return
                LeasedJob(
                    self._server, self._executor, Lease.model_validate_json(claimed.content), self._stopping
                ).run()
            except (Refused, OSError) as fault:
                # A job that we held comes round again once its lease lapses.
                _log.warning("%s", fault)
                self._draining.wait(_RETRY_SECONDS)
                return

    def _poll(self) -> None:
        wait, pause = (0, ANNOUNCE_SECONDS) if self.profile.woken_by_celery else (_POLL_SECONDS, 0)
        while not self._draining.wait(pause):
            self.work(wait)

    def _announce(self, patience: float | None = None) -> None:
        profile = self.profile.model_dump(mode="json")
        self._server.request("PUT", f"/runners/{self.id}", params=_RELEASE, json=profile, patience=patience)
        write_atomically(self._executor.cache / "announced", b"")  # For a container's health check.

    def _keep_announcing(self) -> None:
        while not self._gone.wait(ANNOUNCE_SECONDS):
            try:
                self._announce(patience=0)
            except (Refused, OSError) as fault:
                _log.warning("%s", fault)
