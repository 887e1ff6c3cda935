"""Runs a variant on inputs in the kernel's own order, and gives its outputs as they lie in memory."""

import random
from collections.abc import Mapping, Sequence

from lanewise_circuit.statement.case import RETURN
from lanewise_cli.starter.calls import Call, Caller, Returned
from lanewise_cli.starter.draft import Arrangement, Draft, DraftArgument
from lanewise_cli.starter.shapes import WIDEST, first_values

Instance = dict[str, list[int]]
"""The elements of each input, or of each output. A scalar is a list of one."""
Ranges = Mapping[str, tuple[int, int]]
OnEntry = Mapping[str, Arrangement]

UNWRITTEN = 0x5A
"""What an output holds on entry. With 0, a variant that writes nothing would agree with one that writes zeros."""


def random_instances(draft: Draft, ranges: Ranges, count: int) -> list[Instance]:
    generator = random.Random(0)

    def elements(argument: DraftArgument) -> list[int]:
        lowest, highest = ranges[argument.name]
        return [lowest + generator.getrandbits(80) % (highest - lowest + 1) for _ in range(argument.count)]

    return [{each.name: elements(each) for each in draft.inputs} for _ in range(count)]


def extreme_instances(draft: Draft, ranges: Ranges, count: int) -> list[Instance]:
    """All lowest, all highest, and then mixed."""
    generator = random.Random(0)
    ends = [(0,), (1,), *[(0, 1)] * (count - 2)]
    return [
        {each.name: [ranges[each.name][end] for end in generator.choices(own, k=each.count)] for each in draft.inputs}
        for own in ends
    ]


def outputs_of(caller: Caller, draft: Draft, instances: Sequence[Instance], on_entry: OnEntry) -> list[Instance] | None:
    """None unless every call returns. Elements that do not count are 0."""
    copies = caller.variant.copies
    padded = [*instances, *[instances[0]] * (-len(instances) % copies)]
    groups = (padded[first : first + copies] for first in range(0, len(padded), copies))
    results = caller.run([_call(caller, draft, group, on_entry) for group in groups])
    if not all(results):
        return None
    return [_outputs(caller, draft, each, copy) for each in results if each for copy in range(copies)][: len(instances)]


def pointers_of(caller: Caller, draft: Draft, instances: Sequence[Instance], on_entry: OnEntry) -> list[str | None]:
    """Where the result of each call points."""
    results = caller.run([_call(caller, draft, [each] * caller.variant.copies, on_entry) for each in instances])
    return [each.pointer if each else None for each in results]


def _stored(elements: list[int], arrangement: Arrangement) -> list[int]:
    if arrangement.factors:
        elements = [element * factor for element, factor in zip(elements, arrangement.factors, strict=True)]
    return (
        [element for _, element in sorted(zip(arrangement.order, elements, strict=True))]
        if arrangement.order
        else elements
    )


def _call(caller: Caller, draft: Draft, group: Sequence[Instance], on_entry: OnEntry) -> Call:
    arrays, spare = {}, {}
    for array in draft.arrays:
        unwritten = [UNWRITTEN] * array.count
        rows = [_stored(each.get(array.name, unwritten), on_entry.get(array.name, Arrangement())) for each in group]
        in_turn = zip(*rows, strict=True) if caller.variant.interleaved else rows
        arrays[array.name] = array.word.pack([element for row in in_turn for element in row])
        layout = caller.variant.layouts[array.name]
        slack = max(layout.read_slack, layout.write_slack)
        spare[array.name] = slack + -(len(arrays[array.name]) + slack) % WIDEST
    scalars = {name: group[0].get(name, [value])[0] for name, value in first_values(draft).items()}
    return Call(arrays, scalars, spare)


def _outputs(caller: Caller, draft: Draft, returned: Returned, copy: int) -> Instance:
    outputs, copies = {RETURN: [returned.result]}, caller.variant.copies
    for array in draft.outputs:
        whole = array.word.unpack(returned.arrays[array.name])
        own = (
            whole[copy::copies] if caller.variant.interleaved else whole[copy * array.count : (copy + 1) * array.count]
        )
        counted = range(returned.result if array.is_counted else array.count)
        outputs[array.name] = [element if index in counted else 0 for index, element in enumerate(own)]
    return outputs
