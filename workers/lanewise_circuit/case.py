"""What the engine is asked: a kernel's signature, and how each of two programs is called."""

from typing import Literal

from pydantic import BaseModel

SideName = Literal["variant", "reference"]
RETURN = "return"


class Word(BaseModel):
    bits: int
    signed: bool


class Argument(BaseModel):
    name: str
    word: Word
    count: int | None = None
    """None for a scalar."""
    role: Literal["in", "out", "inout"]
    secret: bool = True
    range: tuple[int, int] | None = None
    output_range: tuple[int, int] | None = None
    modulo: int | None = None
    length_is_returned: bool = False
    value: int | None = None


class SpecField(BaseModel):
    bits: int
    expr: str
    input_bits: dict[str, int] = {}
    """Inputs that are read as packed, unsigned fields of this width."""


class KnownAnswer(BaseModel):
    inputs: dict[str, list[int]]


class Signature(BaseModel):
    arguments: list[Argument]
    returns: Word | None = None
    spec: dict[str, SpecField] = {}
    declassified: list[str] = []
    known_answers: list[KnownAnswer] = []

    @property
    def inputs(self) -> list[Argument]:
        return [argument for argument in self.arguments if argument.role != "out"]

    @property
    def outputs(self) -> list[Argument]:
        result = [Argument(name=RETURN, word=self.returns, role="out")] if self.returns else []
        return [*(argument for argument in self.arguments if argument.role != "in"), *result]


class Layout(BaseModel):
    """An order gives the position in memory of element i, or of bit i within an element. None is the identity."""

    input_order: list[int] | None = None
    output_order: list[int] | None = None
    bit_order: list[int] | None = None
    copies: int = 1
    interleaved: bool = True
    """Position p of instance k is stored at p * copies + k, or else at k * count + p."""
    factor: int = 1
    align: int = 1
    read_slack: int = 0
    write_slack: int = 0
    scratch: bool = False


class Passed(BaseModel):
    """One parameter of the machine-level call. Exactly one field is set."""

    argument: str | None = None
    constant: int | None = None
    address_of: str | None = None


class Binding(BaseModel):
    arch: str
    symbol: str
    call: list[Passed]
    layouts: dict[str, Layout]
    globals: dict[str, str] = {}
    """The bytes, in hex, at each symbol on entry."""
    shared: dict[str, str] = {}
    """Outputs that get the same pointer as the named input."""

    @property
    def copies(self) -> int:
        return max((layout.copies for layout in self.layouts.values()), default=1)


class Case(BaseModel):
    signature: Signature
    variant: Binding
    reference: Binding


class Request(BaseModel):
    cases: list[Case]
    checks: list[str]
    programs: dict[SideName, str]
    """Paths of the ELF files. Without a reference there is no equivalence."""
    seconds: float
    """Of CPU time, for all cases together."""
