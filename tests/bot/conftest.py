import time
import uuid

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.bot.github import GitHub
from tests.bot.gitlab import GitLab
from tests.bot.standins import APP_ID, FORGE_TOKEN, REPOSITORY, Pull, serving
from tests.support.kernels import increment_files, variant
from tests.support.played import PlayedRunner
from tests.support.service import api_in_process, eventually, new_database


class Scene:
    """A new project, linked to a repository whose main branch has one kernel with the variants `ref` and `fast`."""

    def __init__(self, api, forge, runner):
        self.api, self.forge, self.runner, self.project = api, forge, runner, f"p{uuid.uuid4().hex[:8]}"
        forge.reset()
        self.link()
        forge.requests.clear()
        self.main = forge.commit(self.files())

    def files(self, edition=0, **more):
        files = increment_files(variant("fast", source="fast.c"))
        files["fast.c"] = f"{files['ref.c']}// {edition}\n"
        return {f"kernels/inc/{name}": text for name, text in files.items()} | more

    def request(self, method, route, **options):
        return self.api.user.request(method, f"/projects/{self.project}{route}", **options)

    def link(self, **settings):
        credentials = {"token": FORGE_TOKEN}
        if key := self.forge.app_key:
            form = serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL
            credentials = {
                "app_id": APP_ID,
                "private_key": key.private_bytes(*form, serialization.NoEncryption()).decode(),
            }
        link = {"url": f"{self.forge.url}/{REPOSITORY}"} | credentials | settings
        self.forge.webhook = self.request("PUT", "/repository", json=link).json()
        return self.forge.webhook["warnings"]

    def commit(self, files, number=1, submodules=None, links=(), **pull):
        """Moves the pull request's head, with no word to Lanewise."""
        head = self.forge.commit(files, submodules=submodules, links=links)
        self.forge.pulls.setdefault(number, Pull(head, self.main, **pull)).head = head
        return head

    def push(self, files, number=1, **pull):
        head = self.commit(files, number, **pull)
        self.tell(self.forge.pull_event(number))
        return head

    def tell(self, event):
        assert self.forge.deliver(event).status_code == 202
        self.settle()

    def say(self, user, text, number=1):
        self.tell(self.forge.comment_event(number, user, text))

    def deliveries(self):
        return self.request("GET", "/deliveries").json()

    def settle(self):
        def is_idle():
            time.sleep(0.15)
            return all(each["state"] != "waiting" for each in self.deliveries())

        eventually(is_idle)

    def run(self, checks=None, settle=True):
        """Answers every job. `checks` replaces the named answers of the `fast` variant."""
        while lease := self.runner.claim() or self.runner.claim():
            if checks and lease.job.endswith("fast/lanes") and self._is_pull_request(lease):
                self.runner.answer(
                    lease, checks={name: {"status": "proved"} for name in lease.assignment.checks} | checks
                )
            else:
                self.runner.answer(lease)
        if settle:
            self.settle()

    def _is_pull_request(self, lease):
        running = (each for each in self.submissions() if not each["finished_at"] and each["pull_request"])
        return any(
            (job.name, job.state) == (lease.job, "running")
            for each in running
            for job in self.api.user.jobs(each["id"])
        )

    def submissions(self, **filters):
        return self.api.user.request("GET", "/submissions", params={"project": self.project} | filters).json()

    @property
    def comment(self):
        [only] = self.forge.comments(1)
        return only


@pytest.fixture(scope="module", params=["GitHub App", "GitHub token", "GitLab"])
def stage(request, tmp_path_factory):
    data = tmp_path_factory.mktemp("bot")
    if request.param == "GitHub App":
        forge, database = (
            GitHub(rsa.generate_private_key(65537, 2048)),
            new_database(request.getfixturevalue("postgres")),
        )
    else:
        forge, database = GitLab() if request.param == "GitLab" else GitHub(), f"sqlite:///{data}/db"
    with serving(forge):
        settings = {"forges": {forge.url: forge.KIND}, "forge_pause_seconds": 0, "lease_seconds": 3600}
        with api_in_process(database, data, runner_memory_seconds=3600, requests_a_minute=10**6, **settings) as api:
            yield api, forge, PlayedRunner(api)


@pytest.fixture
def scene(stage):
    yield (scene := Scene(*stage))
    faults = list(scene.forge.faults)
    scene.request("DELETE", "/repository")
    for submission in scene.submissions():
        scene.api.user.request("POST", f"/submissions/{submission['id']}/cancel")
    assert faults == []
