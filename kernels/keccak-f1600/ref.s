	.att_syntax
	.text
	.p2align	5
	.global	keccak_f1600
	.type	keccak_f1600, %function
keccak_f1600:
	movq	%rsp, %rax
	leaq	-208(%rsp), %rsp
	andq	$-8, %rsp
	movq	%rax, 200(%rsp)
	leaq	glob_data + 0(%rip), %rax
	movq	$0, %rcx
Lkeccak_f1600$1:
	movq	(%rdi), %rdx
	xorq	40(%rdi), %rdx
	xorq	80(%rdi), %rdx
	xorq	120(%rdi), %rdx
	xorq	160(%rdi), %rdx
	movq	8(%rdi), %rsi
	xorq	48(%rdi), %rsi
	xorq	88(%rdi), %rsi
	xorq	128(%rdi), %rsi
	xorq	168(%rdi), %rsi
	movq	16(%rdi), %r8
	xorq	56(%rdi), %r8
	xorq	96(%rdi), %r8
	xorq	136(%rdi), %r8
	xorq	176(%rdi), %r8
	movq	24(%rdi), %r9
	xorq	64(%rdi), %r9
	xorq	104(%rdi), %r9
	xorq	144(%rdi), %r9
	xorq	184(%rdi), %r9
	movq	32(%rdi), %r10
	xorq	72(%rdi), %r10
	xorq	112(%rdi), %r10
	xorq	152(%rdi), %r10
	xorq	192(%rdi), %r10
	movq	%rsi, %r11
	rolq	$1, %r11
	xorq	%r10, %r11
	xorq	%r11, (%rdi)
	xorq	%r11, 40(%rdi)
	xorq	%r11, 80(%rdi)
	xorq	%r11, 120(%rdi)
	xorq	%r11, 160(%rdi)
	movq	%r8, %r11
	rolq	$1, %r11
	xorq	%rdx, %r11
	xorq	%r11, 8(%rdi)
	xorq	%r11, 48(%rdi)
	xorq	%r11, 88(%rdi)
	xorq	%r11, 128(%rdi)
	xorq	%r11, 168(%rdi)
	movq	%r9, %r11
	rolq	$1, %r11
	xorq	%rsi, %r11
	xorq	%r11, 16(%rdi)
	xorq	%r11, 56(%rdi)
	xorq	%r11, 96(%rdi)
	xorq	%r11, 136(%rdi)
	xorq	%r11, 176(%rdi)
	rolq	$1, %r10
	xorq	%r8, %r10
	xorq	%r10, 24(%rdi)
	xorq	%r10, 64(%rdi)
	xorq	%r10, 104(%rdi)
	xorq	%r10, 144(%rdi)
	xorq	%r10, 184(%rdi)
	rolq	$1, %rdx
	xorq	%r9, %rdx
	xorq	%rdx, 32(%rdi)
	xorq	%rdx, 72(%rdi)
	xorq	%rdx, 112(%rdi)
	xorq	%rdx, 152(%rdi)
	xorq	%rdx, 192(%rdi)
	movq	(%rdi), %rdx
	movq	%rdx, (%rsp)
	movq	48(%rdi), %rdx
	rolq	$44, %rdx
	movq	%rdx, 8(%rsp)
	movq	96(%rdi), %rdx
	rolq	$43, %rdx
	movq	%rdx, 16(%rsp)
	movq	144(%rdi), %rdx
	rolq	$21, %rdx
	movq	%rdx, 24(%rsp)
	movq	192(%rdi), %rdx
	rolq	$14, %rdx
	movq	%rdx, 32(%rsp)
	movq	24(%rdi), %rdx
	rolq	$28, %rdx
	movq	%rdx, 40(%rsp)
	movq	72(%rdi), %rdx
	rolq	$20, %rdx
	movq	%rdx, 48(%rsp)
	movq	80(%rdi), %rdx
	rolq	$3, %rdx
	movq	%rdx, 56(%rsp)
	movq	128(%rdi), %rdx
	rolq	$45, %rdx
	movq	%rdx, 64(%rsp)
	movq	176(%rdi), %rdx
	rolq	$61, %rdx
	movq	%rdx, 72(%rsp)
	movq	8(%rdi), %rdx
	rolq	$1, %rdx
	movq	%rdx, 80(%rsp)
	movq	56(%rdi), %rdx
	rolq	$6, %rdx
	movq	%rdx, 88(%rsp)
	movq	104(%rdi), %rdx
	rolq	$25, %rdx
	movq	%rdx, 96(%rsp)
	movq	152(%rdi), %rdx
	rolq	$8, %rdx
	movq	%rdx, 104(%rsp)
	movq	160(%rdi), %rdx
	rolq	$18, %rdx
	movq	%rdx, 112(%rsp)
	movq	32(%rdi), %rdx
	rolq	$27, %rdx
	movq	%rdx, 120(%rsp)
	movq	40(%rdi), %rdx
	rolq	$36, %rdx
	movq	%rdx, 128(%rsp)
	movq	88(%rdi), %rdx
	rolq	$10, %rdx
	movq	%rdx, 136(%rsp)
	movq	136(%rdi), %rdx
	rolq	$15, %rdx
	movq	%rdx, 144(%rsp)
	movq	184(%rdi), %rdx
	rolq	$56, %rdx
	movq	%rdx, 152(%rsp)
	movq	16(%rdi), %rdx
	rolq	$62, %rdx
	movq	%rdx, 160(%rsp)
	movq	64(%rdi), %rdx
	rolq	$55, %rdx
	movq	%rdx, 168(%rsp)
	movq	112(%rdi), %rdx
	rolq	$39, %rdx
	movq	%rdx, 176(%rsp)
	movq	120(%rdi), %rdx
	rolq	$41, %rdx
	movq	%rdx, 184(%rsp)
	movq	168(%rdi), %rdx
	rolq	$2, %rdx
	movq	%rdx, 192(%rsp)
	movq	8(%rsp), %rdx
	notq	%rdx
	andq	16(%rsp), %rdx
	xorq	(%rsp), %rdx
	movq	%rdx, (%rdi)
	movq	16(%rsp), %rdx
	notq	%rdx
	andq	24(%rsp), %rdx
	xorq	8(%rsp), %rdx
	movq	%rdx, 8(%rdi)
	movq	24(%rsp), %rdx
	notq	%rdx
	andq	32(%rsp), %rdx
	xorq	16(%rsp), %rdx
	movq	%rdx, 16(%rdi)
	movq	32(%rsp), %rdx
	notq	%rdx
	andq	(%rsp), %rdx
	xorq	24(%rsp), %rdx
	movq	%rdx, 24(%rdi)
	movq	(%rsp), %rdx
	notq	%rdx
	andq	8(%rsp), %rdx
	xorq	32(%rsp), %rdx
	movq	%rdx, 32(%rdi)
	movq	48(%rsp), %rdx
	notq	%rdx
	andq	56(%rsp), %rdx
	xorq	40(%rsp), %rdx
	movq	%rdx, 40(%rdi)
	movq	56(%rsp), %rdx
	notq	%rdx
	andq	64(%rsp), %rdx
	xorq	48(%rsp), %rdx
	movq	%rdx, 48(%rdi)
	movq	64(%rsp), %rdx
	notq	%rdx
	andq	72(%rsp), %rdx
	xorq	56(%rsp), %rdx
	movq	%rdx, 56(%rdi)
	movq	72(%rsp), %rdx
	notq	%rdx
	andq	40(%rsp), %rdx
	xorq	64(%rsp), %rdx
	movq	%rdx, 64(%rdi)
	movq	40(%rsp), %rdx
	notq	%rdx
	andq	48(%rsp), %rdx
	xorq	72(%rsp), %rdx
	movq	%rdx, 72(%rdi)
	movq	88(%rsp), %rdx
	notq	%rdx
	andq	96(%rsp), %rdx
	xorq	80(%rsp), %rdx
	movq	%rdx, 80(%rdi)
	movq	96(%rsp), %rdx
	notq	%rdx
	andq	104(%rsp), %rdx
	xorq	88(%rsp), %rdx
	movq	%rdx, 88(%rdi)
	movq	104(%rsp), %rdx
	notq	%rdx
	andq	112(%rsp), %rdx
	xorq	96(%rsp), %rdx
	movq	%rdx, 96(%rdi)
	movq	112(%rsp), %rdx
	notq	%rdx
	andq	80(%rsp), %rdx
	xorq	104(%rsp), %rdx
	movq	%rdx, 104(%rdi)
	movq	80(%rsp), %rdx
	notq	%rdx
	andq	88(%rsp), %rdx
	xorq	112(%rsp), %rdx
	movq	%rdx, 112(%rdi)
	movq	128(%rsp), %rdx
	notq	%rdx
	andq	136(%rsp), %rdx
	xorq	120(%rsp), %rdx
	movq	%rdx, 120(%rdi)
	movq	136(%rsp), %rdx
	notq	%rdx
	andq	144(%rsp), %rdx
	xorq	128(%rsp), %rdx
	movq	%rdx, 128(%rdi)
	movq	144(%rsp), %rdx
	notq	%rdx
	andq	152(%rsp), %rdx
	xorq	136(%rsp), %rdx
	movq	%rdx, 136(%rdi)
	movq	152(%rsp), %rdx
	notq	%rdx
	andq	120(%rsp), %rdx
	xorq	144(%rsp), %rdx
	movq	%rdx, 144(%rdi)
	movq	120(%rsp), %rdx
	notq	%rdx
	andq	128(%rsp), %rdx
	xorq	152(%rsp), %rdx
	movq	%rdx, 152(%rdi)
	movq	168(%rsp), %rdx
	notq	%rdx
	andq	176(%rsp), %rdx
	xorq	160(%rsp), %rdx
	movq	%rdx, 160(%rdi)
	movq	176(%rsp), %rdx
	notq	%rdx
	andq	184(%rsp), %rdx
	xorq	168(%rsp), %rdx
	movq	%rdx, 168(%rdi)
	movq	184(%rsp), %rdx
	notq	%rdx
	andq	192(%rsp), %rdx
	xorq	176(%rsp), %rdx
	movq	%rdx, 176(%rdi)
	movq	192(%rsp), %rdx
	notq	%rdx
	andq	160(%rsp), %rdx
	xorq	184(%rsp), %rdx
	movq	%rdx, 184(%rdi)
	movq	160(%rsp), %rdx
	notq	%rdx
	andq	168(%rsp), %rdx
	xorq	192(%rsp), %rdx
	movq	%rdx, 192(%rdi)
	movq	(%rax,%rcx,8), %rdx
	xorq	%rdx, (%rdi)
	incq	%rcx
	cmpq	$24, %rcx
	jb  	Lkeccak_f1600$1
	movq	200(%rsp), %rsp
	ret
	.data
	.p2align	5
