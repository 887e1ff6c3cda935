"""The idioms that `Reading` knows, and their near misses, on every input."""

import random
from functools import reduce
from itertools import product

import pytest

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.provers.algebra.exact.carries import as_carry
from lanewise_circuit.provers.algebra.exact.facts import Facts
from lanewise_circuit.provers.algebra.exact.reading import Reading
from tests.provers.brute_force import EveryInput
from tests.provers.test_exact_reading import honest_search


def read(variables, *words):
    """Their values, each of which is checked."""
    truth, reading = EveryInput(variables), Reading(Facts(honest_search(t.TRUE, words)), Budget(60))
    values = [reading.value(word) for word in words]
    for word, value in zip(words, values, strict=True):
        assert (truth.integer(value) == truth.word(word)).all(), word
    return values


@pytest.mark.parametrize("step", [t.add, t.sub], ids=["add", "sub"])
@pytest.mark.parametrize("carried_in", [(0, 0), (0, 1), (-1, 0), (0, 2)])
def test_a_formula_in_top_bits_is_a_carry_only_if_it_is_one(step, carried_in):
    variables = a, b, c = t.var("a", 4), t.var("b", 4), t.var("c", 4, within=carried_in)
    result, found = step(step(a, b), c), 0
    for gates, flips in product(product((t.and_, t.or_, t.xor), repeat=3), product((False, True), repeat=2)):
        x, z = (t.not_(word) if flip else word for word, flip in zip((a, result), flips, strict=True))
        bit = t.msb(t.or_(gates[0](x, b), gates[1](gates[2](x, b), z)))
        if as_carry(bit):
            found += 1
            read(variables, bit)
    assert bool(found) == (carried_in in ((0, 0), (0, 1)))


def halves(word):
    return [t.zext(half, 6) for half in t.split(word, 3)]


@pytest.mark.parametrize("shift", [3, 2, 4])
def test_a_product_of_halves_is_the_product_only_if_they_are_in_place(shift):
    variables = a, b = t.var("a", 6), t.var("b", 6)
    (a0, a1), (b0, b1) = halves(a), halves(b)
    low = t.add(t.mul(a0, b0), t.shl(t.add(t.mul(a0, b1), t.mul(a1, b0)), shift))
    middle = t.add(t.mul(a1, b0), t.lshr(t.mul(a0, b0), shift))
    last = t.add(t.mul(a0, b1), halves(middle)[0])
    high = reduce(t.add, (t.mul(a1, b1), t.lshr(middle, 3), t.lshr(last, 3)))
    whole = t.split(t.mul(t.zext(a, 12), t.zext(b, 12)), 6)
    for words in ((*whole, low, high), (low, high, *whole)):
        keys = [value.polynomial.key for value in read(variables, *words)]
        assert (keys[:2] == keys[2:]) == (shift == 3)


@pytest.mark.parametrize("signed", [False, True])
def test_the_high_half_of_a_product_by_nearly_a_power_of_two(signed):
    x = t.var("x", 6)
    for factor in range(56, 68):
        wide = t.mul(t.resize(x, 14, signed=signed), t.const(factor, 14))
        read([x], t.extract(wide, 6, 8), t.extract(wide, 0, 6))


def test_a_carry_that_is_passed_on():
    variables = x, y, z = t.var("x", 3), t.var("y", 3), t.var("z", 1)
    for seed in range(40):
        pick = random.Random(seed)
        word = t.sub(t.zext(z, 3), t.const(pick.randrange(3), 3))
        carry, words = t.ult(t.add(x, y), x), []
        for _ in range(3):
            step, bit = pick.choice((t.add, t.sub)), t.zext(carry, 3)
            words.append(step(word, bit))
            carry = t.ult(words[-1], word) if step is t.add else t.ult(word, bit)
            words.insert(pick.randrange(len(words) + 1), carry)
        read(variables, *words)
