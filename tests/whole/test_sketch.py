"""Memory safety and constant time of whole programs, on small ones that are made to be sketched."""

# ruff: noqa: E501 - lines of C

import pytest

from lanewise.contract import Property
from lanewise_circuit.budget import Budget
from lanewise_circuit.checks.assumed import found_requirements
from lanewise_circuit.statement.case import Release
from lanewise_circuit.statement.requirements import CallerHabit, Habit
from lanewise_circuit.whole.checker import WholeChecker
from tests.engine.assembly import argument
from tests.loops.programs import from_c, from_x86

HEAD = "assume_returns = true\n" + argument("r", "u8[32]", "out") + argument("k", "u8[64]", "in", "public = [[32, 63]]")
HELPERS = """
#include <valgrind/memcheck.h>
#define APART static __attribute__((noinline))
#define KEEP(x) __asm__ volatile("" : "+r"(x))
#define EACH(i, n) _Pragma("nounroll") for (int i = 0; i < (n); i++)
static const u8 TABLE[256] = {7, 1, 9};
/* Each is long enough to be summarised. */
__attribute__((noinline)) void mix(u8 *to, const u8 *from) { u32 x = 1; EACH(i, 32) { x = x * 33 + from[i]; KEEP(x); to[i] = x >> 3; } }
APART void pairs(u8 *to, const u8 *from) { EACH(i, 32) { u32 x = from[i] + 1; KEEP(x); to[i] = x; } }
APART void look_up(u8 *to, const u8 *from) { EACH(i, 32) { u32 x = from[i]; KEEP(x); to[i] = TABLE[x]; } }
APART void outer(u8 *to, const u8 *from) { u8 t[32]; mix(t, from); look_up(to, t); KEEP(to); }
APART void two_steps(u8 *a, u8 *b, const u8 *from) { EACH(i, 32) { a[i] = from[i]; u32 x = b[i]; KEEP(x); b[i] = TABLE[x]; } }
APART void fill(u8 *to, int n) { EACH(i, n) { u32 x = i; KEEP(x); to[i] = x; } }
APART void spill(const u8 *from) { volatile u8 t[64]; EACH(i, 64) t[i] = from[i % 32]; }
APART u32 peek(void) { volatile u8 t[64]; return t[40]; }
APART u32 is_large(const u8 *from) { u32 x = 0; EACH(i, 32) { x |= from[i]; KEEP(x); } return x >> 7; }
APART void derive(int times, u8 *seed, const u8 *key) { EACH(i, 32) { u32 x = key[i] * times; KEEP(x); seed[i] = x; } }
__attribute__((noinline)) u32 failed(const u8 *from) { return is_large(from) ^ 1; }
extern u32 is_weak(const u8 *from) __attribute__((weak, alias("failed")));
APART void if_even(u8 *to, const u8 *from) { if (!(*from & 1)) { KEEP(to); *to = 3; } }
APART void two_tests(u8 *to, const u8 *from) { mix(to, from); if_even(to, from); if_even(to, from + 1); KEEP(to); }
APART void sample(u8 *to, const u8 *seed, int most) {
  u8 t[32];
  pairs(t, seed);
  for (int count = 0; count < 32;) {
    u8 next[32];
    mix(next, t), pairs(t, next);
    EACH(i, 32) if (t[i] < 200 && count < most) to[count++] = t[i];
  }
}
/* It uses each four values as soon as it has them. */
static inline __attribute__((always_inline)) void fused(u8 *to, const u8 *seed, int groups) {
  u8 t[32], four[4], *next = four;
  pairs(t, seed);
  for (int have = 0, done = 0; done < groups;) {
    mix(t, t);
    if (t[31] < 200) *next++ = t[31], have++;
    KEEP(have); KEEP(next); KEEP(to); KEEP(done);
    if (have == 4) memcpy(to, four, 4), to += 4, done++, have = 0, next -= 4;
  }
}
APART u32 some(u8 *to, u32 room, const u8 *from) { u32 n = 0; EACH(i, 32) { if (n >= room) break; if (from[i] < 200) to[n++] = from[i]; } return n; }
static inline __attribute__((always_inline)) void two_rows(u8 *to, const u8 *seed, u32 second) {
  u8 t[32];
  pairs(t, seed);
  u32 a = some(to, 16, t), b = some(to + 16, 16, t);
  while (a < 16 || b < 16) mix(t, t), a += some(to + a, 16 - a, t), b += some(to + 16 + b, second - b, t);
}
/* Its later blocks are of another length than its first. */
static inline __attribute__((always_inline)) void refilled(u8 *to, const u8 *seed, u32 later) {
  u8 t[32];
  pairs(t, seed);
  for (u32 n = some(to, 16, t), size = 32; n < 16; size = later) { KEEP(size); mix(t, t), to[size - 1] = 0, n += some(to + n, 16 - n, t); }
}
"""
SAFE, OPEN, WRONG = "proved", "unknown", "refuted"
PROGRAMS = {
    "public_part": ("mix(r, k); outer(r, k + 32);", SAFE, SAFE),
    "one_secret_byte": ("outer(r, k + 31);", SAFE, WRONG),
    "public_then_secret": ("outer(r, k + 32); outer(r, k);", SAFE, WRONG),
    "secret_then_public": ("u8 t[32]; mix(r, k); mix(t, k + 32); look_up(r, t);", SAFE, SAFE),
    "lanes_stay_apart": ("u8 t[32]; pairs(t, k + 16); r[0] = TABLE[t[16]];", SAFE, SAFE),
    "secret_lane": ("u8 t[32]; pairs(r, k + 32); pairs(t, k + 16); r[0] = TABLE[t[15]];", SAFE, WRONG),
    "arrays_apart": ("u8 t[80] = {0}; two_steps(t, t + 32, k); r[0] = t[40];", SAFE, SAFE),
    "arrays_overlap": (
        "u8 t[80] = {0}; two_steps(t, t + 32, k); two_steps(t + 33, t + 32, k); r[0] = t[40];",
        SAFE,
        WRONG,
    ),
    "arrays_coincide": (
        "u8 t[80] = {0}; two_steps(t, t + 32, k); two_steps(t + 32, t + 32, k); r[0] = t[40];",
        SAFE,
        WRONG,
    ),
    "second_call_overruns": ("mix(r, k); mix(r + 1, k);", WRONG, OPEN),
    "second_call_overreads": ("mix(r, k); mix(r, k + 33);", WRONG, OPEN),
    "second_call_writes_an_input": ("mix(r, k); mix((u8 *)k, r);", WRONG, OPEN),
    "second_call_is_longer": ("int n = 32; KEEP(n); fill(r, n); fill(r, n + 1);", WRONG, OPEN),
    "never_overlap": (
        "size_t a = (size_t)r, b = (size_t)k; u32 x = (a < b + 64) & (b < a + 32); KEEP(x); if (x) look_up(r, k);",
        SAFE,
        SAFE,
    ),
    "may_touch": (
        "size_t a = (size_t)r, b = (size_t)k; u32 x = (a < b + 65) & (b < a + 32); KEEP(x); if (x) look_up(r, k);",
        SAFE,
        OPEN,
    ),
    "may_lie_lower": ("if ((size_t)r + 32 < (size_t)k) look_up(r, k);", SAFE, OPEN),
    "may_start_at_the_end": (
        "size_t a = (size_t)r, b = (size_t)k; u32 x = (a + 32 < b) | (b + 63 < a); KEEP(x); if (!x) look_up(r, k);",
        SAFE,
        OPEN,
    ),
    "left_on_the_stack": ("spill(k); r[0] = TABLE[peek()];", SAFE, "not proved"),
    "first_test_is_known": ("u8 t[32]; memcpy(t, k, 32); t[0] |= 1; two_tests(r, t);", SAFE, WRONG),
    "public_sampler": ("sample(r, k + 32, 32); r[0] ^= k[0];", SAFE, SAFE),
    "secret_sampler": ("sample(r, k, 32);", OPEN, WRONG),
    "sampler_overruns": ("sample(r, k + 32, 32); sample(r, k + 32, 33);", "not proved", OPEN),
    "sampler_fused": ("fused(r, k + 32, 8);", SAFE, SAFE),
    "sampler_fused_overruns": ("fused(r, k + 32, 9);", "not proved", OPEN),
    "sampler_fused_on_a_secret": ("fused(r, k, 8);", OPEN, WRONG),
    "sampler_given_its_room": ("two_rows(r, k + 32, 16);", SAFE, SAFE),
    "sampler_given_too_much_room": ("two_rows(r, k + 32, 17);", "not proved", OPEN),
    "sampler_refilled": ("refilled(r, k + 32, 20);", SAFE, SAFE),
    "sampler_refilled_too_far": ("refilled(r, k + 32, 33);", "not proved", OPEN),
    "leaks_after_its_sampler": (
        "sample(r, k + 32, 32); if (k[0] & k[1] & k[2] & k[3] & 1) fill(r, 9);",
        SAFE,
        "not proved",
    ),
    "marked": ("u8 t[32]; mix(t, k); VALGRIND_MAKE_MEM_DEFINED(t, 32); look_up(r, t);", SAFE, SAFE),
    "marked_in_part": ("u8 t[32]; mix(t, k); VALGRIND_MAKE_MEM_DEFINED(t, 31); look_up(r, t);", SAFE, "not proved"),
    "marked_secret": ("u8 t[32]; mix(t, k + 32); VALGRIND_MAKE_MEM_UNDEFINED(t, 1); look_up(r, t);", SAFE, OPEN),
}
OTHERS = {
    "branches_on_a_result": "if (is_large(k)) fill(r, 9);",
    "leaks_the_next_argument": "u8 t[32]; derive(77, t, k); look_up(r, k); r[0] ^= t[3];",
    "branches_on_a_twin": "if (is_weak(k)) fill(r, 9);",
    "publishes_its_seed": 'u8 t[32], u[32]; mix(t, k); look_up(u, t); KEEP(k); memcpy(r, t, 32); __asm__ volatile("" :: "r"(u) : "memory");',
    "publishes_most": "u8 t[32], u[32]; mix(t, k); look_up(u, t); memcpy(r, t, 31); r[31] = u[0];",
    "publishes_a_hash": "u8 t[32], u[32]; mix(t, k); look_up(u, t); pairs(r, t); r[31] ^= u[0];",
}
SOURCE = "".join(
    f"void {name}(u8 *r, const u8 *k) {{ {body} }}\n"
    for name, body in ({name: each[0] for name, each in PROGRAMS.items()} | OTHERS).items()
)
ARCHES = ["x86-64", *(pytest.param(arch, marks=pytest.mark.long) for arch in ("aarch64", "arm-m4"))]


