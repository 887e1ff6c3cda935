"""A `[variants.NAME]` table: how one implementation is built and called."""

import math
import posixpath
from pathlib import PurePosixPath
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StrictBool, StrictInt, model_validator

from lanewise import limits
from lanewise.manifest.compilers import COMPILED_SUFFIXES, FEATURES, PREPROCESSED_SUFFIXES, check_flag
from lanewise.manifest.fields import (
    Abi,
    Arch,
    Bounds,
    Count,
    Identifier,
    KeyFault,
    Name,
    Numbers,
    OneOrMore,
    Order,
    Radix,
    RelativePath,
    Symbol,
    Table,
    ValueType,
    either,
    matching,
    suggest,
)
from lanewise.manifest.jasmin import JASMIN_SUFFIXES, VariantJasmin
from lanewise.report import CheckName

SOURCE_SUFFIXES = (*JASMIN_SUFFIXES, *COMPILED_SUFFIXES, ".s", ".S", ".o", ".a")

CallEntry = Annotated[StrictInt | str, either('write an argument\'s name, a number or "&symbol"', int, str)]
Factor = Annotated[
    StrictInt | list[StrictInt] | str,
    either("write a number, a list of numbers, or an expression in i", int, list, str),
]
Define = Annotated[
    StrictInt | Annotated[str, matching(r"[ -~]*", "use printable ASCII")], either("write a number or text", int, str)
]
MacroFlag = Annotated[str, matching(r"-[DU].*", "write a -D or a -U flag"), AfterValidator(check_flag)]
Compiler = Annotated[
    str, matching(r"(clang|gcc)(-[1-9]\d?)?", 'write "clang", "gcc", or one with its release, as "clang-15"')
]
Level = Annotated[str, matching(r"-O[0-3sgz]", 'write one of "-O0" to "-O3", "-Os", "-Og" and "-Oz"')]


class Sweep(Table):
    """The variant is built and checked again for each combination."""

    compiler: list[Compiler] = Field(default_factory=list)
    optimisation: list[Level] = Field(default_factory=list)
    arch: list[Arch] = Field(default_factory=list)

    @model_validator(mode="after")
    def _check_size(self) -> Self:
        sizes = [len(set(listed)) for listed in (self.compiler, self.optimisation, self.arch) if listed]
        if not sizes or math.prod(sizes) > limits.SWEPT_BUILDS:
            raise ValueError(
                f"must give from 1 to {limits.SWEPT_BUILDS} builds; list compilers, levels or architectures"
            )
        return self


class ArrayUse(Table):
    """How a variant lays out and touches one array argument."""

    layout: Name | None = None
    """One of the `[layouts]` in the kernel's `settings`, whose keys hold unless they are written here."""
    order: Order | None = None
    """The position in memory of element i."""
    input_order: Order | None = None
    """Like `order`, on entry alone."""
    output_order: Order | None = None
    """Like `order`, on return alone."""
    bit_order: Order | None = None
    """The position, within an element, of its bit i."""
    copies: Annotated[Count, Field(ge=1, le=16)] = 1
    """Independent instances in one call."""
    interleaved: StrictBool = True
    """Position p of instance k is stored at p * copies + k. If false, the instances lie one after another."""
    factor: Factor = 1
    """Under `modulo`, this variant's output is the kernel's times this: a number, or a list or a formula in i."""
    input_factor: Factor = 1
    """On entry, this variant's element is exactly the kernel's times this."""
    align: Literal[1, 2, 4, 8, 16, 32, 64] | None = None
    """The alignment in bytes that the variant may assume; by default that of an element."""
    read_slack: Annotated[Count, Field(le=4096)] = 0
    """Bytes past the end that may be read."""
    write_slack: Annotated[Count, Field(le=4096)] = 0
    """Bytes past the end that may be written."""
    scratch: StrictBool = False
    """This input may be overwritten."""
    in_place: Identifier | None = None
    """The input that this output may share its memory with. Both ways of calling are checked."""
    type: ValueType | None = None
    """With `radix`: the array in which this variant holds the kernel's number."""
    radix: Radix | None = None
    output_range: Bounds | None = None
    """With `radix`: in place of the kernel's, which speaks of other limbs."""


class Global(Table):
    """What a global variable holds on entry."""

    type: ValueType
    value: Numbers


class Declassification(Table):
    """What is public once a function has returned: its result or, with `argument`, bytes at that pointer."""

    function: Symbol
    argument: Annotated[Count, Field(le=7)] | None = None
    """Counted from 0."""
    offset: Annotated[Count, Field(le=limits.ARRAY_BYTES)] = 0
    bytes: Annotated[Count, Field(le=limits.ARRAY_BYTES)] = 0

    @model_validator(mode="after")
    def _check_span(self) -> Self:
        if self.argument is None and (self.bytes or self.offset):
            raise KeyFault("argument", "is missing; say which argument points to these bytes, counted from 0")
        if self.argument is not None and not self.bytes:
            raise KeyFault("bytes", "is missing; say how many bytes at that argument are public")
        return self


