"""A bit as a polynomial of degree 2 in other bits, which come in numbered blocks of at most `width`."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from lanewise_circuit.terms import Term

InputBit = tuple[Term, int]
"""A variable, and a position in it."""

MOST_PAIRS = 32
"""Of blocks, in one product of bits. With more it is part of a cipher, which other provers are quicker at."""


class Kind(IntEnum):
    """What the number that goes with a part means. a[i] is bit i of block a."""

    CONSTANT = auto()  # it is 1
    LINEAR = auto()  # bit i stands for a[i]
    SQUARES = auto()  # bit i stands for a[i] * a[i]; that is a[i], but it tells a ring's square from its root
    PRODUCTS = auto()  # bit i * width + j stands for a[i] * b[j], with a <= b; if a = b, only i < j counts


class Part(NamedTuple):
    kind: Kind
    a: int = 0
    b: int = 0


Parts = dict[Part, int]
"""The XOR of them all. No number is 0."""

CONSTANT = Part(Kind.CONSTANT)


class Factor(NamedTuple):
    """A bit of degree 1, ready to be multiplied."""

    constant: int
    blocks: list[tuple[int, int, int]]
    """A block, a mask of its bits, and that mask with bit i moved to i * width."""


class Bit:
    """Its parts never change."""

    __slots__ = ("factor", "parts")

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.factor: Factor | None = None


ZERO, ONE = Bit({}), Bit({CONSTANT: 1})


def add_part(parts: Parts, part: Part, number: int) -> None:
    if part in parts:
        number ^= parts.pop(part)
    if number:
        parts[part] = number


def xor(a: Bit | None, b: Bit | None) -> Bit | None:
    """None is a bit of which nothing is known."""
    if a is None or b is None:
        return None
    if not a.parts or not b.parts:
        return a if a.parts else b
    parts = dict(a.parts)
    for part, number in b.parts.items():
        add_part(parts, part, number)
    return Bit(parts)


def is_zero(bit: Bit | None) -> bool:
    return bit is not None and not bit.parts


def is_one(bit: Bit | None) -> bool:
    return bit is not None and bit.parts == ONE.parts


class Quadratics:
    """Multiplies bits, so long as the degree stays at 2. A subclass may know more ways to lower a degree."""

    def __init__(self, blocks: Sequence[Sequence[InputBit]], width: int) -> None:
        if any(len(block) > width for block in blocks):
            raise ValueError("a block is too wide")
        self.width = width
        self.inputs = {
            source: Bit({Part(Kind.LINEAR, index): 1 << place})
            for index, block in enumerate(blocks)
            for place, source in enumerate(block)
        }
        self._factors: dict[frozenset[tuple[Part, int]], Factor | None] = {}

    def lowered(self, parts: Parts) -> Parts | None:
        """The same bit with constant and linear parts only. None if no way is known."""
        result: Parts = {}
        for part, number in parts.items():
            if part.kind is Kind.PRODUCTS:
                return None
            add_part(result, Part(Kind.LINEAR, part.a) if part.kind is Kind.SQUARES else part, number)
        return result

    def are_equal(self, a: Bit | None, b: Bit | None) -> bool:
        difference = xor(a, b)
        return difference is not None and self.lowered(difference.parts) == {}

    def and_(self, a: Bit | None, b: Bit | None) -> Bit | None:
        if is_zero(a) or is_one(b):
            return a
        if is_zero(b) or is_one(a):
            return b
        if a is None or b is None:
            return None
        x, y = a.factor or self._factor(a), b.factor or self._factor(b)
        return _product(x, y) if x and y and len(x.blocks) * len(y.blocks) <= MOST_PAIRS else None

    def _factor(self, bit: Bit) -> Factor | None:
        key = frozenset(bit.parts.items())
        if key not in self._factors:
            parts = self.lowered(bit.parts)
            self._factors[key] = None if parts is None else self._prepared(parts)
        bit.factor = self._factors[key]
        return bit.factor

    def _prepared(self, parts: Parts) -> Factor:
        blocks = []
        for part, mask in parts.items():
            if part != CONSTANT:
                spread = sum(1 << (i * self.width) for i in range(self.width) if (mask >> i) & 1)
                blocks.append((part.a, mask, spread))
        return Factor(parts.get(CONSTANT, 0), blocks)


def _product(x: Factor, y: Factor) -> Bit:
    parts: Parts = {CONSTANT: 1} if x.constant and y.constant else {}
    for one, other in ((x, y), (y, x)):
        if one.constant:
            for block, mask, _ in other.blocks:
                add_part(parts, Part(Kind.LINEAR, block), mask)
    for a, a_mask, a_spread in x.blocks:
        for b, b_mask, b_spread in y.blocks:
            # A spread mask times a plain one puts a copy of the second in each row that the first selects.
            if a <= b:
                add_part(parts, Part(Kind.PRODUCTS, a, b), a_spread * b_mask)
            if b <= a:
                add_part(parts, Part(Kind.PRODUCTS, b, a), b_spread * a_mask)
            if a == b:  # the two lines above have cancelled on the diagonal
                add_part(parts, Part(Kind.SQUARES, a), a_mask & b_mask)
    return Bit(parts)
