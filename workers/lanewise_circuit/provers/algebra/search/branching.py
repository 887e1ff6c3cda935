"""Refutes bounds by linear programming, splitting on carries where that is not enough."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from itertools import chain, islice
from typing import NamedTuple, cast

from lanewise_circuit.budget import Budget
from lanewise_circuit.provers.algebra.exact.facts import Proof, Split
from lanewise_circuit.provers.algebra.exact.polynomials import Atom, Monomial, Ranges, interval_of
from lanewise_circuit.provers.algebra.search.question import WIDEST_SPLIT, Question
from lanewise_circuit.provers.algebra.search.relaxation import PRECISION, Point, Relaxation, Relaxations
from lanewise_circuit.provers.algebra.search.rows import (
    Row,
    at_least,
    at_most,
    choosing_bit,
    contradiction,
    remainder_rows,
    row_of,
)
from lanewise_circuit.provers.algebra.search.simplex import Bounds, GivesUp, Simplex

MOST_ROWS, ROWS_AT_ONCE = 96, 4
NEAR = 32
_TOLERANCE = 1 << (PRECISION - 600)

Chosen = dict[Atom, int]
"""Bits whose value is put in their place. What gives them that value is a row only once it is needed."""


class Fraction(NamedTuple):
    atom: Atom
    rounded_up: int


class Refuter:
    """For one question. It adds an inequality only once the solution so far breaks it."""

    def __init__(self, question: Question, relaxations: Relaxations, budget: Budget, *, is_near: bool = False) -> None:
        """One that `is_near` looks only at the newest atoms, as a last reduction seldom depends on older ones."""
        self._question, self._relaxations, self._budget, self._is_near = question, relaxations, budget, is_near
        self._bounds_on = cache(lambda atom: (at_least(atom, atom.lo), at_most(atom, atom.hi)))
        self._nodes_left = 0

    @property
    def was_cut_short(self) -> bool:
        return self._nodes_left < 0

    def proof(self, most_nodes: int) -> Proof | None:
        self._nodes_left = most_nodes
        try:
            return self._start(self._question.rows, self._question.ranges, {})
        except GivesUp:
            return None

    def _start(self, rows: list[Row], ranges: Ranges, chosen: Chosen) -> Proof:
        return self._go_on(Simplex(lambda column: self._bounds(column, ranges)), [], rows, ranges, chosen)

    def _go_on(self, simplex: Simplex, active: list[Row], new: list[Row], ranges: Ranges, chosen: Chosen) -> Proof:
        """`simplex` holds the rows that are `active`."""
        self._nodes_left -= 1
        if self.was_cut_short:
            raise GivesUp
        relaxation = self._relaxations.of(chosen, self._question.relaxation.opened)
        while True:
            self._budget.check()
            for row in new:
                simplex.require(relaxation.relax(row.polynomial).columns)
            active = [*active, *new]
            if (conflict := simplex.conflict()) is not None:
                return contradiction(relaxation, [(active[number], each) for number, each in conflict.items()])
            step = self._next_step(relaxation, self._point(relaxation, simplex, ranges), active, chosen)
            if isinstance(step, Atom):
                return self._choose(step, active, ranges, chosen)
            if isinstance(step, Fraction):
                return self._split(step, simplex, active, ranges, chosen)
            if not (new := step) or len(active) > MOST_ROWS:
                raise GivesUp

    def _choose(self, bit: Atom, rows: list[Row], ranges: Ranges, chosen: Chosen) -> Proof:
        lo, hi = ranges.get(bit, (0, 1))
        proofs = [self._start(rows, {**ranges, bit: (each, each)}, chosen | {bit: each}) for each in range(lo, hi + 1)]
        return Split(bit, 1, *proofs) if lo < hi else proofs[0]

    def _split(self, fraction: Fraction, simplex: Simplex, active: list[Row], ranges: Ranges, chosen: Chosen) -> Proof:
        atom, at = fraction
        lo, hi = ranges.get(atom, (atom.lo, atom.hi))
        below = self._go_on(simplex.copy(), active, [at_most(atom, at - 1)], {**ranges, atom: (lo, at - 1)}, chosen)
        from_there = self._go_on(simplex, active, [at_least(atom, at)], {**ranges, atom: (at, hi)}, chosen)
        return Split(atom, at, below, from_there)

    def _next_step(
        self, relaxation: Relaxation, point: Point, active: list[Row], chosen: Chosen
    ) -> list[Row] | Fraction | Atom:
        """Rows that the point breaks, an atom that is not whole there, or a bit to choose. No rows if it is sound."""
        question, choosing = self._question, choosing_bit(relaxation, active)
        if choosing and choosing in question.asked:
            return choosing
        spare = [*(row for bit in chosen for row in remainder_rows(bit)), *question.spare_rows]
        newest_first = question.atoms[::-1]
        if self._is_near:
            newest_first = newest_first[:NEAR]
        else:
            # A row that brings in no choice costs no further case, however far back it reaches.
            bounds = (row for atom in newest_first if atom > (choosing or 0) for row in self._bounds_on(atom))
            linear = (row for row in _broken(point, chain(spare, bounds)) if not choosing_bit(relaxation, [row]))
            if rows := list(islice(linear, ROWS_AT_ONCE)):
                return rows
        for atom in (*question.asked, *question.small_names):
            if step := _fault(point, atom, self._bounds_on(atom)):
                return step
        by_age = defaultdict(list)
        for row in spare:
            by_age[row.newest].append(row)
        for atom in newest_first:
            if atom is choosing:
                return atom
            on_dividend = map(row_of, question.facts.on_dividend.get(atom, ()))
            if step := _fault(point, atom, chain(self._bounds_on(atom), on_dividend, by_age[atom])):
                return step
        return []

    def _bounds(self, column: Hashable, ranges: Ranges) -> Bounds:
        samples, start = self._question.samples, self._question.start
        if isinstance(column, Atom):
            return Bounds(samples.remainder(column)[start], 0, column.divisor - 1)
        monomial = cast(Monomial, column)
        lo, hi = interval_of(monomial, ranges)
        return Bounds(min(max(samples.of(monomial)[start], lo), hi), lo, hi)

    def _point(self, relaxation: Relaxation, simplex: Simplex, ranges: Ranges) -> Point:
        moved = simplex.moved(PRECISION)

        def column(key: Hashable) -> int:
            return moved[key] if key in moved else self._bounds(key, ranges).start << PRECISION

        return Point(relaxation, column, self._question.atoms)


def _broken(point: Point, rows: Iterable[Row]) -> Iterator[Row]:
    return (row for row in rows if point.value(row.polynomial) < -_TOLERANCE)


def _fault(point: Point, atom: Atom, rows: Iterable[Row]) -> list[Row] | Fraction | None:
    if broken := list(islice(_broken(point, rows), ROWS_AT_ONCE)):
        return broken
    value = point[atom,]
    is_whole = (value + _TOLERANCE) % (1 << PRECISION) <= 2 * _TOLERANCE
    is_word = atom.origin is not None and atom.hi - atom.lo >= WIDEST_SPLIT
    return None if is_whole or is_word else Fraction(atom, (value >> PRECISION) + 1)
