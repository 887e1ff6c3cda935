"""Quotients, remainders and products of integers. A quotient that is met twice is one atom, so that carries cancel."""

from collections.abc import Hashable, Iterator
from math import gcd
from typing import NamedTuple

from lanewise_circuit.provers.algebra.exact.facts import Facts
from lanewise_circuit.provers.algebra.exact.polynomials import (
    ZERO,
    Atom,
    Polynomial,
    number,
    of,
    product_of_intervals,
)
from lanewise_circuit.terms import Term

MOST_PIECES, NEARLY = 4, 4


class Integer(NamedTuple):
    """Its bounds may be tighter than the polynomial's own interval."""

    polynomial: Polynomial
    lo: int
    hi: int

    def plus(self, other: "Integer", times: int = 1) -> "Integer":
        lo, hi = sorted((times * other.lo, times * other.hi))
        return Integer(self.polynomial.plus(other.polynomial, times), self.lo + lo, self.hi + hi)

    def shifted(self, amount: int) -> "Integer":
        return Integer(self.polynomial.shifted(amount), self.lo + amount, self.hi + amount)

    def scaled(self, times: int) -> "Integer":
        return exactly(0).plus(self, times)

    def within(self, lo: int, hi: int) -> "Integer":
        """For bounds that are known to hold."""
        lo, hi = max(lo, self.lo), min(hi, self.hi)
        return exactly(lo) if lo == hi else Integer(self.polynomial, lo, hi)

    def tightened(self) -> "Integer":
        return self.within(*self.polynomial.interval())


def exactly(value: int) -> Integer:
    return Integer(number(value), value, value)


def plain(polynomial: Polynomial) -> Integer:
    return Integer(polynomial, *polynomial.interval())


class _Division(NamedTuple):
    """A quotient as whole + floor(rest / divisor)."""

    whole: Polynomial
    rest: Polynomial
    divisor: int

    @property
    def key(self) -> Hashable:
        return self.rest.key, self.divisor


