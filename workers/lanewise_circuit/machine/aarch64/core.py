"""AArch64's registers, and the table that the other modules fill."""

from lanewise_circuit import terms as t
from lanewise_circuit.machine.arm.core import Core
from lanewise_circuit.machine.arm.encodings import Encodings
from lanewise_circuit.terms import Term

A64 = Encodings(32)


class Core64(Core):
    """Register 31 is zero or, where `sp` says so, the stack pointer. A write clears the bits above it."""

    def x(self, number: int, bits: int = 64, *, sp: bool = False) -> Term:
        if number == 31 and not sp:
            return t.const(0, bits)
        return t.extract(self.effect.read("sp" if number == 31 else f"x{number}"), 0, bits)

    def set_x(self, number: int, value: Term, *, sp: bool = False) -> None:
        if number != 31 or sp:
            self.effect.write("sp" if number == 31 else f"x{number}", t.zext(value, 64))

    def v(self, number: int, bits: int = 128, index: int = 0) -> Term:
        """Element `index` of so many bits. Lists of registers wrap from v31 to v0."""
        return t.extract(self.effect.read(f"v{number % 32}"), index * bits, bits)

    def set_v(self, number: int, value: Term) -> None:
        self.effect.write(f"v{number % 32}", t.zext(value, 128))

    def set_element(self, number: int, index: int, value: Term) -> None:
        self.set_v(number, t.splice(self.v(number), index * value.bits, value))

    def extended(self, number: int, option: int, amount: int, bits: int) -> Term:
        """`option` counts through uxtb, uxth, uxtw, uxtx, sxtb, sxth, sxtw and sxtx."""
        return t.shl(t.resize(self.x(number, 8 << (option & 3)), bits, signed=option > 3), amount)

    def relative(self, distance: int) -> Term:
        return self.effect.addresses.relative(self.effect, self.site, self.address + distance)

    def with_low(self, base: Term) -> Term:
        return self.effect.addresses.with_low(self.effect, self.site, base)

    def base(self, number: int) -> Term:
        address = self.x(number, sp=True)
        if number == 31:
            self.require_aligned(address, 16, "needs a stack pointer that is a multiple of 16")
        return address
