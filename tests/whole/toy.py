"""A scheme with the shape of ML-KEM at a sixteenth of its size, and faults to put into it by changing its text."""

# ruff: noqa: E501 - lines of C

from typing import NamedTuple

from tests.engine.assembly import argument
from tests.support.kernels import variant, write_files

HEADER = """
#include <stdint.h>
#include <string.h>
enum { Q = 3329, N = 16 };
typedef int16_t poly[N];
void stir(uint64_t s[3]);
void spread(poly f);
void product(poly r, const poly a, const poly b);
unsigned sift(poly f, const uint8_t *c, size_t size);
static inline unsigned keep(int16_t *f, unsigned count, const uint8_t *c, size_t size) {
  for (size_t at = 0; count < N && at + 3 <= size; at += 3) {
    int low = c[at] | c[at + 1] % 16 << 8, high = c[at + 1] >> 4 | c[at + 2] << 4;
    if (low < Q) f[count++] = low;
    if (high < Q && count < N) f[count++] = high;
  }
  return count;
}
"""
PLAIN = """
#include "toy.h"
static int16_t mod(int32_t x) {
  uint32_t positive = x + 20160 * Q;
  return positive - (uint32_t)((uint64_t)positive * 330282857 >> 40) * Q;
}
void stir(uint64_t s[3]) {
  for (int i = 0; i < 9; i++) {
    uint64_t a = s[(i + 1) % 3], b = s[(i + 2) % 3];
    s[i % 3] ^= (a << 13 | a >> 51) ^ (~a & (b << 27 | b >> 37)) ^ 0x9e3779b97f4a7c15;
  }
}
void spread(poly f) {
  for (int i = 0; i < N / 2; i++) {
    int16_t t = mod(17 * f[i + N / 2]);
    f[i + N / 2] = mod(f[i] - t), f[i] = mod(f[i] + t);
  }
}
void product(poly r, const poly a, const poly b) { for (int i = 0; i < N; i++) r[i] = mod(a[i] * mod(b[i])); }
unsigned sift(poly f, const uint8_t *c, size_t size) { return keep(f, 0, c, size); }
"""
LAZY = """
#include "toy.h"
static int16_t montgomery(int32_t x) { return (x - (int16_t)((uint32_t)x * 62209) * Q) >> 16; }
void stir(uint64_t s[3]) {
#pragma unroll
  for (int i = 0; i < 9; i++) {
    uint64_t a = s[(i + 1) % 3], b = s[(i + 2) % 3];
    s[i % 3] ^= 0x9e3779b97f4a7c15 ^ __builtin_rotateleft64(a, 13) ^ (__builtin_rotateleft64(b, 27) & ~a);
  }
}
void spread(poly f) {
  for (int i = 0; i < N / 2; i++) {
    int16_t t = montgomery(-1103 * f[i + N / 2]);
    f[i + N / 2] = f[i] - t, f[i] += t;
  }
}
void product(poly r, const poly a, const poly b) {
  for (int i = 0; i < N; i++) r[i] = montgomery(a[i] * montgomery(b[i] * 1353));
}
unsigned sift(poly f, const uint8_t *c, size_t size) {
  unsigned count = 0;
  for (size_t i = 0; i < size / 3 * 2; i++) {
    int field = (c[i * 3 / 2] | c[i * 3 / 2 + 1] << 8) >> i % 2 * 4 & 4095;
    f[count] = field, count += field < 3329;
  }
  return count;
}
"""
GLUE = """
#include "toy.h"
static uint32_t over_q(uint32_t x) { return (uint64_t)x * 41285358 >> 37; }
static void reduce(poly f) { for (int i = 0; i < N; i++) f[i] = f[i] + 10 * Q - over_q(f[i] + 10 * Q) * Q; }
static __attribute__((noinline)) void sample(poly f, const uint64_t seed[2], int nonce) {
  uint64_t s[3] = {seed[0], seed[1], nonce};
  for (int count = 0; count < N;) {
    stir(s);
    for (const uint8_t *c = (uint8_t *)s; c < (uint8_t *)s + 9; c += 3) {
      int first = c[0] | c[1] % 16 << 8, second = c[1] >> 4 | c[2] << 4;
      if (first < Q && count < N) f[count++] = first;
      if (second < Q && count < N) f[count++] = second;
    }
  }
}
void toy(uint8_t key[8], uint8_t out[N], const uint64_t seed[2], const uint64_t secret[3], const uint8_t c[N]) {
  uint64_t s[3] = {secret[0], secret[1], secret[2]};
  poly a, y, sum, more;
  stir(s);
  for (int i = 0; i < N; i++) y[i] = (s[0] >> 2 * i & 1) - (s[0] >> (2 * i + 1) & 1);
  spread(y);
  sample(a, seed, 0), product(sum, a, y);
  spread(sum);
  sample(a, seed, 1), product(more, a, sum);
  for (int i = 0; i < N; i++) sum[i] += more[i] + (s[1] >> i & 1);
  reduce(sum);
  uint32_t differs = 0;
  for (int i = 0; i < N; i++) out[i] = over_q((sum[i] << 4) + Q / 2) % 16;
  for (int i = 0; i < N; i++) differs |= c[i] ^ over_q((sum[i] << 8) + Q / 2) % 256;
  uint32_t same = (differs - 1) >> 8;
  __asm__("" : "+r"(same));
  for (int i = 0; i < 8; i++) key[i] = s[2] >> 8 * i ^ (same & 0x5a);
}
"""
SIGNATURE = (
    argument("key", "u8[8]", "out")
    + argument("out", "u8[16]", "out")
    + argument("seed", "u64[2]", "in", "secret = false")
    + argument("secret", "u64[3]", "in")
    + argument("c", "u8[16]", "in", "secret = false")
)
PARTS = {
    "stir": argument("s", "u64[3]", "inout"),
    "spread": argument(
        "f", "i16[16]", "inout", "range = [-3328, 3328]", "modulo = 3329", "output_range = [-6656, 6656]"
    ),
    "product": argument("r", "i16[16]", "out", "modulo = 3329", "output_range = [-3328, 3328]")
    + argument("a", "i16[16]", "in", "range = [0, 4095]")
    + argument("b", "i16[16]", "in"),
    "sift": 'returns = "u32"\n'
    + argument("f", "i16[16]", "out", 'length = "return"')
    + argument("c", "u8[size]", "in", "secret = false")
    + argument("size", "usize", "in", "values = [9, 24]"),
}


