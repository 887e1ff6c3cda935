"""Evaluates a lane on every input in range."""

import math

import numpy as np

from lanewise_circuit.budget import Budget
from lanewise_circuit.lanes.partition import Lane
from lanewise_circuit.provers.interface import Problem, Progress
from lanewise_circuit.terms import Term
from lanewise_circuit.terms.evaluate import Column, Evaluator, column
from lanewise_circuit.terms.sample import row
from lanewise_circuit.terms.walk import default_value

MOST_INPUTS = 1 << 25
BATCH = 1 << 14


def _domain_size(variable: Term, used: int) -> int:
    return min(variable.hi - variable.lo + 1, 1 << used.bit_count())


def _domain(variable: Term, used: int) -> Column:
    """Values in range that between them give the `used` bits every pattern that they have in range.

    None may lie outside: there, bits that the lane is known not to depend on could matter.
    """
    blocks, start = [], variable.lo
    while start <= variable.hi:
        size = 1 << ((variable.hi - start + 1).bit_length() - 1)
        size = min(size, start & -start) if start else size
        if not (start % (1 << variable.bits)) & ~variable.ones:
            blocks.append(_subsets(used & variable.ones & (size - 1)) | np.uint64(start % (1 << variable.bits)))
        start += size
    values = np.concatenate(blocks)
    return values if used == variable.ones else values[np.unique(values & np.uint64(used), return_index=True)[1]]


def _subsets(mask: int) -> Column:
    values = column([0], 64)
    for position in range(mask.bit_length()):
        if (mask >> position) & 1:
            values = np.concatenate([values, values | np.uint64(1 << position)])
    return values


class Exhaustive:
    method = "exhaustive"

    def attempt(self, problem: Problem, progress: Progress, budget: Budget) -> None:
        for lane in problem.lanes:
            size = math.prod(_domain_size(variable, used) for variable, used in lane.inputs.items())
            if size <= MOST_INPUTS and all(variable.bits <= 64 for variable in lane.inputs):
                progress.counterexample = _search(lane, budget)
                if progress.counterexample is not None:
                    return
                progress.proved.update(lane.goals)


def _search(lane: Lane, budget: Budget) -> dict[Term, int] | None:
    evaluator = Evaluator([goal.fails for goal in lane.goals])
    domains = {variable: _domain(variable, used) for variable, used in lane.inputs.items()}
    idle = {variable: column([default_value(variable)], variable.bits) for variable in evaluator.inputs}
    total = math.prod(map(len, domains.values()))
    for start in range(0, total, BATCH):
        budget.check()
        numbers = np.arange(start, min(start + BATCH, total))
        count = len(numbers)
        inputs = {}
        for variable, domain in domains.items():
            numbers, digit = np.divmod(numbers, len(domain))
            inputs[variable] = domain[digit]
        for failures in evaluator(idle | inputs, count):
            if failures.any():
                return row(inputs, int(failures.argmax()))
    return None
