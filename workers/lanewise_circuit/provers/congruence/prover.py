"""A congruence holds if the difference of its sides is the zero polynomial. A word that may wrap leaves a term in it."""

from lanewise_circuit.budget import Budget
from lanewise_circuit.goals import Congruent, Within
from lanewise_circuit.provers.congruence.forms import Atom
from lanewise_circuit.provers.congruence.reading import Reading
from lanewise_circuit.provers.congruence.residues import Residues
from lanewise_circuit.provers.interface import Problem, Progress
from lanewise_circuit.provers.widths import narrowed
from lanewise_circuit.terms import Op, Term, topological

MOST_PARTED = 16


class Congruence:
    method = "congruence and intervals"

    def attempt(self, problem: Problem, progress: Progress, budget: Budget) -> None:
        goals = [(goal, goal.relation) for goal in problem.goals if isinstance(goal.relation, Congruent | Within)]
        sides = [side for goal, _ in goals for side in (goal.left, goal.right)]
        narrow, budget = narrowed(sides), budget.share(0.6)
        reading = Reading([narrow[side] for side in sides], budget)
        residues: dict[int, Residues] = {}
        left_over: set[Atom] = set()
        for goal, relation in goals:
            right = reading.final_value(narrow[goal.right], signed=relation.signed)
            lo, hi = progress.ranges[goal] = right.interval()
            if isinstance(relation, Within):
                if relation.lo <= lo and hi <= relation.hi:
                    progress.proved.add(goal)
                else:
                    progress.note = f"an output is only known to lie from {lo} to {hi}"
                continue
            left = reading.final_value(narrow[goal.left], signed=relation.signed)
            modulo = residues.setdefault(relation.modulus, Residues(relation.modulus, budget))
            difference = modulo.polynomial(right.plus(left, -relation.factor))
            if difference == {}:
                progress.proved.add(goal)
            left_over.update(atom for monomial in difference or () for atom in monomial)
        _blame(left_over, narrow, [goal.right for goal, _ in goals], progress)


def _blame(left_over: set[Atom], narrow: dict[Term, Term], rights: list[Term], progress: Progress) -> None:
    """Names the first words whose value the algebra lost."""
    lost = [atom for atom in sorted(left_over, key=lambda atom: atom.age) if atom.origin and atom.origin.op != Op.VAR]
    if not lost or not (first := lost[0].origin):
        return
    on_the_right = {narrow[term]: term for term in reversed(topological(rights)) if term in narrow}
    suspects = (each for atom in lost if atom.origin for each in (*atom.origin.args[:1], atom.origin))
    progress.parted_at = [on_the_right[term] for term in suspects if term in on_the_right][:MOST_PARTED]
    whose = "the variant" if first in on_the_right else "the reference"
    if lost[0].sign_of or lost[0].congruent:
        progress.note = f"a word of {whose} may overflow, or is reduced in a way that is not understood"
    else:
        progress.note = f"{whose} uses an operation that has no meaning modulo the modulus ({first.op.name.lower()})"
