"""The values of words, atoms and polynomials on every input, by definitions of this file's own."""

import numpy as np

from lanewise_circuit import terms as t
from lanewise_circuit.terms.evaluate import Evaluator


class EveryInput:
    """A row for each input that meets `guard`. An atom's bounds are checked when it is first met."""

    def __init__(self, variables, guard=t.TRUE):
        variables = t.variables([*variables, guard])
        grid = np.meshgrid(*(np.arange(each.lo, each.hi + 1) % (1 << each.bits) for each in variables))
        self._inputs = {each: axis.ravel().astype(np.uint64) for each, axis in zip(variables, grid, strict=True)}
        self.rows = grid[0].size
        kept = self.word(guard) == 1
        self._inputs, self.rows = {each: column[kept] for each, column in self._inputs.items()}, kept.sum()
        self._atoms = {}

    def word(self, term, signed=False):
        [column] = Evaluator([term])(self._inputs, self.rows)
        values = np.resize(column, self.rows).astype(object)
        return values - ((values >> (term.bits - 1)) << term.bits) if signed else values

    def atom(self, atom):
        if atom not in self._atoms:
            if atom.dividend:
                values = self.polynomial(atom.dividend) // atom.divisor
            else:
                values = (self.word(atom.origin) - atom.lo) % (1 << atom.origin.bits) + atom.lo
            assert is_between(values, atom.lo, atom.hi), atom.origin
            self._atoms[atom] = values
        return self._atoms[atom]

    def polynomial(self, polynomial):
        total = np.zeros(self.rows, object)
        for monomial, part in polynomial.terms.items():
            for atom in monomial:
                part = part * self.atom(atom)
            total = total + part
        return total

    def integer(self, integer):
        values = self.polynomial(integer.polynomial)
        assert is_between(values, integer.lo, integer.hi)
        return values


def is_between(values, lo, hi):
    return bool(((lo <= values) & (values <= hi)).all())
