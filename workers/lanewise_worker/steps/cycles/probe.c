/* Says what it runs on. It starts at all only if the counter that settings.h asks for can be had. */
#include <stddef.h>
#include <stdint.h>

static void copy(uint8_t *to, const uint8_t *from, size_t size) {
  while (size--) *to++ = *from++;
}

static void run_harness(void);

#include "settings.h"
#include "platform.h"

static void run_harness(void) {
  uint32_t began = now();
  for (volatile int i = 0; i < 100000; i++) continue;
  uint32_t counted = elapsed(began, now());
  emit(&counted, sizeof counted);
#ifdef __linux__
  /* Each file that can be read, and a zero byte after each. */
  static const char *const paths[] = {FILES};
  static char chunk[4096];
  for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
    long file = system_call(OPENAT, -100, (long)paths[i], 0, 0, 0), size;
    while ((size = system_call(READ, file, (long)chunk, sizeof chunk, 0, 0)) > 0) emit(chunk, size);
    emit("", 1);
  }
#else
  uint32_t identity = CPUID;
  emit(&identity, sizeof identity);
#endif
}
