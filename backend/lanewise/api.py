"""The bodies of the REST API, shared by the server and its clients."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from lanewise.errors import Problem
from lanewise.jobs import Assignment
from lanewise.report import Status, Thresholds
from lanewise.timing.meters import Meter

PREFIX = "/api/v1"
WAKE_TASK = "lanewise.wake"
DEFAULT_PORT = 8470
DEFAULT_PROJECT = "default"
DEFAULT_IMAGE = "default"

ProjectName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$")]
ImageName = ProjectName
Commit = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_./-]{0,99}$")]
Label = Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f\x7f]{1,200}$")]
Version = Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f\x7f]{1,500}$")]


def image_tool(name: str) -> str:
    """How a runner advertises its toolchain image among its tools."""
    return f"image:{name}"


def wake_queue(runner_id: str) -> str:
    """Each runner has a queue of its own, so that a message never wakes one that cannot do the job."""
    return f"lanewise.runner.{runner_id}"


class ErrorBody(BaseModel):
    code: str
    message: str
    problems: list[Problem] = Field(default_factory=list)


class Health(BaseModel):
    status: str
    version: str


class ProjectSettings(Thresholds, extra="forbid"):
    image: ImageName = DEFAULT_IMAGE
    """The toolchain that its jobs run in, from those that the operator allows."""


class ProjectInfo(BaseModel):
    name: str
    settings: ProjectSettings
    created_at: datetime


class SubmissionInfo(BaseModel):
    id: int
    project: str
    commit: str | None
    base: str | None
    image: str
    status: Status
    jobs: int
    jobs_done: int
    created_at: datetime
    finished_at: datetime | None


class JobState(StrEnum):
    WAITING = "waiting"
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"


class JobInfo(BaseModel):
    name: str
    step: str
    state: JobState
    awaits: list[str]
    tools: list[str]
    cached: bool
    tries: int
    runner: str | None
    seconds: float | None
    kernel: str | None
    variant: str | None
    hindrance: Annotated[str | None, Field(description="Why it waits, or why it was never run.")]


class RunnerProfile(BaseModel):
    name: Label
    tools: Annotated[dict[Label, Version], Field(max_length=200)]
    sandbox: Label
    slots: Annotated[int, Field(ge=1, le=1024)]
    woken_by_celery: bool
    meters: Annotated[list[Meter], Field(max_length=20)] = []


class RunnerInfo(RunnerProfile):
    id: str
    online: bool
    running: int
    last_seen: datetime


class Lease(BaseModel):
    id: str
    job: str
    seconds: float
    """How long the lease lasts from each renewal."""
    assignment: Assignment
