"""One way to call a variant, with every size, value and permutation of its manifest worked out."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, ConfigDict

SideName = Literal["variant", "reference"]
RETURN = "return"
"""The name of the scalar result among the outputs."""


class Arch(StrEnum):
    X86_64 = "x86-64"
    AARCH64 = "aarch64"
    ARM_M4 = "arm-m4"
    RISCV32 = "riscv32"


class Abi(StrEnum):
    """A platform's variation on its architecture's calling convention."""

    LINUX = "linux"
    WINDOWS = "windows"


class Role(StrEnum):
    IN = "in"
    OUT = "out"
    INOUT = "inout"


class Closed(BaseModel):
    """A field that is not known may be a precondition, so it is refused and never dropped."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Word(Closed):
    bits: int
    signed: bool

    @property
    def size(self) -> int:
        return self.bits // 8

    @property
    def bounds(self) -> tuple[int, int]:
        half = 1 << (self.bits - 1)
        return (-half, half - 1) if self.signed else (0, 2 * half - 1)

    def pack(self, numbers: list[int]) -> bytes:
        return b"".join(number.to_bytes(self.size, "little", signed=self.signed) for number in numbers)

    def unpack(self, content: bytes) -> list[int]:
        if self.bits == 8 and not self.signed:
            return list(content)
        starts = range(0, len(content), self.size)
        return [int.from_bytes(content[at : at + self.size], "little", signed=self.signed) for at in starts]

    def __str__(self) -> str:
        return f"{'i' if self.signed else 'u'}{self.bits}"


class Growth(Closed):
    """scale * ((length + ahead) // per) elements. No number here is negative."""

    length: str
    scale: int = 1
    ahead: int = 0
    per: int = 1


