"""GitLab's API and webhooks, with the rules by which a status finds its pipeline and a pipeline gates a merge."""

from dataclasses import dataclass

from tests.bot.standins import REPOSITORY, USERS, Refusal, StandIn

PROJECT, FORK = 1, 2
DEVELOPER, MAINTAINER = 30, 40


@dataclass
class Pipeline:
    """The project's own jobs in it have passed."""

    id: int
    project_id: int
    sha: str
    ref: str
    source: str


class GitLab(StandIn):
    KIND, PREFIX = "gitlab", "/api/v4"
    _PROJECT = "/projects/(?P<repository>[^/]+)"
    _NOTES = _PROJECT + r"/merge_requests/(?P<number>\d+)/notes"
    ROUTES = (
        ("GET", "/user", "user"),
        ("GET", "/personal_access_tokens/self", "token"),
        ("GET", _PROJECT, "project"),
        ("GET", _PROJECT + "/repository/branches/(?P<name>[^/]+)", "branch"),
        ("GET", _PROJECT + r"/repository/blobs/(?P<blob_id>\w+)/raw", "blob"),
        ("GET", _PROJECT + r"/repository/commits/(?P<sha>\w+)", "parents"),
        ("GET", _PROJECT + r"/repository/commits/(?P<sha>\w+)/statuses", "list_statuses"),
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

    def reset(self):
        super().reset()
        self.pipelines, self.merges = [], {}
        self.scopes, self.role, self.role_in_fork, self.must_succeed = ["api"], MAINTAINER, MAINTAINER, True

    def start_pipeline(self, number, kind, project_id=PROJECT):
        """`kind` is `branch`, `head` for a merge request pipeline, or `merge` for one of merged results."""
        pull = self.pulls[number]
        sha, ref = pull.head, _source_branch(pull) if kind == "branch" else f"refs/merge-requests/{number}/{kind}"
        if kind == "merge":
            sha = self.commit({})
            self.merges[sha] = [pull.base, pull.head]
        source = "push" if kind == "branch" else "merge_request_event"
        self.pipelines.append(Pipeline(next(self.ids), project_id, sha, ref, source))
        about = {
            "object_attributes": {"sha": sha, "source": source},
            "merge_request": None if kind == "branch" else {"iid": number},
        }
        return "", self.about() | {"object_kind": "pipeline"} | about

    def head_pipeline(self, number):
        """A merge request's own outranks any of its branch's, and only the source project's branches count."""
        pull = self.pulls[number]
        own = [each for each in self.pipelines if each.ref.startswith(f"refs/merge-requests/{number}/")]
        place = (FORK if pull.fork else PROJECT, _source_branch(pull))
        found = [each for each in self.pipelines if (each.project_id, each.ref) == place] + own
        current = [each for each in found if pull.head in (each.sha, *self.merges.get(each.sha, ()))]
        return next(reversed(current or found), None)

    def may_merge(self, number):
        pipeline = self.head_pipeline(number)
        if not pipeline or self.pulls[number].head not in (pipeline.sha, *self.merges.get(pipeline.sha, ())):
            return False
        return all(each["state"] == "passed" for each in self._latest() if each["pipeline_id"] == pipeline.id)

    def _latest(self):
        return {(each["pipeline_id"], each["name"]): each for each in self.statuses}.values()

    def token(self, request):
        return {"scopes": self.scopes}

    def project(self, request):
        if request.repository != REPOSITORY:
            raise Refusal(404, "404 Project Not Found")
        found = {"path_with_namespace": self.name, "archived": self.archived, "default_branch": "main"}
        return found | {"only_allow_merge_if_pipeline_succeeds": self.must_succeed}

    def branch(self, request, name):
        return {"protected": name == "main", "can_push": self.role >= MAINTAINER, "developers_can_merge": False}

    def parents(self, request, sha):
        return {"parent_ids": self.merges[sha]}

    def pull(self, request, number):
        if not (pull := self.pulls.get(int(number))):
            raise Refusal(404)
        branches = {"source_branch": _source_branch(pull), "target_branch": pull.target}
        projects = {"source_project_id": FORK if pull.fork else PROJECT, "target_project_id": PROJECT}
        projects["head_pipeline"] = (newest := self.head_pipeline(int(number))) and vars(newest)
        return {"state": "opened" if pull.is_open else "closed", "sha": pull.head} | branches | projects

    def merge_base(self, request):
        return {"id": self.base_of(request.query["refs[]"])}

    def member(self, request, user_id):
        roles = {USERS["maintainer"]: MAINTAINER, USERS["developer"]: DEVELOPER, USERS["bot"]: self.role}
        if not (level := roles.get(int(user_id))):
            raise Refusal(404)
        return {"access_level": level}

    def tarball(self, request):
        return self.find(request, request.query["sha"]).archive

    def tree(self, request):
        entries = [each | {"id": each["sha"]} for each in self.find(request, request.query["ref"]).entries]
        whole = request.query.get("recursive") == "true"
        return self.page(request, [each for each in entries if whole or "/" not in each["path"]], 20)

    def shown(self, comment):
        return {"id": comment["id"], "body": comment["body"], "author": {"id": USERS[comment["user"]]}}

    def list_comments(self, request, number):
        order = 1 if request.query.get("sort") == "asc" else -1
        return self.page(request, list(map(self.shown, self.pulls[int(number)].comments[::order])), 20)

    def list_statuses(self, request, sha):
        named = [each for each in self._latest() if (each["sha"], each["name"]) == (sha, request.query["name"])]
        return self.page(request, named, 20)

    def status(self, request, sha):
        """It joins the newest pipeline of that project, commit and ref. Without one, it makes its own."""
        body, project_id = request.body, PROJECT if request.repository == REPOSITORY else int(request.repository)
        role = self.role if project_id == PROJECT else self.role_in_fork
        if role < (MAINTAINER if body["ref"] == "main" else DEVELOPER):
            raise Refusal(403, "403 Forbidden")
        alike = [
            each for each in self.pipelines if (each.project_id, each.sha, each.ref) == (project_id, sha, body["ref"])
        ]
        if "pipeline_id" in body and not (alike := [each for each in alike if each.id == body["pipeline_id"]]):
            raise Refusal(404, "404 Pipeline for pipeline_id, sha and ref Not Found")
        if not alike:
            self.pipelines += (alike := [Pipeline(next(self.ids), project_id, sha, body["ref"], "external")])
        place = {"pipeline_id": alike[-1].id, "sha": sha, "name": body["name"]}
        state = {"success": "passed", "failed": "failed", "pending": "pending"}[body["state"]]
        if state == "pending" and any((place | {"state": state}).items() <= each.items() for each in self._latest()):
            raise Refusal(400, "Cannot transition status via :enqueue from :pending")
        said = {"status": body["state"], "description": body["description"], "target_url": body.get("target_url")}
        self.statuses.append(place | said | {"state": state})
        return {}

    def headers(self, kind, body, secret, delivery):
        return {"X-Gitlab-Token": secret, "Idempotency-Key": delivery}

    def about(self):
        return {"project": {"path_with_namespace": REPOSITORY}}

    def pull_event(self, number):
        attributes = {"iid": number, "last_commit": {"id": self.pulls[number].head}}
        return "", self.about() | {"object_kind": "merge_request", "object_attributes": attributes}

    def comment_event(self, number, user, text):
        note = {
            "object_kind": "note",
            "object_attributes": {"id": next(self.ids), "note": text, "noteable_type": "MergeRequest"},
        }
        return "", self.about() | note | {
            "merge_request": {"iid": number},
            "user": {"username": user, "id": USERS[user]},
        }


def _source_branch(pull):
    return "main" if pull.fork else "topic"
