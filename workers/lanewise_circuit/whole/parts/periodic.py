"""Finds what the glue computes from one loose variable and depends on its residue alone, by trying each value."""

from collections.abc import Hashable, Iterator, Sequence

from lanewise_circuit.terms import Taint, Term
from lanewise_circuit.terms.evaluate import Evaluator, column
from lanewise_circuit.whole.parts.tables import MOST_TERMS, functions_of_one
from lanewise_circuit.whole.shapes import shape_of


class Periodic:
    def __init__(self, modulus: int) -> None:
        self._modulus = modulus
        self._by_shape: dict[Hashable, bool] = {}

    def under(self, roots: Sequence[Term]) -> Iterator[tuple[Term, Term]]:
        """Each such term with its variable, whose range holds a whole period."""
        for term, variable in functions_of_one(roots, self._is_loose).items():
            if shaped := shape_of([term], lambda _: False, MOST_TERMS):
                if shaped[0] not in self._by_shape:
                    self._by_shape[shaped[0]] = self._repeats(term, variable)
                if self._by_shape[shaped[0]]:
                    yield term, variable

    def _is_loose(self, variable: Term) -> bool:
        return bool(variable.taint & Taint.LOOSE) and variable.hi - variable.lo >= self._modulus

    def _repeats(self, term: Term, variable: Term) -> bool:
        inputs = column([each % (1 << variable.bits) for each in range(variable.lo, variable.hi + 1)], variable.bits)
        [values] = Evaluator([term])({variable: inputs}, len(inputs))
        return bool((values[self._modulus :] == values[: -self._modulus]).all())
