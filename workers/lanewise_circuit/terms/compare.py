"""Comparisons. Each is one bit wide, and is a constant wherever the intervals decide it."""

from collections.abc import Sequence

from lanewise_circuit.terms.arithmetic import sub
from lanewise_circuit.terms.bitwise import not_, ordered, xor
from lanewise_circuit.terms.bounds import signed_range, unsigned_range
from lanewise_circuit.terms.node import FALSE, TRUE, const, node, width_error
from lanewise_circuit.terms.ops import ADD, CONCAT, CONST, SEXT, SUB, XOR, Op, Taint
from lanewise_circuit.terms.slices import base_and_offset, concat, cut, extract, has_constant_part, msb, seams, sext
from lanewise_circuit.terms.term import Term


def eq(a: Term, b: Term) -> Term:
    a, b = ordered(a, b)
    if a is b:
        # Rule eq_self: x == x -> 1
        return TRUE
    if not _intervals_meet(a, b):
        # Rule eq_intervals: x == y -> 0, if their intervals have no value in common
        return FALSE
    if a.bits == 1:
        # Rule eq_bits: b1 == b2 -> ~(b1 ^ b2)
        return not_(xor(a, b))
    if b.op is CONST:
        return _equals_constant(a, b)
    if a.taint & b.taint & Taint.ADDRESS:
        distance = sub(a, b)
        if not distance.taint & Taint.ADDRESS:
            # Rule eq_same_base: p + x == p + y -> x - y == 0
            return eq(distance, const(0, a.bits))
    bits = max(_unextended_width(a), _unextended_width(b))
    if bits < a.bits:
        # Rule eq_zext: zext(x) == zext(y) -> x == y, at the width of the wider
        return eq(extract(a, 0, bits), extract(b, 0, bits))
    return node(Op.EQ, 1, (a, b))


def _intervals_meet(a: Term, b: Term) -> bool:
    """Whether a - b may be a multiple of 2^bits."""
    least, greatest = a.lo - b.hi, a.hi - b.lo
    first_multiple = least + (-least) % (1 << a.bits)
    return first_multiple <= greatest


def _equals_constant(term: Term, constant: Term) -> Term:
    op = term.op
    if constant.value & ~term.ones:
        # Rule eq_known_zero: x == c -> 0, if c has a bit that cannot be set in x
        return FALSE
    if op is ADD and term.args[1].op is CONST:
        # Rule eq_add_constant: x + c == d -> x == d - c
        return eq(term.args[0], sub(constant, term.args[1]))
    if constant.value == 0:
        if op is XOR and term.args[1].op is CONST:
            # Rule eq_xor_constant: x ^ c == 0 -> x == c, which is not rewritten further
            return node(Op.EQ, 1, term.args)
        if op is XOR:
            # Rule eq_xor: x ^ y == 0 -> x == y
            return eq(*term.args)
        if op is SUB and not term.taint & Taint.ADDRESS:
            # Rule eq_sub: x - y == 0 -> x == y, if neither mentions an address
            return eq(*term.args)
    if op is SEXT:
        inner = term.args[0]
        truncated = extract(constant, 0, inner.bits)
        if sext(truncated, term.bits) is constant:  # any other constant lies outside the interval
            # Rule eq_sext: sext(x) == sext(c) -> x == c
            return eq(inner, truncated)
    if has_constant_part(term):
        return _parts_equal_constant(term.args, constant)
    return node(Op.EQ, 1, (term, constant))


def _parts_equal_constant(parts: Sequence[Term], constant: Term) -> Term:
    unknown, wanted = [], []
    for part, piece in zip(parts, cut([constant], seams(parts)), strict=True):
        if part.op is not CONST:
            unknown.append(part)
            wanted.append(piece)
        elif part is not piece:
            # Rule eq_part_differs: [x, c1] == [d, c2] -> 0, if c1 is not c2
            return FALSE
    # Rule eq_drop_parts: [x, c] == [d, c] -> x == d
    return eq(concat(unknown), concat(wanted))


def _unextended_width(term: Term) -> int:
    """The width that is left when zero extension is undone."""
    if term.op is CONST:
        return max(term.value.bit_length(), 1)
    if term.op is CONCAT and term.args[-1].ones == 0:
        return term.bits - term.args[-1].bits
    return term.bits


def ne(a: Term, b: Term) -> Term:
    return not_(eq(a, b))


def _less(a: Term, b: Term, *, signed: bool) -> Term | None:
    """The rules that signed and unsigned comparisons share. None if none applies."""
    if a.bits != b.bits:
        raise width_error(a, b)
    range_of = signed_range if signed else unsigned_range
    a_lo, a_hi = range_of(a)
    b_lo, b_hi = range_of(b)
    if a_hi < b_lo:
        # Rule less_always: x < y -> 1, if all of x's interval is below y's
        return TRUE
    if a_lo >= b_hi:
        # Rule less_never: x < y -> 0, if none of x's interval is below any of y's
        return FALSE
    if a is b:
        # Rule less_self: x < x -> 0
        return FALSE
    if a.taint & b.taint & Taint.ADDRESS:
        base, a_offset = base_and_offset(a)
        b_base, b_offset = base_and_offset(b)
        if base is b_base and not _may_wrap(base, a_offset, signed) and not _may_wrap(base, b_offset, signed):
            # Rule less_same_base: p + x < p + y -> x <s y, if neither sum can wrap
            return slt(a_offset, b_offset)
    return None


def _may_wrap(base: Term, offset: Term, signed: bool) -> bool:
    """Whether base + offset may leave the signed, or the unsigned, range. The offset is signed in either case."""
    base_lo, base_hi = signed_range(base) if signed else unsigned_range(base)
    offset_lo, offset_hi = signed_range(offset)
    least = -(1 << (base.bits - 1)) if signed else 0
    greatest = least + (1 << base.bits) - 1
    return base_lo + offset_lo < least or base_hi + offset_hi > greatest


def ult(a: Term, b: Term) -> Term:
    if rewritten := _less(a, b, signed=False):
        return rewritten
    bits = max(_unextended_width(a), _unextended_width(b))
    if bits < a.bits:
        # Rule ult_zext: zext(x) < zext(y) -> x < y, at the width of the wider
        return ult(extract(a, 0, bits), extract(b, 0, bits))
    return node(Op.ULT, 1, (a, b))


def slt(a: Term, b: Term) -> Term:
    if rewritten := _less(a, b, signed=True):
        return rewritten
    if b.ones == 0:
        # Rule slt_zero: x <s 0 -> the top bit of x
        return msb(a)
    sign_bit = 1 << (a.bits - 1)
    if not (a.ones | b.ones) & sign_bit:
        # Rule slt_nonnegative: x <s y -> x < y, if neither can be negative
        return ult(a, b)
    return node(Op.SLT, 1, (a, b))


def ule(a: Term, b: Term) -> Term:
    return not_(ult(b, a))


def sle(a: Term, b: Term) -> Term:
    return not_(slt(b, a))


def within(term: Term, lo: int, hi: int) -> Term:
    """Whether `term` is congruent to an integer from `lo` to `hi`: a signed or an unsigned range alike."""
    if hi < lo:
        # Rule within_empty: x in lo..hi -> 0, if hi < lo
        return FALSE
    if hi - lo + 1 >= (1 << term.bits):
        # Rule within_all: x in lo..hi -> 1, if the range has 2^n values or more
        return TRUE
    # Rule within_distance: x in lo..hi -> x - lo <= hi - lo
    return ule(sub(term, const(lo, term.bits)), const(hi - lo, term.bits))
