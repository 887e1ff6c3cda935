"""Who is calling, from a bearer token or a sign-in's cookie."""

import hmac
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from sqlalchemy import select

from lanewise.api import Scope
from lanewise.store import digest_of
from lanewise_server.database import now
from lanewise_server.errors import CrossSite, Forbidden, Unauthorized
from lanewise_server.service import Service, ServiceDep
from lanewise_server.tables import SignIn, Token

COOKIE = "lanewise_session"
OWN_PAGE_HEADER = "X-Lanewise-Request"

_INCLUDED = {
    Scope.READ: {Scope.READ},
    Scope.SUBMIT: {Scope.READ, Scope.SUBMIT},
    Scope.ADMIN: {Scope.READ, Scope.SUBMIT, Scope.ADMIN},
    Scope.RUNNER: {Scope.RUNNER},
}


@dataclass(frozen=True)
class Caller:
    name: str | None = None
    scope: Scope | None = None
    """None for a caller with no valid token."""
    project: str | None = None
    """None for a token of all projects."""
    token_id: int | None = None
    """None for the operator's two tokens, which are settings."""
    fault: str | None = None
    """What is wrong with the token that was given."""

    def has(self, scope: Scope) -> bool:
        return self.scope is not None and scope in _INCLUDED[self.scope]

    def may(self, scope: Scope, project: str | None) -> bool:
        """With no `project`: in all of them."""
        return self.has(scope) and self.project in (None, project)

    def refusal(self, scope: Scope) -> Exception:
        if not self.scope:
            need = f"this needs the server's token, or one with the scope `{scope}`, as `Authorization: Bearer TOKEN`"
            return Unauthorized(f"{self.fault}; {need}" if self.fault else need)
        if not self.has(scope):
            return Forbidden(f"this needs the scope `{scope}`, and the token has `{self.scope}`")
        return Forbidden(f"the token is for the project {self.project} alone")


_OPERATOR = Caller("the operator", Scope.ADMIN)
_OPERATORS_RUNNER = Caller("the operator", Scope.RUNNER)


def token_digest(token: str) -> str:
    """A token is 256 random bits, so a slow hash would add nothing."""
    return digest_of(token.encode())


def cookie_digest(service: Service, cookie: str) -> str:
    """Keyed, so that a change of the operator's token signs everybody out."""
    return hmac.digest(service.settings.token.get_secret_value().encode(), cookie.encode(), "sha256").hex()


def require_own_page(request: Request) -> None:
    """No other origin can make a browser send this header: that takes CORS, which the server never grants."""
    if OWN_PAGE_HEADER not in request.headers or request.headers.get("Sec-Fetch-Site") not in (None, "same-origin"):
        raise CrossSite(f"a browser must send this from the dashboard's own origin, with `{OWN_PAGE_HEADER}: 1`")


async def bearer_of(service: Service, token: str) -> Caller:
    for known, caller in ((service.settings.token, _OPERATOR), (service.settings.runner_token, _OPERATORS_RUNNER)):
        if hmac.compare_digest(token.encode(), known.get_secret_value().encode()):
            return caller
    return await run_in_threadpool(_by_token, service, token)


def _by_token(service: Service, token: str) -> Caller:
    with service.database.reading() as session:
        return _holder(session.scalar(select(Token).filter_by(digest=token_digest(token))))


def _by_cookie(service: Service, cookie: str) -> Caller:
    with service.database.reading() as session:
        sign_in = session.get(SignIn, cookie_digest(service, cookie))
        if not sign_in or sign_in.expires_at < now():
            return Caller()
        caller = _OPERATOR if sign_in.token_id is None else _holder(session.get(Token, sign_in.token_id))
        return caller if caller.scope else Caller()


def _holder(token: Token | None) -> Caller:
    if not token:
        return Caller(fault="the token is not known here")
    if token.revoked_at:
        return Caller(fault="the token was revoked")
    if token.expires_at and token.expires_at < now():
        return Caller(fault=f"the token expired on {token.expires_at:%Y-%m-%d}")
    return Caller(token.name, Scope(token.scope), token.project.name if token.project else None, token.id)


BearerDep = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def identify(request: Request, service: ServiceDep, bearer: BearerDep) -> Caller:
    if bearer:
        return await bearer_of(service, bearer.credentials)
    if not (cookie := request.cookies.get(COOKIE)):
        return Caller()
    if request.method not in ("GET", "HEAD"):
        require_own_page(request)
    return await run_in_threadpool(_by_cookie, service, cookie)


CallerDep = Annotated[Caller, Depends(identify)]
