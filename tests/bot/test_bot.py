"""The bot, from a webhook or an upload to the comment, against stand-ins for both forges."""

import json
import logging
import tarfile
import time
from urllib.parse import urlencode

import httpx
import pytest

from lanewise.client import Refused
from tests.bot.helpers import REFUTED, failing, first_line, is_comment, on
from tests.bot.standins import FORGE_TOKEN, LONGEST_COMMENT, REPOSITORY, Refusal
from tests.support.kernels import variant
from tests.support.service import archive_of, eventually

MANIFEST = "kernels/inc/kernel.toml"
LEAK = {"message": "a branch depends on `a`", "file": "kernels/inc/fast.c", "line": 5, "secret": "a"}
LEAKY = {"constant_time": {"status": "refuted", "findings": [LEAK]}}

app_only = on("GitHub App")


def narrowed(scene, edition=1, bound=100):
    files = scene.files(edition)
    return files | {MANIFEST: files[MANIFEST].replace('role = "in"', f'role = "in"\nrange = [0, {bound}]')}


def test_one_comment_is_created_and_then_edited(scene):
    broken = scene.push(scene.files(1))
    assert (scene.forge.comments(1), scene.forge.state(broken)) == ([], "pending")
    scene.run(REFUTED)
    assert first_line(scene) == "**❌ Refuted**: `equivalence` of `increment/fast` is refuted."
    assert "with a[2] = 255" in scene.comment
    assert "lanewise check ./kernels/inc --variant fast" in scene.comment
    assert scene.forge.state(broken) == "failed"

    mended = scene.push(scene.files(2))
    assert "Running" in first_line(scene)
    scene.run()
    assert "Passed" in first_line(scene) and mended[:12] in scene.comment
    assert (scene.forge.state(broken), scene.forge.state(mended)) == ("failed", "passed")
    assert [each["error"] for each in scene.deliveries() if each["state"] != "done"] == []


def test_our_comment_is_found_on_page_2_and_a_copy_of_it_is_left_alone(scene):
    scene.commit(scene.files(1))
    for _ in range(120):
        scene.forge.add_comment(1, "stranger", f"mine\n<!-- lanewise {scene.project} -->")
    scene.tell(scene.forge.pull_event(1))
    scene.run(REFUTED)
    scene.push(scene.files(2))
    scene.run()
    assert "Passed" in first_line(scene)
    # The stand-in's pages are shorter than was asked, so only `Link` says that there is another.
    assert any(request.query.get("page") == "2" for request in scene.forge.requests)


def test_an_oversized_report_is_cut_to_fit(scene):
    files = scene.files(1)
    files[MANIFEST] += "".join(variant(f"v{number}_fast", source="fast.c") for number in range(6))
    head = scene.push(files)
    findings = [LEAK | {"message": "é" * 5000, "line": line} for line in range(1, 30)]
    wordy = {"status": "refuted", "reason": "ü" * 20_000, "findings": findings}
    scene.run(dict.fromkeys(["equivalence", "constant_time", "memory_safety"], wordy))
    assert len(scene.api.user.report(scene.submissions()[0]["id"]).model_dump_json()) > 10 * LONGEST_COMMENT
    assert "Refuted" in first_line(scene) and "more, in the full report" in scene.comment
    assert "</details>" in scene.comment
    assert scene.forge.state(head) == "failed"


def test_an_expired_token_loses_nothing(scene):
    scene.push(scene.files(1))
    scene.forge.tokens.clear()
    scene.run(settle=False)
    if not scene.forge.app_key:
        eventually(lambda: any("401" in (each["error"] or "") for each in scene.deliveries()))
        assert scene.forge.comments(1) == []
        scene.forge.tokens.add("a-new-token")
        secret = scene.forge.webhook["webhook_secret"]
        scene.link(token="a-new-token")
        assert scene.forge.webhook["webhook_secret"] == secret
    scene.settle()
    assert any(request.status == 401 for request in scene.forge.requests)
    assert "Passed" in first_line(scene)


