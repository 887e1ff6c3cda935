"""Lanes, classes and the three general provers, on goals that hold and on goals that do not."""

import itertools
import random

import pytest

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.checks import integers
from lanewise_circuit.decide import decide
from lanewise_circuit.goals import EQUAL, Congruent, Goal, Within
from lanewise_circuit.lanes.partition import partition
from lanewise_circuit.provers.exhaustive import Exhaustive
from lanewise_circuit.provers.sat import Sat
from lanewise_circuit.provers.simulation import Simulation
from lanewise_circuit.terms.evaluate import Evaluator, column
from lanewise_circuit.terms.walk import admits
from tests.engine.expressions import Expressions, signed
from tests.engine.test_terms import SEEDS

COMPLETE = [Exhaustive(), Sat()]


def always_holds(goal):
    """On every input, by the relation's definition."""
    variables = t.variables(goal.terms)
    domains = [[value for value in range(1 << each.bits) if admits(each, value)] for each in variables]
    rows = list(itertools.product(*domains))
    inputs = {each: column([row[index] for row in rows], each.bits) for index, each in enumerate(variables)}
    relation, bits = goal.relation, goal.right.bits

    def holds(left, right):
        if relation == EQUAL:
            return left == right
        left, right = (signed(each, bits) if relation.signed else each for each in (left, right))
        if isinstance(relation, Within):
            return relation.lo <= right <= relation.hi
        return (right - relation.factor * left) % relation.modulus == 0

    table = zip(*(each.tolist() for each in Evaluator(goal.terms)(inputs, len(rows))), strict=True)
    return all(not guard or holds(left, right) for left, right, guard in table)


def close_calls(seed):
    """Goals that hold on all of a sample of inputs, and so are true, or false only rarely."""
    made = Expressions(seed, (1, 2, 3, 4))
    values, pick = made.grow(25), made.random
    for a, b in itertools.combinations(values, 2):
        if a.bits == b.bits and a.term is not b.term and a.rows[:12] == b.rows[:12]:
            yield Goal(a.term, b.term)
    a, guard, is_signed = values[-1], t.msb(values[-2].term), pick.random() < 0.5
    numbers = [signed(each, a.bits) if is_signed else each for each in a.rows]
    yield Goal(a.term, a.term, Within(min(numbers), max(numbers), is_signed), guard)
    yield Goal(a.term, t.mul(a.term, t.const(3, a.bits)), Congruent(pick.randint(2, 5), 3, is_signed), guard)


