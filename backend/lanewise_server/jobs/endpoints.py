"""The routes that runners work through."""

import asyncio
import time
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Path, Query, Request
from fastapi.concurrency import run_in_threadpool

from lanewise import limits
from lanewise.api import Lease
from lanewise.jobs import Outcome
from lanewise.store import Digest
from lanewise_server.access import RUNNER
from lanewise_server.jobs import leases
from lanewise_server.jobs.claims import claim
from lanewise_server.runners.releases import SAME_RELEASE
from lanewise_server.service import ServiceDep
from lanewise_server.transfer import BINARY, DownloadResponse, binary_body

router = APIRouter(tags=["leases"], dependencies=RUNNER, max_body_size=limits.FILE_BYTES)

LeaseId = Annotated[str, Path(pattern="^[0-9a-f]{32}$")]
_ASK_DATABASE_SECONDS = 1
_GLANCE_SECONDS = 0.02


@router.post("/runners/{runner_id}/claims", dependencies=SAME_RELEASE)
async def claim_job(
    request: Request,
    service: ServiceDep,
    runner_id: UUID,
    wait: Annotated[float, Query(ge=0, le=60)] = 0,
    free_mib: Annotated[int | None, Query(ge=0, description="The runner's free memory.")] = None,
) -> Lease | None:
    """Takes the next job that suits the runner, waiting up to `wait` seconds for one."""
    deadline = time.monotonic() + wait
    while not service.closing.is_set() and not await request.is_disconnected():
        seen, asked = service.queue_changes, time.monotonic()
        if (lease := await run_in_threadpool(claim, service, runner_id.hex, free_mib)) or time.monotonic() >= deadline:
            return lease
        while service.queue_changes == seen and time.monotonic() < min(deadline, asked + _ASK_DATABASE_SECONDS):
            await asyncio.sleep(_GLANCE_SECONDS)
    return None


@router.post("/leases/{lease_id}/renewal", status_code=204, openapi_extra=binary_body(BINARY))
async def renew_lease(
    request: Request, service: ServiceDep, lease_id: LeaseId, log_offset: Annotated[int, Query(ge=0)] = 0
) -> None:
    """Extends the lease. The body is the job's log from `log_offset` on."""
    await run_in_threadpool(leases.renew, service, lease_id, log_offset, await request.body())


@router.get("/leases/{lease_id}/files/{digest}", response_class=DownloadResponse)
def read_input(service: ServiceDep, lease_id: LeaseId, digest: Digest) -> DownloadResponse:
    return DownloadResponse(leases.read_input(service, lease_id, digest))


@router.put("/leases/{lease_id}/files/{digest}", status_code=204, openapi_extra=binary_body(BINARY))
async def write_output(request: Request, service: ServiceDep, lease_id: LeaseId, digest: Digest) -> None:
    await run_in_threadpool(leases.write_output, service, lease_id, digest, await request.body())


@router.put("/leases/{lease_id}/result", status_code=204)
def answer_job(service: ServiceDep, lease_id: LeaseId, outcome: Outcome) -> None:
    leases.answer(service, lease_id, outcome)


@router.delete("/leases/{lease_id}", status_code=204)
def release_lease(service: ServiceDep, lease_id: LeaseId) -> None:
    leases.release(service, lease_id)
