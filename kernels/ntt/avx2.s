	.att_syntax
	.text
	.p2align	5
	.global	ntt
	.type	ntt, %function
ntt:
	vpbroadcastw	glob_data + 1538(%rip), %ymm0
	vpbroadcastw	glob_data + 1544(%rip), %ymm1
	vpbroadcastw	glob_data + 1546(%rip), %ymm2
	vmovdqu	(%rdi), %ymm3
	vmovdqu	256(%rdi), %ymm4
	vpmullw	%ymm2, %ymm4, %ymm5
	vpmulhw	%ymm1, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm7
	vpaddw	%ymm4, %ymm3, %ymm3
	vpaddw	%ymm5, %ymm7, %ymm7
	vpsubw	%ymm5, %ymm3, %ymm8
	vmovdqu	%ymm8, (%rdi)
	vmovdqu	%ymm7, 256(%rdi)
	vmovdqu	32(%rdi), %ymm3
	vmovdqu	288(%rdi), %ymm4
	vpmullw	%ymm2, %ymm4, %ymm5
	vpmulhw	%ymm1, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm7
	vpaddw	%ymm4, %ymm3, %ymm3
	vpaddw	%ymm5, %ymm7, %ymm7
	vpsubw	%ymm5, %ymm3, %ymm8
	vmovdqu	%ymm8, 32(%rdi)
	vmovdqu	%ymm7, 288(%rdi)
	vmovdqu	64(%rdi), %ymm3
	vmovdqu	320(%rdi), %ymm4
	vpmullw	%ymm2, %ymm4, %ymm5
	vpmulhw	%ymm1, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm7
	vpaddw	%ymm4, %ymm3, %ymm3
	vpaddw	%ymm5, %ymm7, %ymm7
	vpsubw	%ymm5, %ymm3, %ymm8
	vmovdqu	%ymm8, 64(%rdi)
	vmovdqu	%ymm7, 320(%rdi)
	vmovdqu	96(%rdi), %ymm3
	vmovdqu	352(%rdi), %ymm4
	vpmullw	%ymm2, %ymm4, %ymm5
	vpmulhw	%ymm1, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm7
	vpaddw	%ymm4, %ymm3, %ymm3
	vpaddw	%ymm5, %ymm7, %ymm7
	vpsubw	%ymm5, %ymm3, %ymm8
	vmovdqu	%ymm8, 96(%rdi)
	vmovdqu	%ymm7, 352(%rdi)
	vmovdqu	128(%rdi), %ymm3
	vmovdqu	384(%rdi), %ymm4
	vpmullw	%ymm2, %ymm4, %ymm5
	vpmulhw	%ymm1, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm7
	vpaddw	%ymm4, %ymm3, %ymm3
	vpaddw	%ymm5, %ymm7, %ymm7
	vpsubw	%ymm5, %ymm3, %ymm8
	vmovdqu	%ymm8, 128(%rdi)
	vmovdqu	%ymm7, 384(%rdi)
	vmovdqu	160(%rdi), %ymm3
	vmovdqu	416(%rdi), %ymm4
	vpmullw	%ymm2, %ymm4, %ymm5
	vpmulhw	%ymm1, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm7
	vpaddw	%ymm4, %ymm3, %ymm3
	vpaddw	%ymm5, %ymm7, %ymm7
	vpsubw	%ymm5, %ymm3, %ymm8
	vmovdqu	%ymm8, 160(%rdi)
	vmovdqu	%ymm7, 416(%rdi)
	vmovdqu	192(%rdi), %ymm3
	vmovdqu	448(%rdi), %ymm4
	vpmullw	%ymm2, %ymm4, %ymm5
	vpmulhw	%ymm1, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm7
	vpaddw	%ymm4, %ymm3, %ymm3
	vpaddw	%ymm5, %ymm7, %ymm7
	vpsubw	%ymm5, %ymm3, %ymm8
	vmovdqu	%ymm8, 192(%rdi)
	vmovdqu	%ymm7, 448(%rdi)
	vmovdqu	224(%rdi), %ymm3
	vmovdqu	480(%rdi), %ymm4
	vpmullw	%ymm2, %ymm4, %ymm5
	vpmulhw	%ymm1, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm1
	vpaddw	%ymm4, %ymm3, %ymm2
	vpaddw	%ymm5, %ymm1, %ymm7
	vpsubw	%ymm5, %ymm2, %ymm8
	vmovdqu	%ymm8, 224(%rdi)
	vmovdqu	%ymm7, 480(%rdi)
	vmovdqu	(%rdi), %ymm1
	vmovdqu	32(%rdi), %ymm3
	vmovdqu	64(%rdi), %ymm5
	vmovdqu	96(%rdi), %ymm6
	vmovdqu	128(%rdi), %ymm2
	vmovdqu	160(%rdi), %ymm4
	vmovdqu	192(%rdi), %ymm7
	vmovdqu	224(%rdi), %ymm8
	vpbroadcastw	glob_data + 1548(%rip), %ymm9
	vpbroadcastw	glob_data + 1550(%rip), %ymm10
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
	vpsubw	%ymm11, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm8, %ymm11
	vpmulhw	%ymm9, %ymm8, %ymm8
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm8, %ymm6, %ymm12
	vpaddw	%ymm8, %ymm6, %ymm8
	vpaddw	%ymm11, %ymm12, %ymm6
	vpsubw	%ymm11, %ymm8, %ymm8
	vpbroadcastw	glob_data + 1556(%rip), %ymm9
	vpbroadcastw	glob_data + 1558(%rip), %ymm10
	vpmullw	%ymm10, %ymm7, %ymm11
	vpmulhw	%ymm9, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm7, %ymm2, %ymm12
	vpaddw	%ymm7, %ymm2, %ymm7
	vpaddw	%ymm11, %ymm12, %ymm2
	vpsubw	%ymm11, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm8, %ymm11
	vpmulhw	%ymm9, %ymm8, %ymm8
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm8, %ymm4, %ymm12
	vpaddw	%ymm8, %ymm4, %ymm8
	vpaddw	%ymm11, %ymm12, %ymm4
	vpsubw	%ymm11, %ymm8, %ymm8
	vpbroadcastw	glob_data + 1560(%rip), %ymm9
	vpbroadcastw	glob_data + 1562(%rip), %ymm10
	vpmullw	%ymm10, %ymm5, %ymm11
	vpmulhw	%ymm9, %ymm5, %ymm5
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm5, %ymm1, %ymm12
	vpaddw	%ymm5, %ymm1, %ymm5
	vpaddw	%ymm11, %ymm12, %ymm1
	vpsubw	%ymm11, %ymm5, %ymm5
	vpmullw	%ymm10, %ymm6, %ymm11
	vpmulhw	%ymm9, %ymm6, %ymm6
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm6, %ymm3, %ymm12
	vpaddw	%ymm6, %ymm3, %ymm3
	vpaddw	%ymm11, %ymm12, %ymm6
	vpsubw	%ymm11, %ymm3, %ymm9
	vpbroadcastw	glob_data + 1572(%rip), %ymm3
	vpbroadcastw	glob_data + 1574(%rip), %ymm10
	vpmullw	%ymm10, %ymm8, %ymm11
	vpmulhw	%ymm3, %ymm8, %ymm8
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm8, %ymm7, %ymm12
	vpaddw	%ymm8, %ymm7, %ymm3
	vpaddw	%ymm11, %ymm12, %ymm7
	vpsubw	%ymm11, %ymm3, %ymm8
	vpbroadcastw	glob_data + 1576(%rip), %ymm3
	vpbroadcastw	glob_data + 1578(%rip), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm11
	vpmulhw	%ymm3, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm4, %ymm2, %ymm12
	vpaddw	%ymm4, %ymm2, %ymm3
	vpaddw	%ymm11, %ymm12, %ymm2
	vpsubw	%ymm11, %ymm3, %ymm3
	vpbroadcastw	glob_data + 1580(%rip), %ymm4
	vpbroadcastw	glob_data + 1582(%rip), %ymm10
	vpmullw	%ymm10, %ymm9, %ymm11
	vpmulhw	%ymm4, %ymm9, %ymm4
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm4, %ymm5, %ymm12
	vpaddw	%ymm4, %ymm5, %ymm5
	vpaddw	%ymm11, %ymm12, %ymm4
	vpsubw	%ymm11, %ymm5, %ymm5
	vpbroadcastw	glob_data + 1584(%rip), %ymm9
	vpbroadcastw	glob_data + 1586(%rip), %ymm10
	vpmullw	%ymm10, %ymm6, %ymm11
	vpmulhw	%ymm9, %ymm6, %ymm6
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm6, %ymm1, %ymm12
	vpaddw	%ymm6, %ymm1, %ymm6
	vpaddw	%ymm11, %ymm12, %ymm1
	vpsubw	%ymm11, %ymm6, %ymm6
	vmovdqu	glob_data + 0(%rip), %ymm10
	vmovdqu	glob_data + 32(%rip), %ymm11
	vperm2i128	$32, %ymm7, %ymm8, %ymm9
	vperm2i128	$49, %ymm7, %ymm8, %ymm7
	vpmullw	%ymm11, %ymm7, %ymm11
	vpmulhw	%ymm10, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm7, %ymm9, %ymm12
	vpaddw	%ymm7, %ymm9, %ymm8
	vpaddw	%ymm11, %ymm12, %ymm7
	vpsubw	%ymm11, %ymm8, %ymm8
	vmovdqu	glob_data + 64(%rip), %ymm10
	vmovdqu	glob_data + 96(%rip), %ymm11
	vperm2i128	$32, %ymm2, %ymm3, %ymm9
	vperm2i128	$49, %ymm2, %ymm3, %ymm2
	vpmullw	%ymm11, %ymm2, %ymm11
	vpmulhw	%ymm10, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm2, %ymm9, %ymm12
	vpaddw	%ymm2, %ymm9, %ymm3
	vpaddw	%ymm11, %ymm12, %ymm2
	vpsubw	%ymm11, %ymm3, %ymm3
	vmovdqu	glob_data + 128(%rip), %ymm10
	vmovdqu	glob_data + 160(%rip), %ymm11
	vperm2i128	$32, %ymm4, %ymm5, %ymm9
	vperm2i128	$49, %ymm4, %ymm5, %ymm4
	vpmullw	%ymm11, %ymm4, %ymm5
	vpmulhw	%ymm10, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm9, %ymm12
	vpaddw	%ymm4, %ymm9, %ymm9
	vpaddw	%ymm5, %ymm12, %ymm4
	vpsubw	%ymm5, %ymm9, %ymm5
	vmovdqu	glob_data + 192(%rip), %ymm10
	vmovdqu	glob_data + 224(%rip), %ymm11
	vperm2i128	$32, %ymm1, %ymm6, %ymm9
	vperm2i128	$49, %ymm1, %ymm6, %ymm1
	vpmullw	%ymm11, %ymm1, %ymm11
	vpmulhw	%ymm10, %ymm1, %ymm6
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm6, %ymm9, %ymm1
	vpaddw	%ymm6, %ymm9, %ymm6
	vpaddw	%ymm11, %ymm1, %ymm1
	vpsubw	%ymm11, %ymm6, %ymm6
	vmovdqu	glob_data + 512(%rip), %ymm10
	vmovdqu	glob_data + 544(%rip), %ymm11
	vpunpcklqdq	%ymm7, %ymm8, %ymm9
	vpunpckhqdq	%ymm7, %ymm8, %ymm7
	vpmullw	%ymm11, %ymm7, %ymm11
	vpmulhw	%ymm10, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm7, %ymm9, %ymm12
	vpaddw	%ymm7, %ymm9, %ymm8
	vpaddw	%ymm11, %ymm12, %ymm7
	vpsubw	%ymm11, %ymm8, %ymm8
	vmovdqu	glob_data + 576(%rip), %ymm10
	vmovdqu	glob_data + 608(%rip), %ymm11
	vpunpcklqdq	%ymm2, %ymm3, %ymm9
	vpunpckhqdq	%ymm2, %ymm3, %ymm2
	vpmullw	%ymm11, %ymm2, %ymm11
	vpmulhw	%ymm10, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm2, %ymm9, %ymm12
	vpaddw	%ymm2, %ymm9, %ymm3
	vpaddw	%ymm11, %ymm12, %ymm2
	vpsubw	%ymm11, %ymm3, %ymm3
	vmovdqu	glob_data + 640(%rip), %ymm10
	vmovdqu	glob_data + 672(%rip), %ymm11
	vpunpcklqdq	%ymm4, %ymm5, %ymm9
	vpunpckhqdq	%ymm4, %ymm5, %ymm4
	vpmullw	%ymm11, %ymm4, %ymm5
	vpmulhw	%ymm10, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm9, %ymm12
	vpaddw	%ymm4, %ymm9, %ymm9
	vpaddw	%ymm5, %ymm12, %ymm4
	vpsubw	%ymm5, %ymm9, %ymm5
	vmovdqu	glob_data + 704(%rip), %ymm10
	vmovdqu	glob_data + 736(%rip), %ymm11
	vpunpcklqdq	%ymm1, %ymm6, %ymm9
	vpunpckhqdq	%ymm1, %ymm6, %ymm1
	vpmullw	%ymm11, %ymm1, %ymm11
	vpmulhw	%ymm10, %ymm1, %ymm6
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm6, %ymm9, %ymm1
	vpaddw	%ymm6, %ymm9, %ymm6
	vpaddw	%ymm11, %ymm1, %ymm1
	vpsubw	%ymm11, %ymm6, %ymm6
	vmovdqu	glob_data + 1024(%rip), %ymm10
	vmovdqu	glob_data + 1056(%rip), %ymm11
	vpsllq	$32, %ymm7, %ymm9
	vpblendd	$170, %ymm9, %ymm8, %ymm9
	vpsrlq	$32, %ymm8, %ymm8
	vpblendd	$170, %ymm7, %ymm8, %ymm7
	vpmullw	%ymm11, %ymm7, %ymm11
	vpmulhw	%ymm10, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm7, %ymm9, %ymm12
	vpaddw	%ymm7, %ymm9, %ymm8
	vpaddw	%ymm11, %ymm12, %ymm7
	vpsubw	%ymm11, %ymm8, %ymm8
	vmovdqu	glob_data + 1088(%rip), %ymm10
	vmovdqu	glob_data + 1120(%rip), %ymm11
	vpsllq	$32, %ymm2, %ymm9
	vpblendd	$170, %ymm9, %ymm3, %ymm9
	vpsrlq	$32, %ymm3, %ymm3
	vpblendd	$170, %ymm2, %ymm3, %ymm2
	vpmullw	%ymm11, %ymm2, %ymm11
	vpmulhw	%ymm10, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm2, %ymm9, %ymm12
	vpaddw	%ymm2, %ymm9, %ymm3
	vpaddw	%ymm11, %ymm12, %ymm2
	vpsubw	%ymm11, %ymm3, %ymm3
	vmovdqu	glob_data + 1152(%rip), %ymm10
	vmovdqu	glob_data + 1184(%rip), %ymm11
	vpsllq	$32, %ymm4, %ymm9
	vpblendd	$170, %ymm9, %ymm5, %ymm9
	vpsrlq	$32, %ymm5, %ymm5
	vpblendd	$170, %ymm4, %ymm5, %ymm4
	vpmullw	%ymm11, %ymm4, %ymm5
	vpmulhw	%ymm10, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm9, %ymm12
	vpaddw	%ymm4, %ymm9, %ymm9
	vpaddw	%ymm5, %ymm12, %ymm4
	vpsubw	%ymm5, %ymm9, %ymm5
	vmovdqu	glob_data + 1216(%rip), %ymm10
	vmovdqu	glob_data + 1248(%rip), %ymm11
	vpsllq	$32, %ymm1, %ymm9
	vpblendd	$170, %ymm9, %ymm6, %ymm9
	vpsrlq	$32, %ymm6, %ymm6
	vpblendd	$170, %ymm1, %ymm6, %ymm1
	vpmullw	%ymm11, %ymm1, %ymm11
	vpmulhw	%ymm10, %ymm1, %ymm6
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm6, %ymm9, %ymm1
	vpaddw	%ymm6, %ymm9, %ymm6
	vpaddw	%ymm11, %ymm1, %ymm1
	vpsubw	%ymm11, %ymm6, %ymm6
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm8, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, (%rdi)
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm7, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm7, %ymm7
	vmovdqu	%ymm7, 32(%rdi)
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm3, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm3, %ymm3
	vmovdqu	%ymm3, 64(%rdi)
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm2, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm2, %ymm2
	vmovdqu	%ymm2, 96(%rdi)
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm5, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm5, %ymm5
	vmovdqu	%ymm5, 128(%rdi)
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm4, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm4, %ymm4
	vmovdqu	%ymm4, 160(%rdi)
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm6, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm6, %ymm6
	vmovdqu	%ymm6, 192(%rdi)
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm1, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm1, %ymm1
	vmovdqu	%ymm1, 224(%rdi)
	vmovdqu	256(%rdi), %ymm1
	vmovdqu	288(%rdi), %ymm3
	vmovdqu	320(%rdi), %ymm5
	vmovdqu	352(%rdi), %ymm6
	vmovdqu	384(%rdi), %ymm2
	vmovdqu	416(%rdi), %ymm4
	vmovdqu	448(%rdi), %ymm7
	vmovdqu	480(%rdi), %ymm8
	vpbroadcastw	glob_data + 1552(%rip), %ymm9
	vpbroadcastw	glob_data + 1554(%rip), %ymm10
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
	vpsubw	%ymm11, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm8, %ymm11
	vpmulhw	%ymm9, %ymm8, %ymm8
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm8, %ymm6, %ymm12
	vpaddw	%ymm8, %ymm6, %ymm8
	vpaddw	%ymm11, %ymm12, %ymm6
	vpsubw	%ymm11, %ymm8, %ymm8
	vpbroadcastw	glob_data + 1564(%rip), %ymm9
	vpbroadcastw	glob_data + 1566(%rip), %ymm10
	vpmullw	%ymm10, %ymm7, %ymm11
	vpmulhw	%ymm9, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm7, %ymm2, %ymm12
	vpaddw	%ymm7, %ymm2, %ymm7
	vpaddw	%ymm11, %ymm12, %ymm2
	vpsubw	%ymm11, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm8, %ymm11
	vpmulhw	%ymm9, %ymm8, %ymm8
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm8, %ymm4, %ymm12
	vpaddw	%ymm8, %ymm4, %ymm8
	vpaddw	%ymm11, %ymm12, %ymm4
	vpsubw	%ymm11, %ymm8, %ymm8
	vpbroadcastw	glob_data + 1568(%rip), %ymm9
	vpbroadcastw	glob_data + 1570(%rip), %ymm10
	vpmullw	%ymm10, %ymm5, %ymm11
	vpmulhw	%ymm9, %ymm5, %ymm5
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm5, %ymm1, %ymm12
	vpaddw	%ymm5, %ymm1, %ymm5
	vpaddw	%ymm11, %ymm12, %ymm1
	vpsubw	%ymm11, %ymm5, %ymm5
	vpmullw	%ymm10, %ymm6, %ymm11
	vpmulhw	%ymm9, %ymm6, %ymm6
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm6, %ymm3, %ymm12
	vpaddw	%ymm6, %ymm3, %ymm3
	vpaddw	%ymm11, %ymm12, %ymm6
	vpsubw	%ymm11, %ymm3, %ymm9
	vpbroadcastw	glob_data + 1588(%rip), %ymm3
	vpbroadcastw	glob_data + 1590(%rip), %ymm10
	vpmullw	%ymm10, %ymm8, %ymm11
	vpmulhw	%ymm3, %ymm8, %ymm8
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm8, %ymm7, %ymm12
	vpaddw	%ymm8, %ymm7, %ymm3
	vpaddw	%ymm11, %ymm12, %ymm7
	vpsubw	%ymm11, %ymm3, %ymm8
	vpbroadcastw	glob_data + 1592(%rip), %ymm3
	vpbroadcastw	glob_data + 1594(%rip), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm11
	vpmulhw	%ymm3, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm4, %ymm2, %ymm12
	vpaddw	%ymm4, %ymm2, %ymm3
	vpaddw	%ymm11, %ymm12, %ymm2
	vpsubw	%ymm11, %ymm3, %ymm3
	vpbroadcastw	glob_data + 1596(%rip), %ymm4
	vpbroadcastw	glob_data + 1598(%rip), %ymm10
	vpmullw	%ymm10, %ymm9, %ymm11
	vpmulhw	%ymm4, %ymm9, %ymm4
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm4, %ymm5, %ymm12
	vpaddw	%ymm4, %ymm5, %ymm5
	vpaddw	%ymm11, %ymm12, %ymm4
	vpsubw	%ymm11, %ymm5, %ymm5
	vpbroadcastw	glob_data + 1600(%rip), %ymm9
	vpbroadcastw	glob_data + 1602(%rip), %ymm10
	vpmullw	%ymm10, %ymm6, %ymm11
	vpmulhw	%ymm9, %ymm6, %ymm6
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm6, %ymm1, %ymm12
	vpaddw	%ymm6, %ymm1, %ymm6
	vpaddw	%ymm11, %ymm12, %ymm1
	vpsubw	%ymm11, %ymm6, %ymm6
	vmovdqu	glob_data + 256(%rip), %ymm10
	vmovdqu	glob_data + 288(%rip), %ymm11
	vperm2i128	$32, %ymm7, %ymm8, %ymm9
	vperm2i128	$49, %ymm7, %ymm8, %ymm7
	vpmullw	%ymm11, %ymm7, %ymm11
	vpmulhw	%ymm10, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm7, %ymm9, %ymm12
	vpaddw	%ymm7, %ymm9, %ymm8
	vpaddw	%ymm11, %ymm12, %ymm7
	vpsubw	%ymm11, %ymm8, %ymm8
	vmovdqu	glob_data + 320(%rip), %ymm10
	vmovdqu	glob_data + 352(%rip), %ymm11
	vperm2i128	$32, %ymm2, %ymm3, %ymm9
	vperm2i128	$49, %ymm2, %ymm3, %ymm2
	vpmullw	%ymm11, %ymm2, %ymm11
	vpmulhw	%ymm10, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm2, %ymm9, %ymm12
	vpaddw	%ymm2, %ymm9, %ymm3
	vpaddw	%ymm11, %ymm12, %ymm2
	vpsubw	%ymm11, %ymm3, %ymm3
	vmovdqu	glob_data + 384(%rip), %ymm10
	vmovdqu	glob_data + 416(%rip), %ymm11
	vperm2i128	$32, %ymm4, %ymm5, %ymm9
	vperm2i128	$49, %ymm4, %ymm5, %ymm4
	vpmullw	%ymm11, %ymm4, %ymm5
	vpmulhw	%ymm10, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm9, %ymm12
	vpaddw	%ymm4, %ymm9, %ymm9
	vpaddw	%ymm5, %ymm12, %ymm4
	vpsubw	%ymm5, %ymm9, %ymm5
	vmovdqu	glob_data + 448(%rip), %ymm10
	vmovdqu	glob_data + 480(%rip), %ymm11
	vperm2i128	$32, %ymm1, %ymm6, %ymm9
	vperm2i128	$49, %ymm1, %ymm6, %ymm1
	vpmullw	%ymm11, %ymm1, %ymm11
	vpmulhw	%ymm10, %ymm1, %ymm6
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm6, %ymm9, %ymm1
	vpaddw	%ymm6, %ymm9, %ymm6
	vpaddw	%ymm11, %ymm1, %ymm1
	vpsubw	%ymm11, %ymm6, %ymm6
	vmovdqu	glob_data + 768(%rip), %ymm10
	vmovdqu	glob_data + 800(%rip), %ymm11
	vpunpcklqdq	%ymm7, %ymm8, %ymm9
	vpunpckhqdq	%ymm7, %ymm8, %ymm7
	vpmullw	%ymm11, %ymm7, %ymm11
	vpmulhw	%ymm10, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm7, %ymm9, %ymm12
	vpaddw	%ymm7, %ymm9, %ymm8
	vpaddw	%ymm11, %ymm12, %ymm7
	vpsubw	%ymm11, %ymm8, %ymm8
	vmovdqu	glob_data + 832(%rip), %ymm10
	vmovdqu	glob_data + 864(%rip), %ymm11
	vpunpcklqdq	%ymm2, %ymm3, %ymm9
	vpunpckhqdq	%ymm2, %ymm3, %ymm2
	vpmullw	%ymm11, %ymm2, %ymm11
	vpmulhw	%ymm10, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm2, %ymm9, %ymm12
	vpaddw	%ymm2, %ymm9, %ymm3
	vpaddw	%ymm11, %ymm12, %ymm2
	vpsubw	%ymm11, %ymm3, %ymm3
	vmovdqu	glob_data + 896(%rip), %ymm10
	vmovdqu	glob_data + 928(%rip), %ymm11
	vpunpcklqdq	%ymm4, %ymm5, %ymm9
	vpunpckhqdq	%ymm4, %ymm5, %ymm4
	vpmullw	%ymm11, %ymm4, %ymm5
	vpmulhw	%ymm10, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm9, %ymm12
	vpaddw	%ymm4, %ymm9, %ymm9
	vpaddw	%ymm5, %ymm12, %ymm4
	vpsubw	%ymm5, %ymm9, %ymm5
	vmovdqu	glob_data + 960(%rip), %ymm10
	vmovdqu	glob_data + 992(%rip), %ymm11
	vpunpcklqdq	%ymm1, %ymm6, %ymm9
	vpunpckhqdq	%ymm1, %ymm6, %ymm1
	vpmullw	%ymm11, %ymm1, %ymm11
	vpmulhw	%ymm10, %ymm1, %ymm6
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm6, %ymm9, %ymm1
	vpaddw	%ymm6, %ymm9, %ymm6
	vpaddw	%ymm11, %ymm1, %ymm1
	vpsubw	%ymm11, %ymm6, %ymm6
	vmovdqu	glob_data + 1280(%rip), %ymm10
	vmovdqu	glob_data + 1312(%rip), %ymm11
	vpsllq	$32, %ymm7, %ymm9
	vpblendd	$170, %ymm9, %ymm8, %ymm9
	vpsrlq	$32, %ymm8, %ymm8
	vpblendd	$170, %ymm7, %ymm8, %ymm7
	vpmullw	%ymm11, %ymm7, %ymm11
	vpmulhw	%ymm10, %ymm7, %ymm7
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm7, %ymm9, %ymm12
	vpaddw	%ymm7, %ymm9, %ymm8
	vpaddw	%ymm11, %ymm12, %ymm7
	vpsubw	%ymm11, %ymm8, %ymm8
	vmovdqu	glob_data + 1344(%rip), %ymm10
	vmovdqu	glob_data + 1376(%rip), %ymm11
	vpsllq	$32, %ymm2, %ymm9
	vpblendd	$170, %ymm9, %ymm3, %ymm9
	vpsrlq	$32, %ymm3, %ymm3
	vpblendd	$170, %ymm2, %ymm3, %ymm2
	vpmullw	%ymm11, %ymm2, %ymm11
	vpmulhw	%ymm10, %ymm2, %ymm2
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm2, %ymm9, %ymm12
	vpaddw	%ymm2, %ymm9, %ymm3
	vpaddw	%ymm11, %ymm12, %ymm2
	vpsubw	%ymm11, %ymm3, %ymm3
	vmovdqu	glob_data + 1408(%rip), %ymm10
	vmovdqu	glob_data + 1440(%rip), %ymm11
	vpsllq	$32, %ymm4, %ymm9
	vpblendd	$170, %ymm9, %ymm5, %ymm9
	vpsrlq	$32, %ymm5, %ymm5
	vpblendd	$170, %ymm4, %ymm5, %ymm4
	vpmullw	%ymm11, %ymm4, %ymm5
	vpmulhw	%ymm10, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm4, %ymm9, %ymm12
	vpaddw	%ymm4, %ymm9, %ymm9
	vpaddw	%ymm5, %ymm12, %ymm4
	vpsubw	%ymm5, %ymm9, %ymm5
	vmovdqu	glob_data + 1472(%rip), %ymm10
	vmovdqu	glob_data + 1504(%rip), %ymm11
	vpsllq	$32, %ymm1, %ymm9
	vpblendd	$170, %ymm9, %ymm6, %ymm9
	vpsrlq	$32, %ymm6, %ymm6
	vpblendd	$170, %ymm1, %ymm6, %ymm1
	vpmullw	%ymm11, %ymm1, %ymm11
	vpmulhw	%ymm10, %ymm1, %ymm6
	vpmulhw	%ymm0, %ymm11, %ymm11
	vpsubw	%ymm6, %ymm9, %ymm1
	vpaddw	%ymm6, %ymm9, %ymm6
	vpaddw	%ymm11, %ymm1, %ymm1
	vpsubw	%ymm11, %ymm6, %ymm6
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm8, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 256(%rdi)
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm7, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm7, %ymm7
	vmovdqu	%ymm7, 288(%rdi)
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm3, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm3, %ymm3
	vmovdqu	%ymm3, 320(%rdi)
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm2, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm2, %ymm2
	vmovdqu	%ymm2, 352(%rdi)
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm5, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm5, %ymm5
	vmovdqu	%ymm5, 384(%rdi)
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm4, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm4, %ymm4
	vmovdqu	%ymm4, 416(%rdi)
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm6, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm6, %ymm6
	vmovdqu	%ymm6, 448(%rdi)
	vpbroadcastw	glob_data + 1536(%rip), %ymm9
	vpmulhrsw	%ymm1, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm1, %ymm1
	vmovdqu	%ymm1, 480(%rdi)
	ret
	.data
	.p2align	5
glob_data:
G$INNER_ZETAS:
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
G$ROUGH_RECIPROCAL:
	.byte	 10,   0
G$MODULUS:
	.byte	  1,  13
G$OUTER_ZETAS:
	.byte	236, 251, 236, 255,  10, 253,  10, 123, 153, 254, 153,  57,  19, 250,  19,   3
	.byte	213,   5, 213,  52, 142,   5, 142, 207,  31,   1,  31, 110, 202,   0, 202, 190
	.byte	 85, 255,  85, 174, 110,   2, 110, 108,  41,   6,  41, 241, 182,   0, 182, 194
	.byte	194,   3, 194,  41,  78, 251,  78,   5,  62, 250,  62, 212, 188,   5, 188, 121
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
