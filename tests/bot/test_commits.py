"""What the bot adds to a commit's result: heads that cannot be submitted, bases in parts, and approvals."""

import pytest

from tests.bot.standins import REPOSITORY
from tests.support.commits import Project, kernel

pytestmark = pytest.mark.parametrize("stage", ["GitHub token"], indirect=True)


@pytest.fixture
def project(scene):
    return Project(scene.api, scene.runner, scene.project)


def test_a_head_that_cannot_be_submitted_is_not_shown_as_the_commit_before_it(scene, project):
    scene.tell(scene.forge.push_event("0" * 40, scene.main))
    scene.run()
    broken = scene.forge.commit(scene.files() | {"kernels/inc/kernel.toml": "colour = 1"})
    scene.tell(scene.forge.push_event(scene.main, broken))
    assert (project.badge(), project.head()["commit"], "colour" in project.head()["refusal"]) == (
        "failed",
        broken,
        True,
    )

    unrun = scene.push(scene.files(1), fork=True)
    assert [project.head(pull_request=1)[key] for key in ("commit", "status")] == [unrun, "pending"]
    assert project.head()["commit"] == broken


def test_the_base_is_fetched_for_each_folder_of_a_pull_request(scene, project):
    scene.main = scene.forge.commit(kernel("a") | kernel("b"))
    files = kernel("a") | kernel("b", bound=9) | kernel("c")
    origin = {"commit": scene.commit(files), "base": scene.main, "pull_request": 1, "target_branch": "main"}
    sent = []
    for folder in "acb":
        sent.append(project.send(files, paths=[folder], **origin))
        scene.settle()
    assert [project.weakened(each) for each in sent] == [[], [], ["kb: args.a.range was absent, and is now [0, 9]"]]
    assert sum("tarball" in request.path for request in scene.forge.requests) == 3


def test_the_status_and_the_comment_say_what_is_left_out_and_drop_what_was_answered_again(scene, project):
    files = kernel("a") | kernel("b") | kernel("c")
    scene.main = scene.forge.commit(files)
    for folder in "abc":
        project.submit(files, paths=[folder], commit=scene.main, branch="main")
    origin = {"commit": (head := scene.commit(files)), "base": scene.main, "pull_request": 1, "target_branch": "main"}
    project.submit(files, paths=["a", "b"], rerun=True, fails=True, **origin)
    project.submit(files, paths=["a"], rerun=True, **origin)
    scene.settle()
    assert (scene.forge.state(head), "`build` of `kb/ref` is failed" in scene.comment) == ("failed", True)
    project.submit(files, paths=["b"], rerun=True, **origin)
    scene.settle()
    assert scene.comment.startswith("**☑️ Passed in part**") and "- `kernel kc`" in scene.comment
    titles = [request.body["description"] for request in scene.forge.requests if f"/statuses/{head}" in request.path]
    assert (scene.forge.state(head), titles[-1].startswith("Passed in part: 1 ")) == ("passed", True)


def test_a_comment_approves_nothing_that_the_pull_request_was_not_shown(scene, project):
    scene.main = scene.forge.commit(kernel("a") | kernel("b"))
    files = kernel("a", bound=9) | kernel("b", bound=9)
    origin = {"commit": (head := scene.commit(files)), "base": scene.main, "pull_request": 1, "target_branch": "main"}
    for folder in "ab":
        project.send(kernel(folder), paths=[folder], commit=scene.main, branch="main")
    project.send(files, paths=["a"], **origin)
    scene.run()

    def while_the_command_is_checked(request):
        if "/permission" in request.path:
            scene.forge.obstacle = lambda request: None
            project.send(files, paths=["b"], **origin)

    scene.forge.obstacle = while_the_command_is_checked
    scene.say("maintainer", f"/lanewise approve {head}")
    scene.run()
    assert "has changed since it was shown" in scene.forge.replies(1)[0]
    assert [part["awaits_approval"] for part in project.head()["parts"]] == [True, True]
    scene.say("maintainer", f"/lanewise approve {head}")
    assert scene.forge.state(head) == "passed"


@pytest.mark.parametrize("change", ["another address", "unlinking"])
def test_an_approval_outlasts_a_new_token_but_no_change_of_repository(scene, project, change):
    project.send(kernel("a"), commit=scene.main, branch="main")
    origin = {"commit": scene.commit({}), "base": scene.main, "pull_request": 1, "target_branch": "main"}
    pull = project.send(kernel("a", bound=9), **origin)
    project.user.approve(pull.id, project.user.report(pull.id).weakened)
    scene.settle()
    scene.link()
    assert not project.head()["awaits_approval"]
    if change == "unlinking":
        scene.request("DELETE", "/repository")
    else:
        scene.forge.private.add(f"{REPOSITORY}-moved")
        scene.link(url=f"{scene.forge.url}/{REPOSITORY}-moved")
    assert project.head()["awaits_approval"]
    assert "The approval by the operator lapsed" in project.user.report(pull.id).notes[0]
    scene.request("DELETE", "/repository")
    assert project.send(kernel("a", bound=9), **origin).awaits_approval
