"""A table of instruction encodings, written as the Arm manuals draw them.

In a pattern such as `SF 0 0 11010110 m:5 00001 SIGNED n:5 d:5`, the highest bit comes first. A name is a field, of one
bit unless a width follows; a name that recurs continues its field downwards. Fields in capitals choose what the
instruction does, and each choice is a form of its own. The others are operands.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lanewise_circuit.errors import Unsupported

Semantics = Callable[..., None]
"""Takes the core, then each field by its name in lower case."""


class Piece(NamedTuple):
    name: str
    low: int
    bits: int


@dataclass(frozen=True)
class Encoding:
    name: str
    mask: int
    value: int
    pieces: tuple[Piece, ...]
    semantics: Semantics

    def fields(self, word: int) -> dict[str, int]:
        fields: dict[str, int] = {}
        for name, low, bits in self.pieces:
            fields[name] = (fields.get(name, 0) << bits) | ((word >> low) & ((1 << bits) - 1))
        return fields

    def form(self, word: int) -> tuple[str, str]:
        choices = (f"{name.lower()}={value}" for name, value in self.fields(word).items() if name.isupper())
        return self.name, ",".join(choices)

    def describe(self, core: object, word: int) -> None:
        self.semantics(core, **{name.lower(): value for name, value in self.fields(word).items()})


class Encodings:
    """Where two patterns match a word, the one with more fixed bits has it."""

    def __init__(self, bits: int) -> None:
        self.bits = bits
        self._by_mask: dict[int, dict[int, Encoding]] = {}

    def __iter__(self) -> Iterator[Encoding]:
        return (encoding for group in self._by_mask.values() for encoding in group.values())

    def add(self, name: str, pattern: str, semantics: Semantics) -> None:
        mask = value = 0
        position, pieces = self.bits, []
        for token in pattern.split():
            if token.isdigit():
                position -= len(token)
                mask |= ((1 << len(token)) - 1) << position
                value |= int(token, 2) << position
            else:
                field, _, width = token.partition(":")
                position -= int(width or 1)
                pieces.append(Piece(field, position, int(width or 1)))
        group = self._by_mask.setdefault(mask, {})
        if position or value in group:
            raise ValueError(f"the pattern of {name} is taken, or is not {self.bits} bits long")
        group[value] = Encoding(name, mask, value, tuple(pieces), semantics)

    def __call__(self, name: str, pattern: str) -> Callable[[Semantics], Semantics]:
        def register(semantics: Semantics) -> Semantics:
            self.add(name, pattern, semantics)
            return semantics

        return register

    @cached_property
    def _strictest_first(self) -> list[tuple[int, dict[int, Encoding]]]:
        return sorted(self._by_mask.items(), key=lambda item: -item[0].bit_count())

    def find(self, word: int) -> Encoding:
        for mask, group in self._strictest_first:
            if encoding := group.get(word & mask):
                return encoding
        raise Unsupported("the engine has no model of it")


def require(condition: object) -> None:
    if not condition:
        raise Unsupported("the architecture reserves this encoding, or leaves its effect open")
