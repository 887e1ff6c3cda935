"""A helper that Lanewise links in place of a library's promises what its standard does, and no more."""

import pytest

from tests.engine.assembly import argument, assemble, outcomes
from tests.engine.drive import build
from tests.support.kernels import variant, write_files

pytestmark = pytest.mark.xdist_group("engine-stand-ins")

HEAD = argument("r", "u8[8]", "out") + argument("a", "u8[8]", "in")
COPY = "mov (%rsi), %rax; mov %rax, (%rdi);"
KEEPING = "push %rbx; mov %rdi, %rbx; {} pop %rbx; ret".format
MEMCPY = "mov $8, %edx; call memcpy;"
ON_ITSELF = "mov %rdi, %rsi; mov $8, %edx; call memcmp;"

# Each variant, with its equivalence and constant_time. The reference copies a to r.
VARIANTS = {
    "ref": (f"{COPY} ret", None),
    "copies": (KEEPING(MEMCPY), ("proved", "proved")),
    "tail_call": ("mov $8, %edx; jmp memcpy", ("proved", "proved")),
    "either_helper": (
        "mov $8, %edx; test $1, %dil; jz 1f; jmp memcpy; 1: jmp memmove",
        ("proved", "proved"),
    ),
    "secret_filler": (
        KEEPING("push %rsi; push %rsi; movzbl (%rsi), %esi; mov $8, %edx; call memset; pop %rsi; pop %rsi;"
                f"mov %rbx, %rdi; {COPY}"),
        ("proved", "proved"),
    ),
    "secret_length": (KEEPING(f"{COPY} mov %eax, %edx; and $1, %edx; call memcpy;"), ("proved", "refuted")),
    "keeps_r11": (KEEPING(f"xor %r11d, %r11d; {MEMCPY} xor %r11, (%rbx);"), ("unknown undefined_value", "proved")),
    "keeps_xmm15": (
        KEEPING(f"movq (%rsi), %xmm15; {MEMCPY} movq %xmm15, (%rbx);"),
        ("unknown undefined_value", "proved"),
    ),
    "keeps_red_zone": (
        KEEPING(f"mov (%rsi), %rax; mov %rax, -64(%rsp); {MEMCPY} mov -64(%rsp), %rax; mov %rax, (%rbx);"),
        ("unknown undefined_value", "proved"),
    ),
    "copies_red_zone": (
        KEEPING(f"mov (%rsi), %rax; mov %rax, -64(%rsp); lea -64(%rsp), %rsi; {MEMCPY}"),
        ("unknown calling_convention",) * 2,
    ),
    "may_fill_red_zone": (
        KEEPING(f"{COPY} lea -64(%rsp), %rsi; xchg %rdi, %rsi; test $1, %bl; cmovz %rsi, %rdi; {MEMCPY}"),
        ("unknown calling_convention",) * 2,
    ),
    "copies_own_frame": (
        KEEPING(f"push (%rsi); push (%rsi); mov %rsp, %rsi; {MEMCPY} pop %rax; pop %rax;"),
        ("proved", "proved"),
    ),
    "misaligned_stack": (f"{MEMCPY} ret", ("unknown calling_convention",) * 2),
    "overlaps": (
        KEEPING(f"push %rsi; push %rsi; lea 1(%rdi), %rsi; mov $4, %edx; call memcpy;"
        f"pop %rsi; pop %rsi; mov %rbx, %rdi; {COPY}"),
        ("unknown stand_in",) * 2,
    ),
    "overlaps_by_another_name": (
        KEEPING(f"{COPY} mov %rax, part(%rip); lea whole(%rip), %rdi; lea part(%rip), %rsi; {MEMCPY}")
        + '; .data; .globl whole, part; whole: .zero 1; part: .zero 15; .size part, 8',
        ("unknown stand_in",) * 2,
    ),
    "least_by_minus_one": (
        KEEPING(f"{COPY} xor %edi, %edi; mov $1, %esi; shl $63, %rsi; mov $-1, %rdx; mov %rdx, %rcx; call __divti3;"),
        ("unknown stand_in",) * 2,
    ),
    "compares_secrets": (KEEPING(f"{COPY} {ON_ITSELF} or %al, (%rbx);"), ("proved", "unknown stand_in")),
    "counts_public_bits": (KEEPING(f"{COPY} mov $6, %edi; call __popcountdi2;"), ("proved", "proved")),
    "counts_secret_bits": (KEEPING(f"{COPY} mov %rax, %rdi; call __popcountdi2;"), ("proved", "unknown stand_in")),
    "leading_zeros_of_zero": (KEEPING(f"{COPY} mov %rax, %rdi; call __clzdi2;"), ("unknown stand_in",) * 2),
}  # fmt: skip


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return assemble(tmp_path_factory.mktemp("stand-ins"), HEAD, {name: body for name, (body, _) in VARIANTS.items()})


