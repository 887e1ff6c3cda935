"""The carry of an addition or a subtraction. As a term it is one comparison, two of them, or a formula in top bits."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.provers.algebra.exact.top_bits import formula_of
from lanewise_circuit.terms import Op, Term


class Carry(NamedTuple):
    """1 where a + b + c does not fit in a word or, with `sign` -1, where a - b - c is negative. c is 0 or 1."""

    sign: int
    a: Term
    b: Term
    c: Term


def as_carry(term: Term) -> Carry | None:
    if term.op is Op.ULT:
        total, a = term.args
        b, zero = _other_operand(total, a), t.const(0, a.bits)
        return Carry(1, a, b, zero) if b else Carry(-1, term.args[0], term.args[1], zero)
    if term.bits > 1:
        return None
    if term.op is not Op.OR or any(arg.op is not Op.ULT for arg in term.args):
        return _of_top_bits(term)
    for first, second in (term.args, term.args[::-1]):
        is_one_width = first.args[0].bits == second.args[0].bits
        if is_one_width and (carry := _of_sum(first, second) or _of_difference(first, second)):
            return carry
    return None


def _of_sum(first: Term, second: Term) -> Carry | None:
    """a + b < a, or (a + b) + c is less than one of its two operands."""
    (partial, a), (total, operand) = first.args, second.args
    b = _other_operand(partial, a)
    c = _other_operand(total, partial) if operand is partial else operand
    if b and c and _is_bit(c) and t.add(partial, c) is total:
        return Carry(1, a, b, c)
    return None


def _of_difference(first: Term, second: Term) -> Carry | None:
    """a < b, or a - b < c."""
    (a, b), (partial, c) = first.args, second.args
    return Carry(-1, a, b, c) if _is_bit(c) and t.sub(a, b) is partial else None


def _of_top_bits(term: Term) -> Carry | None:
    """As portable code has it. The carry into the top bit is the XOR of the top bits of a, b and the result."""
    formula = formula_of(term)
    if formula is None:
        return None
    for a, b, result in permutations(formula.words):
        for carry in _carries_of(a, b, result):
            rows = ({a: x, b: y, result: z} for x, y, z in product((0, 1), repeat=3))
            if all(formula.value(row) == _carry_out(carry.sign, row[a], row[b], row[result]) for row in rows):
                return carry
    return None


def _carries_of(a: Term, b: Term, result: Term) -> Iterator[Carry]:
    """The ways in which `result` is a + b + c or a - b - c."""
    inner = [each for arg in result.args if arg.op in (Op.ADD, Op.SUB) for each in arg.args]
    bits = [each for each in (*result.args, *inner) if each.bits == a.bits and _is_bit(each)]
    for c, (sign, operation) in product([t.const(0, a.bits), *bits], ((1, t.add), (-1, t.sub))):
        if result in (operation(operation(a, b), c), operation(operation(a, c), b), operation(a, t.add(b, c))):
            yield Carry(sign, a, b, c)


def _carry_out(sign: int, a: int, b: int, result: int) -> int:
    carry_in = a ^ b ^ result
    return int(a + b + carry_in > 1 if sign > 0 else a - b - carry_in < 0)


def _is_bit(word: Term) -> bool:
    return t.unsigned_range(word)[1] <= 1


def _other_operand(total: Term, operand: Term) -> Term | None:
    if total.op is not Op.ADD or operand not in total.args:
        return None
    return total.args[1] if total.args[0] is operand else total.args[0]


def parts_of(term: Term) -> tuple[Term, ...]:
    """The words that a term is made of, with a carry taken as one step."""
    carry = as_carry(term)
    return (carry.a, carry.b, carry.c) if carry else term.args
