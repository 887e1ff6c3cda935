"""Reads and writes p-code's operands, which are ranges of bytes, in terms of whole registers and temporaries."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.effect import UNSET, Effect
from lanewise_circuit.machine.instruction import Varnode, sleigh
from lanewise_circuit.machine.isa import Isa
from lanewise_circuit.terms import Term

TEMPORARY_SIZE = 128


class BitField(NamedTuple):
    """Bits of a register, or of the temporary with this number."""

    home: str | int
    low: int
    bits: int


@cache
def _owners(isa: Isa) -> dict[int, tuple[str | int, int]]:
    """For each byte of SLEIGH's register space: its home, and where that starts. Scratch gets negative numbers."""
    layout = sleigh(isa.language).registers
    owners: dict[int, tuple[str | int, int]] = {}
    homes: list[tuple[str, str | int]] = [(name, ~number) for number, name in enumerate(isa.scratch)]
    for name, home in [*homes, *((name, name) for name in isa.registers)]:
        start = layout[name].offset
        size = (isa.registers[name] + 7) // 8 if home is name else layout[name].size
        owners.update(dict.fromkeys(range(start, start + size), (home, start)))
    return owners


@cache
def pieces_of(isa: Isa, varnode: Varnode) -> tuple[BitField, ...]:
    if varnode.space == "unique":
        number, at = divmod(varnode.offset, TEMPORARY_SIZE)
        if at + varnode.size > TEMPORARY_SIZE:
            raise Unsupported("a temporary is too wide")
        return (BitField(number, 8 * at, 8 * varnode.size),)
    if varnode.space != "register":
        raise Unsupported(f"it uses the {varnode.space} space")
    return tuple(_register_pieces(isa, varnode))


def _register_pieces(isa: Isa, varnode: Varnode) -> Iterator[BitField]:
    for owner, run in groupby(range(varnode.offset, varnode.offset + varnode.size), _owners(isa).get):
        if owner is None:
            layout = sleigh(isa.language).registers.items()
            names = (name for name, known in layout if (known.offset, known.size) == varnode[1:])
            raise Unsupported(f"it uses {next(names, 'a register')}, which is not modelled")
        offsets = list(run)
        yield BitField(owner[0], 8 * (offsets[0] - owner[1]), 8 * len(offsets))


class Varnodes:
    def __init__(self, isa: Isa, effect: Effect) -> None:
        self._isa = isa
        self._effect = effect
        self.temporaries: dict[int, Term] = {}

    def read(self, varnode: Varnode) -> Term:
        if varnode.space == "const":
            return t.const(varnode.offset, 8 * varnode.size)
        if varnode.space == "ram":
            return self._effect.load(t.const(varnode.offset, self._isa.word), varnode.size)
        parts = []
        for home, low, bits in pieces_of(self._isa, varnode):
            whole = (
                self._effect.read(home) if isinstance(home, str) else _padded(self.temporaries.get(home), low + bits)
            )
            parts.append(t.zext(whole, 8) if whole.bits == 1 else t.extract(whole, low, bits))
        return parts[0] if len(parts) == 1 else t.concat(parts)

    def write(self, varnode: Varnode, value: Term) -> None:
        if value.bits != 8 * varnode.size:
            raise Unsupported(f"its p-code puts {value.bits} bits into {varnode.size} bytes")
        if varnode.space == "ram":
            self._effect.store(t.const(varnode.offset, self._isa.word), value)
            return
        position = 0
        for home, low, bits in pieces_of(self._isa, varnode):
            part = t.extract(value, position, bits)
            position += bits
            if isinstance(home, int):
                old = self.temporaries.get(home)
                whole = low == 0 and (old is None or old.bits <= bits)
                self.temporaries[home] = part if whole else t.splice(_padded(old, low + bits), low, part)
            elif self._isa.registers[home] == 1:
                self._effect.write(home, truth(part))
            elif self._isa.registers[home] == bits:
                self._effect.write(home, part)
            else:
                self._effect.write(home, t.splice(self._effect.read(home), low, part))

    def join(self, guard: Term, temporaries: dict[int, Term]) -> None:
        for number in self.temporaries | temporaries:
            theirs, ours = temporaries.get(number), self.temporaries.get(number)
            bits = max(value.bits for value in (theirs, ours) if value)
            self.temporaries[number] = t.ite(guard, _padded(theirs, bits), _padded(ours, bits))


def _padded(value: Term | None, bits: int) -> Term:
    if value is None:
        return t.extract(UNSET, 0, bits)
    return value if value.bits >= bits else t.concat((value, t.extract(UNSET, value.bits, bits - value.bits)))


def truth(byte: Term) -> Term:
    return t.extract(byte, 0, 1) if byte.ones <= 1 else t.ne(byte, t.const(0, byte.bits))
