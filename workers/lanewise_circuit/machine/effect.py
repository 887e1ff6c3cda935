"""What one instruction does, written once as terms over placeholders for the registers and for what it loads.

`routine.py` turns it into steps that run each time the instruction does.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.terms import FALSE, TRUE, Term
from lanewise_circuit.terms.node import next_id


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


Action = Load | Store | Trap | VariableTime


class Jump(NamedTuple):
    guard: Term
    target: Term
    is_call: bool
    written: Mapping[str, Term]


class Effect:
    """Registers go by the names in `Isa.registers`. A flag is one bit wide."""

    def __init__(self, registers: Mapping[str, int], required_alignment: Callable[[int], int]) -> None:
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

    def takes_variable_time(self, *operands: Term) -> None:
        self.actions.append(VariableTime(self.guard, t.concat(operands)))

    def defer(self, function: Callable[..., Term], bits: int, *args: Term) -> Term:
        """function(*args), on the actual values each time: cheaper for vectors, whose controls are then known."""
        result = t.var(f"%deferred{len(self.deferred)}", bits)
        self.deferred[result] = (function, args)
        return result

    def undefined(self, bits: int, *sources: Term) -> Term:
        """A value that the architecture leaves open. It counts as secret if any of `sources` is."""

        def fresh(*values: Term) -> Term:
            secret = any(value.taint & t.Taint.SECRET for value in values)
            return t.var(f"undefined{next_id()}", bits, t.Taint.UNDEFINED | (secret * t.Taint.SECRET))

        return self.defer(fresh, bits, *sources)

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