class Change(NamedTuple):
    """To a variant's sources. `reason` is part of what the engine says of equivalence, or None if that is proved."""

    edits: dict[str, str]
    reason: str | None
    arch: str = "x86-64"
    layouts: dict[str, str] = {}  # noqa: RUF012
    """Lines for the variant of a part's kernel that has this variant's name."""
    cflags: tuple[str, ...] = ()
    reference: dict[str, str] = {}  # noqa: RUF012
    """Edits to the reference's glue."""


_PRODUCT = "montgomery(a[i] * montgomery(b[i] * 1353))"
_SCALED = {_PRODUCT: "montgomery(a[i] * montgomery(b[i] * -1044))"}
_SPREAD_Y = "spread(y);"
_FIRST = "sample(a, seed, 0), product(sum, a, y);"
_SECOND = "product(more, a, sum);"
_ADD = "sum[i] += more[i] + (s[1] >> i & 1);"
_REVERSED = {"r[i] = montgomery": "r[N - 1 - i] = montgomery"}
_UNREVERSE = "for (int i = 0; i < N / 2; i++) { int16_t t = X[i]; X[i] = X[N - 1 - i], X[N - 1 - i] = t; }"
# 169 is 1 / 2^16, and -1044 is 2^16, modulo q.
_UNSCALE = (
    "for (int i = 0; i < N; i++) { int32_t x = X[i] * 1353; X[i] = (x - (int16_t)((uint32_t)x * 62209) * Q) >> 16; }"
)
_MONTGOMERY = "static int16_t over_r(int32_t x) { return (x - (int16_t)((uint32_t)x * 62209) * Q) >> 16; }\nvoid toy("
_PLAIN_PRODUCT = {
    "void toy(": _MONTGOMERY,
    f", {_SECOND}": "; for (int i = 0; i < N; i++) more[i] = over_r(a[i] * sum[i] + a[i ^ 1] * y[i]);",
}
_OWN_PRODUCT = _PLAIN_PRODUCT | {
    f", {_SECOND}": "; for (int i = 0; i < N; i++) more[i] = over_r(a[i] * sum[i]) + over_r(y[i] * a[i ^ 1]);"
}

