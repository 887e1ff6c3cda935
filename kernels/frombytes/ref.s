	.att_syntax
	.text
	.p2align	5
	.global	frombytes
	.type	frombytes, %function
frombytes:
	movq	$0, %rax
	movq	$0, %rcx
	jmp 	Lfrombytes$1
Lfrombytes$2:
	movzbl	(%rsi,%rcx), %edx
	movzbl	1(%rsi,%rcx), %r8d
	movl	%r8d, %r9d
	andl	$15, %r9d
	shll	$8, %r9d
	orl 	%r9d, %edx
	shrl	$4, %r8d
	movzbl	2(%rsi,%rcx), %r9d
	shll	$4, %r9d
	orl 	%r9d, %r8d
	addl	$-3329, %edx
	movl	%edx, %r9d
	sarl	$31, %r9d
	andl	$3329, %r9d
	addl	%r9d, %edx
	addl	$-3329, %r8d
	movl	%r8d, %r9d
	sarl	$31, %r9d
	andl	$3329, %r9d
	addl	%r9d, %r8d
	movw	%dx, (%rdi,%rax,2)
	movw	%r8w, 2(%rdi,%rax,2)
	addq	$2, %rax
	addq	$3, %rcx
Lfrombytes$1:
	cmpq	$256, %rax
	jb  	Lfrombytes$2
	ret
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
