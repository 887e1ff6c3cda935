	.att_syntax
	.text
	.p2align	5
	.global	poly1305
	.type	poly1305, %function
poly1305:
	movq	%rsp, %rax
	leaq	-808(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r13, 768(%rsp)
	movq	%r12, 776(%rsp)
	movq	%rbp, 784(%rsp)
	movq	%rbx, 792(%rsp)
	movq	%rax, 800(%rsp)
	movq	$1152921487695413247, %r9
	andq	(%rcx), %r9
	movq	$1152921487695413244, %r8
	andq	8(%rcx), %r8
	movq	%r8, %rbx
	shrq	$2, %rbx
	addq	%r8, %rbx
	movq	%rdi, 736(%rsp)
	movq	%rcx, 744(%rsp)
	movq	%rdx, %rcx
	cmpq	$64, %rcx
	jnb 	Lpoly1305$6
	movq	$0, %r12
	movq	$0, %r11
	movq	$0, %rdi
	jmp 	Lpoly1305$4
Lpoly1305$6:
	movq	%r9, 752(%rsp)
	movq	%r8, 760(%rsp)
	vpbroadcastq	752(%rsp), %ymm0
	vpbroadcastq	760(%rsp), %ymm1
	vmovdqu	%ymm0, %ymm5
	vpsrlq	$26, %ymm0, %ymm2
	vpsrlq	$52, %ymm0, %ymm3
	vpsllq	$12, %ymm1, %ymm0
	vpor	%ymm0, %ymm3, %ymm3
	vpsrlq	$14, %ymm1, %ymm4
	vpsrlq	$40, %ymm1, %ymm0
	vpand	glob_data + 64(%rip), %ymm5, %ymm1
	vpand	glob_data + 64(%rip), %ymm2, %ymm2
	vpand	glob_data + 64(%rip), %ymm3, %ymm3
	vpand	glob_data + 64(%rip), %ymm4, %ymm4
	vmovdqu	%ymm1, (%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm3, 64(%rsp)
	vmovdqu	%ymm4, 96(%rsp)
	vmovdqu	%ymm0, 128(%rsp)
	vmovdqu	%ymm1, 288(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vpsllq	$2, %ymm2, %ymm5
	vpaddq	%ymm2, %ymm5, %ymm5
	vmovdqu	%ymm5, 160(%rsp)
	vmovdqu	%ymm3, 352(%rsp)
	vpsllq	$2, %ymm3, %ymm5
	vpaddq	%ymm3, %ymm5, %ymm5
	vmovdqu	%ymm5, 192(%rsp)
	vmovdqu	%ymm4, 384(%rsp)
	vpsllq	$2, %ymm4, %ymm5
	vpaddq	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 224(%rsp)
	vmovdqu	%ymm0, 416(%rsp)
	vpsllq	$2, %ymm0, %ymm5
	vpaddq	%ymm0, %ymm5, %ymm5
	vmovdqu	%ymm5, 256(%rsp)
	vpmuludq	288(%rsp), %ymm1, %ymm5
	vpmuludq	256(%rsp), %ymm2, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	224(%rsp), %ymm3, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	192(%rsp), %ymm4, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	160(%rsp), %ymm0, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	320(%rsp), %ymm1, %ymm6
	vpmuludq	288(%rsp), %ymm2, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	256(%rsp), %ymm3, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	224(%rsp), %ymm4, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	192(%rsp), %ymm0, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	352(%rsp), %ymm1, %ymm7
	vpmuludq	320(%rsp), %ymm2, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	288(%rsp), %ymm3, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	256(%rsp), %ymm4, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	224(%rsp), %ymm0, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	384(%rsp), %ymm1, %ymm8
	vpmuludq	352(%rsp), %ymm2, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	320(%rsp), %ymm3, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	288(%rsp), %ymm4, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	256(%rsp), %ymm0, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	416(%rsp), %ymm1, %ymm1
	vpmuludq	384(%rsp), %ymm2, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vpmuludq	352(%rsp), %ymm3, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vpmuludq	320(%rsp), %ymm4, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vpmuludq	288(%rsp), %ymm0, %ymm0
	vpaddq	%ymm0, %ymm1, %ymm0
	vpsrlq	$26, %ymm5, %ymm1
	vpand	glob_data + 64(%rip), %ymm5, %ymm5
	vpaddq	%ymm1, %ymm6, %ymm6
	vpsrlq	$26, %ymm8, %ymm1
	vpand	glob_data + 64(%rip), %ymm8, %ymm8
	vpaddq	%ymm1, %ymm0, %ymm0
	vpsrlq	$26, %ymm6, %ymm1
	vpand	glob_data + 64(%rip), %ymm6, %ymm6
	vpaddq	%ymm1, %ymm7, %ymm7
	vpsrlq	$26, %ymm0, %ymm1
	vpand	glob_data + 64(%rip), %ymm0, %ymm0
	vpaddq	%ymm1, %ymm5, %ymm5
	vpsllq	$2, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm5, %ymm5
	vpsrlq	$26, %ymm7, %ymm1
	vpand	glob_data + 64(%rip), %ymm7, %ymm3
	vpaddq	%ymm1, %ymm8, %ymm8
	vpsrlq	$26, %ymm5, %ymm1
	vpand	glob_data + 64(%rip), %ymm5, %ymm5
	vpaddq	%ymm1, %ymm6, %ymm6
	vpsrlq	$26, %ymm8, %ymm1
	vpand	glob_data + 64(%rip), %ymm8, %ymm4
	vpaddq	%ymm1, %ymm0, %ymm2
	vmovdqu	%ymm5, %ymm0
	vmovdqu	%ymm6, %ymm1
	vpblendd	$48, (%rsp), %ymm0, %ymm5
	vmovdqu	glob_data + 0(%rip), %ymm6
	vpblendd	$204, %ymm6, %ymm5, %ymm5
	vpblendd	$192, (%rsp), %ymm0, %ymm0
	vpblendd	$48, 32(%rsp), %ymm1, %ymm6
	vpxor	%ymm7, %ymm7, %ymm7
	vpblendd	$204, %ymm7, %ymm6, %ymm6
	vpblendd	$192, 32(%rsp), %ymm1, %ymm1
	vpblendd	$48, 64(%rsp), %ymm3, %ymm7
	vpxor	%ymm8, %ymm8, %ymm8
	vpblendd	$204, %ymm8, %ymm7, %ymm7
	vpblendd	$192, 64(%rsp), %ymm3, %ymm3
	vpblendd	$48, 96(%rsp), %ymm4, %ymm8
	vpxor	%ymm9, %ymm9, %ymm9
	vpblendd	$204, %ymm9, %ymm8, %ymm8
	vpblendd	$192, 96(%rsp), %ymm4, %ymm4
	vpblendd	$48, 128(%rsp), %ymm2, %ymm9
	vpxor	%ymm10, %ymm10, %ymm10
	vpblendd	$204, %ymm10, %ymm9, %ymm9
	vpblendd	$192, 128(%rsp), %ymm2, %ymm2
	vmovdqu	%ymm5, 288(%rsp)
	vmovdqu	%ymm6, 320(%rsp)
	vpsllq	$2, %ymm6, %ymm5
	vpaddq	%ymm6, %ymm5, %ymm5
	vmovdqu	%ymm5, 160(%rsp)
	vmovdqu	%ymm7, 352(%rsp)
	vpsllq	$2, %ymm7, %ymm5
	vpaddq	%ymm7, %ymm5, %ymm5
	vmovdqu	%ymm5, 192(%rsp)
	vmovdqu	%ymm8, 384(%rsp)
	vpsllq	$2, %ymm8, %ymm5
	vpaddq	%ymm8, %ymm5, %ymm5
	vmovdqu	%ymm5, 224(%rsp)
	vmovdqu	%ymm9, 416(%rsp)
	vpsllq	$2, %ymm9, %ymm5
	vpaddq	%ymm9, %ymm5, %ymm5
	vmovdqu	%ymm5, 256(%rsp)
	vpmuludq	288(%rsp), %ymm0, %ymm5
	vpmuludq	256(%rsp), %ymm1, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	224(%rsp), %ymm3, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	192(%rsp), %ymm4, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	160(%rsp), %ymm2, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	320(%rsp), %ymm0, %ymm6
	vpmuludq	288(%rsp), %ymm1, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	256(%rsp), %ymm3, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	224(%rsp), %ymm4, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	192(%rsp), %ymm2, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	352(%rsp), %ymm0, %ymm7
	vpmuludq	320(%rsp), %ymm1, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	288(%rsp), %ymm3, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	256(%rsp), %ymm4, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	224(%rsp), %ymm2, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	384(%rsp), %ymm0, %ymm8
	vpmuludq	352(%rsp), %ymm1, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	320(%rsp), %ymm3, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	288(%rsp), %ymm4, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	256(%rsp), %ymm2, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	416(%rsp), %ymm0, %ymm0
	vpmuludq	384(%rsp), %ymm1, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	352(%rsp), %ymm3, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	320(%rsp), %ymm4, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	288(%rsp), %ymm2, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpsrlq	$26, %ymm5, %ymm1
	vpand	glob_data + 64(%rip), %ymm5, %ymm5
	vpaddq	%ymm1, %ymm6, %ymm6
	vpsrlq	$26, %ymm8, %ymm1
	vpand	glob_data + 64(%rip), %ymm8, %ymm8
	vpaddq	%ymm1, %ymm0, %ymm0
	vpsrlq	$26, %ymm6, %ymm1
	vpand	glob_data + 64(%rip), %ymm6, %ymm6
	vpaddq	%ymm1, %ymm7, %ymm3
	vpsrlq	$26, %ymm0, %ymm1
	vpand	glob_data + 64(%rip), %ymm0, %ymm0
	vpaddq	%ymm1, %ymm5, %ymm5
	vpsllq	$2, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm5, %ymm5
	vpsrlq	$26, %ymm3, %ymm1
	vpand	glob_data + 64(%rip), %ymm3, %ymm3
	vpaddq	%ymm1, %ymm8, %ymm4
	vpsrlq	$26, %ymm5, %ymm1
	vpand	glob_data + 64(%rip), %ymm5, %ymm5
	vpaddq	%ymm1, %ymm6, %ymm6
	vpsrlq	$26, %ymm4, %ymm1
	vpand	glob_data + 64(%rip), %ymm4, %ymm4
	vpaddq	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm5, 288(%rsp)
	vmovdqu	%ymm6, 320(%rsp)
	vpsllq	$2, %ymm6, %ymm5
	vpaddq	%ymm6, %ymm5, %ymm5
	vmovdqu	%ymm5, 160(%rsp)
	vmovdqu	%ymm3, 352(%rsp)
	vpsllq	$2, %ymm3, %ymm5
	vpaddq	%ymm3, %ymm5, %ymm5
	vmovdqu	%ymm5, 192(%rsp)
	vmovdqu	%ymm4, 384(%rsp)
	vpsllq	$2, %ymm4, %ymm5
	vpaddq	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 224(%rsp)
	vmovdqu	%ymm0, 416(%rsp)
	vpsllq	$2, %ymm0, %ymm5
	vpaddq	%ymm0, %ymm5, %ymm0
	vmovdqu	%ymm0, 256(%rsp)
	vpermq	$0, 160(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rsp)
	vpermq	$0, 192(%rsp), %ymm0
	vmovdqu	%ymm0, 480(%rsp)
	vpermq	$0, 224(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vpermq	$0, 256(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vpermq	$0, 288(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vpermq	$0, 320(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	vpermq	$0, 352(%rsp), %ymm0
	vmovdqu	%ymm0, 640(%rsp)
	vpermq	$0, 384(%rsp), %ymm0
	vmovdqu	%ymm0, 672(%rsp)
	vpermq	$0, 416(%rsp), %ymm0
	vmovdqu	%ymm0, 704(%rsp)
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	vpxor	%ymm2, %ymm2, %ymm2
	jmp 	Lpoly1305$8
Lpoly1305$9:
	vpmuludq	576(%rsp), %ymm0, %ymm5
	vpmuludq	544(%rsp), %ymm1, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	512(%rsp), %ymm3, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	480(%rsp), %ymm4, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	448(%rsp), %ymm2, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	608(%rsp), %ymm0, %ymm6
	vpmuludq	576(%rsp), %ymm1, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	544(%rsp), %ymm3, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	512(%rsp), %ymm4, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	480(%rsp), %ymm2, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	640(%rsp), %ymm0, %ymm7
	vpmuludq	608(%rsp), %ymm1, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	576(%rsp), %ymm3, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	544(%rsp), %ymm4, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	512(%rsp), %ymm2, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	672(%rsp), %ymm0, %ymm8
	vpmuludq	640(%rsp), %ymm1, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	608(%rsp), %ymm3, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	576(%rsp), %ymm4, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	544(%rsp), %ymm2, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	704(%rsp), %ymm0, %ymm0
	vpmuludq	672(%rsp), %ymm1, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	640(%rsp), %ymm3, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	608(%rsp), %ymm4, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	576(%rsp), %ymm2, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpsrlq	$26, %ymm5, %ymm1
	vpand	glob_data + 64(%rip), %ymm5, %ymm5
	vpaddq	%ymm1, %ymm6, %ymm6
	vpsrlq	$26, %ymm8, %ymm1
	vpand	glob_data + 64(%rip), %ymm8, %ymm8
	vpaddq	%ymm1, %ymm0, %ymm0
	vpsrlq	$26, %ymm6, %ymm1
	vpand	glob_data + 64(%rip), %ymm6, %ymm6
	vpaddq	%ymm1, %ymm7, %ymm3
	vpsrlq	$26, %ymm0, %ymm1
	vpand	glob_data + 64(%rip), %ymm0, %ymm0
	vpaddq	%ymm1, %ymm5, %ymm5
	vpsllq	$2, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm5, %ymm5
	vpsrlq	$26, %ymm3, %ymm1
	vpand	glob_data + 64(%rip), %ymm3, %ymm3
	vpaddq	%ymm1, %ymm8, %ymm4
	vpsrlq	$26, %ymm5, %ymm1
	vpand	glob_data + 64(%rip), %ymm5, %ymm5
	vpaddq	%ymm1, %ymm6, %ymm1
	vpsrlq	$26, %ymm4, %ymm2
	vpand	glob_data + 64(%rip), %ymm4, %ymm4
	vpaddq	%ymm2, %ymm0, %ymm2
	vmovdqu	%ymm5, %ymm0
Lpoly1305$8:
	vmovdqu	(%rsi), %ymm5
	vmovdqu	32(%rsi), %ymm6
	vpunpcklqdq	%ymm6, %ymm5, %ymm7
	vpunpckhqdq	%ymm6, %ymm5, %ymm5
	vmovdqu	%ymm7, %ymm6
	vpsrlq	$26, %ymm7, %ymm8
	vpsrlq	$52, %ymm7, %ymm7
	vpsllq	$12, %ymm5, %ymm9
	vpor	%ymm9, %ymm7, %ymm7
	vpsrlq	$14, %ymm5, %ymm9
	vpsrlq	$40, %ymm5, %ymm5
	vpand	glob_data + 64(%rip), %ymm6, %ymm6
	vpand	glob_data + 64(%rip), %ymm8, %ymm8
	vpand	glob_data + 64(%rip), %ymm7, %ymm7
	vpand	glob_data + 64(%rip), %ymm9, %ymm9
	vpor	glob_data + 32(%rip), %ymm5, %ymm5
	vpaddq	%ymm6, %ymm0, %ymm0
	vpaddq	%ymm8, %ymm1, %ymm1
	vpaddq	%ymm7, %ymm3, %ymm3
	vpaddq	%ymm9, %ymm4, %ymm4
	vpaddq	%ymm5, %ymm2, %ymm2
	addq	$64, %rsi
	addq	$-64, %rcx
	cmpq	$64, %rcx
	jnb 	Lpoly1305$9
	vpmuludq	288(%rsp), %ymm0, %ymm5
	vpmuludq	256(%rsp), %ymm1, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	224(%rsp), %ymm3, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	192(%rsp), %ymm4, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	160(%rsp), %ymm2, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	320(%rsp), %ymm0, %ymm6
	vpmuludq	288(%rsp), %ymm1, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	256(%rsp), %ymm3, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	224(%rsp), %ymm4, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	192(%rsp), %ymm2, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	352(%rsp), %ymm0, %ymm7
	vpmuludq	320(%rsp), %ymm1, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	288(%rsp), %ymm3, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	256(%rsp), %ymm4, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	224(%rsp), %ymm2, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	384(%rsp), %ymm0, %ymm8
	vpmuludq	352(%rsp), %ymm1, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	320(%rsp), %ymm3, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	288(%rsp), %ymm4, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	256(%rsp), %ymm2, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuludq	416(%rsp), %ymm0, %ymm0
	vpmuludq	384(%rsp), %ymm1, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	352(%rsp), %ymm3, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	320(%rsp), %ymm4, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	288(%rsp), %ymm2, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpsrlq	$26, %ymm5, %ymm1
	vpand	glob_data + 64(%rip), %ymm5, %ymm5
	vpaddq	%ymm1, %ymm6, %ymm1
	vpsrlq	$26, %ymm8, %ymm2
	vpand	glob_data + 64(%rip), %ymm8, %ymm8
	vpaddq	%ymm2, %ymm0, %ymm0
	vpsrlq	$26, %ymm1, %ymm2
	vpand	glob_data + 64(%rip), %ymm1, %ymm6
	vpaddq	%ymm2, %ymm7, %ymm3
	vpsrlq	$26, %ymm0, %ymm1
	vpand	glob_data + 64(%rip), %ymm0, %ymm0
	vpaddq	%ymm1, %ymm5, %ymm5
	vpsllq	$2, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm5, %ymm5
	vpsrlq	$26, %ymm3, %ymm1
	vpand	glob_data + 64(%rip), %ymm3, %ymm3
	vpaddq	%ymm1, %ymm8, %ymm4
	vpsrlq	$26, %ymm5, %ymm1
	vpand	glob_data + 64(%rip), %ymm5, %ymm5
	vpaddq	%ymm1, %ymm6, %ymm1
	vpsrlq	$26, %ymm4, %ymm2
	vpand	glob_data + 64(%rip), %ymm4, %ymm4
	vpaddq	%ymm2, %ymm0, %ymm0
	vextracti128	$1, %ymm5, %xmm2
	vpaddq	%xmm5, %xmm2, %xmm2
	vpunpckhqdq	%xmm2, %xmm2, %xmm5
	vpaddq	%xmm5, %xmm2, %xmm2
	vpextrq	$0, %xmm2, %rax
	vextracti128	$1, %ymm1, %xmm2
	vpaddq	%xmm1, %xmm2, %xmm2
	vpunpckhqdq	%xmm2, %xmm2, %xmm5
	vpaddq	%xmm5, %xmm2, %xmm2
	vpextrq	$0, %xmm2, %rdx
	vextracti128	$1, %ymm3, %xmm2
	vpaddq	%xmm3, %xmm2, %xmm2
	vpunpckhqdq	%xmm2, %xmm2, %xmm5
	vpaddq	%xmm5, %xmm2, %xmm2
	vpextrq	$0, %xmm2, %rdi
	vextracti128	$1, %ymm4, %xmm2
	vpaddq	%xmm4, %xmm2, %xmm2
	vpunpckhqdq	%xmm2, %xmm2, %xmm5
	vpaddq	%xmm5, %xmm2, %xmm2
	vpextrq	$0, %xmm2, %r10
	vextracti128	$1, %ymm0, %xmm2
	vpaddq	%xmm0, %xmm2, %xmm2
	vpunpckhqdq	%xmm2, %xmm2, %xmm5
	vpaddq	%xmm5, %xmm2, %xmm2
	vpextrq	$0, %xmm2, %r11
	shlq	$26, %rdx
	addq	%rax, %rdx
	shlq	$14, %r10
	movq	%rdi, %rax
	shlq	$52, %rax
	shrq	$12, %rdi
	addq	%rax, %rdx
	adcq	%rdi, %r10
	movq	%r11, %rax
	shrq	$24, %rax
	shlq	$40, %r11
	addq	%r11, %r10
	adcq	$0, %rax
	movq	%rax, %rdi
	andq	$3, %rdi
	movq	%rax, %rbp
	shrq	$2, %rbp
	andq	$-4, %rax
	addq	%rax, %rbp
	movq	%rdx, %r12
	movq	%r10, %r11
	addq	%rbp, %r12
	adcq	$0, %r11
	adcq	$0, %rdi
Lpoly1305$7:
	jmp 	Lpoly1305$4
Lpoly1305$5:
	movq	(%rsi), %rax
	movq	8(%rsi), %rdx
	addq	%rax, %r12
	adcq	%rdx, %r11
	adcq	$1, %rdi
	movq	%r9, %rax
	mulq	%r12
	movq	%rax, %r13
	movq	%rdx, %r10
	movq	%rbx, %rax
	mulq	%r11
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	%rdi, %rbp
	imulq	%r9, %rbp
	imulq	%rbx, %rdi
	addq	%rdi, %r10
	adcq	$0, %rbp
	movq	%r8, %rax
	mulq	%r12
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	%r9, %rax
	mulq	%r11
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	%rbp, %rdi
	andq	$3, %rdi
	movq	%rbp, %rax
	shrq	$2, %rax
	andq	$-4, %rbp
	addq	%rbp, %rax
	movq	%r13, %r12
	movq	%r10, %r11
	addq	%rax, %r12
	adcq	$0, %r11
	adcq	$0, %rdi
	addq	$16, %rsi
	addq	$-16, %rcx
Lpoly1305$4:
	cmpq	$16, %rcx
	jnb 	Lpoly1305$5
	cmpq	$0, %rcx
	jbe 	Lpoly1305$1
	movq	$0, 752(%rsp)
	movq	$0, 760(%rsp)
	movq	$0, %rax
	jmp 	Lpoly1305$2
Lpoly1305$3:
	movb	(%rsi,%rax), %dl
	movb	%dl, 752(%rsp,%rax)
	incq	%rax
Lpoly1305$2:
	cmpq	%rcx, %rax
	jb  	Lpoly1305$3
	movb	$1, 752(%rsp,%rax)
	movq	752(%rsp), %rax
	movq	760(%rsp), %rdx
	addq	%rax, %r12
	adcq	%rdx, %r11
	adcq	$0, %rdi
	movq	%r9, %rax
	mulq	%r12
	movq	%rax, %rcx
	movq	%rdx, %r10
	movq	%rbx, %rax
	mulq	%r11
	addq	%rax, %rcx
	adcq	%rdx, %r10
	movq	%rdi, %rsi
	imulq	%r9, %rsi
	imulq	%rbx, %rdi
	addq	%rdi, %r10
	adcq	$0, %rsi
	movq	%r8, %rax
	mulq	%r12
	addq	%rax, %r10
	adcq	%rdx, %rsi
	movq	%r9, %rax
	mulq	%r11
	addq	%rax, %r10
	adcq	%rdx, %rsi
	movq	%rsi, %rdi
	andq	$3, %rdi
	movq	%rsi, %rax
	shrq	$2, %rax
	andq	$-4, %rsi
	addq	%rsi, %rax
	movq	%rcx, %r12
	movq	%r10, %r11
	addq	%rax, %r12
	adcq	$0, %r11
	adcq	$0, %rdi
Lpoly1305$1:
	movq	736(%rsp), %rax
	movq	744(%rsp), %rcx
	movq	%r12, %rdx
	movq	%r11, %rsi
	addq	$5, %rdx
	adcq	$0, %rsi
	adcq	$0, %rdi
	cmpq	$4, %rdi
	cmovnb	%rdx, %r12
	cmovnb	%rsi, %r11
	addq	16(%rcx), %r12
	adcq	24(%rcx), %r11
	movq	%r12, (%rax)
	movq	%r11, 8(%rax)
	movq	768(%rsp), %r13
	movq	776(%rsp), %r12
	movq	784(%rsp), %rbp
	movq	792(%rsp), %rbx
	movq	800(%rsp), %rsp
	ret
	.data
	.p2align	5
glob_data:
G$ONE:
	.byte	  1,   0,   0,   0,   0,   0,   0,   0,   1,   0,   0,   0,   0,   0,   0,   0
	.byte	  1,   0,   0,   0,   0,   0,   0,   0,   1,   0,   0,   0,   0,   0,   0,   0
G$PADDING:
	.byte	  0,   0,   0,   1,   0,   0,   0,   0,   0,   0,   0,   1,   0,   0,   0,   0
	.byte	  0,   0,   0,   1,   0,   0,   0,   0,   0,   0,   0,   1,   0,   0,   0,   0
G$LIMB_MASK:
	.byte	255, 255, 255,   3,   0,   0,   0,   0, 255, 255, 255,   3,   0,   0,   0,   0
	.byte	255, 255, 255,   3,   0,   0,   0,   0, 255, 255, 255,   3,   0,   0,   0,   0
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
