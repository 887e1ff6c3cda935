"""Scalar instructions that test, count, gather and scatter bits, those of BMI1 and BMI2 among them."""

from collections.abc import Callable
from functools import partial

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.machine.x86_64 import flags
from lanewise_circuit.machine.x86_64.operands import Operands, Register, Semantics, sized
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.terms import Term

_CASTAGNOLI = 0x82F63B78  # CRC-32C's polynomial, lowest power in the highest bit


def _test_bit(change: Callable[[Term, Term], Term] | None, o: Operands) -> None:
    if o.is_memory(0) and o.immediate() is None:
        raise Unsupported("bit strings in memory are not modelled")
    value, place = o.read(0), o.read(1, o.bits().bit_length() - 1)
    o.effect.write("CF", t.extract(t.lshr(value, place), 0, 1))
    flags.leave_undefined(o.effect, "PF AF SF OF")
    if change:
        o.write(0, change(value, t.shl(t.const(1, value.bits), place)))


def _trailing_zeros(value: Term) -> Term:
    return t.clz(t.concat(reversed(t.split(value, 1))))


def _highest_bit(value: Term) -> Term:
    return t.xor(t.clz(value), t.const(value.bits - 1, value.bits))


def _count_zeros(count: Callable[[Term], Term], o: Operands) -> None:
    value = o.read(1)
    result = o.effect.defer(count, value.bits, value)
    o.write(0, result)
    flags.derive(o.effect, "CF", flags.is_zero, value)
    flags.derive(o.effect, "ZF", flags.is_zero, result)
    flags.leave_undefined(o.effect, "PF AF SF OF")


def count_or_scan(effect: Effect) -> None:
    """Widens `tzcnt` to cover `bsf`, which gives the same for any operand but zero, and other flags."""
    message = "counts the trailing zeros of 0, which needs `bmi`; declare that under `features`"
    effect.doubt(effect.read("CF"), CauseKind.FEATURE, message)
    flags.leave_undefined(effect, "CF ZF")


def _scan(find: Callable[[Term], Term], o: Operands) -> None:
    """With no bit set the destination stays, though some processors clear the upper half of a 32-bit one."""
    effect, value, destination = o.effect, o.read(1), o.all[0]
    assert isinstance(destination, Register)
    kept = effect.before(destination.home)
    if value.bits == 32:
        kept = t.concat((t.extract(kept, 0, 32), t.and_(t.extract(kept, 32, 32), effect.undefined(32))))
    o.write(0, effect.defer(find, value.bits, value))
    o.put(sized(destination.home, 64), t.ite(flags.is_zero(value), kept, effect.read(destination.home)))
    flags.derive(effect, "ZF", flags.is_zero, value)
    flags.leave_undefined(effect, "CF PF AF SF OF")


def _count_ones(o: Operands) -> None:
    value = o.read(1)
    o.write(0, t.popcount(value))
    flags.clear(o.effect, "CF PF AF SF OF")
    flags.derive(o.effect, "ZF", flags.is_zero, value)


def _finish(o: Operands, result: Term, carry: Term) -> None:
    o.write(0, result)
    flags.describe_result(o.effect, result)
    o.effect.write("CF", carry)
    flags.clear(o.effect, "OF")
    flags.leave_undefined(o.effect, "PF AF")


def _and_not(o: Operands) -> None:
    a, b = o.read(1), o.read(2)
    _finish(o, t.and_(t.not_(a), b), t.FALSE)


def _isolate_lowest(o: Operands) -> None:
    value = o.read(1)
    _finish(o, t.and_(value, t.neg(value)), t.not_(flags.is_zero(value)))


def _with_predecessor(operation: Callable[[Term, Term], Term], o: Operands) -> None:
    value = o.read(1)
    _finish(o, operation(value, t.sub(value, t.const(1, value.bits))), flags.is_zero(value))


def _low_bits(value: Term, count: Term) -> Term:
    return t.and_(value, t.not_(t.shl(t.const(-1, value.bits), count)))


def _zero_high(o: Operands) -> None:
    value, count = o.read(1), o.read(2, 8)
    _finish(o, _low_bits(value, count), t.ule(t.const(value.bits, 8), count))


def _extract_field(o: Operands) -> None:
    value, control = o.read(1), o.read(2, 16)
    start, length = t.split(control, 8)
    _finish(o, _low_bits(t.lshr(value, start), length), t.FALSE)
    flags.leave_undefined(o.effect, "SF")


def _gather_bits(value: Term, mask: Term) -> Term:
    result = t.const(0, value.bits)
    for bit, taken in zip(reversed(t.split(value, 1)), reversed(t.split(mask, 1)), strict=True):
        result = t.ite(taken, t.concat((bit, t.extract(result, 0, value.bits - 1))), result)
    return result


def _scatter_bits(value: Term, mask: Term) -> Term:
    result = []
    for taken in t.split(mask, 1):
        result.append(t.and_(taken, t.extract(value, 0, 1)))
        value = t.ite(taken, t.lshr(value, 1), value)
    return t.concat(result)


def _under_mask(move: Callable[[Term, Term], Term], o: Operands) -> None:
    value, mask = o.read(1), o.read(2)
    o.effect.takes_variable_time(mask)  # AMD's processors before Zen 3 loop over the mask's bits
    o.write(0, o.effect.defer(move, value.bits, value, mask))


def _crc(remainder: Term, data: Term) -> Term:
    row = t.split(remainder, 1)
    for bit in t.split(data, 1):
        out = t.xor(row[0], bit)
        row = [t.xor(old, out) if (_CASTAGNOLI >> place) & 1 else old for place, old in enumerate([*row[1:], t.FALSE])]
    return t.concat(row)


SEMANTICS: dict[str, Semantics] = {
    "BT": partial(_test_bit, None),
    "BTS": partial(_test_bit, t.or_),
    "BTR": partial(_test_bit, lambda value, bit: t.and_(value, t.not_(bit))),
    "BTC": partial(_test_bit, t.xor),
    "BSF": partial(_scan, _trailing_zeros),
    "BSR": partial(_scan, _highest_bit),
    "TZCNT": partial(_count_zeros, _trailing_zeros),
    "LZCNT": partial(_count_zeros, t.clz),
    "POPCNT": _count_ones,
    "ANDN": _and_not,
    "BLSI": _isolate_lowest,
    "BLSR": partial(_with_predecessor, t.and_),
    "BLSMSK": partial(_with_predecessor, t.xor),
    "BZHI": _zero_high,
    "BEXTR": _extract_field,
    "PEXT": partial(_under_mask, _gather_bits),
    "PDEP": partial(_under_mask, _scatter_bits),
    "CRC32": lambda o: o.write(0, t.zext(o.effect.defer(_crc, 32, o.read(0, 32), o.read(1)), o.bits())),
}
