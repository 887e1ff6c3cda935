/* AES-128 (FIPS 197) in CBC mode (SP 800-38A, section 6.2), with four tables that merge SubBytes and
 * MixColumns. The tables are indexed by secrets, so this code leaks through the cache.
 * A word is a column, with row 0 in its high byte. */
#include <stddef.h>
#include <stdint.h>

#include "sbox.h"

/* Equation 4.5, and multiplication by x + 1. */
#define TIMES2(s) (((s) << 1 ^ ((s) >> 7) * 0x1b) & 0xff)
#define TIMES3(s) (TIMES2(s) ^ (s))
#define COLUMN(a, b, c, d) ((uint32_t)(a) << 24 | (uint32_t)(b) << 16 | (uint32_t)(c) << 8 | (uint32_t)(d))

/* Table i holds column i of the matrix in equation 5.7, times the S-box. */
#define MIX0(s) COLUMN(TIMES2(s), s, s, TIMES3(s)),
#define MIX1(s) COLUMN(TIMES3(s), TIMES2(s), s, s),
#define MIX2(s) COLUMN(s, TIMES3(s), TIMES2(s), s),
#define MIX3(s) COLUMN(s, s, TIMES3(s), TIMES2(s)),
#define PLAIN(s) s,
static const uint32_t mix[4][256] = {{SBOX(MIX0)}, {SBOX(MIX1)}, {SBOX(MIX2)}, {SBOX(MIX3)}};
static const uint8_t sbox[256] = {SBOX(PLAIN)};

static uint8_t row(uint32_t column, int r) { return column >> (24 - 8 * r); }

static uint32_t load_column(const uint8_t *p) { return COLUMN(p[0], p[1], p[2], p[3]); }

/* Algorithm 2. */
static void expand_key(uint32_t w[44], const uint8_t key[16]) {
  uint32_t rcon = 1;
  for (int i = 0; i < 4; i++) w[i] = load_column(key + 4 * i);
  for (int i = 4; i < 44; i += 4) {
    uint32_t last = w[i - 1];
    w[i] = w[i - 4] ^ COLUMN(sbox[row(last, 1)] ^ rcon, sbox[row(last, 2)], sbox[row(last, 3)], sbox[row(last, 0)]);
    for (int j = 1; j < 4; j++) w[i + j] = w[i + j - 4] ^ w[i + j - 1];
    rcon = TIMES2(rcon);
  }
}

/* Algorithm 1. ShiftRows is in the choice of column: row r comes from column c + r. */
static void encrypt_block(uint32_t state[4], const uint32_t w[44]) {
  uint32_t s[4], next[4];
  for (int c = 0; c < 4; c++) s[c] = state[c] ^ w[c];
  for (int round = 1; round < 10; round++) {
    for (int c = 0; c < 4; c++) {
      next[c] = w[4 * round + c];
      for (int r = 0; r < 4; r++) next[c] ^= mix[r][row(s[(c + r) % 4], r)];
    }
    for (int c = 0; c < 4; c++) s[c] = next[c];
  }
  for (int c = 0; c < 4; c++) {
    state[c] = w[40 + c];
    for (int r = 0; r < 4; r++) state[c] ^= (uint32_t)sbox[row(s[(c + r) % 4], r)] << (24 - 8 * r);
  }
}

void aes128_cbc_encrypt(uint8_t *out, const uint8_t *in, size_t length, const uint8_t key[16], const uint8_t iv[16]) {
  uint32_t w[44], state[4];
  expand_key(w, key);
  for (int c = 0; c < 4; c++) state[c] = load_column(iv + 4 * c);
  for (; length >= 16; length -= 16, in += 16, out += 16) {
    for (int c = 0; c < 4; c++) state[c] ^= load_column(in + 4 * c);
    encrypt_block(state, w);
    for (int i = 0; i < 16; i++) out[i] = row(state[i / 4], i % 4);
  }
}
