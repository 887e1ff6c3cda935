/* FIPS 203, algorithm 6, with d = 12, for NEON. The loads and stores do the interleaving. */
#include <arm_neon.h>
#include <stdint.h>

#define Q 3329

/* x mod q, for x < 2q. */
static inline uint16x8_t reduce_once(uint16x8_t x) {
  const uint16x8_t q = vdupq_n_u16(Q);
  return vsubq_u16(x, vandq_u16(vcgeq_u16(x, q), q));
}

void frombytes(uint16_t r[256], const uint8_t a[384]) {
  for (int i = 0; i < 16; i++) {
    uint8x8x3_t in = vld3_u8(a + 24 * i);
    uint16x8_t even = vaddw_u8(vshll_n_u8(vand_u8(in.val[1], vdup_n_u8(15)), 8), in.val[0]);
    uint16x8_t odd = vaddw_u8(vshll_n_u8(in.val[2], 4), vshr_n_u8(in.val[1], 4));
    uint16x8x2_t out = {{reduce_once(even), reduce_once(odd)}};
    vst2q_u16(r + 16 * i, out);
  }
}
