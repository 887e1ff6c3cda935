"""Live events. They are read from the database, so any server can give them, and a reconnection misses nothing."""

import asyncio
import time
from collections.abc import AsyncIterable, AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, ServerSentEvent
from sqlalchemy import Select, select

from lanewise.api import SubmissionInfo
from lanewise_server.access import READER
from lanewise_server.access.watching import ReadAccessDep
from lanewise_server.service import Service, ServiceDep
from lanewise_server.submissions import views
from lanewise_server.submissions.endpoints import Selected, get_submission
from lanewise_server.tables import JobRow, Submission

router = APIRouter(tags=["events"])

Seconds = Annotated[float, Query(ge=0, le=300, description="The stream ends after this long.")]
_ROUND_SECONDS = 0.5
_NEWEST = 50


@router.get("/submissions/{submission_id}/events", dependencies=READER, response_class=EventSourceResponse)
async def follow_submission(
    service: ServiceDep,
    access: ReadAccessDep,
    opening: Annotated[SubmissionInfo, Depends(get_submission)],
    seconds: Seconds = 60,
) -> AsyncIterable[ServerSentEvent]:
    """`job` and `submission`, at first and at each change; then `end`."""
    shown, jobs = None, dict[str, dict[str, object]]()
    async for _ in rounds(service, seconds):
        submission, states = await run_in_threadpool(_progress, service, opening.id)
        if not await access.lasts():
            return
        if submission != shown:
            yield ServerSentEvent(event="submission", data=submission)
        for name, job in states.items():
            if job != jobs.get(name):
                yield ServerSentEvent(event="job", data=job)
        if submission.finished_at:
            yield ServerSentEvent(event="end", data=submission)
            return
        shown, jobs = submission, states


@router.get("/events", response_class=EventSourceResponse)
async def follow_submissions(
    service: ServiceDep, access: ReadAccessDep, selected: Selected, seconds: Seconds = 60
) -> AsyncIterable[ServerSentEvent]:
    """`submission`, for each of the 50 newest, at first and at each change."""
    shown: list[SubmissionInfo] = []
    async for _ in rounds(service, seconds):
        newest = await run_in_threadpool(_newest, service, selected)
        if not await access.lasts():
            return
        for submission in reversed(newest):
            if submission not in shown:
                yield ServerSentEvent(event="submission", data=submission)
        shown = newest


async def rounds(service: Service, seconds: float) -> AsyncIterator[None]:
    """At once, and then from time to time until `seconds` have passed or the server stops."""
    deadline = time.monotonic() + seconds
    yield
    while (left := deadline - time.monotonic()) > 0 and not service.closing.is_set():
        await asyncio.sleep(min(left, _ROUND_SECONDS))
        yield


def _progress(service: Service, submission_id: int) -> tuple[SubmissionInfo, dict[str, dict[str, object]]]:
    states = select(JobRow.name, JobRow.state, JobRow.cached).filter_by(submission_id=submission_id)
    with service.database.reading() as session:
        # In this order, so that a finished submission never comes with unfinished jobs.
        submission = views.describe(views.find(session, submission_id))
        return submission, {row.name: row._asdict() for row in session.execute(states.order_by(JobRow.id))}


def _newest(service: Service, selected: Select[Submission]) -> list[SubmissionInfo]:
    with service.database.reading() as session:
        return list(map(views.describe, session.scalars(selected.order_by(Submission.id.desc()).limit(_NEWEST))))
