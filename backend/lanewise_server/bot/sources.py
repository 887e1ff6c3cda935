"""A commit's files, with its submodules at their pinned commits. No git runs, and so none of a repository's hooks."""

import configparser
import gzip
import io
import posixpath
import re
import zlib
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice

from pydantic import TypeAdapter

from lanewise import limits
from lanewise.archive import Unpacker
from lanewise.errors import BadInput, Problem, TooLarge
from lanewise.store import FileStore
from lanewise.tree import Extent, Omission, OmissionCause, Tree, is_printable, is_within, join
from lanewise_server.bot.blobs import is_blob, is_checkout_of
from lanewise_server.bot.fetch_cache import FetchCache
from lanewise_server.bot.forges import FORGES
from lanewise_server.bot.forges.addresses import Address, locate
from lanewise_server.bot.forges.client import ForgeError, SubmoduleDelay
from lanewise_server.bot.forges.interface import Forge, TreeEntry
from lanewise_server.bot.links import LinkedProject

MOST_SUBMODULES = 32
MOST_SINGLE_FILES = 1000
_LIST = ".gitmodules"
_LINK_MODE, _SUBMODULE_MODE = "120000", "160000"
_ENTRIES = TypeAdapter(list[TreeEntry])
_SKIP_IT = "the project's admin can list it under `skipped_submodules`"


def fetch_tree(linked: LinkedProject, commit: str, store: FileStore) -> Tree:
    fetcher, forge = _Fetcher(linked, Unpacker(store)), linked.forge
    fetcher.add(_Source(forge, linked.address, "."), _list_tree(forge, commit), _download(forge, commit))
    return fetcher.unpacker.finish()


def _list_tree(forge: Forge, commit: str) -> list[TreeEntry]:
    entries = list(islice(forge.tree(commit), limits.TREE_FILES + 1))
    if len(entries) > limits.TREE_FILES:
        raise TooLarge(Problem(message=f"past the limit: there may be {limits.TREE_FILES} files"))
    return entries


def _download(forge: Forge, commit: str) -> bytes:
    """A forge packs as it sends, so a fault on its side is a 200 that ends early. That must not be kept or blamed."""
    archive = forge.archive(commit)
    try:
        with gzip.open(io.BytesIO(archive)) as stream:
            stream.seek(2 * limits.TREE_BYTES)  # One that is longer is refused for that.
    except (OSError, EOFError, zlib.error):
        raise ForgeError(f"the archive of commit {commit} did not arrive whole") from None
    return archive


@dataclass(frozen=True)
class _Source:
    """A repository, and the folder of the tree that it fills."""

    forge: Forge
    address: Address
    folder: str


