/* Times one kernel, or two in turn, with no libc. The platform supplies now(), emit() and the way in and out; the
 * generated call.h supplies load(), refresh() and call(). All output is 32-bit words: see samples.py. */
#include <stddef.h>
#include <stdint.h>

#define HEAD 0
#define BASE 1

static void copy(uint8_t *to, const uint8_t *from, size_t size) {
  size_t i = 0;
  for (; i + 16 <= size; i += 16) __builtin_memcpy_inline(to + i, from + i, 16);
  for (; i < size; i++) to[i] = from[i];
}

static void run_harness(void);

#include "settings.h"
#include "platform.h"

static void load_piece(uintptr_t address, const uint8_t *content, size_t size) {
  copy((uint8_t *)address, content, size);
  code_changed(address, size);
}

#include "call.h"

/* For each run: the timer alone, and the timer around the call. */
static uint32_t samples[MOST_RUNS][2];

/* Ends after `runs`, or once `budget` is spent and there are enough for a median. Never inlined, so that both sides
 * are timed by the very same instructions. */
static __attribute__((noinline)) size_t measure(size_t first_input, size_t runs, uint64_t budget) {
  size_t run = 0;
  for (uint64_t spent = 0; run < runs && (spent < budget || run < FEWEST_RUNS); run++) {
    uint32_t began = now();
    refresh(first_input + run);
    drain_stores();
    uint32_t first = now(), second = now();
    call();
    uint32_t third = now();
    samples[run][0] = elapsed(first, second);
    samples[run][1] = elapsed(second, third);
    spent += elapsed(began, third);
  }
  return run;
}

static void run_harness(void) {
  load(HEAD);
  /* The warm-up also finds how many runs fit a batch. */
  uint32_t runs = measure(0, MOST_RUNS, BATCH_BUDGET);
  uint32_t block = runs < 300 ? 3 : runs / 100;
  uint32_t rounds = SIDES == 1 ? 0 : runs < 20 ? 20 : runs < MOST_ROUNDS ? runs : MOST_ROUNDS;
  uint32_t header[] = {runs, block, rounds};
  emit(header, sizeof header);
  for (int batch = 0; batch < BATCHES; batch++) {
    measure(batch * runs, runs, UINT64_MAX);
    emit(samples, runs * sizeof *samples);
  }
  /* Both sides run at the same addresses on the same inputs, each first in every other round. */
  for (uint32_t turn = 0; turn < 2 * rounds; turn++) {
    load((turn ^ turn >> 1) & 1);
    measure(turn / 2 * block + block, block / 3, UINT64_MAX);
    measure(turn / 2 * block, block, UINT64_MAX);
    emit(samples, block * sizeof *samples);
  }
}
