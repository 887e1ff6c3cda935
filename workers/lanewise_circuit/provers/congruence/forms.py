"""Integers as linear forms in atoms, with rational coefficients. The value of a form is always an integer."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import count
from math import gcd, lcm

from lanewise_circuit.terms import Op, Term

Interval = tuple[int, int]


@dataclass(eq=False, slots=True)
class Atom:
    """An integer from `lo` to `hi`. Each other field that is set is a fact about it, in terms of older atoms."""

    lo: int
    hi: int
    equals: "Form | None" = None
    congruent: "tuple[Form, int] | None" = None
    """A form, and the modulus up to which the atom is that form."""
    product_of: "tuple[Atom, Atom] | None" = None
    sign_of: "Form | None" = None
    """The atom is 1 where this form is negative, and 0 elsewhere."""
    origin: Term | None = None
    """The term that was being read when it was made."""
    age: int = field(default_factory=count().__next__)

    @property
    def is_overflow(self) -> bool:
        """Whether it is the sign or the remainder of a sum that may have overflowed."""
        from_sum = self.origin is not None and self.origin.op in (Op.ADD, Op.SUB)
        return from_sum and (self.sign_of is not None or self.congruent is not None)


class Form:
    """(constant + the sum of each atom times its coefficient) / denominator, in lowest terms."""

    __slots__ = ("_interval", "coefficients", "constant", "denominator")

    def __init__(self, coefficients: dict[Atom, int], constant: int = 0, denominator: int = 1) -> None:
        if denominator > 1 and (common := gcd(denominator, constant, *coefficients.values())) > 1:
            coefficients = {atom: each // common for atom, each in coefficients.items()}
            constant, denominator = constant // common, denominator // common
        self.coefficients, self.constant, self.denominator = coefficients, constant, denominator
        self._interval: Interval | None = None

    def __iter__(self) -> Iterator[Atom]:
        return iter(self.coefficients)

    @property
    def key(self) -> Hashable:
        return frozenset(self.coefficients.items()), self.constant, self.denominator

    @property
    def is_constant(self) -> bool:
        return not self.coefficients

    @property
    def is_simple(self) -> bool:
        """Whether it has at most one atom, and no denominator."""
        return len(self.coefficients) < 2 and self.denominator == 1

    def plus(self, other: "Form", times: int = 1, over: int = 1) -> "Form":
        """self + other * times / over."""
        other_denominator = other.denominator * over
        denominator = lcm(self.denominator, other_denominator)
        own_scale = denominator // self.denominator
        other_scale = times * (denominator // other_denominator)
        total = {atom: each * own_scale for atom, each in self.coefficients.items()}
        for atom, each in other.coefficients.items():
            if summed := total.get(atom, 0) + each * other_scale:
                total[atom] = summed
            else:
                total.pop(atom, None)
        return Form(total, self.constant * own_scale + other.constant * other_scale, denominator)

    def add(self, other: "Form", times: int = 1) -> "Form":
        """`plus`, for two integers. It also adds their intervals, which were rounded inwards and may be tighter."""
        lo, hi = self.interval()
        other_lo, other_hi = sorted(times * end for end in other.interval())
        return self.plus(other, times).within(lo + other_lo, hi + other_hi)

    def within(self, lo: int, hi: int) -> "Form":
        """Records bounds that are known to hold."""
        least, greatest = self.interval()
        self._interval = max(lo, least), min(hi, greatest)
        return self

    def shifted(self, amount: int) -> "Form":
        form = Form(self.coefficients, self.constant + amount * self.denominator, self.denominator)
        if self._interval:
            form._interval = self._interval[0] + amount, self._interval[1] + amount
        return form

    def scaled(self, times: int, over: int = 1) -> "Form":
        return ZERO.plus(self, times, over)

    def replace(self, atom: Atom, form: "Form") -> "Form":
        change = form.plus(of(atom), -1)
        return self.plus(change, self.coefficients[atom], self.denominator)

    def interval(self) -> Interval:
        if self._interval:
            return self._interval
        lo = hi = self.constant
        for atom, each in self.coefficients.items():
            if each > 0:
                lo, hi = lo + each * atom.lo, hi + each * atom.hi
            else:
                lo, hi = lo + each * atom.hi, hi + each * atom.lo
        rounded_up, rounded_down = -((-lo) // self.denominator), hi // self.denominator
        self._interval = rounded_up, rounded_down
        return self._interval

    def reduced(self, modulus: int) -> "Form":
        """A congruent form with the smallest coefficients, and with no atom that is itself only a remainder."""
        form = self
        while True:
            period = modulus * form.denominator
            smallest = {atom: rest for atom, each in form.coefficients.items() if (rest := centred(each, period))}
            form = Form(smallest, centred(form.constant, period), form.denominator)
            period = modulus * form.denominator  # which may have shrunk
            for atom, each in form.coefficients.items():
                if atom.congruent:
                    dividend, atom_modulus = atom.congruent
                    if (each * atom_modulus) % period == 0:
                        form = form.replace(atom, dividend)
                        break
            else:
                return form


ZERO = Form({})


def of(atom: Atom) -> Form:
    return Form({atom: 1})


def number(value: int) -> Form:
    return Form({}, value)


def centred(value: int, modulus: int) -> int:
    """The congruent integer that is nearest to zero."""
    return (value + modulus // 2) % modulus - modulus // 2
