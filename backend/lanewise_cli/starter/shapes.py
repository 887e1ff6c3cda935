"""Finds by running a function how long its arrays are, which it reads and writes, and how they must be aligned."""

import random
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from lanewise.manifest.fields import Role
from lanewise_cli.starter.calls import Call, Caller, Returned
from lanewise_cli.starter.draft import Draft, DraftArgument, DraftLayout, DraftVariant, GaveUp

LONGEST = 1 << 14
"""In bytes."""
ALIGNMENTS = (1, 2, 4, 8, 16, 32, 64)
WIDEST = ALIGNMENTS[-1]
GUESSES_A_ROUND = 8
MOST_COPIES, MOST_SLACK = 16, 4096
FILLS = ("random", "other", "zeros", "ones")
"""A sampler reads furthest on bytes that it rejects, and writes furthest on those that it takes."""

Sizes = dict[str, int]
Scalars = Mapping[str, int]


class NeverReturns(GaveUp):
    pass


@cache
def _bytes(fill: str, name: str) -> bytes:
    if fill in ("zeros", "ones"):
        return (b"\0" if fill == "zeros" else b"\xff") * LONGEST
    if fill == "other":
        return bytes(byte ^ 0xFF for byte in _bytes("random", name))
    return random.Random(name).randbytes(LONGEST)


def _call(sizes: Sizes, scalars: Scalars, fill: str, flush: str | None = None) -> Call:
    """Each array is aligned as well as can be, but for the one that is `flush` with the end of memory."""
    spare = {name: -size % WIDEST for name, size in sizes.items() if name != flush}
    return Call({name: _bytes(fill, name)[:size] for name, size in sizes.items()}, scalars, spare)


def first_values(draft: Draft) -> dict[str, int]:
    return {
        each.name: each.values[0] if each.values else 1 for each in draft.arguments if not each.parameter.is_pointer
    }


def survives(caller: Caller, draft: Draft, ways: Sequence[Sequence[str]]) -> list[bool]:
    """Whether it returns on long arrays, for each list of what is passed."""
    call = _call({each.name: LONGEST for each in draft.arrays}, first_values(draft), "zeros")
    return [bool(each) for each in caller.run([Call(call.arrays, call.scalars, passed=way) for way in ways])]


