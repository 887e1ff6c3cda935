"""What is known of a term's value without evaluating it: an interval, and the bits that may be set.

The interval wraps: the value is congruent, modulo 2^bits, to an integer from `lo` to `hi`. So one interval serves both
signed and unsigned readings. `lo` is negative only if the interval passes through zero. `ones` is a mask of the bits
that may be set.

An operator's rule may give any integers for these, and `normalise` reduces them.
"""

from collections.abc import Callable
from functools import reduce
from operator import or_

from lanewise_circuit.terms.ops import CONST, Op
from lanewise_circuit.terms.term import Term

Bounds = tuple[int, int, int]
"""`lo`, `hi` and `ones`."""
Args = tuple[Term, ...]

ANY_BITS = -1


def unsigned_range(term: Term) -> tuple[int, int]:
    return (term.lo, term.hi) if term.lo >= 0 else (0, term.ones)


def signed_range(term: Term) -> tuple[int, int]:
    half = 1 << (term.bits - 1)
    if term.lo >= half:
        return term.lo - 2 * half, term.hi - 2 * half
    if term.lo >= -half and term.hi < half:
        return term.lo, term.hi
    return -half, half - 1


def normalise(bits: int, lo: int, hi: int, ones: int) -> Bounds:
    mask = (1 << bits) - 1
    ones &= mask
    span = hi - lo
    if span >= ones:
        # Rule bounds_from_mask: an interval no shorter than 0..ones -> 0..ones
        return 0, ones, ones
    lo &= mask
    hi = lo + span
    if hi <= mask:
        ones &= (1 << hi.bit_length()) - 1
        # Rule bounds_unwrapped: an interval within 0..2^n-1 -> no bit above those of hi, and no value above ones
        return lo, (hi if hi < ones else ones), ones
    modulus = mask + 1
    if lo > ones:
        # Rule bounds_wrapped_part: an interval through 2^n -> its part from 2^n up, if the rest lies above ones
        return normalise(bits, 0, hi - modulus, ones)
    # Rule bounds_through_zero: any other interval through 2^n -> the same, less 2^n
    return lo - modulus, hi - modulus, ones


def _near_zero(term: Term) -> tuple[int, int]:
    """Its interval, less 2^bits if it lies in the upper half."""
    if term.lo >= (1 << (term.bits - 1)):
        modulus = 1 << term.bits
        return term.lo - modulus, term.hi - modulus
    return term.lo, term.hi


def _from_lowest(ones: int) -> int:
    """Every bit from the lowest of `ones` up."""
    lowest = ones & -ones
    return -lowest


def extract_bounds(whole: Term, low: int) -> Bounds:
    # Rule bounds_extract: x[i:j] -> the ends and the mask of x, shifted right by i
    return whole.lo >> low, whole.hi >> low, whole.ones >> low


def lookup_bounds(table: tuple[int, ...], index: Term) -> Bounds:
    first, last = unsigned_range(index)
    entries = table[first : last + 1]
    if last >= len(table):
        # Rule bounds_lookup_past_end: table[x] -> may also be 0, if x may lie past the end
        entries += (0,)
    # Rule bounds_lookup: table[x] -> the least, the greatest and the OR of the entries that x can reach
    return min(entries), max(entries), reduce(or_, entries)


def _concat(bits: int, args: Args) -> Bounds:
    # Rule bounds_concat: [x, y] -> y * 2^k + x, where x has k bits and is read as unsigned
    top = args[-1]
    lo, hi, ones = top.lo, top.hi, top.ones
    for part in args[-2::-1]:
        width = part.bits
        part_lo, part_hi = unsigned_range(part)
        lo = (lo << width) + part_lo
        hi = (hi << width) + part_hi
        ones = (ones << width) | part.ones
    return lo, hi, ones


def _sext(bits: int, args: Args) -> Bounds:
    [inner] = args
    lo, hi = signed_range(inner)
    # Rule bounds_sext: sext(x) -> the signed range of x; any new bit may be set
    return lo, hi, inner.ones | (ANY_BITS << inner.bits)


def _and(bits: int, args: Args) -> Bounds:
    a, b = args
    _, a_hi = unsigned_range(a)
    _, b_hi = unsigned_range(b)
    # Rule bounds_and: x & y -> at most x and at most y; only bits that may be set in both
    return 0, min(a_hi, b_hi), a.ones & b.ones


def _or(bits: int, args: Args) -> Bounds:
    a, b = args
    # Rule bounds_or: x | y -> only bits that may be set in either
    return 0, a.ones | b.ones, a.ones | b.ones


def _xor(bits: int, args: Args) -> Bounds:
    a, b = args
    if b.op is CONST and b.value == (1 << bits) - 1:
        # Rule bounds_not: ~x -> -1 - x
        return -1 - a.hi, -1 - a.lo, ANY_BITS
    # Rule bounds_xor: x ^ y -> only bits that may be set in either
    return 0, a.ones | b.ones, a.ones | b.ones


