"""Scalar sums, logic, products and quotients."""

from collections.abc import Callable
from functools import partial

from lanewise_circuit import terms as t
from lanewise_circuit.machine.carries import carry, signed_borrow, signed_carry
from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.machine.x86_64 import flags
from lanewise_circuit.machine.x86_64.operands import REGISTERS, Operands, Register, Semantics, sized
from lanewise_circuit.terms import Term

Binary = Callable[[Term, Term], Term]
_ADDITION = (t.add, carry, signed_carry)
SUBTRACTION = (t.sub, t.ult, signed_borrow)


def combine(effect: Effect, kind: tuple[Binary, Binary, Binary], a: Term, b: Term, carry_in: str = "") -> Term:
    """A sum or a difference, with all its flags."""
    operation, carries, overflows = kind
    result = operation(a, b)
    if carry_in:
        args = (a, b, result, t.zext(effect.before(carry_in), a.bits))
        result = operation(*args[2:])
        flags.derive(effect, "CF", lambda a, b, part, c: t.or_(carries(a, b), carries(part, c)), *args)
        flags.derive(effect, "OF", lambda a, b, part, c: t.xor(overflows(a, b), overflows(part, c)), *args)
    else:
        flags.derive(effect, "CF", carries, a, b)
        flags.derive(effect, "OF", overflows, a, b)
    flags.derive(effect, "AF", flags.half_carry, a, b, result)
    flags.describe_result(effect, result)
    return result


def _sum(kind: tuple[Binary, Binary, Binary], carry_in: str, o: Operands) -> None:
    o.write(0, combine(o.effect, kind, o.read(0), o.read(1), carry_in))


def _compare(o: Operands) -> None:
    combine(o.effect, SUBTRACTION, o.read(0), o.read(1))


def _negate(o: Operands) -> None:
    o.write(0, combine(o.effect, SUBTRACTION, t.const(0, o.bits()), o.read(0)))


def _count(kind: tuple[Binary, Binary, Binary], o: Operands) -> None:
    o.write(0, combine(o.effect, kind, o.read(0), t.const(1, o.bits())))
    del o.effect.written["CF"]


def _add_in_chain(flag: str, o: Operands) -> None:
    result = combine(o.effect, _ADDITION, o.read(0), o.read(1), flag)
    o.effect.written = {flag: o.effect.read("CF")}
    o.write(0, result)


def _logic(operation: Binary, o: Operands, *, writes: bool = True) -> None:
    result = operation(o.read(0), o.read(1))
    flags.describe_result(o.effect, result)
    flags.clear(o.effect, "CF OF")
    o.effect.write("AF", o.effect.undefined(1, result))  # every CPU clears it, which is how code wipes the flags
    if writes:
        o.write(0, result)


def _halves(bits: int) -> tuple[Register, Register]:
    """Where a product goes, and where a dividend comes from."""
    return sized("RAX", bits), REGISTERS["AH"] if bits == 8 else sized("RDX", bits)


def _product(a: Term, b: Term, *, signed: bool) -> Term:
    return t.mul(t.resize(a, 2 * a.bits, signed=signed), t.resize(b, 2 * a.bits, signed=signed))


def _outgrows_half(value: Term, *, signed: bool) -> Term:
    low, high = t.split(value, value.bits // 2)
    return t.ne(high, t.sext(t.msb(low), low.bits) if signed else t.const(0, low.bits))


def _multiply(o: Operands, *, signed: bool) -> None:
    if len(o) == 1:
        a, b = o.get(sized("RAX", o.bits())), o.read(0)
        for register, half in zip(_halves(a.bits), t.split(_product(a, b, signed=signed), a.bits), strict=True):
            o.put(register, half)
    else:
        a, b = o.read(len(o) - 2), o.read(len(o) - 1)
        o.write(0, t.mul(a, b))
    flags.derive(o.effect, "CF", lambda a, b: _outgrows_half(_product(a, b, signed=signed), signed=signed), a, b)
    o.effect.write("OF", o.effect.read("CF"))
    flags.leave_undefined(o.effect, "PF AF ZF SF")


def _multiply_without_flags(o: Operands) -> None:
    low, high = t.split(_product(o.get(sized("RDX", o.bits())), o.read(2), signed=False), o.bits())
    o.write(1, low)
    o.write(0, high)  # last, as the high half wins where both go to one register


def _only_extends(low: Term, high: Term, *, signed: bool) -> bool:
    return high is (t.sext(t.msb(low), low.bits) if signed else t.const(0, low.bits))


def _divided(operation: Binary, signed: bool, low: Term, high: Term, divisor: Term) -> Term:
    """Compilers widen the dividend only because the instruction demands it, so that is undone."""
    if _only_extends(low, high, signed=signed):
        return operation(low, divisor)
    return t.extract(operation(t.concat((low, high)), t.resize(divisor, 2 * low.bits, signed=signed)), 0, low.bits)


def _quotient_overflows(signed: bool, low: Term, high: Term, divisor: Term) -> Term:
    if not signed:
        return t.ule(divisor, high)
    if _only_extends(low, high, signed=True):
        return t.and_(t.eq(low, t.const(1 << (low.bits - 1), low.bits)), t.eq(divisor, t.const(-1, low.bits)))
    return _outgrows_half(t.sdiv(t.concat((low, high)), t.sext(divisor, 2 * low.bits)), signed=True)


def _divide(o: Operands, *, signed: bool) -> None:
    effect, divisor = o.effect, o.read(0)
    halves = _halves(divisor.bits)
    args = (*map(o.get, halves), divisor)
    effect.takes_variable_time(*args)
    effect.trap(flags.is_zero(divisor), "divides by zero")
    overflows = effect.defer(partial(_quotient_overflows, signed), 1, *args)
    effect.trap(t.and_(t.not_(flags.is_zero(divisor)), overflows), "has a quotient that overflows")
    for register, operation in zip(halves, (t.sdiv, t.srem) if signed else (t.udiv, t.urem), strict=True):
        o.put(register, effect.defer(partial(_divided, operation, signed), divisor.bits, *args))
    flags.leave_undefined(effect, "CF PF AF ZF SF OF")


SEMANTICS: dict[str, Semantics] = {
    "ADD": partial(_sum, _ADDITION, ""),
    "ADC": partial(_sum, _ADDITION, "CF"),
    "SUB": partial(_sum, SUBTRACTION, ""),
    "SBB": partial(_sum, SUBTRACTION, "CF"),
    "CMP": _compare,
    "NEG": _negate,
    "INC": partial(_count, _ADDITION),
    "DEC": partial(_count, SUBTRACTION),
    "ADCX": partial(_add_in_chain, "CF"),
    "ADOX": partial(_add_in_chain, "OF"),
    "AND": partial(_logic, t.and_),
    "OR": partial(_logic, t.or_),
    "XOR": partial(_logic, t.xor),
    "TEST": partial(_logic, t.and_, writes=False),
    "NOT": lambda o: o.write(0, t.not_(o.read(0))),
    "MUL": partial(_multiply, signed=False),
    "IMUL": partial(_multiply, signed=True),
    "MULX": _multiply_without_flags,
    "DIV": partial(_divide, signed=False),
    "IDIV": partial(_divide, signed=True),
    "CLC": lambda o: o.effect.write("CF", t.FALSE),
    "STC": lambda o: o.effect.write("CF", t.TRUE),
    "CMC": lambda o: o.effect.write("CF", t.not_(o.effect.before("CF"))),
}
