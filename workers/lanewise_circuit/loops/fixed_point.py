"""Runs a function at every length at once. A loop that a length or the data ends is run once, from its invariant.

Each real run is matched by values of the variables that meet the path of one state here, or of a dead end. Where the
loops and their bodies are said to lie is not trusted: a state that comes back to a head is held to the invariant,
and any other runs on.
"""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.errors import OutOfTime, PastLimit, Undecided
from lanewise_circuit.loops.invariant import Invariant
from lanewise_circuit.loops.memory import unknown
from lanewise_circuit.loops.questions import Questions
from lanewise_circuit.loops.search.flow import Flow
from lanewise_circuit.loops.search.guess import Guess, is_small
from lanewise_circuit.loops.slots import cell_at, clobbered, public_low_bits
from lanewise_circuit.machine.code import Code
from lanewise_circuit.machine.executor import MOST_STEPS
from lanewise_circuit.machine.hooks import CallHook
from lanewise_circuit.machine.memory import Memory
from lanewise_circuit.machine.state import RETURNED, HookedCall, State
from lanewise_circuit.machine.stepper import Stepper
from lanewise_circuit.machine.trace import Hazard, Trace
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.terms import TRUE, Op, Taint, Term
from lanewise_circuit.terms.node import next_id

MOST_GUESSES = 16
MOST_CALLS = 64
NEAR_A_BRANCH = 2
"""Instructions, within which a conditional move is likely to repeat the branch's own test."""
ROUNDS_UNROLLED = 4
"""Of a loop whose branches depend on variables, and that cannot yet end."""


class Place(NamedTuple):
    pc: int
    calls: tuple[int, ...]
    hooked: HookedCall | None

    @staticmethod
    def of(state: State) -> "Place":
        return Place(state.pc, state.calls, state.hooked)


class NewJump(Exception):
    """A computed jump goes where the flow graph has no edge, so the run must start again."""

    def __init__(self, site: int, targets: set[int]) -> None:
        self.site, self.targets = site, targets


class _RunsOn(PastLimit):
    """It ends the whole run."""


