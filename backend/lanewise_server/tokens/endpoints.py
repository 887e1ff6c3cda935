"""Making, listing and revoking tokens. A project's admin reaches only that project's."""

import secrets
from datetime import timedelta

from fastapi import APIRouter, Depends
from sqlalchemy import Select, select

from lanewise.api import Id, IssuedToken, NewToken, ProjectName, Scope, TokenInfo
from lanewise.errors import BadInput, Problem
from lanewise_server.access.callers import CallerDep, token_digest
from lanewise_server.database import now
from lanewise_server.errors import Forbidden, NotFound
from lanewise_server.paging import PageDep
from lanewise_server.projects.records import ensure_project
from lanewise_server.service import ServiceDep
from lanewise_server.tables import Project, Token

_PREFIX = "lw_"
"""Lets a secret scanner know one."""


async def _any_admin(caller: CallerDep) -> None:
    if not caller.has(Scope.ADMIN):
        raise caller.refusal(Scope.ADMIN)


router = APIRouter(tags=["access"], prefix="/tokens", dependencies=[Depends(_any_admin)])


@router.get("")
def list_tokens(
    service: ServiceDep, caller: CallerDep, page: PageDep, project: ProjectName | None = None
) -> list[TokenInfo]:
    """The newest first."""
    if project and not caller.may(Scope.ADMIN, project):
        raise caller.refusal(Scope.ADMIN)
    with service.database.reading() as session:
        return list(map(_describe, page.of(session, _tokens_of(project or caller.project), Token.id)))


@router.post("", status_code=201)
def create_token(service: ServiceDep, caller: CallerDep, wanted: NewToken) -> IssuedToken:
    """Makes the project too, if it is new."""
    project = wanted.project or caller.project
    if not caller.may(Scope.ADMIN, project):
        raise caller.refusal(Scope.ADMIN)
    if wanted.scope is Scope.RUNNER and caller.project:
        raise Forbidden("a runner works for all projects, so only an admin of all projects can make its token")
    if wanted.scope is Scope.RUNNER and project:
        raise BadInput(Problem(key="project", message="a runner works for all projects; name none"))
    secret = _PREFIX + secrets.token_urlsafe(32)
    token = Token(
        project_id=ensure_project(service.database, project) if project else None,
        name=wanted.name,
        scope=wanted.scope,
        digest=token_digest(secret),
        hint=secret[-4:],
        expires_at=now() + timedelta(days=wanted.expires_in_days) if wanted.expires_in_days else None,
    )
    with service.database.writing() as session:
        session.add(token)
        session.flush()
        return IssuedToken(**dict(_describe(token)), token=secret)


@router.delete("/{token_id}", status_code=204)
def revoke_token(service: ServiceDep, caller: CallerDep, token_id: Id) -> None:
    """Also ends the sign-ins and event streams that were opened with it."""
    with service.database.writing() as session:
        if not (token := session.scalar(_tokens_of(caller.project).where(Token.id == token_id))):
            raise NotFound(f"there is no token {token_id}")
        token.revoked_at = token.revoked_at or now()


def _tokens_of(project: str | None) -> Select[Token]:
    return select(Token).join(Project).where(Project.name == project) if project else select(Token)


def _describe(token: Token) -> TokenInfo:
    fields = {name: getattr(token, name) for name in TokenInfo.model_fields}
    return TokenInfo.model_validate(fields | {"project": token.project and token.project.name})
