"""The addresses that an instruction carries in its own bytes, as terms that hold wherever the sections lie."""

from collections.abc import Hashable

from lanewise_circuit import terms as t
from lanewise_circuit.machine.effect import Effect, FixedAddresses
from lanewise_circuit.machine.image import Section
from lanewise_circuit.machine.placement import Field, Placement, SectionExtent, depends_on_link
from lanewise_circuit.machine.relocations import Fills
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.terms import Term
from lanewise_circuit.terms.slices import base_and_offset

SAME_HIGH_PART = 2048
"""No block of this size, aligned, straddles two pages of AArch64 or two values of RISC-V's %hi."""


class MovableAddresses(FixedAddresses):
    """Of one instruction. Each of `fields` must be taken by its semantics, or the instruction is refused."""

    def __init__(self, word: int, placement: Placement, section: Section, fields: list[Field]) -> None:
        super().__init__(word)
        self._placement, self._section = placement, section
        self.untaken = {field.relocation.address: field for field in fields}
        if len(self.untaken) < len(fields):
            raise depends_on_link("the linker fills in one of its fields twice")

    def _take(self, site: int, *kinds: Fills) -> Field | None:
        field = self.untaken.get(site)
        return self.untaken.pop(site) if field and field.type.fills in kinds else None

    def has(self, site: int) -> bool:
        return site in self.untaken

    def has_high_part(self, site: int) -> bool:
        return self.has(site) and self.untaken[site].type.fills in (Fills.HIGH, Fills.HIGH_DISTANCE)

    def own(self, effect: Effect, address: int) -> Term:
        effect.reusable = False
        return self._placement.pointer(self._placement.code_at(self._section, address), address)

    def relative(self, effect: Effect, site: int, address: int) -> Term:
        effect.reusable = False
        if field := self._take(site, Fills.DISTANCE):
            return self._placement.pointer(self._target(effect, field, address), address)
        return self._placement.pointer(self._placement.extent_at(self._section, address), address)

    def absolute(self, effect: Effect, site: int, value: int) -> Term:
        if field := self._take(site, Fills.ADDRESS):
            return self._placement.pointer(self._target(effect, field, value), value)
        return super().absolute(effect, site, value)

    def high(self, effect: Effect, site: int, value: int) -> Term:
        effect.reusable = False
        field = self._take(site, Fills.HIGH, Fills.HIGH_DISTANCE)
        # Without a relocation nothing completes it, so any use of it is undecided.
        part = self._placement.part(self._pairing(field) if field else ("unpaired", site), value)
        assert part
        return part

    def with_low(self, effect: Effect, site: int, base: Term) -> Term:
        low = self._take(site, Fills.LOW, Fills.LOW_DISTANCE)
        if not low:
            return base
        if low.type.fills is Fills.LOW_DISTANCE:
            high_site = low.relocation.symbol.address
            highs = self._placement.fields(high_site, high_site + 1)
            if [each.type.fills for each in highs] != [Fills.HIGH_DISTANCE]:
                raise depends_on_link("it adds the low part of an address that has no high part")
            low = highs[0]
        placement, key = self._placement, self._pairing(low)
        extent = self._target(effect, low, _address(low))

        def rebase(value: Term) -> Term:
            """The instruction then adds the low part as it is in this link."""
            high, rest = base_and_offset(value)
            if high is not placement.part(key):
                raise depends_on_link("it adds the low part of an address to the high part of what may be another")
            return t.add(placement.pointer(extent, placement.linked[high]), rest)

        return effect.defer(rebase, self.word, base)

    def lower_half(self, effect: Effect, site: int, half: int) -> Term:
        if not (field := self._take(site, Fills.LOWER_HALF)):
            return super().lower_half(effect, site, half)
        part = self._placement.part((field.relocation.symbol, half), half)
        assert part
        return part

    def with_upper_half(self, effect: Effect, site: int, lower: Term, half: int) -> Term:
        if not (field := self._take(site, Fills.UPPER_HALF)):
            return super().with_upper_half(effect, site, lower, half)
        placement = self._placement

        def join(value: Term) -> Term:
            low = placement.linked.get(value)
            is_of_symbol = low is not None and value is placement.part((field.relocation.symbol, low))
            if low is None or not is_of_symbol or placement.lower_halves(self._section, field) != {low}:
                raise depends_on_link("it sets the upper half of an address over the lower half of another")
            address = (half << 16) | low
            return placement.pointer(placement.target_of(field, address), address)

        return effect.defer(join, self.word, lower)

    def _target(self, effect: Effect, field: Field, address: int) -> SectionExtent:
        extent, align = self._placement.target_of(field, address), field.type.align
        if align > self._placement.alignment(extent):
            message = f"links only where `{extent.name}` is aligned to {align} bytes, which is not assured"
            effect.doubt(t.TRUE, CauseKind.LINK, message)
        return extent

    def _pairing(self, field: Field) -> Hashable:
        """Equal for two fields only if their addresses have the same high part in every link."""
        relocation = field.relocation
        if field.type.fills is Fills.HIGH_DISTANCE:
            return "distance", relocation.address
        if field.type.through_got:
            return "entry", relocation.symbol, relocation.addend
        extent = self._placement.target_of(field, _address(field))
        block = min(self._placement.alignment(extent), SAME_HIGH_PART)
        moves_with = extent.offsets if self._placement.moves_in_pieces(extent.section) else None
        return extent.section, moves_with, _address(field) // block


def _address(field: Field) -> int:
    return field.relocation.symbol.address + field.relocation.addend
