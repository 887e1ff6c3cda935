"""Branches, hints and traps."""

from lanewise_circuit import terms as t
from lanewise_circuit.machine.aarch64.core import A64, Core64
from lanewise_circuit.machine.arm.encodings import require
from lanewise_circuit.terms import Term

# Pointer authentication is a hint too, and is taken here as on a CPU that lacks it; see authentication.py.
HINTS = {"nop": 0, "yield": 1, "csdb": 20, "paciasp": 25, "pacibsp": 27, "autiasp": 29, "autibsp": 31}


def _target(core: Core64, offset: int, bits: int) -> int:
    return core.address + 4 * t.to_signed(offset, bits)


def _go(core: Core64, target: Term, link: bool) -> None:
    if link:
        core.set_x(30, core.own(core.address + 4))
    core.effect.jump(target, is_call=link)


@A64("b", "LINK 00101 offset:26")
def _branch(core: Core64, link: int, offset: int) -> None:
    _go(core, t.const(_target(core, offset, 26), 64), bool(link))


@A64("br", "1101011 00 OP:2 11111 000000 n:5 00000")
def _branch_to_register(core: Core64, op: int, n: int) -> None:
    """`op` counts through br, blr and ret."""
    require(op < 3)
    _go(core, core.x(n), op == 1)


@A64("b.cond", "01010100 offset:19 0 COND:4")
def _branch_on_flags(core: Core64, offset: int, cond: int) -> None:
    core.branch_if(core.condition(cond), _target(core, offset, 19))


@A64("cbz", "SF 011010 NONZERO offset:19 n:5")
def _branch_on_zero(core: Core64, sf: int, nonzero: int, offset: int, n: int) -> None:
    core.branch_if((t.ne if nonzero else t.eq)(core.x(n, 32 << sf), t.const(0, 32 << sf)), _target(core, offset, 19))


@A64("tbz", "bit 011011 NONZERO bit:5 offset:14 n:5")
def _branch_on_bit(core: Core64, bit: int, nonzero: int, offset: int, n: int) -> None:
    core.branch_if(t.eq(t.extract(core.x(n), bit, 1), t.const(nonzero, 1)), _target(core, offset, 14))


def _nothing(core: Core64, **fields: int) -> None:
    pass


for _name, _number in HINTS.items():
    A64.add(_name, f"1101010100 000 011 0010 {_number:07b} 11111", _nothing)
A64.add("bti", "1101010100 000 011 0010 0100 TARGETS:2 0 11111", _nothing)
A64.add("dsb", "1101010100 000 011 0011 scope:4 10 DMB 11111", _nothing)
A64.add("isb", "1101010100 000 011 0011 1111 110 11111", _nothing)
A64.add("brk", "11010100 001 imm:16 00000", lambda core, imm: core.halt())
A64.add("udf", "0000000000000000 imm:16", lambda core, imm: core.halt())
