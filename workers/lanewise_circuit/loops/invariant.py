"""What holds at a loop's head after any number of rounds, and the check that it does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.loops.questions import Questions
from lanewise_circuit.loops.slots import Byte, Slot, changed, clobbered
from lanewise_circuit.machine.region import Region
from lanewise_circuit.machine.stack import Stack
from lanewise_circuit.machine.state import State
from lanewise_circuit.terms import Op, Taint, Term
from lanewise_circuit.terms.slices import base_and_offset


class Content(NamedTuple):
    """`origin`, plus `variable` if there is one. A variable stands for a value that changes from round to round."""

    origin: Term
    variable: Term | None = None
    lapsed: bool = False
    site: int | None = None

    @property
    def value(self) -> Term:
        return t.add(self.origin, t.zext(self.variable, self.origin.bits)) if self.variable else self.origin


def one_more(rounds: Term, roots: Sequence[Term]) -> dict[Term, Term]:
    """Replaces k by k + 1. It writes c * (k + 1) as c * k + c, which a SAT solver is slow to see."""
    products = (term for term in t.topological(roots) if term.op is Op.MUL and term.args[0] is rounds)
    multiples = {term: t.add(term, term.args[1]) for term in products if term.args[1].op is Op.CONST}
    return multiples | {rounds: t.add(rounds, t.const(1, rounds.bits))}


@dataclass(frozen=True)
class Invariant:
    """All that is in no slot is as it was when the loop was entered."""

    rounds: Term
    contents: Mapping[Slot, Content]
    facts: Sequence[Term]
    views: Sequence[Region]
    """Of the stack."""
    lost: frozenset[Byte]
    """Bytes that a store through another view may have hit."""

    def head(self, entry: State, stack: Stack) -> State:
        state = entry.fork(t.all_of(self.facts))
        for view in self.views:
            stack.view(state, view.base)
        for region, offset in self.lost:
            stack.bury(state.memory[region], offset)
        for slot, content in self.contents.items():
            slot.write(state, content.value, content.site, lapsed=content.lapsed)
        return state

    def claims(self, state: State, *, is_entry: bool) -> dict[Slot | Term, Term]:
        """For each slot and each fact, what it says of `state`: before the first round, or after one more."""
        stated = [*(content.origin for content in self.contents.values()), *self.facts]
        replaced = {self.rounds: t.const(0, self.rounds.bits)} if is_entry else one_more(self.rounds, stated)
        origins = t.substitute([content.origin for content in self.contents.values()], replaced)
        claims: dict[Slot | Term, Term] = {}
        for (slot, content), origin in zip(self.contents.items(), origins, strict=True):
            held = slot.read(state)
            if content.variable:
                distance = t.sub(held, origin)
                replaced[content.variable] = t.extract(distance, 0, content.variable.bits)
                claims[slot] = t.eq(distance, t.zext(replaced[content.variable], slot.bits))
            else:
                claims[slot] = t.eq(held, origin)
        claims.update(zip(self.facts, t.substitute(self.facts, replaced), strict=True))
        return claims

    def is_well_formed(self, first_id: int) -> bool:
        """Its variables are new since `first_id`, distinct and unbounded, and it mentions no other new one."""
        own = [content.variable for content in self.contents.values() if content.variable]
        is_free = all(each.op is Op.VAR and (each.lo, each.hi) == (0, (1 << each.bits) - 1) for each in own)
        is_new = all(each.id >= first_id for each in (self.rounds, *own)) and len({self.rounds, *own}) == len(own) + 1
        in_origins = newer_variables(first_id, [content.origin for content in self.contents.values()])
        in_facts = newer_variables(first_id, self.facts)
        stored = [byte for slot in self.contents for byte in slot.bytes]
        is_apart = len({*stored, *self.lost}) == len(stored) + len(self.lost)
        return (
            self.rounds.op is Op.VAR
            and self.rounds.lo == 0
            and is_free
            and is_new
            and is_apart
            and in_origins <= {self.rounds}
            and in_facts <= {self.rounds, *own}
        )

    def holds(self, state: State, head: State, questions: Questions, *, is_entry: bool) -> bool:
        """Whether `state` is among those that `head` stands for. After a round, `rounds` + 1 must be in its range."""
        if changed(head, state, self.contents) or not clobbered(state) <= clobbered(head):
            return False
        if any(region.depth and region not in head.memory for region in state.memory):
            return False
        for slot, content in self.contents.items():
            if slot.is_lapsed(state) and not content.lapsed:
                return False
            held = slot.read(state)
            if content.variable and held.taint & Taint.SECRET & ~content.variable.taint:
                return False
            if (
                content.origin.taint & Taint.ADDRESS
                and base_and_offset(held)[0] is not base_and_offset(content.origin)[0]
            ):
                return False  # a pointer must keep to the array that it came from
        given = state.path if is_entry else t.and_(state.path, t.not_(self.is_last_round))
        return all(questions.always(claim, given) for claim in self.claims(state, is_entry=is_entry).values())

    @property
    def is_last_round(self) -> Term:
        """The last that `rounds` can count. One that takes every value wraps around, and has no last."""
        wraps = self.rounds.hi == (1 << self.rounds.bits) - 1
        return t.FALSE if wraps else t.eq(self.rounds, t.const(self.rounds.hi, self.rounds.bits))


def newer_variables(first_id: int, roots: Sequence[Term]) -> set[Term]:
    """What the caller left in memory gets its variable when it is first read, but is as old as the call."""
    return {each for each in t.variables(roots) if each.id >= first_id and each.taint != Taint.LEFTOVER}
