"""Refutes bounds by linear programming, splitting on carries where that is not enough."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import NamedTuple, cast

from lanewise_circuit.budget import Budget
from lanewise_circuit.provers.algebra.exact.facts import Contradiction, Facts, Proof, Split
from lanewise_circuit.provers.algebra.exact.polynomials import (
    ONE,
    Atom,
    Monomial,
    Polynomial,
    Ranges,
    interval_of,
    of,
    total_of,
)
from lanewise_circuit.provers.algebra.search.relaxation import PRECISION, Point, Relaxation, Shallow
from lanewise_circuit.provers.algebra.search.samples import Samples
from lanewise_circuit.provers.algebra.search.simplex import Bounds, GivesUp, Simplex

MOST_NODES = 48
MOST_ROWS = 48
ROWS_AT_ONCE = 4
WIDEST_SPLIT = 8
"""An atom with more values is a word, and not a carry."""
_TOLERANCE = 1 << (PRECISION - 600)


class Row(NamedTuple):
    """`polynomial` >= 0. It is multiplier * fact or, without a fact, an atom's bound, which the check knows."""

    polynomial: Polynomial
    multiplier: Polynomial = ONE
    fact: Polynomial | None = None


def row_of(fact: Polynomial) -> Row:
    return Row(fact, ONE, fact)


class Refuter:
    """For one question. It adds an inequality only once the solution so far breaks it."""

    def __init__(
        self, facts: Facts, samples: Samples, given: list[Row], ranges: Ranges, opened: Shallow | None, budget: Budget
    ) -> None:
        self._facts, self._samples, self._opened, self._budget = facts, samples, opened, budget
        self._given, self._ranges = given, ranges
        self._relaxations: dict[Hashable, Relaxation] = {}
        self._nodes = 0

    def proof(self) -> Proof | None:
        try:
            return self._refute(self._given, self._ranges)
        except GivesUp:
            return None

    def _refute(self, rows: list[Row], ranges: Ranges) -> Proof:
        self._nodes += 1
        if self._nodes > MOST_NODES:
            raise GivesUp
        bits = {atom: lo for atom, (lo, hi) in ranges.items() if lo == hi and atom.is_bit}
        relaxation = self._relaxations.setdefault(frozenset(bits.items()), Relaxation(bits, self._opened))
        simplex, active = Simplex(lambda column: self._bounds(column, ranges)), list[Row]()
        new = [*rows, *(row for atom, bounds in ranges.items() for row in _narrowing(atom, bounds))]
        rows = list(rows)
        while True:
            self._budget.check()
            for row in new:
                simplex.require(relaxation.relax(row.polynomial).columns)
            active += new
            if (conflict := simplex.conflict()) is not None:
                return _contradiction(relaxation, [(active[number], each) for number, each in conflict.items()])
            if choosing := _choosing_bit(relaxation, active):
                return self._split(rows, ranges, choosing, 1)
            point = self._point(relaxation, simplex, ranges)
            if not (new := self._broken(point, ranges)):
                break
            if len(active) > MOST_ROWS:
                raise GivesUp
            rows += new
        for atom in reversed(self._window):
            value, (lo, hi) = point.of((atom,)), ranges.get(atom, (atom.lo, atom.hi))
            is_whole = (value + _TOLERANCE) % (1 << PRECISION) <= 2 * _TOLERANCE
            if hi - lo < WIDEST_SPLIT and not is_whole:
                return self._split(rows, ranges, atom, (value >> PRECISION) + 1)
        raise GivesUp

    def _split(self, rows: list[Row], ranges: Ranges, atom: Atom, at: int) -> Proof:
        lo, hi = ranges.get(atom, (atom.lo, atom.hi))
        below, from_there = (self._refute(rows, {**ranges, atom: half}) for half in ((lo, at - 1), (at, hi)))
        return Split(atom, at, below, from_there)

    @cached_property
    def _start(self) -> int:
        """The sample that comes nearest to meeting what is given."""
        wanted = [row.polynomial for row in self._given]
        wanted += [row.polynomial for atom, bounds in self._ranges.items() for row in _narrowing(atom, bounds)]
        misses = [[min(0, each) for each in self._samples.values(polynomial)] for polynomial in wanted]
        return max(range(self._samples.rows), key=lambda index: sum(each[index] for each in misses))

    def _bounds(self, column: Hashable, ranges: Ranges) -> Bounds:
        if isinstance(column, Atom):
            return Bounds(self._samples.remainder(column)[self._start], 0, column.divisor - 1)
        monomial = cast(Monomial, column)
        lo, hi = interval_of(monomial, ranges)
        return Bounds(min(max(self._samples.of(monomial)[self._start], lo), hi), lo, hi)

    def _point(self, relaxation: Relaxation, simplex: Simplex, ranges: Ranges) -> Point:
        moved = simplex.moved(PRECISION)

        def column(key: Hashable) -> int:
            return moved[key] if key in moved else self._bounds(key, ranges).start << PRECISION

        return Point(relaxation, column, self._window)

    @cached_property
    def _monomials(self) -> set[Monomial]:
        """All that the question reaches without looking into a product of two words."""
        found = {monomial for row in self._given for monomial in row.polynomial.terms}
        found.update((atom,) for atom in self._ranges)
        pending = list(found)
        while pending:
            monomial = pending.pop()
            words = [atom for atom in monomial if not atom.is_bit]
            reached: set[Monomial] = {
                (atom,)
                for atom in monomial
                if len(words) < 2 or atom.is_bit or (self._opened is not None and atom in self._opened)
            }
            if len(monomial) == 1 and monomial[0].dividend:
                reached.update(monomial[0].dividend.terms)
            elif len(monomial) > len(words) > 1:
                reached.add(tuple(words))
            pending += reached - found
            found |= reached
        return found

    @cached_property
    def _window(self) -> list[Atom]:
        return sorted(monomial[0] for monomial in self._monomials if len(monomial) == 1)

    @cached_property
    def _spare_rows(self) -> list[Row]:
        """Those of the preconditions come first."""
        near = set(self._window)
        products = [monomial for monomial in self._monomials if len(monomial) == 2]
        rows = [row_of(fact) for fact in self._facts.preconditions if not near.isdisjoint(fact.atoms())]
        for fact in self._preconditions_on({atom for monomial in products for atom in monomial}):
            limbs = fact.atoms()
            factors = {y for pair in products for x, y in (pair, pair[::-1]) if x in limbs and not y.is_bit}
            for factor in sorted(factors, reverse=True):
                multipliers = of(factor).shifted(-factor.lo), of(factor).scaled(-1).shifted(factor.hi)
                rows += [Row(multiplier.times(fact), multiplier, fact) for multiplier in multipliers]
        return rows + [row_of(lemma) for lemma in self._facts.lemmas[-256:] if lemma.atoms() <= near]

    def _preconditions_on(self, operands: set[Atom]) -> Iterator[Polynomial]:
        """Each, in terms of the names under which the code multiplies its limbs."""
        for precondition in self._facts.preconditions:
            fact = precondition
            for name in sorted(atom for atom in operands if atom.is_name):
                assert name.dividend
                units = (monomial for monomial, each in name.dividend.terms.items() if abs(each) == 1)
                pivot = next((monomial for monomial in units if monomial and monomial in fact.terms), None)
                if (
                    pivot
                    and len(changed := fact.plus(name.remainder, -fact.terms[pivot] * name.dividend.terms[pivot]).terms)
                    <= len(fact.terms) + 1
                ):
                    fact = Polynomial(changed)
            if not operands.isdisjoint(fact.atoms()) and (fact is precondition or self._facts.shows(fact)):
                yield fact

    def _broken(self, point: Point, ranges: Ranges) -> list[Row]:
        broken = [row for row in self._spare_rows if point.value(row.polynomial) < -_TOLERANCE][:ROWS_AT_ONCE]
        for atom in reversed(self._window):
            if len(broken) >= ROWS_AT_ONCE:
                break
            value = point.of((atom,))
            if value < (atom.lo << PRECISION) - _TOLERANCE:
                broken.append(Row(of(atom).shifted(-atom.lo)))
            elif value > (atom.hi << PRECISION) + _TOLERANCE:
                broken.append(Row(of(atom).scaled(-1).shifted(atom.hi)))
        return broken


