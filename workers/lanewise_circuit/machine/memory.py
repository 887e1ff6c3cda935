"""Loads and stores: finds the region, checks the bounds, and spreads a symbolic offset over the places it can reach."""

from collections.abc import Sequence

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.image import Image, Section
from lanewise_circuit.machine.isa import Isa
from lanewise_circuit.machine.region import Cell, Region, put
from lanewise_circuit.machine.stack import Stack
from lanewise_circuit.machine.state import State
from lanewise_circuit.machine.trace import Hazard, Observation, Trace
from lanewise_circuit.terms import FALSE, TRUE, Taint, Term
from lanewise_circuit.terms.node import next_id
from lanewise_circuit.terms.ops import ADD, CONST, ITE
from lanewise_circuit.terms.slices import base_and_offset

MOST_PLACES = 1 << 12
MOST_TABLE_ENTRIES = 1 << 16
MOST_FAULTS = 1 << 16


class Memory:
    """The world of the instruction at `state.pc`."""

    def __init__(self, isa: Isa, image: Image, state: State, trace: Trace) -> None:
        self.state = state
        self._image = image
        self._trace = trace
        self._regions = {region.base: region for region in state.memory}
        self.stack = Stack(isa, next(region for region in state.memory if region.depth), trace)
        self.below_stack_pointer: list[tuple[Term, Term]] = []
        """Accesses to look at again once the instruction has moved the stack pointer."""

    def trap(self, guard: Term, message: str) -> None:
        if guard is not FALSE:
            if len(self._trace.faults) >= MOST_FAULTS:
                raise Unsupported("too many accesses may be out of bounds")
            self._trace.faults.append(Hazard(t.and_(self.state.path, guard), self.state.pc, message))

    def vary_in_time(self, guard: Term, operands: Term) -> None:
        if guard is not FALSE and (operands.taint | guard.taint) & Taint.SECRET:
            shown = t.concat((guard, t.ite(guard, operands, t.const(0, operands.bits))))
            self._trace.observations.append(Observation("operand", self.state.path, shown, self.state.pc))

    def check_stack_pointer(self) -> None:
        for guard, address in self.below_stack_pointer:
            self.trap(
                t.and_(guard, self.stack.is_below(self.state, address)), "accesses memory below the stack pointer"
            )
        self.below_stack_pointer.clear()

    def load(self, guard: Term, address: Term, size: int, align: int) -> Term:
        if guard is FALSE:
            return t.const(0, 8 * size)
        self._watch(guard, address, align)
        return self._load(guard, address, size)

    def store(self, guard: Term, address: Term, value: Term, align: int) -> None:
        if guard is not FALSE:
            self._watch(guard, address, align)
            self._store(guard, address, value)

    def _watch(self, guard: Term, address: Term, align: int) -> None:
        state = self.state
        if guard.taint & Taint.SECRET:
            self._trace.observations.append(Observation("access", state.path, guard, state.pc))
        if address.taint & Taint.SECRET:
            self._trace.observations.append(Observation("address", t.and_(state.path, guard), address, state.pc))
        if address.ones & (align - 1):
            low = t.extract(address, 0, align.bit_length() - 1)
            message = f"needs an address that is a multiple of {align}, which is not assured"
            self.trap(t.and_(guard, t.ne(low, t.const(0, low.bits))), message)

    def _load(self, guard: Term, address: Term, size: int) -> Term:
        if not address.taint & Taint.ADDRESS:
            return self._load_static(guard, address, size)
        base, offset = base_and_offset(address)
        if base.op is ITE:
            condition, *pointers = base.args
            ways = zip((condition, t.not_(condition)), pointers, strict=True)
            a, b = (self._load(t.and_(guard, way), t.add(pointer, offset), size) for way, pointer in ways)
            return t.ite(condition, a, b)
        region = self._region(guard, base, address)
        cells = self.state.memory[region]
        places = self._places(guard, region, offset, size, "reads")
        if not places:
            return _anything(size)
        if len(places) == 1:
            return region.read(cells, places[0], size)
        return t.select([region.read(cells, place, size) for place in places], _index(offset, places))

    def _store(self, guard: Term, address: Term, value: Term) -> None:
        if not address.taint & Taint.ADDRESS:
            where = self._image.place(address.value) if address.op is CONST else "an address"
            return self.trap(guard, f"writes to {where}, which is neither an argument nor its stack")
        base, offset = base_and_offset(address)
        if base.op is ITE:
            for way, pointer in zip((base.args[0], t.not_(base.args[0])), base.args[1:], strict=True):
                self._store(t.and_(guard, way), t.add(pointer, offset), value)
            return None
        region = self._region(guard, base, address)
        cells, size = self.state.memory[region], value.bits // 8
        places = self._places(guard, region, offset, size, "writes")
        if guard is TRUE and len(places) == 1:
            put(cells, Cell(value, places[0], self.state.pc))
        else:
            grain = min(size & -size, places.step) if len(places) > 1 else size
            pieces = t.split(value, 8 * grain)
            for place in places:
                here = guard if len(places) == 1 else t.and_(guard, t.eq(offset, t.const(place, offset.bits)))
                for at, piece in zip(range(place, place + size, grain), pieces, strict=True):
                    put(cells, Cell(t.ite(here, piece, region.read(cells, at, grain)), at, self.state.pc))
        if region.depth and places and len(self.stack.views) > 1:
            self.stack.clobber(self.state, region, places[0], places[-1] + size)
        return None

    def _region(self, guard: Term, base: Term, address: Term) -> Region:
        region = self._regions.get(base)
        if region is None or region.depth:
            region = self.stack.view(self.state, base)
            if self.stack.is_below(self.state, address) is not FALSE:
                self.below_stack_pointer.append((guard, address))
        return region

    def _places(self, guard: Term, region: Region, offset: Term, size: int, verb: str) -> range:
        """The offsets in bounds at which the access can start. That it can start elsewhere is noted as a fault."""
        allowed = region.readable if verb == "reads" else region.writable
        first, last = allowed.start, allowed.stop - size
        lo, hi = t.signed_range(offset)
        if lo < first or hi > last:
            outside = t.not_(t.within(offset, first, last))
            self.trap(t.and_(guard, outside), _out_of_bounds(region, verb, size, lo if lo == hi else None))
        places = _reachable(offset, max(lo, first), min(hi, last))
        if len(places) > MOST_PLACES:
            raise Unsupported(f"an access to {region.name} can start at more than {MOST_PLACES} places")
        if region.depth and places:
            self._trace.stack_depth = max(self._trace.stack_depth, -places[0] - region.depth[0])
        return places

    def _load_static(self, guard: Term, address: Term, size: int) -> Term:
        lo, hi = t.unsigned_range(address)
        anchor = address.args[1].value if address.op is ADD and address.args[1].op is CONST else hi
        section = self._image.section_at(lo) or self._image.section_at(anchor) or self._image.section_at(hi)
        if section is None or lo < section.start or hi + size > section.end:
            inside = t.any_of(t.within(address, each.start, each.end - size) for each in self._image.sections)
            self.trap(t.and_(guard, t.not_(inside)), "reads memory that is not an argument, its stack or its own data")
            # The model follows one section. Another is safe to read, but what comes back is left open.
            if section is None:
                return _anything(size)
            here = t.within(address, section.start, section.end - size)
            places = _reachable(address, max(lo, section.start), min(hi, section.end - size))
            if places:
                elsewhere = t.and_(guard, t.and_(inside, t.not_(here)))
                message = "a table look-up can run into another section"
                self._trace.dead_ends.append(Hazard(t.and_(self.state.path, elsewhere), self.state.pc, message))
        else:
            places = _reachable(address, lo, hi)
        return self._read_section(section, address, places, size) if places else _anything(size)

    def _read_section(self, section: Section, address: Term, places: range, size: int) -> Term:
        if len(places) > MOST_TABLE_ENTRIES:
            raise Unsupported(f"a table look-up can reach more than {MOST_TABLE_ENTRIES} entries")
        if section.writable and not self._image.fixed.issuperset(range(places[0], places[-1] + size)):
            symbol, named, _ = self._image.place(places[0]).partition("+")
            name = symbol if named else section.name
            if not section.initialised:
                raise Unsupported(f"it reads `{name}`, which has no initial value; give it one under `globals`")
            self._trace.variables_read.add(name)
        starts = range(places.start - section.start, places.stop - section.start, places.step)
        entries = [int.from_bytes(section.content[at : at + size], "little") for at in starts]
        if len(entries) == 1:
            return t.const(entries[0], 8 * size)
        return t.lookup(entries, _index(address, places), 8 * size)


