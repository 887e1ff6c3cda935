"""The machine at a call, with all that a function need not know of its caller made arbitrary.

Each pointer gets a region of its own, and each byte and register a variable with its secrecy. What the function
reads of them is noted, and is what a later call must share for the same run to stand for it.
"""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.machine.code import Code
from lanewise_circuit.machine.region import Cell, Region, put
from lanewise_circuit.machine.routine import Lazy, Registers
from lanewise_circuit.machine.state import State
from lanewise_circuit.terms import TRUE, Op, Taint, Term
from lanewise_circuit.terms.node import next_id
from lanewise_circuit.terms.slices import base_and_offset, parts_of
from lanewise_circuit.whole.memory import Spot
from lanewise_circuit.whole.questions import SplitQuestions
from lanewise_circuit.whole.sketch.memory import SketchMemory

REACH = 1 << 18
"""How far from a pointer, or below the stack pointer, a function may go and still be summarised."""
WIDEST_ALIGNMENT = 32
KNOWN = Taint.LEFTOVER
"""The taint of what the caller knows better, such as a constant. To branch on that alone calls for more detail."""


class Unclean(Exception):
    """The run cannot stand for a call, which is then run as it is."""


class Detail(IntEnum):
    """How much of its caller's registers a function is shown. The less, the more calls one run stands for."""

    UNALIGNED = -1
    """As the next, but with no alignment."""
    OBLIVIOUS = 0
    """Only pointers, and all else is taken for secret. If nothing leaks then, nothing does whatever is secret."""
    POINTERS = 1
    """And what is secret."""
    ARGUMENTS = 2
    """And the constants among its arguments."""
    REGISTERS = 3
    """And all other registers, for code with a calling convention of its own."""


class Pointer(NamedTuple):
    """It is `residue` past a multiple of `align`."""

    align: int
    residue: int = 0

    def admits(self, pointer: Term) -> bool:
        return _alignment(t.sub(pointer, t.const(self.residue, pointer.bits))) >= self.align


class SameAs(NamedTuple):
    register: str


class Data(NamedTuple):
    is_secret: bool


Expected = Pointer | SameAs | Data | Term
"""What a register must hold. A term is a constant or an address of static data, and must be the very same."""


def _alignment(pointer: Term) -> int:
    base, offset = base_and_offset(pointer)
    ones = base.ones | offset.ones | WIDEST_ALIGNMENT
    return ones & -ones


def is_fixed(term: Term, code: Code) -> bool:
    """Whether it means the same in every call."""
    base, offset = base_and_offset(term)
    return term.op is Op.CONST or (base in code.placement.linked and offset.op is Op.CONST)


def whole_of(part: Term) -> Term:
    return part.args[0] if part.op is Op.EXTRACT else part


def _taint_for(value: Term) -> int:
    return Taint.SECRET if value.taint & Taint.SECRET else value.taint & Taint.PUBLIC or KNOWN


@dataclass(eq=False, kw_only=True)
class Lent(Region):
    """The caller's memory, as seen through one register."""

    caller: SketchMemory
    origin: Spot
    """Where offset 0 lies for the caller."""
    is_oblivious: bool
    first: int = -REACH
    """What lies below is the function's own frame."""
    read_span: list[int] = field(default_factory=list)
    written_span: list[int] = field(default_factory=list)
    """Each is empty, or holds a start and a stop."""

    def _first_cell(self, offset: int) -> Cell:
        if offset >= self.first and offset not in self.initial:
            taint = Taint.SECRET
            if not self.is_oblivious:
                taint = _taint_for(self.caller.byte(self.origin.region, self.origin.offset + offset))
            self.leftovers[offset] = t.var(f"{self.leftover_name}[{offset}]", 8, taint)
            self.initial[offset] = Cell(self.leftovers[offset], offset)
        return super()._first_cell(offset)

    def touch(self, start: int, stop: int, *, writes: bool) -> None:
        if stop > self.first:
            span, start = self.written_span if writes else self.read_span, max(start, self.first)
            span[:] = (min(start, span[0]), max(stop, span[1])) if span else (start, stop)


