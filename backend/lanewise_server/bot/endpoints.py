import json
import secrets
from contextlib import closing, suppress
from urllib.parse import parse_qs

import jwt
from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel
from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from lanewise.api import PREFIX, Id, ProjectName
from lanewise.errors import BadInput, Problem
from lanewise.forges import (
    DeliveryInfo,
    DeliveryState,
    LinkedRepository,
    RepositoryInfo,
    RepositoryLink,
    RepositorySettings,
)
from lanewise.store import digest_of
from lanewise_server import outbox
from lanewise_server.access import ADMIN
from lanewise_server.bot.fetch_cache import FetchCache
from lanewise_server.bot.forges import FORGES
from lanewise_server.bot.forges.addresses import Address, locate
from lanewise_server.bot.forges.client import ForgeError
from lanewise_server.bot.forges.github import app_token
from lanewise_server.bot.links import StoredLink, seal, unseal
from lanewise_server.errors import Conflict, Forbidden, NotFound, Unauthorized
from lanewise_server.paging import PageDep
from lanewise_server.projects.records import ensure_project, find_project, lock_project
from lanewise_server.service import Service, ServiceDep
from lanewise_server.submissions import approvals
from lanewise_server.tables import Delivery, Project, Repository, Revision
from lanewise_server.transfer import binary_body

router = APIRouter(tags=["bot"], prefix="/projects/{project}")


class Receipt(BaseModel):
    """Shown in the forge's own list of deliveries."""

    outcome: str


@router.get("/repository", dependencies=ADMIN)
def get_repository(request: Request, service: ServiceDep, project: ProjectName) -> RepositoryInfo:
    with service.database.reading() as session:
        if not (row := _repository(session, project)):
            raise NotFound(f"the project {project} is linked to no repository")
        return _describe(request, service, project, *unseal(service, row))


@router.put("/repository", dependencies=ADMIN)
def link_repository(
    request: Request, service: ServiceDep, project: ProjectName, wanted: RepositoryLink
) -> LinkedRepository:
    """It is tried first. Saved again, as with a new token, it keeps the webhook's secret and retries what failed."""
    address = _checked(service, wanted)
    warnings = _try_link(address, wanted)
    project_id = ensure_project(service.database, project)
    with service.database.writing() as session:
        lock_project(session, project_id)
        secret = secrets.token_urlsafe(32)
        if row := session.get(Repository, project_id):
            same_repository = False
            with suppress(Conflict):
                earlier, earlier_address = unseal(service, row)
                secret, same_repository = earlier.webhook_secret, str(earlier_address).lower() == str(address).lower()
                if not same_repository:  # Its numbers name other pull requests.
                    session.execute(delete(Delivery).filter_by(project_id=project_id))
            if not same_repository:
                approvals.forget_repository(session, project_id)
        link = StoredLink(**dict(wanted) | {"url": str(address)}, webhook_secret=secret)
        session.merge(Repository(project_id=project_id, sealed_link=seal(service, link)))
        refused = select(Revision.commit).filter_by(project_id=project_id).where(Revision.refusal.is_not(None))
        undone = (Delivery.state != DeliveryState.DONE) | outbox.checks_of(session.scalars(refused).all())
        outbox.resend(session, project_id, undone)
        session.execute(update(Revision).filter_by(project_id=project_id).values(refusal=None, empty=False))
    described = _describe(request, service, project, link, address)
    return LinkedRepository(**dict(described), webhook_secret=secret, warnings=warnings)


@router.delete("/repository", dependencies=ADMIN, status_code=204)
def unlink_repository(service: ServiceDep, project: ProjectName) -> None:
    with service.database.writing() as session:
        project_id = find_project(session, project).id
        lock_project(session, project_id)
        if session.get(Repository, project_id):
            approvals.forget_repository(session, project_id)
        for table in (Repository, Delivery, Revision):
            session.execute(delete(table).filter_by(project_id=project_id))
    FetchCache(service.storage, project_id).clear()


@router.get("/deliveries", dependencies=ADMIN)
def list_deliveries(service: ServiceDep, project: ProjectName, page: PageDep) -> list[DeliveryInfo]:
    """The bot's outbox, the newest first."""
    with service.database.reading() as session:
        rows = page.of(session, select(Delivery).filter_by(project_id=find_project(session, project).id), Delivery.id)
    return list(map(_describe_delivery, rows))


@router.post("/deliveries/{delivery_id}/resend", dependencies=ADMIN)
def resend_delivery(service: ServiceDep, project: ProjectName, delivery_id: Id) -> DeliveryInfo:
    """Queues a failed delivery again. Any other stays as it is."""
    with service.database.writing() as session:
        project_id = find_project(session, project).id
        outbox.resend(session, project_id, (Delivery.id == delivery_id) & (Delivery.state == DeliveryState.FAILED))
        if not (row := session.scalar(select(Delivery).filter_by(project_id=project_id, id=delivery_id))):
            raise NotFound(f"the project {project} has no delivery {delivery_id}")
        return _describe_delivery(row)


