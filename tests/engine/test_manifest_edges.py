"""Inputs on which the manifest's own claim has no meaning leave that one check open."""

import pytest

from tests.engine.assembly import argument, assemble, outcomes

pytestmark = pytest.mark.xdist_group("engine-manifest-edges")

OTHERS = ("memory_safety", "constant_time")


@pytest.mark.parametrize(
    ("length", "expected"),
    [
        ("and $1, %eax; inc %eax", "proved"),
        ("and $3, %eax", "unknown returned_length"),
        ("and $1, %eax; dec %eax", "unknown returned_length"),
        ("cmp $0x13579bdf, %eax; sete %al; movzbl %al, %eax; add $2, %eax", "unknown returned_length"),
    ],
)
def test_a_returned_length_outside_the_array(tmp_path, length, expected):
    head = 'returns = "i32"\n' + argument("r", "u8[2]", "out", 'length = "return"', "output_range = [0, 9]")
    body = f"movw $0x0102, (%rdi); mov %esi, %eax; {length}; ret"
    checks = assemble(tmp_path, head + argument("a", "u32", "in"), {"ref": body, "same": body})["same"].judged()
    assert outcomes(checks, "equivalence", "output_range", *OTHERS) == (expected, "proved", "proved", "proved")


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("a // b if b else 0", "proved"),
        ("b and a // b", "proved"),
        ("-a // -b if b != 0 else 0", "proved"),
        ("a // b", "unknown formula_has_no_value"),
        ("(b and a // b) + 0 * (1 % (a - 200))", "unknown formula_has_no_value"),
        ("(b and a // b) >> (b - 1)", "refuted"),
        ("a // b + 1", "refuted"),
    ],
)
def test_a_formula_that_divides(tmp_path, formula, expected):
    head = 'returns = "u8"\n' + "".join(argument(name, "u8", "in", "secret = false") for name in "ab")
    head += f'[spec]\nreturn = {{ bits = 8, expr = "{formula}" }}\n'
    body = "xor %eax, %eax; test %esi, %esi; jz 1f; mov %edi, %eax; xor %edx, %edx; div %esi; 1: ret"
    checks = assemble(tmp_path, head, {"ref": body, "same": body})["same"].judged()
    assert outcomes(checks, "spec", "equivalence", *OTHERS) == (expected, "proved", "proved", "proved")
