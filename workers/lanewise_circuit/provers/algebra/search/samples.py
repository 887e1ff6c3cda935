"""The values of atoms on a batch of inputs."""

from collections.abc import Sequence
from math import prod

import numpy as np

from lanewise_circuit.goals import Goal
from lanewise_circuit.provers.algebra.exact.polynomials import Atom, Monomial, Polynomial
from lanewise_circuit.terms import Term, variables
from lanewise_circuit.terms.evaluate import Column, Columns, Evaluator
from lanewise_circuit.terms.sample import sample_where

ROWS = 48


class Samples:
    def __init__(self, inputs: Columns, rows: int) -> None:
        self.inputs, self.rows = inputs, rows
        self._words: dict[Term, Column] = dict(inputs)
        self._of: dict[Monomial, Column] = {(): np.ones(rows, object)}
        self._remainders: dict[Atom, Column] = {}

    def values(self, polynomial: Polynomial) -> Column:
        total = np.zeros(self.rows, object)
        for monomial, coefficient in polynomial.terms.items():
            column = self.of(monomial)
            total += column if coefficient == 1 else column * coefficient
        return total

    def of(self, monomial: Monomial) -> Column:
        if monomial not in self._of:
            self._evaluate(monomial)
            self._of[monomial] = prod((self._of[atom,] for atom in monomial[1:]), start=self._of[monomial[:1]])
        return self._of[monomial]

    def remainder(self, atom: Atom) -> Column:
        if atom not in self._remainders:
            self._remainders[atom] = self.values(atom.remainder)
        return self._remainders[atom]

    def _evaluate(self, atoms: Sequence[Atom]) -> None:
        missing = {atom for atom in atoms if (atom,) not in self._of}
        pending = list(missing)
        while pending:
            if dividend := pending.pop().dividend:
                new = [atom for atom in dividend.atoms() if (atom,) not in self._of and atom not in missing]
                missing.update(new)
                pending += new
        for atom in sorted(missing):
            self._of[atom,] = self.values(atom.dividend) // atom.divisor if atom.dividend else self._word(atom)

    def _word(self, atom: Atom) -> Column:
        word = atom.origin
        assert word
        if word not in self._words:
            self._words |= Evaluator([word], list(self._words)).every_term(self._words)
        values: Column = (np.resize(self._words[word], self.rows).astype(object) - atom.lo) % (1 << word.bits) + atom.lo
        return values


def samples_where(condition: Term, goals: Sequence[Goal]) -> Samples:
    inputs = variables([condition, *(term for goal in goals for term in goal.terms)])
    return Samples(sample_where(condition, inputs, ROWS), ROWS)
