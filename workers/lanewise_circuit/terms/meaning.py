"""What each operator means, on plain integers. Every rewrite rule, interval and evaluator is tested against this."""

from collections.abc import Sequence
from typing import Any

from lanewise_circuit.terms.ops import Op


def to_signed(value: int, bits: int) -> int:
    return value - ((value >> (bits - 1)) << bits)


def apply(op: Op, bits: int, param: Any, values: Sequence[int], widths: Sequence[int]) -> int:
    """Operands and result are unsigned."""
    return _unwrapped(op, bits, param, values, widths) & ((1 << bits) - 1)


def _unwrapped(op: Op, bits: int, param: Any, values: Sequence[int], widths: Sequence[int]) -> int:
    a, b = values[0], values[-1]
    match op:
        case Op.EXTRACT:
            return int(a >> param)
        case Op.CONCAT:
            whole = 0
            for value, width in zip(reversed(values), reversed(widths), strict=True):
                whole = (whole << width) | value
            return whole
        case Op.SEXT:
            return to_signed(a, widths[0])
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
        case Op.POPCOUNT:
            return a.bit_count()
        case Op.EQ:
            return a == b
        case Op.ULT:
            return a < b
        case Op.SLT:
            return to_signed(a, widths[0]) < to_signed(b, widths[0])
        case Op.ITE:
            return values[1] if a else b
        case Op.LOOKUP:
            return int(param[a]) if a < len(param) else 0
    raise ValueError(f"{op.name} has no operands")
