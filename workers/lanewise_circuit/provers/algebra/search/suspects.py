"""Reads code as its author meant it: a bound that holds on the samples is taken to hold. This proves nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.goals import Goal
from lanewise_circuit.provers.algebra.exact.facts import Facts
from lanewise_circuit.provers.algebra.exact.integers import Integer
from lanewise_circuit.provers.algebra.exact.polynomials import Polynomial
from lanewise_circuit.provers.algebra.exact.reading import Reading
from lanewise_circuit.provers.algebra.search.outlook import outlook_of, read_ahead
from lanewise_circuit.provers.algebra.search.proofs import ProofSearch
from lanewise_circuit.provers.algebra.search.samples import Samples, samples_where
from lanewise_circuit.provers.interface import Overflow
from lanewise_circuit.terms import Assignment
from lanewise_circuit.terms.evaluate import column


class Suspect(NamedTuple):
    polynomial: Polynomial
    overflow: Overflow
    """The polynomial was taken to lie in `needed`."""


class TrustingReading(Reading):
    def __init__(self, goals: Sequence[Goal], budget: Budget) -> None:
        """Its samples are inputs on which the goals hold."""
        holds = t.all_of(t.and_(goal.guard, t.not_(goal.fails)) for goal in goals)
        self.search = ProofSearch(samples_where(holds, goals), budget)
        super().__init__(Facts(self.search), budget, outlook_of(goals, self.search.samples)._replace(last=()))
        self.suspects: list[Suspect] = []
        read_ahead(self, goals)

    def bounded(self, x: Integer, lo: int, hi: int) -> Integer | None:
        if not all(lo <= each <= hi for each in self.search.values(x.polynomial)):
            return None
        word = self.integers.origin
        if word and word.bits > 1 and hi - lo + 1 == (1 << word.bits):
            self.suspects.append(Suspect(x.polynomial, Overflow(word, (x.lo, x.hi), (lo, hi))))
        return x.within(lo, hi)


def overflows_on(counterexample: Assignment, goals: Sequence[Goal], budget: Budget) -> list[Overflow]:
    """The first word that wraps on this input and on no sample for which the code is right."""
    reading = TrustingReading(goals, budget)
    for goal in goals:
        reading.value(goal.right)
        reading.value(goal.left)
    variables = list(reading.search.samples.inputs)
    values = t.values_of(variables, counterexample)
    there = Samples({each: column([value], each.bits) for each, value in zip(variables, values, strict=True)}, 1)
    for polynomial, overflow in reading.suspects:
        if not overflow.needed[0] <= there.values(polynomial)[0] <= overflow.needed[1]:
            return [overflow]
    return []
