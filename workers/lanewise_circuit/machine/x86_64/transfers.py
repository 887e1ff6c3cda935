"""Scalar moves, the stack, string instructions, and transfers of control."""

from functools import partial

from lanewise_circuit import terms as t
from lanewise_circuit.machine.x86_64 import flags
from lanewise_circuit.machine.x86_64.arithmetic import SUBTRACTION, combine
from lanewise_circuit.machine.x86_64.operands import Operands, Semantics, sized
from lanewise_circuit.terms import Term


def _word(value: int) -> Term:
    return t.const(value, 64)


def _extend(o: Operands, *, signed: bool) -> None:
    o.write(0, t.resize(o.read(1), o.bits(), signed=signed))


def _widen_accumulator(bits: int, o: Operands) -> None:
    o.put(sized("RAX", bits), t.sext(o.get(sized("RAX", bits // 2)), bits))


def _spread_sign(bits: int, o: Operands) -> None:
    o.put(sized("RDX", bits), t.sext(t.msb(o.get(sized("RAX", bits))), bits))


def _exchange(o: Operands) -> None:
    first, second = o.read(0), o.read(1)
    o.write(0, second)
    o.write(1, first)


def _reverse_bytes(o: Operands) -> None:
    o.write(0, t.concat(reversed(t.split(o.read(len(o) - 1), 8))))


def _move_if(condition: str, o: Operands) -> None:
    """The source is loaded, and a 32-bit destination is extended, whether or not the condition holds."""
    o.write(0, t.ite(flags.holds(o.effect, condition), o.read(1), o.read(0)))


def _set_if(condition: str, o: Operands) -> None:
    o.write(0, t.zext(flags.holds(o.effect, condition), 8))


def _push(o: Operands, value: Term) -> None:
    top = t.sub(o.effect.before("RSP"), _word(8))
    o.effect.store(top, value)
    o.effect.write("RSP", top)


def _pop(o: Operands, pointer: str = "RSP") -> Term:
    top = o.effect.before(pointer)
    o.effect.write("RSP", t.add(top, _word(8)))
    return o.effect.load(top, 8)


def _pop_operand(o: Operands) -> None:
    value = _pop(o)
    if o.is_memory(0) and o.memory(0).base == sized("RSP", 64):  # the address is that after the pop
        o.effect.store(t.add(o.address(0), _word(8)), value)
    else:
        o.write(0, value)


def _call(o: Operands) -> None:
    target = o.read(0)
    _push(o, o.return_address())
    o.effect.jump(target, is_call=True)


def _jump_if(o: Operands, condition: Term) -> None:
    with o.effect.only_if(condition):
        o.effect.jump(o.read(0))


def _branch(condition: str, o: Operands) -> None:
    _jump_if(o, flags.holds(o.effect, condition))


def _flush(o: Operands) -> None:
    """It faults and leaks as a load does."""
    o.read(0)


def _trap(o: Operands) -> None:
    o.effect.trap(t.TRUE, "raises an exception")
    o.effect.jump(o.start())


def _string_step(name: str, bits: int, o: Operands) -> None:
    effect, size, accumulator = o.effect, bits // 8, sized("RAX", bits)

    def advance(pointer: str) -> Term:
        address = effect.before(pointer)
        effect.write(pointer, t.add(address, t.ite(effect.before("DF"), _word(-size), _word(size))))
        return address

    value = o.get(accumulator) if name in ("STOS", "SCAS") else effect.load(advance("RSI"), size)
    if name == "LODS":
        o.put(accumulator, value)
    elif name in ("MOVS", "STOS"):
        effect.store(advance("RDI"), value)
    else:
        combine(effect, SUBTRACTION, value, effect.load(advance("RDI"), size))


def _repeat(name: str, bits: int, prefix: str, o: Operands) -> None:
    """One element, then a jump back to the instruction itself."""
    effect, count = o.effect, o.effect.before("RCX")
    with effect.only_if(t.not_(flags.is_zero(count))):
        _string_step(name, bits, o)
        effect.write("RCX", t.sub(count, _word(1)))
        again = t.TRUE if prefix == "REP" else t.eq(effect.read("ZF"), t.const(prefix == "REPE", 1))
        with effect.only_if(again):
            effect.jump(o.start())


SEMANTICS: dict[str, Semantics] = {
    "MOV": lambda o: o.write(0, o.read(1)),
    "MOVNTI": lambda o: o.write(0, o.read(1)),
    "MOVZX": partial(_extend, signed=False),
    "MOVSX": partial(_extend, signed=True),
    "MOVSXD": partial(_extend, signed=True),
    "CBW": partial(_widen_accumulator, 16),
    "CWDE": partial(_widen_accumulator, 32),
    "CDQE": partial(_widen_accumulator, 64),
    "CWD": partial(_spread_sign, 16),
    "CDQ": partial(_spread_sign, 32),
    "CQO": partial(_spread_sign, 64),
    "LEA": lambda o: o.write(0, o.address(1, o.bits())),
    "XCHG": _exchange,
    "BSWAP": _reverse_bytes,
    "MOVBE": _reverse_bytes,
    "PUSH": lambda o: _push(o, o.read(0)),
    "POP": _pop_operand,
    "LEAVE": lambda o: o.effect.write("RBP", _pop(o, "RBP")),
    "CALL": _call,
    "RET": lambda o: o.effect.jump(_pop(o)),
    "JMP": lambda o: o.effect.jump(o.read(0)),
    "JRCXZ": lambda o: _jump_if(o, flags.is_zero(o.effect.before("RCX"))),
    "PREFETCH": lambda o: o.effect.takes_variable_time(o.address(0)),  # it never faults, but the cache shows it
    "CLFLUSH": _flush,
    "CLD": lambda o: o.effect.write("DF", t.FALSE),
    "STD": lambda o: o.effect.write("DF", t.TRUE),
    **dict.fromkeys(("UD2", "INT3", "HLT"), _trap),
    **dict.fromkeys(("NOP", "PAUSE", "ENDBR64", "LFENCE", "SFENCE", "MFENCE", "EMMS"), lambda o: None),
}
for condition in flags.CONDITIONS:
    SEMANTICS[f"CMOV{condition}"] = partial(_move_if, condition)
    SEMANTICS[f"SET{condition}"] = partial(_set_if, condition)
    SEMANTICS[f"J{condition}"] = partial(_branch, condition)
for name in ("MOVS", "STOS", "LODS", "CMPS", "SCAS"):
    for letter, bits in {"B": 8, "W": 16, "D": 32, "Q": 64}.items():
        SEMANTICS[f"{name}{letter}.ONCE"] = partial(_string_step, name, bits)
        for prefix in ("REPE", "REPNE") if name in ("CMPS", "SCAS") else ("REP",):
            SEMANTICS[f"{name}{letter}.{prefix}"] = partial(_repeat, name, bits, prefix)
