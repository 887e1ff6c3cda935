"""Guesses which number an output is the full reduction of, and modulo what."""

from collections.abc import Iterator
from math import gcd

from lanewise_circuit.provers.algebra.exact.polynomials import ZERO, Atom, Polynomial, name_for
from lanewise_circuit.provers.algebra.search.normal_forms import NormalForms
from lanewise_circuit.provers.algebra.search.proofs import ProofSearch
from lanewise_circuit.provers.algebra.search.relaxation import Shallow, is_product_of_words

LEAST_MODULUS = 1 << 8


def numbers_behind(output: Polynomial, bits: int, shallow: Shallow) -> Iterator[Polynomial]:
    """The output itself; then, as it may be cut short, the number that the last conditional subtraction looks at."""
    yield output
    low = output.reduced(1 << bits)
    # Each quotient that is left counts multiples of the modulus.
    counts = {atom for monomial in low.terms if not is_product_of_words(monomial) for atom in _quotients(monomial)}
    counts = {atom for atom in counts if atom not in shallow}
    if not counts:
        return
    whole = max(counts).dividend
    assert whole
    while carries := [
        each[0]
        for each in whole.terms
        if len(each) == 1 and each[0].is_quotient and each[0] not in counts and each[0] not in shallow
    ]:
        carry = max(carries)
        times = whole.terms[carry,]
        common = gcd(times, carry.divisor)
        whole = whole.scaled(carry.divisor // common).plus(carry.remainder, times // common)
    whole = whole.shifted(-whole.constant)
    if whole.terms:
        whole = whole.divided(gcd(*whole.terms.values()))
        yield min((whole, whole.scaled(-1)), key=lambda each: len(each.plus(low, -1).reduced(1 << bits).terms))


def _quotients(atoms: tuple[Atom, ...]) -> Iterator[Atom]:
    for atom in atoms:
        if atom.is_quotient:
            yield atom
        elif atom.dividend and atom.is_bit:
            yield from _quotients(tuple(atom.dividend.atoms()))


def modulus_of(number: Polynomial, shallow: Shallow) -> int | None:
    """The odd part of what all the wide quotients that are left in it are multiplied by."""
    linear = ((monomial[0], each) for monomial, each in number.terms.items() if len(monomial) == 1)
    common = gcd(*(each for atom, each in linear if atom.is_quotient and atom.hi > 4 and atom not in shallow))
    odd = common // (common & -common) if common else 0
    return odd if odd >= LEAST_MODULUS else None


def carries_left(number: Polynomial, modulus: int, forms: NormalForms, search: ProofSearch) -> Polynomial:
    """What `number` has besides a polynomial in the inputs, if that seems to be a multiple of the modulus. Else 0."""
    name = name_for(number)
    terms = forms.multiplied_out(name).taken_from(name, modulus).terms
    deep = [each for each in terms if any(atom not in search.shallow for atom in each)]
    carries = Polynomial({each: terms[each] for each in deep})
    residues = {value % modulus for value in search.values(carries)}
    return carries.shifted(-min(residues)) if len(residues) == 1 else ZERO
