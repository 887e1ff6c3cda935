/* FIPS 180-4, section 6.2.2, on each block in turn. */
#include "constants.h"

static uint32_t rotr(uint32_t x, int n) { return (x >> n) | (x << (32 - n)); }

void sha256_blocks(uint32_t hash[8], const uint8_t *message, size_t blocks) {
  for (; blocks; blocks--, message += 64) {
    uint32_t w[64], v[8];
    for (int t = 0; t < 16; t++) {
      const uint8_t *word = message + 4 * t;
      w[t] = ((uint32_t)word[0] << 24) | (word[1] << 16) | (word[2] << 8) | word[3];
    }
    for (int t = 16; t < 64; t++) {
      uint32_t far = w[t - 15], near = w[t - 2];
      w[t] = (rotr(near, 17) ^ rotr(near, 19) ^ (near >> 10)) + w[t - 7] +
             (rotr(far, 7) ^ rotr(far, 18) ^ (far >> 3)) + w[t - 16];
    }
    for (int i = 0; i < 8; i++) v[i] = hash[i];
    for (int t = 0; t < 64; t++) {
      uint32_t a = v[0], e = v[4];
      uint32_t t1 = v[7] + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) + ((e & v[5]) ^ (~e & v[6])) + K[t] + w[t];
      uint32_t t2 = (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & v[1]) ^ (a & v[2]) ^ (v[1] & v[2]));
      v[7] = v[6], v[6] = v[5], v[5] = e, v[4] = v[3] + t1;
      v[3] = v[2], v[2] = v[1], v[1] = a, v[0] = t1 + t2;
    }
    for (int i = 0; i < 8; i++) hash[i] += v[i];
  }
}
