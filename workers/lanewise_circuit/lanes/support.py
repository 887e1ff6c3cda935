"""Which input bits can reach each bit of a term. It may name too many, never too few."""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from operator import or_

from lanewise_circuit.terms import Op, Term
from lanewise_circuit.terms.ops import CONCAT, CONST, EXTRACT, VAR


class Support:
    """A set of input bits is an integer, in which each variable has a stretch of bits of its own."""

    def __init__(self, terms: Sequence[Term]) -> None:
        """`terms` lists a whole graph, operands first."""
        self._starts: dict[Term, int] = {}
        self._width = 0
        self.of: dict[Term, list[int]] = {}
        for term in terms:
            sets = self._bit_sets(term)
            if term.ones.bit_count() != term.bits:
                sets = [found if (term.ones >> position) & 1 else 0 for position, found in enumerate(sets)]
            self.of[term] = sets

    def whole(self, term: Term) -> int:
        return reduce(or_, self.of[term])

    def by_variable(self, found: int) -> dict[Term, int]:
        """A set of input bits, as a mask for each variable that has some."""
        masks = ((variable, (found >> start) & ((1 << variable.bits) - 1)) for variable, start in self._starts.items())
        return {variable: mask for variable, mask in masks if mask}

    def _bit_sets(self, term: Term) -> list[int]:
        op = term.op
        if op is CONST:
            return [0] * term.bits
        if op is VAR:
            start = self._starts[term] = self._width
            self._width += term.bits
            return [1 << (start + position) for position in range(term.bits)]
        operands = [self.of[arg] for arg in term.args]
        first = operands[0]
        if op is EXTRACT:
            return first[term.low : term.low + term.bits]
        if op is CONCAT:
            return [found for operand in operands for found in operand]
        if op is Op.SEXT:
            return first + first[-1:] * (term.bits - len(first))
        if op in (Op.AND, Op.OR, Op.XOR):
            return list(map(_union, *operands))
        if op in (Op.ADD, Op.SUB, Op.MUL):  # a bit depends on the operands' bits at and below it
            return list(accumulate(map(_union, *operands), _union))
        if op is Op.ITE:
            [condition], then, otherwise = operands
            return [_union(_union(a, b), condition) for a, b in zip(then, otherwise, strict=True)]
        return [reduce(or_, map(self.whole, term.args))] * term.bits


def _union(a: int, b: int) -> int:
    """Returns an operand where it can. Deep in a permutation all sets are equal, and copies would fill the memory."""
    if a is b:
        return a
    both = a | b
    if both == a:
        return a
    return b if both == b else both
