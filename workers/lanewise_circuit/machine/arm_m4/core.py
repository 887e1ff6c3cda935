"""The Cortex-M4's registers, and the tables that the other modules fill."""

from lanewise_circuit import terms as t
from lanewise_circuit.machine.arm.core import Core
from lanewise_circuit.machine.arm.encodings import Encodings, require
from lanewise_circuit.machine.arm.words import shift
from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.terms import FALSE, Term

NARROW, WIDE = Encodings(16), Encodings(32)
SP, LR, PC = 13, 14, 15
NAMES = (*(f"r{n}" for n in range(13)), "sp", "lr")
GE = ("GE1", "GE2", "GE3", "GE4")


def word(value: int) -> Term:
    return t.const(value, 32)


class Core32(Core):
    """Most instructions may name neither the stack pointer nor the program counter; the others say so."""

    def __init__(self, effect: Effect, address: int, *, conditional: bool) -> None:
        super().__init__(effect, address, 32)
        self.conditional = conditional
        """Within an IT block, where most narrow instructions leave the flags alone."""

    @property
    def pc(self) -> int:
        return self.address + 4

    @property
    def aligned_pc(self) -> Term:
        return t.and_(self.own(self.pc), word(-4))

    def r(self, number: int, *, sp: bool = False, pc: bool = False) -> Term:
        require(number not in (SP, PC) or (sp if number == SP else pc))
        return self.own(self.pc) if number == PC else self.effect.read(NAMES[number])

    def set_r(self, number: int, value: Term, *, sp: bool = False) -> None:
        require(number != PC and (sp or number != SP))
        if number == SP:
            self.require_aligned(value, 4, "sets the stack pointer to what may not be a multiple of 4")
        self.effect.write(NAMES[number], value)

    def require_word_aligned(self, address: Term) -> None:
        self.require_aligned(address, 4, "needs an address that is a multiple of 4, which is not assured")

    def branch_to(self, target: Term, *, is_call: bool = False) -> None:
        self.effect.jump(t.splice(target, 0, FALSE), is_call=is_call)

    def exchange_to(self, target: Term, *, is_call: bool = False) -> None:
        self.effect.trap(t.not_(t.extract(target, 0, 1)), "leaves Thumb state")
        self.branch_to(target, is_call=is_call)

    def shifted(self, value: Term, kind: int, amount: int) -> tuple[Term, Term | None]:
        """The result of a shift by an immediate as it is encoded, and the carry if it has one."""
        if kind == 0:
            return t.shl(value, amount), t.extract(value, 32 - amount, 1) if amount else None
        if kind == 3 and not amount:  # rrx
            return t.concat((t.extract(value, 1, 31), self.effect.read("CY"))), t.extract(value, 0, 1)
        amount = amount or 32
        return shift(kind, value, amount), t.extract(value, amount - 1, 1)

    def note_saturation(self, condition: Term) -> None:
        self.effect.write("Q", t.or_(self.effect.read("Q"), condition))
