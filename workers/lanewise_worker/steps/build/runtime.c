/* Stand-ins for what compilers call without being asked. Linked only where a kernel needs one, and listed in its
 * verdicts. They supply results alone: the engine's calling/stand_ins.py holds each call to the helper's standard.
 * Each symbol is weak, so that a kernel's own definition wins. So no helper calls another by its symbol: the result of
 * a library's does not depend on what else the kernel defines. */
#include <stddef.h>
#include <stdint.h>

#define HELPER __attribute__((weak))
#define CALLED_FROM_ASSEMBLY __attribute__((used, noinline))

static void *copy(void *restrict to, const void *restrict from, size_t size) {
  size_t i = 0;
#if defined(__x86_64__) || defined(__aarch64__)
  for (; i + 8 <= size; i += 8) __builtin_memcpy_inline((char *)to + i, (const char *)from + i, 8);
#endif
  for (; i < size; i++) ((char *)to)[i] = ((const char *)from)[i];
  return to;
}

static void *move(void *to, const void *from, size_t size) {
  if ((uintptr_t)to < (uintptr_t)from) {
    for (size_t i = 0; i < size; i++) ((char *)to)[i] = ((const char *)from)[i];
  } else {
    while (size--) ((char *)to)[size] = ((const char *)from)[size];
  }
  return to;
}

static void *fill(void *to, int byte, size_t size) {
  size_t i = 0;
#if defined(__x86_64__) || defined(__aarch64__)
  uint64_t word = (uint8_t)byte * UINT64_C(0x0101010101010101);
  for (; i + 8 <= size; i += 8) __builtin_memcpy_inline((char *)to + i, &word, 8);
#endif
  for (; i < size; i++) ((char *)to)[i] = (char)byte;
  return to;
}

/* It reads every byte, as a library's may. */
static int compare(const void *left, const void *right, size_t size) {
  int first = 0;
  while (size--) {
    int difference = ((const volatile uint8_t *)left)[size] - ((const volatile uint8_t *)right)[size];
    first = difference ? difference : first;
  }
  return first;
}

HELPER void *memcpy(void *restrict to, const void *restrict from, size_t size) { return copy(to, from, size); }
HELPER void *memmove(void *to, const void *from, size_t size) { return move(to, from, size); }
HELPER void *memset(void *to, int byte, size_t size) { return fill(to, byte, size); }
HELPER int memcmp(const void *left, const void *right, size_t size) { return compare(left, right, size); }
HELPER int bcmp(const void *left, const void *right, size_t size) { return compare(left, right, size); }

/* A kernel draws no randomness, but another function of its Jasmin file may. The build step looks for this name. */
HELPER void __lanewise_no_randombytes(void) { __builtin_trap(); }
extern void __jasmin_syscall_randombytes__(void) __attribute__((weak, alias("__lanewise_no_randombytes")));