@pytest.mark.parametrize(("status", "header"), [(403, "Retry-After"), (429, "Retry-After"), (403, "X-RateLimit-Reset")])
def test_the_forge_is_left_alone_for_as_long_as_it_asks(scene, status, header):
    def obstacle(request):
        if is_comment(request):
            scene.forge.obstacle = lambda request: None
            reset = {"X-RateLimit-Remaining": 0, header: int(time.time()) + 2}
            raise Refusal(status, headers={header: 1} if header == "Retry-After" else reset)

    scene.push(scene.files(1))
    scene.forge.obstacle = obstacle
    scene.run()
    requests = scene.forge.requests
    refused = next(index for index, request in enumerate(requests) if request.status == status)
    assert 1 <= requests[refused + 1].at - requests[refused].at < 50
    assert "Passed" in first_line(scene)


def test_an_outage_delays_the_comment_and_a_lost_answer_doubles_nothing(scene):
    scene.forge.obstacle = failing(3, Refusal(502), lambda request: True)
    head = scene.push(scene.files(1))
    scene.forge.obstacle = failing(2, ConnectionError())
    losses = [
        failing(1, ConnectionError()),
        failing(1, ConnectionError(), lambda request: "conclusion" in (request.body or ())),
    ]
    scene.forge.afterwards = lambda request: [lose(request) for lose in losses]
    scene.run(LEAKY)
    assert "Refuted" in first_line(scene) and scene.forge.state(head) == "failed"
    if scene.forge.app_key:
        [[annotation]] = [run["annotations"] for run in scene.forge.statuses if run["annotations"]]
        assert (annotation["path"], annotation["start_line"]) == ("kernels/inc/fast.c", 5)


def test_a_bad_signature_or_event_starts_nothing(scene):
    scene.commit(scene.files(1))
    kind, event = scene.forge.pull_event(1)
    assert scene.forge.deliver((kind, event), secret="guess").status_code == 401
    assert httpx.post(scene.forge.webhook["webhook_url"], json=event).status_code == 401
    for bad in ([], {**event, "number": "x", "object_attributes": None}):
        assert scene.forge.deliver((kind, bad)).status_code == 422
    elsewhere = json.loads(json.dumps(event).replace(REPOSITORY, "org/other"))
    assert scene.forge.deliver((kind, elsewhere)).json()["outcome"].startswith("ignored")
    assert (scene.deliveries(), scene.forge.requests) == ([], [])


def test_a_repeated_delivery_makes_no_second_submission(scene):
    scene.commit(scene.files(1))
    event = scene.forge.pull_event(1)
    outcomes = [scene.forge.deliver(event, delivery="same").json()["outcome"] for _ in range(2)]
    assert outcomes == ["queued", "ignored: it was delivered before"]
    scene.settle()
    scene.tell(event)
    assert len(scene.submissions(pull_request=1)) == 1


@app_only
def test_a_delivery_that_failed_is_tried_again_when_it_is_sent_again(scene):
    scene.commit(scene.files(1))
    scene.forge.obstacle = failing(4, Refusal(404), lambda request: "/compare/" in request.path)
    body = urlencode({"payload": json.dumps(scene.forge.pull_event(1)[1])}).encode()
    headers = scene.forge.headers("pull_request", body, scene.forge.webhook["webhook_secret"], "same")
    for state in ("failed", "done"):
        assert httpx.post(scene.forge.webhook["webhook_url"], content=body, headers=headers).status_code == 202
        scene.settle()
        assert next(each for each in scene.deliveries() if each["kind"] == "check")["state"] == state


def test_a_push_that_finishes_late_does_not_overwrite_a_newer_one(scene):
    def upload(files, commit, sequence):
        origin = {"commit": commit, "base": scene.main, "pull_request": 1, "sequence": sequence}
        scene.api.user.submit(archive_of(files), project=scene.project, target_branch="main", **origin)
        scene.settle()

    old, new = scene.commit(scene.files(1)), scene.commit(scene.files(2))
    upload(scene.files(2), new, 2)
    scene.run(REFUTED)
    said = scene.comment
    upload(scene.files(1), old, 1)
    scene.run()
    assert scene.comment == said and new[:12] in said and "Refuted" in first_line(scene)
    assert (scene.forge.state(old), scene.forge.state(new)) == ("passed", "failed")


