"""The callee's duties, what the caller does not promise, and instructions that not every CPU has."""

import re
import subprocess

import pytest

from lanewise.manifest.compilers import FEATURES
from lanewise.manifest.fields import Arch
from lanewise_circuit.statement.features import BASELINES, with_implied
from lanewise_worker.compiling.targets import clang_flags
from lanewise_worker.tools import package_folder
from tests.engine.assembly import argument, assemble, outcomes
from tests.engine.drive import build
from tests.support.kernels import variant, write_files

pytestmark = pytest.mark.xdist_group("engine-conventions")

HEAD = 'returns = "i16"\n' + argument("p", "i16[2]", "in") + argument("a", "i16", "in")
PROVED = ("proved", "proved")
UNSAFE = ("unknown not_memory_safe", "refuted")
CONVENTION = ("unknown calling_convention",) * 2
FEATURE = ("unknown undeclared_feature",) * 2

# Each returns p[0] + a. With its verdicts, and what its manifest says.
SUM = "movswl (%rdi), %eax; add %esi, %eax;"
ANY_LOW_BITS = f"{SUM} movzwl %si, %ecx;"
X86 = {
    "ref": (f"{SUM} ret", None, ""),
    "strips_tag": (f"shl $2, %rdi; shr $2, %rdi; {SUM} ret", ("unknown not_modelled",) * 2, ""),
    "tests_top_bit": (f"{SUM} test %rdi, %rdi; jns 1f; inc %eax; 1: ret", ("unknown undefined_value", "proved"), ""),
    "signed_loop": (
        f"lea 4(%rdi), %rdx; mov %rdi, %rcx; 1: movw (%rcx), %ax; add $2, %rcx; cmp %rdx, %rcx; jl 1b; {SUM} ret",
        PROVED,
        "",
    ),
    "sets_mxcsr": (
        f"movl $0x7f80, -4(%rsp); ldmxcsr -4(%rsp); {SUM} ret",
        ("unknown unsupported_instruction",) * 2,
        "",
    ),
    "within_red_zone": (f"add $128, %rsp; sub $128, %rsp; {SUM} ret", PROVED, ""),
    "exposes_return": (f"add $136, %rsp; sub $136, %rsp; {SUM} ret", ("unknown not_modelled",) * 2, ""),
    "exposes_caller": (f"pop %rcx; add $136, %rsp; sub $136, %rsp; push %rcx; {SUM} ret", UNSAFE, ""),
    "deep": (f"sub $4096, %rsp; add $4096, %rsp; {SUM} ret", PROVED, ""),
    "spills": (f"movq %rsi, %mm0; movq %mm0, %rsi; {SUM} ret", PROVED, ""),
    "undeclared": (f"popcnt %esi, %ecx; {SUM} ret", FEATURE, ""),
    "implied": (f"popcnt %esi, %ecx; pshufb %xmm0, %xmm1; {SUM} ret", PROVED, 'features = ["avx"]'),
    "wider": (f"vpaddw %ymm0, %ymm1, %ymm2; {SUM} ret", FEATURE, 'features = ["avx"]'),
    "not_implied": (f"andn %esi, %esi, %ecx; {SUM} ret", FEATURE, 'features = ["avx2"]'),
    "by_march": (f"mulx %esi, %ecx, %edx; {SUM} ret", PROVED, 'cflags = ["-march=haswell"]'),
    "by_gcc": (f"mulx %esi, %ecx, %edx; {SUM} ret", PROVED, 'cflags = ["-mbmi2"]\ncompiler = "gcc"'),
    "taken_back": (f"mulx %esi, %ecx, %edx; {SUM} ret", FEATURE, 'cflags = ["-march=haswell", "-mno-bmi2"]'),
    "only_tuned": (f"mulx %esi, %ecx, %edx; {SUM} ret", FEATURE, 'cflags = ["-mtune=haswell"]'),
    "never_reached": (f"{ANY_LOW_BITS} imul %ecx, %ecx; test $2, %cl; jz 1f; lzcnt %eax, %eax; 1: ret", PROVED, ""),
    "rep_bsf": (f"{ANY_LOW_BITS} or $8, %ecx; tzcnt %ecx, %ecx; ret", PROVED, ""),
    "tzcnt_of_zero": (f"{ANY_LOW_BITS} tzcnt %ecx, %ecx; ret", FEATURE, ""),
    "tzcnt_flags": (
        f"{ANY_LOW_BITS} or $8, %ecx; tzcnt %ecx, %ecx; adc $0, %eax; ret",
        ("unknown undefined_value", "proved"),
        "",
    ),
}
SUM = "ldrsh w2, [x0]; add w0, w2, w1;"
FRAME = "stp x29, x30, [sp, #-16]!; {} ldp x29, x30, [sp], #16;".format
AARCH64 = {
    "ref": (f"{SUM} ret", None, ""),
    "signs": (f"hint #25; {FRAME(SUM)} hint #29; ret", PROVED, ""),
    "never_checks": (f"hint #25; {SUM} ret", CONVENTION, ""),
    "never_signs": (f"{SUM} hint #29; ret", CONVENTION, ""),
    "other_key": (f"hint #27; {SUM} hint #29; ret", CONVENTION, ""),
    "other_stack": (f"hint #25; sub sp, sp, #16; {SUM} hint #29; add sp, sp, #16; ret", CONVENTION, ""),
    "exposes_caller": (f"add sp, sp, #16; sub sp, sp, #16; {SUM} ret", UNSAFE, ""),
    "uses_x18": (f"mov x18, x1; {SUM} ret", CONVENTION, ""),
    "restores_x18": (f"mov x9, x18; mov x18, x1; {SUM} mov x18, x9; ret", CONVENTION, ""),
    "on_linux": (f"mov x18, x1; {SUM} ret", PROVED, 'abi = "linux"'),
    "strips_tag": (f"and x0, x0, #0x3fffffffffffffff; {SUM} ret", ("unknown not_modelled",) * 2, ""),
    "undeclared": (f".arch armv8.2-a+sha3+crc; eor3 v0.16b, v1.16b, v2.16b, v3.16b; {SUM} ret", FEATURE, ""),
    "long_product": (f".arch_extension aes; pmull v0.1q, v1.1d, v2.1d; {SUM} ret", FEATURE, ""),
    "byte_product": (f"pmull v0.8h, v1.8b, v2.8b; {SUM} ret", PROVED, ""),
    "by_version": (f"sqrdmlah v0.8h, v1.8h, v2.8h; {SUM} ret", PROVED, 'cflags = ["-march=armv8.1-a"]'),
    "by_cpu": (f"crc32w w3, w1, w1; {SUM} ret", PROVED, 'cflags = ["-mcpu=cortex-a72"]'),
}
SUM = "ldrsh r2, [r0]; add r0, r2, r1;"
M4 = {
    "ref": (f"{SUM} sxth r0, r0; bx lr", None, ""),
    "same": (f"{SUM} lsl r0, #16; asr r0, #16; bx lr", PROVED, ""),
    "not_extended": (f"{SUM} bx lr", UNSAFE, ""),
    "exposes_caller": (f"add sp, #4; sub sp, #4; {SUM} sxth r0, r0; bx lr", UNSAFE, ""),
    "far_below": (f"sub sp, sp, #0x10000000; add sp, sp, #0x10000000; {SUM} sxth r0, r0; bx lr", UNSAFE, ""),
    "pops_argument": (f"add sp, #4; sub sp, #4; {SUM} sxth r0, r0; bx lr", PROVED, 'call = ["p", "a", 0, 0, 0]'),
    "rereads_argument": (
        f"add sp, #4; sub sp, #4; ldr r1, [sp]; {SUM} sxth r0, r0; bx lr",
        ("unknown undefined_value", "proved"),
        'call = ["p", 0, 0, 0, "a"]',
    ),
    "zero_extended": (f"{SUM} uxth r0, r0; bx lr", UNSAFE, ""),
}
SUM = "lh a2, 0(a0); add a0, a2, a1;"
EXTEND = "slli a0, a0, 16; srai a0, a0, 16;"
RISCV = {
    "ref": (f"{SUM} {EXTEND} ret", None, ""),
    "not_extended": (f"{SUM} ret", UNSAFE, ""),
    "adds_in_sp": (f"add sp, sp, a1; sub sp, sp, a1; {SUM} {EXTEND} ret", UNSAFE, ""),
    "borrows_gp": (f"mv t0, gp; mv gp, a1; {SUM} {EXTEND} mv gp, t0; ret", CONVENTION, ""),
    "borrows_tp": (f"mv t0, tp; mv tp, a1; {SUM} {EXTEND} mv tp, t0; ret", CONVENTION, ""),
}
KERNELS = {"x86-64": X86, "aarch64": AARCH64, "arm-m4": M4, "riscv32": RISCV}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    def of(arch, listed):
        bodies, settings = ({name: each[place] for name, each in listed.items()} for place in (0, 2))
        return assemble(tmp_path_factory.mktemp("abi"), HEAD, bodies, arch, features=(), settings=settings)

    return {arch: of(arch, listed) for arch, listed in KERNELS.items()}


