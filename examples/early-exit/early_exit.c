/* Leaks on purpose: its running time tells how many leading bytes agree. */
#include <stdint.h>

uint32_t differ(const uint8_t a[16], const uint8_t b[16]) {
  for (int i = 0; i < 16; i++)
    if (a[i] != b[i]) return 1;
  return 0;
}
