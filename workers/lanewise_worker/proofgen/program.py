"""One side with its calls inlined, and what is known at each place in it: counters, constants and live variables."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from lanewise_worker.proofgen.arrays import access, is_array, width
from lanewise_worker.proofgen.counters import Number, evaluate, is_counting
from lanewise_worker.proofgen.extraction import Assign, Block, Call, If, While
from lanewise_worker.proofgen.inlining import inlined, statements
from lanewise_worker.proofgen.refusal import Obstacle, Refusal
from lanewise_worker.proofgen.statement import Callee
from lanewise_worker.proofgen.terms import TUPLE, Term, apply, part

MAX_STATEMENTS = 100_000
MAX_CONSTANT_SIZE = 60
WITNESS = Term("witness")


@dataclass(eq=False)
class Line:
    statement: Assign | If


@dataclass(eq=False)
class Loop:
    guard: Term
    body: list["Line | Loop"]


Place = Line | Loop | None
"""Before that line, at the test of that loop, or at the end."""


@dataclass(frozen=True)
class Visit:
    place: Place
    counters: dict[str, Number]


def assignments(statement: Assign) -> Iterator[tuple[str, Term]]:
    """They happen at once."""
    value, count = statement.value, len(statement.targets)
    if count == 1:
        values: Sequence[Term] = [value]
    elif value.head == TUPLE:
        values = value.args
    elif re.fullmatch(r"swap_|XCHG_\d+", value.head):
        values = value.args[::-1]
    elif cleared := re.fullmatch(r"set0_(\d+)", value.head):
        values = [*[Term("false")] * 5, apply(f"W{cleared[1]}.of_int", 0)]
    else:
        values = [part(value, at, count) for at in range(count)]
    return zip(statement.targets, values, strict=True)


def _term(statement: Assign | Call | If | While) -> Term:
    assert not isinstance(statement, Call)
    return statement.value if isinstance(statement, Assign) else statement.condition


def written(block: Block) -> set[str]:
    return {name for statement in statements(block) if isinstance(statement, Assign) for name in statement.targets}


@dataclass
class Program:
    callee: Callee
    kinds: dict[str, str] = field(init=False)
    tables: dict[str, Term] = field(init=False)
    parameters: list[str] = field(init=False)
    fixed: dict[str, Term] = field(init=False)
    """The parameters that are constant in this case."""
    results: list[str] = field(init=False)
    body: list[Line | Loop] = field(init=False)
    counters: set[str] = field(init=False)
    """The variables that guards and indices rest on. No input reaches them."""
    constants: dict[Place, dict[str, Term]] = field(default_factory=dict)
    live: dict[Place, frozenset[str]] = field(default_factory=dict)
    after: dict[Line | Loop, Place] = field(default_factory=dict)
    entry: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        procedure, tables = inlined(self.callee.extraction, self.callee.header.name)
        read = {leaf for statement in statements(procedure.body) for leaf in _term(statement).leaves()}
        self.tables = {name: table for name, table in tables.items() if name in read}
        self.kinds, self.parameters = procedure.parameters | procedure.variables, list(procedure.parameters)
        self.fixed = {self.parameters[at]: value for at, value in self.callee.constants.items()}
        self.results = [name for name in procedure.result.leaves() if name in self.kinds]
        self.body = self._placed(procedure.body, None)
        self.counters = self._counters(procedure.body)
        self.live[None] = frozenset(self.results)
        self.entry = self._live_before(self.body, self.live[None])
        if unset := sorted(self.entry - set(self.parameters)):
            raise self.refusal(Obstacle.CONTROL, f"reads `{unset[0]}` before it is sure to be written")
        self.constants[None] = self._propagate(self.body, self.entry_constants)

    @property
    def entry_constants(self) -> dict[str, Term]:
        return {name: value for name, value in self.fixed.items() if name not in self.counters}

    def refusal(self, kind: Obstacle, problem: str) -> Refusal:
        return Refusal(kind, f"`{self.callee.extraction.theory}` {problem}")

    def variables(self, term: Term) -> set[str]:
        return set(term.leaves()) & self.kinds.keys()

    def is_static(self, term: Term) -> bool:
        """Whether its value is known whenever it is reached."""
        return self.variables(term) <= self.counters and is_counting(term)

    def number(self, term: Term, counters: dict[str, Number]) -> Number:
        if (found := evaluate(term, counters)) is None:
            raise self.refusal(Obstacle.CONTROL, f"computes a guard or an index as `{str(term)[:80]}`")
        return found

    def visits(self) -> list[Visit]:
        """The whole run, to its end."""
        visits: list[Visit] = []
        place: Place = self.body[0] if self.body else None
        counters = {name: self.number(value, {}) for name, value in self.fixed.items() if name in self.counters}
        while len(visits) < MAX_STATEMENTS:
            visits.append(Visit(place, counters))
            if place is None:
                return visits
            if isinstance(place, Loop) and self.number(place.guard, counters).value:
                place = place.body[0] if place.body else place
                continue
            if isinstance(place, Line) and isinstance(place.statement, Assign):
                moved = [(name, value) for name, value in self.needed(place) if name in self.counters]
                if moved:
                    counters = counters | {name: self.number(value, counters) for name, value in moved}
            place = self.after[place]
        raise self.refusal(Obstacle.SIZE, f"runs more than {MAX_STATEMENTS} statements")

    def needed(self, line: Line) -> list[tuple[str, Term]]:
        """The assignments of a line that is no branch, less those whose values are never read."""
        assert isinstance(line.statement, Assign)
        return [(name, value) for name, value in assignments(line.statement) if name in self.live[self.after[line]]]

    def constant(self, term: Term, constants: dict[str, Term]) -> Term | None:
        """`term` with no variable left, if it can be so written in a few words."""
        if not self.variables(term) <= constants.keys() or WITNESS.head in term.leaves():
            return None
        parts = list((closed := term.substitute(constants)).walk())
        stores = any((found := access(inner)) and found.stored for inner in parts)
        return None if stores or len(parts) > MAX_CONSTANT_SIZE else closed

    def _placed(self, block: Block, following: Place) -> list[Line | Loop]:
        placed: list[Line | Loop] = []
        for statement in block:
            if isinstance(statement, While):
                placed.append(loop := Loop(statement.condition, []))
                loop.body += self._placed(statement.body, loop)
            elif isinstance(statement, If | Assign):
                self._require_plain(statement)
                placed.append(Line(statement))
        self.after |= dict(zip(placed, [*placed[1:], following], strict=False))
        return placed

    def _require_plain(self, statement: Assign | If) -> None:
        if isinstance(statement, Assign):
            if "Glob.mem" in (*statement.targets, *statement.value.leaves()):
                raise self.refusal(Obstacle.CONSTRUCT, "uses a raw pointer; pass arrays as `reg ptr`")
            return
        for inner in statement.then + statement.otherwise:
            if not isinstance(inner, Assign):
                raise self.refusal(Obstacle.CONTROL, "has a loop or a branch within a branch")
            self._require_plain(inner)

    def _counters(self, block: Block) -> set[str]:
        everything = list(statements(block))
        pairs = [pair for statement in everything if isinstance(statement, Assign) for pair in assignments(statement)]
        candidates = {name for name, kind in self.kinds.items() if not is_array(kind) and width(kind) <= 64}
        candidates -= set(self.parameters) - self.fixed.keys()
        candidates -= {name for statement in everything if isinstance(statement, If) for name in written((statement,))}
        candidates -= {name for name, value in pairs if not is_counting(value)}
        while spoilt := {name for name, value in pairs if name in candidates and self.variables(value) - candidates}:
            candidates -= spoilt

        guards = [statement.condition for statement in everything if isinstance(statement, While)]
        if any(self.variables(guard) - candidates or not is_counting(guard) for guard in guards):
            raise self.refusal(
                Obstacle.CONTROL, "computes a loop's guard from its inputs, or with more than + - * << >>"
            )
        terms = [*(value for _, value in pairs), *(one.condition for one in everything if isinstance(one, If))]
        indices = [found.index for term in terms for inner in term.walk() if (found := access(inner))]
        counters = self._read_by(term for term in guards + indices if self.variables(term) <= candidates)
        counters |= {name for name in candidates if self.kinds[name] == "int"}
        while more := self._read_by(value for name, value in pairs if name in counters) - counters:
            counters |= more
        return counters

    def _read_by(self, terms: Iterable[Term]) -> set[str]:
        return {name for term in terms for name in self.variables(term)}

    def _live_before(self, block: list[Line | Loop], live: frozenset[str]) -> frozenset[str]:
        for place in reversed(block):
            if isinstance(place, Line):
                live = self.live_through(place.statement, live)
            else:
                live |= self.variables(place.guard)
                while more := self._live_before(place.body, live) - live:
                    live |= more
            self.live[place] = live
        return live

    def live_through(self, statement: Assign | If, live: frozenset[str]) -> frozenset[str]:
        if isinstance(statement, Assign):
            read = self._read_by(value for name, value in assignments(statement) if name in live)
            return (live - set(statement.targets)) | read
        sides = [live, live]
        for at, branch in enumerate((statement.then, statement.otherwise)):
            for inner in reversed(branch):
                assert isinstance(inner, Assign)
                sides[at] = self.live_through(inner, sides[at])
        return sides[0] | sides[1] | self.variables(statement.condition)

    def _propagate(self, block: list[Line | Loop], constants: dict[str, Term]) -> dict[str, Term]:
        for place in block:
            changed = self.changed(place)
            kept = {name: value for name, value in constants.items() if name not in changed}
            known = kept if isinstance(place, Loop) else constants
            self.constants[place] = known = {name: value for name, value in known.items() if name in self.live[place]}
            constants = {name: value for name, value in known.items() if name not in changed}
            if isinstance(place, Loop):
                self._propagate(place.body, known)
            elif isinstance(place.statement, Assign):
                data = ((name, value) for name, value in self.needed(place) if name not in self.counters)
                constants |= {name: closed for name, value in data if (closed := self.constant(value, known))}
        return constants

    def changed(self, place: Line | Loop) -> set[str]:
        if isinstance(place, Line):
            return written((place.statement,))
        return {name for inner in place.body for name in self.changed(inner)}
