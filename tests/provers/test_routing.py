from functools import reduce
from itertools import product

import pytest

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.goals import Goal
from lanewise_circuit.provers.lemmas import Lemmas
from lanewise_circuit.provers.routing import Routing
from lanewise_circuit.provers.routing.conditions import find_conditions
from lanewise_circuit.provers.routing.extremes import without_extremes
from tests.provers.asking import ask, proves, refutes, words

COUNT, GROUP, BOUND = 16, 4, 8380417


def store(outputs, at, value, guard=t.TRUE):
    return [t.ite(t.and_(guard, t.eq(at, t.const(j, 8))), value, old) for j, old in enumerate(outputs)]


def one_by_one(candidates):
    outputs, kept = words("old", COUNT, 32), t.const(0, 8)
    for each in candidates:
        last = t.const(BOUND - 1, 32)
        good = t.or_(t.ult(each, last), t.eq(each, last))
        outputs, kept = store(outputs, kept, each, good), t.add(kept, t.zext(good, 8))
    return outputs, kept


def by_table(candidates, bound=BOUND, wrong_row=None):
    outputs, kept = words("other", COUNT, 32), t.const(0, 8)
    rows = [[k for k in range(GROUP) if mask >> k & 1] + [0] * GROUP for mask in range(1 << GROUP)]
    if wrong_row:
        rows[wrong_row][0] ^= 1
    signs = [t.msb(t.sub(each, t.const(bound, 32))) for each in candidates]
    for start in range(0, COUNT, GROUP):
        mask = t.concat(signs[start : start + GROUP])
        for k in range(GROUP):
            value = t.select(candidates[start : start + GROUP], t.lookup([row[k] for row in rows], mask, 2))
            outputs = store(outputs, t.add(kept, t.const(k, 8)), value)
        kept = t.add(kept, t.zext(t.popcount(mask), 8))
    return outputs, t.extract(t.popcount(t.concat(signs)), 0, 8)


def sampler_goals(**faults):
    candidates = [t.zext(t.extract(each, 0, 23), 32) for each in words("bytes", COUNT, 24)]
    (left, count), (right, other_count) = one_by_one(candidates), by_table(candidates, **faults)
    elements = enumerate(zip(left, right, strict=True))
    return [Goal(count, other_count), *(Goal(a, b, guard=t.ult(t.const(j, 8), count)) for j, (a, b) in elements)]


def test_a_table_driven_sampler_equals_the_loop():
    assert proves(Routing(), sampler_goals())


@pytest.mark.parametrize("wrong_row", [1, 8, 15])
def test_one_wrong_row_is_refuted(wrong_row):
    goals = sampler_goals(wrong_row=wrong_row)
    assert refutes(ask(Routing(), goals), goals)


def test_a_bound_that_is_off_by_one_is_refuted():
    goals = sampler_goals(bound=BOUND + 1)
    assert refutes(ask(Routing(), goals), goals)


def test_elements_past_the_count_are_not_equal():
    goal = sampler_goals()[-1]
    assert not ask(Routing(), [Goal(goal.left, goal.right)]).proved


def test_arithmetic_on_many_conditions_is_given_up():
    bits = [t.zext(t.ult(each, t.const(9, 8)), 64) for each in words("b", 40, 8)]
    sides = (reduce(lambda total, bit: t.add(t.mul(total, t.const(3, 64)), bit), row) for row in (bits, bits[::-1]))
    progress = ask(Routing(), [Goal(*sides)])
    assert not progress.proved
    assert progress.counterexample is None


def test_the_top_bit_of_a_rotated_sum_is_no_condition():
    a, b = words("w", 2, 64)
    total = t.add(a, b)
    mixed = reduce(t.xor, (t.rotl(total, by) for by in (1, 8, 19, 61)), t.zext(t.msb(total), 64))
    assert find_conditions(t.topological([mixed]), Lemmas(Budget(5))) is None
    assert find_conditions(t.topological([t.ite(t.msb(total), a, total)]), Lemmas(Budget(5)))


def extreme(values, less, *, greatest):
    return reduce(lambda a, b: t.ite(less(a, b), b, a) if greatest else t.ite(less(a, b), a, b), values)


def norm_goals(checked=lambda sizes: sizes, order=t.slt):
    bound, values = t.var("bound", 16), words("norm", 48, 16)
    sizes = [t.ite(t.msb(each), t.neg(each), each) for each in values]
    one_by_one = t.any_of(t.not_(t.sle(each, bound)) for each in sizes)
    rows = (extreme(checked(sizes)[lane::4], order, greatest=True) for lane in range(4))
    return [Goal(one_by_one, t.any_of(t.slt(bound, each) for each in rows))]


def test_a_test_on_a_maximum_equals_one_on_each_value():
    assert proves(Routing(), norm_goals())


@pytest.mark.parametrize("fault", [{"checked": lambda sizes: sizes[:-1]}, {"order": t.ult}], ids=["short", "unsigned"])
def test_a_wrong_maximum_does_not(fault):
    assert not ask(Routing(), norm_goals(**fault), seconds=1).proved


@pytest.mark.parametrize("test", [t.ult, t.slt])
@pytest.mark.parametrize("order", [t.ult, t.slt])
def test_spreading_a_test_keeps_its_value(test, order):
    bound, *values = inputs = words("tiny", 5, 2)
    for inner, outer in product((True, False), repeat=2):
        mixed = extreme([extreme(values[:3], order, greatest=inner), values[3]], order, greatest=outer)
        tests = [test(bound, mixed), test(mixed, bound)]
        spread = without_extremes(tests)
        assert (spread != tests) == (test is order and inner == outer)
        for numbers in product(range(4), repeat=5):
            found = t.values_of([*tests, *spread], dict(zip(inputs, numbers, strict=True)))
            assert found[:2] == found[2:]
