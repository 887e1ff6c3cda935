"""Lowers a bit of degree 2 to a bit of a new block, where it is one bit of a sum of products in a ring.

Each block stands for an element of the ring, which is known as a polynomial in the elements that the inputs make.
Bit i of a *whole* block is top(x^i * element), so the mask c stands for top(c * element). A *short* block is a block of
input bits that do not fill the ring, as a message's padded end. Either way, the element is the sum of the block's
weights where its bits are set.
"""

from collections.abc import Sequence
from typing import NamedTuple

from lanewise_circuit.provers.carryless.quadratic import Bit, InputBit, Kind, Part, Parts, Quadratics, add_part
from lanewise_circuit.provers.carryless.ring import Ring
from lanewise_circuit.provers.carryless.span import Span

Polynomial = dict[tuple[int, ...], int]
"""The nonzero coefficient of each monomial, which is a sorted row of the inputs' blocks."""
Multiple = tuple[int, int]
"""A whole block, and an element by which its own is multiplied."""

MOST_MONOMIALS = 1 << 12


class Packing(NamedTuple):
    """How inputs make elements of a ring. It is not trusted: under a wrong one, products are not recognised."""

    modulus: int
    blocks: Sequence[Sequence[InputBit]]
    weights: Sequence[tuple[int, ...]]
    """For each block, one element for each bit."""


class Elements(Quadratics):
    def __init__(self, packing: Packing) -> None:
        self._ring = ring = Ring(packing.modulus)
        super().__init__(packing.blocks, ring.degree)
        if any(weight >> ring.degree for weights in packing.weights for weight in weights):
            raise ValueError("a weight lies outside the ring")
        self._polynomials: list[Polynomial] = [{(index,): 1} for index in range(len(packing.blocks))]
        self._blocks: dict[frozenset[tuple[tuple[int, ...], int]], int] = {}
        self._short: dict[int, Span] = {}
        duals = {weights: ring.dual(weights) for weights in set(packing.weights)}
        for index, (block, weights) in enumerate(zip(packing.blocks, packing.weights, strict=True)):
            if dual := duals[weights]:
                self._blocks[frozenset(self._polynomials[index].items())] = index
                for source, mask in zip(block, dual, strict=True):
                    self.inputs[source] = Bit({Part(Kind.LINEAR, index): mask})
            else:
                self._short[index] = Span.of(self._matrices(weights))
        whole_weights = ring.dual(ring.shifts(1))
        assert whole_weights
        matrices = self._matrices(whole_weights)
        self._whole = Span.of(matrices)
        # Those matrices are symmetric. So where both blocks are one, all but the diagonal cancels.
        self._squares = Span.of(map(self._diagonal, matrices))
        self._products: dict[tuple[int, int], Multiple | None] = {}
        self._sums: dict[tuple[Multiple, ...], Multiple | None] = {}

    def _matrices(self, weights: Sequence[int]) -> list[int]:
        """For each k, top(x^k * A * B) as products of the bits of A, which has these weights, and of a whole B.

        It is the sum of a[i] * top(x^k * weights[i] * B), so row i is the mask x^k * weights[i].
        """
        rows = [self._ring.shifts(weight) for weight in weights]
        return [sum(row[k] << (i * self.width) for i, row in enumerate(rows)) for k in range(self.width)]

    def _diagonal(self, matrix: int) -> int:
        return sum(((matrix >> (i * self.width + i)) & 1) << i for i in range(self.width))

    def lowered(self, parts: Parts) -> Parts | None:
        result: Parts = {}
        multiples: list[Multiple] = []
        for part, number in parts.items():
            if part.kind is Kind.CONSTANT or (part.kind is Kind.LINEAR and part.a in self._short):
                result[part] = number
            elif part.kind is Kind.LINEAR:
                multiples.append((part.a, number))
            elif product := self._as_product(part, number):
                multiples.append(product)
            else:
                return None
        if multiples:
            if not (total := self._sum(sorted(multiples))):
                return None
            block, mask = total
            add_part(result, Part(Kind.LINEAR, block), mask)
        return result

    def _as_product(self, part: Part, number: int) -> Multiple | None:
        """The part as top(c * A * B), if it is exactly that for some c."""
        a, b = (part.a, part.a) if part.kind is Kind.SQUARES else (part.a, part.b)
        if b in self._short or (part.kind is Kind.PRODUCTS and a == b):
            return None
        span = self._squares if part.kind is Kind.SQUARES else self._short.get(a, self._whole)
        if (c := span.image(number)) is None:
            return None
        if (a, b) not in self._products:
            self._products[a, b] = self._multiplied(self._polynomials[a], self._polynomials[b])
        return self._scaled(self._products[a, b], c)

    def _multiplied(self, a: Polynomial, b: Polynomial) -> Multiple | None:
        if len(a) * len(b) > MOST_MONOMIALS:
            return None
        total: Polynomial = {}
        for x, x_times in a.items():
            for y, y_times in b.items():
                monomial = tuple(sorted(x + y))
                total[monomial] = total.get(monomial, 0) ^ self._ring.times(x_times, y_times)
        return self._named(total)

    def _sum(self, multiples: Sequence[Multiple]) -> Multiple | None:
        """The first factor is taken out, so that all bits of one sum find the same block."""
        if len(multiples) == 1:
            return multiples[0]
        ring, (_, first) = self._ring, multiples[0]
        if (inverse := ring.inverse(first)) is None:
            return None
        key = tuple((block, ring.times(times, inverse)) for block, times in multiples)
        if key not in self._sums:
            total: Polynomial = {}
            for block, times in key:
                for monomial, each in self._polynomials[block].items():
                    total[monomial] = total.get(monomial, 0) ^ ring.times(each, times)
            self._sums[key] = self._named(total)
        return self._scaled(self._sums[key], first)

    def _named(self, polynomial: Polynomial) -> Multiple | None:
        """Polynomials that differ by a factor share a block."""
        polynomial = {monomial: each for monomial, each in polynomial.items() if each}
        if not polynomial:
            return 0, 0
        leading = polynomial[max(polynomial)]
        if (inverse := self._ring.inverse(leading)) is None:
            return None
        monic = {monomial: self._ring.times(each, inverse) for monomial, each in polynomial.items()}
        key = frozenset(monic.items())
        if key not in self._blocks:
            self._blocks[key] = len(self._polynomials)
            self._polynomials.append(monic)
        return self._blocks[key], leading

    def _scaled(self, multiple: Multiple | None, times: int) -> Multiple | None:
        return (multiple[0], self._ring.times(times, multiple[1])) if multiple else None