class _Fetcher:
    def __init__(self, linked: LinkedProject, unpacker: Unpacker) -> None:
        self._linked, self.unpacker = linked, unpacker
        self._allowed = linked.service.settings.forges
        self._cache = FetchCache(linked.service.storage, linked.project_id)
        self._skipped = [join(".", each) for each in linked.link.skipped_submodules]
        self._submodules = self._single_files = 0

    def add(self, source: _Source, entries: list[TreeEntry], archive: bytes) -> None:
        """An archive need not be the commit, so it is held against the commit's list of files."""
        self.unpacker.add(io.BytesIO(archive), source.folder)
        for entry in entries:
            if not is_printable(entry.path) or {"", ".", ".."} & set(entry.path.split("/")):
                raise BadInput(Problem(file=ascii(entry.path), message="is no plain, printable path; rename it"))
        placed = {join(source.folder, entry.path): entry for entry in entries}
        submodules, lacking = {}, {}
        for path, entry in placed.items():
            if entry.mode == _SUBMODULE_MODE:
                if not self._is_skipped(path):
                    submodules[path] = entry.id
            elif self._lacks(path, entry):
                if self._is_skipped(path):
                    self._omit(path, entry)
                else:
                    lacking[path] = entry
        self._add_single_files(source, lacking)
        listed = self._listed(join(source.folder, _LIST)) if submodules else []
        urls = {join(source.folder, path): url for path, url in listed}
        for folder, commit in submodules.items():
            if folder not in urls:
                raise BadInput(
                    Problem(file=folder, message=f"is a submodule that {_LIST} lacks; add it, or {_SKIP_IT}")
                )
            self._add_submodule(locate(urls[folder], self._allowed, source.address), commit, folder)

    def _is_skipped(self, path: str) -> bool:
        return any(is_within(path, folder) for folder in self._skipped if folder != ".")

    def _lacks(self, path: str, entry: TreeEntry) -> bool:
        if entry.mode == _LINK_MODE:
            return not self.unpacker.has_link(path)
        tree = self.unpacker.tree
        return not (path in tree.files and is_checkout_of(tree.read(path), entry.id))

    def _omit(self, path: str, entry: TreeEntry) -> None:
        """Planning then refuses the commit if a verdict could depend on it."""
        extent = Extent.UNKNOWN if entry.mode == _LINK_MODE else Extent.FILE
        self.unpacker.tree.files.pop(path, None)
        self.unpacker.tree.omit(path, Omission(OmissionCause.SKIPPED, extent))

    def _add_single_files(self, source: _Source, entries: dict[str, TreeEntry]) -> None:
        self._single_files += len(entries)
        if self._single_files > MOST_SINGLE_FILES:
            [(folder, _)] = Counter(posixpath.dirname(path) or "." for path in entries).most_common(1)
            message = (
                f"past the limit: {MOST_SINGLE_FILES} files may be `export-ignore` or `export-subst`, "
                f"and most are in this folder; if no check needs it, {_SKIP_IT}"
            )
            raise TooLarge(Problem(file=folder, message=message))
        tree = self.unpacker.tree
        for path, entry in entries.items():
            content = self._cache.get(f"blob {source.address} {entry.id}", partial(self._blob, source, path, entry.id))
            if entry.mode == _LINK_MODE:
                self.unpacker.add_link(path, join(posixpath.dirname(path), content.decode(errors="replace")))
            else:
                tree.admit(path, len(content))
                tree.files[path] = tree.store.put(content)

    def _blob(self, source: _Source, path: str, blob_id: str) -> bytes:
        """Whoever may list a commit may read its files, so our credentials give nothing away. They raise the limit."""
        ours, content = self._linked.forge, None
        if source.forge is not ours and source.address.forge == self._linked.address.forge:
            with suppress(ForgeError):
                content = ours.blob(source.address, blob_id)
        if content is None:
            content = source.forge.blob(source.address, blob_id)
        if not is_blob(content, blob_id):
            raise ForgeError(f"{path}: the forge sent something other than the file")
        return content

    def _add_submodule(self, address: Address | None, commit: str, folder: str) -> None:
        self._submodules += 1
        if self._submodules > MOST_SUBMODULES:
            raise TooLarge(Problem(message=f"past the limit: there may be {MOST_SUBMODULES} submodules"))
        if not address:
            message = "is a submodule on a host that is not allowed; the operator can add it to LANEWISE_FORGES, or "
            raise BadInput(Problem(file=folder, message=message + _SKIP_IT))
        # Anyone can point a submodule at a private repository, and read it back from the compiler's errors.
        link = self._linked.link
        private = {str(locate(url, self._allowed)).lower() for url in link.private_submodules}
        trusted = address.forge == self._linked.address.forge and str(address).lower() in private
        forge = FORGES[address.kind](address, link if trusted else None, 0)
        # What credentials fetched is not there for a request without them.
        key = f"{address} {commit} {'private' if trusted else 'public'}"
        try:
            with closing(forge.client):
                entries = self._cache.get(f"tree {key}", lambda: _ENTRIES.dump_json(_list_tree(forge, commit)))
                archive = self._cache.get(f"archive {key}", partial(_download, forge, commit))
                self.add(_Source(forge, address, folder), _ENTRIES.validate_json(entries), archive)
        except SubmoduleDelay:
            raise
        except ForgeError as fault:
            # Without credentials, a 401 means only that it is private.
            if fault.is_temporary and (trusted or fault.status != 401):
                raise SubmoduleDelay(f"submodule {folder}: {fault}", fault.status, fault.pause) from None
            message = f"is a submodule, and {address} gives no commit {commit}; if it is private, the project's admin "
            raise BadInput(Problem(file=folder, message=message + "can list it under `private_submodules`")) from None

    def _listed(self, file: str) -> list[tuple[str, str]]:
        if file not in self.unpacker.tree.files:
            return []
        parser = configparser.ConfigParser(
            strict=False, interpolation=None, allow_no_value=True, inline_comment_prefixes=("#", ";")
        )
        text = self.unpacker.tree.read(file).decode("utf-8-sig", "replace")
        try:
            # To configparser, git's indentation would continue the line above.
            parser.read_string(re.sub(r"(?m)^[ \t]+", "", text))
        except configparser.Error:
            raise BadInput(Problem(file=file, message="is not in git's format")) from None
        listed = [[(parser[name].get(key) or "").strip('"') for key in ("path", "url")] for name in parser.sections()]
        for path, _ in listed:
            if not (is_within(join(".", path), ".") and join(".", path) != "." and path.isprintable()):
                raise BadInput(Problem(file=file, message="has a `path` that is no folder inside the repository"))
        return [(join(".", path), url) for path, url in listed]
