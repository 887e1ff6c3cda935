"""A submission's files: relative POSIX paths, with links already replaced by what they point at."""

import posixpath
from dataclasses import dataclass, field

from lanewise import limits
from lanewise.errors import Problem, TooLarge
from lanewise.store import Digest, FileStore


def is_within(path: str, folder: str) -> bool:
    """Both are normalised paths of a tree, whose top is `.`."""
    if path == ".." or path.startswith(("../", "/")):
        return False
    return folder in (".", path) or path.startswith(folder + "/")


def join(folder: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(folder, path))


@dataclass
class Tree:
    store: FileStore
    files: dict[str, Digest] = field(default_factory=dict)
    size: int = 0

    def read(self, path: str) -> bytes:
        return self.store.get(self.files[path])

    def under(self, folder: str) -> list[str]:
        return sorted(path for path in self.files if is_within(path, folder))

    def admit(self, path: str, size: int) -> None:
        """Count a file against the limits before any of it is read."""
        self.size += size
        for exceeded, message in (
            (len(path) > limits.PATH_LENGTH, f"a path may have {limits.PATH_LENGTH} characters"),
            (size > limits.FILE_BYTES, f"a file may have {limits.FILE_BYTES // limits.MIB} MiB"),
            (self.size > limits.TREE_BYTES, f"all files together may have {limits.TREE_BYTES // limits.MIB} MiB"),
            (len(self.files) >= limits.TREE_FILES, f"there may be {limits.TREE_FILES} files"),
        ):
            if exceeded:
                raise TooLarge(Problem(file=path[: limits.PATH_LENGTH], message=f"past the limit: {message}"))