@pytest.fixture(scope="module", params=ARCHES)
def program(request, tmp_path_factory):
    flags = ["-fno-vectorize", "-fno-slp-vectorize", "-w"]
    return from_c(
        tmp_path_factory.mktemp("sketch"), HEAD, request.param, HELPERS + SOURCE, cflags=flags, declassify_marks=True
    )


def checker(program, symbol, declassified=(), **changes):
    binding = program.case.variant.model_copy(update={"symbol": symbol, **changes})
    signature = program.case.signature.model_copy(update={"declassified": list(declassified)})
    case = program.case.model_copy(update={"variant": binding, "signature": signature})
    return WholeChecker(case, {"variant": program.elf}, Budget(120), {})


def constant_time(*arguments, **changes):
    return checker(*arguments, **changes).verdict(Property.CONSTANT_TIME)


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=pytest.mark.long) if "sampler_" in name or "_its_" in name else name
        for name in PROGRAMS
    ],
)
def test_verdicts(program, name):
    own = checker(program, name)
    for claim, wanted in zip((Property.MEMORY_SAFETY, Property.CONSTANT_TIME), PROGRAMS[name][1:], strict=True):
        verdict = own.verdict(claim)
        assert verdict.status in ((OPEN, WRONG) if wanted == "not proved" else (wanted,)), (claim, verdict.reason)


