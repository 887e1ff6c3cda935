"""Arrays that hold one number: where their limbs lie, and whether a variant's limbs can hold the kernel's number."""

from itertools import pairwise

from lanewise import limits
from lanewise.manifest.fields import KeyFault, Role
from lanewise.manifest.signature import Argument
from lanewise_circuit.statement.case import Limbs


def limb_positions(radix: int | list[int] | None, count: int) -> list[int] | None:
    if radix is None:
        return None
    positions = [radix * index for index in range(count)] if isinstance(radix, int) else radix
    if not count:
        raise ValueError("needs an array with at least one element")
    if len(positions) != count:
        raise ValueError(f"has {len(positions)} positions; write one for each of the {count} elements")
    if positions[0] != 0 or any(low >= high for low, high in pairwise(positions)):
        raise ValueError("must start at 0 and rise; use `order` for limbs that lie in another order")
    if positions[-1] >= limits.NUMBER_BITS:
        raise ValueError(f"gives a number of more than {limits.NUMBER_BITS} bits")
    return positions


def check_satisfiable(argument: Argument) -> None:
    """A precondition that no input meets would make every claim true."""
    lowest, highest = argument.range or argument.word.bounds
    element = 0 if lowest <= 0 <= highest else lowest
    if argument.role is not Role.OUT and not argument.admits([element] * (argument.count or 0)):
        raise KeyFault("below", f"rules out the input whose limbs are all {element}; widen it, or `range`")


def check_limbs(limbs: Limbs, argument: Argument) -> None:
    if argument.role is not Role.IN and argument.output_range and not limbs.output_range:
        raise KeyFault("output_range", "is missing; the kernel's speaks of other limbs than this variant's")
    if limbs.output_range and (argument.role is Role.IN or not argument.output_range):
        raise KeyFault("output_range", "takes the place of the kernel's, and the kernel has none; add that first")
    if argument.role is Role.OUT:
        return
    least, greatest = (argument.number([end] * (argument.count or 0)) for end in argument.range or argument.word.bounds)
    if argument.below:
        least, greatest = max(least, 0), min(greatest, argument.below - 1)
    if least < 0:
        raise KeyFault("radix", f"`{argument.name}` may be negative, and is not split then; give it `below`")
    widest = max([*((1 << (high - low)) - 1 for low, high in pairwise(limbs.radix)), greatest >> limbs.radix[-1]])
    if widest > limbs.word.bounds[1]:
        raise KeyFault("radix", f"a limb of `{argument.name}` may need {widest.bit_length()} bits, too many for `type`")
