/* FIPS 203, algorithm 5, with d = 12, for NEON. The loads and stores do the interleaving. */
#include <arm_neon.h>
#include <stdint.h>

void tobytes(uint8_t r[384], const uint16_t a[256]) {
  for (int i = 0; i < 8; i++) {
    /* The low and high bytes of the even coefficients, then of the odd ones. */
    uint8x16x4_t in = vld4q_u8((const uint8_t *)(a + 32 * i));
    uint8x16x3_t out = {{
        in.val[0],
        vsliq_n_u8(in.val[1], in.val[2], 4),
        vsriq_n_u8(vshlq_n_u8(in.val[3], 4), in.val[2], 4),
    }};
    vst3q_u8(r + 48 * i, out);
  }
}
