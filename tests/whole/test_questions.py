"""Answers that are recalled, against plain evaluation."""

from itertools import product
from random import Random

import pytest

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.whole.questions import SplitQuestions


@pytest.mark.parametrize("seed", range(5))
def test_questions_of_one_shape_share_an_answer_only_if_their_variables_range_alike(seed):
    random, questions = Random(seed), SplitQuestions(lambda condition: condition, Budget(60))
    for number in range(60):
        ranges = [(0, random.choice([6, 7]), random.choice([1, 2])) for _ in range(2)]
        x, y = (t.var(f"v{number}.{at}", 8, 0, (lo, hi), align) for at, (lo, hi, align) in enumerate(ranges))
        condition = t.eq(t.mul(x, random.choice([x, y])), t.const(random.choice([15, 35, 36, 42]), 8))
        pairs = product(*(range(lo, hi + 1, align) for lo, hi, align in ranges))
        can_hold = any(t.value_of(condition, {x: a, y: b}) for a, b in pairs)
        found = questions.witness(condition)
        assert (found is not None) == can_hold
        assert found is None or t.value_of(condition, found)


def test_bounds_hold_where_a_constant_makes_the_sum_wrap():
    questions, x = SplitQuestions(lambda condition: condition, Budget(60)), t.var("x", 16)
    for start, constant in product((0, 32700, 32760, 65530), (5, -5, 60, 32760, -32768)):
        given = t.ult(t.sub(x, t.const(start, 16)), t.const(20, 16))
        lo, hi = questions.bounds(t.add(x, t.const(constant, 16)), given, 100, key="one")
        sums = [start + step + constant for step in range(20)]
        assert hi - lo == 19 and (lo - sums[0]) % (1 << 16) == 0
        if all(-32768 <= each < 32768 for each in sums):
            assert lo == sums[0]
