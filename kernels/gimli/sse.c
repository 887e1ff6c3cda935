/* The Gimli permutation (Bernstein and others, CHES 2017, algorithm 1) for SSSE3: a vector is a row.
 * It is C because Jasmin emits vector instructions only in their AVX encoding. */
#include <stdint.h>
#include <tmmintrin.h>

typedef struct {
  __m128i x, y, z;
} rows;

static inline rows sp_boxes(rows s) {
  const __m128i left_24 = _mm_setr_epi8(1, 2, 3, 0, 5, 6, 7, 4, 9, 10, 11, 8, 13, 14, 15, 12);
  __m128i x = _mm_shuffle_epi8(s.x, left_24);
  __m128i y = _mm_slli_epi32(s.y, 9) | _mm_srli_epi32(s.y, 32 - 9);
  __m128i z = s.z;
  return (rows){
      z ^ y ^ _mm_slli_epi32(x & y, 3),
      y ^ x ^ _mm_slli_epi32(x | z, 1),
      x ^ _mm_add_epi32(z, z) ^ _mm_slli_epi32(y & z, 2),
  };
}

void gimli(uint32_t state[12]) {
  __m128i *memory = (__m128i *)state;
  rows s = {_mm_loadu_si128(memory), _mm_loadu_si128(memory + 1), _mm_loadu_si128(memory + 2)};
  for (uint32_t round = 24; round > 0; round -= 4) {
    s = sp_boxes(s);
    /* The constant is the top 24 bits of 2^32 / golden ratio. */
    s.x = _mm_shuffle_epi32(s.x, _MM_SHUFFLE(2, 3, 0, 1)) ^ _mm_cvtsi32_si128(0x9e377900 ^ round);
    s = sp_boxes(sp_boxes(s));
    s.x = _mm_shuffle_epi32(s.x, _MM_SHUFFLE(1, 0, 3, 2));
    s = sp_boxes(s);
  }
  _mm_storeu_si128(memory, s.x);
  _mm_storeu_si128(memory + 1, s.y);
  _mm_storeu_si128(memory + 2, s.z);
}
