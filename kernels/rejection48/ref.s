	.att_syntax
	.text
	.p2align	5
	.global	rejection48
	.type	rejection48, %function
rejection48:
	movq	$0, %rax
	movq	$0, %rcx
	jmp 	Lrejection48$1
Lrejection48$2:
	movzbl	(%rsi,%rcx), %edx
	movzbl	1(%rsi,%rcx), %r8d
	movl	%r8d, %r9d
	andl	$15, %r9d
	shll	$8, %r9d
	addl	%r9d, %edx
	shrl	$4, %r8d
	movzbl	2(%rsi,%rcx), %r9d
	shll	$4, %r9d
	addl	%r9d, %r8d
	cmpl	$3329, %edx
	jnb 	Lrejection48$4
	movw	%dx, (%rdi,%rax,2)
	incq	%rax
Lrejection48$4:
	cmpl	$3329, %r8d
	jnb 	Lrejection48$3
	movw	%r8w, (%rdi,%rax,2)
	incq	%rax
Lrejection48$3:
	addq	$3, %rcx
Lrejection48$1:
	cmpq	$48, %rcx
	jb  	Lrejection48$2
	ret
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
