"""What a job is expected to cost, from its last run in the project."""

import math
from dataclasses import dataclass

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from lanewise.easycrypt.params import caps_of
from lanewise.jobs import Job
from lanewise.limits import MIB
from lanewise_server.tables import JobRow, Result

_QUICK_MIB, _COMMAND_MIB, _EASYCRYPT_MIB = 512, 2048, 6144
_HEADROOM = 1.25


@dataclass(frozen=True)
class Estimate:
    long: bool
    seconds: float
    """Infinite for a long job that was never timed."""
    memory_mib: int


def estimate(session: Session, project_id: int, jobs: list[Job]) -> dict[str, Estimate]:
    long = {job.name for job in jobs if job.proof or "easycrypt" in job.tools}
    timed = select(func.max(JobRow.id)).join(Result).where(JobRow.project_id == project_id, Result.key.is_not(None))
    newest = timed.where(JobRow.name.in_(long)).group_by(JobRow.name)
    runs = select(JobRow.name, Result.seconds, Result.peak_memory).join(Result).where(JobRow.id.in_(newest))
    last = {name: (seconds, peak) for name, seconds, peak in (session.execute(runs) if long else ())}
    quick = Estimate(long=False, seconds=0, memory_mib=_QUICK_MIB)
    return {job.name: _of_long(job, *last.get(job.name, (None, None))) if job.name in long else quick for job in jobs}


def _of_long(job: Job, seconds: float | None, peak_memory: int | None) -> Estimate:
    unseen = _EASYCRYPT_MIB if "easycrypt" in job.tools else _COMMAND_MIB
    memory_mib = math.ceil(peak_memory * _HEADROOM / MIB) if peak_memory else unseen
    if caps := caps_of(job):
        memory_mib = min(memory_mib, caps.memory_mib)
    return Estimate(True, seconds or math.inf, memory_mib)
