"""Works through the outbox. Of all servers, one at a time works for a repository, so writes to it never cross."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

from celery.utils.time import get_exponential_backoff_interval
from pydantic import ValidationError
from sqlalchemy import delete, select, update
from sqlalchemy.exc import OperationalError

from lanewise.errors import BadInput
from lanewise.forges import DeliveryState
from lanewise_server import outbox
from lanewise_server.bot import checking, commands, reporting, reruns
from lanewise_server.bot.forges.client import ForgeError, SubmoduleDelay
from lanewise_server.bot.links import LinkedProject
from lanewise_server.database import now
from lanewise_server.errors import Conflict
from lanewise_server.outbox import Task
from lanewise_server.service import Service
from lanewise_server.tables import Delivery, Repository

_AT_ONCE = 4
_TASKS_A_TURN = 10
_LEASE = timedelta(minutes=2)
_RETRY_PERIOD = timedelta(days=3)
_RETENTION = timedelta(days=30)
_LONGEST_BACKOFF = 900
_TRIES_OF_A_BAD_REQUEST = 4
_WAITING = Delivery.state == DeliveryState.WAITING
_log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._unit = max(service.settings.forge_pause_seconds, 0.1)
        self._connected: dict[int, tuple[bytes, LinkedProject]] = {}
        self._held: dict[int, Future[float]] = {}
        self._renewed = now()

    def run(self) -> None:
        """Only this thread takes, renews and ends leases, so that no renewal can follow an end."""
        with ThreadPoolExecutor(_AT_ONCE, "dispatcher") as pool:
            while not self._service.closing.wait(self._unit):
                try:
                    self._renew_leases()
                    while len(self._held) < _AT_ONCE and (repository := self._take()):
                        self._held[repository.project_id] = pool.submit(self._serve, repository)
                except Exception:
                    _log.exception("a round of the bot's outbox failed")
        with suppress(OperationalError):
            self._renew_leases()

    def _renew_leases(self) -> None:
        for project_id in [each for each, work in self._held.items() if work.done()]:
            self._hold_for([project_id], timedelta(seconds=self._held.pop(project_id).result()))
        if now() > self._renewed + _LEASE / 4:
            self._hold_for(list(self._held), _LEASE)
            with self._service.database.writing() as session:
                ended = Delivery.state.in_([DeliveryState.DONE, DeliveryState.FAILED])
                session.execute(delete(Delivery).where(ended, Delivery.due_at < now() - _RETENTION))
            self._renewed = now()

    def _hold_for(self, projects: list[int], span: timedelta) -> None:
        with self._service.database.writing() as session:
            theirs = update(Repository).where(Repository.project_id.in_(projects))
            session.execute(theirs.values(quiet_until=now() + span))

    def _take(self) -> Repository | None:
        due = select(Delivery.project_id).where(_WAITING, Delivery.due_at <= now())
        free = (Repository.quiet_until <= now()) & Repository.project_id.not_in(list(self._held))
        with self._service.database.reading() as session:
            wanting = select(Repository).where(free, Repository.project_id.in_(due)).order_by(Repository.quiet_until)
            if not (repository := session.scalar(wanting.limit(1))):
                return None
        with self._service.database.writing() as session:
            lease = update(Repository).where(free, Repository.project_id == repository.project_id)
            taken = session.scalar(lease.values(quiet_until=now() + _LEASE).returning(Repository.project_id))
        return repository if taken else None

    def _serve(self, repository: Repository) -> float:
        """Runs a few tasks, and returns how long the forge wants to be left alone."""
        waiting = select(Delivery).where(_WAITING, Delivery.project_id == repository.project_id).order_by(Delivery.id)
        for _ in range(_TASKS_A_TURN):
            with self._service.database.reading() as session:
                first = session.scalar(waiting.where(Delivery.due_at <= now()).limit(1))
                if not first or self._service.closing.is_set():
                    break
                # They were written before the task reads the state, so it answers them too.
                repeats = [each.id for each in session.scalars(waiting) if each.task == first.task]
            if pause := self._deliver(repository, first, repeats):
                return pause
        return 0

    def _deliver(self, repository: Repository, delivery: Delivery, repeats: list[int]) -> float:
        """Returns how long the forge wants to be left alone."""
        state, asked, pause = DeliveryState.DONE, 0.0, 0.0
        try:
            error = _run(self._linked(repository), Task.model_validate(delivery.task), delivery.tries)
        except Exception as fault:
            error = _error_message(fault)
            if isinstance(fault, ForgeError):
                asked = fault.pause or 0
                pause = 0 if isinstance(fault, SubmoduleDelay) else asked
            state = DeliveryState.WAITING if _worth_retrying(fault, delivery) else DeliveryState.FAILED
            _log.warning("delivery %s of project %s: %s", delivery.id, repository.project.name, error)
        wait = asked or get_exponential_backoff_interval(self._unit, min(delivery.tries, 20), _LONGEST_BACKOFF)
        due_at = now() + timedelta(seconds=wait if state is DeliveryState.WAITING else 0)
        with self._service.database.writing() as session:
            outcome = {"state": state, "error": error, "due_at": due_at, "tries": delivery.tries + 1}
            session.execute(update(Delivery).where(Delivery.id.in_(repeats)).values(outcome))
        return pause

    def _linked(self, repository: Repository) -> LinkedProject:
        """Kept, with its installation token and the time of its last write, until the link changes."""
        sealed, linked = self._connected.get(repository.project_id, (None, None))
        if linked and sealed == repository.sealed_link:
            return linked
        if linked:
            linked.forge.client.close()
            del self._connected[repository.project_id]
        linked = LinkedProject.connect(self._service, repository)
        self._connected[repository.project_id] = repository.sealed_link, linked
        return linked


def _run(linked: LinkedProject, task: Task, tries: int) -> str | None:
    """Returns why a command was refused. That is no failure, and sending it again would change nothing."""
    match task.kind:
        case "report" if task.pull_request:
            reporting.report_pull_request(linked, task.pull_request, task.commit)
        case "report":
            reporting.report_push(linked, task)
        case "refresh":
            reporting.refresh(linked, task.commit)
        case "check" if task.pull_request:
            _check_pull_request(linked, task.pull_request, task.commit, tries)
        case "check" if task.target_branch:
            checking.check_merge_group(linked, task)
        case "check":
            checking.check_push(linked, task)
        case "cancel":
            checking.cancel_merge_group(linked, task)
        case "rerun":
            reruns.rerun(linked, task)
        case "run" | "approve":
            return commands.carry_out(linked, task)
        case "reply":
            commands.reply(linked, task)
    return None


def _check_pull_request(linked: LinkedProject, number: int, commit: str | None, tries: int) -> None:
    try:
        head = checking.check_pull_request(linked, number).head
    except ForgeError:
        if not tries:
            with linked.service.database.writing() as session:
                outbox.enqueue(session, linked.project_id, Task(kind="report", pull_request=number))
        raise
    if commit not in (head, None) and tries < 2:
        raise ForgeError("the event's commit is not the head: it is old, or the forge's API lags behind it")


def _error_message(fault: Exception) -> str:
    if isinstance(fault, ForgeError | BadInput | Conflict):
        return str(fault)
    if isinstance(fault, ValidationError):
        return f"the forge gave a value that cannot be used: {fault.errors()[0]['loc']}"
    _log.error("a task failed", exc_info=fault)
    return "Lanewise went wrong; the server's log has the cause"


def _worth_retrying(fault: Exception, delivery: Delivery) -> bool:
    if isinstance(fault, BadInput):
        return False
    if isinstance(fault, ValidationError) or (isinstance(fault, ForgeError) and not fault.is_temporary):
        return delivery.tries + 1 < _TRIES_OF_A_BAD_REQUEST
    return now() < delivery.created_at + _RETRY_PERIOD
