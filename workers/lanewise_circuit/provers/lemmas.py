"""Decides small equalities for the other provers, within fixed limits, and caches the answers."""

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.errors import OutOfTime, Undecided
from lanewise_circuit.gates.solver import Solver
from lanewise_circuit.goals import Goal
from lanewise_circuit.lanes.partition import Lane
from lanewise_circuit.lanes.support import Support
from lanewise_circuit.provers.congruence.reading import Reading
from lanewise_circuit.provers.exhaustive import Exhaustive
from lanewise_circuit.provers.interface import OpenLanes, Progress
from lanewise_circuit.terms import Assignment, Op, Term
from lanewise_circuit.terms.evaluate import Evaluator
from lanewise_circuit.terms.sample import row, sample

ROWS = 32
MOST_BITS_TO_ENUMERATE = 18
MOST_CONFLICTS = 10_000
MOST_GATES = 30_000


class Lemmas:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._holds: dict[tuple[Term, Term], bool] = {}
        self.witnesses: dict[tuple[Term, Term], Assignment] = {}
        """For the pairs that were seen to differ."""

    def equal(self, a: Term, b: Term) -> bool:
        """True only if they are equal on every input in range."""
        if a is b:
            return True
        if (a, b) not in self._holds:
            try:
                witness = self._difference(a, b)
                if witness is not None:
                    self.witnesses[a, b] = witness
                self._holds[a, b] = witness is None
            except OutOfTime:
                raise
            except Undecided:
                self._holds[a, b] = False
        return self._holds[a, b]

    def _difference(self, a: Term, b: Term) -> Assignment | None:
        """An input on which they differ, or None if there is none. Raises Undecided."""
        goal, terms = Goal(a, b), t.topological([a, b])
        if any(term.op is Op.MUL for term in terms):  # SAT is slow on products, so algebra goes first
            difference = t.sub(a, b)
            form = Reading([difference], self._budget).value(difference, signed=True)
            if form.interval() == (0, 0):
                return None
        evaluator = Evaluator([goal.fails])
        inputs = sample(evaluator.inputs, ROWS)
        [failures] = evaluator(inputs, ROWS)
        if failures.any():
            return row(inputs, int(failures.argmax()))
        support = Support(terms)
        used = support.whole(a) | support.whole(b)
        if used.bit_count() <= MOST_BITS_TO_ENUMERATE:
            progress = Progress()
            lane = Lane([goal], support.by_variable(used))
            Exhaustive().attempt(OpenLanes([lane]), progress, self._budget)
            if progress.proved or progress.counterexample is not None:
                return progress.counterexample
        return satisfy(goal.fails, self._budget)


def satisfy(condition: Term, budget: Budget) -> Assignment | None:
    """An input on which `condition` holds, or None if there is none. Raises Undecided past the limits."""
    with Solver(most_gates=MOST_GATES) as solver:
        return solver.satisfy(condition, budget, MOST_CONFLICTS)
