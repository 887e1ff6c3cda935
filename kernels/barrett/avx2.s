	.att_syntax
	.text
	.p2align	5
	.global	reduce
	.type	reduce, %function
reduce:
	vpbroadcastw	glob_data + 2(%rip), %ymm0
	vpbroadcastw	glob_data + 0(%rip), %ymm1
	movq	$0, %rax
Lreduce$1:
	vmovdqu	(%rdi,%rax), %ymm2
	vpmulhw	%ymm1, %ymm2, %ymm3
	vpsraw	$10, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsubw	%ymm0, %ymm2, %ymm3
	vpminuw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, (%rdi,%rax)
	addq	$32, %rax
	cmpq	$512, %rax
	jb  	Lreduce$1
	ret
	.data
	.p2align	5
glob_data:
G$RECIPROCAL:
	.byte	191,  78
G$MODULUS:
	.byte	  1,  13
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
