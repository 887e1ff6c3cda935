"""Asks CaDiCaL about terms, one question after another, under a budget."""

from collections.abc import Container
from types import TracebackType
from typing import Self

from pysat.solvers import Cadical195

from lanewise_circuit.budget import Budget
from lanewise_circuit.errors import Undecided
from lanewise_circuit.gates.blast import MOST_GATES, Blaster
from lanewise_circuit.gates.netlist import AND, MUX, OFF, ON, XOR
from lanewise_circuit.terms import Term

CONFLICTS_A_SLICE = 2000
"""CaDiCaL cannot be interrupted, so it runs in slices, between which the budget is checked."""


class TooHard(Undecided):
    pass


class Solver:
    """Every input stays within its bounds. Terms in `cut_at` are inputs too, so a witness may then be spurious."""

    def __init__(self, cut_at: Container[Term] = (), *, most_gates: int = MOST_GATES) -> None:
        self.blaster = Blaster(cut_at, most_gates=most_gates)
        self._cadical = Cadical195(bootstrap_with=[[ON]])
        self._variables = {ON: ON}
        """CaDiCaL's number for each gate that it has been told of."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.close()

    def close(self) -> None:
        self._cadical.delete()

    def assume(self, condition: Term) -> None:
        """Later questions are only about the inputs on which `condition` holds."""
        self.require(self.blaster.bits(condition)[0])

    def satisfy(self, condition: Term, budget: Budget, conflicts: int | None = None) -> dict[Term, int] | None:
        """An input on which `condition` holds, or None if there is none. Raises OutOfTime, TooManyGates or TooHard."""
        return self.search(self.blaster.bits(condition)[0], budget, conflicts)

    def require(self, literal: int) -> None:
        self._cadical.add_clause([self._encode(literal)])

    def search(self, literal: int, budget: Budget, conflicts: int | None = None) -> dict[Term, int] | None:
        """`satisfy`, for a literal of `blaster`."""
        if literal == OFF:
            return None
        while self.blaster.out_of_range:
            self.require(-self.blaster.out_of_range.pop())
        wanted = self._encode(literal)
        spent = 0
        while conflicts is None or spent < conflicts:
            budget.check()
            self._cadical.conf_budget(min(CONFLICTS_A_SLICE, conflicts or CONFLICTS_A_SLICE))
            satisfiable = self._cadical.solve_limited([wanted])
            if satisfiable is True:
                return self._witness()
            if satisfiable is False:
                self._cadical.add_clause([-wanted])  # a lemma for later questions
                return None
            spent += CONFLICTS_A_SLICE
        raise TooHard(f"no answer within {conflicts:,} conflicts")

    def _witness(self) -> dict[Term, int]:
        """An input bit that CaDiCaL was never told of is zero."""
        model = set(self._cadical.get_model())
        return {
            term: sum(1 << position for position, bit in enumerate(row) if self._variables.get(bit) in model)
            for term, row in self.blaster.inputs.items()
        }

    def _encode(self, literal: int) -> int:
        """CaDiCaL's literal for one of the netlist. It is told of each gate below that it does not yet know."""
        net, add_clause = self.blaster.net, self._cadical.add_clause
        for number in net.cone([literal], self._variables):
            out = self._variables[number] = len(self._variables) + 1
            kind, *operands = net.gates[number]
            for clause in _clauses(kind, out, [self._translate(each) for each in operands]):
                add_clause(clause)
        return self._translate(literal)

    def _translate(self, literal: int) -> int:
        return self._variables[literal] if literal > 0 else -self._variables[-literal]


def _clauses(kind: int, out: int, operands: list[int]) -> list[list[int]]:
    """The Tseitin encoding of one gate. An input has no clause."""
    if kind == AND:
        a, b = operands
        return [[-out, a], [-out, b], [out, -a, -b]]
    if kind == XOR:
        a, b = operands
        return [[-out, a, b], [-out, -a, -b], [out, -a, b], [out, a, -b]]
    if kind == MUX:
        condition, a, b = operands
        if_set = [[-out, -condition, a], [out, -condition, -a]]
        if_clear = [[-out, condition, b], [out, condition, -b]]
        if_both_agree = [[-out, a, b], [out, -a, -b]]  # implied by the others, but it helps propagation
        return if_set + if_clear + if_both_agree
    return []
