#include <stdint.h>

void ref(uint32_t *r) {
  for (int i = 0; i < 4; i++) r[i] += 1;
}

void counter(uint32_t *r) {
  static uint32_t calls;
  calls += 1;
  for (int i = 0; i < 4; i++) r[i] += calls;
}
