"""Who may call what. One token reads and submits; another is for runners, and does nothing else."""

import hmac
from typing import Annotated

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import SecretStr

from lanewise_server.errors import Unauthorized
from lanewise_server.service import ServiceDep

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def _require(given: HTTPAuthorizationCredentials | None, token: SecretStr, name: str) -> None:
    if not (given and hmac.compare_digest(given.credentials.encode(), token.get_secret_value().encode())):
        raise Unauthorized(f"this needs the server's {name}, as `Authorization: Bearer TOKEN`")


async def _writer(service: ServiceDep, given: _Bearer) -> None:
    _require(given, service.settings.token, "token")


async def _reader(service: ServiceDep, given: _Bearer) -> None:
    if not service.settings.open_reading:
        await _writer(service, given)


async def _runner(service: ServiceDep, given: _Bearer) -> None:
    _require(given, service.settings.runner_token, "runner token")


READER = [Depends(_reader)]
WRITER = [Depends(_writer)]
RUNNER = [Depends(_runner)]
