	.att_syntax
	.text
	.p2align	5
	.global	aes128_cbc_encrypt
	.type	aes128_cbc_encrypt, %function
aes128_cbc_encrypt:
	vmovdqu	(%rcx), %xmm0
	vaeskeygenassist	$1, %xmm0, %xmm1
	vpshufd	$255, %xmm1, %xmm1
	vpslldq	$4, %xmm0, %xmm2
	vpxor	%xmm2, %xmm0, %xmm2
	vpslldq	$8, %xmm2, %xmm3
	vpxor	%xmm3, %xmm2, %xmm2
	vpxor	%xmm1, %xmm2, %xmm1
	vaeskeygenassist	$2, %xmm1, %xmm2
	vpshufd	$255, %xmm2, %xmm2
	vpslldq	$4, %xmm1, %xmm3
	vpxor	%xmm3, %xmm1, %xmm3
	vpslldq	$8, %xmm3, %xmm4
	vpxor	%xmm4, %xmm3, %xmm3
	vpxor	%xmm2, %xmm3, %xmm2
	vaeskeygenassist	$4, %xmm2, %xmm3
	vpshufd	$255, %xmm3, %xmm3
	vpslldq	$4, %xmm2, %xmm4
	vpxor	%xmm4, %xmm2, %xmm4
	vpslldq	$8, %xmm4, %xmm5
	vpxor	%xmm5, %xmm4, %xmm4
	vpxor	%xmm3, %xmm4, %xmm3
	vaeskeygenassist	$8, %xmm3, %xmm4
	vpshufd	$255, %xmm4, %xmm4
	vpslldq	$4, %xmm3, %xmm5
	vpxor	%xmm5, %xmm3, %xmm5
	vpslldq	$8, %xmm5, %xmm6
	vpxor	%xmm6, %xmm5, %xmm5
	vpxor	%xmm4, %xmm5, %xmm4
	vaeskeygenassist	$16, %xmm4, %xmm5
	vpshufd	$255, %xmm5, %xmm5
	vpslldq	$4, %xmm4, %xmm6
	vpxor	%xmm6, %xmm4, %xmm6
	vpslldq	$8, %xmm6, %xmm7
	vpxor	%xmm7, %xmm6, %xmm6
	vpxor	%xmm5, %xmm6, %xmm5
	vaeskeygenassist	$32, %xmm5, %xmm6
	vpshufd	$255, %xmm6, %xmm6
	vpslldq	$4, %xmm5, %xmm7
	vpxor	%xmm7, %xmm5, %xmm7
	vpslldq	$8, %xmm7, %xmm8
	vpxor	%xmm8, %xmm7, %xmm7
	vpxor	%xmm6, %xmm7, %xmm6
	vaeskeygenassist	$64, %xmm6, %xmm7
	vpshufd	$255, %xmm7, %xmm7
	vpslldq	$4, %xmm6, %xmm8
	vpxor	%xmm8, %xmm6, %xmm8
	vpslldq	$8, %xmm8, %xmm9
	vpxor	%xmm9, %xmm8, %xmm8
	vpxor	%xmm7, %xmm8, %xmm7
	vaeskeygenassist	$128, %xmm7, %xmm8
	vpshufd	$255, %xmm8, %xmm8
	vpslldq	$4, %xmm7, %xmm9
	vpxor	%xmm9, %xmm7, %xmm9
	vpslldq	$8, %xmm9, %xmm10
	vpxor	%xmm10, %xmm9, %xmm9
	vpxor	%xmm8, %xmm9, %xmm8
	vaeskeygenassist	$27, %xmm8, %xmm9
	vpshufd	$255, %xmm9, %xmm9
	vpslldq	$4, %xmm8, %xmm10
	vpxor	%xmm10, %xmm8, %xmm10
	vpslldq	$8, %xmm10, %xmm11
	vpxor	%xmm11, %xmm10, %xmm10
	vpxor	%xmm9, %xmm10, %xmm9
	vaeskeygenassist	$54, %xmm9, %xmm10
	vpshufd	$255, %xmm10, %xmm10
	vpslldq	$4, %xmm9, %xmm11
	vpxor	%xmm11, %xmm9, %xmm11
	vpslldq	$8, %xmm11, %xmm12
	vpxor	%xmm12, %xmm11, %xmm11
	vpxor	%xmm10, %xmm11, %xmm10
	vmovdqu	(%r8), %xmm11
	jmp 	Laes128_cbc_encrypt$1
Laes128_cbc_encrypt$2:
	vpxor	(%rsi), %xmm0, %xmm12
	vpxor	%xmm12, %xmm11, %xmm11
	vaesenc	%xmm1, %xmm11, %xmm11
	vaesenc	%xmm2, %xmm11, %xmm11
	vaesenc	%xmm3, %xmm11, %xmm11
	vaesenc	%xmm4, %xmm11, %xmm11
	vaesenc	%xmm5, %xmm11, %xmm11
	vaesenc	%xmm6, %xmm11, %xmm11
	vaesenc	%xmm7, %xmm11, %xmm11
	vaesenc	%xmm8, %xmm11, %xmm11
	vaesenc	%xmm9, %xmm11, %xmm11
	vaesenclast	%xmm10, %xmm11, %xmm11
	vmovdqu	%xmm11, (%rdi)
	addq	$16, %rsi
	addq	$16, %rdi
	addq	$-16, %rdx
Laes128_cbc_encrypt$1:
	cmpq	$16, %rdx
	jnb 	Laes128_cbc_encrypt$2
	ret
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