class FixedPoint(Stepper):
    def __init__(
        self,
        memory: Memory,
        code: Code,
        return_address: Term,
        hooks: Mapping[int, CallHook],
        questions: Questions,
        computed: Mapping[int, set[int]],
        *,
        assume_returns: bool,
    ) -> None:
        super().__init__(memory, code, return_address, hooks, questions.witness)
        self._questions, self._computed, self._assume_returns = questions, computed, assume_returns
        self._coarse = memory
        self._flows: dict[int, Flow] = {}
        self._guards: list[Term] = []
        """Of the branches so far, from which facts are guessed."""
        self._stops: Container[int] = ()
        """Where else a block is to end."""
        self.heads: list[Place] = []
        """Of the loops that were run from an invariant."""
        self.invariants: list[Invariant] = []
        """One for each of those."""
        self.splits_heads = False
        """Two ways back to one head may be taken for two nested loops."""

    @property
    def has_shared_heads(self) -> bool:
        return any(flow.has_shared_heads for flow in self._flows.values())

    def run(self) -> Trace:
        """Raises Undecided or NewJump."""
        ended = self._call(self._memory.state)
        assert all(state.pc == RETURNED and not state.hooked for state in ended)
        for state in ended:
            state.calls = ()
        self._trace.final = next(iter(self._gathered({}, ended).values()), None)
        self._trace.sites.update(self._fetched)
        return self._trace

    def _may_hold(self, path: Term, guard: Term, site: int) -> bool:
        if guard.op is Op.CONST:
            return guard is TRUE
        self._guards.append(guard)
        return not self._questions.never(t.and_(path, guard))

    def _call(self, state: State) -> list[State]:
        """From a function's first instruction, until each path has left it."""
        if len(state.calls) > MOST_CALLS:
            raise PastLimit(f"calls nest more than {MOST_CALLS} deep")
        if state.pc not in self._flows:
            self._flows[state.pc] = Flow(self._code, state.pc, self._computed, splits_heads=self.splits_heads)
        return self._spread(self._flows[state.pc], len(state.calls), [state], None)

    def _spread(self, flow: Flow, depth: int, arrived: list[State], head: int | None) -> list[State]:
        """Until each path has left the function or, if `head` is given, has left that loop or come back to it."""
        pending: dict[Place, State] = {}
        ended: dict[Place, State] = {}
        while True:
            for state in arrived:
                has_left = state.pc == RETURNED or len(state.calls) < depth
                has_ended = has_left or (head is not None and (state.pc == head or state.pc not in flow.bodies[head]))
                self._gathered(ended if has_ended else pending, [state])
            if not pending:
                return list(ended.values())
            state = pending.pop(min(pending, key=lambda place: flow.rank[place.pc]))
            arrived = self._loop(flow, state) if state.pc in flow.bodies else self._block(flow, state)

    def _gathered(self, states: dict[Place, State], more: Iterable[State]) -> dict[Place, State]:
        """A new variable says which way a run came. It is public if no branch is secret, which is checked apart."""
        for state in more:
            earlier = states.setdefault(Place.of(state), state)
            if earlier is not state:
                came_so, other_path = unknown(1, secret=False), earlier.path
                self._memory.stack.reconcile(earlier, state)
                earlier.absorb(came_so, state)
                earlier.path = t.ite(came_so, state.path, other_path)
                _keep_secrets_apart(earlier, came_so)
        return states

    def _block(self, flow: Flow, state: State) -> list[State]:
        """Up to a branch, a call, or a place where paths meet. A call is run to its end."""
        depth, path = len(state.calls), state.path
        try:
            self._resume(state)
            for done in count():
                site = state.pc
                self._count_step()
                if undecided := self._execute(state):
                    sides = [side for _, side in self._sides(state, *undecided)]
                    break
                if done < NEAR_A_BRANCH:
                    self._settle(state, site)
                is_straight = flow.successors[site] == [state.pc] and len(flow.predecessors[state.pc]) == 1
                if not is_straight or len(state.calls) != depth or state.pc in flow.bodies or state.pc in self._stops:
                    sides = [state]
                    break
            after = [each for side in sides for each in (self._call(side) if len(side.calls) > depth else [side])]
        except (OutOfTime, _RunsOn):
            raise
        except Undecided as reason:
            self._trace.dead_ends.append(Hazard(path, state.pc, str(reason), reason.kind))
            return []
        targets = {each.pc for each in after if each.pc != RETURNED and len(each.calls) == depth}
        if not targets.issubset(flow.successors[site]):
            raise NewJump(site, targets)
        return after

    def _settle(self, state: State, site: int) -> None:
        for name, _ in self._fetched[site][0].exits[-1].words:
            held = state.register(name)
            if state.path is not TRUE and not held.taint & (Taint.SECRET | Taint.ADDRESS) and is_small(held):
                state.registers[name] = self._questions.settled(held, state.path)

    def _count_step(self) -> None:
        self._trace.steps += 1
        if not self._trace.steps & 1023:
            self._questions.budget.check()
            if self._trace.steps > MOST_STEPS:
                raise _RunsOn(f"no return within {MOST_STEPS:,} instructions")

    def _round(self, flow: Flow, head: State) -> tuple[State | None, list[State]]:
        """The state that comes back to the head, and those that leave the loop."""
        ended = self._spread(flow, len(head.calls), self._block(flow, head.fork(TRUE)), head.pc)
        back = next((state for state in ended if Place.of(state) == Place.of(head)), None)
        return back, [state for state in ended if state is not back]

    def _loop(self, flow: Flow, state: State) -> list[State]:
        rounds = 0
        while True:
            mark, scattered = self._mark(), self._coarse.scattered
            back, exits = self._round(flow, state)
            if back is None:
                return exits
            has_branched = len(self._guards) > mark.guards
            if exits or self._coarse.scattered > scattered or (has_branched and rounds >= ROUNDS_UNROLLED):
                self._forget_since(mark)
                break
            state, rounds = back, rounds + 1
        guesser = partial(Guess, state, back, questions=self._questions, may_run_on=self._assume_returns)
        try:
            return self._any_round(flow, state, guesser)
        except (OutOfTime, _RunsOn):
            raise
        except Undecided as reason:
            self._forget_since(mark)
            self._trace.dead_ends.append(Hazard(state.path, state.pc, str(reason), reason.kind))
            return []

    def _any_round(self, flow: Flow, entry: State, guesser: Callable[[int], Guess]) -> list[State]:
        """The states that leave the loop, after any number of rounds. `guesser` gets the first id of its variables."""
        first_id, mark = next_id(), self._mark()
        guess = guesser(first_id)
        for _ in range(MOST_GUESSES):
            invariant = guess.invariant()
            head = invariant.head(entry, self._memory.stack)
            back, exits = self._round(flow, head)
            hazards = [*self._trace.faults[mark.faults :], *self._trace.dead_ends[mark.dead_ends :]]
            if not guess.learn(head, back, self._guards[mark.guards :], [each.condition for each in hazards]):
                self._require(invariant, entry, head, back, first_id)
                self.heads.append(Place.of(entry))
                self.invariants.append(invariant)
                return exits
            self._forget_since(mark)
        raise Undecided(f"no invariant of a loop was found in {MOST_GUESSES} tries", CauseKind.INDUCTION)

    def _require(self, invariant: Invariant, entry: State, head: State, back: State | None, first_id: int) -> None:
        start = entry.fork(TRUE)
        for view in invariant.views:
            self._memory.stack.view(start, view.base)
        holds = invariant.is_well_formed(first_id) and invariant.holds(start, head, self._questions, is_entry=True)
        if not holds or (back and not invariant.holds(back, head, self._questions, is_entry=False)):
            raise Undecided("the invariant that was guessed for a loop could not be proved", CauseKind.INDUCTION)
        if not back:
            return
        for region, offset in clobbered(head):
            if cell_at(back, (region, offset)):
                self._memory.stack.bury(back.memory[region], offset)  # a secret there is still residue
        if invariant.is_last_round is not t.FALSE:
            runs_on = t.and_(back.path, invariant.is_last_round)
            self._trace.dead_ends.append(Hazard(runs_on, entry.pc, "a loop may never end", CauseKind.INDUCTION))
        elif self._assume_returns:
            self._trace.assumed_to_end.add(entry.pc)
        else:
            raise Undecided("a loop may never end", CauseKind.INDUCTION)

    def _mark(self) -> "Mark":
        trace = self._trace
        return Mark(
            len(trace.faults),
            len(trace.dead_ends),
            len(trace.observations),
            len(trace.buried),
            len(self._guards),
            len(self.heads),
            dict(trace.doubts),
            set(trace.assumed_to_end),
            trace.stack_depth,
        )

    def _forget_since(self, mark: "Mark") -> None:
        """Of a round that is to be run again. All else that a trace holds can only stand in the way of a proof."""
        trace = self._trace
        del trace.faults[mark.faults :], trace.dead_ends[mark.dead_ends :], trace.observations[mark.observations :]
        del (
            trace.buried[mark.buried :],
            self._guards[mark.guards :],
            self.heads[mark.heads :],
            self.invariants[mark.heads :],
        )
        trace.doubts, trace.assumed_to_end = dict(mark.doubts), set(mark.assumed_to_end)
        trace.stack_depth = mark.stack_depth
        for own, held in mark.lists:
            own[:] = held


def _keep_secrets_apart(merged: State, came_so: Term) -> None:
    """Chooses apart between the low bytes of a register, where on both ways only those above hold a secret."""
    for name, held in merged.registers.items():
        if not isinstance(held, Term) or held.op is not Op.ITE or held.args[0] is not came_so:
            continue
        if seam := public_low_bits(*held.args[1:]):
            pieces = ((0, seam), (seam, held.bits - seam))
            chosen = (t.ite(came_so, *(t.extract(way, *piece) for way in held.args[1:])) for piece in pieces)
            merged.registers[name] = t.concat(chosen)


class Mark(NamedTuple):
    faults: int
    dead_ends: int
    observations: int
    buried: int
    guards: int
    heads: int
    doubts: dict[Hazard, None]
    assumed_to_end: set[int]
    stack_depth: int
    lists: Sequence[tuple[list[int], list[int]]] = ()
    """Those of a subclass, each with what it held."""
