"""On GitLab, only the merge request's newest pipeline gates the merge, so the status must be in that one."""

import pytest
from typer.testing import CliRunner

from lanewise_cli.main import app
from tests.bot.gitlab import DEVELOPER, FORK, MAINTAINER
from tests.bot.helpers import REFUTED, first_line, on
from tests.bot.standins import FORGE_TOKEN, REPOSITORY
from tests.support.service import TOKEN

pytestmark = on("GitLab")


def test_a_refutation_blocks_the_merge_in_each_pipeline_that_the_merge_request_gets(scene):
    forge = scene.forge
    scene.push(scene.files(1))
    scene.tell(forge.start_pipeline(1, "branch"))
    assert not forge.may_merge(1)
    scene.run(REFUTED)
    for kind in ("branch", "head", "merge"):
        event = forge.start_pipeline(1, kind)
        assert forge.may_merge(1)
        scene.tell(event)
        assert not forge.may_merge(1)
    written = len(forge.statuses)
    scene.tell(event)
    assert len(forge.statuses) == written

    # GitLab shows the last commit's pipeline until the next has one.
    stale = forge.head_pipeline(1)
    scene.push(scene.files(2))
    scene.run()
    assert forge.state(stale.sha) == "failed"
    scene.tell(forge.start_pipeline(1, "merge"))
    assert forge.may_merge(1) and forge.state(forge.head_pipeline(1).sha) == "passed"


@pytest.mark.parametrize("role", [MAINTAINER, 0])
def test_a_forks_pipeline_gets_the_status_in_the_fork_or_the_comment_says_that_it_did_not(scene, role):
    forge = scene.forge
    forge.role_in_fork = role
    scene.commit(scene.files(1), fork=True)
    forge.start_pipeline(1, "head", FORK)
    scene.tell(forge.pull_event(1))
    assert "Waiting" in first_line(scene) and len(forge.pipelines) == 1
    assert forge.may_merge(1) == ("may not block a merge" in scene.comment) == (not role)
    assert ("A maintainer can run one in this project" in scene.comment) == (not role)
    scene.tell(forge.start_pipeline(1, "head"))
    assert not forge.may_merge(1) and "may not block" not in scene.comment


def test_a_developer_is_told_what_a_protected_branch_needs(scene):
    def project(command, argument):
        variables = {"LANEWISE_URL": scene.api.url, "LANEWISE_TOKEN": TOKEN, "LANEWISE_FORGE_TOKEN": FORGE_TOKEN}
        done = CliRunner().invoke(app, ["project", command, scene.project, str(argument)], env=variables)
        assert done.exit_code == 0, done.output
        return done.output

    forge = scene.forge
    forge.role, forge.must_succeed = DEVELOPER, False
    said = project("link", f"{forge.url}/{REPOSITORY}")
    assert all(each in said for each in ("the role Maintainer", "Pipelines must succeed", "Pipeline events"))
    scene.tell(forge.push_event("0" * 40, scene.main))
    failed = [each for each in scene.deliveries() if each["state"] == "failed"]
    assert failed and all("403" in each["error"] and "the role Maintainer" in each["error"] for each in failed)
    forge.role = MAINTAINER
    assert "waiting" in project("resend", failed[0]["id"])
    scene.settle()
    assert forge.state(scene.main, scene.project) == "pending"
