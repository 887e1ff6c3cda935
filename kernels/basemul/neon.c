/* FIPS 203, algorithms 11 and 12, for NEON. Each coefficient is a 32-bit sum of two products, reduced once.
 * The result is the product over 2^16. */
#include "../common/ntt_neon.h"

#define MINUS_Q_INVERSE 3327 /* -q^-1 mod 2^16 */

/* (a b + c d) / 2^16 mod q */
static inline int16x8_t sum_of_products(int16x8_t a, int16x8_t b, int16x8_t c, int16x8_t d) {
  int32x4_t first = vmlal_s16(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vget_low_s16(c), vget_low_s16(d));
  int32x4_t second = vmlal_high_s16(vmull_high_s16(a, b), c, d);
  int16x8_t m = vmulq_n_s16(vuzp1q_s16(vreinterpretq_s16_s32(first), vreinterpretq_s16_s32(second)), MINUS_Q_INVERSE);
  first = vmlal_n_s16(first, vget_low_s16(m), Q);
  second = vmlal_high_n_s16(second, m, Q);
  return vuzp2q_s16(vreinterpretq_s16_s32(first), vreinterpretq_s16_s32(second));
}

void basemul(int16_t h[256], const int16_t f[256], const int16_t g[256]) {
  const int16x8_t signs = {1, -1, 1, -1, 1, -1, 1, -1};
  for (int i = 0; i < 256; i += 16) {
    /* Gammas 2k and 2k + 1 are twiddle 64 + k and its negative. */
    twiddle zeta = four_zetas(64 + i / 4, 1);
    twiddle gamma = {vmulq_s16(zeta.value, signs), vmulq_s16(zeta.quotient, signs)};
    int16x8x2_t a = vld2q_s16(f + i), b = vld2q_s16(g + i), c;
    c.val[0] = sum_of_products(a.val[0], b.val[0], a.val[1], multiply(b.val[1], gamma));
    c.val[1] = sum_of_products(a.val[0], b.val[1], a.val[1], b.val[0]);
    vst2q_s16(h + i, c);
  }
}
