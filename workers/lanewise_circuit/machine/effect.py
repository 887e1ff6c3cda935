"""What one instruction does, written once as terms over placeholders for the registers and for what it loads.

`routine.py` turns it into steps that run each time the instruction does.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.terms import FALSE, TRUE, Taint, Term
from lanewise_circuit.terms.node import next_id

UNSET = t.var("%unset", 4096)
"""Fills what p-code has not written. An instruction whose results mention it is unsupported."""


def made_up(bits: int, *, secret: bool, within: tuple[int, int] | None = None) -> Term:
    """A value that the model does not know. It must be `secret` unless all that can have a part in it is public."""
    return t.var(f"undefined{next_id()}", bits, Taint.UNDEFINED | (Taint.SECRET if secret else 0), within)


@dataclass(frozen=True)
class Load:
    guard: Term
    address: Term
    result: Term
    align: int


@dataclass(frozen=True)
class Store:
    guard: Term
    address: Term
    value: Term
    align: int


@dataclass(frozen=True)
class Trap:
    """The processor faults wherever the guard holds."""

    guard: Term
    message: str


@dataclass(frozen=True)
class VariableTime:
    guard: Term
    operands: Term


@dataclass(frozen=True)
class Doubt:
    """Wherever the guard holds, the instruction may not do this on every machine that the verdict is about."""

    guard: Term
    kind: CauseKind
    message: str


Action = Load | Store | Trap | VariableTime | Doubt


class Jump(NamedTuple):
    guard: Term
    target: Term
    is_call: bool
    written: dict[str, Term]


class FixedAddresses:
    """The addresses that an instruction carries, as one link has them. `site` is where a relocation would lie."""

    def __init__(self, word: int) -> None:
        self.word = word

    def has(self, site: int) -> bool:
        return False

    def has_high_part(self, site: int) -> bool:
        return False

    def own(self, effect: "Effect", address: int) -> Term:
        """A place in the instruction's own section."""
        effect.reusable = False
        return t.const(address, self.word)

    def relative(self, effect: "Effect", site: int, address: int) -> Term:
        """A place that is given by its distance from the instruction."""
        return self.own(effect, address)

    def absolute(self, effect: "Effect", site: int, value: int) -> Term:
        """A number, which is an address if the linker wrote it."""
        return t.const(value, self.word)

    def high(self, effect: "Effect", site: int, value: int) -> Term:
        """The upper part of an address, as `adrp` gives it."""
        return self.own(effect, value)

    def with_low(self, effect: "Effect", site: int, base: Term) -> Term:
        """What the instruction's offset is added to, where that offset may be the low part of an address."""
        return base

    def lower_half(self, effect: "Effect", site: int, half: int) -> Term:
        return t.const(half, self.word)

    def with_upper_half(self, effect: "Effect", site: int, lower: Term, half: int) -> Term:
        return t.splice(lower, 16, t.const(half, 16))


class Effect:
    """Registers go by the names in `Isa.registers`. A flag is one bit wide."""

    def __init__(
        self, registers: Mapping[str, int], required_alignment: Callable[[int], int], addresses: FixedAddresses
    ) -> None:
        self.addresses = addresses
        self._widths = registers
        self._required_alignment = required_alignment
        self.guard = TRUE
        """When what is being described happens. At the end: when the instruction falls through."""
        self.reusable = True
        """Whether the same bytes do the same at another address."""
        self.written: dict[str, Term] = {}
        self.actions: list[Action] = []
        self.jumps: list[Jump] = []
        self.registers_read: dict[Term, str] = {}
        self.deferred: dict[Term, tuple[Callable[..., Term], tuple[Term, ...]]] = {}

    def before(self, register: str) -> Term:
        """What the register held when the instruction began."""
        placeholder = t.var(f"%{register}", self._widths[register])
        self.registers_read[placeholder] = register
        return placeholder

    def read(self, register: str) -> Term:
        return self.written.get(register) or self.before(register)

    def write(self, register: str, value: Term) -> None:
        if value.bits != self._widths[register]:
            raise ValueError(f"{register} is not {value.bits} bits wide")
        self.written[register] = value

    def load(self, address: Term, size: int) -> Term:
        result = t.var(f"%load{len(self.actions)}", 8 * size)
        self.actions.append(Load(self.guard, address, result, self._required_alignment(size)))
        return result

    def store(self, address: Term, value: Term) -> None:
        self.actions.append(Store(self.guard, address, value, self._required_alignment(value.bits // 8)))

    def trap(self, condition: Term, message: str) -> None:
        """`message` continues "the instruction ...", as in "divides by zero"."""
        if (guard := t.and_(self.guard, condition)) is not FALSE:
            self.actions.append(Trap(guard, message))

    def doubt(self, condition: Term, kind: CauseKind, message: str) -> None:
        """Like `trap`, but the check is left undecided."""
        if (guard := t.and_(self.guard, condition)) is not FALSE:
            self.actions.append(Doubt(guard, kind, message))

    def doubt_always(self, kind: CauseKind, message: str) -> None:
        self.actions.append(Doubt(TRUE, kind, message))

    def takes_variable_time(self, *operands: Term) -> None:
        self.actions.append(VariableTime(self.guard, t.concat(operands)))

    def defer(self, function: Callable[..., Term], bits: int, *args: Term) -> Term:
        """function(*args), on the actual values each time: cheaper for vectors, whose controls are then known."""
        result = t.var(f"%deferred{len(self.deferred)}", bits)
        self.deferred[result] = (function, args)
        return result

    def undefined(self, bits: int, *sources: Term) -> Term:
        """A value that the architecture leaves open, but which only `sources` can have a part in."""

        def fresh(*values: Term) -> Term:
            return made_up(bits, secret=any(value.taint & Taint.SECRET for value in values))

        return self.defer(fresh, bits, *sources)

    def undefined_flag(self) -> Term:
        """A CPU may compute it from the operands or leave it as it was, so it counts as secret."""
        return self.defer(lambda: made_up(1, secret=True), 1)

    def jump(self, target: Term, *, is_call: bool = False) -> None:
        self.jumps.append(Jump(self.guard, target, is_call, dict(self.written)))
        self.guard = FALSE

    def join(self, guard: Term, written: Mapping[str, Term]) -> None:
        """Takes in another way of getting here, which excludes the present one."""
        if self.guard is FALSE:
            self.written = dict(written)
        else:
            for register in self.written | dict(written):
                self.write(register, t.ite(guard, written.get(register) or self.before(register), self.read(register)))
        self.guard = t.or_(self.guard, guard)

    @contextmanager
    def only_if(self, condition: Term) -> Iterator[None]:
        """Predication: the writes and actions of the body happen only where `condition` holds."""
        skipped, written = t.and_(self.guard, t.not_(condition)), dict(self.written)
        self.guard = t.and_(self.guard, condition)
        yield
        self.join(skipped, written)
