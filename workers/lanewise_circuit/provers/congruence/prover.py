"""A congruence holds if the difference of its sides is the zero polynomial. A possible overflow leaves a term in it."""

from lanewise_circuit.budget import Budget
from lanewise_circuit.goals import Congruent, Goal, Within
from lanewise_circuit.provers.congruence.climbing import climb
from lanewise_circuit.provers.congruence.forms import Atom
from lanewise_circuit.provers.congruence.growth import fitting_sums, outgrown_sums
from lanewise_circuit.provers.congruence.halves import with_signed_products
from lanewise_circuit.provers.congruence.reading import Reading
from lanewise_circuit.provers.congruence.residues import Residues
from lanewise_circuit.provers.interface import OpenLanes, Progress
from lanewise_circuit.provers.widths import narrowed
from lanewise_circuit.terms import Term, topological

MOST_PARTED = 16
MOST_CLIMBS = 3


class Congruence:
    method = "congruence and intervals"

    def attempt(self, problem: OpenLanes, progress: Progress, budget: Budget) -> None:
        goals = [(goal, goal.relation) for goal in problem.goals if isinstance(goal.relation, Congruent | Within)]
        sides = [side for goal, _ in goals for side in (goal.left, goal.right)]
        narrow, budget = _prepared(sides), budget.share(0.6)
        reading = Reading([narrow[side] for side in sides], budget)
        residues: dict[int, Residues] = {}
        left_over: set[Atom] = set()
        for goal, relation in goals:
            right = reading.value(narrow[goal.right], signed=relation.signed)
            lo, hi = progress.ranges[goal] = right.interval()
            if isinstance(relation, Within):
                if relation.lo <= lo and hi <= relation.hi:
                    progress.proved.add(goal)
                else:
                    progress.note = f"the tightest range proved for an output is {lo} to {hi}"
                    left_over.update(atom for atom in right if atom.is_overflow)
                continue
            left = reading.value(narrow[goal.left], signed=relation.signed)
            modulo = residues.setdefault(relation.modulus, Residues(relation.modulus, budget))
            difference = modulo.polynomial(right.plus(left, -relation.factor))
            if difference == {}:
                progress.proved.add(goal)
            left_over.update(atom for monomial in difference or () for atom in monomial)
        # An atom that is left in a difference, and is not an input, is a word that has no exact integer form.
        lost = sorted((atom for atom in left_over if atom.origin and atom.origin.args), key=lambda atom: atom.age)
        if not any(goal.of_number for goal, _ in goals):  # where limbs carry, a sum is meant to wrap
            _list_bounds(reading, lost, _originals([goal for goal, _ in goals], narrow), progress)
        if lost:
            _explain(lost, [goal for goal, _ in goals], narrow, progress, budget)


def _prepared(sides: list[Term]) -> dict[Term, Term]:
    """For each term that still matters, one that equals its low bits."""
    joined = with_signed_products(sides)
    narrow = narrowed([joined[side] for side in sides])
    return {term: narrow[equal] for term, equal in joined.items() if equal in narrow}


def _list_bounds(reading: Reading, lost: list[Atom], originals: dict[Term, set[Term]], progress: Progress) -> None:
    fitting = fitting_sums(reading)
    progress.fitting = [each._replace(term=term) for each in fitting for term in originals.get(each.term, ())]
    overflows = outgrown_sums(reading, (atom.origin for atom in lost if atom.origin and atom.is_overflow))
    placed = (each._replace(term=term) for each in overflows for term in originals.get(each.term, ()))
    progress.overflows = sorted(placed, key=lambda each: each.term.id)


def _originals(goals: list[Goal], narrow: dict[Term, Term]) -> dict[Term, set[Term]]:
    """For each narrowed term, the oldest on each side that it was made from."""
    originals: dict[Term, set[Term]] = {}
    for roots in ([goal.right for goal in goals], [goal.left for goal in goals]):
        for narrow_term, term in _oldest_sources(roots, narrow).items():
            originals.setdefault(narrow_term, set()).add(term)
    return originals


def _oldest_sources(roots: list[Term], narrow: dict[Term, Term]) -> dict[Term, Term]:
    return {narrow[term]: term for term in reversed(topological(roots)) if term in narrow}


def _explain(lost: list[Atom], goals: list[Goal], narrow: dict[Term, Term], progress: Progress, budget: Budget) -> None:
    on_the_right = _oldest_sources([goal.right for goal in goals], narrow)
    wraps = [atom.origin for atom in lost if atom.origin and atom.is_overflow]
    suspects = list(dict.fromkeys(wraps or [atom.origin for atom in lost if atom.origin]))
    progress.parted_at = [on_the_right[term] for term in suspects if term in on_the_right][:MOST_PARTED]
    whose = "the variant" if suspects[0] in on_the_right else "the reference"
    problem = "may overflow" if wraps else "comes from an operation that cannot be read as integer arithmetic"
    progress.note = f"a word of {whose} {problem}"
    if not wraps:
        return
    for word in suspects[:MOST_CLIMBS]:
        progress.counterexample = climb(word, goals, budget)
        if progress.counterexample is not None:
            return
