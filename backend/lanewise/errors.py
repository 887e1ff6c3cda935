"""Faults in what a user gave us, worded so that the user can mend them."""

from pydantic import BaseModel


class Problem(BaseModel):
    file: str | None = None
    key: str | None = None
    message: str

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.key, self.message) if part)


class BadInput(Exception):
    """A manifest, archive or path that cannot be used. Nothing was run or stored."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = list(problems)


class TooLarge(BadInput):
    """Input past one of the limits in `lanewise.limits`."""
