"""The stack, and the views of it that come from rounding the stack pointer down, as in `and rsp, -32`.

How far the rounding moves depends on the caller. So a view keeps bytes of its own, and a store through one view
spoils every byte of another that it could hit under any alignment.
"""

from collections.abc import Iterable
from itertools import permutations

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.isa import Isa
from lanewise_circuit.machine.region import CLOBBERED, Cell, Cells, Region, unlike
from lanewise_circuit.machine.state import State
from lanewise_circuit.machine.trace import Trace
from lanewise_circuit.terms import FALSE, Op, Taint, Term
from lanewise_circuit.terms.slices import base_and_offset

WIDEST = 18
"""Bits of alignment. A frame that is aligned to more might not fit the stack."""


class Stack:
    def __init__(self, isa: Isa, region: Region, trace: Trace) -> None:
        self._convention = isa.convention
        self._region = region
        self._trace = trace
        self.views = {region.base: region}
        self._passed = dict(region.initial)
        """What the caller put there: arguments, and on x86-64 the return address."""

    def view(self, state: State, base: Term) -> Region:
        view = self.views.get(base) or self._new_view(base)
        if view not in state.memory:
            spans = [(other, min(cells), max(cells)) for other, cells in state.memory.items() if other.depth and cells]
            state.memory[view] = {}
            for other, first, last in spans:
                self._spoil(state, other, view, first, last + 1)
        return view

    def _new_view(self, base: Term) -> Region:
        if base.op is Op.CONCAT and len(base.args) == 2 and not base.args[0].ones and base.args[1].op is Op.EXTRACT:
            zeros, top = base.args
            inner, offset = base_and_offset(top.args[0])
            if top.low == zeros.bits and inner.bits == base.bits and offset.op is Op.CONST and zeros.bits <= WIDEST:
                parent = self.views.get(inner) or self._new_view(inner)
                least, greatest = _depth(parent)
                start, alignment = t.signed_range(offset)[0], inner.ones & -inner.ones
                start -= start % alignment
                least, greatest = least + start - max(0, (1 << zeros.bits) - alignment), greatest + start
                # The caller's part of the stack holds arguments and the return address, which a view does not see.
                own = range(self._region.readable.start - least, -greatest)
                name = f"{self._region.leftover_name}.{len(self.views)}"
                self.views[base] = Region("the stack", base, own, own, name, depth=(least, greatest))
                self.views[base].is_churned = self._region.is_churned
                return self.views[base]
        raise Unsupported("an address is computed from a pointer by more than adding to it")

    def clobber(self, state: State, written: Region, start: int, end: int) -> None:
        for view in state.memory:
            if view.depth and view is not written:
                self._spoil(state, written, view, start, end)

    def _spoil(self, state: State, written: Region, view: Region, start: int, end: int) -> None:
        (least, greatest), (view_least, view_greatest) = _depth(written), _depth(view)
        cells = state.memory[view]
        for offset in range(start + least - view_greatest, end + greatest - view_least):
            self.bury(cells, offset)

    def bury(self, cells: Cells, offset: int) -> None:
        cell = cells.get(offset)
        if cell and cell.value.taint & Taint.SECRET:
            self._trace.buried.append((cell.value, cell.site))
        cells[offset] = CLOBBERED

    def reconcile(self, first: State, second: State) -> None:
        """Readies two states for merging: each gets the other's views, and loses the bytes that the other has lost."""
        if len(self.views) == 1:
            return
        for state, other in ((first, second), (second, first)):
            for view in other.memory.keys() - state.memory.keys():
                if view.depth:
                    self.view(state, view.base)
        for view in [each for each in first.memory if each.depth and first.memory[each] != second.memory[each]]:
            for ours, theirs in permutations((first.memory[view], second.memory[view])):
                for offset in [at for at in unlike(theirs, ours, theirs) if theirs[at] is CLOBBERED]:
                    self.bury(ours, offset)

    def is_astray(self, state: State) -> Term:
        """Whether the stack pointer has left the callee's part of the stack. An interrupt writes just below it."""
        base, offset = base_and_offset(state.register(self._convention.stack_pointer))
        least, greatest = _depth(self.views.get(base) or self._new_view(base))
        first = self._region.writable.start - least
        last = self._region.writable.stop + self._convention.red_zone - greatest
        lowest, highest = t.signed_range(offset)
        return FALSE if first <= lowest and highest <= last else t.not_(t.within(offset, first, last))

    def count_frame(self, base: Term, lowest: int) -> None:
        """The stack pointer may lie `lowest` bytes from `base`. Past the end of the stack it would be astray."""
        depth = min(-lowest - _depth(self.views[base])[0], -self._region.writable.start)
        self._trace.stack_depth = max(self._trace.stack_depth, depth)

    def release(self, state: State, before: Term) -> None:
        """The stack pointer has moved from `before`. What now lies below it lapses."""
        base, offset = base_and_offset(state.register(self._convention.stack_pointer))
        old_base, old_offset = base_and_offset(before)
        red_zone = self._convention.red_zone
        is_known = base is old_base and old_offset.op is Op.CONST and offset.op is Op.CONST
        self._lapse_below(state, red_zone, t.signed_range(old_offset)[0] - red_zone if is_known else None)

    def overwrite_below_pointer(self, state: State) -> None:
        """As a callee may, red zone and all."""
        self._lapse_below(state, 0, None)

    def _lapse_below(self, state: State, spared: int, lapsed_below: int | None) -> None:
        """In the pointer's own view, what lies below `lapsed_below` need not be looked at again."""
        base, offset = base_and_offset(state.register(self._convention.stack_pointer))
        own, end = self.views.get(base) or self._new_view(base), t.signed_range(offset)[1] - spared
        for view, cells in state.memory.items():
            if not view.depth:
                continue
            limit = end if view is own else end + _depth(own)[1] - view.depth[0]
            if view is self._region:
                cells.update({at: cell for at, cell in self._passed.items() if at < limit and at not in cells})
            if view is own and lapsed_below is not None and end - lapsed_below <= len(cells):
                _lapse(cells, range(lapsed_below, end))
            else:
                _lapse(cells, [at for at in cells if at < limit])

    def is_below(self, state: State, address: Term) -> Term:
        """Whether an interrupt or a signal could overwrite `address`, which lies in a known view."""
        return self._is_further_below(state, address, self._convention.red_zone)

    def is_callees(self, state: State, address: Term) -> Term:
        """Whether the function that was just called may use `address`, which lies in a known view, for itself."""
        return_address = 0 if self._convention.link_register else address.bits // 8
        return self._is_further_below(state, address, -return_address - self._convention.home_bytes)

    def _is_further_below(self, state: State, address: Term, spared: int) -> Term:
        pointer = state.register(self._convention.stack_pointer)
        (base, offset), (pointer_base, pointer_offset) = base_and_offset(address), base_and_offset(pointer)
        lowest, highest_pointer = t.signed_range(offset)[0], t.signed_range(pointer_offset)[1]
        if base is not pointer_base:
            lowest += _depth(self.views[base])[0]
            highest_pointer += _depth(self.views.get(pointer_base) or self._new_view(pointer_base))[1]
        if lowest >= highest_pointer - spared:
            return FALSE
        if base is pointer_base and self._region.is_churned:  # whose base may lie anywhere, so that addresses wrap
            return t.slt(offset, t.sub(pointer_offset, t.const(spared, pointer.bits)))
        return t.ult(address, t.sub(pointer, t.const(spared, pointer.bits)))


def _lapse(cells: Cells, offsets: Iterable[int]) -> None:
    live = lapsed = CLOBBERED
    for offset in offsets:
        cell = cells.get(offset)
        if cell and not cell.lapsed and cell is not CLOBBERED:
            if cell is not live:
                live, lapsed = cell, Cell(cell.value, cell.start, cell.site, True)
            cells[offset] = lapsed


def _depth(view: Region) -> tuple[int, int]:
    assert view.depth
    return view.depth
