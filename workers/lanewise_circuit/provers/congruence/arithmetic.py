"""Remainders, quotients, signs and products of forms. Each makes an atom, unless intervals show it to be linear."""

from collections.abc import Hashable, Iterator
from math import gcd
from operator import attrgetter

from lanewise_circuit.provers.congruence.forms import Atom, Form, Interval, number, of
from lanewise_circuit.terms import Term

MOST_EXPANSIONS = 4
"""How many atoms are replaced by what they equal, newest first, in search of a cancellation."""

_age = attrgetter("age")


class Arithmetic:
    def __init__(self) -> None:
        self.origin: Term | None = None
        """The term being read, which each new atom records."""
        self._known: dict[Hashable, Form] = {}

    def name(self, form: Form, within: Interval | None = None) -> Form:
        """One atom for `form`. That keeps forms short, and records that its value is an integer."""
        if form.is_simple and not within:
            return form
        if (key := form.key) not in self._known:
            self._known[key] = of(Atom(*form.interval(), equals=form, origin=self.origin))
        if within:
            [atom] = self._known[key]
            atom.lo, atom.hi = max(atom.lo, within[0]), min(atom.hi, within[1])
        return self._known[key]

    def remainder(self, form: Form, modulus: int, least: int = 0) -> Form:
        """The integer from `least` up to `least + modulus` that is congruent to `form`."""
        if fitted := _fit(form, modulus, least):
            return fitted
        # Congruent forms share one remainder, so that it cancels however each side spelled the dividend.
        reduced, found, keys = form.reduced(modulus), None, []
        for each in _openings(reduced, modulus):
            keys.append((each.key, modulus, least))
            if found := self._known.get(keys[-1]) or _fit(each, modulus, least):
                break
        found = (
            found
            or _fit_with_shared(form, reduced, modulus, least)
            or self._new_remainder(form, reduced, modulus, least)
        )
        self._known.update(dict.fromkeys(keys, found))
        return found

    def _new_remainder(self, form: Form, reduced: Form, modulus: int, least: int) -> Form:
        equals = None
        for each in (form, reduced):
            lo, hi = each.interval()
            first_period, last_period = (lo - least) // modulus, (hi - least) // modulus
            if last_period == first_period + 1:
                # It wraps at one point only: the remainder is `upper`, plus the modulus where that is too small.
                upper = each.shifted(-last_period * modulus)
                equals = upper.plus(self.is_negative(upper.shifted(-least)), modulus)
                break
        congruent = (self.name(reduced), modulus)
        # A dividend that moves in steps reaches only some remainders.
        step = gcd(modulus, *reduced.coefficients.values()) if reduced.denominator == 1 else 1
        lo = _remainder(reduced.constant, step, least)
        return of(Atom(lo, lo + modulus - step, equals=equals, congruent=congruent, origin=self.origin))

    def quotient(self, form: Form, divisor: int) -> Form:
        """Rounds down."""
        lo, hi = form.interval()
        least, greatest = lo // divisor, hi // divisor
        if greatest == least + 1:
            is_least = self.is_negative(form.shifted(-greatest * divisor))
            return number(greatest).plus(is_least, -1)
        exact = form.plus(self.remainder(form, divisor), -1).scaled(1, divisor)
        return exact.within(least, greatest)

    def bit(self, form: Form, position: int) -> Form:
        """As a test on the remainder that a shift past it drops. In a rounding shift, the two cancel by cases."""
        weight = 1 << position
        is_clear = self.is_negative(self.remainder(form, 2 * weight).shifted(-weight))
        return number(1).plus(is_clear, -1)

    def is_negative(self, form: Form) -> Form:
        """1 where `form` is negative, and 0 elsewhere."""
        lo, hi = form.interval()
        if lo >= 0 or hi < 0:
            return number(int(hi < 0))
        if (key := ("sign", form.key)) not in self._known:
            self._known[key] = _sign_by_cases(form) or of(Atom(0, 1, sign_of=form, origin=self.origin))
        return self._known[key]

    def product(self, a: Form, b: Form) -> Form:
        a, b = self.name(a), self.name(b)
        if not a.is_constant and not b.is_constant:
            a, b = self._near_zero(a), self._near_zero(b)
        # With a = x + c and b = y + d, the product is c * b + d * x + x * y.
        total = b.scaled(a.constant).plus(a.shifted(-a.constant), b.constant)
        for x, x_times in a.coefficients.items():
            for y, y_times in b.coefficients.items():
                if (key := frozenset((x, y))) not in self._known:
                    corners = x.lo * y.lo, x.lo * y.hi, x.hi * y.lo, x.hi * y.hi
                    self._known[key] = of(Atom(min(corners), max(corners), product_of=(x, y), origin=self.origin))
                total = total.plus(self._known[key], x_times * y_times)
        return total

    def _near_zero(self, form: Form) -> Form:
        """One atom for x + c, if x is far larger than the sum. Multiplied out, their intervals would not cancel."""
        [(atom, times)] = form.coefficients.items()
        lo, hi = form.interval()
        is_offset = abs(times) * max(-atom.lo, atom.hi) > 2 * max(-lo, hi)
        return self.name(form, (lo, hi)) if is_offset else form

    def tightened(self, form: Form, expansions: int = MOST_EXPANSIONS) -> Form:
        """Names a form whose parts largely cancel, as in x - q * round(x / q), to record its tighter interval."""
        lo, hi = form.interval()
        plain_span = hi - lo
        opened = form
        for _ in range(expansions):
            _, cases = _cases(opened)
            lows, highs = zip(*(cases or [opened.interval()]), strict=True)
            lo, hi = max(lo, min(lows)), min(hi, max(highs))
            if not (names := [atom for atom in opened if _may_cancel(atom, opened)]):
                break
            atom = max(names, key=_age)
            assert atom.equals
            opened = opened.replace(atom, atom.equals)
        saves_a_quarter = 4 * (hi - lo) < 3 * plain_span
        return self.name(form, (lo, hi)) if saves_a_quarter else form