class Extent(Closed):
    """How many elements an array has at each length. It never shrinks as a length grows."""

    fixed: int
    growths: list[Growth]

    def at(self, lengths: Mapping[str, int]) -> int:
        return self.fixed + sum(each.scale * ((lengths[each.length] + each.ahead) // each.per) for each in self.growths)


class Member(Closed):
    """Where an array lies in a struct. The first member is at 0, and a call passes its address."""

    struct: str
    offset: int
    struct_size: int


class Argument(Closed):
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
    radix: list[int] | None = None
    """The array is one number, and these are the bit positions of its elements."""
    below: int | None = None
    """That number is at least 0 and less than this: required on entry, and claimed at return."""
    lengths: tuple[int, int] | None = None
    """A verdict is about this scalar at every value in this range. `value` is then one sample of them."""
    extent: Extent | None = None
    """Of an array whose size follows such a length. `count` is then its size in the sample."""
    public: list[tuple[int, int]] = []
    """Elements of a secret array that are not secret, both ends included."""
    member: Member | None = None

    def is_secret(self, index: int) -> bool:
        return self.secret and not any(first <= index <= last for first, last in self.public)

    def number(self, elements: Sequence[int]) -> int:
        return sum(element << position for element, position in zip(elements, self.radix or (), strict=True))

    def admits(self, elements: Sequence[int]) -> bool:
        """Whether they meet `below`."""
        return self.below is None or 0 <= self.number(elements) < self.below


class Formula(Closed):
    """Field i of an output, as a function of element i of the inputs. An array with a radix is one value."""

    bits: int | None = None
    """None for an output with a radix."""
    expr: str
    input_bits: dict[str, int] = {}
    """Inputs that are read as packed, unsigned fields of this width."""


class KnownAnswer(Closed):
    """Every input, and some outputs, in the kernel's own order. A scalar is a list of one."""

    name: str
    inputs: dict[str, list[int]]
    outputs: dict[str, list[int]]


class Signature(Closed):
    """What all variants of a kernel share."""

    arguments: list[Argument]
    returns: Word | None
    spec: dict[str, Formula]
    declassified: list[str]
    known_answers: list[KnownAnswer]
    modulus: int | None = None
    """A hint that the code computes in this ring. Nothing rests on it."""
    assume_returns: bool = False
    """A loop that only public data ends need not be shown to end."""

    @property
    def lengths(self) -> dict[str, tuple[int, int]]:
        return {argument.name: argument.lengths for argument in self.arguments if argument.lengths}

    @property
    def structs(self) -> dict[str, list[Argument]]:
        """The members of each, in order."""
        structs: dict[str, list[Argument]] = {}
        for argument in self.arguments:
            if argument.member:
                structs.setdefault(argument.member.struct, []).append(argument)
        return structs

    @property
    def inputs(self) -> list[Argument]:
        return [argument for argument in self.arguments if argument.role is not Role.OUT]

    @property
    def outputs(self) -> list[Argument]:
        outputs = [argument for argument in self.arguments if argument.role is not Role.IN]
        if self.returns:
            outputs.append(Argument(name=RETURN, word=self.returns, count=None, role=Role.OUT, secret=False))
        return outputs


class Limbs(Closed):
    """A variant's own way to hold a number. On entry, each limb but the last holds just the bits below the next."""

    word: Word
    radix: list[int]
    output_range: tuple[int, int] | None = None


class Layout(Closed):
    """One array as one variant sees it.

    An order gives the position in memory of element i, or of bit i within an element. None is the identity.
    """

    input_order: list[int] | None
    output_order: list[int] | None
    bit_order: list[int] | None
    copies: int
    interleaved: bool
    """Position p of instance k is stored at p * copies + k, or else at k * count + p."""
    factor: int | list[int]
    """On return, modulo `modulo`. A list has one for each element, in the kernel's order."""
    align: int
    read_slack: int
    write_slack: int
    scratch: bool
    limbs: Limbs | None = None
    input_factors: list[int] | None = None
    """On entry, each element is exactly the kernel's times its own of these. Each product fits."""

    def factor_of(self, index: int) -> int:
        return self.factor if isinstance(self.factor, int) else self.factor[index]


class Passed(Closed):
    """One parameter of the machine-level call. Exactly one of the first three fields is set."""

    argument: str | None = None
    constant: int | None = None
    address_of: str | None = None
    size: str | None = None
    """The `usize` argument whose value `constant` is."""


class Release(Closed):
    """What is public once a function has returned: its result, or bytes at one of its arguments."""

    function: str
    argument: int | None = None
    """Counted from 0."""
    offset: int = 0
    bytes: int = 0


class OwnConvention(Closed):
    """How an internal function is called, where that differs from its architecture's convention."""

    arguments: list[str]
    stack_alignment: int
    frame: int
    """Bytes from the caller's stack pointer up that the function may overwrite."""
    preserved: dict[str, int] = {}
    """How many low bits of each register it restores, or leaves alone."""


class Binding(Closed):
    """How one variant is called."""

    arch: Arch
    abi: Abi | None = None
    features: list[str]
    cpu_flags: list[str] = []
    """Those of `cflags` that declare features. Only the compiler knows which, so the build records them."""
    symbol: str
    call: list[Passed]
    layouts: dict[str, Layout]
    """One for each array argument."""
    globals: dict[str, str]
    """The bytes, in hex, at each symbol on entry."""
    shared: dict[str, str]
    """Outputs that, in this case, get the same pointer as the named input."""
    shifts: dict[str, int | None] = {}
    """Those of them that start so many bytes after it instead. None stands for each distance at which they overlap."""
    releases: list[Release] = []
    obeys_marks: bool = False
    """What the code marks as defined for valgrind is public, and what it marks as undefined is secret."""
    own_convention: OwnConvention | None = None
    """Only of a part."""

    @property
    def copies(self) -> int:
        return max((layout.copies for layout in self.layouts.values()), default=1)

    def factor_of(self, output: str, index: int = 0) -> int:
        return 1 if output == RETURN else self.layouts[output].factor_of(index)

    def stored(self, argument: Argument) -> Argument:
        """The argument with the elements that this variant's array has."""
        layout = self.layouts.get(argument.name)
        if not layout or not layout.limbs:
            return argument
        return argument.model_copy(update=dict(layout.limbs) | {"count": len(layout.limbs.radix), "range": None})


class Case(Closed):
    """A verdict is about all of a variant's cases."""

    label: str
    """Such as `len = 64, out in place of msg`; empty for the plain call of a kernel without `values`."""
    signature: Signature
    variant: Binding
    reference: Binding
    """Always called with arrays that do not overlap."""

    def binding(self, side: SideName) -> Binding:
        return self.variant if side == "variant" else self.reference

    def called_by(self, convention: OwnConvention) -> "Case":
        return self.model_copy(update={"variant": self.variant.model_copy(update={"own_convention": convention})})

    def alone(self) -> "Case":
        """A sample as a case of its own, which speaks of no other length."""
        arguments = [each.model_copy(update={"lengths": None, "extent": None}) for each in self.signature.arguments]
        return self.model_copy(update={"signature": self.signature.model_copy(update={"arguments": arguments})})

    def up_to(self, highest: Mapping[str, int]) -> "Case":
        """The same call, where the range of each length ends there."""
        arguments = [
            each.model_copy(update={"lengths": (each.lengths[0], highest[each.name])}) if each.lengths else each
            for each in self.signature.arguments
        ]
        return self.model_copy(update={"signature": self.signature.model_copy(update={"arguments": arguments})})

    def at(self, lengths: Mapping[str, int]) -> "Case":
        """Another sample of the same call. `lengths` has a value for each length with a range."""
        arguments = []
        for argument in self.signature.arguments:
            if argument.lengths:
                argument = argument.model_copy(update={"value": lengths[argument.name]})
            elif argument.extent:
                argument = argument.model_copy(update={"count": argument.extent.at(lengths)})
            arguments.append(argument)
        signature = self.signature.model_copy(update={"arguments": arguments, "known_answers": []})
        variant, reference = (_passing(binding, lengths) for binding in (self.variant, self.reference))
        values = [f"{each.name} = {each.value}" for each in arguments if each.value is not None]
        label = call_label(values, variant.shared, variant.shifts)
        return Case(label=label, signature=signature, variant=variant, reference=reference)


def call_label(values: Sequence[str], shared: Mapping[str, str], shifts: Mapping[str, int | None] = {}) -> str:
    places = (f"{output} {_place(shifts.get(output, 0))} {source}" for output, source in shared.items())
    return ", ".join([*values, *places])


def _place(shift: int | None) -> str:
    if shift is None:
        return "anywhere over"
    if not shift:
        return "in place of"
    return f"{abs(shift)} byte{'s' * (abs(shift) > 1)} {'after' if shift > 0 else 'before'}"


def _passing(binding: Binding, lengths: Mapping[str, int]) -> Binding:
    call = [
        Passed(constant=lengths[each.size], size=each.size) if each.size and each.size in lengths else each
        for each in binding.call
    ]
    return binding.model_copy(update={"call": call})