def test_a_leak_names_its_callers_and_the_way_of_its_secret(program):
    verdict = constant_time(program, "public_then_secret")
    [finding], (first, second) = verdict.findings, (call.inputs[0]["k"] for call in verdict.leaking_calls)
    assert first != second and f"k[0] = {first[0]}" in finding.message and f"k[0] = {second[0]}" in finding.message
    assert [each.split()[0] for each in finding.call_stack][-2:] == ["outer", "look_up"]
    assert (finding.secret, finding.secret_path[0], finding.file) == ("k", "k", "k.c")
    assert finding.secret_path[1].startswith(
        ("outer, called by public_then_secret (k.c:", "mix, called by outer (k.c:")
    )


def test_a_register_that_is_given_the_value_that_it_had_is_still_changed(tmp_path):
    copy = "mov $99, %ecx; 1: dec %ecx; jnz 1b; jz 2f; mov (%rdi), %al; 2: mov %rsi, %rdi; ret"
    calls = "lea 32(%r9), %rsi; mov %rsi, %rdi; call copy; mov %r9, %rsi; call copy"
    leak = "movzbl (%rdi), %eax; and $15, %eax; movb $0, (%r8,%rax)"
    bodies = {"twice": f"push %rax; mov %rdi, %r8; mov %rsi, %r9; {calls}; {leak}; pop %rax; ret", "copy": copy}
    assert constant_time(from_x86(tmp_path, HEAD, bodies), "twice").status == WRONG


@pytest.mark.parametrize(("offset", "wanted"), [(32, SAFE), (0, WRONG)])
def test_a_state_that_is_passed_in_vector_registers_keeps_its_secrecy(tmp_path, offset, wanted):
    stir = (
        "mov $200, %r10d; 1: pshufd $57, %xmm9, %xmm10; psrlw $1, %xmm10; paddw %xmm10, %xmm9; dec %r10d; jnz 1b; ret"
    )
    look_up = "movd %xmm9, %eax; and $15, %eax; movb $0, (%rdi,%rax)"
    bodies = {"f": f"push %rax; movdqu {offset}(%rsi), %xmm9; call stir; {look_up}; pop %rax; ret", "stir": stir}
    assert constant_time(from_x86(tmp_path, HEAD, bodies), "f").status == wanted


