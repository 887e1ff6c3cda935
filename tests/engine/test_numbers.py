"""Arrays that hold one number, from the manifest to the verdict that the real code confirms."""

import pytest

from tests.engine.assembly import argument, assemble, statuses

pytestmark = pytest.mark.xdist_group("engine-numbers")

PRIME = 2**61 - 1
SUM = '[spec]\nr = { expr = "a + b" }\n'


def operands(*lines, type="u64[2]", radix=64):
    return "".join(argument(name, type, "in", f"radix = {radix}", *lines) for name in "ab")


def add_words(carry="adc"):
    return f"mov (%rsi), %rax; mov 8(%rsi), %rcx; add (%rdx), %rax; {carry} 8(%rdx), %rcx"


STORE = "; mov %rax, (%rdi); mov %rcx, 8(%rdi); ret"


@pytest.mark.parametrize(
    ("operand", "result", "expected"),
    [
        ("2**127", "2**128 - 1", ("proved", "proved")),
        ("2**127", "2**128 - 2", ("proved", "refuted")),
        ("2**127 + 1", "2**128", ("refuted", "proved")),
    ],
)
def test_below_is_exact_to_the_last_number(tmp_path, operand, result, expected):
    head = argument("r", "u64[2]", "out", "radix = 64", f'below = "{result}"') + operands(f'below = "{operand}"') + SUM
    checks = assemble(tmp_path, head, {"ref": add_words() + STORE})["ref"].judged()
    assert statuses(checks, "spec", "output_range") == expected
    for name in ("spec", "output_range"):
        if found := checks[name].counterexample:
            largest = eval(operand) - 1
            assert (found.numbers, found.difference.of_number) == ({"a": largest, "b": largest}, True)
            assert found.difference.actual == 2 * largest % 2**128


@pytest.mark.parametrize(("below", "expected"), [(5, "proved"), (6, "refuted")])
def test_below_holds_for_memory_safety_and_secrecy_too(tmp_path, below, expected):
    head = argument("r", "u8[1]", "out") + argument("a", "i8[2]", "in", "radix = 2", f"below = {below}")
    number = "movsbl (%rsi), %eax; movsbl 1(%rsi), %ecx; lea (%rax,%rcx,4), %eax"
    body = f"{number}; cmp $5, %eax; jb 1f; movb $0, 1(%rdi); 1: mov %al, (%rdi); ret"
    checks = assemble(tmp_path, head, {"ref": body})["ref"].judged()
    assert statuses(checks, "memory_safety", "constant_time") == (expected, expected)


def test_signed_limbs_are_compared_as_a_number_and_bounded_as_elements(tmp_path):
    head = argument("r", "i32[2]", "out", "radix = [0, 13]", "output_range = [-10000, 10000]")
    head += operands("range = [-5000, 5000]", type="i32[2]", radix=[0, 13]) + SUM
    add = "mov (%rsi), %eax; mov 4(%rsi), %ecx; add (%rdx), %eax; add 4(%rdx), %ecx"
    store = "mov %eax, (%rdi); mov %ecx, 4(%rdi); ret"
    carried = f"{add}; mov %eax, %edx; and $0x1fff, %eax; SHIFT $13, %edx; add %edx, %ecx; {store}"
    bodies = {"ref": f"{add}; {store}"} | {shift: carried.replace("SHIFT", shift) for shift in ("sar", "shr")}
    built = assemble(tmp_path, head, {f"by_{name}": body for name, body in bodies.items()})
    checks = "equivalence", "spec", "output_range"
    assert statuses(built["by_sar"].judged(), *checks) == ("proved", "proved", "refuted")
    assert statuses(built["by_shr"].judged(), *checks) == ("refuted", "refuted", "refuted")


@pytest.mark.parametrize(("radix", "expected"), [(31, "proved"), (32, "refuted")])
def test_a_variants_own_limbs_are_filled_to_the_brim(tmp_path, radix, expected):
    head = argument("r", "u64[2]", "out", "radix = 64") + operands('below = "2**120"') + SUM
    own = "".join(f'args.{name} = {{ type = "u32[4]", radix = {radix} }}\n' for name in "rab")
    limbwise = "movdqu (%rsi), %xmm0; movdqu (%rdx), %xmm1; paddd %xmm1, %xmm0; movdqu %xmm0, (%rdi); ret"
    built = assemble(tmp_path, head, {"ref": add_words() + STORE, "own": limbwise}, settings={"own": own})
    checks = built["own"].judged()
    assert statuses(checks, "equivalence", "spec", "memory_safety") == (expected, expected, "proved")
    if expected == "proved":
        assert any("fully carried on entry" in each for each in checks["spec"].preconditions)


def test_numbers_follow_copies_order_and_in_place(tmp_path):
    head = argument("r", "u64[2]", "out", "radix = 64") + operands('below = "2**127"') + SUM

    def high_first(copy, carry="adc"):
        high, low = 8 * copy, 16 + 8 * copy
        load = f"mov {low}(%rsi), %rax; mov {high}(%rsi), %rcx; add {low}(%rdx), %rax"
        return f"{load}; {carry} {high}(%rdx), %rcx; mov %rax, {low}(%rdi); mov %rcx, {high}(%rdi)"

    both = f"{high_first(0)}; {high_first(1)}; ret"
    bodies = {
        "ref": add_words() + STORE,
        "right": both,
        "second_lost": f"{high_first(0)}; {high_first(1, 'add')}; ret",
        "clears_first": f"movq $0, 8(%rdi); {both}",
    }
    layout = "".join(f'args.{name}.copies = 2\nargs.{name}.order = "1 - i"\n' for name in "rab")
    settings = dict.fromkeys(list(bodies)[1:], layout + 'args.r.in_place = "a"')
    built = assemble(tmp_path, head, bodies, settings=settings)
    found = {name: statuses(built[name].judged(), "equivalence", "spec") for name in settings}
    assert found == {"right": ("proved",) * 2, "second_lost": ("refuted",) * 2, "clears_first": ("refuted",) * 2}


def product(last_step):
    """a * b modulo 2^61 - 1, fully reduced, in an array that is no number."""
    fold = "mov %rax, %rdx; shr $61, %rdx; and %rcx, %rax; add %rdx, %rax"
    multiply = f"movabs ${PRIME}, %rcx; mov %rsi, %rax; mul %rdx; shld $3, %rax, %rdx; and %rcx, %rax; add %rdx, %rax"
    return f"{multiply}; {fold}; mov %rax, %rdx; sub %rcx, %rdx; {last_step} %rdx, %rax; mov %rax, (%rdi); ret"


@pytest.mark.parametrize("modulus", [PRIME, 2, 2**61 + 1, '"2**1024"'])
def test_no_hint_proves_a_result_that_is_only_congruent(tmp_path, modulus):
    head = f"modulus = {modulus}\n" + argument("r", "u64[1]", "out")
    head += "".join(argument(name, "u64", "in", f"range = [0, {PRIME}]") for name in "ab")
    built = assemble(tmp_path, head, {"ref": product("cmovae"), "leaves_p": product("cmova")})
    assert statuses(built["leaves_p"].judged(), "equivalence") == ("refuted",)
