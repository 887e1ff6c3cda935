"""Inputs to try: the ends of each range, values that stress carries, and random ones. Always within range."""

from collections.abc import Sequence

import numpy as np

from lanewise_circuit.terms.evaluate import Column, Columns, Evaluator, column
from lanewise_circuit.terms.node import TRUE
from lanewise_circuit.terms.term import Term
from lanewise_circuit.terms.walk import admits, default_value

OVERDRAW = 16


def _edges(variable: Term) -> list[int]:
    half, mask = 1 << (variable.bits - 1), (1 << variable.bits) - 1
    near = (variable.lo, variable.hi, 0, 1, -1, half, half - 1, variable.lo + 1, variable.hi - 1)
    return [value & mask for value in near if admits(variable, value & mask)] or [default_value(variable)]


def _uniform(variable: Term, shape: tuple[int, int], random: np.random.Generator) -> Column:
    span, mask = variable.hi - variable.lo, (1 << variable.bits) - 1
    if variable.bits > 64:
        draws = [int.from_bytes(random.bytes(variable.bits // 8 + 8)) for _ in range(shape[0] * shape[1])]
        return column([(variable.lo + draw % (span + 1)) & variable.ones for draw in draws], variable.bits).reshape(
            shape
        )
    offsets = random.integers(0, span, shape, dtype=np.uint64, endpoint=True)
    return (offsets + np.uint64(variable.lo & mask)) & np.uint64(variable.ones)


def sample(variables: Sequence[Term], count: int, seed: int = 0) -> dict[Term, Column]:
    """Rows 0 and 1 hold the ends of every range. Of the rest, a quarter are all edges, and a quarter mixed."""
    random = np.random.default_rng(seed)
    alike: dict[tuple[int, ...], list[Term]] = {}
    for variable in variables:
        alike.setdefault((variable.bits, variable.lo, variable.hi, variable.ones), []).append(variable)
    edge_share = np.resize([0.0, 1.0, 0.0, 0.7], count)
    columns: dict[Term, Column] = {}
    for group in alike.values():
        shape = (len(group), count)
        edges = column(_edges(group[0]), group[0].bits)
        picked = edges[random.integers(0, len(edges), shape)]
        values = np.where(random.random(shape) < edge_share, picked, _uniform(group[0], shape, random))
        values[:, :2] = np.resize(edges, 2)[:count]
        columns.update(zip(group, values, strict=True))
    return columns


def sample_where(condition: Term, variables: Sequence[Term], count: int) -> dict[Term, Column]:
    """`variables` include those of `condition`. Where too few rows meet it, the rest hold default values."""
    if condition is TRUE:
        return sample(variables, count)
    drawn = sample(variables, OVERDRAW * count)
    [holds] = Evaluator([condition])(drawn, OVERDRAW * count)
    kept = np.flatnonzero(holds)[:count]
    missing = count - len(kept)
    return {
        each: column(values[kept].tolist() + [default_value(each)] * missing, each.bits)
        for each, values in drawn.items()
    }


def row(columns: Columns, index: int) -> dict[Term, int]:
    return {variable: int(values[index]) for variable, values in columns.items()}
