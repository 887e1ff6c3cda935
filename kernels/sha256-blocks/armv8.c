/* FIPS 180-4, section 6.2.2, with Arm's SHA-256 instructions. The hash stays in registers from block to block. */
#include <arm_neon.h>

#include "constants.h"

void sha256_blocks(uint32_t hash[8], const uint8_t *message, size_t blocks) {
  uint32x4_t abcd = vld1q_u32(hash), efgh = vld1q_u32(hash + 4);
  for (const uint8_t *end = message + 64 * blocks; message != end; message += 64) {
    uint32x4_t w[4], low = abcd, high = efgh;
    for (int i = 0; i < 4; i++) w[i] = vreinterpretq_u32_u8(vrev32q_u8(vld1q_u8(message + 16 * i)));
    for (int i = 0; i < 16; i++) {
      uint32x4_t sums = vaddq_u32(w[0], vld1q_u32(K + 4 * i)), before = low;
      uint32x4_t next = vsha256su1q_u32(vsha256su0q_u32(w[0], w[1]), w[2], w[3]);
      low = vsha256hq_u32(low, high, sums);
      high = vsha256h2q_u32(high, before, sums);
      w[0] = w[1], w[1] = w[2], w[2] = w[3], w[3] = next;
    }
    abcd = vaddq_u32(abcd, low), efgh = vaddq_u32(efgh, high);
  }
  vst1q_u32(hash, abcd), vst1q_u32(hash + 4, efgh);
}
