"""What the browser tests submit: real kernels, right and wrong."""

from tests.support.kernels import CASES, INCREMENT_C, increment_files, variant
from tests.support.service import archive_of

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"

_LOOKUP_C = f"""
static const unsigned char next[256] = {{{", ".join(str((value + 1) % 256) for value in range(256))}}};
void increment(unsigned char *r, const unsigned char *a) {{ for (int i = 0; i < 4; i++) r[i] = next[a[i]]; }}
"""
_UNSUPPORTED_C = INCREMENT_C.replace("{ for", '{ __asm__ volatile("rdtsc" ::: "eax", "edx"); for')

WIDE_WORD = 0xFEDCBA9876543211
_WORD_TOML = f"""
name = "word"
reference = "ref"
returns = "u64"

[[args]]
name = "x"
type = "u64"
role = "in"
{variant("ref", source="word.c", symbol="same")}{variant("all-but-one", source="word.c", symbol="all_but_one")}"""
_WORD_C = f"""
typedef unsigned long long u64;
u64 same(u64 x) {{ return x; }}
u64 all_but_one(u64 x) {{ return x ^ (x == {WIDE_WORD}ull); }}
"""


_MIX_TOML = """
name = "mix"
reference = "ref"

[[args]]
name = "s"
type = "u32[4]"
role = "inout"
""" + "".join(variant(name, arch, "mix.c", "mix") for name, arch in [("ref", "x86-64"), ("riscv", "riscv32")])
_MIX_C = """
void mix(unsigned *s) {
  for (int i = 0; i < 24; i++) {
    unsigned x = s[i % 4] + s[(i + 1) % 4];
    s[i % 4] = (x << 7 | x >> 25) ^ s[(i + 2) % 4];
  }
}
"""


def compress10():
    """The Jasmin kernel on three architectures, and its Cortex-M4 code with one constant off."""
    files = {path.name: path.read_text() for path in (CASES / "compress10-jasmin").iterdir()}
    files["off.s"] = files["m4.s"].replace("#44984", "#44985")
    files["kernel.toml"] = files["kernel.toml"].replace('"compress10-jasmin"', '"compress10"')
    files["kernel.toml"] += variant("m4-off", "arm-m4", "off.s", "compress10")
    return files


def increment():
    files = increment_files(
        variant('"c++.1"', "riscv32"),
        variant("lookup", "riscv32", "lookup.c"),
        variant("unsupported", source="unsupported.c"),
        variant("broken", "riscv32", "broken.c"),
        **{"lookup.c": _LOOKUP_C, "unsupported.c": _UNSUPPORTED_C, "broken.c": f"#error {MARKUP}\n"},
    )
    return files | {"kernel.toml": f'description = "{MARKUP}"' + files["kernel.toml"]}


def showcase():
    word = {"kernel.toml": _WORD_TOML, "word.c": _WORD_C}
    mix = {"kernel.toml": _MIX_TOML, "mix.c": _MIX_C}
    kernels = {"compress10": compress10(), "increment": increment(), "word": word, "mix": mix}
    return {f"{folder}/{name}": content for folder, files in kernels.items() for name, content in files.items()}


def edition(number):
    """The smallest kernel, as a commit that changed its source would hold it."""
    return archive_of(increment_files() | {"ref.c": f"{INCREMENT_C}// {number}"})
