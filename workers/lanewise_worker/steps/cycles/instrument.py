"""A meter as its runner knows it: how to build a program for it, and how to run one on it."""

import io
import os
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import resources
from typing import Literal

from elftools.elf.elffile import ELFFile

from lanewise.manifest.fields import Arch
from lanewise_worker.context import StepContext, Workspace
from lanewise_worker.sandbox.interface import Command, Completed, Limits
from lanewise_worker.sandbox.process import supervise
from lanewise_worker.settings import BoardSettings
from lanewise_worker.steps.build.diagnostics import require_success
from lanewise_worker.steps.build.targets import clang_flags
from lanewise_worker.steps.cycles.image import EMULATED_COUNTER, HARNESS_ADDRESS, symbols_of

BATCHES = 11
NO_CORE, NO_COUNTER = 71, 72
"""Exit statuses of a program that could not start to measure."""


@dataclass(frozen=True)
class Effort:
    most_runs: int
    fewest_runs: int
    pool_bytes: int
    seconds: int


_ON_LINUX = Effort(most_runs=10_000, fewest_runs=3, pool_bytes=64 << 10, seconds=30)
# With no cache and no interrupts, a few runs say all there is to say.
_ON_A_MICROCONTROLLER = Effort(most_runs=9, fewest_runs=1, pool_bytes=16 << 10, seconds=300)
_EMULATED = Effort(most_runs=1, fewest_runs=1, pool_bytes=16 << 10, seconds=120)


@dataclass(frozen=True)
class Instrument:
    kind: Literal["native", "board", "emulator"]
    arch: Arch
    core: int = 0
    counts_cycles: bool = False
    board: BoardSettings = field(default_factory=BoardSettings)
    perf_type: int = 0
    """Of `perf_event_open`; 0 is the hardware's counters."""

    @property
    def on_linux(self) -> bool:
        return self.kind != "emulator" and self.arch in (Arch.X86_64, Arch.AARCH64)

    @property
    def links_kernel(self) -> bool:
        """A microcontroller has no memory at the addresses that the kernel was built for."""
        return self.kind == "board" and not self.on_linux

    @property
    def effort(self) -> Effort:
        return _ON_LINUX if self.on_linux else _ON_A_MICROCONTROLLER if self.links_kernel else _EMULATED

    def build(
        self, context: StepContext, workspace: Workspace, source: str, macros: Mapping[str, object], link: Sequence[str]
    ) -> bytes:
        """Raises BuildFailure."""
        own = resources.files(__package__)
        workspace.write(source, own.joinpath(source).read_bytes())
        workspace.write("platform.h", own.joinpath("linux.h" if self.on_linux else "bare.h").read_bytes())
        settings = {**self._macros(), **macros}
        workspace.write("settings.h", "".join(f"#define {name} {value}\n" for name, value in settings.items()).encode())
        if self.links_kernel:
            workspace.write("board.ld", own.joinpath("board.ld").read_bytes())
            workspace.write("memory.ld", self.board.memory_map().encode())
        placement = "--script=board.ld" if self.links_kernel else f"-Ttext={HARNESS_ADDRESS:#x}"
        compiling = [*clang_flags(self.arch, []), "-O2", "-ffreestanding", "-c", source, "-o", "program.o"]
        linking = ["ld.lld", "-static", "--threads=1", "--gc-sections", placement, *link, "-o", "program", "program.o"]
        for arguments in (compiling, linking):
            require_success(arguments[0], context.run("clang", arguments, workspace))
        program = workspace.read("program")
        assert program
        return program

    def run(self, context: StepContext, program: bytes) -> tuple[Completed, bytes]:
        """How it ended, and what it emitted."""
        workspace, caps = context.workspace(), Limits(seconds=self.effort.seconds)
        workspace.write("program", program, executable=True)
        if self.kind == "native":
            done = context.run(None, ["./program"], workspace, caps)
        elif self.kind == "emulator":
            symbols = symbols_of(ELFFile(io.BytesIO(program)))
            addresses = map(str, (HARNESS_ADDRESS, EMULATED_COUNTER, symbols["finished"], symbols["results"]))
            arguments = ["-m", "lanewise_worker.execution.count", self.arch, "program", *addresses]
            done = context.run("python", arguments, workspace, caps)
        else:
            done = self._run_on_board(context, workspace, caps)
        size = int.from_bytes(done.stdout[:4], "little")
        return done, done.stdout if self.on_linux else done.stdout[4 : 4 + size]

    def _run_on_board(self, context: StepContext, workspace: Workspace, caps: Limits) -> Completed:
        """The operator's own command, outside the sandbox: it needs a USB port or the network."""
        argv = [*shlex.split(self.board.command or ""), str(workspace.folder / "program")]
        env = {name: value for name, value in os.environ.items() if not name.startswith("LANEWISE_")}
        command = Command(argv, workspace.folder, limits=caps, on_stderr=context.log.write)
        done = supervise(argv, env, command, context.cancel)
        context.hit_limit |= not done.ok  # A loose cable looks like a crash, so ask again next time.
        return done

    def _macros(self) -> dict[str, object]:
        # About 40 ms a batch. AArch64's timer may tick as slowly as 24 MHz.
        slow_timer = self.arch is Arch.AARCH64 and self.on_linux and not self.counts_cycles
        return {
            "BATCHES": BATCHES,
            "MOST_RUNS": self.effort.most_runs,
            "FEWEST_RUNS": self.effort.fewest_runs,
            "MOST_ROUNDS": 300,
            "BATCH_BUDGET": 2_000_000 if slow_timer else 100_000_000,
            "CORE": self.core,
            "USE_PERF": int(self.counts_cycles),
            "PERF_TYPE": self.perf_type,
            "NO_CORE": NO_CORE,
            "NO_COUNTER": NO_COUNTER,
            **({"EMULATED_COUNTER": hex(EMULATED_COUNTER)} if self.kind == "emulator" else {}),
        }
