"""The search that `Facts` asks for proofs."""

from collections.abc import Sequence

from lanewise_circuit.budget import Budget
from lanewise_circuit.provers.algebra.exact.facts import Facts, Proof, Split, Vanishes
from lanewise_circuit.provers.algebra.exact.polynomials import Atom, Polynomial, Ranges, number
from lanewise_circuit.provers.algebra.search.branching import WIDEST_SPLIT, Refuter, Row, row_of
from lanewise_circuit.provers.algebra.search.relaxation import Shallow
from lanewise_circuit.provers.algebra.search.samples import Samples

MOST_UNSEEN = 3
"""Values of an atom, past those in the samples, that are each taken as a case."""


class ProofSearch:
    def __init__(self, samples: Samples, budget: Budget) -> None:
        self.samples, self.shallow, self._budget = samples, Shallow(), budget

    def values(self, polynomial: Polynomial) -> Sequence[int]:
        values: list[int] = self.samples.values(polynomial).tolist()
        return values

    def refutation(self, facts: Facts, denial: Polynomial) -> Proof | None:
        if max(self.values(denial)) >= 0:
            return None
        return self._refute(facts, [row_of(denial)], {})

    def _refute(self, facts: Facts, rows: list[Row], ranges: Ranges) -> Proof | None:
        plain = Refuter(facts, self.samples, rows, ranges, None, self._budget)
        return plain.proof() or Refuter(facts, self.samples, rows, ranges, self.shallow, self._budget).proof()

    def cases(self, facts: Facts, polynomial: Polynomial, modulus: int) -> Proof | None:
        seen = {atom: self.samples.of((atom,)) for atom in polynomial.reduced(modulus).atoms()}
        if any(values.max() - values.min() >= WIDEST_SPLIT for values in seen.values()):
            return None
        if any(each % modulus for each in self.values(polynomial)):
            return None

        def split(ranges: Ranges) -> Proof | None:
            self._budget.check()
            fixed = {atom: number(lo) for atom, (lo, hi) in ranges.items() if lo == hi}
            rest = polynomial.substituted(fixed).reduced(modulus)
            if not rest.terms:
                return Vanishes()
            is_seen = any(
                all(lo <= seen[atom][row] <= hi for atom, (lo, hi) in ranges.items())
                for row in range(self.samples.rows)
            )
            if not is_seen and (proof := self._refute(facts, [], ranges)):
                return proof
            if rest.is_constant:
                return None
            atom = max(rest.atoms())
            lo, hi = ranges.get(atom, (atom.lo, atom.hi))
            if (at := _where_to_split(atom, lo, hi, seen[atom].min(), seen[atom].max())) is None:
                return None
            below = split({**ranges, atom: (lo, at - 1)})
            from_there = None if below is None else split({**ranges, atom: (at, hi)})
            return None if below is None or from_there is None else Split(atom, at, below, from_there)

        return split({})


def _where_to_split(atom: Atom, lo: int, hi: int, least_seen: int, greatest_seen: int) -> int | None:
    """First the values that were never seen are cut off, and then one value at a time."""
    if lo < least_seen <= hi:
        return least_seen
    if lo <= greatest_seen < hi:
        return greatest_seen + 1
    if hi < least_seen:
        return hi if least_seen - hi <= MOST_UNSEEN else None
    return lo + 1 if lo - greatest_seen <= MOST_UNSEEN else None