def test_a_new_push_or_closing_cancels_the_old_work_in_whatever_order_events_come(scene):
    scene.push(scene.files(1))
    late = scene.forge.pull_event(1)
    head = scene.push(scene.files(2))
    scene.tell(late)
    new, old = scene.submissions(pull_request=1)
    assert (new["commit"], new["cancelled"], old["superseded_by"]) == (head, False, new["id"])
    scene.forge.pulls[1].is_open = False
    scene.tell(scene.forge.pull_event(1))
    assert scene.submissions(pull_request=1)[0]["cancelled"] and scene.forge.comments(1) == []


def test_a_fork_runs_only_the_commit_that_a_maintainer_approves(scene):
    head = scene.push(scene.files(1), fork=True)
    assert "Waiting" in first_line(scene) and f"/lanewise run {head}" in scene.comment
    scene.say("stranger", f"/lanewise run {head}")
    scene.say("developer", f"/lanewise run {head}")
    scene.say("maintainer", f"/lanewise run {head[:7]}")
    scene.say("maintainer", scene.comment)
    assert (scene.submissions(), scene.forge.state(head)) == ([], "pending")
    assert not any("tarball" in each.path or "archive" in each.path for each in scene.forge.requests)
    assert "developer is not a maintainer" in [each["error"] for each in scene.deliveries()]

    scene.say("maintainer", f"/Lanewise run {head}\r\n")
    scene.run()
    assert "Passed" in first_line(scene) and scene.forge.state(head) == "passed"
    # The fork's branch is called `main`.
    assert (scene.submissions(branch="main"), scene.request("GET", "/series").json()) == ([], [])

    later = scene.push(scene.files(2))
    scene.say("maintainer", f"/lanewise run {head}")
    assert f"/lanewise run {later}" in scene.comment and scene.submissions(commit=later) == []


def test_a_weakened_claim_stays_undecided_until_a_maintainer_approves_it(scene):
    head = scene.push(narrowed(scene))
    scene.run()
    assert first_line(scene) == "**❔ Undecided**: the claims need a maintainer's approval."
    assert "**Narrower precondition**: `increment: args.a.range was absent, and is now [0, 100]`" in scene.comment
    scene.say("developer", f"/lanewise approve {head}")
    scene.say("maintainer", f"/lanewise run {head}")
    assert (scene.forge.state(head), scene.submissions(commit=head)[0]["status"]) == ("pending", "unknown")

    scene.say("maintainer", f"/lanewise approve {head}")
    assert scene.forge.state(head) == "passed" and "approved by `maintainer`" in scene.comment
    same, narrower = narrowed(scene, 2), narrowed(scene, 2, bound=1)
    for files, state in ((same, "passed"), (narrower, "pending")):
        head = scene.push(files)
        scene.run()
        assert scene.forge.state(head) == state


@app_only
def test_a_push_or_another_target_cannot_turn_the_same_commit_green(scene):
    head = scene.push(narrowed(scene))
    scene.forge.pulls[2] = type(scene.forge.pulls[1])(head, head, target="weak")
    scene.api.user.submit(archive_of(narrowed(scene)), project=scene.project, commit=head, branch="topic")
    origin = {"commit": head, "base": head, "pull_request": 2, "target_branch": "weak"}
    scene.api.user.submit(archive_of(narrowed(scene)), project=scene.project, **origin)
    scene.run()
    states = [scene.forge.state(head, name) for name in (f"({scene.project})", "into weak", "into main")]
    assert states == ["pending", "passed", "pending"]


@app_only
def test_the_first_pull_request_has_nothing_to_weaken_and_a_bad_manifest_is_explained(scene):
    scene.main = scene.forge.commit({"README": ""})
    head = scene.push(scene.files(1) | {MANIFEST: "colour = 1"})
    assert "kernels/inc/kernel.toml: colour: unknown key" in scene.comment and scene.forge.state(head) == "failed"
    scene.push(scene.files(1))
    scene.run()
    assert "Passed" in first_line(scene)


