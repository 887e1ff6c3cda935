"""Asks one prover alone, so that no other can cover for it."""

from contextlib import suppress

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.errors import Undecided
from lanewise_circuit.goals import EQUAL, Goal
from lanewise_circuit.lanes.partition import Lane
from lanewise_circuit.provers.interface import OpenLanes, Progress


def words(name, count, bits, within=None):
    return [t.var(f"{name}[{index}]", bits, within=within) for index in range(count)]


def goals_of(lefts, rights, relation=EQUAL):
    return [Goal(left, right, relation) for left, right in zip(lefts, rights, strict=True)]


def ask(prover, goals, seconds=60):
    inputs = {each: each.ones for each in t.variables(term for goal in goals for term in goal.terms)}
    progress = Progress()
    with suppress(Undecided):
        prover.attempt(OpenLanes([Lane(goals, inputs)]), progress, Budget(seconds))
    return progress


def proves(prover, goals):
    return ask(prover, goals).proved == set(goals)


def refutes(progress, goals):
    found = progress.counterexample
    return found is not None and any(t.values_of([goal.fails for goal in goals], found))
