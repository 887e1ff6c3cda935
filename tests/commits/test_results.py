"""A commit's result, and which commit is the head."""

from datetime import timedelta

import pytest

from lanewise.client import Refused
from lanewise_server.operations.retention import clean
from lanewise_server.service import opened
from lanewise_server.settings import ServerSettings
from tests.support.commits import Project, kernel, proof, sha
from tests.support.service import RUNNER_TOKEN, TOKEN, api_in_process

A, B, C = map(sha, "abc")


def parts(result):
    return [part["id"] for part in result["parts"]]


@pytest.mark.parametrize("by_path", [True, False], ids=["named by path", "sent alike"])
def test_a_commit_is_the_worst_of_its_parts_with_the_newest_answer_for_each(project, by_path):
    def submit(folder, **options):
        paths = [folder] if by_path else ["."]
        return project.submit(proof(f"{folder}/P.ec", folder), commit=A, branch="main", paths=paths, **options)

    failed, passed = submit("a", fails=True), submit("b")
    for result in (project.get(f"/commits/{A}"), project.head(), project.head(commit=A), project.head(branch="main")):
        assert (result["status"], parts(result)) == ("failed", [failed.id, passed.id])
    assert (project.badge(), project.get("/refs")[0]["status"]) == ("failed", "failed")

    again = project.rerun(failed)
    assert (again.rerun_of, project.badge(), parts(project.head())) == (failed.id, "passed", [passed.id, again.id])


def test_a_narrower_submission_replaces_what_it_checks_of_a_wider_one_and_no_more(project):
    files = kernel("a", variants=["fast", "other"]) | proof("b/P.ec", "b")
    project.submit(proof("P.ec", "b"), commit=A, root="b", fails=True)
    whole = project.submit(files, commit=A, paths=["a", "b"], fails=True, rerun=True)
    assert (project.badge(), parts(project.head())) == ("failed", [whole.id])
    seen = []
    for asked in ({"paths": ["b"]}, {"paths": ["a"], "variant": ["fast"]}):
        project.submit(files, commit=A, rerun=True, **asked)
        seen.append([each["job"] or each["variant"] for each in project.head()["replaced"]])
        assert project.badge() == "failed"
    assert seen == [["proof:b/P.ec"], ["ref", "fast", "proof:b/P.ec"]]


def test_a_folder_that_is_run_again_mends_a_part_that_held_the_whole_tree(project):
    files = proof("a/P.ec", "a") | proof("b/P.ec", "b")
    project.submit(files, commit=sha("before"), paths=["b"])
    whole = project.submit(files, commit=A, fails=True)  # That of b is cached.
    narrow = project.submit(files, commit=A, paths=["a"], rerun=True)
    assert (whole.status, project.badge(), parts(project.head())) == ("failed", "passed", [whole.id, narrow.id])
    project.submit(files, commit=A, paths=["a"], rerun=True, image="default")
    project.rerun(narrow, fails=True)
    assert project.badge() == "failed"


def test_a_commit_passes_in_part_until_what_was_checked_before_it_is_submitted_or_gone(project):
    def push(commit, files, *paths, **options):
        project.submit(files, commit=commit, branch="main", paths=paths, **options)
        [ref] = project.get("/refs")
        assert ref["unsubmitted"] == project.head()["unsubmitted"]
        return project.badge(), ref["unsubmitted"]

    files = kernel("a", variants=["fast", "other"]) | kernel("b")
    assert push(A, files, ".") == ("passed", [])
    assert push(B, files, "a") == ("passed in part", ["kernel kb"])
    assert push(C, files, "a", variant=["fast"]) == ("passed in part", ["kernel ka/other", "kernel kb"])
    assert push(sha("d"), kernel("c"), "c") == ("passed in part", ["kernel ka", "kernel kb"])
    assert push(sha("d"), kernel("a"), "a") == ("passed in part", ["kernel kb"])
    assert push(sha("e"), kernel("a"), ".") == ("passed", [])
    assert push(sha("f"), kernel("a"), "a") == ("passed", [])


def test_archives_that_are_sent_alike_pass_in_part_too(project):
    for commit, folder in ((A, "a"), (A, "b"), (B, "b")):
        project.submit(proof(f"{folder}/P.ec"), commit=commit, branch="main")
    assert (project.badge(), project.head()["unsubmitted"]) == ("passed in part", ["proof a/P.ec"])


def test_a_push_of_an_unapproved_pull_requests_commit_does_not_pass_it(project):
    project.submit(kernel("a", variants=["fast"]), commit=A, branch="main")
    pull = project.submit(kernel("a", variants=["other"]), commit=B, base=A, pull_request=1, branch="topic")
    push = project.submit(kernel("a", variants=["other"]), commit=B, branch="topic")
    assert (pull.awaits_approval, push.status) == (True, "passed")
    for result in (project.head(), project.get(f"/commits/{B}"), project.head(pull_request=1)):
        assert (result["status"], result["awaits_approval"]) == ("unknown", True)
    assert [ref["awaits_approval"] for ref in project.get("/refs")] == [True, True, False]
    assert (project.badge(branch="topic"), project.badge()) == ("unknown", "passed")


def test_a_pull_request_from_a_commit_of_main_leaves_the_badge_alone(project):
    project.submit(proof("P.ec"), commit=A, branch="main")
    project.submit(proof("P.ec"), commit=A, branch="main", pull_request=1, fails=True, rerun=True)
    assert (project.badge(), project.head(pull_request=1)["status"]) == ("passed", "failed")


