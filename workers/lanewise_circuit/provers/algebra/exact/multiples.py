"""Polynomials that are multiples of a modulus on every input. Only the functions here make one."""

from collections.abc import Mapping
from operator import index

from lanewise_circuit.provers.algebra.exact.polynomials import Atom, Polynomial, of


class Multiple:
    __slots__ = ("_modulus", "_polynomial")

    def __init__(self, name: Atom, modulus: int) -> None:
        """A name, less what it names."""
        if not name.is_name:
            raise ValueError("only a name equals its dividend")
        self._polynomial, self._modulus = name.remainder.scaled(-1).reduced(modulus), modulus

    @property
    def polynomial(self) -> Polynomial:
        return self._polynomial

    def plus(self, other: "Multiple", times: int) -> "Multiple":
        return self._of(self._polynomial.plus(self._alike(other), index(times)))

    def scaled(self, times: int) -> "Multiple":
        return self._of(self._polynomial.scaled(index(times)))

    def rewritten(self, rules: Mapping[Atom, "Multiple"]) -> "Multiple":
        """With each atom less its rule in place of the atom. A rule x - y puts y for x."""
        used = (atom for atom in self._polynomial.atoms() if atom in rules)
        return self._of(
            self._polynomial.substituted({atom: rules[atom].taken_from(atom, self._modulus) for atom in used})
        )

    def taken_from(self, atom: Atom, modulus: int) -> Polynomial:
        """A polynomial that is congruent to `atom`."""
        if modulus != self._modulus:
            raise ValueError("a multiple of another modulus")
        return of(atom).plus(self._polynomial, -1).reduced(modulus)

    def _alike(self, other: "Multiple") -> Polynomial:
        if other._modulus != self._modulus:
            raise ValueError("a multiple of another modulus")
        return other._polynomial

    def _of(self, polynomial: Polynomial) -> "Multiple":
        made = object.__new__(Multiple)
        made._polynomial, made._modulus = polynomial.reduced(self._modulus), self._modulus
        return made