class GenericEntry:
    def __init__(
        self, code: Code, caller: SketchMemory, pointer: Spot, detail: Detail, parameters: Container[str]
    ) -> None:
        """`pointer` is where the stack pointer is, and `parameters` are the registers that the function may need."""
        self._code, self._caller, self._name = code, caller, f"%call{next_id()}"
        convention, word, state = code.isa.convention, code.isa.word, caller.state
        self.detail = detail
        self.values: dict[str, Term] = {}
        self.lent: dict[str, Lent] = {}
        self._expected: dict[str, Expected] = {}
        self.read: dict[str, Expected] = {}
        """Of the registers that the run has looked at."""
        self.decided: dict[Term, bool] = {}
        """Conditions on its pointers, such as whether two arrays overlap, for which the caller has spoken."""

        align = WIDEST_ALIGNMENT if detail is Detail.REGISTERS else convention.stack_alignment
        align = min(align, _alignment(pointer.region.base))
        stack = self._lend(convention.stack_pointer, pointer, Pointer(align, pointer.offset % align))
        self.start = pointer.offset % align
        self.ceiling = stack.first = self.start + (0 if convention.link_register else word // 8)
        """Where the stack pointer is on entry, and where on return."""
        stack.depth, stack.is_churned = (0, 0), True
        self.read[convention.stack_pointer] = self._expected[convention.stack_pointer]

        self.return_address = t.var(f"&{self._name}", word, Taint.ADDRESS, None, convention.code_alignment)
        link = t.or_(self.return_address, t.const(convention.code_tag, word))
        if convention.link_register:
            self.values[convention.link_register] = link
        else:
            put(stack.initial, Cell(link, self.start))
        for name, bits in code.isa.registers.items():
            if name in self.values:
                continue
            if name in parameters or name in code.isa.fixed or detail is Detail.REGISTERS:
                self._show(name, state, with_constants=detail > Detail.POINTERS or name in code.isa.fixed)
            else:
                self.values[name] = t.var(f"{self._name}.{name}", bits, Taint.SECRET | Taint.FOREIGN)
        self._pc = state.pc

    def _show(self, name: str, state: State, *, with_constants: bool) -> None:
        value = state.register(name)
        twin = next((other for other in self.lent if state.register(other) is value), None)
        if is_fixed(value, self._code) and (with_constants or value.op is not Op.CONST):
            self._expected[name] = self.values[name] = value
        elif twin:
            self._expected[name], self.values[name] = SameAs(twin), self.values[twin]
        elif spot := self._caller.spot(value):
            self._lend(name, spot, Pointer(1 if self.detail is Detail.UNALIGNED else _alignment(value)))
        else:
            self._expected[name] = Data(bool(value.taint & Taint.SECRET))
            taint = Taint.SECRET if self.detail <= Detail.OBLIVIOUS else _taint_for(value)
            self.values[name] = t.var(f"{self._name}.{name}", value.bits, taint)

    def _lend(self, name: str, spot: Spot, shape: Pointer) -> Lent:
        word, reach = self._code.isa.word, range(-REACH, REACH)
        base = t.var(f"&{self._name}.{name}", word, Taint.ADDRESS, None, shape.align)
        origin = Spot(spot.region, spot.offset - shape.residue)
        self.lent[name] = Lent(
            name,
            base,
            reach,
            reach,
            f"{self._name}.{name}",
            caller=self._caller,
            origin=origin,
            is_oblivious=self.detail <= Detail.OBLIVIOUS,
        )
        self._expected[name], self.values[name] = shape, t.add(base, t.const(shape.residue, word))
        return self.lent[name]

    def state(self) -> State:
        registers: Registers = {name: (self._look_at, name, None) for name in self.values}
        stack_pointer = self._code.isa.convention.stack_pointer
        registers[stack_pointer] = self.values[stack_pointer]
        return State(self._pc, registers, {region: {} for region in self.lent.values()}, {})

    def as_called(self, condition: Term, origins: Mapping[str, Spot]) -> Term | None:
        """A condition on addresses, in the caller's terms."""
        word, linked = self._code.isa.word, self._code.placement.linked
        bases = {self.lent[name].base: t.add(at.region.base, t.const(at.offset, word)) for name, at in origins.items()}
        is_closed = all(each in bases or each in linked for each in t.variables([condition]))
        return t.substitute([condition], bases)[0] if is_closed else None

    def decides(self, guard: Term) -> bool | None:
        asked = self.as_called(guard, {name: lent.origin for name, lent in self.lent.items()})
        if asked is None or (holds := self._caller.decides(asked)) is None:
            return None
        self.decided[guard] = holds
        return holds

    def stands_for_register(self, name: str) -> bool:
        """Whether its value is a variable for what it holds in every call.

        The run may also come by a twin's value or a static address elsewhere. A later call need not have that in a
        register which was never read.
        """
        return self.values[name].op is Op.VAR and (name in self.read or name not in self._expected)

    def is_untouched(self, name: str, value: Term | Lazy) -> bool:
        if isinstance(value, Term):
            return value is self.values[name] and self.stands_for_register(name)
        return value == (self._look_at, name, None)

    def _look_at(self, name: str, _: None) -> Term:
        if (expected := self._expected.get(name)) is not None:
            self.read[name] = expected
            if isinstance(expected, SameAs):
                self._look_at(expected.register, None)
        return self.values[name]


class LentMemory(SketchMemory):
    def __init__(self, code: Code, entry: GenericEntry, questions: SplitQuestions) -> None:
        super().__init__(code, entry.state(), questions)
        self._entry, self._stack_pointer = entry, code.isa.convention.stack_pointer

    def decides(self, guard: Term) -> bool | None:
        return guard is TRUE if guard.op is Op.CONST else self._entry.decides(guard)

    def _write(self, guard: Term, region: Region, base: Term, offset: Term, value: Term) -> None:
        foreign = (part for part in parts_of(value) if part.taint & Taint.FOREIGN)
        if not region.depth and any(whole_of(part).op is not Op.VAR for part in foreign):
            raise Unclean  # or else it would be on return
        super()._write(guard, region, base, offset, value)

    def _places(self, guard: Term, region: Region, base: Term, offset: Term, size: int, verb: str) -> range:
        places = super()._places(guard, region, base, offset, size, verb)
        if places and isinstance(region, Lent):
            region.touch(places[0], places[-1] + size, writes=verb == "writes")
        return places

    def follow_stack_pointer(self, before: Term) -> None:
        super().follow_stack_pointer(before)
        base, offset = base_and_offset(self.state.register(self._stack_pointer))
        depth = self.stack.views[base].depth
        if not depth or depth[1] + t.signed_range(offset)[1] > self._entry.ceiling:
            self.trap(TRUE, "moves the stack pointer into its caller's frame")
