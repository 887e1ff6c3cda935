"""Signed products that are made of unsigned ones, as compilers do for SSE2."""

import random
from functools import reduce

import pytest

from lanewise_circuit import terms as t
from lanewise_circuit.goals import Congruent
from lanewise_circuit.provers.congruence import Congruence
from lanewise_circuit.provers.congruence.halves import with_signed_products
from tests.provers.asking import ask, goals_of, proves, words
from tests.provers.seeds import seeds
from tests.provers.test_congruence import LARGE, centred, montgomery, transform

Q = LARGE[0]


def unsigned(a, b):
    return t.mul(t.zext(a, 64), t.zext(b, 64))


def sign(a):
    return t.sext(t.msb(a), 32)


def by_halves(a, b, high=sign):
    return t.add(unsigned(a, b), t.shl(t.add(unsigned(high(a), b), unsigned(a, sign(b))), 32))


def vectorised(high):
    def multiply(a, zeta, q):
        zeta = centred(zeta << 32, q)
        m = t.extract(unsigned(a, t.const(zeta * pow(q, -1, 1 << 32), 32)), 0, 32)
        return t.extract(t.add(by_halves(a, t.const(zeta, 32), high), by_halves(m, t.const(-q, 32))), 32, 32)

    return multiply


def transforms(high):
    inputs = words("f", 16, 32, (-Q, Q))
    sides = transform(inputs, montgomery, Q), transform(inputs, vectorised(high), Q)
    return goals_of(*sides, Congruent(Q, 1, signed=True))


def test_a_vectorised_transform_is_proved():
    assert proves(Congruence(), transforms(sign))


@pytest.mark.parametrize(
    "high", [lambda a: t.const(0, 32), lambda a: t.zext(t.msb(a), 32), lambda a: sign(t.add(a, t.const(1, 32)))]
)
def test_one_that_extends_a_sign_wrongly_is_not(high):
    assert not ask(Congruence(), transforms(high), seconds=1).proved


def test_a_product_of_two_unknowns_is_joined():
    a, b = words("factor", 2, 32)
    assert with_signed_products([whole := by_halves(a, b)])[whole] is t.mul(t.sext(a, 64), t.sext(b, 64))


def test_joining_keeps_the_value_of_any_sum():
    inputs, joined = words("half", 2, 32), 0
    for seed in seeds(300):
        chance = random.Random(seed)
        factors = [*inputs, t.mul(inputs[0], t.const(77, 32)), t.add(*inputs)]
        factors += [t.const(each, 32) for each in (3, -Q, chance.getrandbits(32))]
        summands = []
        for _ in range(chance.randint(1, 3)):
            a, b, stray = chance.choices(factors, k=3)
            high = chance.choice([sign(a), sign(a), sign(a), sign(stray), stray])
            upper = [unsigned(high, b), unsigned(a, sign(b)), *[unsigned(a, stray)] * (chance.random() < 0.3)]
            parts = [unsigned(a, b), *(t.shl(each, 32) for each in upper)]
            operation = chance.choice([t.add, t.sub])
            summands += [(operation if chance.random() < 0.9 else t.sub, each) for each in parts]
        chance.shuffle(summands)
        whole = reduce(lambda total, step: step[0](total, step[1]), summands, t.const(0, 64))
        equal = with_signed_products([whole])[whole]
        joined += equal is not whole
        for _ in range(6):
            values = {each: chance.choice([chance.getrandbits(32), 1 << 31, (1 << 32) - 1]) for each in inputs}
            assert t.value_of(equal, values) == t.value_of(whole, values), seed
    assert joined > 50


@pytest.mark.parametrize("slip", [0, 1])
def test_a_remainder_cancels_though_it_was_made_for_another_spelling(slip):
    x = words("spelt", 4, 32, (-Q, Q))

    def layers(butterfly):
        return butterfly(butterfly(x[0], x[1], 5000), butterfly(x[2], x[3], 7000), 11000)

    multiply = vectorised(sign)
    left = layers(lambda a, b, zeta: multiply(t.sub(a, b), zeta, Q))
    right = layers(lambda a, b, zeta: multiply(t.sub(b, a), slip - zeta, Q))
    assert proves(Congruence(), goals_of([left], [right], Congruent(Q, 1, signed=True))) == (not slip)
