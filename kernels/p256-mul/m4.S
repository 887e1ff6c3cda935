// Montgomery multiplication in the field of P-256 for the Cortex-M4, in eight words of 32 bits, a word of b at a time.
// The running sum lies in r3 to r11, and stays below 2p.
  .syntax unified
  .thumb
  .text
  .global p256_mul
  .type p256_mul, %function
p256_mul:
  push  {r0, r4-r11, lr}
  add   r0, r2, #32
  push  {r0, r2}                  // the end of b, and its next word
  .irp word, r3, r4, r5, r6, r7, r8, r9, r10, r11
  mov   \word, #0
  .endr

1:
  // sum += a * b[i], with r12 for the word above it
  ldr   lr, [r2], #4
  str   r2, [sp, #4]
  mov   r12, #0
  .set offset, 0
  .irp word, r3, r4, r5, r6, r7, r8, r9, r10
  ldr   r0, [r1, #offset]
  umaal \word, r12, r0, lr
  .set offset, offset + 4
  .endr
  adds  r11, r11, r12
  mov   r12, #0
  adc   r12, r12, #0

  // sum = (sum + m * p) / 2^32, where m is its lowest word. (p + 1) / 2^32 is 2^64 + 2^160 + 2^192 (2^32 - 1).
  mov   lr, r3
  rsbs  r0, lr, #0                // r2:r0 = m * (2^32 - 1)
  sbc   r2, lr, #0
  mov   r3, r4
  mov   r4, r5
  adds  r5, r6, lr
  adcs  r6, r7, #0
  adcs  r7, r8, #0
  adcs  r8, r9, lr
  adcs  r9, r10, r0
  adcs  r10, r11, r2
  adc   r11, r12, #0
  ldrd  r0, r2, [sp]
  cmp   r0, r2
  bne   1b

  // Takes p away, and adds it back if that borrows.
  subs  r3, r3, #0xffffffff
  sbcs  r4, r4, #0xffffffff
  sbcs  r5, r5, #0xffffffff
  sbcs  r6, r6, #0
  sbcs  r7, r7, #0
  sbcs  r8, r8, #0
  sbcs  r9, r9, #1
  sbcs  r10, r10, #0xffffffff
  sbc   r11, r11, #0
  adds  r3, r3, r11
  adcs  r4, r4, r11
  adcs  r5, r5, r11
  adcs  r6, r6, #0
  adcs  r7, r7, #0
  adcs  r8, r8, #0
  adcs  r9, r9, r11, lsr #31
  adc   r10, r10, r11

  add   sp, sp, #8
  pop   {r0}
  stm   r0, {r3-r10}
  pop   {r4-r11, pc}
  .size p256_mul, . - p256_mul
