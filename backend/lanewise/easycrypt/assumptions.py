"""Every way in which a file that EasyCrypt accepts can leave something unproved. docs/easycrypt.md lists them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from lanewise.easycrypt.array_theories import is_array_theory
from lanewise.easycrypt.clones import SUBTYPE_PARTS, Clone, read_clone
from lanewise.easycrypt.closure import Closure, Sources, specification
from lanewise.easycrypt.declared import with_meaning
from lanewise.easycrypt.instances import AbstractTheory, enclosing_abstract, instantiated
from lanewise.easycrypt.lexer import Command, Script
from lanewise.easycrypt.load_order import loaded_steps
from lanewise.easycrypt.meaning import Meanings, meanings, short_digest
from lanewise.easycrypt.names import defined
from lanewise.easycrypt.structure import PlacedCommand, TheoryScope, walk
from lanewise.easycrypt.unsound import unsound_uses
from lanewise.report import Assumption
from lanewise.report import AssumptionKind as Kind

_HARMLESS_PRAGMA = re.compile(
    r"silent|verbose|noop|compact|Proofs:check|(Goals|PrPo):[a-z:]+|PP:width=\d+"
    r"|[+-](implicits|oldip|redlogic|strict_bullets|PP:showtvi|Circuit:timing|Warn:\w+)"
)
# Anything else is a template, or may be renamed a second time.
_PLAIN_RENAMING = re.compile(r"\w+ (?!.*insub)\w+", re.ASCII)
_OPERATORS = ("op", "const")
_RAISES_OBLIGATIONS = ("instance", "bind", "subtype", "clone")
_AXIOM_TAGS = ("lossless", "uniform", "full")
_NEVER_IN_PROOFS = {
    *("require", "from", "import", "export", "theory", "abstract", "section", "end", "module", "type", "exception"),
    *("pred", "inductive", "notation", "abbrev", "axiom", "lemma", "realize", *_OPERATORS, *_RAISES_OBLIGATIONS),
}
_OUTSIDE_PROOFS = _NEVER_IN_PROOFS | {
    *("equiv", "hoare", "ehoare", "phoare", "proc", "hint", "clear", "prover", "timeout", "pragma", "exit", "undo"),
    *("print", "expect", "search", "locate", "why3"),
}
# After these, a theory's name might stand for another.
_CHANGES_NAMES = ("require", "from", "import", "export", "theory", "clear")
# These may give a theory axioms that its text does not name.
_BRINGS_AXIOMS = (*_RAISES_OBLIGATIONS, "theory", "abstract", "section")
_LEAVE_THE_REST_UNCHECKED = (Kind.PRAGMA, Kind.EXIT, Kind.UNFINISHED, Kind.UNRECOGNISED)


@dataclass(frozen=True)
class Audit:
    assumptions: list[Assumption] = field(default_factory=list)
    parameters: list[str] = field(default_factory=list)
    """The axioms of abstract theories. Nothing can use them but a clone, which must prove them."""
    uninstantiated: list[Assumption] = field(default_factory=list)
    """One for each abstract theory with axioms, unless the file clones it."""
    instantiates: set[AbstractTheory] = field(default_factory=set)


def pragma_assumption(file: str, pragma: str) -> Assumption | None:
    """For a pragma that a project file or a scenario sets."""
    if _HARMLESS_PRAGMA.fullmatch(pragma):
        return None
    return Assumption(file=file, kind=Kind.PRAGMA, name=pragma, message=_weakens(pragma), digest=short_digest([pragma]))


def audit(closure: Closure, sources: Sources) -> Audit:
    """Of the closure's root alone. The files that it requires have their own."""
    if is_array_theory(closure.root, sources):
        return Audit()
    auditor = _Auditor(closure.root.path, closure, sources)
    last = None
    for last in walk(sources.script(closure.root.path)):
        auditor.visit(last)
    auditor.finish(last)
    for step, reason in unsound_uses(loaded_steps(closure, sources), closure.root.path):
        auditor.add_unsound(step, reason)
    instances = instantiated(closure, sources)
    return Audit(auditor.assumptions, auditor.parameters, list(auditor.uninstantiated(instances)), instances)


