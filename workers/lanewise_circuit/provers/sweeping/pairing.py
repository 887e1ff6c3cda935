"""Guesses which value of the left side a value of the right side equals. Nothing here is trusted."""

from collections.abc import Iterator, Sequence

from lanewise_circuit import terms as t
from lanewise_circuit.terms import Term
from lanewise_circuit.terms.evaluate import Evaluator, signed
from lanewise_circuit.terms.sample import sample

ROWS = 96


class Pairing:
    def __init__(self, roots: Sequence[Term], left: Sequence[Term]) -> None:
        """`left` lists the terms that may be offered, oldest first."""
        evaluator = Evaluator(roots)
        self._columns = evaluator.every_term(sample(evaluator.inputs, ROWS))
        self._offers: dict[bytes, tuple[Term, bool]] = {}
        for term in left:
            for signature, is_signed in self._signatures(term):
                self._offers.setdefault(signature, (term, is_signed))

    def partner(self, term: Term) -> tuple[Term, Term] | None:
        """A left term that took the same values as `term`, as it is and at the width of `term`."""
        for signature, _ in self._signatures(term):
            if offer := self._offers.get(signature):
                left, is_signed = offer
                return left, t.resize(left, term.bits, signed=is_signed)
        return None

    def _signatures(self, term: Term) -> Iterator[tuple[bytes, bool]]:
        """Its values as unsigned and as signed integers, so that words of different widths can be paired."""
        column = self._columns[term]
        if term.bits > 64 or len(column) == 1:
            return
        plain = column.tobytes()
        is_constant = plain == plain[:8] * ROWS
        if not is_constant:
            yield plain, False
            yield signed(column, term.bits).tobytes(), True
