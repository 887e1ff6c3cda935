"""A commit on a stand-in forge. Where it has attributes, git itself makes the archive, as it does on a real one."""

import hashlib
import os
import subprocess
import tarfile
import tempfile
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from tests.support.service import archive_of

_TYPES = {"040000": "tree", "160000": "commit"}
_IDENTITY = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]


@dataclass
class Commit:
    repository: str
    files: dict[str, str]
    submodules: dict[str, str]
    links: list[tarfile.TarInfo]

    @cached_property
    def blobs(self) -> dict[str, bytes]:
        return {
            _blob_id(text): text.encode() for text in [*self.files.values(), *(each.linkname for each in self.links)]
        }

    @cached_property
    def entries(self) -> list[dict[str, str]]:
        """As `git ls-tree -r -t` lists them. A folder's id is its path in hex."""
        found = {path: ("100644", _blob_id(text)) for path, text in self.files.items()}
        found |= {link.name: ("120000", _blob_id(link.linkname)) for link in self.links}
        found |= {path: ("160000", pinned) for path, pinned in self.submodules.items()}
        folders = {str(parent) for path in found for parent in PurePosixPath(path).parents[:-1]}
        found |= {folder: ("040000", folder.encode().hex()) for folder in folders}
        return [
            {"path": path, "mode": mode, "type": _TYPES.get(mode, "blob"), "sha": sha}
            for path, (mode, sha) in sorted(found.items())
        ]

    @cached_property
    def archive(self) -> bytes:
        if ".gitattributes" in self.files:
            return self._git_archive()
        links = list(map(copy, self.links))
        for link in links:
            link.name = f"top/{link.name}"
        return archive_of({f"top/{path}": text for path, text in self.files.items()}, *links)

    def _git_archive(self) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            for path in [*self.files, *(link.name for link in self.links)]:
                Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            for path, text in self.files.items():
                Path(folder, path).write_text(text)
            for link in self.links:
                Path(folder, link.name).symlink_to(link.linkname)
            options = {"cwd": folder, "env": {"PATH": os.environ["PATH"]}, "check": True, "capture_output": True}
            for command in ("init", "add --all", "commit --message test", "archive --format=tar.gz --prefix=top/ HEAD"):
                done = subprocess.run(["git", *_IDENTITY, *command.split()], **options)
            return done.stdout


def _blob_id(text: str) -> str:
    return hashlib.sha1(f"blob {len(text.encode())}\0{text}".encode()).hexdigest()
