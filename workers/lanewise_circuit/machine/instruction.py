"""Decoding, by Ghidra's SLEIGH: an instruction's text and its p-code, as plain data."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import pypcode

from lanewise_circuit.errors import Unsupported

LONGEST = 18
"""A Thumb IT block counts as one instruction."""


class Varnode(NamedTuple):
    space: str
    """`const`, `register`, `unique` (a temporary) or `ram`."""
    offset: int
    size: int


class PcodeOp(NamedTuple):
    name: str
    """Such as `INT_ADD`. An operation that SLEIGH leaves opaque goes by its own name, such as `vpaddw_avx2`."""
    output: Varnode | None
    inputs: tuple[Varnode, ...]
    """LOAD and STORE lack their address space, which is always `ram`."""


@dataclass(frozen=True)
class Instruction:
    address: int
    code: bytes
    mnemonic: str
    operands: str
    ops: tuple[PcodeOp, ...]

    @property
    def next(self) -> int:
        return self.address + len(self.code)

    @property
    def text(self) -> str:
        return f"{self.mnemonic} {self.operands}".strip().lower()


@cache
def sleigh(language: str) -> pypcode.Context:
    return pypcode.Context(language)


def decode(context: pypcode.Context, code: bytes, address: int) -> Instruction:
    """The first instruction of `code`."""
    try:
        shown = context.disassemble(code, address, max_instructions=1).instructions[0]
    except (pypcode.BadDataError, pypcode.LowlevelError, IndexError):
        raise Unsupported(f"undecodable bytes {code[:8].hex(' ')}") from None
    if shown.length > len(code):
        raise Unsupported("an instruction runs past the end of its section")
    try:
        ops = tuple(map(_plain_op, context.translate(code, address, max_instructions=1).ops[1:]))
    except (pypcode.UnimplError, pypcode.BadDataError, pypcode.LowlevelError):
        ops = (PcodeOp("unimplemented", None, ()),)
    return Instruction(address, code[: shown.length], shown.mnem, shown.body, ops)


_NAMES = {opcode: name for name, opcode in pypcode.OpCode.__members__.items()}  # type: ignore[attr-defined]


def _plain_op(op: pypcode.PcodeOp) -> PcodeOp:
    name, inputs, output = _NAMES[op.opcode], op.inputs, op.output
    if name == "CALLOTHER":
        name, inputs = inputs[0].getUserDefinedOpName(), inputs[1:]
    elif name in ("LOAD", "STORE"):
        name, inputs = (name if inputs[0].getSpaceFromConst().name == "ram" else "indirect_register"), inputs[1:]
    return PcodeOp(
        name,
        Varnode(output.space.name, output.offset, output.size) if output else None,
        tuple([Varnode(node.space.name, node.offset, node.size) for node in inputs]),
    )
