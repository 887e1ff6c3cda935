"""GitLab, with an access token."""

import hmac
import posixpath
from collections.abc import Mapping
from functools import cached_property
from typing import IO, Any
from urllib.parse import quote

from lanewise.forges import RepositoryLink
from lanewise_server.bot.forges.addresses import Address
from lanewise_server.bot.forges.interface import Comment, CommitStatus, Forge, Light, PullRequest, command_in, push_in
from lanewise_server.bot.forges.wire import Bearer, ForgeFault, Wire
from lanewise_server.outbox import Errand

_MAINTAINER = 40
_STATES = {Light.PASSED: "success", Light.FAILED: "failed", Light.ERROR: "failed"}


class GitLab(Forge):
    DELIVERY_HEADERS = ("Idempotency-Key", "X-Gitlab-Event-UUID")

    def __init__(self, address: Address, credentials: RepositoryLink | None, spacing: float) -> None:
        self._project = f"/projects/{quote(address.name, safe='')}"
        auth = Bearer(credentials.token) if credentials and credentials.token else None
        self.wire = Wire(f"{address.forge}/api/v4", {"User-Agent": "lanewise"}, auth, spacing)

    @staticmethod
    def is_signed(headers: Mapping[str, str], body: bytes, secret: str) -> bool:
        return hmac.compare_digest(headers.get("X-Gitlab-Token", "").encode(), secret.encode())

    @staticmethod
    def read_event(address: Address, headers: Mapping[str, str], event: Any) -> Errand | None:
        kind, about = event["object_kind"], event.get("object_attributes")
        if not address.is_named(event.get("project", {}).get("path_with_namespace", "")):
            return None
        if kind == "merge_request":
            return Errand(kind="check", pull_request=about["iid"], commit=about["last_commit"]["id"])
        if kind == "note" and about["noteable_type"] == "MergeRequest" and about.get("action", "create") == "create":
            author = event["user"]
            return command_in(about["note"], event["merge_request"]["iid"], author["username"], author["id"])
        return push_in(event) if kind == "push" else None

    def pull_request(self, number: int) -> PullRequest:
        found = self.wire.get(f"{self._project}/merge_requests/{number}")
        from_fork = found["source_project_id"] != found["target_project_id"]
        is_open = found["state"] in ("opened", "locked")
        return PullRequest(number, is_open, found["sha"], found["source_branch"], found["target_branch"], from_fork)

    def merge_base(self, pull: PullRequest) -> str:
        refs = {"refs[]": [pull.target, pull.head]}
        return str(self.wire.get(f"{self._project}/repository/merge_base", **refs)["id"])

    def is_maintainer(self, command: Errand) -> bool:
        return int(self.wire.get(f"{self._project}/members/all/{command.user_id}")["access_level"]) >= _MAINTAINER

    def download(self, commit: str, into: IO[bytes]) -> None:
        self.wire.download(f"{self._project}/repository/archive.tar.gz", into, sha=commit)

    def pinned_commit(self, commit: str, path: str) -> str | None:
        beside = self.wire.pages(f"{self._project}/repository/tree", ref=commit, path=posixpath.dirname(path))
        try:
            return next((each["id"] for each in beside if (each["path"], each["type"]) == (path, "commit")), None)
        except ForgeFault as fault:
            if fault.status == 404:
                return None
            raise

    def own_comment(self, number: int, marker: str) -> Comment | None:
        for note in self.wire.pages(f"{self._project}/merge_requests/{number}/notes", sort="asc"):
            if note["body"].rstrip().endswith(marker) and note["author"]["id"] == self._user_id:
                return Comment(note["id"], note["body"])
        return None

    @cached_property
    def _user_id(self) -> int:
        return int(self.wire.get("/user")["id"])

    def write_comment(self, number: int, earlier: Comment | None, body: str) -> None:
        notes = f"{self._project}/merge_requests/{number}/notes"
        self.wire.write(*(("PUT", f"{notes}/{earlier.id}") if earlier else ("POST", notes)), {"body": body})

    def set_status(self, status: CommitStatus) -> None:
        body = {"name": status.name, "ref": status.branch, "description": status.title, "target_url": status.url}
        state = _STATES.get(status.light, "pending")
        try:
            self.wire.write("POST", f"{self._project}/statuses/{status.commit}", body | {"state": state})
        except ForgeFault as fault:
            if not (state == "pending" and "Cannot transition" in str(fault)):  # Which means that it is pending.
                raise
