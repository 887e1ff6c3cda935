"""Polynomials as linear functions of free columns: inputs, products, and the remainders of quotients.

A quotient is (dividend - remainder) / divisor. Putting that in, newest first, lets a number's carries cancel.
"""

import heapq
from collections.abc import Callable, Hashable, Mapping
from math import gcd
from typing import NamedTuple

from lanewise_circuit.provers.algebra.exact.polynomials import Atom, Monomial, Polynomial, product_of

PRECISION = 1536
"""Bits after the point. Each round of a reduction multiplies a rounding error by a word."""


class Relaxed(NamedTuple):
    """scale * the polynomial + each remainder times its multiplier = the monomials among `columns`."""

    scale: int
    columns: dict[Hashable, int]
    """A monomial, or an atom that stands for its remainder. Their sum is scale * the polynomial."""
    remainders: list[tuple[Polynomial, Atom]]


class Shallow:
    """Which atoms depend on no product of two words."""

    def __init__(self) -> None:
        self._known: dict[Atom, bool] = {}

    def __contains__(self, atom: Atom) -> bool:
        pending = [atom]
        while pending:
            top = pending[-1]
            terms = top.dividend.terms if top.dividend else {}
            if top in self._known:
                pending.pop()
            elif any(map(is_product_of_words, terms)):
                self._known[top] = False
            elif missing := [each for monomial in terms for each in monomial if each not in self._known]:
                pending += missing
            else:
                self._known[top] = all(self._known[each] for monomial in terms for each in monomial)
        return self._known[atom]


def is_product_of_words(monomial: Monomial) -> bool:
    return len(monomial) > 1 and sum(not atom.is_bit for atom in monomial) > 1


class Relaxation:
    def __init__(self, bits: Mapping[Atom, int], opened: Shallow | None) -> None:
        """`bits` are fixed, in products. With `opened`, a product is multiplied out where it has such a name in it."""
        self._bits, self._opened = bits, opened
        self._relaxed: dict[Polynomial, Relaxed] = {}

    def simplified(self, monomial: Monomial) -> Monomial | None:
        """None if it is 0."""
        if len(monomial) < 2 or not self._bits:
            return monomial
        if any(self._bits.get(atom) == 0 for atom in monomial):
            return None
        return tuple(atom for atom in monomial if atom not in self._bits)

    def defined_factor(self, monomial: Monomial) -> Atom | None:
        if len(monomial) == 1:
            return monomial[0] if monomial[0].dividend else None
        if self._opened is None:
            return None
        return next((atom for atom in reversed(monomial) if atom.is_name and atom in self._opened), None)

    def relax(self, polynomial: Polynomial) -> Relaxed:
        if polynomial not in self._relaxed:
            self._relaxed[polynomial] = self._relax(polynomial)
        return self._relaxed[polynomial]

    def _relax(self, polynomial: Polynomial) -> Relaxed:
        total: dict[Monomial, int] = {}
        newest_first: list[tuple[list[int], Monomial, Atom]] = []

        def add(part: Polynomial, times: int, cofactor: Monomial) -> None:
            for own, each in part.terms.items():
                if (monomial := self.simplified(product_of(own, cofactor))) is None:
                    continue
                if monomial not in total and (atom := self.defined_factor(monomial)):
                    heapq.heappush(newest_first, ([*(-factor for factor in reversed(monomial)), 0], monomial, atom))
                total[monomial] = total.get(monomial, 0) + each * times

        add(polynomial, 1, ())
        scale, steps = 1, []
        while newest_first:
            _, monomial, atom = heapq.heappop(newest_first)
            if not (coefficient := total.pop(monomial)):
                continue
            if (more := atom.divisor // gcd(coefficient, atom.divisor)) > 1:
                scale, coefficient = scale * more, coefficient * more
                for key in total:
                    total[key] *= more
            assert atom.dividend
            cofactor = _without(monomial, atom)
            steps.append((coefficient // atom.divisor, scale, cofactor, atom))
            add(atom.dividend, coefficient // atom.divisor, cofactor)

        columns: dict[Hashable, int] = {monomial: each for monomial, each in total.items() if each}
        remainders = []
        for times, scale_then, cofactor, atom in steps:
            remainders.append((Polynomial({cofactor: times * (scale // scale_then)}), atom))
            if atom.is_quotient:
                columns[atom] = columns.get(atom, 0) - times * (scale // scale_then)
        return Relaxed(scale, {key: each for key, each in columns.items() if each}, remainders)


class Point:
    """The values of polynomials, times 2^PRECISION, where the columns have given values."""

    def __init__(self, relaxation: Relaxation, column: Callable[[Hashable], int], atoms: list[Atom]) -> None:
        """`atoms` are evaluated first, oldest first, which keeps recursion shallow."""
        self._relaxation, self._column = relaxation, column
        self._known: dict[Monomial, int] = {}
        for atom in atoms:
            self.of((atom,))

    def value(self, polynomial: Polynomial, cofactor: Monomial = ()) -> int:
        return sum(each * self.of(product_of(monomial, cofactor)) for monomial, each in polynomial.terms.items())

    def of(self, monomial: Monomial) -> int:
        if monomial not in self._known:
            self._known[monomial] = self._evaluate(monomial)
        return self._known[monomial]

    def _evaluate(self, monomial: Monomial) -> int:
        simple = self._relaxation.simplified(monomial)
        if simple != monomial:
            return 0 if simple is None else self.of(simple)
        if not (atom := self._relaxation.defined_factor(monomial)):
            return self._column(monomial)
        assert atom.dividend
        remainder = self._column(atom) if atom.is_quotient else 0
        return (self.value(atom.dividend, _without(monomial, atom)) - remainder) // atom.divisor


def _without(monomial: Monomial, atom: Atom) -> Monomial:
    at = monomial.index(atom)
    return monomial[:at] + monomial[at + 1 :]
