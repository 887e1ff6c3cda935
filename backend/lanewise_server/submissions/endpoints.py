import tempfile
from typing import Annotated

from fastapi import APIRouter, Header, Path, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse
from sqlalchemy import select

from lanewise import limits
from lanewise.api import JobInfo, Label, ProjectName, SubmissionInfo
from lanewise.report import Report
from lanewise.store import Digest
from lanewise_server.access import READER, WRITER
from lanewise_server.jobs import graph
from lanewise_server.projects.records import lock_project
from lanewise_server.service import ServiceDep
from lanewise_server.submissions import views
from lanewise_server.submissions.intake import SubmissionOptions, accept
from lanewise_server.tables import Project, Submission
from lanewise_server.transfer import Download, binary_body

router = APIRouter(tags=["submissions"], prefix="/submissions")
uploads = APIRouter(tags=["submissions"], max_body_size=limits.UPLOAD_BYTES)

_LARGEST_ID = 2**31 - 1
SubmissionId = Annotated[int, Path(ge=1, le=_LARGEST_ID)]


@uploads.post("/submissions", dependencies=WRITER, status_code=201, openapi_extra=binary_body("application/gzip"))
async def submit(
    request: Request,
    service: ServiceDep,
    options: Annotated[SubmissionOptions, Query()],
    idempotency_key: Annotated[Label | None, Header()] = None,
) -> SubmissionInfo:
    """Takes a .tar.gz of kernels and proofs. A request repeated with its `Idempotency-Key` makes no second one."""
    with tempfile.TemporaryFile() as archive:
        async for chunk in request.stream():
            archive.write(chunk)
        archive.seek(0)
        submission_id = await run_in_threadpool(accept, service, archive, options, idempotency_key)
    return await run_in_threadpool(get_submission, service, submission_id)


@router.get("", dependencies=READER)
def list_submissions(
    service: ServiceDep,
    project: ProjectName | None = None,
    before: Annotated[int, Query(ge=1, le=_LARGEST_ID, description="Only those with a lower id.")] = _LARGEST_ID,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> list[SubmissionInfo]:
    """The newest first."""
    query = select(Submission).where(Submission.id < before).order_by(Submission.id.desc()).limit(limit)
    with service.database.reading() as session:
        found = session.scalars(query.join(Project).where(Project.name == project) if project else query)
        return list(map(views.describe, found))


@router.get("/{submission_id}", dependencies=READER)
def get_submission(service: ServiceDep, submission_id: SubmissionId) -> SubmissionInfo:
    with service.database.reading() as session:
        return views.describe(views.find(session, submission_id))


@router.get("/{submission_id}/report", dependencies=READER, response_model_exclude_none=True)
def get_report(service: ServiceDep, submission_id: SubmissionId) -> Report:
    """Checks whose jobs have not ended are `pending`."""
    with service.database.reading() as session:
        return graph.report_of(session, views.find(session, submission_id))


@router.get("/{submission_id}/jobs", dependencies=READER)
def list_jobs(service: ServiceDep, submission_id: SubmissionId) -> list[JobInfo]:
    with service.database.reading() as session:
        return views.describe_jobs(service, session, views.find(session, submission_id))


@router.get("/{submission_id}/log", dependencies=READER, response_class=PlainTextResponse)
def get_log(service: ServiceDep, submission_id: SubmissionId, job: Annotated[str, Query(pattern=r"^[^\x00]+$")]) -> str:
    with service.database.reading() as session:
        return views.job_log(service, session, views.find(session, submission_id), job).decode(errors="replace")


@router.get("/{submission_id}/files/{digest}", dependencies=READER, response_class=Download)
def get_file(service: ServiceDep, submission_id: SubmissionId, digest: Digest) -> Download:
    """An artifact or a source of the submission's project."""
    with service.database.reading() as session:
        return Download(service.store(views.find(session, submission_id).project_id).get(digest))


@router.post("/{submission_id}/cancel", dependencies=WRITER)
def cancel_submission(service: ServiceDep, submission_id: SubmissionId) -> SubmissionInfo:
    """Stops its jobs. The checks that they had not answered are `unknown`."""
    with service.database.writing() as session:
        submission = views.find(session, submission_id)
        lock_project(session, submission.project_id)
        session.refresh(submission)
        graph.cancel(session, submission)
    service.queue_changed()
    return views.describe(submission)
