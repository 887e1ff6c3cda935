"""A verdict's statement: of this code, under these requirements, these guarantees. Its status says if that holds."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from pydantic import BaseModel, ConfigDict

from lanewise_circuit.statement.case import Arch, SideName
from lanewise_circuit.statement.clause import Clause
from lanewise_circuit.statement.described import describe_fields
from lanewise_circuit.statement.guarantees import Agrees, Bounded, Guarantee
from lanewise_circuit.statement.numbers import written
from lanewise_circuit.statement.requirements import Requirement

AnyClause = TypeVar("AnyClause", bound=Clause)


class Subject(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_extra=describe_fields)

    side: SideName
    arch: Arch
    symbol: str
    convention: str
    digest: str | None = None
    """Of the machine code. A proof about source has none."""


class Contract(BaseModel):
    model_config = ConfigDict(frozen=True)

    about: list[Subject]
    requires: list[Requirement]
    ensures: list[Guarantee]

    def assuming(self, *more: Requirement) -> "Contract":
        return Contract(about=self.about, requires=strongest([*self.requires, *more]), ensures=self.ensures)

    def sentences(self) -> list[str]:
        """The report's `preconditions`: how a guarantee falls short of plain equality, then each requirement."""
        names_sides = len(self.about) > 1
        required = (f"{each.side}: {each.text}" if each.side and names_sides else each.text for each in self.requires)
        return list(dict.fromkeys([*self._caveats(), *required]))

    def _caveats(self) -> Iterator[str]:
        for guarantee in self.ensures:
            if isinstance(guarantee, Agrees) and guarantee.modulo:
                yield f"`{guarantee.output}` is compared modulo {written(guarantee.modulo)}"
            if isinstance(guarantee, Agrees | Bounded) and guarantee.up_to_returned_length:
                yield f"only the first `return` elements of `{guarantee.output}` count"


def strongest(clauses: Iterable[AnyClause]) -> list[AnyClause]:
    """As much as all of them say together, without those that another implies."""
    kept: list[AnyClause] = []
    for clause in clauses:
        if not any(earlier.implies(clause) for earlier in kept):
            kept = [earlier for earlier in kept if not clause.implies(earlier)]
            kept.append(clause)
    return kept


def not_implied(clauses: Iterable[AnyClause], by: Iterable[Clause]) -> list[AnyClause]:
    given = list(by)
    return [clause for clause in clauses if not any(each.implies(clause) for each in given)]
