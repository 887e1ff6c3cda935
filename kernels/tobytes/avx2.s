	.att_syntax
	.text
	.p2align	5
	.global	tobytes
	.type	tobytes, %function
tobytes:
	vpbroadcastd	glob_data + 80(%rip), %ymm0
	vbroadcasti128	glob_data + 64(%rip), %ymm1
	movq	$0, %rax
	movq	$0, %rcx
	vmovdqu	glob_data + 0(%rip), %ymm2
	vmovdqu	glob_data + 32(%rip), %ymm3
Ltobytes$1:
	vpmaddwd	(%rsi,%rax), %ymm0, %ymm4
	vpshufb	%ymm1, %ymm4, %ymm4
	vpermd	%ymm4, %ymm2, %ymm4
	vpmaddwd	32(%rsi,%rax), %ymm0, %ymm5
	vpshufb	%ymm1, %ymm5, %ymm5
	vpermd	%ymm5, %ymm3, %ymm5
	vpblendd	$192, %ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, (%rdi,%rcx)
	vmovdqu	%xmm5, 32(%rdi,%rcx)
	addq	$64, %rax
	addq	$48, %rcx
	cmpq	$384, %rcx
	jb  	Ltobytes$1
	ret
	.data
	.p2align	5
glob_data:
G$CLOSE_GAPS:
	.byte	  0,   0,   0,   0,   1,   0,   0,   0,   2,   0,   0,   0,   4,   0,   0,   0
	.byte	  5,   0,   0,   0,   6,   0,   0,   0,   3,   0,   0,   0,   7,   0,   0,   0
	.byte	  2,   0,   0,   0,   4,   0,   0,   0,   5,   0,   0,   0,   6,   0,   0,   0
	.byte	  3,   0,   0,   0,   7,   0,   0,   0,   0,   0,   0,   0,   1,   0,   0,   0
G$THREE_OF_FOUR:
	.byte	  0,   1,   2,   4,   5,   6,   8,   9,  10,  12,  13,  14, 128, 128, 128, 128
G$WEIGHTS:
	.byte	  1,   0,   0,  16
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
