"""`--artifacts`: the files that a local run leaves in the cache, copied to a folder."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer

from lanewise.errors import BadInput, Problem
from lanewise.formats.account import Account
from lanewise.report import Report
from lanewise.store import Digest, FileStore

ArtifactFolder = Annotated[
    Path | None, typer.Option("--artifacts", metavar="FOLDER", help="Write each check's artifacts under this folder.")
]


def make_folder(folder: Path | None) -> None:
    """Called before the run, so that a bad path does not cost its time."""
    if folder:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise _unwritable(folder, error) from None


def write_artifacts(report: Report, store: FileStore, folder: Path | None) -> None:
    if not folder:
        return
    for name, digest in _artifacts(report):
        path = folder.joinpath(*map(_plain, name.split("/")))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(store.get(digest))
        except OSError as error:
            raise _unwritable(path, error) from None


def _artifacts(report: Report) -> Iterator[tuple[str, Digest]]:
    for entry in Account(report).entries:
        for name, digest in (entry.check.artifacts or {}).items():
            yield f"{entry.subject}/{entry.name}/{name}", digest


def _plain(part: str) -> str:
    """Names come from the checked files, and must not lead out of the folder."""
    return part.replace(".", "%2E") if part in (".", "..") else quote(part, safe=" +=@,()")


def _unwritable(path: Path, error: OSError) -> BadInput:
    return BadInput(Problem(file=str(path), message=f"cannot be written for `--artifacts`: {error.strerror}"))
