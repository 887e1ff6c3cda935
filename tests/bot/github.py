"""GitHub's API and webhooks. Each request and answer is held against its published description."""

import hmac
import time

import jwt

from tests.bot.description import descriptions
from tests.bot.standins import APP_ID, REPOSITORY, USERS, Refusal, StandIn

ANONYMOUS_REQUESTS = 60


class GitHub(StandIn):
    KIND, PREFIX = "github", ""
    _API = "/api/v3"
    _REPO = _API + "/repos/(?P<repository>[^/]+/[^/]+)"
    ROUTES = (
        ("GET", _API + "/user", "user"),
        ("GET", _REPO, "repository"),
        ("GET", _REPO + "/pulls", "list_pulls"),
        ("GET", _REPO + "/installation", "installation"),
        ("POST", _API + "/app/installations/7/access_tokens", "access_token"),
        ("GET", _REPO + r"/pulls/(?P<number>\d+)", "pull"),
        ("GET", _REPO + r"/compare/[^/]+\.\.\.(?P<head>\w+)", "compare"),
        ("GET", _REPO + r"/collaborators/(?P<user>[^/]+)/permission", "permission"),
        ("GET", _REPO + r"/tarball/(?P<sha>\w+)", "tarball"),
        ("GET", r"/codeload/(?P<sha>\w+)", "codeload"),
        ("GET", _REPO + r"/git/trees/(?P<sha>\w+)", "tree"),
        ("GET", _REPO + r"/git/blobs/(?P<blob_id>\w+)", "raw_blob"),
        ("GET", _REPO + r"/issues/(?P<number>\d+)/comments", "list_comments"),
        ("POST", _REPO + r"/issues/(?P<number>\d+)/comments", "write_comment"),
        ("PATCH", _REPO + r"/issues/comments/(?P<comment_id>\d+)", "write_comment"),
        ("POST", _REPO + r"/statuses/(?P<sha>\w+)", "status"),
        ("GET", _REPO + r"/commits/(?P<sha>\w+)/check-runs", "list_check_runs"),
        ("POST", _REPO + "/check-runs", "write_check_run"),
        ("PATCH", _REPO + r"/check-runs/(?P<run_id>\d+)", "write_check_run"),
    )

    def __init__(self, app_key=None):
        super().__init__()
        self.app_key = app_key

    def reset(self):
        super().reset()
        self.permissions = {"contents": "read", "pull_requests": "write", "checks": "write"}
        self.scopes, self.may_push = "repo", True
        self.anonymous_left, self.longest_tree = ANONYMOUS_REQUESTS, 100_000

    def admit(self, request, route, repository):
        if route in ("installation", "access_token"):
            claims = jwt.decode(request.token, self.app_key.public_key(), ["RS256"], issuer=str(APP_ID))
            assert claims["exp"] <= time.time() + 600
        elif route != "codeload":
            super().admit(request, route, repository)
            self.anonymous_left -= not request.token
            if not request.token and self.anonymous_left < 0:
                limit = {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset": int(time.time()) + 3600}
                raise Refusal(403, "API rate limit exceeded", limit)
        if ("check_run" in route and not self.app_key) or (route == "user" and self.app_key):
            self.faults.append(f"{route} is not open to this kind of token")

    def check(self, request, answer):
        if request.path.startswith(self._API):
            asked = request.method, request.path.removeprefix(self._API), request.query, request.body
            self.faults += [fault for each in descriptions() for fault in each.faults(*asked, request.status, answer)]

    def repository(self, request):
        if request.repository not in self.private:
            raise Refusal(404, "Not Found")
        name = self.name if request.repository == REPOSITORY else request.repository
        found = {"full_name": name, "archived": self.archived, "private": True}
        scopes = {} if self.app_key or self.scopes is None else {"X-OAuth-Scopes": self.scopes}
        return 200, found | {"permissions": {"push": self.may_push and not self.app_key}}, scopes

    def list_pulls(self, request):
        return []

    def installation(self, request):
        return {"id": 7}

    def access_token(self, request):
        self.tokens.add(token := f"installation-{next(self.ids)}")
        return {"token": token, "permissions": self.permissions}

    def pull(self, request, number):
        if not (pull := self.pulls.get(int(number))):
            raise Refusal(404)
        return {
            "state": "open" if pull.is_open else "closed",
            "head": {"sha": pull.head, "ref": "main" if pull.fork else "topic", "repo": {"id": 2 if pull.fork else 1}},
            "base": {"ref": pull.target, "repo": {"id": 1}},
        }

    def compare(self, request, head):
        return {"merge_base_commit": {"sha": self.base_of(head)}}

    def permission(self, request, user):
        role = {"maintainer": "maintain", "developer": "write"}.get(user, "read")
        return {"permission": "read" if role == "read" else "write", "role_name": role}

    def tarball(self, request, sha):
        self.find(request, sha)
        return 302, {}, {"Location": f"{self.url}/codeload/{sha}?token=the-archive-token"}

    def codeload(self, request, sha):
        return self.commits[sha].archive

    def tree(self, request, sha):
        """`sha` is a commit's, or a commit's followed by a folder's."""
        folder = bytes.fromhex(sha[40:]).decode()
        prefix = f"{folder}/" if folder else ""
        entries = [
            each
            | {"path": each["path"].removeprefix(prefix)}
            | ({"sha": sha[:40] + each["sha"]} if each["type"] == "tree" else {})
            for each in self.find(request, sha[:40]).entries
            if each["path"].startswith(prefix)
        ]
        if "recursive" not in request.query:
            return {"tree": [each for each in entries if "/" not in each["path"]], "truncated": False}
        return {"tree": entries[: self.longest_tree], "truncated": len(entries) > self.longest_tree}

    def raw_blob(self, request, blob_id):
        assert request.accept == "application/vnd.github.raw+json"
        return self.blob(request, blob_id)

    def shown(self, comment):
        app = {"id": APP_ID} if self.app_key and comment["user"] == "bot" else None
        author = {"user": {"id": USERS[comment["user"]]}, "performed_via_github_app": app}
        return {"id": comment["id"], "body": comment["body"]} | author

    def list_comments(self, request, number):
        return self.page(request, list(map(self.shown, self.pulls[int(number)].comments)), 30)

    def status(self, request, sha):
        if len(request.body["description"]) > 140:
            raise Refusal(422)
        state = {"success": "passed", "pending": "pending"}.get(request.body["state"], "failed")
        self.statuses.append({"sha": sha, "name": request.body["context"], "state": state})
        return {}

    def list_check_runs(self, request, sha):
        runs = [each for each in self.statuses if (each["sha"], each["name"]) == (sha, request.query["check_name"])]
        shown = [{key: run[key] for key in ("id", "status", "external_id")} for run in runs]
        return self.page(request, shown, 30, "check_runs")

    def write_check_run(self, request, run_id=None):
        body, output = request.body, request.body["output"]
        if len(output["annotations"]) > 50 or len(output["summary"].encode()) > 65_535:
            raise Refusal(422)
        if not run_id:
            self.statuses.append({"id": (run_id := next(self.ids)), "sha": body["head_sha"], "annotations": []})
        [run] = (each for each in self.statuses if each["id"] == int(run_id))
        words = {"success": "passed", "failure": "failed", "action_required": "pending", None: "pending"}
        run |= {key: body[key] for key in ("name", "status", "external_id")} | {"state": words[body.get("conclusion")]}
        run["annotations"] += output["annotations"]
        return {}

    def headers(self, kind, body, secret, delivery):
        signature = f"sha256={hmac.new(secret.encode(), body, 'sha256').hexdigest()}"
        return {"X-GitHub-Event": kind, "X-GitHub-Delivery": delivery, "X-Hub-Signature-256": signature}

    def about(self):
        return {"repository": {"full_name": REPOSITORY}}

    def pull_event(self, number):
        pull = {"head": {"sha": self.pulls[number].head}}
        return "pull_request", self.about() | {"action": "synchronize", "number": number, "pull_request": pull}

    def queue_events(self, sha, pusher="github-merge-queue[bot]", destroyed=False):
        """What a merge group sets off. `merge_group` goes only to Apps."""
        branch = f"gh-readonly-queue/main/pr-1-{'a' * 40}"
        kind, push = self.push_event(*((sha, "0" * 40) if destroyed else ("0" * 40, sha)), branch)
        group = {"head_sha": sha, "head_ref": push["ref"], "base_sha": "a" * 40, "base_ref": "refs/heads/main"}
        event = {"action": "destroyed" if destroyed else "checks_requested", "merge_group": group}
        pushed = kind, push | {"pusher": {"name": pusher}}
        return [pushed, ("merge_group", self.about() | event)] if self.app_key else [pushed]

    def rerun_event(self, sha, name=None):
        """Of one check run, or of the whole suite. A fork's names no pull request."""
        kind, about = ("check_run", {"name": name}) if name else ("check_suite", {})
        return kind, self.about() | {"action": "rerequested", kind: about | {"head_sha": sha, "pull_requests": []}}

    def comment_event(self, number, user, text):
        comment = {"id": next(self.ids), "body": text, "user": {"login": user, "id": USERS[user]}}
        issue = {"number": number, "pull_request": {}}
        return "issue_comment", self.about() | {"action": "created", "issue": issue, "comment": comment}
