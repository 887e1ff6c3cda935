/* FIPS 203, algorithm 9, for NEON: three layers and then four in registers, with Barrett multiplication.
 * Sums are not reduced: a layer adds less than q. */
#include "../common/ntt_neon.h"

/* Lines 8 to 10: (a + zeta b, a - zeta b). */
static inline void butterfly(int16x8_t *a, int16x8_t *b, twiddle zeta) {
  int16x8_t t = multiply(*b, zeta);
  *b = vsubq_s16(*a, t);
  *a = vaddq_s16(*a, t);
}

void ntt(int16_t f[256]) {
  for (int column = 0; column < 32; column += 8) {
    int16x8_t v[8];
    for (int i = 0; i < 8; i++) v[i] = vld1q_s16(f + column + 32 * i);
    for (int i = 0; i < 4; i++) butterfly(&v[i], &v[i + 4], one_zeta(1));
    for (int i = 0; i < 2; i++) {
      butterfly(&v[i], &v[i + 2], one_zeta(2));
      butterfly(&v[i + 4], &v[i + 6], one_zeta(3));
    }
    for (int i = 0; i < 4; i++) butterfly(&v[2 * i], &v[2 * i + 1], one_zeta(4 + i));
    for (int i = 0; i < 8; i++) vst1q_s16(f + column + 32 * i, v[i]);
  }

  for (int block = 0; block < 8; block++) {
    int16x8_t v[4];
    for (int i = 0; i < 4; i++) v[i] = vld1q_s16(f + 32 * block + 8 * i);
    for (int i = 0; i < 2; i++) butterfly(&v[i], &v[i + 2], one_zeta(8 + block));
    for (int i = 0; i < 2; i++) butterfly(&v[2 * i], &v[2 * i + 1], one_zeta(16 + 2 * block + i));

    transpose_pairs(v);
    for (int i = 0; i < 2; i++) butterfly(&v[i], &v[i + 2], four_zetas(32 + 4 * block, 1));
    for (int i = 0; i < 2; i++) butterfly(&v[2 * i], &v[2 * i + 1], four_zetas(64 + 8 * block + i, 2));

    /* An interleaving store undoes the transposition. */
    int32x4x4_t pairs;
    for (int i = 0; i < 4; i++) pairs.val[i] = vreinterpretq_s32_s16(v[i]);
    vst4q_s32((int32_t *)(f + 32 * block), pairs);
  }
}
