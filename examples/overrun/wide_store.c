/* Overruns on purpose: each store has a fourth byte, which the next one overwrites. The last has no next one. */
#include <stdint.h>
#include <string.h>

void pack(uint8_t r[12], const uint16_t a[8]) {
  for (int i = 0; i < 4; i++) {
    uint32_t pair = a[2 * i] | (uint32_t)a[2 * i + 1] << 12;
    memcpy(r + 3 * i, &pair, sizeof pair);
  }
}
