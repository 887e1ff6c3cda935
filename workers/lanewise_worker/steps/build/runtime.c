/* Stand-ins for what compilers call without being asked. Linked only where a kernel needs one, and listed in its
 * verdicts. They supply results alone: the engine's calling/stand_ins.py holds each call to the helper's standard.
 * Each symbol is weak, so that a kernel's own definition wins. */
#include <stddef.h>
#include <stdint.h>

#define HELPER __attribute__((weak))

HELPER void *memcpy(void *restrict to, const void *restrict from, size_t size) {
  size_t i = 0;
#if defined(__x86_64__) || defined(__aarch64__)
  for (; i + 8 <= size; i += 8) __builtin_memcpy_inline((char *)to + i, (const char *)from + i, 8);
#endif
  for (; i < size; i++) ((char *)to)[i] = ((const char *)from)[i];
  return to;
}

HELPER void *memmove(void *to, const void *from, size_t size) {
  if ((uintptr_t)to < (uintptr_t)from) {
    for (size_t i = 0; i < size; i++) ((char *)to)[i] = ((const char *)from)[i];
  } else {
    while (size--) ((char *)to)[size] = ((const char *)from)[size];
  }
  return to;
}

HELPER void *memset(void *to, int byte, size_t size) {
  size_t i = 0;
#if defined(__x86_64__) || defined(__aarch64__)
  uint64_t word = (uint8_t)byte * UINT64_C(0x0101010101010101);
  for (; i + 8 <= size; i += 8) __builtin_memcpy_inline((char *)to + i, &word, 8);
#endif
  for (; i < size; i++) ((char *)to)[i] = (char)byte;
  return to;
}

/* It reads every byte, as a library's may. */
HELPER int memcmp(const void *left, const void *right, size_t size) {
  int first = 0;
  while (size--) {
    int difference = ((const volatile uint8_t *)left)[size] - ((const volatile uint8_t *)right)[size];
    first = difference ? difference : first;
  }
  return first;
}

HELPER int bcmp(const void *left, const void *right, size_t size) { return memcmp(left, right, size); }

/* A kernel draws no randomness, but another function of its Jasmin file may. The build step looks for this name. */
HELPER void __lanewise_no_randombytes(void) { __builtin_trap(); }
extern void __jasmin_syscall_randombytes__(void) __attribute__((weak, alias("__lanewise_no_randombytes")));

