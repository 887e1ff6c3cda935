"""What a check claims of a call that meets its requirements."""

from typing import Annotated, Literal

from pydantic import Field

from lanewise_circuit.statement.case import Formula
from lanewise_circuit.statement.clause import Clause

Observer = Literal["timing", "stack", "registers"]


class Agrees(Clause):
    """An output is the reference's, or what its formula gives."""

    kind: Literal["agrees"] = "agrees"
    output: str
    formula: Formula | None = None
    """None for the reference."""
    modulo: int | None = None
    """The elements are only congruent."""
    up_to_returned_length: bool = False
    as_number: bool = False
    """It is the numbers that agree, and their limbs need not."""

    def implies(self, other: Clause) -> bool:
        if not isinstance(other, Agrees) or (self.output, self.formula) != (other.output, other.formula):
            return False
        if self.as_number != other.as_number:
            return False
        as_exact = self.modulo is None or (other.modulo is not None and self.modulo % other.modulo == 0)
        as_long = other.up_to_returned_length or not self.up_to_returned_length
        return as_exact and as_long


class Bounded(Clause):
    """Each element of an output, or the number that they make, lies in a range."""

    kind: Literal["bounded"] = "bounded"
    output: str
    lowest: int
    highest: int
    up_to_returned_length: bool = False
    as_number: bool = False

    def implies(self, other: Clause) -> bool:
        if not isinstance(other, Bounded) or (self.output, self.as_number) != (other.output, other.as_number):
            return False
        as_long = other.up_to_returned_length or not self.up_to_returned_length
        return as_long and other.lowest <= self.lowest and self.highest <= other.highest


class Footprint(Clause):
    """The code returns, does its duties as a callee, and touches only these arrays, its stack and its static data."""

    kind: Literal["footprint"] = "footprint"
    reads: list[str]
    writes: list[str]

    def implies(self, other: Clause) -> bool:
        return (
            isinstance(other, Footprint)
            and set(self.reads) <= set(other.reads)
            and set(self.writes) <= set(other.writes)
        )


class NoLeak(Clause):
    """What the observer sees depends on public values alone."""

    kind: Literal["no_leak"] = "no_leak"
    observer: Observer


Guarantee = Annotated[Agrees | Bounded | Footprint | NoLeak, Field(discriminator="kind")]
