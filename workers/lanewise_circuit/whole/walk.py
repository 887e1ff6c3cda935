"""Runs a long program: straight through each loop that the data has no say in, and by a subclass's rule otherwise."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable
from functools import cached_property

from lanewise_circuit.errors import OutOfTime, Undecided
from lanewise_circuit.loops.fixed_point import FixedPoint, Place
from lanewise_circuit.loops.search.flow import Flow
from lanewise_circuit.machine.state import State
from lanewise_circuit.machine.trace import Hazard
from lanewise_circuit.terms import TRUE

LONG_ROUND = 100_000
"""Instructions. Such a round is not run once more just for a better guess."""
STRAIGHT_RUNS = 8
"""A loop that was run straight so often is likely to be again."""


class Walk(FixedPoint):
    """When a loop is opened matters only to speed and precision: each round that is not is run as it is."""

    open_loops = 0
    """How many loops are being run for any number of rounds at once."""
    was_long = False
    """Whether the round that ended last was a long one."""

    @cached_property
    def _straight_runs(self) -> Counter[Place]:
        """How often each loop was entered since it was last opened."""
        return Counter()

    @abstractmethod
    def _is_open(self, steps: int, *, may_leave: bool, has_branched: bool) -> bool:
        """Whether a loop is to be run for any number of rounds, after one round that came back to its head."""

    @abstractmethod
    def _all_rounds(self, flow: Flow, entry: State, after_one: State) -> list[State]:
        """The states that leave the loop, after any number of rounds. Raises Undecided."""

    def _settles(self, entry: State, after_one: State) -> bool:
        """Whether a loop that holds another is better opened after its first round."""
        return False

    def _one_round(self, flow: Flow, state: State) -> list[State]:
        depth, head = len(state.calls), state.pc
        return self._spread(flow, depth, self._block(flow, state), head)

    def _checkpoint(self) -> Callable[[], None]:
        """What forgets all that is run from now on."""
        mark = self._mark()
        return lambda: self._forget_since(mark)

    def _loop(self, flow: Flow, state: State) -> list[State]:
        left: list[State] = []
        head, may_peel = Place.of(state), True
        self._straight_runs[head] += 1
        is_watched = self._straight_runs[head] <= STRAIGHT_RUNS
        while True:
            # Copying the state costs more than most rounds do, so only a round that may be run again keeps its start.
            start = (state.fork(TRUE), self._checkpoint()) if is_watched else None
            steps, choices = self._trace.steps, len(self._guards) + self._memory.scattered
            loops = len(self.heads)
            ended = self._one_round(flow, state)
            back = next((each for each in ended if Place.of(each) == head), None)
            exits = [each for each in ended if each is not back]
            if back is None:
                return left + exits
            has_branched = len(self._guards) + self._memory.scattered > choices
            self.was_long = self._trace.steps - steps >= LONG_ROUND
            may_peel &= not self.was_long
            is_watched = self._is_open(self._trace.steps - steps, may_leave=bool(exits), has_branched=has_branched)
            if is_watched and start and may_peel and len(self.heads) > loops and self._settles(start[0], back):
                may_peel = False
            elif is_watched and start:
                entry, forget_round = start
                forget_round()
                del self._straight_runs[head]
                return left + self._opened(flow, entry, back)
            left, state = list(self._gathered({}, left + exits).values()), back

    def _opened(self, flow: Flow, entry: State, after_one: State) -> list[State]:
        mark = self._mark()
        self.open_loops += 1
        try:
            return self._all_rounds(flow, entry, after_one)
        except OutOfTime:
            raise
        except Undecided as reason:
            self._forget_since(mark)
            self._trace.dead_ends.append(Hazard(entry.path, entry.pc, str(reason), reason.kind))
            return []
        finally:
            self.open_loops -= 1
