"""GitLab, with an access token."""

import hmac
import posixpath
from collections.abc import Mapping
from functools import cached_property
from typing import IO, Any
from urllib.parse import quote

from lanewise.forges import RepositoryLink
from lanewise_server.bot.forges.addresses import Address
from lanewise_server.bot.forges.client import BearerAuth, ForgeClient, ForgeError
from lanewise_server.bot.forges.interface import (
    CheckState,
    Comment,
    CommitStatus,
    Forge,
    PullRequest,
    parse_command,
    parse_push,
)
from lanewise_server.outbox import Task

_MAINTAINER = 40
_STATES = {CheckState.PASSED: "success", CheckState.FAILED: "failed", CheckState.ERROR: "failed"}


class GitLab(Forge):
    DELIVERY_HEADERS = ("Idempotency-Key", "X-Gitlab-Event-UUID")

    def __init__(self, address: Address, credentials: RepositoryLink | None, spacing: float) -> None:
        self._project = f"/projects/{quote(address.name, safe='')}"
        auth = BearerAuth(credentials.token) if credentials and credentials.token else None
        self.client = ForgeClient(f"{address.forge}/api/v4", {"User-Agent": "lanewise"}, auth, spacing)

    @staticmethod
    def is_signed(headers: Mapping[str, str], body: bytes, secret: str) -> bool:
        return hmac.compare_digest(headers.get("X-Gitlab-Token", "").encode(), secret.encode())

    @staticmethod
    def read_event(address: Address, headers: Mapping[str, str], event: Any) -> Task | None:
        kind, about = event["object_kind"], event.get("object_attributes")
        if not address.is_named(event.get("project", {}).get("path_with_namespace", "")):
            return None
        if kind == "merge_request":
            return Task(kind="check", pull_request=about["iid"], commit=about["last_commit"]["id"])
        if kind == "note" and about["noteable_type"] == "MergeRequest" and about.get("action", "create") == "create":
            author = event["user"]
            return parse_command(about["note"], event["merge_request"]["iid"], author["username"], author["id"])
        return parse_push(event) if kind == "push" else None

    def pull_request(self, number: int) -> PullRequest:
        found = self.client.get(f"{self._project}/merge_requests/{number}")
        from_fork = found["source_project_id"] != found["target_project_id"]
        is_open = found["state"] in ("opened", "locked")
        return PullRequest(number, is_open, found["sha"], found["source_branch"], found["target_branch"], from_fork)

    def merge_base(self, pull: PullRequest) -> str:
        refs = {"refs[]": [pull.target, pull.head]}
        return str(self.client.get(f"{self._project}/repository/merge_base", **refs)["id"])

    def is_maintainer(self, command: Task) -> bool:
        return int(self.client.get(f"{self._project}/members/all/{command.user_id}")["access_level"]) >= _MAINTAINER

    def download(self, commit: str, into: IO[bytes]) -> None:
        self.client.download(f"{self._project}/repository/archive.tar.gz", into, sha=commit)

    def pinned_commit(self, commit: str, path: str) -> str | None:
        beside = self.client.pages(f"{self._project}/repository/tree", ref=commit, path=posixpath.dirname(path))
        try:
            return next((each["id"] for each in beside if (each["path"], each["type"]) == (path, "commit")), None)
        except ForgeError as fault:
            if fault.status == 404:
                return None
            raise

    def own_comment(self, number: int, marker: str) -> Comment | None:
        for note in self.client.pages(f"{self._project}/merge_requests/{number}/notes", sort="asc"):
            if note["body"].rstrip().endswith(marker) and note["author"]["id"] == self._user_id:
                return Comment(note["id"], note["body"])
        return None

    @cached_property
    def _user_id(self) -> int:
        return int(self.client.get("/user")["id"])

    def write_comment(self, number: int, earlier: Comment | None, body: str) -> None:
        notes = f"{self._project}/merge_requests/{number}/notes"
        self.client.write(*(("PUT", f"{notes}/{earlier.id}") if earlier else ("POST", notes)), {"body": body})

    def set_status(self, status: CommitStatus) -> None:
        body = {"name": status.name, "ref": status.branch, "description": status.title, "target_url": status.url}
        state = _STATES.get(status.state, "pending")
        try:
            self.client.write("POST", f"{self._project}/statuses/{status.commit}", body | {"state": state})
        except ForgeError as fault:
            if not (state == "pending" and "Cannot transition" in str(fault)):  # Which means that it is pending.
                raise
