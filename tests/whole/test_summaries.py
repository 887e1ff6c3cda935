"""What only held at the call from which a summary was made must not be taken for granted at the next."""

import pytest

from lanewise.contract import Property
from lanewise_circuit.statement.case import Release
from tests.loops.programs import from_x86
from tests.whole.test_sketch import HEAD, SAFE, WRONG, checker


@pytest.mark.parametrize(("access", "wanted"), [("movb $0, (%rdi)", WRONG), ("mov 39(%rdi), %al", SAFE)])
def test_a_register_that_is_given_the_static_address_that_it_had_is_still_changed(tmp_path, access, wanted):
    pick = "mov $99, %ecx; 1: dec %ecx; jnz 1b; jz 2f; mov (%rdi), %al; 2: lea table(%rip), %rdi; ret"
    calls = "mov %rdi, %r8; lea table(%rip), %rdi; call pick; mov %r8, %rdi; call pick"
    bodies = {"twice": f"push %rax; {calls}; {access}; pop %rax; ret", "pick": pick}
    program = from_x86(tmp_path, HEAD, bodies, ".section .rodata\ntable: .zero 40")
    assert checker(program, "twice").verdict(Property.MEMORY_SAFETY).status == wanted


SLOW = "mov $99, %ecx; 9: dec %ecx; jnz 9b"


@pytest.mark.parametrize(
    ("moves", "safety", "timing"),
    [("add $1, %rsi", SAFE, SAFE), ("sub $1, %rsi", SAFE, WRONG), ("add $17, %rdi", "unknown", "unknown")],
)
def test_a_tail_call_must_meet_a_summary_as_a_call_does(tmp_path, moves, safety, timing):
    pick = f"{SLOW}; movzbl (%rsi), %eax; and $15, %eax; movb $0, (%rdi,%rax); ret"
    bodies = {"twice": f"add $32, %rsi; push %rax; call pick; pop %rax; {moves}; jmp pick", "pick": pick}
    own = checker(from_x86(tmp_path, HEAD, bodies), "twice")
    for claim, wanted in ((Property.MEMORY_SAFETY, safety), (Property.CONSTANT_TIME, timing)):
        assert own.verdict(claim).status in ((wanted, WRONG) if wanted == "unknown" else (wanted,))


@pytest.mark.parametrize(("offset", "is_proved"), [(8, True), (9, False)])
def test_a_jump_back_to_a_function_s_start_declassifies_nothing(tmp_path, offset, is_proved):
    step = f"test %edx, %edx; jz 1f; inc %rdi; dec %edx; jmp step; 1: {SLOW}; ret"
    copy = "mov (%rsi), %rax; mov %rax, (%rdi); mov %rax, 8(%rdi); mov %rdi, %r8"
    calls = "xor %edx, %edx; call step; lea 8(%r8), %rdi; mov $1, %edx; call step"
    look_up = f"movzbl {offset}(%r8), %eax; and $15, %eax; movb $0, (%r8,%rax)"
    program = from_x86(tmp_path, HEAD, {"f": f"push %rax; {copy}; {calls}; {look_up}; pop %rax; ret", "step": step})
    own = checker(program, "f", releases=[Release(function="step", argument=0, bytes=1)])
    assert (own.verdict(Property.CONSTANT_TIME).status == SAFE) == is_proved
