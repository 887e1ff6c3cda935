"""Series, comparisons and imports on a real server, with made-up timings."""

import csv
import io
import json

import pytest

from lanewise.client import Refused
from tests.support.kernels import INCREMENT_C, increment_files, variant
from tests.support.played import TOOLS, PlayedRunner
from tests.support.service import archive_of, finished_report

PROOF = 'proofs = [{ name = "harness", command = ["sh", "proof.sh"], inputs = ["proof.sh"] }]\n'
RUNTEST = """
- name: unit
  hostname: builder
  timestamp: '2026-01-02T03:04:05+00:00'
  tests: 2
  details:
  - {name: A (proof/A.ec), time: '12.500', success: true, shouldpass: true, errors: []}
  - {name: B (proof/B.ec), time: '0.300', success: false, shouldpass: true, errors: [broken]}
"""


def edition(number, *variants):
    return archive_of(increment_files(*variants) | {"ref.c": f"{INCREMENT_C}// {number}"})


def series_of(api, **params):
    return api.user.request("GET", "/projects/default/series", params=params).json()


def cycles_of(api, submission, variant=0):
    return finished_report(api.user, submission.id).kernels[0].variants[variant].checks["cycles"]


def benchmark_file(*runs):
    entries = [{"commit": {"id": f"c{n}"}, "date": 1_700_000_000_000 + n, "benches": run} for n, run in enumerate(runs)]
    return "window.BENCHMARK_DATA = " + json.dumps({"entries": {"Suite": entries}}, indent=2)


def imported(api, text, format="github-action-benchmark", **params):
    content = text.encode() if isinstance(text, str) else text
    return api.user.request(
        "POST", "/projects/default/imports", params={"format": format, **params}, content=content
    ).json()


def test_each_cpu_that_can_run_a_variant_has_a_series_and_a_reboot_starts_none(api):
    old, new = PlayedRunner(api, "one", cpu="Old"), PlayedRunner(api, "two", cpu="New", features=["avx2"])
    archive = edition(1, variant("avx2", features=["avx2"]))
    submission = api.user.submit(archive, commit="c1")
    old.drain(cycles={"median": 900})
    new.drain(cycles={"median": 400})
    check = cycles_of(api, submission)
    assert [(each.cpu, each.runner, each.median) for each in check.measurements] == [
        ("New", "two", 400),
        ("Old", "one", 900),
    ]

    api.user.submit(edition(2, variant("avx2", features=["avx2"])), commit="c2")
    for runner in (PlayedRunner(api, "renamed", cpu="Old"), new):
        runner.drain()
    found = {(each["name"], each["cpu"]): [point["commit"] for point in each["points"]] for each in series_of(api)}
    pairs = [("increment/ref", "Old"), ("increment/ref", "New"), ("increment/avx2", "New")]
    assert found == {pair: ["c1", "c2"] for pair in pairs}


def test_the_base_is_awaited_and_handed_to_the_runner_unless_there_is_nothing_to_run(api):
    runner = PlayedRunner(api)
    api.user.submit(edition(1), commit="base")
    base_build = runner.claim()
    head = api.user.submit(edition(2), commit="head", base="base")
    runner.answer(runner.claim())
    runner.answer(base_build)
    leases = []
    while lease := runner.claim():
        leases.append(lease)
        runner.answer(lease)
    assert [bool(each.assignment.params["base_case"]) for each in leases if each.job.endswith("cycles")] == [
        False,
        True,
    ]
    assert "kernel.elf" in leases[-1].assignment.files
    assert api.user.submission(head.id).finished_at

    same, lost = (api.user.submit(edition(1), base=base) for base in ("base", "unheard-of"))
    runner.drain()
    assert cycles_of(api, same).change.verdict == "same"
    assert "no submission of the base unheard-of" in cycles_of(api, lost).change.reason


@pytest.mark.parametrize(
    ("settings", "verdict", "status"),
    [
        ({}, "slower", "passed"),
        ({"fail_on_regression": True}, "slower", "failed"),
        ({"fail_on_regression": True, "cycles_threshold": 0.5}, "same", "passed"),
    ],
)
def test_the_project_says_what_a_regression_is_and_whether_it_fails(api, settings, verdict, status):
    for name, value in settings.items():
        api.user.request("PATCH", "/projects/default/settings", json={name: value})
    submission = api.user.submit(edition(1), commit="head", base="base")
    PlayedRunner(api).drain(cycles={"change": {"ratio": 1.21, "standard_error": 0.01, "verdict": "inconclusive"}})
    report = finished_report(api.user, submission.id)
    assert (cycles_of(api, submission).change.verdict, report.status) == (verdict, status)
    assert report.regressions == (["increment/ref is 21.0% slower on a CPU"] if verdict == "slower" else [])


