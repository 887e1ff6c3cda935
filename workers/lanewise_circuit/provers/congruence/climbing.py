"""Searches for an input on which a word overflows, with a genetic algorithm that maximises its magnitude."""

from collections.abc import Sequence

import numpy as np

from lanewise_circuit.budget import Budget
from lanewise_circuit.goals import Goal
from lanewise_circuit.terms import Assignment, Term
from lanewise_circuit.terms.evaluate import Evaluator, column, signed
from lanewise_circuit.terms.sample import row, sample
from lanewise_circuit.terms.walk import default_value

POPULATION, PARENTS, GENERATIONS, PATIENCE = 512, 16, 100, 4


def climb(word: Term, goals: Sequence[Goal], budget: Budget) -> Assignment | None:
    """An input on which a goal fails. A word that has just wrapped is as large as one that is about to."""
    evaluator, random = Evaluator([word]), np.random.default_rng(0)
    variables = evaluator.inputs
    if not variables or max(term.bits for term in (word, *variables)) > 64:
        return None
    columns = sample(variables, 8 * POPULATION)
    pool = np.stack([columns[variable] for variable in variables])
    population, record, stalled = pool[:, :POPULATION], 0.0, 0
    for _ in range(GENERATIONS):
        budget.check()
        [values] = evaluator(dict(zip(variables, population, strict=True)), POPULATION)
        sizes = np.abs(signed(values, word.bits).astype(float))
        if sizes.max() > record:
            record, stalled = sizes.max(), 0
        else:
            stalled += 1
        if stalled == PATIENCE:
            break
        best = np.argsort(sizes)[-PARENTS:]
        fresh = pool[:, random.integers(0, pool.shape[1], POPULATION)]
        mothers, fathers = (population[:, random.choice(best, POPULATION)] for _ in range(2))
        chance = random.random(population.shape)
        crossed = np.where(chance < 0.5, mothers, fathers)
        population = np.where(chance < 2 / len(variables), fresh, crossed)
    judge = Evaluator([goal.fails for goal in goals])
    inputs = dict(zip(variables, population, strict=True))
    idle = {variable: column([default_value(variable)], variable.bits) for variable in judge.inputs}
    for failures in judge(idle | inputs, POPULATION):
        if failures.any():
            return row(inputs, int(failures.argmax()))
    return None
