"""Integers as linear forms in atoms, with rational coefficients. A form is only ever built if its value is whole."""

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
    """The term for whose sake it was made."""
    age: int = field(default_factory=count().__next__)

    @property
    def is_overflow(self) -> bool:
        """Whether it comes of reading a sum that may have wrapped."""
        return bool(self.sign_of or self.congruent) and bool(self.origin and self.origin.op in (Op.ADD, Op.SUB))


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
        """Whether it is whole for any whole value of its one atom."""
        return len(self.coefficients) < 2 and self.denominator == 1

    def plus(self, other: "Form", times: int = 1, over: int = 1) -> "Form":
        denominator = lcm(self.denominator, other.denominator * over)
        own, times = denominator // self.denominator, times * (denominator // (other.denominator * over))
        total = {atom: each * own for atom, each in self.coefficients.items()}
        for atom, each in other.coefficients.items():
            if summed := total.get(atom, 0) + each * times:
                total[atom] = summed
            else:
                total.pop(atom, None)
        return Form(total, self.constant * own + other.constant * times, denominator)

    def add(self, other: "Form", times: int = 1) -> "Form":
        """`plus`, for two whole forms. Their intervals were rounded inwards, so the sum of those may be the tighter."""
        (lo, hi), ends = self.interval(), sorted(times * end for end in other.interval())
        return self.plus(other, times).within(lo + ends[0], hi + ends[1])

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
        return self.plus(form.plus(of(atom), -1), self.coefficients[atom], self.denominator)

    def interval(self) -> Interval:
        if self._interval:
            return self._interval
        lo = hi = self.constant
        for atom, each in self.coefficients.items():
            if each > 0:
                lo, hi = lo + each * atom.lo, hi + each * atom.hi
            else:
                lo, hi = lo + each * atom.hi, hi + each * atom.lo
        self._interval = -(-lo // self.denominator), hi // self.denominator
        return self._interval

    def reduced(self, modulus: int) -> "Form":
        """A congruent form with the smallest coefficients, and with no atom that is itself only a remainder."""
        form = self
        while True:
            period = modulus * form.denominator
            smallest = {atom: rest for atom, each in form.coefficients.items() if (rest := centred(each, period))}
            form = Form(smallest, centred(form.constant, period), form.denominator)
            period = modulus * form.denominator
            for atom, each in form.coefficients.items():
                if atom.congruent and not each * atom.congruent[1] % period:
                    form = form.replace(atom, atom.congruent[0])
                    break
            else:
                return form


ZERO = Form({})


def of(atom: Atom) -> Form:
    return Form({atom: 1})


def number(value: int) -> Form:
    return Form({}, value)


def centred(value: int, modulus: int) -> int:
    return (value + modulus // 2) % modulus - modulus // 2
