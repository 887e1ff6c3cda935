"""What a declassified output excuses, and values that the model makes up."""

import pytest

from tests.engine.assembly import argument, assemble, outcomes

pytestmark = pytest.mark.xdist_group("engine-secrecy")

HEAD = 'declassify = ["r"]\n' + argument("r", "u8[1]", "out") + argument("s", "u8[2]", "in")
HEAD += argument("p", "u32", "in", "secret = false")
LOAD = "movzbl (%rsi), %eax; movzbl 1(%rsi), %ecx;"
BRANCH = "jz 1f; nop; 1: ret"
NOT_RELEASED = "unknown not_released"

VARIANTS = {
    "on_the_output": (f"{LOAD} add %ecx, %eax; mov %al, (%rdi); test $4, %al; {BRANCH}", "proved"),
    "on_it_reloaded": (
        f"{LOAD} imul %ecx, %eax; mov %al, (%rdi); movzbl (%rdi), %eax; cmp %edx, %eax; {BRANCH}",
        "proved",
    ),
    "before_it_is_stored": (f"{LOAD} cmp $9, %al; jz 1f; nop; 1: mov %al, (%rdi); ret", "proved"),
    "on_a_released_half": (f"{LOAD} mov %eax, %ecx; shr $4, %eax; mov %al, (%rdi); test $64, %cl; {BRANCH}", "proved"),
    "on_the_other_half": (f"{LOAD} mov %eax, %ecx; shr $4, %eax; mov %al, (%rdi); test $8, %cl; {BRANCH}", "refuted"),
    "on_the_carry_out": (f"{LOAD} add %ecx, %eax; mov %al, (%rdi); test $256, %eax; {BRANCH}", "refuted"),
    "on_a_released_flag": (f"{LOAD} cmp %ecx, %eax; setae (%rdi); jb 1f; nop; 1: ret", "proved"),
    "behind_a_product": (f"{LOAD} imul $37, %eax, %ecx; mov %cl, (%rdi); test $16, %al; {BRANCH}", NOT_RELEASED),
    "behind_a_complement": (f"{LOAD} mov %eax, %ecx; not %ecx; mov %cl, (%rdi); test $16, %al; {BRANCH}", NOT_RELEASED),
    "behind_a_public_mask": (f"{LOAD} xor %eax, %edx; mov %dl, (%rdi); test $16, %al; {BRANCH}", NOT_RELEASED),
    "then_overwritten": (f"{LOAD} mov %al, (%rdi); test $16, %al; movb $0, (%rdi); {BRANCH}", "refuted"),
    "only_where_released": (
        f"{LOAD} movb $0, (%rdi); test %edx, %edx; jz 1f; mov %al, (%rdi); test $16, %al; {BRANCH}",
        "proved",
    ),
    "also_where_not_released": (
        f"{LOAD} movb $0, (%rdi); cmp $77777, %edx; je 2f; mov %al, (%rdi); 2: test $16, %al; {BRANCH}",
        "refuted",
    ),
    # A CPU may leave ZF as it was, where the architecture says that it is undefined.
    "on_a_stale_flag": (f"{LOAD} movb $0, (%rdi); cmp $5, %ecx; imul %edx, %edx; {BRANCH}", "unknown undefined_value"),
    "on_released_stack": (
        f"{LOAD} movb $0, (%rdi); sub $256, %rsp; push %rdx; add $256, %rsp; sub $256, %rsp; pop %rdx; add $256, %rsp;"
        f"test %edx, %edx; {BRANCH}",
        "unknown undefined_value",
    ),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    bodies = {name: body for name, (body, _) in VARIANTS.items()}
    return assemble(tmp_path_factory.mktemp("secrecy"), HEAD, bodies)


@pytest.mark.parametrize("name", VARIANTS)
def test_constant_time(built, name):
    checks = built[name].judged()
    assert outcomes(checks, "constant_time") == (VARIANTS[name][1],), checks["constant_time"].reason


def test_an_element_past_the_returned_length_is_not_released(tmp_path):
    head = 'returns = "i32"\ndeclassify = ["r", "return"]\n' + argument("r", "u8[1]", "out", 'length = "return"')
    head += argument("s", "u8[1]", "in")
    body = "movzbl (%rsi), %ecx; mov %cl, (%rdi); mov ${}, %eax; test $1, %cl; jz 1f; nop; 1: ret".format
    built = assemble(tmp_path, head, {"counted": body(1), "uncounted": body(0), "negative": body(-1)})
    assert [each.judged()["constant_time"].status for each in built.values()] == ["proved", "refuted", "refuted"]


@pytest.mark.parametrize(
    ("arch", "body", "expected"),
    [
        ("arm-m4", "bx lr", "proved"),
        ("riscv32", "slli a1, a0, 16; xor a0, a0, a1; li a1, 0; ret", "refuted"),
        ("aarch64", "dup v0.8h, w0; add v0.8h, v0.8h, v0.8h; movi v0.2d, #0; ret", "proved"),
        ("aarch64", "dup v0.8h, w0; sqadd v0.8h, v0.8h, v0.8h; movi v0.2d, #0; ret", "unknown not_modelled"),
        (
            "x86-64",
            "movd %edi, %xmm0; cvttps2dq %xmm0, %xmm0; pxor %xmm0, %xmm0; movzwl %di, %eax; xor %edi, %edi; ret",
            "unknown not_modelled",
        ),
    ],
)
def test_a_sticky_flag_is_residue_and_the_sign_of_the_result_is_not(tmp_path, arch, body, expected):
    built = assemble(tmp_path, 'returns = "i16"\n' + argument("a", "i16", "in"), {"ref": body}, arch)
    assert outcomes(built["ref"].judged(), "register_residue") == (expected,)
