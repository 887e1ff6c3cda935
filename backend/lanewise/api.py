"""The bodies of the REST API, shared by the server and its clients."""

from datetime import datetime
from enum import StrEnum
from fnmatch import fnmatchcase
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from lanewise.errors import Problem
from lanewise.jobs import Assignment, Outcome
from lanewise.names import DEFAULT_IMAGE as DEFAULT_IMAGE
from lanewise.names import Commit as Commit
from lanewise.names import ImageName as ImageName
from lanewise.names import Label as Label
from lanewise.names import ProjectName as ProjectName
from lanewise.report import Status, Thresholds
from lanewise.store import Digest
from lanewise.timing.meters import Meter

PREFIX = "/api/v1"
RUN_TASK = "lanewise.run"
WAKE_TASK = "lanewise.wake"
"""For a runner that is woken by Celery, and does not say `carries_jobs`."""
ANNOUNCE_SECONDS = 5
STOPPING = "it is stopping"
"""Why a runner that drains is paused."""
DEFAULT_PORT = 8470
DEFAULT_PROJECT = "default"
MOST_ANCESTORS = 50
ENCLOSED_BYTES = 128 * 1024
"""So much of a job's files goes with its lease or its answer, and saves a request each."""

Branch = Label
LARGEST_ID = 2**31 - 1
Id = Annotated[int, Field(ge=1, le=LARGEST_ID)]
Version = Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f\x7f]{1,500}$")]


def image_tool(name: str) -> str:
    """How a runner advertises its toolchain image among its tools."""
    return f"image:{name}"


def wake_queue(runner_id: str) -> str:
    """Each runner has a queue of its own, so that a message never reaches one that cannot do the job."""
    return f"lanewise.runner.{runner_id}"


def celery_node(name: str, runner_id: str) -> str:
    return f"{name}@{runner_id}"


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
    public: bool = False
    """Anyone may read its reports, logs and submitted files."""
    main_branches: Annotated[list[Branch], Field(max_length=50)] = Field(default=["main", "master"])
    """Names or patterns such as `release/*`. Their commits make the history, and none cancels another."""
    comments: Literal["always", "problems", "never"] = "always"
    """When the bot comments on a pull request."""

    def is_main(self, branch: str) -> bool:
        return any(fnmatchcase(branch, pattern) for pattern in self.main_branches)


class ProjectInfo(BaseModel):
    name: str
    settings: ProjectSettings
    created_at: datetime


class Experiment(StrEnum):
    """A submission that belongs to no commit, and so moves no head, badge or history."""

    PASTE = "paste"
    EDITS = "edits"


class SubmissionInfo(BaseModel):
    id: int
    project: str
    commit: str | None
    base: str | None
    branch: str | None
    pull_request: int | None
    target_branch: str | None
    image: str
    status: Status
    cancelled: bool
    superseded_by: Annotated[int | None, Field(description="The submission of the newer push that cancelled it.")]
    jobs: int
    jobs_done: int
    created_at: datetime
    finished_at: datetime | None
    awaits_approval: Annotated[bool, Field(description="It claims less than its target branch.")] = False
    experiment: Annotated[Experiment | None, Field(description="A pasted variant, or edits on top of `base`.")] = None
    origin: Annotated[int | None, Field(description="The submission that the variant was pasted into.")] = None
    rerun_of: Annotated[int | None, Field(description="The submission that it runs again.")] = None
    folders: Annotated[list[str], Field(description="Those of the repository that it was asked to check.")] = []


class ReplacedAnswer(BaseModel):
    """A variant, or the job of a proof, for which another part of the commit has answered."""

    submission: int
    kernel: str | None = None
    variant: str | None = None
    job: str | None = None


