"""Whether linear inequalities can hold together over bounded rationals: the simplex method, in exact integers."""

from collections.abc import Callable, Hashable, Mapping
from copy import copy
from dataclasses import dataclass
from math import gcd
from typing import NamedTuple

MOST_PIVOTS = 200

Vector = dict[Hashable, int]


class GivesUp(Exception):
    """A search has met one of its limits."""


class Bounds(NamedTuple):
    start: int
    lo: int
    hi: int | None


@dataclass(eq=False)
class _Slack:
    number: int


class Simplex:
    """A variable outside the basis sits at its start or at a bound. Only what must move does, the weightiest first."""

    def __init__(self, bounds_of: Callable[[Hashable], Bounds]) -> None:
        self._bounds_of = bounds_of
        self._bounds: dict[Hashable, Bounds] = {}
        self._at: dict[Hashable, int] = {}
        self._rows: dict[Hashable, tuple[int, Vector]] = {}
        """denominator * basic variable = the vector's sum."""
        self._sums: Vector = {}
        self._inequalities = 0

    def copy(self) -> "Simplex":
        other = copy(self)
        other._at, other._rows, other._sums = dict(self._at), dict(self._rows), dict(self._sums)
        other._bounds = dict(self._bounds)
        return other

    def require(self, vector: Mapping[Hashable, int]) -> None:
        """That the sum is at least 0."""
        for variable in vector:
            if variable not in self._bounds:
                self._bounds[variable] = self._bounds_of(variable)
                self._at[variable] = self._bounds[variable].start
        row = 1, dict(vector)
        for basic in self._rows.keys() & vector.keys():
            row = _substituted(row, basic, self._rows[basic])
        slack = _Slack(self._inequalities)
        self._inequalities += 1
        self._bounds[slack], self._rows[slack] = Bounds(0, 0, None), row
        self._sums[slack] = self._sum(row[1])

    def conflict(self) -> dict[int, int] | None:
        """Multipliers, by inequality, of a sum that is negative within the bounds. None if all can hold."""
        for _ in range(MOST_PIVOTS):
            if not (violated := self._violated()):
                return None
            basic, direction, bound, shortfall = violated
            denominator, vector = self._rows[basic]
            effects = {variable: self._effect(variable, each * direction) for variable, each in vector.items()}
            unbounded = [variable for variable, effect in effects.items() if effect is None]
            if not unbounded and sum(effect or 0 for effect in effects.values()) < shortfall:
                signed = {variable: -each * direction for variable, each in vector.items()} | {basic: denominator}
                return {key.number: each for key, each in signed.items() if isinstance(key, _Slack)}
            entering = max(effects, key=lambda variable: effects[variable] or 0)
            if unbounded and (effects[entering] or 0) < shortfall:
                entering = unbounded[0]
            self._pivot(basic, entering, bound)
        raise GivesUp

    def moved(self, precision: int) -> Vector:
        """Each variable of the inequalities, times 2^precision."""
        values = {variable: value << precision for variable, value in self._at.items()}
        for basic, (denominator, _) in self._rows.items():
            values[basic] = (self._sums[basic] << precision) // denominator
        return values

    def _sum(self, vector: Vector) -> int:
        return sum(each * self._at[variable] for variable, each in vector.items())

    def _violated(self) -> tuple[Hashable, int, int, int] | None:
        """A basic variable, the way in which it must move, to which bound, and how far times its denominator."""
        for basic, (denominator, _) in reversed(self._rows.items()):
            value, (_, lo, hi) = self._sums[basic], self._bounds[basic]
            if value < lo * denominator:
                return basic, 1, lo, lo * denominator - value
            if hi is not None and value > hi * denominator:
                return basic, -1, hi, value - hi * denominator
        return None

    def _effect(self, variable: Hashable, coefficient: int) -> int | None:
        """How much it can add to a sum. None for any amount."""
        _, lo, hi = self._bounds[variable]
        if coefficient < 0:
            return coefficient * (lo - self._at[variable])
        return None if hi is None else coefficient * (hi - self._at[variable])

    def _pivot(self, leaving: Hashable, entering: Hashable, bound: int) -> None:
        denominator, vector = self._rows.pop(leaving)
        sign = 1 if vector[entering] > 0 else -1
        solved = {variable: -sign * each for variable, each in vector.items() if variable != entering}
        row = sign * vector[entering], solved | {leaving: sign * denominator}
        self._at[leaving] = bound
        del self._at[entering], self._sums[leaving]
        holding = [basic for basic, (_, its_vector) in self._rows.items() if entering in its_vector]
        changed = {basic: _substituted(self._rows[basic], entering, row) for basic in holding}
        for basic, new in (changed | {entering: row}).items():
            self._rows[basic], self._sums[basic] = new, self._sum(new[1])


def _substituted(row: tuple[int, Vector], variable: Hashable, by: tuple[int, Vector]) -> tuple[int, Vector]:
    (denominator, vector), (its_denominator, its_vector) = row, by
    common = gcd(vector[variable], its_denominator)
    times, scale = vector[variable] // common, its_denominator // common
    total = {key: each * scale for key, each in vector.items() if key != variable}
    for key, each in its_vector.items():
        total[key] = total.get(key, 0) + each * times
    common = gcd(denominator * scale, *total.values())
    return denominator * scale // common, {key: each // common for key, each in total.items() if each}
