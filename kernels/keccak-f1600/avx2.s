	.att_syntax
	.text
	.p2align	5
	.global	keccak_f1600_x4
	.type	keccak_f1600_x4, %function
keccak_f1600_x4:
	movq	%rsp, %r10
	leaq	-800(%rsp), %rsp
	andq	$-32, %rsp
	leaq	glob_data + 64(%rip), %rax
	movq	$0, %rcx
Lkeccak_f1600_x4$1:
	movq	%rsp, %rdx
	vmovdqu	(%rdi), %ymm4
	vmovdqu	32(%rdi), %ymm6
	vmovdqu	64(%rdi), %ymm7
	vmovdqu	96(%rdi), %ymm5
	vmovdqu	128(%rdi), %ymm9
	vpxor	160(%rdi), %ymm4, %ymm4
	vpxor	192(%rdi), %ymm6, %ymm6
	vpxor	224(%rdi), %ymm7, %ymm7
	vpxor	256(%rdi), %ymm5, %ymm5
	vpxor	288(%rdi), %ymm9, %ymm9
	vpxor	320(%rdi), %ymm4, %ymm4
	vpxor	352(%rdi), %ymm6, %ymm6
	vpxor	384(%rdi), %ymm7, %ymm7
	vpxor	416(%rdi), %ymm5, %ymm5
	vpxor	448(%rdi), %ymm9, %ymm9
	vpxor	480(%rdi), %ymm4, %ymm4
	vpxor	512(%rdi), %ymm6, %ymm6
	vpxor	544(%rdi), %ymm7, %ymm7
	vpxor	576(%rdi), %ymm5, %ymm5
	vpxor	608(%rdi), %ymm9, %ymm9
	vpxor	640(%rdi), %ymm4, %ymm4
	vpxor	672(%rdi), %ymm6, %ymm2
	vpxor	704(%rdi), %ymm7, %ymm3
	vpxor	736(%rdi), %ymm5, %ymm5
	vpxor	768(%rdi), %ymm9, %ymm6
	vpsrlq	$63, %ymm2, %ymm0
	vpaddq	%ymm2, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpxor	%ymm6, %ymm0, %ymm0
	vpsrlq	$63, %ymm3, %ymm1
	vpaddq	%ymm3, %ymm3, %ymm7
	vpor	%ymm1, %ymm7, %ymm1
	vpxor	%ymm4, %ymm1, %ymm1
	vpsrlq	$63, %ymm5, %ymm7
	vpaddq	%ymm5, %ymm5, %ymm8
	vpor	%ymm7, %ymm8, %ymm7
	vpxor	%ymm2, %ymm7, %ymm2
	vpsrlq	$63, %ymm6, %ymm7
	vpaddq	%ymm6, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	%ymm3, %ymm6, %ymm3
	vpsrlq	$63, %ymm4, %ymm7
	vpaddq	%ymm4, %ymm4, %ymm8
	vpor	%ymm7, %ymm8, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpxor	(%rdi), %ymm0, %ymm5
	vpxor	192(%rdi), %ymm1, %ymm6
	vpsrlq	$20, %ymm6, %ymm7
	vpsllq	$44, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	384(%rdi), %ymm2, %ymm7
	vpsrlq	$21, %ymm7, %ymm8
	vpsllq	$43, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	576(%rdi), %ymm3, %ymm8
	vpsrlq	$43, %ymm8, %ymm9
	vpsllq	$21, %ymm8, %ymm8
	vpor	%ymm9, %ymm8, %ymm8
	vpxor	768(%rdi), %ymm4, %ymm9
	vpsrlq	$50, %ymm9, %ymm10
	vpsllq	$14, %ymm9, %ymm9
	vpor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vpbroadcastq	(%rax,%rcx,8), %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vmovdqu	%ymm10, (%rdx)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 32(%rdx)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 64(%rdx)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 96(%rdx)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 128(%rdx)
	vpxor	96(%rdi), %ymm3, %ymm5
	vpsrlq	$36, %ymm5, %ymm7
	vpsllq	$28, %ymm5, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	288(%rdi), %ymm4, %ymm6
	vpsrlq	$44, %ymm6, %ymm7
	vpsllq	$20, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	320(%rdi), %ymm0, %ymm7
	vpsrlq	$61, %ymm7, %ymm8
	vpsllq	$3, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	512(%rdi), %ymm1, %ymm8
	vpsrlq	$19, %ymm8, %ymm9
	vpsllq	$45, %ymm8, %ymm8
	vpor	%ymm9, %ymm8, %ymm8
	vpxor	704(%rdi), %ymm2, %ymm9
	vpsrlq	$3, %ymm9, %ymm10
	vpsllq	$61, %ymm9, %ymm9
	vpor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 160(%rdx)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 192(%rdx)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 224(%rdx)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 256(%rdx)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 288(%rdx)
	vpxor	32(%rdi), %ymm1, %ymm5
	vpsrlq	$63, %ymm5, %ymm7
	vpaddq	%ymm5, %ymm5, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	224(%rdi), %ymm2, %ymm6
	vpsrlq	$58, %ymm6, %ymm7
	vpsllq	$6, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	416(%rdi), %ymm3, %ymm7
	vpsrlq	$39, %ymm7, %ymm8
	vpsllq	$25, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	608(%rdi), %ymm4, %ymm8
	vpshufb	glob_data + 32(%rip), %ymm8, %ymm8
	vpxor	640(%rdi), %ymm0, %ymm9
	vpsrlq	$46, %ymm9, %ymm10
	vpsllq	$18, %ymm9, %ymm9
	vpor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 320(%rdx)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 352(%rdx)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 384(%rdx)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 416(%rdx)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 448(%rdx)
	vpxor	128(%rdi), %ymm4, %ymm5
	vpsrlq	$37, %ymm5, %ymm7
	vpsllq	$27, %ymm5, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	160(%rdi), %ymm0, %ymm6
	vpsrlq	$28, %ymm6, %ymm7
	vpsllq	$36, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	352(%rdi), %ymm1, %ymm7
	vpsrlq	$54, %ymm7, %ymm8
	vpsllq	$10, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	544(%rdi), %ymm2, %ymm8
	vpsrlq	$49, %ymm8, %ymm9
	vpsllq	$15, %ymm8, %ymm8
	vpor	%ymm9, %ymm8, %ymm8
	vpxor	736(%rdi), %ymm3, %ymm9
	vpshufb	glob_data + 0(%rip), %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 480(%rdx)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 512(%rdx)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 544(%rdx)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 576(%rdx)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 608(%rdx)
	vpxor	64(%rdi), %ymm2, %ymm2
	vpsrlq	$2, %ymm2, %ymm7
	vpsllq	$62, %ymm2, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	256(%rdi), %ymm3, %ymm2
	vpsrlq	$9, %ymm2, %ymm7
	vpsllq	$55, %ymm2, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	448(%rdi), %ymm4, %ymm2
	vpsrlq	$25, %ymm2, %ymm7
	vpsllq	$39, %ymm2, %ymm8
	vpor	%ymm7, %ymm8, %ymm7
	vpxor	480(%rdi), %ymm0, %ymm2
	vpsrlq	$23, %ymm2, %ymm0
	vpsllq	$41, %ymm2, %ymm8
	vpor	%ymm0, %ymm8, %ymm8
	vpxor	672(%rdi), %ymm1, %ymm2
	vpsrlq	$62, %ymm2, %ymm0
	vpsllq	$2, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 640(%rdx)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 672(%rdx)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 704(%rdx)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 736(%rdx)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 768(%rdx)
	movq	%rsp, %rdx
	vmovdqu	(%rdx), %ymm4
	vmovdqu	32(%rdx), %ymm6
	vmovdqu	64(%rdx), %ymm7
	vmovdqu	96(%rdx), %ymm5
	vmovdqu	128(%rdx), %ymm9
	vpxor	160(%rdx), %ymm4, %ymm4
	vpxor	192(%rdx), %ymm6, %ymm6
	vpxor	224(%rdx), %ymm7, %ymm7
	vpxor	256(%rdx), %ymm5, %ymm5
	vpxor	288(%rdx), %ymm9, %ymm9
	vpxor	320(%rdx), %ymm4, %ymm4
	vpxor	352(%rdx), %ymm6, %ymm6
	vpxor	384(%rdx), %ymm7, %ymm7
	vpxor	416(%rdx), %ymm5, %ymm5
	vpxor	448(%rdx), %ymm9, %ymm9
	vpxor	480(%rdx), %ymm4, %ymm4
	vpxor	512(%rdx), %ymm6, %ymm6
	vpxor	544(%rdx), %ymm7, %ymm7
	vpxor	576(%rdx), %ymm5, %ymm5
	vpxor	608(%rdx), %ymm9, %ymm9
	vpxor	640(%rdx), %ymm4, %ymm4
	vpxor	672(%rdx), %ymm6, %ymm2
	vpxor	704(%rdx), %ymm7, %ymm3
	vpxor	736(%rdx), %ymm5, %ymm5
	vpxor	768(%rdx), %ymm9, %ymm6
	vpsrlq	$63, %ymm2, %ymm0
	vpaddq	%ymm2, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpxor	%ymm6, %ymm0, %ymm0
	vpsrlq	$63, %ymm3, %ymm1
	vpaddq	%ymm3, %ymm3, %ymm7
	vpor	%ymm1, %ymm7, %ymm1
	vpxor	%ymm4, %ymm1, %ymm1
	vpsrlq	$63, %ymm5, %ymm7
	vpaddq	%ymm5, %ymm5, %ymm8
	vpor	%ymm7, %ymm8, %ymm7
	vpxor	%ymm2, %ymm7, %ymm2
	vpsrlq	$63, %ymm6, %ymm7
	vpaddq	%ymm6, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	%ymm3, %ymm6, %ymm3
	vpsrlq	$63, %ymm4, %ymm7
	vpaddq	%ymm4, %ymm4, %ymm8
	vpor	%ymm7, %ymm8, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpxor	(%rdx), %ymm0, %ymm5
	vpxor	192(%rdx), %ymm1, %ymm6
	vpsrlq	$20, %ymm6, %ymm7
	vpsllq	$44, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	384(%rdx), %ymm2, %ymm7
	vpsrlq	$21, %ymm7, %ymm8
	vpsllq	$43, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	576(%rdx), %ymm3, %ymm8
	vpsrlq	$43, %ymm8, %ymm9
	vpsllq	$21, %ymm8, %ymm8
	vpor	%ymm9, %ymm8, %ymm8
	vpxor	768(%rdx), %ymm4, %ymm9
	vpsrlq	$50, %ymm9, %ymm10
	vpsllq	$14, %ymm9, %ymm9
	vpor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vpbroadcastq	8(%rax,%rcx,8), %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vmovdqu	%ymm10, (%rdi)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 32(%rdi)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 64(%rdi)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 96(%rdi)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 128(%rdi)
	vpxor	96(%rdx), %ymm3, %ymm5
	vpsrlq	$36, %ymm5, %ymm7
	vpsllq	$28, %ymm5, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	288(%rdx), %ymm4, %ymm6
	vpsrlq	$44, %ymm6, %ymm7
	vpsllq	$20, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	320(%rdx), %ymm0, %ymm7
	vpsrlq	$61, %ymm7, %ymm8
	vpsllq	$3, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	512(%rdx), %ymm1, %ymm8
	vpsrlq	$19, %ymm8, %ymm9
	vpsllq	$45, %ymm8, %ymm8
	vpor	%ymm9, %ymm8, %ymm8
	vpxor	704(%rdx), %ymm2, %ymm9
	vpsrlq	$3, %ymm9, %ymm10
	vpsllq	$61, %ymm9, %ymm9
	vpor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 160(%rdi)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 192(%rdi)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 224(%rdi)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 256(%rdi)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 288(%rdi)
	vpxor	32(%rdx), %ymm1, %ymm5
	vpsrlq	$63, %ymm5, %ymm7
	vpaddq	%ymm5, %ymm5, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	224(%rdx), %ymm2, %ymm6
	vpsrlq	$58, %ymm6, %ymm7
	vpsllq	$6, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	416(%rdx), %ymm3, %ymm7
	vpsrlq	$39, %ymm7, %ymm8
	vpsllq	$25, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	608(%rdx), %ymm4, %ymm8
	vpshufb	glob_data + 32(%rip), %ymm8, %ymm8
	vpxor	640(%rdx), %ymm0, %ymm9
	vpsrlq	$46, %ymm9, %ymm10
	vpsllq	$18, %ymm9, %ymm9
	vpor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 320(%rdi)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 352(%rdi)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 384(%rdi)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 416(%rdi)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 448(%rdi)
	vpxor	128(%rdx), %ymm4, %ymm5
	vpsrlq	$37, %ymm5, %ymm7
	vpsllq	$27, %ymm5, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	160(%rdx), %ymm0, %ymm6
	vpsrlq	$28, %ymm6, %ymm7
	vpsllq	$36, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	352(%rdx), %ymm1, %ymm7
	vpsrlq	$54, %ymm7, %ymm8
	vpsllq	$10, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	544(%rdx), %ymm2, %ymm8
	vpsrlq	$49, %ymm8, %ymm9
	vpsllq	$15, %ymm8, %ymm8
	vpor	%ymm9, %ymm8, %ymm8
	vpxor	736(%rdx), %ymm3, %ymm9
	vpshufb	glob_data + 0(%rip), %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 480(%rdi)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 512(%rdi)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 544(%rdi)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 576(%rdi)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 608(%rdi)
	vpxor	64(%rdx), %ymm2, %ymm2
	vpsrlq	$2, %ymm2, %ymm7
	vpsllq	$62, %ymm2, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	256(%rdx), %ymm3, %ymm2
	vpsrlq	$9, %ymm2, %ymm7
	vpsllq	$55, %ymm2, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	448(%rdx), %ymm4, %ymm2
	vpsrlq	$25, %ymm2, %ymm7
	vpsllq	$39, %ymm2, %ymm8
	vpor	%ymm7, %ymm8, %ymm7
	vpxor	480(%rdx), %ymm0, %ymm2
	vpsrlq	$23, %ymm2, %ymm0
	vpsllq	$41, %ymm2, %ymm8
	vpor	%ymm0, %ymm8, %ymm8
	vpxor	672(%rdx), %ymm1, %ymm2
	vpsrlq	$62, %ymm2, %ymm0
	vpsllq	$2, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 640(%rdi)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 672(%rdi)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 704(%rdi)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 736(%rdi)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 768(%rdi)
	addq	$2, %rcx
	cmpq	$24, %rcx
	jb  	Lkeccak_f1600_x4$1
	movq	%r10, %rsp
	ret
	.data
	.p2align	5
