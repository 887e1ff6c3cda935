"""Access to an answer that takes a while, such as a stream, is checked for as long as it lasts."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from lanewise.api import Scope
from lanewise_server.access.callers import BearerDep, CallerDep, identify
from lanewise_server.access.guards import require
from lanewise_server.errors import ApiError, Unauthorized
from lanewise_server.service import ServiceDep


@dataclass
class ReadAccess:
    request: Request
    service: ServiceDep
    bearer: BearerDep
    caller: CallerDep

    async def confirm(self) -> None:
        """Raises if the token was revoked or has expired since, or if the project is no longer public."""
        current = await identify(self.request, self.service, self.bearer)
        if current != self.caller:
            raise Unauthorized(current.fault or "the sign-in has ended")
        if "submission_id" in self.request.path_params:
            await require(self.request, self.service, current, Scope.READ)

    async def lasts(self) -> bool:
        try:
            await self.confirm()
        except ApiError:
            return False
        return True


ReadAccessDep = Annotated[ReadAccess, Depends()]
