"""What the stand-ins for GitHub and GitLab share: one repository with its pull requests, and a server on loopback."""

import hashlib
import itertools
import json
import re
import threading
import time
import uuid
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlencode

import httpx

from tests.bot.git import Commit

REPOSITORY = "org/kernels"
FORGE_TOKEN = "the-token-of-the-forge"
APP_ID = 41
USERS = {"bot": 1, "maintainer": 2, "developer": 3, "stranger": 4}
LONGEST_COMMENT = 65_536
# Less than is asked for, as a forge may give.
LONGEST_PAGE = 70
_SENDER = httpx.Client(headers={"Connection": "close"})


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
    accept: str
    status: int = 0
    repository: str = REPOSITORY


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
        self.webhook, self.name, self.archived = None, REPOSITORY, False

    def commit(self, files, repository=REPOSITORY, submodules=None, links=()):
        sha = hashlib.sha1(uuid.uuid4().bytes).hexdigest()
        self.commits[sha] = Commit(repository, files, submodules or {}, links)
        return sha

    def add_comment(self, number, user, body):
        self.pulls[number].comments.append(comment := {"id": next(self.ids), "user": user, "body": body})
        return comment

    def comments(self, number):
        return [each for each in self._bots(number) if "in reply to" not in each]

    def replies(self, number):
        return [each for each in self._bots(number) if "in reply to" in each]

    def _bots(self, number):
        return [each["body"] for each in self.pulls[number].comments if each["user"] == "bot"]

    def state(self, commit, name="into"):
        """The newest status of the commit, in a word."""
        return next(
            (each["state"] for each in self.statuses[::-1] if each["sha"] == commit and name in each["name"]), None
        )

    def deliver(self, event, secret=None, delivery=None):
        kind, payload = event
        body = json.dumps(payload).encode()
        headers = self.headers(kind, body, secret or self.webhook["webhook_secret"], delivery or str(uuid.uuid4()))
        return _SENDER.post(self.webhook["webhook_url"], content=body, headers=headers)

    def answer(self, request):
        self.requests.append(request)
        self.obstacle(request)
        for method, pattern, name in self.ROUTES:
            if method == request.method and (found := re.fullmatch(self.PREFIX + pattern, request.path)):
                parts = {key: unquote(value) for key, value in found.groupdict().items()}
                request.repository = parts.pop("repository", REPOSITORY)
                self.admit(request, name, request.repository)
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

    def find(self, request, sha):
        if not (commit := self.commits.get(sha)) or commit.repository != request.repository:
            raise Refusal(404)
        return commit

    def blob(self, request, blob_id):
        ours = (each for each in self.commits.values() if each.repository == request.repository)
        return next(each.blobs[blob_id] for each in ours if blob_id in each.blobs)

    def page(self, request, items, default, key=None):
        size, page = min(int(request.query.get("per_page", default)), LONGEST_PAGE), int(request.query.get("page", 1))
        shown, following = items[size * (page - 1) : size * page], urlencode(request.query | {"page": page + 1})
        link = {"Link": f'<{self.url}{request.path}?{following}>; rel="next"'} if items[size * page :] else {}
        return 200, {key: shown} if key else shown, link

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


@contextmanager
def serving(forge):
    lock = threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        def handle_any(self):
            path, _, query = self.path.partition("?")
            content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            token = self.headers.get("Authorization", "").removeprefix("Bearer ") or None
            body = json.loads(content) if content else None
            request = Request(
                self.command, path, dict(parse_qsl(query)), body, token, time.time(), self.headers["Accept"]
            )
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
