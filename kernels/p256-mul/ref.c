// Montgomery multiplication in the field of P-256 (SP 800-186, section 3.2.1.3): the whole product, then its reduction.
#include <stdint.h>

typedef unsigned __int128 uint128_t;
static const uint64_t PRIME[4] = {0xffffffffffffffff, 0x00000000ffffffff, 0, 0xffffffff00000001};

// Adds x * y to four words, and returns the fifth.
static uint64_t accumulate(uint64_t sum[4], const uint64_t x[4], uint64_t y) {
  uint64_t high = 0;
  for (int i = 0; i < 4; i++) {
    uint128_t product = (uint128_t)x[i] * y + sum[i] + high;
    sum[i] = (uint64_t)product;
    high = (uint64_t)(product >> 64);
  }
  return high;
}

void p256_mul(uint64_t r[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t t[8] = {0}, reduced[4], carry = 0, borrow = 0;
  for (int i = 0; i < 4; i++) t[i + 4] = accumulate(t + i, a, b[i]);

  // -1 / p is 1 modulo 2^64, so t[i] times p clears word i.
  for (int i = 0; i < 4; i++) {
    uint128_t sum = (uint128_t)accumulate(t + i, PRIME, t[i]) + t[i + 4] + carry;
    t[i + 4] = (uint64_t)sum;
    carry = (uint64_t)(sum >> 64);
  }

  // The upper half and its carry are below 2p.
  for (int i = 0; i < 4; i++) {
    uint128_t difference = (uint128_t)t[i + 4] - PRIME[i] - borrow;
    reduced[i] = (uint64_t)difference;
    borrow = (uint64_t)(difference >> 127);
  }
  uint64_t was_below = (uint64_t)((int64_t)(carry - borrow) >> 63);
  __asm__("" : "+r"(was_below));  // or the compiler may branch on it
  for (int i = 0; i < 4; i++) r[i] = reduced[i] ^ (was_below & (reduced[i] ^ t[i + 4]));
}
