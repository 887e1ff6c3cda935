"""One run of a function on a generic machine, which stands for each call that meets what it expects."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.loops.search.guess import is_small
from lanewise_circuit.machine.code import Code
from lanewise_circuit.machine.region import CLOBBERED, stretches
from lanewise_circuit.machine.state import RETURNED, State
from lanewise_circuit.machine.trace import Observation, Trace
from lanewise_circuit.terms import Op, Taint, Term
from lanewise_circuit.terms.slices import base_and_offset, parts_of
from lanewise_circuit.whole.memory import Calls, Span, Spot
from lanewise_circuit.whole.sketch.generic import (
    KNOWN,
    Data,
    Detail,
    GenericEntry,
    Lent,
    Pointer,
    SameAs,
    Unclean,
    is_fixed,
    whole_of,
)
from lanewise_circuit.whole.sketch.memory import SketchMemory
from lanewise_circuit.whole.sketch.origins import Origins


class Store(NamedTuple):
    register: str
    offset: int
    value: Term
    site: int | None


@dataclass
class Summary:
    function: int
    entry: GenericEntry
    results: dict[str, Term]
    """The registers that it changes."""
    stores: list[Store]
    trace: Trace
    """None of its hazards can be met."""
    observations: list[tuple[Observation, Calls]]

    @property
    def is_oblivious(self) -> bool:
        return self.entry.detail <= Detail.OBLIVIOUS

    @cached_property
    def inputs(self) -> list[Term]:
        registers = (
            self.entry.values[name] for name, expected in self.entry.read.items() if isinstance(expected, Data)
        )
        return [*registers, *(each for lent in self.entry.lent.values() for each in lent.leftovers.values())]

    @cached_property
    def sources(self) -> dict[Term, int]:
        """For each part of an output, a mask of the `inputs` that it mentions. The next bit is for any other secret."""
        parts = [
            part
            for value in (*self.results.values(), *(each.value for each in self.stores))
            for part in parts_of(value)
        ]
        masks = {variable: 1 << index for index, variable in enumerate(self.inputs)}
        for term in t.topological(parts):
            if term.args:
                masks[term] = reduce(or_, map(masks.__getitem__, term.args))
            elif term not in masks:
                masks[term] = 1 << len(self.inputs) if term.taint & Taint.SECRET else 0
        return {part: masks[part] for part in parts}

    def places(self, memory: SketchMemory) -> dict[str, Spot] | None:
        """Where offset 0 of each lent region lies, if the summary holds of the call that is about to start."""
        state, origins = memory.state, {}
        for name, expected in self.entry.read.items():
            value = state.register(name)
            if isinstance(expected, Pointer):
                if not (spot := memory.spot(value)) or not expected.admits(value):
                    return None
                origins[name] = Spot(spot.region, spot.offset - expected.residue)
            elif isinstance(expected, Data):
                if not self.is_oblivious and expected.is_secret != bool(value.taint & Taint.SECRET):
                    return None
            elif value is not (state.register(expected.register) if isinstance(expected, SameAs) else expected):
                return None
        if not self._fits(memory, origins):
            return None
        for guard, holds in self.entry.decided.items():
            if (asked := self.entry.as_called(guard, origins)) is None or memory.decides(asked) is not holds:
                return None
        for name, (region, start) in () if self.is_oblivious else origins.items():
            for offset, variable in self.entry.lent[name].leftovers.items():
                if memory.is_secret(region, start + offset) != bool(variable.taint & Taint.SECRET):
                    return None
        return origins

    def _fits(self, memory: SketchMemory, origins: dict[str, Spot]) -> bool:
        """Each access is in bounds, and nothing that is changed is also seen through another pointer."""
        changed = {store.register for store in self.stores}
        spans: list[tuple[str, Span]] = []
        for name, origin in origins.items():
            lent, region = self.entry.lent[name], origin.region
            own = [(lent.read_span, region.readable), (lent.written_span, region.writable)]
            for span, allowed in ((origin.span(*ends), allowed) for ends, allowed in own if ends):
                if not span.is_within(allowed) or memory.is_callees(span):
                    return False
                spans.append((name, span))
            if lent.depth and not origin.span(-self.trace.stack_depth, lent.first).is_within(region.writable):
                return False
        return not any(
            name != other and (name in changed or other in changed) and span.may_overlap(theirs)
            for (name, span), (other, theirs) in combinations(spans, 2)
        )

    def apply(self, code: Code, memory: SketchMemory, places: dict[str, Spot], origins: Origins) -> None:
        """Leaves the state as the function does on return."""
        state, stack_pointer = memory.state, code.isa.convention.stack_pointer
        outputs = _Outputs(self, code, memory, places, origins)
        results = {name: outputs.value(value) for name, value in self.results.items()}
        stores = [store._replace(value=outputs.value(store.value)) for store in self.stores]
        for observation, calls in self.observations:
            # It stands for all that its instruction sees later too, so it stays secret where this first one is not.
            value = outputs.value(observation.value)
            value = value if value.taint & Taint.SECRET else observation.value
            memory.trace.observations.append(seen := observation._replace(path=state.path, value=value))
            memory.calls_at.setdefault(seen, state.calls + calls)
        state.registers.update(results)
        for name, offset, value, site in stores:
            memory.overwrite(Spot(places[name].region, places[name].offset + offset), value, site)
        for name, (region, start) in places.items():
            lent = self.entry.lent[name]
            for ends, writes in ((lent.read_span, False), (lent.written_span, True)):
                if ends and isinstance(region, Lent):
                    region.touch(start + ends[0], start + ends[1], writes=writes)
        memory.leave_frame(places[stack_pointer], self.trace.stack_depth)
        memory.trace.initial_reads.update(self.trace.initial_reads)
        memory.trace.stand_ins.update(self.trace.stand_ins)
        memory.trace.assumed_to_end |= self.trace.assumed_to_end
        memory.trace.marks |= self.trace.marks
        memory.trace.sites |= self.trace.sites
        state.pc, state.calls = returns_to(state), state.calls[:-1]


def returns_to(state: State) -> int:
    return state.calls[-1] if state.calls else RETURNED


def summary_of(function: int, code: Code, entry: GenericEntry, memory: SketchMemory, final: State) -> Summary:
    """Of a run with no hazard. Raises Unclean where more detail would give a better one."""
    stack_pointer, trace = code.isa.convention.stack_pointer, memory.trace
    top = t.add(entry.lent[stack_pointer].base, t.const(entry.ceiling, code.isa.word))
    if final.register(stack_pointer) is not top or trace.static_writes:
        raise Unclean
    if entry.detail <= Detail.OBLIVIOUS and trace.observations:
        raise Unclean
    written = (name for name, value in final.registers.items() if not entry.is_untouched(name, value))
    results = {name: final.register(name) for name in written}
    stores = list(_stores(entry, final))
    for store in stores:  # a loop's invariant may give up bytes that no round reaches
        entry.lent[store.register].touch(store.offset, store.offset + store.value.bits // 8, writes=False)
    observations = [(each, memory.calls_at.get(each, ())) for each in trace.observations]
    computed = [part for store in stores for part in parts_of(store.value) if whole_of(part).op is not Op.VAR]
    if any(part.taint == KNOWN and is_small(part) for part in computed):  # such as a position in a buffer
        raise Unclean
    if any(term.taint & Taint.FOREIGN for term in (*computed, *(each.value for each in trace.observations))):
        raise Unclean
    if not stores and any(each.taint & Taint.FOREIGN and not is_small(each) for each in results.values()):
        raise Unclean  # it works on a state that is passed in registers
    return Summary(function, entry, results, stores, trace, observations)


def _stores(entry: GenericEntry, final: State) -> Iterator[Store]:
    for name, lent in entry.lent.items():
        for cell, start, stop in stretches({at: cell for at, cell in final.memory[lent].items() if at >= lent.first}):
            if cell is CLOBBERED or cell.lapsed:
                raise Unclean
            yield Store(name, start, t.extract(cell.value, 8 * (start - cell.start), 8 * (stop - start)), cell.site)


class _Outputs:
    """For one call: what was only moved is the caller's own value, and what was computed is a new variable."""

    def __init__(
        self, summary: Summary, code: Code, memory: SketchMemory, places: dict[str, Spot], origins: Origins
    ) -> None:
        self._code, self._origins, self._state = code, origins, memory.state
        entry, state = summary.entry, memory.state
        self._registers = {value: name for name, value in entry.values.items() if entry.stands_for_register(name)}
        self._known: dict[Term, Term] = {}
        for name, (region, start) in places.items():
            lent = entry.lent[name]
            self._known[lent.base] = t.add(region.base, t.const(start, code.isa.word))
            self._known.update((each, memory.byte(region, start + at)) for at, each in lent.leftovers.items())
        self._known.update(
            (value, state.register(name))
            for value, name in self._registers.items()
            if name in entry.read and isinstance(entry.read[name], Data)
        )
        given = [self._known[each] for each in summary.inputs]
        self._call = origins.call(summary.function, returns_to(state), given)
        self._sources = summary.sources if summary.is_oblivious else None
        secrets = (1 << index for index, each in enumerate(given) if each.taint & Taint.SECRET)
        self._secrets = sum(secrets) | (1 << len(given))

    def value(self, term: Term) -> Term:
        base, offset = base_and_offset(term)
        if base.taint & Taint.ADDRESS and base in self._known and offset.op is Op.CONST:
            return t.add(self._known[base], offset)
        return term if is_fixed(term, self._code) else t.concat(map(self._part, parts_of(term)))

    def _part(self, part: Term) -> Term:
        whole, (base, offset) = whole_of(part), base_and_offset(part)
        if is_fixed(part, self._code):
            return part
        if base is not part and base.taint & Taint.ADDRESS and base in self._known and offset.op is Op.CONST:
            return t.add(self._known[base], offset)
        if whole not in self._known and whole in self._registers:
            self._known[whole] = self._state.register(self._registers[whole])
        if whole in self._known:
            return t.extract(self._known[whole], 0 if part is whole else part.low, part.bits)
        if part not in self._known:
            is_secret = part.taint & Taint.SECRET if self._sources is None else self._sources[part] & self._secrets
            self._known[part] = self._origins.output(self._call, part, is_secret=bool(is_secret))
        return self._known[part]
