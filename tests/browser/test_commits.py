"""The dashboard answers for a commit, whatever was submitted last."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.pages import badge, cell, region, sign_in
from tests.support.commits import Project, kernel, proof, sha
from tests.support.service import TOKEN, api_in_process

A, B, C, D = map(sha, "abcd")
PULL = {"commit": B, "base": A, "pull_request": 1, "branch": "topic", "target_branch": "main"}


@pytest.fixture
def project(idle):
    return Project(idle, name="kem")


def test_a_commit_that_is_found_shows_all_of_its_parts_and_each_part_shows_the_commit(page, project):
    project.submit(kernel("a", 1), commit=A, paths=["a"], fails=True)
    passed = project.submit(kernel("b", 2) | proof("p/P.ec"), commit=A, paths=["b", "p"])
    project.submit(proof("P.ec"), commit=B)
    page.goto(project.api.url)
    page.get_by_label("Commit", exact=True).fill(A[:7].upper())
    page.keyboard.press("Enter")
    expect(badge(region(page, "Commit"))).to_have_text("failed")
    expect(region(page, "Parts").locator(".badge")).to_have_text(["failed", "passed"])
    expect(badge(cell(page, "ka", "ref"))).to_have_text("failed")
    expect(badge(cell(page, "kb", "ref"))).to_have_text("passed")
    audit(page)

    page.goto(f"{project.api.url}/submissions/{passed.id}")
    expect(region(page, "Commit")).to_contain_text("one of 2 parts")
    expect(badge(region(page, "Commit"))).to_have_text("failed")
    audit(page)


def test_an_unapproved_pull_request_warns_in_its_push_its_pastes_and_every_list(page, project):
    project.submit(kernel("a"), commit=A, branch="main")
    page.goto(project.api.url)
    expect(badge(region(page, "Submission"))).to_have_text("passed")
    pull = project.submit(kernel("a", bound=9), **PULL)
    push = project.submit(kernel("a", bound=9), commit=B, branch="topic")
    pasted = project.paste(pull, "ka")
    expect(badge(region(page, "Commit"))).to_have_text("unknown")
    expect(region(page, "Weakened claims")).to_contain_text("Pull request 1 claims less than main")
    expect(page.get_by_text("1 kernel, 1 variant, 2 results")).to_be_visible()
    expect(page.get_by_role("option", name="pull request 1 (awaits approval)")).to_have_count(1)

    page.goto(f"{project.api.url}/submissions/{push.id}")
    expect(region(page, "Commit")).to_contain_text("awaits approval")
    page.goto(f"{project.api.url}/submissions/{pasted.id}/kernels/ka/variants/pasted")
    expect(region(page, "Weakened claims")).to_contain_text("args.a.range")
    expect(badge(region(page, "Submission"))).to_have_text("unknown")
    page.get_by_role("link", name="Submissions", exact=True).click()
    expect(page.get_by_role("row").filter(has_text="awaits approval").get_by_role("rowheader")).to_have_text(
        [f"Submission {pasted.id}", f"Submission {pull.id}"]
    )
    audit(page)


def test_a_pull_request_that_adds_a_folder_weakens_nothing_and_names_what_it_did_not_check(page, project):
    for folder in "ab":
        project.submit(kernel(folder), paths=[folder], commit=A, branch="main")
    project.submit(kernel("c"), paths=["c"], **PULL)
    page.goto(project.api.url)
    expect(cell(page, "kc", "ref")).to_be_visible()
    expect(badge(region(page, "Commit"))).to_have_text("passed in part")
    expect(page.get_by_role("note")).to_have_text("Checked before, and not submitted here: kernel ka, kernel kb.")
    expect(region(page, "Weakened claims")).to_have_count(0)


def test_the_matrix_has_the_newest_answer_for_a_folder_that_was_run_again(page, project):
    files = kernel("a", 1) | kernel("b", 2)
    project.submit(files, commit=A, paths=["b"])
    whole = project.submit(files, commit=A, fails=True)  # The build of b is cached.
    project.submit(files, commit=A, paths=["a"], rerun=True)
    page.goto(project.api.url)
    expect(badge(region(page, "Commit"))).to_have_text("passed")
    expect(badge(cell(page, "ka", "ref"))).to_have_text(["passed"])
    expect(page.get_by_role("note")).to_contain_text(f"Submission {whole.id} no longer counts for")


def test_an_approval_is_refused_if_the_list_changed_while_the_admin_signed_in(page, project):
    pull = project.submit(kernel("a", bound=9), **PULL)
    page.goto(f"{project.api.url}/submissions/{pull.id}")
    page.get_by_role("button", name="Approve the weaker claim").click()
    expect(page.get_by_role("form", name="Sign in")).to_be_visible()
    project.submit(kernel("a"), commit=A, branch="main")
    sign_in(page, TOKEN)
    expect(page.get_by_role("alert")).to_contain_text("has changed since it was shown")
    expect(region(page, "Weakened claims")).to_contain_text(re.compile("args.a.range.*not approved"))
    page.get_by_role("button", name="Approve the weaker claim").click()
    expect(badge(region(page, "Submission"))).to_have_text("passed")


def test_reruns_and_experiments_name_their_origin_and_a_step_its_commit(page, project):
    slower = {"median": 2100, "change": {"ratio": 21, "standard_error": 0.01, "verdict": "inconclusive"}}
    old = project.submit(kernel("a", 1), commit=A, branch="main")
    head = project.submit(kernel("a", 2), commit=B, branch="main", answers={"cycles": slower})
    project.rerun(old)
    project.submit(kernel("a", 3), base=B, branch="main")
    project.paste(head, "ka")
    page.goto(f"{project.api.url}/submissions")
    marks = ["pasted into submission 2", f"uncommitted edits on {B[:10]}", "re-run of submission 1"]
    expect(page.locator("main .tag")).to_contain_text(marks)
    page.get_by_role("link", name="Latest").click()
    expect(region(page, "Submission")).to_contain_text(f"Submission {head.id}")
    expect(region(page, "Experiments").get_by_role("link")).to_have_count(2)

    page.goto(f"{project.api.url}/submissions/{head.id}/kernels/ka/cycles")
    series = region(page, "ka/ref on a CPU")
    expect(series).to_contain_text("now 2,100 ticks")
    expect(series.get_by_role("listitem")).to_have_text([f"slower +2000.0% at {B[:10]}"])
    expect(region(page, "Comparison")).to_contain_text("slower +2000.0%")


def test_a_proofs_history_has_its_cached_break_its_step_and_its_side_branch(page, project):
    def submit(edition, commit, seconds=10, **options):
        answers = {"easycrypt": {"cpu_seconds": seconds}}
        return project.submit(proof("P.ec", edition), commit=commit, answers=answers, **{"branch": "main"} | options)

    submit("fixed", A), submit("broken", B, fails=True), submit("slow", C, 100), submit("broken", D)
    side = submit("new", sha("side"), branch="topic")
    project.submit(proof("P.ec", "other"), commit=D, root="other", branch="main")
    page.goto(f"{project.api.url}/submissions/{side.id}/proofs?job=proof:P.ec")
    lines = ["ran to its endtopic", f"{D[:10]}failedcached", f"{C[:10]}ran to its enda step of +900.0%", B[:10], A[:10]]
    expect(region(page, "History").get_by_role("listitem")).to_contain_text(lines)
    expect(region(page, "History").get_by_role("listitem")).to_have_count(5)


def test_a_filtered_link_keeps_to_what_its_sender_saw_and_can_be_cleared(page, project):
    project.submit(kernel("a", 1), commit=A, branch="main", fails=True)
    page.goto(project.api.url)
    page.get_by_role("button", name="1 failed").click()
    expect(page).to_have_url(re.compile("status=failed"))
    link = page.url
    assert f"commit={A}" in link
    project.submit(kernel("a", 2), commit=B, branch="main")
    page.goto(link)
    expect(badge(cell(page, "ka", "ref"))).to_have_text("failed")
    page.get_by_role("link", name="Follow the newest").click()
    expect(badge(cell(page, "ka", "ref"))).to_have_text("passed")

    page.goto(f"{project.api.url}/?status=failed")
    expect(page.get_by_role("main")).to_contain_text("No kernel matches")
    page.get_by_role("button", name="Clear the filter").click()
    expect(cell(page, "ka", "ref")).to_be_visible()


def test_a_filtered_link_to_files_of_no_commit_keeps_to_them_too(page, project):
    project.submit(kernel("a", 1), fails=True)
    page.goto(project.api.url)
    page.get_by_role("button", name="1 failed").click()
    expect(page).to_have_url(re.compile("submission=1"))
    project.submit(kernel("a", 2))
    page.reload()
    expect(badge(cell(page, "ka", "ref"))).to_have_text("failed")


def test_the_picker_offers_main_however_old_and_finds_the_rest(page, project):
    for number, branch in enumerate(["main", "forgotten", *(f"topic{n}" for n in range(50))]):
        project.send(proof("P.ec"), commit=sha(number), branch=branch)
    page.goto(project.api.url)
    picker = page.get_by_label("Branch or pull request")
    expect(picker.get_by_role("option")).to_have_count(52)
    expect(picker.get_by_role("option").nth(1)).to_have_text("main")
    page.get_by_placeholder("Search branches").fill("forgot")
    expect(picker.get_by_role("option")).to_have_text(["any", "main", "forgotten"])
    page.keyboard.press("Enter")
    expect(region(page, "Submission")).to_contain_text(sha(1)[:10])


def test_a_stale_form_changes_only_what_was_edited_and_up_says_that_anyone_reads(page, project):
    def change(**settings):
        return project.user.request("PATCH", "/projects/kem/settings", json=settings).json()["settings"]

    change(public=True)
    page.goto(f"{project.api.url}/settings/kem")
    sign_in(page, TOKEN)
    page.get_by_label("Cycles, in percent").fill("7")
    change(public=False, proof_threshold=0.9)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_label("Public")).not_to_be_checked()
    assert [change()[key] for key in ("public", "proof_threshold", "cycles_threshold")] == [False, 0.9, 0.07]
    expect(page.get_by_role("form", name="Policy")).to_contain_text("lets anyone who can reach it read")
    page.get_by_role("navigation").get_by_role("link", name="Settings").click()
    expect(region(page, "Projects").get_by_role("cell").first).to_have_text("anyone")


def test_a_link_to_a_private_project_is_kept_through_signing_in_and_closes_when_the_token_is_revoked(page, tmp_path):
    with api_in_process(f"sqlite:///{tmp_path}/lanewise.db", tmp_path) as api:
        Project(api, name="secret").send(kernel("a"), commit=A, branch="main")
        Project(api, name="open").send(kernel("b"), commit=B, branch="main")
        api.user.request("PATCH", "/projects/open/settings", json={"public": True})
        page.goto(link := f"{api.url}/?project=secret&branch=main")
        expect(page.get_by_role("heading", level=1)).to_contain_text("is private, or does not exist")
        page.get_by_role("link", name="Sign in").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Sign in")
        token = api.user.request("POST", "/tokens", json={"name": "reader", "scope": "read"}).json()
        sign_in(page, token["token"])
        expect(cell(page, "ka", "ref")).to_be_visible()
        assert page.url == link

        api.user.request("DELETE", f"/tokens/{token['id']}")
        expect(page.get_by_role("form", name="Sign in")).to_be_visible()
        expect(cell(page, "ka", "ref")).to_have_count(0)
