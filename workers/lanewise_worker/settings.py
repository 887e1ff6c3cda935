"""A runner's settings, from `LANEWISE_*` variables."""

import os
import socket
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, NonNegativeFloat, NonNegativeInt, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from lanewise.limits import MIB
from lanewise.manifest.fields import Arch
from lanewise.names import DEFAULT_IMAGE, ImageName


def _user_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "lanewise"


def _region(value: object) -> object:
    start, _, size = value.partition("+") if isinstance(value, str) else ("", "", "")
    return (int(start, 0), int(size or "0", 0)) if start else value


_Region = Annotated[tuple[NonNegativeInt, PositiveInt], NoDecode, BeforeValidator(_region)]


class BoardSettings(BaseSettings):
    """A second CPU that this runner measures on, through a command that runs a program there."""

    model_config = SettingsConfigDict(env_prefix="LANEWISE_BOARD_", env_ignore_empty=True)

    command: str | None = None
    arch: Literal[Arch.X86_64, Arch.AARCH64, Arch.ARM_M4] = Arch.ARM_M4
    core: Annotated[int, Field(ge=0, lt=4096)] = 0
    code: _Region = (0x08000000, 0x80000)
    """Written START+SIZE, like `ram`. The defaults fit an STM32F4."""
    ram: _Region = (0x20000000, 0x1C000)

    def memory_map(self) -> str:
        regions = (("CODE (rx)", self.code), ("RAM (rw)", self.ram))
        return f"MEMORY {{ {' '.join(f'{name} : ORIGIN = {at}, LENGTH = {size}' for name, (at, size) in regions)} }}"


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
    memory_mib: PositiveInt = Field(
        default_factory=lambda: os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // MIB
    )
    """What its jobs may take together. Set it where a container has less than the machine."""
    job_disk_mib: PositiveInt = 4096
    """What one of a job's commands may hold in its folders."""
    core: Annotated[int, Field(ge=0, lt=4096)] | None = None
    """The core that measurements are pinned to; by default the last."""
    board: BoardSettings = Field(default_factory=BoardSettings)
    cache: Path = Field(default_factory=_user_cache)
    runner_name: str = Field(default_factory=socket.gethostname)


class WorkerSettings(RunnerSettings):
    url: str
    runner_token: SecretStr
    redis_url: SecretStr | None = None
    """Without it the worker polls the server, and needs to reach nothing else."""
    drain_seconds: NonNegativeFloat = 60
    """After SIGTERM, how long its jobs may go on before they are given back."""
    visibility_seconds: PositiveInt = 3600
    """Redis's time-out for a message that was taken and not acknowledged. No job's length depends on it."""
