"""Evaluation on many inputs at once. A column holds a term's unsigned values: uint64, or Python integers if wider."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lanewise_circuit.terms import meaning
from lanewise_circuit.terms.ops import CONST, VAR, Op
from lanewise_circuit.terms.term import Term
from lanewise_circuit.terms.walk import topological

Column = NDArray[Any]
Columns = Mapping[Term, Column]
_U64 = np.uint64


def column(values: Sequence[int], bits: int) -> Column:
    return np.array(values, dtype=_U64 if bits <= 64 else object)


class Evaluator:
    """Reusable for batch after batch. It reads no intervals, so it is total: any values give some answer."""

    def __init__(self, roots: Sequence[Term], cut_at: Sequence[Term] = ()) -> None:
        """Terms in `cut_at` are treated as inputs."""
        self.roots = roots
        cuts = set(cut_at)
        terms = topological(roots, cuts)
        self.inputs = [term for term in terms if term.op is VAR or term in cuts]
        self.steps = [term for term in terms if term.args and term not in cuts]
        self._constants = {term: column([term.value], term.bits) for term in terms if term.op is CONST}
        self._last_use = {arg: term for term in self.steps for arg in term.args}
        for root in roots:
            self._last_use.pop(root, None)

    def __call__(self, inputs: Columns, count: int) -> list[Column]:
        """A column of `count` values for each root. Other columns are freed as soon as they are spent."""
        values = {**self._constants, **inputs}
        last_use = self._last_use
        for term in self.steps:
            values[term] = compute(term, [values[arg] for arg in term.args])
            for arg in term.args:
                if last_use.get(arg) is term:
                    values.pop(arg, None)
        return [values[root] if len(values[root]) == count else values[root].repeat(count) for root in self.roots]

    def every_term(self, inputs: Columns) -> dict[Term, Column]:
        """The column of each term under the roots. A constant's has one entry."""
        values = {**self._constants, **inputs}
        for term in self.steps:
            values[term] = compute(term, [values[arg] for arg in term.args])
        return values


def compute(term: Term, operands: Sequence[Column]) -> Column:
    if term.bits > 64 or term.args[0].bits > 64:
        return _compute_wide(term, operands)
    result: Column = _NARROW[term.op](term, *operands)
    return result


def _compute_wide(term: Term, operands: Sequence[Column]) -> Column:
    rows = zip(*(operand.tolist() for operand in np.broadcast_arrays(*operands)), strict=True)
    return column([meaning.apply(term, row) for row in rows], term.bits)


def signed(values: Column, bits: int) -> Column:
    """A column of at most 64 bits, as int64."""
    return (values << (64 - bits)).view(np.int64) >> (64 - bits)


def _wrap(term: Term, fresh: Column) -> Column:
    if term.bits < 64:
        fresh &= (1 << term.bits) - 1
    return fresh


def _concat(term: Term, *parts: Column) -> Column:
    whole, position = parts[0], term.args[0].bits
    for arg, part in zip(term.args[1:], parts[1:], strict=True):
        if arg.op is not CONST or arg.value:
            whole = whole | (part << position)
        position += arg.bits
    return whole


def _lookup(term: Term, index: Column) -> Column:
    return column([*term.table, 0], term.bits)[np.minimum(index, len(term.table))]


# NumPy defines a shift by 64 or more as shifting everything out.
_NARROW: dict[Op, Callable[..., Any]] = {
    Op.EXTRACT: lambda t, a: _wrap(t, a >> t.low),
    Op.CONCAT: _concat,
    Op.SEXT: lambda t, a: _wrap(t, signed(a, t.args[0].bits).view(_U64)),
    Op.AND: lambda t, a, b: a & b,
    Op.OR: lambda t, a, b: a | b,
    Op.XOR: lambda t, a, b: a ^ b,
    Op.ADD: lambda t, a, b: _wrap(t, a + b),
    Op.SUB: lambda t, a, b: _wrap(t, a - b),
    Op.MUL: lambda t, a, b: _wrap(t, a * b),
    Op.UDIV: lambda t, a, b: np.where(b == 0, _U64((1 << t.bits) - 1), a // np.maximum(b, 1)),
    Op.UREM: lambda t, a, b: np.where(b == 0, a, a % np.maximum(b, 1)),
    Op.SHL: lambda t, a, b: _wrap(t, a << b),
    Op.LSHR: lambda t, a, b: a >> b,
    Op.ASHR: lambda t, a, b: _wrap(t, (signed(a, t.bits) >> np.minimum(b, 63).view(np.int64)).view(_U64)),
    Op.POPCOUNT: lambda t, a: np.bitwise_count(a).astype(_U64),
    Op.EQ: lambda t, a, b: (a == b).astype(_U64),
    Op.ULT: lambda t, a, b: (a < b).astype(_U64),
    Op.SLT: lambda t, a, b: (signed(a, t.args[0].bits) < signed(b, t.args[0].bits)).astype(_U64),
    Op.ITE: lambda t, c, a, b: np.where(c != 0, a, b),
    Op.LOOKUP: _lookup,
}
