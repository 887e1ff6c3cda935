"""All that the bot asks of a forge."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import IO, Any, ClassVar, NamedTuple

from lanewise.forges import RepositoryLink
from lanewise.formats.account import Annotation
from lanewise_server.bot.forges.addresses import Address
from lanewise_server.bot.forges.client import ForgeClient
from lanewise_server.outbox import Task

# The whole comment, or the bot's own advice would be a command. The whole hash, since a short one can be forged.
_COMMAND = re.compile(r"\s*`?/lanewise\s+(run|approve)\s+([0-9a-f]{40}|[0-9a-f]{64})`?\s*", re.IGNORECASE)


@dataclass(frozen=True)
class PullRequest:
    number: int
    is_open: bool
    head: str
    branch: str
    target: str
    from_fork: bool


class Comment(NamedTuple):
    id: int
    body: str


class CheckState(StrEnum):
    RUNNING = "running"
    AWAITS_APPROVAL = "awaits approval"
    PASSED = "passed"
    FAILED = "failed"
    """Undecided too: GitHub's `neutral` would let it be merged."""
    ERROR = "error"


@dataclass(frozen=True)
class CommitStatus:
    name: str
    commit: str
    branch: str | None
    state: CheckState
    title: str
    markdown: str
    url: str | None
    annotations: Sequence[Annotation]


class Forge(ABC):
    """One repository. Each write may be repeated without harm."""

    DELIVERY_HEADERS: ClassVar[tuple[str, ...]]
    client: ForgeClient

    @abstractmethod
    def __init__(self, address: Address, credentials: RepositoryLink | None, spacing: float) -> None: ...

    @staticmethod
    @abstractmethod
    def is_signed(headers: Mapping[str, str], body: bytes, secret: str) -> bool: ...

    @staticmethod
    @abstractmethod
    def read_event(address: Address, headers: Mapping[str, str], event: Any) -> Task | None:
        """None for one that asks nothing of us."""

    @abstractmethod
    def pull_request(self, number: int) -> PullRequest: ...

    @abstractmethod
    def merge_base(self, pull: PullRequest) -> str: ...

    @abstractmethod
    def is_maintainer(self, command: Task) -> bool: ...

    @abstractmethod
    def download(self, commit: str, into: IO[bytes]) -> None: ...

    @abstractmethod
    def pinned_commit(self, commit: str, path: str) -> str | None:
        """None if no submodule is there."""

    @abstractmethod
    def own_comment(self, number: int, marker: str) -> Comment | None:
        """Anyone can copy the marker, so the author counts too."""

    @abstractmethod
    def write_comment(self, number: int, earlier: Comment | None, body: str) -> None: ...

    @abstractmethod
    def set_status(self, status: CommitStatus) -> None: ...


def parse_command(text: str, number: int, user: str, user_id: int) -> Task | None:
    if not (found := _COMMAND.fullmatch(text)):
        return None
    fields = {"kind": found[1].lower(), "commit": found[2].lower()}
    return Task.model_validate(fields | {"pull_request": number, "user": user, "user_id": user_id})


def parse_push(event: Any) -> Task | None:
    """Both forges describe a push alike, with zeros for the commit of a branch that is new or gone."""
    before, after = (commit if commit.strip("0") else None for commit in (event["before"], event["after"]))
    if not (after and event["ref"].startswith("refs/heads/")):
        return None
    return Task(kind="check", commit=after, base=before, branch=event["ref"].removeprefix("refs/heads/"))
