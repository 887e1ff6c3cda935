"""Which toolchain a project's jobs run in. Each runner serves one, under a name that the operator gives it."""

from lanewise.api import DEFAULT_IMAGE, image_tool
from lanewise.errors import BadInput, Problem
from lanewise.jobs import Job
from lanewise.manifest.fields import suggest
from lanewise.timing.meters import UNPLACED
from lanewise_server.projects.records import settings_of
from lanewise_server.service import Service

_BUNDLED = ("clang", "python", UNPLACED)


def require_allowed(service: Service, image: str) -> str:
    allowed = [DEFAULT_IMAGE, *service.settings.images]
    if image not in allowed:
        raise BadInput(
            Problem(key="image", message=f"the operator allows no image `{image}`; {suggest(image, allowed)}")
        )
    return image


def choose_image(service: Service, project: str, asked: str | None) -> str:
    with service.database.reading() as session:
        return require_allowed(service, asked or settings_of(session, project).image)


def in_image(job: Job, image: str) -> Job:
    """A job that uses only what Lanewise brings along may still run anywhere."""
    if all(tool in _BUNDLED or tool.startswith("cpu:") for tool in (*job.tools, *job.optional_tools)):
        return job
    return job.model_copy(update={"tools": [*job.tools, image_tool(image)]})