glob_data:
G$ROUND_CONSTANTS:
	.byte	  1,   0,   0,   0,   0,   0,   0,   0, 130, 128,   0,   0,   0,   0,   0,   0
	.byte	138, 128,   0,   0,   0,   0,   0, 128,   0, 128,   0, 128,   0,   0,   0, 128
	.byte	139, 128,   0,   0,   0,   0,   0,   0,   1,   0,   0, 128,   0,   0,   0,   0
	.byte	129, 128,   0, 128,   0,   0,   0, 128,   9, 128,   0,   0,   0,   0,   0, 128
	.byte	138,   0,   0,   0,   0,   0,   0,   0, 136,   0,   0,   0,   0,   0,   0,   0
	.byte	  9, 128,   0, 128,   0,   0,   0,   0,  10,   0,   0, 128,   0,   0,   0,   0
	.byte	139, 128,   0, 128,   0,   0,   0,   0, 139,   0,   0,   0,   0,   0,   0, 128
	.byte	137, 128,   0,   0,   0,   0,   0, 128,   3, 128,   0,   0,   0,   0,   0, 128
	.byte	  2, 128,   0,   0,   0,   0,   0, 128, 128,   0,   0,   0,   0,   0,   0, 128
	.byte	 10, 128,   0,   0,   0,   0,   0,   0,  10,   0,   0, 128,   0,   0,   0, 128
	.byte	129, 128,   0, 128,   0,   0,   0, 128, 128, 128,   0,   0,   0,   0,   0, 128
	.byte	  1,   0,   0, 128,   0,   0,   0,   0,   8, 128,   0, 128,   0,   0,   0, 128
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
