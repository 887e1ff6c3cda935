"""All that the bot asks of a forge."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple

from lanewise.errors import BadInput, Problem
from lanewise.forges import RepositoryLink
from lanewise.formats.account import Annotation
from lanewise_server.bot.forges.addresses import Address
from lanewise_server.bot.forges.client import ForgeClient
from lanewise_server.outbox import Task

# The whole comment, or the bot's own advice would be a command. The whole hash, since a short one can be forged.
_COMMAND = re.compile(r"\s*`?/lanewise\s+(run|approve)\s+([0-9a-f]{40}|[0-9a-f]{64})`?\s*", re.IGNORECASE)
_ATTEMPT = re.compile(r"^[ \t]*`?/lanewise\b", re.IGNORECASE | re.MULTILINE)
MARKER_START = "<!-- lanewise "
"""Each comment of the bot's ends in such a marker."""


class Pipeline(NamedTuple):
    """On GitLab, a status counts only inside the pipeline that the merge request shows."""

    id: int
    project: int
    commit: str
    ref: str


@dataclass(frozen=True)
class PullRequest:
    number: int
    is_open: bool
    head: str
    branch: str
    target: str
    from_fork: bool
    source_project: int | None = None
    """On GitLab. A fork's pipelines are in the fork."""
    pipeline: Pipeline | None = None
    """On GitLab, the newest. It may still be that of an earlier commit."""


class TreeEntry(NamedTuple):
    """A file, link or submodule of a commit, as `git ls-tree` gives it."""

    path: str
    mode: str
    id: str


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
    def check_access(self) -> list[str]:
        """Only reads. Raises BadInput if the bot could not work, and returns warnings of what else it finds."""

    @abstractmethod
    def pull_request(self, number: int) -> PullRequest: ...

    @abstractmethod
    def merge_base(self, pull: PullRequest) -> str: ...

    @abstractmethod
    def is_maintainer(self, command: Task) -> bool: ...

    @abstractmethod
    def archive(self, commit: str) -> bytes:
        """As `git archive` makes it: without what is `export-ignore`, and with `export-subst` applied."""

    @abstractmethod
    def tree(self, commit: str) -> Iterator[TreeEntry]: ...

    @abstractmethod
    def blob(self, repository: Address, blob_id: str) -> bytes:
        """`repository` is this one, or another on the same forge."""

    @abstractmethod
    def own_comment(self, number: int, marker: str) -> Comment | None:
        """Anyone can copy the marker, so the author counts too."""

    @abstractmethod
    def write_comment(self, number: int, earlier: Comment | None, body: str) -> None: ...

    @abstractmethod
    def set_status(self, status: CommitStatus, pull: PullRequest | None) -> None: ...


def require_usable(address: Address, name: str, archived: bool) -> None:
    """A forge redirects an old name, but its webhooks give the new one and would all be ignored."""
    if not address.is_named(name):
        raise BadInput(Problem(key="url", message=f"the repository has moved to {address.forge}/{name}; link that"))
    if archived:
        raise BadInput(Problem(key="url", message="the repository is archived, so it takes no comment or status"))


def parse_command(text: str, number: int, comment_id: int, user: str, user_id: int) -> Task | None:
    origin = {"pull_request": number, "comment_id": comment_id, "user": user, "user_id": user_id}
    if found := _COMMAND.fullmatch(text):
        return Task.model_validate(origin | {"kind": found[1].lower(), "commit": found[2].lower()})
    if _ATTEMPT.search(text) and MARKER_START not in text:
        return Task.model_validate(origin | {"kind": "reply"})
    return None


def parse_push(event: Any) -> Task | None:
    """Both forges describe a push alike, with zeros for the commit of a branch that is new or gone."""
    before, after = (commit if commit.strip("0") else None for commit in (event["before"], event["after"]))
    if not (after and event["ref"].startswith("refs/heads/")):
        return None
    return Task(kind="check", commit=after, base=before, branch=event["ref"].removeprefix("refs/heads/"))
