"""Local stand-ins for GitHub and GitLab: one repository with its pull requests, behind each forge's API."""

import hashlib
import hmac
import itertools
import json
import re
import threading
import time
import uuid
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote

import httpx
import jwt

from tests.bot.description import descriptions
from tests.support.service import archive_of

REPOSITORY = "org/kernels"
FORGE_TOKEN = "the-token-of-the-forge"
APP_ID = 41
USERS = {"bot": 1, "maintainer": 2, "developer": 3, "stranger": 4}
LONGEST_COMMENT = 65_536


@dataclass
class Commit:
    repository: str
    files: dict
    submodules: dict
    links: tuple


@dataclass
class Pull:
    head: str
    base: str
    target: str = "main"
    fork: bool = False
    is_open: bool = True
    comments: list = field(default_factory=list)


@dataclass
class Request:
    method: str
    path: str
    query: dict
    body: dict | None
    token: str | None
    at: float
    status: int = 0


class Refusal(Exception):
    def __init__(self, status, message="refused", headers=None):
        self.answer = status, {"message": message}, headers or {}


class StandIn:
    """`obstacle` may raise Refusal or ConnectionError, before a request takes effect; `afterwards`, once it has."""

    def __init__(self):
        self.url, self.ids = None, itertools.count(1)
        self.reset()

    def reset(self):
        self.commits, self.pulls, self.statuses, self.requests, self.faults = {}, {}, [], [], []
        self.tokens, self.private = {FORGE_TOKEN}, {REPOSITORY}
        self.obstacle = self.afterwards = lambda request: None
        self.webhook = None

    def commit(self, files, repository=REPOSITORY, submodules=None, links=()):
        sha = hashlib.sha1(uuid.uuid4().bytes).hexdigest()
        self.commits[sha] = Commit(repository, files, submodules or {}, links)
        return sha

    def add_comment(self, number, user, body):
        self.pulls[number].comments.append(comment := {"id": next(self.ids), "user": user, "body": body})
        return comment

    def comments(self, number):
        return [each["body"] for each in self.pulls[number].comments if each["user"] == "bot"]

    def light(self, commit, name="into"):
        """The newest status of the commit, in a word."""
        return next(
            (each["state"] for each in self.statuses[::-1] if each["sha"] == commit and name in each["name"]), None
        )

    def deliver(self, event, secret=None, delivery=None):
        kind, payload = event
        body = json.dumps(payload).encode()
        headers = self.headers(kind, body, secret or self.webhook["webhook_secret"], delivery or str(uuid.uuid4()))
        return httpx.post(self.webhook["webhook_url"], content=body, headers=headers)

    def answer(self, request):
        self.requests.append(request)
        self.obstacle(request)
        for method, pattern, name in self.ROUTES:
            if method == request.method and (found := re.fullmatch(self.PREFIX + pattern, request.path)):
                parts = {key: unquote(value) for key, value in found.groupdict().items()}
                self.admit(request, name, parts.pop("repository", REPOSITORY))
                answer = getattr(self, name)(request, **parts)
                self.afterwards(request)
                return answer if isinstance(answer, tuple) else (201 if method == "POST" else 200, answer, {})
        self.faults.append(f"no such route: {request.method} {request.path}")
        raise Refusal(404)

    def admit(self, request, route, repository):
        if request.token and request.token not in self.tokens:
            raise Refusal(401, "Bad credentials")
        if repository in self.private and not request.token:
            raise Refusal(404, "Not Found")

    def check(self, request, answer):
        pass

    def archive(self, sha):
        if sha not in self.commits:
            raise Refusal(404)
        files = {f"top-{sha[:7]}/{path}": text for path, text in self.commits[sha].files.items()}
        for link in self.commits[sha].links:
            link.name = f"top-{sha[:7]}/{link.name.removeprefix(f'top-{sha[:7]}/')}"
        return archive_of(files, *self.commits[sha].links)

    def page(self, request, items, default):
        size, page = min(int(request.query.get("per_page", default)), 100), int(request.query.get("page", 1))
        return items[size * (page - 1) : size * page]

    def write_comment(self, request, number=None, comment_id=None):
        if len(request.body["body"]) > LONGEST_COMMENT:
            raise Refusal(422, "Body is too long")
        if not comment_id:
            return self.shown(self.add_comment(int(number), "bot", request.body["body"]))
        [comment] = (each for pull in self.pulls.values() for each in pull.comments if each["id"] == int(comment_id))
        if comment["user"] != "bot":
            self.faults.append("edited another's comment")
        comment["body"] = request.body["body"]
        return self.shown(comment)

    def base_of(self, head):
        return next(pull.base for pull in self.pulls.values() if pull.head == head)

    def user(self, request):
        return {"id": USERS["bot"]}

    def push_event(self, before, after, branch="main"):
        return "push", self.about() | {
            "object_kind": "push",
            "ref": f"refs/heads/{branch}",
            "before": before,
            "after": after,
        }


