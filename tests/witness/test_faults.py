"""The witness has teeth: it sees one planted fault of each kind that it looks for, and lets the right code pass."""

import re
import subprocess
import sys

import pytest

from tests.catalogue.workbench import Workbench
from tests.support.kernels import REPOSITORY, variant, write_files
from tests.witness.manifest import read_kernel
from tests.witness.product import witness_to
from tests.witness.targets import TARGETS
from tests.witness.witness import Witness

pytestmark = pytest.mark.xdist_group("witness-faults")
MANIFEST = """
name = "faults"
reference = "x86-64"
args = [
  { name = "r", type = "u32[1]", role = "out", output_range = [0, 510] },
  { name = "a", type = "u8[4]", role = "in" },
  { name = "b", type = "u8", role = "in" },
  { name = "unused", type = "u32", role = "in" },
]
spec.r = { bits = 32, expr = "b * 2" }
"""
# Right code, with a place for more before it returns.
RIGHT = {
    "x86-64": "f: movzbl %dl, %eax; add %eax, %eax; mov %eax, (%rdi); {}; ret",
    "aarch64": "f: ubfiz w3, w2, #1, #8; str w3, [x0]; {}; ret",
    "arm-m4": ".syntax unified; .thumb_func; f: lsl r3, r2, #1; str r3, [r0]; {}; bx lr",
    "riscv32": "f: slli a3, a2, 1; sw a3, (a0); {}; ret",
}
# By name: the architecture, what is added, and the check that the witness must object to, with its reason.
FAULTS = {
    "wrong-value": ("x86-64", "shrl (%rdi)", "spec", "as by the formula"),
    "out-of-range": ("x86-64", "incl (%rdi)", "output_range", "holds 511"),
    "upper-bits": ("x86-64", "shr $32, %rcx; add %ecx, (%rdi)", "equivalence", r"`r\[0\]` is"),
    "unset-stack": ("x86-64", "mov -64(%rsp), %eax; add %eax, (%rdi)", "equivalence", r"`r\[0\]` is"),
    "reads-past": ("x86-64", "mov 4(%rsi), %al", "memory_safety", "SIGSEGV"),
    "writes-input": ("x86-64", "orb $0, (%rsi)", "memory_safety", "SIGSEGV"),
    "undeclared-avx": ("x86-64", "vzeroupper", "memory_safety", "SIGILL"),
    "rbp": ("x86-64", "inc %rbp", "memory_safety", "changes rbp"),
    "rounding": ("x86-64", "push $0x7f80; ldmxcsr (%rsp); pop %rax", "memory_safety", "mxcsr"),
    "static-overrun": ("x86-64", "incb x+4(%rip); .data; x: .long 0; .text", "memory_safety", "neighbour"),
    "aligned-array": ("aarch64", "tst x0, #4; b.eq 1f; str wzr, [x0]; 1:", "equivalence", r"`r\[0\]` is"),
    "x18": ("aarch64", "mov x18, #0", "memory_safety", "changes x18"),
    "d8": ("aarch64", "movi d8, #0", "memory_safety", "changes d8"),
    "undeclared-rdm": ("aarch64", ".arch armv8.1-a; sqrdmlah v0.8h, v0.8h, v0.8h", "memory_safety", "SIGILL"),
    "r9": ("arm-m4", "mov r9, #0", "memory_safety", "changes r9"),
    "s31": ("arm-m4", "vmov s31, r0", "memory_safety", "changes d15"),
    "reads-before": ("arm-m4", "ldrb r3, [r1, #-1]", "memory_safety", "SIGSEGV"),
    "tp": ("riscv32", "li tp, 0", "memory_safety", "changes tp"),
    "within-a-word": ("riscv32", "andi a3, a0, -8; sw zero, (a3); add a3, a2, a2; sw a3, (a0)", "memory_safety", "`r`"),
    "static-neighbour": (
        "riscv32",
        "lw a4, x + 4; add a3, a3, a4; sw a3, (a0); .section .rodata; .balign 4; x: .word 0; .text",
        "equivalence",
        r"`r\[0\]` is",
    ),
}
# Right, by what the manifest declares.
DECLARED = {
    "slack": ("x86-64", "mov 4(%rsi), %al; movb $0, 4(%rdi)", {"args.a.read_slack": 1, "args.r.write_slack": 1}),
    "helper": ("arm-m4", "push {r0, lr}; movs r1, #0; bl __aeabi_memclr; pop {r0, lr}", {}),
    "scratch": ("x86-64", "incb (%rsi)", {"args.a.scratch": True}),
    "aligned": ("aarch64", "tst x0, #4; b.eq 1f; str wzr, [x0]; 1:", {"args.r.align": 8}),
    "global": (
        "x86-64",
        "mov (%r8), %eax; sub %ecx, %eax; add %eax, (%rdi); .data; .global x; x: .long 0; .text",
        {"call": ["r", "a", "b", 7, "&x"], "globals.x.type": "u32", "globals.x.value": 7},
    ),
}


