"""Runs a procedure with known control and unknown data, and gives each computed value a name.

A value that no input reaches is never named. It stays in the terms that use it, so `circuit` sees it is constant.
"""

import re
from dataclasses import dataclass, field, replace
from itertools import count, pairwise

from lanewise_worker.proofgen.counters import ROUND, Number, evaluate, typed
from lanewise_worker.proofgen.extraction import Assign, Block, If, Procedure, While
from lanewise_worker.proofgen.inlining import statements
from lanewise_worker.proofgen.refusal import Obstacle, Refusal
from lanewise_worker.proofgen.terms import TUPLE, Term, apply

MAX_STATEMENTS = 100_000
MAX_CONSTANT_SIZE = 200

ACCESS = re.compile(r"BArray(?P<length>\d+)\.(?P<kind>get|set)(?P<bits>\d+)(?P<direct>d?)")
_WITNESS = Term("witness")


class Irregular(Exception):
    """A loop's iterations differ in their course, or there is no counter."""


@dataclass(frozen=True)
class Decision:
    keyword: str
    taken: bool


@dataclass(frozen=True)
class Access:
    array: str
    offsets: tuple[int, ...]
    """In bytes, for each iteration."""
    size: int
    stored: Term | None


@dataclass(frozen=True)
class Loop:
    """An outermost loop. Its body is run once, for iteration `ROUND`, with inner loops unrolled."""

    trips: int
    counters: dict[str, Term]
    variant: Term
    """Counts down to 0, in terms of the program's variables."""
    unchanged: dict[str, Term]
    state: dict[str, str]
    """The name of each other variable that the body writes: at the head of an iteration, and after the last."""
    before: dict[str, Term]
    after: dict[str, Term]
    """By those names: the values before the loop, and after one iteration."""
    decisions: list[Decision]
    names: frozenset[str]


