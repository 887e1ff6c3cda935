"""A proof that seems to have changed speed is run again before anyone is told."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from lanewise.jobs import PROOF_CHECK, Outcome, StepName
from lanewise.report import Check, Report, Verdict
from lanewise.timing.history import Rule
from lanewise.timing.lemmas import FACTOR, most_slowed
from lanewise_server.history.series import (
    CPU_SECONDS,
    find_series,
    is_evidence,
    proof_path,
    proof_series,
    recent_points,
)
from lanewise_server.tables import Attempt, JobRow, Push, Result, Submission

_RUNS_OF_A_LEMMA = 3


def needs_another_run(session: Session, attempt: Attempt, outcome: Outcome) -> bool:
    """Also writes the comparison into the outcome. Only a proof that went through has a time worth comparing."""
    row, check, tools = attempt.job, outcome.checks.get(PROOF_CHECK), attempt.runner.tools
    if not (check and check.cpu_seconds is not None and outcome.succeeded):
        return False
    check.cpu = next((meter["cpu"] for meter in attempt.runner.meters if meter["kind"] == "native"), "unknown CPU")
    used = [name for name in row.summary["tools"] if ":" not in name]
    check.toolchain = ", ".join(f"{name} {tools[name]}" for name in used) or "none"
    submission = session.get_one(Submission, row.submission_id)
    path = proof_path(submission.folder, row.summary["proof"], is_command=row.summary["step"] == StepName.COMMAND)
    if not (series := find_series(session, row.project_id, proof_series(path, check))):
        return False

    row.timings = [*row.timings, (series.id, check.cpu_seconds)]
    thresholds = Report.model_validate(submission.outline).thresholds
    rule = Rule.for_unit(CPU_SECONDS, thresholds)
    # An old commit that runs again is held to the commits before it, not to those that came after.
    push = session.get_one(Push, submission.push_id) if submission.in_history else None
    points = recent_points(session, series, until=push.pushed_at if push else None)
    points = [point for point in points if is_evidence(point)]
    past = rule.present_level([point.value for point in points])
    # A run on another CPU belongs to another series, and confirms nothing here.
    check.change = rule.judge(past, [seconds for series_id, seconds in row.timings if series_id == series.id])
    if check.change and check.lemma_seconds:
        before = _results(session, row.name, [point.submission_id for point in points[-_RUNS_OF_A_LEMMA:]])
        floor = thresholds.proof_floor_seconds
        if check.change.verdict is Verdict.SLOWER:
            check.change.lemma = most_slowed(check, before, floor)
        elif (doubled := most_slowed(check, before, floor, FACTOR)) and (check.change.ratio or 0) > 1:
            # A job runs again only while it is a suspect, so by the last run all have agreed.
            confirmed = len(row.timings) >= rule.runs
            check.change.verdict = Verdict.SLOWER if confirmed else Verdict.INCONCLUSIVE
            check.change.lemma = doubled if confirmed else None
    return bool(check.change and check.change.verdict is Verdict.INCONCLUSIVE and len(row.timings) < rule.runs)


def _results(session: Session, job: str, submissions: list[int | None]) -> list[Check]:
    outcomes = select(Result.outcome).join(JobRow).where(JobRow.name == job, JobRow.submission_id.in_(submissions))
    answers = (outcome["checks"].get(PROOF_CHECK) for outcome in session.scalars(outcomes))
    return [Check.model_validate(answer) for answer in answers if answer]
