/* Integer C that draws many kinds of instruction from a compiler. Every function has the same signature. */
#include <stdint.h>
#include <string.h>

#define KERNEL(name) void name(uint32_t *restrict r, const uint32_t *restrict a)

static uint64_t wide(const uint32_t *a) { return a[0] | (uint64_t)a[1] << 32; }
static void put(uint32_t *r, uint64_t x) { r[0] = (uint32_t)x, r[1] = (uint32_t)(x >> 32); }

KERNEL(long_words) {
  uint64_t x = wide(a), y = wide(a + 2);
  put(r, x + y - (x < y));
  put(r + 2, x * y);
  put(r + 4, x << (y & 63) ^ (uint64_t)((int64_t)x >> (y >> 58)));
  put(r + 6, (uint64_t)((int64_t)(int32_t)a[4] * (int32_t)a[5]) + (uint64_t)a[6] * a[7]);
}

KERNEL(bits) {
  r[0] = (uint32_t)__builtin_clz(a[0] | 1) + (uint32_t)__builtin_ctz(a[1] | 1u << 31);
  r[1] = (uint32_t)__builtin_popcount(a[2]);
  r[2] = __builtin_bswap32(a[3]);
  r[3] = __builtin_bswap16((uint16_t)a[4]);
  r[4] = a[5] << (a[6] & 31) | a[5] >> (-a[6] & 31);
  r[5] = (a[0] & ~0xff0u) | (a[7] << 4 & 0xff0);
  r[6] = (uint32_t)((int32_t)(a[1] << 7) >> 20);
  r[7] = ~a[2] & (a[3] | ~a[4]);
}

KERNEL(quotients) {
  int32_t divisor = (int32_t)(a[7] >> 16) + 1;
  r[0] = a[0] / 3329, r[1] = a[1] % 10;
  r[2] = (uint32_t)((int32_t)a[2] / 7), r[3] = (uint32_t)((int32_t)a[3] % 16);
  r[4] = a[4] / (a[5] | 1), r[5] = a[4] % (a[5] | 1);
  r[6] = (uint32_t)((int32_t)a[6] / divisor), r[7] = (uint32_t)((int32_t)a[6] % divisor);
}

KERNEL(choices) {
  for (int i = 0; i < 7; i++) {
    int32_t x = (int32_t)a[i], y = (int32_t)a[i + 1];
    r[i] = (uint32_t)(x < -128 ? -128 : x > 127 ? 127 : x) + (x > y && a[i] != 9 ? a[i] : -a[i + 1]);
  }
  switch (a[7] & 15) {
    case 0: r[7] = a[0] + 1; break;
    case 1: r[7] = a[1] ^ 5; break;
    case 2: r[7] = a[2] >> 3; break;
    case 3: r[7] = a[3] * 9; break;
    case 4: r[7] = -a[4]; break;
    case 6: r[7] = a[5] & a[6]; break;
    default: r[7] = 0;
  }
}

KERNEL(narrow_loops) {
  int16_t halves[16];
  uint8_t bytes[32], mixed[32];
  memcpy(halves, a, 32), memcpy(bytes, a, 32);
  for (int i = 0; i < 16; i++) {
    int product = halves[i] * halves[15 - i] >> 16, sum = bytes[2 * i] + bytes[2 * i + 1];
    mixed[2 * i] = (uint8_t)((sum + 1) >> 1 ^ product);
    mixed[2 * i + 1] = (uint8_t)(sum > 255 ? 255 : bytes[i] > bytes[i + 16] ? bytes[i] - bytes[i + 16] : sum);
  }
  memcpy(r, mixed, 32);
}

KERNEL(reductions) {
  int8_t bytes[32];
  memcpy(bytes, a, 32);
  memset(r, 0, 32);
  for (int i = 0; i < 32; i++) r[0] += (uint32_t)(bytes[i] * bytes[31 - i]), r[1] += bytes[i] == 0;
  for (int i = 0; i < 8; i++) r[2] = a[i] > r[2] ? a[i] : r[2], r[3] ^= a[i];
  r[4] = (uint32_t)bytes[a[0] & 31];
}