static int ones(uint32_t x) {
  x -= x >> 1 & 0x55555555;
  x = (x & 0x33333333) + (x >> 2 & 0x33333333);
  return (int)(((x + (x >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}

static int ones_of_two(uint64_t x) { return ones((uint32_t)x) + ones((uint32_t)(x >> 32)); }

static int leading_zeros(uint32_t x) {
  for (int shift = 1; shift < 32; shift *= 2) x |= x >> shift;
  return ones(~x);
}

static uint32_t swapped(uint32_t x) { return x << 24 | (x & 0xff00) << 8 | (x >> 8 & 0xff00) | x >> 24; }

HELPER int __popcountsi2(uint32_t x) { return ones(x); }
HELPER int __popcountdi2(uint64_t x) { return ones_of_two(x); }
HELPER int __ctzsi2(uint32_t x) { return ones(~x & (x - 1)); }
HELPER int __ctzdi2(uint64_t x) { return ones_of_two(~x & (x - 1)); }
HELPER int __clzsi2(uint32_t x) { return leading_zeros(x); }

HELPER int __clzdi2(uint64_t x) {
  int high = leading_zeros((uint32_t)(x >> 32));
  return high + (leading_zeros((uint32_t)x) & -(high >> 5));
}

HELPER uint32_t __bswapsi2(uint32_t x) { return swapped(x); }
HELPER uint64_t __bswapdi2(uint64_t x) { return (uint64_t)swapped((uint32_t)x) << 32 | swapped((uint32_t)(x >> 32)); }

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

CALLED_FROM_ASSEMBLY static wide divide(wide dividend, wide divisor, wide *remainder) {
  wide quotient = 0, place = 1;
  while (divisor && divisor < dividend && (signed_wide)divisor >= 0) divisor <<= 1, place <<= 1;
  for (; place; divisor >>= 1, place >>= 1) {
    if (dividend >= divisor) dividend -= divisor, quotient |= place;
  }
  if (remainder) *remainder = dividend;
  return quotient;
}

static wide with_sign(wide x, signed_wide sign) { return sign < 0 ? -x : x; }

CALLED_FROM_ASSEMBLY static signed_wide divide_signed(signed_wide dividend, signed_wide divisor,
                                                      signed_wide *remainder) {
  wide rest, quotient = divide(with_sign(dividend, dividend), with_sign(divisor, divisor), &rest);
  if (remainder) *remainder = with_sign(rest, dividend);
  return with_sign(quotient, dividend ^ divisor);
}

HELPER wide WIDE(udivmod, 4)(wide dividend, wide divisor, wide *remainder) {
  return divide(dividend, divisor, remainder);
}

HELPER signed_wide WIDE(divmod, 4)(signed_wide dividend, signed_wide divisor, signed_wide *remainder) {
  return divide_signed(dividend, divisor, remainder);
}

HELPER wide WIDE(udiv, 3)(wide dividend, wide divisor) { return divide(dividend, divisor, 0); }

HELPER signed_wide WIDE(div, 3)(signed_wide dividend, signed_wide divisor) {
  return divide_signed(dividend, divisor, 0);
}

HELPER wide WIDE(umod, 3)(wide dividend, wide divisor) {
  wide remainder;
  divide(dividend, divisor, &remainder);
  return remainder;
}

HELPER signed_wide WIDE(mod, 3)(signed_wide dividend, signed_wide divisor) {
  signed_wide remainder;
  divide_signed(dividend, divisor, &remainder);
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
  HELPER void __aeabi_memcpy##align(void *to, const void *from, size_t size) { copy(to, from, size); }       \
  HELPER void __aeabi_memmove##align(void *to, const void *from, size_t size) { move(to, from, size); }      \
  HELPER void __aeabi_memset##align(void *to, size_t size, int byte) { fill(to, byte, size); }               \
  HELPER void __aeabi_memclr##align(void *to, size_t size) { fill(to, 0, size); }

MEMORY_HELPERS()
MEMORY_HELPERS(4)
MEMORY_HELPERS(8)
ALIAS(__aeabi_llsl, __ashldi3);
ALIAS(__aeabi_llsr, __lshrdi3);
ALIAS(__aeabi_lasr, __ashrdi3);

/* The quotient returns in r0:r1 and the remainder in r2:r3, which C cannot express. */
#define QUOTIENT_AND_REMAINDER(name, function)                                                       \
  HELPER __attribute__((naked)) void name(void) {                                                    \
    __asm__("push {r4, lr}; sub sp, #16; add r4, sp, #8; str r4, [sp]; bl " #function ";"            \
            "ldrd r2, r3, [sp, #8]; add sp, #16; pop {r4, pc}");                                     \
  }
QUOTIENT_AND_REMAINDER(__aeabi_uldivmod, divide)
QUOTIENT_AND_REMAINDER(__aeabi_ldivmod, divide_signed)

/* Named by the unwind tables of objects that others built; never called. */
HELPER void __aeabi_unwind_cpp_pr0(void) { __builtin_trap(); }
ALIAS(__aeabi_unwind_cpp_pr1, __aeabi_unwind_cpp_pr0);
#endif
