"""What is not linear: remainders, signs and products. Each is an atom, unless intervals make it linear after all."""

from collections.abc import Hashable
from operator import attrgetter

from lanewise_circuit.provers.congruence.forms import Atom, Form, Interval, number, of
from lanewise_circuit.terms import Term

LOOKS_BEHIND_NAMES = 4
"""How many atoms are replaced by what they equal, newest first, in search of a cancellation."""

_age = attrgetter("age")


class Arithmetic:
    def __init__(self) -> None:
        self.origin: Term | None = None
        """Goes into each new atom."""
        self._known: dict[Hashable, Form] = {}

    def name(self, form: Form, within: Interval | None = None) -> Form:
        """One atom for `form`. That keeps forms short, and records that the value is whole."""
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
        reduced = form.reduced(modulus)
        if (key := (reduced.key, modulus, least)) not in self._known:
            self._known[key] = _search(reduced, modulus, least) or self._new_remainder(form, reduced, modulus, least)
        return self._known[key]

    def _new_remainder(self, form: Form, reduced: Form, modulus: int, least: int) -> Form:
        equals = None
        for each in (form, reduced):
            lo, hi = each.interval()
            if (period := (hi - least) // modulus) == (lo - least) // modulus + 1:  # it wraps at one point only
                upper = each.shifted(-period * modulus)
                equals = upper.plus(self.is_negative(upper.shifted(-least)), modulus)
                break
        congruent = (self.name(reduced), modulus)
        return of(Atom(least, least + modulus - 1, equals, congruent, origin=self.origin))

    def quotient(self, form: Form, divisor: int) -> Form:
        """Rounds down."""
        lo, hi = form.interval()
        if hi // divisor - lo // divisor == 1:
            return number(hi // divisor).plus(self.is_negative(form.shifted(hi % divisor - hi)), -1)
        exact = form.plus(self.remainder(form, divisor), -1).scaled(1, divisor)
        return exact.within(lo // divisor, hi // divisor)

    def is_negative(self, form: Form) -> Form:
        lo, hi = form.interval()
        if lo >= 0 or hi < 0:
            return number(int(hi < 0))
        if (key := ("sign", form.key)) not in self._known:
            self._known[key] = _sign_by_cases(form) or of(Atom(0, 1, sign_of=form, origin=self.origin))
        return self._known[key]

    def product(self, a: Form, b: Form) -> Form:
        a, b = self.name(a), self.name(b)
        total = b.scaled(a.constant).plus(a.shifted(-a.constant), b.constant)
        for x, x_times in a.coefficients.items():
            for y, y_times in b.coefficients.items():
                if (key := frozenset((x, y))) not in self._known:
                    corners = x.lo * y.lo, x.lo * y.hi, x.hi * y.lo, x.hi * y.hi
                    self._known[key] = of(Atom(min(corners), max(corners), product_of=(x, y), origin=self.origin))
                total = total.plus(self._known[key], x_times * y_times)
        return total

    def tightened(self, form: Form) -> Form:
        """Names a form whose parts largely cancel, as in x - q * round(x / q), so that its true size is remembered."""
        lo, hi = plain = form.interval()
        opened = form
        for _ in range(LOOKS_BEHIND_NAMES):
            cases = _cases(opened)[1] or [opened.interval()]
            lo, hi = max(lo, min(case[0] for case in cases)), min(hi, max(case[1] for case in cases))
            if not (names := [atom for atom in opened if _may_cancel(atom, opened)]):
                break
            atom = max(names, key=_age)
            assert atom.equals
            opened = opened.replace(atom, atom.equals)
        return self.name(form, (lo, hi)) if 4 * (hi - lo) < 3 * (plain[1] - plain[0]) else form


def _fit(form: Form, modulus: int, least: int) -> Form | None:
    """The remainder as a linear form, if `form` stays within one period or takes only two values."""
    lo, hi = form.interval()
    first = (lo - least) % modulus + least
    if first + hi - lo < least + modulus:
        return form.shifted(first - lo) if lo < hi else number(first)
    if len(form.coefficients) == 1 and (atom := next(iter(form))).hi - atom.lo == 1 and form.denominator == 1:
        ends = (form.constant + form.coefficients[atom] * end for end in (atom.lo, atom.hi))
        first, second = ((end - least) % modulus + least for end in ends)
        return number(first).plus(of(atom).shifted(-atom.lo), second - first)
    return None


def _search(form: Form, modulus: int, least: int) -> Form | None:
    """`_fit`, on this and on other congruent forms."""
    for _ in range(LOOKS_BEHIND_NAMES):
        if fitted := _fit(form, modulus, least):
            return fitted
        if not (opened := _open_newest(form)):
            break
        form = opened.reduced(modulus)
    return None


def _may_cancel(atom: Atom, form: Form) -> bool:
    if not atom.equals:
        return False
    return abs(form.coefficients[atom]) > form.denominator or any(inner in form.coefficients for inner in atom.equals)


def _cases(form: Form) -> tuple[Atom | None, list[Interval]]:
    """The newest sign in `form`, and the form's interval where that is 0 and where it is 1."""
    sign = max((atom for atom in form if atom.sign_of), key=_age, default=None)
    if not sign or not (tested := sign.sign_of):
        return None, []
    # form = ratio * tested + rest, where the rest lacks the pivot. In each case `tested` lies on one side of zero.
    pivot = max(tested, key=_age)
    times, over = form.coefficients.get(pivot, 0) * tested.denominator, form.denominator * tested.coefficients[pivot]
    times, over = (times, over) if over > 0 else (-times, -over)
    cases = []
    for value, side in enumerate((Atom(0, tested.interval()[1]), Atom(tested.interval()[0], -1))):
        plain = form.replace(sign, number(value))
        cases.append(plain.plus(of(side).plus(tested, -1), times, over).within(*plain.interval()).interval())
    return sign, cases


def _sign_by_cases(form: Form) -> Form | None:
    """The sign of `form`, if an older sign settles it: a + b wraps exactly when the wrapped sum is below a."""
    for _ in range(LOOKS_BEHIND_NAMES):
        sign, cases = _cases(form)
        if sign and all(lo >= 0 or hi < 0 for lo, hi in cases):
            clear, set_ = (int(hi < 0) for _, hi in cases)
            return number(clear).plus(of(sign), set_ - clear)
        if not (opened := _open_newest(form)):
            break
        form = opened
    return None


def _open_newest(form: Form) -> Form | None:
    atom = max((atom for atom in form if atom.equals), key=_age, default=None)
    return form.replace(atom, atom.equals) if atom and atom.equals else None
