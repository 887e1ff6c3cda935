	.att_syntax
	.text
	.p2align	5
	.global	chacha20_xor
	.type	chacha20_xor, %function
chacha20_xor:
	movq	%rsp, %rax
	leaq	-200(%rsp), %rsp
	andq	$-8, %rsp
	movq	%r14, 152(%rsp)
	movq	%r13, 160(%rsp)
	movq	%r12, 168(%rsp)
	movq	%rbp, 176(%rsp)
	movq	%rbx, 184(%rsp)
	movq	%rax, 192(%rsp)
	movl	glob_data + 0(%rip), %eax
	movl	%eax, 24(%rsp)
	movl	glob_data + 4(%rip), %eax
	movl	%eax, 28(%rsp)
	movl	glob_data + 8(%rip), %eax
	movl	%eax, 32(%rsp)
	movl	glob_data + 12(%rip), %eax
	movl	%eax, 36(%rsp)
	movl	(%rcx), %eax
	movl	%eax, 40(%rsp)
	movl	4(%rcx), %eax
	movl	%eax, 44(%rsp)
	movl	8(%rcx), %eax
	movl	%eax, 48(%rsp)
	movl	12(%rcx), %eax
	movl	%eax, 52(%rsp)
	movl	16(%rcx), %eax
	movl	%eax, 56(%rsp)
	movl	20(%rcx), %eax
	movl	%eax, 60(%rsp)
	movl	24(%rcx), %eax
	movl	%eax, 64(%rsp)
	movl	28(%rcx), %eax
	movl	%eax, 68(%rsp)
	movl	32(%rcx), %eax
	movl	%eax, 72(%rsp)
	movl	36(%rcx), %eax
	movl	%eax, 76(%rsp)
	movl	40(%rcx), %eax
	movl	%eax, 80(%rsp)
	movl	44(%rcx), %eax
	movl	%eax, 84(%rsp)
	jmp 	Lchacha20_xor$1
Lchacha20_xor$2:
	movq	%rdi, (%rsp)
	movq	%rsi, 8(%rsp)
	movq	%rdx, 16(%rsp)
	movl	24(%rsp), %eax
	movl	28(%rsp), %ecx
	movl	32(%rsp), %edx
	movl	36(%rsp), %esi
	movl	40(%rsp), %edi
	movl	44(%rsp), %r8d
	movl	48(%rsp), %r9d
	movl	52(%rsp), %r10d
	movl	56(%rsp), %r11d
	movl	%r11d, 120(%rsp)
	movl	60(%rsp), %r11d
	movl	%r11d, 124(%rsp)
	movl	64(%rsp), %r11d
	movl	%r11d, 128(%rsp)
	movl	68(%rsp), %r11d
	movl	%r11d, 132(%rsp)
	movl	72(%rsp), %r11d
	movl	76(%rsp), %ebx
	movl	80(%rsp), %ebp
	movl	84(%rsp), %r12d
	movl	$10, %r13d
