"""Turns a few lines of a program into one step: a function from the machine's data to its data.

A step only loads and stores, at offsets that it is given. What it computes is a `core`, which takes no integer, so
that `circuit` translates it once however often it runs.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from lanewise_worker.proofgen.arrays import Access, Window, access, word_kind
from lanewise_worker.proofgen.extraction import JOINED, Assign, If
from lanewise_worker.proofgen.program import WITNESS, Line, Program, assignments, written
from lanewise_worker.proofgen.refusal import Obstacle
from lanewise_worker.proofgen.terms import CHOICE, Term, binders, part, tupled

# EasyCrypt compares a step with its lines as trees, in which a value is written out each time that it is used.
MAX_TREE = 1500
DATA = Term("d'")


class DoesNotFit(Exception):
    """The line must start a new step."""


@dataclass
class Definitions:
    """The operators of one side's theory. Equal ones are defined once."""

    names: dict[tuple[str, str], str] = field(default_factory=dict)
    windows: set[Window] = field(default_factory=set)
    lookups: set[tuple[Window, int, int]] = field(default_factory=set)
    """Accesses at an index that the inputs decide: the window, the index's scale, and its width."""

    def name(self, stem: str, text: str) -> str:
        return self.names.setdefault((stem, text), f"{stem}'{len(self.names)}")

    def __str__(self) -> str:
        return "\n".join(f"op [opaque smt_opaque] {name}{text}." for (_, text), name in self.names.items())


@dataclass(frozen=True)
class Step:
    name: str
    offsets: list[Term]
    windows: list[Window]
    """What is read or written at each offset."""
    words: dict[Term, str]
    """Values, with their types. They and the offsets are in terms of the counters on entry."""
    unfolds: list[str]


