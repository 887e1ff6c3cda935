"""A branch that both sides take alike, such as on whether a key is valid, ties all that they compute after it together.

Once the two conditions are proved equal, one new bit stands for both. That forgets what they say of the inputs, so a
proof of the new goals is one of the old, and a counterexample says nothing.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from lanewise_circuit import terms as t
from lanewise_circuit.goals import Goal
from lanewise_circuit.terms import Op, Taint, Term
from lanewise_circuit.terms.node import next_id

FEWEST_GOALS, MOST_CONDITIONS = 8, 4


def with_shared_branches(goals: Sequence[Goal], are_equal: Callable[[Term, Term], bool]) -> list[Goal] | None:
    """None if no condition is shared."""
    replacements: dict[Term, Term] = {}
    theirs = _common_conditions(goal.left for goal in goals)
    for ours in _common_conditions(goal.right for goal in goals):
        candidates = (each for other in theirs for each in (other, t.not_(other)))
        alike = (each for each in candidates if t.value_of(each, {}) == t.value_of(ours, {}))
        if ours not in replacements and (same := next((each for each in alike if are_equal(each, ours)), None)):
            bit = replacements.get(same) or t.var(f"%branch{next_id()}", 1, Taint.PUBLIC)
            replacements |= {same: bit, t.not_(same): t.not_(bit), ours: bit, t.not_(ours): t.not_(bit)}
    if not replacements:
        return None
    new = iter(t.substitute([term for goal in goals for term in goal.terms], replacements))
    return [replace(goal, left=next(new), right=next(new), guard=next(new)) for goal in goals]


def _common_conditions(roots: Iterable[Term]) -> list[Term]:
    counts = Counter(condition for root in roots for condition in _conditions(root))
    return [each for each, count in counts.most_common(MOST_CONDITIONS) if count >= FEWEST_GOALS and each.args]


def _conditions(root: Term) -> list[Term]:
    """Of the choices that were made after all arithmetic."""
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
