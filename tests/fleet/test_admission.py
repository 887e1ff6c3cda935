"""Who gets which job, with the test in the runner's place."""

import time

import pytest

from lanewise.client import Refused
from lanewise.limits import MIB
from tests.fleet.work import with_scripts
from tests.support.kernels import increment_files, variant
from tests.support.played import PlayedRunner
from tests.support.service import api_in_process, archive_of, eventually, finished_report


def proofs(*names, edition=0, **keys):
    return with_scripts({name: f"# {name} {edition}" for name in names}, **keys)


def proof_of(lease):
    return lease and lease.assignment.params["command"][1].removesuffix(".sh")


def past_the_kernel(api, *projects):
    """Answers the kernel's own jobs, so that later submissions of it queue nothing but their proofs."""
    runner = PlayedRunner(api, "first")
    for project in projects or ["default"]:
        api.user.submit(archive_of(increment_files()), project=project)
    runner.drain()


def submitted(api, archive, **options):
    submission = api.user.submit(archive, **options)
    eventually(lambda: api.user.submission(submission.id).jobs_done >= 3)
    return submission


def test_projects_take_turns_however_much_one_has_queued(api):
    past_the_kernel(api, "big", "small")
    submitted(api, proofs("a1", "a2", "a3", "a4"), project="big")
    submitted(api, proofs("b1", "b2"), project="small")
    runner, order = PlayedRunner(api, slots=1), ""
    while lease := runner.claim():
        order += proof_of(lease)[0]
        runner.answer(lease)
    assert order in ("ababaa", "babaaa")


def test_a_quick_check_starts_while_long_proofs_fill_every_slot(api):
    past_the_kernel(api)
    submitted(api, proofs("p1", "p2", "p3"))
    runner = PlayedRunner(api, slots=2)
    assert [proof_of(runner.claim()) for _ in range(3)] == ["p1", "p2", None]
    api.user.submit(archive_of(increment_files(variant("x", cflags=["-O1"]), variant("y", cflags=["-O3"]))))
    assert runner.drain() == ["increment/x/build", "increment/x/lanes", "increment/y/build", "increment/y/lanes"]


def test_a_job_starts_only_where_the_memory_of_its_last_run_is_free(api):
    past_the_kernel(api)
    runner = PlayedRunner(api, memory_mib=10_000)
    submitted(api, proofs("p1", "p2", "p3"))
    runner.drain(command={"peak_memory": 3200 * MIB})
    submitted(api, proofs("p1", "p2", "p3", edition=1))
    first = runner.claim(free_mib=100)
    assert (bool(first), runner.claim(free_mib=3999)) == (True, None)
    assert (bool(runner.claim(free_mib=9000)), runner.claim(free_mib=9000)) == (True, None)
    runner.answer(first)
    assert runner.claim(free_mib=9000)


def test_a_measurement_has_its_runner_to_itself(api):
    runner = PlayedRunner(api)
    api.user.submit(archive_of(increment_files()))
    runner.answer(runner.claim())
    lanes = runner.claim()
    assert runner.claim() is None
    runner.answer(lanes)
    assert runner.claim().job == "increment/ref/cycles"
    api.user.submit(archive_of(increment_files()), project="another")
    assert runner.claim() is None


def test_a_job_that_keeps_killing_its_runner_takes_no_other_with_it(tmp_path):
    with api_in_process(f"sqlite:///{tmp_path}/db", tmp_path, lease_seconds=1) as api:
        past_the_kernel(api)
        submission, runner = submitted(api, proofs("poison", "innocent")), PlayedRunner(api)

        def work():
            leases = list(iter(runner.claim, None))
            if [proof_of(lease) for lease in leases] == ["innocent"]:
                runner.answer(leases[0])
            return api.user.submission(submission.id).finished_at

        eventually(work)
        poison, innocent = finished_report(api.user, submission.id).proofs
    assert (poison.status, "each of 4 tries" in poison.reason, innocent.status) == ("error", True, "passed")


def test_a_lease_survives_a_server_that_was_down_for_longer(tmp_path):
    database_url = f"sqlite:///{tmp_path}/db"
    with api_in_process(database_url, tmp_path, lease_seconds=2) as api:
        submission = api.user.submit(archive_of(increment_files()))
        runner = PlayedRunner(api)
        lease = runner.claim()
    time.sleep(lease.seconds)
    with api_in_process(database_url, tmp_path) as api:
        time.sleep(1.5)  # The scheduler looks at leases once a second.
        runner.request = api.runner.request
        runner.answer(lease)
        assert api.user.submission(submission.id).jobs_done == 1


def test_a_runner_of_another_release_is_told_so(api):
    runner = PlayedRunner(api)
    for method, path in (("PUT", ""), ("POST", "/claims")):
        with pytest.raises(Refused, match=r"this runner is Lanewise 9\.9 and the server is"):
            runner.request(method, f"/runners/{runner.id}{path}", params={"release": "9.9"}, json={"new": "shape"})