def _less_constant(offset: Term) -> tuple[Term, int]:
    return (offset.args[0], offset.args[1].value) if offset.op is ADD and offset.args[1].op is CONST else (offset, 0)


def _reachable(offset: Term, lo: int, hi: int) -> range:
    """The values from `lo` to `hi` that agree with the known low bits of `offset`."""
    if offset.op is CONST:
        return range(lo, hi + 1)
    varying, constant = _less_constant(offset)
    stride = varying.ones & -varying.ones
    return range(lo + (constant - lo) % stride, hi + 1, stride)


def _index(offset: Term, places: range) -> Term:
    """Which of `places` the offset is, given that it is one of them."""
    distance = t.sub(offset, t.const(places.start, offset.bits))
    return t.extract(distance, places.step.bit_length() - 1, (len(places) - 1).bit_length())


def _anything(size: int) -> Term:
    return t.var(f"unreadable{next_id()}", 8 * size, Taint.UNDEFINED)


def _out_of_bounds(region: Region, verb: str, size: int, offset: int | None) -> str:
    allowed: Sequence[int] = region.readable if verb == "reads" else region.writable
    what = f"{size} byte{'s' * (size > 1)}" + (f" at offset {offset}" if offset is not None else " out of bounds")
    if region.depth:
        return f"{verb} {what} of the stack, outside its own frame"
    if not allowed and region.readable:
        return f"{verb} {what} of `{region.name}`, which is an input"
    return f"{verb} {what} of `{region.name}`, where {len(allowed)} bytes are allowed"
