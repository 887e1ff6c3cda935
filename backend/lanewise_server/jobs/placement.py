"""Once a variant is built, its measurement becomes one job for each meter of the fleet, paired with its base."""

from sqlalchemy import select
from sqlalchemy.orm import Session, undefer

from lanewise.api import JobState
from lanewise.jobs import Job, Outcome
from lanewise.manifest.signature import Case
from lanewise.plan.params import OBJECT, PROGRAM, CyclesParams
from lanewise.report import Change, Status, Verdict
from lanewise.timing.meters import UNPLACED, Meter, place
from lanewise_server.jobs import graph
from lanewise_server.runners.fleet import Fleet
from lanewise_server.tables import JobRow, Submission

IS_UNPLACED = JobRow.demands.contains(f'"{UNPLACED}"')


def place_measurements(session: Session, fleet: Fleet, project_id: int) -> bool:
    """Needs the project's lock. True if any was placed."""
    meters = [Meter.model_validate(meter) for runner in fleet.online for meter in runner.meters]
    unplaced = select(JobRow).where(JobRow.state == JobState.QUEUED, JobRow.project_id == project_id, IS_UNPLACED)
    rows = session.scalars(unplaced.options(undefer(JobRow.payload))).all()
    return sum(_place(session, row, meters) for row in rows) > 0


def _place(session: Session, row: JobRow, meters: list[Meter]) -> bool:
    job = graph.job_of(row)
    if not (placed := place(job, meters)):
        graph.finish_unrun(session, row, Outcome.uniform(job.checks, Status.UNAVAILABLE, "no runner can execute it"))
    elif paired := _with_base(session, row, job):
        graph.split(session, row, placed if paired is job else place(paired, meters))
    else:
        return False
    return True


def _with_base(session: Session, row: JobRow, job: Job) -> Job | None:
    """None while the base is still being built."""
    submission = session.get_one(Submission, row.submission_id)
    if not submission.base:
        return job
    params = CyclesParams.of(job)

    def settled(change: Change) -> Job:
        return job.model_copy(update={"params": params.model_copy(update={"change": change}).as_json()})

    def incomparable(reason: str) -> Job:
        return settled(Change(verdict=Verdict.INCONCLUSIVE, reason=reason))

    twins = select(JobRow).join(Submission).where(JobRow.project_id == row.project_id, JobRow.name == row.name)
    earlier = twins.where(Submission.commit == submission.base, Submission.id < submission.id)
    earlier = earlier.where(Submission.pull_request.is_(None))
    if not (twin := session.scalar(earlier.order_by(Submission.id.desc()).limit(1))):
        return incomparable(f"no submission of the base {submission.base} has this variant")
    if twin.state == JobState.WAITING:
        return None
    [base], [head] = (each.values() for each in graph.awaited_outcomes(session, [twin, row]))
    base_case = CyclesParams.of(graph.job_of(twin)).case
    if not (base.code and head.code):
        return incomparable("the base did not build")
    case = params.case
    if _workload(base_case) != _workload(case):
        return incomparable("the base is called with other arguments")
    if base.code.digest == head.code.digest and base_case.variant.globals == case.variant.globals:
        return settled(Change(ratio=1, standard_error=0, verdict=Verdict.SAME, reason="the machine code is identical"))
    files = {name: digest for name, digest in base.artifacts.items() if name in (PROGRAM, OBJECT)}
    return job.model_copy(
        update={"params": params.model_copy(update={"base_case": base_case}).as_json(), "files": files}
    )


def _workload(case: Case) -> object:
    """What must agree for one harness to call both builds, and for their times to be comparable."""
    binding = case.variant
    arguments = [
        (each.name, each.word, each.count, each.role, each.range, each.value) for each in case.signature.arguments
    ]
    layouts = {
        name: (each.copies, each.bit_order, each.read_slack, each.write_slack) for name, each in binding.layouts.items()
    }
    return arguments, layouts, binding.arch, binding.call, list(binding.globals), set(binding.features)
