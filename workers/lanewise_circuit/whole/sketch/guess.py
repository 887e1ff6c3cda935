"""Guesses how far a loop's counters go, as a sampler's invariant needs. Like all guesses, it is not trusted."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import permutations, product

from lanewise_circuit import terms as t
from lanewise_circuit.loops.invariant import Content, Invariant
from lanewise_circuit.loops.search.guess import Guess, Shape, is_small
from lanewise_circuit.loops.slots import WORD, Slot
from lanewise_circuit.machine.state import State
from lanewise_circuit.terms import Op, Taint, Term
from lanewise_circuit.terms.slices import base_and_offset
from lanewise_circuit.whole.questions import SplitQuestions
from lanewise_circuit.whole.sketch.exits import FARTHEST, NARROWEST_COUNTER, tests_like
from lanewise_circuit.whole.sketch.hull import Counter, Hull, likely_limits
from lanewise_circuit.whole.sketch.lessons import Lesson, LoopNotes


class CounterGuess(Guess):
    """Each counter is first taken to be small, so that a loop inside this one is not entered with any value at all."""

    _questions: SplitQuestions

    def __init__(
        self,
        entry: State,
        after_one: State,
        first_id: int,
        questions: SplitQuestions,
        notes: LoopNotes,
        *,
        may_run_on: bool,
    ) -> None:
        self._notes, lesson = notes, notes.lesson
        self._limits_of: dict[Slot, int] = {}
        super().__init__(entry, after_one, first_id, questions, may_run_on=may_run_on)
        self._back, self._has_hull, self._is_thorough = after_one, False, False
        self._compared: set[Term] = set()
        """The counters of which it was guessed that they stay below what they are compared with."""
        # Each slot that turns out to change, or not to move evenly, costs a round. These surely would.
        for name, held in after_one.registers.items():
            if held is not entry.registers[name] and held is not (old := entry.register(name)) and old.bits == 1:
                self._shapes.setdefault(
                    Slot(name, 0, 1), self._first_shape(Slot(name, 0, 1), after_one, may_step=False)
                )
        for name in sorted(notes.dead):
            bits = entry.register(name).bits
            self._shapes = {slot: shape for slot, shape in self._shapes.items() if slot.place != name}
            words = (Slot(name, start, min(WORD, bits - start)) for start in range(0, bits, WORD))
            self._shapes |= {slot: Shape(slot.bits, secret=True) for slot in words}
        if lesson:
            self._recall_shapes(lesson, after_one)
        self._take_in(entry, after_one)
        for slot, shape in self._shapes.items():
            if shape.stride is not None and not {*t.variables([slot.read(after_one)])} <= {
                *t.variables([slot.read(entry)])
            }:
                self._shapes[slot] = replace(shape, stride=None)
            if (
                slot.bits >= NARROWEST_COUNTER
                and not shape.secret
                and not (lesson and slot in lesson.shapes and slot not in lesson.counters)
                and all(self._is_near(slot, each) for each in (entry, after_one))
            ):
                self._limits_of[slot] = FARTHEST
        self._untied = list(self._limits_of)
        self._earlier_limits = notes.limits
        self._recalled = {slot for slot in self._limits_of if self._starts_within_earlier_limit(slot)}
        self._limits_of |= {slot: self._earlier_limits[str(slot)] for slot in self._recalled}
        lasting = {slot: self._lasting_bound(slot, after_one) for slot in self._limits_of if slot not in self._recalled}
        self._saturated = {slot for slot, bound in lasting.items() if bound}
        self._limits_of |= {slot: bound for slot, bound in lasting.items() if bound}
        ran_on = lesson and lesson.invariant.is_last_round is t.FALSE
        if may_run_on and (ran_on or not any(shape.stride for shape in self._shapes.values())):
            self._allow_running_on(after_one)
        first = self.invariant()
        recalled = lesson.facts_for(first, entry) if lesson else []
        self._add_if_true_on_entry(first, list(dict.fromkeys([*self._kept_tests(first), *recalled])))

    def _recall_shapes(self, lesson: Lesson, after_one: State) -> None:
        """But for secrecy, which may differ from one call to the next."""
        taken = {byte for slot in self._shapes for byte in slot.bytes} | self._lost
        for slot, shape in lesson.shapes.items():
            if slot in self._shapes:
                if shape.stride is None or (self._shapes[slot].stride and shape.bits < self._shapes[slot].bits):
                    stride = None if shape.stride is None else self._shapes[slot].stride
                    self._shapes[slot] = replace(self._shapes[slot], stride=stride, bits=shape.bits)
            elif slot.place in self._entry.memory and slot.place in self._views and taken.isdisjoint(slot.bytes):
                self._shapes[slot] = self._first_shape(slot, after_one, may_step=False)
            elif not slot.bytes and slot.bits in (1, WORD) and all(each[:2] != slot[:2] for each in self._shapes):
                self._shapes[slot] = self._first_shape(slot, after_one, may_step=shape.stride is not None)

    def _starts_within_earlier_limit(self, slot: Slot) -> bool:
        """A loop inside another is entered many times, and mostly has the same limits."""
        if (limit := self._earlier_limits.get(str(slot))) is None:
            return False
        distance = self._distance(slot, slot.read(self._entry))
        return self._questions.always(t.ule(distance, t.const(limit, slot.bits)), self._entry.path)

    def _first_shape(self, slot: Slot, back: State, *, may_step: bool) -> Shape:
        """The flag that has led back to the head may be read there, as a mask against speculation does."""
        if slot.is_lapsed(back):  # nothing can be read from it
            return Shape(slot.bits, secret=True, lapsed=True, site=slot.writer(back))
        shape, old, new = super()._first_shape(slot, back, may_step=may_step), slot.read(self._entry), slot.read(back)
        is_flag = slot.bits == 1 and old.op is Op.CONST and new.taint == Taint.PUBLIC and is_small(new)
        return replace(shape, stride=0) if is_flag and self._questions.always(t.eq(old, new), back.path) else shape

    def _lasting_bound(self, slot: Slot, after_one: State) -> int | None:
        """The one on entry, if a round keeps it, as for a count that an earlier pass may have taken to its end."""
        entry, first, second = (
            self._entry,
            *(self._distance(slot, slot.read(each)) for each in (self._entry, after_one)),
        )
        if first.op is Op.CONST or not (
            ends := self._questions.bounds(first, entry.path, FARTHEST, (entry.pc, str(slot)))
        ):
            return None
        return ends[1] if self._questions.always(t.ule(second, t.const(ends[1], slot.bits)), after_one.path) else None

    def _start(self, slot: Slot) -> Term:
        """A pointer counts from where it first points, and a number from zero."""
        held = slot.read(self._entry)
        is_pointer = held.taint & Taint.ADDRESS and base_and_offset(held)[1].op is Op.CONST
        return held if is_pointer else t.const(0, slot.bits)

    def _distance(self, slot: Slot, value: Term) -> Term:
        return t.sub(value, self._start(slot))

    def _is_near(self, slot: Slot, state: State) -> bool:
        distance = self._distance(slot, slot.read(state))
        if distance.taint & ~Taint.PUBLIC or not is_small(distance):
            return False
        return self._questions.always(t.ule(distance, t.const(FARTHEST, slot.bits)), state.path)

    def _counters(self, invariant: Invariant) -> dict[Slot, Content]:
        contents = invariant.contents
        return {slot: contents[slot] for slot in self._limits_of if slot in contents and contents[slot].variable}

    def invariant(self) -> Invariant:
        invariant = super().invariant()
        bounds = [
            t.ule(self._distance(slot, content.value), t.const(self._limits_of[slot], slot.bits))
            for slot, content in self._counters(invariant).items()
        ]
        return replace(invariant, facts=[*invariant.facts, *(each for each in bounds if each is not t.TRUE)])

    def learn(self, head: State, back: State | None, guards: Sequence[Term], hazards: Sequence[Term]) -> bool:
        before = self.invariant()
        counters = self._counters(before) if back else {}
        used = set(t.variables([*guards, *hazards, *(slot.read(back) for slot in counters if back)]))
        for slot, content in counters.items():
            assert back
            self._adjust(slot, self._distance(slot, content.value), back, is_used=content.variable in used)
        self._back = back or self._back
        super().learn(head, back, guards, hazards)
        if back and self._may_run_on and self._rounds is before.rounds and self._rounds not in t.variables(self._facts):
            self._allow_running_on(back)
        if self.invariant() != before:
            return True
        if all(map(self._questions.never, hazards)):
            if back:
                self._notes.lesson = self._lesson(before, head, back)
        elif not self._is_thorough:
            if back and not self._has_hull:
                self._has_hull = True
                self._facts = list(dict.fromkeys([*self._facts, *self._hull(before, back, guards, hazards)]))
            if self.invariant() == before:
                self._is_thorough = True
                super().learn(head, back, guards, hazards)
        return self.invariant() != before

    def _lesson(self, invariant: Invariant, head: State, back: State) -> Lesson:
        moved = (slot for slot in self._shapes if not slot.bytes or slot.read(head) is not slot.read(back))
        shapes = {slot: self._shapes[slot] for slot in moved}
        given = {name: held for name, held in self._entry.registers.items() if isinstance(held, Term)}
        return Lesson(replace(invariant, facts=self._facts), shapes, frozenset(self._limits_of), given)

    def _hull(self, invariant: Invariant, back: State, guards: Sequence[Term], hazards: Sequence[Term]) -> list[Term]:
        """For counters that start again, or that move only in some rounds."""
        used, counters = set(t.variables([*guards, *hazards])), []
        for slot, content in invariant.contents.items():
            if content.variable in used and slot.bits >= NARROWEST_COUNTER:
                values = (content.value, slot.read(self._entry), slot.read(back))
                counter = Counter(*(self._distance(slot, each) for each in values))
                if is_small(*counter) and not any(each.taint & ~Taint.PUBLIC for each in counter):
                    counters.append(counter)
        hull = Hull(counters, likely_limits(guards), self._questions)
        return [each for each in hull.facts(self._entry.path, back.path) if each is not t.TRUE] if counters else []

    def _add_facts(self, invariant: Invariant, guards: Sequence[Term], hazards: Sequence[Term]) -> None:
        """Facts that tie counters to each other are many, so they wait until limits have proved too little."""
        super()._add_facts(invariant if self._is_thorough else replace(invariant, contents={}), guards, hazards)
        guessed = []
        for counter in (content.variable for content in self._counters(invariant).values()):
            if counter and counter not in self._compared:
                self._compared.add(counter)
                limits = (t.resize(each, counter.bits) for each in self._limits(guards, {counter}) if each.taint)
                guessed += [compare(counter, limit) for limit in limits for compare in (t.ult, t.ule)]
        self._add_if_true_on_entry(invariant, [*guessed, *self._ties(invariant)])

    def _add_if_true_on_entry(self, invariant: Invariant, guessed: list[Term]) -> None:
        guessed = [fact for fact in guessed if fact.op is not Op.CONST and fact not in self._facts]
        claims = replace(invariant, facts=guessed).claims(self._entry, is_entry=True)
        self._facts = [*self._facts, *self._provable({fact: claims[fact] for fact in guessed}, self._entry.path)]

    def _ties(self, invariant: Invariant) -> Iterator[Term]:
        """Once: that a pointer moves by a multiple of what a count does."""
        contents = {slot: invariant.contents[slot] for slot in self._untied if slot in invariant.contents}
        moved = {slot: t.sub(each.value, slot.read(self._entry)) for slot, each in contents.items() if each.variable}
        self._untied = []
        for pointer, count in permutations(moved, 2):
            if contents[pointer].origin.taint & Taint.ADDRESS and not contents[count].origin.taint:
                steps = t.resize(moved[count], pointer.bits)
                yield from (t.eq(moved[pointer], t.shl(steps, shift)) for shift in range(4))

    def _kept_tests(self, invariant: Invariant) -> Iterator[Term]:
        """That a byte holds the outcome of the last round's test of a counter, as a compiler may arrange."""
        for (slot, content), counter in product(invariant.contents.items(), self._counters(invariant).values()):
            for test in tests_like(slot.read(self._back), counter.value) if content.variable else ():
                yield t.eq(t.extract(content.value, 0, 8), test)

    def _weaken(self, slot: Slot) -> None:
        if self._rounds in t.variables([slot.read(self._back)]):
            super()._weaken(slot)
        else:
            self._shapes[slot] = replace(self._shapes[slot], stride=None, bits=slot.bits)

    def _provable(self, claims: Mapping[Term, Term], given: Term) -> list[Term]:
        """A fact that ties a counter to the rounds is slow to prove, and seldom needed unless the loop must end."""
        if self._may_run_on and not self._is_thorough:
            new = {key: self._new_in(key) for key in claims}
            is_tie = {key: self._rounds in new[key] and len(new[key]) > 1 and key is not claims[key] for key in claims}
            claims = {key: claim for key, claim in claims.items() if not is_tie[key]}
        return super()._provable(claims, given)

    def _adjust(self, slot: Slot, old: Term, back: State, *, is_used: bool) -> None:
        """The limit becomes the most that a round can raise the counter to."""
        questions, limit, new = self._questions, self._limits_of[slot], self._distance(slot, slot.read(back))
        is_counter = not new.taint & ~Taint.PUBLIC and is_small(new)
        holds = is_counter and questions.always(t.ule(new, t.const(limit, slot.bits)), back.path)
        is_raised = t.and_(back.path, t.ult(old, new))
        if slot in self._saturated:
            if not holds:
                self._saturated.remove(slot)
                self._limits_of[slot] = FARTHEST
        elif slot in self._recalled:
            self._recalled.remove(slot)
            if not holds or questions.never(t.and_(is_raised, t.eq(new, t.const(limit, slot.bits)))):
                self._limits_of[slot] = FARTHEST
        elif not holds:
            del self._limits_of[slot]
        elif limit == FARTHEST and is_used:
            at_first = questions.greatest(self._distance(slot, slot.read(self._entry)), self._entry.path)
            raised = questions.greatest(new, is_raised) or 0
            self._limits_of[slot] = max(at_first or 0, raised)
            if raised == self._limits_of[slot]:
                self._earlier_limits[str(slot)] = raised
