"""Forms modulo a number, as polynomials in the atoms that cannot be expanded further."""

from math import gcd
from operator import attrgetter

from lanewise_circuit.budget import Budget
from lanewise_circuit.provers.congruence.forms import Atom, Form

Polynomial = dict[tuple[Atom, ...], int]
"""The nonzero coefficient of each monomial, whose atoms are sorted by age."""

LARGEST_PRODUCT = 1 << 12
_age = attrgetter("age")


class Residues:
    def __init__(self, modulus: int, budget: Budget) -> None:
        self._modulus, self._budget = modulus, budget
        self._of: dict[Atom, Polynomial] = {}

    def polynomial(self, form: Form) -> Polynomial | None:
        """None if the denominator has no inverse."""
        if gcd(form.denominator, self._modulus) > 1:
            return None
        pending = self._used(form)
        while pending:
            atom = pending[-1]
            if atom in self._of:
                pending.pop()
            elif missing := [each for each in self._operands(atom) if each not in self._of]:
                pending += missing
            else:
                self._budget.check()
                self._of[atom] = self._expand(atom)
        return self._linear(form)

    def _used(self, form: Form) -> list[Atom]:
        return [atom for atom, each in form.coefficients.items() if each % self._modulus]

    def _meaning(self, atom: Atom) -> Form | None:
        """A form of older atoms that is congruent to `atom`, and whose denominator has an inverse."""
        form = atom.equals
        if atom.congruent:
            dividend, atom_modulus = atom.congruent
            if atom_modulus % self._modulus == 0:
                form = dividend
        return form if form and gcd(form.denominator, self._modulus) == 1 else None

    def _operands(self, atom: Atom) -> list[Atom]:
        return self._used(form) if (form := self._meaning(atom)) else list(atom.product_of or ())

    def _expand(self, atom: Atom) -> Polynomial:
        if form := self._meaning(atom):
            return self._linear(form)
        if atom.product_of:
            a, b = (self._of[factor] for factor in atom.product_of)
            if len(a) * len(b) <= LARGEST_PRODUCT:
                total: Polynomial = {}
                for x, x_times in a.items():
                    for y, y_times in b.items():
                        monomial = tuple(sorted(x + y, key=_age))
                        total[monomial] = total.get(monomial, 0) + x_times * y_times
                return self._scaled(total, 1)
        return {(atom,): 1}

    def _linear(self, form: Form) -> Polynomial:
        total: Polynomial = {(): form.constant}
        for atom in self._used(form):
            times = form.coefficients[atom] % self._modulus
            for monomial, each in self._of[atom].items():
                total[monomial] = total.get(monomial, 0) + times * each
        return self._scaled(total, pow(form.denominator, -1, self._modulus))

    def _scaled(self, polynomial: Polynomial, times: int) -> Polynomial:
        modulus = self._modulus
        return {monomial: rest for monomial, each in polynomial.items() if (rest := (each * times) % modulus)}
