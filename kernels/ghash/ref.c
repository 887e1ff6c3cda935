// GHASH a bit at a time (SP 800-38D, algorithms 1 and 2). The coefficient of x^0 is the top bit of the first byte.
#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint64_t first, second;
} element;

static element load(const uint8_t bytes[16]) {
  element e = {0, 0};
  for (int i = 0; i < 8; i++) {
    e.first = e.first << 8 | bytes[i];
    e.second = e.second << 8 | bytes[8 + i];
  }
  return e;
}

static element multiply(element a, element b) {
  element product = {0, 0};
  for (int i = 0; i < 128; i++) {
    uint64_t wanted = -((i < 64 ? a.first : a.second) >> (63 - i % 64) & 1);
    product.first ^= b.first & wanted;
    product.second ^= b.second & wanted;
    // b times x, where x^128 = 1 + x + x^2 + x^7.
    uint64_t overflow = -(b.second & 1);
    b.second = b.second >> 1 | b.first << 63;
    b.first = b.first >> 1 ^ (overflow & (uint64_t)0xe1 << 56);
  }
  return product;
}

void ghash(uint8_t state[16], const uint8_t key[16], const uint8_t *blocks, size_t count) {
  element y = load(state), h = load(key);
  for (size_t i = 0; i < count; i++) {
    element block = load(blocks + 16 * i);
    y.first ^= block.first;
    y.second ^= block.second;
    y = multiply(y, h);
  }
  for (int i = 0; i < 8; i++) {
    state[i] = y.first >> (56 - 8 * i);
    state[8 + i] = y.second >> (56 - 8 * i);
  }
}
