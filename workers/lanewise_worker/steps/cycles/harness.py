"""Builds the program that times a kernel: wherever it can, the very bytes that were proved, at their addresses."""

import io

from elftools.elf.elffile import ELFFile

from lanewise.manifest.signature import Case
from lanewise_worker.compiling.diagnostics import BuildFailure
from lanewise_worker.context import StepContext
from lanewise_worker.instrument import Instrument
from lanewise_worker.steps.cycles.call import TimedBuild, named_symbols, write_call
from lanewise_worker.steps.cycles.image import LARGEST_IMAGE, extent, image_of, symbols_of
from lanewise_worker.steps.cycles.programs import build_program


def build_harness(context: StepContext, instrument: Instrument, builds: list[tuple[Case, bytes]]) -> bytes:
    """`builds` is the head and perhaps the base: executables or, if the instrument links the kernel, one object."""
    workspace = context.workspace()
    if instrument.links_kernel:
        [(case, relocatable)] = builds
        workspace.write("kernel.o", relocatable)
        names = {name: f"symbol{index}" for index, name in enumerate(named_symbols(case))}
        sides = [TimedBuild(case, {name: f"(uintptr_t){alias}" for name, alias in names.items()})]
        declarations = [f'extern char {alias}[] __asm__("{name}");' for name, alias in names.items()]
        link = ["kernel.o"]
    else:
        elves = [ELFFile(io.BytesIO(program)) for _, program in builds]
        if len(addresses := extent(elves)) > LARGEST_IMAGE:
            raise BuildFailure(f"code and data may have {LARGEST_IMAGE >> 20} MiB")
        sides = [
            TimedBuild(
                case,
                {name: hex(at) for name, at in symbols_of(elf).items()},
                (addresses.start, image_of(elf, addresses)),
            )
            for (case, _), elf in zip(builds, elves, strict=True)
        ]
        declarations = [rf'__asm__(".pushsection .kernel, \"awxR\"; .zero {len(addresses)}; .popsection");']
        link = [f"--image-base={addresses.start:#x}", f"--section-start=.kernel={addresses.start:#x}"]
    write_call(workspace, sides, instrument.effort.pool_bytes, declarations)
    return build_program(context, instrument, workspace, "harness.c", {"SIDES": len(sides)}, link)
