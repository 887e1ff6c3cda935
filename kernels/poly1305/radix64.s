	.att_syntax
	.text
	.p2align	5
	.global	poly1305
	.type	poly1305, %function
poly1305:
	movq	%rsp, %rax
	leaq	-72(%rsp), %rsp
	andq	$-8, %rsp
	movq	%r13, 32(%rsp)
	movq	%r12, 40(%rsp)
	movq	%rbp, 48(%rsp)
	movq	%rbx, 56(%rsp)
	movq	%rax, 64(%rsp)
	movq	%rdi, %rax
	movq	%rcx, %r9
	movq	$1152921487695413247, %rbp
	andq	(%r9), %rbp
	movq	$1152921487695413244, %rbx
	andq	8(%r9), %rbx
	movq	%rbx, %r12
	shrq	$2, %r12
	addq	%rbx, %r12
	movq	$0, %rcx
	movq	$0, %r8
	movq	$0, %rdi
	movq	%rax, (%rsp)
	movq	%r9, 8(%rsp)
	movq	%rdx, %r11
	jmp 	Lpoly1305$4
Lpoly1305$5:
	movq	(%rsi), %rax
	movq	8(%rsi), %rdx
	addq	%rax, %rcx
	adcq	%rdx, %r8
	adcq	$1, %rdi
	movq	%rbp, %rax
	mulq	%rcx
	movq	%rax, %r9
	movq	%rdx, %r10
	movq	%r12, %rax
	mulq	%r8
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	%rdi, %r13
	imulq	%rbp, %r13
	imulq	%r12, %rdi
	addq	%rdi, %r10
	adcq	$0, %r13
	movq	%rbx, %rax
	mulq	%rcx
	addq	%rax, %r10
	adcq	%rdx, %r13
	movq	%rbp, %rax
	mulq	%r8
	addq	%rax, %r10
	adcq	%rdx, %r13
	movq	%r13, %rdi
	andq	$3, %rdi
	movq	%r13, %rax
	shrq	$2, %rax
	andq	$-4, %r13
	addq	%r13, %rax
	movq	%r9, %rcx
	movq	%r10, %r8
	addq	%rax, %rcx
	adcq	$0, %r8
	adcq	$0, %rdi
	addq	$16, %rsi
	addq	$-16, %r11
Lpoly1305$4:
	cmpq	$16, %r11
	jnb 	Lpoly1305$5
	cmpq	$0, %r11
	jbe 	Lpoly1305$1
	movq	$0, 16(%rsp)
	movq	$0, 24(%rsp)
	movq	$0, %rax
	jmp 	Lpoly1305$2
Lpoly1305$3:
	movb	(%rsi,%rax), %dl
	movb	%dl, 16(%rsp,%rax)
	incq	%rax
Lpoly1305$2:
	cmpq	%r11, %rax
	jb  	Lpoly1305$3
	movb	$1, 16(%rsp,%rax)
	movq	16(%rsp), %rax
	movq	24(%rsp), %rdx
	addq	%rax, %rcx
	adcq	%rdx, %r8
	adcq	$0, %rdi
	movq	%rbp, %rax
	mulq	%rcx
	movq	%rax, %r9
	movq	%rdx, %r10
	movq	%r12, %rax
	mulq	%r8
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	%rdi, %rsi
	imulq	%rbp, %rsi
	imulq	%r12, %rdi
	addq	%rdi, %r10
	adcq	$0, %rsi
	movq	%rbx, %rax
	mulq	%rcx
	addq	%rax, %r10
	adcq	%rdx, %rsi
	movq	%rbp, %rax
	mulq	%r8
	addq	%rax, %r10
	adcq	%rdx, %rsi
	movq	%rsi, %rdi
	andq	$3, %rdi
	movq	%rsi, %rax
	shrq	$2, %rax
	andq	$-4, %rsi
	addq	%rsi, %rax
	movq	%r9, %rcx
	movq	%r10, %r8
	addq	%rax, %rcx
	adcq	$0, %r8
	adcq	$0, %rdi
Lpoly1305$1:
	movq	(%rsp), %rax
	movq	8(%rsp), %r9
	movq	%rcx, %rdx
	movq	%r8, %rsi
	addq	$5, %rdx
	adcq	$0, %rsi
	adcq	$0, %rdi
	cmpq	$4, %rdi
	cmovnb	%rdx, %rcx
	cmovnb	%rsi, %r8
	addq	16(%r9), %rcx
	adcq	24(%r9), %r8
	movq	%rcx, (%rax)
	movq	%r8, 8(%rax)
	movq	32(%rsp), %r13
	movq	40(%rsp), %r12
	movq	48(%rsp), %rbp
	movq	56(%rsp), %rbx
	movq	64(%rsp), %rsp
	ret
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