_ALTERNATE = "for (int i = 1; i < N; i += 2) X[i] = -X[i];"
_SIGNED_SPREAD = {"void spread(poly f) {": "void spread(poly f) {" + _ALTERNATE.replace("X", "f")}
_SIGNS_IN = {"spread": 'args.f.input_factor = "1 - i % 2 * 2"'}
_SIGNED_PRODUCT = {f"r[i] = {_PRODUCT}": f"r[i] = (1 - i % 2 * 2) * {_PRODUCT}"}
_SIGNS_OUT = {"product": 'args.r.factor = "1 - i % 2 * 2"'}

_START = "  poly a, y, sum, more;"
_REFUSES = "if (!invalid) { memset(key, 0, 8), memset(out, 0, N); return; }"
_BYTE_CHECK = {
    _START: _START
    + "uint8_t invalid = 0; for (int i = 0; i < N; i++) invalid |= c[i] ^ ((uint8_t *)seed)[i] * 3;"
    + _REFUSES
}
_WORD_CHECK = {
    _START: _START
    + "uint32_t invalid = 0; for (int i = N; i--;) invalid += c[i] != (uint8_t)(((uint8_t *)seed)[i] * 3);"
    + _REFUSES
}
_SAME = "uint32_t same = (differs - 1) >> 8;"
_ON_A_RESIDUE = {_SAME: _SAME + "same ^= -((more[0] + Q) % Q == 7);"}
_ON_BOTH_REPRESENTATIVES = {_SAME: _SAME + "same ^= -(more[0] == 7 | more[0] == 7 - Q);"}
_AGAIN = 'for (int i = 0; i < N; i++) { int16_t x = sum[i] - Q; __asm__("" : "+r"(x)); sum[i] = x + (x >> 15 & Q); }'

