"""The flags, the conditions on them, and the arithmetic that sets them."""

from collections.abc import Sequence

import pypcode

from lanewise_circuit import terms as t
from lanewise_circuit.machine.carries import carry, signed_borrow, signed_carry
from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.terms import TRUE, Term

NZCV = ("NG", "ZR", "CY", "OV")


class Core:
    """The processor as one instruction sees it."""

    def __init__(self, effect: Effect, address: int, word: int) -> None:
        self.effect = effect
        self.site = address
        """For looking up a relocation. Semantics that depend on where they lie use `address`."""
        self._word = word

    @property
    def address(self) -> int:
        self.effect.reusable = False
        return self.site

    def own(self, address: int) -> Term:
        return self.effect.addresses.own(self.effect, address)

    def condition(self, code: int) -> Term:
        read = self.effect.read
        match code >> 1:
            case 4:
                holds = t.and_(read("CY"), t.not_(read("ZR")))
            case 5:
                holds = t.eq(read("NG"), read("OV"))
            case 6:
                holds = t.and_(t.eq(read("NG"), read("OV")), t.not_(read("ZR")))
            case 7:
                return TRUE
            case flag:
                holds = read(("ZR", "CY", "NG", "OV")[flag])
        return t.not_(holds) if code & 1 else holds

    def set_flags(self, flags: Sequence[Term]) -> None:
        """The first of N, Z, C and V. The others are kept."""
        for name, value in zip(NZCV, flags, strict=False):
            self.effect.write(name, value)

    def branch_if(self, condition: Term, target: int) -> None:
        with self.effect.only_if(condition):
            self.effect.jump(t.const(target, self._word))

    def halt(self) -> None:
        self.effect.trap(TRUE, "raises an exception")
        self.branch_if(TRUE, self.address)

    def require_aligned(self, address: Term, align: int, message: str) -> None:
        low = t.extract(address, 0, align.bit_length() - 1)
        self.effect.trap(t.ne(low, t.const(0, low.bits)), message)

    def divide(self, a: Term, b: Term, signed: int) -> Term:
        self.effect.takes_variable_time(a, b)
        zero = t.const(0, a.bits)
        return t.ite(t.eq(b, zero), zero, (t.sdiv if signed else t.udiv)(a, b))


def sign_and_zero(result: Term) -> tuple[Term, Term]:
    return t.msb(result), t.eq(result, t.const(0, result.bits))


def add_or_subtract(subtract: int, a: Term, b: Term, carry_in: Term | None = None) -> tuple[Term, list[Term]]:
    """The result, and N, Z, C and V."""
    operation, unsigned, signed = (t.sub, t.ult, signed_borrow) if subtract else (t.add, carry, signed_carry)
    result, wraps, overflows = operation(a, b), unsigned(a, b), signed(a, b)
    if carry_in is not None:
        one = t.zext(t.not_(carry_in) if subtract else carry_in, a.bits)
        wraps, overflows = t.or_(wraps, unsigned(result, one)), t.xor(overflows, signed(result, one))
        result = operation(result, one)
    zero = t.eq(a, b) if subtract and carry_in is None else t.eq(result, t.const(0, a.bits))
    return result, [t.msb(result), zero, t.not_(wraps) if subtract else wraps, overflows]


def printed(context: pypcode.Context, code: bytes, address: int) -> str:
    """For messages alone."""
    try:
        shown = context.disassemble(code, address, max_instructions=1).instructions[0]
    except (pypcode.BadDataError, pypcode.LowlevelError, IndexError):
        return f".byte {code.hex(' ')}"
    return " ".join(f"{shown.mnem} {shown.body}".split())
