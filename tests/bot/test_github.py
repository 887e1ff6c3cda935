"""GitHub's merge queue, and its button to run a check again."""

import json

from lanewise_cli.origin import find_origin
from tests.bot.helpers import REFUTED, first_line, on
from tests.support.service import archive_of


def tell_all(scene, events):
    for event in events:
        scene.tell(event)


@on("GitHub App", "GitHub token")
def test_a_merge_group_gets_the_required_status_and_its_work_ends_with_it(scene):
    forge = scene.forge
    good, dropped = (forge.commit(scene.files(edition)) for edition in (1, 2))
    broken = forge.commit(scene.files(3) | {"kernels/inc/kernel.toml": "colour = 1"})
    # An App's two events each suffice.
    tell_all(scene, forge.queue_events(good)[-1:])
    assert forge.state(good, "into main") == "pending"
    tell_all(scene, forge.queue_events(good))
    scene.run()
    tell_all(scene, [forge.queue_events(broken)[-1], forge.queue_events(dropped)[-1]])
    scene.tell(forge.queue_events(dropped, destroyed=True)[-1])
    assert [forge.state(each, "into main") for each in (good, broken, dropped)] == ["passed", "failed", "failed"]
    assert [(each["commit"], each["cancelled"]) for each in scene.submissions()] == [(dropped, True), (good, False)]
    assert scene.request("GET", "/series").json() == []


@on("GitHub token")
def test_a_branch_that_is_only_named_like_the_queues_gets_no_required_status(scene):
    commit = scene.forge.commit(scene.files(1))
    tell_all(scene, scene.forge.queue_events(commit, pusher="developer"))
    assert (scene.submissions(), scene.forge.statuses) == ([], [])


@on("GitHub token")
def test_a_merge_group_that_a_workflow_submits_gets_the_required_status(scene, tmp_path):
    commit, ref = scene.forge.commit(scene.files(1)), "refs/heads/gh-readonly-queue/release/2/pr-1-abc"
    group = {"head_sha": commit, "head_ref": ref, "base_sha": scene.main, "base_ref": "refs/heads/release/2"}
    (event := tmp_path / "event.json").write_text(json.dumps({"merge_group": group}))
    variables = {"GITHUB_WORKSPACE": str(tmp_path), "GITHUB_EVENT_PATH": str(event), "GITHUB_REF": ref}
    scene.api.user.submit(archive_of(scene.files(1)), project=scene.project, **find_origin(tmp_path, commit, variables))
    scene.run()
    assert scene.forge.state(commit, "into release/2") == "passed"


@on("GitHub App")
def test_a_rerun_reuses_no_result_and_lets_no_fork_run(scene):
    forge, name = scene.forge, f"Lanewise ({scene.project}, into main)"
    head = scene.push(scene.files(1))
    scene.run(REFUTED)
    scene.tell(forge.rerun_event(head, f"Lanewise ({scene.project}, into other)"))
    assert len(scene.submissions(commit=head)) == 1
    tell_all(scene, [forge.rerun_event(head, name), forge.rerun_event(head)])
    assert (len(scene.submissions(commit=head)), forge.state(head)) == (2, "pending")
    scene.run()
    assert forge.state(head) == "passed" and "Passed" in first_line(scene)

    fork = scene.push(scene.files(2), number=2, fork=True)
    scene.tell(forge.rerun_event(fork, name))
    assert (scene.submissions(commit=fork), forge.state(fork)) == ([], "pending")


@on("GitHub App")
def test_a_rerun_fetches_a_commit_that_was_refused(scene):
    forge = scene.forge
    forge.private.add("org/lib")
    files = scene.files(1, **{".gitmodules": '[submodule "lib"]\npath = lib\nurl = ../lib\n'})
    head = scene.push(files, submodules={"lib": forge.commit({"a.h": ""}, "org/lib")})
    assert forge.state(head) == "failed"
    forge.private.remove("org/lib")
    scene.tell(forge.rerun_event(head))
    assert (len(scene.submissions(commit=head)), forge.state(head)) == (1, "pending")
