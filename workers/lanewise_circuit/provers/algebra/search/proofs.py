"""The search that `Facts` asks for proofs."""

from collections.abc import Sequence

from lanewise_circuit.budget import Budget
from lanewise_circuit.provers.algebra.exact.facts import Contradiction, Facts, Proof, Split, Vanishes
from lanewise_circuit.provers.algebra.exact.polynomials import Atom, Polynomial, Ranges, number, total_of
from lanewise_circuit.provers.algebra.search.branching import Refuter
from lanewise_circuit.provers.algebra.search.groups import groupings
from lanewise_circuit.provers.algebra.search.question import WIDEST_SPLIT, Question
from lanewise_circuit.provers.algebra.search.relaxation import Relaxations, Shallow
from lanewise_circuit.provers.algebra.search.rows import Row, row_of
from lanewise_circuit.provers.algebra.search.samples import Samples
from lanewise_circuit.terms.evaluate import Column

GUESS, CLAIM = (1, 4, 24), (1, 4, 24, 400)
"""Cases that a search may take, in one round after another."""
MOST_TERMS = 256
MOST_UNSEEN = 3
"""Values of an atom, past those in the samples, that are each taken as a case."""


_NO_SUCH_CASE = Contradiction([], [])


class ProofSearch:
    def __init__(self, samples: Samples, budget: Budget) -> None:
        self.samples, self.shallow, self._budget = samples, Shallow(), budget
        self._relaxations = Relaxations()
        self._efforts: Sequence[int] = GUESS

    def be_patient(self) -> None:
        """While the code is read, a bound is a guess that may well be false, and gets little time."""
        self._efforts = CLAIM

    def values(self, polynomial: Polynomial) -> Sequence[int]:
        values: list[int] = self.samples.values(polynomial).tolist()
        return values

    def refutation(self, facts: Facts, denial: Polynomial) -> Proof | None:
        if max(self.values(denial)) >= 0:
            return None
        return self._refute(facts, [row_of(denial)], {})

    def _refute(self, facts: Facts, rows: list[Row], ranges: Ranges) -> Proof | None:
        relaxations = self._relaxations
        closed = Question(facts, self.samples, rows, ranges, relaxations.of({}, None))
        whole, near = (Refuter(closed, relaxations, self._budget, is_near=is_near) for is_near in (False, True))
        refuters = [whole, near]
        for depth in sorted({relaxations.depths[atom] for atom in closed.operands if atom.is_name} - {0}, reverse=True):
            opened = Question(facts, self.samples, rows, ranges, relaxations.of({}, depth))
            refuters.append(Refuter(opened, relaxations, self._budget))
        for most_nodes in self._efforts:
            for each in refuters:
                # What looks at less cannot succeed where all was looked at.
                if (each is not near or whole.was_cut_short) and (proof := each.proof(most_nodes)):
                    return proof
            refuters = [each for each in refuters if each.was_cut_short and (each is not near or whole.was_cut_short)]
        return None

    def cases(self, facts: Facts, polynomial: Polynomial, modulus: int) -> Proof | None:
        residue = polynomial.reduced(modulus)
        if len(residue.terms) > MOST_TERMS or any(each % modulus for each in self.values(polynomial)):
            return None
        for names in groupings(residue, modulus):
            seen = {name: self.samples.of((name,)) for _, name in names}
            spread = max((values.max() - values.min() for values in seen.values()), default=0)
            vanishes, proof = Vanishes(names), None
            if spread == 0:
                proof = self._all_constant(facts, list(seen), vanishes)
            elif spread < WIDEST_SPLIT:
                grouped = total_of([residue, *(name.remainder.scaled(-times) for times, name in names)])
                proof = self._split(facts, grouped, modulus, seen, vanishes)
            if proof is not None:
                return proof
        return None

    def _all_constant(self, facts: Facts, names: list[Atom], then: Proof) -> Proof | None:
        """That each name has only the one value that it was seen to have."""
        for name in names:
            value, proofs = self.samples.of((name,))[0], []
            for lo, hi in ((name.lo, value - 1), (value + 1, name.hi)):
                if (proof := _NO_SUCH_CASE if lo > hi else self._refute(facts, [], {name: (lo, hi)})) is None:
                    return None
                proofs.append(proof)
            not_less, not_more = proofs
            then = Split(name, value, not_less, Split(name, value + 1, then, not_more))
        return then

    def _split(
        self, facts: Facts, polynomial: Polynomial, modulus: int, seen: dict[Atom, Column], vanishes: Vanishes
    ) -> Proof | None:
        def split(ranges: Ranges) -> Proof | None:
            self._budget.check()
            fixed = {atom: number(lo) for atom, (lo, hi) in ranges.items() if lo == hi}
            rest = polynomial.substituted(fixed).reduced(modulus)
            if not rest.terms:
                return vanishes
            is_seen = any(
                all(lo <= seen[atom][row] <= hi for atom, (lo, hi) in ranges.items())
                for row in range(self.samples.rows)
            )
            if not is_seen and (proof := self._refute(facts, [], ranges)):
                return proof
            if rest.is_constant:
                return None
            atom = min(rest.atoms())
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
