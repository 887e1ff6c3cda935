"""Guesses a loop's invariant, and weakens it until one round keeps it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from lanewise_circuit import terms as t
from lanewise_circuit.errors import OutOfTime, Undecided
from lanewise_circuit.loops.invariant import Content, Invariant
from lanewise_circuit.loops.questions import Questions
from lanewise_circuit.loops.search import facts
from lanewise_circuit.loops.slots import Slot, changed, clobbered, public_low_bits
from lanewise_circuit.machine.state import State
from lanewise_circuit.terms import FALSE, TRUE, Assignment, Op, Taint, Term
from lanewise_circuit.terms.node import next_id
from lanewise_circuit.terms.slices import base_and_offset

MOST_ROUNDS = 1 << 36
MOST_TERMS = 400
"""A value of more is data, and no counter."""


@dataclass(frozen=True)
class Shape:
    """A slot's low `bits` move by `stride` in each round or, without one, are arbitrary."""

    bits: int
    stride: int | None = None
    base: Term | None = None
    """What it points into."""
    secret: bool = False
    lapsed: bool = False
    site: int | None = None


def stepped(start: Term, rounds: Term, stride: int) -> Term:
    gone = t.extract(facts.times(rounds, abs(stride)), 0, start.bits)
    return t.add(start, gone) if stride >= 0 else t.sub(start, gone)


def is_small(*roots: Term, most: int = MOST_TERMS) -> bool:
    seen, pending = set(roots), list(roots)
    while pending and len(seen) <= most:
        fresh = set(pending.pop().args) - seen
        seen |= fresh
        pending += fresh
    return not pending


