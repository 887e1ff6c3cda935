"""Arithmetic, logic, shifts and bit fields. `s` sets the flags."""

from collections.abc import Callable
from functools import partial
from typing import Any

from lanewise_circuit import terms as t
from lanewise_circuit.machine.arm.core import add_or_subtract, sign_and_zero
from lanewise_circuit.machine.arm.encodings import require
from lanewise_circuit.machine.arm.words import long_product, reverse, shift
from lanewise_circuit.machine.arm_m4.core import NARROW, PC, SP, WIDE, Core32, word
from lanewise_circuit.terms import Term

LOGIC: dict[str, Callable[[Term, Term], Term]] = {
    "and": t.and_,
    "bic": lambda a, b: t.and_(a, t.not_(b)),
    "orr": t.or_,
    "orn": lambda a, b: t.or_(a, t.not_(b)),
    "eor": t.xor,
}
OPCODES = {"and": 0, "bic": 1, "orr": 2, "orn": 3, "eor": 4, "add": 8, "adc": 10, "sbc": 11, "sub": 13, "rsb": 14}
COMPARISONS = {"tst": "and", "teq": "eor", "cmn": "add", "cmp": "sub"}
MOVES = {"mov": "orr", "mvn": "orn"}


def _operate(core: Core32, name: str, s: int, a: Term, b: Term, carry: Term | None = None) -> Term:
    """`carry` is that of the shift that gave `b`."""
    if name in LOGIC:
        result = LOGIC[name](a, b)
        flags = [*sign_and_zero(result), *([] if carry is None else [carry])] if s else []
    elif name in ("adc", "sbc"):
        result, flags = add_or_subtract(name == "sbc", a, b, core.effect.read("CY"))
    else:
        a, b = (b, a) if name == "rsb" else (a, b)
        if not s:
            return t.add(a, b) if name == "add" else t.sub(a, b)
        result, flags = add_or_subtract(name != "add", a, b)
    core.set_flags(flags if s else ())
    return result


def _with_operand(core: Core32, name: str, s: int, n: int | None, d: int | None, b: Term, carry: Term | None) -> None:
    """A move has no `n`, and a comparison no `d`."""
    a = word(0) if n is None else core.r(n, sp=name in ("add", "sub"))
    result = _operate(core, name, s, a, b, carry)
    if d is not None:
        core.set_r(d, result, sp=n == SP)


def _with_immediate(name: str, core: Core32, imm: int, s: int, n: int | None, d: int | None) -> None:
    if imm >> 10:
        value = t.rotl(word((imm & 127) | 128), -(imm >> 7))
    else:
        require(imm & 255 or not imm)
        value = word((imm & 255) * (1, 0x10001, 0x1000100, 0x1010101)[imm >> 8])
    _with_operand(core, name, s, n, d, value, t.msb(value) if imm >> 10 else None)


def _with_register(
    name: str, core: Core32, s: int, n: int | None, amount: int, d: int | None, kind: int, m: int
) -> None:
    if name == "orr" and n is None and not (s or kind or amount) and d is not None:
        require((d, m) != (SP, SP))
        core.set_r(d, core.r(m, sp=True), sp=True)
    else:
        require(d != SP or (not kind and amount <= 3))
        _with_operand(core, name, s, n, d, *core.shifted(core.r(m), kind, amount))


def _register(name: str, operation: str, s: str, n: str, d: str, /, **fixed: Any) -> None:
    middle = f"{OPCODES[operation]:04b} {s} {n} 0"
    WIDE.add(
        f"{name}.w-immediate", f"11110 imm 0 {middle} imm:3 {d} imm:8", partial(_with_immediate, operation, **fixed)
    )
    WIDE.add(
        f"{name}.w", f"1110101 {middle} amount:3 {d} amount:2 KIND:2 m:4", partial(_with_register, operation, **fixed)
    )


for _name in OPCODES:
    _register(_name, _name, "S", "n:4", "d:4")
for _name, _operation in COMPARISONS.items():
    _register(_name, _operation, "1", "n:4", "1111", s=1, d=None)
for _name, _operation in MOVES.items():
    _register(_name, _operation, "S", "1111", "d:4", n=None)


def _narrow(core: Core32, name: str, d: int, a: Term, b: Term, carry: Term | None = None) -> None:
    core.set_r(d, _operate(core, name, not core.conditional, a, b, carry))


def _shift_immediate(kind: int, core: Core32, amount: int, m: int, d: int) -> None:
    require(kind or amount or not core.conditional)
    _narrow(core, "orr", d, word(0), *core.shifted(core.r(m), kind, amount))


