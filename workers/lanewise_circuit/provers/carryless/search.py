"""Finds the ring, and how inputs make its elements, from the products of inputs that the code computes. Not trusted.

Such a bit is top(c * A * B). With A fixed, it is a linear function of B. The map from those functions under one A to
those under another is a multiplication in the ring, and its minimal polynomial serves as the modulus. So no order of
bits is assumed, and a reflected or twisted key is one more basis.
"""

import random
from collections.abc import Iterator, Sequence

from lanewise_circuit.budget import Budget
from lanewise_circuit.provers.carryless.elements import Packing
from lanewise_circuit.provers.carryless.quadratic import InputBit, Kind, Parts, Quadratics
from lanewise_circuit.provers.carryless.ring import Ring
from lanewise_circuit.provers.carryless.span import Span, combination
from lanewise_circuit.provers.carryless.words import read
from lanewise_circuit.terms import Term, variables

Block = list[InputBit]
Matrix = list[int]
"""Row i is a mask of the second block's bits that bit i of the first is multiplied by."""
Weights = tuple[int, ...]

WIDEST_RING = 600
TRIES = 12


def blocks_of(roots: Sequence[Term], width: int) -> list[Block]:
    """Each array's bits, in runs of `width`. Short blocks come first, as `Elements` recognises them only so."""
    runs = [array[start : start + width] for array in _arrays(roots) for start in range(0, len(array), width)]
    return sorted(runs, key=len)


def packings(sides: Sequence[Sequence[Term]], budget: Budget) -> Iterator[Packing]:
    """An element is taken to be as wide as the output, or as one of the arrays."""
    roots = [root for side in sides for root in side]
    widths = [sum(root.bits for root in sides[0]), *sorted(map(len, _arrays(roots)), reverse=True)]
    for width in dict.fromkeys(widths):
        blocks = blocks_of(roots, width)
        if 1 < width <= WIDEST_RING and len(blocks) > 1:
            found = (_solve(_sample(side, blocks, width, budget), blocks, width) for side in sides)
            if packing := next(filter(None, found), None):
                yield packing


def _array_of(variable: Term) -> str:
    return variable.name.partition("[")[0]


def _arrays(roots: Sequence[Term]) -> list[Block]:
    arrays: dict[str, Block] = {}
    # Of two indices, the shorter is the smaller.
    for variable in sorted(variables(roots), key=lambda each: (len(each.name), each.name)):
        places = [(variable, place) for place in range(variable.bits) if (variable.ones >> place) & 1]
        arrays.setdefault(_array_of(variable), []).extend(places)
    return list(arrays.values())


class _Sampler(Quadratics):
    """Keeps the products of inputs in each bit that is multiplied again, and goes on as if they were zero."""

    def __init__(self, blocks: Sequence[Block], width: int) -> None:
        super().__init__(blocks, width)
        self.samples: dict[tuple[int, int], list[int]] = {}
        """For each pair of blocks, independent matrices."""
        self._spans: dict[tuple[int, int], Span] = {}
        self._arrays = [_array_of(block[0][0]) for block in blocks]
        self._unseen = set(self._arrays)
        self.has_enough = False

    def lowered(self, parts: Parts) -> Parts:
        for (kind, a, b), matrix in parts.items():
            if kind is Kind.PRODUCTS and a != b:
                self._keep(a, b, matrix)
        return {part: number for part, number in parts.items() if part.kind in (Kind.CONSTANT, Kind.LINEAR)}

    def _keep(self, a: int, b: int, matrix: int) -> None:
        span = self._spans.setdefault((a, b), Span())
        if span.image(matrix) is None:
            span.add(matrix, 0)
            self.samples.setdefault((a, b), []).append(matrix)
            self._unseen -= {self._arrays[a], self._arrays[b]}
            # The products of two elements span no more than the ring, so more than that ends the search too.
            self.has_enough |= span.rank > self.width or (span.rank == self.width and not self._unseen)


def _sample(
    roots: Sequence[Term], blocks: Sequence[Block], width: int, budget: Budget
) -> dict[tuple[int, int], list[int]]:
    sampler, outputs = _Sampler(blocks, width), set(roots)
    for term, word in read(roots, sampler, budget):
        if term in outputs:
            for bit in filter(None, word):
                sampler.lowered(bit.parts)
        if sampler.has_enough:
            break
    return sampler.samples


def _solve(samples: dict[tuple[int, int], list[int]], blocks: Sequence[Block], width: int) -> Packing | None:
    for (a, b), found in samples.items():
        if len(found) == width == len(blocks[b]):
            matrices = [_rows(each, len(blocks[a]), width) for each in found]
            if solved := _ring_of(matrices, width):
                ring, weights = solved
                known = _spread(ring, {b: weights}, samples, blocks)
                return Packing(ring.modulus, blocks, [_like(index, known, blocks) for index in range(len(blocks))])
    return None


def _rows(matrix: int, count: int, width: int) -> Matrix:
    return [(matrix >> (row * width)) & ((1 << width) - 1) for row in range(count)]


def _transposed(matrix: Matrix, columns: int) -> Matrix:
    return [sum(((row >> column) & 1) << index for index, row in enumerate(matrix)) for column in range(columns)]


def _ring_of(matrices: Sequence[Matrix], width: int) -> tuple[Ring, Weights] | None:
    """With the weights of the second block."""
    chance = random.Random(0)
    for _ in range(TRIES):
        one, other = (chance.getrandbits(len(matrices[0])) for _ in range(2))
        times_x = Span((combination(one, matrix), combination(other, matrix)) for matrix in matrices)
        if times_x.rank < width:
            continue
        powers = [chance.getrandbits(width)]
        for _ in range(width):
            powers.append(times_x.image(powers[-1]) or 0)
        in_powers = Span.of(powers[:width])
        if in_powers.rank < width:
            continue
        ring = Ring((1 << width) | (in_powers.image(powers[width]) or 0))
        if weights := ring.dual([in_powers.image(1 << place) or 0 for place in range(width)]):
            return ring, tuple(weights)
    return None


def _spread(
    ring: Ring, known: dict[int, Weights], samples: dict[tuple[int, int], list[int]], blocks: Sequence[Block]
) -> dict[int, Weights]:
    """Row i of top(c * A * B) is top(c * weight[i] * B). That gives A's weights from B's, up to a harmless factor."""
    solved = list(known)
    for block in solved:  # which grows
        partners = [(a, b) for a, b in samples if block in (a, b) and not (a in known and b in known)]
        if partners and (masks := ring.dual(known[block])):
            for a, b in partners:
                rows = _rows(samples[a, b][0], len(blocks[a]), ring.degree)
                other, rows = (a, rows) if b == block else (b, _transposed(rows, len(blocks[b])))
                known[other] = tuple(combination(row, masks) for row in rows)
                solved.append(other)
    return known


def _like(index: int, known: dict[int, Weights], blocks: Sequence[Block]) -> Weights:
    """A block that was in no product is taken to be laid out as another, of its own array if possible."""
    if index in known:
        return known[index]
    size, array = len(blocks[index]), _array_of(blocks[index][0][0])
    long_enough = [other for other in known if len(known[other]) >= size]
    model = max(long_enough, key=lambda other: _array_of(blocks[other][0][0]) == array)
    return known[model][:size]
