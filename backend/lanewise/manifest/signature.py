"""A manifest with every size, value and permutation worked out: all that a step needs to call a variant."""

from pydantic import BaseModel

from lanewise.manifest.fields import Arch, Role
from lanewise.manifest.model import SpecField


class Word(BaseModel, frozen=True):
    bits: int
    signed: bool

    @property
    def size(self) -> int:
        return self.bits // 8

    @property
    def bounds(self) -> tuple[int, int]:
        return (-(1 << (self.bits - 1)), (1 << (self.bits - 1)) - 1) if self.signed else (0, (1 << self.bits) - 1)

    def pack(self, numbers: list[int]) -> bytes:
        return b"".join(number.to_bytes(self.size, "little", signed=self.signed) for number in numbers)

    def unpack(self, content: bytes) -> list[int]:
        starts = range(0, len(content), self.size)
        return [int.from_bytes(content[at : at + self.size], "little", signed=self.signed) for at in starts]

    def __str__(self) -> str:
        return f"{'i' if self.signed else 'u'}{self.bits}"


class Argument(BaseModel, frozen=True):
    name: str
    word: Word
    count: int | None
    """Elements in the array, which may be none; None for a scalar."""
    role: Role
    secret: bool
    range: tuple[int, int] | None = None
    output_range: tuple[int, int] | None = None
    modulo: int | None = None
    length_is_returned: bool = False
    value: int | None = None
    """What a scalar with `values` holds in this case."""


class KnownAnswer(BaseModel, frozen=True):
    """Every input, and some outputs, in the kernel's own order. A scalar is a list of one."""

    name: str
    inputs: dict[str, list[int]]
    outputs: dict[str, list[int]]


class Signature(BaseModel, frozen=True):
    """What all variants of a kernel share."""

    arguments: list[Argument]
    returns: Word | None
    spec: dict[str, SpecField]
    declassified: list[str]
    known_answers: list[KnownAnswer]


class Layout(BaseModel, frozen=True):
    """One array as one variant sees it; see `ArrayUse`. Orders are permutations, and None is the identity."""

    input_order: list[int] | None
    output_order: list[int] | None
    bit_order: list[int] | None
    copies: int
    interleaved: bool
    factor: int
    align: int
    read_slack: int
    write_slack: int
    scratch: bool


class Passed(BaseModel, frozen=True):
    """One parameter of the machine-level call. Exactly one field is set."""

    argument: str | None = None
    constant: int | None = None
    address_of: str | None = None


class Binding(BaseModel, frozen=True):
    """How one variant is called."""

    arch: Arch
    features: list[str]
    symbol: str
    call: list[Passed]
    layouts: dict[str, Layout]
    """One for each array argument."""
    globals: dict[str, str]
    """The bytes, in hex, at each symbol on entry."""
    shared: dict[str, str]
    """Outputs that, in this case, get the same pointer as the named input."""


class Case(BaseModel, frozen=True):
    """One way to call a variant. A verdict is about all of the variant's cases."""

    label: str
    """Such as `len = 64, out in place of msg`; empty for the plain call of a kernel without `values`."""
    signature: Signature
    variant: Binding
    reference: Binding
    """Always called with arrays that do not overlap."""
