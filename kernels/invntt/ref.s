	.att_syntax
	.text
	.p2align	5
	.global	invntt
	.type	invntt, %function
invntt:
	movq	%rsp, %rax
	leaq	-24(%rsp), %rsp
	andq	$-8, %rsp
	movq	%rbp, (%rsp)
	movq	%rbx, 8(%rsp)
	movq	%rax, 16(%rsp)
	leaq	glob_data + 0(%rip), %rax
	movq	$127, %rcx
	movq	$2, %rdx
	jmp 	Linvntt$3
Linvntt$4:
	movq	$0, %r9
	jmp 	Linvntt$5
Linvntt$6:
	movswl	(%rax,%rcx,2), %esi
	decq	%rcx
	movq	%r9, %r8
	leaq	(%r9,%rdx), %r9
	jmp 	Linvntt$7
Linvntt$8:
	leaq	(%r8,%rdx), %r10
	movswl	(%rdi,%r8,2), %ebp
	movswl	(%rdi,%r10,2), %r11d
	leal	(%rbp,%r11), %ebx
	subl	%ebp, %r11d
	imull	$20159, %ebx, %ebp
	addl	$33554432, %ebp
	sarl	$26, %ebp
	imull	$3329, %ebp, %ebp
	subl	%ebp, %ebx
	imull	%esi, %r11d
	imull	$-3327, %r11d, %ebp
	movswl	%bp, %ebp
	imull	$3329, %ebp, %ebp
	subl	%ebp, %r11d
	sarl	$16, %r11d
	movw	%bx, (%rdi,%r8,2)
	movw	%r11w, (%rdi,%r10,2)
	incq	%r8
Linvntt$7:
	cmpq	%r9, %r8
	jb  	Linvntt$8
	addq	%rdx, %r9
Linvntt$5:
	cmpq	$256, %r9
	jb  	Linvntt$6
	shlq	$1, %rdx
Linvntt$3:
	cmpq	$128, %rdx
	jbe 	Linvntt$4
	movl	$512, %esi
	movq	$0, %r8
	jmp 	Linvntt$1
Linvntt$2:
	movswl	(%rdi,%r8,2), %r11d
	imull	%esi, %r11d
	imull	$-3327, %r11d, %eax
	movswl	%ax, %eax
	imull	$3329, %eax, %eax
	subl	%eax, %r11d
	sarl	$16, %r11d
	movw	%r11w, (%rdi,%r8,2)
	incq	%r8
Linvntt$1:
	cmpq	$256, %r8
	jb  	Linvntt$2
	movq	(%rsp), %rbp
	movq	8(%rsp), %rbx
	movq	16(%rsp), %rsp
	ret
	.data
	.p2align	5
glob_data:
G$ZETAS:
	.byte	236, 251,  10, 253, 153, 254,  19, 250, 213,   5, 142,   5,  31,   1, 202,   0
	.byte	 85, 255, 110,   2,  41,   6, 182,   0, 194,   3,  78, 251,  62, 250, 188,   5
	.byte	 61,   2, 211, 250,   8,   1, 127,   1, 195, 252, 178,   5, 190, 249, 126, 255
	.byte	 87, 253, 249,   3, 220,   2,  96,   2, 250, 249, 155,   1,  51, 255, 221, 249
	.byte	199,   4, 140,   2, 216, 253, 247,   3, 243, 250, 211,   5, 230, 254, 248, 249
	.byte	  4,   2, 248, 255, 192, 254, 102, 253, 174, 249, 118, 251, 126,   0, 189,   5
	.byte	171, 252, 166, 255, 241, 254,  62,   3, 107,   0, 115, 250,   9, 255,  73, 252
	.byte	114, 254, 193,   3,  28, 250,  43, 253, 192,   1, 215, 251, 165,   2,   5, 251
	.byte	177, 251, 174,   1,  43,   2,  75,   3,  29, 251, 103,   3,  14,   6, 105,   0
	.byte	166,   1,  75,   2, 177,   0,  21, 255, 221, 254,  52, 254,  38,   6, 117,   6
	.byte	 10, 255,  10,   3, 135,   4, 109, 255, 247, 252, 203,   5, 166, 253,  95,   4
	.byte	202, 249, 132,   2, 152, 252,  93,   1, 162,   1,  73,   1, 100, 255, 181, 255
	.byte	 49,   3,  73,   4,  91,   2,  98,   2,  42,   5, 251, 250,  71, 250, 128,   1
	.byte	 65, 251, 120, 255, 194,   4, 201, 250, 150, 252, 220,   0,  93, 251, 133, 249
	.byte	 95, 251,   6, 250,   2, 251,  26,   3,  26, 250, 170, 252, 154, 252, 222,   1
	.byte	148, 255, 204, 254, 228,   3, 223,   3, 190,   3,  76, 250, 242,   5,  92,   6
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