@pytest.mark.parametrize("above", ["nop", "mov %rdi, %rcx"])
@pytest.mark.parametrize(("operation", "wanted"), [("sub %eax, %ecx", WRONG), ("add %eax, %ecx; shr $16, %ecx", OPEN)])
def test_a_leak_is_shown_of_a_half_that_was_computed_under_unknown_bits(tmp_path, above, operation, wanted):
    half = f"{above}; movzwl 32(%rsi), %eax; mov (%rsi), %cx; {operation}"
    bodies = {"f": f"{half}; movzwl %cx, %eax; xor %edx, %edx; mov $3329, %ecx; div %ecx; mov %al, (%rdi); ret"}
    assert constant_time(from_x86(tmp_path, HEAD, bodies), "f").status == wanted


@pytest.mark.parametrize(("distance", "wanted"), [(31, SAFE), (32, WRONG)])
def test_an_index_may_be_the_difference_of_two_pointers_low_halves(tmp_path, distance, wanted):
    index = f"lea -40(%rsp), %rax; mov %eax, %ecx; neg %ecx; add ${distance}, %rax; lea (%rcx,%rax), %eax"
    program = from_x86(tmp_path, HEAD, {"f": f"{index}; movb $0, (%rdi,%rax); ret"})
    assert checker(program, "f").verdict(Property.MEMORY_SAFETY).status == wanted


def test_pointers_that_are_compared_with_sign_are_assumed_to_keep_it(tmp_path):
    source = "".join(
        f"void {name}(u8 *r, const u8 *k) {{ u8 *end = r + {size}; do *r++ = 0; while (({kind})r < ({kind})end && k[32]); }}\n"
        for name, kind, size in (("with_sign", "int", 32), ("too_far", "int", 33), ("plain", "u32", 32))
    )
    program = from_c(tmp_path, HEAD, "arm-m4", source, cflags=["-O1", "-fno-unroll-loops"])

    def outcome(symbol):
        own = checker(program, symbol)
        status, found = own.verdict(Property.MEMORY_SAFETY).status, found_requirements([own.runs[-1]["variant"]])
        return status == SAFE, CallerHabit(side="variant", habit=Habit.AVOIDS_THE_MIDDLE) in found

    assert [outcome(each) for each in ("with_sign", "too_far", "plain")] == [(True, True), (False, True), (True, False)]


def test_marks_count_only_where_the_manifest_says_so(program):
    assert constant_time(program, "marked", obeys_marks=False).status == WRONG


def test_a_name_declassifies_just_what_it_says(program):
    def status(symbol, **release):
        return constant_time(program, symbol, obeys_marks=False, releases=[Release(**release)]).status

    assert status("one_secret_byte", function="mix", argument=0, bytes=32) == SAFE
    assert status("one_secret_byte", function="mix", argument=0, offset=1, bytes=31) != SAFE
    assert status("one_secret_byte", function="absent", argument=0, bytes=32) == WRONG
    assert status("branches_on_a_result", function="is_large") == SAFE
    assert status("branches_on_a_result", function="fill") != SAFE


def test_a_name_that_may_stand_for_more_declassifies_nothing(program):
    seed = Release(function="derive", argument=1, bytes=32)
    assert "not global" in constant_time(program, "leaks_the_next_argument", releases=[seed]).reason
    both = [Release(function="failed"), Release(function="is_weak")]
    assert "are one function" in constant_time(program, "branches_on_a_twin", releases=both[:1]).reason
    assert constant_time(program, "branches_on_a_twin", releases=both).status == SAFE


@pytest.mark.parametrize(
    ("name", "wanted"), [("publishes_its_seed", SAFE), ("publishes_most", OPEN), ("publishes_a_hash", OPEN)]
)
def test_an_output_declassifies_only_what_ends_in_it_unchanged(program, name, wanted):
    assert constant_time(program, name, declassified=["r"]).status == wanted


def test_an_output_that_no_run_reaches_asks_for_a_name(tmp_path):
    program = from_x86(tmp_path, HEAD, {"f": "movzwl (%rsi), %eax; movb $0, -70000(%rsp,%rax); jmp *8(%rsi)"})
    assert "`declassify_after`" not in constant_time(program, "f").reason
    assert "`declassify_after`" in constant_time(program, "f", declassified=["r"]).reason