def _states_axiom(operator: Command) -> bool:
    if not any(word in operator.text for word in ("as", *_AXIOM_TAGS)):
        return False
    return operator.tokens[-3:-1] == ["}", "as"] or any(tag in _AXIOM_TAGS for tag in _tags_and_name(operator)[0])


def _abstract_premises(path: str, script: Script) -> Iterator[Command]:
    """The commands that can add to what a clone of one of this file's theories leaves open."""
    if not (path.endswith(".eca") or any("abstract" in command.text for command in script.commands)):
        return
    for step in walk(script):
        command = step.command
        inside = path.endswith(".eca") or any(scope.kind == "abstract" for scope in step.scopes)
        assumes = command.keyword in ("axiom", "clone") or (command.keyword in _OPERATORS and _states_axiom(command))
        if assumes and (inside or command.has("abstract")):
            yield command


def _subtype_renaming(command: Command) -> list[str]:
    renames = command.has("subtype") and command.tokens[-4:-3] == ["rename"]
    return [command.tokens[-3][1:-1], command.tokens[-1][1:-1]] if renames else []


def _weakens(pragma: str) -> str:
    return f"pragma `{pragma}` can weaken the checking of proofs"


@dataclass
class _ScopeFacts:
    axioms: set[str] | None = field(default_factory=set)
    """None once it may hold some that we cannot name."""
    theories: dict[str, set[str]] = field(default_factory=dict)
    """The axioms of those theories whose names are sure to mean what this scope defined."""
    has_hypothesis: bool = False


