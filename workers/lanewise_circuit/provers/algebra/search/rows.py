"""The inequalities of a linear program, and the certificate that a conflict among them gives."""

from collections.abc import Iterator
from typing import NamedTuple

from lanewise_circuit.provers.algebra.exact.facts import Contradiction
from lanewise_circuit.provers.algebra.exact.polynomials import ONE, Atom, Interval, Monomial, Polynomial, of, total_of
from lanewise_circuit.provers.algebra.search.relaxation import Relaxation


class Row(NamedTuple):
    """`polynomial` >= 0. It is multiplier * fact, or a bound that the check knows: of a remainder, or of an atom."""

    polynomial: Polynomial
    multiplier: Polynomial = ONE
    fact: Polynomial | None = None
    remainder_of: Atom | None = None

    @property
    def newest(self) -> Atom | None:
        return self.remainder_of or max(self.polynomial.atoms(), default=None)


def row_of(fact: Polynomial) -> Row:
    return Row(fact, ONE, fact)


def at_least(atom: Atom, bound: int) -> Row:
    return Row(of(atom).shifted(-bound))


def at_most(atom: Atom, bound: int) -> Row:
    return Row(of(atom).scaled(-1).shifted(bound))


def narrowing(atom: Atom, bounds: Interval) -> Iterator[Row]:
    """A fixed atom gets both its bounds. A free one has them as a column."""
    lo, hi = bounds
    if atom.dividend and (lo > atom.lo or lo == hi):
        yield at_least(atom, lo)
    if atom.dividend and (hi < atom.hi or lo == hi):
        yield at_most(atom, hi)


def remainder_rows(atom: Atom) -> Iterator[Row]:
    if atom.dividend:
        yield Row(atom.remainder, ONE, remainder_of=atom)
        yield Row(atom.remainder.scaled(-1).shifted(atom.divisor - 1), ONE.scaled(-1), remainder_of=atom)


def products_in(relaxation: Relaxation, rows: list[Row]) -> Iterator[Monomial]:
    columns = (column for row in rows for column in relaxation.relax(row.polynomial).columns)
    return (column for column in columns if isinstance(column, tuple) and len(column) > 1)


def choosing_bit(relaxation: Relaxation, rows: list[Row]) -> Atom | None:
    """The newest bit that multiplies something. Linear reasoning is blind until it is fixed."""
    return max((atom for monomial in products_in(relaxation, rows) for atom in monomial if atom.is_bit), default=None)


def contradiction(relaxation: Relaxation, weighted: list[tuple[Row, int]]) -> Contradiction:
    weighted = [(row, times * relaxation.relax(row.polynomial).scale) for row, times in weighted]
    whole = relaxation.relax(total_of(row.polynomial.scaled(times) for row, times in weighted))
    multipliers = [(row, row.multiplier.scaled(times * whole.scale)) for row, times in weighted]
    facts = [(multiplier, row.fact) for row, multiplier in multipliers if row.fact]
    remainders = [(multiplier, row.remainder_of) for row, multiplier in multipliers if row.remainder_of]
    return Contradiction(facts, [*remainders, *whole.remainders])
