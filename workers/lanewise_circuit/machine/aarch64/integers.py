"""Arithmetic and logic on the general registers. `sf` chooses 64 bits over 32, and `s` sets the flags."""

from functools import partial

from lanewise_circuit import terms as t
from lanewise_circuit.machine.aarch64.core import A64, Core64
from lanewise_circuit.machine.arm.core import NZCV, add_or_subtract, sign_and_zero
from lanewise_circuit.machine.arm.encodings import require
from lanewise_circuit.machine.arm.words import leading_signs, long_product, reverse, shift
from lanewise_circuit.terms import FALSE, Term


@A64("adr", "PAGE low:2 10000 high:19 d:5")
def _address(core: Core64, page: int, low: int, high: int, d: int) -> None:
    offset = t.to_signed((high << 2) | low, 21)
    if page:
        core.set_x(d, core.effect.addresses.high(core.effect, core.site, (core.address & -4096) + (offset << 12)))
    else:
        core.set_x(d, core.relative(offset))


def _sum(core: Core64, sub: int, s: int, a: Term, b: Term, carry: Term | None = None) -> Term:
    if not s and carry is None:
        return t.sub(a, b) if sub else t.add(a, b)
    result, flags = add_or_subtract(sub, a, b, carry)
    core.set_flags(flags if s else ())
    return result


@A64("add-immediate", "SF SUB S 100010 SHIFTED imm:12 n:5 d:5")
def _add_immediate(core: Core64, sf: int, sub: int, s: int, shifted: int, imm: int, n: int, d: int) -> None:
    bits = 32 << sf
    base = core.x(n, bits, sp=True)
    if sf and not sub and not shifted:
        base = core.with_low(base)
    core.set_x(d, _sum(core, sub, s, base, t.const(imm << (12 * shifted), bits)), sp=not s)


@A64("add-shifted", "SF SUB S 01011 KIND:2 0 m:5 amount:6 n:5 d:5")
def _add_shifted(core: Core64, sf: int, sub: int, s: int, kind: int, m: int, amount: int, n: int, d: int) -> None:
    bits = 32 << sf
    require(kind < 3 and amount < bits)
    core.set_x(d, _sum(core, sub, s, core.x(n, bits), shift(kind, core.x(m, bits), amount)))


@A64("add-extended", "SF SUB S 01011 001 m:5 OPTION:3 amount:3 n:5 d:5")
def _add_extended(core: Core64, sf: int, sub: int, s: int, m: int, option: int, amount: int, n: int, d: int) -> None:
    bits = 32 << sf
    require(amount <= 4)
    core.set_x(d, _sum(core, sub, s, core.x(n, bits, sp=True), core.extended(m, option, amount, bits)), sp=not s)


@A64("adc", "SF SUB S 11010000 m:5 000000 n:5 d:5")
def _add_with_carry(core: Core64, sf: int, sub: int, s: int, m: int, n: int, d: int) -> None:
    core.set_x(d, _sum(core, sub, s, core.x(n, 32 << sf), core.x(m, 32 << sf), core.effect.read("CY")))


def _logic(core: Core64, op: int, n: int, b: Term) -> Term:
    """`op` counts through and, orr, eor and ands."""
    result = (t.and_, t.or_, t.xor, t.and_)[op](core.x(n, b.bits), b)
    if op == 3:
        core.set_flags((*sign_and_zero(result), FALSE, FALSE))
    return result


