/* FIPS 203, equation 4.7 with d = 10: round(1024 a / q) mod 1024. */
#include <stdint.h>

#define RECIPROCAL 1290168 /* ceil(2^32 / q) */

void compress(uint16_t r[16], const uint16_t a[16]) {
  for (int i = 0; i < 16; i++) r[i] = (a[i] * 1024ull + 1664) * RECIPROCAL >> 32 & 1023;
}