class GitHub(StandIn):
    KIND, PREFIX = "github", ""
    _API = "/api/v3"
    _REPO = _API + "/repos/(?P<repository>[^/]+/[^/]+)"
    ROUTES = (
        ("GET", _API + "/user", "user"),
        ("GET", _REPO + "/installation", "installation"),
        ("POST", _API + "/app/installations/7/access_tokens", "access_token"),
        ("GET", _REPO + r"/pulls/(?P<number>\d+)", "pull"),
        ("GET", _REPO + r"/compare/[^/]+\.\.\.(?P<head>\w+)", "compare"),
        ("GET", _REPO + r"/collaborators/(?P<user>[^/]+)/permission", "permission"),
        ("GET", _REPO + r"/tarball/(?P<sha>\w+)", "tarball"),
        ("GET", r"/codeload/(?P<sha>\w+)", "codeload"),
        ("GET", _REPO + r"/contents/(?P<path>.+)", "contents"),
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

    def admit(self, request, route, repository):
        if route in ("installation", "access_token"):
            claims = jwt.decode(request.token, self.app_key.public_key(), ["RS256"], issuer=str(APP_ID))
            assert claims["exp"] <= time.time() + 600
        elif route != "codeload":
            super().admit(request, route, repository)
        if ("check_run" in route and not self.app_key) or (route == "user" and self.app_key):
            self.faults.append(f"{route} is not open to this kind of token")

    def check(self, request, answer):
        if request.path.startswith(self._API):
            asked = request.method, request.path.removeprefix(self._API), request.query, request.body
            self.faults += [fault for each in descriptions() for fault in each.faults(*asked, request.status, answer)]

    def installation(self, request):
        return {"id": 7}

    def access_token(self, request):
        self.tokens.add(token := f"installation-{next(self.ids)}")
        return {"token": token}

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
        return 302, {}, {"Location": f"{self.url}/codeload/{sha}?token=the-archive-token"}

    def codeload(self, request, sha):
        return self.archive(sha)

    def contents(self, request, path):
        if not (pinned := self.commits[request.query["ref"]].submodules.get(path)):
            raise Refusal(404)
        return {"type": "submodule", "sha": pinned}

    def shown(self, comment):
        app = {"id": APP_ID} if self.app_key and comment["user"] == "bot" else None
        author = {"user": {"id": USERS[comment["user"]]}, "performed_via_github_app": app}
        return {"id": comment["id"], "body": comment["body"]} | author

    def list_comments(self, request, number):
        return list(map(self.shown, self.page(request, self.pulls[int(number)].comments, 30)))

    def status(self, request, sha):
        if len(request.body["description"]) > 140:
            raise Refusal(422)
        state = {"success": "passed", "pending": "pending"}.get(request.body["state"], "failed")
        self.statuses.append({"sha": sha, "name": request.body["context"], "state": state})
        return {}

    def list_check_runs(self, request, sha):
        runs = [each for each in self.statuses if (each["sha"], each["name"]) == (sha, request.query["check_name"])]
        return {"check_runs": [{key: run[key] for key in ("id", "status", "external_id")} for run in runs]}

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

    def comment_event(self, number, user, text):
        comment = {"body": text, "user": {"login": user, "id": USERS[user]}}
        issue = {"number": number, "pull_request": {}}
        return "issue_comment", self.about() | {"action": "created", "issue": issue, "comment": comment}


class GitLab(StandIn):
    KIND, PREFIX = "gitlab", "/api/v4"
    _PROJECT = "/projects/(?P<repository>[^/]+)"
    _NOTES = _PROJECT + r"/merge_requests/(?P<number>\d+)/notes"
    ROUTES = (
        ("GET", "/user", "user"),
        ("GET", _PROJECT + r"/merge_requests/(?P<number>\d+)", "pull"),
        ("GET", _PROJECT + "/repository/merge_base", "merge_base"),
        ("GET", _PROJECT + r"/members/all/(?P<user_id>\d+)", "member"),
        ("GET", _PROJECT + "/repository/archive.tar.gz", "tarball"),
        ("GET", _PROJECT + "/repository/tree", "tree"),
        ("GET", _NOTES, "list_comments"),
        ("POST", _NOTES, "write_comment"),
        ("PUT", _NOTES + r"/(?P<comment_id>\d+)", "write_comment"),
        ("POST", _PROJECT + r"/statuses/(?P<sha>\w+)", "status"),
    )
    app_key = None

    def pull(self, request, number):
        if not (pull := self.pulls.get(int(number))):
            raise Refusal(404)
        branches = {"source_branch": "main" if pull.fork else "topic", "target_branch": pull.target}
        projects = {"source_project_id": 2 if pull.fork else 1, "target_project_id": 1}
        return {"state": "opened" if pull.is_open else "closed", "sha": pull.head} | branches | projects

    def merge_base(self, request):
        return {"id": self.base_of(request.query["refs[]"])}

    def member(self, request, user_id):
        if not (level := {USERS["maintainer"]: 40, USERS["developer"]: 30}.get(int(user_id))):
            raise Refusal(404)
        return {"access_level": level}

    def tarball(self, request):
        return self.archive(request.query["sha"])

    def tree(self, request):
        pinned = self.commits[request.query["ref"]].submodules.items()
        entries = [{"id": sha, "path": path, "type": "commit"} for path, sha in pinned]
        beside = [each for each in entries if each["path"].rpartition("/")[0] == request.query.get("path", "")]
        return self.page(request, beside, 20)

    def shown(self, comment):
        return {"id": comment["id"], "body": comment["body"], "author": {"id": USERS[comment["user"]]}}

    def list_comments(self, request, number):
        order = 1 if request.query.get("sort") == "asc" else -1
        return list(map(self.shown, self.page(request, self.pulls[int(number)].comments[::order], 20)))

    def status(self, request, sha):
        state = {"success": "passed", "failed": "failed", "pending": "pending"}[request.body["state"]]
        if state == "pending" == self.light(sha, request.body["name"]):
            raise Refusal(400, "Cannot transition status via :enqueue from :pending")
        self.statuses.append({"sha": sha, "name": request.body["name"], "state": state})
        return {}

    def headers(self, kind, body, secret, delivery):
        return {"X-Gitlab-Token": secret, "Idempotency-Key": delivery}

    def about(self):
        return {"project": {"path_with_namespace": REPOSITORY}}

    def pull_event(self, number):
        attributes = {"iid": number, "last_commit": {"id": self.pulls[number].head}}
        return "", self.about() | {"object_kind": "merge_request", "object_attributes": attributes}

    def comment_event(self, number, user, text):
        note = {"object_kind": "note", "object_attributes": {"note": text, "noteable_type": "MergeRequest"}}
        return "", self.about() | note | {
            "merge_request": {"iid": number},
            "user": {"username": user, "id": USERS[user]},
        }


@contextmanager
def serving(forge):
    lock = threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        def handle_any(self):
            path, _, query = self.path.partition("?")
            content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            token = self.headers.get("Authorization", "").removeprefix("Bearer ") or None
            body = json.loads(content) if content else None
            request = Request(self.command, path, dict(parse_qsl(query)), body, token, time.time())
            with lock:
                try:
                    request.status, answer, headers = forge.answer(request)
                except Refusal as refusal:
                    request.status, answer, headers = refusal.answer
                except ConnectionError:
                    return
                except Exception as fault:
                    forge.faults.append(f"{path}: {fault!r}")
                    raise
                forge.check(request, answer)
            content = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
            self.send_response(request.status)
            for name, value in (headers | {"Content-Length": len(content)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

        do_GET = do_POST = do_PUT = do_PATCH = handle_any

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        forge.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            yield forge
        finally:
            server.shutdown()
