"""A runner must be of the server's own release: another might misread a job, and prove the wrong thing."""

from importlib import metadata
from typing import Annotated

from fastapi import Depends, Query

from lanewise.api import Label
from lanewise_server.errors import ApiError

_OURS = metadata.version("lanewise")


class ReleaseMismatch(ApiError):
    status, code = 412, "other_release"


async def _same_release(release: Annotated[Label, Query(description="The runner's.")] = _OURS) -> None:
    if release != _OURS:
        raise ReleaseMismatch(
            f"this runner is Lanewise {release} and the server is {_OURS}; install {_OURS} on the runner"
        )


SAME_RELEASE = [Depends(_same_release)]
