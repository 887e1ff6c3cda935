"""Numbers that span limbs, as terms. Each is signed, and wide enough that nothing wraps."""

from collections.abc import Sequence
from functools import reduce

from lanewise_circuit import terms as t
from lanewise_circuit.statement.case import Argument
from lanewise_circuit.terms import Term


def number_of(argument: Argument, limbs: Sequence[Term]) -> Term:
    assert argument.radix
    # The weights are distinct powers of two, so the sum is less than twice the most that the top limb can weigh.
    bits = argument.radix[-1] + argument.word.bits + 2
    extended = (t.resize(limb, bits, signed=argument.word.signed) for limb in limbs)
    return reduce(t.add, (t.shl(limb, position) for limb, position in zip(extended, argument.radix, strict=True)))


def is_below(number: Term, bound: int) -> Term:
    bits = max(number.bits, bound.bit_length() + 1)
    return t.within(t.sext(number, bits), 0, bound - 1)


def limbs_of(number: Term, stored: Argument) -> list[Term]:
    """For a number that is not negative, and whose top limb fits its word."""
    assert stored.radix
    ends = [*stored.radix[1:], stored.radix[-1] + stored.word.bits]
    whole = t.resize(number, ends[-1], signed=True)
    fields = (t.extract(whole, start, end - start) for start, end in zip(stored.radix, ends, strict=True))
    return [t.zext(field, stored.word.bits) for field in fields]
