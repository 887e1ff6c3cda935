	.att_syntax
	.text
	.p2align	5
	.global	tobytes
	.type	tobytes, %function
tobytes:
	movq	$0, %rax
	movq	$0, %rcx
	jmp 	Ltobytes$1
Ltobytes$2:
	movzwl	(%rsi,%rax,2), %edx
	movzwl	2(%rsi,%rax,2), %r8d
	movb	%dl, (%rdi,%rcx)
	shrl	$8, %edx
	movl	%r8d, %r9d
	shll	$4, %r9d
	orl 	%edx, %r9d
	movb	%r9b, 1(%rdi,%rcx)
	shrl	$4, %r8d
	movb	%r8b, 2(%rdi,%rcx)
	addq	$2, %rax
	addq	$3, %rcx
Ltobytes$1:
	cmpq	$256, %rax
	jb  	Ltobytes$2
	ret
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
