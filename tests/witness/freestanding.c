/* A start, five system calls and the copying functions, for the targets that have no C library here. */
#include "system.h"

#ifdef __arm__
enum { EXIT = 1, READ = 3, WRITE = 4, MMAP = 192, MPROTECT = 125 };
__asm__(".text; .syntax unified; .global _start\n"
        ".thumb_func\n_start: bl main; bl _exit\n"
        ".thumb_func\nwitness_system_call: push {r4, r5, r7, lr}; add r7, sp, #16; ldm r7, {r4, r5, r7}\n"
        "svc 0; pop {r4, r5, r7, pc}");
#else
enum { EXIT = 93, READ = 63, WRITE = 64, MMAP = 222, MPROTECT = 226 };
__asm__(".text; .global _start\n"
        "_start: .option push; .option norelax; la gp, __global_pointer$; .option pop; call main; call _exit\n"
        "witness_system_call: mv a7, a6; ecall; ret");
#endif

long witness_system_call(long a, long b, long c, long d, long e, long f, long number);

long read(int file, void *to, size_t size) { return witness_system_call(file, (long)to, size, 0, 0, 0, READ); }

long write(int file, const void *from, size_t size) {
  return witness_system_call(file, (long)from, size, 0, 0, 0, WRITE);
}

void *mmap(void *hint, size_t size, int protection, int flags, int file, long offset) {
  return (void *)witness_system_call((long)hint, size, protection, flags, file, offset, MMAP);
}

int mprotect(void *start, size_t size, int protection) {
  return witness_system_call((long)start, size, protection, 0, 0, 0, MPROTECT);
}

void _exit(int status) {
  for (;;) witness_system_call(status, 0, 0, 0, 0, 0, EXIT);
}

/* What a compiler may call of its own accord. Weak, so that a variant's own wins. */
#define WEAK __attribute__((weak))

WEAK void *memmove(void *to, const void *from, size_t size) {
  for (size_t done = 0; done < size; done++) {
    size_t at = (uintptr_t)to < (uintptr_t)from ? done : size - 1 - done;
    ((volatile char *)to)[at] = ((const char *)from)[at];
  }
  return to;
}

WEAK void *memcpy(void *to, const void *from, size_t size) { return memmove(to, from, size); }

WEAK void *memset(void *to, int byte, size_t size) {
  while (size--) ((volatile char *)to)[size] = (char)byte;
  return to;
}

#ifdef __arm__
#define EABI_FORMS(align)                                                                               \
  WEAK void __aeabi_memcpy##align(void *to, const void *from, size_t size) { memcpy(to, from, size); }   \
  WEAK void __aeabi_memmove##align(void *to, const void *from, size_t size) { memmove(to, from, size); } \
  WEAK void __aeabi_memset##align(void *to, size_t size, int byte) { memset(to, byte, size); }           \
  WEAK void __aeabi_memclr##align(void *to, size_t size) { memset(to, 0, size); }
EABI_FORMS()
EABI_FORMS(4)
EABI_FORMS(8)
#endif