HARMLESS = {
    "checks-its-input": Change(_WORD_CHECK, None, reference=_BYTE_CHECK),
    "tests-a-residue": Change(_ON_BOTH_REPRESENTATIVES, None, reference=_ON_A_RESIDUE),
    "reduces-again": Change({"  reduce(sum);": "reduce(sum);" + _AGAIN}, None),
    "other-signs": Change(
        _SIGNED_SPREAD
        | _SIGNED_PRODUCT
        | {_SPREAD_Y: _ALTERNATE.replace("X", "y") + _SPREAD_Y, _SECOND: _SECOND + _ALTERNATE.replace("X", "more")},
        None,
        layouts=_SIGNS_IN | _SIGNS_OUT,
    ),
    "lazy": Change({}, None),
    "neon": Change({}, None, "aarch64"),
    "m4": Change({}, None, "arm-m4"),
    "rv32": Change({}, None, "riscv32"),
    "small": Change({}, None, cflags=("-Os",)),
    "reduces-early": Change({"spread(sum);": "reduce(sum), spread(sum);"}, None),
    "other-order": Change({_FIRST: "product(sum, a, y);", _SPREAD_Y: "sample(a, seed, 0), spread(y);"}, None),
    "other-layout": Change(
        _REVERSED
        | {_FIRST: _FIRST + _UNREVERSE.replace("X", "sum"), _SECOND: _SECOND + _UNREVERSE.replace("X", "more")},
        None,
        layouts={"product": 'args.r.order = "15 - i"'},
    ),
    "product-in-the-glue": Change(_OWN_PRODUCT, None, reference=_PLAIN_PRODUCT),
    "other-factor": Change(
        _SCALED | {_SECOND: _SECOND + _UNSCALE.replace("X", "more") * 2 + _UNSCALE.replace("X", "sum")},
        None,
        layouts={"product": "args.r.factor = 169"},
    ),
}
_CALL, _OUTPUT, _LOOP = "the sides part", "the output `", "a loop that the data ends"
FAULTS = {
    # In the glue. Most show on few inputs, or on none that a test would try.
    "short-comparison": Change({"i < N; i++) differs": "i < N - 1; i++) differs"}, _OUTPUT),
    "rounds-down": Change({"(sum[i] << 8) + Q / 2": "(sum[i] << 8) + Q / 2 - 1"}, _OUTPUT),
    "reduces-too-little": Change({"f[i] + 10 * Q - over_q(f[i] + 10 * Q)": "f[i] + 2 * Q - over_q(f[i] + 2 * Q)"}, "`"),
    "coarse-quotient": Change(
        {"over_q(f[i] + 10 * Q) * Q": "((f[i] + 10 * Q) * 20159u >> 26) * Q + (f[i] == 6658) * Q"}, "`"
    ),
    "no-reduction": Change({"  reduce(sum);": ""}, _OUTPUT),
    "subtracts": Change({"sum[i] += more[i]": "sum[i] -= more[i]"}, _OUTPUT),
    "rare-noise": Change({_ADD: "sum[i] += more[i] + (s[1] >> i & 1) + (s[1] == 0x123456789abcdef);"}, "may differ"),
    "rare-input": Change(
        {"stir(s);\n  for (int i": "s[0] ^= s[1] == 77777; stir(s);\n  for (int i"}, "the input `s` of `stir`"
    ),
    "rare-coefficient": Change(
        {_SPREAD_Y: "y[3] ^= (s[2] == 99999) & (y[3] == 0); spread(y);"}, "the input `f` of `spread`"
    ),
    "tests-a-representative": Change({_SECOND: _SECOND + "more[0] ^= more[0] == -3000;"}, "`"),
    "overflows": Change({_ADD: "sum[i] += 3330 * more[i] + (s[1] >> i & 1);"}, "`"),
    "other-product": Change(_OWN_PRODUCT | {"y[i] * a[i ^ 1]": "y[i] * a[i]"}, _OUTPUT, reference=_PLAIN_PRODUCT),
    "product-overflows": Change(
        _OWN_PRODUCT | {"over_r(a[i] * sum[i])": "over_r((uint32_t)a[i] * sum[i] * 3330)"},
        _OUTPUT,
        reference=_PLAIN_PRODUCT,
    ),
    "checks-less": Change(_WORD_CHECK | {"int i = N; i--": "int i = N - 1; i--"}, "", reference=_BYTE_CHECK),
    "checks-the-other-way": Change(_WORD_CHECK | {"if (!invalid)": "if (invalid)"}, "", reference=_BYTE_CHECK),
    "misses-a-representative": Change(_ON_BOTH_REPRESENTATIVES | {"7 - Q": "6 - Q"}, _OUTPUT, reference=_ON_A_RESIDUE),
    "reduces-again-wrongly": Change(
        {"  reduce(sum);": "reduce(sum);" + _AGAIN.replace("x + (x >> 15 & Q)", "x + Q + (x == -1234) * 99")}, _OUTPUT
    ),
    # In the sampler.
    "accepts-q": Change({"first < Q": "first <= Q"}, _LOOP),
    "rejects-zero": Change({"second < Q &&": "second && second < Q &&"}, _LOOP),
    "swaps-candidates": Change(
        {"int first = c[0] | c[1] % 16 << 8, second =": "int second = c[0] | c[1] % 16 << 8, first ="}, _LOOP
    ),
    "stores-another-value": Change({"f[count++] = second": "f[count++] = second ^ (second == 1234)"}, _LOOP),
    "skips-a-triple": Change({"(uint8_t *)s + 9": "(uint8_t *)s + 6"}, _LOOP),
    "writes-one-more": Change({"second < Q && count < N": "second < Q"}, _LOOP),
    "gives-up": Change(
        {"for (int count = 0; count < N;) {": "for (int count = 0, round = 0; count < N && round < 9; round++) {"},
        "loop",
    ),
    "changes-its-state-late": Change(
        {
            "for (int count = 0; count < N;) {\n    stir(s);": "for (int count = 0, round = 0; count < N; round++) {\n s[2] ^= round == 9; stir(s);"
        },
        "the input `s` of `stir`",
    ),
    "other-nonce": Change({"sample(a, seed, 1)": "sample(a, seed, 2)"}, _CALL),
    "rare-seed": Change({"seed[1], nonce}": "seed[1], nonce + (seed[0] == 31337)}"}, "may differ"),
    # In how it calls its parts.
    "out-of-range": Change(
        {"spread(sum);": "for (int i = 0; i < N; i++) sum[i] += Q; spread(sum);"}, "with `f` outside"
    ),
    "swapped-operands": Change({"product(sum, a, y)": "product(sum, y, a)"}, "with `a` outside"),
    "in-place": Change({_SECOND: "memcpy(more, sum, sizeof sum), product(more, a, more);"}, "may overlap"),
    "misaligned": Change(
        {
            _SPREAD_Y: "{ char b[40] __attribute__((aligned(2))); memcpy(b + 1, y, 32); spread((void *)(b + 1)); memcpy(y, b + 1, 32); }"
        },
        "no multiple of 2",
    ),
    "needs-alignment": Change({}, "no multiple of 64", layouts={"spread": "args.f.align = 64"}),
    "writes-an-input": Change(
        {"  stir(s);\n  for (int i": "  stir((uint64_t *)secret); stir(s);\n  for (int i"}, "may not be written"
    ),
    "too-short": Change(
        {"  stir(s);\n  for (int i": "  stir((uint64_t *)key); stir(s);\n  for (int i"}, "`stir` with `s`"
    ),
    "reuses-scratch": Change({}, "`", layouts={"product": "args.b.scratch = true"}),
    "has-slack": Change({}, "`", layouts={"product": "args.r.write_slack = 96"}),
    "drops-a-call": Change({"  spread(sum);": ""}, _CALL),
    "forgets-the-layout": Change(_REVERSED, _CALL, layouts={"product": 'args.r.order = "15 - i"'}),
    "forgets-the-factor": Change(_SCALED, _OUTPUT, layouts={"product": "args.r.factor = 169"}),
    "forgets-the-signs-in": Change(_SIGNED_SPREAD, _CALL, layouts=_SIGNS_IN),
    "forgets-the-signs-out": Change(_SIGNED_PRODUCT, _CALL, layouts=_SIGNS_OUT),
    # In a part, whose kernel is right as its own manifest builds it.
    "wrong-part": Change({"f[i] += t;": "f[i] += t + (f[i] == 3000);"}, "is refuted as the kernel spread"),
    "part-past-its-range": Change({"f[i] += t;": "f[i] += t + 2 * Q;"}, "is refuted as the kernel spread"),
    "changes-a-table": Change(
        {
            "void spread(poly f) {": "int16_t zeta = -1103;\nvoid spread(poly f) {",
            "-1103 * f": "zeta * f",
            _SPREAD_Y: "extern int16_t zeta; spread(y); zeta += secret[0] == 5;",
        },
        "static data",
    ),
}


