"""A project to which a test pushes commits, with played results."""

import hashlib
import re
import uuid

from lanewise.api import SubmissionInfo
from tests.support.kernels import INCREMENT_C, increment_files, variant
from tests.support.played import TOOLS, PlayedRunner
from tests.support.service import archive_of, eventually

PASTED = {"name": "pasted", "arch": "x86-64", "features": [], "symbol": "increment", "suffix": ".c"}


def sha(name):
    return hashlib.sha1(str(name).encode()).hexdigest()


def kernel(folder, edition=0, *, variants=(), bound=None):
    """The kernel `kFOLDER` in that folder. With `bound`, its input has a narrower range."""
    files = increment_files(*(variant(name, source="fast.c") for name in variants))
    manifest = files["kernel.toml"].replace('name = "increment"', f'name = "k{folder.rpartition("/")[2]}"')
    if bound:
        manifest = manifest.replace('role = "in"', f'role = "in"\nrange = [0, {bound}]')
    files["kernel.toml"] = manifest
    # An edition changes the code that is measured, and leaves the reference alone if it can.
    files["fast.c" if variants else "ref.c"] = f"{INCREMENT_C}// {edition}"
    return {f"{folder}/{name}": text for name, text in files.items()}


def proof(path, edition=0):
    return {path: f"lemma L : true by done. (* {edition} *)\n"}


def proving_runner(api):
    return PlayedRunner(api, tools=TOOLS | {"easycrypt": "1"})


class Project:
    def __init__(self, api, runner=None, name=None):
        self.api, self.user, self.name = api, api.user, name or f"p{uuid.uuid4().hex[:8]}"
        self.runner = runner or proving_runner(api)

    def send(self, files, **options):
        return self.user.submit(archive_of(files), project=self.name, **options)

    def submit(self, files, *, fails=False, answers=None, **options):
        return self.finish(self.send(files, **options), fails, answers)

    def rerun(self, submission, *, fails=False, answers=None):
        return self.finish(self._derive(submission, "rerun"), fails, answers)

    def paste(self, submission, kernel_name, *, fails=False):
        body = PASTED | {"kernel": kernel_name, "source": f"{INCREMENT_C}// {uuid.uuid4()}"}
        return self.finish(self._derive(submission, "variants", json=body), fails)

    def finish(self, submission, fails=False, answers=None):
        """Answers its jobs. `answers` has more fields of the checks, by step."""

        def finished():
            while lease := self.runner.claim_at_once():
                step = lease.assignment.step
                status = "failed" if fails and step in ("build", "easycrypt") else None
                theory = {"theory": {"signature": "s", "requires": []}} if step == "easycrypt" else {}
                self.runner.answer(lease, status, (answers or {}).get(step), **theory)
            found = self.user.submission(submission.id)
            return found.finished_at and found

        return eventually(finished)

    def get(self, route, **params):
        return self.user.request("GET", f"/projects/{self.name}{route}", params=params).json()

    def head(self, **selection):
        """What the front page shows."""
        return self.user.request("GET", "/head", params={"project": self.name} | selection).json()

    def badge(self, **params):
        picture = self.user.request("GET", f"/projects/{self.name}/badge.svg", params=params).text
        return re.search("<title>lanewise: (.*)</title>", picture)[1]

    def history(self, name):
        """The commit of each point of the one series of that name."""
        [series] = self.get("/series", name=name)
        return [point["commit"] for point in series["points"]]

    def weakened(self, submission):
        return [each.message for each in self.user.report(submission.id).weakened]

    def _derive(self, submission, route, **options):
        answer = self.user.request("POST", f"/submissions/{submission.id}/{route}", **options)
        return SubmissionInfo.model_validate_json(answer.content)