def _fit(form: Form, modulus: int, least: int) -> Form | None:
    """The remainder as a linear form, if `form` stays within one period or takes only two values."""
    lo, hi = form.interval()
    first = _remainder(lo, modulus, least)
    if first + (hi - lo) < least + modulus:
        return form.shifted(first - lo) if lo < hi else number(first)
    if len(form.coefficients) == 1 and form.denominator == 1:
        [(atom, times)] = form.coefficients.items()
        if atom.hi == atom.lo + 1:  # the line through the two remainders
            at_lo = _remainder(form.constant + times * atom.lo, modulus, least)
            at_hi = _remainder(form.constant + times * atom.hi, modulus, least)
            return number(at_lo).plus(of(atom).shifted(-atom.lo), at_hi - at_lo)
    return None


def _fit_with_shared(form: Form, reduced: Form, modulus: int, least: int) -> Form | None:
    """A remainder in `form` may have been made for another spelling of its dividend. Then both must be opened."""
    if not any(atom.congruent for atom in form):
        return None
    fits = (_fit(each, modulus, least) for each in _openings(reduced, modulus, 2 * MOST_EXPANSIONS))
    return next(filter(None, fits), None)


def _remainder(value: int, modulus: int, least: int) -> int:
    return least + (value - least) % modulus


def unwrapped(form: Form, modulus: int, least: int) -> Form | None:
    """The remainder, if intervals show it to be linear."""
    fits = (_fit(each, modulus, least) for each in _openings(form.reduced(modulus), modulus))
    return _fit(form, modulus, least) or next(filter(None, fits), None)


def _openings(form: Form, modulus: int, most: int = MOST_EXPANSIONS) -> Iterator[Form]:
    """`form`, and then congruent forms in ever older atoms."""
    yield form
    for _ in range(most - 1):
        if not (opened := _open_newest(form)):
            break
        form = opened.reduced(modulus)
        yield form


def _may_cancel(atom: Atom, form: Form) -> bool:
    if not atom.equals:
        return False
    return abs(form.coefficients[atom]) > form.denominator or any(inner in form.coefficients for inner in atom.equals)


def _cases(form: Form) -> tuple[Atom | None, list[Interval]]:
    """The newest sign in `form`, and the form's interval where that is 0 and where it is 1."""
    sign = max((atom for atom in form if atom.sign_of), key=_age, default=None)
    if not sign or not (tested := sign.sign_of):
        return None, []
    # form = (times / over) * tested + rest, where the rest lacks the pivot. Each case fixes the sign of `tested`.
    pivot = max(tested, key=_age)
    times = form.coefficients.get(pivot, 0) * tested.denominator
    over = form.denominator * tested.coefficients[pivot]
    if over < 0:
        times, over = -times, -over
    tested_lo, tested_hi = tested.interval()
    cases = []
    for sign_value, tested_in_case in ((0, Atom(0, tested_hi)), (1, Atom(tested_lo, -1))):
        plain = form.replace(sign, number(sign_value))
        zero = of(tested_in_case).plus(tested, -1)
        without_pivot = plain.plus(zero, times, over)
        cases.append(without_pivot.within(*plain.interval()).interval())
    return sign, cases


def _sign_by_cases(form: Form) -> Form | None:
    """The sign of `form`, if an older sign settles it: a + b wraps exactly when the wrapped sum is below a."""
    for _ in range(MOST_EXPANSIONS):
        sign, cases = _cases(form)
        if sign and all(lo >= 0 or hi < 0 for lo, hi in cases):
            if_clear, if_set = (int(hi < 0) for _, hi in cases)
            return number(if_clear).plus(of(sign), if_set - if_clear)
        if not (opened := _open_newest(form)):
            break
        form = opened
    return None


def _open_newest(form: Form) -> Form | None:
    """`form`, with its newest defined atom replaced by the definition. None if it has no such atom."""
    atom = max((atom for atom in form if atom.equals), key=_age, default=None)
    return form.replace(atom, atom.equals) if atom and atom.equals else None