class Guess:
    def __init__(
        self, entry: State, after_one: State, first_id: int, questions: Questions, *, may_run_on: bool
    ) -> None:
        self._entry, self._first_id, self._questions, self._may_run_on = entry, first_id, questions, may_run_on
        self._name = f"%loop{next_id()}"
        self._rounds = t.var(self._name, 64, Taint.PUBLIC, (0, MOST_ROUNDS))
        self._shapes: dict[Slot, Shape] = {}
        self._numbers: dict[Slot, int] = {}
        self._facts: list[Term] = []
        self._views = [region for region in entry.memory if region.depth]
        self._lost = frozenset(clobbered(entry))
        self._considered: set[Term] = set()
        """The variables of which facts have been guessed."""
        self._example = self._long_example(after_one.path)
        self._take_in(entry, after_one, is_first=True)

    def _long_example(self, path: Term) -> Assignment:
        """With long inputs a round is a whole one, and shows the true strides."""
        for length in t.variables([path]):
            longer = t.and_(path, t.ule(t.const(length.hi // 2, length.bits), length))
            if length.taint & Taint.LENGTH and not self._questions.never(longer):
                path = longer
        return self._witness(path) or {}

    def _witness(self, condition: Term) -> Assignment | None:
        try:
            return self._questions.witness(condition)
        except OutOfTime:
            raise
        except Undecided:
            return None

    def invariant(self) -> Invariant:
        contents = {slot: self._content(slot, shape) for slot, shape in self._shapes.items()}
        return Invariant(self._rounds, contents, self._facts, self._views, self._lost)

    def _content(self, slot: Slot, shape: Shape) -> Content:
        if shape.stride is not None:
            value = stepped(t.extract(slot.read(self._entry), 0, shape.bits), self._rounds, shape.stride)
            return Content(t.zext(value, slot.bits), None, shape.lapsed, shape.site)
        name = f"{self._name}.{self._numbers.setdefault(slot, len(self._numbers))}"
        variable = t.var(name, shape.bits, Taint.SECRET if shape.secret else Taint.PUBLIC)
        return Content(shape.base or t.const(0, slot.bits), variable, shape.lapsed, shape.site)

    def _take_in(self, head: State, back: State, *, is_first: bool = False) -> None:
        """Makes room for all that `back` has changed."""
        self._views = list(dict.fromkeys([*self._views, *(region for region in back.memory if region.depth)]))
        self._lost |= clobbered(head) | clobbered(back)
        self._shapes = {slot: shape for slot, shape in self._shapes.items() if self._lost.isdisjoint(slot.bytes)}
        for slot in changed(head, back, self._shapes):
            self._shapes[slot] = self._first_shape(slot, back, may_step=is_first)
        for slot in [slot for slot, shape in self._shapes.items() if not shape.secret]:
            self._keep_secret_apart(slot, back)
        for slot, shape in self._shapes.items():
            is_secret = bool((slot.read(self._entry).taint | slot.read(back).taint) & Taint.SECRET)
            is_lapsed = slot.is_lapsed(self._entry) or slot.is_lapsed(back)
            if shape.base and base_and_offset(slot.read(back))[0] is not shape.base:
                shape = replace(shape, base=None, stride=None)
            self._shapes[slot] = replace(shape, secret=shape.secret or is_secret, lapsed=shape.lapsed or is_lapsed)

    def _keep_secret_apart(self, slot: Slot, back: State) -> None:
        """A slot has one secrecy, and a compiler may write a flag over the low byte of a secret."""
        if seam := public_low_bits(slot.read(self._entry), slot.read(back)):
            low, high = slot.split(seam)
            if low.read(back).op is not Op.CONST or low.read(back) is not low.read(self._entry):
                del self._shapes[slot]
                self._shapes |= {each: self._first_shape(each, back, may_step=False) for each in (low, high)}

    def _first_shape(self, slot: Slot, back: State, *, may_step: bool) -> Shape:
        old, new = slot.read(self._entry), slot.read(back)
        base = base_and_offset(old)[0] if old.taint & Taint.ADDRESS else None
        base = base if base is base_and_offset(new)[0] else None
        is_narrow = slot.bits == 64 and not base and old.ones.bit_length() <= 32 and self._is_narrow(new)
        bits = 32 if is_narrow else slot.bits
        shape = Shape(bits, base=base, site=slot.writer(back))
        taint = old.taint | new.taint
        if not may_step or taint & (Taint.SECRET | Taint.LEFTOVER | Taint.UNDEFINED):
            return shape
        if (taint & Taint.ADDRESS and not base) or not is_small(old, new):
            return shape
        first, second = t.values_of([old, new], self._example)
        if bits == 1:  # the flag that has led back to the head may be read there
            return replace(shape, stride=0) if first == second else shape
        stride = t.to_signed((second - first) % (1 << bits), bits)
        return replace(shape, stride=stride) if abs(stride) <= facts.LONGEST_STRIDE else shape

    @staticmethod
    def _is_narrow(value: Term) -> bool:
        return value.op is Op.CONCAT and value.args[-1] is t.const(0, 32)

    def learn(self, head: State, back: State | None, guards: Sequence[Term], hazards: Sequence[Term]) -> bool:
        """From one round of the last guess. False if that guess stands."""
        before = self.invariant()
        if back is None:
            return False
        assumed = set(self._facts)
        self._add_facts(before, guards, hazards)
        wrong = self._keep_inductive(back)
        # Under a wrong stride or fact, or without some of the facts, a store seems to reach further than it does.
        was_wrong = any(self._shapes[slot].stride for slot in wrong) or not assumed <= set(self._facts)
        has_strayed = was_wrong and any(slot.bytes for slot in changed(head, back, self._shapes))
        for slot in wrong:
            self._weaken(slot)
        if not has_strayed and set(self._facts) <= set(before.facts):
            self._take_in(head, back)
        after = self.invariant()
        self._rename(before, after)
        if self.invariant() == before and self._may_run_on:
            self._allow_running_on(back)
        return self.invariant() != before

    def _add_facts(self, invariant: Invariant, guards: Sequence[Term], hazards: Sequence[Term]) -> None:
        own = {content.variable: slot for slot, content in invariant.contents.items() if content.variable}
        used = [each for each in t.variables([*guards, *hazards]) if each in own and each.bits > 1]
        if self._considered.issuperset([self._rounds, *used]):
            return
        self._considered.update([self._rounds, *used])
        small = (pair for pair in facts.comparisons(guards) if is_small(*pair))
        compared = [pair for pair in small if self._new_in(*pair) == {self._rounds}]
        guessed = list(facts.of_rounds(self._rounds, compared, self._example))
        guessed += facts.of_first_round(self._rounds, [each for each in guards if self._new_in(each) <= {self._rounds}])
        if used:
            starts = {}
            for variable in used:
                slot = own[variable]
                start = t.sub(slot.read(self._entry), invariant.contents[slot].origin)
                starts[variable] = t.extract(start, 0, variable.bits)
            starts = {each: start if is_small(start) else t.const(0, each.bits) for each, start in starts.items()}
            guessed += facts.of_variables(self._rounds, starts, self._limits([*guards, *hazards], set(used)))
            guarded = set(t.variables(guards))
            for variable in (each for each in used if each not in guarded):
                guessed += facts.of_growth(self._rounds, variable, starts[variable])
        fresh = [fact for fact in dict.fromkeys(guessed) if fact.op is not Op.CONST and fact not in self._facts]
        fresh = [fact for fact in fresh if self._new_in(fact) <= {self._rounds, *used}]
        claims = replace(invariant, facts=fresh).claims(self._entry, is_entry=True)
        self._facts = [*self._facts, *self._provable({fact: claims[fact] for fact in fresh}, self._entry.path)]

    def _new_in(self, *roots: Term) -> set[Term]:
        return {each for each in t.variables(roots) if each.id >= self._first_id}

    def _limits(self, conditions: Sequence[Term], variables: set[Term]) -> list[Term]:
        """The values that do not change and that one of `variables` is compared with."""
        limits = []
        for left, right in facts.comparisons(conditions):
            for moving, fixed in ((left, right), (right, left)):
                if not self._new_in(fixed) and self._new_in(moving) & variables and not fixed.taint & Taint.SECRET:
                    limits.append(base_and_offset(fixed)[1] if fixed.taint & Taint.ADDRESS else fixed)
                    if moving.op is Op.ADD and moving.args[1].op is Op.CONST and not fixed.taint & Taint.ADDRESS:
                        limits.append(t.sub(fixed, moving.args[1]))
        return list(dict.fromkeys(t.zext(limit, 64) for limit in limits))

    def _provable(self, claims: Mapping[Term, Term], given: Term) -> list[Term]:
        """The keys of those that hold wherever `given` does. One counterexample often rules out many."""
        left, kept = dict(claims), []
        while left:
            key = next(iter(left))
            claim = left.pop(key)
            if self._questions.always(claim, given):
                kept.append(key)
            elif (found := self._witness(t.and_(given, t.not_(claim)))) is not None:
                holds = t.values_of(list(left.values()), found)
                left = {key: claim for (key, claim), each in zip(left.items(), holds, strict=True) if each}
        return kept

    def _keep_inductive(self, back: State) -> list[Slot]:
        """Drops facts until those that are left keep each other. Returns the slots that do not keep their shape."""
        invariant = self.invariant()
        claims = invariant.claims(back, is_entry=False)
        given = in_path = t.and_(back.path, t.not_(invariant.is_last_round))
        assumed = set(t.topological([back.path]))
        while True:
            given = t.all_of([in_path, *(fact for fact in self._facts if fact not in assumed)])
            kept = self._provable({fact: claims[fact] for fact in self._facts}, given)
            if kept == self._facts:
                break
            self._facts = kept
        shaped = {slot: claims[slot] for slot in self._shapes if claims[slot] is not TRUE}
        small = {claim: claim for claim in shaped.values() if claim is not FALSE and is_small(claim)}
        holding = set(self._provable(small, given))
        return [slot for slot, claim in shaped.items() if claim not in holding]

    def _weaken(self, slot: Slot) -> None:
        shape = self._shapes[slot]
        fits_32 = slot.read(self._entry).ones.bit_length() <= 32
        if shape.stride and shape.bits == 64 and fits_32:
            self._shapes[slot] = replace(shape, bits=32)
            self._considered.discard(self._rounds)
        else:
            self._shapes[slot] = replace(shape, stride=None, bits=slot.bits)

    def _rename(self, before: Invariant, after: Invariant) -> None:
        """Facts follow a variable that has become secret, and go with one that has changed in any other way."""
        renamed = {}
        for slot, old in before.contents.items():
            new = after.contents.get(slot)
            if old.variable and new and new.variable and new.variable.bits == old.variable.bits:
                renamed[old.variable] = new.variable
        own = {self._rounds, *(content.variable for content in after.contents.values())}
        self._facts = [fact for fact in t.substitute(self._facts, renamed) if self._new_in(fact) <= own]

    def _allow_running_on(self, back: State) -> None:
        runs_on = t.and_(back.path, self.invariant().is_last_round)
        if not self._questions.never(runs_on):
            self._facts = [fact for fact in self._facts if self._rounds not in t.variables([fact])]
            self._rounds = t.var(f"{self._name}.endless", 64, Taint.PUBLIC)
            self._considered.add(self._rounds)
