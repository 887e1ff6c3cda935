"""Which changes to the keys of a number claim less, and which do not."""

import pytest

from lanewise.claims import weakened
from tests.bot.test_claims import side

MANIFEST = """
name = "k"
reference = "ref"
modulus = "2**61 - 1"
args = [
  { name = "r", type = "u32[3]", role = "out", radix = 21, modulo = "2**62 - 2", below = 900, output_range = [0, 99] },
  { name = "a", type = "u32[3]", role = "in", radix = 20, below = "2**60" },
  { name = "s", type = "u8[2]", role = "inout", radix = 8, below = 1000 },
  { name = "plain", type = "u16[2]", role = "out" },
]

[variants.ref]
arch = "x86-64"
source = "ref.c"
symbol = "f"

[variants.own]
arch = "x86-64"
source = "ref.c"
symbol = "g"
args.r = { type = "u16[4]", radix = 16, output_range = [0, 50] }
args.s = { type = "u8[3]", radix = 4 }
"""


def after(tmp_path, old, new):
    assert MANIFEST.count(old) == 1, old
    texts = MANIFEST, MANIFEST.replace(old, new)
    return weakened(*(side(tmp_path, {"kernel.toml": text, "ref.c": ""}) for text in texts))


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ('"2**60"', '"2**60 - 1"', "args.a.below"),
        ("below = 900", "below = 901", "args.r.below"),
        ("below = 900, ", "", "args.r.below"),
        ("below = 1000", "below = 999", "args.s.below"),
        ("below = 1000", "below = 1001", "args.s.below"),
        ('"2**62 - 2"', '"2**61 - 1"', "args.r.modulo"),
        ("radix = 21", "radix = 22", "args.r.radix"),
        ("radix = 20", "radix = [0, 20, 41]", "args.a.radix"),
        ('"u16[2]"', '"u16[2]", radix = 8', "args.plain.radix"),
        ('symbol = "g"', 'symbol = "g"\nargs.a.radix = 20', "variants.own.args.a.radix"),
        ('symbol = "f"', 'symbol = "f"\nargs.a.radix = 20', "variants.ref.args.a.radix"),
        ("radix = 4", "radix = 3", "variants.own.args.s.radix"),
        ('args.s = { type = "u8[3]", radix = 4 }', "", "variants.own.args.s.radix"),
        ('"u16[4]"', '"u32[4]"', "variants.own.args.r.type"),
        ("[0, 50]", "[0, 51]", "variants.own.args.r.output_range"),
    ],
)
def test_claiming_less_is_found(tmp_path, old, new, named):
    found = after(tmp_path, old, new)
    assert any(named in each.message for each in found), found


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"2**60"', '"2**60 + 1"'),
        ('"2**60"', '"1 << 60"'),
        (', below = "2**60"', ""),
        ("below = 900", "below = 899"),
        ('"2**62 - 2"', '"2**63 - 4"'),
        ('modulus = "2**61 - 1"', "modulus = 7"),
        ('modulus = "2**61 - 1"', ""),
        ("[0, 50]", "[0, 49]"),
    ],
)
def test_claiming_as_much_or_more_is_no_weakening(tmp_path, old, new):
    assert after(tmp_path, old, new) == []
