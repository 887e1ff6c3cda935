"""The bodies of the routes that link a project to its repository on GitHub or GitLab."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, StringConstraints, model_validator

from lanewise.api import Label

ForgeKind = Literal["github", "gitlab"]
MERGE_QUEUE_PREFIX = "gh-readonly-queue/"
"""Of the branches on which GitHub's merge queue has its merges checked."""
_Labels = Annotated[list[Label], Field(max_length=100)]


class RepositorySettings(BaseModel, extra="forbid", use_attribute_docstrings=True):
    url: Label
    """Its web address, on a forge that the operator allows."""
    app_id: Annotated[int, Field(ge=1, lt=2**63)] | None = None
    """Of a GitHub App that is installed on the repository."""
    paths: Annotated[_Labels, Field(min_length=1)] = ["."]
    """The folders that a webhook's submission checks."""
    private_submodules: _Labels = []
    """The addresses of submodules that are fetched with the credentials. A fork can read what is listed here."""
    skipped_submodules: _Labels = []
    """The paths of submodules, or of `export-ignore` folders, that no check needs."""


class RepositoryLink(RepositorySettings):
    token: Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[!-~]{1,2000}$")] | None = None
    private_key: Annotated[str, Field(max_length=20_000)] | None = None
    """The App's, in PEM."""

    @model_validator(mode="after")
    def _check_credentials(self) -> Self:
        if bool(self.app_id) != bool(self.private_key) or bool(self.token) == bool(self.app_id):
            raise ValueError("give either `token`, or `app_id` and `private_key`")
        return self


class RepositoryInfo(RepositorySettings):
    forge: ForgeKind
    webhook_url: str


class LinkedRepository(RepositoryInfo):
    webhook_secret: str
    warnings: list[str] = []
    """What was found when the link was tried, and did not keep it from being saved."""


class DeliveryState(StrEnum):
    WAITING = "waiting"
    DONE = "done"
    FAILED = "failed"


class DeliveryInfo(BaseModel):
    id: int
    kind: str
    subject: str
    state: DeliveryState
    tries: int
    error: str | None
    created_at: datetime
    due_at: datetime
