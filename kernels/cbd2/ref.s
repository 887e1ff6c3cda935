	.att_syntax
	.text
	.p2align	5
	.global	cbd2
	.type	cbd2, %function
cbd2:
	movq	$0, %rax
	jmp 	Lcbd2$1
Lcbd2$2:
	movzbl	(%rsi,%rax), %ecx
	movl	$0, %edx
	movl	%ecx, %r8d
	andl	$1, %r8d
	addl	%r8d, %edx
	shrl	$1, %ecx
	movl	%ecx, %r8d
	andl	$1, %r8d
	addl	%r8d, %edx
	shrl	$1, %ecx
	movl	%ecx, %r8d
	andl	$1, %r8d
	subl	%r8d, %edx
	shrl	$1, %ecx
	movl	%ecx, %r8d
	andl	$1, %r8d
	subl	%r8d, %edx
	shrl	$1, %ecx
	movw	%dx, (%rdi,%rax,4)
	movl	$0, %edx
	movl	%ecx, %r8d
	andl	$1, %r8d
	addl	%r8d, %edx
	shrl	$1, %ecx
	movl	%ecx, %r8d
	andl	$1, %r8d
	addl	%r8d, %edx
	shrl	$1, %ecx
	movl	%ecx, %r8d
	andl	$1, %r8d
	subl	%r8d, %edx
	shrl	$1, %ecx
	andl	$1, %ecx
	subl	%ecx, %edx
	movw	%dx, 2(%rdi,%rax,4)
	incq	%rax
Lcbd2$1:
	cmpq	$128, %rax
	jb  	Lcbd2$2
	ret
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
