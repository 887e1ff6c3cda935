"""What is known of a term's value without evaluating it: an interval, and the bits that may be set.

The interval wraps: the value is congruent, modulo 2^bits, to an integer from `lo` to `hi`. So one interval serves both
signed and unsigned readings. `lo` is negative only if the interval passes through zero.
"""

from collections.abc import Callable

from lanewise_circuit.terms.ops import Op
from lanewise_circuit.terms.term import Term

Bounds = tuple[int, int, int]
Args = tuple[Term, ...]


def unsigned_range(term: Term) -> tuple[int, int]:
    return (term.lo, term.hi) if term.lo >= 0 else (0, term.ones)


def signed_range(term: Term) -> tuple[int, int]:
    half = 1 << (term.bits - 1)
    if term.lo >= half:
        return term.lo - 2 * half, term.hi - 2 * half
    return (term.lo, term.hi) if term.lo >= -half and term.hi < half else (-half, half - 1)


def normalise(bits: int, lo: int, hi: int, ones: int) -> Bounds:
    mask = (1 << bits) - 1
    ones &= mask
    span = hi - lo
    if span >= ones:
        return 0, ones, ones
    lo &= mask
    hi = lo + span
    if hi <= mask:
        ones &= (1 << hi.bit_length()) - 1
        return lo, hi if hi < ones else ones, ones
    if lo > ones:
        return normalise(bits, 0, hi & mask, ones)
    return lo - mask - 1, hi - mask - 1, ones


def _near_zero(term: Term) -> tuple[int, int]:
    if (term.lo >> (term.bits - 1)) == 1:
        return term.lo - (1 << term.bits), term.hi - (1 << term.bits)
    return term.lo, term.hi


def _from_lowest(ones: int) -> int:
    """Every bit from the lowest of `ones` up."""
    return -(ones & -ones)


def extract_bounds(whole: Term, low: int) -> Bounds:
    return whole.lo >> low, whole.hi >> low, whole.ones >> low


def _concat(bits: int, args: Args) -> Bounds:
    top = args[-1]
    lo, hi, ones = top.lo, top.hi, top.ones
    for part in args[-2::-1]:
        width = part.bits
        ones = (ones << width) | part.ones
        if part.lo >= 0:
            lo, hi = (lo << width) + part.lo, (hi << width) + part.hi
        else:
            lo, hi = lo << width, (hi << width) + part.ones
    return lo, hi, ones


def _sext(bits: int, args: Args) -> Bounds:
    return *signed_range(args[0]), args[0].ones | (-1 << args[0].bits)


def _and(bits: int, args: Args) -> Bounds:
    a, b = args
    return 0, min(unsigned_range(a)[1], unsigned_range(b)[1]), a.ones & b.ones


def _or(bits: int, args: Args) -> Bounds:
    ones = args[0].ones | args[1].ones
    return 0, ones, ones


def _xor(bits: int, args: Args) -> Bounds:
    a, b = args
    if b.lo == (1 << bits) - 1:
        return ~a.hi, ~a.lo, -1
    return 0, a.ones | b.ones, a.ones | b.ones


def _add(bits: int, args: Args) -> Bounds:
    a, b = args
    # Carries grow with the operands, so those of the two masks are all that can occur.
    return a.lo + b.lo, a.hi + b.hi, a.ones | b.ones | (a.ones + b.ones)


def _sub(bits: int, args: Args) -> Bounds:
    a, b = args
    return a.lo - b.hi, a.hi - b.lo, _from_lowest(a.ones | b.ones)


def _mul(bits: int, args: Args) -> Bounds:
    a, b = args
    (a_lo, a_hi), (b_lo, b_hi) = _near_zero(a), _near_zero(b)
    corners = a_lo * b_lo, a_lo * b_hi, a_hi * b_lo, a_hi * b_hi
    return min(corners), max(corners), _from_lowest(a.ones * b.ones)


def _udiv(bits: int, args: Args) -> Bounds:
    (a_lo, a_hi), (b_lo, b_hi) = map(unsigned_range, args)
    return (a_lo // b_hi, a_hi // b_lo, -1) if b_lo else (0, 1 << bits, -1)


def _urem(bits: int, args: Args) -> Bounds:
    (_lo, a_hi), (b_lo, b_hi) = map(unsigned_range, args)
    return 0, min(a_hi, b_hi - 1) if b_lo else a_hi, -1


def _shl(bits: int, args: Args) -> Bounds:
    return 0, unsigned_range(args[0])[1] << min(unsigned_range(args[1])[1], bits), _from_lowest(args[0].ones)


def _ashr(bits: int, args: Args) -> Bounds:
    lo, hi = signed_range(args[0])
    return min(lo, 0), max(hi, 0), -1


def _ite(bits: int, args: Args) -> Bounds:
    _condition, a, b = args
    (a_lo, a_hi), (b_lo, b_hi) = _near_zero(a), _near_zero(b)
    lo, hi = min(a_lo, b_lo), max(a_hi, b_hi)
    if max(a.hi, b.hi) - min(a.lo, b.lo) < hi - lo:
        lo, hi = min(a.lo, b.lo), max(a.hi, b.hi)
    return lo, hi, a.ones | b.ones


def lookup_bounds(table: tuple[int, ...], index: Term) -> Bounds:
    lo, hi = unsigned_range(index)
    entries = table[lo : hi + 1] + (0,) * (hi >= len(table))
    ones = 0
    for entry in entries:
        ones |= entry
    return min(entries), max(entries), ones


def _truth(bits: int, args: Args) -> Bounds:
    return 0, 1, 1


RULES: dict[Op, Callable[[int, Args], Bounds]] = {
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
    Op.LSHR: lambda bits, args: (0, unsigned_range(args[0])[1], -1),
    Op.ASHR: _ashr,
    Op.POPCOUNT: lambda bits, args: (0, args[0].ones.bit_count(), -1),
    Op.EQ: _truth,
    Op.ULT: _truth,
    Op.SLT: _truth,
    Op.ITE: _ite,
}
