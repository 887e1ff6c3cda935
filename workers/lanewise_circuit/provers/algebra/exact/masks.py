"""Bitwise expressions that choose between words by a mask."""

from collections.abc import Mapping

from lanewise_circuit import terms as t
from lanewise_circuit.terms import Op, Term

BITWISE = (Op.AND, Op.OR, Op.XOR)
MOST_TERMS = 48
_MOVES_BITS = (*BITWISE, Op.CONCAT, Op.EXTRACT)


def _cone(root: Term) -> tuple[list[Term], list[Term]]:
    """The terms near `root` that only move or combine bits, and the words that they start from."""
    inner, leaves, seen = [root], list[Term](), {root}
    for term in inner:  # which grows
        for arg in term.args:
            if arg not in seen:
                seen.add(arg)
                (inner if arg.op in _MOVES_BITS and len(inner) < MOST_TERMS else leaves).append(arg)
    return inner, leaves


def words_under(root: Term) -> list[Term]:
    """Those that may be masks."""
    inner, leaves = _cone(root)
    slices = [term for term in inner if term.op is Op.EXTRACT]
    return [term for term in (*leaves, *slices) if term.bits > 1 and term.op is not Op.CONST]


def under_masks(root: Term, values: Mapping[Term, int]) -> Term:
    """Equals `root` on the inputs on which these words have these values."""
    _, leaves = _cone(root)
    constants = {word: t.const(value, word.bits) for word, value in values.items()}
    return t.substitute([root], {leaf: leaf for leaf in leaves} | constants)[0]
