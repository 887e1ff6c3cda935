"""A runner's side of the protocol: announce itself, claim a job, hold its lease, post the result."""

import logging
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from lanewise.api import Lease, RunnerProfile
from lanewise.client import Connection, Refused, Unreachable
from lanewise.jobs import Outcome
from lanewise.report import Status
from lanewise.store import FileStore, write_atomically
from lanewise_worker.context import Log
from lanewise_worker.execute import Executor
from lanewise_worker.sandbox.interface import Cancelled

_ANNOUNCE_SECONDS = 5
_RENEW_SECONDS = 2
_POLL_SECONDS = 2
_RETRY_SECONDS = 1
_LEASE_LOST = 409
_log = logging.getLogger(__name__)


class Runner:
    def __init__(self, server: Connection, executor: Executor, name: str, slots: int, *, celery: bool) -> None:
        self.id = uuid.uuid4().hex
        self.stopping = Event()
        """Once set, jobs under way are killed and given back."""
        self.profile = RunnerProfile(
            name=name,
            tools=executor.toolbox.versions,
            sandbox=executor.sandbox.name,
            slots=slots,
            woken_by_celery=celery,
            meters=[meter for meter, _ in executor.toolbox.meters.values()],
        )
        self._server = server
        self._executor = executor
        self._store = FileStore(executor.cache / "files")

    @contextmanager
    def announced(self) -> Iterator[None]:
        self._announce()
        heartbeat = Thread(target=self._keep_announcing, name="heartbeat")
        heartbeat.start()
        try:
            yield
        finally:
            self.stopping.set()
            heartbeat.join()
            with suppress(Unreachable, Refused):
                self._server.request("DELETE", f"/runners/{self.id}", patience=0)

    @contextmanager
    def polling(self) -> Iterator[None]:
        """Works in the background without Celery, by waiting on the server."""
        slots = [Thread(target=self._poll, name=f"slot-{number}") for number in range(self.profile.slots)]
        with self.announced():
            for slot in slots:
                slot.start()
            try:
                yield
            finally:
                self.stopping.set()
                for slot in slots:
                    slot.join()

    def work(self, wait: float = 0) -> None:
        """Does jobs until none comes within `wait` seconds."""
        while not self.stopping.is_set():
            try:
                claimed = self._server.request("POST", f"/runners/{self.id}/claims", params={"wait": wait}, patience=0)
                if claimed.json() is None:
                    return
                self._hold(Lease.model_validate_json(claimed.content))
            except (Unreachable, Refused, OSError) as fault:
                # A job that we held comes round again once its lease lapses.
                _log.warning("%s", fault)
                self.stopping.wait(_RETRY_SECONDS)
                return

    def _poll(self) -> None:
        while not self.stopping.is_set():
            self.work(_POLL_SECONDS)

    def _announce(self, patience: float | None = None) -> None:
        self._server.request("PUT", f"/runners/{self.id}", json=self.profile.model_dump(mode="json"), patience=patience)
        write_atomically(self._executor.cache / "announced", b"")  # For a container's health check.

    def _keep_announcing(self) -> None:
        while not self.stopping.wait(_ANNOUNCE_SECONDS):
            try:
                self._announce(patience=0)
            except (Refused, OSError) as fault:
                _log.warning("%s", fault)

    def _hold(self, lease: Lease) -> None:
        _log.info("running %s", lease.job)
        log, cancel = Log(), Event()
        keeper = Thread(target=self._keep_lease, args=(lease, log, cancel), name="lease")
        keeper.start()
        try:
            self._post(lease, self._run(lease, log, cancel))
        except Cancelled:
            _log.info("stopped %s", lease.job)
            with suppress(Refused):
                self._server.request("DELETE", f"/leases/{lease.id}", patience=0)
        finally:
            cancel.set()
            keeper.join()

    def _run(self, lease: Lease, log: Log, cancel: Event) -> Outcome:
        try:
            for digest in lease.assignment.digests:
                if digest not in self._store:
                    url = f"/leases/{lease.id}/files/{digest}"
                    self._store.put(self._server.request("GET", url, patience=lease.seconds).content)
        except Refused as refusal:
            return Outcome.uniform(lease.assignment.checks, Status.ERROR, f"an input could not be fetched: {refusal}")
        return self._executor.execute(lease.assignment, self._store, cancel, log)

    def _post(self, lease: Lease, outcome: Outcome) -> None:
        for digest in outcome.digests:
            url = f"/leases/{lease.id}/files/{digest}"
            self._server.request("PUT", url, content=self._store.get(digest), patience=lease.seconds)
        body = outcome.model_dump(mode="json", exclude_none=True)
        self._server.request("PUT", f"/leases/{lease.id}/result", json=body, patience=lease.seconds)

    def _keep_lease(self, lease: Lease, log: Log, cancel: Event) -> None:
        """Renews the lease and streams the log; cancels the job once it is no longer ours to do."""
        sent, renewed = 0, time.monotonic()
        while not cancel.wait(min(_RENEW_SECONDS, lease.seconds / 4)):
            fresh = bytes(log.content[sent:])
            try:
                url = f"/leases/{lease.id}/renewal"
                self._server.request("POST", url, params={"log_offset": sent}, content=fresh, patience=0)
                sent, renewed = sent + len(fresh), time.monotonic()
            except (Unreachable, Refused) as fault:
                refused = isinstance(fault, Refused) and fault.status == _LEASE_LOST
                if refused or time.monotonic() - renewed > lease.seconds:
                    cancel.set()
            if self.stopping.is_set():
                cancel.set()
