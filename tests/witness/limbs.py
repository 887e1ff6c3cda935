"""Arrays that hold one number, by `radix`."""

from itertools import pairwise

import numpy as np


def positions(argument, count):
    radix = argument.radix
    return radix if isinstance(radix, list) else [radix * index for index in range(count)]


def number_of(argument, limbs):
    return sum(int(limb) << at for limb, at in zip(limbs, positions(argument, len(limbs)), strict=True))


def limbs_of(argument, number, count):
    """Each takes the bits up to the next one's position, and the last takes the rest."""
    starts = positions(argument, count)
    lower = [(number % (1 << end)) >> start for start, end in pairwise(starts)]
    return np.array([*lower, number >> starts[-1]], argument.dtype)


def is_below(argument, limbs):
    return argument.below is None or 0 <= number_of(argument, limbs) < argument.below
