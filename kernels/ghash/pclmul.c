// GHASH with PCLMULQDQ: Karatsuba products, and one reduction for four blocks.
//
// With its bytes reversed, a block is a polynomial in z = 1/x, modulo p = z^128 + z^127 + z^126 + z^121 + 1.
// A product then has a stray factor z^127. The key is multiplied by z, and Montgomery's reduction divides by z^128.
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

#define STRIDE 4
#define MIDDLE_OF_P 0xc200000000000000  // z^127 + z^126 + z^121, over z^64

typedef struct {
  __m128i low, middle, high;
} unreduced;

static __m128i reversed(__m128i v) {
  return _mm_shuffle_epi8(v, _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
}

static __m128i load(const uint8_t *bytes) { return reversed(_mm_loadu_si128((const __m128i *)bytes)); }

static __m128i swapped(__m128i v) { return _mm_shuffle_epi32(v, 0x4e); }

static __m128i times_z(__m128i v) {
  __m128i overflow = _mm_srai_epi32(_mm_shuffle_epi32(v, 0xff), 31);
  __m128i shifted = _mm_slli_epi64(v, 1) | _mm_slli_si128(_mm_srli_epi64(v, 63), 8);
  return shifted ^ (overflow & _mm_set_epi64x(MIDDLE_OF_P, 1));
}

static unreduced plus_product(unreduced sum, __m128i a, __m128i b) {
  sum.low ^= _mm_clmulepi64_si128(a, b, 0x00);
  sum.high ^= _mm_clmulepi64_si128(a, b, 0x11);
  sum.middle ^= _mm_clmulepi64_si128(a ^ swapped(a), b ^ swapped(b), 0x00);
  return sum;
}

static __m128i over_z64(__m128i v) {
  return swapped(v) ^ _mm_clmulepi64_si128(v, _mm_set_epi64x(0, MIDDLE_OF_P), 0x00);
}

static __m128i reduce(unreduced sum) {
  __m128i middle = sum.middle ^ sum.low ^ sum.high;
  return sum.high ^ over_z64(middle ^ over_z64(sum.low));
}

static __m128i multiply(__m128i a, __m128i b) { return reduce(plus_product((unreduced){0}, a, b)); }

void ghash(uint8_t state[16], const uint8_t key[16], const uint8_t *blocks, size_t count) {
  __m128i y = load(state), h = times_z(load(key));
  if (count >= STRIDE) {
    __m128i square = multiply(h, h);
    __m128i powers[STRIDE] = {multiply(square, square), multiply(square, h), square, h};
    for (; count >= STRIDE; count -= STRIDE, blocks += 16 * STRIDE) {
      unreduced sum = plus_product((unreduced){0}, y ^ load(blocks), powers[0]);
      for (int i = 1; i < STRIDE; i++) sum = plus_product(sum, load(blocks + 16 * i), powers[i]);
      y = reduce(sum);
    }
  }
  for (; count; count--, blocks += 16) y = multiply(y ^ load(blocks), h);
  _mm_storeu_si128((__m128i *)state, reversed(y));
}
