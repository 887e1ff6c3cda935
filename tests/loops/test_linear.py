"""What helps the SAT solver with sums and multiples is true, on every input of narrow words."""

import itertools
import random

from lanewise_circuit import terms as t
from lanewise_circuit.loops.linear import Linear
from lanewise_circuit.loops.multiples import as_quotient, lemmas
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


def test_only_an_exact_reciprocal_is_taken_for_a_quotient():
    x, exact = t.var("x", 16, within=(0, 200)), 0
    inputs = {x: column(range(201), 16)}
    for factor, low, bits in itertools.product(range(3, 400, 2), range(5, 12), (3, 5)):
        term = t.extract(t.mul(x, t.const(factor, 16)), low, bits)
        if quotient := as_quotient(term):
            [values] = Evaluator([term])(inputs, 201)
            assert values.tolist() == [each // quotient[1] for each in range(201)], term
            exact += 1
    assert exact > 10


def test_each_lemma_holds():
    x, k = t.var("x", 8, within=(0, 200)), t.var("k", 8, within=(0, 40))
    quotient = t.udiv(x, t.const(6, 8))
    found = list(lemmas(t.topological([t.mul(quotient, t.const(6, 8)), t.mul(k, t.const(-12, 8))])))
    xs, ks = zip(*itertools.product(range(201), range(41)), strict=True)
    assert len(found) == 4
    assert all(each.all() for each in Evaluator(found)({x: column(xs, 8), k: column(ks, 8)}, len(xs)))
