/* What the NEON NTT and its inverse share. A vector holds 8 coefficients. */
#include <arm_neon.h>
#include <stdint.h>

#include "zetas.h"

#define Q 3329
/* round(z * 2^15 / q) */
#define QUOTIENT(z) (((z) * 65536 + ((z) < 0 ? -Q : Q)) / (2 * Q))

#define AS_VALUE(z) z,
#define AS_QUOTIENT(z) QUOTIENT(z),
static const int16_t zeta_values[128] = {ZETAS(AS_VALUE)};
static const int16_t zeta_quotients[128] = {ZETAS(AS_QUOTIENT)};

typedef struct {
  int16x8_t value, quotient;
} twiddle;

/* a * zeta mod q, of magnitude at most q * (1/2 + |a| / 2^16). Both products wrap; their difference does not. */
static inline int16x8_t multiply(int16x8_t a, twiddle zeta) {
  return vmlsq_n_s16(vmulq_s16(a, zeta.value), vqrdmulhq_s16(a, zeta.quotient), Q);
}

static inline twiddle one_zeta(int k) {
  return (twiddle){vdupq_n_s16(zeta_values[k]), vdupq_n_s16(zeta_quotients[k])};
}

static inline int16x8_t each_twice(const int16_t *table, int step) {
  int16_t a = table[0], b = table[step], c = table[2 * step], d = table[3 * step];
  return (int16x8_t){a, a, b, b, c, c, d, d};
}

/* Twiddles k, k + step, k + 2 step and k + 3 step, each for a pair of coefficients. */
static inline twiddle four_zetas(int k, int step) {
  return (twiddle){each_twice(zeta_values + k, step), each_twice(zeta_quotients + k, step)};
}

/* Transposes four vectors as a 4 by 4 matrix of coefficient pairs. */
static inline void transpose_pairs(int16x8_t v[4]) {
  int32x4x2_t top = vtrnq_s32(vreinterpretq_s32_s16(v[0]), vreinterpretq_s32_s16(v[1]));
  int32x4x2_t bottom = vtrnq_s32(vreinterpretq_s32_s16(v[2]), vreinterpretq_s32_s16(v[3]));
  for (int i = 0; i < 2; i++) {
    int64x2_t a = vreinterpretq_s64_s32(top.val[i]), b = vreinterpretq_s64_s32(bottom.val[i]);
    v[i] = vreinterpretq_s16_s64(vtrn1q_s64(a, b));
    v[i + 2] = vreinterpretq_s16_s64(vtrn2q_s64(a, b));
  }
}