HELPER int __popcountsi2(uint32_t x) {
  x -= x >> 1 & 0x55555555;
  x = (x & 0x33333333) + (x >> 2 & 0x33333333);
  return (int)(((x + (x >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}

HELPER int __popcountdi2(uint64_t x) { return __popcountsi2((uint32_t)x) + __popcountsi2((uint32_t)(x >> 32)); }

HELPER int __clzsi2(uint32_t x) {
  for (int shift = 1; shift < 32; shift *= 2) x |= x >> shift;
  return __popcountsi2(~x);
}

HELPER int __ctzsi2(uint32_t x) { return __popcountsi2(~x & (x - 1)); }

HELPER int __clzdi2(uint64_t x) {
  int high = __clzsi2((uint32_t)(x >> 32));
  return high + (__clzsi2((uint32_t)x) & -(high >> 5));
}

HELPER int __ctzdi2(uint64_t x) { return __popcountdi2(~x & (x - 1)); }

HELPER uint32_t __bswapsi2(uint32_t x) { return x << 24 | (x & 0xff00) << 8 | (x >> 8 & 0xff00) | x >> 24; }

HELPER uint64_t __bswapdi2(uint64_t x) {
  return (uint64_t)__bswapsi2((uint32_t)x) << 32 | __bswapsi2((uint32_t)(x >> 32));
}

/* Division of two-register numbers: `di` on 32-bit targets, `ti` on 64-bit ones. */
#if UINTPTR_MAX == UINT32_MAX
typedef uint64_t wide;
typedef int64_t signed_wide;
#define WIDE(name, operands) __##name##di##operands
#else
typedef unsigned __int128 wide;
typedef __int128 signed_wide;
#define WIDE(name, operands) __##name##ti##operands
#endif

HELPER wide WIDE(udivmod, 4)(wide dividend, wide divisor, wide *remainder) {
  wide quotient = 0, place = 1;
  while (divisor && divisor < dividend && (signed_wide)divisor >= 0) divisor <<= 1, place <<= 1;
  for (; place; divisor >>= 1, place >>= 1) {
    if (dividend >= divisor) dividend -= divisor, quotient |= place;
  }
  if (remainder) *remainder = dividend;
  return quotient;
}

static wide with_sign(wide x, signed_wide sign) { return sign < 0 ? -x : x; }

HELPER signed_wide WIDE(divmod, 4)(signed_wide dividend, signed_wide divisor, signed_wide *remainder) {
  wide rest, quotient = WIDE(udivmod, 4)(with_sign(dividend, dividend), with_sign(divisor, divisor), &rest);
  if (remainder) *remainder = with_sign(rest, dividend);
  return with_sign(quotient, dividend ^ divisor);
}

HELPER wide WIDE(udiv, 3)(wide dividend, wide divisor) { return WIDE(udivmod, 4)(dividend, divisor, 0); }

HELPER signed_wide WIDE(div, 3)(signed_wide dividend, signed_wide divisor) {
  return WIDE(divmod, 4)(dividend, divisor, 0);
}

HELPER wide WIDE(umod, 3)(wide dividend, wide divisor) {
  wide remainder;
  WIDE(udivmod, 4)(dividend, divisor, &remainder);
  return remainder;
}

HELPER signed_wide WIDE(mod, 3)(signed_wide dividend, signed_wide divisor) {
  signed_wide remainder;
  WIDE(divmod, 4)(dividend, divisor, &remainder);
  return remainder;
}

#if UINTPTR_MAX == UINT32_MAX
/* At -O2 the compiler expands these shifts in line, so they do not call themselves. */
HELPER uint64_t __ashldi3(uint64_t x, int count) { return x << count; }
HELPER uint64_t __lshrdi3(uint64_t x, int count) { return x >> count; }
HELPER int64_t __ashrdi3(int64_t x, int count) { return x >> count; }
#endif

#ifdef __arm__
#define ALIAS(name, target) extern __typeof(target) name __attribute__((weak, alias(#target)))
/* Each form is a function of its own, so that a call shows which alignment it promises. */
#define MEMORY_HELPERS(align)                                                                                \
  HELPER void __aeabi_memcpy##align(void *to, const void *from, size_t size) { memcpy(to, from, size); }     \
  HELPER void __aeabi_memmove##align(void *to, const void *from, size_t size) { memmove(to, from, size); }   \
  HELPER void __aeabi_memset##align(void *to, size_t size, int byte) { memset(to, byte, size); }             \
  HELPER void __aeabi_memclr##align(void *to, size_t size) { memset(to, 0, size); }

MEMORY_HELPERS()
MEMORY_HELPERS(4)
MEMORY_HELPERS(8)
ALIAS(__aeabi_llsl, __ashldi3);
ALIAS(__aeabi_llsr, __lshrdi3);
ALIAS(__aeabi_lasr, __ashrdi3);

/* The quotient returns in r0:r1 and the remainder in r2:r3, which C cannot express. */
#define QUOTIENT_AND_REMAINDER(name, divide)                                                         \
  HELPER __attribute__((naked)) void name(void) {                                                    \
    __asm__("push {r4, lr}; sub sp, #16; add r4, sp, #8; str r4, [sp]; bl " #divide ";"              \
            "ldrd r2, r3, [sp, #8]; add sp, #16; pop {r4, pc}");                                     \
  }
QUOTIENT_AND_REMAINDER(__aeabi_uldivmod, __udivmoddi4)
QUOTIENT_AND_REMAINDER(__aeabi_ldivmod, __divmoddi4)

/* Named by the unwind tables of objects that others built; never called. */
HELPER void __aeabi_unwind_cpp_pr0(void) { __builtin_trap(); }
ALIAS(__aeabi_unwind_cpp_pr1, __aeabi_unwind_cpp_pr0);
#endif
