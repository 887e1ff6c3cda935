"""The whole algebra prover on multi-precision programs, right and faulty, against their values on every input."""

import random
from collections import Counter
from itertools import product

from lanewise_circuit.goals import Congruent, Within
from lanewise_circuit.provers.algebra import Algebra
from tests.provers.asking import ask, refutes
from tests.provers.brute_force import EveryInput, is_between
from tests.provers.limb_programs import KINDS, program
from tests.provers.seeds import seeds

FAULTS = 2
SHAPES = ((3, 2), (4, 2), (3, 2), (2, 3))
"""Bits a word, and words a number."""


def holds(goal, truth):
    left, right, relation = truth.word(goal.left, signed=True), truth.word(goal.right, signed=True), goal.relation
    if isinstance(relation, Congruent):
        return not ((right - relation.factor * left) % relation.modulus).any()
    return is_between(right, relation.lo, relation.hi) if isinstance(relation, Within) else (left == right).all()


def check(made, fault, hint, tally):
    goals, truth = made.goals(hint), EveryInput(made.inputs, made.guard)
    progress = ask(Algebra(), goals, seconds=0.5)
    for goal in goals:
        is_true = holds(goal, truth)
        assert is_true or fault is not None, "the program itself is wrong"
        assert is_true or goal not in progress.proved, (fault, hint)
        assert goal not in progress.ranges or is_between(truth.word(goal.right, signed=True), *progress.ranges[goal])
        found = "proved" if goal in progress.proved else "refuted" if refutes(progress, [goal]) else "open"
        tally["true" if is_true else "false", found] += 1


def test_what_is_proved_of_a_program_is_true():
    tally = Counter()
    for seed, kind in product(seeds(3), KINDS):
        pick, shape = random.Random(seed), SHAPES[seed % len(SHAPES)]
        right, places = program(kind, *shape, seed)
        print(kind.__name__, shape, seed)
        for fault in (None, *pick.sample(range(places), FAULTS)):
            hint = pick.choice((None, right.modulus, right.modulus, 2, 64, pick.randrange(3, 300)))
            check(program(kind, *shape, seed, fault)[0], fault, hint, tally)
    print(dict(tally))
    assert min(tally["true", "proved"], tally["false", "refuted"]) >= 3, tally
