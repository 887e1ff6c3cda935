"""Cancelling sums keeps the value of a term, on every input of narrow words."""

import itertools
import random

from lanewise_circuit import terms as t
from lanewise_circuit.loops.linear import Linear
from lanewise_circuit.terms.evaluate import Evaluator, column

BITS = 7
VARIABLES = [t.var("k", BITS, within=(1, 6)), t.var("r", BITS, within=(0, 7)), t.var("s", BITS, within=(-3, 4))]


def expression(choose, depth):
    if not depth:
        return choose.choice([*VARIABLES, t.const(choose.randrange(-9, 40), BITS)])
    a, b, by = expression(choose, depth - 1), expression(choose, choose.randrange(depth)), choose.randrange(1, 5)
    return choose.choice(
        [
            t.add(a, b),
            t.sub(a, b),
            t.not_(a),
            t.mul(a, t.const(choose.choice([3, 6, 8, -4]), BITS)),
            t.add(t.shl(a, by), b),
            t.lshr(a, by),
            t.zext(t.extract(a, 0, by + 2), BITS),
            t.concat((t.extract(b, 0, by), t.extract(a, by, BITS - by))),
        ]
    )


def test_a_simplified_term_has_the_same_values():
    rows = list(
        itertools.product(*([value % (1 << BITS) for value in range(each.lo, each.hi + 1)] for each in VARIABLES))
    )
    inputs = {each: column(values, BITS) for each, values in zip(VARIABLES, zip(*rows, strict=True), strict=True)}
    choose, linear, rewritten = random.Random(16), Linear(), 0
    for _ in range(1200):
        shared = expression(choose, 1)
        a, b = (t.add(shared, expression(choose, choose.randrange(3))) for _ in range(2))
        term = choose.choice([t.eq, t.ult, t.sub])(a, b)
        before, after = Evaluator([term, linear.simplified(term)])(inputs, len(rows))
        assert (before == after).all(), term
        rewritten += linear.simplified(term) is not term
    assert rewritten > 150
