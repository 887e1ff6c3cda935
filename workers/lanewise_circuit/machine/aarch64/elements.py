"""What NEON does to one element. A first argument `signed` says how the elements are read.

No term is wider than its instruction needs, and a saturation that the intervals rule out leaves no trace.
"""

from collections.abc import Callable
from functools import reduce

from lanewise_circuit import terms as t
from lanewise_circuit.machine.arm.words import distance, limits, long_product, saturate, widen
from lanewise_circuit.terms import Term

Operation = Callable[..., Term]


def mask(test: Operation) -> Operation:
    return lambda a, *rest: t.sext(test(a, *rest), a.bits)


def against_zero(test: Operation) -> Operation:
    return mask(lambda a: test(a, t.const(0, a.bits)))


def greater(signed: int, a: Term, b: Term) -> Term:
    return (t.slt if signed else t.ult)(b, a)


def at_least(signed: int, a: Term, b: Term) -> Term:
    return t.not_(greater(signed, b, a))


def overlap(a: Term, b: Term) -> Term:
    return t.ne(t.and_(a, b), t.const(0, a.bits))


def maximum(signed: int, a: Term, b: Term) -> Term:
    return t.ite(greater(signed, a, b), a, b)


def minimum(signed: int, a: Term, b: Term) -> Term:
    return t.ite(greater(signed, a, b), b, a)


def absolute(a: Term) -> Term:
    return t.ite(t.msb(a), t.neg(a), a)


def accumulating(combine: Operation, operation: Operation) -> Operation:
    return lambda total, *operands: combine(total, operation(*operands))


def long(combine: Operation, signed: int, a: Term, b: Term) -> Term:
    """`a` may be wide already."""
    return combine(t.resize(a, 2 * b.bits, signed=bool(signed)), widen(b, signed))


def long_distance(signed: int, a: Term, b: Term) -> Term:
    return widen(distance(signed, a, b), 0)


def halving(combine: Operation, rounding: int, signed: int, a: Term, b: Term) -> Term:
    return t.extract(t.add(long(combine, signed, a, b), t.const(rounding, 2 * a.bits)), 1, a.bits)


def saturating(combine: Operation, signed: int, a: Term, b: Term) -> Term:
    return saturate(long(combine, signed, a, b), a.bits, signed)


def saturating_unary(operation: Operation, a: Term) -> Term:
    return saturate(operation(widen(a, 1)), a.bits, 1)


def saturating_mixed_sum(signed: int, total: Term, a: Term) -> Term:
    return saturate(t.add(widen(total, signed), widen(a, not signed)), a.bits, signed)


def high_half(combine: Operation, rounding: int, a: Term, b: Term) -> Term:
    half = a.bits // 2
    return t.extract(t.add(combine(a, b), t.const(rounding << (half - 1), a.bits)), half, half)


def sum_of_halves(signed: int, a: Term) -> Term:
    return long(t.add, signed, *t.split(a, a.bits // 2))


def dot_product(signed: int, a: Term, b: Term) -> Term:
    pairs = zip(t.split(a, 8), t.split(b, 8), strict=True)
    return reduce(t.add, (t.mul(*(t.resize(byte, 32, signed=bool(signed)) for byte in pair)) for pair in pairs))


def _unless_both_least(a: Term, b: Term, result: Term) -> Term:
    """A doubled product saturates only as the square of the least number."""
    least = t.const(1 << (a.bits - 1), a.bits)
    return t.ite(t.and_(t.eq(a, least), t.eq(b, least)), t.const(limits(result.bits, 1)[1], result.bits), result)


def doubled_product(a: Term, b: Term) -> Term:
    return _unless_both_least(a, b, t.shl(long_product(1, a, b), 1))


def doubled_high(rounding: int, a: Term, b: Term) -> Term:
    product = t.add(long_product(1, a, b), t.const(rounding << (a.bits - 2), 2 * a.bits))
    return _unless_both_least(a, b, t.extract(product, a.bits - 1, a.bits))


def doubled_high_sum(combine: Operation, total: Term, a: Term, b: Term) -> Term:
    change = t.ashr(combine(t.const(1 << (a.bits - 2), 2 * a.bits), long_product(1, a, b)), a.bits - 1)
    return saturate(t.add(widen(total, 1), change), a.bits, 1)


def narrow(a: Term) -> Term:
    return t.extract(a, 0, a.bits // 2)


def saturating_narrow(from_signed: int, to_signed: int, a: Term) -> Term:
    half = a.bits // 2
    if from_signed:
        return saturate(a, half, to_signed)
    return t.ite(t.ult(a, t.const(1 << half, a.bits)), narrow(a), t.const(-1, half))


def shift_right(rounding: int, signed: int, a: Term, amount: Term) -> Term:
    """`amount` is at least 1."""
    shift = t.ashr if signed else t.lshr
    if not rounding:
        return shift(a, amount)
    last_out = t.extract(shift(a, t.sub(amount, t.const(1, amount.bits))), 0, 1)
    return t.add(shift(a, amount), t.zext(last_out, a.bits))


def saturating_shift_left(signed: int, a: Term, amount: Term) -> Term:
    shifted = t.shl(a, amount)
    lo, hi = (t.const(limit, a.bits) for limit in limits(a.bits, signed))
    fits = t.eq(shift_right(0, signed, shifted, amount), a)
    return t.ite(fits, shifted, t.ite(t.msb(a), lo, hi) if signed else hi)


def shift_left_to_unsigned(a: Term, amount: Term) -> Term:
    return t.ite(t.msb(a), t.const(0, a.bits), saturating_shift_left(0, a, amount))


def shift_either_way(saturates: int, rounding: int, signed: int, a: Term, b: Term) -> Term:
    """Left by the low byte of `b`, which may be negative."""
    amount = t.extract(b, 0, 8)
    left = saturating_shift_left(signed, a, amount) if saturates else t.shl(a, amount)
    return t.ite(t.msb(amount), shift_right(rounding, signed, a, t.neg(amount)), left)


def insert_shifted(shift: Operation, old: Term, a: Term, amount: Term) -> Term:
    return t.or_(shift(a, amount), t.and_(old, t.not_(shift(t.const(-1, a.bits), amount))))
