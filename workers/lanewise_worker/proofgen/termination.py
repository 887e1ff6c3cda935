"""The lemma `ends`: the procedure terminates, since its machine does. Only the counters matter here."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from lanewise_worker.proofgen.extraction import If
from lanewise_worker.proofgen.machine import COUNTERS, Edge, Machine, Stretch, replaced
from lanewise_worker.proofgen.terms import Term, binders, conjunction, part, tupled

COUNT = "cbv delta hint +loops"
"""Works out counters, guards and offsets."""


def decided(answer: bool) -> str:
    """The lemma that turns a test with this answer into an equation."""
    return "holds" if answer else "fails"


def termination(machine: Machine, length: int) -> str:
    """`length` is the number of steps in a run."""
    program = machine.program
    fixed = conjunction(f"{name} = {value}" for name, value in program.fixed.items())
    head = f"lemma ends : phoare [{program.callee.path} : {fixed} ==> true] = 1%r.\nproof."
    if len(machine.stretches) == 1:
        return f"{head} by conseq (: true ==> true) => //; islossless. qed."
    proof = _Proof(machine, {stretch.edges[0]: f"nearer'{at}" for at, stretch in enumerate(_all(machine.stretches))})
    stop, given = f"(Stop', {machine.counters_at(machine.stop)})", f"(p' : point') (c' : {machine.counter_type})"
    lines = [
        f"abbrev within' {given} = within next' {stop} (p', c').",
        f"abbrev left' {given} = distance next' {stop} (p', c').\n",
        head,
        f"have whole' : within' Start' {machine.first_counters} [] by apply (arrives _ _ {length}); {COUNT}.",
        *map(proof.nearer, _all(machine.stretches)),
        "proc; inline *.",
        *proof.backward(machine.stretches, []),
        "qed.",
    ]
    return "\n".join(lines)


@dataclass(frozen=True)
class _Proof:
    machine: Machine
    names: dict[Edge, str]
    """Of the fact about each stretch, by its first edge."""

    def nearer(self, stretch: Stretch) -> str:
        """From one test of a loop to the next, the machine gets nearer to its end."""
        machine, first = self.machine, stretch.edges[0]
        slots = [Term(f"n'{at}") for at in range(len(machine.counter_kinds))]
        states = [slots]
        for edge in stretch.edges:
            states.append([_with_counters(term, states[-1]) for term in edge.counters])
        source, target = f"{first.source.name} {tupled(slots)}", f"{stretch.edges[-1].target.name} {tupled(states[-1])}"
        given = binders({slot.head: kind for slot, kind in zip(slots, machine.counter_kinds, strict=True)})
        test, introduce, decide = "", "", ""
        if first.guard:
            guard = _with_counters(first.guard[0].substitute(machine.counter_slots(first.source)), slots)
            test = f"{guard} => " if first.guard[1] else f"!{guard} => "
            introduce, decide = f" /{decided(first.guard[1])} guard'", "; rewrite guard'; iota"
        following = f"({first.target.name}, {tupled(states[1])})"
        return f"""\
have {self.names[first]} : forall{given} bounds', {test}within' {source} bounds' =>
  within' {target} (left' {source} :: bounds').
+ move=> {" ".join(slot.head for slot in slots)} bounds'{introduce}.
  apply (nearer _ _ {len(stretch.edges) - 1} _ {following}); [done | done | | by cbv walk next'].
  by beta iota delta next'{decide}."""

    def backward(self, stretches: list[Stretch], bounds: list[str]) -> Iterator[str]:
        """A step at a time, since `wp` keeps even the values that the counters do not need."""
        left = sum(len(edge.lines) for stretch in stretches for edge in stretch.edges) + len(stretches) - 1
        for stretch in reversed(stretches):
            if stretch.loop:
                head, bound, left = stretch.edges[-1].target, f"z'{len(bounds)}", left - 1
                state = f"{head.name} {self.machine.counters_at(head)}"
                yield f"while (within' {state} [{'; '.join(bounds)}]) (left' {state})."
                yield f"+ move=> {bound}."
                yield from (f"  {line}" for line in self.backward(stretch.body, [bound, *bounds]))
            for edge in (edge for edge in reversed(stretch.edges) if edge.lines):
                left -= len(edge.lines)
                yield f"wp {left}; zeta{'; rewrite ?if_same' * isinstance(edge.lines[0].statement, If)}."
        yield from self._conditions(stretches, is_body=bool(bounds))

    def _conditions(self, stretches: list[Stretch], *, is_body: bool) -> Iterator[str]:
        def fact(stretch: Stretch, *premises: str) -> str:
            holes = ["_"] * (len(self.machine.counter_kinds) + 1)
            return f"({' '.join([self.names[stretch.edges[0]], *holes, *premises])})"

        def go_on(stretch: Stretch, *premises: str) -> str:
            return f"have [there' _] := passed _ _ _ _ _ {fact(stretch, *premises)}"

        tested = "guard'", "here'"
        if is_body:
            yield f"skip => &m [[here' guard'] <-]; have there' := {fact(stretches[0], *tested)}; clear here' guard'."
        else:
            fixed = " ".join(["->>"] * len(self.machine.program.fixed))
            begin = go_on(stretches[0], "whole'")
            yield f"skip => &m; iota; move=> {f'[#] {fixed}' if fixed else '_'}; {begin}."
        for before, after in pairwise(stretches):
            assert before.loop
            moved = self.machine.program.changed(before.loop).intersection(before.edges[-1].target.counters)
            yield f"split; [exact there' | clear there'; move=> {' '.join('?' * len(moved))}]."
            none_left = f"exact (some_left _ _ _ _ _ {fact(before.body[0], *tested)} none')"
            has_left = f"move=> here' none'; (apply/negP || apply contraT) => guard'; {none_left}"
            if is_body or after is not stretches[-1]:
                yield f"split; first by {has_left}."
                yield f"move=> guard' here'; {go_on(after, *tested)}; clear here' guard'."
            else:
                yield f"by rewrite andbT; {has_left}."
        if is_body:
            yield "exact (passed _ _ _ _ _ there')."


def _all(stretches: list[Stretch]) -> Iterator[Stretch]:
    for stretch in stretches:
        yield stretch
        yield from _all(stretch.body)


def _with_counters(term: Term, counters: list[Term]) -> Term:
    return replaced(term, {part(COUNTERS, at, len(counters)): value for at, value in enumerate(counters)})
