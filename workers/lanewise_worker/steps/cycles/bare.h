/* No operating system: the output gathers in `results`, which a debugger or the emulator reads at finished(). */
struct {
  uint32_t size;
  uint8_t bytes[16 + BATCHES * MOST_RUNS * 8];
} results;

static void emit(const void *words, size_t size) {
  copy(results.bytes + results.size, words, size);
  results.size += size;
}

__attribute__((noinline, noreturn)) void finished(void) {
  for (;;) __asm__ volatile("" : : : "memory");
}

static inline void drain_stores(void) { __asm__ volatile("" : : : "memory"); }
static inline void code_changed(uintptr_t address, size_t size) {}

#define REGISTER(address) (*(volatile uint32_t *)(address))

#ifdef EMULATED_COUNTER
static inline uint32_t now(void) { return REGISTER(EMULATED_COUNTER); }
static inline uint32_t elapsed(uint32_t from, uint32_t to) { return to - from; }

void _start(void) {
  run_harness();
  finished();
}
#else
/* A Cortex-M4; addresses and bits are those of the ARMv7-M Architecture Reference Manual. */
#define CPUID REGISTER(0xE000ED00)
#define VTOR REGISTER(0xE000ED08)
#define DEMCR REGISTER(0xE000EDFC)
#define DWT_CTRL REGISTER(0xE0001000)
#define DWT_CYCCNT REGISTER(0xE0001004)
#define SYST_CSR REGISTER(0xE000E010)
#define SYST_RVR REGISTER(0xE000E014)
#define SYST_CVR REGISTER(0xE000E018)

/* Without a cycle counter, SysTick: 24 bits that count down. */
static inline uint32_t now(void) { return USE_PERF ? DWT_CYCCNT : -SYST_CVR; }
static inline uint32_t elapsed(uint32_t from, uint32_t to) { return (to - from) & (USE_PERF ? UINT32_MAX : 0xFFFFFF); }

extern uint8_t data_start[], data_end[], data_source[], bss_end[], stack_top[];

static void fault(void) {
  results.size = 0;
  finished();
}

void _start(void);
__attribute__((section(".vectors"), used)) static const void *const vectors[] = {stack_top, _start, fault, fault};

__attribute__((used)) static void start_in_c(void) {
  for (volatile uint8_t *byte = data_start; byte < bss_end; byte++)
    *byte = byte < data_end ? data_source[byte - data_start] : 0;
  VTOR = (uintptr_t)vectors;
  DEMCR |= 1 << 24;
  DWT_CTRL |= 1;
  SYST_RVR = 0xFFFFFF, SYST_CVR = 0, SYST_CSR = 5;
  run_harness();
  finished();
}

/* Sets the stack, which a debugger's `load` does not, and turns the FPU on before compiled code can use it. */
__attribute__((naked)) void _start(void) {
  __asm__("ldr r0, =stack_top; mov sp, r0; ldr r0, =0xE000ED88; mov r1, #0xF00000; str r1, [r0]; dsb; isb; b start_in_c");
}
#endif
