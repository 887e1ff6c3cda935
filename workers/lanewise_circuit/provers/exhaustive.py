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
    """Values that between them give the `used` bits every pattern that they have in range."""
    span = variable.hi - variable.lo + 1
    if span <= max(BATCH * 4, 1 << used.bit_count()):
        values = np.arange(span, dtype=np.uint64) + np.uint64(variable.lo % (1 << 64)) & np.uint64(variable.ones)
        if used == variable.ones:
            return values
        return values[np.unique(values & np.uint64(used), return_index=True)[1]]
    # Some of these may be out of range, which can cost a proof but cannot give a wrong one.
    values = column([default_value(variable) & ~used], 64)
    for position in range(variable.bits):
        if used >> position & 1:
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