Lchacha20_xor$5:
	movl	120(%rsp), %r14d
	addl	%edi, %eax
	xorl	%eax, %r11d
	roll	$16, %r11d
	addl	%r11d, %r14d
	xorl	%r14d, %edi
	roll	$12, %edi
	addl	%edi, %eax
	xorl	%eax, %r11d
	roll	$8, %r11d
	addl	%r11d, %r14d
	xorl	%r14d, %edi
	roll	$7, %edi
	movl	%r14d, 120(%rsp)
	movl	124(%rsp), %r14d
	addl	%r8d, %ecx
	xorl	%ecx, %ebx
	roll	$16, %ebx
	addl	%ebx, %r14d
	xorl	%r14d, %r8d
	roll	$12, %r8d
	addl	%r8d, %ecx
	xorl	%ecx, %ebx
	roll	$8, %ebx
	addl	%ebx, %r14d
	xorl	%r14d, %r8d
	roll	$7, %r8d
	movl	%r14d, 124(%rsp)
	movl	128(%rsp), %r14d
	addl	%r9d, %edx
	xorl	%edx, %ebp
	roll	$16, %ebp
	addl	%ebp, %r14d
	xorl	%r14d, %r9d
	roll	$12, %r9d
	addl	%r9d, %edx
	xorl	%edx, %ebp
	roll	$8, %ebp
	addl	%ebp, %r14d
	xorl	%r14d, %r9d
	roll	$7, %r9d
	movl	%r14d, 128(%rsp)
	movl	132(%rsp), %r14d
	addl	%r10d, %esi
	xorl	%esi, %r12d
	roll	$16, %r12d
	addl	%r12d, %r14d
	xorl	%r14d, %r10d
	roll	$12, %r10d
	addl	%r10d, %esi
	xorl	%esi, %r12d
	roll	$8, %r12d
	addl	%r12d, %r14d
	xorl	%r14d, %r10d
	roll	$7, %r10d
	movl	%r14d, 132(%rsp)
	movl	128(%rsp), %r14d
	addl	%r8d, %eax
	xorl	%eax, %r12d
	roll	$16, %r12d
	addl	%r12d, %r14d
	xorl	%r14d, %r8d
	roll	$12, %r8d
	addl	%r8d, %eax
	xorl	%eax, %r12d
	roll	$8, %r12d
	addl	%r12d, %r14d
	xorl	%r14d, %r8d
	roll	$7, %r8d
	movl	%r14d, 128(%rsp)
	movl	132(%rsp), %r14d
	addl	%r9d, %ecx
	xorl	%ecx, %r11d
	roll	$16, %r11d
	addl	%r11d, %r14d
	xorl	%r14d, %r9d
	roll	$12, %r9d
	addl	%r9d, %ecx
	xorl	%ecx, %r11d
	roll	$8, %r11d
	addl	%r11d, %r14d
	xorl	%r14d, %r9d
	roll	$7, %r9d
	movl	%r14d, 132(%rsp)
	movl	120(%rsp), %r14d
	addl	%r10d, %edx
	xorl	%edx, %ebx
	roll	$16, %ebx
	addl	%ebx, %r14d
	xorl	%r14d, %r10d
	roll	$12, %r10d
	addl	%r10d, %edx
	xorl	%edx, %ebx
	roll	$8, %ebx
	addl	%ebx, %r14d
	xorl	%r14d, %r10d
	roll	$7, %r10d
	movl	%r14d, 120(%rsp)
	movl	124(%rsp), %r14d
	addl	%edi, %esi
	xorl	%esi, %ebp
	roll	$16, %ebp
	addl	%ebp, %r14d
	xorl	%r14d, %edi
	roll	$12, %edi
	addl	%edi, %esi
	xorl	%esi, %ebp
	roll	$8, %ebp
	addl	%ebp, %r14d
	xorl	%r14d, %edi
	roll	$7, %edi
	movl	%r14d, 124(%rsp)
	decl	%r13d
	cmpl	$0, %r13d
	jne 	Lchacha20_xor$5
	addl	24(%rsp), %eax
	movl	%eax, 88(%rsp)
	addl	28(%rsp), %ecx
	movl	%ecx, 92(%rsp)
	addl	32(%rsp), %edx
	movl	%edx, 96(%rsp)
	addl	36(%rsp), %esi
	movl	%esi, 100(%rsp)
	addl	40(%rsp), %edi
	movl	%edi, 104(%rsp)
	addl	44(%rsp), %r8d
	movl	%r8d, 108(%rsp)
	addl	48(%rsp), %r9d
	movl	%r9d, 112(%rsp)
	addl	52(%rsp), %r10d
	movl	%r10d, 116(%rsp)
	movl	120(%rsp), %eax
	addl	56(%rsp), %eax
	movl	%eax, 120(%rsp)
	movl	124(%rsp), %eax
	addl	60(%rsp), %eax
	movl	%eax, 124(%rsp)
	movl	128(%rsp), %eax
	addl	64(%rsp), %eax
	movl	%eax, 128(%rsp)
	movl	132(%rsp), %eax
	addl	68(%rsp), %eax
	movl	%eax, 132(%rsp)
	addl	72(%rsp), %r11d
	movl	%r11d, 136(%rsp)
	addl	76(%rsp), %ebx
	movl	%ebx, 140(%rsp)
	addl	80(%rsp), %ebp
	movl	%ebp, 144(%rsp)
	addl	84(%rsp), %r12d
	movl	%r12d, 148(%rsp)
	movq	(%rsp), %rdi
	movq	8(%rsp), %rsi
	movq	16(%rsp), %rdx
	movq	$64, %rax
	cmpq	$64, %rdx
	cmovb	%rdx, %rax
	movq	$0, %rcx
	jmp 	Lchacha20_xor$3
Lchacha20_xor$4:
	movb	(%rsi,%rcx), %r8b
	xorb	88(%rsp,%rcx), %r8b
	movb	%r8b, (%rdi,%rcx)
	incq	%rcx
Lchacha20_xor$3:
	cmpq	%rax, %rcx
	jb  	Lchacha20_xor$4
	incl	72(%rsp)
	addq	%rax, %rsi
	addq	%rax, %rdi
	subq	%rax, %rdx
Lchacha20_xor$1:
	cmpq	$0, %rdx
	jnbe	Lchacha20_xor$2
	movq	152(%rsp), %r14
	movq	160(%rsp), %r13
	movq	168(%rsp), %r12
	movq	176(%rsp), %rbp
	movq	184(%rsp), %rbx
	movq	192(%rsp), %rsp
	ret
	.data
	.p2align	5
glob_data:
G$SIGMA:
	.byte	101, 120, 112,  97, 110, 100,  32,  51,  50,  45,  98, 121, 116, 101,  32, 107
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
