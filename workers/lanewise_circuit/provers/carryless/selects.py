"""Rewrites a choice by masks as a product with the difference of its arms, which often has a lower degree than they."""

from collections.abc import Sequence
from itertools import permutations, product

from lanewise_circuit import terms as t
from lanewise_circuit.terms import Op, Term


def by_differences(roots: Sequence[Term]) -> list[Term]:
    """Terms that equal the roots."""
    new: dict[Term, Term] = {}
    for term in t.topological(roots):
        args = tuple(new[arg] for arg in term.args)
        rebuilt = term if args == term.args else t.rebuild(term, args)
        new[term] = _as_choice(rebuilt) or rebuilt
    return [new[root] for root in roots]


def _as_choice(term: Term) -> Term | None:
    """(x & m) | (y & ~m) is y ^ ((x ^ y) & m), and so is (x & m) ^ (y & ~m)."""
    if term.op not in (Op.OR, Op.XOR) or any(arg.op is not Op.AND for arg in term.args):
        return None
    first, second = term.args
    for (x, mask), (y, other_mask) in product(permutations(first.args), permutations(second.args)):
        if _is_mask(mask) and other_mask in (t.not_(mask), _inverted_before_extension(mask)):
            return t.xor(y, t.and_(t.xor(x, y), mask))
    return None


def _is_mask(term: Term) -> bool:
    return (term.lo, term.hi) == (-1, 0)


def _inverted_before_extension(mask: Term) -> Term | None:
    return t.sext(t.not_(mask.args[0]), mask.bits) if mask.op is Op.SEXT else None
