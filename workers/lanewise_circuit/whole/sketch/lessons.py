"""What was learnt of a loop, as the first guess when it is entered again. Like all guesses, it is not trusted."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from lanewise_circuit import terms as t
from lanewise_circuit.loops.invariant import Invariant
from lanewise_circuit.loops.search.guess import Shape, is_small
from lanewise_circuit.loops.slots import Slot
from lanewise_circuit.machine.state import State
from lanewise_circuit.terms import Op, Term

MOST_TERMS_MATCHED = 40


@dataclass(frozen=True)
class Lesson:
    """An invariant that was kept by a round, and under which nothing could go wrong."""

    invariant: Invariant
    shapes: Mapping[Slot, Shape]
    """Of the slots that the round changed."""
    counters: frozenset[Slot]
    given: Mapping[str, Term]
    """The registers on entry."""

    def facts_for(self, invariant: Invariant, entry: State) -> list[Term]:
        """Its facts, said of another entry's variables. They need not hold there."""
        renamed: dict[Term, Term] = {}
        for name, old in self.given.items():
            renamed.update(_matches(old, entry.register(name)))
        renamed[self.invariant.rounds] = invariant.rounds
        for slot, old_content in self.invariant.contents.items():
            old_variable, variable = old_content.variable, (new := invariant.contents.get(slot)) and new.variable
            if old_variable and variable and old_variable.bits == variable.bits:
                renamed[old_variable] = variable
        facts = [fact for fact in self.invariant.facts if renamed.keys() >= {*t.variables([fact])}]
        return t.substitute(facts, renamed)


def _matches(old: Term, new: Term) -> Iterator[tuple[Term, Term]]:
    """Each variable of `old` with the one in its place, if the two differ in nothing but variables and constants."""
    if old.op is Op.VAR and old.bits == new.bits:
        yield old, new
    elif old.op is new.op and len(old.args) == len(new.args) and is_small(old, most=MOST_TERMS_MATCHED):
        for pair in zip(old.args, new.args, strict=True):
            yield from _matches(*pair)


@dataclass
class LoopNotes:
    """Of one loop under one stack of calls."""

    dead: frozenset[str]
    """The registers that are written in it, and whose values at its head are never read."""
    lesson: Lesson | None = None
    limits: dict[str, int] = field(default_factory=dict)
    """How far each counter was last found to go."""
