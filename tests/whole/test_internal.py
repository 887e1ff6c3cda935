"""A function that is not exported can be a part, under whatever convention it is proved to have."""

import re

import pytest

from lanewise.contract import Property
from lanewise_worker.steps.build.internal import one_function_a_section
from tests.engine.assembly import argument
from tests.engine.drive import build
from tests.support.kernels import variant, write_files
from tests.whole.toy import edited

ARGUMENTS = argument("r", "u64[2]", "out") + argument("a", "u64[2]", "in") + argument("b", "u64[2]", "in")
MINUS = "void minus(long r[2], const long a[2], const long b[2]) { r[0] = a[0] - b[0], r[1] = a[1] - b[1]; }\n"
WHOLE = "void whole(long r[2], const long a[2], const long b[2]) { long kept = a[0]; minus(r, a, b); r[1] ^= kept; }\n"
STATIC = "static __attribute__((noinline)) " + MINUS + WHOLE
# It overwrites %rbx and a word of its caller's frame, and leaves %rdi alone.
OWN_CONVENTION = """
    .section .text.minus, "ax"
    .type minus, @function
minus:
    mov (%r8), %rbx; sub (%rcx), %rbx; mov %rbx, 8(%rsp)
    mov 8(%r8), %rbx; sub 8(%rcx), %rbx; mov %rbx, 8(%r9)
    mov 8(%rsp), %rbx; mov %rbx, (%r9)
    ret
    .text
    .globl whole
whole:
    push %rbx; sub $32, %rsp
    mov %rdi, %r9; mov %rsi, %r8; mov %rdx, %rcx
    mov (%rsi), %r10
    call minus
    xor %r10, 8(%rdi)
    add $32, %rsp; pop %rbx
    ret
"""
ALMOST_MINUS = """
    .type minus, @function
minus:
    mov (%rsi), %rax; sub (%rdx), %rax; mov %rax, (%rdi)
    mov 8(%rsi), %rax; sub 8(%rdx), %rax; cmp $77777, %rax; cmove (%rsi), %rax; mov %rax, 8(%rdi)
    ret
    .globl whole
whole:
    push %rax; push (%rsi); push %rdi
    call minus
    pop %rdi; pop %rax; xor %rax, 8(%rdi); pop %rax
    ret
"""


def built(folder, file, text, arch="x86-64", beside=None, own_variant=""):
    """`beside` are more sources of the variant, and `own_variant` is added to the part's manifest."""
    own = {file: text, **(beside or {})}
    head = 'reference = "ref"\nroot = ".."\n'
    whole = f'name = "whole"\n{head}uses = ["../minus"]\n{ARGUMENTS}'
    whole += variant("ref", source=["../whole.c", "../minus.c"], symbol="whole")
    whole += variant("other", arch, [f"../{each}" for each in own], "whole")
    part = f'name = "minus"\n{head}{ARGUMENTS}' + variant("ref", source="../minus.c", symbol="minus") + own_variant
    sources = {"minus.c": MINUS, "whole.c": MINUS.split(" {")[0] + ";\n" + WHOLE, **own}
    write_files(folder, sources | {"whole/kernel.toml": whole, "minus/kernel.toml": part})
    return build(folder / "whole", "other")["other"]


def equivalence(built):
    return built.checker().verdict(Property.EQUIVALENCE)


@pytest.mark.parametrize("arch", ["x86-64", pytest.param("aarch64", marks=pytest.mark.long)])
def test_a_static_function_is_a_part(tmp_path, arch):
    program = built(tmp_path, "static.c", STATIC, arch)
    assert [each.status for each in program.parts["variant"]] == ["proved"]
    assert equivalence(program).status == "proved"


@pytest.mark.long
def test_its_own_convention_is_found(tmp_path):
    program = built(tmp_path, "own.s", OWN_CONVENTION)
    own = program.parts["variant"][0].part.cases[0].variant.own_convention
    assert (own.arguments, own.frame) == (["R9", "R8", "RCX"], 8)
    assert "R10" in own.preserved and "RBX" not in own.preserved
    assert equivalence(program).status == "proved"


def kept_at(offset):
    place = f"{offset}(%rsp)"
    return {"    call minus\n": f"    mov %r10, {place}; call minus; mov {place}, %r10\n"}


