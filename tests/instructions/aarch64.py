"""AArch64's cases, against QEMU."""

from functools import partial

from lanewise_circuit.machine.aarch64 import ISA, control, crypto, integers, moves, transfers, vectors
from lanewise_circuit.machine.aarch64.core import A64
from tests.instructions.foreign.sampling import Sampler, defined_in
from tests.instructions.foreign.target import Emulated
from tests.instructions.harness.target import Case, Outcome

CONDITIONS = ("eq", "ne", "cs", "cc", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le", "al", "nv")


class A64Sampler(Sampler):
    def base_register(self, fields):
        return "sp" if fields.get("n") == 31 else f"x{fields.get('n')}"


def sampled(module, random, deep):
    return A64Sampler(ISA, A64, stack_alignment=16).cases(defined_in(module, A64), random, deep)


def relative(random, deep):
    """What refers to a place in the code."""
    branches = [
        *("b", "bl", *(f"b.{condition}" for condition in CONDITIONS)),
        *(f"{name} {register}," for name in ("cbz", "cbnz") for register in ("w3", "x30", "xzr")),
        *(f"{name} x7, #{bit}," for name in ("tbz", "tbnz") for bit in range(0, 64, 1 if deep else 7)),
        *(f"ldr {register}," for register in ("w1", "x2", "s3", "d4", "q5", "xzr")),
        "ldrsw x6,",
    ]
    return [
        *(Case(f"{branch} {label}") for branch in branches for label in ("8b", "9f")),
        *(Case(trap, always_faults=True) for trap in ("brk #1", "udf #0")),
    ]


class Aarch64(Emulated):
    arch = "aarch64"
    compiler = ("aarch64-linux-gnu-gcc", "-mgeneral-regs-only")
    emulator = ("qemu-aarch64", "-cpu", "max,pauth=off,sve=off,sme=off")
    groups = {"relative": relative} | {
        module.__name__.rpartition(".")[2]: partial(sampled, module)
        for module in (control, integers, transfers, moves, vectors, crypto)
    }

    def landing(self, outcome):
        # `enter` needs x30 to get to a case, and leaves its value for the instruction before the case to fetch.
        return f"b leave{outcome:d}" + ("; mrs x30, tpidr_el0" if outcome == Outcome.BACK else "")

    def _each(self, operation, base):
        words = [f"{operation} x{n}, [{base}, #{self.offset(f'x{n}')}]" for n in range(30)]
        vectors = [f"{operation} q{n}, [x1, #{16 * n}]" for n in range(32)]
        return words, [f"add x1, {base}, #{self.offset('v0')}", *vectors]

    def driver(self):
        flags = [(self.offset(name), 31 - place) for place, name in enumerate(("NG", "ZR", "CY", "OV"))]
        (load_words, load_vectors), (store_words, store_vectors) = self._each("ldr", "x30"), self._each("str", "x30")
        fresh_stack = "ldr x1, =stack + 65536; mov sp, x1"
        lines = [
            f"_start: {fresh_stack}; b begin",
            f"faulted: {fresh_stack}; mov x0, #{Outcome.FAULT:d}; b finish",
            "system_call: mov x8, x4; svc #0; ret",
            "enter: ldr x30, =record; mov x0, #0",
            *(f"ldr x1, [x30, #{at}]; orr x0, x0, x1, lsl #{bit}" for at, bit in flags),
            f"msr nzcv, x0; ldr x0, [x30, #{self.offset('sp')}]; mov sp, x0",
            f"ldr x0, [x30, #{self.offset('x30')}]; msr tpidr_el0, x0",
            *(*load_vectors, *load_words, "ldr x30, [x30]; sub x30, x30, #4; br x30"),
            ".macro leave outcome",
            *("msr tpidr_el0, x30; ldr x30, =record", *store_words, *store_vectors),
            f"mrs x0, tpidr_el0; str x0, [x30, #{self.offset('x30')}]",
            f"mov x0, sp; str x0, [x30, #{self.offset('sp')}]; mrs x0, nzcv",
            *(f"ubfx x1, x0, #{bit}, #1; str x1, [x30, #{at}]" for at, bit in flags),
            f"{fresh_stack}; mov x0, #\\outcome; b finish; .ltorg",
            ".endm",
        ]
        return "\n".join(lines)


TARGET = Aarch64()
