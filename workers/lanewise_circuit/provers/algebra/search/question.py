"""Inequalities that are to be refuted, with the atoms and the facts that bear on them."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

from lanewise_circuit.provers.algebra.exact.facts import Facts
from lanewise_circuit.provers.algebra.exact.polynomials import Atom, Monomial, Polynomial, Ranges, name_for, of
from lanewise_circuit.provers.algebra.search.relaxation import Relaxation, is_product_of_words
from lanewise_circuit.provers.algebra.search.rows import Row, narrowing, products_in, row_of
from lanewise_circuit.provers.algebra.search.samples import Samples

WIDEST_SPLIT = 8
"""An atom with more values is a word, and not a carry."""
MOST_ASKED, MOST_COMPARED, MOST_WORDS, MOST_LEMMAS = 10, 24, 3, 256


class Question:
    def __init__(
        self, facts: Facts, samples: Samples, given: list[Row], ranges: Ranges, relaxation: Relaxation
    ) -> None:
        self.facts, self.samples, self.ranges, self.relaxation = facts, samples, ranges, relaxation
        self.rows = [*given, *(row for atom, bounds in ranges.items() for row in narrowing(atom, bounds))]

    @cached_property
    def start(self) -> int:
        """The sample that comes nearest to meeting the rows."""
        misses = [[min(0, each) for each in self.samples.values(row.polynomial)] for row in self.rows]
        return max(range(self.samples.rows), key=lambda index: sum(each[index] for each in misses))

    @cached_property
    def _monomials(self) -> set[Monomial]:
        """All that the rows reach without looking into a product of two words."""
        found = {monomial for row in self.rows for monomial in row.polynomial.terms}
        found.update((atom,) for atom in self.ranges)
        pending, opens = list(found), self.relaxation.opens
        while pending:
            monomial = pending.pop()
            words = [atom for atom in monomial if not atom.is_bit]
            reached: set[Monomial] = {(atom,) for atom in monomial if len(words) < 2 or atom.is_bit or opens(atom)}
            if len(monomial) == 1 and monomial[0].dividend:
                reached.update(monomial[0].dividend.terms)
            elif len(monomial) > len(words) > 1:
                reached.add(tuple(words))
            pending += reached - found
            found |= reached
        return found

    @cached_property
    def atoms(self) -> list[Atom]:
        """Oldest first."""
        return sorted(monomial[0] for monomial in self._monomials if len(monomial) == 1)

    @property
    def operands(self) -> set[Atom]:
        return {atom for monomial in self._monomials if is_product_of_words(monomial) for atom in monomial}

    @cached_property
    def asked(self) -> list[Atom]:
        """The atoms that the rows themselves name, newest first."""
        asked = {atom for row in self.rows for atom in row.polynomial.atoms()}
        asked |= {atom for name in asked if name.is_name for atom in name.remainder.atoms()}
        return sorted(asked, reverse=True)[:MOST_ASKED]

    @cached_property
    def small_names(self) -> list[Atom]:
        """For small integers that have no atom: low bits, the errors of estimates, and words that count carries."""
        wide = [atom for atom in self.atoms if atom.is_quotient and atom.hi - atom.lo >= WIDEST_SPLIT]
        columns = {atom: self.samples.of((atom,)) for atom in wide[-MOST_COMPARED:]}
        small = [atom.remainder for atom in columns if atom.divisor <= WIDEST_SPLIT]
        for older, newer in combinations(columns, 2):
            if len(set(columns[newer] - columns[older])) <= 2 < len(set(columns[newer])):
                small.append(of(newer).plus(of(older), -1))
        near = set(self.atoms)
        words = (word for word in reversed(self.facts.small_words[-MOST_LEMMAS:]) if word.atoms() <= near)
        distinct = {word.shifted(-word.constant).key: word for word in words}
        return [name_for(each) for each in (*small, *list(distinct.values())[:MOST_WORDS])]

    @cached_property
    def spare_rows(self) -> list[Row]:
        """The preconditions, their multiples by what their limbs are multiplied by, and the lemmas."""
        near = set(self.atoms)
        products = [each for each in {*self._monomials, *products_in(self.relaxation, self.rows)} if len(each) == 2]
        rows = [row_of(fact) for fact in self.facts.preconditions if not near.isdisjoint(fact.atoms())]
        for fact in self._preconditions_on({atom for monomial in products for atom in monomial}):
            limbs = fact.atoms()
            factors = {y for pair in products for x, y in (pair, pair[::-1]) if x in limbs and not y.is_bit}
            for factor in sorted(factors, reverse=True):
                multipliers = of(factor).shifted(-factor.lo), of(factor).scaled(-1).shifted(factor.hi)
                rows += [Row(multiplier.times(fact), multiplier, fact) for multiplier in multipliers]
        return rows + [row_of(lemma) for lemma in self.facts.lemmas[-MOST_LEMMAS:] if lemma.atoms() <= near]

    def _preconditions_on(self, operands: set[Atom]) -> Iterator[Polynomial]:
        """Each, in terms of the names under which the code multiplies its limbs."""
        for precondition in self.facts.preconditions:
            fact = precondition
            for name in sorted(atom for atom in operands if atom.is_name):
                fact = _in_terms_of(name, fact)
            if not operands.isdisjoint(fact.atoms()) and (fact is precondition or self.facts.shows(fact)):
                yield fact


def _in_terms_of(name: Atom, fact: Polynomial) -> Polynomial:
    """Unless that makes it longer by more than a term."""
    assert name.dividend
    for monomial, each in name.dividend.terms.items():
        if abs(each) == 1 and monomial and monomial in fact.terms:
            changed = fact.plus(name.remainder, -fact.terms[monomial] * each)
            return changed if len(changed.terms) <= len(fact.terms) + 1 else fact
    return fact
