/* Makes the calls that standard input lists, and writes what each left. calls.py has the same records. */
#include "system.h"

enum { PAGE = 4096, WORDS = 32, DIRTY_STACK = 4096, BROKEN = 99 };

struct header { uint64_t calls, arenas, arena_size; };
struct call {
  uint64_t read_only; /* a bit for each arena */
  uint64_t stack_shift, junk;
  uint64_t passed[WORDS], before[WORDS], after[WORDS];
  int64_t result;
};

void witness_call(unsigned char *memory, const uint64_t *passed, void *before, void *after, int64_t *result);
/* The variant's writable sections, with the junk between them. */
extern unsigned char witness_data_start[], witness_data_end[];

static void receive(void *to, size_t size) {
  for (long count; size; size -= count, to = (char *)to + count)
    if ((count = read(0, to, size)) <= 0) _exit(BROKEN);
}

static void send(const void *from, size_t size) {
  for (long count; size; size -= count, from = (const char *)from + count)
    if ((count = write(1, from, size)) <= 0) _exit(BROKEN);
}

static void protect(void *start, size_t size, int protection) {
  if (mprotect(start, size, protection)) _exit(BROKEN);
}

static __attribute__((noipa)) void dirty_the_stack(uint64_t junk) {
  volatile uint64_t below[DIRTY_STACK / 8];
  for (size_t i = 0; i < DIRTY_STACK / 8; i++) below[i] = junk += junk >> 7 | 1;
  (void)below;
}

static __attribute__((noipa)) void call_on_a_shifted_stack(unsigned char *memory, struct call *call) {
  void *shift = __builtin_alloca(call->stack_shift);
  __asm__ volatile("" : : "r"(shift) : "memory");
  dirty_the_stack(call->junk);
  witness_call(memory, call->passed, call->before, call->after, &call->result);
}

int main(void) {
  static struct header header;
  static struct call call;
  receive(&header, sizeof header);
  /* Each arena holds one array, and has a guard page on either side. */
  size_t size = header.arena_size, stride = size + PAGE, arenas = header.arenas;
  unsigned char *memory = mmap(0, PAGE + arenas * stride, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  memory += PAGE;
  send(witness_data_start, witness_data_end - witness_data_start);
  while (header.calls--) {
    receive(&call, sizeof call);
    for (size_t i = 0; i < arenas; i++) {
      protect(memory + i * stride, size, PROT_READ | PROT_WRITE);
      receive(memory + i * stride, size);
      if (call.read_only >> i & 1) protect(memory + i * stride, size, PROT_READ);
    }
    call_on_a_shifted_stack(memory, &call);
    send(&call, sizeof call);
    for (size_t i = 0; i < arenas; i++) send(memory + i * stride, size);
  }
  send(witness_data_start, witness_data_end - witness_data_start);
  return 0;
}
