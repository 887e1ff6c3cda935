/* Like linux.c, for a bare Cortex-M4 with semihosting. The MPU makes all but the code, the window's page and our own
 * data fault, and keeps an exception's frame from landing anywhere that matters. */
enum { OPEN = 1, WRITE = 5, READ = 6, EXIT = 0x18, READ_BINARY = 1, WRITE_BINARY = 5, APPLICATION_EXIT = 0x20026 };
enum { READ_WRITE = 3 << 24, READ_ONLY = 6 << 24, NO_EXECUTE = 1 << 28 };

#define SYSTEM(offset) (*(volatile unsigned long *)(0xe000e000 + (offset)))
#define CPACR SYSTEM(0xd88)
#define FPCCR SYSTEM(0xf34)
#define MPU_CTRL SYSTEM(0xd94)
#define MPU_RBAR SYSTEM(0xd9c)
#define MPU_RASR SYSTEM(0xda0)

extern unsigned long long record[];
long system_call(long operation, const long *arguments);
void _start(void), enter(void), faulted(void);
char stack[1 << 16] __attribute__((aligned(16)));
static long starts, endings;

__attribute__((section(".vectors"), used)) static void *const vectors[] = {stack, _start, faulted, faulted};

static void next(void) {
  if (system_call(READ, (long[]){starts, (long)record, RECORD_SIZE})) system_call(EXIT, (long *)APPLICATION_EXIT);
  enter();
}

void finish(long outcome) {
  record[0] = outcome;
  system_call(WRITE, (long[]){endings, (long)record, RECORD_SIZE});
  next();
}

static void allow(int region, unsigned long start, int log_size, unsigned long access) {
  MPU_RBAR = start | 16 | region;
  MPU_RASR = access | (log_size - 1) << 1 | 1;
}

void begin(void) {
  starts = system_call(OPEN, (long[]){(long)"starts", READ_BINARY, 6});
  endings = system_call(OPEN, (long[]){(long)"endings", WRITE_BINARY, 7});
  CPACR = 15 << 20;
  FPCCR = 0;
  allow(0, 0x20000000, 12, READ_WRITE | NO_EXECUTE);
  allow(1, 0x20100000, 20, READ_ONLY);
  allow(2, 0x20200000, 17, READ_WRITE | NO_EXECUTE);
  MPU_CTRL = 1;
  __asm__ volatile("dsb; isb");
  next();
}
