"""What a maintainer does on the way to a first result: `init`, a token, and a submission from git, CI or curl."""

import json
import os
import subprocess
import tomllib
import uuid
from xml.etree import ElementTree

import httpx
import jsonschema_rs
import pytest

from lanewise import limits
from lanewise.client import Client
from lanewise.snapshot import take_snapshot
from lanewise.store import FileStore
from lanewise_cli.origin import find_origin
from tests.support.git import commit, git
from tests.support.kernels import REPOSITORY, checks_by_variant, increment_files, lanewise, variant, write_files
from tests.support.service import archive_of, entry, finished_report, lanewise_up, link


@pytest.fixture(scope="module")
def up(tmp_path_factory):
    with lanewise_up(tmp_path_factory.mktemp("up")) as started:
        yield started


@pytest.fixture
def project():
    return f"p{uuid.uuid4().hex[:8]}"


@pytest.fixture
def history(tmp_path):
    """A branch `faster`, checked out, whose target `main` has moved on since."""
    git(tmp_path, "init", "--initial-branch", "main", "clone")
    clone = tmp_path / "clone"
    fork = commit(clone / "kernels", increment_files())
    target = commit(clone, {"notes": ""})
    git(clone, "switch", "--create", "faster", fork)
    head = commit(clone / "kernels", increment_files(variant("wrong", cflags=["-DSTEP=2"])))
    event = {"number": 7, "head": {"ref": "faster", "sha": head}, "base": {"ref": "main", "sha": target}}
    (tmp_path / "event.json").write_text(json.dumps({"pull_request": event}))
    github = {"GITHUB_WORKSPACE": str(clone), "GITHUB_EVENT_PATH": str(tmp_path / "event.json"), "GITHUB_RUN_ID": "9"}
    return clone, github, fork, target, head


def test_a_pull_request_is_submitted_from_github_actions_with_a_token_of_its_own(up, project, history, tmp_path):
    clone, github, fork, _, head = history
    token = lanewise("token", "create", "ci", "--scope", "submit", "--project", project, env=up.env).stdout.strip()
    reports = [f"--{form}={tmp_path / form}" for form in ("markdown", "junit", "sarif")]
    env = up.env | github | {"LANEWISE_TOKEN": token}
    done = lanewise("submit", "kernels", "--wait", "--json", *reports, env=env, cwd=clone)
    assert (done.returncode, checks_by_variant(json.loads(done.stdout))["wrong"]["equivalence"]["status"]) == (
        1,
        "refuted",
    )
    sent = up.client.submission(int(done.stderr.split()[1]))
    assert (sent.project, sent.commit, sent.base, sent.pull_request, sent.target_branch) == (
        project,
        head,
        fork,
        7,
        "main",
    )
    assert "lanewise check ./kernels --variant wrong" in (tmp_path / "markdown").read_text()
    assert ElementTree.parse(tmp_path / "junit").findall(".//failure")
    assert "kernels/" in json.dumps(json.loads((tmp_path / "sarif").read_text())["runs"][0]["results"])


def test_the_origin_is_found_in_a_merge_on_gitlab_and_on_a_desk(history):
    clone, github, fork, target, head = history
    merge_request = {"IID": "7", "TARGET_BRANCH_NAME": "main", "DIFF_BASE_SHA": fork}
    gitlab = {f"CI_MERGE_REQUEST_{name}": value for name, value in merge_request.items()}
    gitlab |= {"CI_PROJECT_DIR": str(clone), "CI_COMMIT_SHA": head}

    def found(variables):
        origin = find_origin(clone / "kernels", None, variables)
        return origin.get("commit"), origin["base"], origin["root"]

    assert found(gitlab) == (head, fork, "kernels")
    assert found({}) == (head, None, "kernels")
    git(clone, "update-ref", "refs/remotes/origin/HEAD", target)
    for checked_out, branch, is_kept_out in ((head, None, True), (head, "release", False), (fork, None, False)):
        git(clone, "switch", "--detach", checked_out)
        assert ("history" in find_origin(clone / "kernels", None, {}, branch)) == is_kept_out
    git(clone, "switch", "--detach", target)
    git(clone, "merge", "--no-edit", head)
    assert found(github) == (head, target, "kernels")
    write_files(clone, {"kernels/ref.c": "edited"})
    assert found({}) == (None, git(clone, "rev-parse", "HEAD"), "kernels")


