	.att_syntax
	.text
	.p2align	5
	.global	mlkem768_decaps
	.global	mlkem768_encaps
	.global	mlkem768_keygen
	.type	mlkem768_decaps, %function
mlkem768_decaps:
	movq	%rsp, %rax
	leaq	-7400(%rsp), %rsp
	andq	$-8, %rsp
	movq	%rbp, 7376(%rsp)
	movq	%rbx, 7384(%rsp)
	movq	%rax, 7392(%rsp)
	movq	%rdi, (%rsp)
	movq	%rsi, 8(%rsp)
	movq	%rdx, 16(%rsp)
	movq	%rsi, %rdi
	leaq	5840(%rsp), %rax
	movq	%rdi, %rcx
	call	Lfrombytes$1
Lmlkem768_decaps$47:
	leaq	4304(%rsp), %rax
	movq	%rdx, %rcx
	call	Ldecompress10$1
Lmlkem768_decaps$46:
	leaq	6352(%rsp), %rax
	leaq	384(%rdi), %rcx
	call	Lfrombytes$1
Lmlkem768_decaps$45:
	leaq	4816(%rsp), %rax
	leaq	320(%rdx), %rcx
	call	Ldecompress10$1
Lmlkem768_decaps$44:
	leaq	6864(%rsp), %rax
	leaq	768(%rdi), %rcx
	call	Lfrombytes$1
Lmlkem768_decaps$43:
	leaq	5328(%rsp), %rax
	leaq	640(%rdx), %rcx
	call	Ldecompress10$1
Lmlkem768_decaps$42:
	leaq	2768(%rsp), %rax
	leaq	960(%rdx), %rcx
	call	Ldecompress4$1
Lmlkem768_decaps$41:
	leaq	4304(%rsp), %rax
	call	Lntt$1
Lmlkem768_decaps$40:
	leaq	4816(%rsp), %rax
	call	Lntt$1
Lmlkem768_decaps$39:
	leaq	5328(%rsp), %rax
	call	Lntt$1
Lmlkem768_decaps$38:
	leaq	3280(%rsp), %rax
	leaq	5840(%rsp), %rcx
	leaq	4304(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_decaps$37:
	leaq	3792(%rsp), %rax
	leaq	6352(%rsp), %rcx
	leaq	4816(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_decaps$36:
	leaq	3280(%rsp), %rax
	leaq	3792(%rsp), %rcx
	call	Ladd$1
Lmlkem768_decaps$35:
	leaq	3792(%rsp), %rax
	leaq	6864(%rsp), %rcx
	leaq	5328(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_decaps$34:
	leaq	3280(%rsp), %rax
	leaq	3792(%rsp), %rcx
	call	Ladd$1
Lmlkem768_decaps$33:
	leaq	3280(%rsp), %rax
	call	Lreduce$1
Lmlkem768_decaps$32:
	leaq	3280(%rsp), %rax
	call	Linvntt$1
Lmlkem768_decaps$31:
	leaq	2768(%rsp), %rax
	leaq	3280(%rsp), %rcx
	call	Lsubtract$1
Lmlkem768_decaps$30:
	leaq	2768(%rsp), %rax
	call	Lreduce$1
Lmlkem768_decaps$29:
	leaq	24(%rsp), %rax
	leaq	2768(%rsp), %rcx
	call	Lcompress1$1
Lmlkem768_decaps$28:
	movq	8(%rsp), %rsi
	leaq	1544(%rsp), %rax
	leaq	24(%rsp), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rax)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rax)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rax)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rax)
	leaq	1576(%rsp), %rax
	leaq	2336(%rsi), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rax)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rax)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rax)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rax)
	movq	$64, %rsi
Lmlkem768_decaps$27:
	movb	$0, 1544(%rsp,%rsi)
	incq	%rsi
	cmpq	$136, %rsi
	jb  	Lmlkem768_decaps$27
	movb	$6, 1608(%rsp)
	xorb	$128, 1615(%rsp)
	movq	$0, %rsi
