	.att_syntax
	.text
	.p2align	5
	.global	chacha20_block
	.type	chacha20_block, %function
chacha20_block:
	vbroadcasti128	glob_data + 64(%rip), %ymm0
	vbroadcasti128	(%rsi), %ymm1
	vbroadcasti128	16(%rsi), %ymm2
	vmovd	%edx, %xmm3
	vpinsrd	$1, (%rcx), %xmm3, %xmm3
	vpinsrd	$2, 4(%rcx), %xmm3, %xmm3
	vpinsrd	$3, 8(%rcx), %xmm3, %xmm3
	vmovdqu	%xmm3, %xmm3
	movl	$10, %eax
	vmovdqu	%ymm0, %ymm4
	vmovdqu	%ymm1, %ymm5
	vmovdqu	%ymm2, %ymm6
	vmovdqu	%ymm3, %ymm7
Lchacha20_block$1:
	vpaddd	%ymm5, %ymm4, %ymm4
	vpxor	%ymm4, %ymm7, %ymm7
	vpshufb	glob_data + 0(%rip), %ymm7, %ymm7
	vpaddd	%ymm7, %ymm6, %ymm6
	vpxor	%ymm6, %ymm5, %ymm5
	vpsrld	$20, %ymm5, %ymm8
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm8, %ymm5, %ymm5
	vpaddd	%ymm5, %ymm4, %ymm4
	vpxor	%ymm4, %ymm7, %ymm7
	vpshufb	glob_data + 32(%rip), %ymm7, %ymm7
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
	vpshufb	glob_data + 0(%rip), %ymm7, %ymm7
	vpaddd	%ymm7, %ymm6, %ymm6
	vpxor	%ymm6, %ymm5, %ymm5
	vpsrld	$20, %ymm5, %ymm8
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm8, %ymm5, %ymm5
	vpaddd	%ymm5, %ymm4, %ymm4
	vpxor	%ymm4, %ymm7, %ymm7
	vpshufb	glob_data + 32(%rip), %ymm7, %ymm7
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
	jne 	Lchacha20_block$1
	vpaddd	%ymm0, %ymm4, %ymm4
	vpaddd	%ymm1, %ymm5, %ymm5
	vpaddd	%ymm2, %ymm6, %ymm6
	vpaddd	%ymm3, %ymm7, %ymm7
	vperm2i128	$32, %ymm5, %ymm4, %ymm0
	vperm2i128	$32, %ymm7, %ymm6, %ymm1
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	%ymm1, 32(%rdi)
	ret
	.data
	.p2align	5
glob_data:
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
