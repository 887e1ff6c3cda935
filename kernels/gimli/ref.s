	.att_syntax
	.text
	.p2align	5
	.global	gimli
	.type	gimli, %function
gimli:
	movl	$24, %eax
	jmp 	Lgimli$1
Lgimli$2:
	movl	(%rdi), %ecx
	roll	$24, %ecx
	movl	16(%rdi), %edx
	roll	$9, %edx
	movl	32(%rdi), %esi
	movl	%edx, %r8d
	andl	%esi, %r8d
	shll	$1, %r8d
	xorl	%esi, %r8d
	shll	$1, %r8d
	xorl	%ecx, %r8d
	movl	%r8d, 32(%rdi)
	movl	%ecx, %r8d
	orl 	%esi, %r8d
	shll	$1, %r8d
	xorl	%ecx, %r8d
	xorl	%edx, %r8d
	movl	%r8d, 16(%rdi)
	andl	%edx, %ecx
	shll	$3, %ecx
	xorl	%edx, %ecx
	xorl	%esi, %ecx
	movl	%ecx, (%rdi)
	movl	4(%rdi), %ecx
	roll	$24, %ecx
	movl	20(%rdi), %edx
	roll	$9, %edx
	movl	36(%rdi), %esi
	movl	%edx, %r8d
	andl	%esi, %r8d
	shll	$1, %r8d
	xorl	%esi, %r8d
	shll	$1, %r8d
	xorl	%ecx, %r8d
	movl	%r8d, 36(%rdi)
	movl	%ecx, %r8d
	orl 	%esi, %r8d
	shll	$1, %r8d
	xorl	%ecx, %r8d
	xorl	%edx, %r8d
	movl	%r8d, 20(%rdi)
	andl	%edx, %ecx
	shll	$3, %ecx
	xorl	%edx, %ecx
	xorl	%esi, %ecx
	movl	%ecx, 4(%rdi)
	movl	8(%rdi), %ecx
	roll	$24, %ecx
	movl	24(%rdi), %edx
	roll	$9, %edx
	movl	40(%rdi), %esi
	movl	%edx, %r8d
	andl	%esi, %r8d
	shll	$1, %r8d
	xorl	%esi, %r8d
	shll	$1, %r8d
	xorl	%ecx, %r8d
	movl	%r8d, 40(%rdi)
	movl	%ecx, %r8d
	orl 	%esi, %r8d
	shll	$1, %r8d
	xorl	%ecx, %r8d
	xorl	%edx, %r8d
	movl	%r8d, 24(%rdi)
	andl	%edx, %ecx
	shll	$3, %ecx
	xorl	%edx, %ecx
	xorl	%esi, %ecx
	movl	%ecx, 8(%rdi)
	movl	12(%rdi), %ecx
	roll	$24, %ecx
	movl	28(%rdi), %edx
	roll	$9, %edx
	movl	44(%rdi), %esi
	movl	%edx, %r8d
	andl	%esi, %r8d
	shll	$1, %r8d
	xorl	%esi, %r8d
	shll	$1, %r8d
	xorl	%ecx, %r8d
	movl	%r8d, 44(%rdi)
	movl	%ecx, %r8d
	orl 	%esi, %r8d
	shll	$1, %r8d
	xorl	%ecx, %r8d
	xorl	%edx, %r8d
	movl	%r8d, 28(%rdi)
	andl	%edx, %ecx
	shll	$3, %ecx
	xorl	%edx, %ecx
	xorl	%esi, %ecx
	movl	%ecx, 12(%rdi)
	movl	%eax, %ecx
	andl	$3, %ecx
	cmpl	$0, %ecx
	jne 	Lgimli$4
	movl	(%rdi), %edx
	movl	4(%rdi), %esi
	movl	%esi, (%rdi)
	movl	%edx, 4(%rdi)
	movl	8(%rdi), %edx
	movl	12(%rdi), %esi
	movl	%esi, 8(%rdi)
	movl	%edx, 12(%rdi)
	movl	%eax, %edx
	xorl	$-1640531712, %edx
	xorl	%edx, (%rdi)
Lgimli$4:
	cmpl	$2, %ecx
	jne 	Lgimli$3
	movl	(%rdi), %edx
	movl	8(%rdi), %esi
	movl	%esi, (%rdi)
	movl	%edx, 8(%rdi)
	movl	4(%rdi), %edx
	movl	12(%rdi), %esi
	movl	%esi, 4(%rdi)
	movl	%edx, 12(%rdi)
Lgimli$3:
	decl	%eax
Lgimli$1:
	cmpl	$0, %eax
	jnbe	Lgimli$2
	ret
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
