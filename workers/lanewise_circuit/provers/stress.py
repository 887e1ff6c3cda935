"""Inputs that make long carries: whole limbs that are all ones, zero, tiny or nearly so. It proves nothing.

Simulation draws each element on its own, so it almost never sets sixteen bytes in a row to 0xff.
"""

import random
from collections.abc import Sequence

from lanewise_circuit.budget import Budget
from lanewise_circuit.provers.interface import OpenLanes, Progress
from lanewise_circuit.terms import Term
from lanewise_circuit.terms.evaluate import Column, Evaluator, column
from lanewise_circuit.terms.sample import row
from lanewise_circuit.terms.walk import admits

BATCH = 1024
MOST_ROWS = 1 << 15
MOST_STEPS = 50_000_000
"""Rows times the terms and inputs in each."""
LIMBS = (32, 64, 64, 128, 128, 128, 256)


class Stress:
    method = "carry stress"

    def attempt(self, problem: OpenLanes, progress: Progress, budget: Budget) -> None:
        evaluator = Evaluator([goal.fails for goal in problem.goals])
        chance, budget = random.Random(0), budget.share(0.3)
        rows = min(MOST_ROWS, MOST_STEPS // (len(evaluator.steps) + 30 * len(evaluator.inputs) + 1))
        for _ in range(0, rows, BATCH):
            budget.check()
            inputs = patterned_inputs(evaluator.inputs, BATCH, chance)
            for failures in evaluator(inputs, BATCH):
                if failures.any():
                    progress.counterexample = row(inputs, int(failures.argmax()))
                    return
            progress.tested += BATCH


def patterned_inputs(variables: Sequence[Term], rows: int, chance: random.Random) -> dict[Term, Column]:
    arrays: dict[str, list[Term]] = {}
    for variable in variables:
        arrays.setdefault(variable.name.partition("[")[0], []).append(variable)
    limbs = [chance.choice(LIMBS) for _ in range(rows)]
    return {variable: values for array in arrays.values() for variable, values in _fill(array, limbs, chance).items()}


def _fill(array: Sequence[Term], limbs: Sequence[int], chance: random.Random) -> dict[Term, Column]:
    """Reads the array as one little-endian number. An element that would be out of range takes an end of its range."""
    starts = {variable: _index(variable) * variable.bits for variable in array}
    origin = min(starts.values()) // max(LIMBS) * max(LIMBS)
    bits = max(start + variable.bits for variable, start in starts.items()) - origin
    numbers = [sum(patterned(limb, chance) << at for at in range(0, bits, limb)) for limb in limbs]
    columns = {}
    for variable, start in starts.items():
        mask, shift = (1 << variable.bits) - 1, start - origin
        values = [(number >> shift) & mask for number in numbers]
        if variable.hi - variable.lo != mask or variable.ones != mask:
            ends = variable.lo & mask, variable.hi & variable.ones
            values = [value if admits(variable, value) else ends[value & 1] for value in values]
        columns[variable] = column(values, variable.bits)
    return columns


def _index(variable: Term) -> int:
    index = variable.name.partition("[")[2].rstrip("]")
    return int(index) if index.isdecimal() else 0


def patterned(bits: int, chance: random.Random) -> int:
    """A tiny number, a few powers of two and runs of ones, or a random number; or the complement of one."""
    kind = chance.random()
    if kind < 0.55:
        value = chance.getrandbits(chance.choice((0, 1, 2, 2, 3, 4)))
    elif kind < 0.85:
        value = 0
        for _ in range(chance.randint(1, 3)):
            value ^= (1 << chance.randrange(bits)) - chance.getrandbits(1)
    else:
        value = chance.getrandbits(chance.choice((bits, chance.randrange(bits))))
    return value ^ ((1 << bits) - 1) if chance.getrandbits(1) else value
