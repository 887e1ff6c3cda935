"""Runs one round of a sampler's loop from any state.

What a part gave in the last round is *carried*, and has one variable in all loops that start from the same call. All
else that changes is arbitrary, until `streams.py` follows those among it that count.
"""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.loops.invariant import Content, Invariant
from lanewise_circuit.loops.memory import unknown
from lanewise_circuit.loops.questions import Questions
from lanewise_circuit.loops.slots import Byte, Slot, changed, clobbered
from lanewise_circuit.machine.stack import Stack
from lanewise_circuit.machine.state import State
from lanewise_circuit.terms import TRUE, Op, Taint, Term
from lanewise_circuit.terms.node import next_id
from lanewise_circuit.terms.slices import base_and_offset
from lanewise_circuit.whole.parts.log import Access, Entry
from lanewise_circuit.whole.parts.sampling.fields import no_sampler
from lanewise_circuit.whole.parts.sampling.split import Counter

MOST_GUESSES = 4
CARRIED = "%carried"

RunRound = Callable[[State], tuple[State | None, list[State]]]
"""It must forget the round that it ran before."""


class Round(NamedTuple):
    carried: dict[Term, Counter]
    counters: dict[Term, Counter]
    goes_on: Term
    exits: list[State]


class Rounds:
    def __init__(self, entry: State, first_log: Sequence[Entry], given_by_parts: Container[Term]) -> None:
        """`first_log` is that of the loop's first round."""
        self._entry, self._given_by_parts, self._read = entry, given_by_parts, _read_before_written(first_log)
        self._contents: dict[Slot, Content] = {}

    def any_round(self, after_one: State, stack: Stack, questions: Questions, run_round: RunRound) -> Round:
        entry, contents = self._entry, self._contents
        changes, lost, back = changed(entry, after_one, ()), clobbered(after_one), after_one
        for _ in range(MOST_GUESSES):
            for slot in changes:
                contents[slot] = self._content(slot, back)
            views = [region for region in back.memory if region.depth]
            invariant = Invariant(unknown(64, secret=False), contents, [], views, frozenset(lost | clobbered(entry)))
            head = invariant.head(entry, stack)
            head.path = TRUE
            returned, exits = run_round(head)
            if returned is None:
                break
            back = returned
            if invariant.holds(back, head, questions, is_entry=False):
                return self._round(back, exits)
            misjudged = [slot for slot, content in contents.items() if not _may_hold(content, slot, back)]
            changes, lost = [*changed(head, back, contents), *misjudged], lost | clobbered(back)
        raise no_sampler("what one round changes could not be told")

    def _content(self, slot: Slot, back: State) -> Content:
        old, new = slot.read(self._entry), slot.read(back)
        origin, is_lapsed = t.const(0, slot.bits), slot.is_lapsed(self._entry) or slot.is_lapsed(back)
        if new in self._given_by_parts and not self._read.isdisjoint(slot.bytes) and not is_lapsed:
            carried = t.var(f"{CARRIED} {new.name}", slot.bits, Taint.SECRET)
            if all(each.variable is not carried for each in self._contents.values()):
                return Content(origin, carried)
        if _is_base(base := base_and_offset(old)[0]) and base is base_and_offset(new)[0]:
            origin = base
        return Content(origin, t.var(f"%arbitrary{next_id()}", slot.bits, Taint.SECRET), is_lapsed)

    def _round(self, back: State, exits: list[State]) -> Round:
        found = Round({}, {}, back.path, exits)
        for slot, content in self._contents.items():
            assert content.variable
            values = Counter(*(t.sub(slot.read(state), content.origin) for state in (self._entry, back)))
            (found.carried if content.variable.name.startswith(CARRIED) else found.counters)[content.variable] = values
        if not found.carried:
            raise no_sampler("it does not go on from what a part gave")
        remaining = self._entry.path
        for state in exits:
            for slot in changed(self._entry, state, ()):
                if not _is_settled(slot.read(state)):
                    slot.write(state, unknown(slot.bits, secret=True), None, lapsed=slot.is_lapsed(state))
            way = TRUE if state is exits[-1] else unknown(1, secret=False)  # by which it leaves is forgotten
            state.path, remaining = t.and_(remaining, way), t.and_(remaining, t.not_(way))
        return found


def _may_hold(content: Content, slot: Slot, state: State) -> bool:
    """What seemed a pointer after the first round need not be one after any."""
    has_strayed = _is_base(content.origin) and base_and_offset(slot.read(state))[0] is not content.origin
    return not has_strayed and (content.lapsed or not slot.is_lapsed(state))


def _read_before_written(log: Sequence[Entry]) -> set[Byte]:
    read: set[Byte] = set()
    written: set[Byte] = set()
    for (region, start, stop), _, value in (each for each in log if isinstance(each, Access)):
        own = {(region, at) for at in range(start, stop)} if stop - start <= 64 else set()
        if value:
            written |= own
        else:
            read |= own - written
    return read


def _is_settled(value: Term) -> bool:
    """A constant, or a known place."""
    base, offset = base_and_offset(value)
    return value.op is Op.CONST or (_is_base(base) and offset.op is Op.CONST)


def _is_base(term: Term) -> bool:
    return term.taint == Taint.ADDRESS