def test_a_run_of_main_that_checks_out_other_code_is_no_push_to_main(history):
    clone, _, _, target, head = history
    run = {"GITHUB_WORKSPACE": str(clone), "GITHUB_REF": "refs/heads/main"}
    origins = [find_origin(clone / "kernels", None, run | {"GITHUB_SHA": sha}) for sha in (head, target)]
    assert [(each["commit"], each.get("branch"), each["history"]) for each in origins] == [
        (head, "main", True),
        (head, None, False),
    ]


def test_only_files_that_the_server_lacks_are_uploaded(up, project, tmp_path):
    class Weighing(Client):
        def submit(self, archive, **options):
            sizes.append(len(archive))
            return super().submit(archive, **options)

    sizes, folder = [], write_files(tmp_path / "kernel", increment_files(bulk=os.urandom(200_000)))
    tree = take_snapshot([folder], FileStore(tmp_path / "store")).tree
    sent = [Weighing(up.url, up.token).submit_tree(tree, project=project) for _ in range(2)]
    assert sizes[0] > 200_000 > 100 * sizes[1]
    assert up.client.request("GET", f"/submissions/{sent[1].id}/tree").json() == tree.files


def test_one_curl_submits_and_the_badge_and_events_follow(up, project, tmp_path):
    write_files(tmp_path / "kernels", increment_files(variant("wrong", cflags=["-DSTEP=2"])))
    command = 'tar -cz kernels | curl --fail -H "Authorization: Bearer $LANEWISE_TOKEN" --data-binary @- "$0"'
    address = f"{up.url}/api/v1/submissions?project={project}"
    sent = json.loads(subprocess.check_output(["sh", "-c", command, address], env=up.env, cwd=tmp_path))["id"]
    finished = {data["name"] for event, data in up.client.events(sent) if event == "job" and data["state"] == "done"}
    assert {"increment/wrong/build", "increment/wrong/lanes"} <= finished
    assert finished_report(up.client, sent).status == "refuted"
    assert up.client.request("GET", f"/submissions/{sent}/report/text").headers["Lanewise-Exit-Status"] == "1"
    assert "refuted" in httpx.get(f"{up.url}/api/v1/projects/{project}/badge.svg").text


def test_a_hostile_archive_is_refused_over_http_with_the_cause(up):
    huge = entry("huge", b"0")
    huge.size = limits.FILE_BYTES + 1
    for archive, status, cause in [
        (archive_of({"../up": ""}), 422, "leaves the archive"),
        (archive_of({"/absolute": ""}), 422, "leaves the archive"),
        (archive_of({}, link("out", "../outside")), 422, "link that leaves"),
        (archive_of({}, huge), 413, "past the limit"),
    ]:
        answer = httpx.post(
            f"{up.url}/api/v1/submissions", content=archive, headers={"Authorization": f"Bearer {up.token}"}
        )
        assert (answer.status_code, cause in answer.json()["message"]) == (status, True), answer.text


@pytest.mark.parametrize("start", ["", "\ufeff"])
def test_init_writes_a_manifest_that_checks(tmp_path, start):
    source = "#include <stdint.h>\r\nvoid twice(uint16_t r[8], const uint16_t a[8]) {\r\n"
    source += "for (int i = 0; i < 8; i++) r[i] = %s; }"
    write_files(tmp_path, {"ref.c": start + source % "2 * a[i]", "shift.c": source % "a[i] << 1"})
    assert lanewise("init", "ref.c", "shift.c", cwd=tmp_path).returncode == 0
    done = lanewise("check", tmp_path, "--json")
    assert checks_by_variant(json.loads(done.stdout))["shift"]["equivalence"]["status"] == "proved"
    again = lanewise("init", "ref.c", cwd=tmp_path)
    assert (again.returncode, "is there already" in again.stderr) == (2, True)


def test_init_reads_a_jasmin_signature(tmp_path):
    write_files(tmp_path, {"ref.jazz": (REPOSITORY / "kernels/compress10/ref.jazz").read_text()})
    assert lanewise("init", tmp_path / "ref.jazz").returncode == 0
    arguments = tomllib.loads((tmp_path / "kernel.toml").read_text())["args"]
    assert [(each["name"], each["type"]) for each in arguments] == [("r", "u8[960]"), ("a", "u16[768]")]


def test_the_schema_takes_the_catalogue_and_refuses_an_unknown_key():
    schema = jsonschema_rs.validator_for(json.loads(lanewise("schema").stdout))
    for path in REPOSITORY.glob("kernels/*/kernel.toml"):
        manifest = tomllib.loads(path.read_text())
        assert (schema.is_valid(manifest), schema.is_valid(manifest | {"colour": 1})) == (True, False), path
