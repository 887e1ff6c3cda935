"""`declassify_after` must make public what the source means by it, and nothing else."""

# ruff: noqa: E501 - lines of C

import pytest

from lanewise_circuit.statement.case import Release
from tests.loops.programs import from_c, from_x86
from tests.whole.test_sketch import HEAD, SAFE, constant_time

GCC = pytest.mark.tools("x86_64-linux-gnu-gcc")
SOURCE = """
#define APART __attribute__((noinline))
typedef struct { u32 words[8]; } wide;
typedef const size_t count;
static const u8 TABLE[256] = {7, 1, 9};
APART int plain(count n, const u8 *key, u8 *seed) { *seed = *key * n; return 0; }
APART int paired(uint64_t n, const u8 *key, u8 *seed) { *seed = *key * n; return 0; }
APART wide hidden(const u8 *key, u8 *seed) { *seed = *key * 6; return (wide){{*key}}; }
static APART void nothing(u8 *r) { *r = 1; }
void leaks_its_seed(u8 *r, const u8 *k) { u8 seed; plain(6, k, &seed); r[0] = TABLE[seed]; }
void after_a_pair(u8 *r, const u8 *k) { u8 seed; paired(6, k, &seed); r[0] = TABLE[*k] ^ seed; }
void after_a_struct(u8 *r, const u8 *k) { u8 seed; hidden(k, &seed); r[0] = TABLE[*k] ^ seed; }
void after_no_result(u8 *r, const u8 *k) { size_t x = *k; __asm__ volatile("" : "+r"(x)); nothing(r + 1); r[0] = TABLE[x]; }
"""


@pytest.mark.parametrize(
    ("arch", "compiler", "symbol", "release", "words"),
    [
        ("arm-m4", "clang", "after_a_pair", Release(function="paired", argument=2, bytes=1), "another register"),
        ("x86-64", "clang", "after_a_struct", Release(function="hidden", argument=1, bytes=1), "another register"),
        pytest.param("x86-64", "gcc", "after_no_result", Release(function="nothing"), "has no result", marks=GCC),
    ],
)
def test_a_register_that_holds_something_else_is_not_declassified(tmp_path, arch, compiler, symbol, release, words):
    program = from_c(tmp_path, HEAD, arch, SOURCE, compiler=compiler)
    verdict = constant_time(program, symbol, releases=[release])
    assert verdict.status == "unknown" and words in verdict.reason
    seed = Release(function="plain", argument=2, bytes=1)
    assert constant_time(program, "leaks_its_seed", releases=[seed]).status == SAFE


def test_a_label_that_shares_its_code_must_be_listed_too(tmp_path):
    leak = "mov %rdi, %r8; mov %rsi, %rdi; call is_weak; and $15, %eax; movb $0, (%r8,%rax)"
    bodies = {"failed": "", "is_weak": "movzbl (%rdi), %eax; ret", "leaks": f"push %rax; {leak}; pop %rax; ret"}
    program, both = from_x86(tmp_path, HEAD, bodies), [Release(function="failed"), Release(function="is_weak")]
    assert "are one function" in constant_time(program, "leaks", releases=both[:1]).reason
    assert constant_time(program, "leaks", releases=both).status == SAFE


@pytest.mark.parametrize("size", ["", ".size check, . - check"])
def test_a_local_function_of_assembly_or_jasmin_need_not_return_in_the_result_register(tmp_path, size):
    leak = "movzbl (%rsi), %eax; movzbl 1(%rsi), %ecx; call check; and $15, %eax; mov %cl, (%rdi,%rax)"
    check = f".type check, @function\ncheck: and $1, %ecx; ret\n{size}\nud2"
    program = from_x86(tmp_path, HEAD, {"leaks": f"push %rax; {leak}; pop %rax; ret"}, check)
    assert "not global" in constant_time(program, "leaks", releases=[Release(function="check")]).reason
