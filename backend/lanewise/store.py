"""Files addressed by the SHA-256 of their content."""

import hashlib
import tempfile
from pathlib import Path
from typing import Annotated

from pydantic import StringConstraints

Digest = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]


def digest_of(content: bytes) -> Digest:
    return hashlib.sha256(content).hexdigest()


def write_atomically(path: Path, content: bytes) -> None:
    """A reader sees all of `content` or no file, whoever else is writing it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".part-") as folder:
        part = Path(folder, path.name)
        part.write_bytes(content)
        part.replace(path)


class MissingFile(LookupError):
    """The store lacks the file, or holds a damaged copy."""


class FileStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def put(self, content: bytes) -> Digest:
        digest = digest_of(content)
        if digest not in self:
            write_atomically(self._path(digest), content)
        return digest

    def get(self, digest: Digest) -> bytes:
        try:
            content = self._path(digest).read_bytes()
        except FileNotFoundError:
            raise MissingFile(f"file {digest} is not in the store") from None
        if digest_of(content) != digest:
            raise MissingFile(f"file {digest} is damaged in the store")
        return content

    def __contains__(self, digest: Digest) -> bool:
        try:
            self.get(digest)
        except MissingFile:
            return False
        return True

    def _path(self, digest: Digest) -> Path:
        return self.folder / digest[:2] / digest
