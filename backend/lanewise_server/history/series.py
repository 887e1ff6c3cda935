"""A series belongs to what was measured, the detected CPU, the compiler and the unit. Writers lock the project."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, exists, select
from sqlalchemy.orm import Session, aliased

from lanewise.report import Check, ProofResult, Report
from lanewise_server.tables import JobRow, Point, Series, Submission

CPU_SECONDS = "CPU s"
RECENT_POINTS = 200


class SeriesKey(NamedTuple):
    kind: str
    name: str
    cpu: str
    compiler: str
    unit: str


def proof_series(file: str, check: ProofResult) -> SeriesKey:
    return SeriesKey("proof", file, check.cpu or "", check.toolchain or "", CPU_SECONDS)


def find_series(session: Session, project_id: int, key: SeriesKey) -> Series | None:
    return session.scalar(select(Series).filter_by(project_id=project_id, **key._asdict()))


def ensure_series(session: Session, project_id: int, key: SeriesKey) -> Series:
    if not (series := find_series(session, project_id, key)):
        session.add(series := Series(project_id=project_id, **key._asdict()))
        session.flush()
    return series


def recent_points(session: Session, series: Series, limit: int = RECENT_POINTS) -> Sequence[Point]:
    """The oldest first."""
    newest = select(Point).filter_by(series_id=series.id).order_by(Point.measured_at.desc(), Point.id.desc())
    return session.scalars(newest.limit(limit)).all()[::-1]


def is_evidence(point: Point) -> bool:
    """A repeated result says nothing new about noise, and wrong code nothing about speed."""
    return not point.repeated and not point.caveat


def is_new_to_history() -> ColumnElement[bool]:
    """Of a JobRow. A pull request's result enters the history only once a main branch has the very same inputs."""
    own, other, others = aliased(Submission), aliased(JobRow), aliased(Submission)
    earlier = (other.result_id == JobRow.result_id, ~other.cached | (other.id < JobRow.id))
    repeats = exists().where(*earlier, others.id == other.submission_id, others.in_history)
    return exists().where(own.id == JobRow.submission_id, own.in_history) & (~JobRow.cached | ~repeats)


def record_report(session: Session, submission: Submission, report: Report) -> None:
    if not submission.in_history:
        return
    reused = select(JobRow.name).where(JobRow.submission_id == submission.id, JobRow.cached)
    repeated = set(session.scalars(reused.where(~is_new_to_history())))

    def add(key: SeriesKey, value: float, check: Check) -> None:
        low, high = check.quartiles or (None, None)
        point = Point(
            series_id=ensure_series(session, submission.project_id, key).id,
            submission_id=submission.id,
            commit=submission.commit,
            measured_at=submission.created_at,
            value=value,
            low=low,
            high=high,
            per_byte=check.per_byte,
            repeated=check.job in repeated,
            caveat=check.caveat,
            change=check.change.model_dump(mode="json", exclude_none=True) if check.change else None,
        )
        session.add(point)

    for kernel in report.kernels:
        for variant in kernel.variants:
            cycles = variant.checks.get("cycles")
            for check in (cycles and cycles.measurements) or ():
                if check.median is not None and check.cpu and check.unit:
                    name = f"{kernel.name}/{variant.name}"
                    add(SeriesKey("cycles", name, check.cpu, variant.compiler or "", check.unit), check.median, check)
    for proof in report.proofs:
        if proof.toolchain and proof.cpu_seconds is not None:
            add(proof_series(proof.file, proof), proof.cpu_seconds, proof)
