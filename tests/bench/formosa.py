"""Manifests for the scalar and AVX2 functions of formosa-mlkem's ML-KEM-768."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

_KECCAK = "formosa-keccak/src/amd64"
_AVX2_ORDER = '"i & 128 | (i & 7) << 4 | i >> 3 & 15"'


def _array(name: str, kind: str, role: str, more: str = "") -> str:
    return f'{{ name = "{name}", type = "{kind}", role = "{role}"{more} }}'


_REDUCED_ONCE = _array("a", "u16[256]", "inout", ", range = [0, 6657]")
_POLYNOMIAL = _array("r", "i16[256]", "out")


@dataclass(frozen=True)
class _Pair:
    reference: str
    variant: str
    arguments: tuple[str, ...]
    layout: str = ""


_PAIRS = {
    "csubq": _Pair("_poly_csubq", "_poly_csubq", (_REDUCED_ONCE,)),
    "frommsg": _Pair("_i_poly_frommsg", "_i_poly_frommsg", (_POLYNOMIAL, _array("a", "u8[32]", "in"))),
    "decompress": _Pair("_i_poly_decompress", "_i_poly_decompress", (_POLYNOMIAL, _array("a", "u8[128]", "in"))),
    "compress": _Pair("_i_poly_compress", "_i_poly_compress", (_array("r", "u8[128]", "out"), _REDUCED_ONCE)),
    "tobytes": _Pair(
        "_poly_tobytes",
        "_i_poly_tobytes",
        (_array("r", "u8[384]", "out"), _REDUCED_ONCE),
        f"args.a.order = {_AVX2_ORDER}",
    ),
    "polyvec_compress": _Pair(
        "__i_polyvec_compress",
        "__i_polyvec_compress",
        (_array("r", "u8[960]", "out"), _array("a", "u16[768]", "in", ", range = [0, 6657]")),
    ),
    "keccak_x4": _Pair(
        "_keccakf1600_ref", "_keccakf1600_avx2x4", (_array("a", "u64[25]", "inout"),), "args.a.copies = 4"
    ),
    "getnoise": _Pair(
        "_poly_getnoise",
        "_poly_getnoise_eta2",
        (_POLYNOMIAL, _array("seed", "u8[32]", "in"), _array("nonce", "u8", "in")),
    ),
    "ntt": _Pair(
        "_poly_ntt",
        "_poly_ntt",
        (_array("a", "i16[256]", "inout", ", range = [-3328, 3328], modulo = 3329"),),
        f"args.a.output_order = {_AVX2_ORDER}",
    ),
    "basemul": _Pair(
        "_poly_basemul",
        "_poly_basemul",
        (
            _array("r", "i16[256]", "out", ", modulo = 3329"),
            *(_array(name, "i16[256]", "in", ", range = [-3328, 3328]") for name in "ab"),
        ),
        "\n".join(f"args.{name}.order = {_AVX2_ORDER}" for name in "rab"),
    ),
}


def pairs(checkout: Path, work: Path) -> Iterator[tuple[str, str, Path]]:
    """The two rejection samplers take buffers of different lengths, so no manifest pairs them."""
    for part in ("code/jasmin", _KECCAK):
        shutil.copytree(checkout / part, work / part, ignore_dangling_symlinks=True)
    for name, pair in _PAIRS.items():
        (folder := work / name).mkdir()
        (folder / "kernel.toml").write_text(f"""\
name = "{name}"
reference = "ref"
root = ".."
args = [{", ".join(pair.arguments)}]
jasmin.include.Keccak = "../{_KECCAK}"

[variants.ref]
arch = "x86-64"
features = ["bmi"]
source = "../code/jasmin/768/ref/polyvec.jinc"
symbol = "{pair.reference}"

[variants.avx2]
arch = "x86-64"
features = ["avx2"]
source = ["../code/jasmin/768/avx2/poly.jinc", "../code/jasmin/768/avx2/polyvec.jinc"]
symbol = "{pair.variant}"
jasmin.generate_proof = true
{pair.layout}
""")
        yield name, "avx2", folder
