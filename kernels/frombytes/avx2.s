	.att_syntax
	.text
	.p2align	5
	.global	frombytes
	.type	frombytes, %function
frombytes:
	vpbroadcastw	glob_data + 36(%rip), %ymm0
	movq	$0, %rax
	movq	$0, %rcx
Lfrombytes$1:
	vmovdqu	(%rsi,%rcx), %xmm1
	vmovdqu	8(%rsi,%rcx), %xmm2
	vpbroadcastd	glob_data + 32(%rip), %ymm3
	vmovdqu	%xmm1, %xmm1
	vinserti128	$1, %xmm2, %ymm1, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm1
	vpmullw	%ymm3, %ymm1, %ymm1
	vpsrlw	$4, %ymm1, %ymm1
	vpsubw	%ymm0, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, (%rdi,%rax)
	addq	$32, %rax
	addq	$24, %rcx
	cmpq	$384, %rcx
	jb  	Lfrombytes$1
	ret
	.data
	.p2align	5
glob_data:
G$FIELD_BYTES:
	.byte	  0,   1,   1,   2,   3,   4,   4,   5,   6,   7,   7,   8,   9,  10,  10,  11
	.byte	  4,   5,   5,   6,   7,   8,   8,   9,  10,  11,  11,  12,  13,  14,  14,  15
G$TO_THE_TOP:
	.byte	 16,   0,   1,   0
G$MODULUS:
	.byte	  1,  13
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
