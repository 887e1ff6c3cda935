"""`python -m lanewise_worker.execution.emulator BATCH`: runs foreign code in Unicorn, and prints the endings.

Unicorn is under the GPL. It is loaded only here, in a process of its own, and nothing imports this module.
"""

import sys
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Any

import unicorn as uc
from unicorn import arm64_const, arm_const, riscv_const

from lanewise_worker.execution.batch import EXECUTE, ILLEGAL, NO_RETURN, PAGE, READ, Area, Batch, Ending, Endings, Start

MOST_INSTRUCTIONS = 20_000_000
_NZCV = {"NG": 31, "ZR": 30, "CY": 29, "OV": 28}


@dataclass(frozen=True)
class Cpu:
    arch: int
    mode: int
    model: int
    constants: ModuleType
    prefix: str
    flags_register: str | None = None
    flags: dict[str, int] = field(default_factory=dict)
    setup: dict[str, int] = field(default_factory=dict)
    code_tag: int = 0

    def number(self, register: str) -> int:
        # SLEIGH keeps AArch64's vectors in SVE's registers.
        name = f"Q{register[1:]}" if register[0] == "z" and register[1:].isdigit() else register.upper()
        return int(getattr(self.constants, self.prefix + name))


CPUS = {
    "arm-m4": Cpu(
        *(
            uc.UC_ARCH_ARM,
            uc.UC_MODE_THUMB | uc.UC_MODE_MCLASS,
            arm_const.UC_CPU_ARM_CORTEX_M4,
            arm_const,
            "UC_ARM_REG_",
        ),
        flags_register="xpsr_nzcvqg",
        flags=_NZCV | {"Q": 27, "GE1": 16, "GE2": 17, "GE3": 18, "GE4": 19, "TB": 24},
        code_tag=1,
    ),
    "aarch64": Cpu(
        *(uc.UC_ARCH_ARM64, uc.UC_MODE_ARM, arm64_const.UC_CPU_ARM64_MAX, arm64_const, "UC_ARM64_REG_"),
        flags_register="nzcv",
        flags=_NZCV,
        setup={"cpacr_el1": 3 << 20},  # turns the vector unit on
    ),
    "riscv32": Cpu(uc.UC_ARCH_RISCV, uc.UC_MODE_RISCV32, riscv_const.UC_CPU_RISCV32_ANY, riscv_const, "UC_RISCV_REG_"),
}


def emulate(batch: Batch, start: Start) -> Ending:
    cpu = CPUS[batch.arch]
    machine: Any = uc.Uc(cpu.arch, cpu.mode, cpu.model)  # type: ignore[attr-defined,no-untyped-call,call-arg]
    landing = Area(address=batch.return_address, content=bytes(PAGE), protection=READ | EXECUTE)
    for area in (*batch.program, landing, *start.areas):
        machine.mem_map(area.address, len(area.content), area.protection)
        machine.mem_write(area.address, area.content)
    words = {name: value for name, value in start.registers.items() if name not in cpu.flags}
    flags = sum(start.registers.get(name, 0) << bit for name, bit in cpu.flags.items())
    for name, value in (cpu.setup | words | ({cpu.flags_register: flags} if cpu.flags_register else {})).items():
        machine.reg_write(cpu.number(name), value)
    try:
        machine.emu_start(batch.entry | cpu.code_tag, batch.return_address, count=MOST_INSTRUCTIONS)
    except uc.UcError as error:  # type: ignore[attr-defined]
        return Ending(fault=ILLEGAL if error.errno == uc.UC_ERR_INSN_INVALID else f"crashes ({error})")
    if machine.reg_read(cpu.number("pc")) != batch.return_address:
        return Ending(fault=NO_RETURN)
    areas = [
        Area(address=area.address, content=machine.mem_read(area.address, len(area.content))) for area in start.areas
    ]
    return Ending(registers={name: machine.reg_read(cpu.number(name)) for name in words}, areas=areas)


if __name__ == "__main__":
    given = Batch.model_validate_json(Path(sys.argv[1]).read_bytes())
    endings: list[Ending] = []
    for each in given.starts:
        endings.append(emulate(given, each))
        if endings[-1].fault == NO_RETURN:
            break
    sys.stdout.write(Endings(endings=endings).model_dump_json())
