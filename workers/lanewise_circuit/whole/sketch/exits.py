"""Forgets how a loop was left, but for the bounds of its counters. Later questions would otherwise carry it all."""

from collections.abc import Container, Iterator
from itertools import permutations, product

from lanewise_circuit import terms as t
from lanewise_circuit.loops.search.facts import comparisons
from lanewise_circuit.loops.search.guess import is_small
from lanewise_circuit.loops.slots import changed
from lanewise_circuit.machine.state import State
from lanewise_circuit.terms import Op, Taint, Term
from lanewise_circuit.terms.node import next_id
from lanewise_circuit.terms.slices import base_and_offset
from lanewise_circuit.whole.questions import SplitQuestions

NARROWEST_COUNTER = 32
FARTHEST = 1 << 16
"""What goes further from where it starts is no counter."""


def forget_way_out(
    entry: State, state: State, first_id: int, questions: SplitQuestions, dead: Container[object]
) -> None:
    """Afterwards `state` stands for more runs, never for fewer. The loop's variables are from `first_id` on."""
    path, state.path = state.path, entry.path
    constrained = {each for each in t.variables([path]) if each.id >= first_id and each.bits >= NARROWEST_COUNTER}
    bounded: dict[Term, Term | None] = {}
    changes = [slot for slot in changed(entry, state, ()) if slot.place not in dead]
    held = {slot: slot.read(state) for slot in changes}
    slots = [each for each in changes if each.bits >= NARROWEST_COUNTER]
    for slot in sorted(slots, key=lambda each: each.read(state).taint & Taint.ADDRESS):  # counts before pointers
        value = slot.read(state)
        base, offset = base_and_offset(value) if value.taint & Taint.ADDRESS else (t.const(0, slot.bits), value)
        if offset.taint != Taint.PUBLIC or not is_small(offset) or constrained.isdisjoint(t.variables([offset])):
            continue
        if offset not in bounded:
            bounded[offset] = _tied(offset, bounded, path, questions)
        if not bounded[offset] and (
            ends := questions.bounds(offset, path, FARTHEST, key=(state.pc, state.calls, str(slot)))
        ):
            bounded[offset] = t.var(f"%counter{next_id()}", slot.bits, Taint.PUBLIC, ends)
        if counter := bounded[offset]:
            slot.write(state, t.add(base, counter), slot.writer(state), lapsed=slot.is_lapsed(state))
    for (old, new), limit in product(bounded.items(), _limits_in(path, first_id, entry.path)):
        if new and questions.always(t.ule(t.resize(old, limit.bits), limit), path):
            state.path = t.and_(state.path, t.ule(t.resize(new, limit.bits), limit))
    for slot, (old, new) in product(changes, ((old, new) for old, new in bounded.items() if new)):
        value = held[slot]
        for before, after in zip(tests_like(value, old), tests_like(value, new), strict=True):
            if questions.always(t.eq(t.extract(value, 0, 8), before), path):
                slot.write(
                    state, t.splice(slot.read(state), 0, after), slot.writer(state), lapsed=slot.is_lapsed(state)
                )
                break


def _limits_in(path: Term, first_id: int, earlier: Term) -> list[Term]:
    """What the loop was given, and has compared a counter with, such as the room that is left in an array."""

    def is_given(term: Term) -> bool:
        return all(each.id < first_id for each in t.variables([term]))

    pairs = set(comparisons([path])).difference(comparisons([earlier]))
    limits = {
        fixed for pair in pairs for moving, fixed in permutations(pair) if is_given(fixed) and not is_given(moving)
    }
    counts = (each for each in limits if each.taint == Taint.PUBLIC and each.bits >= NARROWEST_COUNTER)
    return sorted(counts, key=lambda each: each.id)


def tests_like(value: Term, counter: Term) -> Iterator[Term]:
    """If its low byte holds the outcome of a comparison with a constant: the tests of `counter` that it might be."""
    if value.bits >= 8 and t.extract(value, 0, 8).ones == 1:
        compared = (each for pair in comparisons([t.extract(value, 0, 1)])[-1:] for each in pair)
        for limit in (each.value + past for each in compared if each.op is Op.CONST for past in (0, 1)):
            is_below = t.ult(t.extract(counter, 0, NARROWEST_COUNTER), t.const(limit, NARROWEST_COUNTER))
            yield from (t.zext(is_below, 8), t.zext(t.not_(is_below), 8))


def _tied(offset: Term, bounded: dict[Term, Term | None], path: Term, questions: SplitQuestions) -> Term | None:
    """In terms of an earlier counter, as a pointer is to the count of elements that it has passed."""
    example = questions.witness(path) or {}
    for other, counter in bounded.items():
        for shift in range(4) if counter and counter.op is Op.VAR and other.bits == offset.bits else ():
            assert counter
            distance = t.const(t.value_of(t.sub(offset, t.shl(other, shift)), example), offset.bits)
            if questions.always(t.eq(offset, t.add(t.shl(other, shift), distance)), path):
                return t.add(t.shl(counter, shift), distance)
    return None
