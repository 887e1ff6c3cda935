"""A proof is flaky if it has both passed and failed on equal inputs."""

from collections.abc import Iterable

from lanewise.report import Status


def passed(status: str, *, has_failure: bool) -> bool | None:
    """Of a job's own answer. Running out of time is failing; having no prover is neither."""
    return status == Status.PASSED if has_failure or status in (Status.PASSED, Status.FAILED) else None


def is_flaky(passes: Iterable[bool | None]) -> bool:
    """Of the runs under one key."""
    return {True, False} <= set(passes)
