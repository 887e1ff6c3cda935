	.att_syntax
	.text
	.p2align	5
	.global	mlkem768_decaps
	.global	mlkem768_encaps
	.global	mlkem768_keygen
	.type	mlkem768_decaps, %function
mlkem768_decaps:
	movq	%rsp, %rax
	leaq	-7432(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r15, 7376(%rsp)
	movq	%r14, 7384(%rsp)
	movq	%r13, 7392(%rsp)
	movq	%r12, 7400(%rsp)
	movq	%rbp, 7408(%rsp)
	movq	%rbx, 7416(%rsp)
	movq	%rax, 7424(%rsp)
	movq	%rdi, 5696(%rsp)
	movq	%rsi, 5704(%rsp)
	movq	%rdx, 5712(%rsp)
	leaq	4160(%rsp), %rax
	movq	%rsi, %rcx
	call	Lfrombytes$1
Lmlkem768_decaps$47:
	leaq	2624(%rsp), %rax
	movq	%rdx, %rcx
	call	Ldecompress10$1
Lmlkem768_decaps$46:
	leaq	4672(%rsp), %rax
	leaq	384(%rsi), %rcx
	call	Lfrombytes$1
Lmlkem768_decaps$45:
	leaq	3136(%rsp), %rax
	leaq	320(%rdx), %rcx
	call	Ldecompress10$1
Lmlkem768_decaps$44:
	leaq	5184(%rsp), %rax
	leaq	768(%rsi), %rcx
	call	Lfrombytes$1
Lmlkem768_decaps$43:
	leaq	3648(%rsp), %rax
	leaq	640(%rdx), %rcx
	call	Ldecompress10$1
Lmlkem768_decaps$42:
	movq	%rsp, %rax
	leaq	960(%rdx), %rcx
	call	Ldecompress4$1
Lmlkem768_decaps$41:
	leaq	2624(%rsp), %rax
	call	Ltransform$1
Lmlkem768_decaps$40:
	leaq	3136(%rsp), %rax
	call	Ltransform$1
Lmlkem768_decaps$39:
	leaq	3648(%rsp), %rax
	call	Ltransform$1
Lmlkem768_decaps$38:
	leaq	512(%rsp), %rax
	leaq	4160(%rsp), %rcx
	leaq	2624(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_decaps$37:
	leaq	1024(%rsp), %rax
	leaq	4672(%rsp), %rcx
	leaq	3136(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_decaps$36:
	leaq	512(%rsp), %rax
	leaq	1024(%rsp), %rcx
	call	Ladd$1
Lmlkem768_decaps$35:
	leaq	1024(%rsp), %rax
	leaq	5184(%rsp), %rcx
	leaq	3648(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_decaps$34:
	leaq	512(%rsp), %rax
	leaq	1024(%rsp), %rcx
	call	Ladd$1
Lmlkem768_decaps$33:
	leaq	512(%rsp), %rax
	call	Lreduce$1
Lmlkem768_decaps$32:
	leaq	512(%rsp), %rax
	call	Ltransform_products_back$1
Lmlkem768_decaps$31:
	movq	%rsp, %rax
	leaq	512(%rsp), %rcx
	call	Lsubtract$1
Lmlkem768_decaps$30:
	movq	%rsp, %rax
	call	Lreduce$1
Lmlkem768_decaps$29:
	leaq	5720(%rsp), %rax
	movq	%rsp, %rcx
	call	Lcompress1$1
Lmlkem768_decaps$28:
	movq	5704(%rsp), %rsi
	leaq	6152(%rsp), %rax
	leaq	5720(%rsp), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rax)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rax)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rax)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rax)
	leaq	6184(%rsp), %rax
	leaq	2336(%rsi), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rax)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rax)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rax)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rax)
	movq	$64, %rdx
Lmlkem768_decaps$27:
	movb	$0, 6152(%rsp,%rdx)
	incq	%rdx
	cmpq	$136, %rdx
	jb  	Lmlkem768_decaps$27
	movb	$6, 6216(%rsp)
	xorb	$128, 6223(%rsp)
	movq	$0, %rdx
