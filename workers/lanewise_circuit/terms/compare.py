"""Comparisons. Each is one bit wide, and is a constant wherever the intervals decide it."""

from lanewise_circuit.terms.arithmetic import sub
from lanewise_circuit.terms.bitwise import not_, ordered, xor
from lanewise_circuit.terms.bounds import signed_range, unsigned_range
from lanewise_circuit.terms.node import FALSE, TRUE, const, node, width_error
from lanewise_circuit.terms.ops import ADD, CONCAT, CONST, SEXT, SUB, XOR, Op, Taint
from lanewise_circuit.terms.slices import base_and_offset, concat, extract, msb
from lanewise_circuit.terms.term import Term


def eq(a: Term, b: Term) -> Term:
    a, b = ordered(a, b)
    if a is b:
        return TRUE
    if -(a.lo - b.hi) % (1 << a.bits) > a.hi - a.lo + b.hi - b.lo:  # no multiple of 2^bits is a possible difference
        return FALSE
    if a.bits == 1:
        return not_(xor(a, b))
    if b.op is CONST:
        return _equals_constant(a, b)
    if a.taint & b.taint & Taint.ADDRESS and not (distance := sub(a, b)).taint & Taint.ADDRESS:
        return eq(distance, const(0, a.bits))
    if (bits := _without_leading_zeros(a, b)) < a.bits:
        return eq(extract(a, 0, bits), extract(b, 0, bits))
    return node(Op.EQ, 1, (a, b))


def _equals_constant(a: Term, b: Term) -> Term:
    if b.value & ~a.ones:
        return FALSE
    if a.op is ADD and a.args[1].op is CONST:
        return eq(a.args[0], sub(b, a.args[1]))
    if not b.value and (a.op is XOR or (a.op is SUB and not a.taint & Taint.ADDRESS)):
        return eq(*a.args) if a.args[1].op is not CONST else node(Op.EQ, 1, a.args)
    if a.op is SEXT:
        low = extract(b, 0, a.args[0].bits)
        return eq(a.args[0], low) if signed_range(low) == signed_range(b) else FALSE
    if a.op is CONCAT and any(part.op is CONST for part in a.args):
        open_parts, wanted, position = [], [], 0
        for part in a.args:
            piece = extract(b, position, part.bits)
            position += part.bits
            if part.op is not CONST:
                open_parts.append(part)
                wanted.append(piece)
            elif part is not piece:
                return FALSE
        return eq(concat(open_parts), concat(wanted))
    return node(Op.EQ, 1, (a, b))


def _without_leading_zeros(a: Term, b: Term) -> int:
    """The width that is left when zero-extension is undone on both."""
    bits = 1
    for term in (a, b):
        if term.op is CONST:
            bits = max(bits, term.value.bit_length())
        else:
            bits = max(bits, term.bits - (term.args[-1].bits if term.op is CONCAT and not term.args[-1].ones else 0))
    return bits


def ne(a: Term, b: Term) -> Term:
    return not_(eq(a, b))


def _less(a: Term, b: Term, *, signed: bool) -> Term | None:
    if a.bits != b.bits:
        raise width_error(a, b)
    range_of = signed_range if signed else unsigned_range
    (a_lo, a_hi), (b_lo, b_hi) = range_of(a), range_of(b)
    if a_hi < b_lo:
        return TRUE
    if a_lo >= b_hi or a is b:
        return FALSE
    if a.taint & b.taint & Taint.ADDRESS:
        (base, a_offset), (b_base, b_offset) = base_and_offset(a), base_and_offset(b)
        if base is b_base:
            lo, hi = range_of(base)
            offsets = (*signed_range(a_offset), *signed_range(b_offset))
            least = -(1 << (a.bits - 1)) if signed else 0
            if least <= lo + min(offsets) and hi + max(offsets) < least + (1 << a.bits):  # neither sum wraps
                return slt(a_offset, b_offset)
    return None


def ult(a: Term, b: Term) -> Term:
    if known := _less(a, b, signed=False):
        return known
    if (bits := _without_leading_zeros(a, b)) < a.bits:
        return ult(extract(a, 0, bits), extract(b, 0, bits))
    return node(Op.ULT, 1, (a, b))


def slt(a: Term, b: Term) -> Term:
    if known := _less(a, b, signed=True):
        return known
    if not b.ones:
        return msb(a)
    if not (a.ones | b.ones) >> (a.bits - 1):
        return ult(a, b)
    return node(Op.SLT, 1, (a, b))


def ule(a: Term, b: Term) -> Term:
    return not_(ult(b, a))


def sle(a: Term, b: Term) -> Term:
    return not_(slt(b, a))


def within(term: Term, lo: int, hi: int) -> Term:
    """Whether `term` is congruent to an integer from `lo` to `hi`: a signed or an unsigned range alike."""
    if hi < lo:
        return FALSE
    if hi - lo >= (1 << term.bits) - 1:
        return TRUE
    return ule(sub(term, const(lo, term.bits)), const(hi - lo, term.bits))
