"""Trying a link, sending again what failed, and what the bot says when it cannot or will not do a thing."""

import pytest

from lanewise.client import Refused
from tests.bot.gitlab import DEVELOPER
from tests.bot.helpers import REFUTED, failing, first_line, is_comment, on
from tests.bot.standins import REPOSITORY, Refusal

_FAULTS = {
    "github": [
        ({"may_push": False}, "needs the role Write"),
        ({"scopes": "public_repo, gist"}, "needs the scope `repo`"),
        ({"tokens": set()}, "token: the forge refuses it .* 401"),
    ],
    "app": [({"permissions": {"contents": "write", "checks": "read"}}, r"pull_requests \(write\), checks \(write\)$")],
    "gitlab": [
        ({"role": DEVELOPER - 10}, "needs the role Developer"),
        ({"scopes": ["read_api"]}, "needs the scope `api`"),
        ({"tokens": set()}, "token: the forge refuses it .* 401"),
    ],
}


def failed(scene):
    return [each for each in scene.deliveries() if each["state"] == "failed"]


def test_a_link_is_tried_and_one_that_cannot_work_leaves_the_old_one(scene, monkeypatch):
    forge, before = scene.forge, scene.request("GET", "/repository").json()
    with pytest.raises(Refused, match="url: there is no such repository"):
        scene.link(url=f"{forge.url}/org/kernles")
    either = [({"name": "org/renamed"}, "has moved to .*/org/renamed"), ({"archived": True}, "is archived")]
    for changes, cause in [*either, *_FAULTS["app" if forge.app_key else forge.KIND]]:
        with monkeypatch.context() as patch, pytest.raises(Refused, match=cause):
            for name, value in changes.items():
                patch.setattr(forge, name, value)
            scene.link(paths=["other"])
    assert scene.request("GET", "/repository").json() == before
    assert scene.link() == []
    assert [each.path for each in forge.requests if each.method != "GET" and "access_tokens" not in each.path] == []


@on("GitHub token")
def test_a_link_that_cannot_be_tried_in_full_is_saved_with_a_warning(scene):
    scene.forge.scopes = None
    assert "fine-grained" in scene.link()[0]
    scene.forge.obstacle = failing(1, Refusal(503), lambda request: True)
    assert "could not be tried" in scene.link(paths=["other"])[0]
    assert scene.request("GET", "/repository").json()["paths"] == ["other"]


@on("GitHub App")
def test_a_forbidden_status_costs_no_comment_and_is_sent_again_on_request_or_with_the_link(scene):
    def forbid_statuses(request):
        if request.method != "GET" and not is_comment(request) and "access_tokens" not in request.path:
            raise Refusal(403, "Resource not accessible")

    head = scene.push(scene.files(1))
    scene.forge.obstacle = forbid_statuses
    scene.run(REFUTED)
    scene.tell(scene.forge.pull_event(1))
    assert "Refuted" in first_line(scene) and "The status could not be set" in scene.comment
    assert scene.forge.state(head) == "pending"
    assert failed(scene) and all("403" in each["error"] and each["tries"] <= 4 for each in failed(scene))

    scene.forge.obstacle = lambda request: None
    one, *others = failed(scene)
    assert scene.request("POST", f"/deliveries/{one['id']}/resend").json()["state"] == "waiting"
    scene.settle()
    assert scene.forge.state(head) == "failed" and "could not be set" not in scene.comment
    assert scene.request("POST", f"/deliveries/{one['id']}/resend").json()["state"] == "done"
    assert others and failed(scene) == others
    scene.link()
    scene.settle()
    assert failed(scene) == []


@on("GitHub token")
def test_deliveries_belong_to_their_project_and_their_repository(scene):
    scene.push(scene.files(1), fork=True)
    other = f"/projects/{scene.project}-other"
    scene.api.user.request("PATCH", f"{other}/settings", json={})
    with pytest.raises(Refused, match="has no delivery"):
        scene.api.user.request("POST", f"{other}/deliveries/{scene.deliveries()[0]['id']}/resend")
    scene.forge.obstacle = failing(1, Refusal(503), lambda request: True)
    scene.link(url=f"{scene.forge.url}/{REPOSITORY}2")
    assert scene.deliveries() == []


@on("GitHub token", "GitLab")
def test_a_command_that_is_not_carried_out_gets_one_reply(scene):
    old, head = scene.commit(scene.files(1)), scene.push(scene.files(2))
    refused = [
        ("developer", f"/lanewise approve {head}", "developer is not a maintainer"),
        ("maintainer", f"/lanewise approve {head[:7]}", "could not be read"),
        ("maintainer", f"Looks good.\n/lanewise approve {head}", "could not be read"),
        ("maintainer", f"/lanewise run {old}", f"the newest commit is {head}"),
        ("maintainer", f"/lanewise approve {head}", "nothing to approve"),
    ]
    scene.forge.afterwards = failing(1, ConnectionError())
    for user, text, _ in refused:
        scene.forge.deliver(scene.forge.comment_event(1, user, text))
    scene.settle()
    replies = scene.forge.replies(1)
    for text in (*replies, "What does /lanewise do?", f"> /lanewise run {head}"):
        scene.forge.deliver(scene.forge.comment_event(1, "bot", text))
    scene.link()
    scene.settle()
    assert scene.forge.replies(1) == replies and len(replies) == len(refused)
    assert all(any(f"`{user}`" in each and why in each for each in replies) for user, _, why in refused)


@on("GitHub token")
def test_turning_comments_off_leaves_no_stale_verdict_and_writes_no_new_comment(scene):
    scene.push(scene.files(1))
    scene.run()
    assert "Passed" in first_line(scene)
    scene.request("PATCH", "/settings", json={"comments": "never"})
    head = scene.push(scene.files(2))
    scene.push(scene.files(3), number=2, fork=True)
    assert "Passed" not in scene.comment and "turned off" in scene.comment
    assert (scene.forge.state(head), scene.forge.comments(2)) == ("pending", [])
