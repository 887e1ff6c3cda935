"""What a prover is given, and what it may answer."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from lanewise_circuit.budget import Budget
from lanewise_circuit.goals import Goal
from lanewise_circuit.lanes.partition import Lane
from lanewise_circuit.terms import Assignment, Term


@dataclass(frozen=True)
class OpenLanes:
    """All that is still open: one lane of each class, each with its open goals only.

    The precondition is the range of each variable. Lanes share no input bit, but may share terms.
    """

    lanes: Sequence[Lane]

    @property
    def goals(self) -> list[Goal]:
        return [goal for lane in self.lanes for goal in lane.goals]


class Overflow(NamedTuple):
    """A word whose exact value was not shown to fit."""

    term: Term
    derived: tuple[int, int]
    needed: tuple[int, int]


class SumBounds(NamedTuple):
    """A word whose exact value was shown to fit."""

    term: Term
    derived: tuple[int, int]
    needed: tuple[int, int]


@dataclass
class Progress:
    """A prover fills this in as it goes, so that running out of time or memory loses nothing."""

    proved: set[Goal] = field(default_factory=set)
    """Goals that hold for every input in range. This is trusted."""
    counterexample: Assignment | None = None
    """Not trusted: the ladder evaluates the goals on it."""
    tested: int = 0
    """The number of inputs on which every goal was seen to hold."""
    ranges: dict[Goal, tuple[int, int]] = field(default_factory=dict)
    """Proved bounds on a goal's `right`, as integers of the signedness that its relation names."""
    cut_points: list[tuple[Term, Term]] = field(default_factory=list)
    """Inner terms of the left and the right side that were proved to match."""
    parted_at: list[Term] = field(default_factory=list)
    """The first terms of the right side for which no match was found."""
    overflows: list[Overflow] = field(default_factory=list)
    """Of either side, oldest first: those that stand in the way of a proof, or that the counterexample brings about."""
    fitting: list[SumBounds] = field(default_factory=list)
    """Of either side, for the drawing of how bounds grow."""
    note: str | None = None
    """Why it stopped short, in a user's words."""


class Prover(Protocol):
    @property
    def method(self) -> str:
        """How the report names it."""

    def attempt(self, problem: OpenLanes, progress: Progress, budget: Budget) -> None:
        """Returns quickly from a problem that is not its kind. May raise OutOfTime or MemoryError."""
