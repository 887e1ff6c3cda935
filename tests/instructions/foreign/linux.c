/* Runs under qemu-user: takes each record from standard input through its case, and writes it to standard output.
 * The record lies just below WINDOW_END, so that its last bytes are the window. The target writes the assembly half. */
enum { FAULT = 3, ILLEGAL = 4, TRAP = 5, BUS = 7, SEGV = 11, ON_STACK = 0x08000000, NO_DEFER = 0x40000000 };
enum { READ = 63, WRITE = 64, EXIT = 93, SIGACTION = 134, SIGALTSTACK = 132 };

extern unsigned long long record[];
long system_call(long a, long b, long c, long d, long number);
void enter(void), faulted(void);
char stack[1 << 16] __attribute__((aligned(16)));

static void next(void) {
  if (system_call(0, (long)record, RECORD_SIZE, 0, READ) != RECORD_SIZE) system_call(0, 0, 0, 0, EXIT);
  enter();
}

/* Entered on an empty stack, from a landing or a signal. Nothing ever returns. */
void finish(long outcome) {
  record[0] = outcome;
  system_call(1, (long)record, RECORD_SIZE, 0, WRITE);
  next();
}

void begin(void) {
  static char signal_stack[1 << 16];
  static const long area[] = {(long)signal_stack, 0, sizeof signal_stack};
  static const long action[5] = {(long)faulted, ON_STACK | NO_DEFER};
  static const int signals[] = {ILLEGAL, TRAP, BUS, SEGV};
  system_call((long)area, 0, 0, 0, SIGALTSTACK);
  for (int i = 0; i < 4; i++) system_call(signals[i], (long)action, 0, 8, SIGACTION);
  next();
}
