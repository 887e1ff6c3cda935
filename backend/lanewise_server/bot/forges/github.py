"""GitHub and GitHub Enterprise, as an App or with a token."""

import hmac
import time
from collections.abc import Generator, Iterator, Mapping
from functools import cached_property
from typing import Any
from urllib.parse import quote, urlsplit

import httpx
import jwt

from lanewise.errors import BadInput, Problem
from lanewise.forges import MERGE_QUEUE_PREFIX, RepositoryLink
from lanewise.formats.account import Annotation
from lanewise.store import digest_of
from lanewise_server.bot.forges.addresses import Address
from lanewise_server.bot.forges.client import BearerAuth, ForgeClient
from lanewise_server.bot.forges.interface import (
    CheckState,
    Comment,
    CommitStatus,
    Forge,
    PullRequest,
    TreeEntry,
    parse_command,
    parse_push,
    require_usable,
)
from lanewise_server.outbox import Task

_HEADERS = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28", "User-Agent": "lanewise"}
_TOKEN_SECONDS = 50 * 60
# More would take further requests, which append, so that a retry would double them.
_MOST_ANNOTATIONS = 50
_CHANGES = ("opened", "reopened", "synchronize", "edited", "closed")
_APP_PERMISSIONS = {"contents": "read", "pull_requests": "write", "checks": "write"}
_QUEUE_USER = "github-merge-queue[bot]"
_CONCLUSIONS = {
    CheckState.AWAITS_APPROVAL: "action_required",
    CheckState.PASSED: "success",
    CheckState.FAILED: "failure",
    CheckState.ERROR: "failure",
}
_STATES = {CheckState.PASSED: "success", CheckState.FAILED: "failure", CheckState.ERROR: "error"}


def api_of(forge: str) -> str:
    host = urlsplit(forge).netloc
    return f"https://api.{host}" if host == "github.com" or host.endswith(".ghe.com") else f"{forge}/api/v3"


def app_token(app_id: int, private_key: str) -> str:
    issued = int(time.time()) - 60  # GitHub's clock may be behind ours.
    return jwt.encode({"iat": issued, "exp": issued + 540, "iss": str(app_id)}, private_key, algorithm="RS256")


class _InstallationAuth(BearerAuth):
    """An App's token for one repository. It lasts an hour, which is less than a proof may take."""

    def __init__(self, address: Address, app_id: int, private_key: str) -> None:
        super().__init__("")
        self._address, self._app, self._stale_at = address, (app_id, private_key), 0.0
        self.permissions: dict[str, str] = {}

    def auth_flow(self, request: httpx.Request) -> Generator[httpx.Request, httpx.Response, None]:
        for refused in (False, True):
            if refused or time.time() > self._stale_at:
                self._renew()
            request.headers["Authorization"] = f"Bearer {self.token}"
            if (yield request).status_code != 401:
                return

    def _renew(self) -> None:
        client = ForgeClient(api_of(self._address.forge), _HEADERS, BearerAuth(app_token(*self._app)), 0)
        try:
            installation = client.get(f"/repos/{self._address.name}/installation")["id"]
            only = {"repositories": [self._address.name.partition("/")[2]]}
            granted = client.call("POST", f"/app/installations/{installation}/access_tokens", json=only)
            self.token, self.permissions = granted["token"], granted.get("permissions", {})
        finally:
            client.close()
        self._stale_at = time.time() + _TOKEN_SECONDS