@router.post("/webhook", status_code=202, openapi_extra=binary_body("application/json"))
async def receive_webhook(request: Request, service: ServiceDep, project: ProjectName) -> Receipt:
    """Takes the forge's signature in place of a token. It only writes to the outbox, so it answers at once."""
    return Receipt(outcome=await run_in_threadpool(_receive, service, project, request, await request.body()))


def _receive(service: Service, project: str, request: Request, body: bytes) -> str:
    if not service.settings.webhooks:
        raise Forbidden("`lanewise up` checks only your own files, and takes no webhooks; run `lanewise server`")
    with service.database.reading() as session:
        row = _repository(session, project)
    link, address = unseal(service, row) if row else (None, None)
    if not (row and link and address and FORGES[address.kind].is_signed(request.headers, body, link.webhook_secret)):
        raise Unauthorized("the signature is wrong, or the project is linked to no repository")
    forge = FORGES[address.kind]
    try:
        # A form is what GitHub's settings page offers first.
        event = json.loads(parse_qs(body.decode())["payload"][0] if body.startswith(b"payload=") else body)
        task = forge.read_event(address, request.headers, event)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise BadInput(Problem(message=f"this is not an event as {address.kind} sends it")) from None
    if not task:
        return f"ignored: it asks nothing of {address.name}"
    named = next(filter(None, map(request.headers.get, forge.DELIVERY_HEADERS)), None)
    return _enqueue(service, row.project_id, task, digest_of(named.encode() if named else body))


def _enqueue(service: Service, project_id: int, task: outbox.Task, webhook_id: str) -> str:
    with service.database.writing() as session:
        lock_project(session, project_id)
        if earlier := session.scalar(select(Delivery).filter_by(project_id=project_id, webhook_id=webhook_id)):
            if earlier.state != DeliveryState.FAILED:
                return "ignored: it was delivered before"
            earlier.webhook_id = None  # Delivering it again by hand is how a user asks for another try.
            session.flush()
        outbox.enqueue(session, project_id, task, webhook_id)
    return "queued"


def _repository(session: Session, project: str) -> Repository | None:
    return session.scalar(select(Repository).join(Project).where(Project.name == project))


def _checked(service: Service, wanted: RepositoryLink) -> Address:
    allowed = service.settings.forges
    if not (address := locate(wanted.url, allowed)):
        message = f"is no repository on a forge that the operator allows in LANEWISE_FORGES: {', '.join(allowed)}"
        raise BadInput(Problem(key="url", message=message if allowed else message + "there is none yet"))
    for url in wanted.private_submodules:
        if not ((other := locate(url, allowed)) and other.forge == address.forge):
            raise BadInput(Problem(key="private_submodules", message=f"{url} is no repository on {address.forge}"))
    if wanted.app_id and wanted.private_key:
        if address.kind != "github":
            raise BadInput(Problem(key="app_id", message="only GitHub has Apps; give a `token`"))
        try:
            app_token(wanted.app_id, wanted.private_key)
        except (jwt.PyJWTError, ValueError, TypeError, AttributeError):
            raise BadInput(Problem(key="private_key", message="is not an RSA private key in PEM")) from None
    return address


def _try_link(address: Address, wanted: RepositoryLink) -> list[str]:
    """A forge that says no keeps the link from being saved. One that is down does not."""
    forge = FORGES[address.kind](address, wanted, 0)
    try:
        with closing(forge.client):
            return forge.check_access()
    except ForgeError as fault:
        if fault.is_temporary and fault.status != 401:
            return [f"The link is saved, but could not be tried: {fault}"]
        if fault.status == 404:
            cause = "the App is not installed on it" if wanted.app_id else "the token cannot see it"
            raise BadInput(Problem(key="url", message=f"there is no such repository, or {cause} ({fault})")) from None
        key = "private_key" if wanted.app_id else "token"
        raise BadInput(Problem(key=key, message=f"the forge refuses it ({fault})")) from None
    except (LookupError, TypeError, AttributeError):
        raise BadInput(Problem(key="url", message=f"{address.forge} does not answer as {address.kind} does")) from None


def _describe_delivery(row: Delivery) -> DeliveryInfo:
    task = outbox.Task.model_validate(row.task)
    return DeliveryInfo.model_validate(vars(row) | {"kind": task.kind, "subject": task.subject})


def _describe(request: Request, service: Service, project: str, link: StoredLink, address: Address) -> RepositoryInfo:
    server = (service.settings.public_url or str(request.base_url)).rstrip("/")
    settings = link.model_dump(include=set(RepositorySettings.model_fields))
    return RepositoryInfo(**settings, forge=address.kind, webhook_url=f"{server}{PREFIX}/projects/{project}/webhook")
