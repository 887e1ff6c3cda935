"""Guesses what `proof.py` asks at each cut, and an input for where it fails. A wrong guess only loses a proof."""

from collections.abc import Iterator, Sequence

from lanewise_circuit import terms as t
from lanewise_circuit.goals import Goal
from lanewise_circuit.loops.fixed_point import Place
from lanewise_circuit.loops.sampler.guess import narrow_slots
from lanewise_circuit.loops.sampler.memory import Buffer
from lanewise_circuit.loops.sampler.proof import Arrival, Counters, Fails, at_count, count_variable
from lanewise_circuit.loops.sampler.steps import End, Steps
from lanewise_circuit.loops.sampler.stream import COUNT_BITS, Stream, count_of, lesser
from lanewise_circuit.loops.slots import Slot, clobbered
from lanewise_circuit.machine.state import State
from lanewise_circuit.provers.routing.synonyms import bit_by_bit
from lanewise_circuit.terms import Assignment, Taint, Term
from lanewise_circuit.terms.evaluate import Evaluator, column
from lanewise_circuit.terms.sample import sample

MOST_WIDENINGS = 3
ROWS = 4096


class StreamGuide:
    def __init__(self, steps: Steps, stream: Stream, buffer: Buffer) -> None:
        self._steps, self._stream, self._buffer = steps, stream, buffer
        self._count, self._room = count_variable(stream), steps.output.count or 0
        self._entry = steps.side.call.entry.state()
        self._ends: dict[Term, int] = {}
        """For each input, the position after the first chunk that reads it."""
        for position, chunk in enumerate(stream.chunks, 1):
            for variable in t.variables([chunk.wanted, *chunk.elements]):
                self._ends.setdefault(variable, position)
        self._bounds: dict[tuple[Place, bool], int] = {}
        self._copies: dict[Place, bool] = {}
        self._slots: dict[Place, list[Slot]] = {}
        """Those that may still be counters."""

    def position(self, end: End, start: int) -> int:
        used = [end.state.path, *(term for store in end.log for term in (store.offset, store.value))]
        # Where the list is full, a round may count what it does not store.
        held = map(end.state.register, end.state.registers)
        used += [value for value in held if value.taint & Taint.REST and 1 < value.bits <= 64]
        read = t.variables(bit_by_bit(used))
        return max([start, *(self._ends.get(variable, 0) for variable in read)])

    def starts_copying(self, end: End) -> bool:
        if (place := Place.of(end.state)) not in self._copies:
            ends = self._steps.run(end.state, lambda _: True, is_reserved=True)
            self._copies[place] = all(each.reads_list for each in ends)
        return self._copies[place]

    def counters(self, arrivals: Sequence[Arrival]) -> Counters:
        states, (region, start, size, _) = [arrival.state for arrival in arrivals], self._buffer
        lost = {byte for state in states for byte in clobbered(state)}
        place = Place.of(states[0])
        slots = [
            slot
            for slot in self._slots.get(place) or narrow_slots(self._entry, states)
            if lost.isdisjoint(slot.bytes) and not (slot.place is region and 0 <= slot.start - start < size)
        ]
        moving = [slot for slot in slots if _moves(slot, states)]
        options = [Counters(saturate, self._fitting(moving, arrivals, saturate)) for saturate in (True, False)]
        if all(arrival.total.taint & Taint.REST for arrival in arrivals):
            self._slots[place] = [slot for slot in moving if any(slot in each.contents for each in options)]
        return max(options, key=lambda option: len(option.contents))

    def _fitting(self, slots: Sequence[Slot], arrivals: Sequence[Arrival], saturate: bool) -> dict[Slot, Term]:
        def fits(slot: Slot, form: Term, arrival: Arrival) -> bool:
            [wanted] = at_count([form], self._count, self._new_count(arrival.total, saturate))
            goal = Goal(wanted, slot.read(arrival.state), guard=arrival.state.path)
            return self._steps.questions.failure([goal]) is None

        contents = {}
        for slot in slots:
            forms = self._forms(slot.read(arrivals[0].state))
            if form := next((each for each in forms if all(fits(slot, each, way) for way in arrivals)), None):
                contents[slot] = form
        return contents

    def _new_count(self, total: Term, saturate: bool) -> Term:
        return lesser(total, count_of(self._room)) if saturate else total

    def _forms(self, held: Term) -> Iterator[Term]:
        """The count, or the room that is left, in elements or in bytes; or a pointer to the end of the list."""
        count, size = t.resize(self._count, held.bits), t.const(self._buffer.coding.size, held.bits)
        if not held.taint & Taint.ADDRESS:
            for elements in (count, t.sub(t.const(self._room, held.bits), count)):
                yield from (elements, t.mul(elements, size))
        elif held.bits == (base := self._buffer.region.base).bits:
            yield t.add(t.add(base, t.const(self._buffer.start, held.bits)), t.mul(count, size))

    def bound(self, cut: State, position: int, arrivals: Sequence[Arrival], *, saturate: bool) -> int:
        """One for all the cuts at a head, so that they have one shape."""
        place = Place.of(cut)
        if position == len(self._stream.chunks):
            return self._greatest(arrivals, saturate)
        if (place, saturate) not in self._bounds:
            assumed = self._room - 1
            for _ in range(MOST_WIDENINGS):
                bound = self._greatest([*arrivals, *self._next_arrivals(cut, position, assumed)], saturate)
                if bound <= assumed:
                    break
                assumed = bound
            self._bounds[place, saturate] = bound
        return self._bounds[place, saturate]

    def _next_arrivals(self, cut: State, start: int, bound: int) -> Iterator[Arrival]:
        head = cut.fork(t.ule(self._count, count_of(bound)))
        for end in self._steps.run(head, lambda end: self.position(end, start) > start, is_reserved=True):
            if Place.of(end.state) == Place.of(cut):
                kept = self._stream.between(start, self.position(end, start)).kept
                yield Arrival(end.state, t.add(self._count, kept), start)

    def _greatest(self, arrivals: Sequence[Arrival], saturate: bool) -> int:
        """From what simulation reaches, upwards in growing steps."""
        counts = [(self._new_count(total, saturate), state.path) for state, total, _ in arrivals]
        evaluator = Evaluator([t.ite(path, count, count_of(0)) for count, path in counts])
        columns = sample(evaluator.inputs, ROWS)
        columns[self._count] = column([row % (self._stream.most + 1) for row in range(ROWS)], COUNT_BITS)
        low, high, step = max(int(each.max()) for each in evaluator(columns, ROWS)), self._stream.most, 0
        while low < high:
            asked = min(low + step, (low + high) // 2)
            goals = (Goal(t.TRUE, t.ule(count, count_of(asked)), guard=path) for count, path in counts)
            if all(self._steps.questions.failure([goal]) is None for goal in goals):
                high = asked
            else:
                low, step = asked + 1, 4 * step + 1
        return high

    def input_for(self, failure: Fails) -> Assignment:
        """One that comes to the cut with the count that failed, as late as it can, and goes on as that did."""
        values, wanted = dict(failure.values), failure.count
        for chunk in self._stream.chunks[: failure.position][::-1]:
            for kept in range(min(wanted, len(chunk.elements)), -1, -1):
                if (found := self._steps.questions.witness(t.eq(chunk.kept, count_of(kept)))) is not None:
                    values.update({each: found.get(each, 0) for each in t.variables([chunk.wanted])})
                    wanted -= kept
                    break
        return {variable: value for variable, value in values.items() if variable in self._steps.side.inputs.elements}


def _moves(slot: Slot, states: Sequence[State]) -> bool:
    values = {slot.read(state) for state in states}
    return len(values) > 1 or bool(next(iter(values)).taint & (Taint.REST | Taint.PUBLIC | Taint.SECRET))
