"""GitLab, with an access token."""

import hmac
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any
from urllib.parse import quote

from lanewise.errors import BadInput, Problem
from lanewise.forges import RepositoryLink
from lanewise_server.bot.forges.addresses import Address
from lanewise_server.bot.forges.client import BearerAuth, ForgeClient, ForgeError
from lanewise_server.bot.forges.interface import (
    CheckState,
    Comment,
    CommitStatus,
    Forge,
    Pipeline,
    PullRequest,
    TreeEntry,
    parse_command,
    parse_push,
    require_usable,
)
from lanewise_server.outbox import Task

_DEVELOPER = 30
_MAINTAINER = 40
_PROTECTED = (
    "A status on a protected branch needs the right to merge or push to it, which by default takes the role Maintainer."
)
_STATES = {CheckState.PASSED: "success", CheckState.FAILED: "failed", CheckState.ERROR: "failed"}


class GitLab(Forge):
    DELIVERY_HEADERS = ("Idempotency-Key", "X-Gitlab-Event-UUID")

    def __init__(self, address: Address, credentials: RepositoryLink | None, spacing: float) -> None:
        self._address, self._project = address, _route_of(address)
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
            author, number = event["user"], event["merge_request"]["iid"]
            return parse_command(about["note"], number, about["id"], author["username"], author["id"])
        if kind == "pipeline" and about["source"] != "external":
            # A new pipeline takes the place of the one that held our status.
            if request := event.get("merge_request"):
                return Task(kind="report", pull_request=request["iid"])
            return Task(kind="refresh", commit=about["sha"])
        return parse_push(event) if kind == "push" else None

    def check_access(self) -> list[str]:
        project = self.client.get(self._project)
        require_usable(self._address, project["path_with_namespace"], project.get("archived", False))
        if not self._has_api_scope():
            raise BadInput(Problem(key="token", message="needs the scope `api`"))
        if self._access_level(self._user["id"]) < _DEVELOPER and not self._user.get("is_admin"):
            raise BadInput(Problem(key="token", message="needs the role Developer or above, to set commit statuses"))
        warnings = []
        if (name := project.get("default_branch")) and not project.get("empty_repo"):
            branch = self.client.get(f"{self._project}/repository/branches/{quote(name, safe='')}")
            may_merge = branch["developers_can_merge"] or self._access_level(self._user["id"]) >= _MAINTAINER
            if branch["protected"] and not (branch["can_push"] or may_merge):
                warnings.append(f"Pushes to the default branch will get no status. {_PROTECTED}")
        if not project.get("only_allow_merge_if_pipeline_succeeds"):
            warnings.append('No result blocks a merge until the project turns on "Pipelines must succeed".')
        return warnings

    def _has_api_scope(self) -> bool:
        try:
            return "api" in self.client.get("/personal_access_tokens/self")["scopes"]
        except ForgeError as fault:
            if fault.status not in (400, 404):
                raise
            return True  # An OAuth token, or an old GitLab: there is no way to ask.

    def _access_level(self, user_id: int | None) -> int:
        try:
            return int(self.client.get(f"{self._project}/members/all/{user_id}")["access_level"])
        except ForgeError as fault:
            if fault.status != 404:
                raise
            return 0

    def pull_request(self, number: int) -> PullRequest:
        found = self.client.get(f"{self._project}/merge_requests/{number}")
        newest = found.get("head_pipeline")
        return PullRequest(
            number,
            is_open=found["state"] in ("opened", "locked"),
            head=found["sha"],
            branch=found["source_branch"],
            target=found["target_branch"],
            from_fork=found["source_project_id"] != found["target_project_id"],
            source_project=found["source_project_id"],
            pipeline=Pipeline(newest["id"], newest["project_id"], newest["sha"], newest["ref"]) if newest else None,
        )

    def merge_base(self, pull: PullRequest) -> str:
        refs = {"refs[]": [pull.target, pull.head]}
        return str(self.client.get(f"{self._project}/repository/merge_base", **refs)["id"])

    def is_maintainer(self, command: Task) -> bool:
        return self._access_level(command.user_id) >= _MAINTAINER

    def archive(self, commit: str) -> bytes:
        return self.client.download(f"{self._project}/repository/archive.tar.gz", sha=commit)

    def tree(self, commit: str) -> Iterator[TreeEntry]:
        listed = self.client.pages(f"{self._project}/repository/tree", ref=commit, recursive=True, pagination="keyset")
        return (TreeEntry(each["path"], each["mode"], each["id"]) for each in listed if each["type"] != "tree")

    def blob(self, repository: Address, blob_id: str) -> bytes:
        return self.client.download(f"{_route_of(repository)}/repository/blobs/{blob_id}/raw")

    def own_comment(self, number: int, marker: str) -> Comment | None:
        for note in self.client.pages(f"{self._project}/merge_requests/{number}/notes", sort="asc"):
            if note["body"].rstrip().endswith(marker) and note["author"]["id"] == self._user["id"]:
                return Comment(note["id"], note["body"])
        return None

    @cached_property
    def _user(self) -> dict[str, Any]:
        return dict(self.client.get("/user"))

    def write_comment(self, number: int, earlier: Comment | None, body: str) -> None:
        notes = f"{self._project}/merge_requests/{number}/notes"
        self.client.write(*(("PUT", f"{notes}/{earlier.id}") if earlier else ("POST", notes)), {"body": body})

    def set_status(self, status: CommitStatus, pull: PullRequest | None) -> None:
        state = _STATES.get(status.state, "pending")
        body: dict[str, Any] = {
            "name": status.name,
            "state": state,
            "description": status.title,
            "target_url": status.url,
        }
        if pull and (pipeline := pull.pipeline) and self._is_for(pipeline, status.commit):
            if self._holds(pipeline, body):  # Each write would add a job, and that may set off another event.
                return
            project, commit = f"/projects/{pipeline.project}", pipeline.commit
            body |= {"ref": pipeline.ref, "pipeline_id": pipeline.id}
        elif pull and not pull.source_project:  # The fork is gone, and its merge request with it.
            return
        else:
            project, commit = f"/projects/{pull.source_project}" if pull else self._project, status.commit
            body |= {"ref": status.branch}
        try:
            self.client.write("POST", f"{project}/statuses/{commit}", body)
        except ForgeError as fault:
            if state == "pending" and "Cannot transition" in str(fault):  # Which means that it is pending.
                return
            if fault.status not in (403, 404) or fault.is_temporary:
                raise
            if pull and pull.from_fork and project == f"/projects/{pull.source_project}":
                advice = "The pipeline is the fork's. A maintainer can run one in this project, from the tab Pipelines."
            else:
                advice = _PROTECTED if fault.status == 403 else ""
            raise ForgeError(f"{fault} {advice}".strip(), fault.status) from None

    def _is_for(self, pipeline: Pipeline, commit: str) -> bool:
        """A pipeline of merged results runs on a merge of the commit into its target."""
        if pipeline.commit == commit:
            return True
        if not (pipeline.ref.startswith("refs/merge-requests/") and pipeline.ref.endswith(("/merge", "/train"))):
            return False
        merge = self.client.get(f"/projects/{pipeline.project}/repository/commits/{pipeline.commit}")
        return commit in merge["parent_ids"][1:]

    def _holds(self, pipeline: Pipeline, body: dict[str, Any]) -> bool:
        route = f"/projects/{pipeline.project}/repository/commits/{pipeline.commit}/statuses"
        try:
            held = [
                each for each in self.client.pages(route, name=body["name"]) if each.get("pipeline_id") == pipeline.id
            ]
        except ForgeError as fault:
            if fault.is_temporary:
                raise
            return False  # The write then says what is wrong.
        said = [(each["status"], each["description"], each["target_url"]) for each in held]
        return said == [(body["state"], body["description"], body["target_url"])]


def _route_of(address: Address) -> str:
    return f"/projects/{quote(address.name, safe='')}"
