"""A test on the greatest or the least of many values, as a test on each: c < max(x, y) is c < x or c < y.

A compiler makes the one of the other. The tests within a maximum each read many inputs, and no diagram could hold them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.terms import Op, Term

FEW_VALUES = 2


class Extreme(NamedTuple):
    order: Op
    is_greatest: bool


def without_extremes(roots: Sequence[Term]) -> list[Term]:
    terms = t.topological(roots)
    choosing = {term.args[0] for term in terms if _extreme(term)}
    tests = (term for term in terms if term.op in (Op.ULT, Op.SLT) and term not in choosing)
    spread = {test: each for test in tests if (each := _spread(test))}
    return t.substitute(roots, spread) if spread else list(roots)


def _extreme(term: Term) -> Extreme | None:
    if term.op is Op.ITE and (test := term.args[0]).op in (Op.ULT, Op.SLT):
        if term.args[1:] == test.args:  # x < y ? x : y
            return Extreme(test.op, is_greatest=False)
        if term.args[1:] == test.args[::-1]:  # x < y ? y : x
            return Extreme(test.op, is_greatest=True)
    return None


def _spread(test: Term) -> Term | None:
    less, (small, large) = t.ult if test.op is Op.ULT else t.slt, test.args
    for is_greatest in (True, False):
        kind = Extreme(test.op, is_greatest)
        if len(values := _values(large, kind)) > FEW_VALUES:
            return (t.any_of if is_greatest else t.all_of)(less(small, each) for each in values)
        if len(values := _values(small, kind)) > FEW_VALUES:
            return (t.all_of if is_greatest else t.any_of)(less(each, large) for each in values)
    return None


def _values(term: Term, kind: Extreme) -> list[Term]:
    """Those of which `term` is that extreme."""
    values, pending, seen = [], [term], {term}
    while pending:
        if _extreme(each := pending.pop()) == kind:
            pending += [arg for arg in each.args[1:] if arg not in seen]
            seen.update(each.args[1:])
        else:
            values.append(each)
    return values
