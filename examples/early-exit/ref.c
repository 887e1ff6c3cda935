/* 1 if the tags differ, in a time that does not depend on them. */
#include <stdint.h>

uint32_t differ(const uint8_t a[16], const uint8_t b[16]) {
  uint32_t differences = 0;
  for (int i = 0; i < 16; i++) differences |= a[i] ^ b[i];
  return -differences >> 31;
}