class GitHub(Forge):
    DELIVERY_HEADERS = ("X-GitHub-Delivery",)

    def __init__(self, address: Address, credentials: RepositoryLink | None, spacing: float) -> None:
        self._repository, self._app_id = f"/repos/{address.name}", credentials.app_id if credentials else None
        auth = BearerAuth(credentials.token) if credentials and credentials.token else None
        if credentials and credentials.app_id and credentials.private_key:
            auth = _InstallationAuth(address, credentials.app_id, credentials.private_key)
        self._address, self._auth = address, auth
        self.client = ForgeClient(api_of(address.forge), _HEADERS, auth, spacing)

    @staticmethod
    def is_signed(headers: Mapping[str, str], body: bytes, secret: str) -> bool:
        expected = f"sha256={hmac.digest(secret.encode(), body, 'sha256').hex()}"
        return hmac.compare_digest(headers.get("X-Hub-Signature-256", "").encode(), expected.encode())

    @staticmethod
    def read_event(address: Address, headers: Mapping[str, str], event: Any) -> Task | None:
        kind = headers.get("X-GitHub-Event")
        if not address.is_named(event.get("repository", {}).get("full_name", "")):
            return None
        if kind == "pull_request" and event["action"] in _CHANGES:
            return Task(kind="check", pull_request=event["number"], commit=event["pull_request"]["head"]["sha"])
        if kind == "issue_comment" and event["action"] == "created" and "pull_request" in event["issue"]:
            comment, author = event["comment"], event["comment"]["user"]
            return parse_command(
                comment["body"], event["issue"]["number"], comment["id"], author["login"], author["id"]
            )
        if kind == "check_run" and event["action"] == "rerequested":
            return Task(kind="rerun", commit=event[kind]["head_sha"], status_name=event[kind]["name"])
        if kind == "check_suite" and event["action"] == "rerequested":
            return Task(kind="rerun", commit=event[kind]["head_sha"])
        if kind == "merge_group":
            return _parse_merge_group(event)
        return (_parse_queue_push(event) or parse_push(event)) if kind == "push" else None

    def check_access(self) -> list[str]:
        found, response = self.client.exchange("GET", self._repository)
        require_usable(self._address, found["full_name"], found["archived"])
        if isinstance(self._auth, _InstallationAuth):
            granted = self._auth.permissions
            lacking = [
                f"{name} ({at})" for name, at in _APP_PERMISSIONS.items() if granted.get(name) not in (at, "write")
            ]
            if lacking:
                raise BadInput(Problem(key="app_id", message=f"the App lacks permissions: {', '.join(lacking)}"))
            return []
        if not found.get("permissions", {}).get("push"):
            raise BadInput(Problem(key="token", message="its user needs the role Write, to set commit statuses"))
        if (scopes := response.headers.get("X-OAuth-Scopes")) is None:
            self.client.get(f"{self._repository}/pulls", per_page=1)
            return [
                "GitHub does not say what a fine-grained token may do. It must read contents, "
                "and write pull requests and commit statuses."
            ]
        enough = {"repo"} if found["private"] else {"repo", "public_repo"}
        if enough.isdisjoint(scopes.replace(",", " ").split()):
            raise BadInput(Problem(key="token", message="needs the scope `repo`"))
        return []

    def pull_request(self, number: int) -> PullRequest:
        pull = self.client.get(f"{self._repository}/pulls/{number}")
        head, base = pull["head"], pull["base"]
        from_fork = not head["repo"] or head["repo"]["id"] != base["repo"]["id"]
        return PullRequest(number, pull["state"] == "open", head["sha"], head["ref"], base["ref"], from_fork)

    def merge_base(self, pull: PullRequest) -> str:
        compared = self.client.get(
            f"{self._repository}/compare/{quote(pull.target, safe='')}...{pull.head}", per_page=1
        )
        return str(compared["merge_base_commit"]["sha"])

    def is_maintainer(self, command: Task) -> bool:
        rights = self.client.get(f"{self._repository}/collaborators/{quote(str(command.user), safe='')}/permission")
        return bool(rights["permission"] == "admin" or rights.get("role_name") == "maintain")

    def archive(self, commit: str) -> bytes:
        return self.client.download(f"{self._repository}/tarball/{commit}", _HEADERS["Accept"])

    def tree(self, commit: str) -> Iterator[TreeEntry]:
        return self._tree(commit, "")

    def _tree(self, tree_id: str, folder: str) -> Iterator[TreeEntry]:
        route = f"{self._repository}/git/trees/{tree_id}"
        listing = self.client.get(route, recursive=1)
        if by_folder := listing["truncated"]:
            listing = self.client.get(route)
        if listing["truncated"]:
            raise BadInput(Problem(file=folder or ".", message="has more entries than GitHub lists"))
        for entry in listing["tree"]:
            if entry["type"] != "tree":
                yield TreeEntry(folder + entry["path"], entry["mode"], entry["sha"])
            elif by_folder:
                yield from self._tree(entry["sha"], f"{folder}{entry['path']}/")

    def blob(self, repository: Address, blob_id: str) -> bytes:
        return self.client.download(f"/repos/{repository.name}/git/blobs/{blob_id}", "application/vnd.github.raw+json")

    def own_comment(self, number: int, marker: str) -> Comment | None:
        for comment in self.client.pages(f"{self._repository}/issues/{number}/comments"):
            if (comment.get("body") or "").rstrip().endswith(marker) and self._wrote(comment):
                return Comment(comment["id"], comment["body"])
        return None

    def _wrote(self, comment: Any) -> bool:
        if self._app_id:
            return bool((comment.get("performed_via_github_app") or {}).get("id") == self._app_id)
        return bool((comment["user"] or {}).get("id") == self._user_id)

    @cached_property
    def _user_id(self) -> int:
        return int(self.client.get("/user")["id"])

    def write_comment(self, number: int, earlier: Comment | None, body: str) -> None:
        if earlier:
            self.client.write("PATCH", f"{self._repository}/issues/comments/{earlier.id}", {"body": body})
        else:
            self.client.write("POST", f"{self._repository}/issues/{number}/comments", {"body": body})

    def set_status(self, status: CommitStatus, pull: PullRequest | None) -> None:
        if self._app_id:
            self._set_check_run(status)
            return
        body = {"context": status.name, "description": status.title, "target_url": status.url}
        state = _STATES.get(status.state, "pending")
        self.client.write("POST", f"{self._repository}/statuses/{status.commit}", body | {"state": state})

    def _set_check_run(self, status: CommitStatus) -> None:
        left_out = len(status.annotations[_MOST_ANNOTATIONS:])
        body = {
            "name": status.name,
            "external_id": digest_of(repr(status).encode()),
            "details_url": status.url,
            "status": "in_progress" if status.state is CheckState.RUNNING else "completed",
            "conclusion": _CONCLUSIONS.get(status.state),
            "output": {
                "title": status.title,
                "summary": status.markdown + (f"\n{left_out} more places have no annotation." if left_out else ""),
                "annotations": list(map(_annotation, status.annotations[:_MOST_ANNOTATIONS])),
            },
        }
        listing = f"{self._repository}/commits/{status.commit}/check-runs"
        runs = self.client.pages(listing, "check_runs", check_name=status.name, app_id=self._app_id, filter="all")
        latest = max(runs, key=lambda run: run["id"], default=None)
        if not latest or (latest["status"] == "completed" and latest["external_id"] != body["external_id"]):
            self.client.write("POST", f"{self._repository}/check-runs", body | {"head_sha": status.commit})
        elif latest["external_id"] != body["external_id"]:
            self.client.write("PATCH", f"{self._repository}/check-runs/{latest['id']}", body)


