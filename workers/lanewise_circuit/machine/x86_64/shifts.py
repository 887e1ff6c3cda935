"""Scalar shifts and rotations. A count is taken modulo 32, or 64 for 64-bit operands; at 0 no flag changes."""

from collections.abc import Callable
from functools import partial

from lanewise_circuit import terms as t
from lanewise_circuit.machine.x86_64 import flags
from lanewise_circuit.machine.x86_64.operands import Operands, Semantics
from lanewise_circuit.terms import Term

Shift = Callable[[Term, Term], Term]


def _count(o: Operands) -> Term:
    return t.zext(o.read(len(o) - 1, 6 if o.bits() == 64 else 5), 8)


def _from(total: int, count: Term) -> Term:
    return t.sub(t.const(total, 8), count)


def _lsb(value: Term) -> Term:
    return t.extract(value, 0, 1)


def _last_bit_out(value: Term, count: Term, shift: Shift) -> Term:
    all_but_last = shift(value, t.sub(count, t.const(1, 8)))
    return t.msb(all_but_last) if shift is t.shl else _lsb(all_but_last)


def _finish(o: Operands, value: Term, count: Term, result: Term) -> None:
    """OF says whether the sign changed, and only after a count of 1."""
    effect = o.effect
    changed = t.xor(t.msb(value), t.msb(result))
    effect.write("OF", t.ite(t.eq(count, t.const(1, 8)), changed, effect.undefined_flag()))
    stays = flags.is_zero(count)
    for name, flag in list(effect.written.items()):
        effect.write(name, t.ite(stays, effect.before(name), flag))
    o.write(0, result)


def _shift(shift: Shift, o: Operands) -> None:
    value, count = o.read(0), _count(o)
    result, out = shift(value, count), _last_bit_out(value, count, shift)
    if shift is not t.ashr:
        out = t.ite(t.ult(count, t.const(value.bits, 8)), out, o.effect.undefined_flag())
    o.effect.write("CF", out)
    flags.describe_result(o.effect, result)
    flags.leave_undefined(o.effect, "AF")
    _finish(o, value, count, result)


def _funnel(shift: Shift, value: Term, incoming: Term, count: Term) -> Term:
    opposite = t.lshr if shift is t.shl else t.shl
    return t.or_(shift(value, count), opposite(incoming, _from(value.bits, count)))


def _double_shift(shift: Shift, o: Operands) -> None:
    value, incoming, count = o.read(0), o.read(1), _count(o)
    unknown = o.effect.undefined(value.bits + 1, value, incoming, count)
    known = t.concat((_funnel(shift, value, incoming, count), _last_bit_out(value, count, shift)))
    in_range = t.ule(count, t.const(value.bits, 8))
    result = t.ite(in_range, t.extract(known, 0, value.bits), t.extract(unknown, 0, value.bits))
    o.effect.write("CF", t.ite(in_range, t.msb(known), t.msb(unknown)))
    flags.describe_result(o.effect, result)
    for name in ("ZF", "SF", "PF"):
        o.effect.write(name, t.ite(in_range, o.effect.read(name), o.effect.undefined_flag()))
    flags.leave_undefined(o.effect, "AF")
    _finish(o, value, count, result)


def _rotated(shift: Shift, value: Term, count: Term) -> Term:
    if count.op is t.Op.CONST:
        return t.rotl(value, count.value if shift is t.shl else -count.value)
    return _funnel(shift, value, value, t.urem(count, t.const(value.bits, 8)))


def _rotate(shift: Shift, o: Operands) -> None:
    value, count = o.read(0), _count(o)
    result = _rotated(shift, value, count)
    o.effect.write("CF", _lsb(result) if shift is t.shl else t.msb(result))
    _finish(o, value, count, result)


def _rotate_through_carry(shift: Shift, o: Operands) -> None:
    value, count = o.read(0), _count(o)
    ring = _rotated(shift, t.concat((value, o.effect.before("CF"))), count)
    o.effect.write("CF", t.msb(ring))
    _finish(o, value, count, t.extract(ring, 0, value.bits))


def _without_flags(shift: Shift, o: Operands) -> None:
    o.write(0, shift(o.read(1), _count(o)))


SEMANTICS: dict[str, Semantics] = {
    "SHL": partial(_shift, t.shl),
    "SHR": partial(_shift, t.lshr),
    "SAR": partial(_shift, t.ashr),
    "SHLD": partial(_double_shift, t.shl),
    "SHRD": partial(_double_shift, t.lshr),
    "ROL": partial(_rotate, t.shl),
    "ROR": partial(_rotate, t.lshr),
    "RCL": partial(_rotate_through_carry, t.shl),
    "RCR": partial(_rotate_through_carry, t.lshr),
    "SHLX": partial(_without_flags, t.shl),
    "SHRX": partial(_without_flags, t.lshr),
    "SARX": partial(_without_flags, t.ashr),
    "RORX": partial(_without_flags, partial(_rotated, t.lshr)),
}
