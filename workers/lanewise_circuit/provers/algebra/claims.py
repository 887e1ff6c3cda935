"""From goals to claims on integers. This is trusted, and takes only hints from `search`."""

from collections.abc import Sequence
from itertools import product

from lanewise_circuit.budget import Budget
from lanewise_circuit.goals import Congruent, Goal, Within
from lanewise_circuit.provers.algebra.exact.integers import Integer, exactly, plain
from lanewise_circuit.provers.algebra.exact.polynomials import ZERO, Atom, Polynomial, name_for
from lanewise_circuit.provers.algebra.exact.reading import Reading
from lanewise_circuit.provers.algebra.search.normal_forms import NormalForms
from lanewise_circuit.provers.algebra.search.proofs import ProofSearch
from lanewise_circuit.provers.algebra.search.reductions import carries_left, modulus_of, numbers_behind
from lanewise_circuit.provers.algebra.search.relaxation import is_product_of_words
from lanewise_circuit.provers.algebra.search.simplex import GivesUp


class Claims:
    def __init__(self, reading: Reading, search: ProofSearch, budget: Budget) -> None:
        self._reading, self._facts, self._search, self._budget = reading, reading.facts, search, budget
        self.left_over: set[Atom] = set()
        """What failed to cancel."""

    def is_within(self, goal: Goal, relation: Within) -> Integer | None:
        return self._reading.bounded(self._reading.value(goal.right, signed=relation.signed), relation.lo, relation.hi)

    def is_congruent(self, goal: Goal, relation: Congruent) -> bool:
        left, right = (self._reading.value(side, signed=relation.signed) for side in (goal.left, goal.right))
        return self._are_congruent(left.polynomial.scaled(relation.factor), right.polynomial, relation.modulus)

    def are_equal(self, goals: Sequence[Goal]) -> bool:
        """Each side's fields, laid end to end, are one number. Two that differ by a multiple of 2^bits are equal."""
        left, right, bits = exactly(0), exactly(0), 0
        for goal in goals:
            left = left.plus(self._reading.value(goal.left), 1 << bits)
            right = right.plus(self._reading.value(goal.right), 1 << bits)
            bits += goal.right.bits
        difference, shallow = right.plus(left, -1).polynomial, self._search.shallow
        if self._facts.shows_multiple(difference, 1 << bits):
            return True
        for x, y in product(*(list(numbers_behind(side.polynomial, bits, shallow)) for side in (left, right))):
            for modulus in filter(
                None, dict.fromkeys((goals[0].modulus, modulus_of(x, shallow), modulus_of(y, shallow)))
            ):
                if modulus >> bits and (x is left.polynomial or y is right.polynomial):
                    continue  # too short to be a remainder
                if self._seems_multiple(y.plus(x, -1), modulus) and self._are_congruent(x, y, modulus):
                    # Congruent numbers have one remainder, so the difference of theirs is 0.
                    of_x, of_y = (self._reading.integers.remainder(plain(each), modulus) for each in (x, y))
                    if self._facts.shows_multiple(difference.plus(of_y.plus(of_x, -1).polynomial, -1), 1 << bits):
                        return True
        return self._is_one_product(difference) and self._are_congruent(ZERO, difference, 1 << bits)

    def _is_one_product(self, polynomial: Polynomial) -> bool:
        products = filter(is_product_of_words, polynomial.terms)
        return all(atom.is_bit or atom in self._search.shallow for monomial in products for atom in monomial)

    def _seems_multiple(self, polynomial: Polynomial, modulus: int) -> bool:
        return not any(each % modulus for each in self._search.values(polynomial))

    def _are_congruent(self, x: Polynomial, y: Polynomial, modulus: int) -> bool:
        difference = y.plus(x, -1)
        name, forms = name_for(difference), NormalForms(modulus, self._search.shallow, self._budget)
        try:
            if self._is_one_product(difference):
                rule, part = forms.multiplied_out(name), carries_left(y, modulus, forms, self._search)
            else:
                rule, part = forms.rule_for(name), ZERO
        except GivesUp:
            return False
        residue = rule.taken_from(name, modulus)
        # Any `part` will do. With one side's carries, each side is shown right by itself.
        if all(self._facts.shows_multiple(each, modulus) for each in (part, residue.plus(part, -1))):
            return True
        self.left_over |= residue.reduced(modulus).atoms()
        return False
