"""Polynomials with integer coefficients, in atoms that are integers."""

from collections.abc import Hashable, Iterable, Mapping
from itertools import count
from types import MappingProxyType

from lanewise_circuit.terms import Term

Interval = tuple[int, int]
_AGES = count(1)


class Atom(int):
    """An integer from `lo` to `hi`, which the inputs determine. As an `int` it is its age, so that it sorts quickly.

    With a dividend, which is of older atoms, it is floor(dividend / divisor). A name is such an atom with divisor 1.
    Without one, it is congruent to the word `origin`.
    """

    lo: int
    hi: int
    dividend: "Polynomial | None"
    divisor: int
    origin: Term | None

    def __new__(
        cls, bounds: Interval, origin: Term | None = None, dividend: "Polynomial | None" = None, divisor: int = 1
    ) -> "Atom":
        atom = super().__new__(cls, next(_AGES))
        atom.lo, atom.hi = bounds
        atom.origin, atom.dividend, atom.divisor = origin, dividend, divisor
        return atom

    @property
    def is_bit(self) -> bool:
        return self.lo == 0 and self.hi == 1

    @property
    def is_name(self) -> bool:
        return self.dividend is not None and self.divisor == 1

    @property
    def is_quotient(self) -> bool:
        return self.divisor > 1

    @property
    def remainder(self) -> "Polynomial":
        """dividend - divisor * atom, which lies from 0 to divisor - 1."""
        assert self.dividend is not None
        return self.dividend.plus(of(self), -self.divisor)


Monomial = tuple[Atom, ...]
"""Oldest first. A bit is its own square, so none is repeated."""
Ranges = Mapping[Atom, Interval]
"""Bounds that take the place of the atoms' own."""


class Polynomial:
    """Never changed once it is made. Two are equal only if they are one object; `key` compares contents."""

    __slots__ = ("terms",)

    def __init__(self, terms: dict[Monomial, int]) -> None:
        self.terms = terms
        """No coefficient is 0."""

    @property
    def key(self) -> Hashable:
        return frozenset(self.terms.items())

    @property
    def constant(self) -> int:
        return self.terms.get((), 0)

    @property
    def is_constant(self) -> bool:
        return not any(self.terms)

    def atoms(self) -> set[Atom]:
        return {atom for monomial in self.terms for atom in monomial}

    def plus(self, other: "Polynomial", times: int = 1) -> "Polynomial":
        total = dict(self.terms)
        _accumulate(total, other.terms.items(), times)
        return Polynomial(total)

    def shifted(self, amount: int) -> "Polynomial":
        return self.plus(ONE, amount)

    def scaled(self, times: int) -> "Polynomial":
        return Polynomial({monomial: each * times for monomial, each in self.terms.items()} if times else {})

    def times(self, other: "Polynomial") -> "Polynomial":
        total: dict[Monomial, int] = {}
        for own, coefficient in self.terms.items():
            _accumulate(total, ((product_of(own, its), each) for its, each in other.terms.items()), coefficient)
        return Polynomial(total)

    def reduced(self, modulus: int) -> "Polynomial":
        """Congruent, with each coefficient as near zero as it can be."""
        half = modulus // 2
        pairs = ((monomial, half - (half - each) % modulus) for monomial, each in self.terms.items())
        return Polynomial({monomial: each for monomial, each in pairs if each})

    def divided(self, divisor: int) -> "Polynomial":
        """Each coefficient, rounded down."""
        pairs = ((monomial, each // divisor) for monomial, each in self.terms.items())
        return Polynomial({monomial: each for monomial, each in pairs if each})

    def substituted(self, replacements: Mapping[Atom, "Polynomial"]) -> "Polynomial":
        """Keeps its value if each replacement equals its atom, and its residue if each is congruent to it."""
        total: dict[Monomial, int] = {}
        for monomial, coefficient in self.terms.items():
            part = Polynomial({tuple(atom for atom in monomial if atom not in replacements): coefficient})
            for atom in monomial:
                if atom in replacements:
                    part = part.times(replacements[atom])
            _accumulate(total, part.terms.items(), 1)
        return Polynomial(total)

    def interval(self, ranges: Ranges = MappingProxyType({})) -> Interval:
        """With each monomial taken by itself."""
        least = greatest = 0
        for monomial, coefficient in self.terms.items():
            lo, hi = interval_of(monomial, ranges)
            least += coefficient * (lo if coefficient > 0 else hi)
            greatest += coefficient * (hi if coefficient > 0 else lo)
        return least, greatest


def number(value: int) -> Polynomial:
    return Polynomial({(): value} if value else {})


def of(atom: Atom) -> Polynomial:
    return Polynomial({(atom,): 1})


def name_for(polynomial: Polynomial) -> Atom:
    return Atom(polynomial.interval(), dividend=polynomial)


def total_of(parts: Iterable[Polynomial]) -> Polynomial:
    total: dict[Monomial, int] = {}
    for part in parts:
        _accumulate(total, part.terms.items(), 1)
    return Polynomial(total)


def product_of(a: Monomial, b: Monomial) -> Monomial:
    if not a or not b:
        return a or b
    return tuple(sorted([*a, *(atom for atom in b if not (atom.is_bit and atom in a))]))


def interval_of(monomial: Monomial, ranges: Ranges) -> Interval:
    bounds = (1, 1)
    for atom in monomial:
        bounds = product_of_intervals(bounds, ranges.get(atom) or (atom.lo, atom.hi))
    return bounds


def product_of_intervals(a: Interval, b: Interval) -> Interval:
    if a[0] >= 0 and b[0] >= 0:
        return a[0] * b[0], a[1] * b[1]
    corners = a[0] * b[0], a[0] * b[1], a[1] * b[0], a[1] * b[1]
    return min(corners), max(corners)


def _accumulate(total: dict[Monomial, int], terms: Iterable[tuple[Monomial, int]], times: int) -> None:
    for monomial, each in terms:
        if summed := total.get(monomial, 0) + each * times:
            total[monomial] = summed
        else:
            total.pop(monomial, None)


ZERO, ONE = number(0), number(1)
