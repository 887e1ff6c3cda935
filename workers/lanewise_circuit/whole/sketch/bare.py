"""The first guess for a loop with long rounds, such as a signer's attempts. Like all guesses, it is not trusted."""

from collections.abc import Sequence

from lanewise_circuit.loops.search.guess import Shape
from lanewise_circuit.loops.slots import Slot
from lanewise_circuit.machine.state import State
from lanewise_circuit.terms import Term
from lanewise_circuit.whole.questions import SplitQuestions
from lanewise_circuit.whole.sketch.guess import CounterGuess
from lanewise_circuit.whole.sketch.lessons import LoopNotes


class NeedsFacts(Exception):
    """Something may go wrong in a round of which no more is known."""


class BareGuess(CounterGuess):
    """Of what changes, it keeps only the secrecy. Each stride or bound that failed would cost another round."""

    def __init__(
        self, entry: State, after_one: State, questions: SplitQuestions, dead: frozenset[str], first_id: int
    ) -> None:
        super().__init__(entry, after_one, first_id, questions, LoopNotes(dead), may_run_on=True)

    def _first_shape(self, slot: Slot, back: State, *, may_step: bool) -> Shape:
        return super()._first_shape(slot, back, may_step=may_step and slot.read(self._entry) is slot.read(back))

    def _is_near(self, slot: Slot, state: State) -> bool:
        return False

    def learn(self, head: State, back: State | None, guards: Sequence[Term], hazards: Sequence[Term]) -> bool:
        if not all(map(self._questions.never, hazards)):
            raise NeedsFacts
        before = self.invariant()
        if back:
            for slot in self._keep_inductive(back):
                self._weaken(slot)
            self._take_in(head, back)
        return self.invariant() != before