glob_data:
G$LEFT_56:
	.byte	  1,   2,   3,   4,   5,   6,   7,   0,   9,  10,  11,  12,  13,  14,  15,   8
	.byte	  1,   2,   3,   4,   5,   6,   7,   0,   9,  10,  11,  12,  13,  14,  15,   8
G$LEFT_8:
	.byte	  7,   0,   1,   2,   3,   4,   5,   6,  15,   8,   9,  10,  11,  12,  13,  14
	.byte	  7,   0,   1,   2,   3,   4,   5,   6,  15,   8,   9,  10,  11,  12,  13,  14
G$ROUND_CONSTANTS:
	.byte	  1,   0,   0,   0,   0,   0,   0,   0, 130, 128,   0,   0,   0,   0,   0,   0
	.byte	138, 128,   0,   0,   0,   0,   0, 128,   0, 128,   0, 128,   0,   0,   0, 128
	.byte	139, 128,   0,   0,   0,   0,   0,   0,   1,   0,   0, 128,   0,   0,   0,   0
	.byte	129, 128,   0, 128,   0,   0,   0, 128,   9, 128,   0,   0,   0,   0,   0, 128
	.byte	138,   0,   0,   0,   0,   0,   0,   0, 136,   0,   0,   0,   0,   0,   0,   0
	.byte	  9, 128,   0, 128,   0,   0,   0,   0,  10,   0,   0, 128,   0,   0,   0,   0
	.byte	139, 128,   0, 128,   0,   0,   0,   0, 139,   0,   0,   0,   0,   0,   0, 128
	.byte	137, 128,   0,   0,   0,   0,   0, 128,   3, 128,   0,   0,   0,   0,   0, 128
	.byte	  2, 128,   0,   0,   0,   0,   0, 128, 128,   0,   0,   0,   0,   0,   0, 128
	.byte	 10, 128,   0,   0,   0,   0,   0,   0,  10,   0,   0, 128,   0,   0,   0, 128
	.byte	129, 128,   0, 128,   0,   0,   0, 128, 128, 128,   0,   0,   0,   0,   0, 128
	.byte	  1,   0,   0, 128,   0,   0,   0,   0,   8, 128,   0, 128,   0,   0,   0, 128
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
