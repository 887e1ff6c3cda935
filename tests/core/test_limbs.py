"""The manifest's keys for numbers that span limbs."""

import pytest

from tests.core.test_manifest import cases_of, edited, plan_of, problems_of

MANIFEST = """
name = "k"
reference = "ref"
modulus = "2**61 - 1"
args = [
  { name = "r", type = "u32[3]", role = "out", radix = 21, modulo = "2**61 - 1", output_range = [0, 0x3fffff] },
  { name = "a", type = "u32[3]", role = "in", radix = [0, 20, 41], range = [0, 0x3fffff], below = "2**62" },
  { name = "n", type = "u8", role = "in" },
]
spec.r.expr = "a * n"
vectors = [{ inputs = { a = [1, 2, 3], n = 0 }, outputs.r = [0, 0, 0] }]

[variants.ref]
arch = "x86-64"
source = "ref.c"
symbol = "f"
"""


def changed(old, new):
    return edited(old, new, MANIFEST)


def own(array, keys, manifest=MANIFEST):
    return f"{manifest}args.{array} = {{ {keys} }}"


SIGNED = changed('"u32[3]", role = "in"', '"i32[3]", role = "in"')


@pytest.mark.parametrize(
    ("manifest", "key", "fix"),
    [
        (changed('"2**61 - 1"', '"2**61 - p"'), "modulus", "`p` means nothing"),
        (changed('"2**61 - 1"', "1"), "modulus", "from 2 to 2**1024"),
        (changed('"2**61 - 1"', '"2**1024 + 1"'), "modulus", "from 2 to 2**1024"),
        (changed('"2**61 - 1"', '"1 // 0"'), "modulus", "zero"),
        (changed('"2**61 - 1"', "2.5"), "modulus", "a formula such as"),
        (changed('modulo = "2**61 - 1"', 'modulo = "1 - 2**61"'), "args[0].modulo", "from 2 to 2**1024"),
        (changed('"2**62"', "0"), "args[1].below", "from 2 to 2**1024"),
        (changed('"2**62"', "true"), "args[1].below", "a formula such as"),
        (changed("range = [0, 0x3fffff], below", "range = [0x200000, 0x3fffff], below"), "args[1].below", "rules out"),
        (edited("[0, 0x3fffff], below", "[-9, -1], below", SIGNED), "args[1].below", "rules out"),
        (changed("radix = [0, 20, 41], ", ""), "args[1].below", "add `radix`"),
        (changed('"u8", role = "in"', '"u8", role = "in", radix = 8'), "args[2].radix", "a scalar"),
        (changed("radix = 21", "radix = 0"), "args[0].radix", "from 1 to 64"),
        (changed("radix = 21", "radix = 65"), "args[0].radix", "from 1 to 64"),
        (changed("radix = 21", "radix = 25.5"), "args[0].radix", "a list of positions"),
        (changed("[0, 20, 41]", "[0, 20]"), "args[1].radix", "each of the 3 elements"),
        (changed("[0, 20, 41]", "[0, 20.5, 41]"), "args[1].radix", "a whole number"),
        (changed("[0, 20, 41]", "[]"), "args[1].radix", "each of the 3 elements"),
        (changed("[0, 20, 41]", "[0, -20, 41]"), "args[1].radix", "rise"),
        (changed("[0, 20, 41]", "[41, 20, 0]"), "args[1].radix", "use `order`"),
        (changed("[0, 20, 41]", "[0, 20, 20]"), "args[1].radix", "rise"),
        (changed("[0, 20, 41]", "[0, 20, 1024]"), "args[1].radix", "more than 1024 bits"),
        (changed("radix = 21", 'radix = 21, length = "return"'), "args[0].length", "cannot cut a number short"),
        (changed("radix = 21, ", ""), "spec.r.bits", "give `r` a `radix`"),
        (changed("spec.r.expr", "spec.r.bits = 32\nspec.r.expr"), "spec.r.bits", "is one number"),
        (changed('radix = [0, 20, 41], range = [0, 0x3fffff], below = "2**62"', "secret = true"), "spec.r.expr", "`a`"),
        (changed("[1, 2, 3]", "[0, 0, 0x200000]"), "vectors[0].inputs.a", "`below` rules out"),
        (own("a", 'type = "u64[1]"'), "variants.ref.args.a.type", "goes with `radix`"),
        (own("a", 'type = "u64", radix = 64'), "variants.ref.args.a.radix", "needs an array"),
        (own("a", 'type = "u16[3]", radix = 16'), "variants.ref.args.a.radix", "may need 30 bits"),
        (own("a", 'type = "u16[4]", radix = 17'), "variants.ref.args.a.radix", "may need 17 bits"),
        (own("a", 'type = "i32[2]", radix = 32'), "variants.ref.args.a.radix", "may need 32 bits"),
        (own("a", 'type = "u32[2]", radix = 32, order = [0, 2, 1]'), "variants.ref.args.a.order", "permutation"),
        (own("a", "radix = 21, output_range = [0, 1]"), "variants.ref.args.a.output_range", "the kernel has none"),
        (own("r", "radix = 22"), "variants.ref.args.r.output_range", "is missing"),
        (own("r", "radix = 22, output_range = [-1, 5]"), "variants.ref.args.r.output_range", "from 0 to"),
        (
            own("a", "radix = 21", edited('[0, 0x3fffff], below = "2**62"', "[-5, 5]", SIGNED)),
            "variants.ref.args.a.radix",
            "give it `below`",
        ),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_fault_names_the_key_and_the_fix(tmp_path, manifest, key, fix):
    [problem] = problems_of(tmp_path, manifest)
    assert problem.startswith(f"kernel.toml: {key}: ")
    assert fix in problem


def test_formulas_and_widths_are_worked_out(tmp_path):
    [case] = cases_of(plan_of(tmp_path, own("a", 'type = "u16[4]", radix = 16')))
    r, a, _ = case.signature.arguments
    assert (case.signature.modulus, r.modulo, a.below) == (2**61 - 1, 2**61 - 1, 2**62)
    assert (r.radix, a.radix, a.number([1, 2, 3])) == ([0, 21, 42], [0, 20, 41], 1 + 2**21 + 3 * 2**41)
    stored = case.variant.stored(a)
    assert (stored.word.bits, stored.count, stored.radix, case.variant.layouts["a"].align) == (
        16,
        4,
        [0, 16, 32, 48],
        2,
    )
