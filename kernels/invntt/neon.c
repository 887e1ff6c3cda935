/* FIPS 203, algorithm 10, for NEON: four layers and then three in registers, with Barrett multiplication.
 * Sums are reduced only where a later layer could overflow. */
#include "../common/ntt_neon.h"

#define SCALE (-26)        /* 128^-1 mod q */
#define SCALED_ZETA 1652   /* 128^-1 * 17^64 mod q */
#define BARRETT 20159      /* ceil(2^26 / q) */

/* a - q * round(a / q) */
static inline int16x8_t reduce(int16x8_t a) {
  return vmlsq_n_s16(a, vrshrq_n_s16(vqdmulhq_n_s16(a, BARRETT), 11), Q);
}

/* Lines 8 to 10: (a + b, zeta (b - a)). */
static inline void butterfly(int16x8_t *a, int16x8_t *b, twiddle zeta) {
  int16x8_t difference = vsubq_s16(*b, *a);
  *a = vaddq_s16(*a, *b);
  *b = multiply(difference, zeta);
}

void invntt(int16_t f[256]) {
  for (int block = 0; block < 8; block++) {
    int32x4x4_t pairs = vld4q_s32((const int32_t *)(f + 32 * block));
    int16x8_t v[4];
    for (int i = 0; i < 4; i++) v[i] = vreinterpretq_s16_s32(pairs.val[i]);
    for (int i = 0; i < 2; i++) butterfly(&v[2 * i], &v[2 * i + 1], four_zetas(127 - 8 * block - i, -2));
    for (int i = 0; i < 2; i++) butterfly(&v[i], &v[i + 2], four_zetas(63 - 4 * block, -1));
    v[0] = reduce(v[0]);

    transpose_pairs(v);
    for (int i = 0; i < 2; i++) butterfly(&v[2 * i], &v[2 * i + 1], one_zeta(31 - 2 * block - i));
    for (int i = 0; i < 2; i++) butterfly(&v[i], &v[i + 2], one_zeta(15 - block));
    for (int i = 0; i < 4; i++) vst1q_s16(f + 32 * block + 8 * i, i < 2 ? reduce(v[i]) : v[i]);
  }

  const twiddle scale = {vdupq_n_s16(SCALE), vdupq_n_s16(QUOTIENT(SCALE))};
  const twiddle scaled_zeta = {vdupq_n_s16(SCALED_ZETA), vdupq_n_s16(QUOTIENT(SCALED_ZETA))};
  for (int column = 0; column < 32; column += 8) {
    int16x8_t v[8];
    for (int i = 0; i < 8; i++) v[i] = vld1q_s16(f + column + 32 * i);
    for (int i = 0; i < 4; i++) butterfly(&v[2 * i], &v[2 * i + 1], one_zeta(7 - i));
    for (int i = 0; i < 2; i++) {
      butterfly(&v[i], &v[i + 2], one_zeta(3));
      butterfly(&v[i + 4], &v[i + 6], one_zeta(2));
    }
    /* The last layer, with line 14 folded into it. */
    for (int i = 0; i < 4; i++) {
      butterfly(&v[i], &v[i + 4], scaled_zeta);
      v[i] = multiply(v[i], scale);
    }
    for (int i = 0; i < 8; i++) vst1q_s16(f + column + 32 * i, v[i]);
  }
}