def _parse_merge_group(event: Any) -> Task | None:
    group = event["merge_group"]
    branch, target = (group[ref].removeprefix("refs/heads/") for ref in ("head_ref", "base_ref"))
    if event["action"] == "checks_requested":
        return Task(kind="check", commit=group["head_sha"], branch=branch, target_branch=target)
    return Task(kind="cancel", commit=group["head_sha"], branch=branch) if event["action"] == "destroyed" else None


def _parse_queue_push(event: Any) -> Task | None:
    """Only an App gets `merge_group`; a repository's webhook gets the queue's push to `PREFIX/TARGET/pr-N-SHA`.

    The pusher counts, or anyone could turn a pull request's status green by naming a branch so.
    """
    branch = event["ref"].removeprefix("refs/heads/")
    if not (branch.startswith(MERGE_QUEUE_PREFIX) and event["pusher"]["name"] == _QUEUE_USER):
        return None
    if not event["after"].strip("0"):
        return Task(kind="cancel", commit=event["before"], branch=branch)
    target = branch.removeprefix(MERGE_QUEUE_PREFIX).rpartition("/")[0]
    return Task(kind="check", commit=event["after"], branch=branch, target_branch=target)


def _annotation(annotation: Annotation) -> dict[str, object]:
    return {
        "path": annotation.file,
        "start_line": annotation.line,
        "end_line": annotation.line,
        "annotation_level": "failure" if annotation.level == "error" else "warning",
        "title": annotation.title[:255],
        "message": annotation.message[:4000],
    }
