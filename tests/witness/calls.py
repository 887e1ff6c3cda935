"""One run of a linked program: many calls in a row, and all that each left behind."""

import signal
import subprocess
from dataclasses import dataclass, field

import numpy as np

from tests.witness.caller import watched
from tests.witness.inputs import Sample
from tests.witness.layouts import from_memory, to_memory
from tests.witness.limbs import limbs_of, number_of
from tests.witness.linking import PAGE
from tests.witness.manifest import RETURN

WORDS, MARGIN = 32, 256
HANG_SECONDS = 120
# driver.c's `struct call`, and its exit status for a fault of its own.
_FIELDS = [
    *((name, "<u8") for name in ("read_only", "stack_shift", "junk")),
    *((name, "<u8", WORDS) for name in ("passed", "before", "after")),
    ("result", "<i8"),
]
_BROKEN = 99


@dataclass
class Run:
    calls: int = 0
    """Those that returned."""
    outputs: list[tuple[Sample, dict]] = field(default_factory=list)
    """By name and in the kernel's order. The result is the number that the caller saw, which may not fit its type."""
    crash: str | None = None
    damage: set[str] = field(default_factory=set)
    """What changed, and should not have."""


@dataclass
class _Call:
    instances: list[Sample]
    places: dict[str, tuple[int, int, int]]
    """Each array's arena, start and end."""


def run_calls(kernel, variant, groups, program, cpu, random):
    """Each sample once, and then the first few again, with other junk around them and in other places."""
    rotations = [(group[n:] + group[:n])[: variant.copies] for group in groups for n in range(len(group))]
    order = [rotations[index] for index in random.permutation(len(rotations))]
    size = _arena_size(kernel, variant)
    calls = [_place(kernel, variant, each, size, number, random) for number, each in enumerate(order + order[:4])]
    record = np.dtype([*_FIELDS, ("arenas", "u1", (len(kernel.arrays), size))])
    sent = np.frombuffer(bytearray(random.bytes(len(calls) * record.itemsize)), record)
    for call, start in zip(calls, sent, strict=True):
        _fill(kernel, variant, call, start)

    header = np.array([len(calls), len(kernel.arrays), size], "<u8")
    printed, crash = _execute([*cpu, program.path], header.tobytes() + sent.tobytes())
    if crash:
        return Run(crash=crash)
    run, data_size = Run(calls=len(calls)), (len(printed) - sent.nbytes) // 2
    for call, start, end in zip(calls, sent, np.frombuffer(printed, record, len(calls), data_size), strict=True):
        run.outputs += _outputs(kernel, variant, call, end)
        run.damage.update(_damage(kernel, variant, call, start, end))
    changed = np.frombuffer(printed[:data_size], "u1") != np.frombuffer(printed[-data_size:], "u1")
    for own in program.own_data:
        changed[own] = False
    if changed.any():
        run.damage.add("a neighbour of its static data")
    return run


def _execute(command, given):
    """What it printed, and how it crashed."""
    try:
        done = subprocess.run(["prlimit", "--core=0", *command], input=given, capture_output=True, timeout=HANG_SECONDS)
    except subprocess.TimeoutExpired:
        return b"", "a hang"
    # A program that cannot start must not count as a kernel that was caught.
    assert done.returncode != _BROKEN and done.stdout, done.stderr.decode()
    if done.returncode < 0:
        return b"", signal.Signals(-done.returncode).name
    return done.stdout, f"exit status {done.returncode}" if done.returncode else None


def _size(argument, variant, fixed):
    stored = variant.stored(argument)
    return stored.count(fixed) * variant.args[argument.name].copies * stored.dtype.itemsize


def _slack(layout):
    return max(layout.read_slack, layout.write_slack)


def _arena_size(kernel, variant):
    uses = [(array, variant.args[array.name]) for array in kernel.arrays]
    sizes = [_size(array, variant, fixed) + _slack(layout) for array, layout in uses for fixed in kernel.fixed_values]
    return (max(sizes, default=0) + MARGIN) // PAGE * PAGE + PAGE


def _place(kernel, variant, instances, arena_size, number, random):
    """In turn against the upper guard page, against the lower one, and twice at no more than the declared alignment."""
    sharing = {array.name: [array] for array in kernel.arrays}
    for name, layout in variant.args.items():
        if layout.in_place and len(sharing[layout.in_place]) == 1 and random.integers(2):
            sharing[layout.in_place] += sharing.pop(name)
    places = {}
    for arena, arrays in enumerate(sharing.values()):
        sizes = {array.name: _size(array, variant, instances[0].fixed) for array in arrays}
        align = max(variant.args[name].align for name in sizes)
        room = max(size + _slack(variant.args[name]) for name, size in sizes.items())
        if number % 4 < 2:
            start = 0 if number % 4 else (arena_size - room) // align * align
        else:
            start = int(random.choice(range(align, MARGIN, 2 * align)))
        places |= {name: (arena, start, start + size) for name, size in sizes.items()}
    return _Call(instances, places)


def _writable(kernel, variant, call):
    """Spans, as in `places`."""
    for name, (arena, start, end) in call.places.items():
        layout = variant.args[name]
        if kernel.args[name].role != "in" or layout.scratch:
            yield arena, start, end
        if layout.write_slack:
            yield arena, end, end + layout.write_slack


def _elements(argument, variant, sample):
    stored, elements = variant.stored(argument), sample.values[argument.name]
    if stored is argument:
        return elements
    return limbs_of(stored, number_of(argument, elements), stored.count(sample.fixed))


def _fill(kernel, variant, call, record):
    """Whatever is not set here stays junk."""
    arenas = record["arenas"]
    for name, (arena, start, end) in call.places.items():
        if kernel.args[name].role != "out":
            instances = [_elements(kernel.args[name], variant, each) for each in call.instances]
            arenas[arena, start:end] = to_memory(instances, variant.args[name])
    writable = {arena for arena, _, _ in _writable(kernel, variant, call)}
    record["read_only"] = sum(1 << arena for arena in range(len(arenas)) if arena not in writable)
    record["stack_shift"] %= 256
    record["after"] = record["before"]
    for index, entry in enumerate(variant.call):
        if entry in call.places:
            arena, start, _ = call.places[entry]
            record["passed"][index] = arena * (arenas.shape[1] + PAGE) + start
        elif entry in kernel.args:
            value = call.instances[0].values[entry]
            content = value.astype("<u8") if kernel.args[entry].type == "usize" else value
            record["passed"][index : index + 1].view("u1")[: content.nbytes] = content.view("u1")


def _outputs(kernel, variant, call, record):
    outputs = [{} for _ in call.instances]
    for argument in map(variant.stored, kernel.outputs):
        if argument.name == RETURN:
            rows = [record["result"].reshape(1).view("<u8" if kernel.returns == "u64" else "<i8")] * len(outputs)
        else:
            arena, start, end = call.places[argument.name]
            rows = from_memory(record["arenas"][arena, start:end], argument.dtype, variant.args[argument.name])
        for output, row in zip(outputs, rows, strict=True):
            output[argument.name] = row.tolist()
    return zip(call.instances, outputs, strict=True)


def _damage(kernel, variant, call, start, end):
    yield from (name for index, name in enumerate(watched(variant)) if end["before"][index] != end["after"][index])
    changed = start["arenas"] != end["arenas"]
    for arena, first, last in _writable(kernel, variant, call):
        changed[arena, first:last] = False
    yield from (f"memory around `{name}`" for name, (arena, _, _) in call.places.items() if changed[arena].any())
