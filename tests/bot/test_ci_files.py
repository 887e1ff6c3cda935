"""The install lines of the GitLab template and of the Action, where there is Python and no Node.js."""

import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from tests.support.kernels import REPOSITORY


def test_the_gitlab_template_installs_a_client_that_runs_without_node(tmp_path):
    job = yaml.safe_load((REPOSITORY / "infra/gitlab-template.yml").read_text())["lanewise"]
    (tools := tmp_path / "tools").mkdir()
    (tools / "pip").write_text(f'#!/bin/sh\nexec "{sys.executable}" -m pip "$@"\n')
    (tools / "pip").chmod(0o755)
    # The dependencies are those of the tests, so nothing is downloaded. To pip, this 0 turns isolation off.
    offline = {"PIP_NO_INDEX": "1", "PIP_NO_DEPS": "1", "PIP_NO_BUILD_ISOLATION": "0", "PIP_NO_COMPILE": "0"}
    variables = {"PATH": str(tools), "LANEWISE_SOURCE": str(REPOSITORY), "PIP_TARGET": str(site := tmp_path / "site")}
    script = [shutil.which("sh"), "-ec", "\n".join(job["before_script"])]
    done = subprocess.run(script, env=variables | offline, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    usage = subprocess.check_output(
        [site / "bin/lanewise", "submit", "--help"], env={"PYTHONPATH": str(site)}, text=True
    )
    assert all(word in usage for line in job["script"] for word in line.split() if word.startswith("--"))


def test_the_action_builds_without_node_too(tmp_path):
    steps = yaml.safe_load(Path(REPOSITORY, "infra/github-action/action.yml").read_text())["runs"]["steps"]
    [install] = (each for each in steps if "pip" in each.get("run", ""))
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, env=install["env"] | {"PATH": str(tmp_path)}, cwd=REPOSITORY, check=True)
    assert list(tmp_path.glob("lanewise-*.whl"))
