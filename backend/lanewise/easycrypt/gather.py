"""Which folders on disk an EasyCrypt project draws on."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from lanewise import limits
from lanewise.easycrypt.declared import is_list
from lanewise.easycrypt.project import PROJECT_NAME, read_project
from lanewise.easycrypt.scenarios import CONFIG_SUFFIX, base_folder, is_theory
from lanewise.errors import BadInput


def is_proof_input(name: str) -> bool:
    return is_theory(name) or is_list(name) or name == PROJECT_NAME or name.endswith((".spec", CONFIG_SUFFIX))


def home_folder(path: Path) -> Path | None:
    """The folder of the project that `path` lies in; else `path` itself, unless that is a lone EasyCrypt file."""
    if path.is_file() and not is_theory(path.name):
        path = Path(base_folder(path.as_posix()))
    projects = (folder for folder in (path, *path.parents) if (folder / PROJECT_NAME).is_file())
    return next(projects, path if path.is_dir() else None)


def included_folders(home: Path, projects: Iterable[Path]) -> Iterator[Path]:
    """Those outside `home` that the projects name. None lies outside the repository, or the outermost project."""
    marked = [folder for folder in home.parents if (folder / PROJECT_NAME).is_file()]
    marked += [folder for folder in (home, *home.parents) if (folder / ".git").exists()][:1]
    boundary = min([home, *marked], key=lambda folder: len(folder.parts))
    for project in projects:
        # Planning reports a bad one.
        with suppress(BadInput), project.open("rb") as file:
            options = read_project(project.as_posix(), file.read(limits.MANIFEST_BYTES + 1))
            for _, written in (*options.include, *options.recursive):
                folder = Path(written)
                within = Path(os.path.realpath(folder)).is_relative_to(boundary) and folder.is_relative_to(boundary)
                if within and folder.is_dir() and not folder.is_relative_to(home):
                    yield folder
