// Multiplication modulo p = 2^255 - 19 (RFC 7748, section 4.1) in five limbs of 51 bits, each with a bit to spare.
#include <stdint.h>

typedef unsigned __int128 uint128_t;
#define LIMB_MASK ((UINT64_C(1) << 51) - 1)

void fe25519_mul(uint64_t r[5], const uint64_t a[5], const uint64_t b[5]) {
  uint64_t limbs[5];
  uint128_t column = 0;
  // Each column starts from the carry of the one before. A product that passes 2^255 comes back times 19.
#pragma clang loop unroll(full)
  for (int k = 0; k < 5; k++) {
    for (int i = 0; i < 5; i++) column += (uint128_t)a[i] * (i <= k ? b[k - i] : 19 * b[5 + k - i]);
    limbs[k] = (uint64_t)column & LIMB_MASK;
    column >>= 51;
  }
  // The last column has no factor 19, so 19 times its carry fits a word.
  limbs[0] += 19 * (uint64_t)column;
  limbs[1] += limbs[0] >> 51;
  limbs[0] &= LIMB_MASK;
  for (int k = 0; k < 5; k++) r[k] = limbs[k];
}
