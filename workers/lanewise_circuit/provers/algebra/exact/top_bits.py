"""A bit as a formula in the top bits of three words of one width."""

from collections.abc import Callable, Mapping
from operator import and_, or_, xor
from typing import NamedTuple

from lanewise_circuit.terms import Op, Term

DEEPEST = 6
_GATES = {Op.AND: and_, Op.OR: or_, Op.XOR: xor}


class Formula(NamedTuple):
    words: tuple[Term, ...]
    value: Callable[[Mapping[Term, int]], int]
    """Given the top bit of each word."""


def formula_of(bit: Term) -> Formula | None:
    formula = _top_bit(bit, DEEPEST)
    is_of_three = len(formula.words) == 3 and len({word.bits for word in formula.words}) == 1
    return formula if is_of_three and formula.words[0].bits > 1 else None


def _top_bit(word: Term, depth: int) -> Formula:
    if word.op is Op.CONST:
        return Formula((), lambda _: word.value >> (word.bits - 1))
    if word.op is Op.EXTRACT and word.bits == 1 and word.low == word.args[0].bits - 1:
        return _top_bit(word.args[0], depth)
    if word.op in _GATES and depth:
        gate, (first, second) = _GATES[word.op], (_top_bit(arg, depth - 1) for arg in word.args)
        words = tuple(dict.fromkeys((*first.words, *second.words)))
        return Formula(words, lambda bits: gate(first.value(bits), second.value(bits)))
    return Formula((word,), lambda bits: bits[word])
