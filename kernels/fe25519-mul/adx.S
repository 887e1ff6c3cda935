// Multiplication modulo p = 2^255 - 19 in four full words, with MULX and the two carry chains of ADX.
// The product lies in r8 to r15. ADCX carries the low halves of the partial products, and ADOX the high.

// t0 to t3 += rdx * (x0 to x3), and t4 is the word above them. It leaves rbp 0.
.macro add_product x0, x1, x2, x3, t0, t1, t2, t3, t4
  xorl  %ebp, %ebp
  mulxq \x0, %rax, %rbx
  adcxq %rax, \t0
  adoxq %rbx, \t1
  mulxq \x1, %rax, %rbx
  adcxq %rax, \t1
  adoxq %rbx, \t2
  mulxq \x2, %rax, %rbx
  adcxq %rax, \t2
  adoxq %rbx, \t3
  mulxq \x3, %rax, \t4
  adcxq %rax, \t3
  adoxq %rbp, \t4
  adcxq %rbp, \t4
.endm

  .text
  .global fe25519_mul
  .type fe25519_mul, @function
fe25519_mul:
  .irp saved, %rbx, %rbp, %r12, %r13, %r14, %r15
  pushq \saved
  .endr
  movq  %rdx, %rcx

  movq  (%rcx), %rdx
  mulxq (%rsi), %r8, %r9
  mulxq 8(%rsi), %rax, %r10
  addq  %rax, %r9
  mulxq 16(%rsi), %rax, %r11
  adcq  %rax, %r10
  mulxq 24(%rsi), %rax, %r12
  adcq  %rax, %r11
  adcq  $0, %r12
  movq  8(%rcx), %rdx
  add_product (%rsi), 8(%rsi), 16(%rsi), 24(%rsi), %r9, %r10, %r11, %r12, %r13
  movq  16(%rcx), %rdx
  add_product (%rsi), 8(%rsi), 16(%rsi), 24(%rsi), %r10, %r11, %r12, %r13, %r14
  movq  24(%rcx), %rdx
  add_product (%rsi), 8(%rsi), 16(%rsi), 24(%rsi), %r11, %r12, %r13, %r14, %r15

  // 2^256 is 38 modulo p.
  movl  $38, %edx
  add_product %r12, %r13, %r14, %r15, %r8, %r9, %r10, %r11, %rcx
  imulq %rdx, %rcx
  addq  %rcx, %r8
  adcq  $0, %r9
  adcq  $0, %r10
  adcq  $0, %r11
  // If that carried out of the top, what is left is tiny, and 38 more cannot carry again.
  cmovc %rdx, %rbp
  addq  %rbp, %r8

  movq  %r8, (%rdi)
  movq  %r9, 8(%rdi)
  movq  %r10, 16(%rdi)
  movq  %r11, 24(%rdi)
  .irp saved, %r15, %r14, %r13, %r12, %rbp, %rbx
  popq  \saved
  .endr
  ret
  .size fe25519_mul, . - fe25519_mul
  .section .note.GNU-stack, "", @progbits
