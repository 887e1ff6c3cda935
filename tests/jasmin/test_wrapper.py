import pytest

from tests.build.programs import artifact, build, call
from tests.jasmin.kernels import HEAD, LOOP, increment, jasmin, needs_jasmin
from tests.support.kernels import run_steps, write_files

pytestmark = needs_jasmin

LIBRARY = f"""
inline fn copied(reg ptr u8[N] r, stack u8[N] a) -> reg ptr u8[N] {{
  inline int i; reg u32 t;
  {LOOP}
  a[0] = t;
  return r;
}}
inline fn by_value(reg ptr u8[N] a) -> stack u8[N] {{ inline int i; reg u32 t; stack u8[N] r; {LOOP} return r; }}
inline fn updated(stack u8[N] a) -> stack u8[N] {{
  inline int i; reg u32 t;
  {LOOP.replace("r[i]", "a[i]")}
  return a;
}}
inline fn stepped(reg ptr u8[N] r, reg ptr u8[N] a, inline int step) -> reg ptr u8[N] {{
  inline int i; reg u32 t;
  {LOOP.replace("+= 1", "+= step")}
  return r;
}}
inline fn addresses(reg u64 r, reg u64 a) {{ reg u32 t; t = [:u32 a]; t += 1; [:u32 r] = t; }}
{increment(kind="", name="called")}
{increment(name="exported")}
namespace Space {{ {increment(kind="inline ", name="inner")} }}
"""
FILES = {"params.jinc": "param int N = 2 + 2;\n", "lib.jinc": LIBRARY}
INCREMENTED = b"\x02\x03\x04\x00"


def wrapped(symbol, arch="x86-64", name=None, **keys):
    return jasmin(name or symbol, list(FILES), symbol=symbol, arch=arch, **keys)


@pytest.mark.parametrize("arch", ["x86-64", "arm-m4", "riscv32"])
def test_an_internal_function_runs_through_its_wrapper(tmp_path, arch):
    variants = [
        wrapped("copied", arch, "ref"),
        *(wrapped(symbol, arch) for symbol in ("by_value", "updated", "called", "exported")),
        wrapped("stepped", arch, call=["r", "a", 1]),
        wrapped("renamed", arch, table='function = "Space::inner"'),
    ]
    source = LIBRARY if arch == "x86-64" else LIBRARY.replace("u64", "u32")
    manifest = HEAD + "".join(variants) + wrapped("addresses", arch)
    built = build(tmp_path, {"kernel.toml": manifest, **FILES, "lib.jinc": source})
    assert call(built.pop("addresses")) == b"\x02\x02\x03\xff"
    assert {name: call(variant) for name, variant in built.items()} == dict.fromkeys(built, INCREMENTED)


def test_vectors_and_register_arrays_are_loaded_and_stored(tmp_path):
    source = """
inline fn vector(reg u128 a) -> reg u128 { a = #VPADD_16u8(a, a); return a; }
inline fn registers(reg u64[2] a) -> reg u64[2] { a[0] += a[0]; a[1] += a[1]; return a; }
"""
    variants = jasmin("ref", "v.jinc", symbol="vector") + jasmin("registers", "v.jinc", symbol="registers")
    built = build(tmp_path, {"kernel.toml": HEAD.replace("u8[4]", "u8[16]") + variants, "v.jinc": source})
    for variant in built.values():
        assert call(variant, bytes(range(16)), 16) == bytes(range(0, 32, 2))


def test_the_report_says_that_it_is_about_a_wrapper(tmp_path):
    folder = write_files(tmp_path, {"kernel.toml": HEAD + wrapped("called", name="ref"), **FILES})
    report = run_steps(folder, "build")
    (variant,) = report.kernels[0].variants
    assert variant.wrapper_of == "called"
    assert "wrapper around `called`" in variant.checks["build"].reason
    assert "generated wrappers" in " ".join(report.notes)
    assert b"Wrapped::called(p0, p1)" in artifact(variant.checks["build"], "wrapper.jazz")


def test_a_function_that_cannot_be_wrapped_says_why(tmp_path):
    variants = {
        wrapped("coppied", name="ref"): "did you mean `copied`?",
        wrapped("stepped"): "has 3 parameters, and the manifest passes 2",
        wrapped("stepped", name="array", call=["r", "a", "a"]): "pass a number in `call`",
        wrapped("called", call=["r", 7]): "cannot pass `7` as `reg const ptr u8[4] a`",
    }
    built = build(tmp_path, {"kernel.toml": HEAD + "".join(variants), **FILES})
    for variant, words in zip(built.values(), variants.values(), strict=True):
        assert words in variant.checks["build"].reason


@pytest.mark.parametrize(
    ("lengths", "builds"), [("values = [1]", True), ("values = [1, 2]", False), ("range = [1, 9]", False)]
)
def test_one_of_several_lengths_is_never_compiled_into_a_wrapper(tmp_path, lengths, builds):
    length = f'[[args]]\nname = "n"\ntype = "usize"\nrole = "in"\n{lengths}\n'
    check = build(tmp_path, {"kernel.toml": HEAD + length + wrapped("stepped", name="ref"), **FILES})["ref"].checks[
        "build"
    ]
    assert (check.status == "passed", "cannot pass `n` as `inline int step`" in check.reason) == (builds, not builds)