@pytest.mark.parametrize(("arch", "name"), [(arch, name) for arch in KERNELS for name in list(KERNELS[arch])[1:]])
def test_verdicts(built, arch, name):
    checks = built[arch][name].judged()
    assert outcomes(checks, "equivalence", "memory_safety") == KERNELS[arch][name][1], checks["equivalence"].reason


def habits(check):
    return {each.habit for each in check.contract.requires if each.kind == "habit" and each.side == "variant"}


def test_what_is_assumed_beyond_the_convention_is_listed(built):
    assert habits(built["x86-64"]["implied"].judged()["equivalence"]) == {"extends_arguments"}
    assert habits(built["x86-64"]["spills"].judged()["equivalence"]) == {"extends_arguments", "tolerates_mmx"}
    assert habits(built["aarch64"]["on_linux"].judged()["equivalence"]) == {"frees_x18"}
    assert "variant: the CPU has `bmi2`" in built["x86-64"]["by_march"].judged()["equivalence"].preconditions


def test_the_stack_that_is_asked_for_reaches_to_the_lowest_stack_pointer(built):
    requires = built["x86-64"]["deep"].judged()["memory_safety"].contract.requires
    assert [each.stack_bytes for each in requires if each.kind == "convention"] == [4096 + 8]


def test_a_symbol_that_is_not_marked_as_thumb_must_be_called_directly(built, tmp_path):
    manifest = f'name = "k"\nreference = "ref"\n{HEAD}' + variant("ref", "arm-m4", "k.s", "f")
    source = f".syntax unified; .globl f; f: {M4['ref'][0]}\n"
    unmarked = build(write_files(tmp_path, {"kernel.toml": manifest, "k.s": source}))["ref"]
    assert habits(unmarked.judged()["memory_safety"]) == {"sets_no_traps", "calls_directly"}
    assert habits(built["arm-m4"]["same"].judged()["memory_safety"]) == {"sets_no_traps"}


