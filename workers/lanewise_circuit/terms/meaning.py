"""What each operator means, on plain integers. Every rewrite rule, interval and evaluator is tested against this."""

from collections.abc import Sequence

from lanewise_circuit.terms.ops import Op
from lanewise_circuit.terms.term import Term


def to_signed(value: int, bits: int) -> int:
    sign = value >> (bits - 1)
    return value - (sign << bits)


def apply(term: Term, values: Sequence[int]) -> int:
    """The value of `term` where its operands have these values. All are unsigned."""
    return _unwrapped(term, values) & ((1 << term.bits) - 1)


def _unwrapped(term: Term, values: Sequence[int]) -> int:
    first = values[0]
    match term.op:
        case Op.EXTRACT:
            return first >> term.low
        case Op.CONCAT:
            whole = position = 0
            for part, value in zip(term.args, values, strict=True):
                whole |= value << position
                position += part.bits
            return whole
        case Op.SEXT:
            return to_signed(first, term.args[0].bits)
        case Op.POPCOUNT:
            return first.bit_count()
        case Op.ITE:
            return values[1] if first else values[2]
        case Op.LOOKUP:
            return term.table[first] if first < len(term.table) else 0
    return binary(term.op, term.args[0].bits, first, values[1])


def binary(op: Op, bits: int, a: int, b: int) -> int:
    """On two unsigned operands of `bits` bits. The result is not yet reduced modulo 2^bits."""
    match op:
        case Op.AND:
            return a & b
        case Op.OR:
            return a | b
        case Op.XOR:
            return a ^ b
        case Op.ADD:
            return a + b
        case Op.SUB:
            return a - b
        case Op.MUL:
            return a * b
        case Op.UDIV:
            return a // b if b else -1
        case Op.UREM:
            return a % b if b else a
        case Op.SHL:
            return a << min(b, bits)
        case Op.LSHR:
            return a >> min(b, bits)
        case Op.ASHR:
            return to_signed(a, bits) >> min(b, bits)
        case Op.EQ:
            return a == b
        case Op.ULT:
            return a < b
        case Op.SLT:
            return to_signed(a, bits) < to_signed(b, bits)
    raise ValueError(f"{op.name} is not a binary operator")
