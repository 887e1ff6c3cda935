"""Evaluates a lane on every input in range."""

import math
from collections.abc import Iterator

import numpy as np

from lanewise_circuit.budget import Budget
from lanewise_circuit.lanes.partition import Lane
from lanewise_circuit.provers.interface import OpenLanes, Progress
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
    blocks = []
    for start, size in _aligned_blocks(variable.lo, variable.hi):
        high_bits = start % (1 << variable.bits)
        if not high_bits & ~variable.ones:
            low_bits = _subsets(used & variable.ones & (size - 1))
            blocks.append(low_bits | np.uint64(high_bits))
    values = np.concatenate(blocks)
    if used == variable.ones:
        return values
    _, first_of_each_pattern = np.unique(values & np.uint64(used), return_index=True)
    return values[first_of_each_pattern]


def _aligned_blocks(lo: int, hi: int) -> Iterator[tuple[int, int]]:
    """Covers lo..hi with blocks, each a start and a size. The size is a power of two that divides the start."""
    start = lo
    while start <= hi:
        remaining = hi - start + 1
        size = 1 << (remaining.bit_length() - 1)
        if start:
            size = min(size, start & -start)
        yield start, size
        start += size


def _subsets(mask: int) -> Column:
    """Every number that has no bit outside `mask`."""
    values = column([0], 64)
    for position in range(mask.bit_length()):
        if (mask >> position) & 1:
            values = np.concatenate([values, values | np.uint64(1 << position)])
    return values


class Exhaustive:
    method = "exhaustive"

    def attempt(self, problem: OpenLanes, progress: Progress, budget: Budget) -> None:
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
        # An input's number, written in mixed radix, has one digit for each variable.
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