@pytest.mark.parametrize("ref", [{"branch": "main"}, {"branch": "topic"}, {"pull_request": 1}, {}], ids=str)
def test_running_an_earlier_push_again_leaves_the_head(project, ref):
    old = project.submit(proof("P.ec", 1), commit=A, **ref)
    project.submit(proof("P.ec", 2), commit=B, fails=True, **ref)
    project.rerun(old)
    project.submit(proof("P.ec", 1), commit=A, **ref)
    assert [(each["commit"], each["status"]) for each in (project.head(), project.head(**ref))] == [(B, "failed")] * 2
    assert [each["latest"]["commit"] for each in project.get("/refs")] == ([B] if ref else [])


@pytest.mark.parametrize(
    ("newer", "older"),
    [({"sequence": 8}, {"sequence": 7}), ({"base": A}, {}), ({"ancestor": [C, A]}, {})],
    ids=["sequence", "base", "ancestors"],
)
def test_a_push_that_arrives_late_is_not_the_head_and_cancels_nothing(project, newer, older):
    head = project.send(proof("P.ec", 2), commit=B, branch="topic", **newer)
    project.send(proof("P.ec", 1), commit=A, branch="topic", **older)
    assert (project.head(branch="topic")["commit"], project.user.submission(head.id).cancelled) == (B, False)


@pytest.mark.parametrize("evidence", [{"base": B}, {"sequence": 3}], ids=str)
def test_a_branch_that_is_forced_back_has_its_old_head_again(project, evidence):
    project.submit(proof("P.ec", 1), commit=A, branch="main", sequence=1, fails=True)
    project.submit(proof("P.ec", 2), commit=B, branch="main", sequence=2, base=A)
    project.submit(proof("P.ec", 1), commit=A, branch="main", **evidence)
    assert (project.head()["commit"], project.badge()) == (A, "failed")


def test_edits_and_pastes_are_marked_and_move_nothing(project):
    pushed = project.submit(kernel("a"), commit=A, branch="main")
    edits = project.submit(kernel("a", 1), base=A, branch="main", answers={"cycles": {"median": 7}})
    made = [edits, project.paste(pushed, "ka", fails=True), project.rerun(edits, fails=True)]
    assert [(each.experiment, each.base, each.origin, each.rerun_of) for each in made] == [
        ("edits", A, None, None),
        ("paste", A, pushed.id, None),
        ("edits", A, None, edits.id),
    ]
    assert (parts(project.head()), project.badge(), project.history("ka")) == ([pushed.id], "passed", [A])
    assert [each["id"] for each in project.head()["experiments"]] == [each.id for each in reversed(made)]


def test_files_of_no_commit_are_a_push_and_their_rerun_is_none(project):
    first = project.submit(proof("P.ec", 1))
    second = project.submit(proof("P.ec", 2), fails=True)
    project.rerun(first)
    assert (parts(project.head()), project.badge()) == ([second.id], "failed")
    project.rerun(second)
    assert project.badge() == "passed"


def test_a_short_or_upper_case_hash_works_wherever_it_is_unambiguous(project):
    twin = A[:8] + "0" * 32
    project.submit(proof("a/P.ec", "a"), commit=A[:9], fails=True)
    project.submit(proof("b/P.ec", "b"), commit=A.upper())
    project.submit(proof("c/P.ec", "c"), commit=A[:7].upper())
    pull = project.send(proof("a/P.ec", "a"), commit=twin, base=A[:7].upper(), pull_request=1)
    assert (pull.base, project.weakened(pull), project.user.report(pull.id).notes) == (A, [], [])
    for name in (A, A.upper(), A[:9].upper()):
        result = project.user.commit(project.name, name)
        assert (result.commit, result.status, len(result.parts)) == (A, "failed", 3)
        assert project.head(commit=name)["commit"] == A
        listed = project.user.request("GET", "/submissions", params={"project": project.name, "commit": name})
        assert len(listed.json()) == 3
    for ambiguous in (lambda: project.get(f"/commits/{A[:5]}"), lambda: project.send(proof("P.ec"), commit=A[:8])):
        with pytest.raises(Refused, match="starts several commits"):
            ambiguous()
    with pytest.raises(Refused, match="nothing was submitted for commit"):
        project.get(f"/commits/{B}")


def test_the_main_branches_are_listed_apart_and_the_rest_can_be_searched(project):
    for number, ref in enumerate([{"branch": "main"}, {"branch": "Fix/100%"}, {"pull_request": 12}, {"branch": "x"}]):
        project.send(proof("P.ec"), commit=sha(number), **ref)

    def listed(**params):
        return [each["pull_request"] or each["branch"] for each in project.get("/refs", **params)]

    assert (listed(limit=1), listed(main=True)) == (["x"], ["main"])
    assert [listed(search=text) for text in ("fix", "%", "#12", "pull request 1")] == [["Fix/100%"]] * 2 + [[12]] * 2


def test_a_clean_up_keeps_the_head_and_no_commit_in_part(tmp_path):
    url = f"sqlite:///{tmp_path}/db"
    with api_in_process(url, tmp_path) as api:
        project = Project(api)
        old = project.submit(proof("a/P.ec", 1), commit=A, branch="main")
        head = [
            project.submit(proof(f"{name}/P.ec", name), commit=B, branch="main", fails=name == "a") for name in "ab"
        ]
        project.rerun(old)
        with opened(ServerSettings(database_url=url, data=tmp_path, token=TOKEN, runner_token=RUNNER_TOKEN)) as service:
            assert clean(service, days=0, settling=timedelta()).submissions == 2
        project.submit(proof("a/P.ec", 1), commit=A, branch="main")
        assert (parts(project.head()), project.badge()) == ([each.id for each in head], "failed")
