"""Takes a tree from the folders that a user names."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from lanewise import limits
from lanewise.easycrypt.gather import home_folder, included_folders, is_proof_input
from lanewise.easycrypt.project import PROJECT_NAME
from lanewise.errors import BadInput, Problem
from lanewise.manifest.load import is_manifest, parse_manifests
from lanewise.store import FileStore
from lanewise.tree import Tree

_NEVER_INPUT = {".git", ".hg", ".venv", ".lanewise", "node_modules", "__pycache__"}


@dataclass(frozen=True)
class Snapshot:
    top: Path
    """The folder that the tree's paths start from."""
    tree: Tree
    scopes: list[str]
    """The named paths, as paths of the tree."""

    def as_typed(self, problem: Problem) -> Problem:
        """The same problem, with a path that works from the current folder."""
        return problem.model_copy(update={"file": problem.file and os.path.relpath(self.top / problem.file)})


def take_snapshot(paths: list[Path], store: FileStore, *, kernels: bool = True) -> Snapshot:
    """Holds the root of each manifest at or under `paths`, even a root above them, and all EasyCrypt's inputs.

    For a path with no manifest, or without `kernels`, that takes in the EasyCrypt project around it.
    """
    try:
        named = [path.resolve(strict=True) for path in paths]
        folders = [path if path.is_dir() else path.parent for path in named]
        roots, proof_folders, lone_files = set[Path](), set[Path](), list[Path]()
        for path, folder in zip(named, folders, strict=True):
            if manifests := _manifests(path) if kernels else []:
                roots.update(root for manifest in manifests for root in _roots(manifest))
                proof_folders.add(folder)
                continue
            if home := home_folder(path):
                projects = (file for file in files_under(home, home) if file.name == PROJECT_NAME)
                proof_folders.update([home, *included_folders(home, projects)])
            else:
                beside = (file for file in sorted(folder.iterdir()) if is_proof_input(file.name))
                lone_files += [file for file in beside if file.is_file() and file.resolve().parent == folder]
            lone_files += [path] if path.is_file() else []
        top = Path(os.path.commonpath([*roots, *proof_folders, *folders]))
        tree = Tree(store)
        for file in chain(
            (file for root in sorted(roots) for file in files_under(root, top)),
            (
                file
                for one in sorted(proof_folders - roots)
                for file in files_under(one, top)
                if is_proof_input(file.name)
            ),
            lone_files,
        ):
            if (name := file.relative_to(top).as_posix()) not in tree.files:
                tree.admit(name, file.stat().st_size)
                tree.files[name] = store.put(file.read_bytes())
    except OSError as error:
        raise BadInput(Problem(file=error.filename, message=error.strerror or str(error))) from None
    return Snapshot(top, tree, [path.relative_to(top).as_posix() for path in named])


def files_under(folder: Path, top: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Follows links that stay within `top`, and leaves out the rest, and Python's virtual environments."""
    above |= {folder.resolve()}
    for entry in sorted(folder.iterdir()):
        target = Path(os.path.realpath(entry))
        if entry.name in _NEVER_INPUT or not entry.name.isprintable() or not target.is_relative_to(top):
            continue
        if target.is_file():
            yield entry
        elif target.is_dir() and target not in above and not (target / "pyvenv.cfg").exists():
            yield from files_under(entry, top, above)


def _manifests(path: Path) -> list[Path]:
    candidates = files_under(path, path) if path.is_dir() else [path]
    return [file for file in candidates if is_manifest(file.name)]


def _roots(manifest: Path) -> set[Path]:
    with manifest.open("rb") as file:
        content = file.read(limits.MANIFEST_BYTES + 1)
    try:
        written = {parsed.root for parsed in parse_manifests(manifest.name, content)}
    except BadInput:
        written = set()  # Planning reports it, together with the faults of the other manifests.
    roots = {Path(os.path.normpath(manifest.parent / root)) for root in written}
    return {manifest.parent, *(root for root in roots if manifest.is_relative_to(root))}
