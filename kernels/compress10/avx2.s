	.att_syntax
	.text
	.p2align	5
	.global	compress10
	.type	compress10, %function
compress10:
	vpbroadcastw	glob_data + 34(%rip), %ymm0
	vpbroadcastw	glob_data + 32(%rip), %ymm1
	vpbroadcastw	glob_data + 30(%rip), %ymm2
	vpbroadcastw	glob_data + 28(%rip), %ymm3
	vpbroadcastd	glob_data + 24(%rip), %ymm4
	vpbroadcastq	glob_data + 16(%rip), %ymm5
	vbroadcasti128	glob_data + 0(%rip), %ymm6
	movq	$0, %rax
	movq	$0, %rcx
	jmp 	Lcompress10$1
Lcompress10$2:
	vmovdqu	(%rsi,%rax), %ymm7
	vpmulhuw	%ymm2, %ymm7, %ymm8
	vpmullw	%ymm0, %ymm8, %ymm9
	vpsllw	$10, %ymm7, %ymm7
	vpsubw	%ymm9, %ymm7, %ymm7
	vpcmpgtw	%ymm1, %ymm7, %ymm7
	vpsubw	%ymm7, %ymm8, %ymm7
	vpand	%ymm3, %ymm7, %ymm7
	vpmaddwd	%ymm4, %ymm7, %ymm7
	vpsllvd	%ymm5, %ymm7, %ymm7
	vpsrlq	$12, %ymm7, %ymm7
	vpshufb	%ymm6, %ymm7, %ymm7
	vmovdqu	%xmm7, %xmm8
	vmovdqu	%xmm8, (%rdi,%rcx)
	vextracti128	$1, %ymm7, %xmm8
	vmovlpd	%xmm8, 10(%rdi,%rcx)
	vpextrd	$2, %xmm8, %edx
	movw	%dx, 18(%rdi,%rcx)
	addq	$32, %rax
	addq	$20, %rcx
Lcompress10$1:
	cmpq	$1536, %rax
	jb  	Lcompress10$2
	ret
	.data
	.p2align	5
glob_data:
G$GATHER:
	.byte	  0,   1,   2,   3,   4,   8,   9,  10,  11,  12, 128, 128, 128, 128, 128, 128
G$LIFT:
	.byte	 12,   0,   0,   0,   0,   0,   0,   0
G$WEIGHTS:
	.byte	  1,   0,   0,   4
G$FIELD:
	.byte	255,   3
G$RECIPROCAL:
	.byte	190,  78
G$HALF_Q:
	.byte	128,   6
G$Q:
	.byte	  1,  13
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
