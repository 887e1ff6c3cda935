from functools import reduce
from itertools import accumulate

import pytest

from lanewise_circuit import terms as t
from lanewise_circuit.goals import Congruent, Within
from lanewise_circuit.provers.congruence import Congruence
from lanewise_circuit.provers.congruence.growth import brought_about
from lanewise_circuit.provers.simulation import Simulation
from tests.provers.asking import ask, goals_of, proves, refutes, words

SMALL, LARGE = (3329, 16), (8380417, 32)


def centred(value, modulus):
    return (value + modulus // 2) % modulus - modulus // 2


def wide_product(a, number):
    return t.mul(t.sext(a, 2 * a.bits), t.const(number, 2 * a.bits))


def high(a, number):
    return t.extract(wide_product(a, number), a.bits, a.bits)


def montgomery_reduce(product, q):
    bits = product.bits // 2
    m = t.mul(t.extract(product, 0, bits), t.const(pow(q, -1, 1 << bits), bits))
    return t.extract(t.sub(product, wide_product(m, q)), bits, bits)


def montgomery(a, zeta, q):
    return montgomery_reduce(wide_product(a, centred(zeta << a.bits, q)), q)


def montgomery_by_halves(a, zeta, q):
    zeta = centred(zeta << a.bits, q)
    return t.sub(high(a, zeta), high(t.mul(a, t.const(zeta * pow(q, -1, 1 << a.bits), a.bits)), q))


def barrett(a, zeta, q):
    bits, zeta = a.bits, centred(zeta, q)
    rounded = t.add(wide_product(a, round((zeta << bits - 1) / q)), t.const(1 << bits - 2, 2 * bits))
    return t.sub(t.mul(a, t.const(zeta, bits)), t.mul(t.extract(rounded, bits - 1, bits), t.const(q, bits)))


def plantard(a, zeta, q):
    bits = a.bits
    twisted = centred(-zeta << 2 * bits, q) * pow(q, -1, 1 << 2 * bits)
    return t.extract(t.add(wide_product(high(a, twisted), q), t.const(8 * q, 2 * bits)), bits, bits)


def by_division(a, zeta, q):
    positive = t.add(wide_product(a, zeta), t.const(16 * q * q, 2 * a.bits))
    return t.extract(t.urem(positive, t.const(q, 2 * a.bits)), 0, a.bits)


def transform(values, multiply, q, wrong_twiddle=0):
    values, length, zeta = list(values), len(values) // 2, 1
    while length:
        for start in range(0, len(values), 2 * length):
            zeta = zeta * 1729 % q
            for j in range(start, start + length):
                product = multiply(values[j + length], zeta + (wrong_twiddle if length == 1 and not j else 0), q)
                values[j], values[j + length] = t.add(values[j], product), t.sub(values[j], product)
        length //= 2
    return values


def transforms(multiply, ring, reach=None, **options):
    q, bits = ring
    inputs = words("f", 16, bits, (-(reach or q), reach or q))
    sides = transform(inputs, montgomery, q), transform(inputs, multiply, q, **options)
    return goals_of(*sides, Congruent(q, 1, signed=True))


@pytest.mark.parametrize("ring", [SMALL, LARGE])
@pytest.mark.parametrize("multiply", [montgomery_by_halves, barrett, plantard, by_division])
def test_transforms_agree_whatever_the_reduction(multiply, ring):
    goals = transforms(multiply, ring)
    progress = ask(Congruence(), goals)
    assert progress.proved == set(goals)
    assert all(-5 * ring[0] <= lo < hi <= 5 * ring[0] for lo, hi in progress.ranges.values())


@pytest.mark.parametrize("multiply", [montgomery_by_halves, barrett, plantard])
def test_a_wrong_twiddle_spoils_just_its_outputs(multiply):
    goals = transforms(multiply, SMALL, wrong_twiddle=1)
    assert ask(Congruence(), goals).proved == set(goals[2:])


def test_a_sum_that_may_wrap_is_not_proved_and_is_named():
    progress = ask(Congruence(), transforms(barrett, SMALL, reach=30000))
    assert not progress.proved
    assert "may overflow" in progress.note


def test_the_sums_that_outgrow_their_word_are_named_with_both_intervals():
    inputs = words("a", 6, 16, (-9000, 9000))
    sums = list(accumulate(inputs, t.add))
    progress = ask(Congruence(), goals_of([wide_sum(inputs)], sums[-1:], Congruent(3329, 1, signed=True)))
    assert progress.overflows == [(sums[n - 1], (-9000 * n, 9000 * n), (-32768, 32767)) for n in (4, 5, 6)]
    for value, wrapping in ((9000, [sums[3]]), (-8192, [sums[4]]), (5461, [])):
        found = brought_about(progress.overflows, dict.fromkeys(inputs, value % 2**16))
        assert [each.term for each in found] == wrapping
    narrow = {each.term: each.derived for each in progress.fitting if each.term.bits == 16}
    assert narrow == {sums[1]: (-18000, 18000), sums[2]: (-27000, 27000)}


def test_a_range_that_is_lost_to_a_wrap_names_the_sum():
    total = t.add(*words("a", 2, 16, (0, 40000)))
    progress = ask(Congruence(), goals_of([total], [total], Within(0, 60000, signed=False)))
    assert progress.overflows == [(total, (0, 80000), (0, 65535))]


def test_a_proof_names_no_overflow():
    progress = ask(Congruence(), transforms(barrett, SMALL))
    assert (bool(progress.fitting), progress.overflows) == (True, [])


@pytest.mark.parametrize(("bias", "holds"), [(32767 - 3329, True), (32768 - 3329, False)])
def test_overflow_is_found_to_the_last_unit(bias, holds):
    [a] = words("a", 1, 16, (0, 3329))
    left = t.add(a, t.const(bias % 3329, 16))
    assert proves(Congruence(), goals_of([left], [t.add(a, t.const(bias, 16))], Congruent(3329, 1, True))) == holds


@pytest.mark.parametrize(("factor", "holds"), [(pow(2, -16, 3329), True), (1, False)])
def test_products_of_two_inputs_carry_their_factor(factor, holds):
    a, b, c, d = (t.sext(each, 32) for each in words("a", 4, 16, (-3328, 3328)))
    total = t.add(t.mul(a, b), t.mul(c, d))
    left = t.extract(t.urem(t.add(total, t.const(3329 << 14, 32)), t.const(3329, 32)), 0, 16)
    right = t.add(montgomery_reduce(t.mul(b, a), 3329), montgomery_reduce(t.mul(c, d), 3329))
    assert proves(Congruence(), goals_of([left], [right], Congruent(3329, factor, signed=True))) == holds


@pytest.mark.parametrize(("most", "holds"), [(8380416, True), (8380415, False)])
def test_a_conditional_subtraction_keeps_the_range(most, holds):
    q = t.const(8380417, 32)
    total, *others = words("a", 8, 32, (0, 8380416))
    for index, other in enumerate(others):
        total = t.add(total, other)
        less = t.sub(total, q)
        by_mask, by_test = t.add(less, t.and_(t.ashr(less, 31), q)), t.ite(t.ult(total, q), total, less)
        total = (by_mask, by_test, t.ite(t.ult(less, total), less, total))[index % 3]
    assert proves(Congruence(), goals_of([total], [total], Within(0, most, signed=False))) == holds


def test_an_overflow_that_needs_every_input_to_line_up_is_refuted():
    products = [barrett(each, 100 + 7 * index, 3329) for index, each in enumerate(words("f", 24, 16))]
    wide = t.add(reduce(t.add, (t.sext(each, 32) for each in products)), t.const(3329 * 32, 32))
    left = t.extract(t.urem(wide, t.const(3329, 32)), 0, 16)
    goals = goals_of([left], [reduce(t.add, products)], Congruent(3329, 1, signed=True))
    assert not refutes(ask(Simulation(), goals), goals)
    progress = ask(Congruence(), goals)
    assert refutes(progress, goals)
    assert progress.parted_at == [goals[0].right]


def rounding_shift(a, amount):
    return t.add(t.ashr(a, amount), t.zext(t.extract(a, amount - 1, 1), a.bits))


def less_multiple(a, quotient, q=3329):
    return t.sub(a, t.mul(quotient, t.const(q, a.bits)))


def by_rounding_shift(a):
    return less_multiple(a, rounding_shift(t.extract(wide_product(a, 20159), 15, 16), 11))


def by_rounding_product(a):
    return less_multiple(a, t.extract(t.add(wide_product(high(a, 20159), 32), t.const(1 << 14, 32)), 15, 16))


def quotient_in_one_step(a):
    return t.sext(t.extract(t.add(wide_product(a, 20159), t.const(1 << 25, 32)), 26, 6), 16)


def in_the_upper_half(a):
    [lower] = words("lower", 1, 16)
    multiple = t.mul(quotient_in_one_step(a), t.const(-3329, 16))
    return t.extract(t.add(t.concat([lower, a]), t.shl(t.zext(multiple, 32), 16)), 16, 16)


def wide_sum(values):
    total = t.add(reduce(t.add, (t.sext(each, 32) for each in values)), t.const(3329 << 10, 32))
    return t.extract(t.urem(total, t.const(3329, 32)), 0, 16)


@pytest.mark.parametrize("reduction", [by_rounding_shift, by_rounding_product, in_the_upper_half])
@pytest.mark.parametrize(("count", "holds"), [(19, True), (20, False)])
def test_reduced_words_are_bounded_to_the_last_unit(reduction, count, holds):
    inputs = words("a", count, 16)
    goals = goals_of([wide_sum(inputs)], [reduce(t.add, map(reduction, inputs))], Congruent(3329, 1, signed=True))
    progress = ask(Congruence(), goals)
    assert (bool(progress.proved), refutes(progress, goals)) == (holds, not holds)
    assert not holds or progress.ranges[goals[0]] == (-1664 * count, 1664 * count)


def test_a_rounding_shift_of_a_word_too_wide_to_enumerate():
    [a], q = words("a", 1, 32, (-(1 << 30), 1 << 30)), 8380417
    reduced = less_multiple(a, rounding_shift(a, 23), q)
    reach = (1 << 22) + 128 * ((1 << 23) - q)
    assert proves(Congruence(), goals_of([reduced], [reduced], Within(-reach - (1 << 13), reach + (1 << 13), True)))
    assert not proves(Congruence(), goals_of([reduced], [reduced], Within(-(1 << 22), 1 << 22, True)))


@pytest.mark.parametrize(("count", "holds"), [(19, True), (20, False)])
def test_a_sum_may_subtract_all_its_multiples_last(count, holds):
    inputs = words("a", count, 16)
    regrouped = reduce(less_multiple, map(quotient_in_one_step, inputs), reduce(t.add, inputs))
    assert proves(Congruence(), goals_of([wide_sum(inputs)], [regrouped], Congruent(3329, 1, signed=True))) == holds


@pytest.mark.parametrize(("zeta", "holds"), [(17, True), (18, False)])
def test_a_choice_between_congruent_words(zeta, holds):
    [a], [condition] = words("a", 1, 16), words("c", 1, 1)
    chosen = t.ite(condition, barrett(a, 17, 3329), plantard(a, zeta, 3329))
    assert proves(Congruence(), goals_of([montgomery(a, 17, 3329)], [chosen], Congruent(3329, 1, True))) == holds


@pytest.mark.parametrize(("inverse", "holds"), [(62209, True), (62209 ^ (1 << 15), False)])
def test_products_that_are_summed_from_their_halves(inverse, holds):
    a, b, c, d = words("a", 4, 16, (-6658, 6658))
    wide = [t.mul(t.sext(x, 32), t.sext(y, 32)) for x, y in ((a, b), (c, d))]
    joined = [
        t.concat([t.mul(x, y), t.extract(t.mul(t.sext(x, 32), t.sext(y, 32)), 16, 16)]) for x, y in ((a, b), (c, d))
    ]
    low, upper = t.split(t.add(*joined), 16)
    right = t.sub(upper, high(t.mul(low, t.const(inverse, 16)), 3329))
    left = t.add(*(montgomery_reduce(each, 3329) for each in wide))
    assert proves(Congruence(), goals_of([left], [right], Congruent(3329, 1, signed=True))) == holds
