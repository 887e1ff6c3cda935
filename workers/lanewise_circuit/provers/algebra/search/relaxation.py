"""Polynomials as linear functions of free columns: inputs, products, and the remainders of quotients.

A quotient is (dividend - remainder) / divisor. Putting that in, newest first, lets a number's carries cancel.
"""

import heapq
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from math import gcd
from operator import mul
from typing import NamedTuple

from lanewise_circuit.provers.algebra.exact.polynomials import Atom, Monomial, Polynomial, product_of

MOST_KEPT = 64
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


class Depths:
    """How many names lie one upon another above the words that a multiplication starts from."""

    def __init__(self) -> None:
        self._known: dict[Atom, int | None] = {}

    def __getitem__(self, atom: Atom) -> int:
        return self._of(atom) or 0

    def _of(self, atom: Atom) -> int | None:
        """None for a quotient of products. A name of a result of products starts again at 0."""
        if atom not in self._known:
            depth: int | None = 0
            if atom.dividend:
                has_products = any(map(is_product_of_words, atom.dividend.terms))
                below = [None] if has_products else [self._of(each) for each in sorted(atom.dividend.atoms())]
                if None in below:
                    depth = 0 if atom.is_name else None
                else:
                    depth = max((each or 0 for each in below), default=0) + (atom.is_name and not atom.is_bit)
            self._known[atom] = depth
        return self._known[atom]


class Relaxation:
    def __init__(self, bits: Mapping[Atom, int], depths: Depths, opened: int | None) -> None:
        """`bits` are fixed. A product is multiplied out where it has a name as deep as `opened`."""
        self._bits, self._depths, self.opened = bits, depths, opened
        self._relaxed: dict[Hashable, Relaxed] = {}

    def simplified(self, monomial: Monomial) -> Monomial | None:
        """None if it is 0."""
        if not self._bits:
            return monomial
        if any(self._bits.get(atom) == 0 for atom in monomial):
            return None
        return tuple(atom for atom in monomial if atom not in self._bits)

    def defined_factor(self, monomial: Monomial) -> Atom | None:
        if len(monomial) == 1:
            return monomial[0] if monomial[0].dividend else None
        return next((atom for atom in reversed(monomial) if self.opens(atom)), None)

    def opens(self, atom: Atom) -> bool:
        if self.opened is None or not atom.is_name:
            return False
        return atom.is_bit or self._depths[atom] >= self.opened

    def relax(self, polynomial: Polynomial) -> Relaxed:
        key = polynomial.key
        if key not in self._relaxed:
            self._relaxed[key] = self._relax(polynomial)
        return self._relaxed[key]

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


class Relaxations:
    """Questions about one piece of code share much of their work."""

    def __init__(self) -> None:
        self.depths = Depths()
        self._recent = lru_cache(MOST_KEPT)(self._make)

    def of(self, bits: Mapping[Atom, int], opened: int | None) -> Relaxation:
        return self._recent(frozenset(bits.items()), opened)

    def _make(self, bits: frozenset[tuple[Atom, int]], opened: int | None) -> Relaxation:
        return Relaxation(dict(bits), self.depths, opened)


class Point(dict[Monomial, int]):
    """The values of monomials, times 2^PRECISION, where the columns have given values."""

    def __init__(self, relaxation: Relaxation, column: Callable[[Hashable], int], atoms: list[Atom]) -> None:
        """`atoms` are evaluated first, oldest first, which keeps recursion shallow."""
        self._relaxation, self._column = relaxation, column
        for atom in atoms:
            self[atom,] = self._evaluate((atom,))

    def value(self, polynomial: Polynomial, cofactor: Monomial = ()) -> int:
        monomials = (product_of(each, cofactor) for each in polynomial.terms) if cofactor else polynomial.terms
        return sum(map(mul, polynomial.terms.values(), map(self.__getitem__, monomials)))

    def __missing__(self, monomial: Monomial) -> int:
        self[monomial] = self._evaluate(monomial)
        return self[monomial]

    def _evaluate(self, monomial: Monomial) -> int:
        simple = self._relaxation.simplified(monomial)
        if simple != monomial:
            return 0 if simple is None else self[simple]
        if not (atom := self._relaxation.defined_factor(monomial)):
            return self._column(monomial)
        assert atom.dividend
        remainder = self._column(atom) if atom.is_quotient else 0
        return (self.value(atom.dividend, _without(monomial, atom)) - remainder) // atom.divisor


def _without(monomial: Monomial, atom: Atom) -> Monomial:
    at = monomial.index(atom)
    return monomial[:at] + monomial[at + 1 :]
