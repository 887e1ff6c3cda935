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
        wanted, spent = self._encode(literal), 0
        while conflicts is None or spent < conflicts:
            budget.check()
            self._cadical.conf_budget(min(CONFLICTS_A_SLICE, conflicts or CONFLICTS_A_SLICE))
            satisfiable = self._cadical.solve_limited([wanted])
            if satisfiable is True:
                return self._witness()
            if satisfiable is False:
                self._cadical.add_clause([-wanted])
                return None
            spent += CONFLICTS_A_SLICE
        raise TooHard(f"no answer within {conflicts:,} conflicts")

    def _witness(self) -> dict[Term, int]:
        model, variables = set(self._cadical.get_model()), self._variables
        return {
            term: sum(1 << at for at, bit in enumerate(row) if variables.get(bit) in model)
            for term, row in self.blaster.inputs.items()
        }

    def _encode(self, literal: int) -> int:
        variables, gates, clause = self._variables, self.blaster.net.gates, self._cadical.add_clause
        for number in self.blaster.net.cone([literal], variables):
            out = variables[number] = len(variables) + 1
            kind, *operands = gates[number]
            operands = [variables[each] if each > 0 else -variables[-each] for each in operands]
            if kind == AND:
                a, b = operands
                clauses = [[-out, a], [-out, b], [out, -a, -b]]
            elif kind == XOR:
                a, b = operands
                clauses = [[-out, a, b], [-out, -a, -b], [out, -a, b], [out, a, -b]]
            elif kind == MUX:
                c, a, b = operands
                clauses = [[-out, -c, a], [out, -c, -a], [-out, c, b], [out, c, -b], [-out, a, b], [out, -a, -b]]
            else:
                clauses = []
            for each in clauses:
                clause(each)
        return variables[literal] if literal > 0 else -variables[-literal]
