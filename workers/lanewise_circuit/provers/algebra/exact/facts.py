"""What is known of the atoms, and the check that each further fact must pass. A fact is a polynomial that is >= 0."""

from collections.abc import Sequence
from operator import index
from typing import NamedTuple, Protocol

from lanewise_circuit.provers.algebra.exact.polynomials import Atom, Polynomial, Ranges, number, total_of


class Contradiction(NamedTuple):
    """A sum of multiples of facts and of remainders, whose greatest value is less than it is known to be."""

    facts: Sequence[tuple[Polynomial, Polynomial]]
    """Each with a multiplier, which comes first and must not be negative."""
    remainders: Sequence[tuple[Polynomial, Atom]]


class Split(NamedTuple):
    atom: Atom
    at: int
    below: "Proof"
    """Where atom < at."""
    from_there: "Proof"


class Vanishes(NamedTuple):
    """With the atoms that the splits have fixed, the polynomial in question is a multiple of the modulus."""

    names: Sequence[tuple[int, Atom]] = ()
    """So many times each of these takes the place of what it names."""


Proof = Contradiction | Split | Vanishes


class Search(Protocol):
    """None of its answers is trusted."""

    def values(self, polynomial: Polynomial) -> Sequence[int]:
        """On some inputs. They tell what is worth trying to prove."""

    def refutation(self, facts: "Facts", denial: Polynomial) -> Proof | None:
        """That `denial` >= 0 cannot hold."""

    def cases(self, facts: "Facts", polynomial: Polynomial, modulus: int) -> Proof | None:
        """That `polynomial` is a multiple of `modulus`."""


class Facts:
    def __init__(self, search: Search) -> None:
        self.search = search
        self.preconditions: list[Polynomial] = []
        self.lemmas: list[Polynomial] = []
        self.small_words: list[Polynomial] = []
        """For the search to split on."""
        self.on_dividend: dict[Atom, tuple[Polynomial, Polynomial]] = {}
        self._known: set[Polynomial] = set()

    def assume(self, precondition: Polynomial) -> None:
        """All that is shown from now on holds only of the inputs that meet it."""
        self.preconditions.append(precondition)
        self._known.add(precondition)

    def bound_dividend(self, quotient: Atom, lo: int, hi: int) -> None:
        """For bounds that are known to hold."""
        assert quotient.dividend
        self.on_dividend[quotient] = quotient.dividend.shifted(-lo), quotient.dividend.scaled(-1).shifted(hi)
        self._known.update(self.on_dividend[quotient])

    def shows(self, claim: Polynomial) -> bool:
        """That `claim` >= 0, which is then a fact."""
        denial = claim.scaled(-1).shifted(-1)  # claim is an integer
        if denial.interval()[1] >= 0:
            proof = self.search.refutation(self, denial)
            if proof is None or not self._holds(proof, {}, denial, None):
                return False
            self.lemmas.append(claim)
        self._known.add(claim)
        return True

    def shows_multiple(self, polynomial: Polynomial, modulus: int) -> bool:
        proof = self.search.cases(self, polynomial, modulus)
        return proof is not None and self._holds(proof, {}, None, (polynomial, modulus))

    def _holds(
        self, proof: Proof, ranges: Ranges, denial: Polynomial | None, multiple: tuple[Polynomial, int] | None
    ) -> bool:
        if any(lo > hi for lo, hi in ranges.values()):
            return True
        if isinstance(proof, Split):
            atom, at = proof.atom, index(proof.at)  # a fraction would leave an integer out
            lo, hi = ranges.get(atom, (atom.lo, atom.hi))
            below, from_there = (lo, min(hi, at - 1)), (max(lo, at), hi)
            halves = ((proof.below, below), (proof.from_there, from_there))
            return all(self._holds(half, {**ranges, atom: bounds}, denial, multiple) for half, bounds in halves)
        fixed = {atom: number(lo) for atom, (lo, hi) in ranges.items() if lo == hi}
        if isinstance(proof, Vanishes):
            if multiple is None or not all(name.is_name for _, name in proof.names):
                return False
            polynomial, modulus = multiple
            for times, name in proof.names:
                polynomial = polynomial.plus(name.remainder, -index(times))  # a name's remainder is 0
            return not polynomial.substituted(fixed).reduced(modulus).terms

        parts, least = [], 0
        for multiplier, fact in proof.facts:
            if not (fact is denial or fact in self._known) or multiplier.interval(ranges)[0] < 0:
                return False
            parts.append(multiplier.times(fact))
        for multiplier, atom in proof.remainders:
            parts.append(multiplier.times(atom.remainder))
            least += min(0, multiplier.interval(ranges)[0]) * (atom.divisor - 1)
        _, greatest = total_of(parts).substituted(fixed).interval(ranges)
        return greatest < least
