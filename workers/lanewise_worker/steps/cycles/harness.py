"""Builds a program that times the very bytes that were proved, at the addresses they were linked for."""

import io
import random
from importlib import resources

from elftools.elf.elffile import ELFFile

from lanewise.limits import MIB
from lanewise.manifest.fields import Role
from lanewise.manifest.signature import Argument, Case, Layout, Passed
from lanewise_worker.context import StepContext
from lanewise_worker.steps.build.diagnostics import BuildFailure, require_success
from lanewise_worker.steps.build.targets import clang_flags

BATCHES = 11
MOST_RUNS = 10_000
_FEWEST_RUNS = 5
_BATCH_TICKS = 100_000_000
_INPUT_POOL_BYTES = 64 * 1024
_LARGEST_IMAGE = 32 * MIB
_PAGE = 1 << 16
_HARNESS_ADDRESS = 0x10000000


def build_harness(context: StepContext, case: Case, program: bytes) -> bytes:
    elf = ELFFile(io.BytesIO(program))
    symbols = {
        symbol.name: symbol["st_value"]
        for table in elf.iter_sections("SHT_SYMTAB")
        for symbol in table.iter_symbols()  # type: ignore[attr-defined]
    }
    start, image = _image(elf, {symbols[name]: bytes.fromhex(text) for name, text in case.variant.globals.items()})
    inputs = [argument for argument in case.signature.arguments if argument.role is not Role.OUT]
    workspace = context.workspace()
    workspace.write("harness.c", resources.files(__package__).joinpath("harness.c").read_bytes())
    # Enough inputs that the branch predictor cannot learn a small kernel's, and few enough to stay in cache.
    input_bytes = sum((argument.count or 1) * argument.word.size for argument in inputs)
    input_sets = min(max(_INPUT_POOL_BYTES // max(input_bytes, 1), 2), MOST_RUNS)
    workspace.write("call.h", _call_header(case, inputs, input_sets, elf["e_entry"], symbols).encode())
    workspace.write("kernel.bin", image)
    generator = random.Random(0)
    for index, argument in enumerate(inputs):
        layout = case.variant.layouts.get(argument.name)
        sets = (_random_input(argument, layout, generator) for _ in range(input_sets))
        workspace.write(f"input{index}.bin", b"".join(sets))
    compile_ = [*clang_flags(case.variant.arch, []), "-O2", "-ffreestanding", "-c", "harness.c"]
    placement = [f"--image-base={start:#x}", f"--section-start=.kernel={start:#x}", f"-Ttext={_HARNESS_ADDRESS:#x}"]
    for arguments in (compile_, ["ld.lld", "-static", "--threads=1", *placement, "-o", "harness", "harness.o"]):
        require_success(arguments[0], context.run("clang", arguments, workspace))
    harness = workspace.read("harness")
    assert harness
    return harness


def _image(elf: ELFFile, patches: dict[int, bytes]) -> tuple[int, bytes]:
    segments = list(elf.iter_segments("PT_LOAD"))
    start = min(segment["p_vaddr"] for segment in segments) // _PAGE * _PAGE
    size = max(segment["p_vaddr"] + segment["p_memsz"] for segment in segments) - start
    if size > _LARGEST_IMAGE:
        raise BuildFailure(f"code and data may have {_LARGEST_IMAGE // MIB} MiB to be measured")
    image = bytearray(size)
    for address, content in [*((segment["p_vaddr"], segment.data()) for segment in segments), *patches.items()]:
        image[address - start : address - start + len(content)] = content
    return start, bytes(image)


def _random_input(argument: Argument, layout: Layout | None, generator: random.Random) -> bytes:
    """All elements share one range, so their order does not matter here; that of their bits does."""
    low, high = (argument.range or argument.word.bounds) if argument.value is None else (argument.value,) * 2
    count = (argument.count or 0) * layout.copies if layout else 1
    numbers = [generator.randint(low, high) for _ in range(count)]
    if layout and layout.bit_order:
        numbers = [sum((n >> bit & 1) << place for bit, place in enumerate(layout.bit_order)) for n in numbers]
    size = argument.word.size if layout else 8
    return b"".join((number % (1 << 8 * size)).to_bytes(size, "little") for number in numbers)


def _call_header(case: Case, inputs: list[Argument], input_sets: int, entry: int, symbols: dict[str, int]) -> str:
    lines = [
        f"enum {{ BATCHES = {BATCHES}, MOST_RUNS = {MOST_RUNS}, FEWEST_RUNS = {_FEWEST_RUNS} }};",
        f"#define BATCH_TICKS {_BATCH_TICKS}",
        r'__asm__(".pushsection .kernel, \"awx\"; .incbin \"kernel.bin\"; .popsection");',
    ]
    sizes = {}
    for argument in case.signature.arguments:
        if layout := case.variant.layouts.get(argument.name):
            sizes[argument.name] = (argument.count or 0) * layout.copies * argument.word.size
            room = sizes[argument.name] + max(layout.read_slack, layout.write_slack) + 1
            lines.append(f"static _Alignas(64) uint8_t arg_{argument.name}[{room}];")
        else:
            sizes[argument.name] = 8
            lines.append(f"static uint64_t arg_{argument.name}[1];")
    refills = []
    for index, argument in enumerate(inputs):
        size = sizes[argument.name]
        lines.append(f'static const uint8_t input{index}[] = {{\n#embed "input{index}.bin" if_empty(0)\n}};')
        refills.append(f"copy((uint8_t *)arg_{argument.name}, input{index} + run % {input_sets} * {size}, {size});")
    values = ", ".join(_value(passed, case, symbols) for passed in case.variant.call)
    types = ", ".join(["uint64_t"] * len(case.variant.call)) or "void"
    lines.append(f"static void refresh(size_t run) {{ {' '.join(refills)} }}")
    lines.append(f"static inline void call(void) {{ ((void (*)({types})){entry:#x})({values}); }}")
    return "\n".join(lines) + "\n"


def _value(passed: Passed, case: Case, symbols: dict[str, int]) -> str:
    if passed.argument in case.variant.layouts:
        return f"(uint64_t)arg_{passed.argument}"
    if passed.argument:
        return f"arg_{passed.argument}[0]"
    return f"{(symbols[passed.address_of] if passed.address_of else passed.constant or 0) % (1 << 64):#x}"