@pytest.mark.long
@pytest.mark.parametrize(
    ("edits", "words"),
    [
        (kept_at(8), None),
        (kept_at(0), "the output `r"),
        ({"%r10": "%rbx"}, "the output `r"),
        ({"mov %rsi, %r8; mov %rdx, %rcx": "mov %rdx, %r8; mov %rsi, %rcx"}, "the sides part"),
        ({"mov %rdi, %r9": "mov %rsp, %r9"}, "the room that the caller leaves"),
        (
            {"(%r9)\n    ret": "(%r9)\n    cmp $77777, %rbx; cmove %rbx, %r10\n    ret"},
            "changes r10, which is not restored",
        ),
        ({"sub (%rcx), %rbx;": "sub (%rcx), %rbx; cmp $77777, %rbx; cmove (%r8), %rbx;"}, "it is internal"),
    ],
)
def test_its_caller_is_held_to_that_convention(tmp_path, edits, words):
    verdict = equivalence(built(tmp_path, "own.s", edited(OWN_CONVENTION, edits)))
    assert verdict.status == ("unknown" if words else "proved") and (words or "") in (verdict.reason or "")


@pytest.mark.long
@pytest.mark.parametrize("visibility", ["", ".hidden minus", ".protected minus"])
def test_a_local_function_is_not_proved_by_a_global_one_of_its_name(tmp_path, visibility):
    """The program drops the global one, which a link by that name would find."""
    verdict = equivalence(built(tmp_path, "own.s", f"{ALMOST_MINUS}{visibility}\n", beside={"minus.c": MINUS}))
    assert verdict.status == "unknown" and "may differ" in verdict.reason


@pytest.mark.long
@pytest.mark.parametrize(
    ("table", "wanted"), [("extern const long table[2]", "proved"), ("static const long table[2] = {0, 1}", "unknown")]
)
def test_a_static_table_is_not_taken_for_the_global_one_of_its_name(tmp_path, table, wanted):
    head = "void tabled(long r[2], const long a[2], const long b[2], const long *t)"
    body = "{ r[0] = a[0] - b[0], r[1] = a[1] - b[1] + (a[1] == 77777) * t[1]; }"
    part = f"const long table[2] = {{0, 0}};\n{head} {body}\n"
    glue = f"{table};\n{head};\n" + WHOLE.replace("minus(r, a, b)", "tabled(r, a, b, table)")
    own = variant("other", source="../tabled.c", symbol="tabled", call=["r", "a", "b", "&table"])
    assert equivalence(built(tmp_path, "glue.c", glue, beside={"tabled.c": part}, own_variant=own)).status == wanted


@pytest.mark.long
def test_a_symbol_past_the_end_of_its_section_is_no_part(tmp_path):
    """It is the wrong function in the program, and the right one in a link that drops the wrong one."""
    wrong, whole = ALMOST_MINUS.replace("minus", "wrong").split(".globl whole")
    right = edited(wrong, {"wrong": "right", "cmp $77777, %rax; cmove (%rsi), %rax;": ""})
    pieces = [
        ("ax", ".globl minus; minus = base + 64; base: ud2"),
        ("ax", wrong),
        ("axR", right),
        ("ax", ".globl whole" + edited(whole, {"push %rax;": "lea base(%rip), %rax; push %rax;"})),
    ]
    text = "".join(f'.section .text.{at},"{flags}"; .balign 64\n{code}\n' for at, (flags, code) in enumerate(pieces))
    verdict = equivalence(built(tmp_path, "own.s", text))
    assert verdict.status == "unknown" and "`minus` lies in no section" in verdict.reason


def test_sections_leave_data_and_the_names_of_other_objects_alone():
    data = b".data\n.globl count\ncount:\n.quad 0\n"
    text = b'.file 1 "own/f.jazz"\n.globl f\nf:\ncall other\nLf$1:\nret\nLother$1:\nret\nLown$1:\nret\n'
    changed = one_function_a_section(text + data)
    assert re.findall(rb"\.section \.text\.(\w+)", changed) == [b"f", b"own"] and changed.endswith(b"ret\n" + data)
