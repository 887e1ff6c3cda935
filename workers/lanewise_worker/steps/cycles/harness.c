/* Times one kernel, with no libc. The generated call.h supplies the buffers, refresh() and call().
 * Writes two 32-bit numbers for each run to standard output: the timer alone, and the timer around the call. */
#include <stddef.h>
#include <stdint.h>

#ifdef __x86_64__
enum { WRITE = 1, EXIT = 60, SET_AFFINITY = 203, GET_CPU = 309 };

static long system_call(long number, long a, long b, long c) {
  __asm__ volatile("syscall" : "+a"(number) : "D"(a), "S"(b), "d"(c) : "rcx", "r11", "memory");
  return number;
}

static inline uint32_t now(void) {
  uint32_t low;
  __asm__ volatile("lfence; rdtsc; lfence" : "=a"(low) : : "rdx", "memory");
  return low;
}

/* Stores still in flight from refresh() would be charged to the kernel. */
static inline void drain_stores(void) { __asm__ volatile("mfence" : : : "memory"); }
#define ENTRY __attribute__((force_align_arg_pointer))
#else
enum { WRITE = 64, EXIT = 93, SET_AFFINITY = 122, GET_CPU = 168 };

static long system_call(long number, long a, long b, long c) {
  register long x8 __asm__("x8") = number, x0 __asm__("x0") = a, x1 __asm__("x1") = b, x2 __asm__("x2") = c;
  __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2) : "memory");
  return x0;
}

static inline uint32_t now(void) {
  uint64_t count;
  __asm__ volatile("isb; mrs %0, cntvct_el0; isb" : "=r"(count) : : "memory");
  return (uint32_t)count;
}

static inline void drain_stores(void) { __asm__ volatile("dsb ish" : : : "memory"); }
#define ENTRY
#endif

static void copy(uint8_t *to, const uint8_t *from, size_t size) {
  size_t i = 0;
  for (; i + 16 <= size; i += 16) __builtin_memcpy_inline(to + i, from + i, 16);
  for (; i < size; i++) to[i] = from[i];
}

#include "call.h"

static uint32_t samples[MOST_RUNS][2];

static void stay_on_this_core(void) {
  static uint64_t cores[64];
  unsigned core = 0;
  system_call(GET_CPU, (long)&core, 0, 0);
  cores[core / 64] = UINT64_C(1) << core % 64;
  system_call(SET_AFFINITY, 0, sizeof cores, (long)cores);
}

/* Ends after `runs`, or once `ticks` have gone by and there are enough for a median. */
static size_t measure(size_t runs, uint64_t ticks) {
  size_t run = 0;
  for (uint64_t spent = 0; run < runs && (spent < ticks || run < FEWEST_RUNS); run++) {
    uint32_t began = now();
    refresh(run);
    drain_stores();
    uint32_t first = now(), second = now();
    call();
    uint32_t third = now();
    samples[run][0] = second - first;
    samples[run][1] = third - second;
    spent += third - began;
  }
  return run;
}

ENTRY void _start(void) {
  stay_on_this_core();
  /* The warm-up also finds how many runs fit a batch. */
  size_t runs = measure(MOST_RUNS, BATCH_TICKS);
  for (int batch = 0; batch < BATCHES; batch++) {
    measure(runs, UINT64_MAX);
    system_call(WRITE, 1, (long)samples, runs * sizeof *samples);
  }
  system_call(EXIT, 0, 0, 0);
}