@dataclass
class _Auditor:
    path: str
    closure: Closure
    sources: Sources
    assumptions: list[Assumption] = field(default_factory=list)
    parameters: list[str] = field(default_factory=list)
    _facts: defaultdict[TheoryScope | None, _ScopeFacts] = field(default_factory=lambda: defaultdict(_ScopeFacts))
    _seen: Counter[str] = field(default_factory=Counter)
    _obliged_by: Command | None = None
    """The command that a `realize` would answer."""
    _parameters_of: defaultdict[AbstractTheory | None, list[PlacedCommand]] = field(
        default_factory=lambda: defaultdict(list)
    )

    @cached_property
    def _meanings(self) -> Meanings:
        return meanings(self.closure, self.sources)

    @cached_property
    def _subtype_parts(self) -> frozenset[str]:
        commands = (command for path in self._theory_files for command in self.sources.script(path).commands)
        return SUBTYPE_PARTS.union(*map(_subtype_renaming, commands))

    @cached_property
    def _premises(self) -> str:
        """An open clone assumes its theory's axioms. Not knowing which theory that is, we count those of all."""
        found = (
            command for path in self._theory_files for command in _abstract_premises(path, self.sources.script(path))
        )
        return short_digest(sorted(short_digest(command.tokens) for command in found))

    @property
    def _theory_files(self) -> set[str]:
        return {self.path, *(theory.path for theory in self.closure.theories.values())}

    def visit(self, step: PlacedCommand) -> None:
        command = step.command
        if "fail" in command.modifiers:
            self._add(step, Kind.FAIL, f"`{command.excerpt()}` is expected to fail, yet holds once it is required")
        elif command.keyword in _NEVER_IN_PROOFS if step.in_proof else command.keyword not in _OUTSIDE_PROOFS:
            # A newer EasyCrypt may have another way to assume, or we may have lost our place.
            self._add(step, Kind.UNRECOGNISED, f"the audit does not understand `{command.excerpt()}` here")
        self._visit_proof(step)
        self._visit_control(step)
        if command.keyword == "axiom":
            self._visit_axiom(step)
        elif command.keyword in _OPERATORS and _states_axiom(command):
            self._assume(step, _tags_and_name(command)[1], f"`{command.excerpt()}` states an axiom", excusable=True)
            self._here(step).axioms = None
        elif command.keyword == "clone":
            self._visit_clone(step, read_clone(command))
        elif spec := specification(self.path, command):
            message = f"`{command.excerpt()}` is taken on trust"
            self._add(step, Kind.BIND_CIRCUIT, message, also=[self.sources.files.get(spec, "")])
        elif (names := _subtype_renaming(command)) and not _PLAIN_RENAMING.fullmatch(" ".join(names)):
            self._add(step, Kind.CLONE, f"`{command.excerpt()}` hides the names of its parts from the audit")
        if command.keyword in _RAISES_OBLIGATIONS:
            self._obliged_by = command
            self._visit_obligations(step)
        self._track_theories(step)

    def finish(self, last: PlacedCommand | None) -> None:
        if last is None:
            message = "the file is empty: it holds no command"
            self.assumptions.append(Assumption(file=self.path, kind=Kind.EMPTY, name="", message=message, digest=""))
            return
        if last.statement and last.leaves_proof_open:
            self._add(last, Kind.UNFINISHED, f"the file ends mid-proof: `{last.lemma}` has no `qed`")
        for scope in last.scopes[: -1 if last.closes_scope else None][:1]:
            opening = PlacedCommand(scope.opening, (), None, None)
            message = f"the file ends before `{scope.opening.excerpt()}` is closed"
            self._add(opening, Kind.UNFINISHED, message, also=self._rest(opening))

    def add_unsound(self, step: PlacedCommand, reason: str) -> None:
        subject = f"`{step.lemma or step.command.excerpt(80)}`"
        name = step.lemma or step.qualified(min(defined(step.command), default=step.command.keyword))
        self._add(step, Kind.UNSOUND, f"{subject} {reason}", name=name)

    def uninstantiated(self, instances: set[AbstractTheory]) -> Iterator[Assumption]:
        for theory, steps in self._parameters_of.items():
            if theory and theory not in instances:
                subject, first = f"`{theory[1]}`" if theory[1] else "this file", steps[0].command
                message = (
                    f"{subject} is abstract, and no clone shows that its axioms can hold, as `{first.excerpt(60)}`"
                )
                digest = short_digest(sorted(self._meanings.of(step.command) for step in steps))
                yield Assumption(
                    file=self.path, line=first.line, kind=Kind.ABSTRACT, name=theory[1], message=message, digest=digest
                )

    def _visit_proof(self, step: PlacedCommand) -> None:
        command = step.command
        subject = f"the proof of `{step.lemma}`" if step.lemma else f"`{command.excerpt(60)}`"
        if command.has("admit"):
            self._add(step, Kind.ADMIT, f"`admit` in {subject}")
        if command.keyword == "admitted":
            self._add(step, Kind.ADMIT, f"{subject} is `admitted`")
        if command.keyword == "abort":
            self._add(step, Kind.ABORT, f"{subject} ends in `abort`")
        if command.has("coq"):
            self._add(step, Kind.COQ, f"{subject} rests on a `coq` script, which is not audited")

    def _visit_control(self, step: PlacedCommand) -> None:
        command = step.command
        if command.keyword == "pragma" and not _HARMLESS_PRAGMA.fullmatch(pragma := "".join(command.arguments)):
            self._add(step, Kind.PRAGMA, _weakens(pragma), name=pragma, also=self._rest(step))
        if command.keyword in ("exit", "undo"):
            message = f"`{command.keyword}` leaves part of the file unchecked"
            self._add(step, Kind.EXIT, message, also=self._rest(step))
        if command.keyword in ("dump", "why3"):
            self._add(step, Kind.WRITE, f"`{command.excerpt()}` writes files, perhaps one that is required later")

    def _visit_axiom(self, step: PlacedCommand) -> None:
        tags, name = _tags_and_name(step.command)
        # `proof *` skips an explicit axiom, so even an abstract theory's may end up assumed.
        self._assume(step, name, f"`{step.command.excerpt()}`", excusable="explicit" not in tags)
        if (axioms := self._here(step).axioms) is not None:
            axioms.add(name)

    def _assume(self, step: PlacedCommand, name: str, message: str, *, excusable: bool) -> None:
        if "declare" in step.command.modifiers:
            # A hypothesis: when the section closes, each of its lemmas takes it as a premise.
            for scope in [scope for scope in step.scopes if scope.kind == "section"][-1:]:
                self._facts[scope].has_hypothesis = True
        elif excusable and self._is_abstract(step):
            self._add_parameter(step, step.qualified(name))
        else:
            self._add(step, Kind.AXIOM, message, name=step.qualified(name))

    def _add_parameter(self, step: PlacedCommand, name: str) -> None:
        self.parameters.append(name)
        self._parameters_of[enclosing_abstract(self.path, step)].append(step)

    def _visit_clone(self, step: PlacedCommand, clone: Clone) -> None:
        known = self._here(step).theories.get(clone.base)
        # A renamed axiom no longer answers to the name in `proof`, and is left open without a word.
        closed = clone.proves_all or (known is not None and known <= clone.proved and not clone.renamings)
        excerpt, name = step.command.excerpt(), step.qualified(clone.name)
        if known is None and clone.touches(self._subtype_parts):
            message = f"`{excerpt}` may replace part of a subtype, whose axioms even `proof *` leaves open"
            self._add(step, Kind.CLONE, message, name=name)
        elif not closed:
            if clone.abstract:
                self.parameters.append(f"those of {name}")
                self._parameters_of[self.path, name].append(step)
            elif self._is_abstract(step):
                self._add_parameter(step, f"those of {name}")
            else:
                self._add(step, Kind.CLONE, f"`{excerpt}` may leave axioms open; `proof *` closes them", name=name)

    def _visit_obligations(self, step: PlacedCommand) -> None:
        """These outlive a section without taking its hypotheses as premises."""
        if "local" not in step.command.modifiers and any(self._facts[scope].has_hypothesis for scope in step.scopes):
            message = f"`{step.command.excerpt()}` may rest on a hypothesis of its section, and outlives it"
            self._add(step, Kind.AXIOM, message)

    def _track_theories(self, step: PlacedCommand) -> None:
        keyword, here = step.command.keyword, self._here(step)
        opens = bool(step.scopes) and step.scopes[-1].opening is step.command
        outer = self._facts[step.scopes[-2] if len(step.scopes) > 1 else None]
        if keyword in _BRINGS_AXIOMS:
            (outer if opens else here).axioms = None
        if step.closes_scope:
            scope = step.scopes[-1]
            outer.theories.pop(scope.name, None)
            if scope.kind == "section":
                outer.theories.clear()
            elif here.axioms is not None:
                outer.theories[scope.name] = here.axioms
        elif keyword == "clone" and not (clone := read_clone(step.command)).imports:
            here.theories.pop(clone.name, None)
        elif keyword in ("clone", "subtype", *_CHANGES_NAMES) and not opens:
            here.theories.clear()

    def _here(self, step: PlacedCommand) -> _ScopeFacts:
        return self._facts[step.scopes[-1] if step.scopes else None]

    def _is_abstract(self, step: PlacedCommand) -> bool:
        """A section within an abstract theory does not count: its local axioms vanish, and their consequences stay."""
        kinds = [scope.kind for scope in step.scopes if scope.kind != "theory"]
        return kinds[-1] == "abstract" if kinds else self.path.endswith(".eca")

    def _rest(self, step: PlacedCommand) -> list[str]:
        """What goes unchecked is part of what is assumed."""
        if self._seen["rest"] > 100:
            return [self.sources.files[self.path]]
        self._seen["rest"] += 1
        commands = self.sources.script(self.path).commands
        return [word for command in commands if command.offset > step.command.offset for word in command.tokens]

    def _add(self, step: PlacedCommand, kind: Kind, message: str, *, name: str = "", also: Iterable[str] = ()) -> None:
        """The digest covers what is assumed, and not where: a lemma's statement, or else the command."""
        name = name or step.lemma or step.qualified(step.command.keyword)
        stated = [step.statement or step.command]
        words = [kind, name, *stated[0].tokens, *also]
        if self._obliged_by and stated[0].keyword == "realize":
            stated.append(self._obliged_by)
            words += [*self._obliged_by.tokens, self._premises]
        elif step.command.keyword == "clone":
            words.append(self._premises)
        self._seen[digest := short_digest(words)] += 1
        meaning = [self._meanings.of(command) for command in stated]
        if kind in _LEAVE_THE_REST_UNCHECKED:
            meaning.append(self._meanings.of_everything)
        digest = with_meaning(short_digest([digest, str(self._seen[digest])]), short_digest(meaning))
        line = step.command.line
        self.assumptions.append(
            Assumption(file=self.path, line=line, kind=kind, name=name, message=message, digest=digest)
        )


def _tags_and_name(command: Command) -> tuple[list[str], str]:
    words = command.arguments
    tags = list(takewhile(lambda word: word != "]", words)) if words[:1] == ["["] else []
    return tags, "".join(words[len(tags) + bool(tags) :][:1])
