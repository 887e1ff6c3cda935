	.att_syntax
	.text
	.p2align	5
	.global	keccak_f1600
	.type	keccak_f1600, %function
keccak_f1600:
	movq	%rsp, %rax
	leaq	-264(%rsp), %rsp
	andq	$-8, %rsp
	movq	%r15, 208(%rsp)
	movq	%r14, 216(%rsp)
	movq	%r13, 224(%rsp)
	movq	%r12, 232(%rsp)
	movq	%rbp, 240(%rsp)
	movq	%rbx, 248(%rsp)
	movq	%rax, 256(%rsp)
	leaq	glob_data + 0(%rip), %rax
	movq	$0, %rcx
	notq	8(%rdi)
	notq	16(%rdi)
	notq	64(%rdi)
	notq	96(%rdi)
	notq	136(%rdi)
	notq	160(%rdi)
Lkeccak_f1600$1:
	movq	(%rax,%rcx,8), %rsi
	leaq	8(%rsp), %rdx
	movq	%rsi, (%rsp)
	movq	(%rdi), %r11
	movq	8(%rdi), %r10
	movq	16(%rdi), %r12
	movq	24(%rdi), %r13
	movq	32(%rdi), %r14
	xorq	40(%rdi), %r11
	xorq	48(%rdi), %r10
	xorq	56(%rdi), %r12
	xorq	64(%rdi), %r13
	xorq	72(%rdi), %r14
	xorq	80(%rdi), %r11
	xorq	88(%rdi), %r10
	xorq	96(%rdi), %r12
	xorq	104(%rdi), %r13
	xorq	112(%rdi), %r14
	xorq	120(%rdi), %r11
	xorq	128(%rdi), %r10
	xorq	136(%rdi), %r12
	xorq	144(%rdi), %r13
	xorq	152(%rdi), %r14
	xorq	160(%rdi), %r11
	xorq	168(%rdi), %r10
	xorq	176(%rdi), %r12
	xorq	184(%rdi), %r13
	xorq	192(%rdi), %r14
	movq	%r10, %rsi
	rolq	$1, %rsi
	xorq	%r14, %rsi
	movq	%r12, %r8
	rolq	$1, %r8
	xorq	%r11, %r8
	movq	%r13, %r9
	rolq	$1, %r9
	xorq	%r10, %r9
	movq	%r14, %r10
	rolq	$1, %r10
	xorq	%r12, %r10
	rolq	$1, %r11
	xorq	%r13, %r11
	movq	(%rdi), %rbx
	xorq	%rsi, %rbx
	movq	48(%rdi), %rbp
	xorq	%r8, %rbp
	rolq	$44, %rbp
	movq	96(%rdi), %r12
	xorq	%r9, %r12
	rolq	$43, %r12
	movq	144(%rdi), %r13
	xorq	%r10, %r13
	rolq	$21, %r13
	movq	192(%rdi), %r14
	xorq	%r11, %r14
	rolq	$14, %r14
	movq	%rbp, %r15
	orq 	%r12, %r15
	xorq	%rbx, %r15
	xorq	(%rsp), %r15
	movq	%r15, (%rdx)
	movq	%r12, %r15
	notq	%r15
	orq 	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 8(%rdx)
	movq	%r13, %r15
	andq	%r14, %r15
	xorq	%r12, %r15
	movq	%r15, 16(%rdx)
	movq	%r14, %r15
	orq 	%rbx, %r15
	xorq	%r13, %r15
	movq	%r15, 24(%rdx)
	andq	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 32(%rdx)
	movq	24(%rdi), %rbx
	xorq	%r10, %rbx
	rolq	$28, %rbx
	movq	72(%rdi), %rbp
	xorq	%r11, %rbp
	rolq	$20, %rbp
	movq	80(%rdi), %r12
	xorq	%rsi, %r12
	rolq	$3, %r12
	movq	128(%rdi), %r13
	xorq	%r8, %r13
	rolq	$45, %r13
	movq	176(%rdi), %r14
	xorq	%r9, %r14
	rolq	$61, %r14
	movq	%rbp, %r15
	orq 	%r12, %r15
	xorq	%rbx, %r15
	movq	%r15, 40(%rdx)
	movq	%r12, %r15
	andq	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 48(%rdx)
	movq	%r14, %r15
	notq	%r15
	orq 	%r13, %r15
	xorq	%r12, %r15
	movq	%r15, 56(%rdx)
	movq	%r14, %r15
	orq 	%rbx, %r15
	xorq	%r13, %r15
	movq	%r15, 64(%rdx)
	andq	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 72(%rdx)
	movq	8(%rdi), %rbx
	xorq	%r8, %rbx
	rolq	$1, %rbx
	movq	56(%rdi), %rbp
	xorq	%r9, %rbp
	rolq	$6, %rbp
	movq	104(%rdi), %r12
	xorq	%r10, %r12
	rolq	$25, %r12
	movq	152(%rdi), %r13
	xorq	%r11, %r13
	rolq	$8, %r13
	movq	160(%rdi), %r14
	xorq	%rsi, %r14
	rolq	$18, %r14
	movq	%rbp, %r15
	orq 	%r12, %r15
	xorq	%rbx, %r15
	movq	%r15, 80(%rdx)
	movq	%r12, %r15
	andq	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 88(%rdx)
	movq	%r13, %r15
	notq	%r15
	andq	%r14, %r15
	xorq	%r12, %r15
	movq	%r15, 96(%rdx)
	movq	%r14, %r15
	orq 	%rbx, %r15
	notq	%r15
	xorq	%r13, %r15
	movq	%r15, 104(%rdx)
	andq	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 112(%rdx)
	movq	32(%rdi), %rbx
	xorq	%r11, %rbx
	rolq	$27, %rbx
	movq	40(%rdi), %rbp
	xorq	%rsi, %rbp
	rolq	$36, %rbp
	movq	88(%rdi), %r12
	xorq	%r8, %r12
	rolq	$10, %r12
	movq	136(%rdi), %r13
	xorq	%r9, %r13
	rolq	$15, %r13
	movq	184(%rdi), %r14
	xorq	%r10, %r14
	rolq	$56, %r14
	movq	%rbp, %r15
	andq	%r12, %r15
	xorq	%rbx, %r15
	movq	%r15, 120(%rdx)
	movq	%r12, %r15
	orq 	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 128(%rdx)
	movq	%r13, %r15
	notq	%r15
	orq 	%r14, %r15
	xorq	%r12, %r15
	movq	%r15, 136(%rdx)
	movq	%r14, %r15
	andq	%rbx, %r15
	notq	%r15
	xorq	%r13, %r15
	movq	%r15, 144(%rdx)
	orq 	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 152(%rdx)
	movq	16(%rdi), %rbx
	xorq	%r9, %rbx
	rolq	$62, %rbx
	movq	64(%rdi), %r9
	xorq	%r10, %r9
	rolq	$55, %r9
	movq	112(%rdi), %r10
	xorq	%r11, %r10
	rolq	$39, %r10
	movq	120(%rdi), %r11
	xorq	%rsi, %r11
	rolq	$41, %r11
	movq	168(%rdi), %rsi
	xorq	%r8, %rsi
	rolq	$2, %rsi
	movq	%r9, %r8
	notq	%r8
	andq	%r10, %r8
	xorq	%rbx, %r8
	movq	%r8, 160(%rdx)
	movq	%r10, %r8
	orq 	%r11, %r8
	notq	%r8
	xorq	%r9, %r8
	movq	%r8, 168(%rdx)
	movq	%r11, %r8
	andq	%rsi, %r8
	xorq	%r10, %r8
	movq	%r8, 176(%rdx)
	movq	%rsi, %r8
	orq 	%rbx, %r8
	xorq	%r11, %r8
	movq	%r8, 184(%rdx)
	andq	%r9, %rbx
	xorq	%rsi, %rbx
	movq	%rbx, 192(%rdx)
	movq	8(%rax,%rcx,8), %rsi
	leaq	8(%rsp), %rdx
	movq	%rsi, (%rsp)
	movq	(%rdx), %r11
	movq	8(%rdx), %r10
	movq	16(%rdx), %r12
	movq	24(%rdx), %r13
	movq	32(%rdx), %r14
	xorq	40(%rdx), %r11
	xorq	48(%rdx), %r10
	xorq	56(%rdx), %r12
	xorq	64(%rdx), %r13
	xorq	72(%rdx), %r14
	xorq	80(%rdx), %r11
	xorq	88(%rdx), %r10
	xorq	96(%rdx), %r12
	xorq	104(%rdx), %r13
	xorq	112(%rdx), %r14
	xorq	120(%rdx), %r11
	xorq	128(%rdx), %r10
	xorq	136(%rdx), %r12
	xorq	144(%rdx), %r13
	xorq	152(%rdx), %r14
	xorq	160(%rdx), %r11
	xorq	168(%rdx), %r10
	xorq	176(%rdx), %r12
	xorq	184(%rdx), %r13
	xorq	192(%rdx), %r14
	movq	%r10, %rsi
	rolq	$1, %rsi
	xorq	%r14, %rsi
	movq	%r12, %r8
	rolq	$1, %r8
	xorq	%r11, %r8
	movq	%r13, %r9
	rolq	$1, %r9
	xorq	%r10, %r9
	movq	%r14, %r10
	rolq	$1, %r10
	xorq	%r12, %r10
	rolq	$1, %r11
	xorq	%r13, %r11
	movq	(%rdx), %rbx
	xorq	%rsi, %rbx
	movq	48(%rdx), %rbp
	xorq	%r8, %rbp
	rolq	$44, %rbp
	movq	96(%rdx), %r12
	xorq	%r9, %r12
	rolq	$43, %r12
	movq	144(%rdx), %r13
	xorq	%r10, %r13
	rolq	$21, %r13
	movq	192(%rdx), %r14
	xorq	%r11, %r14
	rolq	$14, %r14
	movq	%rbp, %r15
	orq 	%r12, %r15
	xorq	%rbx, %r15
	xorq	(%rsp), %r15
	movq	%r15, (%rdi)
	movq	%r12, %r15
	notq	%r15
	orq 	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 8(%rdi)
	movq	%r13, %r15
	andq	%r14, %r15
	xorq	%r12, %r15
	movq	%r15, 16(%rdi)
	movq	%r14, %r15
	orq 	%rbx, %r15
	xorq	%r13, %r15
	movq	%r15, 24(%rdi)
	andq	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 32(%rdi)
	movq	24(%rdx), %rbx
	xorq	%r10, %rbx
	rolq	$28, %rbx
	movq	72(%rdx), %rbp
	xorq	%r11, %rbp
	rolq	$20, %rbp
	movq	80(%rdx), %r12
	xorq	%rsi, %r12
	rolq	$3, %r12
	movq	128(%rdx), %r13
	xorq	%r8, %r13
	rolq	$45, %r13
	movq	176(%rdx), %r14
	xorq	%r9, %r14
	rolq	$61, %r14
	movq	%rbp, %r15
	orq 	%r12, %r15
	xorq	%rbx, %r15
	movq	%r15, 40(%rdi)
	movq	%r12, %r15
	andq	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 48(%rdi)
	movq	%r14, %r15
	notq	%r15
	orq 	%r13, %r15
	xorq	%r12, %r15
	movq	%r15, 56(%rdi)
	movq	%r14, %r15
	orq 	%rbx, %r15
	xorq	%r13, %r15
	movq	%r15, 64(%rdi)
	andq	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 72(%rdi)
	movq	8(%rdx), %rbx
	xorq	%r8, %rbx
	rolq	$1, %rbx
	movq	56(%rdx), %rbp
	xorq	%r9, %rbp
	rolq	$6, %rbp
	movq	104(%rdx), %r12
	xorq	%r10, %r12
	rolq	$25, %r12
	movq	152(%rdx), %r13
	xorq	%r11, %r13
	rolq	$8, %r13
	movq	160(%rdx), %r14
	xorq	%rsi, %r14
	rolq	$18, %r14
	movq	%rbp, %r15
	orq 	%r12, %r15
	xorq	%rbx, %r15
	movq	%r15, 80(%rdi)
	movq	%r12, %r15
	andq	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 88(%rdi)
	movq	%r13, %r15
	notq	%r15
	andq	%r14, %r15
	xorq	%r12, %r15
	movq	%r15, 96(%rdi)
	movq	%r14, %r15
	orq 	%rbx, %r15
	notq	%r15
	xorq	%r13, %r15
	movq	%r15, 104(%rdi)
	andq	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 112(%rdi)
	movq	32(%rdx), %rbx
	xorq	%r11, %rbx
	rolq	$27, %rbx
	movq	40(%rdx), %rbp
	xorq	%rsi, %rbp
	rolq	$36, %rbp
	movq	88(%rdx), %r12
	xorq	%r8, %r12
	rolq	$10, %r12
	movq	136(%rdx), %r13
	xorq	%r9, %r13
	rolq	$15, %r13
	movq	184(%rdx), %r14
	xorq	%r10, %r14
	rolq	$56, %r14
	movq	%rbp, %r15
	andq	%r12, %r15
	xorq	%rbx, %r15
	movq	%r15, 120(%rdi)
	movq	%r12, %r15
	orq 	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 128(%rdi)
	movq	%r13, %r15
	notq	%r15
	orq 	%r14, %r15
	xorq	%r12, %r15
	movq	%r15, 136(%rdi)
	movq	%r14, %r15
	andq	%rbx, %r15
	notq	%r15
	xorq	%r13, %r15
	movq	%r15, 144(%rdi)
	orq 	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 152(%rdi)
	movq	16(%rdx), %rbx
	xorq	%r9, %rbx
	rolq	$62, %rbx
	movq	64(%rdx), %r9
	xorq	%r10, %r9
	rolq	$55, %r9
	movq	112(%rdx), %r10
	xorq	%r11, %r10
	rolq	$39, %r10
	movq	120(%rdx), %r11
	xorq	%rsi, %r11
	rolq	$41, %r11
	movq	168(%rdx), %rsi
	xorq	%r8, %rsi
	rolq	$2, %rsi
	movq	%r9, %r8
	notq	%r8
	andq	%r10, %r8
	xorq	%rbx, %r8
	movq	%r8, 160(%rdi)
	movq	%r10, %r8
	orq 	%r11, %r8
	notq	%r8
	xorq	%r9, %r8
	movq	%r8, 168(%rdi)
	movq	%r11, %r8
	andq	%rsi, %r8
	xorq	%r10, %r8
	movq	%r8, 176(%rdi)
	movq	%rsi, %r8
	orq 	%rbx, %r8
	xorq	%r11, %r8
	movq	%r8, 184(%rdi)
	andq	%r9, %rbx
	xorq	%rsi, %rbx
	movq	%rbx, 192(%rdi)
	addq	$2, %rcx
	cmpq	$24, %rcx
	jb  	Lkeccak_f1600$1
	notq	8(%rdi)
	notq	16(%rdi)
	notq	64(%rdi)
	notq	96(%rdi)
	notq	136(%rdi)
	notq	160(%rdi)
	movq	208(%rsp), %r15
	movq	216(%rsp), %r14
	movq	224(%rsp), %r13
	movq	232(%rsp), %r12
	movq	240(%rsp), %rbp
	movq	248(%rsp), %rbx
	movq	256(%rsp), %rsp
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
