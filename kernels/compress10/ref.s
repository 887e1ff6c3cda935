	.att_syntax
	.text
	.p2align	5
	.global	compress10
	.type	compress10, %function
compress10:
	movq	$0, %rax
	movq	$0, %rcx
	jmp 	Lcompress10$1
Lcompress10$2:
	movq	$0, %rdx
	movzwq	(%rsi,%rax,2), %r8
	shlq	$10, %r8
	addq	$1664, %r8
	imulq	$10321340, %r8, %r8
	shrq	$35, %r8
	andq	$1023, %r8
	shlq	$0, %r8
	orq 	%r8, %rdx
	movzwq	2(%rsi,%rax,2), %r8
	shlq	$10, %r8
	addq	$1664, %r8
	imulq	$10321340, %r8, %r8
	shrq	$35, %r8
	andq	$1023, %r8
	shlq	$10, %r8
	orq 	%r8, %rdx
	movzwq	4(%rsi,%rax,2), %r8
	shlq	$10, %r8
	addq	$1664, %r8
	imulq	$10321340, %r8, %r8
	shrq	$35, %r8
	andq	$1023, %r8
	shlq	$20, %r8
	orq 	%r8, %rdx
	movzwq	6(%rsi,%rax,2), %r8
	shlq	$10, %r8
	addq	$1664, %r8
	imulq	$10321340, %r8, %r8
	shrq	$35, %r8
	andq	$1023, %r8
	shlq	$30, %r8
	orq 	%r8, %rdx
	movb	%dl, (%rdi,%rcx)
	shrq	$8, %rdx
	movb	%dl, 1(%rdi,%rcx)
	shrq	$8, %rdx
	movb	%dl, 2(%rdi,%rcx)
	shrq	$8, %rdx
	movb	%dl, 3(%rdi,%rcx)
	shrq	$8, %rdx
	movb	%dl, 4(%rdi,%rcx)
	addq	$4, %rax
	addq	$5, %rcx
Lcompress10$1:
	cmpq	$768, %rax
	jb  	Lcompress10$2
	ret
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
