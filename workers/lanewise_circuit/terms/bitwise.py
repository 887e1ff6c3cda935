"""AND, OR and XOR. Masking and the joining of disjoint fields become slices; a vector is worked element by element."""

from collections.abc import Callable, Iterable
from functools import reduce

from lanewise_circuit.terms.node import FALSE, TRUE, const, node, width_error
from lanewise_circuit.terms.ops import AND, CONCAT, CONST, OR, SEXT, XOR, Op
from lanewise_circuit.terms.slices import common_seams, concat, cut, has_constant_part, parts_of, run_ends, sext
from lanewise_circuit.terms.term import Term

WORD = 64


def ordered(a: Term, b: Term) -> tuple[Term, Term]:
    """The operands of a commutative operator: the older first, but a constant last."""
    if a.bits != b.bits:
        raise width_error(a, b)
    if b.op is not CONST and (a.op is CONST or a.id > b.id):
        # Rule commute: x op y -> y op x, if x is a constant or the newer term, for + * & | ^ ==
        return b, a
    return a, b


def and_(a: Term, b: Term) -> Term:
    a, b = ordered(a, b)
    if b.op is CONST:
        if a.op is CONST:
            # Rule and_fold: c & d -> its value
            return const(a.value & b.value, a.bits)
        if not a.ones & ~b.value:
            # Rule and_keeps_all: x & c -> x, if c has every bit that can be set in x
            return a
        # Rule and_mask: x & c -> the slices of x where c is set, and zeros elsewhere
        return blend(b.value, a, const(0, a.bits))
    if a is b:
        # Rule and_self: x & x -> x
        return a
    if is_not(b) and b.args[0] is a:
        # Rule and_complement: x & ~x -> 0
        return const(0, a.bits)
    return _bitwise(and_, AND, a, b)


def or_(a: Term, b: Term) -> Term:
    a, b = ordered(a, b)
    if b.op is CONST:
        if a.op is CONST:
            # Rule or_fold: c | d -> its value
            return const(a.value | b.value, a.bits)
        # Rule or_mask: x | c -> ones where c is set, and the slices of x elsewhere
        return blend(b.value, b, a)
    if a is b:
        # Rule or_self: x | x -> x
        return a
    if not a.ones & b.ones:
        return join_disjoint(a, b)
    if is_not(b) and b.args[0] is a:
        # Rule or_complement: x | ~x -> -1
        return const(-1, a.bits)
    return _bitwise(or_, OR, a, b)


def xor(a: Term, b: Term) -> Term:
    a, b = ordered(a, b)
    if b.op is CONST:
        if a.op is CONST:
            # Rule xor_fold: c ^ d -> its value
            return const(a.value ^ b.value, a.bits)
        if a.op is XOR and a.args[1].op is CONST:
            # Rule xor_merge_constants: (x ^ c) ^ d -> x ^ (c ^ d)
            return xor(a.args[0], const(a.args[1].value ^ b.value, a.bits))
    if a is b:
        # Rule xor_self: x ^ x -> 0
        return const(0, a.bits)
    if not a.ones & b.ones:
        # Rule xor_disjoint: x ^ y -> x | y, if no bit can be set in both
        return join_disjoint(a, b)
    if b.op is XOR:  # a term is newer than its operands, so only `b` can hold the other
        first, second = b.args
        if a is first:
            # Rule xor_cancel_first: x ^ (x ^ y) -> y
            return second
        if a is second:
            # Rule xor_cancel_second: y ^ (x ^ y) -> x
            return first
    if a.bits == 1 and b.op is not CONST:
        # Negations move outwards, so that the flags of a signed comparison cancel to the comparison.
        if is_not(a):
            # Rule xor_not_first: ~b1 ^ b2 -> ~(b1 ^ b2)
            return not_(xor(a.args[0], b))
        if is_not(b):
            # Rule xor_not_second: b1 ^ ~b2 -> ~(b1 ^ b2)
            return not_(xor(a, b.args[0]))
    return _bitwise(xor, XOR, a, b)


def not_(term: Term) -> Term:
    return xor(term, const(-1, term.bits))


def is_not(term: Term) -> bool:
    """Whether it is x ^ -1. No term but the constant -1 has an interval that starts there."""
    return term.op is XOR and term.args[1].lo == (1 << term.bits) - 1


def all_of(conditions: Iterable[Term]) -> Term:
    return reduce(and_, conditions, TRUE)


def any_of(conditions: Iterable[Term]) -> Term:
    return reduce(or_, conditions, FALSE)


def blend(mask: int, where_set: Term, where_clear: Term) -> Term:
    """Each bit comes from one of two terms, by that bit of `mask`."""
    ends = run_ends(mask, where_set.bits)
    # Runs of set and of clear bits alternate.
    even_runs, odd_runs = (where_set, where_clear) if mask & 1 else (where_clear, where_set)
    if len(ends) == 1:
        return even_runs
    pieces = cut(parts_of(even_runs), ends)
    pieces[1::2] = cut(parts_of(odd_runs), ends)[1::2]
    return concat(pieces)


def join_disjoint(a: Term, b: Term) -> Term:
    """a | b, for terms that can have no set bit in common."""
    if b.ones == 0:
        # Rule join_zero: x | 0 -> x
        return a
    # Whole parts are taken where that is possible: a slice of a part would hide that it is the part.
    for this, other in ((a, b), (b, a)):
        mask = _nonzero_parts(this)
        if not mask & other.ones:
            # Rule join_parts: x | y -> the parts of x that are not zero, and y elsewhere, if y is zero under those
            return blend(mask, this, other)
    # Rule join_bits: x | y -> x where a bit of x can be set, and y elsewhere
    return blend(a.ones, a, b)


def _nonzero_parts(term: Term) -> int:
    """A mask over each part that is not the constant 0."""
    mask = position = 0
    for part in parts_of(term):
        if part.ones:
            mask |= ((1 << part.bits) - 1) << position
        position += part.bits
    return mask


def _bitwise(build: Callable[[Term, Term], Term], op: Op, a: Term, b: Term) -> Term:
    """Splits a vector into its elements, and a word where a field is constant. Other words stay whole."""
    if a.op is CONCAT or b.op is CONCAT:
        if a.bits > WORD or has_constant_part(a) or has_constant_part(b):
            ends = common_seams(a, b)
            if len(ends) > 1:
                # Rule bitwise_by_fields: [x1, x2] op [y1, y2] -> [x1 op y1, x2 op y2], for & | ^
                return concat(map(build, cut(parts_of(a), ends), cut(parts_of(b), ends)))
    elif a.op is SEXT and b.op is SEXT and a.args[0].bits == b.args[0].bits:
        # Rule bitwise_sext: sext(x) op sext(y) -> sext(x op y), for & | ^ and x as wide as y
        return sext(build(a.args[0], b.args[0]), a.bits)
    return node(op, a.bits, (a, b))
