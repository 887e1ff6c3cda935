"""`python -m tests.fleet.store_release NAME`: keeps a backup in `stored/`, for later releases to open."""

import json
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

from tests.fleet.work import with_scripts
from tests.support.kernels import lanewise, variant
from tests.support.service import finished_report, lanewise_up

SUBMISSION_ROUTES = ("", "/report", "/jobs", "/tree", "/log?job=increment/wrong/build")
OTHER_ROUTES = ("/submissions", "/projects", "/tokens", "/projects/kept/series", "/projects/kept/proofs")


def answers_of_a_busy_service(client):
    client.request("PATCH", "/projects/kept/settings", json={"public": True, "cycles_threshold": 0.05})
    client.request("POST", "/tokens", json={"name": "ci", "scope": "submit", "project": "kept"})
    variants = variant("m4", "arm-m4"), variant("wrong", cflags=["-DSTEP=2"])
    base = client.submit(with_scripts({"holds": "true", "breaks": "false"}, *variants), project="kept", commit="a1")
    finished_report(client, base.id)
    pull = {"commit": "b2", "base": "a1", "pull_request": 1, "target_branch": "main"}
    head = client.submit(with_scripts({"holds": "true"}, *variants), project="kept", **pull)
    finished_report(client, head.id)
    client.request("POST", f"/submissions/{head.id}/approval")
    paths = [*OTHER_ROUTES, *(f"/submissions/{each.id}{route}" for each in (base, head) for route in SUBMISSION_ROUTES)]
    answers = {path: client.request("GET", path) for path in paths}
    return {path: answer.text if "/log" in path else answer.json() for path, answer in answers.items()}


def keep(backup, name):
    shutil.rmtree(backup / "copies", ignore_errors=True)
    with tarfile.open(Path(__file__).with_name("stored") / f"{name}.tar.gz", "x:gz") as archive:
        archive.add(backup, ".")


def main(name):
    with tempfile.TemporaryDirectory() as scratch:
        data, backup = Path(scratch, "data"), Path(scratch, "backup")
        with lanewise_up(data, env={"LANEWISE_RUNNER_NAME": "runner"}) as up:
            answers = answers_of_a_busy_service(up.client)
        lanewise("admin", "backup", backup, "--data", data, check=True)
        (backup / "answers.json").write_text(json.dumps(answers))
        keep(backup, name)


if __name__ == "__main__":
    main(*sys.argv[1:])
