"""Runs the engine's probes on the real code, compares each ending with the model's, and reads the outputs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from lanewise.manifest.fields import Role
from lanewise.manifest.signature import Argument, Binding, Case, Layout, Signature
from lanewise_circuit.answer import Analysis, ProbeCall
from lanewise_circuit.statement.case import RETURN, SideName
from lanewise_worker.context import StepContext
from lanewise_worker.execution.batch import CannotRun, Ending
from lanewise_worker.execution.runner import run_real_code

Numbers = dict[str, list[int]]


@dataclass
class Replayed:
    """One side on one probe."""

    endings: list[Ending]
    outputs: list[Numbers] | None
    """For each instance, in the kernel's own order; None unless every call returned."""
    surprise: str | None
    """How the real code departed from the model's prediction."""
    faulty: bool


@dataclass
class Replay:
    """Of one case."""

    sides: dict[SideName, list[Replayed]] = field(default_factory=dict)
    not_run: dict[SideName, str] = field(default_factory=dict)


def replay(
    context: StepContext, programs: Mapping[SideName, bytes], cases: Sequence[Case], analyses: Sequence[Analysis]
) -> list[Replay]:
    replays = [Replay() for _ in cases]
    for side, program in programs.items():
        runs = [run for analysis in analyses for probe in analysis.probes for run in probe.runs.get(side, ())]
        if not runs:
            continue
        used = sorted({feature for analysis in analyses for feature in analysis.features_used.get(side, ())})
        try:
            endings = iter(run_real_code(context, program, cases[0].binding(side), [run.start for run in runs], used))
        except CannotRun as reason:
            for each in replays:
                each.not_run[side] = str(reason)
            continue
        context.log.write(f"ran the {side}'s real code {len(runs)} times\n")
        for case, analysis, each in zip(cases, analyses, replays, strict=True):
            if results := analysis.result_registers.get(side):
                each.sides[side] = [
                    _replayed(case, side, results, probe.runs[side], list(islice(endings, len(probe.runs[side]))))
                    for probe in analysis.probes
                ]
    return replays


def _replayed(
    case: Case, side: SideName, results: list[tuple[str, int]], runs: list[ProbeCall], endings: list[Ending]
) -> Replayed:
    pairs = list(zip(runs, endings, strict=True))
    outputs = None
    if not any(ending.fault for ending in endings):
        outputs = [each for pair in pairs for each in _outputs(case.signature, case.binding(side), results, *pair)]
    surprise = next(filter(None, (_surprise(*pair) for pair in pairs)), None)
    return Replayed(endings, outputs, surprise, any(run.faulty for run in runs))


def _surprise(run: ProbeCall, ending: Ending) -> str | None:
    if not run.predicted:
        return None
    if ending.fault:
        return f"the real code {ending.fault}, and the model returns"
    unpredicted = set(run.unpredicted)
    for block in run.predicted.memory:
        predicted = bytes.fromhex(block.content)
        if (real := ending.read(block.address, len(predicted))) != predicted:
            for address, (ours, theirs) in enumerate(zip(predicted, real, strict=False), block.address):
                if ours != theirs and address not in unpredicted:
                    near = [
                        (name, address - at) for name, at in run.arrays.items() if 0 <= at - block.address < len(real)
                    ]
                    where = "byte {1} of `{0}`".format(*near[0]) if near else "a byte of the stack"
                    return f"{where} is {theirs:#x}, and the model says {ours:#x}"
    for name, value in run.predicted.registers.items():
        if ending.registers.get(name) != value:
            return f"{name.lower()} is {ending.registers.get(name, 0):#x}, and the model says {value:#x}"
    return None


def _outputs(
    signature: Signature, binding: Binding, results: list[tuple[str, int]], run: ProbeCall, ending: Ending
) -> list[Numbers]:
    """The layouts are undone here on numbers, apart from the engine's own handling of them."""
    copies = binding.copies
    instances: list[Numbers] = [{} for _ in range(copies)]
    for copy, numbers in enumerate(instances):
        for argument in map(binding.stored, signature.arguments):
            if argument.role is not Role.IN:
                count, layout = argument.count or 0, binding.layouts[argument.name]
                whole = argument.word.unpack(
                    ending.read(run.arrays[argument.name], count * copies * argument.word.size)
                )
                stored = whole[copy::copies] if layout.interleaved else whole[copy * count : (copy + 1) * count]
                numbers[argument.name] = _in_kernel_order(stored, argument, layout)
        if word := signature.returns:
            content = b"".join(ending.registers[name].to_bytes(bits // 8, "little") for name, bits in results)
            numbers[RETURN] = word.unpack(content[: word.size])
    return instances


def _in_kernel_order(stored: list[int], argument: Argument, layout: Layout) -> list[int]:
    elements = [stored[position] for position in layout.output_order] if layout.output_order else stored
    if not layout.bit_order:
        return elements
    plain = (sum(((element >> at) & 1) << bit for bit, at in enumerate(layout.bit_order)) for element in elements)
    return argument.word.unpack(b"".join(number.to_bytes(argument.word.size, "little") for number in plain))
