"""Proves two large terms equal by looking only at what lies above the terms that they share."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.provers.lemmas import Lemmas
from lanewise_circuit.terms import Term
from lanewise_circuit.terms.bitwise import is_not
from lanewise_circuit.terms.ops import ADD, CONCAT, CONST, EXTRACT, MUL, SEXT, SUB, VAR

LARGEST_CONE = 600
MOST_SUMMANDS = 100
DEEPER_CUTS = 3
MOST_DEPTH_TO_FOLLOW = 6
WIRING = frozenset((EXTRACT, CONCAT, SEXT))

Sum = dict[Term, int]


class Cuts:
    def __init__(self, budget: Budget) -> None:
        self.shared: set[Term] = set()
        """Where to cut. Any set is sound, since a cut term may take every value within its bounds."""
        self.hint: dict[Term, int] = {}
        """After a failure, values of real variables under which the cut terms differed."""
        self._lemmas = Lemmas(budget)

    def equal(self, a: Term, b: Term) -> bool:
        self.hint = {}
        shallow = _difference(a, b, stop=self.shared)
        if self._is_zero(shallow, a.bits):
            return True
        deep = _difference(a, b, stop=set())
        return shallow != deep and self._is_zero(deep, a.bits)

    def _is_zero(self, summands: Sum, bits: int) -> bool:
        """Splits the sum into groups that share no cut term. True if each is constant, and the constants cancel."""
        if len(summands) > MOST_SUMMANDS:
            return False
        opened: set[Term] = set()
        for _ in range(DEEPER_CUTS + 1):
            if (leaves := self._leaves(summands, opened)) is None:
                return False
            total = 0
            for group, own in _independent(summands, leaves):
                if (value := self._constant(group, own, bits)) is None:
                    break
                total += value
            else:
                return total % (1 << bits) == 0
            # That group is not constant with these cuts. Try again, looking into its newest cut term.
            if not (inner := [leaf for leaf in own if leaf.args]):
                return False
            opened.add(inner[-1])
        return False

    def _leaves(self, roots: Iterable[Term], opened: set[Term]) -> set[Term] | None:
        """The first shared terms below `roots`, less those that the others determine. None if they are far down."""
        seen = set(roots)
        pending, leaves = list(seen), set()
        while pending:
            term = pending.pop()
            is_cut = term in self.shared and term.op is not CONST and term.op not in WIRING and term not in opened
            if is_cut or term.op is VAR:
                leaves.add(term)
                continue
            fresh = {arg for arg in term.args if arg not in seen}
            seen |= fresh
            pending += fresh
            if len(seen) > LARGEST_CONE:
                return None
        return {leaf for leaf in leaves if not _follows_from(leaf, seen, MOST_DEPTH_TO_FOLLOW)}

    def _constant(self, group: Sum, leaves: list[Term], bits: int) -> int | None:
        """The value of the sum `group`, if it is proved to be the same for all values of `leaves`."""
        # The variables are named by position, so that lemmas of one shape are one term and are proved once.
        names = {leaf: t.var(f"%cut{at}", leaf.bits, within=(leaf.lo, leaf.hi)) for at, leaf in enumerate(leaves)}
        added = subtracted = t.const(0, bits)
        for term, times in zip(t.substitute(list(group), names), group.values(), strict=True):
            factor = t.to_signed(times, bits)
            product = t.mul(t.resize(term, bits), t.const(abs(factor), bits))
            if factor < 0:
                subtracted = t.add(subtracted, product)
            else:
                added = t.add(added, product)
        # If the sum is constant, its value on any one input is that constant.
        plus, minus = t.values_of([added, subtracted], {})
        candidate = plus - minus
        pair = added, t.add(subtracted, t.const(candidate, bits))
        if self._lemmas.equal(*pair):
            return candidate
        if not self.hint:
            witness = self._lemmas.witnesses.get(pair, {})
            self.hint = {leaf: witness[name] for leaf, name in names.items() if leaf.op is VAR and name in witness}
        return None


def _follows_from(term: Term, known: set[Term], depth: int) -> bool:
    """Whether `term` is computed from `known` and constants, in at most `depth` steps."""
    if depth == 0 or not term.args:
        return False
    return all(arg.op is CONST or arg in known or _follows_from(arg, known, depth - 1) for arg in term.args)


def _difference(a: Term, b: Term, stop: set[Term]) -> Sum:
    """a - b as multiples of terms, modulo 2^bits. The newest is taken apart first, so common parts cancel whole.

    A term may differ in width from `a`. Its multiple times 2^(its width) is then 0 modulo 2^bits.
    """
    mask = (1 << a.bits) - 1
    counts, rest = {a: 1}, {}
    counts[b] = counts.get(b, 0) - 1
    newest = sorted((-term.id, term) for term in counts)
    while newest:
        _, term = heappop(newest)
        times = counts.pop(term) & mask
        if times == 0:
            continue
        if term in stop or not (parts := _summands(term)):
            rest[term] = times
            continue
        for part, factor in parts:
            if part not in counts:
                heappush(newest, (-part.id, part))
            counts[part] = counts.get(part, 0) + times * factor
    return rest


def _summands(term: Term) -> list[tuple[Term, int]]:
    """Multiples whose sum is `term`, modulo 2 to the power of its width."""
    op, args = term.op, term.args
    if op is ADD or op is SUB:
        return [(args[0], 1), (args[1], 1 if op is ADD else -1)]
    if op is MUL and args[1].op is CONST:
        return [(args[0], args[1].value)]
    if op is EXTRACT and term.low == 0:
        return [(args[0], 1)]
    if op is CONCAT and len(args) == 2 and args[0].ones == 0:  # a left shift
        return [(args[1], 1 << args[0].bits)]
    if is_not(term):  # ~x = -1 - x
        operand, minus_one = args
        return [(minus_one, 1), (operand, -1)]
    return []


def _independent(summands: Sum, leaves: set[Term]) -> Iterator[tuple[Sum, list[Term]]]:
    """Groups of summands that share no leaf, each with its leaves, oldest first."""
    groups: list[tuple[Sum, set[Term]]] = []
    for term, times in summands.items():
        group, own = {term: times}, leaves.intersection(t.topological([term], leaves))
        overlapping = [(other, its_leaves) for other, its_leaves in groups if its_leaves & own]
        for other, its_leaves in overlapping:
            groups.remove((other, its_leaves))
            group, own = other | group, its_leaves | own
        groups.append((group, own))
    return ((group, sorted(own, key=lambda leaf: leaf.id)) for group, own in groups)