Lmlkem768_decaps$26:
	movq	$0, 56(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lmlkem768_decaps$26
	leaq	56(%rsp), %rax
	leaq	1544(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$25:
	leaq	56(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$24:
	leaq	200(%rsp), %rsp
	movq	8(%rsp), %rsi
	movq	16(%rsp), %rdx
	leaq	1544(%rsp), %rax
	leaq	2368(%rsi), %rcx
	movq	(%rcx), %rsi
	movq	%rsi, (%rax)
	movq	8(%rcx), %rsi
	movq	%rsi, 8(%rax)
	movq	16(%rcx), %rsi
	movq	%rsi, 16(%rax)
	movq	24(%rcx), %rsi
	movq	%rsi, 24(%rax)
	movq	$0, %rax
Lmlkem768_decaps$23:
	movq	(%rdx,%rax), %rsi
	movq	%rsi, 1576(%rsp,%rax)
	addq	$8, %rax
	cmpq	$1088, %rax
	jb  	Lmlkem768_decaps$23
	movq	$1120, %rsi
Lmlkem768_decaps$22:
	movb	$0, 1544(%rsp,%rsi)
	incq	%rsi
	cmpq	$1224, %rsi
	jb  	Lmlkem768_decaps$22
	movb	$31, 2664(%rsp)
	xorb	$128, 2767(%rsp)
	movq	$0, %rsi
Lmlkem768_decaps$21:
	movq	$0, 256(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lmlkem768_decaps$21
	leaq	256(%rsp), %rax
	leaq	1544(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$20:
	leaq	256(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$19:
	leaq	200(%rsp), %rsp
	leaq	256(%rsp), %rax
	leaq	1680(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$18:
	leaq	256(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$17:
	leaq	200(%rsp), %rsp
	leaq	256(%rsp), %rax
	leaq	1816(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$16:
	leaq	256(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$15:
	leaq	200(%rsp), %rsp
	leaq	256(%rsp), %rax
	leaq	1952(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$14:
	leaq	256(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$13:
	leaq	200(%rsp), %rsp
	leaq	256(%rsp), %rax
	leaq	2088(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$12:
	leaq	256(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$11:
	leaq	200(%rsp), %rsp
	leaq	256(%rsp), %rax
	leaq	2224(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$10:
	leaq	256(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$9:
	leaq	200(%rsp), %rsp
	leaq	256(%rsp), %rax
	leaq	2360(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$8:
	leaq	256(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$7:
	leaq	200(%rsp), %rsp
	leaq	256(%rsp), %rax
	leaq	2496(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$6:
	leaq	256(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$5:
	leaq	200(%rsp), %rsp
	leaq	256(%rsp), %rax
	leaq	2632(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$4:
	leaq	256(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$3:
	leaq	200(%rsp), %rsp
	movq	8(%rsp), %rsi
	leaq	456(%rsp), %rdx
	leaq	1152(%rsi), %rdi
	leaq	24(%rsp), %rcx
	leaq	88(%rsp), %rax
	leaq	-10168(%rsp), %rsp
	call	Lencrypt$1
Lmlkem768_decaps$2:
	leaq	10168(%rsp), %rsp
	movq	(%rsp), %rdi
	movq	16(%rsp), %rdx
	movq	$0, %rax
	movq	$0, %rcx
Lmlkem768_decaps$1:
	movq	(%rdx,%rcx), %rsi
	xorq	456(%rsp,%rcx), %rsi
	orq 	%rsi, %rax
	addq	$8, %rcx
	cmpq	$1088, %rcx
	jb  	Lmlkem768_decaps$1
	movq	56(%rsp), %rdx
	cmpq	$0, %rax
	cmovne	256(%rsp), %rdx
	movq	%rdx, (%rdi)
	movq	64(%rsp), %rdx
	cmpq	$0, %rax
	cmovne	264(%rsp), %rdx
	movq	%rdx, 8(%rdi)
	movq	72(%rsp), %rdx
	cmpq	$0, %rax
	cmovne	272(%rsp), %rdx
	movq	%rdx, 16(%rdi)
	movq	80(%rsp), %rdx
	cmpq	$0, %rax
	cmovne	280(%rsp), %rdx
	movq	%rdx, 24(%rdi)
	movq	7376(%rsp), %rbp
	movq	7384(%rsp), %rbx
	movq	7392(%rsp), %rsp
	ret
	.type	mlkem768_encaps, %function
mlkem768_encaps:
	movq	%rsp, %rax
	leaq	-1504(%rsp), %rsp
	andq	$-8, %rsp
	movq	%rbp, 1480(%rsp)
	movq	%rbx, 1488(%rsp)
	movq	%rax, 1496(%rsp)
	movq	$0, %rax
Lmlkem768_encaps$26:
	movq	(%rdx,%rax), %r8
	movq	%r8, 256(%rsp,%rax)
	addq	$8, %rax
	cmpq	$1184, %rax
	jb  	Lmlkem768_encaps$26
	leaq	24(%rsp), %rax
	movq	(%rcx), %r8
	movq	%r8, (%rax)
	movq	8(%rcx), %r8
	movq	%r8, 8(%rax)
	movq	16(%rcx), %r8
	movq	%r8, 16(%rax)
	movq	24(%rcx), %r8
	movq	%r8, 24(%rax)
	movq	%rdi, (%rsp)
	movq	%rsi, 8(%rsp)
	movq	%rdx, 16(%rsp)
	movq	$1184, %rsi
Lmlkem768_encaps$25:
	movb	$0, 256(%rsp,%rsi)
	incq	%rsi
	cmpq	$1224, %rsi
	jb  	Lmlkem768_encaps$25
	movb	$6, 1440(%rsp)
	xorb	$128, 1479(%rsp)
	movq	$0, %rsi
Lmlkem768_encaps$24:
	movq	$0, 56(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lmlkem768_encaps$24
	leaq	56(%rsp), %rax
	leaq	256(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$23:
	leaq	56(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$22:
	leaq	200(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	392(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$21:
	leaq	56(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$20:
	leaq	200(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	528(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$19:
	leaq	56(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$18:
	leaq	200(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	664(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$17:
	leaq	56(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$16:
	leaq	200(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	800(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$15:
	leaq	56(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$14:
	leaq	200(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	936(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$13:
	leaq	56(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$12:
	leaq	200(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	1072(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$11:
	leaq	56(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$10:
	leaq	200(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	1208(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$9:
	leaq	56(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$8:
	leaq	200(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	1344(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$7:
	leaq	56(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$6:
	leaq	200(%rsp), %rsp
	leaq	256(%rsp), %rax
	leaq	24(%rsp), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rax)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rax)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rax)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rax)
	leaq	288(%rsp), %rax
	leaq	56(%rsp), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rax)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rax)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rax)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rax)
	movq	$64, %rsi
Lmlkem768_encaps$5:
	movb	$0, 256(%rsp,%rsi)
	incq	%rsi
	cmpq	$136, %rsi
	jb  	Lmlkem768_encaps$5
	movb	$6, 320(%rsp)
	xorb	$128, 327(%rsp)
	movq	$0, %rsi
Lmlkem768_encaps$4:
	movq	$0, 56(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lmlkem768_encaps$4
	leaq	56(%rsp), %rax
	leaq	256(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$3:
	leaq	56(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$2:
	leaq	200(%rsp), %rsp
	movq	8(%rsp), %rdx
	movq	16(%rsp), %rdi
	leaq	24(%rsp), %rcx
	leaq	88(%rsp), %rax
	leaq	-10168(%rsp), %rsp
	call	Lencrypt$1
Lmlkem768_encaps$1:
	leaq	10168(%rsp), %rsp
	movq	(%rsp), %rdi
	leaq	56(%rsp), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rdi)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rdi)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rdi)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rdi)
	movq	1480(%rsp), %rbp
	movq	1488(%rsp), %rbx
	movq	1496(%rsp), %rsp
	ret
Lencrypt$1:
	leaq	16(%rsp), %rsi
	leaq	1152(%rdi), %r8
	movq	(%r8), %r9
	movq	%r9, (%rsi)
	movq	8(%r8), %r9
	movq	%r9, 8(%rsi)
	movq	16(%r8), %r9
	movq	%r9, 16(%rsi)
	movq	24(%r8), %r8
	movq	%r8, 24(%rsi)
	leaq	48(%rsp), %rsi
	movq	(%rax), %r8
	movq	%r8, (%rsi)
	movq	8(%rax), %r8
	movq	%r8, 8(%rsi)
	movq	16(%rax), %r8
	movq	%r8, 16(%rsi)
	movq	24(%rax), %r8
	movq	%r8, 24(%rsi)
	movq	%rdx, 8(%rsp)
	leaq	448(%rsp), %rax
	call	Ldecompress1$1
Lencrypt$71:
	leaq	1984(%rsp), %rax
	movq	%rdi, %rcx
	call	Lfrombytes$1
Lencrypt$70:
	leaq	2496(%rsp), %rax
	leaq	384(%rdi), %rcx
	call	Lfrombytes$1
Lencrypt$69:
	leaq	3008(%rsp), %rax
	leaq	768(%rdi), %rcx
	call	Lfrombytes$1
Lencrypt$68:
	movq	$0, %rsi
Lencrypt$67:
	movq	$0, 248(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lencrypt$67
	movq	$7936, %rax
	movq	48(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	56(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 376(%rsp)
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lencrypt$66:
	leaq	200(%rsp), %rsp
	movq	248(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 120(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	352(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 200(%rsp)
	leaq	6592(%rsp), %rax
	leaq	80(%rsp), %rcx
	call	Lcbd2$1
Lencrypt$65:
	movq	$0, %rsi
Lencrypt$64:
	movq	$0, 248(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lencrypt$64
	movq	$7937, %rax
	movq	48(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	56(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 376(%rsp)
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lencrypt$63:
	leaq	200(%rsp), %rsp
	movq	248(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 120(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	352(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 200(%rsp)
	leaq	7104(%rsp), %rax
	leaq	80(%rsp), %rcx
	call	Lcbd2$1
Lencrypt$62:
	movq	$0, %rsi
Lencrypt$61:
	movq	$0, 248(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lencrypt$61
	movq	$7938, %rax
	movq	48(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	56(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 376(%rsp)
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lencrypt$60:
	leaq	200(%rsp), %rsp
	movq	248(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 120(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	352(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 200(%rsp)
	leaq	7616(%rsp), %rax
	leaq	80(%rsp), %rcx
	call	Lcbd2$1
Lencrypt$59:
	movq	$0, %rsi
Lencrypt$58:
	movq	$0, 248(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lencrypt$58
	movq	$7939, %rax
	movq	48(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	56(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 376(%rsp)
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lencrypt$57:
	leaq	200(%rsp), %rsp
	movq	248(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 120(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	352(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 200(%rsp)
	leaq	8128(%rsp), %rax
	leaq	80(%rsp), %rcx
	call	Lcbd2$1
Lencrypt$56:
	movq	$0, %rsi
Lencrypt$55:
	movq	$0, 248(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lencrypt$55
	movq	$7940, %rax
	movq	48(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	56(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 376(%rsp)
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lencrypt$54:
	leaq	200(%rsp), %rsp
	movq	248(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 120(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	352(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 200(%rsp)
	leaq	8640(%rsp), %rax
	leaq	80(%rsp), %rcx
	call	Lcbd2$1
Lencrypt$53:
	movq	$0, %rsi
Lencrypt$52:
	movq	$0, 248(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lencrypt$52
	movq	$7941, %rax
	movq	48(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	56(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 376(%rsp)
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lencrypt$51:
	leaq	200(%rsp), %rsp
	movq	248(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 120(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	352(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 200(%rsp)
	leaq	9152(%rsp), %rax
	leaq	80(%rsp), %rcx
	call	Lcbd2$1
Lencrypt$50:
	movq	$0, %rsi
Lencrypt$49:
	movq	$0, 248(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lencrypt$49
	movq	$7942, %rax
	movq	48(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	56(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 376(%rsp)
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lencrypt$48:
	leaq	200(%rsp), %rsp
	movq	248(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 120(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	352(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 200(%rsp)
	leaq	9664(%rsp), %rax
	leaq	80(%rsp), %rcx
	call	Lcbd2$1
Lencrypt$47:
	leaq	6592(%rsp), %rax
	call	Lntt$1
Lencrypt$46:
	leaq	7104(%rsp), %rax
	call	Lntt$1
Lencrypt$45:
	leaq	7616(%rsp), %rax
	call	Lntt$1
Lencrypt$44:
	movq	$0, %rdi
	movq	$256, %rax
	leaq	5056(%rsp), %rcx
	leaq	16(%rsp), %rdx
	leaq	-456(%rsp), %rsp
	call	Lsample_row$1
Lencrypt$43:
	leaq	456(%rsp), %rsp
	leaq	3520(%rsp), %rax
	leaq	5056(%rsp), %rcx
	leaq	6592(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$42:
	leaq	960(%rsp), %rax
	leaq	5568(%rsp), %rcx
	leaq	7104(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$41:
	leaq	3520(%rsp), %rax
	leaq	960(%rsp), %rcx
	call	Ladd$1
Lencrypt$40:
	leaq	960(%rsp), %rax
	leaq	6080(%rsp), %rcx
	leaq	7616(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$39:
	leaq	3520(%rsp), %rax
	leaq	960(%rsp), %rcx
	call	Ladd$1
Lencrypt$38:
	leaq	3520(%rsp), %rax
	call	Lreduce$1
Lencrypt$37:
	leaq	3520(%rsp), %rax
	call	Linvntt$1
Lencrypt$36:
	leaq	3520(%rsp), %rax
	leaq	8128(%rsp), %rcx
	call	Ladd$1
Lencrypt$35:
	leaq	3520(%rsp), %rax
	call	Lreduce$1
Lencrypt$34:
	movq	$1, %rdi
	movq	$256, %rax
	leaq	5056(%rsp), %rcx
	leaq	16(%rsp), %rdx
	leaq	-456(%rsp), %rsp
	call	Lsample_row$1
Lencrypt$33:
	leaq	456(%rsp), %rsp
	leaq	4032(%rsp), %rax
	leaq	5056(%rsp), %rcx
	leaq	6592(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$32:
	leaq	960(%rsp), %rax
	leaq	5568(%rsp), %rcx
	leaq	7104(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$31:
	leaq	4032(%rsp), %rax
	leaq	960(%rsp), %rcx
	call	Ladd$1
Lencrypt$30:
	leaq	960(%rsp), %rax
	leaq	6080(%rsp), %rcx
	leaq	7616(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$29:
	leaq	4032(%rsp), %rax
	leaq	960(%rsp), %rcx
	call	Ladd$1
Lencrypt$28:
	leaq	4032(%rsp), %rax
	call	Lreduce$1
Lencrypt$27:
	leaq	4032(%rsp), %rax
	call	Linvntt$1
Lencrypt$26:
	leaq	4032(%rsp), %rax
	leaq	8640(%rsp), %rcx
	call	Ladd$1
Lencrypt$25:
	leaq	4032(%rsp), %rax
	call	Lreduce$1
Lencrypt$24:
	movq	$2, %rdi
	movq	$256, %rax
	leaq	5056(%rsp), %rcx
	leaq	16(%rsp), %rdx
	leaq	-456(%rsp), %rsp
	call	Lsample_row$1
Lencrypt$23:
	leaq	456(%rsp), %rsp
	leaq	4544(%rsp), %rax
	leaq	5056(%rsp), %rcx
	leaq	6592(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$22:
	leaq	960(%rsp), %rax
	leaq	5568(%rsp), %rcx
	leaq	7104(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$21:
	leaq	4544(%rsp), %rax
	leaq	960(%rsp), %rcx
	call	Ladd$1
Lencrypt$20:
	leaq	960(%rsp), %rax
	leaq	6080(%rsp), %rcx
	leaq	7616(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$19:
	leaq	4544(%rsp), %rax
	leaq	960(%rsp), %rcx
	call	Ladd$1
Lencrypt$18:
	leaq	4544(%rsp), %rax
	call	Lreduce$1
Lencrypt$17:
	leaq	4544(%rsp), %rax
	call	Linvntt$1
Lencrypt$16:
	leaq	4544(%rsp), %rax
	leaq	9152(%rsp), %rcx
	call	Ladd$1
Lencrypt$15:
	leaq	4544(%rsp), %rax
	call	Lreduce$1
Lencrypt$14:
	leaq	960(%rsp), %rax
	leaq	1984(%rsp), %rcx
	leaq	6592(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$13:
	leaq	1472(%rsp), %rax
	leaq	2496(%rsp), %rcx
	leaq	7104(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$12:
	leaq	960(%rsp), %rax
	leaq	1472(%rsp), %rcx
	call	Ladd$1
Lencrypt$11:
	leaq	1472(%rsp), %rax
	leaq	3008(%rsp), %rcx
	leaq	7616(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$10:
	leaq	960(%rsp), %rax
	leaq	1472(%rsp), %rcx
	call	Ladd$1
Lencrypt$9:
	leaq	960(%rsp), %rax
	call	Lreduce$1
Lencrypt$8:
	leaq	960(%rsp), %rax
	call	Linvntt$1
Lencrypt$7:
	leaq	960(%rsp), %rax
	leaq	9664(%rsp), %rcx
	call	Ladd$1
Lencrypt$6:
	leaq	960(%rsp), %rax
	leaq	448(%rsp), %rcx
	call	Ladd$1
Lencrypt$5:
	leaq	960(%rsp), %rax
	call	Lreduce$1
Lencrypt$4:
	movq	8(%rsp), %rdx
	movq	%rdx, %rax
	leaq	3520(%rsp), %rcx
	call	Lcompress10$1
Lencrypt$3:
	leaq	960(%rdx), %rax
	leaq	960(%rsp), %rcx
	call	Lcompress4$1
Lencrypt$2:
	ret
	.type	mlkem768_keygen, %function
mlkem768_keygen:
	movq	%rsp, %rax
	leaq	-7840(%rsp), %rsp
	andq	$-8, %rsp
	movq	%rbp, 7816(%rsp)
	movq	%rbx, 7824(%rsp)
	movq	%rax, 7832(%rsp)
	leaq	2368(%rsi), %rax
	movq	(%rcx), %r8
	movq	%r8, (%rax)
	movq	8(%rcx), %r8
	movq	%r8, 8(%rax)
	movq	16(%rcx), %r8
	movq	%r8, 16(%rax)
	movq	24(%rcx), %r8
	movq	%r8, 24(%rax)
	leaq	448(%rsp), %rax
	movq	(%rdx), %r8
	movq	%r8, (%rax)
	movq	8(%rdx), %r8
	movq	%r8, 8(%rax)
	movq	16(%rdx), %r8
	movq	%r8, 16(%rax)
	movq	24(%rdx), %rdx
	movq	%rdx, 24(%rax)
	movb	$3, 480(%rsp)
	movq	%rdi, (%rsp)
	movq	%rsi, 8(%rsp)
	movq	$33, %rsi
Lmlkem768_keygen$85:
	movb	$0, 448(%rsp,%rsi)
	incq	%rsi
	cmpq	$136, %rsi
	jb  	Lmlkem768_keygen$85
	movb	$6, 481(%rsp)
	xorb	$128, 519(%rsp)
	movq	$0, %rsi
Lmlkem768_keygen$84:
	movq	$0, 248(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lmlkem768_keygen$84
	leaq	248(%rsp), %rax
	leaq	448(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$83:
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$82:
	leaq	200(%rsp), %rsp
	leaq	16(%rsp), %rax
	leaq	248(%rsp), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rax)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rax)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rax)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rax)
	leaq	48(%rsp), %rax
	leaq	280(%rsp), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rax)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rax)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rax)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rax)
	movq	$0, %rsi
Lmlkem768_keygen$81:
	movq	$0, 248(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lmlkem768_keygen$81
	movq	$7936, %rax
	movq	48(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	56(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 376(%rsp)
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$80:
	leaq	200(%rsp), %rsp
	movq	248(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 120(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	352(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 200(%rsp)
	leaq	4232(%rsp), %rax
	leaq	80(%rsp), %rcx
	call	Lcbd2$1
Lmlkem768_keygen$79:
	movq	$0, %rsi
Lmlkem768_keygen$78:
	movq	$0, 248(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lmlkem768_keygen$78
	movq	$7937, %rax
	movq	48(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	56(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 376(%rsp)
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$77:
	leaq	200(%rsp), %rsp
	movq	248(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 120(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	352(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 200(%rsp)
	leaq	4744(%rsp), %rax
	leaq	80(%rsp), %rcx
	call	Lcbd2$1
Lmlkem768_keygen$76:
	movq	$0, %rsi
Lmlkem768_keygen$75:
	movq	$0, 248(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lmlkem768_keygen$75
	movq	$7938, %rax
	movq	48(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	56(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 376(%rsp)
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$74:
	leaq	200(%rsp), %rsp
	movq	248(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 120(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	352(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 200(%rsp)
	leaq	5256(%rsp), %rax
	leaq	80(%rsp), %rcx
	call	Lcbd2$1
Lmlkem768_keygen$73:
	movq	$0, %rsi
Lmlkem768_keygen$72:
	movq	$0, 248(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lmlkem768_keygen$72
	movq	$7939, %rax
	movq	48(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	56(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 376(%rsp)
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$71:
	leaq	200(%rsp), %rsp
	movq	248(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 120(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	352(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 200(%rsp)
	leaq	5768(%rsp), %rax
	leaq	80(%rsp), %rcx
	call	Lcbd2$1
Lmlkem768_keygen$70:
	movq	$0, %rsi
Lmlkem768_keygen$69:
	movq	$0, 248(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lmlkem768_keygen$69
	movq	$7940, %rax
	movq	48(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	56(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 376(%rsp)
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$68:
	leaq	200(%rsp), %rsp
	movq	248(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 120(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	352(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 200(%rsp)
	leaq	6280(%rsp), %rax
	leaq	80(%rsp), %rcx
	call	Lcbd2$1
Lmlkem768_keygen$67:
	movq	$0, %rsi
Lmlkem768_keygen$66:
	movq	$0, 248(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lmlkem768_keygen$66
	movq	$7941, %rax
	movq	48(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	56(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 376(%rsp)
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$65:
	leaq	200(%rsp), %rsp
	movq	248(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 120(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	352(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 200(%rsp)
	leaq	6792(%rsp), %rax
	leaq	80(%rsp), %rcx
	call	Lcbd2$1
Lmlkem768_keygen$64:
	leaq	4232(%rsp), %rax
	call	Lntt$1
Lmlkem768_keygen$63:
	leaq	4232(%rsp), %rax
	call	Lreduce$1
Lmlkem768_keygen$62:
	leaq	4744(%rsp), %rax
	call	Lntt$1
Lmlkem768_keygen$61:
	leaq	4744(%rsp), %rax
	call	Lreduce$1
Lmlkem768_keygen$60:
	leaq	5256(%rsp), %rax
	call	Lntt$1
Lmlkem768_keygen$59:
	leaq	5256(%rsp), %rax
	call	Lreduce$1
Lmlkem768_keygen$58:
	leaq	5768(%rsp), %rax
	call	Lntt$1
Lmlkem768_keygen$57:
	leaq	5768(%rsp), %rax
	call	Lreduce$1
Lmlkem768_keygen$56:
	leaq	6280(%rsp), %rax
	call	Lntt$1
Lmlkem768_keygen$55:
	leaq	6280(%rsp), %rax
	call	Lreduce$1
Lmlkem768_keygen$54:
	leaq	6792(%rsp), %rax
	call	Lntt$1
Lmlkem768_keygen$53:
	leaq	6792(%rsp), %rax
	call	Lreduce$1
Lmlkem768_keygen$52:
	movq	$0, %rdi
	movq	$1, %rax
	leaq	2696(%rsp), %rcx
	leaq	16(%rsp), %rdx
	leaq	-456(%rsp), %rsp
	call	Lsample_row$1
Lmlkem768_keygen$51:
	leaq	456(%rsp), %rsp
	leaq	1672(%rsp), %rax
	leaq	2696(%rsp), %rcx
	leaq	4232(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$50:
	leaq	2184(%rsp), %rax
	leaq	3208(%rsp), %rcx
	leaq	4744(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$49:
	leaq	1672(%rsp), %rax
	leaq	2184(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$48:
	leaq	2184(%rsp), %rax
	leaq	3720(%rsp), %rcx
	leaq	5256(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$47:
	leaq	1672(%rsp), %rax
	leaq	2184(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$46:
	leaq	1672(%rsp), %rax
	leaq	5768(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$45:
	leaq	1672(%rsp), %rax
	call	Lreduce$1
Lmlkem768_keygen$44:
	leaq	448(%rsp), %rax
	leaq	1672(%rsp), %rcx
	call	Ltobytes$1
Lmlkem768_keygen$43:
	movq	$256, %rdi
	movq	$1, %rax
	leaq	2696(%rsp), %rcx
	leaq	16(%rsp), %rdx
	leaq	-456(%rsp), %rsp
	call	Lsample_row$1
Lmlkem768_keygen$42:
	leaq	456(%rsp), %rsp
	leaq	1672(%rsp), %rax
	leaq	2696(%rsp), %rcx
	leaq	4232(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$41:
	leaq	2184(%rsp), %rax
	leaq	3208(%rsp), %rcx
	leaq	4744(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$40:
	leaq	1672(%rsp), %rax
	leaq	2184(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$39:
	leaq	2184(%rsp), %rax
	leaq	3720(%rsp), %rcx
	leaq	5256(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$38:
	leaq	1672(%rsp), %rax
	leaq	2184(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$37:
	leaq	1672(%rsp), %rax
	leaq	6280(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$36:
	leaq	1672(%rsp), %rax
	call	Lreduce$1
Lmlkem768_keygen$35:
	leaq	832(%rsp), %rax
	leaq	1672(%rsp), %rcx
	call	Ltobytes$1
Lmlkem768_keygen$34:
	movq	$512, %rdi
	movq	$1, %rax
	leaq	2696(%rsp), %rcx
	leaq	16(%rsp), %rdx
	leaq	-456(%rsp), %rsp
	call	Lsample_row$1
Lmlkem768_keygen$33:
	leaq	456(%rsp), %rsp
	leaq	1672(%rsp), %rax
	leaq	2696(%rsp), %rcx
	leaq	4232(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$32:
	leaq	2184(%rsp), %rax
	leaq	3208(%rsp), %rcx
	leaq	4744(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$31:
	leaq	1672(%rsp), %rax
	leaq	2184(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$30:
	leaq	2184(%rsp), %rax
	leaq	3720(%rsp), %rcx
	leaq	5256(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$29:
	leaq	1672(%rsp), %rax
	leaq	2184(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$28:
	leaq	1672(%rsp), %rax
	leaq	6792(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$27:
	leaq	1672(%rsp), %rax
	call	Lreduce$1
Lmlkem768_keygen$26:
	leaq	1216(%rsp), %rax
	leaq	1672(%rsp), %rcx
	call	Ltobytes$1
Lmlkem768_keygen$25:
	leaq	1600(%rsp), %rax
	leaq	16(%rsp), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rax)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rax)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rax)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rax)
	movq	(%rsp), %rdx
	movq	8(%rsp), %rsi
	movq	$0, %rax
Lmlkem768_keygen$24:
	movq	448(%rsp,%rax), %r8
	movq	%r8, (%rdx,%rax)
	movq	%r8, 1152(%rsi,%rax)
	addq	$8, %rax
	cmpq	$1184, %rax
	jb  	Lmlkem768_keygen$24
	movq	%rsi, %rax
	leaq	4232(%rsp), %rcx
	call	Ltobytes$1
Lmlkem768_keygen$23:
	leaq	384(%rsi), %rax
	leaq	4744(%rsp), %rcx
	call	Ltobytes$1
Lmlkem768_keygen$22:
	leaq	768(%rsi), %rax
	leaq	5256(%rsp), %rcx
	call	Ltobytes$1
Lmlkem768_keygen$21:
	movq	%rdx, 8(%rsp)
	movq	%rsi, (%rsp)
	movq	$1184, %rsi
Lmlkem768_keygen$20:
	movb	$0, 448(%rsp,%rsi)
	incq	%rsi
	cmpq	$1224, %rsi
	jb  	Lmlkem768_keygen$20
	movb	$6, 1632(%rsp)
	xorb	$128, 1671(%rsp)
	movq	$0, %rsi
Lmlkem768_keygen$19:
	movq	$0, 248(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lmlkem768_keygen$19
	leaq	248(%rsp), %rax
	leaq	448(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$18:
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$17:
	leaq	200(%rsp), %rsp
	leaq	248(%rsp), %rax
	leaq	584(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$16:
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$15:
	leaq	200(%rsp), %rsp
	leaq	248(%rsp), %rax
	leaq	720(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$14:
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$13:
	leaq	200(%rsp), %rsp
	leaq	248(%rsp), %rax
	leaq	856(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$12:
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$11:
	leaq	200(%rsp), %rsp
	leaq	248(%rsp), %rax
	leaq	992(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$10:
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$9:
	leaq	200(%rsp), %rsp
	leaq	248(%rsp), %rax
	leaq	1128(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$8:
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$7:
	leaq	200(%rsp), %rsp
	leaq	248(%rsp), %rax
	leaq	1264(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$6:
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$5:
	leaq	200(%rsp), %rsp
	leaq	248(%rsp), %rax
	leaq	1400(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$4:
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$3:
	leaq	200(%rsp), %rsp
	leaq	248(%rsp), %rax
	leaq	1536(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$2:
	leaq	248(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$1:
	leaq	200(%rsp), %rsp
	movq	(%rsp), %rsi
	leaq	2336(%rsi), %rax
	leaq	248(%rsp), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rax)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rax)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rax)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rax)
	movq	7816(%rsp), %rbp
	movq	7824(%rsp), %rbx
	movq	7832(%rsp), %rsp
	ret
Lsample_row$1:
	leaq	64(%rsp), %rsi
	movq	(%rdx), %r8
	movq	%r8, (%rsi)
	movq	8(%rdx), %r8
	movq	%r8, 8(%rsi)
	movq	16(%rdx), %r8
	movq	%r8, 16(%rsi)
	movq	24(%rdx), %rdx
	movq	%rdx, 24(%rsi)
	addq	$2031616, %rdi
	movq	%rdi, 40(%rsp)
	addq	%rax, %rdi
	movq	$0, 16(%rsp)
	movq	%rdi, 48(%rsp)
	addq	%rax, %rdi
	movq	$0, 24(%rsp)
	movq	%rdi, 56(%rsp)
	movq	$0, 32(%rsp)
	movq	%rcx, 8(%rsp)
	movq	$0, %rsi
Lsample_row$16:
	movq	$0, 264(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lsample_row$16
	movq	40(%rsp), %rax
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	80(%rsp), %rdx
	movq	%rdx, 280(%rsp)
	movq	88(%rsp), %rdx
	movq	%rdx, 288(%rsp)
	movq	%rax, 296(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 424(%rsp)
Lsample_row$12:
	leaq	264(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lsample_row$15:
	leaq	200(%rsp), %rsp
	movq	$0, %rcx
	movq	8(%rsp), %rax
	movq	264(%rsp), %rdx
	movq	%rdx, 96(%rsp)
	movq	272(%rsp), %rdx
	movq	%rdx, 104(%rsp)
	movq	280(%rsp), %rdx
	movq	%rdx, 112(%rsp)
	movq	288(%rsp), %rdx
	movq	%rdx, 120(%rsp)
	movq	296(%rsp), %rdx
	movq	%rdx, 128(%rsp)
	movq	304(%rsp), %rdx
	movq	%rdx, 136(%rsp)
	movq	312(%rsp), %rdx
	movq	%rdx, 144(%rsp)
	movq	320(%rsp), %rdx
	movq	%rdx, 152(%rsp)
	movq	328(%rsp), %rdx
	movq	%rdx, 160(%rsp)
	movq	336(%rsp), %rdx
	movq	%rdx, 168(%rsp)
	movq	344(%rsp), %rdx
	movq	%rdx, 176(%rsp)
	movq	352(%rsp), %rdx
	movq	%rdx, 184(%rsp)
	movq	360(%rsp), %rdx
	movq	%rdx, 192(%rsp)
	movq	368(%rsp), %rdx
	movq	%rdx, 200(%rsp)
	movq	376(%rsp), %rdx
	movq	%rdx, 208(%rsp)
	movq	384(%rsp), %rdx
	movq	%rdx, 216(%rsp)
	movq	392(%rsp), %rdx
	movq	%rdx, 224(%rsp)
	movq	400(%rsp), %rdx
	movq	%rdx, 232(%rsp)
	movq	408(%rsp), %rdx
	movq	%rdx, 240(%rsp)
	movq	416(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	424(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	16(%rsp), %r8
	leaq	96(%rsp), %rdx
	call	Lkeep_small$1
Lsample_row$14:
	movq	%r8, 16(%rsp)
	cmpq	$256, %r8
	jnb 	Lsample_row$13
	movq	$1, %rcx
Lsample_row$13:
	cmpq	$0, %rcx
	jne 	Lsample_row$12
	movq	$0, %rsi
Lsample_row$11:
	movq	$0, 264(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lsample_row$11
	movq	48(%rsp), %rax
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	80(%rsp), %rdx
	movq	%rdx, 280(%rsp)
	movq	88(%rsp), %rdx
	movq	%rdx, 288(%rsp)
	movq	%rax, 296(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 424(%rsp)
Lsample_row$7:
	leaq	264(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lsample_row$10:
	leaq	200(%rsp), %rsp
	movq	$0, %rcx
	movq	8(%rsp), %rax
	movq	264(%rsp), %rdx
	movq	%rdx, 96(%rsp)
	movq	272(%rsp), %rdx
	movq	%rdx, 104(%rsp)
	movq	280(%rsp), %rdx
	movq	%rdx, 112(%rsp)
	movq	288(%rsp), %rdx
	movq	%rdx, 120(%rsp)
	movq	296(%rsp), %rdx
	movq	%rdx, 128(%rsp)
	movq	304(%rsp), %rdx
	movq	%rdx, 136(%rsp)
	movq	312(%rsp), %rdx
	movq	%rdx, 144(%rsp)
	movq	320(%rsp), %rdx
	movq	%rdx, 152(%rsp)
	movq	328(%rsp), %rdx
	movq	%rdx, 160(%rsp)
	movq	336(%rsp), %rdx
	movq	%rdx, 168(%rsp)
	movq	344(%rsp), %rdx
	movq	%rdx, 176(%rsp)
	movq	352(%rsp), %rdx
	movq	%rdx, 184(%rsp)
	movq	360(%rsp), %rdx
	movq	%rdx, 192(%rsp)
	movq	368(%rsp), %rdx
	movq	%rdx, 200(%rsp)
	movq	376(%rsp), %rdx
	movq	%rdx, 208(%rsp)
	movq	384(%rsp), %rdx
	movq	%rdx, 216(%rsp)
	movq	392(%rsp), %rdx
	movq	%rdx, 224(%rsp)
	movq	400(%rsp), %rdx
	movq	%rdx, 232(%rsp)
	movq	408(%rsp), %rdx
	movq	%rdx, 240(%rsp)
	movq	416(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	424(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	24(%rsp), %r8
	leaq	512(%rax), %rax
	leaq	96(%rsp), %rdx
	call	Lkeep_small$1
Lsample_row$9:
	movq	%r8, 24(%rsp)
	cmpq	$256, %r8
	jnb 	Lsample_row$8
	movq	$1, %rcx
Lsample_row$8:
	cmpq	$0, %rcx
	jne 	Lsample_row$7
	movq	$0, %rsi
Lsample_row$6:
	movq	$0, 264(%rsp,%rsi,8)
	incq	%rsi
	cmpq	$25, %rsi
	jb  	Lsample_row$6
	movq	56(%rsp), %rax
	movq	64(%rsp), %rdx
	movq	%rdx, 264(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 272(%rsp)
	movq	80(%rsp), %rdx
	movq	%rdx, 280(%rsp)
	movq	88(%rsp), %rdx
	movq	%rdx, 288(%rsp)
	movq	%rax, 296(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 424(%rsp)
Lsample_row$2:
	leaq	264(%rsp), %rax
	leaq	-200(%rsp), %rsp
	call	Lkeccak_f1600$1
Lsample_row$5:
	leaq	200(%rsp), %rsp
	movq	$0, %rcx
	movq	8(%rsp), %rax
	movq	264(%rsp), %rdx
	movq	%rdx, 96(%rsp)
	movq	272(%rsp), %rdx
	movq	%rdx, 104(%rsp)
	movq	280(%rsp), %rdx
	movq	%rdx, 112(%rsp)
	movq	288(%rsp), %rdx
	movq	%rdx, 120(%rsp)
	movq	296(%rsp), %rdx
	movq	%rdx, 128(%rsp)
	movq	304(%rsp), %rdx
	movq	%rdx, 136(%rsp)
	movq	312(%rsp), %rdx
	movq	%rdx, 144(%rsp)
	movq	320(%rsp), %rdx
	movq	%rdx, 152(%rsp)
	movq	328(%rsp), %rdx
	movq	%rdx, 160(%rsp)
	movq	336(%rsp), %rdx
	movq	%rdx, 168(%rsp)
	movq	344(%rsp), %rdx
	movq	%rdx, 176(%rsp)
	movq	352(%rsp), %rdx
	movq	%rdx, 184(%rsp)
	movq	360(%rsp), %rdx
	movq	%rdx, 192(%rsp)
	movq	368(%rsp), %rdx
	movq	%rdx, 200(%rsp)
	movq	376(%rsp), %rdx
	movq	%rdx, 208(%rsp)
	movq	384(%rsp), %rdx
	movq	%rdx, 216(%rsp)
	movq	392(%rsp), %rdx
	movq	%rdx, 224(%rsp)
	movq	400(%rsp), %rdx
	movq	%rdx, 232(%rsp)
	movq	408(%rsp), %rdx
	movq	%rdx, 240(%rsp)
	movq	416(%rsp), %rdx
	movq	%rdx, 248(%rsp)
	movq	424(%rsp), %rdx
	movq	%rdx, 256(%rsp)
	movq	32(%rsp), %r8
	leaq	1024(%rax), %rax
	leaq	96(%rsp), %rdx
	call	Lkeep_small$1
Lsample_row$4:
	movq	%r8, 32(%rsp)
	cmpq	$256, %r8
	jnb 	Lsample_row$3
	movq	$1, %rcx
Lsample_row$3:
	cmpq	$0, %rcx
	jne 	Lsample_row$2
	ret
Lkeep_small$1:
	movq	$0, %rsi
Lkeep_small$2:
	movzwl	(%rdx,%rsi), %edi
	andl	$4095, %edi
	cmpl	$3329, %edi
	jnb 	Lkeep_small$5
	cmpq	$256, %r8
	jnb 	Lkeep_small$5
	movw	%di, (%rax,%r8,2)
	incq	%r8
Lkeep_small$6:
Lkeep_small$5:
	movzwl	1(%rdx,%rsi), %edi
	shrl	$4, %edi
	cmpl	$3329, %edi
	jnb 	Lkeep_small$3
	cmpq	$256, %r8
	jnb 	Lkeep_small$3
	movw	%di, (%rax,%r8,2)
	incq	%r8
Lkeep_small$4:
Lkeep_small$3:
	addq	$3, %rsi
	cmpq	$168, %rsi
	jb  	Lkeep_small$2
	ret
Labsorb_block$1:
	movq	$0, %rsi
Labsorb_block$2:
	movq	(%rcx,%rsi,8), %rdx
	xorq	%rdx, (%rax,%rsi,8)
	incq	%rsi
	cmpq	$17, %rsi
	jb  	Labsorb_block$2
	ret
Lsubtract$1:
	movq	$0, %rsi
Lsubtract$2:
	movw	(%rax,%rsi,2), %dx
	subw	(%rcx,%rsi,2), %dx
	movw	%dx, (%rax,%rsi,2)
	incq	%rsi
	cmpq	$256, %rsi
	jb  	Lsubtract$2
	ret
Ladd$1:
	movq	$0, %rsi
Ladd$2:
	movw	(%rax,%rsi,2), %dx
	addw	(%rcx,%rsi,2), %dx
	movw	%dx, (%rax,%rsi,2)
	incq	%rsi
	cmpq	$256, %rsi
	jb  	Ladd$2
	ret
Ldecompress10$1:
	movq	$0, %rsi
	movq	$0, %r8
	jmp 	Ldecompress10$2
Ldecompress10$3:
	movzbl	(%rcx,%r8), %r9d
	movzbl	1(%rcx,%r8), %r10d
	shll	$8, %r10d
	orl 	%r10d, %r9d
	andl	$1023, %r9d
	imull	$3329, %r9d, %r9d
	addl	$512, %r9d
	shrl	$10, %r9d
	movw	%r9w, (%rax,%rsi,2)
	movzbl	1(%rcx,%r8), %r9d
	movzbl	2(%rcx,%r8), %r10d
	shll	$8, %r10d
	orl 	%r10d, %r9d
	shrl	$2, %r9d
	andl	$1023, %r9d
	imull	$3329, %r9d, %r9d
	addl	$512, %r9d
	shrl	$10, %r9d
	movw	%r9w, 2(%rax,%rsi,2)
	movzbl	2(%rcx,%r8), %r9d
	movzbl	3(%rcx,%r8), %r10d
	shll	$8, %r10d
	orl 	%r10d, %r9d
	shrl	$4, %r9d
	andl	$1023, %r9d
	imull	$3329, %r9d, %r9d
	addl	$512, %r9d
	shrl	$10, %r9d
	movw	%r9w, 4(%rax,%rsi,2)
	movzbl	3(%rcx,%r8), %r9d
	movzbl	4(%rcx,%r8), %r10d
	shll	$8, %r10d
	orl 	%r10d, %r9d
	shrl	$6, %r9d
	andl	$1023, %r9d
	imull	$3329, %r9d, %r9d
	addl	$512, %r9d
	shrl	$10, %r9d
	movw	%r9w, 6(%rax,%rsi,2)
	movzbl	5(%rcx,%r8), %r9d
	movzbl	6(%rcx,%r8), %r10d
	shll	$8, %r10d
	orl 	%r10d, %r9d
	andl	$1023, %r9d
	imull	$3329, %r9d, %r9d
	addl	$512, %r9d
	shrl	$10, %r9d
	movw	%r9w, 8(%rax,%rsi,2)
	movzbl	6(%rcx,%r8), %r9d
	movzbl	7(%rcx,%r8), %r10d
	shll	$8, %r10d
	orl 	%r10d, %r9d
	shrl	$2, %r9d
	andl	$1023, %r9d
	imull	$3329, %r9d, %r9d
	addl	$512, %r9d
	shrl	$10, %r9d
	movw	%r9w, 10(%rax,%rsi,2)
	movzbl	7(%rcx,%r8), %r9d
	movzbl	8(%rcx,%r8), %r10d
	shll	$8, %r10d
	orl 	%r10d, %r9d
	shrl	$4, %r9d
	andl	$1023, %r9d
	imull	$3329, %r9d, %r9d
	addl	$512, %r9d
	shrl	$10, %r9d
	movw	%r9w, 12(%rax,%rsi,2)
	movzbl	8(%rcx,%r8), %r9d
	movzbl	9(%rcx,%r8), %r10d
	shll	$8, %r10d
	orl 	%r10d, %r9d
	shrl	$6, %r9d
	andl	$1023, %r9d
	imull	$3329, %r9d, %r9d
	addl	$512, %r9d
	shrl	$10, %r9d
	movw	%r9w, 14(%rax,%rsi,2)
	addq	$8, %rsi
	addq	$10, %r8
Ldecompress10$2:
	cmpq	$256, %rsi
	jb  	Ldecompress10$3
	ret
Ldecompress4$1:
	movq	$0, %rsi
	movq	$0, %r8
	jmp 	Ldecompress4$2
Ldecompress4$3:
	movzbl	(%rcx,%r8), %r9d
	andl	$15, %r9d
	imull	$3329, %r9d, %r9d
	addl	$8, %r9d
	shrl	$4, %r9d
	movw	%r9w, (%rax,%rsi,2)
	movzbl	(%rcx,%r8), %r9d
	shrl	$4, %r9d
	andl	$15, %r9d
	imull	$3329, %r9d, %r9d
	addl	$8, %r9d
	shrl	$4, %r9d
	movw	%r9w, 2(%rax,%rsi,2)
	movzbl	1(%rcx,%r8), %r9d
	andl	$15, %r9d
	imull	$3329, %r9d, %r9d
	addl	$8, %r9d
	shrl	$4, %r9d
	movw	%r9w, 4(%rax,%rsi,2)
	movzbl	1(%rcx,%r8), %r9d
	shrl	$4, %r9d
	andl	$15, %r9d
	imull	$3329, %r9d, %r9d
	addl	$8, %r9d
	shrl	$4, %r9d
	movw	%r9w, 6(%rax,%rsi,2)
	movzbl	2(%rcx,%r8), %r9d
	andl	$15, %r9d
	imull	$3329, %r9d, %r9d
	addl	$8, %r9d
	shrl	$4, %r9d
	movw	%r9w, 8(%rax,%rsi,2)
	movzbl	2(%rcx,%r8), %r9d
	shrl	$4, %r9d
	andl	$15, %r9d
	imull	$3329, %r9d, %r9d
	addl	$8, %r9d
	shrl	$4, %r9d
	movw	%r9w, 10(%rax,%rsi,2)
	movzbl	3(%rcx,%r8), %r9d
	andl	$15, %r9d
	imull	$3329, %r9d, %r9d
	addl	$8, %r9d
	shrl	$4, %r9d
	movw	%r9w, 12(%rax,%rsi,2)
	movzbl	3(%rcx,%r8), %r9d
	shrl	$4, %r9d
	andl	$15, %r9d
	imull	$3329, %r9d, %r9d
	addl	$8, %r9d
	shrl	$4, %r9d
	movw	%r9w, 14(%rax,%rsi,2)
	addq	$8, %rsi
	addq	$4, %r8
Ldecompress4$2:
	cmpq	$256, %rsi
	jb  	Ldecompress4$3
	ret
Ldecompress1$1:
	movq	$0, %rsi
	movq	$0, %r8
	jmp 	Ldecompress1$2
Ldecompress1$3:
	movzbl	(%rcx,%r8), %r9d
	andl	$1, %r9d
	imull	$3329, %r9d, %r9d
	incl	%r9d
	shrl	$1, %r9d
	movw	%r9w, (%rax,%rsi,2)
	movzbl	(%rcx,%r8), %r9d
	shrl	$1, %r9d
	andl	$1, %r9d
	imull	$3329, %r9d, %r9d
	incl	%r9d
	shrl	$1, %r9d
	movw	%r9w, 2(%rax,%rsi,2)
	movzbl	(%rcx,%r8), %r9d
	shrl	$2, %r9d
	andl	$1, %r9d
	imull	$3329, %r9d, %r9d
	incl	%r9d
	shrl	$1, %r9d
	movw	%r9w, 4(%rax,%rsi,2)
	movzbl	(%rcx,%r8), %r9d
	shrl	$3, %r9d
	andl	$1, %r9d
	imull	$3329, %r9d, %r9d
	incl	%r9d
	shrl	$1, %r9d
	movw	%r9w, 6(%rax,%rsi,2)
	movzbl	(%rcx,%r8), %r9d
	shrl	$4, %r9d
	andl	$1, %r9d
	imull	$3329, %r9d, %r9d
	incl	%r9d
	shrl	$1, %r9d
	movw	%r9w, 8(%rax,%rsi,2)
	movzbl	(%rcx,%r8), %r9d
	shrl	$5, %r9d
	andl	$1, %r9d
	imull	$3329, %r9d, %r9d
	incl	%r9d
	shrl	$1, %r9d
	movw	%r9w, 10(%rax,%rsi,2)
	movzbl	(%rcx,%r8), %r9d
	shrl	$6, %r9d
	andl	$1, %r9d
	imull	$3329, %r9d, %r9d
	incl	%r9d
	shrl	$1, %r9d
	movw	%r9w, 12(%rax,%rsi,2)
	movzbl	(%rcx,%r8), %r9d
	shrl	$7, %r9d
	andl	$1, %r9d
	imull	$3329, %r9d, %r9d
	incl	%r9d
	shrl	$1, %r9d
	movw	%r9w, 14(%rax,%rsi,2)
	addq	$8, %rsi
	incq	%r8
Ldecompress1$2:
	cmpq	$256, %rsi
	jb  	Ldecompress1$3
	ret
Lcompress10$1:
	movq	$0, %rsi
	movq	$0, %rdi
	jmp 	Lcompress10$2
Lcompress10$3:
	movq	$0, %r8
	movzwq	(%rcx,%rsi,2), %r9
	shlq	$10, %r9
	addq	$1664, %r9
	imulq	$10321340, %r9, %r9
	shrq	$35, %r9
	andq	$1023, %r9
	shlq	$0, %r9
	orq 	%r9, %r8
	movzwq	2(%rcx,%rsi,2), %r9
	shlq	$10, %r9
	addq	$1664, %r9
	imulq	$10321340, %r9, %r9
	shrq	$35, %r9
	andq	$1023, %r9
	shlq	$10, %r9
	orq 	%r9, %r8
	movzwq	4(%rcx,%rsi,2), %r9
	shlq	$10, %r9
	addq	$1664, %r9
	imulq	$10321340, %r9, %r9
	shrq	$35, %r9
	andq	$1023, %r9
	shlq	$20, %r9
	orq 	%r9, %r8
	movzwq	6(%rcx,%rsi,2), %r9
	shlq	$10, %r9
	addq	$1664, %r9
	imulq	$10321340, %r9, %r9
	shrq	$35, %r9
	andq	$1023, %r9
	shlq	$30, %r9
	orq 	%r9, %r8
	movb	%r8b, (%rax,%rdi)
	shrq	$8, %r8
	movb	%r8b, 1(%rax,%rdi)
	shrq	$8, %r8
	movb	%r8b, 2(%rax,%rdi)
	shrq	$8, %r8
	movb	%r8b, 3(%rax,%rdi)
	shrq	$8, %r8
	movb	%r8b, 4(%rax,%rdi)
	addq	$4, %rsi
	addq	$5, %rdi
Lcompress10$2:
	cmpq	$768, %rsi
	jb  	Lcompress10$3
	ret
Lcompress4$1:
	movq	$0, %rsi
	movq	$0, %r8
	jmp 	Lcompress4$2
Lcompress4$3:
	movl	$0, %edi
	movzwl	(%rcx,%rsi,2), %r9d
	shll	$4, %r9d
	addl	$1664, %r9d
	imull	$20159, %r9d, %r9d
	shrl	$26, %r9d
	andl	$15, %r9d
	orl 	%r9d, %edi
	movzwl	2(%rcx,%rsi,2), %r9d
	shll	$4, %r9d
	addl	$1664, %r9d
	imull	$20159, %r9d, %r9d
	shrl	$26, %r9d
	andl	$15, %r9d
	shll	$4, %r9d
	orl 	%r9d, %edi
	movb	%dil, (%rax,%r8)
	addq	$2, %rsi
	incq	%r8
Lcompress4$2:
	cmpq	$128, %r8
	jb  	Lcompress4$3
	ret
Lcompress1$1:
	movq	$0, %rsi
	movq	$0, %r8
	jmp 	Lcompress1$2
Lcompress1$3:
	movl	$0, %edx
	movzwl	(%rcx,%rsi,2), %r9d
	shll	$1, %r9d
	addl	$1664, %r9d
	imull	$20159, %r9d, %r9d
	shrl	$26, %r9d
	andl	$1, %r9d
	orl 	%r9d, %edx
	movzwl	2(%rcx,%rsi,2), %r9d
	shll	$1, %r9d
	addl	$1664, %r9d
	imull	$20159, %r9d, %r9d
	shrl	$26, %r9d
	andl	$1, %r9d
	shll	$1, %r9d
	orl 	%r9d, %edx
	movzwl	4(%rcx,%rsi,2), %r9d
	shll	$1, %r9d
	addl	$1664, %r9d
	imull	$20159, %r9d, %r9d
	shrl	$26, %r9d
	andl	$1, %r9d
	shll	$2, %r9d
	orl 	%r9d, %edx
	movzwl	6(%rcx,%rsi,2), %r9d
	shll	$1, %r9d
	addl	$1664, %r9d
	imull	$20159, %r9d, %r9d
	shrl	$26, %r9d
	andl	$1, %r9d
	shll	$3, %r9d
	orl 	%r9d, %edx
	movzwl	8(%rcx,%rsi,2), %r9d
	shll	$1, %r9d
	addl	$1664, %r9d
	imull	$20159, %r9d, %r9d
	shrl	$26, %r9d
	andl	$1, %r9d
	shll	$4, %r9d
	orl 	%r9d, %edx
	movzwl	10(%rcx,%rsi,2), %r9d
	shll	$1, %r9d
	addl	$1664, %r9d
	imull	$20159, %r9d, %r9d
	shrl	$26, %r9d
	andl	$1, %r9d
	shll	$5, %r9d
	orl 	%r9d, %edx
	movzwl	12(%rcx,%rsi,2), %r9d
	shll	$1, %r9d
	addl	$1664, %r9d
	imull	$20159, %r9d, %r9d
	shrl	$26, %r9d
	andl	$1, %r9d
	shll	$6, %r9d
	orl 	%r9d, %edx
	movzwl	14(%rcx,%rsi,2), %r9d
	shll	$1, %r9d
	addl	$1664, %r9d
	imull	$20159, %r9d, %r9d
	shrl	$26, %r9d
	andl	$1, %r9d
	shll	$7, %r9d
	orl 	%r9d, %edx
	movb	%dl, (%rax,%r8)
	addq	$8, %rsi
	incq	%r8
Lcompress1$2:
	cmpq	$32, %r8
	jb  	Lcompress1$3
	ret
Lfrombytes$1:
	movq	$0, %rsi
	movq	$0, %r8
	jmp 	Lfrombytes$2
Lfrombytes$3:
	movzbl	(%rcx,%r8), %r9d
	movzbl	1(%rcx,%r8), %r10d
	movl	%r10d, %r11d
	andl	$15, %r11d
	shll	$8, %r11d
	orl 	%r11d, %r9d
	shrl	$4, %r10d
	movzbl	2(%rcx,%r8), %r11d
	shll	$4, %r11d
	orl 	%r11d, %r10d
	addl	$-3329, %r9d
	movl	%r9d, %r11d
	sarl	$31, %r11d
	andl	$3329, %r11d
	addl	%r11d, %r9d
	addl	$-3329, %r10d
	movl	%r10d, %r11d
	sarl	$31, %r11d
	andl	$3329, %r11d
	addl	%r11d, %r10d
	movw	%r9w, (%rax,%rsi,2)
	movw	%r10w, 2(%rax,%rsi,2)
	addq	$2, %rsi
	addq	$3, %r8
Lfrombytes$2:
	cmpq	$256, %rsi
	jb  	Lfrombytes$3
	ret
Ltobytes$1:
	movq	$0, %rdi
	movq	$0, %r8
	jmp 	Ltobytes$2
Ltobytes$3:
	movzwl	(%rcx,%rdi,2), %r9d
	movzwl	2(%rcx,%rdi,2), %r10d
	movb	%r9b, (%rax,%r8)
	shrl	$8, %r9d
	movl	%r10d, %r11d
	shll	$4, %r11d
	orl 	%r9d, %r11d
	movb	%r11b, 1(%rax,%r8)
	shrl	$4, %r10d
	movb	%r10b, 2(%rax,%r8)
	addq	$2, %rdi
	addq	$3, %r8
Ltobytes$2:
	cmpq	$256, %rdi
	jb  	Ltobytes$3
	ret
Lreduce$1:
	movq	$0, %rsi
	jmp 	Lreduce$2
Lreduce$3:
	movswl	(%rax,%rsi,2), %r9d
	imull	$20159, %r9d, %ecx
	addl	$33554432, %ecx
	sarl	$26, %ecx
	imull	$3329, %ecx, %ecx
	subl	%ecx, %r9d
	movl	%r9d, %ecx
	sarl	$31, %ecx
	andl	$3329, %ecx
	addl	%ecx, %r9d
	movw	%r9w, (%rax,%rsi,2)
	incq	%rsi
Lreduce$2:
	cmpq	$256, %rsi
	jb  	Lreduce$3
	ret
Lbasemul$1:
	leaq	glob_data + 192(%rip), %rsi
	movq	$0, %rdi
Lbasemul$2:
	movl	$1353, %r10d
	movswl	(%rdx,%rdi,2), %r8d
	imull	%r10d, %r8d
	imull	$-3327, %r8d, %r9d
	movswl	%r9w, %r9d
	imull	$3329, %r9d, %r9d
	subl	%r9d, %r8d
	sarl	$16, %r8d
	movswl	2(%rdx,%rdi,2), %r9d
	imull	%r10d, %r9d
	imull	$-3327, %r9d, %r10d
	movswl	%r10w, %r10d
	imull	$3329, %r10d, %r10d
	subl	%r10d, %r9d
	sarl	$16, %r9d
	movswl	2(%rcx,%rdi,2), %r10d
	imull	%r9d, %r10d
	imull	$-3327, %r10d, %r11d
	movswl	%r11w, %r11d
	imull	$3329, %r11d, %r11d
	subl	%r11d, %r10d
	sarl	$16, %r10d
	movswl	2(%rsi,%rdi,2), %r11d
	imull	%r11d, %r10d
	imull	$-3327, %r10d, %r11d
	movswl	%r11w, %r11d
	imull	$3329, %r11d, %r11d
	subl	%r11d, %r10d
	sarl	$16, %r10d
	movswl	(%rcx,%rdi,2), %r11d
	imull	%r8d, %r11d
	imull	$-3327, %r11d, %ebx
	movswl	%bx, %ebx
	imull	$3329, %ebx, %ebx
	subl	%ebx, %r11d
	sarl	$16, %r11d
	addl	%r10d, %r11d
	movw	%r11w, (%rax,%rdi,2)
	movswl	(%rcx,%rdi,2), %r11d
	imull	%r9d, %r11d
	imull	$-3327, %r11d, %r9d
	movswl	%r9w, %r9d
	imull	$3329, %r9d, %r9d
	subl	%r9d, %r11d
	sarl	$16, %r11d
	movswl	2(%rcx,%rdi,2), %r10d
	imull	%r8d, %r10d
	imull	$-3327, %r10d, %r9d
	movswl	%r9w, %r9d
	imull	$3329, %r9d, %r9d
	subl	%r9d, %r10d
	sarl	$16, %r10d
	addl	%r10d, %r11d
	movw	%r11w, 2(%rax,%rdi,2)
	addq	$2, %rdi
	cmpq	$256, %rdi
	jb  	Lbasemul$2
	ret
Linvntt$1:
	leaq	glob_data + 704(%rip), %rcx
	movq	$127, %rsi
	movq	$2, %rdx
	jmp 	Linvntt$4
Linvntt$5:
	movq	$0, %rdi
	jmp 	Linvntt$6
Linvntt$7:
	movswl	(%rcx,%rsi,2), %r9d
	decq	%rsi
	movq	%rdi, %r8
	leaq	(%rdi,%rdx), %rdi
	jmp 	Linvntt$8
Linvntt$9:
	leaq	(%r8,%rdx), %r10
	movswl	(%rax,%r8,2), %ebp
	movswl	(%rax,%r10,2), %r11d
	leal	(%rbp,%r11), %ebx
	subl	%ebp, %r11d
	imull	$20159, %ebx, %ebp
	addl	$33554432, %ebp
	sarl	$26, %ebp
	imull	$3329, %ebp, %ebp
	subl	%ebp, %ebx
	imull	%r9d, %r11d
	imull	$-3327, %r11d, %ebp
	movswl	%bp, %ebp
	imull	$3329, %ebp, %ebp
	subl	%ebp, %r11d
	sarl	$16, %r11d
	movw	%bx, (%rax,%r8,2)
	movw	%r11w, (%rax,%r10,2)
	incq	%r8
Linvntt$8:
	cmpq	%rdi, %r8
	jb  	Linvntt$9
	addq	%rdx, %rdi
Linvntt$6:
	cmpq	$256, %rdi
	jb  	Linvntt$7
	shlq	$1, %rdx
Linvntt$4:
	cmpq	$128, %rdx
	jbe 	Linvntt$5
	movl	$512, %edx
	movq	$0, %r8
	jmp 	Linvntt$2
Linvntt$3:
	movswl	(%rax,%r8,2), %r10d
	imull	%edx, %r10d
	imull	$-3327, %r10d, %ecx
	movswl	%cx, %ecx
	imull	$3329, %ecx, %ecx
	subl	%ecx, %r10d
	sarl	$16, %r10d
	movw	%r10w, (%rax,%r8,2)
	incq	%r8
Linvntt$2:
	cmpq	$256, %r8
	jb  	Linvntt$3
	ret
Lntt$1:
	leaq	glob_data + 960(%rip), %rcx
	movq	$1, %rsi
	movq	$128, %rdx
	jmp 	Lntt$2
Lntt$3:
	movq	$0, %rdi
	jmp 	Lntt$4
Lntt$5:
	movswl	(%rcx,%rsi,2), %r9d
	incq	%rsi
	movq	%rdi, %r8
	leaq	(%rdi,%rdx), %rdi
	jmp 	Lntt$6
Lntt$7:
	leaq	(%r8,%rdx), %r10
	movswl	(%rax,%r10,2), %r11d
	imull	%r9d, %r11d
	imull	$-3327, %r11d, %ebx
	movswl	%bx, %ebx
	imull	$3329, %ebx, %ebx
	subl	%ebx, %r11d
	sarl	$16, %r11d
	movswl	(%rax,%r8,2), %ebx
	movl	%ebx, %ebp
	subl	%r11d, %ebp
	addl	%r11d, %ebx
	movw	%bp, (%rax,%r10,2)
	movw	%bx, (%rax,%r8,2)
	incq	%r8
Lntt$6:
	cmpq	%rdi, %r8
	jb  	Lntt$7
	addq	%rdx, %rdi
Lntt$4:
	cmpq	$256, %rdi
	jb  	Lntt$5
	shrq	$1, %rdx
Lntt$2:
	cmpq	$2, %rdx
	jnb 	Lntt$3
	ret
Lcbd2$1:
	movq	$0, %rsi
	jmp 	Lcbd2$2
Lcbd2$3:
	movzbl	(%rcx,%rsi), %edx
	movl	$0, %edi
	movl	%edx, %r8d
	andl	$1, %r8d
	addl	%r8d, %edi
	shrl	$1, %edx
	movl	%edx, %r8d
	andl	$1, %r8d
	addl	%r8d, %edi
	shrl	$1, %edx
	movl	%edx, %r8d
	andl	$1, %r8d
	subl	%r8d, %edi
	shrl	$1, %edx
	movl	%edx, %r8d
	andl	$1, %r8d
	subl	%r8d, %edi
	shrl	$1, %edx
	movw	%di, (%rax,%rsi,4)
	movl	$0, %edi
	movl	%edx, %r8d
	andl	$1, %r8d
	addl	%r8d, %edi
	shrl	$1, %edx
	movl	%edx, %r8d
	andl	$1, %r8d
	addl	%r8d, %edi
	shrl	$1, %edx
	movl	%edx, %r8d
	andl	$1, %r8d
	subl	%r8d, %edi
	shrl	$1, %edx
	andl	$1, %edx
	subl	%edx, %edi
	movw	%di, 2(%rax,%rsi,4)
	incq	%rsi
Lcbd2$2:
	cmpq	$128, %rsi
	jb  	Lcbd2$3
	ret
Lkeccak_f1600$1:
	leaq	glob_data + 0(%rip), %rcx
	movq	$0, %rdx
Lkeccak_f1600$2:
	movq	(%rax), %rsi
	xorq	40(%rax), %rsi
	xorq	80(%rax), %rsi
	xorq	120(%rax), %rsi
	xorq	160(%rax), %rsi
	movq	8(%rax), %rdi
	xorq	48(%rax), %rdi
	xorq	88(%rax), %rdi
	xorq	128(%rax), %rdi
	xorq	168(%rax), %rdi
	movq	16(%rax), %r8
	xorq	56(%rax), %r8
	xorq	96(%rax), %r8
	xorq	136(%rax), %r8
	xorq	176(%rax), %r8
	movq	24(%rax), %r9
	xorq	64(%rax), %r9
	xorq	104(%rax), %r9
	xorq	144(%rax), %r9
	xorq	184(%rax), %r9
	movq	32(%rax), %r10
	xorq	72(%rax), %r10
	xorq	112(%rax), %r10
	xorq	152(%rax), %r10
	xorq	192(%rax), %r10
	movq	%rdi, %r11
	rolq	$1, %r11
	xorq	%r10, %r11
	xorq	%r11, (%rax)
	xorq	%r11, 40(%rax)
	xorq	%r11, 80(%rax)
	xorq	%r11, 120(%rax)
	xorq	%r11, 160(%rax)
	movq	%r8, %r11
	rolq	$1, %r11
	xorq	%rsi, %r11
	xorq	%r11, 8(%rax)
	xorq	%r11, 48(%rax)
	xorq	%r11, 88(%rax)
	xorq	%r11, 128(%rax)
	xorq	%r11, 168(%rax)
	movq	%r9, %r11
	rolq	$1, %r11
	xorq	%rdi, %r11
	xorq	%r11, 16(%rax)
	xorq	%r11, 56(%rax)
	xorq	%r11, 96(%rax)
	xorq	%r11, 136(%rax)
	xorq	%r11, 176(%rax)
	rolq	$1, %r10
	xorq	%r8, %r10
	xorq	%r10, 24(%rax)
	xorq	%r10, 64(%rax)
	xorq	%r10, 104(%rax)
	xorq	%r10, 144(%rax)
	xorq	%r10, 184(%rax)
	rolq	$1, %rsi
	xorq	%r9, %rsi
	xorq	%rsi, 32(%rax)
	xorq	%rsi, 72(%rax)
	xorq	%rsi, 112(%rax)
	xorq	%rsi, 152(%rax)
	xorq	%rsi, 192(%rax)
	movq	(%rax), %r10
	movq	%r10, 8(%rsp)
	movq	48(%rax), %r10
	rolq	$44, %r10
	movq	%r10, 16(%rsp)
	movq	96(%rax), %r10
	rolq	$43, %r10
	movq	%r10, 24(%rsp)
	movq	144(%rax), %r10
	rolq	$21, %r10
	movq	%r10, 32(%rsp)
	movq	192(%rax), %r10
	rolq	$14, %r10
	movq	%r10, 40(%rsp)
	movq	24(%rax), %r10
	rolq	$28, %r10
	movq	%r10, 48(%rsp)
	movq	72(%rax), %r10
	rolq	$20, %r10
	movq	%r10, 56(%rsp)
	movq	80(%rax), %r10
	rolq	$3, %r10
	movq	%r10, 64(%rsp)
	movq	128(%rax), %r10
	rolq	$45, %r10
	movq	%r10, 72(%rsp)
	movq	176(%rax), %r10
	rolq	$61, %r10
	movq	%r10, 80(%rsp)
	movq	8(%rax), %r10
	rolq	$1, %r10
	movq	%r10, 88(%rsp)
	movq	56(%rax), %r10
	rolq	$6, %r10
	movq	%r10, 96(%rsp)
	movq	104(%rax), %r10
	rolq	$25, %r10
	movq	%r10, 104(%rsp)
	movq	152(%rax), %r10
	rolq	$8, %r10
	movq	%r10, 112(%rsp)
	movq	160(%rax), %r10
	rolq	$18, %r10
	movq	%r10, 120(%rsp)
	movq	32(%rax), %r10
	rolq	$27, %r10
	movq	%r10, 128(%rsp)
	movq	40(%rax), %r10
	rolq	$36, %r10
	movq	%r10, 136(%rsp)
	movq	88(%rax), %r10
	rolq	$10, %r10
	movq	%r10, 144(%rsp)
	movq	136(%rax), %r10
	rolq	$15, %r10
	movq	%r10, 152(%rsp)
	movq	184(%rax), %r10
	rolq	$56, %r10
	movq	%r10, 160(%rsp)
	movq	16(%rax), %r10
	rolq	$62, %r10
	movq	%r10, 168(%rsp)
	movq	64(%rax), %r10
	rolq	$55, %r10
	movq	%r10, 176(%rsp)
	movq	112(%rax), %r10
	rolq	$39, %r10
	movq	%r10, 184(%rsp)
	movq	120(%rax), %r10
	rolq	$41, %r10
	movq	%r10, 192(%rsp)
	movq	168(%rax), %r10
	rolq	$2, %r10
	movq	%r10, 200(%rsp)
	movq	16(%rsp), %r10
	notq	%r10
	andq	24(%rsp), %r10
	xorq	8(%rsp), %r10
	movq	%r10, (%rax)
	movq	24(%rsp), %r10
	notq	%r10
	andq	32(%rsp), %r10
	xorq	16(%rsp), %r10
	movq	%r10, 8(%rax)
	movq	32(%rsp), %r10
	notq	%r10
	andq	40(%rsp), %r10
	xorq	24(%rsp), %r10
	movq	%r10, 16(%rax)
	movq	40(%rsp), %r10
	notq	%r10
	andq	8(%rsp), %r10
	xorq	32(%rsp), %r10
	movq	%r10, 24(%rax)
	movq	8(%rsp), %r10
	notq	%r10
	andq	16(%rsp), %r10
	xorq	40(%rsp), %r10
	movq	%r10, 32(%rax)
	movq	56(%rsp), %r10
	notq	%r10
	andq	64(%rsp), %r10
	xorq	48(%rsp), %r10
	movq	%r10, 40(%rax)
	movq	64(%rsp), %r10
	notq	%r10
	andq	72(%rsp), %r10
	xorq	56(%rsp), %r10
	movq	%r10, 48(%rax)
	movq	72(%rsp), %r10
	notq	%r10
	andq	80(%rsp), %r10
	xorq	64(%rsp), %r10
	movq	%r10, 56(%rax)
	movq	80(%rsp), %r10
	notq	%r10
	andq	48(%rsp), %r10
	xorq	72(%rsp), %r10
	movq	%r10, 64(%rax)
	movq	48(%rsp), %r10
	notq	%r10
	andq	56(%rsp), %r10
	xorq	80(%rsp), %r10
	movq	%r10, 72(%rax)
	movq	96(%rsp), %r10
	notq	%r10
	andq	104(%rsp), %r10
	xorq	88(%rsp), %r10
	movq	%r10, 80(%rax)
	movq	104(%rsp), %r10
	notq	%r10
	andq	112(%rsp), %r10
	xorq	96(%rsp), %r10
	movq	%r10, 88(%rax)
	movq	112(%rsp), %r10
	notq	%r10
	andq	120(%rsp), %r10
	xorq	104(%rsp), %r10
	movq	%r10, 96(%rax)
	movq	120(%rsp), %r10
	notq	%r10
	andq	88(%rsp), %r10
	xorq	112(%rsp), %r10
	movq	%r10, 104(%rax)
	movq	88(%rsp), %r10
	notq	%r10
	andq	96(%rsp), %r10
	xorq	120(%rsp), %r10
	movq	%r10, 112(%rax)
	movq	136(%rsp), %r10
	notq	%r10
	andq	144(%rsp), %r10
	xorq	128(%rsp), %r10
	movq	%r10, 120(%rax)
	movq	144(%rsp), %r10
	notq	%r10
	andq	152(%rsp), %r10
	xorq	136(%rsp), %r10
	movq	%r10, 128(%rax)
	movq	152(%rsp), %r10
	notq	%r10
	andq	160(%rsp), %r10
	xorq	144(%rsp), %r10
	movq	%r10, 136(%rax)
	movq	160(%rsp), %r10
	notq	%r10
	andq	128(%rsp), %r10
	xorq	152(%rsp), %r10
	movq	%r10, 144(%rax)
	movq	128(%rsp), %r10
	notq	%r10
	andq	136(%rsp), %r10
	xorq	160(%rsp), %r10
	movq	%r10, 152(%rax)
	movq	176(%rsp), %r10
	notq	%r10
	andq	184(%rsp), %r10
	xorq	168(%rsp), %r10
	movq	%r10, 160(%rax)
	movq	184(%rsp), %r10
	notq	%r10
	andq	192(%rsp), %r10
	xorq	176(%rsp), %r10
	movq	%r10, 168(%rax)
	movq	192(%rsp), %r10
	notq	%r10
	andq	200(%rsp), %r10
	xorq	184(%rsp), %r10
	movq	%r10, 176(%rax)
	movq	200(%rsp), %r10
	notq	%r10
	andq	168(%rsp), %r10
	xorq	192(%rsp), %r10
	movq	%r10, 184(%rax)
	movq	168(%rsp), %r10
	notq	%r10
	andq	176(%rsp), %r10
	xorq	200(%rsp), %r10
	movq	%r10, 192(%rax)
	movq	(%rcx,%rdx,8), %rsi
	xorq	%rsi, (%rax)
	incq	%rdx
	cmpq	$24, %rdx
	jb  	Lkeccak_f1600$2
	ret
	.data
	.p2align	5
glob_data:
G$Keccak__ROUND_CONSTANTS:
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
G$Basemul__GAMMAS:
	.byte	236, 251, 177, 251, 236, 251,  79,   4, 236, 251, 174,   1, 236, 251,  82, 254
	.byte	236, 251,  43,   2, 236, 251, 213, 253, 236, 251,  75,   3, 236, 251, 181, 252
	.byte	236, 251,  29, 251, 236, 251, 227,   4, 236, 251, 103,   3, 236, 251, 153, 252
	.byte	236, 251,  14,   6, 236, 251, 242, 249, 236, 251, 105,   0, 236, 251, 151, 255
	.byte	236, 251, 166,   1, 236, 251,  90, 254, 236, 251,  75,   2, 236, 251, 181, 253
	.byte	236, 251, 177,   0, 236, 251,  79, 255, 236, 251,  21, 255, 236, 251, 235,   0
	.byte	236, 251, 221, 254, 236, 251,  35,   1, 236, 251,  52, 254, 236, 251, 204,   1
	.byte	236, 251,  38,   6, 236, 251, 218, 249, 236, 251, 117,   6, 236, 251, 139, 249
	.byte	236, 251,  10, 255, 236, 251, 246,   0, 236, 251,  10,   3, 236, 251, 246, 252
	.byte	236, 251, 135,   4, 236, 251, 121, 251, 236, 251, 109, 255, 236, 251, 147,   0
	.byte	236, 251, 247, 252, 236, 251,   9,   3, 236, 251, 203,   5, 236, 251,  53, 250
	.byte	236, 251, 166, 253, 236, 251,  90,   2, 236, 251,  95,   4, 236, 251, 161, 251
	.byte	236, 251, 202, 249, 236, 251,  54,   6, 236, 251, 132,   2, 236, 251, 124, 253
	.byte	236, 251, 152, 252, 236, 251, 104,   3, 236, 251,  93,   1, 236, 251, 163, 254
	.byte	236, 251, 162,   1, 236, 251,  94, 254, 236, 251,  73,   1, 236, 251, 183, 254
	.byte	236, 251, 100, 255, 236, 251, 156,   0, 236, 251, 181, 255, 236, 251,  75,   0
	.byte	236, 251,  49,   3, 236, 251, 207, 252, 236, 251,  73,   4, 236, 251, 183, 251
	.byte	236, 251,  91,   2, 236, 251, 165, 253, 236, 251,  98,   2, 236, 251, 158, 253
	.byte	236, 251,  42,   5, 236, 251, 214, 250, 236, 251, 251, 250, 236, 251,   5,   5
	.byte	236, 251,  71, 250, 236, 251, 185,   5, 236, 251, 128,   1, 236, 251, 128, 254
	.byte	236, 251,  65, 251, 236, 251, 191,   4, 236, 251, 120, 255, 236, 251, 136,   0
	.byte	236, 251, 194,   4, 236, 251,  62, 251, 236, 251, 201, 250, 236, 251,  55,   5
	.byte	236, 251, 150, 252, 236, 251, 106,   3, 236, 251, 220,   0, 236, 251,  36, 255
	.byte	236, 251,  93, 251, 236, 251, 163,   4, 236, 251, 133, 249, 236, 251, 123,   6
	.byte	236, 251,  95, 251, 236, 251, 161,   4, 236, 251,   6, 250, 236, 251, 250,   5
	.byte	236, 251,   2, 251, 236, 251, 254,   4, 236, 251,  26,   3, 236, 251, 230, 252
	.byte	236, 251,  26, 250, 236, 251, 230,   5, 236, 251, 170, 252, 236, 251,  86,   3
	.byte	236, 251, 154, 252, 236, 251, 102,   3, 236, 251, 222,   1, 236, 251,  34, 254
	.byte	236, 251, 148, 255, 236, 251, 108,   0, 236, 251, 204, 254, 236, 251,  52,   1
	.byte	236, 251, 228,   3, 236, 251,  28, 252, 236, 251, 223,   3, 236, 251,  33, 252
	.byte	236, 251, 190,   3, 236, 251,  66, 252, 236, 251,  76, 250, 236, 251, 180,   5
	.byte	236, 251, 242,   5, 236, 251,  14, 250, 236, 251,  92,   6, 236, 251, 164, 249
G$Invntt__ZETAS:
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
G$Ntt__ZETAS:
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
