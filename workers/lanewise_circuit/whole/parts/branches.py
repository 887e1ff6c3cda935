"""A branch that both sides take alike, such as on whether a key is valid, ties all that they compute after it together.

Once the two conditions are proved equal, one new bit stands for both. That forgets what they say of the inputs, so a
proof of the new goals is one of the old, and a counterexample says nothing.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache

from lanewise_circuit import terms as t
from lanewise_circuit.goals import Goal
from lanewise_circuit.terms import Op, Taint, Term
from lanewise_circuit.terms.node import next_id
from lanewise_circuit.whole.questions import conjuncts
from lanewise_circuit.whole.shapes import shape_of

MOST_CONDITIONS, FEWEST_TERMS = 4, 100


class Branches:
    def __init__(self, are_equal: Callable[[Term, Term], bool]) -> None:
        self._are_equal = cache(are_equal)
        self._bits: dict[Term, Term] = {}

    def shared_in(self, goals: Sequence[Goal]) -> list[Goal] | None:
        """None if they have no condition in common."""
        theirs = _common_conditions(goal.left for goal in goals)
        for ours in _common_conditions(goal.right for goal in goals):
            if ours not in self._bits:
                self._pair(ours, theirs)
        old = [term for goal in goals for term in goal.terms]
        if not self._bits or (substituted := t.substitute(old, self._bits)) == old:
            return None
        new = iter(substituted)
        return [replace(goal, left=next(new), right=next(new), guard=next(new)) for goal in goals]

    def _pair(self, ours: Term, theirs: Sequence[Term]) -> None:
        for other in theirs:
            same = other if t.value_of(other, {}) == t.value_of(ours, {}) else t.not_(other)
            if self._are_equal(same, ours):
                bit = self._bits.get(same) or t.var(f"%branch{next_id()}", 1, Taint.PUBLIC)
                self._bits |= {same: bit, t.not_(same): t.not_(bit), ours: bit, t.not_(ours): t.not_(bit)}
                return


def _common_conditions(roots: Iterable[Term]) -> list[Term]:
    counts = Counter(condition for root in roots for condition in _conditions(root))
    common = (condition for condition, _ in counts.most_common(MOST_CONDITIONS))
    return [each for each in common if not shape_of([each], lambda _: False, FEWEST_TERMS)]


def _conditions(root: Term) -> list[Term]:
    """Those of a path, or of the choices that were made after all arithmetic."""
    if root.bits == 1:
        return conjuncts(root)
    found: dict[Term, None] = {}
    seen, pending = {root}, [root]
    while pending:
        term = pending.pop()
        if term.op is Op.ITE:
            found[term.args[0]] = None
        below = term.args[1:] if term.op is Op.ITE else term.args if term.op in (Op.EXTRACT, Op.CONCAT) else ()
        pending += (each for each in below if each not in seen)
        seen.update(below)
    return list(found)
