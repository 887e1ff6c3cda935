/* Wrong on purpose: the reciprocal is rounded down, so the quotient falls short for a = 2079 and no other. */
#include <stdint.h>

#define RECIPROCAL 1290167 /* floor(2^32 / q) */

void compress(uint16_t r[16], const uint16_t a[16]) {
  for (int i = 0; i < 16; i++) r[i] = (a[i] * 1024ull + 1664) * RECIPROCAL >> 32 & 1023;
}
