"""The scenarios of `easycrypt runtest`: `[test-NAME]` sections that name folders of files to accept or reject."""

import configparser
import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase

from lanewise.easycrypt.closure import THEORY_SUFFIXES, folder_of
from lanewise.easycrypt.project import Folders, Options, read_arguments, settings_text
from lanewise.errors import BadInput, Problem
from lanewise.manifest.fields import suggest
from lanewise.tree import Tree, is_within, join

CONFIG_SUFFIX = ".config"


@dataclass(frozen=True)
class Scenario:
    name: str
    options: Options
    accepted: list[str]
    rejected: list[str]


def is_theory(path: str) -> bool:
    """Not an editor's lock file, nor the side file that macOS adds to an archive."""
    return path.endswith(THEORY_SUFFIXES) and not posixpath.basename(path).startswith((".#", "._"))


def base_folder(config: str) -> str:
    """Where runtest is started: by custom, above a folder called `config`."""
    folder = folder_of(config)
    return folder_of(folder) if posixpath.basename(folder) == "config" else folder


def find_scenario(tree: Tree, scope: str, name: str) -> Scenario:
    """From the configuration that `scope` names or, failing that, from the nearest one that has it."""
    if scope in tree.files and not is_theory(scope):
        paths = [scope]
    else:
        paths = [
            path
            for path in sorted(tree.files)
            if path.endswith(CONFIG_SUFFIX)
            and (is_within(base_folder(path), scope) or is_within(scope, base_folder(path)))
            and b"[test-" in tree.read(path).replace(b"\0", b"").lower()
        ]
    configs = {path: _parse(path, tree.read(path)) for path in paths}
    having = sorted((_distance(scope, path), path) for path, config in configs.items() if f"test-{name}" in config)
    if not having:
        known = [part[5:] for config in configs.values() for part in config if part.startswith("test-")]
        fix = suggest(name, known) if known else f"no file *{CONFIG_SUFFIX} has a section [test-{name}]"
        raise BadInput(Problem(key="scenario", message=f"there is no scenario `{name}`; {fix}"))
    (distance, path), *others = having
    if others and others[0][0] == distance:
        message = f"{others[0][1]} has it too; name one of the two files as the path"
        raise BadInput(Problem(file=path, key=f"test-{name}", message=message))
    try:
        return _gather(tree, path, configs[path], name)
    except configparser.Error as error:
        raise BadInput(Problem(file=path, key=f"test-{name}", message=str(error))) from None


def _distance(scope: str, config: str) -> int:
    between = posixpath.relpath(f"/{base_folder(config)}", f"/{scope}")
    return 0 if between == "." else between.count("/") + 1


def _parse(path: str, content: bytes) -> configparser.ConfigParser:
    config = configparser.ConfigParser()
    try:
        config.read_string("\n".join(settings_text(path, content).splitlines()), path)
    except configparser.Error as error:
        raise BadInput(Problem(file=path, message=" ".join(str(error).split()))) from None
    return config


def _gather(tree: Tree, path: str, config: configparser.ConfigParser, name: str) -> Scenario:
    base, section = base_folder(path), config[f"test-{name}"]
    folders = Folders(tree.files).all

    def files(key: str) -> Iterator[str]:
        chosen = set[str]()
        for pattern in section.get(key, "").split():
            if not (matched := {folder for folder in folders if _matches(folder, base, pattern)}):
                message = f"there is no folder `{pattern.removeprefix('!')}` with files in it; correct the path"
                raise BadInput(Problem(file=path, key=f"test-{name}.{key}", message=message))
            chosen |= matched
        for pattern in section.get("exclude", "").split():
            chosen -= {folder for folder in chosen if _matches(folder, base, pattern)}
        left_out = [join(base, pattern) for pattern in section.get("file_exclude", "").split()]
        for file in sorted(filter(is_theory, tree.files)):
            if folder_of(file) in chosen and not any(fnmatchcase(file, pattern) for pattern in left_out):
                yield file

    words = [*config.get("default", "args", fallback="").split(), *section.get("args", "").split()]
    scenario = Scenario(name, read_arguments(path, base, words), list(files("okdirs")), list(files("kodirs")))
    if not (scenario.accepted or scenario.rejected):
        raise BadInput(Problem(file=path, key=f"test-{name}", message="selects no EasyCrypt file; set `okdirs`"))
    return scenario


def _matches(folder: str, base: str, pattern: str) -> bool:
    """`!` takes in all folders below; any other pattern is a shell's."""
    if pattern.startswith("!"):
        return is_within(folder, join(base, pattern[1:]))
    parts, wanted = folder.split("/"), join(base, pattern).split("/")
    return len(parts) == len(wanted) and all(
        fnmatchcase(part, glob) and (glob[0] == "." or part[0] != ".") for part, glob in zip(parts, wanted, strict=True)
    )