def _add(bits: int, args: Args) -> Bounds:
    a, b = args
    # Carries grow with the operands, so those of the two masks are all that can occur.
    # Rule bounds_add: x + y -> the sum of the intervals; only bits of either mask, or of the masks' sum
    return a.lo + b.lo, a.hi + b.hi, a.ones | b.ones | (a.ones + b.ones)


def _sub(bits: int, args: Args) -> Bounds:
    a, b = args
    # Rule bounds_sub: x - y -> the difference of the intervals; the trailing zeros that both have
    return a.lo - b.hi, a.hi - b.lo, _from_lowest(a.ones | b.ones)


def _mul(bits: int, args: Args) -> Bounds:
    a, b = args
    a_lo, a_hi = _near_zero(a)
    b_lo, b_hi = _near_zero(b)
    corners = a_lo * b_lo, a_lo * b_hi, a_hi * b_lo, a_hi * b_hi
    # Rule bounds_mul: x * y -> between the products of the ends; the trailing zeros of x, plus those of y
    return min(corners), max(corners), _from_lowest(a.ones * b.ones)


def _udiv(bits: int, args: Args) -> Bounds:
    a_lo, a_hi = unsigned_range(args[0])
    b_lo, b_hi = unsigned_range(args[1])
    if b_lo == 0:
        # Rule bounds_udiv_by_zero: x / y -> any value, if y may be 0
        return 0, (1 << bits) - 1, ANY_BITS
    # Rule bounds_udiv: x / y -> from the least x over the greatest y, to the greatest x over the least y
    return a_lo // b_hi, a_hi // b_lo, ANY_BITS


def _urem(bits: int, args: Args) -> Bounds:
    _, a_hi = unsigned_range(args[0])
    b_lo, b_hi = unsigned_range(args[1])
    if b_lo == 0:
        # Rule bounds_urem_by_zero: x % y -> at most x, if y may be 0
        return 0, a_hi, ANY_BITS
    # Rule bounds_urem: x % y -> at most x, and below y
    return 0, min(a_hi, b_hi - 1), ANY_BITS


def _shl(bits: int, args: Args) -> Bounds:
    value, amount = args
    _, value_hi = unsigned_range(value)
    _, amount_hi = unsigned_range(amount)
    # Rule bounds_shl: x << y -> at most the greatest x shifted by the greatest y; the trailing zeros of x
    return 0, value_hi << min(amount_hi, bits), _from_lowest(value.ones)


def _lshr(bits: int, args: Args) -> Bounds:
    _, hi = unsigned_range(args[0])
    # Rule bounds_lshr: x >> y -> at most x
    return 0, hi, ANY_BITS


def _ashr(bits: int, args: Args) -> Bounds:
    lo, hi = signed_range(args[0])
    # Rule bounds_ashr: x >>s y -> between x and 0
    return min(lo, 0), max(hi, 0), ANY_BITS


def _popcount(bits: int, args: Args) -> Bounds:
    # Rule bounds_popcount: popcount(x) -> at most the number of bits that may be set in x
    return 0, args[0].ones.bit_count(), ANY_BITS


def _comparison(bits: int, args: Args) -> Bounds:
    # Rule bounds_comparison: x == y, x < y or x <s y -> 0 or 1
    return 0, 1, 1


def _ite(bits: int, args: Args) -> Bounds:
    _, a, b = args
    a_lo, a_hi = _near_zero(a)
    b_lo, b_hi = _near_zero(b)
    signed_lo, signed_hi = min(a_lo, b_lo), max(a_hi, b_hi)
    lo, hi = min(a.lo, b.lo), max(a.hi, b.hi)
    if hi - lo < signed_hi - signed_lo:
        # Rule bounds_ite_unsigned: ite(b, x, y) -> the hull of both intervals as they stand, if that is shorter
        return lo, hi, a.ones | b.ones
    # Rule bounds_ite_signed: ite(b, x, y) -> the hull of both intervals, each moved near zero
    return signed_lo, signed_hi, a.ones | b.ones


BOUNDS_OF: dict[Op, Callable[[int, Args], Bounds]] = {
    Op.CONCAT: _concat,
    Op.SEXT: _sext,
    Op.AND: _and,
    Op.OR: _or,
    Op.XOR: _xor,
    Op.ADD: _add,
    Op.SUB: _sub,
    Op.MUL: _mul,
    Op.UDIV: _udiv,
    Op.UREM: _urem,
    Op.SHL: _shl,
    Op.LSHR: _lshr,
    Op.ASHR: _ashr,
    Op.POPCOUNT: _popcount,
    Op.EQ: _comparison,
    Op.ULT: _comparison,
    Op.SLT: _comparison,
    Op.ITE: _ite,
}
"""For the operators that need nothing but their width and operands."""
