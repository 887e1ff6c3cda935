"""Each architecture's system compiler and libraries, and what its ABI has a callee keep."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Target:
    gcc: tuple[str, ...]
    has_libc: bool
    saved: tuple[str, ...]
    """Integer registers in which the caller keeps values of its own."""
    saved_floats: tuple[str, ...] = ()
    untouched: dict[str, str] = field(default_factory=dict)
    """Other state that a call must leave as it was, each with the C that reads it."""


def _numbered(prefix, first, last):
    return tuple(f"{prefix}{number}" for number in range(first, last + 1))


# Debian's C libraries for the two bare-metal targets take 370 MB and 1 GB, so those have libgcc alone.
TARGETS = {
    "x86-64": Target(
        gcc=("x86_64-linux-gnu-gcc",),
        has_libc=True,
        saved=("rbx", "rbp", *_numbered("r", 12, 15)),
        untouched={
            "the control bits of mxcsr": "__builtin_ia32_stmxcsr() & ~0x3f",
            "the x87 control word": '({ uint16_t held; __asm__ volatile("fnstcw %0" : "=m"(held)); held; })',
            "the direction flag": "__builtin_ia32_readeflags_u64() & 0x400",
        },
    ),
    "aarch64": Target(
        gcc=("aarch64-linux-gnu-gcc", "-ffixed-x18"),
        has_libc=True,
        saved=_numbered("x", 18, 29),
        saved_floats=_numbered("d", 8, 15),
        untouched={"fpcr": "__builtin_aarch64_get_fpcr()", "tpidr_el0": "(uintptr_t)__builtin_thread_pointer()"},
    ),
    "arm-m4": Target(
        gcc=("arm-none-eabi-gcc", "-mcpu=cortex-m4", "-mthumb", "-mfpu=fpv4-sp-d16", "-mfloat-abi=softfp"),
        has_libc=False,
        saved=_numbered("r", 4, 11),
        saved_floats=_numbered("d", 8, 15),
        untouched={"the control bits of fpscr": "__builtin_arm_get_fpscr() & 0x07c00000"},
    ),
    "riscv32": Target(
        gcc=("riscv64-unknown-elf-gcc", "-march=rv32imc", "-mabi=ilp32"),
        has_libc=False,
        saved=("tp", *_numbered("s", 0, 11)),
        untouched={"gp": '({ uintptr_t held; __asm__ volatile("mv %0, gp" : "=r"(held)); held; })'},
    ),
}


def saved_registers(variant):
    """Linux alone makes a temporary of x18."""
    return [name for name in TARGETS[variant.arch].saved if (name, variant.abi) != ("x18", "linux")]