@pytest.mark.parametrize("ladder", [[Exhaustive()], [Sat()], None], ids=["exhaustive", "SAT", "whole ladder"])
def test_a_verdict_agrees_with_trying_every_input(ladder):
    answers = []
    for seed in range(SEEDS // 15):
        for goal in list(close_calls(seed))[-4:]:
            if sum(each.bits for each in t.variables(goal.terms)) <= 11:
                decision = decide([goal], Budget(10), *[ladder] if ladder else [])
                assert decision.proved == always_holds(goal), f"seed {seed}: {goal}"
                assert decision.proved or t.value_of(goal.fails, decision.counterexample)
                answers.append(decision.proved)
    assert min(answers.count(True), answers.count(False)) > 20


def halves(x):
    """Two ways to x // 3, which agree below 2^17."""
    wide = t.zext(x, 64)
    return t.udiv(x, t.const(3, 32)), t.extract(t.mul(wide, t.const(43691, 64)), 17, 32)


@pytest.mark.parametrize("prover", COMPLETE, ids=lambda prover: prover.method)
def test_a_range_is_kept_to_at_both_ends(prover):
    for lo, hi, failing in ((130000, 131071, None), (130000, 131072, 131072), (131072, 131074, 131072)):
        x = t.var("x", 32, within=(lo, hi))
        decision = decide([Goal(*halves(x))], Budget(30), [prover])
        assert (decision.proved, decision.counterexample) == (not failing, failing and {x: failing})


def test_exhaustive_search_tries_no_value_out_of_range():
    # Bit 31 of `distance` is clear for every x in range, so the lane reads nothing but the low bits of x.
    x = t.var("x", 32, within=(1 << 20 | 8, 1 << 24))
    distance = t.sub(x, t.const(x.lo, 32))
    low_is_small = t.ult(t.extract(x, 0, 4), t.const(8, 4))
    hidden = t.msb(t.xor(distance, t.sext(low_is_small, 32)))
    decision = decide([Goal.never(hidden)], Budget(10), [Exhaustive()])
    assert decision.counterexample[x] % 16 < 8


def test_simulation_refutes_and_never_proves():
    x = t.var("x", 32, within=(0, 1000))
    assert not decide([Goal(*halves(x))], Budget(10), [Simulation()]).proved
    assert decide([Goal(*halves(t.var("x", 32)))], Budget(10), [Simulation()]).counterexample


def test_sat_finds_the_one_bad_input_in_a_wide_lane_and_proves_the_rest():
    a, b = t.var("a", 64), t.var("b", 64)
    total = t.add(t.xor(a, b), t.shl(t.and_(a, b), 1))
    assert decide([Goal(t.add(a, b), total)], Budget(30), [Sat()]).proved
    rare = t.and_(t.eq(a, t.const(0x0123456789ABCDEF, 64)), t.eq(total, t.const(5, 64)))
    found = decide([Goal(t.add(a, b), t.xor(total, t.zext(rare, 64)))], Budget(30), [Sat()]).counterexample
    assert (found[a], (found[a] + found[b]) % 2**64) == (0x0123456789ABCDEF, 5)


@pytest.mark.parametrize("prover", COMPLETE, ids=lambda prover: prover.method)
def test_a_prover_out_of_time_proves_nothing_and_says_why(prover):
    decision = decide([Goal(*halves(t.var("x", 32, within=(0, 1000))))], Budget(0), [prover])
    assert (decision.proved, decision.counterexample, "out of time" in decision.notes[0]) == (False, None, True)


def test_lanes_share_a_class_only_if_their_ranges_and_wiring_are_alike():
    alike = [Goal(*halves(t.var(f"x{n}", 32, within=(0, 131071)))) for n in range(50)]
    assert [len(each.blocks) for each in partition(alike) if each.lane.inputs] == [50]
    wider = t.var("wider", 32, within=(0, 131072))
    assert decide([*alike, Goal(*halves(wider))], Budget(10)).counterexample[wider] == 131072

    def mixed(name, crossed):
        a, b = t.var(f"{name}.a", 8), t.var(f"{name}.b", 8)
        return Goal(t.sub(a, b), t.neg(t.sub(a, b) if crossed else t.sub(b, a)))

    assert decide([mixed("p", False), mixed("q", False)], Budget(10)).proved
    assert decide([mixed("p", False), mixed("q", True)], Budget(10)).counterexample


def test_lanes_are_found_inside_words_and_across_them():
    a, b = t.var("a", 16), t.var("b", 16)
    bitwise = t.and_(a, b)
    assert len(partition([Goal(bitwise, t.not_(t.or_(t.not_(a), t.not_(b))))])) == 16
    [joined] = partition([Goal(bitwise, bitwise), Goal(t.add(a, b), t.add(a, b))])
    assert joined.lane.inputs == {a: 0xFFFF, b: 0xFFFF}


def expression(pick, depth):
    if not depth:
        return pick(["a", "b", "a", "b", "1", "3", "-7", "3329"])
    x, y, z = (f"({expression(pick, pick(range(depth)))})" for _ in range(3))
    binary = [f"{x} {sign} {y}" for sign in "+ - * & | ^ < >= == != and or".split()]  # noqa: SIM905
    by_constant = [f"{x} {sign} {pick([1, 2, 3])}" for sign in ("<<", ">>", "**", "// -", "% -")]
    divisions = [f"{x} {sign} {pick(['3329', '7', '(b + 1)'])}" for sign in ("//", "%")]
    others = [
        f"-{x}",
        f"~{x}",
        f"not {x}",
        f"{x} if {y} else {z}",
        f"{x} < {y} <= {z}",
        f"{x} >> b % 4",
        f"{x} << b % 4",
    ]
    return pick([*binary, *by_constant, *divisions, *divisions, *others])


def test_a_specification_means_what_python_means():
    a, b, source = t.var("a", 16, within=(-1664, 1664)), t.var("b", 8), random.Random(0)
    values = {"a": integers.integer(a, signed=True), "b": integers.integer(b, signed=False)}
    for _ in range(SEEDS // 4):
        text = expression(source.choice, 3)
        term = integers.translate(text, values).value
        for x, y in ((-1664, 255), (1664, 0), (0, 1), (source.randint(-1664, 1664), source.randrange(256))):
            assert signed(t.value_of(term, {a: x % 65536, b: y}), term.bits) == eval(text, {"a": x, "b": y}), text
    divides_by_zero = integers.translate("a // b", values).divides_by_zero
    assert [t.value_of(divides_by_zero, {a: 1, b: divisor}) for divisor in (0, 1)] == [1, 0]
