"""Real processes, killed and starved. `make bench` has the long chaos run."""

import os
import signal

import psutil
import pytest

from tests.fleet.chaos import FAULTS, run_chaos
from tests.fleet.work import with_scripts
from tests.support.service import eventually, finished_report, lanewise_server, lanewise_up, lanewise_worker


def proof_job(client, submission):
    return next(job for job in client.jobs(submission.id) if job.step == "command")


def sleepers(seconds):
    return [each for each in psutil.process_iter(["cmdline"]) if each.info["cmdline"] == ["sleep", seconds]]


@pytest.mark.long
def test_every_fault_once_changes_no_verdict(tmp_path):
    tally = run_chaos(tmp_path, seed=1, rounds=1, scripts=3)
    assert (len(tally.faults), tally.differing, tally.recorded_wrongly) == (len(FAULTS), [], [])


@pytest.mark.long
def test_a_job_outlasts_the_brokers_visibility_and_its_lease_and_sigterm_lets_it_end(tmp_path, postgres_url, redis_url):
    seconds = f"7.{os.getpid()}"
    with (
        lanewise_server(tmp_path / "server", postgres_url, redis_url, lease_seconds=4) as server,
        lanewise_worker(tmp_path / "worker", server.url, redis_url, visibility_seconds=1) as worker,
    ):
        submission = server.client.submit(with_scripts({"slow": f"sleep {seconds}"}))
        eventually(lambda: sleepers(seconds))  # a job that is only leased would be given back
        worker.terminate()
        assert worker.wait(120) == 0
        job = proof_job(server.client, submission)
        assert (job.state, job.tries, server.client.report(submission.id).proofs[0].status) == ("done", 1, "passed")


def test_a_job_that_cannot_end_while_its_worker_drains_is_given_back(tmp_path, postgres_url):
    seconds = f"600.{os.getpid()}"
    with (
        lanewise_server(tmp_path / "server", postgres_url, "") as server,
        lanewise_worker(tmp_path / "worker", server.url, "", drain_seconds=0.5) as worker,
    ):
        submission = server.client.submit(with_scripts({"endless": f"sleep {seconds}"}))
        eventually(lambda: sleepers(seconds))
        worker.terminate()
        assert worker.wait(120) == 0
        job = proof_job(server.client, submission)
        assert (job.state, job.tries, sleepers(seconds)) == ("queued", 0, [])


def test_up_carries_on_after_it_is_killed_and_leaves_nothing_behind(tmp_path):
    seconds, scratch = f"3.{os.getpid()}", tmp_path / "scratch"
    scratch.mkdir()
    env = {"TMPDIR": str(scratch), "LANEWISE_LEASE_SECONDS": "4"}
    with lanewise_up(tmp_path / "data", env=env) as up:
        submission = up.client.submit(with_scripts({"slow": f"sleep {seconds}"}))
        eventually(lambda: sleepers(seconds))
        up.process.send_signal(signal.SIGKILL)
    assert list(scratch.iterdir())
    with lanewise_up(tmp_path / "data", env=env) as up:
        assert finished_report(up.client, submission.id).status == "passed"
        assert proof_job(up.client, submission).tries == 2
    assert (list(scratch.iterdir()), sleepers(seconds)) == ([], [])
