"""The places in which two states of the machine differ, a word at a time."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.machine.region import CLOBBERED, Cell, Region, put
from lanewise_circuit.machine.state import State
from lanewise_circuit.terms import Taint, Term

WORD = 64
Byte = tuple[Region, int]


class Slot(NamedTuple):
    place: str | Region
    """A register, or memory."""
    start: int
    """In a register it counts bits, and in memory bytes."""
    bits: int

    @property
    def bytes(self) -> list[Byte]:
        place = self.place
        return [] if isinstance(place, str) else [(place, at) for at in range(self.start, self.start + self.bits // 8)]

    def read(self, state: State) -> Term:
        if isinstance(self.place, str):
            return t.extract(state.register(self.place), self.start, self.bits)
        return self.place.read(state.memory.get(self.place, {}), self.start, self.bits // 8, as_stored=True)

    def write(self, state: State, value: Term, site: int | None, *, lapsed: bool) -> None:
        if isinstance(self.place, str):
            state.registers[self.place] = t.splice(state.register(self.place), self.start, value)
            if site is not None:
                state.writers[self.place] = site
        else:
            put(state.memory.setdefault(self.place, {}), Cell(value, self.start, site, lapsed))

    def split(self, low_bits: int) -> tuple["Slot", "Slot"]:
        step = low_bits if isinstance(self.place, str) else low_bits // 8
        return self._replace(bits=low_bits), Slot(self.place, self.start + step, self.bits - low_bits)

    def is_lapsed(self, state: State) -> bool:
        return any(cell.lapsed for byte in self.bytes if (cell := cell_at(state, byte)))

    def writer(self, state: State) -> int | None:
        if isinstance(self.place, str):
            return state.writers.get(self.place)
        return cell.site if (cell := cell_at(state, self.bytes[0])) else None

    def __str__(self) -> str:
        return self.place.lower() if isinstance(self.place, str) else f"byte {self.start} of {self.place.name}"


def public_low_bits(*values: Term) -> int:
    """If one holds a secret: the whole bytes, in bits, that lie below every secret, as a flag in `al` does."""
    secrets, bits = [each for each in values if each.taint & Taint.SECRET], 0
    while secrets and bits + 8 < secrets[0].bits:
        if any(t.extract(each, bits, 8).taint & Taint.SECRET for each in secrets):
            break
        bits += 8
    return bits


def cell_at(state: State, byte: Byte) -> Cell | None:
    region, offset = byte
    return state.memory.get(region, {}).get(offset)


def clobbered(state: State) -> set[Byte]:
    return {(region, at) for region, cells in state.memory.items() for at, cell in cells.items() if cell is CLOBBERED}


def changed(before: State, after: State, known: Collection[Slot]) -> list[Slot]:
    """Slots that hold all that differs outside `known`, but for bytes that either state has lost."""
    return [*_changed_registers(before, after, known), *_changed_memory(before, after, known)]


def _changed_registers(before: State, after: State, known: Collection[Slot]) -> Iterator[Slot]:
    by_start = {(slot.place, slot.start): slot for slot in known if isinstance(slot.place, str)}
    for name in before.registers:
        old, new = before.register(name), after.register(name)
        start = 0
        while old is not new and start < old.bits:
            rest_of_word = Slot(name, start, min(WORD - start % WORD, old.bits - start))
            slot = by_start.get((name, start), rest_of_word)
            if slot is rest_of_word and slot.read(before) is not slot.read(after):
                yield slot
            start += slot.bits


def _changed_memory(before: State, after: State, known: Collection[Slot]) -> Iterator[Slot]:
    skipped = {byte for slot in known for byte in slot.bytes}
    for region in before.memory | after.memory:
        old, new = before.memory.get(region, {}), after.memory.get(region, {})
        differing = () if old == new else (at for at in old | new if old.get(at) != new.get(at))
        offsets = {
            at for at in differing if (region, at) not in skipped and CLOBBERED not in (old.get(at), new.get(at))
        }
        end = None
        for start in sorted(offsets):
            if end is None or start >= end:
                end = start + 1
                while end - start < WORD // 8 and end in offsets and new.get(end) is new.get(start):
                    end += 1
                yield Slot(region, start, 8 * (end - start))
