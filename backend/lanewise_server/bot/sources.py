"""A commit's files, with its submodules at their pinned commits. No git runs, and so none of a repository's hooks."""

import configparser
import re
import tempfile
from contextlib import closing

from lanewise.archive import Unpacker
from lanewise.errors import BadInput, Problem, TooLarge
from lanewise.store import FileStore
from lanewise.tree import Tree, is_within, join
from lanewise_server.bot.forges import FORGES
from lanewise_server.bot.forges.addresses import Address, locate
from lanewise_server.bot.forges.client import ForgeError
from lanewise_server.bot.forges.interface import Forge
from lanewise_server.bot.links import LinkedProject

MOST_SUBMODULES = 32
_LIST = ".gitmodules"


def fetch_tree(linked: LinkedProject, commit: str, store: FileStore) -> Tree:
    fetcher = _Fetcher(linked, Unpacker(store))
    fetcher.add(linked.forge, linked.address, commit, ".")
    return fetcher.unpacker.finish()


class _Fetcher:
    def __init__(self, linked: LinkedProject, unpacker: Unpacker) -> None:
        self._linked, self.unpacker, self._count = linked, unpacker, 0
        self._allowed = linked.service.settings.forges

    def add(self, forge: Forge, address: Address, commit: str, folder: str) -> None:
        with tempfile.TemporaryFile() as archive:
            forge.download(commit, archive)
            archive.seek(0)
            self.unpacker.add(archive, folder)
        for path, url in self._listed(join(folder, _LIST)):
            if (inner := join(folder, path)) in [join(".", each) for each in self._linked.link.skipped_submodules]:
                continue
            self._count += 1
            if self._count > MOST_SUBMODULES:
                raise TooLarge(Problem(message=f"past the limit: there may be {MOST_SUBMODULES} submodules"))
            if pinned := forge.pinned_commit(commit, path):
                self._add_submodule(locate(url, self._allowed, address), pinned, inner)

    def _add_submodule(self, address: Address | None, commit: str, folder: str) -> None:
        fix = "or the project's admin can list it under `skipped_submodules`"
        if not address:
            message = f"is a submodule on a host that is not allowed; the operator can add it to LANEWISE_FORGES, {fix}"
            raise BadInput(Problem(file=folder, message=message))
        # Anyone can point a submodule at a private repository, and read it back from the compiler's errors.
        link = self._linked.link
        private = {str(locate(url, self._allowed)).lower() for url in link.private_submodules}
        trusted = address.forge == self._linked.address.forge and str(address).lower() in private
        forge = FORGES[address.kind](address, link if trusted else None, 0)
        try:
            with closing(forge.client):
                self.add(forge, address, commit, folder)
        except ForgeError as fault:
            if fault.is_temporary:
                raise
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
