// GHASH with PMULL: schoolbook products, and one reduction for two blocks.
// RBIT puts the coefficient of x^i at bit i, so the modulus is x^128 + x^7 + x^2 + x + 1 as it stands.
#include <arm_neon.h>
#include <stddef.h>
#include <stdint.h>

#define X128 0x87

typedef struct {
  uint64x2_t low, middle, high;
} unreduced;

static uint64x2_t load(const uint8_t *bytes) { return vreinterpretq_u64_u8(vrbitq_u8(vld1q_u8(bytes))); }

static uint64x2_t of_lows(uint64x2_t a, uint64x2_t b) {
  return vreinterpretq_u64_p128(vmull_p64(vgetq_lane_u64(a, 0), vgetq_lane_u64(b, 0)));
}

static uint64x2_t of_highs(uint64x2_t a, uint64x2_t b) {
  return vreinterpretq_u64_p128(vmull_high_p64(vreinterpretq_p64_u64(a), vreinterpretq_p64_u64(b)));
}

static unreduced plus_product(unreduced sum, uint64x2_t a, uint64x2_t b) {
  uint64x2_t swapped = vextq_u64(b, b, 1);
  sum.low ^= of_lows(a, b);
  sum.middle ^= of_lows(a, swapped) ^ of_highs(a, swapped);
  sum.high ^= of_highs(a, b);
  return sum;
}

static uint64x2_t times_x64(uint64x2_t v) { return vextq_u64(vdupq_n_u64(0), v, 1) ^ of_highs(v, vdupq_n_u64(X128)); }

static uint64x2_t reduce(unreduced sum) { return sum.low ^ times_x64(sum.middle ^ times_x64(sum.high)); }

static uint64x2_t multiply(uint64x2_t a, uint64x2_t b) { return reduce(plus_product((unreduced){0}, a, b)); }

void ghash(uint8_t state[16], const uint8_t key[16], const uint8_t *blocks, size_t count) {
  uint64x2_t y = load(state), h = load(key), square = multiply(h, h);
  for (; count >= 2; count -= 2, blocks += 32) {
    unreduced sum = plus_product((unreduced){0}, y ^ load(blocks), square);
    y = reduce(plus_product(sum, load(blocks + 16), h));
  }
  if (count) y = multiply(y ^ load(blocks), h);
  vst1q_u8(state, vrbitq_u8(vreinterpretq_u8_u64(y)));
}
