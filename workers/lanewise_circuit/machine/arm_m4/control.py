"""Branches, hints, traps, and moves to and from the flags."""

from lanewise_circuit import terms as t
from lanewise_circuit.machine.arm.core import NZCV
from lanewise_circuit.machine.arm.encodings import require
from lanewise_circuit.machine.arm_m4.core import GE, LR, NARROW, PC, WIDE, Core32, word
from lanewise_circuit.terms import FALSE, TRUE

STATUS_BITS = dict(zip((*NZCV, "Q", *GE), (31, 30, 29, 28, 27, 16, 17, 18, 19), strict=True))


def _target(core: Core32, offset: int, bits: int) -> int:
    return core.pc + 2 * t.to_signed(offset, bits)


@NARROW("b", "11100 offset:11")
def _branch(core: Core32, offset: int) -> None:
    core.branch_if(TRUE, _target(core, offset, 11))


@NARROW("b.cond", "1101 COND:4 offset:8")
def _branch_on_flags(core: Core32, cond: int, offset: int) -> None:
    require(cond < 14 and not core.conditional)
    core.branch_if(core.condition(cond), _target(core, offset, 8))


@WIDE("b.cond.w", "11110 sign COND:4 offset:6 10 j1 0 j2 offset:11")
def _branch_on_flags_far(core: Core32, sign: int, cond: int, offset: int, j1: int, j2: int) -> None:
    require(cond < 14 and not core.conditional)
    core.branch_if(core.condition(cond), _target(core, (sign << 19) | (j2 << 18) | (j1 << 17) | offset, 20))


@WIDE("b.w", "11110 sign offset:10 1 LINK j1 1 j2 offset:11")
def _branch_far(core: Core32, sign: int, offset: int, link: int, j1: int, j2: int) -> None:
    if link:
        core.set_r(LR, core.own(core.pc | 1))
    target = _target(core, (sign << 23) | ((j1 == sign) << 22) | ((j2 == sign) << 21) | offset, 24)
    core.effect.jump(word(target), is_call=bool(link))


@NARROW("cbz", "1011 NONZERO 0 offset 1 offset:5 n:3")
def _branch_on_zero(core: Core32, nonzero: int, offset: int, n: int) -> None:
    require(not core.conditional)
    core.branch_if((t.ne if nonzero else t.eq)(core.r(n), word(0)), core.pc + 2 * offset)


@NARROW("bx", "01000111 LINK m:4 000")
def _branch_to_register(core: Core32, link: int, m: int) -> None:
    target = core.r(m)
    if link:
        core.set_r(LR, core.own((core.address + 2) | 1))
    core.exchange_to(target, is_call=bool(link))


@WIDE("tbb", "111010001101 n:4 11110000000 HALVES m:4")
def _branch_by_table(core: Core32, n: int, halves: int, m: int) -> None:
    entry = core.effect.load(t.add(core.r(n, pc=True), t.shl(core.r(m), halves)), 1 + halves)
    core.effect.jump(t.add(core.r(PC, pc=True), t.shl(t.zext(entry, 32), 1)))


@WIDE("mrs", "111100111110 1111 1000 d:4 00000000")
def _read_flags(core: Core32, d: int) -> None:
    flags = {bit: core.effect.read(name) for name, bit in STATUS_BITS.items()}
    core.set_r(d, t.concat(flags.get(bit, FALSE) for bit in range(32)))


@WIDE("msr", "111100111000 n:4 1000 NZCVQ GE 00 00000000")
def _write_flags(core: Core32, n: int, nzcvq: int, ge: int) -> None:
    require(nzcvq or ge)
    for name, bit in STATUS_BITS.items():
        if ge if name in GE else nzcvq:
            core.effect.write(name, t.extract(core.r(n), bit, 1))


@WIDE("pld", "11111000 1001 n:4 1111 offset:12")
def _prefetch(core: Core32, n: int, offset: int) -> None:
    core.effect.takes_variable_time(core.r(n, sp=True))  # a cache would show the address


def _nothing(core: Core32, **fields: int) -> None:
    pass


NARROW.add("nop", "10111111 00000000", _nothing)
WIDE.add("nop.w", "111100111010 1111 10000000 00000000", _nothing)
WIDE.add("dsb", "111100111011 1111 10001111 010 DMB 1111", _nothing)
WIDE.add("isb", "111100111011 1111 10001111 0110 1111", _nothing)
NARROW.add("udf", "11011110 imm:8", lambda core, imm: core.halt())
WIDE.add("udf.w", "111101111111 imm:4 1010 imm:12", lambda core, imm: core.halt())
