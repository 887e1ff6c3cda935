"""Names each bit that the glue computes from one reduced variable by its truth table, such as those of a compression.

Both sides then have the same variable for it, however each computes it. What ties these bits to each other is
forgotten, so a proof of the new goals is one of the old, and a counterexample says nothing.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

import numpy as np

from lanewise_circuit import terms as t
from lanewise_circuit.goals import Goal
from lanewise_circuit.terms import Op, Taint, Term
from lanewise_circuit.terms.evaluate import Evaluator
from lanewise_circuit.terms.node import next_id
from lanewise_circuit.whole.shapes import shape_of

MOST_VALUES = 1 << 16
MOST_TERMS = 300


def with_named_bits(goals: Sequence[Goal]) -> list[Goal]:
    roots = [term for goal in goals for term in goal.terms]
    names = _Names()
    functions = functions_of_one(roots, _is_reduced)
    replacements = {term: bits for term, variable in functions.items() if (bits := names.bits(term, variable))}
    new = t.substitute(roots, replacements)
    return [
        replace(goal, left=new[at], right=new[at + 1], guard=new[at + 2])
        for at, goal in zip(range(0, len(new), 3), goals, strict=True)
    ]


def _is_reduced(variable: Term) -> bool:
    return variable.taint == Taint.RESIDUE and variable.lo >= 0


def functions_of_one(roots: Sequence[Term], is_wanted: Callable[[Term], bool]) -> dict[Term, Term]:
    """The outermost terms that mention just one variable, each with it, if that is wanted and takes few values."""
    only: dict[Term, Term | None] = {}
    used = list(roots)
    for term in t.topological(roots):
        if term.op is Op.VAR:
            is_small = term.hi - term.lo < MOST_VALUES and term.bits <= 64
            only[term] = term if is_small and is_wanted(term) else None
        elif term.args:
            below = {only[arg] for arg in term.args if arg.op is not Op.CONST}
            only[term] = below.pop() if len(below) == 1 else None
            if not only[term]:
                used += term.args
    return {term: variable for term in used if (variable := only.get(term)) and term.bits <= 64}


class _Names:
    def __init__(self) -> None:
        self._numbers: dict[bytes, int] = {}
        self._by_shape: dict[Hashable, list[tuple[int | None, int]]] = {}
        self._variables: dict[tuple[Term, int], Term] = {}

    def bits(self, term: Term, variable: Term) -> Term | None:
        if not (shaped := shape_of([term], lambda _: False, MOST_TERMS)):
            return None
        if shaped[0] not in self._by_shape:
            self._by_shape[shaped[0]] = self._tables(term, variable)
        return t.concat(
            t.xor(self._named(variable, table), t.const(first, 1)) for table, first in self._by_shape[shaped[0]]
        )

    def _named(self, variable: Term, table: int | None) -> Term:
        if table is None:
            return t.FALSE
        if (variable, table) not in self._variables:
            self._variables[variable, table] = t.var(f"%bit{next_id()}", 1, Taint.PUBLIC)
        return self._variables[variable, table]

    def _tables(self, term: Term, variable: Term) -> list[tuple[int | None, int]]:
        """For each bit: the number of the table of where it differs from its first value, and that value."""
        inputs = np.arange(variable.lo, variable.hi + 1, dtype=np.uint64)
        [values] = Evaluator([term])({variable: inputs}, len(inputs))
        found: list[tuple[int | None, int]] = []
        for position in range(term.bits):
            bit = (values >> np.uint64(position)) & np.uint64(1)
            differs = bit != bit[0]
            number = self._numbers.setdefault(np.packbits(differs).tobytes(), len(self._numbers))
            found.append((number if differs.any() else None, int(bit[0])))
        return found
