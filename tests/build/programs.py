"""Builds small kernels, and runs what was built."""

import io

import unicorn
from elftools.elf.elffile import ELFFile
from unicorn import arm64_const, arm_const, riscv_const, x86_const

from lanewise.plan.params import PROGRAM
from lanewise_cli.check import local_store
from lanewise_worker.settings import RunnerSettings
from tests.support.kernels import run_steps, write_files

ARCHES = ["x86-64", "aarch64", "arm-m4", "riscv32"]
_OUT, _IN, _RETURN, _STACK = 0x7000_0000, 0x7001_0000, 0x7002_0000, 0x7004_0000
# The emulator's machine and mode; the registers of two arguments, the stack and the return address.
_MACHINES = {
    "EM_X86_64": (unicorn.UC_ARCH_X86, unicorn.UC_MODE_64, x86_const, "UC_X86_REG_", "RDI RSI RSP RAX"),
    "EM_AARCH64": (unicorn.UC_ARCH_ARM64, unicorn.UC_MODE_ARM, arm64_const, "UC_ARM64_REG_", "X0 X1 SP LR"),
    "EM_ARM": (unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB, arm_const, "UC_ARM_REG_", "R0 R1 SP LR"),
    "EM_RISCV": (unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32, riscv_const, "UC_RISCV_REG_", "A0 A1 SP RA"),
}


def build(folder, files, **options):
    """The report of each variant, by name."""
    report = run_steps(write_files(folder, files), "build", **options)
    return {variant.name: variant for variant in report.kernels[0].variants}


def artifact(check, name):
    return local_store(RunnerSettings()).get(check.artifacts[name])


def call(variant, given=b"\x01\x02\x03\xff", size=4):
    """The `size` bytes that the built function leaves at its first argument, with `given` at its second."""
    check = variant.checks["build"]
    assert check.status == "passed", check.reason
    elf = ELFFile(io.BytesIO(artifact(check, PROGRAM)))
    machine, mode, constants, prefix, registers = _MACHINES[elf["e_machine"]]
    cpu = unicorn.Uc(machine, mode)
    cpu.mem_map(0, 0x40_0000)
    cpu.mem_map(_OUT, _STACK - _OUT)
    for segment in elf.iter_segments("PT_LOAD"):
        cpu.mem_write(segment["p_vaddr"], segment.data())
    cpu.mem_write(_IN, given)
    stack = _STACK - (24 if elf["e_machine"] == "EM_X86_64" else 16)
    cpu.mem_write(stack, _RETURN.to_bytes(8, "little"))
    thumb = elf["e_entry"] & 1 if elf["e_machine"] == "EM_ARM" else 0
    for register, value in zip(registers.split(), (_OUT, _IN, stack, _RETURN | thumb), strict=True):
        cpu.reg_write(getattr(constants, prefix + register), value)
    cpu.emu_start(elf["e_entry"], _RETURN, timeout=60_000_000)
    return bytes(cpu.mem_read(_OUT, size))