@dataclass
class StepBuilder:
    program: Program
    definitions: Definitions
    counters: dict[str, Term]
    values: dict[str, Term]
    """Of the other variables, in terms of the data, the step's arguments and the core's results."""
    constants: dict[str, Term]
    offsets: dict[tuple[Term, Window], Term] = field(default_factory=dict)
    words: dict[Term, tuple[Term, str]] = field(default_factory=dict)
    taken: dict[Term, tuple[Term, str]] = field(default_factory=dict)
    """What the core takes, with its name there and its type."""
    lets: dict[str, Term] = field(default_factory=dict)
    sizes: dict[str, int] = field(default_factory=dict)
    unfolds: dict[str, None] = field(default_factory=dict)
    in_branch: bool = False

    def take(self, line: Line) -> None:
        self.constants = self.program.constants[line]
        if isinstance(line.statement, If):
            self._branch(line.statement, self.program.live[self.program.after[line]])
        else:
            self._assign(self.program.needed(line))

    @property
    def is_full(self) -> bool:
        return sum(self.sizes.values()) + sum(map(self._size, self.values.values())) > MAX_TREE + 3 * len(self.values)

    def finish(self, data: Sequence[Term], data_type: str) -> Step:
        results = list(dict.fromkeys(leaf for term in data for leaf in term.leaves() if leaf in self.lets))
        body = tupled(
            term.substitute({name: part(Term("y'"), at, len(results)) for at, name in enumerate(results)})
            for term in data
        )
        if results:
            lets = "".join(f"\n  let {name} = {value} in" for name, value in self.lets.items())
            given = binders({name.head: kind for name, kind in self.taken.values()})
            core = self._define("core", f"{given} ={lets}\n  {tupled(results)}")
            body = f"let y' = {Term(core, tuple(self.taken))} in\n  {body}"
        arguments = {name.head: "int" for name in self.offsets.values()}
        arguments |= {name.head: kind for name, kind in self.words.values()}
        name = self._define("step", f"{binders(arguments | {DATA.head: data_type})} : {data_type} =\n  {body}")
        offsets, windows = [offset for offset, _ in self.offsets], [window for _, window in self.offsets]
        return Step(name, offsets, windows, {term: kind for term, (_, kind) in self.words.items()}, list(self.unfolds))

    def as_data(self, name: str) -> Term:
        return self._lower(Term(name), self.program.kinds[name])

    def _assign(self, pairs: Sequence[tuple[str, Term]]) -> None:
        kinds, counters = self.program.kinds, self.program.counters
        values = {name: self._lower(value, kinds[name]) for name, value in pairs if name not in counters}
        self.counters = self.counters | {
            name: value.substitute(self.counters) for name, value in pairs if name in counters
        }
        self.values = self.values | values

    def _branch(self, branch: If, live: frozenset[str]) -> None:
        """Both sides are computed, and each variable takes one."""
        test, entry, ends = self._to_core(self._lower(branch.condition, "bool"), "bool"), self.values, []
        self.constants, self.in_branch = {n: v for n, v in self.constants.items() if n not in written((branch,))}, True
        for side in (branch.then, branch.otherwise):
            self.values, needed, wanted = entry, [], live
            for statement in reversed(side):
                assert isinstance(statement, Assign)
                needed.append([(name, value) for name, value in assignments(statement) if name in wanted])
                wanted = self.program.live_through(statement, wanted)
            for pairs in reversed(needed):
                self._assign(pairs)
            ends.append(self.values)
        self.values, self.in_branch = dict(entry), False
        for name in sorted(written((branch,)) & live):
            sides = (self._to_core(end[name], self.program.kinds[name]) for end in ends)
            self.values[name] = self._let(Term(CHOICE, (test, *sides)))

    def _lower(self, term: Term, kind: str) -> Term:
        if term == WITNESS:
            return Term(f"witness<:{kind}>")
        if kind == "int":
            raise self.program.refusal(Obstacle.CONSTRUCT, "computes with an integer that depends on its inputs")
        if closed := self.program.constant(term, self.constants):
            return self.closed(closed)
        if not term.args and term.head not in self.program.counters:
            return self.values[term.head]
        if self.program.is_static(term):
            return self._word(term.substitute(self.counters), kind)
        if found := access(term):
            return self._access(found)
        operands: dict[Term, tuple[Term, str]] = {}
        shape = self._shape(term, operands)
        given = binders({name.head: kind for name, kind in operands.values()})
        name = self._define("line", f"{given} : {kind} = {shape}")
        return self._let(Term(name, tuple(self._to_core(self._lower(*pair), pair[1]) for pair in _typed(operands))))

    def closed(self, term: Term) -> Term:
        """A constant, with its loads from tables in the form that `circuit` takes."""
        term = Term(term.head, tuple(map(self.closed, term.args)))
        return self._window(found.window).load(found.array, found.offset) if (found := access(term)) else term

    def _shape(self, term: Term, operands: dict[Term, tuple[Term, str]]) -> Term:
        """`term`, with a name in place of each variable and load."""
        if closed := self.program.constant(term, self.constants):
            return self.closed(closed)
        if found := access(term):
            kind = found.window.whole if found.stored else found.window.kind
        elif not term.args:
            kind = self.program.kinds[term.head]
        elif self.program.is_static(term) and (cast := re.fullmatch(r"(W\d+)\.of_int", term.head)):
            kind = f"{cast[1]}.t"
        elif self.program.is_static(term) and term.head in ("<", "<=", "=", "<>"):
            kind = "bool"
        else:
            if term.head == JOINED:
                self.unfolds[JOINED] = None
            return Term(term.head, tuple(self._shape(arg, operands) for arg in term.args))
        return operands.setdefault(term, (Term(f"x'{len(operands)}"), kind))[0]

    def _access(self, found: Access) -> Term:
        window = self._window(found.window)
        is_static = self.program.is_static(found.index)
        if is_static and not found.stored and (table := self.program.constant(found.array, self.constants)):
            return self._word(window.load(self.closed(table), found.offset.substitute(self.counters)), window.kind)
        array = self._lower(found.array, window.whole)
        stored = self._lower(found.stored, window.kind) if found.stored else None
        if not is_static or self.in_branch:
            return self._access_in_core(found, array, stored)
        offset = found.offset.substitute(self.counters)
        name = self.offsets.setdefault((offset, window), Term(f"i'{len(self.offsets)}"))
        if stored:
            return window.store(array, name, stored)
        return self._early(window.load(array, name))

    def _access_in_core(self, found: Access, array: Term, stored: Term | None) -> Term:
        window = found.window
        operands = [self._to_core(array, window.whole), *([self._to_core(stored, window.kind)] if stored else [])]
        if not self.program.variables(found.index):
            head = f"{window.theory}.{'store' if stored else 'load'}"
            return self._let(Term(head, (operands[0], found.offset, *operands[1:])))
        if not (window.is_word and found.index.head in ("W32.to_uint", "W64.to_uint")):
            raise self.program.refusal(Obstacle.CONTROL, "computes from its inputs an index that is no unsigned word")
        if window.length % found.scale or (not stored and found.scale != window.size):
            raise self.program.refusal(Obstacle.CONTROL, "reads at an offset in bytes that it computes from its inputs")
        bits = int(found.index.head[1:3])
        index = self._to_core(self._lower(found.index.args[0], word_kind(bits)), word_kind(bits))
        self.definitions.lookups.add((window, found.scale, bits))
        head = f"{lookup_theory(window, found.scale, bits)}.{'store' if stored else 'load'}"
        self.unfolds[head] = None
        return self._let(Term(head, (operands[0], index, *operands[1:])))

    def _window(self, window: Window) -> Window:
        self.definitions.windows.add(window)
        self.unfolds |= dict.fromkeys([f"{window.theory}.load", f"{window.theory}.store"])
        return window

    def _word(self, term: Term, kind: str) -> Term:
        return self.words.setdefault(term, (Term(f"w'{len(self.words)}"), kind))[0]

    def _early(self, term: Term) -> Term:
        """The core cannot take what it has yet to compute."""
        if not self.lets.keys().isdisjoint(term.leaves()):
            raise DoesNotFit
        return term

    def _to_core(self, term: Term, kind: str) -> Term:
        if term.head in self.lets or self._is_closed(term):
            return term
        name = self.taken.setdefault(self._early(term), (Term(f"x'{len(self.taken)}"), kind))[0]
        self.sizes[name.head] = self._size(term)
        return name

    def _is_closed(self, term: Term) -> bool:
        return not any(leaf[:2] in ("d'", "i'", "w'", "t'") for leaf in term.leaves())

    def _let(self, term: Term) -> Term:
        name = f"t'{len(self.lets)}"
        self.lets[name], self.sizes[name] = term, 2 * self._size(term) if term.head == CHOICE else self._size(term) + 2
        return Term(name)

    def _size(self, term: Term) -> int:
        return sum(self.sizes.get(inner.head, 1) for inner in term.walk())

    def _define(self, stem: str, text: str) -> str:
        self.unfolds[name := self.definitions.name(stem, text)] = None
        return name


def lookup_theory(window: Window, scale: int, bits: int) -> str:
    return f"Lookup{window.length}_{8 * window.size}_{scale}_{bits}"


def _typed(operands: dict[Term, tuple[Term, str]]) -> list[tuple[Term, str]]:
    return [(term, kind) for term, (_, kind) in operands.items()]