@dataclass
class SymbolicState:
    theory: str
    declared: dict[str, str]
    variables: dict[str, Term] = field(default_factory=dict)
    values: dict[str, Term] = field(default_factory=dict)
    """In the order of definition. Inputs and loop state have only a type."""
    types: dict[str, str] = field(default_factory=dict)
    origins: dict[str, str] = field(default_factory=dict)
    """For each version of an array, the first."""
    stores: dict[str, Access] = field(default_factory=dict)
    blanks: list[str] = field(default_factory=list)
    """Local arrays, which start as `witness`."""
    decisions: list[Decision] = field(default_factory=list)
    loops: list[Loop] = field(default_factory=list)
    trips: int | None = None
    """Of the loop whose body this is."""
    budget: "count[int]" = field(default_factory=count)

    def name(self, variable: str, kind: str, origin: Term | None = None) -> str:
        name = f"{variable}'{len(self.types)}"
        self.types[name] = kind
        if kind.startswith("BArray"):
            self.origins[name] = self.origins.get(origin.head, origin.head) if origin else name
        return name

    def value_of(self, term: Term) -> Term:
        if not term.args:
            if term.head in self.declared and term.head not in self.variables:
                raise self.refusal(Obstacle.CONTROL, f"reads `{term.head}` before it is sure to be written")
            if term.head == "Glob.mem":
                raise self.refusal(Obstacle.CONSTRUCT, "uses a raw pointer; pass arrays as `reg ptr`")
            return self.variables.get(term.head, term)
        term = Term(term.head, tuple(map(self.value_of, term.args)))
        if known := evaluate(term):
            return known.term
        if (access := self.access(term, self.trips)) and not access.stored:
            return self._forwarded(access) or term
        return term

    def access(self, term: Term, trips: int | None) -> Access | None:
        if not (found := ACCESS.fullmatch(term.head)):
            return None
        array, index, *stored = term.args
        size = int(found["bits"]) // 8
        offsets = tuple(n * (1 if found["direct"] else size) for n in self._numbers(index, trips, "an array index"))
        if min(offsets) < 0 or max(offsets) + size > int(found["length"]):
            raise self.refusal(Obstacle.CONTROL, f"reaches outside an array of {found['length']} bytes")
        return Access(array.head, offsets, size, stored[0] if stored else None)

    def unroll(self, block: Block) -> None:
        for statement in block:
            if isinstance(statement, Assign):
                self._assign(statement)
            elif isinstance(statement, If):
                self.unroll(statement.then if self._decide("if", statement.condition) else statement.otherwise)
            elif isinstance(statement, While):
                while self._decide("while", statement.condition):
                    self.unroll(statement.body)

    def summarise(self, block: Block) -> None:
        for statement in block:
            if isinstance(statement, While):
                self._summarise(statement)
            elif isinstance(statement, If):
                if self.loops:
                    # EasyCrypt would have to go through the earlier loops again to decide it.
                    raise Irregular
                self.summarise(statement.then if self._decide("if", statement.condition) else statement.otherwise)
            else:
                self.unroll((statement,))

    def refusal(self, kind: Obstacle, problem: str) -> Refusal:
        return Refusal(kind, f"`{self.theory}` {problem}")

    def _assign(self, statement: Assign) -> None:
        self._spend()
        if "Glob.mem" in statement.targets:
            self.value_of(Term("Glob.mem"))
        value = self.value_of(statement.value)
        if len(statement.targets) == 1:
            parts: tuple[Term, ...] = (value,)
        elif value.head == TUPLE:
            parts = value.args
        elif cleared := re.fullmatch(r"set0_(\d+)", value.head):
            parts = (*[Term("false")] * 5, Number(0, int(cleared[1])).term)
        else:
            raise self.refusal(Obstacle.INSTRUCTION, f"uses `{value.head}`, which has several results")
        for variable, part in zip(statement.targets, parts, strict=True):
            self.variables[variable] = self._kept(variable, part)

    def _kept(self, variable: str, value: Term) -> Term:
        kind = self.declared[variable]
        if value == _WITNESS:
            name = self.name(variable, kind)
            if self.trips:
                self.values[name] = Term(f"witness<:{kind}>")
            else:
                self.blanks.append(name)
            return Term(name)
        access = self.access(value, self.trips)
        is_store = access is not None and access.stored is not None
        is_constant = self.types.keys().isdisjoint(value.leaves()) and len(list(value.walk())) <= MAX_CONSTANT_SIZE
        if not value.args or (is_constant and not is_store):
            return value
        name = self.name(variable, kind, value.args[0] if is_store else None)
        self.values[name] = value
        if access and is_store:
            self.stores[name] = access
        return Term(name)

    def _forwarded(self, load: Access) -> Term | None:
        """What a local array is known to hold there. EasyCrypt follows stores of the same width, and so do we."""
        version = load.array
        origin = self.origins.get(version)
        while (origin in self.blanks or origin in self.values) and (store := self.stores.get(version)):
            if store.size != load.size or len(store.offsets) != len(load.offsets):
                break
            if store.offsets == load.offsets:
                return store.stored
            if any(abs(x - y) < load.size for x, y in zip(store.offsets, load.offsets, strict=True)):
                break
            version = store.array
        return None

    def _decide(self, keyword: str, condition: Term) -> bool:
        self._spend()
        outcomes = set(self._numbers(self.value_of(condition), self.trips, f"the condition of {keyword!r}"))
        if len(outcomes) > 1:
            raise Irregular
        self.decisions.append(Decision(keyword, bool(outcomes.pop())))
        return self.decisions[-1].taken

    def _numbers(self, term: Term, trips: int | None, what: str) -> list[int]:
        numbers = [evaluate(term, iteration) for iteration in range(trips or 1)]
        if None not in numbers:
            return [number.value for number in numbers if number]
        if self.trips:
            # It may rest on a variable that is known in each iteration but is no counter.
            raise Irregular
        raise self.refusal(Obstacle.CONTROL, f"computes {what} from its inputs, or with more than + - * << >>")

    def _spend(self) -> None:
        if next(self.budget) > MAX_STATEMENTS:
            raise self.refusal(Obstacle.SIZE, f"runs more than {MAX_STATEMENTS} statements")

    def _summarise(self, loop: While) -> None:
        heads = self._heads(loop)
        assignments = [statement for statement in statements(loop.body) if isinstance(statement, Assign)]
        written = dict.fromkeys(target for statement in assignments for target in statement.targets)
        steps = {
            variable: step for variable in written if (step := _progression([head.get(variable) for head in heads]))
        }
        if not steps:
            raise Irregular
        trips = len(heads) - 1
        counters = {variable: typed(_line(*step), step[0].bits) for variable, step in steps.items()}
        state, before = {}, {}
        for variable in (variable for variable in written if variable not in counters):
            entry = self.variables.get(variable)
            state[variable] = self.name(variable, self.declared[variable], entry)
            if entry:
                before[state[variable]] = entry
        used = {
            leaf
            for statement in statements((loop,))
            for leaf in (statement.value if isinstance(statement, Assign) else _condition(statement)).leaves()
        }
        unchanged = {name: value for name, value in self.variables.items() if name in used and name not in written}

        earlier = set(self.types)
        self.variables |= {variable: Term(name) for variable, name in state.items()}
        body = replace(self, variables=self.variables | counters, decisions=[], trips=trips)
        body.unroll(loop.body)
        after = {name: body.variables.get(variable, Term(name)) for variable, name in state.items()}

        self.variables |= {variable: heads[-1][variable] for variable in counters}
        variant = _variant(*next(iter(steps.items())), trips)
        names = frozenset(self.types.keys() - earlier)
        self.loops.append(Loop(trips, counters, variant, unchanged, state, before, after, body.decisions, names))

    def _heads(self, loop: While) -> list[dict[str, Term]]:
        """The variables at each test of the guard, from a trial run."""
        trial = SymbolicState(
            self.theory, self.declared, dict(self.variables), types=dict(self.types), budget=self.budget
        )
        heads = [dict(trial.variables)]
        while trial._decide("while", loop.condition):
            trial.unroll(loop.body)
            heads.append(dict(trial.variables))
        return heads