def _narrowing(atom: Atom, bounds: tuple[int, int]) -> Iterator[Row]:
    """A fixed atom gets both its bounds. A free one has them as a column."""
    lo, hi = bounds
    if atom.dividend and (lo > atom.lo or lo == hi):
        yield Row(of(atom).shifted(-lo))
    if atom.dividend and (hi < atom.hi or lo == hi):
        yield Row(of(atom).scaled(-1).shifted(hi))


def _choosing_bit(relaxation: Relaxation, rows: list[Row]) -> Atom | None:
    """The newest bit that multiplies something. Linear reasoning is blind until it is fixed."""
    columns = (column for row in rows for column in relaxation.relax(row.polynomial).columns)
    products = (column for column in columns if isinstance(column, tuple) and len(column) > 1)
    return max((atom for monomial in products for atom in monomial if atom.is_bit), default=None)


def _contradiction(relaxation: Relaxation, weighted: list[tuple[Row, int]]) -> Contradiction:
    weighted = [(row, times * relaxation.relax(row.polynomial).scale) for row, times in weighted]
    whole = relaxation.relax(total_of(row.polynomial.scaled(times) for row, times in weighted))
    facts = [(row.multiplier.scaled(times * whole.scale), row.fact) for row, times in weighted if row.fact]
    return Contradiction(facts, whole.remainders)
