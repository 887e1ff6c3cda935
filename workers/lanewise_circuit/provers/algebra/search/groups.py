"""Gathers the terms of a residue by their weight. Carries of one weight often have a sum that is always the same."""

from collections.abc import Iterator
from math import gcd

from lanewise_circuit.provers.algebra.exact.polynomials import Atom, Monomial, Polynomial, name_for

GREATEST_RATIOS = (1 << 6, 1 << 70)

Named = tuple[int, Atom]
"""A weight, and a name for what has it."""


def groupings(residue: Polynomial, modulus: int) -> Iterator[list[Named]]:
    """Ways to write `residue`, but for its constant, as a sum of weights times names. The finest comes first."""
    most = len(residue.terms) + 1
    for greatest in GREATEST_RATIOS:
        names, left = [], {monomial: each for monomial, each in sorted(residue.terms.items()) if monomial}
        while left:
            options = ((weight, _multiples(weight, left, modulus, greatest)) for weight in set(left.values()))
            weight, group = max(options, key=lambda option: (len(option[1]), option[0]))
            names.append((weight, name_for(Polynomial(group))))
            left = {monomial: each for monomial, each in left.items() if monomial not in group}
        if len(names) < most:
            most = len(names)
            yield names


def _multiples(weight: int, terms: dict[Monomial, int], modulus: int, greatest: int) -> dict[Monomial, int]:
    """The terms whose coefficient is a small multiple of `weight`, each with that multiple."""
    common = gcd(weight, modulus)
    period = modulus // common
    inverse = pow(weight // common, -1, period)
    ratios = Polynomial({monomial: each // common * inverse for monomial, each in terms.items() if not each % common})
    return {monomial: each for monomial, each in ratios.reduced(period).terms.items() if abs(each) <= greatest}
