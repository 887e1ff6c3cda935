"""Between a kernel's own order and the memory of one variant."""

from functools import cache

import numpy as np

from tests.witness.manifest import evaluate


def to_memory(instances, layout):
    """The bytes of an input array, from one array of elements for each copy."""
    logical = np.array(instances)
    stored = np.empty_like(logical)
    stored[:, _positions(layout.input_order or layout.order, logical.shape[1])] = logical
    if layout.bit_order:
        stored = _take_bits(stored, np.argsort(_positions(layout.bit_order, 8 * stored.itemsize)))
    return np.frombuffer((stored.T if layout.interleaved else stored).tobytes(), np.uint8)


def from_memory(content, dtype, layout):
    """One row of elements for each copy of an output array."""
    flat = np.frombuffer(content.tobytes(), dtype)
    count = len(flat) // layout.copies
    stored = flat.reshape(count, layout.copies).T if layout.interleaved else flat.reshape(layout.copies, count)
    if layout.bit_order:
        stored = _take_bits(stored, _positions(layout.bit_order, 8 * stored.itemsize))
    return stored[:, _positions(layout.output_order or layout.order, count)]


def fields(elements, bits):
    """Unsigned fields, packed from the low bit."""
    stream = _bits(elements)
    rows = stream[: len(stream) // bits * bits].reshape(-1, bits).astype(np.uint64)
    return (rows << np.arange(bits, dtype=np.uint64)).sum(axis=1).tolist()


def _bits(elements):
    return np.unpackbits(np.frombuffer(elements.tobytes(), np.uint8), bitorder="little")


def _positions(order, count):
    return _computed_positions(order, count) if isinstance(order, str) else np.array(order)


@cache
def _computed_positions(formula, count):
    return np.array([evaluate(formula, {"i": i}) for i in range(count)], int)


def _take_bits(elements, sources):
    """Bit i of each element becomes what its bit `sources[i]` was."""
    bits = _bits(elements).reshape(-1, len(sources))
    moved = np.packbits(bits[:, sources].ravel(), bitorder="little")
    return moved.view(elements.dtype).reshape(elements.shape)