for _kind, _name in enumerate(("lsl", "lsr", "asr")):
    NARROW.add(f"{_name}-immediate", f"000 {_kind:02b} amount:5 m:3 d:3", partial(_shift_immediate, _kind))


@NARROW("add", "00011 IMMEDIATE SUB m:3 n:3 d:3")
def _add(core: Core32, immediate: int, sub: int, m: int, n: int, d: int) -> None:
    _narrow(core, "sub" if sub else "add", d, core.r(n), word(m) if immediate else core.r(m))


@NARROW("mov-add-immediate", "001 OP:2 d:3 imm:8")
def _byte_immediate(core: Core32, op: int, d: int, imm: int) -> None:
    """`op` counts through mov, cmp, add and sub."""
    if op == 1:
        _operate(core, "sub", 1, core.r(d), word(imm))
    else:
        _narrow(core, ("orr", "", "add", "sub")[op], d, core.r(d) if op else word(0), word(imm))


def _shift_by_register(core: Core32, kind: int, s: int, n: int, d: int, m: int) -> None:
    value, amount = core.r(n), t.extract(core.r(m), 0, 8)
    result, all_but_last = shift(kind, value, amount), shift(kind, value, t.sub(amount, t.const(1, 8)))
    last_out = t.extract(all_but_last, 0, 1) if kind else t.msb(all_but_last)
    carry = t.ite(t.eq(amount, t.const(0, 8)), core.effect.read("CY"), last_out)
    core.set_r(d, _operate(core, "orr", s, word(0), result, carry))


WIDE.add("shift.w", "11111010 0 KIND:2 S n:4 1111 d:4 0000 m:4", _shift_by_register)
_SHIFTS = ("lsl", "lsr", "asr", "ror")


def _two_registers(name: str, core: Core32, m: int, d: int) -> None:
    a, b = core.r(d), core.r(m)
    if name in _SHIFTS:
        _shift_by_register(core, _SHIFTS.index(name), not core.conditional, d, d, m)
    elif name in COMPARISONS:
        _operate(core, COMPARISONS[name], 1, a, b)
    elif name in ("neg", "mvn", "mul"):
        _narrow(core, {"neg": "sub", "mvn": "orn", "mul": "orr"}[name], d, word(0), t.mul(a, b) if name == "mul" else b)
    else:
        _narrow(core, name, d, a, b)


for _op, _name in enumerate(
    ("and", "eor", *_SHIFTS[:3], "adc", "sbc", "ror", "tst", "neg", "cmp", "cmn", "orr", "mul", "bic", "mvn")
):
    NARROW.add(_name, f"010000 {_op:04b} m:3 d:3", partial(_two_registers, _name))


def _any_registers(core: Core32, move: int, m: int, d: int) -> None:
    require(move or (d, m) != (PC, PC))
    value = core.r(m, sp=True, pc=True)
    value = value if move else t.add(core.r(d, sp=True, pc=True), value)
    if d == PC:
        core.branch_to(value)
    else:
        core.set_r(d, value, sp=True)


NARROW.add("mov-add-high", "010001 MOVE 0 d m:4 d:3", _any_registers)
NARROW.add("mov-add-pc", "010001 MOVE 0 1 m:4 111", partial(_any_registers, d=PC))


@NARROW("cmp-high", "01000101 n m:4 n:3")
def _compare_any(core: Core32, n: int, m: int) -> None:
    require(max(n, m) > 7)
    _operate(core, "sub", 1, core.r(n, sp=True), core.r(m, sp=True))


def _add_plain(core: Core32, imm: int, sub: int, n: int, d: int) -> None:
    base = core.aligned_pc if n == PC else core.r(n, sp=True)
    core.set_r(d, t.add(base, word(-imm if sub else imm)), sp=n == SP)


WIDE.add("addw", "11110 imm 100000 n:4 0 imm:3 d:4 imm:8", partial(_add_plain, sub=0))
WIDE.add("subw", "11110 imm 101010 n:4 0 imm:3 d:4 imm:8", partial(_add_plain, sub=1))
NARROW.add("adr", "1010 SP d:3 imm:8", lambda core, sp, d, imm: _add_plain(core, 4 * imm, 0, SP if sp else PC, d))
NARROW.add("add-sp", "10110000 SUB imm:7", lambda core, sub, imm: _add_plain(core, 4 * imm, sub, SP, SP))