class Variant(Table):
    arch: Arch
    abi: Abi | None = None
    """The platform, where the code relies on more than the architecture's own calling convention."""
    features: list[str] = Field(default_factory=list)
    source: Annotated[list[RelativePath], OneOrMore, Field(min_length=1)]
    assembly: RelativePath | None = None
    """jasminc's committed output: used where jasminc is absent, compared where it is present."""
    symbol: Symbol
    compiler: Compiler = "clang"
    assembler: Literal["clang", "gnu"] = "clang"
    cflags: list[Annotated[str, AfterValidator(check_flag)]] = Field(default_factory=list)
    include: Annotated[list[RelativePath], OneOrMore] = Field(default_factory=list)
    defines: dict[Identifier, Define] = Field(default_factory=dict)
    source_macros: dict[RelativePath, list[MacroFlag]] = Field(default_factory=dict)
    """The -D and -U flags that one source gets after all the others."""
    call: Annotated[list[CallEntry], Field(max_length=32)] | None = None
    """What is passed, in order: argument names, numbers and "&symbol"."""
    globals: dict[Symbol, Global] = Field(default_factory=dict)
    args: dict[Identifier, ArrayUse] = Field(default_factory=dict)
    declassify_after: Annotated[list[Declassification], Field(max_length=64)] = Field(default_factory=list)
    """Values inside the code that are public although they depend on secrets."""
    declassify_marks: StrictBool = False
    """What the code marks with VALGRIND_MAKE_MEM_DEFINED is public too."""
    sweep: Sweep | None = None
    jasmin: VariantJasmin = VariantJasmin()
    required: list[CheckName] | None = None
    """In place of the kernel's list."""

    @property
    def jasmin_sources(self) -> list[str]:
        return [path for path in self.source if path.endswith(JASMIN_SUFFIXES)]

    @property
    def wrapped_function(self) -> str | None:
        """The Jasmin function that is reached through a generated wrapper."""
        return self.jasmin.function or (self.symbol if any(path.endswith(".jinc") for path in self.source) else None)

    @model_validator(mode="after")
    def _check_sources(self) -> Self:
        for path in self.source:
            if PurePosixPath(path).suffix not in SOURCE_SUFFIXES:
                raise KeyFault("source", f"`{path}` must end in one of {', '.join(SOURCE_SUFFIXES)} (case matters)")
        listed = [posixpath.normpath(path) for path in self.source if path.endswith(PREPROCESSED_SUFFIXES)]
        for path in map(posixpath.normpath, self.source_macros):
            if path not in listed:
                raise KeyFault("source_macros", f"`{path}` is named twice, or is no C, C++ or .S file under `source`")
            listed = [each for each in listed if each != path]
        if self.jasmin_sources and self.arch is Arch.AARCH64:
            raise KeyFault("arch", "Jasmin has no aarch64 target; use x86-64, arm-m4 or riscv32")
        if self.abi is Abi.LINUX and self.arch is not Arch.AARCH64:
            raise KeyFault("abi", "`linux` frees x18 on aarch64, and means nothing elsewhere; remove it")
        if self.abi is Abi.WINDOWS and (self.arch is not Arch.X86_64 or self.jasmin_sources):
            raise KeyFault("abi", "`windows` is for x86-64 code in C, assembly or objects; remove it")
        if self.assembly and len(self.jasmin_sources) != 1:
            raise KeyFault("assembly", "stands for exactly one .jazz file; list other assembly under `source`")
        if self.jasmin.model_fields_set and not self.jasmin_sources:
            raise KeyFault("jasmin", "applies to .jazz and .jinc sources, and this variant has none; remove it")
        if self.wrapped_function and self.assembly:
            raise KeyFault("assembly", "cannot stand for a generated wrapper; remove it")
        if self.wrapped_function and not self.symbol.isidentifier():
            raise KeyFault("symbol", "names the generated wrapper; use letters, digits and _")
        if self.sweep and (self.jasmin_sources or not any(path.endswith(COMPILED_SUFFIXES) for path in self.source)):
            raise KeyFault("sweep", "builds C under several compilers; it needs a C or C++ source, and none in Jasmin")
        for feature in self.features:
            if feature not in FEATURES[self.arch]:
                raise KeyFault("features", f"{self.arch} has no `{feature}`; {suggest(feature, FEATURES[self.arch])}")
        return self
