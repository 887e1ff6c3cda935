"""Where each command stands: in which theories and sections, and in which proof."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from lanewise.easycrypt.lexer import Command, Script

PROOF_ENDS = ("qed", "admitted", "abort")
_STATEMENTS = ("lemma", "equiv", "hoare", "ehoare", "phoare", "realize")
_MOST_NESTED = 100


@dataclass(frozen=True, eq=False)
class TheoryScope:
    kind: Literal["theory", "abstract", "section"]
    name: str
    opening: Command


@dataclass(frozen=True)
class PlacedCommand:
    command: Command
    scopes: tuple[TheoryScope, ...]
    """Outermost first. A command that opens or closes a scope stands inside it."""
    lemma: str | None
    """Unique in the file, and the same whatever is edited around it."""
    statement: Command | None
    """The command that states that lemma."""

    @property
    def in_proof(self) -> bool:
        return self.statement not in (None, self.command)

    @property
    def leaves_proof_open(self) -> bool:
        if self.in_proof:
            return self.command.keyword not in PROOF_ENDS or "fail" in self.command.modifiers
        return self.statement is not None and not self.command.has("by")

    @property
    def closes_scope(self) -> bool:
        return self.command.keyword == "end" and bool(self.scopes) and "fail" not in self.command.modifiers

    def qualified(self, name: str) -> str:
        return ".".join([*(scope.name for scope in self.scopes[:_MOST_NESTED] if scope.kind != "section"), name])


Step, Scope = PlacedCommand, TheoryScope
"""Their names in release 0.1."""


def walk(script: Script) -> Iterator[PlacedCommand]:
    """The commands that EasyCrypt runs: none after `exit`."""
    scopes: tuple[TheoryScope, ...] = ()
    seen = Counter[str]()
    previous: PlacedCommand | None = None
    for command in script.commands:
        if previous and previous.leaves_proof_open:
            step = PlacedCommand(command, scopes, previous.lemma, previous.statement)
        else:
            scopes += _opened(command)
            step = PlacedCommand(command, scopes, None, None)
            if command.keyword in _STATEMENTS and "fail" not in command.modifiers:
                name = step.qualified(_lemma_name(command))
                seen[name] += 1
                step = PlacedCommand(command, scopes, name if seen[name] == 1 else f"{name} #{seen[name]}", command)
            elif step.closes_scope:
                scopes = scopes[:-1]
        yield (previous := step)
        if command.text == "exit":
            return


def _opened(command: Command) -> tuple[TheoryScope, ...]:
    if "fail" in command.modifiers:
        return ()
    if command.keyword == "section":
        return (TheoryScope("section", "".join(command.arguments), command),)
    if command.keyword == "abstract":
        return (TheoryScope("abstract", command.tokens[-1], command),)
    if command.keyword == "theory" and len(command.arguments) == 1:
        return (TheoryScope("theory", command.tokens[-1], command),)
    return ()


def _lemma_name(command: Command) -> str:
    words = command.arguments
    if command.keyword == "realize":
        return "realize " + "".join(words[: words.index("by")] if "by" in words else words)
    return "".join(words[:1])
