"""Which submitted files a file loads, found as EasyCrypt's loader finds them. The rest is the installed library."""

import json
import posixpath
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from lanewise.easycrypt.fingerprint import fingerprint
from lanewise.easycrypt.lexer import Command, Script, split
from lanewise.errors import Problem, TooLarge
from lanewise.store import Digest, FileStore, digest_of
from lanewise.tree import join

THEORY_SUFFIXES = (".ec", ".eca")
REQUIRE_DEPTH = 200

Entry = tuple[str | None, str]
"""Of a load path: a namespace, and a folder of the tree. Of two entries, the later wins."""


@dataclass(frozen=True)
class Requirement:
    namespace: str | None
    theory: str
    alias: str
    """The name that it is loaded under."""


def requirements(script: Script) -> Iterator[Requirement]:
    return (requirement for command in script.commands for requirement in required_by(command))


def required_by(command: Command) -> Iterator[Requirement]:
    if not command.has("require"):
        return
    start = command.tokens.index("require")
    namespace = command.tokens[start - 1] if command.keyword == "from" else None
    words = [word for word in command.tokens[start + 1 :] if word not in ("import", "export")]
    for index, word in enumerate(words):
        if word[0].isupper() and words[index - 1 : index] != ["as"]:
            aliased = words[index + 1 : index + 2] == ["as"]
            yield Requirement(namespace, word, "".join(words[index + 2 : index + 3]) if aliased else word)


def specification(path: str, command: Command) -> str | None:
    """The file that a `bind circuit` command names."""
    if command.has("circuit") and command.keyword == "bind" and command.arguments[0] == "circuit":
        return join(folder_of(path), command.tokens[-1][1:-1].encode("latin-1").decode(errors="replace"))
    return None


def folder_of(path: str) -> str:
    return posixpath.dirname(path) or "."


class Sources:
    """Files by path, each read at most once."""

    def __init__(self, store: FileStore, files: Mapping[str, Digest]) -> None:
        self.store, self.files = store, files
        self._scripts: dict[Digest, Script] = {}
        self._fingerprints: dict[Digest, Digest] = {}
        self._needs: dict[str, tuple[list[Requirement], list[str]]] = {}
        self._by_theory = defaultdict(list)
        for path in files:
            if path.endswith(THEORY_SUFFIXES):
                stem = posixpath.basename(path).rpartition(".")[0]
                self._by_theory[stem[:1].upper() + stem[1:]].append(path)

    def read(self, path: str) -> bytes:
        return self.store.get(self.files[path])

    def script(self, path: str) -> Script:
        if (digest := self.files[path]) not in self._scripts:
            self._scripts[digest] = split(self.read(path))
        return self._scripts[digest]

    def fingerprint(self, path: str) -> Digest:
        """Of a theory. An edit to comments or spacing keeps it."""
        if (digest := self.files[path]) not in self._fingerprints:
            self._fingerprints[digest] = fingerprint(self.script(path)) or digest
        return self._fingerprints[digest]

    def needs(self, path: str) -> tuple[list[Requirement], list[str]]:
        """The theories that it requires, and the submitted specifications that it binds."""
        if path not in self._needs:
            script = self.script(path)
            named = (specification(path, command) for command in script.commands)
            self._needs[path] = list(requirements(script)), [spec for spec in named if spec and spec in self.files]
        return self._needs[path]

    def named(self, theory: str) -> Sequence[str]:
        """A file's first letter may be in either case."""
        return self._by_theory.get(theory, ())


@dataclass(frozen=True, eq=False)
class Theory:
    path: str
    namespace: str | None
    requires: list["Theory"]
    signature: str
    """Of its commands, and of all that it requires in this load. A copy in another folder can have the same."""


@dataclass(frozen=True)
class Closure:
    root: Theory
    theories: dict[str, Theory]
    """What the root loads, by the name that it is loaded under."""
    files: set[str]
    """All that EasyCrypt opens, the root and specifications included."""
    outside: set[str]
    """Names that are required and not submitted."""


def load(file: str, load_path: Sequence[Entry], sources: Sources) -> Closure:
    entries = dict.fromkeys([*load_path, (None, folder_of(file))])
    loader = _Loader(sources, {entry: rank for rank, entry in enumerate(entries)})
    return Closure(loader.load(file, None), loader.theories, loader.files, loader.outside)


@dataclass
class _Loader:
    sources: Sources
    ranks: dict[Entry, int]
    theories: dict[str, Theory] = field(default_factory=dict)
    files: set[str] = field(default_factory=set)
    outside: set[str] = field(default_factory=set)
    loading: list[str] = field(default_factory=list)

    def load(self, path: str, namespace: str | None) -> Theory:
        if len(self.loading) > REQUIRE_DEPTH:
            raise TooLarge(Problem(file=path, message=f"past the limit: `require` may nest {REQUIRE_DEPTH} deep"))
        required, specs = self.sources.needs(path)
        self.files.update([path, *specs])
        self.loading.append(path)
        found = [self._require(requirement, namespace) for requirement in required]
        self.loading.pop()
        digests = [self.sources.fingerprint(path), *(self.sources.files[spec] for spec in specs)]
        facts = [posixpath.basename(path), digests, [theory and theory.signature for theory in found]]
        return Theory(path, namespace, [theory for theory in found if theory], digest_of(json.dumps(facts).encode()))

    def _require(self, requirement: Requirement, within: str | None) -> Theory | None:
        located = self._locate(requirement.theory, [requirement.namespace] if requirement.namespace else [within, None])
        if not located:
            self.outside.add(requirement.theory)
            return None
        namespace, path = located
        self.files.add(path)
        # The first theory to be loaded under a name keeps it. A circle is EasyCrypt's to report.
        if requirement.alias not in self.theories and path not in self.loading:
            self.theories[requirement.alias] = self.load(path, namespace)
        return self.theories.get(requirement.alias)

    def _locate(self, theory: str, namespaces: list[str | None]) -> tuple[str | None, str] | None:
        # Within a folder, a lower-case first letter wins; it sorts last.
        candidates = [
            (self.ranks[namespace, folder_of(path)], path, namespace)
            for path in self.sources.named(theory)
            for namespace in dict.fromkeys(namespaces)
            if (namespace, folder_of(path)) in self.ranks
        ]
        if len({path.rpartition(".")[2] for _, path, _ in candidates}) != 1:
            return None
        _, path, namespace = max(candidates, key=lambda candidate: candidate[:2])
        return namespace, path
