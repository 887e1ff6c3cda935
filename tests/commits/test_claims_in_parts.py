"""A pull request against a target that was submitted in other parts, or from another folder; and approving it."""

import os
import pty
import subprocess

import pytest

from lanewise.client import Refused
from tests.support.commits import kernel, proof, sha
from tests.support.kernels import LANEWISE, lanewise
from tests.support.service import TOKEN

OLD, BASE, HEAD = map(sha, range(3))
MAIN = {"commit": BASE, "branch": "main"}
PULL = {"commit": HEAD, "base": BASE, "pull_request": 1, "target_branch": "main"}
NARROWER = "k{}: args.a.range was absent, and is now [0, 9]"


@pytest.mark.parametrize("by_path", [True, False], ids=["named by path", "sent alike"])
def test_a_new_folder_weakens_nothing_and_each_other_is_held_to_its_own_part(project, by_path):
    def send(folder, origin, **keys):
        return project.send(kernel(folder, **keys), paths=[folder] if by_path else ["."], **origin)

    send("a", MAIN), send("b", MAIN)
    assert project.weakened(send("c", PULL)) == []
    assert project.head(pull_request=1)["unsubmitted"] == ["kernel ka", "kernel kb"]
    assert project.weakened(send("a", PULL, bound=9)) == [NARROWER.format("a")]


def test_a_whole_pull_request_is_held_to_every_part(project):
    for folder in "abc":
        project.send(kernel(folder), paths=[folder], **MAIN)
    pull = project.send(kernel("a", bound=9) | kernel("c") | kernel("d"), **PULL)
    assert project.weakened(pull) == [NARROWER.format("a"), "the kernel kb is no longer checked"]


def test_a_narrower_submission_does_not_take_the_place_of_one_that_drops_a_kernel(project):
    for folder in "ab":
        project.submit(kernel(folder), paths=[folder], **MAIN)
    project.submit(kernel("a"), **PULL)
    project.submit(kernel("a"), paths=["a"], **PULL)
    assert [project.head(pull_request=1)[key] for key in ("status", "awaits_approval")] == ["unknown", True]


def test_a_rerun_against_an_earlier_target_does_not_pass_the_pull_request(project):
    project.send(kernel("a"), **MAIN)
    project.send(kernel("a", bound=9), commit=OLD, branch="release")
    earlier = project.submit(kernel("a", bound=9), **PULL | {"base": OLD, "target_branch": "release"})
    project.submit(kernel("a", bound=9), **PULL)
    assert (project.rerun(earlier).status, project.head(pull_request=1)["status"]) == ("passed", "unknown")


def test_a_folder_that_main_skipped_at_the_base_is_held_to_its_last_submission(project):
    project.send(kernel("b"), paths=["b"], commit=OLD, branch="main")
    project.send(kernel("a"), paths=["a"], **MAIN)
    assert project.weakened(project.send(kernel("c"), paths=["c"], **PULL)) == []
    assert project.weakened(project.send(kernel("b", bound=9), paths=["b"], **PULL)) == [NARROWER.format("b")]


def test_what_main_checks_in_one_piece_is_dropped_until_some_part_checks_it(project):
    files = kernel("k/a") | kernel("k/b") | proof("p/P.ec") | kernel("elsewhere")
    project.send(files, paths=["k", "p"], **MAIN)
    first = project.send(files, paths=["elsewhere"], **PULL)
    assert len(project.weakened(first)) == 3
    others = [project.send(files, paths=[path], **PULL) for path in ("k/a", "p")]
    assert [project.weakened(each) for each in (first, *others)] == [["the kernel kb is no longer checked"]] * 3
    project.send(files, paths=["k/b"], **PULL)
    assert not project.head(pull_request=1)["awaits_approval"]


def test_a_base_from_another_folder_has_the_same_findings_and_a_pending_check_is_not_yet_so(project):
    def leaking(file):
        return {"lanes": {"status": "refuted", "findings": [{"message": "a leak", "file": file, "line": 5}]}}

    def comment(submission):
        return project.user.request("GET", f"/submissions/{submission.id}/report/markdown").text

    files = kernel("a") | proof("p/P.ec")
    project.submit(files, root="kernels", paths=["a", "p"], answers=leaking("a/ref.c"), **MAIN)
    whole = {f"kernels/{path}": text for path, text in files.items()}
    pull = project.send(whole, paths=["kernels/a", "kernels/p"], rerun=True, **PULL)
    assert "Already so at the base" not in comment(pull)
    said = comment(project.finish(pull, answers=leaking("kernels/a/ref.c") | {"easycrypt": {"cpu_seconds": 1}}))
    assert "Already so at the base" in said
    assert not any(news in said for news in ("### Problems", "### Proof times", "### Weaker"))
    moved = project.submit(whole, paths=["kernels/a"], rerun=True, answers=leaking("kernels/a/new.h"), **PULL)
    assert "### Problems" in comment(moved)


def test_a_paste_into_a_narrowed_pull_request_has_its_warning_until_that_is_approved(project):
    project.submit(kernel("a"), **MAIN)
    pull = project.submit(kernel("a", bound=9), **PULL)
    pasted = project.paste(pull, "ka")
    again = project.rerun(pasted)
    for each in (pasted, again):
        assert (each.status, each.awaits_approval, project.weakened(each)) == ("unknown", True, [NARROWER.format("a")])
    project.user.approve(pasted.id, project.user.report(pasted.id).weakened)
    assert [project.user.submission(each.id).status for each in (pull, pasted, again)] == ["passed"] * 3


def test_an_approval_is_refused_if_the_list_has_changed_since_it_was_seen(project):
    pull = project.send(kernel("a", bound=9), **PULL)
    seen = project.user.report(pull.id).weakened
    admin = os.environ | {"LANEWISE_URL": project.api.url, "LANEWISE_TOKEN": TOKEN}
    keyboard, terminal = pty.openpty()
    pipes = {"stdin": terminal, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([LANEWISE, "approve", str(pull.id)], env=admin, **pipes) as asking:
        shown = asking.stdout.readline()
        project.send(kernel("a"), **MAIN)
        os.write(keyboard, b"y\n")
        assert (asking.wait(60), "has changed since it was shown" in asking.stderr.read()) == (2, True)
    os.close(keyboard), os.close(terminal)
    assert seen[0].message in shown
    with pytest.raises(Refused, match="has changed since it was shown") as refusal:
        project.user.approve(pull.id, seen)
    assert (refusal.value.status, project.user.submission(pull.id).awaits_approval) == (409, True)

    done = lanewise("approve", pull.id, env=admin, stdin=subprocess.DEVNULL)
    assert (done.returncode, NARROWER.format("a") in done.stdout) == (0, True), done.stderr
    later = [project.send(kernel("a", bound=bound), **PULL | {"commit": sha(bound)}) for bound in (9, 8)]
    assert [each.awaits_approval for each in later] == [False, True]