def execute(theory: str, procedure: Procedure, arguments: dict[str, Term], inputs: dict[str, str]) -> SymbolicState:
    """`arguments` are constants, or names of `inputs`, which gives their types."""

    def start() -> SymbolicState:
        run = SymbolicState(theory, procedure.parameters | procedure.variables, dict(arguments), types=dict(inputs))
        run.origins = {name: name for name, kind in inputs.items() if kind.startswith("BArray")}
        return run

    try:
        (run := start()).summarise(procedure.body)
    except Irregular:
        (run := start()).unroll(procedure.body)
    return run


def _condition(statement: object) -> Term:
    assert isinstance(statement, If | While)
    return statement.condition


def _progression(terms: list[Term | None]) -> tuple[Number, int] | None:
    """The start and the step, if the values go up or down evenly, as signed numbers."""
    numbers = [number for term in terms if term and (number := evaluate(term)) and number.bits != 1]
    steps = {second.signed - first.signed for first, second in pairwise(numbers)}
    return (numbers[0], steps.pop()) if len(numbers) == len(terms) and len(steps) == 1 and 0 not in steps else None


def _line(start: Number, step: int) -> Term:
    moved = ROUND if step == 1 else apply("*", step, ROUND)
    return apply("+", start.signed, moved) if start.value else moved


def _variant(variable: str, progression: tuple[Number, int], trips: int) -> Term:
    start, step = progression
    now = apply(f"W{start.bits}.to_sint", Term(variable)) if start.bits else Term(variable)
    end = start.signed + step * trips
    return apply("-", end, now) if step > 0 else apply("-", now, end)
