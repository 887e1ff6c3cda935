	.att_syntax
	.text
	.p2align	5
	.global	sha256_compress
	.type	sha256_compress, %function
sha256_compress:
	movq	%rsp, %rax
	leaq	-104(%rsp), %rsp
	andq	$-8, %rsp
	movq	%r13, 64(%rsp)
	movq	%r12, 72(%rsp)
	movq	%rbp, 80(%rsp)
	movq	%rbx, 88(%rsp)
	movq	%rax, 96(%rsp)
	movl	(%rdi), %eax
	movl	4(%rdi), %ecx
	movl	8(%rdi), %edx
	movl	12(%rdi), %r8d
	movl	16(%rdi), %r9d
	movl	20(%rdi), %r10d
	movl	24(%rdi), %r11d
	movl	28(%rdi), %ebx
	movl	%ecx, %ebp
	xorl	%edx, %ebp
	movl	(%rsi), %r12d
	bswapl	%r12d
	movl	%r12d, (%rsp)
	addl	glob_data + 0(%rip), %ebx
	addl	%r12d, %ebx
	andnl	%r11d, %r9d, %r12d
	addl	%r12d, %ebx
	movl	%r10d, %r12d
	andl	%r9d, %r12d
	addl	%r12d, %ebx
	rorx	$25, %r9d, %r12d
	rorx	$11, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	addl	%ebx, %r8d
	movl	%eax, %r12d
	xorl	%ecx, %r12d
	andl	%r12d, %ebp
	xorl	%ecx, %ebp
	addl	%ebp, %ebx
	movl	%r12d, %ebp
	rorx	$22, %eax, %r12d
	rorx	$13, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	movl	4(%rsi), %r12d
	bswapl	%r12d
	movl	%r12d, 4(%rsp)
	addl	glob_data + 4(%rip), %r11d
	addl	%r12d, %r11d
	andnl	%r10d, %r8d, %r12d
	addl	%r12d, %r11d
	movl	%r9d, %r12d
	andl	%r8d, %r12d
	addl	%r12d, %r11d
	rorx	$25, %r8d, %r12d
	rorx	$11, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	addl	%r11d, %edx
	movl	%ebx, %r12d
	xorl	%eax, %r12d
	andl	%r12d, %ebp
	xorl	%eax, %ebp
	addl	%ebp, %r11d
	movl	%r12d, %ebp
	rorx	$22, %ebx, %r12d
	rorx	$13, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	movl	8(%rsi), %r12d
	bswapl	%r12d
	movl	%r12d, 8(%rsp)
	addl	glob_data + 8(%rip), %r10d
	addl	%r12d, %r10d
	andnl	%r9d, %edx, %r12d
	addl	%r12d, %r10d
	movl	%r8d, %r12d
	andl	%edx, %r12d
	addl	%r12d, %r10d
	rorx	$25, %edx, %r12d
	rorx	$11, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	addl	%r10d, %ecx
	movl	%r11d, %r12d
	xorl	%ebx, %r12d
	andl	%r12d, %ebp
	xorl	%ebx, %ebp
	addl	%ebp, %r10d
	movl	%r12d, %ebp
	rorx	$22, %r11d, %r12d
	rorx	$13, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	movl	12(%rsi), %r12d
	bswapl	%r12d
	movl	%r12d, 12(%rsp)
	addl	glob_data + 12(%rip), %r9d
	addl	%r12d, %r9d
	andnl	%r8d, %ecx, %r12d
	addl	%r12d, %r9d
	movl	%edx, %r12d
	andl	%ecx, %r12d
	addl	%r12d, %r9d
	rorx	$25, %ecx, %r12d
	rorx	$11, %ecx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ecx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	addl	%r9d, %eax
	movl	%r10d, %r12d
	xorl	%r11d, %r12d
	andl	%r12d, %ebp
	xorl	%r11d, %ebp
	addl	%ebp, %r9d
	movl	%r12d, %ebp
	rorx	$22, %r10d, %r12d
	rorx	$13, %r10d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r10d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	movl	16(%rsi), %r12d
	bswapl	%r12d
	movl	%r12d, 16(%rsp)
	addl	glob_data + 16(%rip), %r8d
	addl	%r12d, %r8d
	andnl	%edx, %eax, %r12d
	addl	%r12d, %r8d
	movl	%ecx, %r12d
	andl	%eax, %r12d
	addl	%r12d, %r8d
	rorx	$25, %eax, %r12d
	rorx	$11, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	addl	%r8d, %ebx
	movl	%r9d, %r12d
	xorl	%r10d, %r12d
	andl	%r12d, %ebp
	xorl	%r10d, %ebp
	addl	%ebp, %r8d
	movl	%r12d, %ebp
	rorx	$22, %r9d, %r12d
	rorx	$13, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	movl	20(%rsi), %r12d
	bswapl	%r12d
	movl	%r12d, 20(%rsp)
	addl	glob_data + 20(%rip), %edx
	addl	%r12d, %edx
	andnl	%ecx, %ebx, %r12d
	addl	%r12d, %edx
	movl	%eax, %r12d
	andl	%ebx, %r12d
	addl	%r12d, %edx
	rorx	$25, %ebx, %r12d
	rorx	$11, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	addl	%edx, %r11d
	movl	%r8d, %r12d
	xorl	%r9d, %r12d
	andl	%r12d, %ebp
	xorl	%r9d, %ebp
	addl	%ebp, %edx
	movl	%r12d, %ebp
	rorx	$22, %r8d, %r12d
	rorx	$13, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	movl	24(%rsi), %r12d
	bswapl	%r12d
	movl	%r12d, 24(%rsp)
	addl	glob_data + 24(%rip), %ecx
	addl	%r12d, %ecx
	andnl	%eax, %r11d, %r12d
	addl	%r12d, %ecx
	movl	%ebx, %r12d
	andl	%r11d, %r12d
	addl	%r12d, %ecx
	rorx	$25, %r11d, %r12d
	rorx	$11, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	addl	%ecx, %r10d
	movl	%edx, %r12d
	xorl	%r8d, %r12d
	andl	%r12d, %ebp
	xorl	%r8d, %ebp
	addl	%ebp, %ecx
	movl	%r12d, %ebp
	rorx	$22, %edx, %r12d
	rorx	$13, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	movl	28(%rsi), %r12d
	bswapl	%r12d
	movl	%r12d, 28(%rsp)
	addl	glob_data + 28(%rip), %eax
	addl	%r12d, %eax
	andnl	%ebx, %r10d, %r12d
	addl	%r12d, %eax
	movl	%r11d, %r12d
	andl	%r10d, %r12d
	addl	%r12d, %eax
	rorx	$25, %r10d, %r12d
	rorx	$11, %r10d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r10d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %eax
	addl	%eax, %r9d
	movl	%ecx, %r12d
	xorl	%edx, %r12d
	andl	%r12d, %ebp
	xorl	%edx, %ebp
	addl	%ebp, %eax
	movl	%r12d, %ebp
	rorx	$22, %ecx, %r12d
	rorx	$13, %ecx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %ecx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %eax
	movl	32(%rsi), %r12d
	bswapl	%r12d
	movl	%r12d, 32(%rsp)
	addl	glob_data + 32(%rip), %ebx
	addl	%r12d, %ebx
	andnl	%r11d, %r9d, %r12d
	addl	%r12d, %ebx
	movl	%r10d, %r12d
	andl	%r9d, %r12d
	addl	%r12d, %ebx
	rorx	$25, %r9d, %r12d
	rorx	$11, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	addl	%ebx, %r8d
	movl	%eax, %r12d
	xorl	%ecx, %r12d
	andl	%r12d, %ebp
	xorl	%ecx, %ebp
	addl	%ebp, %ebx
	movl	%r12d, %ebp
	rorx	$22, %eax, %r12d
	rorx	$13, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	movl	36(%rsi), %r12d
	bswapl	%r12d
	movl	%r12d, 36(%rsp)
	addl	glob_data + 36(%rip), %r11d
	addl	%r12d, %r11d
	andnl	%r10d, %r8d, %r12d
	addl	%r12d, %r11d
	movl	%r9d, %r12d
	andl	%r8d, %r12d
	addl	%r12d, %r11d
	rorx	$25, %r8d, %r12d
	rorx	$11, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	addl	%r11d, %edx
	movl	%ebx, %r12d
	xorl	%eax, %r12d
	andl	%r12d, %ebp
	xorl	%eax, %ebp
	addl	%ebp, %r11d
	movl	%r12d, %ebp
	rorx	$22, %ebx, %r12d
	rorx	$13, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	movl	40(%rsi), %r12d
	bswapl	%r12d
	movl	%r12d, 40(%rsp)
	addl	glob_data + 40(%rip), %r10d
	addl	%r12d, %r10d
	andnl	%r9d, %edx, %r12d
	addl	%r12d, %r10d
	movl	%r8d, %r12d
	andl	%edx, %r12d
	addl	%r12d, %r10d
	rorx	$25, %edx, %r12d
	rorx	$11, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	addl	%r10d, %ecx
	movl	%r11d, %r12d
	xorl	%ebx, %r12d
	andl	%r12d, %ebp
	xorl	%ebx, %ebp
	addl	%ebp, %r10d
	movl	%r12d, %ebp
	rorx	$22, %r11d, %r12d
	rorx	$13, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	movl	44(%rsi), %r12d
	bswapl	%r12d
	movl	%r12d, 44(%rsp)
	addl	glob_data + 44(%rip), %r9d
	addl	%r12d, %r9d
	andnl	%r8d, %ecx, %r12d
	addl	%r12d, %r9d
	movl	%edx, %r12d
	andl	%ecx, %r12d
	addl	%r12d, %r9d
	rorx	$25, %ecx, %r12d
	rorx	$11, %ecx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ecx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	addl	%r9d, %eax
	movl	%r10d, %r12d
	xorl	%r11d, %r12d
	andl	%r12d, %ebp
	xorl	%r11d, %ebp
	addl	%ebp, %r9d
	movl	%r12d, %ebp
	rorx	$22, %r10d, %r12d
	rorx	$13, %r10d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r10d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	movl	48(%rsi), %r12d
	bswapl	%r12d
	movl	%r12d, 48(%rsp)
	addl	glob_data + 48(%rip), %r8d
	addl	%r12d, %r8d
	andnl	%edx, %eax, %r12d
	addl	%r12d, %r8d
	movl	%ecx, %r12d
	andl	%eax, %r12d
	addl	%r12d, %r8d
	rorx	$25, %eax, %r12d
	rorx	$11, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	addl	%r8d, %ebx
	movl	%r9d, %r12d
	xorl	%r10d, %r12d
	andl	%r12d, %ebp
	xorl	%r10d, %ebp
	addl	%ebp, %r8d
	movl	%r12d, %ebp
	rorx	$22, %r9d, %r12d
	rorx	$13, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	movl	52(%rsi), %r12d
	bswapl	%r12d
	movl	%r12d, 52(%rsp)
	addl	glob_data + 52(%rip), %edx
	addl	%r12d, %edx
	andnl	%ecx, %ebx, %r12d
	addl	%r12d, %edx
	movl	%eax, %r12d
	andl	%ebx, %r12d
	addl	%r12d, %edx
	rorx	$25, %ebx, %r12d
	rorx	$11, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	addl	%edx, %r11d
	movl	%r8d, %r12d
	xorl	%r9d, %r12d
	andl	%r12d, %ebp
	xorl	%r9d, %ebp
	addl	%ebp, %edx
	movl	%r12d, %ebp
	rorx	$22, %r8d, %r12d
	rorx	$13, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	movl	56(%rsi), %r12d
	bswapl	%r12d
	movl	%r12d, 56(%rsp)
	addl	glob_data + 56(%rip), %ecx
	addl	%r12d, %ecx
	andnl	%eax, %r11d, %r12d
	addl	%r12d, %ecx
	movl	%ebx, %r12d
	andl	%r11d, %r12d
	addl	%r12d, %ecx
	rorx	$25, %r11d, %r12d
	rorx	$11, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	addl	%ecx, %r10d
	movl	%edx, %r12d
	xorl	%r8d, %r12d
	andl	%r12d, %ebp
	xorl	%r8d, %ebp
	addl	%ebp, %ecx
	movl	%r12d, %ebp
	rorx	$22, %edx, %r12d
	rorx	$13, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	movl	60(%rsi), %esi
	bswapl	%esi
	movl	%esi, 60(%rsp)
	addl	glob_data + 60(%rip), %eax
	addl	%esi, %eax
	andnl	%ebx, %r10d, %esi
	addl	%esi, %eax
	movl	%r11d, %esi
	andl	%r10d, %esi
	addl	%esi, %eax
	rorx	$25, %r10d, %esi
	rorx	$11, %r10d, %r13d
	xorl	%r13d, %esi
	rorx	$6, %r10d, %r13d
	xorl	%r13d, %esi
	addl	%esi, %eax
	addl	%eax, %r9d
	movl	%ecx, %esi
	xorl	%edx, %esi
	andl	%esi, %ebp
	xorl	%edx, %ebp
	addl	%ebp, %eax
	rorx	$22, %ecx, %r12d
	rorx	$13, %ecx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %ecx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %eax
	movl	4(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	(%rsp), %ebp
	addl	36(%rsp), %ebp
	movl	56(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, (%rsp)
	addl	glob_data + 64(%rip), %ebx
	addl	%ebp, %ebx
	andnl	%r11d, %r9d, %r12d
	addl	%r12d, %ebx
	movl	%r10d, %r12d
	andl	%r9d, %r12d
	addl	%r12d, %ebx
	rorx	$25, %r9d, %r12d
	rorx	$11, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	addl	%ebx, %r8d
	movl	%eax, %r12d
	xorl	%ecx, %r12d
	andl	%r12d, %esi
	xorl	%ecx, %esi
	addl	%esi, %ebx
	movl	%r12d, %esi
	rorx	$22, %eax, %r12d
	rorx	$13, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	movl	8(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	4(%rsp), %ebp
	addl	40(%rsp), %ebp
	movl	60(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 4(%rsp)
	addl	glob_data + 68(%rip), %r11d
	addl	%ebp, %r11d
	andnl	%r10d, %r8d, %r12d
	addl	%r12d, %r11d
	movl	%r9d, %r12d
	andl	%r8d, %r12d
	addl	%r12d, %r11d
	rorx	$25, %r8d, %r12d
	rorx	$11, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	addl	%r11d, %edx
	movl	%ebx, %r12d
	xorl	%eax, %r12d
	andl	%r12d, %esi
	xorl	%eax, %esi
	addl	%esi, %r11d
	movl	%r12d, %esi
	rorx	$22, %ebx, %r12d
	rorx	$13, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	movl	12(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	8(%rsp), %ebp
	addl	44(%rsp), %ebp
	movl	(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 8(%rsp)
	addl	glob_data + 72(%rip), %r10d
	addl	%ebp, %r10d
	andnl	%r9d, %edx, %r12d
	addl	%r12d, %r10d
	movl	%r8d, %r12d
	andl	%edx, %r12d
	addl	%r12d, %r10d
	rorx	$25, %edx, %r12d
	rorx	$11, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	addl	%r10d, %ecx
	movl	%r11d, %r12d
	xorl	%ebx, %r12d
	andl	%r12d, %esi
	xorl	%ebx, %esi
	addl	%esi, %r10d
	movl	%r12d, %esi
	rorx	$22, %r11d, %r12d
	rorx	$13, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	movl	16(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	12(%rsp), %ebp
	addl	48(%rsp), %ebp
	movl	4(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 12(%rsp)
	addl	glob_data + 76(%rip), %r9d
	addl	%ebp, %r9d
	andnl	%r8d, %ecx, %r12d
	addl	%r12d, %r9d
	movl	%edx, %r12d
	andl	%ecx, %r12d
	addl	%r12d, %r9d
	rorx	$25, %ecx, %r12d
	rorx	$11, %ecx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ecx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	addl	%r9d, %eax
	movl	%r10d, %r12d
	xorl	%r11d, %r12d
	andl	%r12d, %esi
	xorl	%r11d, %esi
	addl	%esi, %r9d
	movl	%r12d, %esi
	rorx	$22, %r10d, %r12d
	rorx	$13, %r10d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r10d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	movl	20(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	16(%rsp), %ebp
	addl	52(%rsp), %ebp
	movl	8(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 16(%rsp)
	addl	glob_data + 80(%rip), %r8d
	addl	%ebp, %r8d
	andnl	%edx, %eax, %r12d
	addl	%r12d, %r8d
	movl	%ecx, %r12d
	andl	%eax, %r12d
	addl	%r12d, %r8d
	rorx	$25, %eax, %r12d
	rorx	$11, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	addl	%r8d, %ebx
	movl	%r9d, %r12d
	xorl	%r10d, %r12d
	andl	%r12d, %esi
	xorl	%r10d, %esi
	addl	%esi, %r8d
	movl	%r12d, %esi
	rorx	$22, %r9d, %r12d
	rorx	$13, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	movl	24(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	20(%rsp), %ebp
	addl	56(%rsp), %ebp
	movl	12(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 20(%rsp)
	addl	glob_data + 84(%rip), %edx
	addl	%ebp, %edx
	andnl	%ecx, %ebx, %r12d
	addl	%r12d, %edx
	movl	%eax, %r12d
	andl	%ebx, %r12d
	addl	%r12d, %edx
	rorx	$25, %ebx, %r12d
	rorx	$11, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	addl	%edx, %r11d
	movl	%r8d, %r12d
	xorl	%r9d, %r12d
	andl	%r12d, %esi
	xorl	%r9d, %esi
	addl	%esi, %edx
	movl	%r12d, %esi
	rorx	$22, %r8d, %r12d
	rorx	$13, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	movl	28(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	24(%rsp), %ebp
	addl	60(%rsp), %ebp
	movl	16(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 24(%rsp)
	addl	glob_data + 88(%rip), %ecx
	addl	%ebp, %ecx
	andnl	%eax, %r11d, %r12d
	addl	%r12d, %ecx
	movl	%ebx, %r12d
	andl	%r11d, %r12d
	addl	%r12d, %ecx
	rorx	$25, %r11d, %r12d
	rorx	$11, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	addl	%ecx, %r10d
	movl	%edx, %r12d
	xorl	%r8d, %r12d
	andl	%r12d, %esi
	xorl	%r8d, %esi
	addl	%esi, %ecx
	movl	%r12d, %esi
	rorx	$22, %edx, %r12d
	rorx	$13, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	movl	32(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	28(%rsp), %ebp
	addl	(%rsp), %ebp
	movl	20(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 28(%rsp)
	addl	glob_data + 92(%rip), %eax
	addl	%ebp, %eax
	andnl	%ebx, %r10d, %r12d
	addl	%r12d, %eax
	movl	%r11d, %r12d
	andl	%r10d, %r12d
	addl	%r12d, %eax
	rorx	$25, %r10d, %r12d
	rorx	$11, %r10d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r10d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %eax
	addl	%eax, %r9d
	movl	%ecx, %r12d
	xorl	%edx, %r12d
	andl	%r12d, %esi
	xorl	%edx, %esi
	addl	%esi, %eax
	movl	%r12d, %esi
	rorx	$22, %ecx, %r12d
	rorx	$13, %ecx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %ecx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %eax
	movl	36(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	32(%rsp), %ebp
	addl	4(%rsp), %ebp
	movl	24(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 32(%rsp)
	addl	glob_data + 96(%rip), %ebx
	addl	%ebp, %ebx
	andnl	%r11d, %r9d, %r12d
	addl	%r12d, %ebx
	movl	%r10d, %r12d
	andl	%r9d, %r12d
	addl	%r12d, %ebx
	rorx	$25, %r9d, %r12d
	rorx	$11, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	addl	%ebx, %r8d
	movl	%eax, %r12d
	xorl	%ecx, %r12d
	andl	%r12d, %esi
	xorl	%ecx, %esi
	addl	%esi, %ebx
	movl	%r12d, %esi
	rorx	$22, %eax, %r12d
	rorx	$13, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	movl	40(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	36(%rsp), %ebp
	addl	8(%rsp), %ebp
	movl	28(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 36(%rsp)
	addl	glob_data + 100(%rip), %r11d
	addl	%ebp, %r11d
	andnl	%r10d, %r8d, %r12d
	addl	%r12d, %r11d
	movl	%r9d, %r12d
	andl	%r8d, %r12d
	addl	%r12d, %r11d
	rorx	$25, %r8d, %r12d
	rorx	$11, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	addl	%r11d, %edx
	movl	%ebx, %r12d
	xorl	%eax, %r12d
	andl	%r12d, %esi
	xorl	%eax, %esi
	addl	%esi, %r11d
	movl	%r12d, %esi
	rorx	$22, %ebx, %r12d
	rorx	$13, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	movl	44(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	40(%rsp), %ebp
	addl	12(%rsp), %ebp
	movl	32(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 40(%rsp)
	addl	glob_data + 104(%rip), %r10d
	addl	%ebp, %r10d
	andnl	%r9d, %edx, %r12d
	addl	%r12d, %r10d
	movl	%r8d, %r12d
	andl	%edx, %r12d
	addl	%r12d, %r10d
	rorx	$25, %edx, %r12d
	rorx	$11, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	addl	%r10d, %ecx
	movl	%r11d, %r12d
	xorl	%ebx, %r12d
	andl	%r12d, %esi
	xorl	%ebx, %esi
	addl	%esi, %r10d
	movl	%r12d, %esi
	rorx	$22, %r11d, %r12d
	rorx	$13, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	movl	48(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	44(%rsp), %ebp
	addl	16(%rsp), %ebp
	movl	36(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 44(%rsp)
	addl	glob_data + 108(%rip), %r9d
	addl	%ebp, %r9d
	andnl	%r8d, %ecx, %r12d
	addl	%r12d, %r9d
	movl	%edx, %r12d
	andl	%ecx, %r12d
	addl	%r12d, %r9d
	rorx	$25, %ecx, %r12d
	rorx	$11, %ecx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ecx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	addl	%r9d, %eax
	movl	%r10d, %r12d
	xorl	%r11d, %r12d
	andl	%r12d, %esi
	xorl	%r11d, %esi
	addl	%esi, %r9d
	movl	%r12d, %esi
	rorx	$22, %r10d, %r12d
	rorx	$13, %r10d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r10d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	movl	52(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	48(%rsp), %ebp
	addl	20(%rsp), %ebp
	movl	40(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 48(%rsp)
	addl	glob_data + 112(%rip), %r8d
	addl	%ebp, %r8d
	andnl	%edx, %eax, %r12d
	addl	%r12d, %r8d
	movl	%ecx, %r12d
	andl	%eax, %r12d
	addl	%r12d, %r8d
	rorx	$25, %eax, %r12d
	rorx	$11, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	addl	%r8d, %ebx
	movl	%r9d, %r12d
	xorl	%r10d, %r12d
	andl	%r12d, %esi
	xorl	%r10d, %esi
	addl	%esi, %r8d
	movl	%r12d, %esi
	rorx	$22, %r9d, %r12d
	rorx	$13, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	movl	56(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	52(%rsp), %ebp
	addl	24(%rsp), %ebp
	movl	44(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 52(%rsp)
	addl	glob_data + 116(%rip), %edx
	addl	%ebp, %edx
	andnl	%ecx, %ebx, %r12d
	addl	%r12d, %edx
	movl	%eax, %r12d
	andl	%ebx, %r12d
	addl	%r12d, %edx
	rorx	$25, %ebx, %r12d
	rorx	$11, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	addl	%edx, %r11d
	movl	%r8d, %r12d
	xorl	%r9d, %r12d
	andl	%r12d, %esi
	xorl	%r9d, %esi
	addl	%esi, %edx
	movl	%r12d, %esi
	rorx	$22, %r8d, %r12d
	rorx	$13, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	movl	60(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	56(%rsp), %ebp
	addl	28(%rsp), %ebp
	movl	48(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 56(%rsp)
	addl	glob_data + 120(%rip), %ecx
	addl	%ebp, %ecx
	andnl	%eax, %r11d, %r12d
	addl	%r12d, %ecx
	movl	%ebx, %r12d
	andl	%r11d, %r12d
	addl	%r12d, %ecx
	rorx	$25, %r11d, %r12d
	rorx	$11, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	addl	%ecx, %r10d
	movl	%edx, %r12d
	xorl	%r8d, %r12d
	andl	%r12d, %esi
	xorl	%r8d, %esi
	addl	%esi, %ecx
	movl	%r12d, %esi
	rorx	$22, %edx, %r12d
	rorx	$13, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	movl	(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	60(%rsp), %ebp
	addl	32(%rsp), %ebp
	movl	52(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 60(%rsp)
	addl	glob_data + 124(%rip), %eax
	addl	%ebp, %eax
	andnl	%ebx, %r10d, %r12d
	addl	%r12d, %eax
	movl	%r11d, %r12d
	andl	%r10d, %r12d
	addl	%r12d, %eax
	rorx	$25, %r10d, %r12d
	rorx	$11, %r10d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r10d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %eax
	addl	%eax, %r9d
	movl	%ecx, %r12d
	xorl	%edx, %r12d
	andl	%r12d, %esi
	xorl	%edx, %esi
	addl	%esi, %eax
	movl	%r12d, %esi
	rorx	$22, %ecx, %r12d
	rorx	$13, %ecx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %ecx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %eax
	movl	4(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	(%rsp), %ebp
	addl	36(%rsp), %ebp
	movl	56(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, (%rsp)
	addl	glob_data + 128(%rip), %ebx
	addl	%ebp, %ebx
	andnl	%r11d, %r9d, %r12d
	addl	%r12d, %ebx
	movl	%r10d, %r12d
	andl	%r9d, %r12d
	addl	%r12d, %ebx
	rorx	$25, %r9d, %r12d
	rorx	$11, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	addl	%ebx, %r8d
	movl	%eax, %r12d
	xorl	%ecx, %r12d
	andl	%r12d, %esi
	xorl	%ecx, %esi
	addl	%esi, %ebx
	movl	%r12d, %esi
	rorx	$22, %eax, %r12d
	rorx	$13, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	movl	8(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	4(%rsp), %ebp
	addl	40(%rsp), %ebp
	movl	60(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 4(%rsp)
	addl	glob_data + 132(%rip), %r11d
	addl	%ebp, %r11d
	andnl	%r10d, %r8d, %r12d
	addl	%r12d, %r11d
	movl	%r9d, %r12d
	andl	%r8d, %r12d
	addl	%r12d, %r11d
	rorx	$25, %r8d, %r12d
	rorx	$11, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	addl	%r11d, %edx
	movl	%ebx, %r12d
	xorl	%eax, %r12d
	andl	%r12d, %esi
	xorl	%eax, %esi
	addl	%esi, %r11d
	movl	%r12d, %esi
	rorx	$22, %ebx, %r12d
	rorx	$13, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	movl	12(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	8(%rsp), %ebp
	addl	44(%rsp), %ebp
	movl	(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 8(%rsp)
	addl	glob_data + 136(%rip), %r10d
	addl	%ebp, %r10d
	andnl	%r9d, %edx, %r12d
	addl	%r12d, %r10d
	movl	%r8d, %r12d
	andl	%edx, %r12d
	addl	%r12d, %r10d
	rorx	$25, %edx, %r12d
	rorx	$11, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	addl	%r10d, %ecx
	movl	%r11d, %r12d
	xorl	%ebx, %r12d
	andl	%r12d, %esi
	xorl	%ebx, %esi
	addl	%esi, %r10d
	movl	%r12d, %esi
	rorx	$22, %r11d, %r12d
	rorx	$13, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	movl	16(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	12(%rsp), %ebp
	addl	48(%rsp), %ebp
	movl	4(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 12(%rsp)
	addl	glob_data + 140(%rip), %r9d
	addl	%ebp, %r9d
	andnl	%r8d, %ecx, %r12d
	addl	%r12d, %r9d
	movl	%edx, %r12d
	andl	%ecx, %r12d
	addl	%r12d, %r9d
	rorx	$25, %ecx, %r12d
	rorx	$11, %ecx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ecx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	addl	%r9d, %eax
	movl	%r10d, %r12d
	xorl	%r11d, %r12d
	andl	%r12d, %esi
	xorl	%r11d, %esi
	addl	%esi, %r9d
	movl	%r12d, %esi
	rorx	$22, %r10d, %r12d
	rorx	$13, %r10d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r10d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	movl	20(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	16(%rsp), %ebp
	addl	52(%rsp), %ebp
	movl	8(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 16(%rsp)
	addl	glob_data + 144(%rip), %r8d
	addl	%ebp, %r8d
	andnl	%edx, %eax, %r12d
	addl	%r12d, %r8d
	movl	%ecx, %r12d
	andl	%eax, %r12d
	addl	%r12d, %r8d
	rorx	$25, %eax, %r12d
	rorx	$11, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	addl	%r8d, %ebx
	movl	%r9d, %r12d
	xorl	%r10d, %r12d
	andl	%r12d, %esi
	xorl	%r10d, %esi
	addl	%esi, %r8d
	movl	%r12d, %esi
	rorx	$22, %r9d, %r12d
	rorx	$13, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	movl	24(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	20(%rsp), %ebp
	addl	56(%rsp), %ebp
	movl	12(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 20(%rsp)
	addl	glob_data + 148(%rip), %edx
	addl	%ebp, %edx
	andnl	%ecx, %ebx, %r12d
	addl	%r12d, %edx
	movl	%eax, %r12d
	andl	%ebx, %r12d
	addl	%r12d, %edx
	rorx	$25, %ebx, %r12d
	rorx	$11, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	addl	%edx, %r11d
	movl	%r8d, %r12d
	xorl	%r9d, %r12d
	andl	%r12d, %esi
	xorl	%r9d, %esi
	addl	%esi, %edx
	movl	%r12d, %esi
	rorx	$22, %r8d, %r12d
	rorx	$13, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	movl	28(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	24(%rsp), %ebp
	addl	60(%rsp), %ebp
	movl	16(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 24(%rsp)
	addl	glob_data + 152(%rip), %ecx
	addl	%ebp, %ecx
	andnl	%eax, %r11d, %r12d
	addl	%r12d, %ecx
	movl	%ebx, %r12d
	andl	%r11d, %r12d
	addl	%r12d, %ecx
	rorx	$25, %r11d, %r12d
	rorx	$11, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	addl	%ecx, %r10d
	movl	%edx, %r12d
	xorl	%r8d, %r12d
	andl	%r12d, %esi
	xorl	%r8d, %esi
	addl	%esi, %ecx
	movl	%r12d, %esi
	rorx	$22, %edx, %r12d
	rorx	$13, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	movl	32(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	28(%rsp), %ebp
	addl	(%rsp), %ebp
	movl	20(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 28(%rsp)
	addl	glob_data + 156(%rip), %eax
	addl	%ebp, %eax
	andnl	%ebx, %r10d, %r12d
	addl	%r12d, %eax
	movl	%r11d, %r12d
	andl	%r10d, %r12d
	addl	%r12d, %eax
	rorx	$25, %r10d, %r12d
	rorx	$11, %r10d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r10d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %eax
	addl	%eax, %r9d
	movl	%ecx, %r12d
	xorl	%edx, %r12d
	andl	%r12d, %esi
	xorl	%edx, %esi
	addl	%esi, %eax
	movl	%r12d, %esi
	rorx	$22, %ecx, %r12d
	rorx	$13, %ecx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %ecx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %eax
	movl	36(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	32(%rsp), %ebp
	addl	4(%rsp), %ebp
	movl	24(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 32(%rsp)
	addl	glob_data + 160(%rip), %ebx
	addl	%ebp, %ebx
	andnl	%r11d, %r9d, %r12d
	addl	%r12d, %ebx
	movl	%r10d, %r12d
	andl	%r9d, %r12d
	addl	%r12d, %ebx
	rorx	$25, %r9d, %r12d
	rorx	$11, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	addl	%ebx, %r8d
	movl	%eax, %r12d
	xorl	%ecx, %r12d
	andl	%r12d, %esi
	xorl	%ecx, %esi
	addl	%esi, %ebx
	movl	%r12d, %esi
	rorx	$22, %eax, %r12d
	rorx	$13, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	movl	40(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	36(%rsp), %ebp
	addl	8(%rsp), %ebp
	movl	28(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 36(%rsp)
	addl	glob_data + 164(%rip), %r11d
	addl	%ebp, %r11d
	andnl	%r10d, %r8d, %r12d
	addl	%r12d, %r11d
	movl	%r9d, %r12d
	andl	%r8d, %r12d
	addl	%r12d, %r11d
	rorx	$25, %r8d, %r12d
	rorx	$11, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	addl	%r11d, %edx
	movl	%ebx, %r12d
	xorl	%eax, %r12d
	andl	%r12d, %esi
	xorl	%eax, %esi
	addl	%esi, %r11d
	movl	%r12d, %esi
	rorx	$22, %ebx, %r12d
	rorx	$13, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	movl	44(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	40(%rsp), %ebp
	addl	12(%rsp), %ebp
	movl	32(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 40(%rsp)
	addl	glob_data + 168(%rip), %r10d
	addl	%ebp, %r10d
	andnl	%r9d, %edx, %r12d
	addl	%r12d, %r10d
	movl	%r8d, %r12d
	andl	%edx, %r12d
	addl	%r12d, %r10d
	rorx	$25, %edx, %r12d
	rorx	$11, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	addl	%r10d, %ecx
	movl	%r11d, %r12d
	xorl	%ebx, %r12d
	andl	%r12d, %esi
	xorl	%ebx, %esi
	addl	%esi, %r10d
	movl	%r12d, %esi
	rorx	$22, %r11d, %r12d
	rorx	$13, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	movl	48(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	44(%rsp), %ebp
	addl	16(%rsp), %ebp
	movl	36(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 44(%rsp)
	addl	glob_data + 172(%rip), %r9d
	addl	%ebp, %r9d
	andnl	%r8d, %ecx, %r12d
	addl	%r12d, %r9d
	movl	%edx, %r12d
	andl	%ecx, %r12d
	addl	%r12d, %r9d
	rorx	$25, %ecx, %r12d
	rorx	$11, %ecx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ecx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	addl	%r9d, %eax
	movl	%r10d, %r12d
	xorl	%r11d, %r12d
	andl	%r12d, %esi
	xorl	%r11d, %esi
	addl	%esi, %r9d
	movl	%r12d, %esi
	rorx	$22, %r10d, %r12d
	rorx	$13, %r10d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r10d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	movl	52(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	48(%rsp), %ebp
	addl	20(%rsp), %ebp
	movl	40(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 48(%rsp)
	addl	glob_data + 176(%rip), %r8d
	addl	%ebp, %r8d
	andnl	%edx, %eax, %r12d
	addl	%r12d, %r8d
	movl	%ecx, %r12d
	andl	%eax, %r12d
	addl	%r12d, %r8d
	rorx	$25, %eax, %r12d
	rorx	$11, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	addl	%r8d, %ebx
	movl	%r9d, %r12d
	xorl	%r10d, %r12d
	andl	%r12d, %esi
	xorl	%r10d, %esi
	addl	%esi, %r8d
	movl	%r12d, %esi
	rorx	$22, %r9d, %r12d
	rorx	$13, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	movl	56(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	52(%rsp), %ebp
	addl	24(%rsp), %ebp
	movl	44(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 52(%rsp)
	addl	glob_data + 180(%rip), %edx
	addl	%ebp, %edx
	andnl	%ecx, %ebx, %r12d
	addl	%r12d, %edx
	movl	%eax, %r12d
	andl	%ebx, %r12d
	addl	%r12d, %edx
	rorx	$25, %ebx, %r12d
	rorx	$11, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	addl	%edx, %r11d
	movl	%r8d, %r12d
	xorl	%r9d, %r12d
	andl	%r12d, %esi
	xorl	%r9d, %esi
	addl	%esi, %edx
	movl	%r12d, %esi
	rorx	$22, %r8d, %r12d
	rorx	$13, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	movl	60(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	56(%rsp), %ebp
	addl	28(%rsp), %ebp
	movl	48(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 56(%rsp)
	addl	glob_data + 184(%rip), %ecx
	addl	%ebp, %ecx
	andnl	%eax, %r11d, %r12d
	addl	%r12d, %ecx
	movl	%ebx, %r12d
	andl	%r11d, %r12d
	addl	%r12d, %ecx
	rorx	$25, %r11d, %r12d
	rorx	$11, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	addl	%ecx, %r10d
	movl	%edx, %r12d
	xorl	%r8d, %r12d
	andl	%r12d, %esi
	xorl	%r8d, %esi
	addl	%esi, %ecx
	movl	%r12d, %esi
	rorx	$22, %edx, %r12d
	rorx	$13, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	movl	(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	60(%rsp), %ebp
	addl	32(%rsp), %ebp
	movl	52(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 60(%rsp)
	addl	glob_data + 188(%rip), %eax
	addl	%ebp, %eax
	andnl	%ebx, %r10d, %r12d
	addl	%r12d, %eax
	movl	%r11d, %r12d
	andl	%r10d, %r12d
	addl	%r12d, %eax
	rorx	$25, %r10d, %r12d
	rorx	$11, %r10d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r10d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %eax
	addl	%eax, %r9d
	movl	%ecx, %r12d
	xorl	%edx, %r12d
	andl	%r12d, %esi
	xorl	%edx, %esi
	addl	%esi, %eax
	movl	%r12d, %esi
	rorx	$22, %ecx, %r12d
	rorx	$13, %ecx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %ecx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %eax
	movl	4(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	(%rsp), %ebp
	addl	36(%rsp), %ebp
	movl	56(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, (%rsp)
	addl	glob_data + 192(%rip), %ebx
	addl	%ebp, %ebx
	andnl	%r11d, %r9d, %r12d
	addl	%r12d, %ebx
	movl	%r10d, %r12d
	andl	%r9d, %r12d
	addl	%r12d, %ebx
	rorx	$25, %r9d, %r12d
	rorx	$11, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	addl	%ebx, %r8d
	movl	%eax, %r12d
	xorl	%ecx, %r12d
	andl	%r12d, %esi
	xorl	%ecx, %esi
	addl	%esi, %ebx
	movl	%r12d, %esi
	rorx	$22, %eax, %r12d
	rorx	$13, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	movl	8(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	4(%rsp), %ebp
	addl	40(%rsp), %ebp
	movl	60(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 4(%rsp)
	addl	glob_data + 196(%rip), %r11d
	addl	%ebp, %r11d
	andnl	%r10d, %r8d, %r12d
	addl	%r12d, %r11d
	movl	%r9d, %r12d
	andl	%r8d, %r12d
	addl	%r12d, %r11d
	rorx	$25, %r8d, %r12d
	rorx	$11, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	addl	%r11d, %edx
	movl	%ebx, %r12d
	xorl	%eax, %r12d
	andl	%r12d, %esi
	xorl	%eax, %esi
	addl	%esi, %r11d
	movl	%r12d, %esi
	rorx	$22, %ebx, %r12d
	rorx	$13, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	movl	12(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	8(%rsp), %ebp
	addl	44(%rsp), %ebp
	movl	(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 8(%rsp)
	addl	glob_data + 200(%rip), %r10d
	addl	%ebp, %r10d
	andnl	%r9d, %edx, %r12d
	addl	%r12d, %r10d
	movl	%r8d, %r12d
	andl	%edx, %r12d
	addl	%r12d, %r10d
	rorx	$25, %edx, %r12d
	rorx	$11, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	addl	%r10d, %ecx
	movl	%r11d, %r12d
	xorl	%ebx, %r12d
	andl	%r12d, %esi
	xorl	%ebx, %esi
	addl	%esi, %r10d
	movl	%r12d, %esi
	rorx	$22, %r11d, %r12d
	rorx	$13, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	movl	16(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	12(%rsp), %ebp
	addl	48(%rsp), %ebp
	movl	4(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 12(%rsp)
	addl	glob_data + 204(%rip), %r9d
	addl	%ebp, %r9d
	andnl	%r8d, %ecx, %r12d
	addl	%r12d, %r9d
	movl	%edx, %r12d
	andl	%ecx, %r12d
	addl	%r12d, %r9d
	rorx	$25, %ecx, %r12d
	rorx	$11, %ecx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ecx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	addl	%r9d, %eax
	movl	%r10d, %r12d
	xorl	%r11d, %r12d
	andl	%r12d, %esi
	xorl	%r11d, %esi
	addl	%esi, %r9d
	movl	%r12d, %esi
	rorx	$22, %r10d, %r12d
	rorx	$13, %r10d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r10d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	movl	20(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	16(%rsp), %ebp
	addl	52(%rsp), %ebp
	movl	8(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 16(%rsp)
	addl	glob_data + 208(%rip), %r8d
	addl	%ebp, %r8d
	andnl	%edx, %eax, %r12d
	addl	%r12d, %r8d
	movl	%ecx, %r12d
	andl	%eax, %r12d
	addl	%r12d, %r8d
	rorx	$25, %eax, %r12d
	rorx	$11, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	addl	%r8d, %ebx
	movl	%r9d, %r12d
	xorl	%r10d, %r12d
	andl	%r12d, %esi
	xorl	%r10d, %esi
	addl	%esi, %r8d
	movl	%r12d, %esi
	rorx	$22, %r9d, %r12d
	rorx	$13, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	movl	24(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	20(%rsp), %ebp
	addl	56(%rsp), %ebp
	movl	12(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 20(%rsp)
	addl	glob_data + 212(%rip), %edx
	addl	%ebp, %edx
	andnl	%ecx, %ebx, %r12d
	addl	%r12d, %edx
	movl	%eax, %r12d
	andl	%ebx, %r12d
	addl	%r12d, %edx
	rorx	$25, %ebx, %r12d
	rorx	$11, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	addl	%edx, %r11d
	movl	%r8d, %r12d
	xorl	%r9d, %r12d
	andl	%r12d, %esi
	xorl	%r9d, %esi
	addl	%esi, %edx
	movl	%r12d, %esi
	rorx	$22, %r8d, %r12d
	rorx	$13, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	movl	28(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	24(%rsp), %ebp
	addl	60(%rsp), %ebp
	movl	16(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 24(%rsp)
	addl	glob_data + 216(%rip), %ecx
	addl	%ebp, %ecx
	andnl	%eax, %r11d, %r12d
	addl	%r12d, %ecx
	movl	%ebx, %r12d
	andl	%r11d, %r12d
	addl	%r12d, %ecx
	rorx	$25, %r11d, %r12d
	rorx	$11, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	addl	%ecx, %r10d
	movl	%edx, %r12d
	xorl	%r8d, %r12d
	andl	%r12d, %esi
	xorl	%r8d, %esi
	addl	%esi, %ecx
	movl	%r12d, %esi
	rorx	$22, %edx, %r12d
	rorx	$13, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	movl	32(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	28(%rsp), %ebp
	addl	(%rsp), %ebp
	movl	20(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 28(%rsp)
	addl	glob_data + 220(%rip), %eax
	addl	%ebp, %eax
	andnl	%ebx, %r10d, %r12d
	addl	%r12d, %eax
	movl	%r11d, %r12d
	andl	%r10d, %r12d
	addl	%r12d, %eax
	rorx	$25, %r10d, %r12d
	rorx	$11, %r10d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r10d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %eax
	addl	%eax, %r9d
	movl	%ecx, %r12d
	xorl	%edx, %r12d
	andl	%r12d, %esi
	xorl	%edx, %esi
	addl	%esi, %eax
	movl	%r12d, %esi
	rorx	$22, %ecx, %r12d
	rorx	$13, %ecx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %ecx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %eax
	movl	36(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	32(%rsp), %ebp
	addl	4(%rsp), %ebp
	movl	24(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 32(%rsp)
	addl	glob_data + 224(%rip), %ebx
	addl	%ebp, %ebx
	andnl	%r11d, %r9d, %r12d
	addl	%r12d, %ebx
	movl	%r10d, %r12d
	andl	%r9d, %r12d
	addl	%r12d, %ebx
	rorx	$25, %r9d, %r12d
	rorx	$11, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	addl	%ebx, %r8d
	movl	%eax, %r12d
	xorl	%ecx, %r12d
	andl	%r12d, %esi
	xorl	%ecx, %esi
	addl	%esi, %ebx
	movl	%r12d, %esi
	rorx	$22, %eax, %r12d
	rorx	$13, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	movl	40(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	36(%rsp), %ebp
	addl	8(%rsp), %ebp
	movl	28(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 36(%rsp)
	addl	glob_data + 228(%rip), %r11d
	addl	%ebp, %r11d
	andnl	%r10d, %r8d, %r12d
	addl	%r12d, %r11d
	movl	%r9d, %r12d
	andl	%r8d, %r12d
	addl	%r12d, %r11d
	rorx	$25, %r8d, %r12d
	rorx	$11, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	addl	%r11d, %edx
	movl	%ebx, %r12d
	xorl	%eax, %r12d
	andl	%r12d, %esi
	xorl	%eax, %esi
	addl	%esi, %r11d
	movl	%r12d, %esi
	rorx	$22, %ebx, %r12d
	rorx	$13, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r11d
	movl	44(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	40(%rsp), %ebp
	addl	12(%rsp), %ebp
	movl	32(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 40(%rsp)
	addl	glob_data + 232(%rip), %r10d
	addl	%ebp, %r10d
	andnl	%r9d, %edx, %r12d
	addl	%r12d, %r10d
	movl	%r8d, %r12d
	andl	%edx, %r12d
	addl	%r12d, %r10d
	rorx	$25, %edx, %r12d
	rorx	$11, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	addl	%r10d, %ecx
	movl	%r11d, %r12d
	xorl	%ebx, %r12d
	andl	%r12d, %esi
	xorl	%ebx, %esi
	addl	%esi, %r10d
	movl	%r12d, %esi
	rorx	$22, %r11d, %r12d
	rorx	$13, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r10d
	movl	48(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	44(%rsp), %ebp
	addl	16(%rsp), %ebp
	movl	36(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 44(%rsp)
	addl	glob_data + 236(%rip), %r9d
	addl	%ebp, %r9d
	andnl	%r8d, %ecx, %r12d
	addl	%r12d, %r9d
	movl	%edx, %r12d
	andl	%ecx, %r12d
	addl	%r12d, %r9d
	rorx	$25, %ecx, %r12d
	rorx	$11, %ecx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ecx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	addl	%r9d, %eax
	movl	%r10d, %r12d
	xorl	%r11d, %r12d
	andl	%r12d, %esi
	xorl	%r11d, %esi
	addl	%esi, %r9d
	movl	%r12d, %esi
	rorx	$22, %r10d, %r12d
	rorx	$13, %r10d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r10d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r9d
	movl	52(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	48(%rsp), %ebp
	addl	20(%rsp), %ebp
	movl	40(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 48(%rsp)
	addl	glob_data + 240(%rip), %r8d
	addl	%ebp, %r8d
	andnl	%edx, %eax, %r12d
	addl	%r12d, %r8d
	movl	%ecx, %r12d
	andl	%eax, %r12d
	addl	%r12d, %r8d
	rorx	$25, %eax, %r12d
	rorx	$11, %eax, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %eax, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	addl	%r8d, %ebx
	movl	%r9d, %r12d
	xorl	%r10d, %r12d
	andl	%r12d, %esi
	xorl	%r10d, %esi
	addl	%esi, %r8d
	movl	%r12d, %esi
	rorx	$22, %r9d, %r12d
	rorx	$13, %r9d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r9d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %r8d
	movl	56(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	52(%rsp), %ebp
	addl	24(%rsp), %ebp
	movl	44(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 52(%rsp)
	addl	glob_data + 244(%rip), %edx
	addl	%ebp, %edx
	andnl	%ecx, %ebx, %r12d
	addl	%r12d, %edx
	movl	%eax, %r12d
	andl	%ebx, %r12d
	addl	%r12d, %edx
	rorx	$25, %ebx, %r12d
	rorx	$11, %ebx, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %ebx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	addl	%edx, %r11d
	movl	%r8d, %r12d
	xorl	%r9d, %r12d
	andl	%r12d, %esi
	xorl	%r9d, %esi
	addl	%esi, %edx
	movl	%r12d, %esi
	rorx	$22, %r8d, %r12d
	rorx	$13, %r8d, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %r8d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %edx
	movl	60(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	56(%rsp), %ebp
	addl	28(%rsp), %ebp
	movl	48(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	movl	%ebp, 56(%rsp)
	addl	glob_data + 248(%rip), %ecx
	addl	%ebp, %ecx
	andnl	%eax, %r11d, %r12d
	addl	%r12d, %ecx
	movl	%ebx, %r12d
	andl	%r11d, %r12d
	addl	%r12d, %ecx
	rorx	$25, %r11d, %r12d
	rorx	$11, %r11d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r11d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	addl	%ecx, %r10d
	movl	%edx, %r12d
	xorl	%r8d, %r12d
	andl	%r12d, %esi
	xorl	%r8d, %esi
	addl	%esi, %ecx
	movl	%r12d, %esi
	rorx	$22, %edx, %r12d
	rorx	$13, %edx, %r13d
	xorl	%r13d, %r12d
	rorx	$2, %edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ecx
	movl	(%rsp), %r12d
	rorx	$11, %r12d, %ebp
	xorl	%r12d, %ebp
	rorl	$7, %ebp
	shrl	$3, %r12d
	xorl	%r12d, %ebp
	addl	60(%rsp), %ebp
	addl	32(%rsp), %ebp
	movl	52(%rsp), %r12d
	rorx	$2, %r12d, %r13d
	xorl	%r12d, %r13d
	rorl	$17, %r13d
	shrl	$10, %r12d
	xorl	%r12d, %r13d
	addl	%r13d, %ebp
	addl	glob_data + 252(%rip), %eax
	addl	%ebp, %eax
	andnl	%ebx, %r10d, %r12d
	addl	%r12d, %eax
	movl	%r11d, %r12d
	andl	%r10d, %r12d
	addl	%r12d, %eax
	rorx	$25, %r10d, %r12d
	rorx	$11, %r10d, %r13d
	xorl	%r13d, %r12d
	rorx	$6, %r10d, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %eax
	addl	%eax, %r9d
	movl	%ecx, %r12d
	xorl	%edx, %r12d
	andl	%r12d, %esi
	xorl	%edx, %esi
	addl	%esi, %eax
	rorx	$22, %ecx, %esi
	rorx	$13, %ecx, %r13d
	xorl	%r13d, %esi
	rorx	$2, %ecx, %r13d
	xorl	%r13d, %esi
	addl	%esi, %eax
	addl	%eax, (%rdi)
	addl	%ecx, 4(%rdi)
	addl	%edx, 8(%rdi)
	addl	%r8d, 12(%rdi)
	addl	%r9d, 16(%rdi)
	addl	%r10d, 20(%rdi)
	addl	%r11d, 24(%rdi)
	addl	%ebx, 28(%rdi)
	movq	64(%rsp), %r13
	movq	72(%rsp), %r12
	movq	80(%rsp), %rbp
	movq	88(%rsp), %rbx
	movq	96(%rsp), %rsp
	ret
	.data
	.p2align	5
glob_data:
G$K:
	.byte	152,  47, 138,  66, 145,  68,  55, 113, 207, 251, 192, 181, 165, 219, 181, 233
	.byte	 91, 194,  86,  57, 241,  17, 241,  89, 164, 130,  63, 146, 213,  94,  28, 171
	.byte	152, 170,   7, 216,   1,  91, 131,  18, 190, 133,  49,  36, 195, 125,  12,  85
	.byte	116,  93, 190, 114, 254, 177, 222, 128, 167,   6, 220, 155, 116, 241, 155, 193
	.byte	193, 105, 155, 228, 134,  71, 190, 239, 198, 157, 193,  15, 204, 161,  12,  36
	.byte	111,  44, 233,  45, 170, 132, 116,  74, 220, 169, 176,  92, 218, 136, 249, 118
	.byte	 82,  81,  62, 152, 109, 198,  49, 168, 200,  39,   3, 176, 199, 127,  89, 191
	.byte	243,  11, 224, 198,  71, 145, 167, 213,  81,  99, 202,   6, 103,  41,  41,  20
	.byte	133,  10, 183,  39,  56,  33,  27,  46, 252, 109,  44,  77,  19,  13,  56,  83
	.byte	 84, 115,  10, 101, 187,  10, 106, 118,  46, 201, 194, 129, 133,  44, 114, 146
	.byte	161, 232, 191, 162,  75, 102,  26, 168, 112, 139,  75, 194, 163,  81, 108, 199
	.byte	 25, 232, 146, 209,  36,   6, 153, 214, 133,  53,  14, 244, 112, 160, 106,  16
	.byte	 22, 193, 164,  25,   8, 108,  55,  30,  76, 119,  72,  39, 181, 188, 176,  52
	.byte	179,  12,  28,  57,  74, 170, 216,  78,  79, 202, 156,  91, 243, 111,  46, 104
	.byte	238, 130, 143, 116, 111,  99, 165, 120,  20, 120, 200, 132,   8,   2, 199, 140
	.byte	250, 255, 190, 144, 235, 108,  80, 164, 247, 163, 249, 190, 242, 120, 113, 198
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