@pytest.mark.parametrize("name", list(VARIANTS)[1:])
def test_verdicts(built, name):
    checks = built[name].judged()
    assert outcomes(checks, "equivalence", "constant_time") == VARIANTS[name][1], [
        each.reason for each in checks.values()
    ]
    assert outcomes(checks, "stack_residue", "register_residue") == ("unknown stand_in",) * 2


def test_each_stand_in_that_runs_is_listed(built):
    check = built["either_helper"].judged()["memory_safety"]
    listed = {(each.symbol, each.leaks_only_addresses) for each in check.contract.requires if each.kind == "stand_in"}
    assert listed == {("memcpy", True), ("memmove", True)}
    assert "list the real one under `source`" in built["counts_secret_bits"].judged()["constant_time"].reason


SOURCE = """
#include <string.h>
int sign(const unsigned char *a) { return (a[0] > a[1]) - (a[0] < a[1]); }
int by_sign(const unsigned char *a) { int order = memcmp(a, a + 1, 1); return (order > 0) - (order < 0); }
int difference(const unsigned char *a) { return a[0] - a[1]; }
int by_value(const unsigned char *a) { return memcmp(a, a + 1, 1); }
"""
OWN = "int memcmp(const void *a, const void *b, __SIZE_TYPE__ n) { return *(unsigned char *)a - *(unsigned char *)b; }"


@pytest.mark.parametrize("arch", ["x86-64", "aarch64", "arm-m4", "riscv32"])
def test_only_the_sign_of_memcmp_counts_unless_the_real_one_is_linked(tmp_path, arch):
    def checked(reference, symbol, source="k.c"):
        manifest = 'name = "k"\nreference = "ref"\nreturns = "i32"\n' + argument("a", "u8[2]", "in")
        manifest += variant("ref", source="k.c", symbol=reference, cflags=["-fno-builtin"])
        manifest += variant("other", arch, source, symbol, cflags=["-fno-builtin"])
        checks = build(write_files(tmp_path, {"kernel.toml": manifest, "k.c": SOURCE, "own.c": OWN}))["other"].judged()
        return outcomes(checks, "equivalence", "constant_time")

    assert checked("sign", "by_sign") == ("proved", "unknown stand_in")
    assert checked("difference", "by_value") == ("unknown undefined_value", "unknown stand_in")
    assert checked("difference", "by_value", ["k.c", "own.c"]) == ("proved", "proved")


def test_a_helper_that_promises_alignment_needs_it(tmp_path):
    bodies = {"ref": "movs r2, #8; b.w __aeabi_memcpy", "loose": "movs r2, #8; b.w __aeabi_memcpy4"}
    bodies["aligned"] = bodies["loose"]
    built = assemble(tmp_path, HEAD, bodies, "arm-m4", settings={"aligned": "args.a.align = 4\nargs.r.align = 4"})
    assert [outcomes(built[name].judged(), "equivalence") for name in ("loose", "aligned")] == [
        ("unknown stand_in",),
        ("proved",),
    ]


def test_a_stand_in_does_not_call_the_kernel_s_own_helpers(tmp_path):
    idle = '.section .text.idle, "ax"; .balign 2; .globl memset; .type memset, %function; memset: bx lr'
    copy = "ldr r2, [r1]; ldr r3, [r1, #4]; str r2, [r0]; str r3, [r0, #4];"
    bodies = {"ref": f"{copy} bx lr", "clears": f"{copy} movs r1, #8; b.w __aeabi_memclr"}
    assert outcomes(assemble(tmp_path, HEAD, bodies, "arm-m4", data=idle)["clears"].judged(), "equivalence") == (
        "refuted",
    )
