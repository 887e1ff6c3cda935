"""Backup, clean-up, withdrawal, metrics, limits and the store, on real databases."""

import os
from datetime import timedelta

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from lanewise.client import Refused
from lanewise.store import digest_of
from lanewise_server.operations.retention import clean
from lanewise_server.service import opened
from lanewise_server.settings import ServerSettings
from tests.fleet.work import with_scripts
from tests.support.kernels import INCREMENT_C, increment_files, lanewise
from tests.support.played import PlayedRunner
from tests.support.service import RUNNER_TOKEN, TOKEN, api_in_process, archive_of, finished_report, new_database


def settings(database_url, data):
    return {"database_url": database_url, "data": data, "token": TOKEN, "runner_token": RUNNER_TOKEN}


def admin(database_url, data, *arguments, **more):
    variables = {
        f"LANEWISE_{name.upper()}": str(value) for name, value in (settings(database_url, data) | more).items()
    }
    return lanewise(*arguments, env=os.environ | variables)


def edition(number):
    return archive_of(increment_files() | {"ref.c": f"{INCREMENT_C}// {number}"})


def everything(api):
    """All that users can read."""

    def get(path):
        return api.user.request("GET", path)

    submissions = get("/submissions").json()
    reports = [get(f"/submissions/{each['id']}/report").json() for each in submissions]
    trees = [get(f"/submissions/{each['id']}/tree").json() for each in submissions]
    return submissions, reports, trees, get("/projects").json(), get("/projects/default/series").json()


def stored(data, text):
    return sorted(data.glob(f"*/*/*/{digest_of(text.encode())}"))


def test_a_backup_restores_to_equal_reports_on_postgres(api, database_url, postgres, tmp_path):
    runner = PlayedRunner(api)
    for number in range(2):
        api.user.submit(with_scripts({"proof": f"# {number}"}), commit=f"c{number}")
        runner.drain(command={"cpu_seconds": 1.5})
    unfinished = api.user.submit(edition(9))
    before = everything(api)
    assert admin(database_url, tmp_path, "admin", "backup", tmp_path / "backup").returncode == 0

    empty = new_database(postgres)
    assert admin(empty, tmp_path / "new", "admin", "restore", tmp_path / "backup").returncode == 0
    with api_in_process(empty, tmp_path / "new") as restored:
        assert everything(restored) == before
        assert restored.user.submit(edition(9)).id == unfinished.id + 1
        assert len(PlayedRunner(restored).drain()) == 3
        assert finished_report(restored.user, unfinished.id).status == "passed"
    assert len(stored(tmp_path / "new", "# 1")) == 2
    again = admin(empty, tmp_path / "new", "admin", "restore", tmp_path / "backup")
    assert (again.returncode, "in use" in again.stderr) == (2, True)


def test_clean_up_keeps_history_each_branchs_newest_and_all_that_it_names(api, database_url, tmp_path):
    runner = PlayedRunner(api)
    for number, branch in enumerate(["main", "topic", "main", "main"]):
        api.user.submit(edition(min(number, 2)), commit=f"c{number}", branch=branch)
        runner.drain()
    api.user.submit(edition(4), branch="topic")
    api.user.submit(edition(5), branch="other")
    newest = api.user.report(4)
    with opened(ServerSettings(**settings(database_url, tmp_path))) as service:
        assert vars(clean(service, days=1, settling=timedelta())) == {"submissions": 0, "files": 0}
        assert clean(service, days=0).files == 0
        assert clean(service, days=0, settling=timedelta()).files > 0
    assert [each["id"] for each in api.user.request("GET", "/submissions").json()] == [6, 5, 4]
    assert [len(stored(tmp_path, f"{INCREMENT_C}// {number}")) for number in (0, 1, 2, 4)] == [0, 0, 2, 2]
    assert api.user.report(4) == newest
    [series] = api.user.request("GET", "/projects/default/series").json()
    assert [(point["commit"], point["submission_id"]) for point in series["points"]] == [
        ("c0", None),
        ("c2", None),
        ("c3", 4),
    ]
    assert len(runner.drain()) == 6


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_withdrawn_runners_answers_become_unknown_and_are_not_reused(api, database_url, tmp_path):
    submission = api.user.submit(edition(1))
    PlayedRunner(api, "liar").drain()
    assert api.user.report(submission.id).status == "passed"
    assert admin(database_url, tmp_path, "admin", "withdraw", "liar").returncode == 0
    assert (api.user.submission(submission.id).status, api.user.report(submission.id).status) == ("unknown", "unknown")
    api.user.submit(edition(1))
    assert len(PlayedRunner(api, "honest").drain()) == 3


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_damaged_file_is_mended_and_one_that_is_lost_is_made_again(api, tmp_path):
    api.user.submit(archive_of(increment_files()))
    runner = PlayedRunner(api)
    build = runner.claim()
    copy, source = stored(tmp_path, INCREMENT_C)
    source.write_text("damaged")
    assert runner.request("GET", f"/leases/{build.id}/files/{source.name}").text == INCREMENT_C
    assert source.read_text() == copy.read_text()

    runner.answer(build)
    lanes = runner.claim()
    program = lanes.assignment.inputs["variant"]["kernel.elf"]
    for path in tmp_path.glob(f"*/*/*/{program}"):
        path.write_text("damaged")
    with pytest.raises(Refused, match="damaged"):
        runner.request("GET", f"/leases/{lanes.id}/files/{program}")
    runner.answer(lanes, "error")
    api.user.submit(archive_of(increment_files()))
    assert "increment/ref/build" in runner.drain()


def test_metrics_and_readiness(api, tmp_path):
    api.user.submit(edition(1))
    PlayedRunner(api).claim()
    families = text_string_to_metric_families(api.user.request("GET", "/metrics").text)
    samples = {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}
    assert [samples["lanewise_jobs", state] for state in ("waiting", "queued", "running")] == [2, 0, 1]
    assert (samples["lanewise_runners_online",], samples["lanewise_request_seconds_count", "submit", "201"] > 0) == (
        1,
        True,
    )

    assert httpx.get(f"{api.url}/api/v1/ready").status_code == 200
    (tmp_path / "probe").unlink()
    (tmp_path / "probe/in the way").mkdir(parents=True)
    assert httpx.get(f"{api.url}/api/v1/ready").status_code == 503


def test_an_address_that_asks_too_often_is_refused_and_told_when_to_return(tmp_path):
    with api_in_process(f"sqlite:///{tmp_path}/db", tmp_path, requests_a_minute=3) as api:
        answers = [httpx.get(f"{api.url}/api/v1/submissions") for _ in range(4)]
        assert [answer.status_code for answer in answers] == [401, 401, 401, 429]
        assert 0 < int(answers[-1].headers["Retry-After"]) <= 60
        assert httpx.get(f"{api.url}/api/v1/health").status_code == 200


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_the_doctor_names_what_is_wrong(api, database_url, tmp_path, redis_url):
    done = admin(database_url, tmp_path, "doctor", url=api.url, redis_url=redis_url)
    assert (done.returncode, "WRONG" in done.stdout, "measures" in done.stdout) == (0, False, True), done.stdout
    done = admin(f"{database_url}_absent", tmp_path, "doctor", url=api.url, token="x" * 16)
    wrong = [line.split()[1] for line in done.stdout.splitlines() if line.startswith("WRONG")]
    assert (done.returncode, wrong) == (1, ["server", "data"])