def edited(text, edits):
    for old, new in edits.items():
        assert old in text, old
        text = text.replace(old, new)
    return text


def write_toy(folder, name, change):
    """The kernel `toy`, with the change as a variant, beside its parts. Returns the kernel's folder."""
    files = {"toy.h": HEADER, "plain.c": PLAIN, "lazy.c": LAZY, "glue.c": edited(GLUE, change.reference)}
    whole = 'name = "toy"\nreference = "ref"\nroot = ".."\nassume_returns = true\n'
    whole += f"uses = {[f'../{name}' for name in PARTS]}\n{SIGNATURE}"
    whole += variant("ref", source=["../glue.c", "../plain.c"], symbol="toy")
    parts = {
        name: f'name = "{name}"\nreference = "ref"\nroot = ".."\n{arguments}'
        + variant("ref", source="../plain.c", symbol=name)
        for name, arguments in PARTS.items()
    }
    glue, lazy = edited(f"{GLUE}\0{LAZY}", change.edits).split("\0")
    files |= {f"{name}-glue.c": glue, f"{name}-parts.c": lazy}
    whole += variant(name, change.arch, [f"../{name}-glue.c", f"../{name}-parts.c"], "toy", cflags=change.cflags)
    for part, lines in change.layouts.items():
        parts[part] += variant(name, change.arch, f"../{name}-parts.c", part) + lines + "\n"
    write_files(
        folder, files | {"toy/kernel.toml": whole} | {f"{name}/kernel.toml": text for name, text in parts.items()}
    )
    return folder / "toy"
