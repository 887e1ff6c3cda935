	.att_syntax
	.text
	.p2align	5
	.global	reduce
	.type	reduce, %function
reduce:
	movq	$0, %rax
	jmp 	Lreduce$1
Lreduce$2:
	movswl	(%rdi,%rax,2), %ecx
	imull	$20159, %ecx, %edx
	addl	$33554432, %edx
	sarl	$26, %edx
	imull	$3329, %edx, %edx
	subl	%edx, %ecx
	movl	%ecx, %edx
	sarl	$31, %edx
	andl	$3329, %edx
	addl	%edx, %ecx
	movw	%cx, (%rdi,%rax,2)
	incq	%rax
Lreduce$1:
	cmpq	$256, %rax
	jb  	Lreduce$2
	ret
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