def fault_files():
    every = {arch: (arch, "", {}) for arch in RIGHT} | DECLARED
    every |= {name: (arch, added, {}) for name, (arch, added, *_) in FAULTS.items()}
    tables = [variant(name, arch, f"{name}.s", "f", **keys) for name, (arch, _, keys) in every.items()]
    start = ".text; .balign 4; .global f; .type f, %function\n"
    sources = {f"{name}.s": f"{start}{RIGHT[arch].format(added)}\n" for name, (arch, added, _) in every.items()}
    return {"kernel.toml": MANIFEST + "".join(tables), **sources}


@pytest.fixture(scope="module")
def witness(tmp_path_factory):
    folder = write_files(tmp_path_factory.mktemp("faults"), fault_files())
    return witness_to(folder, Workbench(folder))


@pytest.mark.parametrize("name", [*RIGHT, *DECLARED])
def test_right_code_passes(witness, name):
    assert witness.objections(name) == {}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_seen(witness, name):
    *_, check, reason = FAULTS[name]
    assert re.search(reason, witness.objections(name)[check])


NUMBERS = """
name = "successor"
reference = "wide"
args = [
  { name = "r", type = "u32[2]", role = "out", radix = 20, modulo = "2**31 - 1", below = "2**31 - 1" },
  { name = "a", type = "u32[2]", role = "in", radix = 20, below = "2**31 - 1" },
]
spec.r = { expr = "a + 1" }
"""
NUMBERS_C = """
#include <stdint.h>
void f(LIMB *r, const LIMB *a) {
  uint64_t n = (a[0] + ((uint64_t)a[1] << RADIX) + STEP) % MODULUS;
  r[0] = n % (1 << RADIX), r[1] = n >> RADIX;
}
"""
RIGHT_MACROS = {"LIMB": "uint32_t", "RADIX": 20, "STEP": 1, "MODULUS": 2**31 - 1}
OWN_LIMBS = {"args.r.type": "u16[2]", "args.r.radix": [0, 16], "args.a.type": "u16[2]", "args.a.radix": 16}


@pytest.mark.parametrize(
    ("macros", "keys", "objected_to"),
    [
        ({"LIMB": "uint16_t", "RADIX": 16}, OWN_LIMBS, set()),
        ({"MODULUS": 2**40}, {}, {"output_range"}),
        ({"STEP": 2}, {}, {"equivalence", "spec"}),
    ],
)
def test_limbs_are_judged_as_one_number(tmp_path, macros, keys, objected_to):
    def objects_of(name):
        defined = RIGHT_MACROS | (macros if name == "other" else {})
        flags = [f"-D{macro}={value}" for macro, value in defined.items()]
        subprocess.run([*TARGETS["x86-64"].gcc, *flags, "-c", "k.c"], cwd=tmp_path, check=True)
        return [(tmp_path / "k.o").read_bytes()]

    variants = variant("wide", source="k.c", symbol="f") + variant("other", source="k.c", symbol="f", **keys)
    write_files(tmp_path, {"kernel.toml": NUMBERS + variants, "k.c": NUMBERS_C})
    assert Witness(read_kernel(tmp_path), objects_of).objections("other").keys() == objected_to


def test_the_witness_imports_nothing_of_the_product():
    script = "import sys, tests.witness.witness, tests.witness.manifest; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], cwd=REPOSITORY, capture_output=True, text=True, check=True)
    assert [module for module in done.stdout.split() if module.startswith("lanewise")] == []
