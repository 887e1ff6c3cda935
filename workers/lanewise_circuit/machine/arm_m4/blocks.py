"""Cuts Thumb code into instructions. An IT block is taken whole, so no state outlives it.

A branch into the middle of one then runs the rest without conditions, as the processor does.
"""

from typing import NamedTuple

from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.arm.encodings import Encoding, require
from lanewise_circuit.machine.arm_m4.core import NARROW, WIDE

ALWAYS = 14


class Member(NamedTuple):
    offset: int
    size: int
    word: int
    condition: int | None
    """None outside an IT block."""

    @property
    def encoding(self) -> Encoding:
        return (WIDE if self.size == 4 else NARROW).find(self.word)


def members(code: bytes) -> list[Member]:
    """The first instruction of `code` or, if that is IT, those that it governs."""
    first = _member(code, 0, None)
    if (first.word >> 8) != 0xBF or not first.word & 15:
        return [first]
    block, offset, state = [], 2, first.word & 255
    while state & 15:
        block.append(_member(code, offset, state >> 4))
        offset += block[-1].size
        state = (state & 0xE0) | ((state << 1) & 0x1F)
    return block


def _member(code: bytes, offset: int, condition: int | None) -> Member:
    require(condition is None or condition <= ALWAYS)
    first, second = (int.from_bytes(code[at : at + 2], "little") for at in (offset, offset + 2))
    size = 4 if first >= 0xE800 else 2
    if offset + size > len(code):
        raise Unsupported("execution leaves the code")
    return Member(offset, size, (first << 16) | second if size == 4 else first, condition)
