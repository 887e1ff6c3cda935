"""The glue's memory. It settles each loose value that is stored, and only logs a store at a computed offset."""

from collections.abc import Sequence

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Undecided
from lanewise_circuit.machine.code import Code
from lanewise_circuit.machine.region import Region
from lanewise_circuit.machine.state import State
from lanewise_circuit.machine.trace import Hazard
from lanewise_circuit.statement.case import SideName
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.terms import TRUE, Op, Taint, Term
from lanewise_circuit.terms.slices import base_and_offset, parts_of
from lanewise_circuit.whole.memory import Span, Spot, WholeMemory
from lanewise_circuit.whole.parts.ledger import Ledger, Site
from lanewise_circuit.whole.parts.log import Access, Entry, Listed, Scattered

FRAME = 1 << 30
"""Further than any stack reaches."""


class GlueMemory(WholeMemory):
    def __init__(self, side: SideName, code: Code, state: State, ledger: Ledger, element_bits: int) -> None:
        """`element_bits` is the width of the parts' loose outputs."""
        super().__init__(code, state)
        self._side, self._ledger, self._element_bits = side, ledger, element_bits
        self.stack_pointer = code.isa.convention.stack_pointer
        self.log: list[Entry] = []
        self.unclaimed: dict[int, Scattered | Listed] = {}
        """By their place in the log: the stores that are left out, and that no sampler's loop has answered for."""
        self.last_unclaimed = -1
        """The step of the last of them."""
        self._stored: tuple[Term, Term] | tuple[()] = ()
        """The condition and the value of the store under way."""

    def array_at(self, pointer: Term) -> Spot | None:
        """As `spot`, but it may lie in static data."""
        base, offset = base_and_offset(pointer)
        if (extent := self._placement.extents.get(base)) and offset.op is Op.CONST:
            return Spot(self._statics.region(extent.section), t.to_signed(offset.value, offset.bits))
        return self.spot(pointer)

    def check_reach(self, pointer: Term, size: int) -> None:
        """Notes all that an access of `size` bytes would, such as that it leaves its variable, and makes none."""
        base, offset = base_and_offset(pointer)
        if size:
            super()._places(TRUE, self._region(TRUE, base, pointer), base, offset, size, "reads")

    def refuse(self, reason: Undecided) -> None:
        """A call is a dead end, which is noted here since only now are its callers known."""
        self.trace.dead_ends.append(hazard := Hazard(self.state.path, self.state.pc, str(reason), reason.kind))
        self.calls_at[hazard] = self.state.calls

    def leave_out(self, store: Scattered | Listed) -> None:
        self.unclaimed[len(self.log)], self.last_unclaimed = store, self.trace.steps
        self.log.append(store)

    def claim(self) -> dict[int, Scattered | Listed]:
        claimed, self.unclaimed, self.last_unclaimed = self.unclaimed, {}, -1
        return claimed

    def forget_log(self, since: int) -> list[Entry]:
        forgotten, self.log[since:] = self.log[since:], []
        self.unclaimed = {at: store for at, store in self.unclaimed.items() if at < since}
        return forgotten

    def fill(self, start: Spot, elements: Sequence[Term], site: int | None) -> None:
        """In place of the stores that were left out. The caller has seen to the bounds."""
        region, size = start.region, elements[0].bits // 8
        if region.depth:
            self.stack.view(self.state, region.base)
            self.trace.stack_depth = max(self.trace.stack_depth, -start.offset - region.depth[0])
        for index, element in enumerate(elements):
            self.overwrite(Spot(region, start.offset + index * size), element, site)
        self.log.append(Access(start.span(0, size * len(elements))))

    def log_stack_pointer(self, pointer: Term | None = None) -> None:
        """An interrupt or a callee may write all that lies below it."""
        base, offset = base_and_offset(pointer or self.state.register(self.stack_pointer))
        self.log.append(Access(Span(self.stack.views[base], -FRAME, t.signed_range(offset)[1])))

    def follow_stack_pointer(self, before: Term) -> None:
        super().follow_stack_pointer(before)
        if before is not self.state.register(self.stack_pointer):
            self.log_stack_pointer(before)
            self.log_stack_pointer()

    def _places(self, guard: Term, region: Region, base: Term, offset: Term, size: int, verb: str) -> range:
        places = super()._places(guard, region, base, offset, size, verb)
        if places and not region.section:
            stored = self._stored if verb == "writes" else ()
            self.log.append(Access(Span(region, places[0], places[-1] + size), *stored))
        return places

    def _store(self, guard: Term, address: Term, value: Term) -> None:
        (base, offset), happens = base_and_offset(address), t.and_(self.state.path, guard)
        if base.op is Op.ITE:
            super()._store(guard, address, value)  # which comes back here with each of the two pointers
        elif offset.op is Op.CONST:
            self._stored = happens, (value := self._settled(value))
            super()._store(guard, address, value)
        elif spot := self.spot(base):
            self.leave_out(Scattered(happens, spot.region, offset, value, self.state.pc))
        else:
            message = "it stores at an offset that the data decides, in no argument and not on the stack"
            self.trace.dead_ends.append(Hazard(happens, self.state.pc, message, CauseKind.UNMODELLED))

    def _settled(self, value: Term) -> Term:
        residues, bits = self._ledger.residues, self._element_bits
        if not residues or not value.taint & Taint.RESIDUE or value.bits % bits:
            return value
        parts = parts_of(value)
        # A part that spans several elements may be one wider number, whose pieces must stay together.
        groups = (
            [t.split(part, bits) for part in parts]
            if all(part.bits % bits == 0 for part in parts)
            else [[each] for each in t.split(value, bits)]
        )
        settled: list[Term] = []
        with self._ledger.at(Site(self._side, self.state.pc, self.state.calls, "the value that is stored")):
            for group in groups:
                own = [residues.settled(element) for element in group]
                settled += group if None in own else filter(None, own)
        return t.concat(settled)
