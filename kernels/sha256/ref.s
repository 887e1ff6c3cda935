	.att_syntax
	.text
	.p2align	5
	.global	sha256_compress
	.type	sha256_compress, %function
sha256_compress:
	movq	%rsp, %rax
	leaq	-304(%rsp), %rsp
	andq	$-8, %rsp
	movq	%r13, 264(%rsp)
	movq	%r12, 272(%rsp)
	movq	%rbp, 280(%rsp)
	movq	%rbx, 288(%rsp)
	movq	%rax, 296(%rsp)
	movl	(%rsi), %eax
	bswapl	%eax
	movl	%eax, 8(%rsp)
	movl	4(%rsi), %eax
	bswapl	%eax
	movl	%eax, 12(%rsp)
	movl	8(%rsi), %eax
	bswapl	%eax
	movl	%eax, 16(%rsp)
	movl	12(%rsi), %eax
	bswapl	%eax
	movl	%eax, 20(%rsp)
	movl	16(%rsi), %eax
	bswapl	%eax
	movl	%eax, 24(%rsp)
	movl	20(%rsi), %eax
	bswapl	%eax
	movl	%eax, 28(%rsp)
	movl	24(%rsi), %eax
	bswapl	%eax
	movl	%eax, 32(%rsp)
	movl	28(%rsi), %eax
	bswapl	%eax
	movl	%eax, 36(%rsp)
	movl	32(%rsi), %eax
	bswapl	%eax
	movl	%eax, 40(%rsp)
	movl	36(%rsi), %eax
	bswapl	%eax
	movl	%eax, 44(%rsp)
	movl	40(%rsi), %eax
	bswapl	%eax
	movl	%eax, 48(%rsp)
	movl	44(%rsi), %eax
	bswapl	%eax
	movl	%eax, 52(%rsp)
	movl	48(%rsi), %eax
	bswapl	%eax
	movl	%eax, 56(%rsp)
	movl	52(%rsi), %eax
	bswapl	%eax
	movl	%eax, 60(%rsp)
	movl	56(%rsi), %eax
	bswapl	%eax
	movl	%eax, 64(%rsp)
	movl	60(%rsi), %eax
	bswapl	%eax
	movl	%eax, 68(%rsp)
	movq	$16, %r10
	jmp 	Lsha256_compress$3
Lsha256_compress$4:
	movl	(%rsp,%r10,4), %eax
	movl	%eax, %r11d
	rorl	$17, %r11d
	movl	%eax, %ecx
	rorl	$19, %ecx
	xorl	%ecx, %r11d
	shrl	$10, %eax
	xorl	%eax, %r11d
	addl	-20(%rsp,%r10,4), %r11d
	movl	-52(%rsp,%r10,4), %eax
	movl	%eax, %ecx
	rorl	$7, %ecx
	movl	%eax, %edx
	rorl	$18, %edx
	xorl	%edx, %ecx
	shrl	$3, %eax
	xorl	%eax, %ecx
	addl	%ecx, %r11d
	addl	-56(%rsp,%r10,4), %r11d
	movl	%r11d, 8(%rsp,%r10,4)
	incq	%r10
Lsha256_compress$3:
	cmpq	$64, %r10
	jb  	Lsha256_compress$4
	movl	(%rdi), %eax
	movl	4(%rdi), %ecx
	movl	8(%rdi), %edx
	movl	12(%rdi), %esi
	movl	16(%rdi), %ebp
	movl	20(%rdi), %r8d
	movl	24(%rdi), %r9d
	movl	28(%rdi), %r12d
	movq	%rdi, (%rsp)
	leaq	glob_data + 0(%rip), %rdi
	movq	$0, %r10
	jmp 	Lsha256_compress$1
Lsha256_compress$2:
	movl	%r12d, %r11d
	movl	%ebp, %ebx
	rorl	$6, %ebx
	movl	%ebp, %r12d
	rorl	$11, %r12d
	xorl	%r12d, %ebx
	movl	%ebp, %r12d
	rorl	$25, %r12d
	xorl	%r12d, %ebx
	addl	%ebx, %r11d
	movl	%ebp, %ebx
	andl	%r8d, %ebx
	movl	%ebp, %r12d
	notl	%r12d
	andl	%r9d, %r12d
	xorl	%r12d, %ebx
	addl	%ebx, %r11d
	addl	(%rdi,%r10,4), %r11d
	addl	8(%rsp,%r10,4), %r11d
	movl	%eax, %ebx
	rorl	$2, %ebx
	movl	%eax, %r12d
	rorl	$13, %r12d
	xorl	%r12d, %ebx
	movl	%eax, %r12d
	rorl	$22, %r12d
	xorl	%r12d, %ebx
	movl	%eax, %r12d
	andl	%ecx, %r12d
	movl	%eax, %r13d
	andl	%edx, %r13d
	xorl	%r13d, %r12d
	movl	%ecx, %r13d
	andl	%edx, %r13d
	xorl	%r13d, %r12d
	addl	%r12d, %ebx
	movl	%r9d, %r12d
	movl	%r8d, %r9d
	movl	%ebp, %r8d
	movl	%esi, %ebp
	movl	%edx, %esi
	movl	%ecx, %edx
	movl	%eax, %ecx
	addl	%r11d, %ebp
	leal	(%r11,%rbx), %eax
	incq	%r10
Lsha256_compress$1:
	cmpq	$64, %r10
	jb  	Lsha256_compress$2
	movq	(%rsp), %rdi
	addl	%eax, (%rdi)
	addl	%ecx, 4(%rdi)
	addl	%edx, 8(%rdi)
	addl	%esi, 12(%rdi)
	addl	%ebp, 16(%rdi)
	addl	%r8d, 20(%rdi)
	addl	%r9d, 24(%rdi)
	addl	%r12d, 28(%rdi)
	movq	264(%rsp), %r13
	movq	272(%rsp), %r12
	movq	280(%rsp), %rbp
	movq	288(%rsp), %rbx
	movq	296(%rsp), %rsp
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