Lmlkem768_decaps$26:
	movq	$0, 5752(%rsp,%rdx,8)
	incq	%rdx
	cmpq	$25, %rdx
	jb  	Lmlkem768_decaps$26
	leaq	5752(%rsp), %rax
	leaq	6152(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$25:
	leaq	5752(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$24:
	leaq	208(%rsp), %rsp
	movq	5704(%rsp), %rsi
	movq	5712(%rsp), %rdx
	leaq	6152(%rsp), %rax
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
	movq	%rsi, 6184(%rsp,%rax)
	addq	$8, %rax
	cmpq	$1088, %rax
	jb  	Lmlkem768_decaps$23
	movq	$1120, %rdx
Lmlkem768_decaps$22:
	movb	$0, 6152(%rsp,%rdx)
	incq	%rdx
	cmpq	$1224, %rdx
	jb  	Lmlkem768_decaps$22
	movb	$31, 7272(%rsp)
	xorb	$128, 7375(%rsp)
	movq	$0, %rdx
Lmlkem768_decaps$21:
	movq	$0, 5952(%rsp,%rdx,8)
	incq	%rdx
	cmpq	$25, %rdx
	jb  	Lmlkem768_decaps$21
	leaq	5952(%rsp), %rax
	leaq	6152(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$20:
	leaq	5952(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$19:
	leaq	208(%rsp), %rsp
	leaq	5952(%rsp), %rax
	leaq	6288(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$18:
	leaq	5952(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$17:
	leaq	208(%rsp), %rsp
	leaq	5952(%rsp), %rax
	leaq	6424(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$16:
	leaq	5952(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$15:
	leaq	208(%rsp), %rsp
	leaq	5952(%rsp), %rax
	leaq	6560(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$14:
	leaq	5952(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$13:
	leaq	208(%rsp), %rsp
	leaq	5952(%rsp), %rax
	leaq	6696(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$12:
	leaq	5952(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$11:
	leaq	208(%rsp), %rsp
	leaq	5952(%rsp), %rax
	leaq	6832(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$10:
	leaq	5952(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$9:
	leaq	208(%rsp), %rsp
	leaq	5952(%rsp), %rax
	leaq	6968(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$8:
	leaq	5952(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$7:
	leaq	208(%rsp), %rsp
	leaq	5952(%rsp), %rax
	leaq	7104(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$6:
	leaq	5952(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$5:
	leaq	208(%rsp), %rsp
	leaq	5952(%rsp), %rax
	leaq	7240(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_decaps$4:
	leaq	5952(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_decaps$3:
	leaq	208(%rsp), %rsp
	movq	5704(%rsp), %rsi
	leaq	1536(%rsp), %rdx
	leaq	1152(%rsi), %rdi
	leaq	5720(%rsp), %rcx
	leaq	5784(%rsp), %rax
	leaq	-10808(%rsp), %rsp
	call	Lencrypt$1
Lmlkem768_decaps$2:
	leaq	10808(%rsp), %rsp
	movq	5696(%rsp), %rsi
	movq	5712(%rsp), %rdx
	movq	$0, %rax
	movq	$0, %rcx
Lmlkem768_decaps$1:
	movq	(%rdx,%rcx), %rdi
	xorq	1536(%rsp,%rcx), %rdi
	orq 	%rdi, %rax
	addq	$8, %rcx
	cmpq	$1088, %rcx
	jb  	Lmlkem768_decaps$1
	movq	5752(%rsp), %rdx
	cmpq	$0, %rax
	cmovne	5952(%rsp), %rdx
	movq	%rdx, (%rsi)
	movq	5760(%rsp), %rdx
	cmpq	$0, %rax
	cmovne	5960(%rsp), %rdx
	movq	%rdx, 8(%rsi)
	movq	5768(%rsp), %rdx
	cmpq	$0, %rax
	cmovne	5968(%rsp), %rdx
	movq	%rdx, 16(%rsi)
	movq	5776(%rsp), %rdx
	cmpq	$0, %rax
	cmovne	5976(%rsp), %rdx
	movq	%rdx, 24(%rsi)
	movq	7376(%rsp), %r15
	movq	7384(%rsp), %r14
	movq	7392(%rsp), %r13
	movq	7400(%rsp), %r12
	movq	7408(%rsp), %rbp
	movq	7416(%rsp), %rbx
	movq	7424(%rsp), %rsp
	ret
	.type	mlkem768_encaps, %function
mlkem768_encaps:
	movq	%rsp, %rax
	leaq	-1536(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r15, 1480(%rsp)
	movq	%r14, 1488(%rsp)
	movq	%r13, 1496(%rsp)
	movq	%r12, 1504(%rsp)
	movq	%rbp, 1512(%rsp)
	movq	%rbx, 1520(%rsp)
	movq	%rax, 1528(%rsp)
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
	movq	$1184, %rdx
Lmlkem768_encaps$25:
	movb	$0, 256(%rsp,%rdx)
	incq	%rdx
	cmpq	$1224, %rdx
	jb  	Lmlkem768_encaps$25
	movb	$6, 1440(%rsp)
	xorb	$128, 1479(%rsp)
	movq	$0, %rdx
Lmlkem768_encaps$24:
	movq	$0, 56(%rsp,%rdx,8)
	incq	%rdx
	cmpq	$25, %rdx
	jb  	Lmlkem768_encaps$24
	leaq	56(%rsp), %rax
	leaq	256(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$23:
	leaq	56(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$22:
	leaq	208(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	392(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$21:
	leaq	56(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$20:
	leaq	208(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	528(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$19:
	leaq	56(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$18:
	leaq	208(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	664(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$17:
	leaq	56(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$16:
	leaq	208(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	800(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$15:
	leaq	56(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$14:
	leaq	208(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	936(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$13:
	leaq	56(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$12:
	leaq	208(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	1072(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$11:
	leaq	56(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$10:
	leaq	208(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	1208(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$9:
	leaq	56(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$8:
	leaq	208(%rsp), %rsp
	leaq	56(%rsp), %rax
	leaq	1344(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$7:
	leaq	56(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$6:
	leaq	208(%rsp), %rsp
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
	movq	$64, %rdx
Lmlkem768_encaps$5:
	movb	$0, 256(%rsp,%rdx)
	incq	%rdx
	cmpq	$136, %rdx
	jb  	Lmlkem768_encaps$5
	movb	$6, 320(%rsp)
	xorb	$128, 327(%rsp)
	movq	$0, %rdx
Lmlkem768_encaps$4:
	movq	$0, 56(%rsp,%rdx,8)
	incq	%rdx
	cmpq	$25, %rdx
	jb  	Lmlkem768_encaps$4
	leaq	56(%rsp), %rax
	leaq	256(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_encaps$3:
	leaq	56(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_encaps$2:
	leaq	208(%rsp), %rsp
	movq	8(%rsp), %rdx
	movq	16(%rsp), %rdi
	leaq	24(%rsp), %rcx
	leaq	88(%rsp), %rax
	leaq	-10808(%rsp), %rsp
	call	Lencrypt$1
Lmlkem768_encaps$1:
	leaq	10808(%rsp), %rsp
	movq	(%rsp), %rsi
	leaq	56(%rsp), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rsi)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rsi)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rsi)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rsi)
	movq	1480(%rsp), %r15
	movq	1488(%rsp), %r14
	movq	1496(%rsp), %r13
	movq	1504(%rsp), %r12
	movq	1512(%rsp), %rbp
	movq	1520(%rsp), %rbx
	movq	1528(%rsp), %rsp
	ret
Lencrypt$1:
	leaq	10736(%rsp), %rsi
	leaq	1152(%rdi), %r8
	movq	(%r8), %r9
	movq	%r9, (%rsi)
	movq	8(%r8), %r9
	movq	%r9, 8(%rsi)
	movq	16(%r8), %r9
	movq	%r9, 16(%rsi)
	movq	24(%r8), %r8
	movq	%r8, 24(%rsi)
	leaq	10768(%rsp), %rsi
	movq	(%rax), %r8
	movq	%r8, (%rsi)
	movq	8(%rax), %r8
	movq	%r8, 8(%rsi)
	movq	16(%rax), %r8
	movq	%r8, 16(%rsi)
	movq	24(%rax), %r8
	movq	%r8, 24(%rsi)
	movq	%rdx, 10728(%rsp)
	leaq	32(%rsp), %rax
	call	Ldecompress1$1
Lencrypt$61:
	leaq	2368(%rsp), %rax
	movq	%rdi, %rcx
	call	Lfrombytes$1
Lencrypt$60:
	leaq	2880(%rsp), %rax
	leaq	384(%rdi), %rcx
	call	Lfrombytes$1
Lencrypt$59:
	leaq	3392(%rsp), %rax
	leaq	768(%rdi), %rcx
	call	Lfrombytes$1
Lencrypt$58:
	movq	$0, %rdx
Lencrypt$57:
	movq	$0, 1568(%rsp,%rdx,8)
	incq	%rdx
	cmpq	$100, %rdx
	jb  	Lencrypt$57
	movq	$7936, %rax
	movq	10768(%rsp), %rdx
	movq	%rdx, 1568(%rsp)
	movq	10776(%rsp), %rdx
	movq	%rdx, 1600(%rsp)
	movq	10784(%rsp), %rdx
	movq	%rdx, 1632(%rsp)
	movq	10792(%rsp), %rdx
	movq	%rdx, 1664(%rsp)
	movq	%rax, 1696(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 2080(%rsp)
	movq	$7937, %rax
	movq	10768(%rsp), %rdx
	movq	%rdx, 1576(%rsp)
	movq	10776(%rsp), %rdx
	movq	%rdx, 1608(%rsp)
	movq	10784(%rsp), %rdx
	movq	%rdx, 1640(%rsp)
	movq	10792(%rsp), %rdx
	movq	%rdx, 1672(%rsp)
	movq	%rax, 1704(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 2088(%rsp)
	movq	$7938, %rax
	movq	10768(%rsp), %rdx
	movq	%rdx, 1584(%rsp)
	movq	10776(%rsp), %rdx
	movq	%rdx, 1616(%rsp)
	movq	10784(%rsp), %rdx
	movq	%rdx, 1648(%rsp)
	movq	10792(%rsp), %rdx
	movq	%rdx, 1680(%rsp)
	movq	%rax, 1712(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 2096(%rsp)
	movq	$7939, %rax
	movq	10768(%rsp), %rdx
	movq	%rdx, 1592(%rsp)
	movq	10776(%rsp), %rdx
	movq	%rdx, 1624(%rsp)
	movq	10784(%rsp), %rdx
	movq	%rdx, 1656(%rsp)
	movq	10792(%rsp), %rdx
	movq	%rdx, 1688(%rsp)
	movq	%rax, 1720(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 2104(%rsp)
	leaq	1568(%rsp), %rcx
	leaq	-824(%rsp), %rsp
	call	Lkeccak_f1600_x4$1
Lencrypt$56:
	leaq	824(%rsp), %rsp
	movq	1568(%rsp), %rax
	movq	%rax, 10560(%rsp)
	movq	1600(%rsp), %rax
	movq	%rax, 10568(%rsp)
	movq	1632(%rsp), %rax
	movq	%rax, 10576(%rsp)
	movq	1664(%rsp), %rax
	movq	%rax, 10584(%rsp)
	movq	1696(%rsp), %rax
	movq	%rax, 10592(%rsp)
	movq	1728(%rsp), %rax
	movq	%rax, 10600(%rsp)
	movq	1760(%rsp), %rax
	movq	%rax, 10608(%rsp)
	movq	1792(%rsp), %rax
	movq	%rax, 10616(%rsp)
	movq	1824(%rsp), %rax
	movq	%rax, 10624(%rsp)
	movq	1856(%rsp), %rax
	movq	%rax, 10632(%rsp)
	movq	1888(%rsp), %rax
	movq	%rax, 10640(%rsp)
	movq	1920(%rsp), %rax
	movq	%rax, 10648(%rsp)
	movq	1952(%rsp), %rax
	movq	%rax, 10656(%rsp)
	movq	1984(%rsp), %rax
	movq	%rax, 10664(%rsp)
	movq	2016(%rsp), %rax
	movq	%rax, 10672(%rsp)
	movq	2048(%rsp), %rax
	movq	%rax, 10680(%rsp)
	leaq	6976(%rsp), %rax
	leaq	10560(%rsp), %rcx
	call	Lcbd2$1
Lencrypt$55:
	movq	1576(%rsp), %rax
	movq	%rax, 10560(%rsp)
	movq	1608(%rsp), %rax
	movq	%rax, 10568(%rsp)
	movq	1640(%rsp), %rax
	movq	%rax, 10576(%rsp)
	movq	1672(%rsp), %rax
	movq	%rax, 10584(%rsp)
	movq	1704(%rsp), %rax
	movq	%rax, 10592(%rsp)
	movq	1736(%rsp), %rax
	movq	%rax, 10600(%rsp)
	movq	1768(%rsp), %rax
	movq	%rax, 10608(%rsp)
	movq	1800(%rsp), %rax
	movq	%rax, 10616(%rsp)
	movq	1832(%rsp), %rax
	movq	%rax, 10624(%rsp)
	movq	1864(%rsp), %rax
	movq	%rax, 10632(%rsp)
	movq	1896(%rsp), %rax
	movq	%rax, 10640(%rsp)
	movq	1928(%rsp), %rax
	movq	%rax, 10648(%rsp)
	movq	1960(%rsp), %rax
	movq	%rax, 10656(%rsp)
	movq	1992(%rsp), %rax
	movq	%rax, 10664(%rsp)
	movq	2024(%rsp), %rax
	movq	%rax, 10672(%rsp)
	movq	2056(%rsp), %rax
	movq	%rax, 10680(%rsp)
	leaq	7488(%rsp), %rax
	leaq	10560(%rsp), %rcx
	call	Lcbd2$1
Lencrypt$54:
	movq	1584(%rsp), %rax
	movq	%rax, 10560(%rsp)
	movq	1616(%rsp), %rax
	movq	%rax, 10568(%rsp)
	movq	1648(%rsp), %rax
	movq	%rax, 10576(%rsp)
	movq	1680(%rsp), %rax
	movq	%rax, 10584(%rsp)
	movq	1712(%rsp), %rax
	movq	%rax, 10592(%rsp)
	movq	1744(%rsp), %rax
	movq	%rax, 10600(%rsp)
	movq	1776(%rsp), %rax
	movq	%rax, 10608(%rsp)
	movq	1808(%rsp), %rax
	movq	%rax, 10616(%rsp)
	movq	1840(%rsp), %rax
	movq	%rax, 10624(%rsp)
	movq	1872(%rsp), %rax
	movq	%rax, 10632(%rsp)
	movq	1904(%rsp), %rax
	movq	%rax, 10640(%rsp)
	movq	1936(%rsp), %rax
	movq	%rax, 10648(%rsp)
	movq	1968(%rsp), %rax
	movq	%rax, 10656(%rsp)
	movq	2000(%rsp), %rax
	movq	%rax, 10664(%rsp)
	movq	2032(%rsp), %rax
	movq	%rax, 10672(%rsp)
	movq	2064(%rsp), %rax
	movq	%rax, 10680(%rsp)
	leaq	8000(%rsp), %rax
	leaq	10560(%rsp), %rcx
	call	Lcbd2$1
Lencrypt$53:
	movq	1592(%rsp), %rax
	movq	%rax, 10560(%rsp)
	movq	1624(%rsp), %rax
	movq	%rax, 10568(%rsp)
	movq	1656(%rsp), %rax
	movq	%rax, 10576(%rsp)
	movq	1688(%rsp), %rax
	movq	%rax, 10584(%rsp)
	movq	1720(%rsp), %rax
	movq	%rax, 10592(%rsp)
	movq	1752(%rsp), %rax
	movq	%rax, 10600(%rsp)
	movq	1784(%rsp), %rax
	movq	%rax, 10608(%rsp)
	movq	1816(%rsp), %rax
	movq	%rax, 10616(%rsp)
	movq	1848(%rsp), %rax
	movq	%rax, 10624(%rsp)
	movq	1880(%rsp), %rax
	movq	%rax, 10632(%rsp)
	movq	1912(%rsp), %rax
	movq	%rax, 10640(%rsp)
	movq	1944(%rsp), %rax
	movq	%rax, 10648(%rsp)
	movq	1976(%rsp), %rax
	movq	%rax, 10656(%rsp)
	movq	2008(%rsp), %rax
	movq	%rax, 10664(%rsp)
	movq	2040(%rsp), %rax
	movq	%rax, 10672(%rsp)
	movq	2072(%rsp), %rax
	movq	%rax, 10680(%rsp)
	leaq	8512(%rsp), %rax
	leaq	10560(%rsp), %rcx
	call	Lcbd2$1
Lencrypt$52:
	movq	$0, %rdx
Lencrypt$51:
	movq	$0, 1568(%rsp,%rdx,8)
	incq	%rdx
	cmpq	$100, %rdx
	jb  	Lencrypt$51
	movq	$7940, %rax
	movq	10768(%rsp), %rdx
	movq	%rdx, 1568(%rsp)
	movq	10776(%rsp), %rdx
	movq	%rdx, 1600(%rsp)
	movq	10784(%rsp), %rdx
	movq	%rdx, 1632(%rsp)
	movq	10792(%rsp), %rdx
	movq	%rdx, 1664(%rsp)
	movq	%rax, 1696(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 2080(%rsp)
	movq	$7941, %rax
	movq	10768(%rsp), %rdx
	movq	%rdx, 1576(%rsp)
	movq	10776(%rsp), %rdx
	movq	%rdx, 1608(%rsp)
	movq	10784(%rsp), %rdx
	movq	%rdx, 1640(%rsp)
	movq	10792(%rsp), %rdx
	movq	%rdx, 1672(%rsp)
	movq	%rax, 1704(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 2088(%rsp)
	movq	$7942, %rax
	movq	10768(%rsp), %rdx
	movq	%rdx, 1584(%rsp)
	movq	10776(%rsp), %rdx
	movq	%rdx, 1616(%rsp)
	movq	10784(%rsp), %rdx
	movq	%rdx, 1648(%rsp)
	movq	10792(%rsp), %rdx
	movq	%rdx, 1680(%rsp)
	movq	%rax, 1712(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 2096(%rsp)
	movq	$7943, %rax
	movq	10768(%rsp), %rdx
	movq	%rdx, 1592(%rsp)
	movq	10776(%rsp), %rdx
	movq	%rdx, 1624(%rsp)
	movq	10784(%rsp), %rdx
	movq	%rdx, 1656(%rsp)
	movq	10792(%rsp), %rdx
	movq	%rdx, 1688(%rsp)
	movq	%rax, 1720(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 2104(%rsp)
	leaq	1568(%rsp), %rcx
	leaq	-824(%rsp), %rsp
	call	Lkeccak_f1600_x4$1
Lencrypt$50:
	leaq	824(%rsp), %rsp
	movq	1568(%rsp), %rax
	movq	%rax, 10560(%rsp)
	movq	1600(%rsp), %rax
	movq	%rax, 10568(%rsp)
	movq	1632(%rsp), %rax
	movq	%rax, 10576(%rsp)
	movq	1664(%rsp), %rax
	movq	%rax, 10584(%rsp)
	movq	1696(%rsp), %rax
	movq	%rax, 10592(%rsp)
	movq	1728(%rsp), %rax
	movq	%rax, 10600(%rsp)
	movq	1760(%rsp), %rax
	movq	%rax, 10608(%rsp)
	movq	1792(%rsp), %rax
	movq	%rax, 10616(%rsp)
	movq	1824(%rsp), %rax
	movq	%rax, 10624(%rsp)
	movq	1856(%rsp), %rax
	movq	%rax, 10632(%rsp)
	movq	1888(%rsp), %rax
	movq	%rax, 10640(%rsp)
	movq	1920(%rsp), %rax
	movq	%rax, 10648(%rsp)
	movq	1952(%rsp), %rax
	movq	%rax, 10656(%rsp)
	movq	1984(%rsp), %rax
	movq	%rax, 10664(%rsp)
	movq	2016(%rsp), %rax
	movq	%rax, 10672(%rsp)
	movq	2048(%rsp), %rax
	movq	%rax, 10680(%rsp)
	leaq	9024(%rsp), %rax
	leaq	10560(%rsp), %rcx
	call	Lcbd2$1
Lencrypt$49:
	movq	1576(%rsp), %rax
	movq	%rax, 10560(%rsp)
	movq	1608(%rsp), %rax
	movq	%rax, 10568(%rsp)
	movq	1640(%rsp), %rax
	movq	%rax, 10576(%rsp)
	movq	1672(%rsp), %rax
	movq	%rax, 10584(%rsp)
	movq	1704(%rsp), %rax
	movq	%rax, 10592(%rsp)
	movq	1736(%rsp), %rax
	movq	%rax, 10600(%rsp)
	movq	1768(%rsp), %rax
	movq	%rax, 10608(%rsp)
	movq	1800(%rsp), %rax
	movq	%rax, 10616(%rsp)
	movq	1832(%rsp), %rax
	movq	%rax, 10624(%rsp)
	movq	1864(%rsp), %rax
	movq	%rax, 10632(%rsp)
	movq	1896(%rsp), %rax
	movq	%rax, 10640(%rsp)
	movq	1928(%rsp), %rax
	movq	%rax, 10648(%rsp)
	movq	1960(%rsp), %rax
	movq	%rax, 10656(%rsp)
	movq	1992(%rsp), %rax
	movq	%rax, 10664(%rsp)
	movq	2024(%rsp), %rax
	movq	%rax, 10672(%rsp)
	movq	2056(%rsp), %rax
	movq	%rax, 10680(%rsp)
	leaq	9536(%rsp), %rax
	leaq	10560(%rsp), %rcx
	call	Lcbd2$1
Lencrypt$48:
	movq	1584(%rsp), %rax
	movq	%rax, 10560(%rsp)
	movq	1616(%rsp), %rax
	movq	%rax, 10568(%rsp)
	movq	1648(%rsp), %rax
	movq	%rax, 10576(%rsp)
	movq	1680(%rsp), %rax
	movq	%rax, 10584(%rsp)
	movq	1712(%rsp), %rax
	movq	%rax, 10592(%rsp)
	movq	1744(%rsp), %rax
	movq	%rax, 10600(%rsp)
	movq	1776(%rsp), %rax
	movq	%rax, 10608(%rsp)
	movq	1808(%rsp), %rax
	movq	%rax, 10616(%rsp)
	movq	1840(%rsp), %rax
	movq	%rax, 10624(%rsp)
	movq	1872(%rsp), %rax
	movq	%rax, 10632(%rsp)
	movq	1904(%rsp), %rax
	movq	%rax, 10640(%rsp)
	movq	1936(%rsp), %rax
	movq	%rax, 10648(%rsp)
	movq	1968(%rsp), %rax
	movq	%rax, 10656(%rsp)
	movq	2000(%rsp), %rax
	movq	%rax, 10664(%rsp)
	movq	2032(%rsp), %rax
	movq	%rax, 10672(%rsp)
	movq	2064(%rsp), %rax
	movq	%rax, 10680(%rsp)
	leaq	10048(%rsp), %rax
	leaq	10560(%rsp), %rcx
	call	Lcbd2$1
Lencrypt$47:
	leaq	6976(%rsp), %rax
	call	Ltransform$1
Lencrypt$46:
	leaq	7488(%rsp), %rax
	call	Ltransform$1
Lencrypt$45:
	leaq	8000(%rsp), %rax
	call	Ltransform$1
Lencrypt$44:
	movq	$0, %r8
	movq	$256, %rax
	leaq	5440(%rsp), %rcx
	leaq	10736(%rsp), %rdx
	leaq	-1080(%rsp), %rsp
	call	Lsample_row$1
Lencrypt$43:
	leaq	1080(%rsp), %rsp
	leaq	3904(%rsp), %rax
	leaq	5440(%rsp), %rcx
	leaq	6976(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$42:
	leaq	544(%rsp), %rax
	leaq	5952(%rsp), %rcx
	leaq	7488(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$41:
	leaq	3904(%rsp), %rax
	leaq	544(%rsp), %rcx
	call	Ladd$1
Lencrypt$40:
	leaq	544(%rsp), %rax
	leaq	6464(%rsp), %rcx
	leaq	8000(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$39:
	leaq	3904(%rsp), %rax
	leaq	544(%rsp), %rcx
	call	Ladd$1
Lencrypt$38:
	leaq	3904(%rsp), %rax
	call	Lreduce$1
Lencrypt$37:
	leaq	3904(%rsp), %rax
	call	Ltransform_products_back$1
Lencrypt$36:
	leaq	3904(%rsp), %rax
	leaq	8512(%rsp), %rcx
	call	Ladd$1
Lencrypt$35:
	leaq	3904(%rsp), %rax
	call	Lreduce$1
Lencrypt$34:
	movq	$1, %r8
	movq	$256, %rax
	leaq	5440(%rsp), %rcx
	leaq	10736(%rsp), %rdx
	leaq	-1080(%rsp), %rsp
	call	Lsample_row$1
Lencrypt$33:
	leaq	1080(%rsp), %rsp
	leaq	4416(%rsp), %rax
	leaq	5440(%rsp), %rcx
	leaq	6976(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$32:
	leaq	544(%rsp), %rax
	leaq	5952(%rsp), %rcx
	leaq	7488(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$31:
	leaq	4416(%rsp), %rax
	leaq	544(%rsp), %rcx
	call	Ladd$1
Lencrypt$30:
	leaq	544(%rsp), %rax
	leaq	6464(%rsp), %rcx
	leaq	8000(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$29:
	leaq	4416(%rsp), %rax
	leaq	544(%rsp), %rcx
	call	Ladd$1
Lencrypt$28:
	leaq	4416(%rsp), %rax
	call	Lreduce$1
Lencrypt$27:
	leaq	4416(%rsp), %rax
	call	Ltransform_products_back$1
Lencrypt$26:
	leaq	4416(%rsp), %rax
	leaq	9024(%rsp), %rcx
	call	Ladd$1
Lencrypt$25:
	leaq	4416(%rsp), %rax
	call	Lreduce$1
Lencrypt$24:
	movq	$2, %r8
	movq	$256, %rax
	leaq	5440(%rsp), %rcx
	leaq	10736(%rsp), %rdx
	leaq	-1080(%rsp), %rsp
	call	Lsample_row$1
Lencrypt$23:
	leaq	1080(%rsp), %rsp
	leaq	4928(%rsp), %rax
	leaq	5440(%rsp), %rcx
	leaq	6976(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$22:
	leaq	544(%rsp), %rax
	leaq	5952(%rsp), %rcx
	leaq	7488(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$21:
	leaq	4928(%rsp), %rax
	leaq	544(%rsp), %rcx
	call	Ladd$1
Lencrypt$20:
	leaq	544(%rsp), %rax
	leaq	6464(%rsp), %rcx
	leaq	8000(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$19:
	leaq	4928(%rsp), %rax
	leaq	544(%rsp), %rcx
	call	Ladd$1
Lencrypt$18:
	leaq	4928(%rsp), %rax
	call	Lreduce$1
Lencrypt$17:
	leaq	4928(%rsp), %rax
	call	Ltransform_products_back$1
Lencrypt$16:
	leaq	4928(%rsp), %rax
	leaq	9536(%rsp), %rcx
	call	Ladd$1
Lencrypt$15:
	leaq	4928(%rsp), %rax
	call	Lreduce$1
Lencrypt$14:
	leaq	544(%rsp), %rax
	leaq	2368(%rsp), %rcx
	leaq	6976(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$13:
	leaq	1056(%rsp), %rax
	leaq	2880(%rsp), %rcx
	leaq	7488(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$12:
	leaq	544(%rsp), %rax
	leaq	1056(%rsp), %rcx
	call	Ladd$1
Lencrypt$11:
	leaq	1056(%rsp), %rax
	leaq	3392(%rsp), %rcx
	leaq	8000(%rsp), %rdx
	call	Lbasemul$1
Lencrypt$10:
	leaq	544(%rsp), %rax
	leaq	1056(%rsp), %rcx
	call	Ladd$1
Lencrypt$9:
	leaq	544(%rsp), %rax
	call	Lreduce$1
Lencrypt$8:
	leaq	544(%rsp), %rax
	call	Ltransform_products_back$1
Lencrypt$7:
	leaq	544(%rsp), %rax
	leaq	10048(%rsp), %rcx
	call	Ladd$1
Lencrypt$6:
	leaq	544(%rsp), %rax
	leaq	32(%rsp), %rcx
	call	Ladd$1
Lencrypt$5:
	leaq	544(%rsp), %rax
	call	Lreduce$1
Lencrypt$4:
	movq	10728(%rsp), %rdx
	movq	%rdx, %rax
	leaq	3904(%rsp), %rcx
	call	Lcompress10$1
Lencrypt$3:
	leaq	960(%rdx), %rax
	leaq	544(%rsp), %rcx
	call	Lcompress4$1
Lencrypt$2:
	ret
	.type	mlkem768_keygen, %function
mlkem768_keygen:
	movq	%rsp, %rax
	leaq	-8696(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r15, 8640(%rsp)
	movq	%r14, 8648(%rsp)
	movq	%r13, 8656(%rsp)
	movq	%r12, 8664(%rsp)
	movq	%rbp, 8672(%rsp)
	movq	%rbx, 8680(%rsp)
	movq	%rax, 8688(%rsp)
	leaq	2368(%rsi), %rax
	movq	(%rcx), %r8
	movq	%r8, (%rax)
	movq	8(%rcx), %r8
	movq	%r8, 8(%rax)
	movq	16(%rcx), %r8
	movq	%r8, 16(%rax)
	movq	24(%rcx), %r8
	movq	%r8, 24(%rax)
	leaq	1824(%rsp), %rax
	movq	(%rdx), %r8
	movq	%r8, (%rax)
	movq	8(%rdx), %r8
	movq	%r8, 8(%rax)
	movq	16(%rdx), %r8
	movq	%r8, 16(%rax)
	movq	24(%rdx), %rdx
	movq	%rdx, 24(%rax)
	movb	$3, 1856(%rsp)
	movq	%rdi, 8360(%rsp)
	movq	%rsi, 8368(%rsp)
	movq	$33, %rdx
Lmlkem768_keygen$80:
	movb	$0, 1824(%rsp,%rdx)
	incq	%rdx
	cmpq	$136, %rdx
	jb  	Lmlkem768_keygen$80
	movb	$6, 1857(%rsp)
	xorb	$128, 1895(%rsp)
	movq	$0, %rdx
Lmlkem768_keygen$79:
	movq	$0, 8440(%rsp,%rdx,8)
	incq	%rdx
	cmpq	$25, %rdx
	jb  	Lmlkem768_keygen$79
	leaq	8440(%rsp), %rax
	leaq	1824(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$78:
	leaq	8440(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$77:
	leaq	208(%rsp), %rsp
	leaq	8376(%rsp), %rax
	leaq	8440(%rsp), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rax)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rax)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rax)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rax)
	leaq	8408(%rsp), %rax
	leaq	8472(%rsp), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rax)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rax)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rax)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rax)
	movq	$0, %rdx
Lmlkem768_keygen$76:
	movq	$0, 1024(%rsp,%rdx,8)
	incq	%rdx
	cmpq	$100, %rdx
	jb  	Lmlkem768_keygen$76
	movq	$7936, %rax
	movq	8408(%rsp), %rdx
	movq	%rdx, 1024(%rsp)
	movq	8416(%rsp), %rdx
	movq	%rdx, 1056(%rsp)
	movq	8424(%rsp), %rdx
	movq	%rdx, 1088(%rsp)
	movq	8432(%rsp), %rdx
	movq	%rdx, 1120(%rsp)
	movq	%rax, 1152(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 1536(%rsp)
	movq	$7937, %rax
	movq	8408(%rsp), %rdx
	movq	%rdx, 1032(%rsp)
	movq	8416(%rsp), %rdx
	movq	%rdx, 1064(%rsp)
	movq	8424(%rsp), %rdx
	movq	%rdx, 1096(%rsp)
	movq	8432(%rsp), %rdx
	movq	%rdx, 1128(%rsp)
	movq	%rax, 1160(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 1544(%rsp)
	movq	$7938, %rax
	movq	8408(%rsp), %rdx
	movq	%rdx, 1040(%rsp)
	movq	8416(%rsp), %rdx
	movq	%rdx, 1072(%rsp)
	movq	8424(%rsp), %rdx
	movq	%rdx, 1104(%rsp)
	movq	8432(%rsp), %rdx
	movq	%rdx, 1136(%rsp)
	movq	%rax, 1168(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 1552(%rsp)
	movq	$7939, %rax
	movq	8408(%rsp), %rdx
	movq	%rdx, 1048(%rsp)
	movq	8416(%rsp), %rdx
	movq	%rdx, 1080(%rsp)
	movq	8424(%rsp), %rdx
	movq	%rdx, 1112(%rsp)
	movq	8432(%rsp), %rdx
	movq	%rdx, 1144(%rsp)
	movq	%rax, 1176(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 1560(%rsp)
	leaq	1024(%rsp), %rcx
	leaq	-824(%rsp), %rsp
	call	Lkeccak_f1600_x4$1
Lmlkem768_keygen$75:
	leaq	824(%rsp), %rsp
	movq	1024(%rsp), %rax
	movq	%rax, 8192(%rsp)
	movq	1056(%rsp), %rax
	movq	%rax, 8200(%rsp)
	movq	1088(%rsp), %rax
	movq	%rax, 8208(%rsp)
	movq	1120(%rsp), %rax
	movq	%rax, 8216(%rsp)
	movq	1152(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	1184(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	1216(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	1248(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	1280(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	1312(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	1344(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	1376(%rsp), %rax
	movq	%rax, 8280(%rsp)
	movq	1408(%rsp), %rax
	movq	%rax, 8288(%rsp)
	movq	1440(%rsp), %rax
	movq	%rax, 8296(%rsp)
	movq	1472(%rsp), %rax
	movq	%rax, 8304(%rsp)
	movq	1504(%rsp), %rax
	movq	%rax, 8312(%rsp)
	leaq	4608(%rsp), %rax
	leaq	8192(%rsp), %rcx
	call	Lcbd2$1
Lmlkem768_keygen$74:
	movq	1032(%rsp), %rax
	movq	%rax, 8192(%rsp)
	movq	1064(%rsp), %rax
	movq	%rax, 8200(%rsp)
	movq	1096(%rsp), %rax
	movq	%rax, 8208(%rsp)
	movq	1128(%rsp), %rax
	movq	%rax, 8216(%rsp)
	movq	1160(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	1192(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	1224(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	1256(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	1288(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	1320(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	1352(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	1384(%rsp), %rax
	movq	%rax, 8280(%rsp)
	movq	1416(%rsp), %rax
	movq	%rax, 8288(%rsp)
	movq	1448(%rsp), %rax
	movq	%rax, 8296(%rsp)
	movq	1480(%rsp), %rax
	movq	%rax, 8304(%rsp)
	movq	1512(%rsp), %rax
	movq	%rax, 8312(%rsp)
	leaq	5120(%rsp), %rax
	leaq	8192(%rsp), %rcx
	call	Lcbd2$1
Lmlkem768_keygen$73:
	movq	1040(%rsp), %rax
	movq	%rax, 8192(%rsp)
	movq	1072(%rsp), %rax
	movq	%rax, 8200(%rsp)
	movq	1104(%rsp), %rax
	movq	%rax, 8208(%rsp)
	movq	1136(%rsp), %rax
	movq	%rax, 8216(%rsp)
	movq	1168(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	1200(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	1232(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	1264(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	1296(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	1328(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	1360(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	1392(%rsp), %rax
	movq	%rax, 8280(%rsp)
	movq	1424(%rsp), %rax
	movq	%rax, 8288(%rsp)
	movq	1456(%rsp), %rax
	movq	%rax, 8296(%rsp)
	movq	1488(%rsp), %rax
	movq	%rax, 8304(%rsp)
	movq	1520(%rsp), %rax
	movq	%rax, 8312(%rsp)
	leaq	5632(%rsp), %rax
	leaq	8192(%rsp), %rcx
	call	Lcbd2$1
Lmlkem768_keygen$72:
	movq	1048(%rsp), %rax
	movq	%rax, 8192(%rsp)
	movq	1080(%rsp), %rax
	movq	%rax, 8200(%rsp)
	movq	1112(%rsp), %rax
	movq	%rax, 8208(%rsp)
	movq	1144(%rsp), %rax
	movq	%rax, 8216(%rsp)
	movq	1176(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	1208(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	1240(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	1272(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	1304(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	1336(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	1368(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	1400(%rsp), %rax
	movq	%rax, 8280(%rsp)
	movq	1432(%rsp), %rax
	movq	%rax, 8288(%rsp)
	movq	1464(%rsp), %rax
	movq	%rax, 8296(%rsp)
	movq	1496(%rsp), %rax
	movq	%rax, 8304(%rsp)
	movq	1528(%rsp), %rax
	movq	%rax, 8312(%rsp)
	leaq	6144(%rsp), %rax
	leaq	8192(%rsp), %rcx
	call	Lcbd2$1
Lmlkem768_keygen$71:
	movq	$0, %rdx
Lmlkem768_keygen$70:
	movq	$0, 1024(%rsp,%rdx,8)
	incq	%rdx
	cmpq	$100, %rdx
	jb  	Lmlkem768_keygen$70
	movq	$7940, %rax
	movq	8408(%rsp), %rdx
	movq	%rdx, 1024(%rsp)
	movq	8416(%rsp), %rdx
	movq	%rdx, 1056(%rsp)
	movq	8424(%rsp), %rdx
	movq	%rdx, 1088(%rsp)
	movq	8432(%rsp), %rdx
	movq	%rdx, 1120(%rsp)
	movq	%rax, 1152(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 1536(%rsp)
	movq	$7941, %rax
	movq	8408(%rsp), %rdx
	movq	%rdx, 1032(%rsp)
	movq	8416(%rsp), %rdx
	movq	%rdx, 1064(%rsp)
	movq	8424(%rsp), %rdx
	movq	%rdx, 1096(%rsp)
	movq	8432(%rsp), %rdx
	movq	%rdx, 1128(%rsp)
	movq	%rax, 1160(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 1544(%rsp)
	movq	$7942, %rax
	movq	8408(%rsp), %rdx
	movq	%rdx, 1040(%rsp)
	movq	8416(%rsp), %rdx
	movq	%rdx, 1072(%rsp)
	movq	8424(%rsp), %rdx
	movq	%rdx, 1104(%rsp)
	movq	8432(%rsp), %rdx
	movq	%rdx, 1136(%rsp)
	movq	%rax, 1168(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 1552(%rsp)
	movq	$7943, %rax
	movq	8408(%rsp), %rdx
	movq	%rdx, 1048(%rsp)
	movq	8416(%rsp), %rdx
	movq	%rdx, 1080(%rsp)
	movq	8424(%rsp), %rdx
	movq	%rdx, 1112(%rsp)
	movq	8432(%rsp), %rdx
	movq	%rdx, 1144(%rsp)
	movq	%rax, 1176(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 1560(%rsp)
	leaq	1024(%rsp), %rcx
	leaq	-824(%rsp), %rsp
	call	Lkeccak_f1600_x4$1
Lmlkem768_keygen$69:
	leaq	824(%rsp), %rsp
	movq	1024(%rsp), %rax
	movq	%rax, 8192(%rsp)
	movq	1056(%rsp), %rax
	movq	%rax, 8200(%rsp)
	movq	1088(%rsp), %rax
	movq	%rax, 8208(%rsp)
	movq	1120(%rsp), %rax
	movq	%rax, 8216(%rsp)
	movq	1152(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	1184(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	1216(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	1248(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	1280(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	1312(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	1344(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	1376(%rsp), %rax
	movq	%rax, 8280(%rsp)
	movq	1408(%rsp), %rax
	movq	%rax, 8288(%rsp)
	movq	1440(%rsp), %rax
	movq	%rax, 8296(%rsp)
	movq	1472(%rsp), %rax
	movq	%rax, 8304(%rsp)
	movq	1504(%rsp), %rax
	movq	%rax, 8312(%rsp)
	leaq	6656(%rsp), %rax
	leaq	8192(%rsp), %rcx
	call	Lcbd2$1
Lmlkem768_keygen$68:
	movq	1032(%rsp), %rax
	movq	%rax, 8192(%rsp)
	movq	1064(%rsp), %rax
	movq	%rax, 8200(%rsp)
	movq	1096(%rsp), %rax
	movq	%rax, 8208(%rsp)
	movq	1128(%rsp), %rax
	movq	%rax, 8216(%rsp)
	movq	1160(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	1192(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	1224(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	1256(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	1288(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	1320(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	1352(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	1384(%rsp), %rax
	movq	%rax, 8280(%rsp)
	movq	1416(%rsp), %rax
	movq	%rax, 8288(%rsp)
	movq	1448(%rsp), %rax
	movq	%rax, 8296(%rsp)
	movq	1480(%rsp), %rax
	movq	%rax, 8304(%rsp)
	movq	1512(%rsp), %rax
	movq	%rax, 8312(%rsp)
	leaq	7168(%rsp), %rax
	leaq	8192(%rsp), %rcx
	call	Lcbd2$1
Lmlkem768_keygen$67:
	leaq	4608(%rsp), %rax
	call	Ltransform$1
Lmlkem768_keygen$66:
	leaq	4608(%rsp), %rax
	call	Lreduce$1
Lmlkem768_keygen$65:
	leaq	5120(%rsp), %rax
	call	Ltransform$1
Lmlkem768_keygen$64:
	leaq	5120(%rsp), %rax
	call	Lreduce$1
Lmlkem768_keygen$63:
	leaq	5632(%rsp), %rax
	call	Ltransform$1
Lmlkem768_keygen$62:
	leaq	5632(%rsp), %rax
	call	Lreduce$1
Lmlkem768_keygen$61:
	leaq	6144(%rsp), %rax
	call	Ltransform$1
Lmlkem768_keygen$60:
	leaq	6144(%rsp), %rax
	call	Lreduce$1
Lmlkem768_keygen$59:
	leaq	6656(%rsp), %rax
	call	Ltransform$1
Lmlkem768_keygen$58:
	leaq	6656(%rsp), %rax
	call	Lreduce$1
Lmlkem768_keygen$57:
	leaq	7168(%rsp), %rax
	call	Ltransform$1
Lmlkem768_keygen$56:
	leaq	7168(%rsp), %rax
	call	Lreduce$1
Lmlkem768_keygen$55:
	movq	$0, %r8
	movq	$1, %rax
	leaq	3072(%rsp), %rcx
	leaq	8376(%rsp), %rdx
	leaq	-1080(%rsp), %rsp
	call	Lsample_row$1
Lmlkem768_keygen$54:
	leaq	1080(%rsp), %rsp
	movq	%rsp, %rax
	leaq	3072(%rsp), %rcx
	leaq	4608(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$53:
	leaq	512(%rsp), %rax
	leaq	3584(%rsp), %rcx
	leaq	5120(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$52:
	movq	%rsp, %rax
	leaq	512(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$51:
	leaq	512(%rsp), %rax
	leaq	4096(%rsp), %rcx
	leaq	5632(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$50:
	movq	%rsp, %rax
	leaq	512(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$49:
	movq	%rsp, %rax
	call	Lrescale_products$1
Lmlkem768_keygen$48:
	movq	%rsp, %rax
	leaq	6144(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$47:
	movq	%rsp, %rax
	call	Lreduce$1
Lmlkem768_keygen$46:
	leaq	1824(%rsp), %rax
	movq	%rsp, %rcx
	call	Ltobytes$1
Lmlkem768_keygen$45:
	movq	$256, %r8
	movq	$1, %rax
	leaq	3072(%rsp), %rcx
	leaq	8376(%rsp), %rdx
	leaq	-1080(%rsp), %rsp
	call	Lsample_row$1
Lmlkem768_keygen$44:
	leaq	1080(%rsp), %rsp
	movq	%rsp, %rax
	leaq	3072(%rsp), %rcx
	leaq	4608(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$43:
	leaq	512(%rsp), %rax
	leaq	3584(%rsp), %rcx
	leaq	5120(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$42:
	movq	%rsp, %rax
	leaq	512(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$41:
	leaq	512(%rsp), %rax
	leaq	4096(%rsp), %rcx
	leaq	5632(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$40:
	movq	%rsp, %rax
	leaq	512(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$39:
	movq	%rsp, %rax
	call	Lrescale_products$1
Lmlkem768_keygen$38:
	movq	%rsp, %rax
	leaq	6656(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$37:
	movq	%rsp, %rax
	call	Lreduce$1
Lmlkem768_keygen$36:
	leaq	2208(%rsp), %rax
	movq	%rsp, %rcx
	call	Ltobytes$1
Lmlkem768_keygen$35:
	movq	$512, %r8
	movq	$1, %rax
	leaq	3072(%rsp), %rcx
	leaq	8376(%rsp), %rdx
	leaq	-1080(%rsp), %rsp
	call	Lsample_row$1
Lmlkem768_keygen$34:
	leaq	1080(%rsp), %rsp
	movq	%rsp, %rax
	leaq	3072(%rsp), %rcx
	leaq	4608(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$33:
	leaq	512(%rsp), %rax
	leaq	3584(%rsp), %rcx
	leaq	5120(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$32:
	movq	%rsp, %rax
	leaq	512(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$31:
	leaq	512(%rsp), %rax
	leaq	4096(%rsp), %rcx
	leaq	5632(%rsp), %rdx
	call	Lbasemul$1
Lmlkem768_keygen$30:
	movq	%rsp, %rax
	leaq	512(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$29:
	movq	%rsp, %rax
	call	Lrescale_products$1
Lmlkem768_keygen$28:
	movq	%rsp, %rax
	leaq	7168(%rsp), %rcx
	call	Ladd$1
Lmlkem768_keygen$27:
	movq	%rsp, %rax
	call	Lreduce$1
Lmlkem768_keygen$26:
	leaq	2592(%rsp), %rax
	movq	%rsp, %rcx
	call	Ltobytes$1
Lmlkem768_keygen$25:
	leaq	2976(%rsp), %rax
	leaq	8376(%rsp), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rax)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rax)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rax)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rax)
	movq	8360(%rsp), %rdx
	movq	8368(%rsp), %rsi
	movq	$0, %rax
Lmlkem768_keygen$24:
	movq	1824(%rsp,%rax), %rdi
	movq	%rdi, (%rdx,%rax)
	movq	%rdi, 1152(%rsi,%rax)
	addq	$8, %rax
	cmpq	$1184, %rax
	jb  	Lmlkem768_keygen$24
	movq	%rsi, %rax
	leaq	4608(%rsp), %rcx
	call	Ltobytes$1
Lmlkem768_keygen$23:
	leaq	384(%rsi), %rax
	leaq	5120(%rsp), %rcx
	call	Ltobytes$1
Lmlkem768_keygen$22:
	leaq	768(%rsi), %rax
	leaq	5632(%rsp), %rcx
	call	Ltobytes$1
Lmlkem768_keygen$21:
	movq	%rdx, 8368(%rsp)
	movq	%rsi, 8360(%rsp)
	movq	$1184, %rdx
Lmlkem768_keygen$20:
	movb	$0, 1824(%rsp,%rdx)
	incq	%rdx
	cmpq	$1224, %rdx
	jb  	Lmlkem768_keygen$20
	movb	$6, 3008(%rsp)
	xorb	$128, 3047(%rsp)
	movq	$0, %rdx
Lmlkem768_keygen$19:
	movq	$0, 8440(%rsp,%rdx,8)
	incq	%rdx
	cmpq	$25, %rdx
	jb  	Lmlkem768_keygen$19
	leaq	8440(%rsp), %rax
	leaq	1824(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$18:
	leaq	8440(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$17:
	leaq	208(%rsp), %rsp
	leaq	8440(%rsp), %rax
	leaq	1960(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$16:
	leaq	8440(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$15:
	leaq	208(%rsp), %rsp
	leaq	8440(%rsp), %rax
	leaq	2096(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$14:
	leaq	8440(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$13:
	leaq	208(%rsp), %rsp
	leaq	8440(%rsp), %rax
	leaq	2232(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$12:
	leaq	8440(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$11:
	leaq	208(%rsp), %rsp
	leaq	8440(%rsp), %rax
	leaq	2368(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$10:
	leaq	8440(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$9:
	leaq	208(%rsp), %rsp
	leaq	8440(%rsp), %rax
	leaq	2504(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$8:
	leaq	8440(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$7:
	leaq	208(%rsp), %rsp
	leaq	8440(%rsp), %rax
	leaq	2640(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$6:
	leaq	8440(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$5:
	leaq	208(%rsp), %rsp
	leaq	8440(%rsp), %rax
	leaq	2776(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$4:
	leaq	8440(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$3:
	leaq	208(%rsp), %rsp
	leaq	8440(%rsp), %rax
	leaq	2912(%rsp), %rcx
	call	Labsorb_block$1
Lmlkem768_keygen$2:
	leaq	8440(%rsp), %rax
	leaq	-208(%rsp), %rsp
	call	Lkeccak_f1600$1
Lmlkem768_keygen$1:
	leaq	208(%rsp), %rsp
	movq	8360(%rsp), %rsi
	leaq	2336(%rsi), %rax
	leaq	8440(%rsp), %rcx
	movq	(%rcx), %rdx
	movq	%rdx, (%rax)
	movq	8(%rcx), %rdx
	movq	%rdx, 8(%rax)
	movq	16(%rcx), %rdx
	movq	%rdx, 16(%rax)
	movq	24(%rcx), %rdx
	movq	%rdx, 24(%rax)
	movq	8640(%rsp), %r15
	movq	8648(%rsp), %r14
	movq	8656(%rsp), %r13
	movq	8664(%rsp), %r12
	movq	8672(%rsp), %rbp
	movq	8680(%rsp), %rbx
	movq	8688(%rsp), %rsp
	ret
Lsample_row$1:
	leaq	888(%rsp), %rsi
	movq	(%rdx), %rdi
	movq	%rdi, (%rsi)
	movq	8(%rdx), %rdi
	movq	%rdi, 8(%rsi)
	movq	16(%rdx), %rdi
	movq	%rdi, 16(%rsi)
	movq	24(%rdx), %rdx
	movq	%rdx, 24(%rsi)
	addq	$2031616, %r8
	movq	%r8, 864(%rsp)
	addq	%rax, %r8
	movq	$0, 840(%rsp)
	movq	%r8, 872(%rsp)
	addq	%rax, %r8
	movq	$0, 848(%rsp)
	movq	%r8, 880(%rsp)
	movq	$0, 856(%rsp)
	movq	%rcx, 832(%rsp)
	movq	$0, %rdx
Lsample_row$10:
	movq	$0, 32(%rsp,%rdx,8)
	incq	%rdx
	cmpq	$100, %rdx
	jb  	Lsample_row$10
	movq	864(%rsp), %rax
	movq	888(%rsp), %rdx
	movq	%rdx, 32(%rsp)
	movq	896(%rsp), %rdx
	movq	%rdx, 64(%rsp)
	movq	904(%rsp), %rdx
	movq	%rdx, 96(%rsp)
	movq	912(%rsp), %rdx
	movq	%rdx, 128(%rsp)
	movq	%rax, 160(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 672(%rsp)
	movq	872(%rsp), %rax
	movq	888(%rsp), %rdx
	movq	%rdx, 40(%rsp)
	movq	896(%rsp), %rdx
	movq	%rdx, 72(%rsp)
	movq	904(%rsp), %rdx
	movq	%rdx, 104(%rsp)
	movq	912(%rsp), %rdx
	movq	%rdx, 136(%rsp)
	movq	%rax, 168(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 680(%rsp)
	movq	880(%rsp), %rax
	movq	888(%rsp), %rdx
	movq	%rdx, 48(%rsp)
	movq	896(%rsp), %rdx
	movq	%rdx, 80(%rsp)
	movq	904(%rsp), %rdx
	movq	%rdx, 112(%rsp)
	movq	912(%rsp), %rdx
	movq	%rdx, 144(%rsp)
	movq	%rax, 176(%rsp)
	movq	$-9223372036854775808, %rax
	movq	%rax, 688(%rsp)
Lsample_row$2:
	leaq	32(%rsp), %rcx
	leaq	-824(%rsp), %rsp
	call	Lkeccak_f1600_x4$1
Lsample_row$9:
	leaq	824(%rsp), %rsp
	movq	$0, %rcx
	movq	832(%rsp), %rax
	movq	32(%rsp), %rdx
	movq	%rdx, 920(%rsp)
	movq	64(%rsp), %rdx
	movq	%rdx, 928(%rsp)
	movq	96(%rsp), %rdx
	movq	%rdx, 936(%rsp)
	movq	128(%rsp), %rdx
	movq	%rdx, 944(%rsp)
	movq	160(%rsp), %rdx
	movq	%rdx, 952(%rsp)
	movq	192(%rsp), %rdx
	movq	%rdx, 960(%rsp)
	movq	224(%rsp), %rdx
	movq	%rdx, 968(%rsp)
	movq	256(%rsp), %rdx
	movq	%rdx, 976(%rsp)
	movq	288(%rsp), %rdx
	movq	%rdx, 984(%rsp)
	movq	320(%rsp), %rdx
	movq	%rdx, 992(%rsp)
	movq	352(%rsp), %rdx
	movq	%rdx, 1000(%rsp)
	movq	384(%rsp), %rdx
	movq	%rdx, 1008(%rsp)
	movq	416(%rsp), %rdx
	movq	%rdx, 1016(%rsp)
	movq	448(%rsp), %rdx
	movq	%rdx, 1024(%rsp)
	movq	480(%rsp), %rdx
	movq	%rdx, 1032(%rsp)
	movq	512(%rsp), %rdx
	movq	%rdx, 1040(%rsp)
	movq	544(%rsp), %rdx
	movq	%rdx, 1048(%rsp)
	movq	576(%rsp), %rdx
	movq	%rdx, 1056(%rsp)
	movq	608(%rsp), %rdx
	movq	%rdx, 1064(%rsp)
	movq	640(%rsp), %rdx
	movq	%rdx, 1072(%rsp)
	movq	672(%rsp), %rdx
	movq	%rdx, 1080(%rsp)
	movq	840(%rsp), %r9
	movq	%rax, %rdx
	leaq	920(%rsp), %rsi
	call	Lkeep_small$1
Lsample_row$8:
	movq	%r9, 840(%rsp)
	cmpq	$256, %r9
	jnb 	Lsample_row$7
	movq	$1, %rcx
Lsample_row$7:
	movq	40(%rsp), %rdx
	movq	%rdx, 920(%rsp)
	movq	72(%rsp), %rdx
	movq	%rdx, 928(%rsp)
	movq	104(%rsp), %rdx
	movq	%rdx, 936(%rsp)
	movq	136(%rsp), %rdx
	movq	%rdx, 944(%rsp)
	movq	168(%rsp), %rdx
	movq	%rdx, 952(%rsp)
	movq	200(%rsp), %rdx
	movq	%rdx, 960(%rsp)
	movq	232(%rsp), %rdx
	movq	%rdx, 968(%rsp)
	movq	264(%rsp), %rdx
	movq	%rdx, 976(%rsp)
	movq	296(%rsp), %rdx
	movq	%rdx, 984(%rsp)
	movq	328(%rsp), %rdx
	movq	%rdx, 992(%rsp)
	movq	360(%rsp), %rdx
	movq	%rdx, 1000(%rsp)
	movq	392(%rsp), %rdx
	movq	%rdx, 1008(%rsp)
	movq	424(%rsp), %rdx
	movq	%rdx, 1016(%rsp)
	movq	456(%rsp), %rdx
	movq	%rdx, 1024(%rsp)
	movq	488(%rsp), %rdx
	movq	%rdx, 1032(%rsp)
	movq	520(%rsp), %rdx
	movq	%rdx, 1040(%rsp)
	movq	552(%rsp), %rdx
	movq	%rdx, 1048(%rsp)
	movq	584(%rsp), %rdx
	movq	%rdx, 1056(%rsp)
	movq	616(%rsp), %rdx
	movq	%rdx, 1064(%rsp)
	movq	648(%rsp), %rdx
	movq	%rdx, 1072(%rsp)
	movq	680(%rsp), %rdx
	movq	%rdx, 1080(%rsp)
	movq	848(%rsp), %r9
	leaq	512(%rax), %rdx
	leaq	920(%rsp), %rsi
	call	Lkeep_small$1
Lsample_row$6:
	movq	%r9, 848(%rsp)
	cmpq	$256, %r9
	jnb 	Lsample_row$5
	movq	$1, %rcx
Lsample_row$5:
	movq	48(%rsp), %rdx
	movq	%rdx, 920(%rsp)
	movq	80(%rsp), %rdx
	movq	%rdx, 928(%rsp)
	movq	112(%rsp), %rdx
	movq	%rdx, 936(%rsp)
	movq	144(%rsp), %rdx
	movq	%rdx, 944(%rsp)
	movq	176(%rsp), %rdx
	movq	%rdx, 952(%rsp)
	movq	208(%rsp), %rdx
	movq	%rdx, 960(%rsp)
	movq	240(%rsp), %rdx
	movq	%rdx, 968(%rsp)
	movq	272(%rsp), %rdx
	movq	%rdx, 976(%rsp)
	movq	304(%rsp), %rdx
	movq	%rdx, 984(%rsp)
	movq	336(%rsp), %rdx
	movq	%rdx, 992(%rsp)
	movq	368(%rsp), %rdx
	movq	%rdx, 1000(%rsp)
	movq	400(%rsp), %rdx
	movq	%rdx, 1008(%rsp)
	movq	432(%rsp), %rdx
	movq	%rdx, 1016(%rsp)
	movq	464(%rsp), %rdx
	movq	%rdx, 1024(%rsp)
	movq	496(%rsp), %rdx
	movq	%rdx, 1032(%rsp)
	movq	528(%rsp), %rdx
	movq	%rdx, 1040(%rsp)
	movq	560(%rsp), %rdx
	movq	%rdx, 1048(%rsp)
	movq	592(%rsp), %rdx
	movq	%rdx, 1056(%rsp)
	movq	624(%rsp), %rdx
	movq	%rdx, 1064(%rsp)
	movq	656(%rsp), %rdx
	movq	%rdx, 1072(%rsp)
	movq	688(%rsp), %rdx
	movq	%rdx, 1080(%rsp)
	movq	856(%rsp), %r9
	leaq	1024(%rax), %rdx
	leaq	920(%rsp), %rsi
	call	Lkeep_small$1
Lsample_row$4:
	movq	%r9, 856(%rsp)
	cmpq	$256, %r9
	jnb 	Lsample_row$3
	movq	$1, %rcx
Lsample_row$3:
	cmpq	$0, %rcx
	jne 	Lsample_row$2
	ret
Lkeep_small$1:
	movq	$0, %rdi
Lkeep_small$2:
	movzwl	(%rsi,%rdi), %r8d
	andl	$4095, %r8d
	cmpl	$3329, %r8d
	jnb 	Lkeep_small$5
	cmpq	$256, %r9
	jnb 	Lkeep_small$5
	movw	%r8w, (%rdx,%r9,2)
	incq	%r9
Lkeep_small$6:
Lkeep_small$5:
	movzwl	1(%rsi,%rdi), %r8d
	shrl	$4, %r8d
	cmpl	$3329, %r8d
	jnb 	Lkeep_small$3
	cmpq	$256, %r9
	jnb 	Lkeep_small$3
	movw	%r8w, (%rdx,%r9,2)
	incq	%r9
Lkeep_small$4:
Lkeep_small$3:
	addq	$3, %rdi
	cmpq	$168, %rdi
	jb  	Lkeep_small$2
	ret
Labsorb_block$1:
	movq	$0, %rdx
Labsorb_block$2:
	movq	(%rcx,%rdx,8), %rsi
	xorq	%rsi, (%rax,%rdx,8)
	incq	%rdx
	cmpq	$17, %rdx
	jb  	Labsorb_block$2
	ret
Lsubtract$1:
	movq	$0, %rdx
Lsubtract$2:
	vmovdqu	(%rax,%rdx), %ymm2
	vpsubw	(%rcx,%rdx), %ymm2, %ymm2
	vmovdqu	%ymm2, (%rax,%rdx)
	addq	$32, %rdx
	cmpq	$512, %rdx
	jb  	Lsubtract$2
	ret
Ladd$1:
	movq	$0, %rdx
Ladd$2:
	vmovdqu	(%rax,%rdx), %ymm2
	vpaddw	(%rcx,%rdx), %ymm2, %ymm2
	vmovdqu	%ymm2, (%rax,%rdx)
	addq	$32, %rdx
	cmpq	$512, %rdx
	jb  	Ladd$2
	ret
Lrescale_products$1:
	vpbroadcastw	glob_data + 4304(%rip), %ymm0
	vpbroadcastw	glob_data + 4306(%rip), %ymm3
	vpbroadcastw	glob_data + 4308(%rip), %ymm2
	movq	$0, %rdx
Lrescale_products$2:
	vmovdqu	(%rax,%rdx), %ymm4
	vpmullw	%ymm3, %ymm4, %ymm1
	vpmulhw	%ymm2, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm4, %ymm4
	vpsubw	%ymm1, %ymm4, %ymm4
	vmovdqu	%ymm4, (%rax,%rdx)
	addq	$32, %rdx
	cmpq	$512, %rdx
	jb  	Lrescale_products$2
	ret
Ltransform_products_back$1:
	vmovdqu	(%rax), %ymm0
	vpshufd	$216, %ymm0, %ymm0
	vpermq	$216, %ymm0, %ymm0
	vmovdqu	32(%rax), %ymm1
	vpshufd	$216, %ymm1, %ymm1
	vpermq	$216, %ymm1, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, (%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 32(%rax)
	vmovdqu	64(%rax), %ymm0
	vpshufd	$216, %ymm0, %ymm0
	vpermq	$216, %ymm0, %ymm0
	vmovdqu	96(%rax), %ymm1
	vpshufd	$216, %ymm1, %ymm1
	vpermq	$216, %ymm1, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 64(%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 96(%rax)
	vmovdqu	128(%rax), %ymm0
	vpshufd	$216, %ymm0, %ymm0
	vpermq	$216, %ymm0, %ymm0
	vmovdqu	160(%rax), %ymm1
	vpshufd	$216, %ymm1, %ymm1
	vpermq	$216, %ymm1, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 128(%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 160(%rax)
	vmovdqu	192(%rax), %ymm0
	vpshufd	$216, %ymm0, %ymm0
	vpermq	$216, %ymm0, %ymm0
	vmovdqu	224(%rax), %ymm1
	vpshufd	$216, %ymm1, %ymm1
	vpermq	$216, %ymm1, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 192(%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 224(%rax)
	vmovdqu	256(%rax), %ymm0
	vpshufd	$216, %ymm0, %ymm0
	vpermq	$216, %ymm0, %ymm0
	vmovdqu	288(%rax), %ymm1
	vpshufd	$216, %ymm1, %ymm1
	vpermq	$216, %ymm1, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 256(%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 288(%rax)
	vmovdqu	320(%rax), %ymm0
	vpshufd	$216, %ymm0, %ymm0
	vpermq	$216, %ymm0, %ymm0
	vmovdqu	352(%rax), %ymm1
	vpshufd	$216, %ymm1, %ymm1
	vpermq	$216, %ymm1, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 320(%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 352(%rax)
	vmovdqu	384(%rax), %ymm0
	vpshufd	$216, %ymm0, %ymm0
	vpermq	$216, %ymm0, %ymm0
	vmovdqu	416(%rax), %ymm1
	vpshufd	$216, %ymm1, %ymm1
	vpermq	$216, %ymm1, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 384(%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 416(%rax)
	vmovdqu	448(%rax), %ymm0
	vpshufd	$216, %ymm0, %ymm0
	vpermq	$216, %ymm0, %ymm0
	vmovdqu	480(%rax), %ymm1
	vpshufd	$216, %ymm1, %ymm1
	vpermq	$216, %ymm1, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 448(%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 480(%rax)
	call	Linvntt$1
Ltransform_products_back$2:
	ret
Ltransform$1:
	call	Lntt$1
Ltransform$2:
	vmovdqu	(%rax), %ymm7
	vmovdqu	32(%rax), %ymm8
	vpunpckldq	%ymm8, %ymm7, %ymm0
	vpunpckhdq	%ymm8, %ymm7, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, (%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 32(%rax)
	vmovdqu	64(%rax), %ymm7
	vmovdqu	96(%rax), %ymm8
	vpunpckldq	%ymm8, %ymm7, %ymm0
	vpunpckhdq	%ymm8, %ymm7, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 64(%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 96(%rax)
	vmovdqu	128(%rax), %ymm7
	vmovdqu	160(%rax), %ymm8
	vpunpckldq	%ymm8, %ymm7, %ymm0
	vpunpckhdq	%ymm8, %ymm7, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 128(%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 160(%rax)
	vmovdqu	192(%rax), %ymm7
	vmovdqu	224(%rax), %ymm8
	vpunpckldq	%ymm8, %ymm7, %ymm0
	vpunpckhdq	%ymm8, %ymm7, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 192(%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 224(%rax)
	vmovdqu	256(%rax), %ymm7
	vmovdqu	288(%rax), %ymm8
	vpunpckldq	%ymm8, %ymm7, %ymm0
	vpunpckhdq	%ymm8, %ymm7, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 256(%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 288(%rax)
	vmovdqu	320(%rax), %ymm7
	vmovdqu	352(%rax), %ymm8
	vpunpckldq	%ymm8, %ymm7, %ymm0
	vpunpckhdq	%ymm8, %ymm7, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 320(%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 352(%rax)
	vmovdqu	384(%rax), %ymm7
	vmovdqu	416(%rax), %ymm8
	vpunpckldq	%ymm8, %ymm7, %ymm0
	vpunpckhdq	%ymm8, %ymm7, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 384(%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 416(%rax)
	vmovdqu	448(%rax), %ymm7
	vmovdqu	480(%rax), %ymm8
	vpunpckldq	%ymm8, %ymm7, %ymm0
	vpunpckhdq	%ymm8, %ymm7, %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 448(%rax)
	vperm2i128	$49, %ymm1, %ymm0, %ymm2
	vmovdqu	%ymm2, 480(%rax)
	ret
Lkeccak_f1600_x4$1:
	leaq	glob_data + 3904(%rip), %rax
	movq	$0, %rdx
Lkeccak_f1600_x4$2:
	leaq	32(%rsp), %rsi
	vmovdqu	(%rcx), %ymm5
	vmovdqu	32(%rcx), %ymm6
	vmovdqu	64(%rcx), %ymm7
	vmovdqu	96(%rcx), %ymm8
	vmovdqu	128(%rcx), %ymm9
	vpxor	160(%rcx), %ymm5, %ymm5
	vpxor	192(%rcx), %ymm6, %ymm6
	vpxor	224(%rcx), %ymm7, %ymm7
	vpxor	256(%rcx), %ymm8, %ymm8
	vpxor	288(%rcx), %ymm9, %ymm9
	vpxor	320(%rcx), %ymm5, %ymm5
	vpxor	352(%rcx), %ymm6, %ymm6
	vpxor	384(%rcx), %ymm7, %ymm7
	vpxor	416(%rcx), %ymm8, %ymm8
	vpxor	448(%rcx), %ymm9, %ymm9
	vpxor	480(%rcx), %ymm5, %ymm5
	vpxor	512(%rcx), %ymm6, %ymm6
	vpxor	544(%rcx), %ymm7, %ymm7
	vpxor	576(%rcx), %ymm8, %ymm8
	vpxor	608(%rcx), %ymm9, %ymm9
	vpxor	640(%rcx), %ymm5, %ymm4
	vpxor	672(%rcx), %ymm6, %ymm2
	vpxor	704(%rcx), %ymm7, %ymm3
	vpxor	736(%rcx), %ymm8, %ymm5
	vpxor	768(%rcx), %ymm9, %ymm6
	vpsrlq	$63, %ymm2, %ymm1
	vpaddq	%ymm2, %ymm2, %ymm0
	vpor	%ymm1, %ymm0, %ymm0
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
	vpxor	(%rcx), %ymm0, %ymm5
	vpxor	192(%rcx), %ymm1, %ymm6
	vpsrlq	$20, %ymm6, %ymm7
	vpsllq	$44, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	384(%rcx), %ymm2, %ymm7
	vpsrlq	$21, %ymm7, %ymm8
	vpsllq	$43, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	576(%rcx), %ymm3, %ymm8
	vpsrlq	$43, %ymm8, %ymm9
	vpsllq	$21, %ymm8, %ymm8
	vpor	%ymm9, %ymm8, %ymm8
	vpxor	768(%rcx), %ymm4, %ymm9
	vpsrlq	$50, %ymm9, %ymm10
	vpsllq	$14, %ymm9, %ymm9
	vpor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vpbroadcastq	(%rax,%rdx,8), %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vmovdqu	%ymm10, (%rsi)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 32(%rsi)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 64(%rsi)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 96(%rsi)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 128(%rsi)
	vpxor	96(%rcx), %ymm3, %ymm5
	vpsrlq	$36, %ymm5, %ymm7
	vpsllq	$28, %ymm5, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	288(%rcx), %ymm4, %ymm6
	vpsrlq	$44, %ymm6, %ymm7
	vpsllq	$20, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	320(%rcx), %ymm0, %ymm7
	vpsrlq	$61, %ymm7, %ymm8
	vpsllq	$3, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	512(%rcx), %ymm1, %ymm8
	vpsrlq	$19, %ymm8, %ymm9
	vpsllq	$45, %ymm8, %ymm8
	vpor	%ymm9, %ymm8, %ymm8
	vpxor	704(%rcx), %ymm2, %ymm9
	vpsrlq	$3, %ymm9, %ymm10
	vpsllq	$61, %ymm9, %ymm9
	vpor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 160(%rsi)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 192(%rsi)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 224(%rsi)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 256(%rsi)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 288(%rsi)
	vpxor	32(%rcx), %ymm1, %ymm5
	vpsrlq	$63, %ymm5, %ymm7
	vpaddq	%ymm5, %ymm5, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	224(%rcx), %ymm2, %ymm6
	vpsrlq	$58, %ymm6, %ymm7
	vpsllq	$6, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	416(%rcx), %ymm3, %ymm7
	vpsrlq	$39, %ymm7, %ymm8
	vpsllq	$25, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	608(%rcx), %ymm4, %ymm8
	vpshufb	glob_data + 3808(%rip), %ymm8, %ymm8
	vpxor	640(%rcx), %ymm0, %ymm9
	vpsrlq	$46, %ymm9, %ymm10
	vpsllq	$18, %ymm9, %ymm9
	vpor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 320(%rsi)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 352(%rsi)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 384(%rsi)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 416(%rsi)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 448(%rsi)
	vpxor	128(%rcx), %ymm4, %ymm5
	vpsrlq	$37, %ymm5, %ymm7
	vpsllq	$27, %ymm5, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	160(%rcx), %ymm0, %ymm6
	vpsrlq	$28, %ymm6, %ymm7
	vpsllq	$36, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	352(%rcx), %ymm1, %ymm7
	vpsrlq	$54, %ymm7, %ymm8
	vpsllq	$10, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	544(%rcx), %ymm2, %ymm8
	vpsrlq	$49, %ymm8, %ymm9
	vpsllq	$15, %ymm8, %ymm8
	vpor	%ymm9, %ymm8, %ymm8
	vpxor	736(%rcx), %ymm3, %ymm9
	vpshufb	glob_data + 3776(%rip), %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 480(%rsi)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 512(%rsi)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 544(%rsi)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 576(%rsi)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 608(%rsi)
	vpxor	64(%rcx), %ymm2, %ymm2
	vpsrlq	$2, %ymm2, %ymm7
	vpsllq	$62, %ymm2, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	256(%rcx), %ymm3, %ymm2
	vpsrlq	$9, %ymm2, %ymm7
	vpsllq	$55, %ymm2, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	448(%rcx), %ymm4, %ymm2
	vpsrlq	$25, %ymm2, %ymm7
	vpsllq	$39, %ymm2, %ymm8
	vpor	%ymm7, %ymm8, %ymm7
	vpxor	480(%rcx), %ymm0, %ymm2
	vpsrlq	$23, %ymm2, %ymm8
	vpsllq	$41, %ymm2, %ymm0
	vpor	%ymm8, %ymm0, %ymm8
	vpxor	672(%rcx), %ymm1, %ymm2
	vpsrlq	$62, %ymm2, %ymm1
	vpsllq	$2, %ymm2, %ymm0
	vpor	%ymm1, %ymm0, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 640(%rsi)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 672(%rsi)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 704(%rsi)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 736(%rsi)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 768(%rsi)
	leaq	32(%rsp), %rsi
	vmovdqu	(%rsi), %ymm5
	vmovdqu	32(%rsi), %ymm6
	vmovdqu	64(%rsi), %ymm7
	vmovdqu	96(%rsi), %ymm8
	vmovdqu	128(%rsi), %ymm9
	vpxor	160(%rsi), %ymm5, %ymm5
	vpxor	192(%rsi), %ymm6, %ymm6
	vpxor	224(%rsi), %ymm7, %ymm7
	vpxor	256(%rsi), %ymm8, %ymm8
	vpxor	288(%rsi), %ymm9, %ymm9
	vpxor	320(%rsi), %ymm5, %ymm5
	vpxor	352(%rsi), %ymm6, %ymm6
	vpxor	384(%rsi), %ymm7, %ymm7
	vpxor	416(%rsi), %ymm8, %ymm8
	vpxor	448(%rsi), %ymm9, %ymm9
	vpxor	480(%rsi), %ymm5, %ymm5
	vpxor	512(%rsi), %ymm6, %ymm6
	vpxor	544(%rsi), %ymm7, %ymm7
	vpxor	576(%rsi), %ymm8, %ymm8
	vpxor	608(%rsi), %ymm9, %ymm9
	vpxor	640(%rsi), %ymm5, %ymm4
	vpxor	672(%rsi), %ymm6, %ymm2
	vpxor	704(%rsi), %ymm7, %ymm3
	vpxor	736(%rsi), %ymm8, %ymm5
	vpxor	768(%rsi), %ymm9, %ymm6
	vpsrlq	$63, %ymm2, %ymm1
	vpaddq	%ymm2, %ymm2, %ymm0
	vpor	%ymm1, %ymm0, %ymm0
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
	vpxor	(%rsi), %ymm0, %ymm5
	vpxor	192(%rsi), %ymm1, %ymm6
	vpsrlq	$20, %ymm6, %ymm7
	vpsllq	$44, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	384(%rsi), %ymm2, %ymm7
	vpsrlq	$21, %ymm7, %ymm8
	vpsllq	$43, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	576(%rsi), %ymm3, %ymm8
	vpsrlq	$43, %ymm8, %ymm9
	vpsllq	$21, %ymm8, %ymm8
	vpor	%ymm9, %ymm8, %ymm8
	vpxor	768(%rsi), %ymm4, %ymm9
	vpsrlq	$50, %ymm9, %ymm10
	vpsllq	$14, %ymm9, %ymm9
	vpor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vpbroadcastq	8(%rax,%rdx,8), %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vmovdqu	%ymm10, (%rcx)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 32(%rcx)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 64(%rcx)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 96(%rcx)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 128(%rcx)
	vpxor	96(%rsi), %ymm3, %ymm5
	vpsrlq	$36, %ymm5, %ymm7
	vpsllq	$28, %ymm5, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	288(%rsi), %ymm4, %ymm6
	vpsrlq	$44, %ymm6, %ymm7
	vpsllq	$20, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	320(%rsi), %ymm0, %ymm7
	vpsrlq	$61, %ymm7, %ymm8
	vpsllq	$3, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	512(%rsi), %ymm1, %ymm8
	vpsrlq	$19, %ymm8, %ymm9
	vpsllq	$45, %ymm8, %ymm8
	vpor	%ymm9, %ymm8, %ymm8
	vpxor	704(%rsi), %ymm2, %ymm9
	vpsrlq	$3, %ymm9, %ymm10
	vpsllq	$61, %ymm9, %ymm9
	vpor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 160(%rcx)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 192(%rcx)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 224(%rcx)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 256(%rcx)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 288(%rcx)
	vpxor	32(%rsi), %ymm1, %ymm5
	vpsrlq	$63, %ymm5, %ymm7
	vpaddq	%ymm5, %ymm5, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	224(%rsi), %ymm2, %ymm6
	vpsrlq	$58, %ymm6, %ymm7
	vpsllq	$6, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	416(%rsi), %ymm3, %ymm7
	vpsrlq	$39, %ymm7, %ymm8
	vpsllq	$25, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	608(%rsi), %ymm4, %ymm8
	vpshufb	glob_data + 3808(%rip), %ymm8, %ymm8
	vpxor	640(%rsi), %ymm0, %ymm9
	vpsrlq	$46, %ymm9, %ymm10
	vpsllq	$18, %ymm9, %ymm9
	vpor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 320(%rcx)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 352(%rcx)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 384(%rcx)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 416(%rcx)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 448(%rcx)
	vpxor	128(%rsi), %ymm4, %ymm5
	vpsrlq	$37, %ymm5, %ymm7
	vpsllq	$27, %ymm5, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	160(%rsi), %ymm0, %ymm6
	vpsrlq	$28, %ymm6, %ymm7
	vpsllq	$36, %ymm6, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	352(%rsi), %ymm1, %ymm7
	vpsrlq	$54, %ymm7, %ymm8
	vpsllq	$10, %ymm7, %ymm7
	vpor	%ymm8, %ymm7, %ymm7
	vpxor	544(%rsi), %ymm2, %ymm8
	vpsrlq	$49, %ymm8, %ymm9
	vpsllq	$15, %ymm8, %ymm8
	vpor	%ymm9, %ymm8, %ymm8
	vpxor	736(%rsi), %ymm3, %ymm9
	vpshufb	glob_data + 3776(%rip), %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 480(%rcx)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 512(%rcx)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 544(%rcx)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 576(%rcx)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 608(%rcx)
	vpxor	64(%rsi), %ymm2, %ymm2
	vpsrlq	$2, %ymm2, %ymm7
	vpsllq	$62, %ymm2, %ymm8
	vpor	%ymm7, %ymm8, %ymm5
	vpxor	256(%rsi), %ymm3, %ymm2
	vpsrlq	$9, %ymm2, %ymm7
	vpsllq	$55, %ymm2, %ymm8
	vpor	%ymm7, %ymm8, %ymm6
	vpxor	448(%rsi), %ymm4, %ymm2
	vpsrlq	$25, %ymm2, %ymm7
	vpsllq	$39, %ymm2, %ymm8
	vpor	%ymm7, %ymm8, %ymm7
	vpxor	480(%rsi), %ymm0, %ymm2
	vpsrlq	$23, %ymm2, %ymm8
	vpsllq	$41, %ymm2, %ymm0
	vpor	%ymm8, %ymm0, %ymm8
	vpxor	672(%rsi), %ymm1, %ymm2
	vpsrlq	$62, %ymm2, %ymm1
	vpsllq	$2, %ymm2, %ymm0
	vpor	%ymm1, %ymm0, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 640(%rcx)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 672(%rcx)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm10
	vmovdqu	%ymm10, 704(%rcx)
	vpandn	%ymm5, %ymm9, %ymm10
	vpxor	%ymm8, %ymm10, %ymm10
	vmovdqu	%ymm10, 736(%rcx)
	vpandn	%ymm6, %ymm5, %ymm10
	vpxor	%ymm9, %ymm10, %ymm10
	vmovdqu	%ymm10, 768(%rcx)
	addq	$2, %rdx
	cmpq	$24, %rdx
	jb  	Lkeccak_f1600_x4$2
	ret
Ldecompress10$1:
	vmovdqu	glob_data + 0(%rip), %ymm0
	vpbroadcastq	glob_data + 3888(%rip), %ymm1
	vpbroadcastw	glob_data + 4312(%rip), %ymm3
	vpbroadcastw	glob_data + 4310(%rip), %ymm2
	movq	$0, %rdi
	movq	$0, %r8
Ldecompress10$2:
	vbroadcasti128	(%rcx,%r8), %ymm4
	vinserti128	$1, 4(%rcx,%r8), %ymm4, %ymm4
	vpshufb	%ymm0, %ymm4, %ymm4
	vpmullw	%ymm1, %ymm4, %ymm4
	vpsrlw	$1, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpmulhrsw	%ymm2, %ymm4, %ymm4
	vmovdqu	%ymm4, (%rax,%rdi)
	addq	$32, %rdi
	addq	$20, %r8
	cmpq	$320, %r8
	jb  	Ldecompress10$2
	ret
Ldecompress4$1:
	vpbroadcastd	glob_data + 4288(%rip), %ymm0
	vpbroadcastw	glob_data + 4316(%rip), %ymm1
	vpbroadcastw	glob_data + 4314(%rip), %ymm2
	vpmovzxbd	(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vmovdqu	%ymm3, (%rax)
	vpmovzxbd	8(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 32(%rax)
	vpmovzxbd	16(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 64(%rax)
	vpmovzxbd	24(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 96(%rax)
	vpmovzxbd	32(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 128(%rax)
	vpmovzxbd	40(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 160(%rax)
	vpmovzxbd	48(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 192(%rax)
	vpmovzxbd	56(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 224(%rax)
	vpmovzxbd	64(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 256(%rax)
	vpmovzxbd	72(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 288(%rax)
	vpmovzxbd	80(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 320(%rax)
	vpmovzxbd	88(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 352(%rax)
	vpmovzxbd	96(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 384(%rax)
	vpmovzxbd	104(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 416(%rax)
	vpmovzxbd	112(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 448(%rax)
	vpmovzxbd	120(%rcx), %ymm3
	vpmulld	%ymm0, %ymm3, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm2
	vmovdqu	%ymm2, 480(%rax)
	ret
Ldecompress1$1:
	vmovdqu	glob_data + 32(%rip), %ymm0
	vpbroadcastw	glob_data + 4318(%rip), %ymm1
	vpbroadcastw	(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, (%rax)
	vpbroadcastw	2(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 32(%rax)
	vpbroadcastw	4(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 64(%rax)
	vpbroadcastw	6(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 96(%rax)
	vpbroadcastw	8(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 128(%rax)
	vpbroadcastw	10(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 160(%rax)
	vpbroadcastw	12(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 192(%rax)
	vpbroadcastw	14(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 224(%rax)
	vpbroadcastw	16(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 256(%rax)
	vpbroadcastw	18(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 288(%rax)
	vpbroadcastw	20(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 320(%rax)
	vpbroadcastw	22(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 352(%rax)
	vpbroadcastw	24(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 384(%rax)
	vpbroadcastw	26(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 416(%rax)
	vpbroadcastw	28(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 448(%rax)
	vpbroadcastw	30(%rcx), %ymm2
	vpand	%ymm0, %ymm2, %ymm2
	vpcmpeqw	%ymm0, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 480(%rax)
	ret
Lcompress10$1:
	vpbroadcastw	glob_data + 4326(%rip), %ymm0
	vpbroadcastw	glob_data + 4324(%rip), %ymm1
	vpbroadcastw	glob_data + 4322(%rip), %ymm2
	vpbroadcastw	glob_data + 4320(%rip), %ymm3
	vpbroadcastd	glob_data + 4292(%rip), %ymm4
	vpbroadcastq	glob_data + 3896(%rip), %ymm5
	vbroadcasti128	glob_data + 3840(%rip), %ymm6
	movq	$0, %rsi
	movq	$0, %rdi
	jmp 	Lcompress10$2
Lcompress10$3:
	vmovdqu	(%rcx,%rsi), %ymm7
	vpmulhuw	%ymm2, %ymm7, %ymm8
	vpmullw	%ymm0, %ymm8, %ymm9
	vpsllw	$10, %ymm7, %ymm7
	vpsubw	%ymm9, %ymm7, %ymm7
	vpcmpgtw	%ymm1, %ymm7, %ymm7
	vpsubw	%ymm7, %ymm8, %ymm7
	vpand	%ymm3, %ymm7, %ymm7
	vpmaddwd	%ymm4, %ymm7, %ymm7
	vpsllvd	%ymm5, %ymm7, %ymm7
	vpsrlq	$12, %ymm7, %ymm7
	vpshufb	%ymm6, %ymm7, %ymm7
	vmovdqu	%xmm7, %xmm8
	vmovdqu	%xmm8, (%rax,%rdi)
	vextracti128	$1, %ymm7, %xmm8
	vmovlpd	%xmm8, 10(%rax,%rdi)
	vpextrd	$2, %xmm8, %r8d
	movw	%r8w, 18(%rax,%rdi)
	addq	$32, %rsi
	addq	$20, %rdi
Lcompress10$2:
	cmpq	$1536, %rsi
	jb  	Lcompress10$3
	ret
Lcompress4$1:
	vpbroadcastw	glob_data + 4332(%rip), %ymm2
	vpbroadcastw	glob_data + 4330(%rip), %ymm0
	vpbroadcastb	glob_data + 4492(%rip), %ymm1
	vpbroadcastw	glob_data + 4328(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm3
	vpmulhuw	(%rcx), %ymm2, %ymm5
	vpmulhrsw	%ymm0, %ymm5, %ymm5
	vpmulhuw	32(%rcx), %ymm2, %ymm6
	vpmulhrsw	%ymm0, %ymm6, %ymm6
	vpmulhuw	64(%rcx), %ymm2, %ymm7
	vpmulhrsw	%ymm0, %ymm7, %ymm7
	vpmulhuw	96(%rcx), %ymm2, %ymm8
	vpmulhrsw	%ymm0, %ymm8, %ymm8
	vpackuswb	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vpmaddubsw	%ymm4, %ymm5, %ymm5
	vpackuswb	%ymm8, %ymm7, %ymm6
	vpand	%ymm1, %ymm6, %ymm6
	vpmaddubsw	%ymm4, %ymm6, %ymm6
	vpackuswb	%ymm6, %ymm5, %ymm5
	vpermd	%ymm5, %ymm3, %ymm5
	vmovdqu	%ymm5, (%rax)
	vpmulhuw	128(%rcx), %ymm2, %ymm5
	vpmulhrsw	%ymm0, %ymm5, %ymm5
	vpmulhuw	160(%rcx), %ymm2, %ymm6
	vpmulhrsw	%ymm0, %ymm6, %ymm6
	vpmulhuw	192(%rcx), %ymm2, %ymm7
	vpmulhrsw	%ymm0, %ymm7, %ymm7
	vpmulhuw	224(%rcx), %ymm2, %ymm8
	vpmulhrsw	%ymm0, %ymm8, %ymm8
	vpackuswb	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vpmaddubsw	%ymm4, %ymm5, %ymm5
	vpackuswb	%ymm8, %ymm7, %ymm6
	vpand	%ymm1, %ymm6, %ymm6
	vpmaddubsw	%ymm4, %ymm6, %ymm6
	vpackuswb	%ymm6, %ymm5, %ymm5
	vpermd	%ymm5, %ymm3, %ymm5
	vmovdqu	%ymm5, 32(%rax)
	vpmulhuw	256(%rcx), %ymm2, %ymm5
	vpmulhrsw	%ymm0, %ymm5, %ymm5
	vpmulhuw	288(%rcx), %ymm2, %ymm6
	vpmulhrsw	%ymm0, %ymm6, %ymm6
	vpmulhuw	320(%rcx), %ymm2, %ymm7
	vpmulhrsw	%ymm0, %ymm7, %ymm7
	vpmulhuw	352(%rcx), %ymm2, %ymm8
	vpmulhrsw	%ymm0, %ymm8, %ymm8
	vpackuswb	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vpmaddubsw	%ymm4, %ymm5, %ymm5
	vpackuswb	%ymm8, %ymm7, %ymm6
	vpand	%ymm1, %ymm6, %ymm6
	vpmaddubsw	%ymm4, %ymm6, %ymm6
	vpackuswb	%ymm6, %ymm5, %ymm5
	vpermd	%ymm5, %ymm3, %ymm5
	vmovdqu	%ymm5, 64(%rax)
	vpmulhuw	384(%rcx), %ymm2, %ymm5
	vpmulhrsw	%ymm0, %ymm5, %ymm5
	vpmulhuw	416(%rcx), %ymm2, %ymm6
	vpmulhrsw	%ymm0, %ymm6, %ymm6
	vpmulhuw	448(%rcx), %ymm2, %ymm7
	vpmulhrsw	%ymm0, %ymm7, %ymm7
	vpmulhuw	480(%rcx), %ymm2, %ymm8
	vpmulhrsw	%ymm0, %ymm8, %ymm8
	vpackuswb	%ymm6, %ymm5, %ymm5
	vpand	%ymm1, %ymm5, %ymm5
	vpmaddubsw	%ymm4, %ymm5, %ymm5
	vpackuswb	%ymm8, %ymm7, %ymm6
	vpand	%ymm1, %ymm6, %ymm6
	vpmaddubsw	%ymm4, %ymm6, %ymm6
	vpackuswb	%ymm6, %ymm5, %ymm5
	vpermd	%ymm5, %ymm3, %ymm5
	vmovdqu	%ymm5, 96(%rax)
	ret
Lcompress1$1:
	vpbroadcastw	glob_data + 4336(%rip), %ymm0
	vpbroadcastw	glob_data + 4334(%rip), %ymm1
	vpaddw	(%rcx), %ymm0, %ymm5
	vpcmpgtw	%ymm5, %ymm1, %ymm5
	vpaddw	32(%rcx), %ymm0, %ymm6
	vpcmpgtw	%ymm6, %ymm1, %ymm6
	vpacksswb	%ymm6, %ymm5, %ymm5
	vpermq	$216, %ymm5, %ymm5
	vpmovmskb	%ymm5, %edx
	movl	%edx, (%rax)
	vpaddw	64(%rcx), %ymm0, %ymm5
	vpcmpgtw	%ymm5, %ymm1, %ymm5
	vpaddw	96(%rcx), %ymm0, %ymm6
	vpcmpgtw	%ymm6, %ymm1, %ymm6
	vpacksswb	%ymm6, %ymm5, %ymm5
	vpermq	$216, %ymm5, %ymm5
	vpmovmskb	%ymm5, %edx
	movl	%edx, 4(%rax)
	vpaddw	128(%rcx), %ymm0, %ymm5
	vpcmpgtw	%ymm5, %ymm1, %ymm5
	vpaddw	160(%rcx), %ymm0, %ymm6
	vpcmpgtw	%ymm6, %ymm1, %ymm6
	vpacksswb	%ymm6, %ymm5, %ymm5
	vpermq	$216, %ymm5, %ymm5
	vpmovmskb	%ymm5, %edx
	movl	%edx, 8(%rax)
	vpaddw	192(%rcx), %ymm0, %ymm5
	vpcmpgtw	%ymm5, %ymm1, %ymm5
	vpaddw	224(%rcx), %ymm0, %ymm6
	vpcmpgtw	%ymm6, %ymm1, %ymm6
	vpacksswb	%ymm6, %ymm5, %ymm5
	vpermq	$216, %ymm5, %ymm5
	vpmovmskb	%ymm5, %edx
	movl	%edx, 12(%rax)
	vpaddw	256(%rcx), %ymm0, %ymm5
	vpcmpgtw	%ymm5, %ymm1, %ymm5
	vpaddw	288(%rcx), %ymm0, %ymm6
	vpcmpgtw	%ymm6, %ymm1, %ymm6
	vpacksswb	%ymm6, %ymm5, %ymm5
	vpermq	$216, %ymm5, %ymm5
	vpmovmskb	%ymm5, %edx
	movl	%edx, 16(%rax)
	vpaddw	320(%rcx), %ymm0, %ymm5
	vpcmpgtw	%ymm5, %ymm1, %ymm5
	vpaddw	352(%rcx), %ymm0, %ymm6
	vpcmpgtw	%ymm6, %ymm1, %ymm6
	vpacksswb	%ymm6, %ymm5, %ymm5
	vpermq	$216, %ymm5, %ymm5
	vpmovmskb	%ymm5, %edx
	movl	%edx, 20(%rax)
	vpaddw	384(%rcx), %ymm0, %ymm5
	vpcmpgtw	%ymm5, %ymm1, %ymm5
	vpaddw	416(%rcx), %ymm0, %ymm6
	vpcmpgtw	%ymm6, %ymm1, %ymm6
	vpacksswb	%ymm6, %ymm5, %ymm5
	vpermq	$216, %ymm5, %ymm5
	vpmovmskb	%ymm5, %edx
	movl	%edx, 24(%rax)
	vpaddw	448(%rcx), %ymm0, %ymm5
	vpcmpgtw	%ymm5, %ymm1, %ymm5
	vpaddw	480(%rcx), %ymm0, %ymm6
	vpcmpgtw	%ymm6, %ymm1, %ymm6
	vpacksswb	%ymm6, %ymm5, %ymm5
	vpermq	$216, %ymm5, %ymm5
	vpmovmskb	%ymm5, %edx
	movl	%edx, 28(%rax)
	ret
Lfrombytes$1:
	vpbroadcastw	glob_data + 4338(%rip), %ymm0
	movq	$0, %r8
	movq	$0, %r9
Lfrombytes$2:
	vmovdqu	(%rcx,%r9), %xmm1
	vmovdqu	8(%rcx,%r9), %xmm7
	vpbroadcastd	glob_data + 4296(%rip), %ymm2
	vmovdqu	%xmm1, %xmm3
	vinserti128	$1, %xmm7, %ymm3, %ymm3
	vpshufb	glob_data + 96(%rip), %ymm3, %ymm3
	vpmullw	%ymm2, %ymm3, %ymm2
	vpsrlw	$4, %ymm2, %ymm2
	vpsubw	%ymm0, %ymm2, %ymm1
	vpminuw	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, (%rax,%r8)
	addq	$32, %r8
	addq	$24, %r9
	cmpq	$384, %r9
	jb  	Lfrombytes$2
	ret
Ltobytes$1:
	vpbroadcastd	glob_data + 4300(%rip), %ymm4
	vbroadcasti128	glob_data + 3856(%rip), %ymm0
	movq	$0, %rdi
	movq	$0, %r8
	vmovdqu	glob_data + 128(%rip), %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
Ltobytes$2:
	vpmaddwd	(%rcx,%rdi), %ymm4, %ymm5
	vpshufb	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm1, %ymm5
	vpmaddwd	32(%rcx,%rdi), %ymm4, %ymm6
	vpshufb	%ymm0, %ymm6, %ymm6
	vpermd	%ymm6, %ymm2, %ymm6
	vpblendd	$192, %ymm6, %ymm5, %ymm5
	vmovdqu	%ymm5, (%rax,%r8)
	vmovdqu	%xmm6, 32(%rax,%r8)
	addq	$64, %rdi
	addq	$48, %r8
	cmpq	$384, %r8
	jb  	Ltobytes$2
	ret
Lreduce$1:
	vpbroadcastw	glob_data + 4342(%rip), %ymm0
	vpbroadcastw	glob_data + 4340(%rip), %ymm2
	movq	$0, %rdx
Lreduce$2:
	vmovdqu	(%rax,%rdx), %ymm3
	vpmulhw	%ymm2, %ymm3, %ymm10
	vpsraw	$10, %ymm10, %ymm10
	vpmullw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm3, %ymm3
	vpsubw	%ymm0, %ymm3, %ymm10
	vpminuw	%ymm10, %ymm3, %ymm3
	vmovdqu	%ymm3, (%rax,%rdx)
	addq	$32, %rdx
	cmpq	$512, %rdx
	jb  	Lreduce$2
	ret
Lbasemul$1:
	leaq	glob_data + 192(%rip), %rsi
	vpbroadcastw	glob_data + 4346(%rip), %ymm0
	vpbroadcastw	glob_data + 4344(%rip), %ymm1
	movq	$0, %rdi
Lbasemul$2:
	vmovdqu	(%rcx,%rdi), %ymm2
	vmovdqu	(%rdx,%rdi), %ymm4
	vmovdqu	(%rsi,%rdi), %ymm3
	vpmullw	%ymm3, %ymm4, %ymm5
	vpmulhw	%ymm3, %ymm4, %ymm7
	vpmullw	%ymm1, %ymm5, %ymm5
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm5, %ymm7, %ymm7
	vpmaddwd	%ymm2, %ymm7, %ymm7
	vpshuflw	$177, %ymm4, %ymm8
	vpshufhw	$177, %ymm8, %ymm8
	vpmaddwd	%ymm2, %ymm8, %ymm8
	vpslld	$16, %ymm8, %ymm5
	vpblendw	$170, %ymm5, %ymm7, %ymm5
	vpsrld	$16, %ymm7, %ymm7
	vpblendw	$170, %ymm8, %ymm7, %ymm7
	vpmullw	%ymm1, %ymm5, %ymm5
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm5, %ymm7, %ymm7
	vmovdqu	%ymm7, (%rax,%rdi)
	addq	$32, %rdi
	cmpq	$512, %rdi
	jb  	Lbasemul$2
	ret
Linvntt$1:
	vpbroadcastw	glob_data + 4358(%rip), %ymm0
	vmovdqu	(%rax), %ymm1
	vmovdqu	32(%rax), %ymm2
	vmovdqu	64(%rax), %ymm3
	vmovdqu	96(%rax), %ymm4
	vmovdqu	128(%rax), %ymm5
	vmovdqu	160(%rax), %ymm6
	vmovdqu	192(%rax), %ymm7
	vmovdqu	224(%rax), %ymm8
	vmovdqu	glob_data + 704(%rip), %ymm9
	vmovdqu	glob_data + 736(%rip), %ymm10
	vpsubw	%ymm1, %ymm2, %ymm11
	vpaddw	%ymm2, %ymm1, %ymm2
	vpmullw	%ymm10, %ymm11, %ymm1
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm1, %ymm1
	vpsubw	%ymm1, %ymm9, %ymm10
	vpsllq	$32, %ymm10, %ymm1
	vpblendd	$170, %ymm1, %ymm2, %ymm1
	vpsrlq	$32, %ymm2, %ymm2
	vpblendd	$170, %ymm10, %ymm2, %ymm2
	vmovdqu	glob_data + 768(%rip), %ymm9
	vmovdqu	glob_data + 800(%rip), %ymm10
	vpsubw	%ymm3, %ymm4, %ymm11
	vpaddw	%ymm4, %ymm3, %ymm4
	vpmullw	%ymm10, %ymm11, %ymm3
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm9, %ymm10
	vpsllq	$32, %ymm10, %ymm3
	vpblendd	$170, %ymm3, %ymm4, %ymm3
	vpsrlq	$32, %ymm4, %ymm4
	vpblendd	$170, %ymm10, %ymm4, %ymm4
	vmovdqu	glob_data + 832(%rip), %ymm9
	vmovdqu	glob_data + 864(%rip), %ymm10
	vpsubw	%ymm5, %ymm6, %ymm11
	vpaddw	%ymm6, %ymm5, %ymm6
	vpmullw	%ymm10, %ymm11, %ymm5
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm5, %ymm9, %ymm10
	vpsllq	$32, %ymm10, %ymm5
	vpblendd	$170, %ymm5, %ymm6, %ymm5
	vpsrlq	$32, %ymm6, %ymm6
	vpblendd	$170, %ymm10, %ymm6, %ymm6
	vmovdqu	glob_data + 896(%rip), %ymm9
	vmovdqu	glob_data + 928(%rip), %ymm10
	vpsubw	%ymm7, %ymm8, %ymm11
	vpaddw	%ymm8, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm11, %ymm8
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm9, %ymm10
	vpsllq	$32, %ymm10, %ymm8
	vpblendd	$170, %ymm8, %ymm7, %ymm8
	vpsrlq	$32, %ymm7, %ymm7
	vpblendd	$170, %ymm10, %ymm7, %ymm7
	vmovdqu	glob_data + 1216(%rip), %ymm9
	vmovdqu	glob_data + 1248(%rip), %ymm10
	vpsubw	%ymm1, %ymm2, %ymm11
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm10, %ymm11, %ymm2
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm9, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm9
	vpunpckhqdq	%ymm2, %ymm1, %ymm10
	vmovdqu	glob_data + 1280(%rip), %ymm11
	vmovdqu	glob_data + 1312(%rip), %ymm12
	vpsubw	%ymm3, %ymm4, %ymm1
	vpaddw	%ymm4, %ymm3, %ymm2
	vpmullw	%ymm12, %ymm1, %ymm3
	vpmulhw	%ymm11, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm1, %ymm4
	vpunpcklqdq	%ymm4, %ymm2, %ymm11
	vpunpckhqdq	%ymm4, %ymm2, %ymm12
	vmovdqu	glob_data + 1344(%rip), %ymm1
	vmovdqu	glob_data + 1376(%rip), %ymm3
	vpsubw	%ymm5, %ymm6, %ymm2
	vpaddw	%ymm6, %ymm5, %ymm4
	vpmullw	%ymm3, %ymm2, %ymm3
	vpmulhw	%ymm1, %ymm2, %ymm1
	vpmulhw	%ymm0, %ymm3, %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpunpcklqdq	%ymm2, %ymm4, %ymm1
	vpunpckhqdq	%ymm2, %ymm4, %ymm2
	vmovdqu	glob_data + 1408(%rip), %ymm5
	vmovdqu	glob_data + 1440(%rip), %ymm3
	vpsubw	%ymm8, %ymm7, %ymm4
	vpaddw	%ymm7, %ymm8, %ymm6
	vpmullw	%ymm3, %ymm4, %ymm3
	vpmulhw	%ymm5, %ymm4, %ymm7
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm7, %ymm4
	vpunpcklqdq	%ymm4, %ymm6, %ymm3
	vpunpckhqdq	%ymm4, %ymm6, %ymm4
	vmovdqu	glob_data + 1728(%rip), %ymm6
	vmovdqu	glob_data + 1760(%rip), %ymm7
	vpsubw	%ymm9, %ymm10, %ymm8
	vpaddw	%ymm10, %ymm9, %ymm5
	vpmullw	%ymm7, %ymm8, %ymm7
	vpmulhw	%ymm6, %ymm8, %ymm8
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm7, %ymm8, %ymm6
	vpbroadcastw	glob_data + 4356(%rip), %ymm10
	vpmulhrsw	%ymm5, %ymm10, %ymm10
	vpmullw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm5, %ymm7
	vperm2i128	$32, %ymm6, %ymm7, %ymm5
	vperm2i128	$49, %ymm6, %ymm7, %ymm6
	vmovdqu	glob_data + 1792(%rip), %ymm9
	vmovdqu	glob_data + 1824(%rip), %ymm10
	vpsubw	%ymm11, %ymm12, %ymm8
	vpaddw	%ymm12, %ymm11, %ymm7
	vpmullw	%ymm10, %ymm8, %ymm10
	vpmulhw	%ymm9, %ymm8, %ymm8
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm8, %ymm8
	vpbroadcastw	glob_data + 4356(%rip), %ymm10
	vpmulhrsw	%ymm7, %ymm10, %ymm10
	vpmullw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm7, %ymm9
	vperm2i128	$32, %ymm8, %ymm9, %ymm7
	vperm2i128	$49, %ymm8, %ymm9, %ymm8
	vmovdqu	glob_data + 1856(%rip), %ymm9
	vmovdqu	glob_data + 1888(%rip), %ymm10
	vpsubw	%ymm1, %ymm2, %ymm11
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm10, %ymm11, %ymm2
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm9, %ymm2
	vpbroadcastw	glob_data + 4356(%rip), %ymm10
	vpmulhrsw	%ymm1, %ymm10, %ymm10
	vpmullw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm1, %ymm1
	vperm2i128	$32, %ymm2, %ymm1, %ymm9
	vperm2i128	$49, %ymm2, %ymm1, %ymm10
	vmovdqu	glob_data + 1920(%rip), %ymm11
	vmovdqu	glob_data + 1952(%rip), %ymm12
	vpsubw	%ymm3, %ymm4, %ymm2
	vpaddw	%ymm4, %ymm3, %ymm1
	vpmullw	%ymm12, %ymm2, %ymm3
	vpmulhw	%ymm11, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpbroadcastw	glob_data + 4356(%rip), %ymm3
	vpmulhrsw	%ymm1, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm1, %ymm1
	vperm2i128	$32, %ymm2, %ymm1, %ymm4
	vperm2i128	$49, %ymm2, %ymm1, %ymm12
	vpbroadcastw	glob_data + 4420(%rip), %ymm11
	vpbroadcastw	glob_data + 4422(%rip), %ymm3
	vpsubw	%ymm5, %ymm6, %ymm2
	vpaddw	%ymm6, %ymm5, %ymm1
	vpmullw	%ymm3, %ymm2, %ymm3
	vpmulhw	%ymm11, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm3
	vpbroadcastw	glob_data + 4416(%rip), %ymm5
	vpbroadcastw	glob_data + 4418(%rip), %ymm2
	vpsubw	%ymm7, %ymm8, %ymm6
	vpaddw	%ymm8, %ymm7, %ymm8
	vpmullw	%ymm2, %ymm6, %ymm2
	vpmulhw	%ymm5, %ymm6, %ymm7
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm7, %ymm2
	vpbroadcastw	glob_data + 4412(%rip), %ymm6
	vpbroadcastw	glob_data + 4414(%rip), %ymm7
	vpsubw	%ymm9, %ymm10, %ymm11
	vpaddw	%ymm10, %ymm9, %ymm5
	vpmullw	%ymm7, %ymm11, %ymm7
	vpmulhw	%ymm6, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm7, %ymm9, %ymm7
	vpbroadcastw	glob_data + 4408(%rip), %ymm6
	vpbroadcastw	glob_data + 4410(%rip), %ymm10
	vpsubw	%ymm4, %ymm12, %ymm9
	vpaddw	%ymm12, %ymm4, %ymm4
	vpmullw	%ymm10, %ymm9, %ymm10
	vpmulhw	%ymm6, %ymm9, %ymm9
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm9, %ymm6
	vpbroadcastw	glob_data + 4388(%rip), %ymm9
	vpbroadcastw	glob_data + 4390(%rip), %ymm10
	vpsubw	%ymm1, %ymm8, %ymm11
	vpaddw	%ymm8, %ymm1, %ymm1
	vpmullw	%ymm10, %ymm11, %ymm8
	vpmulhw	%ymm9, %ymm11, %ymm11
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm11, %ymm8
	vpsubw	%ymm3, %ymm2, %ymm11
	vpaddw	%ymm2, %ymm3, %ymm3
	vpmullw	%ymm10, %ymm11, %ymm2
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm9, %ymm2
	vpbroadcastw	glob_data + 4384(%rip), %ymm9
	vpbroadcastw	glob_data + 4386(%rip), %ymm10
	vpsubw	%ymm5, %ymm4, %ymm11
	vpaddw	%ymm4, %ymm5, %ymm12
	vpmullw	%ymm10, %ymm11, %ymm5
	vpmulhw	%ymm9, %ymm11, %ymm11
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm5, %ymm11, %ymm4
	vpsubw	%ymm7, %ymm6, %ymm5
	vpaddw	%ymm6, %ymm7, %ymm11
	vpmullw	%ymm10, %ymm5, %ymm7
	vpmulhw	%ymm9, %ymm5, %ymm9
	vpmulhw	%ymm0, %ymm7, %ymm5
	vpsubw	%ymm5, %ymm9, %ymm6
	vpbroadcastw	glob_data + 4372(%rip), %ymm5
	vpbroadcastw	glob_data + 4374(%rip), %ymm7
	vpsubw	%ymm1, %ymm12, %ymm9
	vpaddw	%ymm12, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm9, %ymm10
	vpmulhw	%ymm5, %ymm9, %ymm9
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm9, %ymm9
	vpsubw	%ymm3, %ymm11, %ymm10
	vpaddw	%ymm11, %ymm3, %ymm3
	vpmullw	%ymm7, %ymm10, %ymm11
	vpmulhw	%ymm5, %ymm10, %ymm10
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm11, %ymm10, %ymm10
	vpsubw	%ymm8, %ymm4, %ymm11
	vpaddw	%ymm4, %ymm8, %ymm4
	vpmullw	%ymm7, %ymm11, %ymm8
	vpmulhw	%ymm5, %ymm11, %ymm11
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm11, %ymm8
	vpsubw	%ymm2, %ymm6, %ymm11
	vpaddw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm7, %ymm11, %ymm7
	vpmulhw	%ymm5, %ymm11, %ymm11
	vpmulhw	%ymm0, %ymm7, %ymm5
	vpsubw	%ymm5, %ymm11, %ymm7
	vpbroadcastw	glob_data + 4356(%rip), %ymm5
	vpmulhrsw	%ymm1, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, (%rax)
	vmovdqu	%ymm3, 32(%rax)
	vmovdqu	%ymm4, 64(%rax)
	vmovdqu	%ymm2, 96(%rax)
	vmovdqu	%ymm9, 128(%rax)
	vmovdqu	%ymm10, 160(%rax)
	vmovdqu	%ymm8, 192(%rax)
	vmovdqu	%ymm7, 224(%rax)
	vmovdqu	256(%rax), %ymm1
	vmovdqu	288(%rax), %ymm2
	vmovdqu	320(%rax), %ymm3
	vmovdqu	352(%rax), %ymm4
	vmovdqu	384(%rax), %ymm5
	vmovdqu	416(%rax), %ymm6
	vmovdqu	448(%rax), %ymm7
	vmovdqu	480(%rax), %ymm8
	vmovdqu	glob_data + 960(%rip), %ymm9
	vmovdqu	glob_data + 992(%rip), %ymm10
	vpsubw	%ymm1, %ymm2, %ymm11
	vpaddw	%ymm2, %ymm1, %ymm2
	vpmullw	%ymm10, %ymm11, %ymm1
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm1, %ymm1
	vpsubw	%ymm1, %ymm9, %ymm10
	vpsllq	$32, %ymm10, %ymm1
	vpblendd	$170, %ymm1, %ymm2, %ymm1
	vpsrlq	$32, %ymm2, %ymm2
	vpblendd	$170, %ymm10, %ymm2, %ymm2
	vmovdqu	glob_data + 1024(%rip), %ymm9
	vmovdqu	glob_data + 1056(%rip), %ymm10
	vpsubw	%ymm3, %ymm4, %ymm11
	vpaddw	%ymm4, %ymm3, %ymm4
	vpmullw	%ymm10, %ymm11, %ymm3
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm9, %ymm10
	vpsllq	$32, %ymm10, %ymm3
	vpblendd	$170, %ymm3, %ymm4, %ymm3
	vpsrlq	$32, %ymm4, %ymm4
	vpblendd	$170, %ymm10, %ymm4, %ymm4
	vmovdqu	glob_data + 1088(%rip), %ymm9
	vmovdqu	glob_data + 1120(%rip), %ymm10
	vpsubw	%ymm5, %ymm6, %ymm11
	vpaddw	%ymm6, %ymm5, %ymm6
	vpmullw	%ymm10, %ymm11, %ymm5
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm5, %ymm9, %ymm10
	vpsllq	$32, %ymm10, %ymm5
	vpblendd	$170, %ymm5, %ymm6, %ymm5
	vpsrlq	$32, %ymm6, %ymm6
	vpblendd	$170, %ymm10, %ymm6, %ymm6
	vmovdqu	glob_data + 1152(%rip), %ymm9
	vmovdqu	glob_data + 1184(%rip), %ymm10
	vpsubw	%ymm7, %ymm8, %ymm11
	vpaddw	%ymm8, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm11, %ymm8
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm9, %ymm10
	vpsllq	$32, %ymm10, %ymm8
	vpblendd	$170, %ymm8, %ymm7, %ymm8
	vpsrlq	$32, %ymm7, %ymm7
	vpblendd	$170, %ymm10, %ymm7, %ymm10
	vmovdqu	glob_data + 1472(%rip), %ymm9
	vmovdqu	glob_data + 1504(%rip), %ymm7
	vpsubw	%ymm1, %ymm2, %ymm11
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm11, %ymm2
	vpmulhw	%ymm9, %ymm11, %ymm7
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm7, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm7
	vpunpckhqdq	%ymm2, %ymm1, %ymm11
	vmovdqu	glob_data + 1536(%rip), %ymm1
	vmovdqu	glob_data + 1568(%rip), %ymm2
	vpsubw	%ymm3, %ymm4, %ymm9
	vpaddw	%ymm4, %ymm3, %ymm3
	vpmullw	%ymm2, %ymm9, %ymm2
	vpmulhw	%ymm1, %ymm9, %ymm1
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpunpcklqdq	%ymm2, %ymm3, %ymm9
	vpunpckhqdq	%ymm2, %ymm3, %ymm12
	vmovdqu	glob_data + 1600(%rip), %ymm1
	vmovdqu	glob_data + 1632(%rip), %ymm2
	vpsubw	%ymm5, %ymm6, %ymm3
	vpaddw	%ymm6, %ymm5, %ymm4
	vpmullw	%ymm2, %ymm3, %ymm2
	vpmulhw	%ymm1, %ymm3, %ymm1
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpunpcklqdq	%ymm2, %ymm4, %ymm5
	vpunpckhqdq	%ymm2, %ymm4, %ymm1
	vmovdqu	glob_data + 1664(%rip), %ymm6
	vmovdqu	glob_data + 1696(%rip), %ymm2
	vpsubw	%ymm8, %ymm10, %ymm3
	vpaddw	%ymm10, %ymm8, %ymm4
	vpmullw	%ymm2, %ymm3, %ymm2
	vpmulhw	%ymm6, %ymm3, %ymm8
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm8, %ymm6
	vpunpcklqdq	%ymm6, %ymm4, %ymm2
	vpunpckhqdq	%ymm6, %ymm4, %ymm3
	vmovdqu	glob_data + 1984(%rip), %ymm6
	vmovdqu	glob_data + 2016(%rip), %ymm10
	vpsubw	%ymm7, %ymm11, %ymm8
	vpaddw	%ymm11, %ymm7, %ymm4
	vpmullw	%ymm10, %ymm8, %ymm7
	vpmulhw	%ymm6, %ymm8, %ymm8
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm7, %ymm8, %ymm6
	vpbroadcastw	glob_data + 4356(%rip), %ymm10
	vpmulhrsw	%ymm4, %ymm10, %ymm10
	vpmullw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm4, %ymm7
	vperm2i128	$32, %ymm6, %ymm7, %ymm4
	vperm2i128	$49, %ymm6, %ymm7, %ymm6
	vmovdqu	glob_data + 2048(%rip), %ymm11
	vmovdqu	glob_data + 2080(%rip), %ymm10
	vpsubw	%ymm9, %ymm12, %ymm8
	vpaddw	%ymm12, %ymm9, %ymm7
	vpmullw	%ymm10, %ymm8, %ymm10
	vpmulhw	%ymm11, %ymm8, %ymm8
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm8, %ymm8
	vpbroadcastw	glob_data + 4356(%rip), %ymm10
	vpmulhrsw	%ymm7, %ymm10, %ymm10
	vpmullw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm7, %ymm9
	vperm2i128	$32, %ymm8, %ymm9, %ymm7
	vperm2i128	$49, %ymm8, %ymm9, %ymm8
	vmovdqu	glob_data + 2112(%rip), %ymm9
	vmovdqu	glob_data + 2144(%rip), %ymm10
	vpsubw	%ymm5, %ymm1, %ymm11
	vpaddw	%ymm1, %ymm5, %ymm1
	vpmullw	%ymm10, %ymm11, %ymm5
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm5, %ymm9, %ymm10
	vpbroadcastw	glob_data + 4356(%rip), %ymm5
	vpmulhrsw	%ymm1, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm5, %ymm1, %ymm1
	vperm2i128	$32, %ymm10, %ymm1, %ymm5
	vperm2i128	$49, %ymm10, %ymm1, %ymm10
	vmovdqu	glob_data + 2176(%rip), %ymm9
	vmovdqu	glob_data + 2208(%rip), %ymm12
	vpsubw	%ymm2, %ymm3, %ymm11
	vpaddw	%ymm3, %ymm2, %ymm1
	vpmullw	%ymm12, %ymm11, %ymm2
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm9, %ymm2
	vpbroadcastw	glob_data + 4356(%rip), %ymm3
	vpmulhrsw	%ymm1, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm1, %ymm1
	vperm2i128	$32, %ymm2, %ymm1, %ymm9
	vperm2i128	$49, %ymm2, %ymm1, %ymm11
	vpbroadcastw	glob_data + 4404(%rip), %ymm2
	vpbroadcastw	glob_data + 4406(%rip), %ymm3
	vpsubw	%ymm4, %ymm6, %ymm12
	vpaddw	%ymm6, %ymm4, %ymm1
	vpmullw	%ymm3, %ymm12, %ymm3
	vpmulhw	%ymm2, %ymm12, %ymm2
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpbroadcastw	glob_data + 4400(%rip), %ymm6
	vpbroadcastw	glob_data + 4402(%rip), %ymm3
	vpsubw	%ymm7, %ymm8, %ymm4
	vpaddw	%ymm8, %ymm7, %ymm12
	vpmullw	%ymm3, %ymm4, %ymm3
	vpmulhw	%ymm6, %ymm4, %ymm7
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm7, %ymm4
	vpbroadcastw	glob_data + 4396(%rip), %ymm6
	vpbroadcastw	glob_data + 4398(%rip), %ymm7
	vpsubw	%ymm5, %ymm10, %ymm8
	vpaddw	%ymm10, %ymm5, %ymm3
	vpmullw	%ymm7, %ymm8, %ymm5
	vpmulhw	%ymm6, %ymm8, %ymm7
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm5, %ymm7, %ymm5
	vpbroadcastw	glob_data + 4392(%rip), %ymm7
	vpbroadcastw	glob_data + 4394(%rip), %ymm10
	vpsubw	%ymm9, %ymm11, %ymm8
	vpaddw	%ymm11, %ymm9, %ymm6
	vpmullw	%ymm10, %ymm8, %ymm10
	vpmulhw	%ymm7, %ymm8, %ymm7
	vpmulhw	%ymm0, %ymm10, %ymm8
	vpsubw	%ymm8, %ymm7, %ymm8
	vpbroadcastw	glob_data + 4380(%rip), %ymm9
	vpbroadcastw	glob_data + 4382(%rip), %ymm10
	vpsubw	%ymm1, %ymm12, %ymm7
	vpaddw	%ymm12, %ymm1, %ymm1
	vpmullw	%ymm10, %ymm7, %ymm11
	vpmulhw	%ymm9, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm11, %ymm7, %ymm7
	vpsubw	%ymm2, %ymm4, %ymm11
	vpaddw	%ymm4, %ymm2, %ymm2
	vpmullw	%ymm10, %ymm11, %ymm10
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm9, %ymm4
	vpbroadcastw	glob_data + 4376(%rip), %ymm9
	vpbroadcastw	glob_data + 4378(%rip), %ymm10
	vpsubw	%ymm3, %ymm6, %ymm12
	vpaddw	%ymm6, %ymm3, %ymm11
	vpmullw	%ymm10, %ymm12, %ymm3
	vpmulhw	%ymm9, %ymm12, %ymm6
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm6, %ymm6
	vpsubw	%ymm5, %ymm8, %ymm3
	vpaddw	%ymm8, %ymm5, %ymm12
	vpmullw	%ymm10, %ymm3, %ymm5
	vpmulhw	%ymm9, %ymm3, %ymm8
	vpmulhw	%ymm0, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm8, %ymm8
	vpbroadcastw	glob_data + 4368(%rip), %ymm5
	vpbroadcastw	glob_data + 4370(%rip), %ymm3
	vpsubw	%ymm1, %ymm11, %ymm9
	vpaddw	%ymm11, %ymm1, %ymm1
	vpmullw	%ymm3, %ymm9, %ymm10
	vpmulhw	%ymm5, %ymm9, %ymm9
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm9, %ymm9
	vpsubw	%ymm2, %ymm12, %ymm10
	vpaddw	%ymm12, %ymm2, %ymm2
	vpmullw	%ymm3, %ymm10, %ymm11
	vpmulhw	%ymm5, %ymm10, %ymm10
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm11, %ymm10, %ymm10
	vpsubw	%ymm7, %ymm6, %ymm11
	vpaddw	%ymm6, %ymm7, %ymm6
	vpmullw	%ymm3, %ymm11, %ymm7
	vpmulhw	%ymm5, %ymm11, %ymm11
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm7, %ymm11, %ymm7
	vpsubw	%ymm4, %ymm8, %ymm11
	vpaddw	%ymm8, %ymm4, %ymm4
	vpmullw	%ymm3, %ymm11, %ymm3
	vpmulhw	%ymm5, %ymm11, %ymm8
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm8, %ymm3
	vpbroadcastw	glob_data + 4356(%rip), %ymm5
	vpmulhrsw	%ymm1, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 256(%rax)
	vmovdqu	%ymm2, 288(%rax)
	vmovdqu	%ymm6, 320(%rax)
	vmovdqu	%ymm4, 352(%rax)
	vmovdqu	%ymm9, 384(%rax)
	vmovdqu	%ymm10, 416(%rax)
	vmovdqu	%ymm7, 448(%rax)
	vmovdqu	%ymm3, 480(%rax)
	vpbroadcastw	glob_data + 4348(%rip), %ymm5
	vpbroadcastw	glob_data + 4350(%rip), %ymm3
	vpbroadcastw	glob_data + 4352(%rip), %ymm9
	vpbroadcastw	glob_data + 4354(%rip), %ymm7
	vmovdqu	(%rax), %ymm1
	vmovdqu	256(%rax), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm6
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm6, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm8
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm1, %ymm1
	vmovdqu	%ymm1, (%rax)
	vmovdqu	%ymm2, 256(%rax)
	vmovdqu	32(%rax), %ymm1
	vmovdqu	288(%rax), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm6
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm6, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm8
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm1, %ymm1
	vmovdqu	%ymm1, 32(%rax)
	vmovdqu	%ymm2, 288(%rax)
	vmovdqu	64(%rax), %ymm1
	vmovdqu	320(%rax), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm6
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm6, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm8
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm1, %ymm1
	vmovdqu	%ymm1, 64(%rax)
	vmovdqu	%ymm2, 320(%rax)
	vmovdqu	96(%rax), %ymm1
	vmovdqu	352(%rax), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm6
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm6, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm8
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm1, %ymm1
	vmovdqu	%ymm1, 96(%rax)
	vmovdqu	%ymm2, 352(%rax)
	vmovdqu	128(%rax), %ymm1
	vmovdqu	384(%rax), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm6
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm6, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm8
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm1, %ymm1
	vmovdqu	%ymm1, 128(%rax)
	vmovdqu	%ymm2, 384(%rax)
	vmovdqu	160(%rax), %ymm1
	vmovdqu	416(%rax), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm6
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm6, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm8
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm1, %ymm1
	vmovdqu	%ymm1, 160(%rax)
	vmovdqu	%ymm2, 416(%rax)
	vmovdqu	192(%rax), %ymm1
	vmovdqu	448(%rax), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm6
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm6, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm8
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm1, %ymm1
	vmovdqu	%ymm1, 192(%rax)
	vmovdqu	%ymm2, 448(%rax)
	vmovdqu	224(%rax), %ymm1
	vmovdqu	480(%rax), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm6
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm6, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm3
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm1, %ymm1
	vmovdqu	%ymm1, 224(%rax)
	vmovdqu	%ymm2, 480(%rax)
	ret
Lntt$1:
	vpbroadcastw	glob_data + 4426(%rip), %ymm0
	vpbroadcastw	glob_data + 4432(%rip), %ymm5
	vpbroadcastw	glob_data + 4434(%rip), %ymm3
	vmovdqu	(%rax), %ymm1
	vmovdqu	256(%rax), %ymm2
	vpmullw	%ymm3, %ymm2, %ymm7
	vpmulhw	%ymm5, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm2, %ymm1, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpaddw	%ymm7, %ymm4, %ymm2
	vpsubw	%ymm7, %ymm1, %ymm1
	vmovdqu	%ymm1, (%rax)
	vmovdqu	%ymm2, 256(%rax)
	vmovdqu	32(%rax), %ymm1
	vmovdqu	288(%rax), %ymm2
	vpmullw	%ymm3, %ymm2, %ymm7
	vpmulhw	%ymm5, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm2, %ymm1, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpaddw	%ymm7, %ymm4, %ymm2
	vpsubw	%ymm7, %ymm1, %ymm1
	vmovdqu	%ymm1, 32(%rax)
	vmovdqu	%ymm2, 288(%rax)
	vmovdqu	64(%rax), %ymm1
	vmovdqu	320(%rax), %ymm2
	vpmullw	%ymm3, %ymm2, %ymm7
	vpmulhw	%ymm5, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm2, %ymm1, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpaddw	%ymm7, %ymm4, %ymm2
	vpsubw	%ymm7, %ymm1, %ymm1
	vmovdqu	%ymm1, 64(%rax)
	vmovdqu	%ymm2, 320(%rax)
	vmovdqu	96(%rax), %ymm1
	vmovdqu	352(%rax), %ymm2
	vpmullw	%ymm3, %ymm2, %ymm7
	vpmulhw	%ymm5, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm2, %ymm1, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpaddw	%ymm7, %ymm4, %ymm2
	vpsubw	%ymm7, %ymm1, %ymm1
	vmovdqu	%ymm1, 96(%rax)
	vmovdqu	%ymm2, 352(%rax)
	vmovdqu	128(%rax), %ymm1
	vmovdqu	384(%rax), %ymm2
	vpmullw	%ymm3, %ymm2, %ymm7
	vpmulhw	%ymm5, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm2, %ymm1, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpaddw	%ymm7, %ymm4, %ymm2
	vpsubw	%ymm7, %ymm1, %ymm1
	vmovdqu	%ymm1, 128(%rax)
	vmovdqu	%ymm2, 384(%rax)
	vmovdqu	160(%rax), %ymm1
	vmovdqu	416(%rax), %ymm2
	vpmullw	%ymm3, %ymm2, %ymm7
	vpmulhw	%ymm5, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm2, %ymm1, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpaddw	%ymm7, %ymm4, %ymm2
	vpsubw	%ymm7, %ymm1, %ymm1
	vmovdqu	%ymm1, 160(%rax)
	vmovdqu	%ymm2, 416(%rax)
	vmovdqu	192(%rax), %ymm1
	vmovdqu	448(%rax), %ymm2
	vpmullw	%ymm3, %ymm2, %ymm7
	vpmulhw	%ymm5, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm2, %ymm1, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpaddw	%ymm7, %ymm4, %ymm2
	vpsubw	%ymm7, %ymm1, %ymm1
	vmovdqu	%ymm1, 192(%rax)
	vmovdqu	%ymm2, 448(%rax)
	vmovdqu	224(%rax), %ymm1
	vmovdqu	480(%rax), %ymm2
	vpmullw	%ymm3, %ymm2, %ymm3
	vpmulhw	%ymm5, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm2, %ymm1, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpaddw	%ymm3, %ymm4, %ymm2
	vpsubw	%ymm3, %ymm1, %ymm1
	vmovdqu	%ymm1, 224(%rax)
	vmovdqu	%ymm2, 480(%rax)
	vmovdqu	(%rax), %ymm1
	vmovdqu	32(%rax), %ymm3
	vmovdqu	64(%rax), %ymm5
	vmovdqu	96(%rax), %ymm6
	vmovdqu	128(%rax), %ymm2
	vmovdqu	160(%rax), %ymm4
	vmovdqu	192(%rax), %ymm7
	vmovdqu	224(%rax), %ymm8
	vpbroadcastw	glob_data + 4436(%rip), %ymm9
	vpbroadcastw	glob_data + 4438(%rip), %ymm10
	vpmullw	%ymm10, %ymm2, %ymm11
	vpmulhw	%ymm9, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm2, %ymm1, %ymm12
	vpaddw	%ymm2, %ymm1, %ymm2
	vpaddw	%ymm11, %ymm12, %ymm1
	vpsubw	%ymm11, %ymm2, %ymm2
	vpmullw	%ymm10, %ymm4, %ymm11
	vpmulhw	%ymm9, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm4, %ymm3, %ymm12
	vpaddw	%ymm4, %ymm3, %ymm4
	vpaddw	%ymm11, %ymm12, %ymm3
	vpsubw	%ymm11, %ymm4, %ymm4
	vpmullw	%ymm10, %ymm7, %ymm11
	vpmulhw	%ymm9, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm7, %ymm5, %ymm12
	vpaddw	%ymm7, %ymm5, %ymm7
	vpaddw	%ymm11, %ymm12, %ymm5
	vpsubw	%ymm11, %ymm7, %ymm11
	vpmullw	%ymm10, %ymm8, %ymm7
	vpmulhw	%ymm9, %ymm8, %ymm8
	vpmulhw	%ymm0, %ymm7, %ymm10
	vpsubw	%ymm8, %ymm6, %ymm12
	vpaddw	%ymm8, %ymm6, %ymm6
	vpaddw	%ymm10, %ymm12, %ymm7
	vpsubw	%ymm10, %ymm6, %ymm6
	vpbroadcastw	glob_data + 4444(%rip), %ymm9
	vpbroadcastw	glob_data + 4446(%rip), %ymm10
	vpmullw	%ymm10, %ymm11, %ymm8
	vpmulhw	%ymm9, %ymm11, %ymm11
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm11, %ymm2, %ymm12
	vpaddw	%ymm11, %ymm2, %ymm11
	vpaddw	%ymm8, %ymm12, %ymm2
	vpsubw	%ymm8, %ymm11, %ymm8
	vpmullw	%ymm10, %ymm6, %ymm10
	vpmulhw	%ymm9, %ymm6, %ymm6
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm6, %ymm4, %ymm11
	vpaddw	%ymm6, %ymm4, %ymm6
	vpaddw	%ymm10, %ymm11, %ymm4
	vpsubw	%ymm10, %ymm6, %ymm6
	vpbroadcastw	glob_data + 4448(%rip), %ymm9
	vpbroadcastw	glob_data + 4450(%rip), %ymm10
	vpmullw	%ymm10, %ymm5, %ymm11
	vpmulhw	%ymm9, %ymm5, %ymm5
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm5, %ymm1, %ymm12
	vpaddw	%ymm5, %ymm1, %ymm5
	vpaddw	%ymm11, %ymm12, %ymm1
	vpsubw	%ymm11, %ymm5, %ymm5
	vpmullw	%ymm10, %ymm7, %ymm10
	vpmulhw	%ymm9, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm7, %ymm3, %ymm11
	vpaddw	%ymm7, %ymm3, %ymm3
	vpaddw	%ymm10, %ymm11, %ymm7
	vpsubw	%ymm10, %ymm3, %ymm9
	vpbroadcastw	glob_data + 4460(%rip), %ymm11
	vpbroadcastw	glob_data + 4462(%rip), %ymm3
	vpmullw	%ymm3, %ymm6, %ymm3
	vpmulhw	%ymm11, %ymm6, %ymm6
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm6, %ymm8, %ymm10
	vpaddw	%ymm6, %ymm8, %ymm6
	vpaddw	%ymm3, %ymm10, %ymm8
	vpsubw	%ymm3, %ymm6, %ymm11
	vpbroadcastw	glob_data + 4464(%rip), %ymm6
	vpbroadcastw	glob_data + 4466(%rip), %ymm3
	vpmullw	%ymm3, %ymm4, %ymm3
	vpmulhw	%ymm6, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm4, %ymm2, %ymm6
	vpaddw	%ymm4, %ymm2, %ymm4
	vpaddw	%ymm3, %ymm6, %ymm2
	vpsubw	%ymm3, %ymm4, %ymm3
	vpbroadcastw	glob_data + 4468(%rip), %ymm6
	vpbroadcastw	glob_data + 4470(%rip), %ymm10
	vpmullw	%ymm10, %ymm9, %ymm10
	vpmulhw	%ymm6, %ymm9, %ymm4
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm4, %ymm5, %ymm6
	vpaddw	%ymm4, %ymm5, %ymm5
	vpaddw	%ymm10, %ymm6, %ymm4
	vpsubw	%ymm10, %ymm5, %ymm5
	vpbroadcastw	glob_data + 4472(%rip), %ymm6
	vpbroadcastw	glob_data + 4474(%rip), %ymm10
	vpmullw	%ymm10, %ymm7, %ymm10
	vpmulhw	%ymm6, %ymm7, %ymm6
	vpmulhw	%ymm0, %ymm10, %ymm7
	vpsubw	%ymm6, %ymm1, %ymm10
	vpaddw	%ymm6, %ymm1, %ymm1
	vpaddw	%ymm7, %ymm10, %ymm6
	vpsubw	%ymm7, %ymm1, %ymm1
	vmovdqu	glob_data + 2240(%rip), %ymm9
	vmovdqu	glob_data + 2272(%rip), %ymm10
	vperm2i128	$32, %ymm8, %ymm11, %ymm7
	vperm2i128	$49, %ymm8, %ymm11, %ymm8
	vpmullw	%ymm10, %ymm8, %ymm10
	vpmulhw	%ymm9, %ymm8, %ymm8
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm8, %ymm7, %ymm11
	vpaddw	%ymm8, %ymm7, %ymm7
	vpaddw	%ymm10, %ymm11, %ymm8
	vpsubw	%ymm10, %ymm7, %ymm7
	vmovdqu	glob_data + 2304(%rip), %ymm11
	vmovdqu	glob_data + 2336(%rip), %ymm10
	vperm2i128	$32, %ymm2, %ymm3, %ymm9
	vperm2i128	$49, %ymm2, %ymm3, %ymm2
	vpmullw	%ymm10, %ymm2, %ymm3
	vpmulhw	%ymm11, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm2, %ymm9, %ymm10
	vpaddw	%ymm2, %ymm9, %ymm9
	vpaddw	%ymm3, %ymm10, %ymm2
	vpsubw	%ymm3, %ymm9, %ymm3
	vmovdqu	glob_data + 2368(%rip), %ymm11
	vmovdqu	glob_data + 2400(%rip), %ymm10
	vperm2i128	$32, %ymm4, %ymm5, %ymm9
	vperm2i128	$49, %ymm4, %ymm5, %ymm4
	vpmullw	%ymm10, %ymm4, %ymm5
	vpmulhw	%ymm11, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm9, %ymm10
	vpaddw	%ymm4, %ymm9, %ymm9
	vpaddw	%ymm5, %ymm10, %ymm4
	vpsubw	%ymm5, %ymm9, %ymm5
	vmovdqu	glob_data + 2432(%rip), %ymm11
	vmovdqu	glob_data + 2464(%rip), %ymm10
	vperm2i128	$32, %ymm6, %ymm1, %ymm9
	vperm2i128	$49, %ymm6, %ymm1, %ymm1
	vpmullw	%ymm10, %ymm1, %ymm10
	vpmulhw	%ymm11, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm1, %ymm9, %ymm6
	vpaddw	%ymm1, %ymm9, %ymm1
	vpaddw	%ymm10, %ymm6, %ymm6
	vpsubw	%ymm10, %ymm1, %ymm1
	vmovdqu	glob_data + 2752(%rip), %ymm11
	vmovdqu	glob_data + 2784(%rip), %ymm10
	vpunpcklqdq	%ymm8, %ymm7, %ymm9
	vpunpckhqdq	%ymm8, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm7, %ymm8
	vpmulhw	%ymm11, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm8, %ymm10
	vpsubw	%ymm7, %ymm9, %ymm8
	vpaddw	%ymm7, %ymm9, %ymm7
	vpaddw	%ymm10, %ymm8, %ymm8
	vpsubw	%ymm10, %ymm7, %ymm7
	vmovdqu	glob_data + 2816(%rip), %ymm11
	vmovdqu	glob_data + 2848(%rip), %ymm10
	vpunpcklqdq	%ymm2, %ymm3, %ymm9
	vpunpckhqdq	%ymm2, %ymm3, %ymm2
	vpmullw	%ymm10, %ymm2, %ymm3
	vpmulhw	%ymm11, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm2, %ymm9, %ymm10
	vpaddw	%ymm2, %ymm9, %ymm9
	vpaddw	%ymm3, %ymm10, %ymm2
	vpsubw	%ymm3, %ymm9, %ymm3
	vmovdqu	glob_data + 2880(%rip), %ymm11
	vmovdqu	glob_data + 2912(%rip), %ymm10
	vpunpcklqdq	%ymm4, %ymm5, %ymm9
	vpunpckhqdq	%ymm4, %ymm5, %ymm4
	vpmullw	%ymm10, %ymm4, %ymm5
	vpmulhw	%ymm11, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm9, %ymm10
	vpaddw	%ymm4, %ymm9, %ymm9
	vpaddw	%ymm5, %ymm10, %ymm4
	vpsubw	%ymm5, %ymm9, %ymm5
	vmovdqu	glob_data + 2944(%rip), %ymm11
	vmovdqu	glob_data + 2976(%rip), %ymm10
	vpunpcklqdq	%ymm6, %ymm1, %ymm9
	vpunpckhqdq	%ymm6, %ymm1, %ymm1
	vpmullw	%ymm10, %ymm1, %ymm10
	vpmulhw	%ymm11, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm1, %ymm9, %ymm6
	vpaddw	%ymm1, %ymm9, %ymm1
	vpaddw	%ymm10, %ymm6, %ymm6
	vpsubw	%ymm10, %ymm1, %ymm1
	vmovdqu	glob_data + 3264(%rip), %ymm11
	vmovdqu	glob_data + 3296(%rip), %ymm10
	vpsllq	$32, %ymm8, %ymm9
	vpblendd	$170, %ymm9, %ymm7, %ymm9
	vpsrlq	$32, %ymm7, %ymm7
	vpblendd	$170, %ymm8, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm7, %ymm8
	vpmulhw	%ymm11, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm7, %ymm9, %ymm10
	vpaddw	%ymm7, %ymm9, %ymm9
	vpaddw	%ymm8, %ymm10, %ymm7
	vpsubw	%ymm8, %ymm9, %ymm8
	vmovdqu	glob_data + 3328(%rip), %ymm11
	vmovdqu	glob_data + 3360(%rip), %ymm10
	vpsllq	$32, %ymm2, %ymm9
	vpblendd	$170, %ymm9, %ymm3, %ymm9
	vpsrlq	$32, %ymm3, %ymm3
	vpblendd	$170, %ymm2, %ymm3, %ymm2
	vpmullw	%ymm10, %ymm2, %ymm3
	vpmulhw	%ymm11, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm2, %ymm9, %ymm10
	vpaddw	%ymm2, %ymm9, %ymm9
	vpaddw	%ymm3, %ymm10, %ymm2
	vpsubw	%ymm3, %ymm9, %ymm3
	vmovdqu	glob_data + 3392(%rip), %ymm11
	vmovdqu	glob_data + 3424(%rip), %ymm10
	vpsllq	$32, %ymm4, %ymm9
	vpblendd	$170, %ymm9, %ymm5, %ymm9
	vpsrlq	$32, %ymm5, %ymm5
	vpblendd	$170, %ymm4, %ymm5, %ymm4
	vpmullw	%ymm10, %ymm4, %ymm5
	vpmulhw	%ymm11, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm9, %ymm10
	vpaddw	%ymm4, %ymm9, %ymm9
	vpaddw	%ymm5, %ymm10, %ymm4
	vpsubw	%ymm5, %ymm9, %ymm5
	vmovdqu	glob_data + 3456(%rip), %ymm11
	vmovdqu	glob_data + 3488(%rip), %ymm10
	vpsllq	$32, %ymm6, %ymm9
	vpblendd	$170, %ymm9, %ymm1, %ymm9
	vpsrlq	$32, %ymm1, %ymm1
	vpblendd	$170, %ymm6, %ymm1, %ymm1
	vpmullw	%ymm10, %ymm1, %ymm10
	vpmulhw	%ymm11, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm1, %ymm9, %ymm6
	vpaddw	%ymm1, %ymm9, %ymm9
	vpaddw	%ymm10, %ymm6, %ymm1
	vpsubw	%ymm10, %ymm9, %ymm6
	vpbroadcastw	glob_data + 4424(%rip), %ymm10
	vpmulhrsw	%ymm8, %ymm10, %ymm10
	vpmullw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm8, %ymm8
	vmovdqu	%ymm8, (%rax)
	vpbroadcastw	glob_data + 4424(%rip), %ymm10
	vpmulhrsw	%ymm7, %ymm10, %ymm10
	vpmullw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm7, %ymm7
	vmovdqu	%ymm7, 32(%rax)
	vpbroadcastw	glob_data + 4424(%rip), %ymm10
	vpmulhrsw	%ymm3, %ymm10, %ymm10
	vpmullw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm3, %ymm3
	vmovdqu	%ymm3, 64(%rax)
	vpbroadcastw	glob_data + 4424(%rip), %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 96(%rax)
	vpbroadcastw	glob_data + 4424(%rip), %ymm3
	vpmulhrsw	%ymm5, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm5, %ymm5
	vmovdqu	%ymm5, 128(%rax)
	vpbroadcastw	glob_data + 4424(%rip), %ymm3
	vpmulhrsw	%ymm4, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm4, %ymm10
	vmovdqu	%ymm10, 160(%rax)
	vpbroadcastw	glob_data + 4424(%rip), %ymm3
	vpmulhrsw	%ymm6, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm6, %ymm2
	vmovdqu	%ymm2, 192(%rax)
	vpbroadcastw	glob_data + 4424(%rip), %ymm3
	vpmulhrsw	%ymm1, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm1, %ymm3
	vmovdqu	%ymm3, 224(%rax)
	vmovdqu	256(%rax), %ymm1
	vmovdqu	288(%rax), %ymm3
	vmovdqu	320(%rax), %ymm6
	vmovdqu	352(%rax), %ymm7
	vmovdqu	384(%rax), %ymm2
	vmovdqu	416(%rax), %ymm10
	vmovdqu	448(%rax), %ymm8
	vmovdqu	480(%rax), %ymm9
	vpbroadcastw	glob_data + 4440(%rip), %ymm11
	vpbroadcastw	glob_data + 4442(%rip), %ymm12
	vpmullw	%ymm12, %ymm2, %ymm5
	vpmulhw	%ymm11, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm2, %ymm1, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm2
	vpaddw	%ymm5, %ymm4, %ymm1
	vpsubw	%ymm5, %ymm2, %ymm2
	vpmullw	%ymm12, %ymm10, %ymm5
	vpmulhw	%ymm11, %ymm10, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm10
	vpaddw	%ymm4, %ymm3, %ymm4
	vpaddw	%ymm5, %ymm10, %ymm3
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmullw	%ymm12, %ymm8, %ymm5
	vpmulhw	%ymm11, %ymm8, %ymm8
	vpmulhw	%ymm0, %ymm5, %ymm10
	vpsubw	%ymm8, %ymm6, %ymm5
	vpaddw	%ymm8, %ymm6, %ymm6
	vpaddw	%ymm10, %ymm5, %ymm5
	vpsubw	%ymm10, %ymm6, %ymm6
	vpmullw	%ymm12, %ymm9, %ymm8
	vpmulhw	%ymm11, %ymm9, %ymm9
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm9, %ymm7, %ymm10
	vpaddw	%ymm9, %ymm7, %ymm9
	vpaddw	%ymm8, %ymm10, %ymm7
	vpsubw	%ymm8, %ymm9, %ymm9
	vpbroadcastw	glob_data + 4452(%rip), %ymm11
	vpbroadcastw	glob_data + 4454(%rip), %ymm10
	vpmullw	%ymm10, %ymm6, %ymm8
	vpmulhw	%ymm11, %ymm6, %ymm6
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm6, %ymm2, %ymm12
	vpaddw	%ymm6, %ymm2, %ymm6
	vpaddw	%ymm8, %ymm12, %ymm2
	vpsubw	%ymm8, %ymm6, %ymm8
	vpmullw	%ymm10, %ymm9, %ymm10
	vpmulhw	%ymm11, %ymm9, %ymm6
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm6, %ymm4, %ymm11
	vpaddw	%ymm6, %ymm4, %ymm6
	vpaddw	%ymm10, %ymm11, %ymm4
	vpsubw	%ymm10, %ymm6, %ymm6
	vpbroadcastw	glob_data + 4456(%rip), %ymm9
	vpbroadcastw	glob_data + 4458(%rip), %ymm10
	vpmullw	%ymm10, %ymm5, %ymm11
	vpmulhw	%ymm9, %ymm5, %ymm5
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm5, %ymm1, %ymm12
	vpaddw	%ymm5, %ymm1, %ymm5
	vpaddw	%ymm11, %ymm12, %ymm1
	vpsubw	%ymm11, %ymm5, %ymm5
	vpmullw	%ymm10, %ymm7, %ymm10
	vpmulhw	%ymm9, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm7, %ymm3, %ymm11
	vpaddw	%ymm7, %ymm3, %ymm3
	vpaddw	%ymm10, %ymm11, %ymm7
	vpsubw	%ymm10, %ymm3, %ymm9
	vpbroadcastw	glob_data + 4476(%rip), %ymm11
	vpbroadcastw	glob_data + 4478(%rip), %ymm3
	vpmullw	%ymm3, %ymm6, %ymm3
	vpmulhw	%ymm11, %ymm6, %ymm6
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm6, %ymm8, %ymm10
	vpaddw	%ymm6, %ymm8, %ymm6
	vpaddw	%ymm3, %ymm10, %ymm8
	vpsubw	%ymm3, %ymm6, %ymm11
	vpbroadcastw	glob_data + 4480(%rip), %ymm6
	vpbroadcastw	glob_data + 4482(%rip), %ymm3
	vpmullw	%ymm3, %ymm4, %ymm3
	vpmulhw	%ymm6, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm4, %ymm2, %ymm6
	vpaddw	%ymm4, %ymm2, %ymm4
	vpaddw	%ymm3, %ymm6, %ymm2
	vpsubw	%ymm3, %ymm4, %ymm3
	vpbroadcastw	glob_data + 4484(%rip), %ymm6
	vpbroadcastw	glob_data + 4486(%rip), %ymm10
	vpmullw	%ymm10, %ymm9, %ymm10
	vpmulhw	%ymm6, %ymm9, %ymm4
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm4, %ymm5, %ymm6
	vpaddw	%ymm4, %ymm5, %ymm5
	vpaddw	%ymm10, %ymm6, %ymm4
	vpsubw	%ymm10, %ymm5, %ymm5
	vpbroadcastw	glob_data + 4488(%rip), %ymm6
	vpbroadcastw	glob_data + 4490(%rip), %ymm10
	vpmullw	%ymm10, %ymm7, %ymm10
	vpmulhw	%ymm6, %ymm7, %ymm6
	vpmulhw	%ymm0, %ymm10, %ymm7
	vpsubw	%ymm6, %ymm1, %ymm10
	vpaddw	%ymm6, %ymm1, %ymm1
	vpaddw	%ymm7, %ymm10, %ymm6
	vpsubw	%ymm7, %ymm1, %ymm1
	vmovdqu	glob_data + 2496(%rip), %ymm9
	vmovdqu	glob_data + 2528(%rip), %ymm10
	vperm2i128	$32, %ymm8, %ymm11, %ymm7
	vperm2i128	$49, %ymm8, %ymm11, %ymm8
	vpmullw	%ymm10, %ymm8, %ymm10
	vpmulhw	%ymm9, %ymm8, %ymm8
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm8, %ymm7, %ymm11
	vpaddw	%ymm8, %ymm7, %ymm7
	vpaddw	%ymm10, %ymm11, %ymm8
	vpsubw	%ymm10, %ymm7, %ymm7
	vmovdqu	glob_data + 2560(%rip), %ymm11
	vmovdqu	glob_data + 2592(%rip), %ymm10
	vperm2i128	$32, %ymm2, %ymm3, %ymm9
	vperm2i128	$49, %ymm2, %ymm3, %ymm2
	vpmullw	%ymm10, %ymm2, %ymm3
	vpmulhw	%ymm11, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm2, %ymm9, %ymm10
	vpaddw	%ymm2, %ymm9, %ymm9
	vpaddw	%ymm3, %ymm10, %ymm2
	vpsubw	%ymm3, %ymm9, %ymm3
	vmovdqu	glob_data + 2624(%rip), %ymm11
	vmovdqu	glob_data + 2656(%rip), %ymm10
	vperm2i128	$32, %ymm4, %ymm5, %ymm9
	vperm2i128	$49, %ymm4, %ymm5, %ymm4
	vpmullw	%ymm10, %ymm4, %ymm5
	vpmulhw	%ymm11, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm9, %ymm10
	vpaddw	%ymm4, %ymm9, %ymm9
	vpaddw	%ymm5, %ymm10, %ymm4
	vpsubw	%ymm5, %ymm9, %ymm5
	vmovdqu	glob_data + 2688(%rip), %ymm11
	vmovdqu	glob_data + 2720(%rip), %ymm10
	vperm2i128	$32, %ymm6, %ymm1, %ymm9
	vperm2i128	$49, %ymm6, %ymm1, %ymm1
	vpmullw	%ymm10, %ymm1, %ymm10
	vpmulhw	%ymm11, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm1, %ymm9, %ymm6
	vpaddw	%ymm1, %ymm9, %ymm1
	vpaddw	%ymm10, %ymm6, %ymm6
	vpsubw	%ymm10, %ymm1, %ymm1
	vmovdqu	glob_data + 3008(%rip), %ymm11
	vmovdqu	glob_data + 3040(%rip), %ymm10
	vpunpcklqdq	%ymm8, %ymm7, %ymm9
	vpunpckhqdq	%ymm8, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm7, %ymm8
	vpmulhw	%ymm11, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm8, %ymm10
	vpsubw	%ymm7, %ymm9, %ymm8
	vpaddw	%ymm7, %ymm9, %ymm7
	vpaddw	%ymm10, %ymm8, %ymm8
	vpsubw	%ymm10, %ymm7, %ymm7
	vmovdqu	glob_data + 3072(%rip), %ymm11
	vmovdqu	glob_data + 3104(%rip), %ymm10
	vpunpcklqdq	%ymm2, %ymm3, %ymm9
	vpunpckhqdq	%ymm2, %ymm3, %ymm2
	vpmullw	%ymm10, %ymm2, %ymm3
	vpmulhw	%ymm11, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm2, %ymm9, %ymm10
	vpaddw	%ymm2, %ymm9, %ymm9
	vpaddw	%ymm3, %ymm10, %ymm2
	vpsubw	%ymm3, %ymm9, %ymm3
	vmovdqu	glob_data + 3136(%rip), %ymm11
	vmovdqu	glob_data + 3168(%rip), %ymm10
	vpunpcklqdq	%ymm4, %ymm5, %ymm9
	vpunpckhqdq	%ymm4, %ymm5, %ymm4
	vpmullw	%ymm10, %ymm4, %ymm5
	vpmulhw	%ymm11, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm9, %ymm10
	vpaddw	%ymm4, %ymm9, %ymm9
	vpaddw	%ymm5, %ymm10, %ymm4
	vpsubw	%ymm5, %ymm9, %ymm5
	vmovdqu	glob_data + 3200(%rip), %ymm11
	vmovdqu	glob_data + 3232(%rip), %ymm10
	vpunpcklqdq	%ymm6, %ymm1, %ymm9
	vpunpckhqdq	%ymm6, %ymm1, %ymm1
	vpmullw	%ymm10, %ymm1, %ymm10
	vpmulhw	%ymm11, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm1, %ymm9, %ymm6
	vpaddw	%ymm1, %ymm9, %ymm1
	vpaddw	%ymm10, %ymm6, %ymm6
	vpsubw	%ymm10, %ymm1, %ymm1
	vmovdqu	glob_data + 3520(%rip), %ymm11
	vmovdqu	glob_data + 3552(%rip), %ymm10
	vpsllq	$32, %ymm8, %ymm9
	vpblendd	$170, %ymm9, %ymm7, %ymm9
	vpsrlq	$32, %ymm7, %ymm7
	vpblendd	$170, %ymm8, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm7, %ymm8
	vpmulhw	%ymm11, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm7, %ymm9, %ymm10
	vpaddw	%ymm7, %ymm9, %ymm9
	vpaddw	%ymm8, %ymm10, %ymm7
	vpsubw	%ymm8, %ymm9, %ymm8
	vmovdqu	glob_data + 3584(%rip), %ymm11
	vmovdqu	glob_data + 3616(%rip), %ymm10
	vpsllq	$32, %ymm2, %ymm9
	vpblendd	$170, %ymm9, %ymm3, %ymm9
	vpsrlq	$32, %ymm3, %ymm3
	vpblendd	$170, %ymm2, %ymm3, %ymm2
	vpmullw	%ymm10, %ymm2, %ymm3
	vpmulhw	%ymm11, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm2, %ymm9, %ymm10
	vpaddw	%ymm2, %ymm9, %ymm9
	vpaddw	%ymm3, %ymm10, %ymm2
	vpsubw	%ymm3, %ymm9, %ymm3
	vmovdqu	glob_data + 3648(%rip), %ymm11
	vmovdqu	glob_data + 3680(%rip), %ymm10
	vpsllq	$32, %ymm4, %ymm9
	vpblendd	$170, %ymm9, %ymm5, %ymm9
	vpsrlq	$32, %ymm5, %ymm5
	vpblendd	$170, %ymm4, %ymm5, %ymm4
	vpmullw	%ymm10, %ymm4, %ymm5
	vpmulhw	%ymm11, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm9, %ymm10
	vpaddw	%ymm4, %ymm9, %ymm9
	vpaddw	%ymm5, %ymm10, %ymm4
	vpsubw	%ymm5, %ymm9, %ymm5
	vmovdqu	glob_data + 3712(%rip), %ymm11
	vmovdqu	glob_data + 3744(%rip), %ymm10
	vpsllq	$32, %ymm6, %ymm9
	vpblendd	$170, %ymm9, %ymm1, %ymm9
	vpsrlq	$32, %ymm1, %ymm1
	vpblendd	$170, %ymm6, %ymm1, %ymm1
	vpmullw	%ymm10, %ymm1, %ymm10
	vpmulhw	%ymm11, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm1, %ymm9, %ymm6
	vpaddw	%ymm1, %ymm9, %ymm9
	vpaddw	%ymm10, %ymm6, %ymm1
	vpsubw	%ymm10, %ymm9, %ymm6
	vpbroadcastw	glob_data + 4424(%rip), %ymm10
	vpmulhrsw	%ymm8, %ymm10, %ymm10
	vpmullw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm8, %ymm8
	vmovdqu	%ymm8, 256(%rax)
	vpbroadcastw	glob_data + 4424(%rip), %ymm10
	vpmulhrsw	%ymm7, %ymm10, %ymm10
	vpmullw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm7, %ymm7
	vmovdqu	%ymm7, 288(%rax)
	vpbroadcastw	glob_data + 4424(%rip), %ymm10
	vpmulhrsw	%ymm3, %ymm10, %ymm10
	vpmullw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm3, %ymm3
	vmovdqu	%ymm3, 320(%rax)
	vpbroadcastw	glob_data + 4424(%rip), %ymm3
	vpmulhrsw	%ymm2, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 352(%rax)
	vpbroadcastw	glob_data + 4424(%rip), %ymm3
	vpmulhrsw	%ymm5, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm5, %ymm5
	vmovdqu	%ymm5, 384(%rax)
	vpbroadcastw	glob_data + 4424(%rip), %ymm3
	vpmulhrsw	%ymm4, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm4, %ymm10
	vmovdqu	%ymm10, 416(%rax)
	vpbroadcastw	glob_data + 4424(%rip), %ymm3
	vpmulhrsw	%ymm6, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm6, %ymm2
	vmovdqu	%ymm2, 448(%rax)
	vpbroadcastw	glob_data + 4424(%rip), %ymm3
	vpmulhrsw	%ymm1, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm1, %ymm3
	vmovdqu	%ymm3, 480(%rax)
	ret
Lcbd2$1:
	vbroadcasti128	glob_data + 3872(%rip), %ymm0
	vpbroadcastb	glob_data + 4493(%rip), %ymm1
	vpmovzxbw	(%rcx), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm4
	vpmovsxbw	%xmm2, %ymm3
	vmovdqu	%ymm3, (%rax)
	vpmovsxbw	%xmm4, %ymm3
	vmovdqu	%ymm3, 32(%rax)
	vpmovzxbw	16(%rcx), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm4
	vpmovsxbw	%xmm2, %ymm3
	vmovdqu	%ymm3, 64(%rax)
	vpmovsxbw	%xmm4, %ymm3
	vmovdqu	%ymm3, 96(%rax)
	vpmovzxbw	32(%rcx), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm4
	vpmovsxbw	%xmm2, %ymm3
	vmovdqu	%ymm3, 128(%rax)
	vpmovsxbw	%xmm4, %ymm3
	vmovdqu	%ymm3, 160(%rax)
	vpmovzxbw	48(%rcx), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm4
	vpmovsxbw	%xmm2, %ymm3
	vmovdqu	%ymm3, 192(%rax)
	vpmovsxbw	%xmm4, %ymm3
	vmovdqu	%ymm3, 224(%rax)
	vpmovzxbw	64(%rcx), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm4
	vpmovsxbw	%xmm2, %ymm3
	vmovdqu	%ymm3, 256(%rax)
	vpmovsxbw	%xmm4, %ymm3
	vmovdqu	%ymm3, 288(%rax)
	vpmovzxbw	80(%rcx), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm4
	vpmovsxbw	%xmm2, %ymm3
	vmovdqu	%ymm3, 320(%rax)
	vpmovsxbw	%xmm4, %ymm3
	vmovdqu	%ymm3, 352(%rax)
	vpmovzxbw	96(%rcx), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm4
	vpmovsxbw	%xmm2, %ymm3
	vmovdqu	%ymm3, 384(%rax)
	vpmovsxbw	%xmm4, %ymm3
	vmovdqu	%ymm3, 416(%rax)
	vpmovzxbw	112(%rcx), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm1
	vpmovsxbw	%xmm2, %ymm3
	vmovdqu	%ymm3, 448(%rax)
	vpmovsxbw	%xmm1, %ymm3
	vmovdqu	%ymm3, 480(%rax)
	ret
Lkeccak_f1600$1:
	leaq	glob_data + 4096(%rip), %rcx
	movq	$0, %rdx
	notq	8(%rax)
	notq	16(%rax)
	notq	64(%rax)
	notq	96(%rax)
	notq	136(%rax)
	notq	160(%rax)
Lkeccak_f1600$2:
	movq	(%rcx,%rdx,8), %rdi
	leaq	16(%rsp), %rsi
	movq	%rdi, 8(%rsp)
	movq	(%rax), %r11
	movq	8(%rax), %r10
	movq	16(%rax), %r12
	movq	24(%rax), %r13
	movq	32(%rax), %r14
	xorq	40(%rax), %r11
	xorq	48(%rax), %r10
	xorq	56(%rax), %r12
	xorq	64(%rax), %r13
	xorq	72(%rax), %r14
	xorq	80(%rax), %r11
	xorq	88(%rax), %r10
	xorq	96(%rax), %r12
	xorq	104(%rax), %r13
	xorq	112(%rax), %r14
	xorq	120(%rax), %r11
	xorq	128(%rax), %r10
	xorq	136(%rax), %r12
	xorq	144(%rax), %r13
	xorq	152(%rax), %r14
	xorq	160(%rax), %r11
	xorq	168(%rax), %r10
	xorq	176(%rax), %r12
	xorq	184(%rax), %r13
	xorq	192(%rax), %r14
	movq	%r10, %rdi
	rolq	$1, %rdi
	xorq	%r14, %rdi
	movq	%r12, %r8
	rolq	$1, %r8
	xorq	%r11, %r8
	movq	%r13, %r9
	rolq	$1, %r9
	xorq	%r10, %r9
	movq	%r14, %r10
	rolq	$1, %r10
	xorq	%r12, %r10
	rolq	$1, %r11
	xorq	%r13, %r11
	movq	(%rax), %rbx
	xorq	%rdi, %rbx
	movq	48(%rax), %rbp
	xorq	%r8, %rbp
	rolq	$44, %rbp
	movq	96(%rax), %r12
	xorq	%r9, %r12
	rolq	$43, %r12
	movq	144(%rax), %r13
	xorq	%r10, %r13
	rolq	$21, %r13
	movq	192(%rax), %r14
	xorq	%r11, %r14
	rolq	$14, %r14
	movq	%rbp, %r15
	orq 	%r12, %r15
	xorq	%rbx, %r15
	xorq	8(%rsp), %r15
	movq	%r15, (%rsi)
	movq	%r12, %r15
	notq	%r15
	orq 	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 8(%rsi)
	movq	%r13, %r15
	andq	%r14, %r15
	xorq	%r12, %r15
	movq	%r15, 16(%rsi)
	movq	%r14, %r15
	orq 	%rbx, %r15
	xorq	%r13, %r15
	movq	%r15, 24(%rsi)
	andq	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 32(%rsi)
	movq	24(%rax), %rbx
	xorq	%r10, %rbx
	rolq	$28, %rbx
	movq	72(%rax), %rbp
	xorq	%r11, %rbp
	rolq	$20, %rbp
	movq	80(%rax), %r12
	xorq	%rdi, %r12
	rolq	$3, %r12
	movq	128(%rax), %r13
	xorq	%r8, %r13
	rolq	$45, %r13
	movq	176(%rax), %r14
	xorq	%r9, %r14
	rolq	$61, %r14
	movq	%rbp, %r15
	orq 	%r12, %r15
	xorq	%rbx, %r15
	movq	%r15, 40(%rsi)
	movq	%r12, %r15
	andq	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 48(%rsi)
	movq	%r14, %r15
	notq	%r15
	orq 	%r13, %r15
	xorq	%r12, %r15
	movq	%r15, 56(%rsi)
	movq	%r14, %r15
	orq 	%rbx, %r15
	xorq	%r13, %r15
	movq	%r15, 64(%rsi)
	andq	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 72(%rsi)
	movq	8(%rax), %rbx
	xorq	%r8, %rbx
	rolq	$1, %rbx
	movq	56(%rax), %rbp
	xorq	%r9, %rbp
	rolq	$6, %rbp
	movq	104(%rax), %r12
	xorq	%r10, %r12
	rolq	$25, %r12
	movq	152(%rax), %r13
	xorq	%r11, %r13
	rolq	$8, %r13
	movq	160(%rax), %r14
	xorq	%rdi, %r14
	rolq	$18, %r14
	movq	%rbp, %r15
	orq 	%r12, %r15
	xorq	%rbx, %r15
	movq	%r15, 80(%rsi)
	movq	%r12, %r15
	andq	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 88(%rsi)
	movq	%r13, %r15
	notq	%r15
	andq	%r14, %r15
	xorq	%r12, %r15
	movq	%r15, 96(%rsi)
	movq	%r14, %r15
	orq 	%rbx, %r15
	notq	%r15
	xorq	%r13, %r15
	movq	%r15, 104(%rsi)
	andq	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 112(%rsi)
	movq	32(%rax), %rbx
	xorq	%r11, %rbx
	rolq	$27, %rbx
	movq	40(%rax), %rbp
	xorq	%rdi, %rbp
	rolq	$36, %rbp
	movq	88(%rax), %r12
	xorq	%r8, %r12
	rolq	$10, %r12
	movq	136(%rax), %r13
	xorq	%r9, %r13
	rolq	$15, %r13
	movq	184(%rax), %r14
	xorq	%r10, %r14
	rolq	$56, %r14
	movq	%rbp, %r15
	andq	%r12, %r15
	xorq	%rbx, %r15
	movq	%r15, 120(%rsi)
	movq	%r12, %r15
	orq 	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 128(%rsi)
	movq	%r13, %r15
	notq	%r15
	orq 	%r14, %r15
	xorq	%r12, %r15
	movq	%r15, 136(%rsi)
	movq	%r14, %r15
	andq	%rbx, %r15
	notq	%r15
	xorq	%r13, %r15
	movq	%r15, 144(%rsi)
	orq 	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 152(%rsi)
	movq	16(%rax), %rbx
	xorq	%r9, %rbx
	rolq	$62, %rbx
	movq	64(%rax), %r9
	xorq	%r10, %r9
	rolq	$55, %r9
	movq	112(%rax), %r10
	xorq	%r11, %r10
	rolq	$39, %r10
	movq	120(%rax), %r11
	xorq	%rdi, %r11
	rolq	$41, %r11
	movq	168(%rax), %rdi
	xorq	%r8, %rdi
	rolq	$2, %rdi
	movq	%r9, %r8
	notq	%r8
	andq	%r10, %r8
	xorq	%rbx, %r8
	movq	%r8, 160(%rsi)
	movq	%r10, %r8
	orq 	%r11, %r8
	notq	%r8
	xorq	%r9, %r8
	movq	%r8, 168(%rsi)
	movq	%r11, %r8
	andq	%rdi, %r8
	xorq	%r10, %r8
	movq	%r8, 176(%rsi)
	movq	%rdi, %r8
	orq 	%rbx, %r8
	xorq	%r11, %r8
	movq	%r8, 184(%rsi)
	andq	%r9, %rbx
	xorq	%rdi, %rbx
	movq	%rbx, 192(%rsi)
	movq	8(%rcx,%rdx,8), %rdi
	leaq	16(%rsp), %rsi
	movq	%rdi, 8(%rsp)
	movq	(%rsi), %r11
	movq	8(%rsi), %r10
	movq	16(%rsi), %r12
	movq	24(%rsi), %r13
	movq	32(%rsi), %r14
	xorq	40(%rsi), %r11
	xorq	48(%rsi), %r10
	xorq	56(%rsi), %r12
	xorq	64(%rsi), %r13
	xorq	72(%rsi), %r14
	xorq	80(%rsi), %r11
	xorq	88(%rsi), %r10
	xorq	96(%rsi), %r12
	xorq	104(%rsi), %r13
	xorq	112(%rsi), %r14
	xorq	120(%rsi), %r11
	xorq	128(%rsi), %r10
	xorq	136(%rsi), %r12
	xorq	144(%rsi), %r13
	xorq	152(%rsi), %r14
	xorq	160(%rsi), %r11
	xorq	168(%rsi), %r10
	xorq	176(%rsi), %r12
	xorq	184(%rsi), %r13
	xorq	192(%rsi), %r14
	movq	%r10, %rdi
	rolq	$1, %rdi
	xorq	%r14, %rdi
	movq	%r12, %r8
	rolq	$1, %r8
	xorq	%r11, %r8
	movq	%r13, %r9
	rolq	$1, %r9
	xorq	%r10, %r9
	movq	%r14, %r10
	rolq	$1, %r10
	xorq	%r12, %r10
	rolq	$1, %r11
	xorq	%r13, %r11
	movq	(%rsi), %rbx
	xorq	%rdi, %rbx
	movq	48(%rsi), %rbp
	xorq	%r8, %rbp
	rolq	$44, %rbp
	movq	96(%rsi), %r12
	xorq	%r9, %r12
	rolq	$43, %r12
	movq	144(%rsi), %r13
	xorq	%r10, %r13
	rolq	$21, %r13
	movq	192(%rsi), %r14
	xorq	%r11, %r14
	rolq	$14, %r14
	movq	%rbp, %r15
	orq 	%r12, %r15
	xorq	%rbx, %r15
	xorq	8(%rsp), %r15
	movq	%r15, (%rax)
	movq	%r12, %r15
	notq	%r15
	orq 	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 8(%rax)
	movq	%r13, %r15
	andq	%r14, %r15
	xorq	%r12, %r15
	movq	%r15, 16(%rax)
	movq	%r14, %r15
	orq 	%rbx, %r15
	xorq	%r13, %r15
	movq	%r15, 24(%rax)
	andq	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 32(%rax)
	movq	24(%rsi), %rbx
	xorq	%r10, %rbx
	rolq	$28, %rbx
	movq	72(%rsi), %rbp
	xorq	%r11, %rbp
	rolq	$20, %rbp
	movq	80(%rsi), %r12
	xorq	%rdi, %r12
	rolq	$3, %r12
	movq	128(%rsi), %r13
	xorq	%r8, %r13
	rolq	$45, %r13
	movq	176(%rsi), %r14
	xorq	%r9, %r14
	rolq	$61, %r14
	movq	%rbp, %r15
	orq 	%r12, %r15
	xorq	%rbx, %r15
	movq	%r15, 40(%rax)
	movq	%r12, %r15
	andq	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 48(%rax)
	movq	%r14, %r15
	notq	%r15
	orq 	%r13, %r15
	xorq	%r12, %r15
	movq	%r15, 56(%rax)
	movq	%r14, %r15
	orq 	%rbx, %r15
	xorq	%r13, %r15
	movq	%r15, 64(%rax)
	andq	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 72(%rax)
	movq	8(%rsi), %rbx
	xorq	%r8, %rbx
	rolq	$1, %rbx
	movq	56(%rsi), %rbp
	xorq	%r9, %rbp
	rolq	$6, %rbp
	movq	104(%rsi), %r12
	xorq	%r10, %r12
	rolq	$25, %r12
	movq	152(%rsi), %r13
	xorq	%r11, %r13
	rolq	$8, %r13
	movq	160(%rsi), %r14
	xorq	%rdi, %r14
	rolq	$18, %r14
	movq	%rbp, %r15
	orq 	%r12, %r15
	xorq	%rbx, %r15
	movq	%r15, 80(%rax)
	movq	%r12, %r15
	andq	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 88(%rax)
	movq	%r13, %r15
	notq	%r15
	andq	%r14, %r15
	xorq	%r12, %r15
	movq	%r15, 96(%rax)
	movq	%r14, %r15
	orq 	%rbx, %r15
	notq	%r15
	xorq	%r13, %r15
	movq	%r15, 104(%rax)
	andq	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 112(%rax)
	movq	32(%rsi), %rbx
	xorq	%r11, %rbx
	rolq	$27, %rbx
	movq	40(%rsi), %rbp
	xorq	%rdi, %rbp
	rolq	$36, %rbp
	movq	88(%rsi), %r12
	xorq	%r8, %r12
	rolq	$10, %r12
	movq	136(%rsi), %r13
	xorq	%r9, %r13
	rolq	$15, %r13
	movq	184(%rsi), %r14
	xorq	%r10, %r14
	rolq	$56, %r14
	movq	%rbp, %r15
	andq	%r12, %r15
	xorq	%rbx, %r15
	movq	%r15, 120(%rax)
	movq	%r12, %r15
	orq 	%r13, %r15
	xorq	%rbp, %r15
	movq	%r15, 128(%rax)
	movq	%r13, %r15
	notq	%r15
	orq 	%r14, %r15
	xorq	%r12, %r15
	movq	%r15, 136(%rax)
	movq	%r14, %r15
	andq	%rbx, %r15
	notq	%r15
	xorq	%r13, %r15
	movq	%r15, 144(%rax)
	orq 	%rbp, %rbx
	xorq	%r14, %rbx
	movq	%rbx, 152(%rax)
	movq	16(%rsi), %rbx
	xorq	%r9, %rbx
	rolq	$62, %rbx
	movq	64(%rsi), %r9
	xorq	%r10, %r9
	rolq	$55, %r9
	movq	112(%rsi), %r10
	xorq	%r11, %r10
	rolq	$39, %r10
	movq	120(%rsi), %r11
	xorq	%rdi, %r11
	rolq	$41, %r11
	movq	168(%rsi), %rdi
	xorq	%r8, %rdi
	rolq	$2, %rdi
	movq	%r9, %r8
	notq	%r8
	andq	%r10, %r8
	xorq	%rbx, %r8
	movq	%r8, 160(%rax)
	movq	%r10, %r8
	orq 	%r11, %r8
	notq	%r8
	xorq	%r9, %r8
	movq	%r8, 168(%rax)
	movq	%r11, %r8
	andq	%rdi, %r8
	xorq	%r10, %r8
	movq	%r8, 176(%rax)
	movq	%rdi, %r8
	orq 	%rbx, %r8
	xorq	%r11, %r8
	movq	%r8, 184(%rax)
	andq	%r9, %rbx
	xorq	%rdi, %rbx
	movq	%rbx, 192(%rax)
	addq	$2, %rdx
	cmpq	$24, %rdx
	jb  	Lkeccak_f1600$2
	notq	8(%rax)
	notq	16(%rax)
	notq	64(%rax)
	notq	96(%rax)
	notq	136(%rax)
	notq	160(%rax)
	ret
	.data
	.p2align	5
glob_data:
G$Decompress10__FIELD_BYTES:
	.byte	  0,   1,   1,   2,   2,   3,   3,   4,   5,   6,   6,   7,   7,   8,   8,   9
	.byte	  6,   7,   7,   8,   8,   9,   9,  10,  11,  12,  12,  13,  13,  14,  14,  15
G$Decompress1__BITS:
	.byte	  1,   0,   2,   0,   4,   0,   8,   0,  16,   0,  32,   0,  64,   0, 128,   0
	.byte	  0,   1,   0,   2,   0,   4,   0,   8,   0,  16,   0,  32,   0,  64,   0, 128
G$Compress4__IN_ORDER:
	.byte	  0,   0,   0,   0,   4,   0,   0,   0,   1,   0,   0,   0,   5,   0,   0,   0
	.byte	  2,   0,   0,   0,   6,   0,   0,   0,   3,   0,   0,   0,   7,   0,   0,   0
G$Frombytes__FIELD_BYTES:
	.byte	  0,   1,   1,   2,   3,   4,   4,   5,   6,   7,   7,   8,   9,  10,  10,  11
	.byte	  4,   5,   5,   6,   7,   8,   8,   9,  10,  11,  11,  12,  13,  14,  14,  15
G$Tobytes__CLOSE_GAPS:
	.byte	  0,   0,   0,   0,   1,   0,   0,   0,   2,   0,   0,   0,   4,   0,   0,   0
	.byte	  5,   0,   0,   0,   6,   0,   0,   0,   3,   0,   0,   0,   7,   0,   0,   0
	.byte	  2,   0,   0,   0,   4,   0,   0,   0,   5,   0,   0,   0,   6,   0,   0,   0
	.byte	  3,   0,   0,   0,   7,   0,   0,   0,   0,   0,   0,   0,   1,   0,   0,   0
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
G$Invntt__INNER_ZETAS:
	.byte	 92,   6,  92,   6, 242,   5, 242,   5,  76, 250,  76, 250, 190,   3, 190,   3
	.byte	223,   3, 223,   3, 228,   3, 228,   3, 204, 254, 204, 254, 148, 255, 148, 255
	.byte	 92,  90,  92,  90, 242, 187, 242, 187,  76,  30,  76,  30, 190,  93, 190,  93
	.byte	223, 176, 223, 176, 228, 111, 228, 111, 204, 162, 204, 162, 148, 123, 148, 123
	.byte	222,   1, 222,   1, 154, 252, 154, 252, 170, 252, 170, 252,  26, 250,  26, 250
	.byte	 26,   3,  26,   3,   2, 251,   2, 251,   6, 250,   6, 250,  95, 251,  95, 251
	.byte	222, 187, 222, 187, 154,  42, 154,  42, 170,  90, 170,  90,  26, 168,  26, 168
	.byte	 26, 177,  26, 177,   2, 225,   2, 225,   6, 172,   6, 172,  95,  40,  95,  40
	.byte	133, 249, 133, 249,  93, 251,  93, 251, 220,   0, 220,   0, 150, 252, 150, 252
	.byte	201, 250, 201, 250, 194,   4, 194,   4, 120, 255, 120, 255,  65, 251,  65, 251
	.byte	133,  56, 133,  56,  93,  66,  93,  66, 220, 212, 220, 212, 150,  94, 150,  94
	.byte	201, 197, 201, 197, 194,  42, 194,  42, 120, 231, 120, 231,  65, 174,  65, 174
	.byte	128,   1, 128,   1,  71, 250,  71, 250, 251, 250, 251, 250,  42,   5,  42,   5
	.byte	 98,   2,  98,   2,  91,   2,  91,   2,  73,   4,  73,   4,  49,   3,  49,   3
	.byte	128, 129, 128, 129,  71,  95,  71,  95, 251,  59, 251,  59,  42, 227,  42, 227
	.byte	 98,   8,  98,   8,  91,  99,  91,  99,  73,  79,  73,  79,  49, 134,  49, 134
	.byte	181, 255, 181, 255, 100, 255, 100, 255,  73,   1,  73,   1, 162,   1, 162,   1
	.byte	 93,   1,  93,   1, 152, 252, 152, 252, 132,   2, 132,   2, 202, 249, 202, 249
	.byte	181, 206, 181, 206, 100, 235, 100, 235,  73,  76,  73,  76, 162, 199, 162, 199
	.byte	 93,  72,  93,  72, 152,  68, 152,  68, 132,  78, 132,  78, 202, 183, 202, 183
	.byte	 95,   4,  95,   4, 166, 253, 166, 253, 203,   5, 203,   5, 247, 252, 247, 252
	.byte	109, 255, 109, 255, 135,   4, 135,   4,  10,   3,  10,   3,  10, 255,  10, 255
	.byte	 95,  49,  95,  49, 166, 143, 166, 143, 203, 182, 203, 182, 247, 113, 247, 113
	.byte	109, 118, 109, 118, 135,  41, 135,  41,  10, 129,  10, 129,  10, 125,  10, 125
	.byte	117,   6, 117,   6,  38,   6,  38,   6,  52, 254,  52, 254, 221, 254, 221, 254
	.byte	 21, 255,  21, 255, 177,   0, 177,   0,  75,   2,  75,   2, 166,   1, 166,   1
	.byte	117,  21, 117,  21,  38,  24,  38,  24,  52,  90,  52,  90, 221, 197, 221, 197
	.byte	 21, 238,  21, 238, 177,   3, 177,   3,  75,  51,  75,  51, 166, 147, 166, 147
	.byte	105,   0, 105,   0,  14,   6,  14,   6, 103,   3, 103,   3,  29, 251,  29, 251
	.byte	 75,   3,  75,   3,  43,   2,  43,   2, 174,   1, 174,   1, 177, 251, 177, 251
	.byte	105, 171, 105, 171,  14,  80,  14,  80, 103, 200, 103, 200,  29, 130,  29, 130
	.byte	 75,  52,  75,  52,  43, 211,  43, 211, 174,  43, 174,  43, 177, 254, 177, 254
	.byte	  5, 251,   5, 251,   5, 251,   5, 251, 165,   2, 165,   2, 165,   2, 165,   2
	.byte	215, 251, 215, 251, 215, 251, 215, 251, 192,   1, 192,   1, 192,   1, 192,   1
	.byte	  5, 186,   5, 186,   5, 186,   5, 186, 165, 161, 165, 161, 165, 161, 165, 161
	.byte	215,  16, 215,  16, 215,  16, 215,  16, 192,  65, 192,  65, 192,  65, 192,  65
	.byte	 43, 253,  43, 253,  43, 253,  43, 253,  28, 250,  28, 250,  28, 250,  28, 250
	.byte	193,   3, 193,   3, 193,   3, 193,   3, 114, 254, 114, 254, 114, 254, 114, 254
	.byte	 43, 206,  43, 206,  43, 206,  43, 206,  28, 142,  28, 142,  28, 142,  28, 142
	.byte	193,  54, 193,  54, 193,  54, 193,  54, 114,  52, 114,  52, 114,  52, 114,  52
	.byte	 73, 252,  73, 252,  73, 252,  73, 252,   9, 255,   9, 255,   9, 255,   9, 255
	.byte	115, 250, 115, 250, 115, 250, 115, 250, 107,   0, 107,   0, 107,   0, 107,   0
	.byte	 73,  71,  73,  71,  73,  71,  73,  71,   9, 138,   9, 138,   9, 138,   9, 138
	.byte	115,  35, 115,  35, 115,  35, 115,  35, 107, 145, 107, 145, 107, 145, 107, 145
	.byte	 62,   3,  62,   3,  62,   3,  62,   3, 241, 254, 241, 254, 241, 254, 241, 254
	.byte	166, 255, 166, 255, 166, 255, 166, 255, 171, 252, 171, 252, 171, 252, 171, 252
	.byte	 62, 221,  62, 221,  62, 221,  62, 221, 241, 193, 241, 193, 241, 193, 241, 193
	.byte	166, 145, 166, 145, 166, 145, 166, 145, 171,  77, 171,  77, 171,  77, 171,  77
	.byte	189,   5, 189,   5, 189,   5, 189,   5, 126,   0, 126,   0, 126,   0, 126,   0
	.byte	118, 251, 118, 251, 118, 251, 118, 251, 174, 249, 174, 249, 174, 249, 174, 249
	.byte	189, 108, 189, 108, 189, 108, 189, 108, 126, 154, 126, 154, 126, 154, 126, 154
	.byte	118, 253, 118, 253, 118, 253, 118, 253, 174,  35, 174,  35, 174,  35, 174,  35
	.byte	102, 253, 102, 253, 102, 253, 102, 253, 192, 254, 192, 254, 192, 254, 192, 254
	.byte	248, 255, 248, 255, 248, 255, 248, 255,   4,   2,   4,   2,   4,   2,   4,   2
	.byte	102, 207, 102, 207, 102, 207, 102, 207, 192,  62, 192,  62, 192,  62, 192,  62
	.byte	248, 103, 248, 103, 248, 103, 248, 103,   4, 206,   4, 206,   4, 206,   4, 206
	.byte	248, 249, 248, 249, 248, 249, 248, 249, 230, 254, 230, 254, 230, 254, 230, 254
	.byte	211,   5, 211,   5, 211,   5, 211,   5, 243, 250, 243, 250, 243, 250, 243, 250
	.byte	248,  97, 248,  97, 248,  97, 248,  97, 230,  80, 230,  80, 230,  80, 230,  80
	.byte	211,  78, 211,  78, 211,  78, 211,  78, 243, 163, 243, 163, 243, 163, 243, 163
	.byte	247,   3, 247,   3, 247,   3, 247,   3, 216, 253, 216, 253, 216, 253, 216, 253
	.byte	140,   2, 140,   2, 140,   2, 140,   2, 199,   4, 199,   4, 199,   4, 199,   4
	.byte	247, 120, 247, 120, 247, 120, 247, 120, 216,   5, 216,   5, 216,   5, 216,   5
	.byte	140, 230, 140, 230, 140, 230, 140, 230, 199, 233, 199, 233, 199, 233, 199, 233
	.byte	221, 249, 221, 249, 221, 249, 221, 249, 221, 249, 221, 249, 221, 249, 221, 249
	.byte	 51, 255,  51, 255,  51, 255,  51, 255,  51, 255,  51, 255,  51, 255,  51, 255
	.byte	221, 192, 221, 192, 221, 192, 221, 192, 221, 192, 221, 192, 221, 192, 221, 192
	.byte	 51, 104,  51, 104,  51, 104,  51, 104,  51, 104,  51, 104,  51, 104,  51, 104
	.byte	155,   1, 155,   1, 155,   1, 155,   1, 155,   1, 155,   1, 155,   1, 155,   1
	.byte	250, 249, 250, 249, 250, 249, 250, 249, 250, 249, 250, 249, 250, 249, 250, 249
	.byte	155,  34, 155,  34, 155,  34, 155,  34, 155,  34, 155,  34, 155,  34, 155,  34
	.byte	250,  71, 250,  71, 250,  71, 250,  71, 250,  71, 250,  71, 250,  71, 250,  71
	.byte	 96,   2,  96,   2,  96,   2,  96,   2,  96,   2,  96,   2,  96,   2,  96,   2
	.byte	220,   2, 220,   2, 220,   2, 220,   2, 220,   2, 220,   2, 220,   2, 220,   2
	.byte	 96,  34,  96,  34,  96,  34,  96,  34,  96,  34,  96,  34,  96,  34,  96,  34
	.byte	220, 214, 220, 214, 220, 214, 220, 214, 220, 214, 220, 214, 220, 214, 220, 214
	.byte	249,   3, 249,   3, 249,   3, 249,   3, 249,   3, 249,   3, 249,   3, 249,   3
	.byte	 87, 253,  87, 253,  87, 253,  87, 253,  87, 253,  87, 253,  87, 253,  87, 253
	.byte	249,  94, 249,  94, 249,  94, 249,  94, 249,  94, 249,  94, 249,  94, 249,  94
	.byte	 87, 146,  87, 146,  87, 146,  87, 146,  87, 146,  87, 146,  87, 146,  87, 146
	.byte	126, 255, 126, 255, 126, 255, 126, 255, 126, 255, 126, 255, 126, 255, 126, 255
	.byte	190, 249, 190, 249, 190, 249, 190, 249, 190, 249, 190, 249, 190, 249, 190, 249
	.byte	126, 153, 126, 153, 126, 153, 126, 153, 126, 153, 126, 153, 126, 153, 126, 153
	.byte	190,  83, 190,  83, 190,  83, 190,  83, 190,  83, 190,  83, 190,  83, 190,  83
	.byte	178,   5, 178,   5, 178,   5, 178,   5, 178,   5, 178,   5, 178,   5, 178,   5
	.byte	195, 252, 195, 252, 195, 252, 195, 252, 195, 252, 195, 252, 195, 252, 195, 252
	.byte	178, 251, 178, 251, 178, 251, 178, 251, 178, 251, 178, 251, 178, 251, 178, 251
	.byte	195,  21, 195,  21, 195,  21, 195,  21, 195,  21, 195,  21, 195,  21, 195,  21
	.byte	127,   1, 127,   1, 127,   1, 127,   1, 127,   1, 127,   1, 127,   1, 127,   1
	.byte	  8,   1,   8,   1,   8,   1,   8,   1,   8,   1,   8,   1,   8,   1,   8,   1
	.byte	127, 142, 127, 142, 127, 142, 127, 142, 127, 142, 127, 142, 127, 142, 127, 142
	.byte	  8, 153,   8, 153,   8, 153,   8, 153,   8, 153,   8, 153,   8, 153,   8, 153
	.byte	211, 250, 211, 250, 211, 250, 211, 250, 211, 250, 211, 250, 211, 250, 211, 250
	.byte	 61,   2,  61,   2,  61,   2,  61,   2,  61,   2,  61,   2,  61,   2,  61,   2
	.byte	211,  67, 211,  67, 211,  67, 211,  67, 211,  67, 211,  67, 211,  67, 211,  67
	.byte	 61, 233,  61, 233,  61, 233,  61, 233,  61, 233,  61, 233,  61, 233,  61, 233
G$Ntt__INNER_ZETAS:
	.byte	 61,   2,  61,   2,  61,   2,  61,   2,  61,   2,  61,   2,  61,   2,  61,   2
	.byte	211, 250, 211, 250, 211, 250, 211, 250, 211, 250, 211, 250, 211, 250, 211, 250
	.byte	 61, 233,  61, 233,  61, 233,  61, 233,  61, 233,  61, 233,  61, 233,  61, 233
	.byte	211,  67, 211,  67, 211,  67, 211,  67, 211,  67, 211,  67, 211,  67, 211,  67
	.byte	  8,   1,   8,   1,   8,   1,   8,   1,   8,   1,   8,   1,   8,   1,   8,   1
	.byte	127,   1, 127,   1, 127,   1, 127,   1, 127,   1, 127,   1, 127,   1, 127,   1
	.byte	  8, 153,   8, 153,   8, 153,   8, 153,   8, 153,   8, 153,   8, 153,   8, 153
	.byte	127, 142, 127, 142, 127, 142, 127, 142, 127, 142, 127, 142, 127, 142, 127, 142
	.byte	195, 252, 195, 252, 195, 252, 195, 252, 195, 252, 195, 252, 195, 252, 195, 252
	.byte	178,   5, 178,   5, 178,   5, 178,   5, 178,   5, 178,   5, 178,   5, 178,   5
	.byte	195,  21, 195,  21, 195,  21, 195,  21, 195,  21, 195,  21, 195,  21, 195,  21
	.byte	178, 251, 178, 251, 178, 251, 178, 251, 178, 251, 178, 251, 178, 251, 178, 251
	.byte	190, 249, 190, 249, 190, 249, 190, 249, 190, 249, 190, 249, 190, 249, 190, 249
	.byte	126, 255, 126, 255, 126, 255, 126, 255, 126, 255, 126, 255, 126, 255, 126, 255
	.byte	190,  83, 190,  83, 190,  83, 190,  83, 190,  83, 190,  83, 190,  83, 190,  83
	.byte	126, 153, 126, 153, 126, 153, 126, 153, 126, 153, 126, 153, 126, 153, 126, 153
	.byte	 87, 253,  87, 253,  87, 253,  87, 253,  87, 253,  87, 253,  87, 253,  87, 253
	.byte	249,   3, 249,   3, 249,   3, 249,   3, 249,   3, 249,   3, 249,   3, 249,   3
	.byte	 87, 146,  87, 146,  87, 146,  87, 146,  87, 146,  87, 146,  87, 146,  87, 146
	.byte	249,  94, 249,  94, 249,  94, 249,  94, 249,  94, 249,  94, 249,  94, 249,  94
	.byte	220,   2, 220,   2, 220,   2, 220,   2, 220,   2, 220,   2, 220,   2, 220,   2
	.byte	 96,   2,  96,   2,  96,   2,  96,   2,  96,   2,  96,   2,  96,   2,  96,   2
	.byte	220, 214, 220, 214, 220, 214, 220, 214, 220, 214, 220, 214, 220, 214, 220, 214
	.byte	 96,  34,  96,  34,  96,  34,  96,  34,  96,  34,  96,  34,  96,  34,  96,  34
	.byte	250, 249, 250, 249, 250, 249, 250, 249, 250, 249, 250, 249, 250, 249, 250, 249
	.byte	155,   1, 155,   1, 155,   1, 155,   1, 155,   1, 155,   1, 155,   1, 155,   1
	.byte	250,  71, 250,  71, 250,  71, 250,  71, 250,  71, 250,  71, 250,  71, 250,  71
	.byte	155,  34, 155,  34, 155,  34, 155,  34, 155,  34, 155,  34, 155,  34, 155,  34
	.byte	 51, 255,  51, 255,  51, 255,  51, 255,  51, 255,  51, 255,  51, 255,  51, 255
	.byte	221, 249, 221, 249, 221, 249, 221, 249, 221, 249, 221, 249, 221, 249, 221, 249
	.byte	 51, 104,  51, 104,  51, 104,  51, 104,  51, 104,  51, 104,  51, 104,  51, 104
	.byte	221, 192, 221, 192, 221, 192, 221, 192, 221, 192, 221, 192, 221, 192, 221, 192
	.byte	199,   4, 199,   4, 199,   4, 199,   4, 140,   2, 140,   2, 140,   2, 140,   2
	.byte	216, 253, 216, 253, 216, 253, 216, 253, 247,   3, 247,   3, 247,   3, 247,   3
	.byte	199, 233, 199, 233, 199, 233, 199, 233, 140, 230, 140, 230, 140, 230, 140, 230
	.byte	216,   5, 216,   5, 216,   5, 216,   5, 247, 120, 247, 120, 247, 120, 247, 120
	.byte	243, 250, 243, 250, 243, 250, 243, 250, 211,   5, 211,   5, 211,   5, 211,   5
	.byte	230, 254, 230, 254, 230, 254, 230, 254, 248, 249, 248, 249, 248, 249, 248, 249
	.byte	243, 163, 243, 163, 243, 163, 243, 163, 211,  78, 211,  78, 211,  78, 211,  78
	.byte	230,  80, 230,  80, 230,  80, 230,  80, 248,  97, 248,  97, 248,  97, 248,  97
	.byte	  4,   2,   4,   2,   4,   2,   4,   2, 248, 255, 248, 255, 248, 255, 248, 255
	.byte	192, 254, 192, 254, 192, 254, 192, 254, 102, 253, 102, 253, 102, 253, 102, 253
	.byte	  4, 206,   4, 206,   4, 206,   4, 206, 248, 103, 248, 103, 248, 103, 248, 103
	.byte	192,  62, 192,  62, 192,  62, 192,  62, 102, 207, 102, 207, 102, 207, 102, 207
	.byte	174, 249, 174, 249, 174, 249, 174, 249, 118, 251, 118, 251, 118, 251, 118, 251
	.byte	126,   0, 126,   0, 126,   0, 126,   0, 189,   5, 189,   5, 189,   5, 189,   5
	.byte	174,  35, 174,  35, 174,  35, 174,  35, 118, 253, 118, 253, 118, 253, 118, 253
	.byte	126, 154, 126, 154, 126, 154, 126, 154, 189, 108, 189, 108, 189, 108, 189, 108
	.byte	171, 252, 171, 252, 171, 252, 171, 252, 166, 255, 166, 255, 166, 255, 166, 255
	.byte	241, 254, 241, 254, 241, 254, 241, 254,  62,   3,  62,   3,  62,   3,  62,   3
	.byte	171,  77, 171,  77, 171,  77, 171,  77, 166, 145, 166, 145, 166, 145, 166, 145
	.byte	241, 193, 241, 193, 241, 193, 241, 193,  62, 221,  62, 221,  62, 221,  62, 221
	.byte	107,   0, 107,   0, 107,   0, 107,   0, 115, 250, 115, 250, 115, 250, 115, 250
	.byte	  9, 255,   9, 255,   9, 255,   9, 255,  73, 252,  73, 252,  73, 252,  73, 252
	.byte	107, 145, 107, 145, 107, 145, 107, 145, 115,  35, 115,  35, 115,  35, 115,  35
	.byte	  9, 138,   9, 138,   9, 138,   9, 138,  73,  71,  73,  71,  73,  71,  73,  71
	.byte	114, 254, 114, 254, 114, 254, 114, 254, 193,   3, 193,   3, 193,   3, 193,   3
	.byte	 28, 250,  28, 250,  28, 250,  28, 250,  43, 253,  43, 253,  43, 253,  43, 253
	.byte	114,  52, 114,  52, 114,  52, 114,  52, 193,  54, 193,  54, 193,  54, 193,  54
	.byte	 28, 142,  28, 142,  28, 142,  28, 142,  43, 206,  43, 206,  43, 206,  43, 206
	.byte	192,   1, 192,   1, 192,   1, 192,   1, 215, 251, 215, 251, 215, 251, 215, 251
	.byte	165,   2, 165,   2, 165,   2, 165,   2,   5, 251,   5, 251,   5, 251,   5, 251
	.byte	192,  65, 192,  65, 192,  65, 192,  65, 215,  16, 215,  16, 215,  16, 215,  16
	.byte	165, 161, 165, 161, 165, 161, 165, 161,   5, 186,   5, 186,   5, 186,   5, 186
	.byte	177, 251, 177, 251, 174,   1, 174,   1,  43,   2,  43,   2,  75,   3,  75,   3
	.byte	 29, 251,  29, 251, 103,   3, 103,   3,  14,   6,  14,   6, 105,   0, 105,   0
	.byte	177, 254, 177, 254, 174,  43, 174,  43,  43, 211,  43, 211,  75,  52,  75,  52
	.byte	 29, 130,  29, 130, 103, 200, 103, 200,  14,  80,  14,  80, 105, 171, 105, 171
	.byte	166,   1, 166,   1,  75,   2,  75,   2, 177,   0, 177,   0,  21, 255,  21, 255
	.byte	221, 254, 221, 254,  52, 254,  52, 254,  38,   6,  38,   6, 117,   6, 117,   6
	.byte	166, 147, 166, 147,  75,  51,  75,  51, 177,   3, 177,   3,  21, 238,  21, 238
	.byte	221, 197, 221, 197,  52,  90,  52,  90,  38,  24,  38,  24, 117,  21, 117,  21
	.byte	 10, 255,  10, 255,  10,   3,  10,   3, 135,   4, 135,   4, 109, 255, 109, 255
	.byte	247, 252, 247, 252, 203,   5, 203,   5, 166, 253, 166, 253,  95,   4,  95,   4
	.byte	 10, 125,  10, 125,  10, 129,  10, 129, 135,  41, 135,  41, 109, 118, 109, 118
	.byte	247, 113, 247, 113, 203, 182, 203, 182, 166, 143, 166, 143,  95,  49,  95,  49
	.byte	202, 249, 202, 249, 132,   2, 132,   2, 152, 252, 152, 252,  93,   1,  93,   1
	.byte	162,   1, 162,   1,  73,   1,  73,   1, 100, 255, 100, 255, 181, 255, 181, 255
	.byte	202, 183, 202, 183, 132,  78, 132,  78, 152,  68, 152,  68,  93,  72,  93,  72
	.byte	162, 199, 162, 199,  73,  76,  73,  76, 100, 235, 100, 235, 181, 206, 181, 206
	.byte	 49,   3,  49,   3,  73,   4,  73,   4,  91,   2,  91,   2,  98,   2,  98,   2
	.byte	 42,   5,  42,   5, 251, 250, 251, 250,  71, 250,  71, 250, 128,   1, 128,   1
	.byte	 49, 134,  49, 134,  73,  79,  73,  79,  91,  99,  91,  99,  98,   8,  98,   8
	.byte	 42, 227,  42, 227, 251,  59, 251,  59,  71,  95,  71,  95, 128, 129, 128, 129
	.byte	 65, 251,  65, 251, 120, 255, 120, 255, 194,   4, 194,   4, 201, 250, 201, 250
	.byte	150, 252, 150, 252, 220,   0, 220,   0,  93, 251,  93, 251, 133, 249, 133, 249
	.byte	 65, 174,  65, 174, 120, 231, 120, 231, 194,  42, 194,  42, 201, 197, 201, 197
	.byte	150,  94, 150,  94, 220, 212, 220, 212,  93,  66,  93,  66, 133,  56, 133,  56
	.byte	 95, 251,  95, 251,   6, 250,   6, 250,   2, 251,   2, 251,  26,   3,  26,   3
	.byte	 26, 250,  26, 250, 170, 252, 170, 252, 154, 252, 154, 252, 222,   1, 222,   1
	.byte	 95,  40,  95,  40,   6, 172,   6, 172,   2, 225,   2, 225,  26, 177,  26, 177
	.byte	 26, 168,  26, 168, 170,  90, 170,  90, 154,  42, 154,  42, 222, 187, 222, 187
	.byte	148, 255, 148, 255, 204, 254, 204, 254, 228,   3, 228,   3, 223,   3, 223,   3
	.byte	190,   3, 190,   3,  76, 250,  76, 250, 242,   5, 242,   5,  92,   6,  92,   6
	.byte	148, 123, 148, 123, 204, 162, 204, 162, 228, 111, 228, 111, 223, 176, 223, 176
	.byte	190,  93, 190,  93,  76,  30,  76,  30, 242, 187, 242, 187,  92,  90,  92,  90
G$Keccak4__LEFT_56:
	.byte	  1,   2,   3,   4,   5,   6,   7,   0,   9,  10,  11,  12,  13,  14,  15,   8
	.byte	  1,   2,   3,   4,   5,   6,   7,   0,   9,  10,  11,  12,  13,  14,  15,   8
G$Keccak4__LEFT_8:
	.byte	  7,   0,   1,   2,   3,   4,   5,   6,  15,   8,   9,  10,  11,  12,  13,  14
	.byte	  7,   0,   1,   2,   3,   4,   5,   6,  15,   8,   9,  10,  11,  12,  13,  14
G$Compress10__GATHER:
	.byte	  0,   1,   2,   3,   4,   8,   9,  10,  11,  12, 128, 128, 128, 128, 128, 128
G$Tobytes__THREE_OF_FOUR:
	.byte	  0,   1,   2,   4,   5,   6,   8,   9,  10,  12,  13,  14, 128, 128, 128, 128
G$Cbd2__SAMPLES:
	.byte	  0,   1,   1,   2, 255,   0,   0,   1, 255,   0,   0,   1, 254, 255, 255,   0
G$Decompress10__TO_THE_TOP:
	.byte	 64,   0,  16,   0,   4,   0,   1,   0
G$Compress10__LIFT:
	.byte	 12,   0,   0,   0,   0,   0,   0,   0
G$Keccak4__ROUND_CONSTANTS:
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
G$Decompress4__SPREAD:
	.byte	  0,   8, 128,   0
G$Compress10__WEIGHTS:
	.byte	  1,   0,   0,   4
G$Frombytes__TO_THE_TOP:
	.byte	 16,   0,   1,   0
G$Tobytes__WEIGHTS:
	.byte	  1,   0,   0,  16
G$RESCALING:
	.byte	 73,   5,  73,  80,   1,  13
G$Decompress10__MODULUS:
	.byte	  1,  13
G$Decompress10__FIELD:
	.byte	224, 127
G$Decompress4__MODULUS:
	.byte	  1,  13
G$Decompress4__FIELD:
	.byte	  0, 120
G$Decompress1__HALF_Q:
	.byte	129,   6
G$Compress10__FIELD:
	.byte	255,   3
G$Compress10__RECIPROCAL:
	.byte	190,  78
G$Compress10__HALF_Q:
	.byte	128,   6
G$Compress10__Q:
	.byte	  1,  13
G$Compress4__WEIGHTS:
	.byte	  1,  16
G$Compress4__ROUND_7:
	.byte	  0,   1
G$Compress4__RECIPROCAL:
	.byte	126, 157
G$Compress1__LIMIT:
	.byte	128, 134
G$Compress1__OFFSET:
	.byte	191, 124
G$Frombytes__MODULUS:
	.byte	  1,  13
G$Barrett__RECIPROCAL:
	.byte	191,  78
G$Barrett__MODULUS:
	.byte	  1,  13
G$Basemul__INVERSE:
	.byte	  1, 243
G$Basemul__MODULUS:
	.byte	  1,  13
G$Invntt__LAST_LAYER:
	.byte	161,   5, 161, 216, 117,   5, 117,  20
G$Invntt__ROUGH_RECIPROCAL:
	.byte	 10,   0
G$Invntt__MODULUS:
	.byte	  1,  13
G$Invntt__OUTER_ZETAS:
	.byte	236, 251, 236, 255,  10, 253,  10, 123, 153, 254, 153,  57,  19, 250,  19,   3
	.byte	213,   5, 213,  52, 142,   5, 142, 207,  31,   1,  31, 110, 202,   0, 202, 190
	.byte	 85, 255,  85, 174, 110,   2, 110, 108,  41,   6,  41, 241, 182,   0, 182, 194
	.byte	194,   3, 194,  41,  78, 251,  78,   5,  62, 250,  62, 212, 188,   5, 188, 121
G$Ntt__ROUGH_RECIPROCAL:
	.byte	 10,   0
G$Ntt__MODULUS:
	.byte	  1,  13
G$Ntt__OUTER_ZETAS:
	.byte	236, 251, 236, 255,  10, 253,  10, 123, 153, 254, 153,  57,  19, 250,  19,   3
	.byte	213,   5, 213,  52, 142,   5, 142, 207,  31,   1,  31, 110, 202,   0, 202, 190
	.byte	 85, 255,  85, 174, 110,   2, 110, 108,  41,   6,  41, 241, 182,   0, 182, 194
	.byte	194,   3, 194,  41,  78, 251,  78,   5,  62, 250,  62, 212, 188,   5, 188, 121
G$Compress4__NIBBLE:
	.byte	 15
G$Cbd2__NIBBLE:
	.byte	 15
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
