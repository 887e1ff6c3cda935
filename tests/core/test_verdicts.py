import pytest

from lanewise.jobs import Job, Outcome
from lanewise.report import Check, KernelReport, Report, VariantReport
from lanewise.verdicts import assemble, exit_status


def report_of(*answers, required=True, check="equivalence"):
    """One check of one variant, answered by one route for each status; None has not answered yet."""
    variant = VariantReport(name="v", arch="x86-64", checks={check: Check(status="pending", required=required)})
    outline = Report(kernels=[KernelReport(name="k", manifest="kernel.toml", reference="ref", variants=[variant])])
    jobs = [
        Job(name=f"job{n}", step="lanes", checks=[check], route=f"route{n}", kernel="k", variant="v")
        for n in range(len(answers))
    ]
    outcomes = {
        job.name: Outcome(checks={} if status == "silent" else {check: Check(status=status)}, sandbox="bubblewrap")
        for job, status in zip(jobs, answers, strict=True)
        if status
    }
    return assemble(outline, jobs, outcomes)


@pytest.mark.parametrize(
    ("answers", "status", "exit_code"),
    [
        (["proved"], "proved", 0),
        (["refuted"], "refuted", 1),
        (["tested"], "tested", 3),
        (["unavailable"], "unavailable", 3),
        (["silent"], "unknown", 3),
        (["error"], "error", 4),
        (["proved", "unavailable"], "proved", 0),
        (["unknown", "proved"], "proved", 0),
        (["proved", "failed"], "proved", 0),
        (["failed"], "unknown", 3),
        (["failed", "refuted"], "refuted", 1),
        (["proved", "refuted"], "error", 4),
        (["proved", "error"], "error", 4),
        (["unknown", None], "pending", 3),
        ([], "unavailable", 3),
    ],
)
def test_the_routes_answers_are_weighed(answers, status, exit_code):
    report = report_of(*answers)
    check = report.kernels[0].variants[0].checks["equivalence"]
    assert (check.status, exit_status(report)) == (status, exit_code)
    assert len(check.evidence or []) == len(answers)


def test_a_report_does_not_pass_while_a_route_has_yet_to_answer():
    assert report_of("proved", None).status == "pending"


def test_a_wrong_known_answer_fails():
    assert exit_status(report_of("failed", check="known_answers")) == 1


@pytest.mark.parametrize(("status", "exit_code"), [("refuted", 0), ("unknown", 0), ("error", 4)])
def test_a_check_that_is_not_required_counts_only_as_our_own_error(status, exit_code):
    assert exit_status(report_of(status, required=False)) == exit_code
