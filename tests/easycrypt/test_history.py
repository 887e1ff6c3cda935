"""Proofs through a server: their order, their history, and flakiness."""

import json

import pytest

from lanewise.client import Connection, Refused
from lanewise.store import digest_of
from tests.easycrypt.projects import TRUE
from tests.support.kernels import lanewise, write_files
from tests.support.played import TOOLS, PlayedRunner
from tests.support.service import archive_of, finished_report, lanewise_up

FILES = {"A.ec": TRUE, "B.ec": TRUE * 2}


def play(api, files, by_job, **options):
    submission, runner = (
        api.user.submit(archive_of(files), **options),
        PlayedRunner(api, tools=TOOLS | {"easycrypt": "1"}),
    )
    while lease := runner.claim():
        check = {"status": "passed", "seconds": 1.0} | by_job.get(lease.job, {})
        times = [{"key": "L/ab/1", "lemma": "L", "line": 1, "text": "done", "seconds": check["seconds"] / 4}]
        content = json.dumps(times).encode()
        runner.request("PUT", f"/leases/{lease.id}/files/{digest_of(content)}", content=content)
        details = {"artifacts": {"timings.json": digest_of(content)}, "lemma_seconds": {"L": check["seconds"] / 2}}
        runner.answer(lease, check=check | details, theory={"signature": "s", "requires": []})
    return finished_report(api.user, submission.id)


def history(api, **query):
    return api.user.request("GET", "/projects/default/proofs/history", params={"job": "proof:A.ec"} | query).json()


def test_a_file_a_lemma_and_a_command_each_have_a_history(api):
    play(api, FILES, {"proof:A.ec": {"seconds": 8.0}}, commit="one")
    play(api, FILES, {}, commit="unchanged")
    play(api, FILES | {"A.ec": "op x = 1.\n" + TRUE}, {"proof:A.ec": {"seconds": 12.0}}, commit="two")
    play(api, FILES, {"proof:A.ec": {"seconds": 99.0}}, project="other")
    assert [(run["commit"], run["seconds"]) for run in history(api)] == [("two", 12), ("one", 8)]
    assert [run["seconds"] for run in history(api, lemma="L")] == [6, 4]
    assert [run["seconds"] for run in history(api, command="L/ab/1", limit=1)] == [3]
    assert [run["seconds"] for run in history(api, lemma="Gone")] == [None, None]
    listed = api.user.request("GET", "/projects/default/proofs").json()
    assert [(one["file"], one["seconds"]) for one in listed] == [("A.ec", 12), ("B.ec", 1)]


def test_passing_and_failing_on_equal_inputs_is_flaky(api):
    failed = {"status": "failed"}
    play(api, FILES, {"proof:A.ec": failed, "proof:B.ec": failed})
    report = play(api, FILES | {"B.ec": TRUE * 3}, {}, rerun=True)
    assert {proof.file: (proof.status, proof.flaky) for proof in report.proofs} == {
        "A.ec": ("proved", True),
        "B.ec": ("proved", None),
    }
    assert [run["flaky"] for run in history(api)] == [True, True]
    listed = api.user.request("GET", "/projects/default/proofs").json()
    assert {one["file"]: one["flaky"] for one in listed} == {"A.ec": True, "B.ec": False}


@pytest.mark.parametrize("rest", [1, 200])
def test_a_lemma_that_takes_three_times_as_long_is_named_however_long_its_file_takes(api, rest):
    def submit(number, slow):
        times = {"seconds": rest + slow, "cpu_seconds": rest + slow, "lemma_seconds": {"other": rest, "L": slow}}
        files = {"A.ec": f"op n = {number}. {TRUE}"}
        submission, runs = api.user.submit(archive_of(files), commit=f"c{number}"), 0
        while lease := runner.claim() or runner.claim():
            runner.answer(lease, check={"status": "passed"} | times, theory={"signature": "s", "requires": []})
            runs += 1
        return runs, finished_report(api.user, submission.id).regressions

    runner = PlayedRunner(api, tools=TOOLS | {"easycrypt": "1"})
    assert [submit(number, slow) for number, slow in enumerate([10, 11])] == [(1, []), (1, [])]
    runs, [regression] = submit(2, 33)
    assert (runs, regression.partition(": ")[2]) == (3, "`L` takes 33.0 s, up from 11.0 s")
    assert not any("`L`" in regression for regression in submit(3, 34)[1])


@pytest.mark.tools("easycrypt")
def test_a_commit_that_triples_a_real_lemma_is_reported_with_its_name(tmp_path):
    def source(times):
        sums = "have : 0 <= foldl (fun s x => foldl (fun t y => t + x * y) s ones) 0 ones by cbv delta.\nmove=> _.\n"
        ones = f"op ones = [{'; '.join(['1'] * 40)}].\n"
        return f"require import AllCore List.\n{ones}{TRUE}lemma slow : true.\nproof.\n{sums * times}done.\nqed.\n"

    with lanewise_up(tmp_path / "data") as up:
        up.client.request("PATCH", "/projects/default/settings", json={"proof_floor_seconds": 0.5})
        for times in (8, 24):
            report = finished_report(
                up.client, up.client.submit(archive_of({"A.ec": source(times)}), commit=f"c{times}").id
            )
        [regression] = report.regressions
        assert regression.startswith("A.ec is ") and ": `slow` takes " in regression


def test_history_needs_the_token_and_a_project(api):
    for client, status in ((Connection(api.url, "wrong"), 401), (api.user, 404)):
        with pytest.raises(Refused) as refused:
            client.request("GET", "/projects/none/proofs")
        assert refused.value.status == status


@pytest.mark.tools("easycrypt")
def test_a_scenario_is_submitted_and_proved(tmp_path):
    files = {
        "p/A.ec": "require B. " + TRUE,
        "p/B.ec": TRUE,
        "q/C.ec": "nonsense",
        "config/t.config": "[test-s]\nokdirs=p",
    }
    folder = write_files(tmp_path / "project", files)
    with lanewise_up(tmp_path / "data") as up:
        done = lanewise("submit", folder, "--scenario", "s", "--wait", "--json", env=up.env)
        assert done.returncode == 0, done.stdout + done.stderr
        assert {one["file"]: one["status"] for one in json.loads(done.stdout)["proofs"]} == dict.fromkeys(
            ["p/A.ec", "p/B.ec"], "proved"
        )
        assert "%] p/A.ec:1 L\n" in up.client.request("GET", "/submissions/1/log", params={"job": "proof:p/A.ec"}).text
