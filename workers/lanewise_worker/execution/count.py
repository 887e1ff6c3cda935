"""Runs a timing harness in Unicorn, where its clock is the count of the kernel's instructions, and prints its results.

Unicorn is under the GPL. It is loaded only in this process of its own, and nothing imports this module.
"""

import sys
from pathlib import Path
from typing import Any

import unicorn as uc
from elftools.elf.elffile import ELFFile

from lanewise_worker.execution.emulator import CPUS

_PAGE = 0x1000


def emulate(arch: str, harness: ELFFile, kernel_end: int, clock: int, finished: int, results: int) -> bytes:
    """The stack lies just below the address `clock`."""
    cpu = CPUS[arch]
    machine: Any = uc.Uc(cpu.arch, cpu.mode, cpu.model)  # type: ignore[attr-defined,no-untyped-call,call-arg]
    # The first page stays out, so that a null pointer is a crash.
    machine.mem_map(_PAGE, clock - _PAGE)
    for segment in harness.iter_segments("PT_LOAD"):
        machine.mem_write(segment["p_vaddr"], segment.data())
    for register, value in (cpu.setup | {"sp": clock - _PAGE}).items():
        machine.reg_write(cpu.number(register), value)
    executed = 0

    def count(*_: object) -> None:
        nonlocal executed
        executed += 1

    machine.hook_add(uc.UC_HOOK_CODE, count, begin=0, end=kernel_end - 1)
    machine.mmio_map(clock, _PAGE, lambda *_: executed % 2**32, None, None, None)
    try:
        machine.emu_start(harness["e_entry"], finished & ~1)
    except uc.UcError as error:  # type: ignore[attr-defined]
        sys.exit(f"the kernel crashed: {error}")
    size = int.from_bytes(machine.mem_read(results, 4), "little")
    return bytes(machine.mem_read(results, 4 + size))


if __name__ == "__main__":
    with Path(sys.argv[2]).open("rb") as file:
        sys.stdout.buffer.write(emulate(sys.argv[1], ELFFile(file), *map(int, sys.argv[3:])))
