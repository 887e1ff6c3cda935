/* Two 12-bit numbers to three bytes. */
#include <stdint.h>

void pack(uint8_t r[12], const uint16_t a[8]) {
  for (int i = 0; i < 4; i++) {
    r[3 * i] = a[2 * i];
    r[3 * i + 1] = a[2 * i] >> 8 | a[2 * i + 1] << 4;
    r[3 * i + 2] = a[2 * i + 1] >> 4;
  }
}
