"""Temporary files of a long-lived process. What one that was killed left behind, the next removes."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_PREFIX = "lanewise-scratch-"


@contextmanager
def own_scratch() -> Iterator[None]:
    """Within the block, `tempfile` makes everything in one folder, locked for as long as this process lives."""
    base = Path(tempfile.gettempdir())
    for other in base.glob(f"{_PREFIX}*"):
        with suppress(OSError), _locked(other):
            shutil.rmtree(other)
    # Under another name until it is locked, or a process that starts now could remove it.
    unnamed = Path(tempfile.mkdtemp(prefix="_"))
    with _locked(unnamed):
        folder = unnamed.rename(base / f"{_PREFIX}{unnamed.name}")
        tempfile.tempdir = str(folder)
        try:
            yield
        finally:
            tempfile.tempdir = str(base)
            shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    with ExitStack() as stack:
        descriptor = os.open(folder, os.O_DIRECTORY | os.O_NOFOLLOW)
        stack.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
