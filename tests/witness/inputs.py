"""Seeded inputs that meet a kernel's preconditions."""

import zlib
from dataclasses import dataclass

import numpy as np

from tests.witness.limbs import is_below, limbs_of, number_of

SAMPLES, FEWEST_OF_A_SIZE = 48, 12
ATTEMPTS = 1000


@dataclass(frozen=True, eq=False)
class Sample:
    """One input of the kernel, in its own order."""

    fixed: dict[str, int]
    values: dict[str, np.ndarray]
    """A scalar is an array of one."""


def draw_samples(kernel):
    """In groups that share their scalars, so that a group can fill the `copies` of one call."""
    random = np.random.default_rng(zlib.crc32(kernel.name.encode()))
    size = max(variant.copies for variant in kernel.variants.values())
    count = max(SAMPLES // len(kernel.fixed_values), FEWEST_OF_A_SIZE)
    groups = []
    for fixed in kernel.fixed_values:
        for first in range(0, count, size):
            drawn = [_draw_inputs(kernel, fixed, first + copy, random) for copy in range(size)]
            scalars = {name: value for name, value in drawn[0].items() if not kernel.args[name].is_array}
            groups.append([Sample(fixed, values | scalars) for values in drawn])
    return groups


def _draw_inputs(kernel, fixed, number, random):
    return {
        argument.name: np.array([fixed[argument.name]], argument.dtype)
        if argument.values
        else _draw_below(argument, argument.count(fixed), number, random)
        for argument in kernel.inputs
    }


def _draw_below(argument, count, number, random):
    """A number that `below` rules out is replaced: the highest by the bound's neighbour, any other by its remainder."""
    for turn in range(number, number + ATTEMPTS):
        limbs = _draw(argument, count, turn, random)
        if is_below(argument, limbs):
            return limbs
        limbs = limbs_of(argument, (-1 if turn == 1 else number_of(argument, limbs)) % argument.below, count)
        if not argument.range or all(argument.range[0] <= limb <= argument.range[1] for limb in limbs.tolist()):
            return limbs
    raise AssertionError(f"no `{argument.name}` was found that meets both `range` and `below`")


def _draw(argument, count, number, random):
    """First all lowest and all highest; then, in turn, one edge throughout, mixed edges, and twice uniform."""
    limits = np.iinfo(argument.dtype)
    low, high = argument.range or (limits.min, limits.max)
    middle = (low + high) // 2
    near = (low, high, low + 1, high - 1, middle, middle + 1, -1, 0, 1)
    edges = np.array([edge for edge in near if low <= edge <= high], argument.dtype)
    if number < 2:
        return np.full(count, edges[number])
    if number % 4 == 0:
        return np.full(count, random.choice(edges))
    if number % 4 == 1:
        return random.choice(edges, count)
    return random.integers(low, high, count, argument.dtype, endpoint=True)
