"""Memory for a sampler. Stores to its list are logged and not carried out, since the data decides where they go."""

from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.loops.memory import unknown
from lanewise_circuit.loops.side import OpenSide
from lanewise_circuit.loops.window import no_induction
from lanewise_circuit.machine.memory import Memory
from lanewise_circuit.machine.region import Cell, Cells, Region, put
from lanewise_circuit.machine.state import State
from lanewise_circuit.machine.trace import Trace
from lanewise_circuit.terms import Op, Taint, Term
from lanewise_circuit.terms.node import next_id


class Coding(NamedTuple):
    """How a list is held until it is copied out: perhaps in narrower words, and with arithmetic still to be done."""

    stored: Term
    """A variable."""
    element: Term
    """What that stands for."""

    @staticmethod
    def plain(bits: int) -> "Coding":
        stored = t.var("%stored", bits, Taint.PUBLIC)
        return Coding(stored, stored)

    @property
    def size(self) -> int:
        return self.stored.bits // 8

    def element_of(self, stored: Term) -> Term:
        return t.substitute([self.element], {self.stored: stored})[0]

    def gives(self, bits: int) -> bool:
        """Whether it makes an element of that width from any stored word, and from nothing else."""
        is_free = self.stored is Coding.plain(8 * self.size).stored
        return is_free and self.element.bits == bits and set(t.variables([self.element])) <= {self.stored}


class Buffer(NamedTuple):
    """Where a side builds its list: in the output, or on the stack."""

    region: Region
    start: int
    size: int
    """In bytes, with the room for what a wide store overshoots."""
    coding: Coding


class Store(NamedTuple):
    region: Region
    guard: Term
    offset: Term
    """In the log, from the start of the buffer."""
    value: Term


class ReadsList(Exception):
    """The instruction loads from the buffer. It has changed nothing yet."""


class ListMemory(Memory):
    def __init__(self, side: OpenSide) -> None:
        # The fixed point takes static data that some path has stored for unknown, so it may rely on less of it.
        super().__init__(side.code, side.call.entry.state(), Trace(initial_reads=side.call.trace.initial_reads))
        self.buffer: Buffer | None = None
        """Without one, every store is both logged and carried out."""
        self.log: tuple[Store, ...] = ()
        self.has_stored = False
        self.is_reserved = False
        """The buffer holds `elements`."""
        self.elements: list[Term] = []
        """They stand for whatever the logged stores have left in the buffer."""
        self._cells: Cells = {}

    def use(self, buffer: Buffer) -> None:
        self.buffer, self.elements, self._cells = buffer, [], {}
        for at in range(buffer.start, buffer.start + buffer.size, buffer.coding.size):
            self.elements.append(t.var(f"%listed{next_id()}", buffer.coding.stored.bits, Taint.PUBLIC))
            put(self._cells, Cell(self.elements[-1], at))
        # Stores to an output's slack are logged too, so it no longer holds what it did on entry.
        for at in () if buffer.region.depth else range(buffer.start + buffer.size, buffer.region.writable.stop):
            put(self._cells, Cell(unknown(8, secret=False), at))

    def reserve(self) -> None:
        assert self.buffer
        if not self.is_reserved:
            region, start, size, _ = self.buffer
            self.state.memory[region].update(self._cells)
            if region.depth:
                self.stack.clobber(self.state, region, start, start + size)
        self.is_reserved = True

    def is_intact(self, state: State) -> bool:
        """Nothing but the logged stores can have changed it: no interrupt, and no store through another view."""
        assert self.buffer
        cells = state.memory[self.buffer.region]
        return all(cells.get(at) is cell for at, cell in self._cells.items())

    def _may_reach_buffer(self, region: Region, offset: Term, size: int) -> bool:
        if not self.buffer or region is not self.buffer.region:
            return False
        if not region.depth or offset.op is not Op.CONST:  # an output's slack belongs to the buffer
            return True
        return -size < t.signed_range(offset)[0] - self.buffer.start < self.buffer.size

    def _read(self, guard: Term, region: Region, base: Term, offset: Term, size: int) -> Term:
        if self.is_reserved and self._may_reach_buffer(region, offset, size):
            if self.has_stored:
                raise no_induction("one instruction both stores, and loads from the list")
            raise ReadsList
        return super()._read(guard, region, base, offset, size)

    def _write(self, guard: Term, region: Region, base: Term, offset: Term, value: Term) -> None:
        self.has_stored = True
        if self.buffer and self._may_reach_buffer(region, offset, value.bits // 8):
            self.reserve()
            self.log += (Store(region, guard, t.sub(offset, t.const(self.buffer.start, offset.bits)), value),)
            return
        if not self.buffer:
            self.log += (Store(region, guard, offset, value),)
        super()._write(guard, region, base, offset, value)
