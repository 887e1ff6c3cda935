"""A loop's invariant keeps a flag apart from the secret above it, and no guess can make a wrong program right."""

import pytest

from lanewise.contract import Property
from lanewise_circuit.whole import walk
from lanewise_circuit.whole.sketch.liveness import Liveness
from tests.loops.programs import from_x86
from tests.whole.test_sketch import HEAD, OPEN, SAFE, WRONG, checker


def flagged(body, tested="%al"):
    """Public bytes end the loop. Each round branches on `tested`, and the round before has set `al`."""
    start = "mov (%rsi), %rax; mov $1, %al; xor %ecx, %ecx"
    end = "inc %ecx; and $15, %ecx; cmpb $128, 32(%rsi,%rcx); jb 1b; ret"
    return f"{start}; 1: test $1, {tested}; jz 2f; movb $0, (%rdi); 2: {body}; {end}"


SET = "cmpb $7, 48(%rsi,%rcx); setb %al"
MAYBE = "cmpb $3, 33(%rsi,%rcx); jb 3f"
RIGHT = {
    "under_a_secret": flagged(SET),
    "under_a_secret_or_a_pointer": flagged(f"{MAYBE}; mov %rdi, %rax; 3: {SET}"),
    "counts_to_the_end": flagged("movb $0, 16(%rdi,%rcx)"),
    "set_on_one_way": flagged(f"{MAYBE}; mov 8(%rsi), %rax; {SET}; 3: nop"),
}
LEAKY = {
    "tests_the_byte_above": flagged(SET, "%ah"),
    "flag_of_a_secret": flagged("cmpb $7, (%rsi,%rcx); setb %al"),
    "secret_on_one_way": flagged(f"{SET}; {MAYBE}; mov 8(%rsi), %rax; 3: nop"),
    "secret_comes_down_late": flagged("shr $8, %rax").replace("mov $1, %al", "shl $40, %rax"),
    "secret_comes_through_another": "xor %edx, %edx; " + flagged("mov %dl, %al; mov %ah, %dl"),
}
OVERRUNS = {"counts_too_far": flagged("movb $0, 17(%rdi,%rcx)")}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return from_x86(tmp_path_factory.mktemp("invariants"), HEAD, RIGHT | LEAKY | OVERRUNS)


@pytest.mark.parametrize("name", RIGHT)
def test_a_public_flag_stays_public(program, name):
    assert checker(program, name).verdict(Property.CONSTANT_TIME).status == SAFE


@pytest.mark.parametrize("all_is_dead", [False, True])
@pytest.mark.parametrize("name", LEAKY | OVERRUNS)
def test_a_fault_is_not_proved_whatever_is_guessed_to_be_dead(program, monkeypatch, name, all_is_dead):
    if all_is_dead:
        monkeypatch.setattr(Liveness, "dead", lambda *_: frozenset({"RAX", "RCX", "RDX"}))
    claim = Property.CONSTANT_TIME if name in LEAKY else Property.MEMORY_SAFETY
    verdict = checker(program, name).verdict(claim)
    assert verdict.status in (OPEN, WRONG)
    assert all_is_dead or ("on a secret" if name in LEAKY else "`r`") in verdict.reason


@pytest.mark.parametrize("name", RIGHT | LEAKY | OVERRUNS)
def test_a_long_round_is_first_tried_with_no_facts_and_gets_the_same_verdict(program, monkeypatch, name):
    monkeypatch.setattr(walk, "LONG_ROUND", 1)
    assert (checker(program, name).verdict(Property.CONSTANT_TIME).status == SAFE) == (name in RIGHT)
