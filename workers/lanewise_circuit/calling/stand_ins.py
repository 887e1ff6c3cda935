"""The contracts of the helpers that the build links in place of a library's.

Our code gives the result. The user's program has other code, so a call must keep to what the helper's standard allows,
and nothing that the standard leaves open may be relied on.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.calling.callee import breaches_of_convention, forget_scratch, is_misaligned, overwrite_home
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.code import Code
from lanewise_circuit.machine.effect import made_up
from lanewise_circuit.machine.memory import Memory
from lanewise_circuit.machine.state import State
from lanewise_circuit.statement.case import Abi
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.terms import Op, Taint, Term
from lanewise_circuit.terms.slices import base_and_offset

POINTER, DOUBLE = "pointer", "double"
"""Widths that depend on the architecture: one word, and two."""

Width = int | str
Misuse = Iterator[tuple[Term, str]]
"""Each condition under which the standard says nothing, and what the caller then does."""


def _allows_all(arguments: Sequence[Term]) -> Misuse:
    return iter(())


def _is_zero(value: Term) -> Term:
    return t.eq(value, t.const(0, value.bits))


def _overlap(arguments: Sequence[Term]) -> Misuse:
    """Compilers copy a value onto itself, so every library allows that."""
    to, source, size = arguments
    bases = {base_and_offset(to)[0], base_and_offset(source)[0]}
    if len(bases) == 1 or any(base.op is not Op.VAR for base in bases):
        within = t.or_(t.ult(t.sub(to, source), size), t.ult(t.sub(source, to), size))
        yield t.and_(within, t.ne(to, source)), "on memory that overlaps"


def _zero_operand(place: int, arguments: Sequence[Term]) -> Misuse:
    yield _is_zero(arguments[place]), "on zero"


def _no_quotient(arguments: Sequence[Term]) -> Misuse:
    """Of signed numbers."""
    dividend, divisor = arguments
    yield from _zero_operand(1, arguments)
    is_least = t.eq(dividend, t.const(1 << (dividend.bits - 1), dividend.bits))
    yield t.and_(is_least, t.eq(divisor, t.const(-1, divisor.bits))), "with a quotient that does not fit"


def _long_shift(arguments: Sequence[Term]) -> Misuse:
    yield t.not_(t.within(arguments[1], 0, 63)), "with a count outside 0 to 63"


def _keep_sign(result: Term) -> Term:
    secret = bool(result.taint & Taint.SECRET)
    negative = made_up(32, secret=secret, within=(-(1 << 31), -1))
    positive = made_up(32, secret=secret, within=(1, (1 << 31) - 1))
    return t.ite(_is_zero(result), t.const(0, 32), t.ite(t.msb(result), negative, positive))


def _keep_zeroness(result: Term) -> Term:
    other = made_up(32, secret=bool(result.taint & Taint.SECRET), within=(1, (1 << 32) - 1))
    return t.ite(_is_zero(result), t.const(0, 32), other)


class Helper(NamedTuple):
    arguments: Sequence[Width]
    results: Sequence[Width]
    misuse: Callable[[Sequence[Term]], Misuse] = _allows_all
    leaks_only: Sequence[int] | None = None
    """The arguments, addresses and lengths, that are all that it leaks. With None it may leak all that it sees."""
    promised: Callable[[Term], Term] = lambda result: result
    """As much of our result as any implementation must give."""
    arrays: int = 0
    """So many of its first arguments point to memory that it reads or writes."""


_COPY = (POINTER, POINTER, POINTER)
_HELPERS = {
    "memcpy": Helper(_COPY, [POINTER], _overlap, leaks_only=(0, 1, 2), arrays=2),
    "memmove": Helper(_COPY, [POINTER], leaks_only=(0, 1, 2), arrays=2),
    "memset": Helper((POINTER, 32, POINTER), [POINTER], leaks_only=(0, 2), arrays=1),
    "__aeabi_memcpy[48]?": Helper(_COPY, [], _overlap, leaks_only=(0, 1, 2), arrays=2),
    "__aeabi_memmove[48]?": Helper(_COPY, [], leaks_only=(0, 1, 2), arrays=2),
    "__aeabi_memset[48]?": Helper((POINTER, POINTER, 32), [], leaks_only=(0, 1), arrays=1),
    "__aeabi_memclr[48]?": Helper((POINTER, POINTER), [], leaks_only=(0, 1), arrays=1),
    "memcmp": Helper(_COPY, [32], promised=_keep_sign, arrays=2),
    "bcmp": Helper(_COPY, [32], promised=_keep_zeroness, arrays=2),
    "__(popcount|bswap)si2": Helper([32], [32]),
    "__popcountdi2": Helper([64], [32]),
    "__bswapdi2": Helper([64], [64]),
    "__c[lt]zsi2": Helper([32], [32], partial(_zero_operand, 0)),
    "__c[lt]zdi2": Helper([64], [32], partial(_zero_operand, 0)),
    "__u(div|mod)[dt]i3|__udivmod[dt]i4": Helper((DOUBLE, DOUBLE), [DOUBLE], partial(_zero_operand, 1)),
    "__(div|mod)[dt]i3|__divmod[dt]i4": Helper((DOUBLE, DOUBLE), [DOUBLE], _no_quotient),
    "__aeabi_uldivmod": Helper((64, 64), [64, 64], partial(_zero_operand, 1)),
    "__aeabi_ldivmod": Helper((64, 64), [64, 64], _no_quotient),
    "__(ashl|lshr|ashr)di3|__aeabi_(llsl|llsr|lasr)": Helper((64, 32), [64], _long_shift),
}
_OTHER = Helper([], [])
"""What is not listed promises no result."""
_PROMISES_ALIGNMENT = re.compile(r"__aeabi_mem(?:cpy|move|set|clr)([48])")
_RESULT_REGISTERS = {"RAX": ("RAX", "RDX")}
"""Where the second word of a result is not in the second argument register."""


def helper_named(name: str) -> Helper:
    return next((helper for pattern, helper in _HELPERS.items() if re.fullmatch(pattern, name)), _OTHER)


def stand_ins(code: Code) -> dict[int, "StandInCall"]:
    """By the address of each one's first instruction."""
    functions = (symbol for symbol in code.image.symbols if symbol.kind == "function")
    entries = ((symbol.address & ~code.isa.convention.code_tag, symbol.name) for symbol in functions)
    return {entry: StandInCall(name, helper_named(name), code) for entry, name in entries if code.is_stand_in(entry)}


