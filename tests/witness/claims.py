"""Which checks one variant's runs contradict."""

import numpy as np

from tests.witness.layouts import fields
from tests.witness.limbs import is_below, number_of
from tests.witness.manifest import RETURN, evaluate_each, names_in

CLAIMS = ("equivalence", "spec", "output_range", "memory_safety")


def objections(kernel, name, runs):
    """By check, the first reason why it cannot be `proved`. `runs` has those of each variant, by where they ran."""
    found = {}
    for where, run in runs[name].items():
        for checks, reason in _faults(kernel, name, run):
            found = dict.fromkeys(checks, f"{reason} ({where})") | found
    if "equivalence" not in found and (reason := _difference(kernel, name, runs)):
        found["equivalence"] = reason
    return found


def _faults(kernel, name, run):
    if run.crash:
        yield CLAIMS, f"it ends in {run.crash}"
    if run.damage:
        yield ("equivalence", "memory_safety"), f"it changes {', '.join(sorted(run.damage))}"
    for sample, outputs in run.outputs:
        for argument in map(kernel.variants[name].stored, kernel.outputs):
            elements = _counted(argument, outputs)
            if argument.length and outputs[RETURN] != [len(elements)]:
                yield ("equivalence",), f"it returns the length {outputs[RETURN][0]}, outside `{argument.name}`"
            if argument.output_range:
                low, high = argument.output_range
                if outside := [element for element in elements if not low <= element <= high]:
                    yield ("output_range",), f"`{argument.name}` holds {outside[0]}"
            if not is_below(argument, elements):
                yield ("output_range",), f"`{argument.name}` is the number {number_of(argument, elements)}"
            if argument.name in kernel.spec and (reason := _against_spec(kernel, name, argument, sample, outputs)):
                yield ("spec",), reason


def _counted(argument, outputs):
    return outputs[argument.name][: max(outputs[RETURN][0], 0) if argument.length else None]


def _meaning(kernel, name, argument, outputs):
    """An output as the kernel's own: without the variant's factor, and reduced. A number is one element."""
    elements = _counted(argument, outputs)
    if argument.radix:
        elements = [number_of(kernel.variants[name].stored(argument), elements)]
    if not argument.modulo:
        return elements
    inverse = pow(kernel.variants[name].args[argument.name].factor, -1, argument.modulo)
    return [element * inverse % argument.modulo for element in elements]


def _difference(kernel, name, runs):
    """Every call on one input, of either side, must give the same."""
    first = {}
    for side in dict.fromkeys((kernel.reference, name)):
        for where, run in runs[side].items():
            if run.crash or run.damage:
                return f"`{side}` is not safe to call ({where})"
            for sample, outputs in run.outputs:
                meanings = {argument.name: _meaning(kernel, side, argument, outputs) for argument in kernel.outputs}
                source, expected = first.setdefault(sample, (f"`{side}` ({where})", meanings))
                for output, elements in meanings.items():
                    if mismatch := _mismatch(output, elements, expected[output]):
                        return f"{mismatch} as from {source}, in `{side}` ({where})"
    return None


def _against_spec(kernel, name, argument, sample, outputs):
    formula = kernel.spec[argument.name]
    if argument.radix or formula.bits == 8 * argument.dtype.itemsize:
        found, modulo = _meaning(kernel, name, argument, outputs), argument.modulo
    else:
        found, modulo = fields(np.array(_counted(argument, outputs)).astype(argument.dtype), formula.bits), None
    columns = {}
    for used in names_in(formula.expr):
        values = sample.values[used]
        if kernel.args[used].radix:
            columns[used] = [number_of(kernel.args[used], values)] * len(found)
            continue
        column = fields(values, formula.input_bits[used]) if used in formula.input_bits else values.tolist()
        columns[used] = column if kernel.args[used].is_array else column * len(found)
    try:
        expected = evaluate_each(formula.expr, columns, len(found))
    except ZeroDivisionError:
        return f"the formula of `{argument.name}` divides by zero"
    if mismatch := _mismatch(argument.name, found, [each % modulo for each in expected] if modulo else expected):
        return f"{mismatch} as by the formula"
    return None


def _mismatch(output, found, expected):
    if found == expected:
        return None
    for index, (one, other) in enumerate(zip(found, expected, strict=False)):
        if one != other:
            return f"`{output}[{index}]` is {one}, not {other}"
    return f"`{output}` has {len(found)} elements, not {len(expected)}"