@app_only
def test_it_can_be_set_to_speak_only_when_something_is_wrong(scene):
    scene.request("PATCH", "/settings", json={"comments": "problems"})
    head = scene.push(scene.files(1))
    scene.run()
    assert (scene.forge.comments(1), scene.forge.state(head)) == ([], "passed")
    for edition, checks, verdict in ((2, LEAKY, "Refuted"), (3, None, "Passed")):
        scene.push(scene.files(edition))
        scene.run(checks)
        assert verdict in first_line(scene)


def test_a_push_to_a_main_branch_is_submitted_and_enters_the_history(scene):
    scene.tell(scene.forge.push_event("0" * 40, scene.forge.commit(scene.files(1)), "topic"))
    scene.tell(scene.forge.push_event(scene.main, "0" * 40))
    scene.tell(scene.forge.push_event("0" * 40, scene.main))
    scene.run()
    assert [each["commit"] for each in scene.submissions()] == [scene.main]
    assert scene.forge.state(scene.main, scene.project) == "passed"
    assert {each["points"][0]["commit"] for each in scene.request("GET", "/series").json()} == {scene.main}


def test_submodules_come_at_their_pinned_commits_and_private_ones_only_if_listed(scene):
    def listed(**urls):
        return "\ufeff" + "".join(f'[submodule "{n}"]\r\n\tpath = lib/{n}\r\n\turl = {u}\r\n' for n, u in urls.items())

    forge, link = scene.forge, tarfile.TarInfo("kernels/inc/deep.h")
    link.type, link.linkname = tarfile.SYMTYPE, "../../lib/one/lib/two/deep.h"
    inner = forge.commit({"deep.h": "pinned"}, "org/two")
    forge.commit({"deep.h": "newer"}, "org/two")
    outer = forge.commit({".gitmodules": listed(two="git@127.0.0.1:org/two.git")}, "org/one", {"lib/two": inner})
    files = scene.files(1, **{".gitmodules": listed(one="../one.git", remote="https://forge.invalid/a/b", gone="../x")})
    forge.private.add("org/two")

    scene.push(files, submodules={"lib/one": outer, "lib/remote": inner}, links=[link])
    assert "lib/one/lib/two: is a submodule" in scene.comment and "private_submodules" in scene.comment
    assert not any(each.token for each in forge.requests if "org/two" in each.path.replace("%2F", "/"))
    private = {"private_submodules": [f"{forge.url}/org/two"]}
    scene.link(**private)
    scene.settle()
    assert "lib/remote: is a submodule on a host that is not allowed" in scene.comment
    scene.link(**private, skipped_submodules=["lib/remote"])
    scene.settle()
    submitted = f"/submissions/{scene.submissions(pull_request=1)[0]['id']}"
    digest = scene.api.user.request("GET", f"{submitted}/tree").json()["kernels/inc/deep.h"]
    assert scene.api.user.request("GET", f"{submitted}/files/{digest}").text == "pinned"


def test_no_secret_reaches_a_log_an_answer_or_the_disk(scene, caplog, tmp_path_factory):
    caplog.set_level(logging.INFO)
    caplog.set_level(logging.WARNING, "httpx")  # As the server's own logging has it.
    scene.forge.obstacle = failing(
        1, ConnectionError(), lambda request: "codeload" in request.path or "archive" in request.path
    )
    scene.push(scene.files(1))
    scene.run()
    assert "no answer" in caplog.text
    shown = [
        caplog.text,
        scene.comment,
        *(scene.request("GET", route).text for route in ("/repository", "/deliveries")),
    ]
    stored = [path.read_bytes().decode("latin-1") for path in tmp_path_factory.getbasetemp().glob("bot*/db*")]
    for secret in (*scene.forge.tokens, scene.forge.webhook["webhook_secret"], "the-archive-token", "PRIVATE KEY"):
        assert not any(secret in text for text in (*shown, *stored)), secret


@app_only
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"url": "https://forge.invalid/org/kernels"}, "LANEWISE_FORGES"),
        ({"private_key": "not a key"}, "private_key: is not an RSA private key"),
        ({"token": FORGE_TOKEN}, "either `token`"),
        ({"private_submodules": ["https://forge.invalid/a/b"]}, "private_submodules"),
    ],
)
def test_a_link_that_cannot_work_is_refused(scene, change, cause):
    with pytest.raises(Refused, match=cause):
        scene.link(**change)
