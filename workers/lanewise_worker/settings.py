"""A runner's settings, from `LANEWISE_*` variables."""

import os
import socket
from pathlib import Path
from typing import Literal

from pydantic import Field, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from lanewise.api import DEFAULT_IMAGE, ImageName


def _user_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "lanewise"


class RunnerSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="LANEWISE_", env_ignore_empty=True)

    sandbox: Literal["auto", "bubblewrap", "docker", "podman", "none"] = "auto"
    image: str = "lanewise-worker"
    """What Docker or Podman runs each command in."""
    image_name: ImageName = DEFAULT_IMAGE
    """The name under which projects ask for this runner's tools."""
    mounts: list[Path] = []
    """More folders for bubblewrap to show, read-only: those of a tool that is spread over several prefixes."""
    slots: PositiveInt = Field(default_factory=lambda: len(os.sched_getaffinity(0)))
    cache: Path = Field(default_factory=_user_cache)
    runner_name: str = Field(default_factory=socket.gethostname)


class WorkerSettings(RunnerSettings):
    url: str
    runner_token: SecretStr
    redis_url: SecretStr | None = None
    """Without it the worker polls the server, and needs to reach nothing else."""
