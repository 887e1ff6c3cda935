// Poly1305 (RFC 8439, section 2.5.1) for AVX2, four blocks a step. A vector holds one 26-bit limb of four
// accumulators. Each step multiplies them by r^4, and the last by r^4, r^3, r^2 and r, so that their sum is the whole.
// What is left of the message goes a block at a time. p is 2^130 - 5.
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef unsigned __int128 uint128_t;
typedef uint64_t lanes __attribute__((vector_size(32)));
#define LIMB_MASK 0x3ffffff

// The limbs of low + 2^64 high + 2^128 top.
static inline void split(lanes x[5], lanes low, lanes high, uint64_t top) {
  x[0] = low & LIMB_MASK;
  x[1] = low >> 26 & LIMB_MASK;
  x[2] = (low >> 52 | high << 12) & LIMB_MASK;
  x[3] = high >> 14 & LIMB_MASK;
  x[4] = high >> 40 | top << 24;
}

static inline void add(lanes h[5], lanes low, lanes high, uint64_t top) {
  lanes m[5];
  split(m, low, high, top);
  for (int i = 0; i < 5; i++) h[i] += m[i];
}

static inline void carry_from(lanes d[5], int i) {
  d[(i + 1) % 5] += (d[i] >> 26) * (i == 4 ? 5 : 1);
  d[i] &= LIMB_MASK;
}

// x = x * y mod p. Limbs 1 and 4 may end a little over 26 bits.
__attribute__((noinline)) static void multiply(lanes x[5], const lanes y[5]) {
  lanes d[5] = {0};
#pragma clang loop unroll(full)
  for (int k = 0; k < 5; k++)
    for (int i = 0; i < 5; i++)
      d[k] += (lanes)_mm256_mul_epu32((__m256i)x[i], (__m256i)(i <= k ? y[k - i] : 5 * y[5 + k - i]));
  // Two chains of carries, which the CPU runs side by side.
#pragma clang loop unroll(full)
  for (int i = 0; i < 3; i++) carry_from(d, i), carry_from(d, (i + 3) % 5);
  carry_from(d, 3);
  for (int i = 0; i < 5; i++) x[i] = d[i];
}

// Takes all whole groups of four blocks, and leaves the accumulator in lane 0.
static void absorb_groups(lanes h[5], const lanes r[5], const uint8_t *message, size_t groups) {
  lanes falling[5], factor[5], fourth[5];
  for (int i = 0; i < 5; i++) falling[i] = r[i];
  multiply(falling, r);
  // (r^2, r^2, r^2, r) times (r^2, 1, r, 1). The lanes take blocks 0, 2, 1 and 3, which is how unpacking leaves them.
  for (int i = 0; i < 5; i++) {
    factor[i] = (lanes){falling[i][0], i == 0, r[i][0], i == 0};
    falling[i][3] = r[i][0];
  }
  multiply(falling, factor);
  for (int i = 0; i < 5; i++) fourth[i] = __builtin_shufflevector(falling[i], falling[i], 0, 0, 0, 0);

  for (; groups; groups--, message += 64) {
    __m256i first = _mm256_loadu_si256((const __m256i *)message);
    __m256i second = _mm256_loadu_si256((const __m256i *)(message + 32));
    add(h, (lanes)_mm256_unpacklo_epi64(first, second), (lanes)_mm256_unpackhi_epi64(first, second), 1);
    multiply(h, groups > 1 ? fourth : falling);
  }
  for (int i = 0; i < 5; i++) h[i] = (lanes){h[i][0] + h[i][1] + h[i][2] + h[i][3]};
  for (int i = 0; i < 6; i++) carry_from(h, i % 5);
}

void poly1305(uint8_t tag[16], const uint8_t *message, size_t length, const uint8_t key[32]) {
  uint64_t k[4];
  lanes r[5], h[5] = {0};
  memcpy(k, key, 32);
  split(r, (lanes){0} + (k[0] & 0x0ffffffc0fffffff), (lanes){0} + (k[1] & 0x0ffffffc0ffffffc), 0);
  if (length >= 64) absorb_groups(h, r, message, length / 64);
  for (size_t at = length & ~(size_t)63; at < length; at += 16) {
    uint64_t block[3] = {0};
    size_t size = length - at < 16 ? length - at : 16;
    memcpy(block, message + at, size);
    ((uint8_t *)block)[size] = 1;
    add(h, (lanes){block[0]}, (lanes){block[1]}, block[2]);
    multiply(h, r);
  }

  // h < 2p, so the quotient by p is what h + 5 carries past bit 130. Taking p away adds 5, modulo 2^128.
  uint64_t quotient = 5;
  for (int i = 0; i < 5; i++) quotient = (quotient + h[i][0]) >> 26;
  uint128_t sum = ((uint128_t)k[3] << 64 | k[2]) + 5 * quotient;
  for (int i = 0; i < 5; i++) sum += (uint128_t)h[i][0] << 26 * i;
  memcpy(tag, &sum, 16);
}
