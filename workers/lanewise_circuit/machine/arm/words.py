"""Operations on one word or one element of a vector."""

from lanewise_circuit import terms as t
from lanewise_circuit.terms import Term


def widen(value: Term, signed: int) -> Term:
    return t.resize(value, 2 * value.bits, signed=bool(signed))


def long_product(signed: int, a: Term, b: Term) -> Term:
    return t.mul(widen(a, signed), widen(b, signed))


def reverse(value: Term, unit: int, within: int | None = None) -> Term:
    """Reverses the order of the units within each group of so many bits."""
    return t.concat(part for group in t.split(value, within or value.bits) for part in t.split(group, unit)[::-1])


def shift(kind: int, value: Term, amount: Term | int) -> Term:
    """`kind` counts through lsl, lsr, asr and ror."""
    if kind < 3:
        return (t.shl, t.lshr, t.ashr)[kind](value, amount)
    if isinstance(amount, int):
        return t.rotl(value, -amount)
    amount = t.extract(amount, 0, value.bits.bit_length() - 1)
    return t.or_(t.lshr(value, amount), t.shl(value, t.neg(amount)))


def leading_signs(value: Term) -> Term:
    """How many bits after the top one equal it."""
    rest = value.bits - 1
    return t.zext(t.clz(t.xor(t.extract(value, 1, rest), t.extract(value, 0, rest))), value.bits)


def clamp(value: Term, lo: int, hi: int, bits: int) -> Term:
    """The nearest to the signed `value` from `lo` to `hi`, in `bits` bits."""
    below, above = t.slt(value, t.const(lo, value.bits)), t.slt(t.const(hi, value.bits), value)
    return t.ite(below, t.const(lo, bits), t.ite(above, t.const(hi, bits), t.extract(value, 0, bits)))


def limits(bits: int, signed: int) -> tuple[int, int]:
    return (-(1 << (bits - 1)), (1 << (bits - 1)) - 1) if signed else (0, (1 << bits) - 1)


def saturate(value: Term, bits: int, signed: int) -> Term:
    """`value` is signed, and wider than the result."""
    return clamp(value, *limits(bits, signed), bits)


def distance(signed: int, a: Term, b: Term) -> Term:
    return t.ite((t.slt if signed else t.ult)(a, b), t.sub(b, a), t.sub(a, b))


def float_immediate(imm: int, bits: int) -> Term:
    """The bits of a floating-point constant, which compilers also use for integers that happen to look like one."""
    repeats = 5 if bits == 32 else 8
    exponent = (1 << repeats) - 1 if imm & 64 else 1 << repeats
    return t.const((((((imm >> 7) << (repeats + 1)) | exponent) << 6) | (imm & 63)) << (bits - repeats - 8), bits)
