"""The reference for the architectures that this machine cannot run: QEMU, with a driver inside it."""

import subprocess
from pathlib import Path

import numpy as np

from tests.instructions.harness.target import WINDOW_END, Outcome, Target

PAGE = 4096


class Emulated(Target):
    compiler: tuple[str, ...]
    emulator: tuple[str, ...]
    runtime = "linux.c"

    def driver(self) -> str:
        """The runtime, in assembly: `_start`, `system_call`, `enter`, `faulted`, and the macro `leave`."""
        raise NotImplementedError

    def offset(self, register):
        return 8 * self.slots[register].start

    def build(self, source, folder):
        size = 8 * self.record_words
        record = f'.section .record, "aw"\n.space {PAGE - size}\n.globl record\nrecord: .space {size}\n'
        leaves = "".join(f"leave{outcome:d}: leave {outcome:d}\n" for outcome in Outcome if outcome != Outcome.FAULT)
        names = ".globl _start, system_call, enter, faulted\n"
        (folder / "cases.s").write_text(f"{record}.text\n{names}{self.driver()}\n{leaves}.balign 4\n{source}")
        flags = ["-O1", "-nostdlib", "-static", "-fno-pie", "-no-pie", f"-DRECORD_SIZE={size}"]
        layout = f"-Wl,-Ttext=0x20100000,--section-start=.record={WINDOW_END - PAGE:#x},--build-id=none"
        sources = ["cases.s", Path(__file__).with_name(self.runtime)]
        subprocess.run([*self.compiler, *flags, layout, *sources, "-o", "cases"], cwd=folder, check=True)
        return folder / "cases"

    def execute(self, program, records):
        starts, endings = program.with_name("starts"), program.with_name("endings")
        records.tofile(starts)
        with starts.open("rb") as source, endings.open("wb") as sink:
            command = [*self.emulator, program]
            run = subprocess.run(
                command, stdin=source, stdout=sink, stderr=subprocess.PIPE, cwd=program.parent, timeout=300
            )
        assert not run.returncode, run.stderr.decode()
        return np.fromfile(endings, np.uint64).reshape(records.shape)