class Integers:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self.origin: Term | None = None
        """The word being read, which each new atom records."""
        self._quotients: dict[Hashable, Polynomial] = {}
        """floor(rest / divisor), by a division's key."""
        self._signs: dict[Hashable, Polynomial] = {}
        """1 where a polynomial is >= 0 and 0 elsewhere, by its key."""
        self._names: dict[Hashable, Atom] = {}

    def quotient(self, x: Integer, divisor: int) -> Integer:
        """Rounds down."""
        if known := self.known_quotient(x, divisor):
            return known
        lo, hi = x.lo // divisor, x.hi // divisor
        factor = gcd(*x.polynomial.terms.values())
        if 0 < divisor - factor <= NEARLY < factor:
            # floor((d - r) * y / d) = y + floor(-r * y / d), which has few values.
            y = Integer(x.polynomial.divided(factor), -(-x.lo // factor), x.hi // factor)
            return y.plus(self.quotient(y.scaled(factor - divisor), divisor)).within(lo, hi)
        atom = Atom((0, hi - lo), self.origin, x.polynomial.shifted(-lo * divisor), divisor)
        self._facts.bound_dividend(atom, x.lo - lo * divisor, x.hi - lo * divisor)
        self._remember(x, divisor, of(atom).shifted(lo))
        if atom.is_bit:
            self._signs[x.polynomial.shifted(-hi * divisor).key] = of(atom)
        return Integer(of(atom).shifted(lo), lo, hi)

    def known_quotient(self, x: Integer, divisor: int) -> Integer | None:
        """None if it would take a new atom."""
        lo, hi = x.lo // divisor, x.hi // divisor
        if lo == hi:
            self._remember(x, divisor, number(lo))
            return exactly(lo)
        found = self._recall(x.polynomial, divisor) or _through_two_values(x, divisor)
        if found is None and (opposite := self._recall(x.polynomial.scaled(-1).shifted(-1), divisor)):
            found = opposite.scaled(-1).shifted(-1)  # floor((-x - 1) / d) = -floor(x / d) - 1
        if found is None and hi == lo + 1 and (sign := self._signs.get(x.polynomial.shifted(-hi * divisor).key)):
            found = sign.shifted(lo)
        return None if found is None else Integer(found, lo, hi).tightened()

    def restate(self, x: Integer, divisor: int, quotient: Polynomial) -> None:
        """For a polynomial that is known to equal floor(x / divisor)."""
        division = _simplest(x.polynomial, divisor)
        self._quotients[division.key] = quotient.plus(division.whole, -1)

    def _remember(self, x: Integer, divisor: int, quotient: Polynomial) -> None:
        for division in _forms_of(_simplest(x.polynomial, divisor)):
            self._quotients.setdefault(division.key, quotient.plus(division.whole, -1))

    def _recall(self, polynomial: Polynomial, divisor: int) -> Polynomial | None:
        division = _simplest(polynomial, divisor)
        for form in _forms_of(division):
            if (known := self._quotients.get(form.key)) is not None:
                return form.whole.plus(known)
        lo, hi = (end // division.divisor for end in division.rest.interval())
        return division.whole.shifted(lo) if lo == hi else None

    def remainder(self, x: Integer, modulus: int, least: int = 0) -> Integer:
        """The integer from `least` up to `least + modulus` that is congruent to `x`."""
        return x.plus(self.quotient(x.shifted(-least), modulus), -modulus).within(least, least + modulus - 1)

    def product(self, a: Integer, b: Integer) -> Integer:
        bounds = product_of_intervals((a.lo, a.hi), (b.lo, b.hi))
        for narrow, other in ((a, b), (b, a)):
            if narrow.hi - narrow.lo <= 1:
                return Integer(self.short(narrow).times(other.polynomial), *bounds)
        return Integer(self.short(a).times(self.short(b)), *bounds)

    def choice(self, bit: Integer, then: Integer, otherwise: Integer) -> Integer:
        """`bit` is 0 or 1."""
        change = self.short(bit).times(then.polynomial.plus(otherwise.polynomial, -1))
        return Integer(otherwise.polynomial.plus(change), min(then.lo, otherwise.lo), max(then.hi, otherwise.hi))

    def short(self, x: Integer) -> Polynomial:
        """`x` as c * atom + d. Naming the operands of a product keeps degrees low."""
        if x.lo == x.hi or x.polynomial.is_constant:
            return number(x.lo) if x.lo == x.hi else x.polynomial
        # A word keeps its sign and its constant, so that the bounds of a product are those of one monomial.
        offset = x.polynomial.constant
        step = gcd(*x.polynomial.shifted(-offset).terms.values())
        first = x.lo + (offset - x.lo) % step
        is_bit = x.hi < first + 2 * step
        offset, factor = (first, step) if is_bit else (0, gcd(step, offset))
        rest = x.polynomial.shifted(-offset).divided(factor)
        lo, hi = (0, 1) if is_bit else (-(-x.lo // factor), x.hi // factor)
        atoms = rest.atoms()
        is_in_one_atom = len(atoms) == 1 and max(map(len, rest.terms)) == 1 and (is_bit or not rest.constant)
        least, greatest = rest.interval()
        if is_in_one_atom and lo <= least and greatest <= hi:
            return x.polynomial
        if rest.key not in self._names:
            self._names[rest.key] = Atom((lo, hi), self.origin, rest)
        return of(self._names[rest.key]).scaled(factor).shifted(offset)


def _simplest(polynomial: Polynomial, divisor: int) -> _Division:
    """floor(polynomial / divisor), with all taken out of the floor that can be."""
    whole = ZERO
    while True:
        rest = polynomial.reduced(divisor)
        rest = rest.shifted(rest.constant % divisor - rest.constant)
        whole = whole.plus(polynomial.plus(rest, -1).divided(divisor))
        monomials = [monomial for monomial in rest.terms if monomial]
        # floor((g * y + c) / (g * d)) = floor((y + floor(c / g)) / d)
        common = gcd(divisor, *(rest.terms[monomial] for monomial in monomials))
        rest, divisor = rest.divided(common), divisor // common
        if len(monomials) != 1 or len(monomials[0]) != 1 or rest.terms[monomials[0]] != 1:
            return _Division(whole, rest, divisor)
        [(inner,)] = monomials
        if inner.dividend is None or not inner.is_quotient:
            return _Division(whole, rest, divisor)
        # floor((floor(y / e) + c) / d) = floor((y + c * e) / (d * e))
        polynomial, divisor = inner.dividend.shifted(rest.constant * inner.divisor), divisor * inner.divisor


def _forms_of(division: _Division) -> Iterator[_Division]:
    """Itself; and where it is half of a product that is put together from pieces of words, that half."""
    yield division
    whole, rest, divisor = division
    products = [monomial for monomial in rest.terms if len(monomial) == 2]
    if not products or len(rest.terms) > MOST_PIECES:
        return
    carries = [each[0] for each, times in rest.terms.items() if len(each) == 1 and each[0].is_quotient and times == 1]
    for carry in carries[:1]:
        # floor((y + floor(x / e)) / d) = floor((e * y + x) / (e * d))
        rest, divisor = rest.scaled(carry.divisor).plus(carry.remainder), divisor * carry.divisor
    pieces = _pieces_in(rest)
    joined = _simplest(rest.substituted(pieces), divisor)
    if pieces and len(joined.rest.terms) == 1:
        yield joined._replace(whole=whole.plus(joined.whole))


def joined_product(polynomial: Polynomial, modulus: int) -> Polynomial | None:
    """One product of words that is congruent to a sum of products of their pieces."""
    if not 1 < sum(len(monomial) == 2 for monomial in polynomial.terms) <= MOST_PIECES:
        return None
    rest = polynomial.reduced(modulus)
    joined = rest.substituted(_pieces_in(rest)).reduced(modulus)
    return joined if len(rest.terms) > 1 and list(joined.terms.values()) == [1] else None


def _pieces_in(polynomial: Polynomial) -> dict[Atom, Polynomial]:
    """The names that stand for little, as the low half of a word does."""
    names = (atom for atom in polynomial.atoms() if atom.is_name)
    return {name: name.dividend for name in names if name.dividend and len(name.dividend.terms) <= 2}


def _through_two_values(x: Integer, divisor: int) -> Polynomial | None:
    """Where `x` has only two values, any function of it is the line through them."""
    step = gcd(*(each for monomial, each in x.polynomial.terms.items() if monomial))
    if not step:
        return None
    first = x.lo + (x.polynomial.constant - x.lo) % step
    if first + 2 * step <= x.hi:
        return None
    is_second = x.polynomial.shifted(-first).divided(step)
    return is_second.scaled((first + step) // divisor - first // divisor).shifted(first // divisor)
