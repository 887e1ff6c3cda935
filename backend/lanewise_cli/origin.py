"""Which commit, branch and pull request a folder holds, from git and the variables of GitHub Actions or GitLab CI."""

import json
import os
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from lanewise.api import MOST_ANCESTORS
from lanewise.errors import BadInput, Problem

Origin = dict[str, Any]
"""Options of a submission."""


def find_origin(
    folder: Path, commit: str | None, variables: Mapping[str, str] = os.environ, branch: str | None = None
) -> Origin:
    """`commit` and `branch` are the user's own word on what the folder holds."""
    prefix = _git(folder, "rev-parse", "--show-prefix")
    origin: Origin = {"root": (prefix or "").rstrip("/") or None} | _find_commit(folder, commit, branch, variables)
    if prefix is None and folder.name.isprintable():
        origin["folder"] = folder.name[:200]
    if origin.get("commit") and not origin.get("pull_request"):
        origin["ancestor"] = _ancestors(folder, origin["commit"])
    return origin


def _find_commit(folder: Path, commit: str | None, branch: str | None, variables: Mapping[str, str]) -> Origin:
    workspace = variables.get("GITHUB_WORKSPACE") or variables.get("CI_PROJECT_DIR")
    if not (workspace and folder.resolve().is_relative_to(Path(workspace).resolve())):
        return {"commit": commit} if commit else _on_a_desk(folder, branch)
    run = _github(variables) if "GITHUB_WORKSPACE" in variables else _gitlab(variables)
    if commit:
        return run | {"commit": commit}
    if not (head := _git(folder, "rev-parse", "HEAD")):
        # Without this, a pull request's code would pass for a main branch's.
        raise BadInput(Problem(key="--commit", message=f"is needed, since `git rev-parse HEAD` fails in {folder}"))
    if run.get("pull_request"):
        return _as_checked_out(folder, head, run)
    if head != (variables.get("GITHUB_SHA") or variables.get("CI_COMMIT_SHA") or head):
        # As in a `workflow_run`, which is main's run and may check out a pull request's code.
        return {"commit": head, "history": bool(branch)}
    return run | {"commit": head}


def _ancestors(folder: Path, commit: str) -> list[str]:
    """As many as the clone has, which in CI may be none."""
    options = ("--first-parent", "--skip=1", f"--max-count={MOST_ANCESTORS}", "--end-of-options")
    return (_git(folder, "rev-list", *options, commit, "--") or "").split()


def _git(folder: Path, *arguments: str) -> str | None:
    with suppress(FileNotFoundError, subprocess.CalledProcessError):
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=True)
        return done.stdout.decode(errors="replace").removesuffix("\n")
    return None


def _on_a_desk(folder: Path, named_branch: str | None) -> Origin:
    if not (head := _git(folder, "rev-parse", "HEAD")):
        return {}
    branch = _git(folder, "symbolic-ref", "--short", "HEAD")
    if _git(folder, "status", "--porcelain", "--untracked-files=normal", "."):
        return {"branch": branch, "base": head}  # Edited files belong to no commit.
    if not _git(folder, "ls-files"):
        return {}  # Git ignores the folder.
    # On the default branch the server finds a nearer base than what was last pushed.
    on_default = _git(folder, "symbolic-ref", "--short", "refs/remotes/origin/HEAD") == f"origin/{branch}"
    base = None if on_default else _git(folder, "merge-base", "HEAD", "origin/HEAD")
    origin: Origin = {"branch": branch, "commit": head, "base": None if base == head else base}
    # A commit of no branch counts as a main branch's, and this one is not on the default branch.
    return origin | {"history": False} if origin["base"] and not (branch or named_branch) else origin


def _as_checked_out(folder: Path, head: str, run: Origin) -> Origin:
    """CI checks out a pull request's own commit, or a merge of it into the target."""
    if head == run["commit"]:
        return run | {"base": _git(folder, "merge-base", head, run["base"] or head) or run["base"]}
    # Unlike `HEAD^`, the commit's own text names its parents even in a shallow clone.
    lines = (_git(folder, "cat-file", "commit", head) or "").partition("\n\n")[0].splitlines()
    parents = [line.removeprefix("parent ") for line in lines if line.startswith("parent ")]
    if parents[1:] != [run["commit"]]:
        message = f"what is checked out, {head}, is neither the pull request's commit {run['commit']} nor its merge"
        raise BadInput(Problem(message=message))
    return run | {"base": parents[0]}


def _pushed(branch: str | None, before: str | None) -> Origin:
    """A tag has no branch, and may be on any commit. A new branch has zeros before it."""
    return {"branch": branch, "history": bool(branch), "base": before if before and before.strip("0") else None}


def _github(variables: Mapping[str, str]) -> Origin:
    path = variables.get("GITHUB_EVENT_PATH")
    event = json.loads(Path(path).read_bytes()) if path else {}
    origin: Origin = {"sequence": variables.get("GITHUB_RUN_ID")}
    if pull := event.get("pull_request"):
        head, base = pull["head"], pull["base"]
        about = {"pull_request": pull["number"], "branch": head["ref"], "target_branch": base["ref"]}
        return origin | about | {"commit": head["sha"], "base": base["sha"]}
    ref = variables.get("GITHUB_REF", "")
    branch = ref.removeprefix("refs/heads/") if ref.startswith("refs/heads/") else None
    if group := event.get("merge_group"):
        target = group["base_ref"].removeprefix("refs/heads/")
        return origin | {"branch": branch, "target_branch": target, "base": group["base_sha"], "history": False}
    return origin | _pushed(branch, event.get("before"))


def _gitlab(variables: Mapping[str, str]) -> Origin:
    origin: Origin = {"sequence": variables.get("CI_PIPELINE_ID")}
    if not (number := variables.get("CI_MERGE_REQUEST_IID")):
        return origin | _pushed(variables.get("CI_COMMIT_BRANCH"), variables.get("CI_COMMIT_BEFORE_SHA"))
    return origin | {
        "pull_request": number,
        "branch": variables.get("CI_MERGE_REQUEST_SOURCE_BRANCH_NAME"),
        "target_branch": variables.get("CI_MERGE_REQUEST_TARGET_BRANCH_NAME"),
        "commit": variables.get("CI_MERGE_REQUEST_SOURCE_BRANCH_SHA") or variables.get("CI_COMMIT_SHA"),
        "base": variables.get("CI_MERGE_REQUEST_DIFF_BASE_SHA"),
    }
