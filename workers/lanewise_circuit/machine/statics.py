"""The contents of static data: what the program file says, until the code stores something else."""

from lanewise_circuit import terms as t
from lanewise_circuit.errors import PastLimit, Unsupported
from lanewise_circuit.machine.image import GOT, Image, Section
from lanewise_circuit.machine.placement import Field, Placement
from lanewise_circuit.machine.region import Cell, Cells, Region, put
from lanewise_circuit.machine.state import State
from lanewise_circuit.machine.trace import Trace
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.terms import Taint, Term

MOST_TABLE_ENTRIES = 1 << 16


class Statics:
    """Offsets count from the start of the section."""

    def __init__(self, image: Image, placement: Placement, word: int, trace: Trace) -> None:
        self._image, self._placement, self._word, self._trace = image, placement, word, trace
        self._regions: dict[Section, Region] = {}

    def region(self, section: Section) -> Region:
        if section not in self._regions:
            whole = self._placement.whole(section)
            base = self._placement.pointer(whole, section.start)
            self._regions[section] = Region(
                name=whole.name,
                base=base,
                readable=whole.offsets,
                writable=whole.offsets if section.writable and not section.executable else range(0),
                leftover_name=f"*{base.name}",
                # What only some inputs overwrite may be left from an earlier call, on other secrets.
                leftover_taint=Taint.UNDEFINED | Taint.SECRET,
                section=section,
            )
        return self._regions[section]

    def read(self, state: State, section: Section, places: range, size: int, index: Term) -> Term:
        """`size` bytes at the one of `places` that `index` picks."""
        if len(places) > MOST_TABLE_ENTRIES:
            raise PastLimit(f"a table look-up can reach more than {MOST_TABLE_ENTRIES} entries")
        span = range(places[0], places[-1] + size)
        region = self.region(section)
        stored = state.memory.get(region, {})
        is_stored = bool(stored) and any(offset in stored for offset in span)
        fields = self._placement.fields(section.start + span.start, section.start + span.stop)
        if not is_stored:
            self._rely_on(state, section, span)
        if not (is_stored or fields or section.name == GOT):
            entries = [int.from_bytes(section.content[at : at + size], "little") for at in places]
            return t.lookup(entries, index, 8 * size)
        cells = self._initial_cells(section, span, fields) if section.initialised else {}
        if is_stored:
            reached = {at for place in places for at in range(place, place + size)}
            for offset in reached & (cells.keys() - stored.keys()):
                self._rely_on(state, section, range(offset, offset + 1))
            cells.update((offset, stored[offset]) for offset in span if offset in stored)
        elif not section.initialised:
            cells = self._initial_cells(section, span, fields)
        return t.select([region.read(cells, place, size) for place in places], index)

    def _rely_on(self, state: State, section: Section, span: range) -> None:
        if not section.writable:
            return
        addresses = range(section.start + span.start, section.start + span.stop)
        if not section.initialised and not self._image.fixed.issuperset(addresses):
            name = self._image.name_at(addresses.start)
            reason = f"it reads `{name}`, which has no initial value; give it one under `globals`"
            raise Unsupported(reason, CauseKind.STATIC_STATE)
        self._trace.initial_reads.setdefault(addresses, state.pc)

    def _initial_cells(self, section: Section, span: range, fields: list[Field]) -> Cells:
        cells = {offset: Cell(t.const(section.content[offset], 8), offset) for offset in span}
        if section.name == GOT:
            size = self._word // 8
            for offset in range(span.start - span.start % size, span.stop, size):
                address = int.from_bytes(section.content[offset : offset + size], "little")
                put(cells, Cell(self._placement.got_entry(address), offset))
        by_address: dict[int, list[Field]] = {}
        for field in fields:
            by_address.setdefault(field.relocation.address, []).append(field)
        for address, together in by_address.items():
            if address not in self._image.fixed:
                offset = address - section.start
                value = int.from_bytes(section.content[offset : offset + together[0].type.size], "little")
                put(cells, Cell(self._placement.filled(section, together, value), offset))
        return cells