class CommitInfo(BaseModel, use_attribute_docstrings=True):
    project: str
    commit: str | None
    """None for files that were submitted with no commit."""
    branch: str | None
    pull_request: int | None
    status: Status
    """The worst of its parts. It says nothing of what is `unsubmitted`."""
    awaits_approval: bool
    parts: list[SubmissionInfo]
    """The newest answer for each part."""
    replaced: list[ReplacedAnswer] = []
    """What no longer counts of the parts that did not pass."""
    refusal: str | None
    """Why the bot could not submit it."""
    unsubmitted: list[str]
    """The kernels, variants and proofs that were checked before it, and for which none of its parts was asked."""
    experiments: list[SubmissionInfo]
    """The newest that were made from it. They have no bearing on its status."""


class Approval(BaseModel, extra="forbid", use_attribute_docstrings=True):
    fingerprints: list[Digest]
    """Of the report's whole list `weakened`, as the approver saw it."""


class Scope(StrEnum):
    """`admin` includes `submit`, which includes `read`. `runner` stands apart."""

    READ = "read"
    SUBMIT = "submit"
    ADMIN = "admin"
    RUNNER = "runner"


class NewToken(BaseModel, extra="forbid", use_attribute_docstrings=True):
    name: Label
    scope: Scope
    project: ProjectName | None = None
    """By default that of the caller's own token; with none, the token is for all projects."""
    expires_in_days: Annotated[float, Field(gt=0, le=3660)] | None = None


class TokenInfo(BaseModel):
    id: int
    name: str
    scope: Scope
    project: str | None
    hint: Annotated[str, Field(description="Its last characters.")]
    created_at: datetime
    expires_at: datetime | None
    revoked_at: datetime | None


class IssuedToken(TokenInfo):
    token: Annotated[str, Field(description="Shown this once: the server keeps only its hash.")]


class JobState(StrEnum):
    WAITING = "waiting"
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"


class JobLink(BaseModel):
    submission: int
    job: str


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
    stopped: Annotated[bool, Field(description="It was cancelled while it ran, after `seconds`.")] = False
    kernel: str | None
    variant: str | None
    hindrance: Annotated[str | None, Field(description="Why it waits, or why it was never run.")]
    waits_for: Annotated[JobLink | None, Field(description="The job in its way, if the caller may read that.")] = None


class RunnerProfile(BaseModel):
    name: Label
    tools: Annotated[dict[Label, Version], Field(max_length=200)]
    sandbox: Label
    slots: Annotated[int, Field(ge=1, le=1024)]
    memory_mib: Annotated[int, Field(ge=1, le=1 << 30)]
    woken_by_celery: bool
    meters: Annotated[list[Meter], Field(max_length=20)] = []
    carries_jobs: Annotated[bool, Field(description="Each job comes to it as a Celery task.")] = False
    free_mib: Annotated[int | None, Field(ge=0, le=1 << 30)] = None
    paused: Annotated[Label | None, Field(description="Why it takes no job for now.")] = None


class RunnerInfo(RunnerProfile):
    id: str
    online: bool
    running: int
    last_seen: datetime
    missing_tools: Annotated[dict[str, str], Field(description="With what it cannot do without each.")] = {}


class OpenJob(BaseModel, use_attribute_docstrings=True):
    project: str | None
    link: JobLink | None
    """Like `project`, None unless the caller may read it."""
    since: datetime
    runner_id: str | None = None
    hindrance: str | None = None
    waits_for: JobLink | None = None


class Backlog(BaseModel, use_attribute_docstrings=True):
    tool: str
    jobs: int
    """Those in the queue that need it."""
    since: datetime | None
    """When the oldest was queued."""
    runners: int
    """Those online that have it."""


class QueueInfo(BaseModel, use_attribute_docstrings=True):
    running: list[OpenJob]
    queued: int
    first_queued: list[OpenJob]
    backlog: list[Backlog]


class _WithFiles(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    enclosed: Annotated[list[bytes], Field(description="The contents of its small files.")] = []


class Answer(_WithFiles):
    outcome: Outcome


class Lease(_WithFiles):
    id: str
    job: str
    seconds: float
    """How long the lease lasts from each renewal."""
    assignment: Assignment
