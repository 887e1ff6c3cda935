"""Uses of EasyCrypt r2026.07 from which `false` is known to follow. docs/easycrypt.md lists them, with sources."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile

from lanewise.easycrypt.bounds import leaves_bound_to_others, unsound_rule
from lanewise.easycrypt.brackets import outside_brackets, same_level
from lanewise.easycrypt.lexer import Command
from lanewise.easycrypt.load_order import LoadedStep
from lanewise.easycrypt.names import changes_scope, defined, defines_unnamed, mentioned
from lanewise.easycrypt.recursion import nests_recursion
from lanewise.easycrypt.structure import PlacedCommand
from lanewise.easycrypt.tactics import NEXT_COMMAND, with_proofs

Flaw = tuple[PlacedCommand, str]
"""Where, and why."""


def unsound_uses(steps: Iterable[LoadedStep], root: str) -> Iterator[Flaw]:
    """Those in the root. The other files say what its names stand for."""
    own, modules, raises = [], _Modules(), False
    for loaded in steps:
        if loaded.path == root:
            own.append(loaded.step)
            yield from ((loaded.step, reason) for reason in modules.flaws(loaded.step.command))
        modules.note(loaded)
        raises |= loaded.step.command.keyword == "exception"
    yield from _escapes_from_sections(own)
    yield from _bounds(own)
    yield from _flawed_tactics(own, raises=raises)
    for step in own:
        if step.command.keyword in ("op", "const") and nests_recursion(step.command):
            yield step, "nests recursive calls, and EasyCrypt does not check that the inner one ends"


def _escapes_from_sections(steps: list[PlacedCommand]) -> Iterator[Flaw]:
    """When a section closes, a subtype's axioms come to hold for every value of its operators, but of one type."""
    has_value, dependants = False, _Dependants()
    for step in steps:
        command = step.command
        if not any(scope.kind == "section" for scope in step.scopes):
            has_value, dependants = False, _Dependants()
        elif not step.in_proof:
            declares = "declare" in command.modifiers
            has_value |= declares and command.keyword != "type"
            on_anything = dependants.take(step, declared=declares)
            if command.keyword == "subtype" and has_value:
                yield step, "may depend on what its section declares, and is one type for all values once that closes"
            elif command.keyword == "clone" and on_anything and "local" not in command.modifiers:
                yield step, "depends on what its section declares, and a subtype in it would not; make it `local`"


class _Dependants:
    """The names that depend on some of a section's declarations."""

    def __init__(self) -> None:
        self._names: set[str] = set()
        self._all = False

    def take(self, step: PlacedCommand, *, declared: bool) -> bool:
        command = step.command
        depends = declared or self._all or not self._names.isdisjoint(mentioned(command.tokens))
        if depends and (defined(command) or changes_scope(command) or command.keyword == "axiom"):
            inside = takewhile(lambda scope: scope.kind != "section", reversed(step.scopes))
            self._names |= defined(command) | {scope.name for scope in inside}
            self._all |= changes_scope(command)
        return depends


def _bounds(steps: list[PlacedCommand]) -> Iterator[Flaw]:
    for first, tokens in with_proofs(steps):
        command = first.command
        statement = list(takewhile(lambda token: token not in ("by", NEXT_COMMAND), tokens))
        if command.has("phoare") and leaves_bound_to_others(statement, is_lemma=first.lemma is not None):
            yield first, "leaves a probability bound to other proofs, where an unsound rule may meet it unseen"
        elif "r" in defined(command) and "( % r )" in " ".join(statement):
            yield first, "gives `1%r` another meaning, which hides a probability bound from the audit"
        elif (first.lemma or command.has("by")) and (rule := unsound_rule(tokens)):
            yield first, f"uses `{rule}`, which is unsound for some probability bounds other than 1"


def _flawed_tactics(steps: list[PlacedCommand], *, raises: bool) -> Iterator[Flaw]:
    """The text does not show whether these meet their flaws: that depends on the goal, and on what it unfolds to."""
    for first, tokens in with_proofs(steps):
        if not (first.lemma or first.command.has("by")):
            continue
        if "circuit" in tokens:
            yield first, "uses `circuit`, which mistranslates some formulas and some bindings"
        if ("extens", "[") in pairwise(tokens):
            yield first, "uses `extens` on a variable, whose first value it keeps even after an assignment"
        if "fel" in tokens:
            yield first, "uses `fel`, which lets a negative weight cancel a positive one"
        if raises and "swap" in tokens:
            yield first, "uses `swap` where a call may raise an exception, which it does not see"


class _Modules:
    def __init__(self) -> None:
        self._modules: set[str] = set()
        self._theories: set[str] = {"Top", "Self"}
        self._with_oracles: set[str] = set()
        """Theories that may hold a module type with parameters."""

    def note(self, loaded: LoadedStep) -> None:
        command = loaded.step.command
        self._theories.update(loaded.theories)
        if command.keyword == "module":
            self._modules.update(after for word, after in pairwise(command.tokens) if word == "module")
            if command.arguments[:1] == ["type"] and command.arguments[2:3] == ["("]:
                self._with_oracles.update(loaded.theories)
        elif command.keyword in ("clone", "theory"):
            self._theories |= defined(command)
            if self._with_oracles & set(command.tokens):
                self._with_oracles |= {*defined(command), *loaded.theories}
        elif defines_unnamed(command) and self._with_oracles & set(command.tokens):
            self._with_oracles.update(loaded.theories)

    def flaws(self, command: Command) -> Iterator[str]:
        if command.keyword == "clone":
            words = outside_brackets(command.arguments)
            by_theory = "theory" in words and self._with_oracles & set(words)
            if by_theory or ("module", "type") in pairwise(words):
                yield "may replace a module type, and EasyCrypt does not compare the oracles that each may call"
        if command.keyword == "module" and any(map(self._is_part, _updated_modules(command.tokens))):
            yield "updates a submodule or an applied functor, whose variables EasyCrypt then misplaces"
        if command.has("<:") and _restricts_by_functor(command.tokens):
            yield "keeps a module apart from an applied functor, which restricts less once its argument is known"

    def _is_part(self, path: list[str]) -> bool:
        outer = path[-3:-2]
        return "(" in path or any(name in self._modules or name not in self._theories for name in outer)


def _updated_modules(tokens: list[str]) -> Iterator[list[str]]:
    """The `M` of each `= M with {`."""
    for at, pair in enumerate(pairwise(tokens)):
        if pair == ("with", "{"):
            yield list(takewhile(lambda token: token != "=", reversed(tokens[:at])))[::-1]


def _restricts_by_functor(tokens: list[str]) -> bool:
    """As in `A <: T {-F(B)}`."""
    for at in (at for at, token in enumerate(tokens) if token == "<:"):
        after = takewhile(
            lambda index: tokens[index][0].isupper() or tokens[index] in ".({", same_level(tokens, at + 1)
        )
        for brace in (index for index in after if tokens[index] == "{"):
            if any(tokens[index] == "(" for index in same_level(tokens, brace + 1)):
                return True
    return False
