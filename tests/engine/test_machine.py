"""Code that is right or wrong in ways that a careless model of memory, branches or the stack would miss."""

import pytest

from tests.engine.assembly import argument, assemble, statuses
from tests.engine.drive import build
from tests.support.kernels import variant, write_files

HEAD = argument("r", "u32[2]", "out") + argument("a", "u32[2]", "in")
COPY = "mov (%rsi), %rax; mov %rax, (%rdi);"
ALIGNED = "push %rbp; mov %rsp, %rbp; and $-32, %rsp; sub $64, %rsp;"
RARE = "cmpl $0x13579bdf, 4(%rsi);"
"""Sets ZF on inputs that simulation does not find."""

# Each variant, with its equivalence, memory_safety and constant_time. The reference copies a to r.
VARIANTS = {
    "ref": (f"{COPY} ret", None),
    "rare_difference": (f"{COPY} {RARE} jne 1f; incl (%rdi); 1: ret", "refuted proved refuted"),
    "rare_select": (
        f"{COPY} xor %ecx, %ecx; {RARE} cmove %rcx, %rax; mov %rax, (%rdi); ret",
        "refuted proved proved",
    ),
    "rare_stray_write": (f"{COPY} {RARE} jne 1f; movb $0, 8(%rdi); 1: ret", "unknown refuted refuted"),
    "rare_endless_loop": (f"{COPY} {RARE} 1: je 1b; ret", "unknown unknown refuted"),
    "rare_unsupported": (f"{COPY} {RARE} jne 1f; syscall; 1: ret", "unknown unknown refuted"),
    "rare_clobber": (f"{COPY} {RARE} cmove %rax, %r12; ret", "unknown refuted proved"),
    "rare_early_return": (f"{RARE} jne 1f; ret; 1: {COPY} ret", "refuted proved refuted"),
    "dead_code": (
        f"{COPY} mov %eax, %ecx; imul %ecx, %ecx; test $2, %cl; jz 1f; syscall; 1: ret",
        "proved proved proved",
    ),
    "dead_loop": (
        f"{COPY} mov %eax, %ecx; imul %ecx, %ecx; test $2, %cl; jz 2f; 1: inc %edx; jmp 1b; 2: ret",
        "proved proved proved",
    ),
    "two_returns": (f"testb $1, (%rsi); jz 1f; {COPY} ret; 1: push (%rsi); pop (%rdi); ret", "proved proved refuted"),
    "counted_loop": (
        f"{COPY} and $7, %eax; sub %eax, (%rdi); 1: dec %eax; js 2f; incl (%rdi); jmp 1b; 2: ret",
        "proved proved refuted",
    ),
    "jump_table": (
        "mov (%rsi), %rax; mov %eax, %ecx; and $1, %ecx; jmp *3f(,%rcx,8); 1: and $-2, %rax; jmp 4f; 2: or $1, %rax;"
        "4: mov %rax, (%rdi); ret; .pushsection .rodata; 3: .quad 1b, 2b; .popsection",
        "proved proved refuted",
    ),
    "stale_flag": (f"{COPY} adcl $0, (%rdi); ret", "refuted proved proved"),
    "stale_stack": (f"{COPY} mov -16(%rsp), %cl; or %cl, (%rdi); ret", "refuted proved proved"),
    "stale_output": ("mov (%rsi), %rax; or %rax, (%rdi); ret", "refuted proved proved"),
    "stale_upper_lane": (
        f"{COPY} pxor %xmm0, %xmm0; vextracti128 $1, %ymm0, %xmm0; vmovq %xmm0, %rax; or %rax, (%rdi); ret",
        "refuted proved proved",
    ),
    "direction_flag": (f"{COPY} std; ret", "unknown refuted proved"),
    "symbolic_store": (
        f"{COPY} and $1, %eax; mov (%rsi,%rax,4), %ecx; mov %ecx, (%rdi,%rax,4); ret",
        "proved proved refuted",
    ),
    "symbolic_store_astray": (
        f"{COPY} and $1, %eax; mov (%rsi), %ecx; mov %ecx, (%rdi,%rax,4); ret",
        "refuted proved refuted",
    ),
    "symbolic_read_past_end": (f"{COPY} and $7, %eax; mov (%rsi,%rax), %cx; ret", "unknown refuted refuted"),
    "chosen_pointer": (
        f"{COPY} mov %rdi, %rcx; {RARE} cmove %rsi, %rcx; mov %eax, (%rcx); ret",
        "unknown refuted refuted",
    ),
    "pointer_difference": ("sub %rdi, %rsi; mov (%rdi,%rsi), %rax; mov %rax, (%rdi); ret", "proved proved proved"),
    "checks_for_overlap": (
        f"mov %rdi, %rax; sub %rsi, %rax; cmp $8, %rax; jb 1f; {COPY} 1: ret",
        "proved proved proved",
    ),
    "wrong_where_adjacent": (
        f"{COPY} mov %rdi, %rax; sub %rsi, %rax; cmp $8, %rax; jne 1f; incl (%rdi); 1: ret",
        "unknown proved proved",
    ),
    "wrong_at_one_address": (f"{COPY} cmp $0x7340, %di; jne 1f; incl (%rdi); 1: ret", "unknown proved proved"),
    "assumes_alignment": ("and $-8, %rsi; mov (%rsi), %rax; mov %rax, (%rdi); ret", "refuted unknown unknown"),
    "wild_pointer": (f"{COPY} mov (%rdx), %al; ret", "unknown refuted unknown"),
    "writes_static": (f"{COPY} mov %eax, 1f(%rip); ret; .data; 1: .long 0", "proved proved proved"),
    "reads_callers_frame": (f"{COPY} mov 8(%rsp), %rax; ret", "unknown refuted unknown"),
    "red_zone": ("mov (%rsi), %rax; mov %rax, -128(%rsp); push -128(%rsp); pop (%rdi); ret", "proved proved proved"),
    "past_red_zone": (f"{COPY} movb $0, -129(%rsp); ret", "unknown refuted unknown"),
    "reuses_released_stack": (
        "sub $256, %rsp; push (%rsi); add $256, %rsp; sub $256, %rsp; pop (%rdi); add $256, %rsp; ret",
        "unknown proved proved",
    ),
    "moves_the_stack": (f"{COPY} pop %rax; push %rax; push %rax; ret", "unknown refuted proved"),
    "returns_elsewhere": (f"{COPY} incq (%rsp); ret", "unknown unknown unknown"),
    "aligned_frame": (
        f"{ALIGNED} vmovq (%rsi), %xmm0; vmovdqa %ymm0, (%rsp); pop (%rdi); leave; ret",
        "proved proved proved",
    ),
    "misaligned_frame": (f"{COPY} vmovdqa %ymm0, -40(%rsp); ret", "unknown refuted unknown"),
    "frames_collide": (
        f"{ALIGNED} mov (%rsi), %rax; mov %rax, -8(%rbp); movq $0, 56(%rsp); push -8(%rbp); pop (%rdi); leave; ret",
        "refuted unknown unknown",
    ),
    "divides_by_input": (f"{COPY} xor %edx, %edx; divl 4(%rsi); ret", "unknown refuted refuted"),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return assemble(tmp_path_factory.mktemp("machine"), HEAD, {name: body for name, (body, _) in VARIANTS.items()})


pytestmark = pytest.mark.xdist_group("engine-machine")


@pytest.mark.parametrize("name", list(VARIANTS)[1:])
def test_verdicts(built, name):
    checks = built[name].judged(built[name].answer(seconds=5))
    found = statuses(checks, "equivalence", "memory_safety", "constant_time")
    assert " ".join(found) == VARIANTS[name][1], [check.reason for check in checks.values()]
    assert found[0] != "refuted" or checks["equivalence"].counterexample.replayed


def test_a_counterexample_names_the_state_that_matters(built):
    assert built["stale_flag"].judged()["equivalence"].counterexample.state == {"variant.CF": 1}


def test_a_fault_names_its_instruction_line_and_input(built):
    check = built["rare_stray_write"].judged()["memory_safety"]
    [finding] = check.findings
    assert finding.instruction.startswith("mov byte ptr") and finding.location.startswith("rare_stray_write+")
    assert (finding.file, bool(finding.line)) == ("k.s", True)
    assert "offset 8 of `r`" in finding.message and f"a[1] = {0x13579BDF}" in finding.message
    assert check.counterexample.replayed


def test_an_unsupported_instruction_is_named(built):
    assert "`syscall` at rare_unsupported+" in built["rare_unsupported"].judged()["equivalence"].reason


def test_nothing_is_proved_against_an_unsafe_reference(tmp_path):
    built = assemble(tmp_path, HEAD, {name: VARIANTS[name][0] for name in ("rare_stray_write", "ref")})
    check = built["ref"].judged()["equivalence"]
    assert (check.status, check.reason.startswith("the reference: memory_safety is refuted")) == ("unknown", True)


def test_a_static_function_does_not_stand_in_for_the_kernel_of_its_name(tmp_path):
    sources = {
        "first.s": f"f: {COPY} ret; .globl copy; copy: jmp f\n",
        "second.s": ".globl f; .hidden f; f: call copy; incl (%rdi); ret\n",
    }
    manifest = f'name = "k"\nreference = "ref"\n{HEAD}' + variant("ref", source="first.s", symbol="copy")
    manifest += variant("hidden", source=list(sources), symbol="f")
    built = build(write_files(tmp_path, {"kernel.toml": manifest, **sources}))
    assert statuses(built["hidden"].judged(), "equivalence") == ("refuted",)


@pytest.mark.parametrize("seconds", [0, 0.003])
def test_running_out_of_time_proves_nothing_false(built, seconds):
    for name, (_, expected) in list(VARIANTS.items())[1:]:
        verdicts = built[name].answer(seconds).analyses[0].verdicts
        for check, right in zip(("equivalence", "memory_safety", "constant_time"), expected.split(), strict=True):
            assert verdicts[check].status != "proved" or right == "proved", (name, check)
