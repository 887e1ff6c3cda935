"""Rebuilds the right side from the inputs up, putting in the left side's term wherever the two are proved equal."""

from collections.abc import Sequence
from contextlib import suppress

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.errors import Undecided
from lanewise_circuit.goals import EQUAL, Goal
from lanewise_circuit.provers.interface import OpenLanes, Progress
from lanewise_circuit.provers.lemmas import satisfy
from lanewise_circuit.provers.sweeping.cuts import WIRING, Cuts
from lanewise_circuit.provers.sweeping.pairing import Pairing
from lanewise_circuit.provers.widths import narrowed
from lanewise_circuit.terms import Assignment, Term

MOST_FAILURES_IN_A_ROW = 4
"""Along one path. Past a real difference every pair fails, and each at a greater cost."""
MOST_SEARCHES = 4
MOST_PARTED = 16


class Sweeping:
    method = "sweeping"

    def attempt(self, problem: OpenLanes, progress: Progress, budget: Budget) -> None:
        if goals := [goal for goal in problem.goals if goal.relation == EQUAL and goal.left.args]:
            _Sweep(goals, progress, budget.share(0.7)).run()


class _Sweep:
    def __init__(self, goals: Sequence[Goal], progress: Progress, budget: Budget) -> None:
        self._goals, self._progress, self._budget = goals, progress, budget
        self._narrow = narrowed([side for goal in goals for side in (goal.left, goal.right)])
        self._original = {new: old for old, new in reversed(self._narrow.items())}
        self._cuts = Cuts(budget)
        self._searches = MOST_SEARCHES

    def run(self) -> None:
        lefts = [self._narrow[goal.left] for goal in self._goals]
        rights = [self._narrow[goal.right] for goal in self._goals]
        left_terms = t.topological(lefts)
        pairing, on_the_left = Pairing([*lefts, *rights], left_terms), set(left_terms)
        new: dict[Term, Term] = {}
        failures: dict[Term, int] = {}
        for term in t.topological(rights):
            self._budget.check()
            args = tuple(new[arg] for arg in term.args)
            rebuilt = term if args == term.args else t.rebuild(term, args)
            failed = max((failures.get(arg, 0) for arg in term.args), default=0)
            is_old = rebuilt in on_the_left or (term.op in WIRING and on_the_left.issuperset(args))
            if not is_old and failed < MOST_FAILURES_IN_A_ROW and (partner := pairing.partner(term)):
                left, resized = partner
                if self._match(resized, rebuilt):
                    rebuilt = resized
                    on_the_left.add(rebuilt)
                    self._note_match(left, term)
                elif self._progress.counterexample is not None:
                    return
                else:
                    failed += 1
                    self._note_failure(term, first=failed == 1)
            new[term] = rebuilt
            if rebuilt in on_the_left or is_old:
                self._share(rebuilt)
            elif failed:
                failures[term] = failed
        for goal, left, right in zip(self._goals, lefts, rights, strict=True):
            worth_trying = failures.get(right, 0) < 2
            if left is new[right] or (worth_trying and self._match(left, new[right])):
                self._progress.proved.add(goal)
            elif self._progress.counterexample is not None:
                return

    def _share(self, term: Term) -> None:
        if term not in self._cuts.shared:
            self._cuts.shared.add(term)
            if term.op in WIRING:
                for arg in term.args:
                    self._share(arg)

    def _match(self, left: Term, right: Term) -> bool:
        """True only if they are proved equal. If cuts do not prove it, it looks for a counterexample."""
        if self._cuts.equal(left, right):
            return True
        if self._searches and left.bits > 1:
            self._searches -= 1
            if not self._refutes(self._cuts.hint):
                with suppress(Undecided):
                    witness = satisfy(t.ne(left, right), self._budget.share(0.1, at_most=2))
                    if witness is None:
                        return True
                    self._refutes(witness)
        return False

    def _refutes(self, assignment: Assignment) -> bool:
        if found := any(t.values_of([goal.fails for goal in self._goals], assignment)):
            self._progress.counterexample = assignment
        return found

    def _note_match(self, left: Term, right: Term) -> None:
        self._progress.cut_points.append((self._original.get(left, left), self._original.get(right, right)))

    def _note_failure(self, term: Term, *, first: bool) -> None:
        if first and len(self._progress.parted_at) < MOST_PARTED:
            self._progress.parted_at.append(self._original.get(term, term))