@dataclass(frozen=True)
class StandInCall:
    name: str
    helper: Helper
    code: Code

    @property
    def leaks_loads(self) -> bool:
        return self.helper.leaks_only is None

    def enter(self, state: State, memory: Memory) -> None:
        memory.trace.stand_ins.setdefault(self.name, state.pc)
        if self.code.platform.abi is Abi.WINDOWS and DOUBLE in self.helper.arguments:
            reason = f"it calls `{self.name}`, which has no stand-in for Windows; list it under `source`"
            raise Unsupported(reason, CauseKind.STAND_IN)
        arguments = self._gather(state, self.code.isa.convention.arguments, self.helper.arguments)
        comparable = [self.code.placement.from_section_start(argument) for argument in arguments]
        for condition, how in (*self.helper.misuse(comparable), *self._misalignments(arguments)):
            memory.doubt(condition, CauseKind.STAND_IN, f"calls `{self.name}` {how}, which its standard leaves open")
        for array in arguments[: self.helper.arrays]:
            message = f"calls `{self.name}` on memory below its stack pointer, where the helper may keep its own frame"
            memory.doubt(memory.is_in_callees_frame(array), CauseKind.CONVENTION, message)
        for condition, how in breaches_of_convention(self.code, self.code.isa.convention, state):
            memory.doubt(condition, CauseKind.CONVENTION, f"calls `{self.name}` {how}")
        if self.helper.leaks_only is None:
            for argument in arguments:
                memory.observe("stand-in", state.path, argument)
        else:
            for place in self.helper.leaks_only:
                memory.observe("address", state.path, arguments[place])

    def leave(self, state: State, memory: Memory) -> None:
        isa = self.code.isa
        registers = _RESULT_REGISTERS.get(isa.convention.results[0], isa.convention.arguments)
        results = [self.helper.promised(result) for result in self._gather(state, registers, self.helper.results)]
        words = [word for result in results for word in t.split(result, min(result.bits, isa.word))]
        forget_scratch(self.code, isa.convention, state, dict(zip(registers, words, strict=False)))
        memory.stack.overwrite_below_pointer(state)
        overwrite_home(self.code, isa.convention, state, memory)

    def _gather(self, state: State, registers: Sequence[str], widths: Sequence[Width]) -> list[Term]:
        word, remaining = self.code.isa.word, iter(registers)
        values = []
        for width in widths:
            bits = width if isinstance(width, int) else {POINTER: word, DOUBLE: 2 * word}[width]
            words = [state.register(next(remaining)) for _ in range(0, bits, word)]
            values.append(t.extract(t.concat(words), 0, bits))
        return values

    def _misalignments(self, arguments: Sequence[Term]) -> Misuse:
        if promise := _PROMISES_ALIGNMENT.fullmatch(self.name):
            align = int(promise[1])
            for pointer in arguments[: self.helper.arrays]:
                yield is_misaligned(pointer, align), f"on an address that is no multiple of {align}"
