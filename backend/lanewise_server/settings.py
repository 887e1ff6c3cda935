"""The server's settings, from `LANEWISE_*` variables."""

from pathlib import Path
from typing import Annotated

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from lanewise.api import ImageName

Token = Annotated[SecretStr, Field(min_length=16)]


class ServerSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="LANEWISE_", env_ignore_empty=True)

    database_url: SecretStr
    redis_url: SecretStr | None = None
    """Without it, only runners that poll get work."""
    data: Path
    """The folder of the file store."""
    token: Token
    runner_token: Token
    open_reading: bool = False
    allowed_hosts: list[str] = ["*"]
    images: list[ImageName] = []
    """The names of the toolchain images that projects may ask for, besides the default."""

    lease_seconds: PositiveFloat = 30
    max_tries: PositiveInt = 3
    runner_grace_seconds: NonNegativeFloat = 30
    """How long a job waits for a capable runner to appear before it is `unavailable`."""
    runner_memory_seconds: PositiveFloat = 600
    """How long a silent runner still counts as one that may come back."""
