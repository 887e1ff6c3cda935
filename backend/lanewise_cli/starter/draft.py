"""A kernel as `init` has worked it out so far."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from lanewise.manifest.fields import Role
from lanewise.manifest.signature import Word
from lanewise_cli.starter.debug_info import Parameter
from lanewise_cli.starter.library import Symbol
from lanewise_cli.starter.pairs import Function

Order = tuple[int, ...]


class GaveUp(Exception):
    """No manifest is written for the kernel, and this says why."""


@dataclass
class DraftArgument:
    parameter: Parameter
    role: Role = Role.IN
    count: int = 1
    """Of an array, with each length at the first of its `values`."""
    size: str | None = None
    """The count as a formula, if it follows a length."""
    growth: dict[str, int] = field(default_factory=dict)
    """The elements that it gains with each unit of a length."""
    values: list[int] | None = None
    range: tuple[int, int] | None = None
    modulo: int | None = None
    is_counted: bool = False
    """Only the first `return` elements count."""
    doubts: dict[str, str] = field(default_factory=dict)
    """By key, what a person should review."""

    @property
    def name(self) -> str:
        return self.parameter.name

    @property
    def word(self) -> Word:
        return self.parameter.word

    @property
    def bytes(self) -> int:
        return self.count * self.word.size


@dataclass(frozen=True)
class Arrangement:
    """How a variant holds an array, on entry or on return. None is as the reference does."""

    order: Order | None = None
    factors: tuple[int, ...] | None = None


@dataclass
class DraftLayout:
    on_entry: Arrangement = field(default_factory=Arrangement)
    on_return: Arrangement = field(default_factory=Arrangement)
    align: int = 1
    read_slack: int = 0
    write_slack: int = 0
    scratch: bool = False


@dataclass
class DraftVariant:
    name: str
    function: Function
    call: list[str]
    """Names of arguments, and `&symbol`."""
    tables: list[Symbol] = field(default_factory=list)
    """Those that `call` names, or that are tried for it."""
    layouts: dict[str, DraftLayout] = field(default_factory=dict)
    features: list[str] = field(default_factory=list)
    """Of code in an archive, for which no flags speak."""
    copies: int = 1
    interleaved: bool = True
    program: bytes = b""
    doubts: dict[str, str] = field(default_factory=dict)
    is_explained: bool = False
    """It agreed with the reference in every run."""

    @property
    def reached(self) -> list[Symbol]:
        return self.function.library.reached([self.function.symbol, *self.tables])


@dataclass
class Draft:
    name: str
    arguments: list[DraftArgument]
    returns: Word | None
    variants: list[DraftVariant]
    """The reference first."""
    returns_pointer: bool = False
    """No manifest can compare that, but the runs here do."""

    def at_other_lengths(self) -> Iterator["Draft"]:
        """For each further value of each length, a draft whose first value that is. It shares the variants."""
        for length in self.arguments:
            first, *others = length.values or [0]
            for value in others:
                grown = (
                    replace(each, values=[value])
                    if each is length
                    else replace(each, count=each.count + each.growth.get(length.name, 0) * (value - first))
                    for each in self.arguments
                )
                yield replace(self, arguments=list(grown))

    @property
    def arrays(self) -> list[DraftArgument]:
        return [each for each in self.arguments if each.parameter.is_pointer]

    @property
    def inputs(self) -> list[DraftArgument]:
        """Those that are free."""
        return [each for each in self.arguments if each.role is not Role.OUT and not each.values]

    @property
    def outputs(self) -> list[DraftArgument]:
        return [each for each in self.arguments if each.role is not Role.IN]
