"""A tree as a .tar.gz. Unpacking never creates a path of the archive's choosing."""

import gzip
import io
import posixpath
import tarfile
import zlib
from pathlib import PurePosixPath
from typing import IO

from lanewise import limits
from lanewise.errors import BadInput, Problem, TooLarge
from lanewise.store import FileStore
from lanewise.tree import Tree, is_within, join

_HEADER_ALLOWANCE = 256 * limits.MIB


def pack(tree: Tree) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=6) as archive:
        for path in sorted(tree.files):
            content = tree.read(path)
            member = tarfile.TarInfo(path)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


class _BoundedGzip(gzip.GzipFile):
    """tarfile reads a header of any declared size in one piece."""

    def read(self, size: int | None = -1) -> bytes:
        if size and (size > limits.FILE_BYTES or self.tell() + size > limits.TREE_BYTES + _HEADER_ALLOWANCE):
            raise TooLarge(Problem(message="past the limit: the archive is too large once unpacked"))
        return super().read(size)


def unpack(packed: IO[bytes], store: FileStore) -> Tree:
    tree, links = Tree(store), dict[str, str]()
    try:
        with _BoundedGzip(fileobj=packed, mode="rb") as stream, tarfile.open(fileobj=stream, mode="r:") as archive:
            for count, member in enumerate(archive):
                if count >= 2 * limits.TREE_FILES or len(links) > limits.ARCHIVE_LINKS:
                    raise TooLarge(Problem(message="past the limit: the archive has too many entries or links"))
                _add(archive, member, tree, links)
            while stream.read(limits.MIB):  # gzip verifies its checksum at the end.
                pass
    except (tarfile.TarError, gzip.BadGzipFile, zlib.error, EOFError, ValueError, RecursionError) as error:
        raise BadInput(
            Problem(message=f"the upload is not a whole .tar.gz ({error}); pack it with `tar czf`")
        ) from None
    _copy_linked_files(tree, links)
    for path in tree.files:
        if any(str(parent) in tree.files for parent in PurePosixPath(path).parents):
            raise BadInput(Problem(file=path, message="lies inside something that is also a file; pack it again"))
    return tree


def _add(archive: tarfile.TarFile, member: tarfile.TarInfo, tree: Tree, links: dict[str, str]) -> None:
    if not member.name.isprintable():
        raise BadInput(Problem(file=ascii(member.name), message="is not printable UTF-8; rename it"))
    if member.name.startswith("/") or ".." in member.name.split("/"):
        raise BadInput(Problem(file=member.name, message="leaves the archive; pack relative paths, without `..`"))
    path = join(".", member.name)
    if member.issym() or member.islnk():
        links[path] = join(posixpath.dirname(path) if member.issym() else ".", member.linkname)
        if not is_within(links[path], "."):
            raise BadInput(Problem(file=path, message="is a link that leaves the archive; pack the file itself"))
    elif member.isfile() and member.size >= 0 and (content := archive.extractfile(member)):
        tree.admit(path, member.size)
        tree.files[path] = tree.store.put(content.read())
    elif not member.isdir():
        raise BadInput(Problem(file=path, message="is neither a file, a folder nor a link; leave it out"))


def _copy_linked_files(tree: Tree, links: dict[str, str]) -> None:
    """Links that dangle or loop are dropped, as they are in a folder on disk."""
    pending = {link: target for link, target in links.items() if not is_within(link, target)}
    for _ in range(limits.LINK_DEPTH):
        for link, target in list(pending.items()):
            is_file = target in tree.files
            if not is_file and any(is_within(other, target) or is_within(target, other) for other in pending):
                continue
            del pending[link]
            for path in [target] if is_file else tree.under(target):
                tree.admit(copy := link + path.removeprefix(target), 0)
                tree.files[copy] = tree.files[path]
