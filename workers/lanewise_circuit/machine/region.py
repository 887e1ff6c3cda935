"""A stretch of memory that pointers reach through one base: an array, the stack, or a section of static data."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import compress
from operator import is_not
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.effect import made_up
from lanewise_circuit.machine.image import Section
from lanewise_circuit.terms import Taint, Term


class Cell(NamedTuple):
    """A stored value. Each byte that still holds part of it maps to the same cell."""

    value: Term
    start: int
    site: int | None = None
    """The address of the instruction that stored it."""
    lapsed: bool = False
    """It has lain below the stack pointer, so an interrupt or a signal may have overwritten it."""


Cells = dict[int, Cell]

CLOBBERED = Cell(t.var("%clobbered", 8), 0)
"""Marks a byte that a store through another view of the stack may have hit."""


@dataclass(eq=False)
class Region:
    name: str
    base: Term
    readable: range
    writable: range
    leftover_name: str
    size: int = 0
    """Of an array, without its slack."""
    initial: Cells = field(default_factory=dict)
    leftovers: dict[int, Term] = field(default_factory=dict)
    """A variable for each byte that was read before anything was put there."""
    depth: tuple[int, int] | None = None
    """For a view of the stack: the least and the greatest offset of `base` from the stack pointer on entry."""
    section: Section | None = None
    leftover_taint: int = Taint.LEFTOVER
    is_churned: bool = False
    """Calls that the model skips may have written it, so what was never stored reads as anything, each time."""

    def _first_cell(self, offset: int) -> Cell:
        if offset not in self.initial and self.is_churned:
            self.initial[offset] = Cell(made_up(8, secret=True), offset, None, True)
        if offset not in self.initial:
            self.leftovers[offset] = t.var(f"{self.leftover_name}[{offset}]", 8, self.leftover_taint)
            self.initial[offset] = Cell(self.leftovers[offset], offset)
        return self.initial[offset]

    def read(self, cells: Cells, offset: int, size: int, *, as_stored: bool = False) -> Term:
        """`cells` holds what has been stored since entry. A lapsed cell gives anything, unless `as_stored`."""
        parts = []
        end, initial = offset + size, self.initial
        while offset < end:
            cell = cells.get(offset) or initial.get(offset) or self._first_cell(offset)
            if cell is CLOBBERED:
                raise Unsupported("a value on the stack depends on how the stack was aligned")
            stop = offset + 1
            while stop < end and (cells.get(stop) or initial.get(stop)) is cell:
                stop += 1
            part = t.extract(cell.value, 8 * (offset - cell.start), 8 * (stop - offset))
            if cell.lapsed and not as_stored:
                part = made_up(part.bits, secret=True)  # an interrupt puts the registers there
            parts.append(part)
            offset = stop
        return parts[0] if len(parts) == 1 else t.concat(parts)

    def merge(self, condition: Term, then: Cells, otherwise: Cells) -> Cells:
        if then == otherwise:
            return otherwise
        merged = then | otherwise
        differing = sorted(unlike(merged, then, otherwise))
        done = None
        for offset in differing:
            if done is not None and offset < done:
                continue
            a, b = then.get(offset), otherwise.get(offset)
            done = offset + 1
            if a is CLOBBERED or b is CLOBBERED:
                merged[offset] = CLOBBERED
                continue
            while then.get(done) is a and otherwise.get(done) is b:
                done += 1
            values = (self.read(cells, offset, done - offset, as_stored=True) for cells in (then, otherwise))
            stored = [cell for cell in (a, b) if cell]
            site = max(stored, key=lambda cell: cell.value.taint & Taint.SECRET).site
            put(merged, Cell(t.ite(condition, *values), offset, site, any(cell.lapsed for cell in stored)))
        return merged


def unlike(offsets: Collection[int], first: Cells, second: Cells) -> Iterator[int]:
    """Those at which they hold other cells. A whole program's stack is large, so no Python runs for each byte."""
    return compress(offsets, map(is_not, map(first.get, offsets), map(second.get, offsets)))


def put(cells: Cells, cell: Cell) -> None:
    for offset in range(cell.start, cell.start + cell.value.bits // 8):
        cells[offset] = cell


def stretches(cells: Cells) -> list[tuple[Cell, int, int]]:
    """Each run of bytes that still hold one cell, with its start and its end."""
    found: list[tuple[Cell, int, int]] = []
    for offset, cell in sorted(cells.items()):
        if found and found[-1][0] is cell and found[-1][2] == offset:
            found[-1] = (cell, found[-1][1], offset + 1)
        else:
            found.append((cell, offset, offset + 1))
    return found