@A64("logic-immediate", "SF OP:2 100100 wide rotation:6 ones:6 n:5 d:5")
def _logic_immediate(core: Core64, sf: int, op: int, wide: int, rotation: int, ones: int, n: int, d: int) -> None:
    period = (1 << ((wide << 6) | (ones ^ 63)).bit_length()) >> 1
    require(2 <= period <= (32 << sf) and (ones + 1) % period)
    pattern = t.rotl(t.const((2 << (ones % period)) - 1, period), -rotation)
    core.set_x(d, _logic(core, op, n, t.concat([pattern] * ((32 << sf) // period))), sp=op != 3)


@A64("logic-shifted", "SF OP:2 01010 KIND:2 INVERT m:5 amount:6 n:5 d:5")
def _logic_shifted(core: Core64, sf: int, op: int, kind: int, invert: int, m: int, amount: int, n: int, d: int) -> None:
    require(amount < (32 << sf))
    b = shift(kind, core.x(m, 32 << sf), amount)
    core.set_x(d, _logic(core, op, n, t.not_(b) if invert else b))


@A64("mov-wide", "SF OP:2 100101 PLACE:2 imm:16 d:5")
def _move_wide(core: Core64, sf: int, op: int, place: int, imm: int, d: int) -> None:
    """`op` is 0 for movn, 2 for movz and 3 for movk."""
    bits = 32 << sf
    require(op != 1 and 16 * place < bits)
    value = t.splice(core.x(d, bits) if op == 3 else t.const(0, bits), 16 * place, t.const(imm, 16))
    core.set_x(d, value if op else t.not_(value))


def _bit_field(core: Core64, bits: int, op: int, rotation: int, top: int, n: int, d: int) -> None:
    """`op` counts through sbfm, bfm and ubfm."""
    require(op < 3)
    source, place = (rotation, 0) if top >= rotation else (0, bits - rotation)
    field = t.extract(core.x(n), source, top + 1 - source)
    if op == 1:
        core.set_x(d, t.splice(core.x(d, bits), place, field))
    else:
        core.set_x(d, t.shl(t.resize(field, bits, signed=op == 0), place))


def _extract(core: Core64, bits: int, m: int, low: int, n: int, d: int) -> None:
    core.set_x(d, t.extract(t.concat((core.x(m, bits), core.x(n, bits))), low, bits))


A64.add("bfm-32", "0 OP:2 100110 0 0 rotation:5 0 top:5 n:5 d:5", partial(_bit_field, bits=32))
A64.add("bfm-64", "1 OP:2 100110 1 rotation:6 top:6 n:5 d:5", partial(_bit_field, bits=64))
A64.add("extr-32", "0 00 100111 0 0 m:5 0 low:5 n:5 d:5", partial(_extract, bits=32))
A64.add("extr-64", "1 00 100111 1 0 m:5 low:6 n:5 d:5", partial(_extract, bits=64))


@A64("ccmp", "SF SUB 1 11010010 m:5 cond:4 IMMEDIATE 0 n:5 0 nzcv:4")
def _compare_if(core: Core64, sf: int, sub: int, m: int, cond: int, immediate: int, n: int, nzcv: int) -> None:
    bits, holds = 32 << sf, core.condition(cond)
    _, flags = add_or_subtract(sub, core.x(n, bits), t.const(m, bits) if immediate else core.x(m, bits))
    core.set_flags([t.ite(holds, flag, t.const(nzcv >> (3 - place), 1)) for place, flag in enumerate(flags)])


@A64("mrs-nzcv", "1101010100 1 1 1 011 0100 0010 000 d:5")
def _save_flags(core: Core64, d: int) -> None:
    flags = [core.effect.read(name) for name in reversed(NZCV)]
    core.set_x(d, t.concat([t.const(0, 28), *flags, t.const(0, 32)]))


@A64("msr-nzcv", "1101010100 0 1 1 011 0100 0010 000 n:5")
def _restore_flags(core: Core64, n: int) -> None:
    core.set_flags([t.extract(core.x(n, 64), bit, 1) for bit in (31, 30, 29, 28)])


@A64("csel", "SF OP 0 11010100 m:5 cond:4 0 OP n:5 d:5")
def _select(core: Core64, sf: int, op: int, m: int, cond: int, n: int, d: int) -> None:
    b = core.x(m, 32 << sf)
    otherwise = (b, t.add(b, t.const(1, b.bits)), t.not_(b), t.neg(b))[op]
    core.set_x(d, t.ite(core.condition(cond), core.x(n, b.bits), otherwise))


@A64("div", "SF 00 11010110 m:5 00001 SIGNED n:5 d:5")
def _divide(core: Core64, sf: int, m: int, signed: int, n: int, d: int) -> None:
    core.set_x(d, core.divide(core.x(n, 32 << sf), core.x(m, 32 << sf), signed))


@A64("shift-by-register", "SF 00 11010110 m:5 0010 KIND:2 n:5 d:5")
def _shift(core: Core64, sf: int, m: int, kind: int, n: int, d: int) -> None:
    core.set_x(d, shift(kind, core.x(n, 32 << sf), core.x(m, 5 + sf)))


@A64("crc32", "SF 00 11010110 m:5 010 CASTAGNOLI SIZE:2 n:5 d:5")
def _checksum(core: Core64, sf: int, m: int, castagnoli: int, size: int, n: int, d: int) -> None:
    require(sf == (size == 3))
    polynomial = t.const(0x82F63B78 if castagnoli else 0xEDB88320, 32)
    remainder = core.x(n, 32)
    for bit in t.split(core.x(m, 8 << size), 1):
        feedback = t.sext(t.xor(bit, t.extract(remainder, 0, 1)), 32)
        remainder = t.xor(t.lshr(remainder, 1), t.and_(feedback, polynomial))
    core.set_x(d, remainder)


@A64("rev", "SF 10 11010110 00000 0000 SIZE:2 n:5 d:5")
def _reverse(core: Core64, sf: int, size: int, n: int, d: int) -> None:
    require(sf or size < 3)
    value = core.x(n, 32 << sf)
    core.set_x(d, reverse(value, 8, 8 << size) if size else reverse(value, 1))


@A64("clz", "SF 10 11010110 00000 00010 SIGNS n:5 d:5")
def _count_leading(core: Core64, sf: int, signs: int, n: int, d: int) -> None:
    core.set_x(d, (leading_signs if signs else t.clz)(core.x(n, 32 << sf)))


@A64("madd", "SF 00 11011 000 m:5 SUB a:5 n:5 d:5")
def _multiply(core: Core64, sf: int, m: int, sub: int, a: int, n: int, d: int) -> None:
    bits = 32 << sf
    core.set_x(d, _sum(core, sub, 0, core.x(a, bits), t.mul(core.x(n, bits), core.x(m, bits))))


@A64("maddl", "1 00 11011 UNSIGNED 01 m:5 SUB a:5 n:5 d:5")
def _multiply_long(core: Core64, unsigned: int, m: int, sub: int, a: int, n: int, d: int) -> None:
    core.set_x(d, _sum(core, sub, 0, core.x(a), long_product(not unsigned, core.x(n, 32), core.x(m, 32))))


@A64("mulh", "1 00 11011 UNSIGNED 10 m:5 0 11111 n:5 d:5")
def _multiply_high(core: Core64, unsigned: int, m: int, n: int, d: int) -> None:
    core.set_x(d, t.extract(long_product(not unsigned, core.x(n), core.x(m)), 64, 64))
