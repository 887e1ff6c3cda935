// Multiplication modulo p = 2^255 - 19 in ten limbs, of 26 and 25 bits by turns. Limb i starts at bit ceil(25.5 i).
#include <stdint.h>

static int width(int limb) { return 26 - limb % 2; }

void fe25519_mul(uint32_t r[10], const uint32_t a[10], const uint32_t b[10]) {
  uint32_t limbs[10];
  uint64_t column = 0;
  for (int k = 0; k < 10; k++) {
    for (int i = 0; i < 10; i++) {
      int j = i <= k ? k - i : 10 + k - i;
      uint32_t x = a[i] << (i & j & 1);        // two odd limbs each start half a bit late
      uint32_t y = i <= k ? b[j] : 19 * b[j];  // 2^255 is 19 modulo p
      column += (uint64_t)x * y;
    }
    limbs[k] = (uint32_t)column & ((UINT32_C(1) << width(k)) - 1);
    column >>= width(k);
  }
  column = 19 * column + limbs[0];
  limbs[0] = (uint32_t)column & ((UINT32_C(1) << 26) - 1);
  limbs[1] += (uint32_t)(column >> 26);
  for (int k = 0; k < 10; k++) r[k] = limbs[k];
}
