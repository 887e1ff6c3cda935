"""`easycrypt.project` and EasyCrypt's options. A job gets them as flags, and never sees the file itself."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from lanewise import limits
from lanewise.easycrypt.assumptions import pragma_assumption
from lanewise.easycrypt.closure import Entry, folder_of
from lanewise.errors import BadInput, Problem, TooLarge
from lanewise.report import Assumption
from lanewise.tree import join

PROJECT_NAME = "easycrypt.project"

_NUMBER, _NAME = r"\d{1,9}", r"[\w!+-][\w@.:,+\[\] -]{0,199}"
_VALUED = {
    "-p": _NAME,
    "-pragmas": _NAME,
    **dict.fromkeys(("-timeout", "-quorum", "-max-provers", "-cpu-factor", "-pp-width"), _NUMBER),
}
_SWITCHES = ("-boot", "-check-all")
_WITHOUT_EFFECT = ("-script", "-no-eco", "-gcstats", "-profile")
_FLAG_OF_KEY = {"provers": "-p", "pragmas": "-pragmas", "timeout": "-timeout", "quorum": "-quorum"}


@dataclass(frozen=True)
class Options:
    include: tuple[Entry, ...] = ()
    recursive: tuple[Entry, ...] = ()
    flags: tuple[tuple[str, ...], ...] = ()
    """Each with its value."""
    assumed: tuple[Assumption, ...] = field(default=(), compare=False)

    def __add__(self, later: "Options") -> "Options":
        return Options(
            self.include + later.include,
            self.recursive + later.recursive,
            self.flags + later.flags,
            self.assumed + later.assumed,
        )

    @property
    def provers(self) -> list[str]:
        return [re.split(r"[@\[]", flag[1].lstrip("!"))[0] for flag in self.flags if flag[0] == "-p"]


def settings_text(path: str, content: bytes) -> str:
    if len(content) > limits.MANIFEST_BYTES:
        raise TooLarge(Problem(file=path, message="past the limit: a file of settings may have 1 MiB"))
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(Problem(file=path, message="is not UTF-8 text; save it as UTF-8")) from None


def read_project(path: str, content: bytes) -> Options:
    """`why3conf` and `no-evict` are ignored: which solvers to trust is the runner's affair."""
    values = _general_section(path, settings_text(path, content))
    # EasyCrypt adds a key's values last first, and takes the last of a single one.
    words = [
        *(word for key, flag in _FLAG_OF_KEY.items() for value in values[key] for word in (flag, value)),
        *(
            word
            for key, flag in (("idirs", "-I"), ("rdirs", "-R"))
            for dir in values[key][::-1]
            for word in (flag, dir)
        ),
    ]
    return read_arguments(path, folder_of(path), words)


def _general_section(path: str, text: str) -> defaultdict[str, list[str]]:
    # Not configparser: a key is repeated for each of its values.
    values, section = defaultdict(list), None
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if header := re.fullmatch(r"\[\s*([\w:-]+)\s*\]", line):
            section = header[1].lower()
        elif (setting := re.fullmatch(r"([\w:-]+)\s*=\s*(.+)", line)) and section:
            values[setting[1].lower() if section == "general" else ""].append(setting[2])
        elif line and not line.startswith(("#", ";")):
            raise BadInput(Problem(file=path, key=f"line {number}", message="write `key = value`, under `[general]`"))
    return values


def read_arguments(path: str, base: str, words: list[str]) -> Options:
    """Only options that cannot change who gives the verdict. Folders count from `base`."""
    folders: dict[str, list[Entry]] = {"-I": [], "-R": []}
    flags: list[tuple[str, ...]] = []
    rest = iter(words)
    for word in rest:
        if word in folders:
            namespace, folder = entry.split(":", 1) if ":" in (entry := next(rest, ".")) else (None, entry)
            folders[word].append((namespace, join(base, folder)))
        elif word in _VALUED:
            if not re.fullmatch(_VALUED[word], value := next(rest, ""), re.ASCII):
                fix = "write a whole number" if _VALUED[word] == _NUMBER else "write a name"
                key = next((key for key, flag in _FLAG_OF_KEY.items() if flag == word), word)
                raise BadInput(Problem(file=path, key=key, message=f"`{value[:80]}` is not allowed; {fix}"))
            flags.append((word, value))
        elif word in _SWITCHES:
            flags.append((word,))
        elif word not in _WITHOUT_EFFECT:
            allowed = ", ".join([*folders, *_VALUED, *_SWITCHES])
            raise BadInput(Problem(file=path, key="args", message=f"`{word[:80]}` is not allowed; use {allowed}"))
    pragmas = (pragma.strip() for flag in flags if flag[0] == "-pragmas" for pragma in flag[1].split(","))
    assumed = tuple(found for pragma in pragmas if pragma and (found := pragma_assumption(path, pragma)))
    return Options(tuple(folders["-I"]), tuple(folders["-R"]), tuple(flags), assumed)


def folders_above(path: str) -> list[str]:
    """Nearest first, up to the tree's top."""
    return [str(parent) for parent in PurePosixPath(path).parents]


class Folders:
    """Those of a tree that hold any of some files."""

    def __init__(self, paths: Iterable[str]) -> None:
        self.all = {folder for path in {join(folder_of(path), "_") for path in paths} for folder in folders_above(path)}
        self._children = defaultdict(list)
        for folder in sorted(self.all - {"."}):
            self._children[folder_of(folder)].append(folder)

    def load_path(self, options: Options) -> list[Entry]:
        if ("-boot",) in options.flags:
            return []
        nested = ((namespace, inner) for namespace, folder in options.recursive for inner in self._within(folder))
        return [entry for entry in dict.fromkeys([*options.include, *nested]) if entry[1] in self.all]

    def _within(self, folder: str) -> Iterator[str]:
        for child in self._children[folder]:
            if not PurePosixPath(child).name.startswith("."):
                yield from self._within(child)
        yield folder
