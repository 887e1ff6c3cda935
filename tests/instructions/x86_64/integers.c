/* Integer C of every kind, at every width, as single operations and as loops that compilers vectorise. */
#include <stdint.h>
#include <string.h>

#define BITS(T) (8 * (int)sizeof(T))
#define OPERATION(T, U, name, value)                                                \
  T name##_##T(T a, T b, T c) { return value; }                                     \
  void name##_all_##T(T *restrict out, const T *restrict x, const T *restrict y) { \
    for (int i = 0; i < 32; i++) {                                                  \
      T a = x[i], b = y[i], c = out[i];                                             \
      out[i] = value;                                                               \
    }                                                                               \
  }

#define AT_WIDTH(T, U, WIDE)                                                                                      \
  OPERATION(T, U, ring, a * b - c + 77)                                                                           \
  OPERATION(T, U, logic, (a & ~b) ^ (c | 0x51) ^ (a & (a - 1)) ^ (b & -b))                                        \
  OPERATION(T, U, high, (WIDE)a * b >> BITS(T))                                                                   \
  OPERATION(T, U, divide, a / b + c % b)                                                                          \
  OPERATION(T, U, reduce, a / 37 + b % 101 + c / 4)                                                               \
  OPERATION(T, U, shift, (a << (b & (BITS(T) - 1))) + (c >> (b & (BITS(T) - 1))) + (a >> 3))                      \
  OPERATION(T, U, rotate, (U)((U)a << 3 | (U)a >> (BITS(T) - 3)) ^ (U)((U)c >> (b & (BITS(T) - 1)) | (U)c << (-b & (BITS(T) - 1)))) \
  OPERATION(T, U, funnel, (U)a << 5 | (U)b >> (BITS(T) - 5))                                                      \
  OPERATION(T, U, choose, (a < b ? a : b) + (a == c) - (b > c ? 9 : c) + (a < 0 ? -a : a))                        \
  OPERATION(T, U, clamp, (WIDE)a + b > 100 ? 100 : ((WIDE)a + b + 1) >> 1)                                        \
  OPERATION(T, U, single, (a >> (b & 7) & 1) ? c | (U)1 << (b & 7) : c & ~((U)1 << (a & 7)))                      \
  OPERATION(T, U, overflow, __builtin_add_overflow(a, b, &c) + __builtin_mul_overflow(a, c, &b) + b)              \
  T fold_##T(const T *x, const T *y, int count) {                                                                 \
    T sum = 0, least = x[0];                                                                                      \
    for (int i = 0; i < count; i++) sum += x[i] * y[i], least = x[i] < least ? x[i] : least;                      \
    return sum ^ least;                                                                                           \
  }                                                                                                               \
  void move_##T(T *restrict out, const T *restrict x, const uint8_t *restrict bytes, int64_t *restrict wide) {    \
    for (int i = 0; i < 32; i++) out[2 * i] = x[3 * i] + bytes[i], out[2 * i + 1] = x[63 - i] ^ wide[i];          \
    for (int i = 0; i < 32; i++) wide[i] = x[i] + x[bytes[i]];                                                    \
    for (int i = 0; i < 32; i++)                                                                                  \
      if (bytes[i] & 1) out[i + 64] = x[i];                                                                       \
  }

AT_WIDTH(int8_t, uint8_t, int32_t)
AT_WIDTH(uint8_t, uint8_t, uint32_t)
AT_WIDTH(int16_t, uint16_t, int32_t)
AT_WIDTH(uint16_t, uint16_t, uint32_t)
AT_WIDTH(int32_t, uint32_t, int64_t)
AT_WIDTH(uint32_t, uint32_t, uint64_t)
AT_WIDTH(int64_t, uint64_t, __int128)
AT_WIDTH(uint64_t, uint64_t, unsigned __int128)

OPERATION(uint32_t, , count, __builtin_clz(a) + __builtin_ctz(b) + __builtin_popcount(c) + __builtin_parity(a))
OPERATION(uint64_t, , count, __builtin_clzll(a) + __builtin_ctzll(b) + __builtin_ffsll(c))
OPERATION(uint64_t, , swap, __builtin_bswap64(a) + __builtin_bswap32(b) + __builtin_bswap16(c))

__int128 twice_as_wide(__int128 a, __int128 b, int n) { return (a << n) + (b >> n) - a * b + (a < b) + -(b >> 70); }

struct block {
  uint64_t words[70];
  unsigned low : 3, middle : 13;
};

void copy(struct block *a, const struct block *b, uint8_t *bytes, size_t length, int (*callback)(uint8_t *)) {
  uint8_t scratch[length];
  a[0] = *b;
  a[1] = (struct block){.middle = b->low};
  memset(scratch, 1, length);
  memcpy(bytes, scratch + callback(scratch), 23);
  a->low = memcmp(bytes, b, 32) == 0;
  switch (length) {
    case 0: bytes[1]++; break;
    case 1: bytes[7]--; break;
    case 2: bytes[3] ^= 5; break;
    case 3: bytes[9] = -bytes[9]; break;
    case 4: bytes[2] <<= 1; break;
    case 5: __builtin_trap();
  }
}
