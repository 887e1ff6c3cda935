"""A fingerprint of what each command means: its words, and every submitted definition under them, however deep."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from lanewise.easycrypt.closure import Closure, Sources, required_by
from lanewise.easycrypt.lexer import Command
from lanewise.easycrypt.load_order import LoadedStep, loaded_steps
from lanewise.easycrypt.names import changes_scope, defined, defines_unnamed, mentioned
from lanewise.easycrypt.structure import TheoryScope
from lanewise.store import digest_of


@dataclass(frozen=True)
class Meanings:
    of_command: dict[int, str]
    """For the root's commands outside proofs, by offset."""
    of_everything: str
    """Of all definitions and axioms in the closure."""

    def of(self, command: Command) -> str:
        return self.of_command.get(command.offset, self.of_everything)


def short_digest(words: Iterable[str]) -> str:
    return digest_of("\0".join(words).encode())[:16]


def meanings(closure: Closure, sources: Sources) -> Meanings:
    reader, of_command = _Reader(), {}
    for loaded in loaded_steps(closure, sources):
        if not loaded.step.in_proof:
            fingerprint = reader.read(loaded)
            if loaded.path == closure.root.path:
                of_command[loaded.step.command.offset] = fingerprint
    return Meanings(of_command, reader.everything)


class _Reader:
    """Each fingerprint takes in those of the earlier commands that it rests on, so one pass reaches any depth."""

    def __init__(self) -> None:
        self.everything = ""
        self._definitions: dict[str, str] = {}
        self._contents: dict[str, str] = {}
        """The definitions and axioms of each theory."""
        self._contexts: defaultdict[tuple[str, TheoryScope | None], str] = defaultdict(str)
        """The imports and hypotheses of each file, theory and section."""

    def read(self, loaded: LoadedStep) -> str:
        step, command = loaded.step, loaded.step.command
        contexts = [(loaded.theory, scope) for scope in (None, *step.scopes)]
        names = mentioned(command.tokens)
        under = _entries(self._definitions, names)
        if command.keyword in ("clone", "theory"):
            # A copy may rename, so any part of the original may come to be mentioned.
            under += _entries(self._contents, names)
        place = [loaded.theory, *(f"{scope.kind} {scope.name}" for scope in step.scopes)]
        fingerprint = short_digest([*place, *(self._contexts[key] for key in contexts), *command.tokens, *under])

        _extend(self._definitions, _given_meaning(loaded), fingerprint)
        for required in required_by(command):
            self._definitions.setdefault(f"require {required.alias}", f"{required.namespace} {required.theory}")
        if defined(command) or defines_unnamed(command) or command.keyword == "axiom":
            _extend(self._contents, loaded.theories, fingerprint)
            self.everything = short_digest([self.everything, fingerprint])
        if changes_scope(command) or "declare" in command.modifiers:
            self._contexts[contexts[-1]] = fingerprint
        elif step.closes_scope and step.scopes[-1].kind == "section" and self._contexts[contexts[-1]]:
            # A section's `export` outlives it.
            self._contexts[contexts[-2]] = fingerprint
        return fingerprint


def _given_meaning(loaded: LoadedStep) -> set[str]:
    command = loaded.step.command
    if command.keyword == "bind" and command.arguments[:1] in (["bitstring"], ["array"]):
        # These say which bits each later `bind` speaks of.
        return {"bind"}
    return defined(command) | set(loaded.theories if defines_unnamed(command) else ())


def _entries(table: dict[str, str], names: set[str]) -> list[str]:
    keys = names | {f"require {name}" for name in names}
    return [f"{key} {table[key]}" for key in sorted(keys) if key in table]


def _extend(table: dict[str, str], names: Iterable[str], fingerprint: str) -> None:
    for name in names:
        table[name] = short_digest([table.get(name, ""), fingerprint])
