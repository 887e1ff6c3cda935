"""The helpers of runtime.c, run on each architecture and compared with Python's arithmetic."""

import random

import pytest

from tests.build.programs import ARCHES, build, call
from tests.support.kernels import increment_files, variant

SOURCE = """
#include <stdint.h>
#include <string.h>
#include <strings.h>
#if UINTPTR_MAX == UINT32_MAX
typedef uint64_t wide;
typedef int64_t signed_wide;
#else
typedef unsigned __int128 wide;
typedef __int128 signed_wide;
#endif
int __popcountsi2(uint32_t), __clzsi2(uint32_t), __ctzsi2(uint32_t);
int __popcountdi2(uint64_t), __clzdi2(uint64_t), __ctzdi2(uint64_t);
uint32_t __bswapsi2(uint32_t);
uint64_t __bswapdi2(uint64_t), __ashldi3(uint64_t, int), __lshrdi3(uint64_t, int), __ashrdi3(uint64_t, int);
void __aeabi_memcpy4(void *, const void *, size_t), __aeabi_memmove(void *, const void *, size_t);
void __aeabi_memset8(void *, size_t, int), __aeabi_memclr(void *, size_t);

void numbers(wide *r, const volatile wide *a) {
  *r++ = a[0] / a[1], *r++ = a[0] % a[1];
  *r++ = (signed_wide)a[0] / (signed_wide)a[1], *r++ = (signed_wide)a[0] % (signed_wide)a[1];
  *r++ = __popcountsi2(a[0]), *r++ = __clzsi2(a[0]), *r++ = __ctzsi2(a[0]), *r++ = __bswapsi2(a[0]);
  *r++ = __popcountdi2(a[0]), *r++ = __clzdi2(a[0]), *r++ = __ctzdi2(a[0]), *r++ = __bswapdi2(a[0]);
#if UINTPTR_MAX == UINT32_MAX
  *r++ = __ashldi3(a[0], a[1] & 63), *r++ = __lshrdi3(a[0], a[1] & 63), *r++ = __ashrdi3(a[0], a[1] & 63);
#endif
}

void bytes(uint8_t (*r)[32], const uint8_t *a) {
  size_t n = a[0];
  for (int row = 0; row < 8; row++) memcpy(r[row], a, 32);
  memcpy(r[0] + 1, a + 32, n), memset(r[1] + 1, 0x1a5, n), memmove(r[2] + 3, r[2], n), memmove(r[3], r[3] + 3, n);
#ifdef __arm__
  __aeabi_memcpy4(r[4], a + 32, n), __aeabi_memmove(r[5] + 1, r[5], n);
  __aeabi_memset8(r[6], n, 7), __aeabi_memclr(r[7], n);
#else
  memcpy(r[4], a + 32, n), memmove(r[5] + 1, r[5], n), memset(r[6], 7, n), memset(r[7], 0, n);
#endif
  int order = memcmp(a + 1, a + 33, n);
  r[8][0] = 1 + (order > 0) - (order < 0), r[8][1] = bcmp(a + 1, a + 33, n) != 0;
}
"""


@pytest.fixture(scope="module", params=ARCHES)
def built(request, tmp_path_factory):
    tables = [variant(name, request.param, "k.c", name, cflags=["-fno-builtin"]) for name in ("numbers", "bytes")]
    return build(tmp_path_factory.mktemp("runtime"), increment_files(*tables, **{"k.c": SOURCE}))


def signed(number, bits):
    return number - (number >> bits - 1 << bits)


def bit_counts(number, bits):
    number %= 1 << bits
    trailing = (number & -number).bit_length() - 1 if number else bits
    return [number.bit_count(), bits - number.bit_length(), trailing, int.from_bytes(number.to_bytes(bits // 8)[::-1])]


def test_arithmetic(built):
    bits = 64 if built["numbers"].arch in ("arm-m4", "riscv32") else 128
    size, top, generator = bits // 8, 1 << bits - 1, random.Random(1)
    edges = [1, 3329, 1 << 32, top - 1, top, top + 1, 2 * top - 2]
    pairs = [(x, y) for x in (0, *edges) for y in edges]
    pairs += [tuple(generator.getrandbits(generator.randint(1, bits)) or 1 for _ in "xy") for _ in range(40)]
    for x, y in pairs:
        dividend, divisor = signed(x, bits), signed(y, bits)
        quotient = abs(dividend) // abs(divisor) * (1 if (dividend < 0) == (divisor < 0) else -1)
        expected = [x // y, x % y, quotient, dividend - quotient * divisor, *bit_counts(x, 32), *bit_counts(x, 64)]
        expected += [x << y % 64, x >> y % 64, dividend >> y % 64] if bits == 64 else []
        given = x.to_bytes(size, "little") + y.to_bytes(size, "little")
        answer = call(built["numbers"], given, size * len(expected))
        assert answer == b"".join((number % (2 * top)).to_bytes(size, "little") for number in expected), (x, y)


@pytest.mark.parametrize("n", [0, 1, 7, 8, 9, 24, 29])
def test_memory(built, n):
    generator = random.Random(n)
    first = bytes([n]) + generator.randbytes(31)
    second = first[:8] + generator.randbytes(24)

    def patched(start, content):
        return first[:start] + content + first[start + len(content) :]

    rows = [patched(1, second[:n]), patched(1, b"\xa5" * n), patched(3, first[:n]), patched(0, first[3 : 3 + n])]
    rows += [patched(0, second[:n]), patched(1, first[:n]), patched(0, b"\x07" * n), patched(0, bytes(n))]
    left, right = first[1 : 1 + n], second[1 : 1 + n]
    compared = bytes([1 + (left > right) - (left < right), left != right])
    assert call(built["bytes"], first + second, 258) == b"".join(rows) + compared


def test_a_kernel_s_own_memset_wins(tmp_path):
    files = {
        "k.c": "#include <string.h>\nvoid increment(char *r, char *a) { memset(r, 0, *a); memcpy(r + 1, a, *a); }",
        "own.c": "void *memset(void *to, int byte, unsigned long size) { *(char *)to = 42; return to; }",
    }
    built = build(tmp_path, increment_files(variant("own", source=list(files)), **files))
    assert call(built["own"]) == b"\x2a\x01\x00\x00"
