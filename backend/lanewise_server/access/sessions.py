"""The dashboard's sign-in: a token is traded for a cookie that scripts cannot read."""

import secrets
from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, StringConstraints
from sqlalchemy import delete

from lanewise.api import PREFIX, Scope
from lanewise_server.access.callers import COOKIE, Caller, CallerDep, bearer_of, cookie_digest, require_own_page
from lanewise_server.database import now
from lanewise_server.errors import Unauthorized
from lanewise_server.service import Service, ServiceDep
from lanewise_server.tables import SignIn

router = APIRouter(tags=["access"], prefix="/session")

_LIFETIME = timedelta(days=14)


class Credentials(BaseModel, extra="forbid"):
    token: Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000)]


class Viewer(BaseModel, use_attribute_docstrings=True):
    name: str | None
    scope: Scope | None
    """None when nobody is signed in."""
    project: str | None
    """None for all projects."""
    open_reading: bool


@router.get("")
async def get_viewer(service: ServiceDep, caller: CallerDep) -> Viewer:
    open_reading = service.settings.open_reading
    return Viewer(name=caller.name, scope=caller.scope, project=caller.project, open_reading=open_reading)


@router.post("", dependencies=[Depends(require_own_page)])
async def sign_in(request: Request, response: Response, service: ServiceDep, credentials: Credentials) -> Viewer:
    """The cookie can do what the token can, until either expires or the token is revoked."""
    caller = await bearer_of(service, credentials.token)
    if not caller.has(Scope.READ):
        raise Unauthorized(caller.fault or "a runner's token cannot sign in")
    response.set_cookie(
        COOKIE,
        await run_in_threadpool(_new_cookie, service, caller),
        max_age=int(_LIFETIME.total_seconds()),
        path=PREFIX,
        # Behind a proxy that ends TLS, only the browser's `Origin` tells.
        secure=request.headers.get("Origin", str(request.url)).startswith("https:"),
        httponly=True,
        samesite="strict",
    )
    return await get_viewer(service, caller)


@router.delete("", dependencies=[Depends(require_own_page)], status_code=204)
def sign_out(request: Request, response: Response, service: ServiceDep) -> None:
    with service.database.writing() as session:
        session.execute(delete(SignIn).filter_by(digest=cookie_digest(service, request.cookies.get(COOKIE, ""))))
    response.delete_cookie(COOKIE, path=PREFIX)


def _new_cookie(service: Service, caller: Caller) -> str:
    cookie = secrets.token_urlsafe(32)
    with service.database.writing() as session:
        session.execute(delete(SignIn).where(SignIn.expires_at < now()))
        digest = cookie_digest(service, cookie)
        session.add(SignIn(digest=digest, token_id=caller.token_id, expires_at=now() + _LIFETIME))
    return cookie
