	.att_syntax
	.text
	.p2align	5
	.global	chacha20_xor
	.type	chacha20_xor, %function
chacha20_xor:
	movq	%rsp, %r10
	leaq	-128(%rsp), %rsp
	andq	$-32, %rsp
	vbroadcasti128	glob_data + 128(%rip), %ymm0
	vbroadcasti128	(%rcx), %ymm1
	vbroadcasti128	16(%rcx), %ymm2
	vbroadcasti128	32(%rcx), %ymm3
	vpaddd	glob_data + 32(%rip), %ymm3, %ymm3
	jmp 	Lchacha20_xor$7
Lchacha20_xor$8:
	movl	$10, %eax
	vmovdqu	%ymm0, %ymm4
	vmovdqu	%ymm1, %ymm5
	vmovdqu	%ymm2, %ymm6
	vmovdqu	%ymm3, %ymm7
Lchacha20_xor$9:
	vpaddd	%ymm5, %ymm4, %ymm4
	vpxor	%ymm4, %ymm7, %ymm7
	vpshufb	glob_data + 64(%rip), %ymm7, %ymm7
	vpaddd	%ymm7, %ymm6, %ymm6
	vpxor	%ymm6, %ymm5, %ymm5
	vpsrld	$20, %ymm5, %ymm8
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm8, %ymm5, %ymm5
	vpaddd	%ymm5, %ymm4, %ymm4
	vpxor	%ymm4, %ymm7, %ymm7
	vpshufb	glob_data + 96(%rip), %ymm7, %ymm7
	vpaddd	%ymm7, %ymm6, %ymm6
	vpxor	%ymm6, %ymm5, %ymm5
	vpsrld	$25, %ymm5, %ymm8
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm8, %ymm5, %ymm5
	vpshufd	$147, %ymm4, %ymm4
	vpshufd	$78, %ymm7, %ymm7
	vpshufd	$57, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm4, %ymm4
	vpxor	%ymm4, %ymm7, %ymm7
	vpshufb	glob_data + 64(%rip), %ymm7, %ymm7
	vpaddd	%ymm7, %ymm6, %ymm6
	vpxor	%ymm6, %ymm5, %ymm5
	vpsrld	$20, %ymm5, %ymm8
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm8, %ymm5, %ymm5
	vpaddd	%ymm5, %ymm4, %ymm4
	vpxor	%ymm4, %ymm7, %ymm7
	vpshufb	glob_data + 96(%rip), %ymm7, %ymm7
	vpaddd	%ymm7, %ymm6, %ymm6
	vpxor	%ymm6, %ymm5, %ymm5
	vpsrld	$25, %ymm5, %ymm8
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm8, %ymm5, %ymm5
	vpshufd	$57, %ymm4, %ymm4
	vpshufd	$78, %ymm7, %ymm7
	vpshufd	$147, %ymm6, %ymm6
	decl	%eax
	cmpl	$0, %eax
	jne 	Lchacha20_xor$9
	vpaddd	%ymm0, %ymm4, %ymm4
	vpaddd	%ymm1, %ymm5, %ymm5
	vpaddd	%ymm2, %ymm6, %ymm6
	vpaddd	%ymm3, %ymm7, %ymm7
	vperm2i128	$32, %ymm5, %ymm4, %ymm8
	vperm2i128	$49, %ymm5, %ymm4, %ymm4
	vperm2i128	$32, %ymm7, %ymm6, %ymm5
	vperm2i128	$49, %ymm7, %ymm6, %ymm6
	vpxor	(%rsi), %ymm8, %ymm8
	vmovdqu	%ymm8, (%rdi)
	vpxor	32(%rsi), %ymm5, %ymm5
	vmovdqu	%ymm5, 32(%rdi)
	vpxor	64(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, 64(%rdi)
	vpxor	96(%rsi), %ymm6, %ymm6
	vmovdqu	%ymm6, 96(%rdi)
	vpaddd	glob_data + 0(%rip), %ymm3, %ymm3
	addq	$128, %rsi
	addq	$128, %rdi
	addq	$-128, %rdx
Lchacha20_xor$7:
	cmpq	$128, %rdx
	jnb 	Lchacha20_xor$8
	cmpq	$0, %rdx
	jbe 	Lchacha20_xor$1
	movl	$10, %eax
	vmovdqu	%ymm0, %ymm4
	vmovdqu	%ymm1, %ymm5
	vmovdqu	%ymm2, %ymm6
	vmovdqu	%ymm3, %ymm7
Lchacha20_xor$6:
	vpaddd	%ymm5, %ymm4, %ymm4
	vpxor	%ymm4, %ymm7, %ymm7
	vpshufb	glob_data + 64(%rip), %ymm7, %ymm7
	vpaddd	%ymm7, %ymm6, %ymm6
	vpxor	%ymm6, %ymm5, %ymm5
	vpsrld	$20, %ymm5, %ymm8
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm8, %ymm5, %ymm5
	vpaddd	%ymm5, %ymm4, %ymm4
	vpxor	%ymm4, %ymm7, %ymm7
	vpshufb	glob_data + 96(%rip), %ymm7, %ymm7
	vpaddd	%ymm7, %ymm6, %ymm6
	vpxor	%ymm6, %ymm5, %ymm5
	vpsrld	$25, %ymm5, %ymm8
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm8, %ymm5, %ymm5
	vpshufd	$147, %ymm4, %ymm4
	vpshufd	$78, %ymm7, %ymm7
	vpshufd	$57, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm4, %ymm4
	vpxor	%ymm4, %ymm7, %ymm7
	vpshufb	glob_data + 64(%rip), %ymm7, %ymm7
	vpaddd	%ymm7, %ymm6, %ymm6
	vpxor	%ymm6, %ymm5, %ymm5
	vpsrld	$20, %ymm5, %ymm8
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm8, %ymm5, %ymm5
	vpaddd	%ymm5, %ymm4, %ymm4
	vpxor	%ymm4, %ymm7, %ymm7
	vpshufb	glob_data + 96(%rip), %ymm7, %ymm7
	vpaddd	%ymm7, %ymm6, %ymm6
	vpxor	%ymm6, %ymm5, %ymm5
	vpsrld	$25, %ymm5, %ymm8
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm8, %ymm5, %ymm5
	vpshufd	$57, %ymm4, %ymm4
	vpshufd	$78, %ymm7, %ymm7
	vpshufd	$147, %ymm6, %ymm6
	decl	%eax
	cmpl	$0, %eax
	jne 	Lchacha20_xor$6
	vpaddd	%ymm0, %ymm4, %ymm4
	vpaddd	%ymm1, %ymm5, %ymm5
	vpaddd	%ymm2, %ymm6, %ymm6
	vpaddd	%ymm3, %ymm7, %ymm7
	vperm2i128	$32, %ymm5, %ymm4, %ymm8
	vperm2i128	$49, %ymm5, %ymm4, %ymm4
	vperm2i128	$32, %ymm7, %ymm6, %ymm5
	vperm2i128	$49, %ymm7, %ymm6, %ymm6
	vmovdqu	%ymm8, (%rsp)
	vmovdqu	%ymm5, 32(%rsp)
	vmovdqu	%ymm4, 64(%rsp)
	vmovdqu	%ymm6, 96(%rsp)
	movq	%rdx, %rax
	andq	$-8, %rax
	movq	$0, %rcx
	jmp 	Lchacha20_xor$4
Lchacha20_xor$5:
	movq	(%rsi,%rcx), %r8
	xorq	(%rsp,%rcx), %r8
	movq	%r8, (%rdi,%rcx)
	addq	$8, %rcx
Lchacha20_xor$4:
	cmpq	%rax, %rcx
	jb  	Lchacha20_xor$5
	jmp 	Lchacha20_xor$2
Lchacha20_xor$3:
	movb	(%rsi,%rcx), %al
	xorb	(%rsp,%rcx), %al
	movb	%al, (%rdi,%rcx)
	incq	%rcx
Lchacha20_xor$2:
	cmpq	%rdx, %rcx
	jb  	Lchacha20_xor$3
Lchacha20_xor$1:
	movq	%r10, %rsp
	ret
	.data
	.p2align	5
glob_data:
G$COUNTER_STEP:
	.byte	  2,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
G$SECOND_COUNTER:
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  1,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
G$LEFT_16:
	.byte	  2,   3,   0,   1,   6,   7,   4,   5,  10,  11,   8,   9,  14,  15,  12,  13
	.byte	  2,   3,   0,   1,   6,   7,   4,   5,  10,  11,   8,   9,  14,  15,  12,  13
G$LEFT_8:
	.byte	  3,   0,   1,   2,   7,   4,   5,   6,  11,   8,   9,  10,  15,  12,  13,  14
	.byte	  3,   0,   1,   2,   7,   4,   5,   6,  11,   8,   9,  10,  15,  12,  13,  14
G$SIGMA:
	.byte	101, 120, 112,  97, 110, 100,  32,  51,  50,  45,  98, 121, 116, 101,  32, 107
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
