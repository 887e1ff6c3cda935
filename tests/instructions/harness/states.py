"""Starting states: every register and all of the window, filled with edge and random values."""

from functools import cache

import numpy as np

POOL = 4096
WIDTHS = (8, 16, 32, 64)


def _edges(bits):
    half = 1 << bits - 1
    return np.array([0, 1, 2 * half - 1, half, half - 1, half + 1, 2 * half - 2, 2], f"u{bits // 8}")


def _elements(random, words, bits, kind):
    count, dtype = words * 64 // bits, f"u{bits // 8}"
    uniform = random.integers(0, 1 << bits, count, dtype)
    edges = random.choice(_edges(bits), count)
    amounts = random.integers(0, bits, count, dtype)
    match kind:
        case 0:
            return edges
        case 1:
            return np.where(random.random(count) < 0.5, edges, uniform)
        case 2:  # shift counts and indices, in range and just out of it
            return np.where(random.random(count) < 0.6, random.integers(0, bits + 3, count, dtype), uniform)
        case 3:  # every magnitude, of both signs
            return (uniform >> amounts) ^ random.choice(_edges(bits)[[0, 2]], count)
        case 4:  # around powers of two, where narrowing saturates
            return (np.ones(count, dtype) << amounts) + random.choice(_edges(bits)[:3], count)
        case 5:  # equal or adjacent operands
            return uniform[0] + random.choice(_edges(bits)[[0, 0, 1]], count)
    return uniform


@cache
def _pool(target):
    """The rows that every case gets, in which all elements are one edge value, and the rows that a case draws from."""
    random, words = np.random.default_rng(0), target.record_words
    flat = {np.full(words * 64 // bits, edge).tobytes() for bits in WIDTHS for edge in _edges(bits)[[0, 2, 3, 4]]}
    drawn = [_elements(random, words, WIDTHS[row % 4], row // 4 % 8).tobytes() for row in range(POOL)]
    rows = np.frombuffer(b"".join([*sorted(flat), *drawn]), np.uint64).reshape(-1, words).copy()
    for name, bits in target.isa.registers.items():
        slot = target.slots[name]
        if name in target.isa.fixed:
            rows[:, slot] = target.isa.fixed[name]
        elif bits == 1:
            rows[:, slot] = random.integers(0, 2, (len(rows), 1))
        elif bits < 64:
            rows[:, slot] &= np.uint64((1 << bits) - 1)
    return rows[: len(flat)], rows[len(flat) :]


def draw(target, count, random):
    flat, drawn = _pool(target)
    return np.concatenate([flat, drawn[random.integers(0, POOL, count - len(flat))]])