def test_a_function_that_is_marked_as_arm_code_is_not_run_as_thumb(tmp_path):
    manifest = f'name = "k"\nreference = "ref"\n{HEAD}' + variant("ref", "arm-m4", "k.s", "f")
    source = f".syntax unified; .globl f; .type f, %function; body: {M4['ref'][0]}; .set f, body + 0\n"
    checks = build(write_files(tmp_path, {"kernel.toml": manifest, "k.s": source}))["ref"].judged()
    assert (checks["memory_safety"].status, ".thumb_func" in checks["memory_safety"].reason) == ("unknown", True)


def test_the_reason_names_the_feature_and_the_cause_its_place(built):
    check = built["x86-64"]["wider"].judged()["constant_time"]
    assert (check.status, "needs `avx2`; declare" in check.reason) == ("unknown", True)
    assert (check.cause.instruction.split()[0], check.cause.location, check.cause.file) == (
        "vpaddw",
        "wider+0x0",
        "k.s",
    )


@pytest.mark.parametrize("feature", FEATURES[Arch.X86_64])
def test_a_feature_implies_all_that_the_compiler_takes_it_to(feature):
    """Or C that is compiled for a feature could be refused for using what comes with it."""
    command = [package_folder("ziglang") / "zig", *clang_flags(Arch.X86_64, [feature]), "-dM", "-E", "-xc", "/dev/null"]
    macros = set(re.findall(r"#define __(\w+)__ ", subprocess.run(command, capture_output=True, text=True).stdout))
    enabled = {name for name in FEATURES[Arch.X86_64] if name.upper().replace(".", "_") in macros}
    assert feature in enabled
    assert enabled <= with_implied([feature]) | BASELINES[Arch.X86_64]