class _Reach:
    """How far one function goes into each array."""

    def __init__(self, caller: Caller, draft: Draft, scalars: Scalars) -> None:
        self._caller, self._scalars = caller, scalars
        self.sizes = {each.name: LONGEST for each in draft.arrays}
        self._calls = {fill: _call(self.sizes, scalars, fill) for fill in FILLS}
        returned = zip(FILLS, caller.run(list(self._calls.values())), strict=True)
        self.returned = {fill: each for fill, each in returned if each}
        if not self.returned:
            causes = "it may need longer ones, a valid state, or a scalar that --value gives"
            raise NeverReturns(f"{caller.variant.name} does not return on arrays of {LONGEST >> 10} KiB; {causes}")

    def written(self, name: str, fills: Sequence[str] = FILLS) -> set[int]:
        """The bytes that some run changed."""
        runs = (
            (self._calls[fill].arrays[name], each.arrays[name]) for fill, each in self.returned.items() if fill in fills
        )
        changed = [(before, after) for before, after in runs if before != after]
        return {at for before, after in changed for at, (a, b) in enumerate(zip(before, after, strict=True)) if a != b}

    def _passing(self, candidates: Sequence[int], call: Callable[[int, str], Call]) -> list[int]:
        fills = [fill for fill in self.returned if fill != "other"] or ["other"]
        results = iter(self._caller.run([call(each, fill) for each in candidates for fill in fills]))
        return [each for each in candidates if all([next(results) for _ in fills])]  # noqa: C419 - it takes them all

    def alignment(self, name: str) -> int:
        def call(align: int, fill: str) -> Call:
            plain = _call(self.sizes, self._scalars, fill)
            return Call(plain.arrays, plain.scalars, {**plain.spare, name: plain.spare[name] + 2 * WIDEST - align})

        return min(self._passing(ALIGNMENTS[:-1], call), default=WIDEST)

    def shorten(self, name: str, step: int, likely: int) -> int:
        """To the least multiple of `step` that it keeps to."""
        fails, passes = -step, self.sizes[name] // step * step
        likely += -likely % step
        guesses = [each for each in (likely - step, likely) if fails < each < passes]
        while passes - fails > step:
            left = range(fails + step, passes, step)
            guesses = guesses or list(left[len(left) // (2 * GUESSES_A_ROUND) :: -(-len(left) // GUESSES_A_ROUND)])
            good = self._passing(
                guesses, lambda size, fill: _call(self.sizes | {name: size}, self._scalars, fill, name)
            )
            passes = min(good, default=passes)
            fails, guesses = max([fails, *(each for each in guesses if each < passes)]), []
        self.sizes[name] = passes
        return passes

    def measure(self, array: DraftArgument, likely: int = 0) -> tuple[int, int]:
        """The alignment that it needs, and the bytes that it reaches, rounded up to that."""
        align = max(self.alignment(array.name), array.word.size)
        return align, self.shorten(array.name, align, max(likely, max(self.written(array.name), default=-1) + 1))


def measure_reference(caller: Caller, draft: Draft) -> None:
    scalars = first_values(draft)
    reach = _Reach(caller, draft, scalars)
    for array in draft.arrays:
        unit = array.parameter.unit
        align, size = reach.measure(array, unit)
        reach.sizes[array.name] = size = max(size + -size % unit, unit)
        array.count = size // array.word.size
        caller.variant.layouts[array.name] = DraftLayout(align=align)
        if unit == array.word.size or size > unit:
            array.doubts["type"] = "as far as the reference went"
    for array in draft.arrays:
        _find_role(caller, draft, array, reach)
    if not draft.outputs and not draft.returns:
        raise GaveUp(f"the reference wrote nothing, and has no result{' but a pointer' * draft.returns_pointer}")
    _find_growth(caller, draft, scalars)
    for array in draft.arrays:
        if array.size or array.bytes > array.parameter.unit:  # a manifest has members for one struct only
            array.parameter = replace(array.parameter, members=())


def _find_role(caller: Caller, draft: Draft, array: DraftArgument, reach: _Reach) -> None:
    name, written = array.name, reach.written(array.name)
    if not written:
        # What changes nothing is `inout` all the same where a variant reorders the array.
        array.role = Role.IN if array.parameter.is_const or draft.returns or len(draft.arrays) > 1 else Role.INOUT
        return
    ends = [
        (max(reach.written(name, [fill]), default=-1) // array.word.size + 1, each.result)
        for fill, each in reach.returned.items()
    ]
    array.is_counted = bool(draft.returns) and len({result for _, result in ends}) > 1
    array.is_counted &= all(0 <= result <= array.count and end <= result + 1 for end, result in ends)
    # Zeros that are written over zeros do not show, so not every run is seen to get as far as it says.
    array.is_counted &= any(result > 1 and end >= result - 1 for end, result in ends)
    # A conditional move keeps the old contents only where its flag is 0.
    zeros = first_values(draft) | {each.name: 0 for each in draft.inputs if not each.parameter.is_pointer}
    plain = (_call(reach.sizes, first_values(draft), "random"), _call(reach.sizes, zeros, "zeros"))
    others = (
        replace(call, arrays={**call.arrays, name: _bytes(fill, name)[: array.bytes]})
        for call in plain
        for fill in FILLS
    )
    results = [_outcome(draft, reach, each) for each in caller.run(list(others))]
    is_alike = all(row.count(row[0]) == len(row) for row in (results[: len(FILLS)], results[len(FILLS) :]))
    array.role = Role.OUT if results[0] and is_alike else Role.INOUT
    if array.is_counted:
        array.doubts["length"] = "the reference wrote as many elements as it returned"


def _outcome(draft: Draft, reach: _Reach, returned: Returned | None) -> list[object] | None:
    """All that counts of a run."""
    if not returned:
        return None
    outputs = (each for each in draft.arrays if reach.written(each.name))
    ends = {each.name: returned.result * each.word.size if each.is_counted else None for each in outputs}
    return [returned.result, *(returned.arrays[name][:end] for name, end in ends.items())]


def _find_growth(caller: Caller, draft: Draft, scalars: Scalars) -> None:
    """Raises one length at a time."""
    for length in draft.arguments:
        if not length.values or len(length.values) < 2:
            continue
        first, last = length.values[0], length.values[-1]
        reach = _Reach(caller, draft, {**scalars, length.name: last})
        for array in draft.arrays:
            size = reach.measure(array, array.bytes * last // max(first, 1))[1]
            more = max(size + -size % array.parameter.unit - array.bytes, 0) // array.word.size
            if more % (last - first):
                raise GaveUp(f"`{array.name}` does not grow evenly with `{length.name}`; give that one --value")
            array.growth |= {length.name: more // (last - first)} if more else {}
    for array in draft.arrays:
        if own := array.growth:
            terms = [name if slope == 1 else f"{slope} * {name}" for name, slope in own.items()]
            rest = array.count - sum(slope * scalars[name] for name, slope in own.items())
            array.size = " + ".join(terms) + (f" {'+' if rest > 0 else '-'} {abs(rest)}" if rest else "")


def measure_variant(caller: Caller, draft: Draft) -> None:
    variant, reach = caller.variant, _Reach(caller, draft, first_values(draft))
    measured = {array.name: reach.measure(array, array.bytes) for array in draft.arrays}
    ratios = {measured[array.name][1] / array.bytes for array in draft.arrays}
    if len(ratios) == 1 and (ratio := ratios.pop()).is_integer() and 1 < ratio <= MOST_COPIES:
        variant.copies = int(ratio)
    for array in draft.arrays:
        _make_room(variant, array, *measured[array.name], reach.written(array.name))
    for longer in draft.at_other_lengths():
        with suppress(NeverReturns):  # the comparison will say that it differs
            reach = _Reach(caller, longer, first_values(longer))
            for array in longer.arrays:
                _make_room(variant, array, *reach.measure(array, array.bytes), reach.written(array.name))


def _make_room(variant: DraftVariant, array: DraftArgument, align: int, reached: int, written: set[int]) -> None:
    """Widens its layout to allow what it did at one length."""
    size, layout = array.bytes * variant.copies, variant.layouts[array.name]
    layout.align = max(layout.align, align)
    layout.scratch |= bool(written) and array.role is Role.IN
    layout.write_slack = max(max(written, default=0) + 1 - size, layout.write_slack)
    # No crash tells how much of its last aligned block it reads, and a load that needs the alignment takes all.
    if reached > size + layout.write_slack:
        layout.read_slack = max(reached - size, layout.read_slack)
    if max(layout.read_slack, layout.write_slack) > MOST_SLACK:
        raise GaveUp(f"{variant.name} goes {reached - size} bytes further into `{array.name}` than the reference")
