"""Drops the high bits that nothing reads, so that a 16-bit sum is the same in a register of any width."""

from collections.abc import Sequence

from lanewise_circuit import terms as t
from lanewise_circuit.terms import Term
from lanewise_circuit.terms.ops import ADD, AND, CONCAT, EXTRACT, ITE, MUL, OR, SEXT, SUB, XOR

_LOW_BITS_FROM_LOW_BITS = frozenset((AND, OR, XOR, ADD, SUB, MUL, ITE, SEXT))


def narrowed(roots: Sequence[Term]) -> dict[Term, Term]:
    """For each term that a root depends on, one that equals its low bits. Roots keep their width."""
    terms = t.topological(roots)
    needed = _needed_widths(roots, terms)
    new: dict[Term, Term] = {}
    for term in terms:
        if not (width := needed[term]):
            continue
        # Only a concatenation can lack operands here, and only those that lie above `width`.
        args = tuple(new[arg] for arg in term.args if arg in new)
        if width == term.bits and args == term.args:
            new[term] = term
        elif term.op is EXTRACT:
            new[term] = t.extract(args[0], term.low, width)
        elif term.op is CONCAT:
            new[term] = t.extract(t.concat(args), 0, width)
        elif term.op is SEXT:
            new[term] = t.resize(args[0], width, signed=True)
        elif term.op in _LOW_BITS_FROM_LOW_BITS:
            new[term] = t.rebuild(term, [t.extract(arg, 0, min(width, arg.bits)) for arg in args])
        else:
            new[term] = t.extract(t.rebuild(term, args) if args else term, 0, width)
    return new


def _needed_widths(roots: Sequence[Term], terms: Sequence[Term]) -> dict[Term, int]:
    """How many low bits of each term the roots depend on."""
    needed = dict.fromkeys(terms, 0) | {root: root.bits for root in roots}
    for term in reversed(terms):
        if not (width := needed[term]):
            continue
        op = term.op
        position = 0
        for arg in term.args:
            if op is EXTRACT:
                read = term.low + width
            elif op is CONCAT:
                read = width - position
                position += arg.bits
            elif op in _LOW_BITS_FROM_LOW_BITS:
                read = width
            else:
                read = arg.bits
            needed[arg] = max(needed[arg], min(read, arg.bits))
    return needed