def test_a_slow_proof_is_run_again_before_it_is_reported(api):
    runner = PlayedRunner(api, tools=TOOLS | {"sh": "1"})

    def submit(commit, *seconds):
        files = increment_files(**{"proof.sh": f"# {commit}"})
        submission = api.user.submit(archive_of(files | {"kernel.toml": PROOF + files["kernel.toml"]}), commit=commit)
        runs = list(seconds)
        while lease := runner.claim() or runner.claim():
            runner.answer(lease, check={"cpu_seconds": runs.pop(0)} if lease.assignment.step == "command" else None)
        assert runs == []
        return finished_report(api.user, submission.id)

    assert submit("c1", 30).proofs[0].change is None
    assert submit("c2", 31).proofs[0].change.verdict == "same"
    assert submit("c3", 80, 32).regressions == []
    slow = submit("c4", 62, 65, 61)
    assert (slow.proofs[0].change.verdict, slow.proofs[0].status, len(slow.regressions)) == ("slower", "passed", 1)
    assert submit("c4").regressions == []
    [series] = series_of(api, kind="proof")
    assert [point["commit"] for point in series["points"] if point["step"]] == ["c4"]


def test_imported_history_shows_its_steps_and_exports_as_inert_csv(api):
    runs = [[{"name": "=keypair", "value": value, "unit": "cycles"}] for value in (100, 101, 99, 100, 150, 151, 149)]
    text = benchmark_file(*runs)
    assert imported(api, text) == {"series": 1, "points": 7, "already_known": 0, "notes": []}
    assert imported(api, "\ufeff" + text.replace("\n", "\r\n") + ";\r\n")["already_known"] == 7
    rows = list(csv.DictReader(io.StringIO(api.user.request("GET", "/projects/default/series.csv").text)))
    assert {(row["name"], row["cpu"]) for row in rows} == {("'=keypair", "imported: Suite")}
    assert [(row["commit"], row["step_ratio"]) for row in rows if row["step_ratio"]] == [("c4", "1.5")]

    def compared(base, head):
        return api.user.request("GET", "/projects/default/comparison", params={"base": base, "head": head}).json()[0]

    assert [compared("c0", head)["change"]["verdict"] for head in ("c1", "c4")] == ["same", "inconclusive"]
    with pytest.raises(Refused, match="nothing was measured at both"):
        compared("c0", "other")


def test_mixed_units_and_zeros_are_kept_apart_and_named(api):
    runs = [
        [{"name": "ntt", "value": value, "unit": unit}] for value, unit in ((0, "cycles"), (7, "cycles"), (9, "ns"))
    ]
    notes = imported(api, benchmark_file(*runs))["notes"]
    assert ["cycles and ns" in notes[0], "zero" in notes[1], len(series_of(api))] == [True, True, 2]


def test_a_runtest_report_gives_the_times_of_the_files_that_passed(api):
    imported(api, RUNTEST, "easycrypt-runtest", commit="abc")
    [series] = series_of(api, kind="proof", name="proof")
    assert (series["name"], series["points"][0]["value"], series["points"][0]["commit"]) == ("proof/A.ec", 12.5, "abc")


@pytest.mark.parametrize(
    ("format", "content", "message"),
    [
        ("github-action-benchmark", "[]", "holds no results"),
        ("github-action-benchmark", '[{"name": "a", "value": -1, "unit": "s"}]', "0.value"),
        ("github-action-benchmark", RUNTEST, "not what github-action-benchmark writes"),
        ("github-action-benchmark", "[]".encode("utf-16"), "save it as UTF-8"),
        ("easycrypt-runtest", "", "holds no results"),
        ("easycrypt-runtest", "- &a [1]\n- *a", "aliases"),
    ],
)
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_bad_import_names_the_cause_and_adds_nothing(api, format, content, message):
    with pytest.raises(Refused, match=message):
        imported(api, content, format)
    assert api.user.request("GET", "/projects").json() == []