@WIDE("movw", "11110 low 10 TOP 100 high:4 0 low:3 d:4 low:8")
def _move_half(core: Core32, low: int, top: int, high: int, d: int) -> None:
    addresses, half = core.effect.addresses, (high << 12) | low
    if top:
        core.set_r(d, addresses.with_upper_half(core.effect, core.site, core.r(d), half))
    else:
        core.set_r(d, addresses.lower_half(core.effect, core.site, half))


@WIDE("bfx", "11110 0 11 UNSIGNED 100 n:4 0 low:3 d:4 low:2 0 more:5")
def _extract(core: Core32, unsigned: int, n: int, low: int, d: int, more: int) -> None:
    require(low + more < 32)
    core.set_r(d, t.resize(t.extract(core.r(n), low, more + 1), 32, signed=not unsigned))


@WIDE("bfi", "11110 0 110110 n:4 0 low:3 d:4 low:2 0 high:5")
def _insert(core: Core32, n: int, low: int, d: int, high: int) -> None:
    require(low <= high)
    core.set_r(d, t.splice(core.r(d), low, t.extract(word(0) if n == PC else core.r(n), 0, high + 1 - low)))


def _extend(core: Core32, size: int, unsigned: int, d: int, m: int, n: int | None = None, rotation: int = 0) -> None:
    """`size` counts through a halfword, a byte in each half, and a byte."""
    require(size < 3)
    width, source = 16 if size == 1 else 32, t.rotl(core.r(m), -8 * rotation)
    parts = [
        t.resize(t.extract(part, 0, 8 if size else 16), width, signed=not unsigned) for part in t.split(source, width)
    ]
    core.set_r(d, t.concat(parts if n is None else map(t.add, t.split(core.r(n), width), parts)))


WIDE.add("xta", "11111010 0 SIZE:2 UNSIGNED n:4 1111 d:4 10 rotation:2 m:4", _extend)
WIDE.add("xt.w", "11111010 0 SIZE:2 UNSIGNED 1111 1111 d:4 10 rotation:2 m:4", _extend)
NARROW.add("xt", "10110010 UNSIGNED BYTE m:3 d:3", lambda core, byte, **fields: _extend(core, 2 * byte, **fields))

REVERSALS: tuple[Callable[[Term], Term], ...] = (
    lambda a: reverse(a, 8),
    lambda a: reverse(a, 8, 16),
    lambda a: reverse(a, 1),
    lambda a: t.sext(reverse(t.extract(a, 0, 16), 8), 32),
)


@NARROW("rev", "10111010 OP:2 m:3 d:3")
def _reverse(core: Core32, op: int, m: int, d: int) -> None:
    require(op != 2)
    core.set_r(d, REVERSALS[op](core.r(m)))


@WIDE("rev.w", "11111010 1001 again:4 1111 d:4 10 OP:2 m:4")
def _reverse_wide(core: Core32, again: int, d: int, op: int, m: int) -> None:
    require(again == m)
    core.set_r(d, REVERSALS[op](core.r(m)))


@WIDE("clz", "11111010 1011 again:4 1111 d:4 1000 m:4")
def _count_leading(core: Core32, again: int, d: int, m: int) -> None:
    require(again == m)
    core.set_r(d, t.clz(core.r(m)))


@WIDE("mla", "11111011 0000 n:4 a:4 d:4 000 SUB m:4")
def _multiply_add(core: Core32, n: int, a: int, d: int, sub: int, m: int) -> None:
    core.set_r(d, (t.sub if sub else t.add)(core.r(a), t.mul(core.r(n), core.r(m))))


@WIDE("mul.w", "11111011 0000 n:4 1111 d:4 0000 m:4")
def _multiply(core: Core32, n: int, d: int, m: int) -> None:
    core.set_r(d, t.mul(core.r(n), core.r(m)))


def set_pair(core: Core32, low: int, high: int, value: Term) -> None:
    require(low != high)
    for number, half in zip((low, high), t.split(value, 32), strict=True):
        core.set_r(number, half)


@WIDE("mull", "11111011 1 ADDS UNSIGNED 0 n:4 low:4 high:4 0000 m:4")
def _multiply_long(core: Core32, adds: int, unsigned: int, n: int, low: int, high: int, m: int) -> None:
    product = long_product(not unsigned, core.r(n), core.r(m))
    set_pair(core, low, high, t.add(t.concat((core.r(low), core.r(high))), product) if adds else product)


@WIDE("div", "11111011 10 UNSIGNED 1 n:4 1111 d:4 1111 m:4")
def _divide(core: Core32, unsigned: int, n: int, d: int, m: int) -> None:
    core.set_r(d, core.divide(core.r(n), core.r(m), not unsigned))
