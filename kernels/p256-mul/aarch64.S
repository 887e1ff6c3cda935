// Montgomery multiplication in the field of P-256 for AArch64, a word of b at a time. The reduction multiplies
// nothing: m * p is m * (2^256 - 2^224 + 2^192 + 2^96) - m, which is shifts and sums.
// a lies in x3 to x6, and the running sum in x7 to x12.

// sum += a * b[index]
.macro add_product index
  ldr   x13, [x2, #8 * \index]
  mul   x14, x3, x13
  mul   x15, x4, x13
  mul   x16, x5, x13
  mul   x17, x6, x13
  adds  x7, x7, x14
  adcs  x8, x8, x15
  adcs  x9, x9, x16
  adcs  x10, x10, x17
  adc   x11, x11, xzr
  umulh x14, x3, x13
  umulh x15, x4, x13
  umulh x16, x5, x13
  umulh x17, x6, x13
  adds  x8, x8, x14
  adcs  x9, x9, x15
  adcs  x10, x10, x16
  adcs  x11, x11, x17
  adc   x12, xzr, xzr
.endm

// sum = (sum + m * p) / 2^64, where m is the sum's lowest word
.macro reduce
  lsl   x14, x7, #32              // x15:x14 = m * 2^32
  lsr   x15, x7, #32
  subs  x16, x7, x14              // x17:x16 = m * (2^64 - 2^32 + 1)
  sbc   x17, x7, x15
  adds  x7, x8, x14
  adcs  x8, x9, x15
  adcs  x9, x10, x16
  adcs  x10, x11, x17
  adc   x11, x12, xzr
.endm

  .text
  .global p256_mul
  .type p256_mul, %function
p256_mul:
  ldp   x3, x4, [x1]
  ldp   x5, x6, [x1, #16]
  .irp word, x7, x8, x9, x10, x11
  mov   \word, xzr
  .endr
  .irp index, 0, 1, 2, 3
  add_product \index
  reduce
  .endr

  // The sum is below 2p. It stays as it is if taking p away borrows.
  mov   x13, #0x00000000ffffffff
  mov   x12, #0xffffffff00000001
  adds  x14, x7, #1
  sbcs  x15, x8, x13
  sbcs  x16, x9, xzr
  sbcs  x17, x10, x12
  sbcs  xzr, x11, xzr
  csel  x7, x7, x14, lo
  csel  x8, x8, x15, lo
  csel  x9, x9, x16, lo
  csel  x10, x10, x17, lo
  stp   x7, x8, [x0]
  stp   x9, x10, [x0, #16]
  ret
  .size p256_mul, . - p256_mul
