	.att_syntax
	.text
	.p2align	5
	.global	invntt
	.type	invntt, %function
invntt:
	vpbroadcastw	glob_data + 1546(%rip), %ymm0
	vmovdqu	(%rdi), %ymm1
	vmovdqu	32(%rdi), %ymm2
	vmovdqu	64(%rdi), %ymm3
	vmovdqu	96(%rdi), %ymm4
	vmovdqu	128(%rdi), %ymm5
	vmovdqu	160(%rdi), %ymm6
	vmovdqu	192(%rdi), %ymm7
	vmovdqu	224(%rdi), %ymm8
	vmovdqu	glob_data + 0(%rip), %ymm9
	vmovdqu	glob_data + 32(%rip), %ymm10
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
	vmovdqu	glob_data + 64(%rip), %ymm9
	vmovdqu	glob_data + 96(%rip), %ymm10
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
	vmovdqu	glob_data + 128(%rip), %ymm9
	vmovdqu	glob_data + 160(%rip), %ymm10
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
	vmovdqu	glob_data + 192(%rip), %ymm9
	vmovdqu	glob_data + 224(%rip), %ymm10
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
	vmovdqu	glob_data + 512(%rip), %ymm9
	vmovdqu	glob_data + 544(%rip), %ymm10
	vpsubw	%ymm1, %ymm2, %ymm11
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm10, %ymm11, %ymm2
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm9, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm9
	vpunpckhqdq	%ymm2, %ymm1, %ymm10
	vmovdqu	glob_data + 576(%rip), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm3, %ymm4, %ymm11
	vpaddw	%ymm4, %ymm3, %ymm3
	vpmullw	%ymm2, %ymm11, %ymm2
	vpmulhw	%ymm1, %ymm11, %ymm1
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpunpcklqdq	%ymm2, %ymm3, %ymm11
	vpunpckhqdq	%ymm2, %ymm3, %ymm12
	vmovdqu	glob_data + 640(%rip), %ymm1
	vmovdqu	glob_data + 672(%rip), %ymm2
	vpsubw	%ymm5, %ymm6, %ymm3
	vpaddw	%ymm6, %ymm5, %ymm4
	vpmullw	%ymm2, %ymm3, %ymm2
	vpmulhw	%ymm1, %ymm3, %ymm1
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpunpcklqdq	%ymm2, %ymm4, %ymm1
	vpunpckhqdq	%ymm2, %ymm4, %ymm2
	vmovdqu	glob_data + 704(%rip), %ymm5
	vmovdqu	glob_data + 736(%rip), %ymm3
	vpsubw	%ymm8, %ymm7, %ymm4
	vpaddw	%ymm7, %ymm8, %ymm6
	vpmullw	%ymm3, %ymm4, %ymm3
	vpmulhw	%ymm5, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm4, %ymm4
	vpunpcklqdq	%ymm4, %ymm6, %ymm3
	vpunpckhqdq	%ymm4, %ymm6, %ymm4
	vmovdqu	glob_data + 1024(%rip), %ymm6
	vmovdqu	glob_data + 1056(%rip), %ymm7
	vpsubw	%ymm9, %ymm10, %ymm8
	vpaddw	%ymm10, %ymm9, %ymm5
	vpmullw	%ymm7, %ymm8, %ymm7
	vpmulhw	%ymm6, %ymm8, %ymm9
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm7, %ymm9, %ymm6
	vpbroadcastw	glob_data + 1544(%rip), %ymm7
	vpmulhrsw	%ymm5, %ymm7, %ymm7
	vpmullw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm7, %ymm5, %ymm7
	vperm2i128	$32, %ymm6, %ymm7, %ymm5
	vperm2i128	$49, %ymm6, %ymm7, %ymm6
	vmovdqu	glob_data + 1088(%rip), %ymm9
	vmovdqu	glob_data + 1120(%rip), %ymm10
	vpsubw	%ymm11, %ymm12, %ymm8
	vpaddw	%ymm12, %ymm11, %ymm7
	vpmullw	%ymm10, %ymm8, %ymm10
	vpmulhw	%ymm9, %ymm8, %ymm9
	vpmulhw	%ymm0, %ymm10, %ymm8
	vpsubw	%ymm8, %ymm9, %ymm8
	vpbroadcastw	glob_data + 1544(%rip), %ymm9
	vpmulhrsw	%ymm7, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm7, %ymm9
	vperm2i128	$32, %ymm8, %ymm9, %ymm7
	vperm2i128	$49, %ymm8, %ymm9, %ymm8
	vmovdqu	glob_data + 1152(%rip), %ymm9
	vmovdqu	glob_data + 1184(%rip), %ymm10
	vpsubw	%ymm1, %ymm2, %ymm11
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm10, %ymm11, %ymm2
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm9, %ymm2
	vpbroadcastw	glob_data + 1544(%rip), %ymm9
	vpmulhrsw	%ymm1, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm1, %ymm1
	vperm2i128	$32, %ymm2, %ymm1, %ymm9
	vperm2i128	$49, %ymm2, %ymm1, %ymm10
	vmovdqu	glob_data + 1216(%rip), %ymm2
	vmovdqu	glob_data + 1248(%rip), %ymm11
	vpsubw	%ymm3, %ymm4, %ymm12
	vpaddw	%ymm4, %ymm3, %ymm1
	vpmullw	%ymm11, %ymm12, %ymm3
	vpmulhw	%ymm2, %ymm12, %ymm4
	vpmulhw	%ymm0, %ymm3, %ymm2
	vpsubw	%ymm2, %ymm4, %ymm2
	vpbroadcastw	glob_data + 1544(%rip), %ymm3
	vpmulhrsw	%ymm1, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm1, %ymm1
	vperm2i128	$32, %ymm2, %ymm1, %ymm4
	vperm2i128	$49, %ymm2, %ymm1, %ymm12
	vpbroadcastw	glob_data + 1608(%rip), %ymm2
	vpbroadcastw	glob_data + 1610(%rip), %ymm3
	vpsubw	%ymm5, %ymm6, %ymm11
	vpaddw	%ymm6, %ymm5, %ymm1
	vpmullw	%ymm3, %ymm11, %ymm3
	vpmulhw	%ymm2, %ymm11, %ymm2
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm3
	vpbroadcastw	glob_data + 1604(%rip), %ymm2
	vpbroadcastw	glob_data + 1606(%rip), %ymm11
	vpsubw	%ymm7, %ymm8, %ymm5
	vpaddw	%ymm8, %ymm7, %ymm8
	vpmullw	%ymm11, %ymm5, %ymm7
	vpmulhw	%ymm2, %ymm5, %ymm2
	vpmulhw	%ymm0, %ymm7, %ymm5
	vpsubw	%ymm5, %ymm2, %ymm2
	vpbroadcastw	glob_data + 1600(%rip), %ymm6
	vpbroadcastw	glob_data + 1602(%rip), %ymm7
	vpsubw	%ymm9, %ymm10, %ymm11
	vpaddw	%ymm10, %ymm9, %ymm5
	vpmullw	%ymm7, %ymm11, %ymm7
	vpmulhw	%ymm6, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm7, %ymm9, %ymm7
	vpbroadcastw	glob_data + 1596(%rip), %ymm6
	vpbroadcastw	glob_data + 1598(%rip), %ymm10
	vpsubw	%ymm4, %ymm12, %ymm9
	vpaddw	%ymm12, %ymm4, %ymm4
	vpmullw	%ymm10, %ymm9, %ymm10
	vpmulhw	%ymm6, %ymm9, %ymm9
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm9, %ymm6
	vpbroadcastw	glob_data + 1576(%rip), %ymm9
	vpbroadcastw	glob_data + 1578(%rip), %ymm10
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
	vpbroadcastw	glob_data + 1572(%rip), %ymm9
	vpbroadcastw	glob_data + 1574(%rip), %ymm10
	vpsubw	%ymm5, %ymm4, %ymm11
	vpaddw	%ymm4, %ymm5, %ymm12
	vpmullw	%ymm10, %ymm11, %ymm5
	vpmulhw	%ymm9, %ymm11, %ymm4
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm5, %ymm4, %ymm4
	vpsubw	%ymm7, %ymm6, %ymm5
	vpaddw	%ymm6, %ymm7, %ymm11
	vpmullw	%ymm10, %ymm5, %ymm7
	vpmulhw	%ymm9, %ymm5, %ymm9
	vpmulhw	%ymm0, %ymm7, %ymm5
	vpsubw	%ymm5, %ymm9, %ymm6
	vpbroadcastw	glob_data + 1560(%rip), %ymm5
	vpbroadcastw	glob_data + 1562(%rip), %ymm7
	vpsubw	%ymm1, %ymm12, %ymm9
	vpaddw	%ymm12, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm9, %ymm10
	vpmulhw	%ymm5, %ymm9, %ymm9
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm9, %ymm9
	vpsubw	%ymm3, %ymm11, %ymm12
	vpaddw	%ymm11, %ymm3, %ymm3
	vpmullw	%ymm7, %ymm12, %ymm10
	vpmulhw	%ymm5, %ymm12, %ymm11
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm11, %ymm10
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
	vpsubw	%ymm5, %ymm11, %ymm5
	vpbroadcastw	glob_data + 1544(%rip), %ymm7
	vpmulhrsw	%ymm1, %ymm7, %ymm7
	vpmullw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm7, %ymm1, %ymm1
	vmovdqu	%ymm1, (%rdi)
	vmovdqu	%ymm3, 32(%rdi)
	vmovdqu	%ymm4, 64(%rdi)
	vmovdqu	%ymm2, 96(%rdi)
	vmovdqu	%ymm9, 128(%rdi)
	vmovdqu	%ymm10, 160(%rdi)
	vmovdqu	%ymm8, 192(%rdi)
	vmovdqu	%ymm5, 224(%rdi)
	vmovdqu	256(%rdi), %ymm1
	vmovdqu	288(%rdi), %ymm2
	vmovdqu	320(%rdi), %ymm3
	vmovdqu	352(%rdi), %ymm4
	vmovdqu	384(%rdi), %ymm5
	vmovdqu	416(%rdi), %ymm6
	vmovdqu	448(%rdi), %ymm7
	vmovdqu	480(%rdi), %ymm8
	vmovdqu	glob_data + 256(%rip), %ymm9
	vmovdqu	glob_data + 288(%rip), %ymm10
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
	vmovdqu	glob_data + 320(%rip), %ymm9
	vmovdqu	glob_data + 352(%rip), %ymm10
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
	vmovdqu	glob_data + 384(%rip), %ymm9
	vmovdqu	glob_data + 416(%rip), %ymm10
	vpsubw	%ymm5, %ymm6, %ymm11
	vpaddw	%ymm6, %ymm5, %ymm6
	vpmullw	%ymm10, %ymm11, %ymm5
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm5, %ymm5
	vpsubw	%ymm5, %ymm9, %ymm10
	vpsllq	$32, %ymm10, %ymm5
	vpblendd	$170, %ymm5, %ymm6, %ymm5
	vpsrlq	$32, %ymm6, %ymm6
	vpblendd	$170, %ymm10, %ymm6, %ymm10
	vmovdqu	glob_data + 448(%rip), %ymm9
	vmovdqu	glob_data + 480(%rip), %ymm11
	vpsubw	%ymm7, %ymm8, %ymm12
	vpaddw	%ymm8, %ymm7, %ymm6
	vpmullw	%ymm11, %ymm12, %ymm7
	vpmulhw	%ymm9, %ymm12, %ymm9
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm7, %ymm9, %ymm8
	vpsllq	$32, %ymm8, %ymm7
	vpblendd	$170, %ymm7, %ymm6, %ymm7
	vpsrlq	$32, %ymm6, %ymm6
	vpblendd	$170, %ymm8, %ymm6, %ymm6
	vmovdqu	glob_data + 768(%rip), %ymm9
	vmovdqu	glob_data + 800(%rip), %ymm11
	vpsubw	%ymm1, %ymm2, %ymm8
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm11, %ymm8, %ymm2
	vpmulhw	%ymm9, %ymm8, %ymm9
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm9, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm8
	vpunpckhqdq	%ymm2, %ymm1, %ymm11
	vmovdqu	glob_data + 832(%rip), %ymm1
	vmovdqu	glob_data + 864(%rip), %ymm2
	vpsubw	%ymm3, %ymm4, %ymm9
	vpaddw	%ymm4, %ymm3, %ymm3
	vpmullw	%ymm2, %ymm9, %ymm2
	vpmulhw	%ymm1, %ymm9, %ymm1
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpunpcklqdq	%ymm2, %ymm3, %ymm9
	vpunpckhqdq	%ymm2, %ymm3, %ymm12
	vmovdqu	glob_data + 896(%rip), %ymm1
	vmovdqu	glob_data + 928(%rip), %ymm2
	vpsubw	%ymm5, %ymm10, %ymm3
	vpaddw	%ymm10, %ymm5, %ymm4
	vpmullw	%ymm2, %ymm3, %ymm2
	vpmulhw	%ymm1, %ymm3, %ymm1
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpunpcklqdq	%ymm2, %ymm4, %ymm1
	vpunpckhqdq	%ymm2, %ymm4, %ymm2
	vmovdqu	glob_data + 960(%rip), %ymm5
	vmovdqu	glob_data + 992(%rip), %ymm3
	vpsubw	%ymm7, %ymm6, %ymm4
	vpaddw	%ymm6, %ymm7, %ymm6
	vpmullw	%ymm3, %ymm4, %ymm3
	vpmulhw	%ymm5, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm4, %ymm4
	vpunpcklqdq	%ymm4, %ymm6, %ymm3
	vpunpckhqdq	%ymm4, %ymm6, %ymm4
	vmovdqu	glob_data + 1280(%rip), %ymm6
	vmovdqu	glob_data + 1312(%rip), %ymm7
	vpsubw	%ymm8, %ymm11, %ymm10
	vpaddw	%ymm11, %ymm8, %ymm5
	vpmullw	%ymm7, %ymm10, %ymm7
	vpmulhw	%ymm6, %ymm10, %ymm11
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm7, %ymm11, %ymm6
	vpbroadcastw	glob_data + 1544(%rip), %ymm7
	vpmulhrsw	%ymm5, %ymm7, %ymm7
	vpmullw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm7, %ymm5, %ymm7
	vperm2i128	$32, %ymm6, %ymm7, %ymm5
	vperm2i128	$49, %ymm6, %ymm7, %ymm6
	vmovdqu	glob_data + 1344(%rip), %ymm8
	vmovdqu	glob_data + 1376(%rip), %ymm10
	vpsubw	%ymm9, %ymm12, %ymm11
	vpaddw	%ymm12, %ymm9, %ymm7
	vpmullw	%ymm10, %ymm11, %ymm10
	vpmulhw	%ymm8, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm10, %ymm8
	vpsubw	%ymm8, %ymm9, %ymm8
	vpbroadcastw	glob_data + 1544(%rip), %ymm9
	vpmulhrsw	%ymm7, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm7, %ymm9
	vperm2i128	$32, %ymm8, %ymm9, %ymm7
	vperm2i128	$49, %ymm8, %ymm9, %ymm8
	vmovdqu	glob_data + 1408(%rip), %ymm9
	vmovdqu	glob_data + 1440(%rip), %ymm10
	vpsubw	%ymm1, %ymm2, %ymm11
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm10, %ymm11, %ymm2
	vpmulhw	%ymm9, %ymm11, %ymm9
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm9, %ymm2
	vpbroadcastw	glob_data + 1544(%rip), %ymm9
	vpmulhrsw	%ymm1, %ymm9, %ymm9
	vpmullw	%ymm0, %ymm9, %ymm9
	vpsubw	%ymm9, %ymm1, %ymm1
	vperm2i128	$32, %ymm2, %ymm1, %ymm9
	vperm2i128	$49, %ymm2, %ymm1, %ymm10
	vmovdqu	glob_data + 1472(%rip), %ymm2
	vmovdqu	glob_data + 1504(%rip), %ymm11
	vpsubw	%ymm3, %ymm4, %ymm12
	vpaddw	%ymm4, %ymm3, %ymm1
	vpmullw	%ymm11, %ymm12, %ymm3
	vpmulhw	%ymm2, %ymm12, %ymm2
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpbroadcastw	glob_data + 1544(%rip), %ymm3
	vpmulhrsw	%ymm1, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm1, %ymm1
	vperm2i128	$32, %ymm2, %ymm1, %ymm11
	vperm2i128	$49, %ymm2, %ymm1, %ymm12
	vpbroadcastw	glob_data + 1592(%rip), %ymm2
	vpbroadcastw	glob_data + 1594(%rip), %ymm3
	vpsubw	%ymm5, %ymm6, %ymm4
	vpaddw	%ymm6, %ymm5, %ymm1
	vpmullw	%ymm3, %ymm4, %ymm3
	vpmulhw	%ymm2, %ymm4, %ymm2
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpbroadcastw	glob_data + 1588(%rip), %ymm5
	vpbroadcastw	glob_data + 1590(%rip), %ymm3
	vpsubw	%ymm7, %ymm8, %ymm4
	vpaddw	%ymm8, %ymm7, %ymm7
	vpmullw	%ymm3, %ymm4, %ymm3
	vpmulhw	%ymm5, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm4, %ymm4
	vpbroadcastw	glob_data + 1584(%rip), %ymm5
	vpbroadcastw	glob_data + 1586(%rip), %ymm6
	vpsubw	%ymm9, %ymm10, %ymm8
	vpaddw	%ymm10, %ymm9, %ymm3
	vpmullw	%ymm6, %ymm8, %ymm10
	vpmulhw	%ymm5, %ymm8, %ymm9
	vpmulhw	%ymm0, %ymm10, %ymm5
	vpsubw	%ymm5, %ymm9, %ymm5
	vpbroadcastw	glob_data + 1580(%rip), %ymm8
	vpbroadcastw	glob_data + 1582(%rip), %ymm10
	vpsubw	%ymm11, %ymm12, %ymm9
	vpaddw	%ymm12, %ymm11, %ymm6
	vpmullw	%ymm10, %ymm9, %ymm10
	vpmulhw	%ymm8, %ymm9, %ymm9
	vpmulhw	%ymm0, %ymm10, %ymm8
	vpsubw	%ymm8, %ymm9, %ymm8
	vpbroadcastw	glob_data + 1568(%rip), %ymm9
	vpbroadcastw	glob_data + 1570(%rip), %ymm10
	vpsubw	%ymm1, %ymm7, %ymm11
	vpaddw	%ymm7, %ymm1, %ymm1
	vpmullw	%ymm10, %ymm11, %ymm7
	vpmulhw	%ymm9, %ymm11, %ymm11
	vpmulhw	%ymm0, %ymm7, %ymm7
	vpsubw	%ymm7, %ymm11, %ymm7
	vpsubw	%ymm2, %ymm4, %ymm11
	vpaddw	%ymm4, %ymm2, %ymm2
	vpmullw	%ymm10, %ymm11, %ymm10
	vpmulhw	%ymm9, %ymm11, %ymm4
	vpmulhw	%ymm0, %ymm10, %ymm10
	vpsubw	%ymm10, %ymm4, %ymm4
	vpbroadcastw	glob_data + 1564(%rip), %ymm9
	vpbroadcastw	glob_data + 1566(%rip), %ymm10
	vpsubw	%ymm3, %ymm6, %ymm12
	vpaddw	%ymm6, %ymm3, %ymm11
	vpmullw	%ymm10, %ymm12, %ymm3
	vpmulhw	%ymm9, %ymm12, %ymm6
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm6, %ymm6
	vpsubw	%ymm5, %ymm8, %ymm3
	vpaddw	%ymm8, %ymm5, %ymm12
	vpmullw	%ymm10, %ymm3, %ymm5
	vpmulhw	%ymm9, %ymm3, %ymm9
	vpmulhw	%ymm0, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm9, %ymm8
	vpbroadcastw	glob_data + 1556(%rip), %ymm5
	vpbroadcastw	glob_data + 1558(%rip), %ymm3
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
	vpmulhw	%ymm5, %ymm11, %ymm11
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm11, %ymm5
	vpbroadcastw	glob_data + 1544(%rip), %ymm3
	vpmulhrsw	%ymm1, %ymm3, %ymm3
	vpmullw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm1, %ymm1
	vmovdqu	%ymm1, 256(%rdi)
	vmovdqu	%ymm2, 288(%rdi)
	vmovdqu	%ymm6, 320(%rdi)
	vmovdqu	%ymm4, 352(%rdi)
	vmovdqu	%ymm9, 384(%rdi)
	vmovdqu	%ymm10, 416(%rdi)
	vmovdqu	%ymm7, 448(%rdi)
	vmovdqu	%ymm5, 480(%rdi)
	vpbroadcastw	glob_data + 1536(%rip), %ymm5
	vpbroadcastw	glob_data + 1538(%rip), %ymm3
	vpbroadcastw	glob_data + 1540(%rip), %ymm9
	vpbroadcastw	glob_data + 1542(%rip), %ymm7
	vmovdqu	(%rdi), %ymm1
	vmovdqu	256(%rdi), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm4, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm8
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm1, %ymm1
	vmovdqu	%ymm1, (%rdi)
	vmovdqu	%ymm2, 256(%rdi)
	vmovdqu	32(%rdi), %ymm1
	vmovdqu	288(%rdi), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm4, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm8
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm1, %ymm1
	vmovdqu	%ymm1, 32(%rdi)
	vmovdqu	%ymm2, 288(%rdi)
	vmovdqu	64(%rdi), %ymm1
	vmovdqu	320(%rdi), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm4, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm8
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm1, %ymm1
	vmovdqu	%ymm1, 64(%rdi)
	vmovdqu	%ymm2, 320(%rdi)
	vmovdqu	96(%rdi), %ymm1
	vmovdqu	352(%rdi), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm4, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm8
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm1, %ymm1
	vmovdqu	%ymm1, 96(%rdi)
	vmovdqu	%ymm2, 352(%rdi)
	vmovdqu	128(%rdi), %ymm1
	vmovdqu	384(%rdi), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm4, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm8
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm1, %ymm1
	vmovdqu	%ymm1, 128(%rdi)
	vmovdqu	%ymm2, 384(%rdi)
	vmovdqu	160(%rdi), %ymm1
	vmovdqu	416(%rdi), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm4, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm8
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm1, %ymm1
	vmovdqu	%ymm1, 160(%rdi)
	vmovdqu	%ymm2, 416(%rdi)
	vmovdqu	192(%rdi), %ymm1
	vmovdqu	448(%rdi), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm4, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm8
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm8, %ymm8
	vpsubw	%ymm8, %ymm1, %ymm1
	vmovdqu	%ymm1, 192(%rdi)
	vmovdqu	%ymm2, 448(%rdi)
	vmovdqu	224(%rdi), %ymm1
	vmovdqu	480(%rdi), %ymm2
	vpsubw	%ymm1, %ymm2, %ymm4
	vpaddw	%ymm2, %ymm1, %ymm1
	vpmullw	%ymm7, %ymm4, %ymm2
	vpmulhw	%ymm9, %ymm4, %ymm4
	vpmulhw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm2, %ymm4, %ymm2
	vpmullw	%ymm3, %ymm1, %ymm3
	vpmulhw	%ymm5, %ymm1, %ymm1
	vpmulhw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm3, %ymm1, %ymm1
	vmovdqu	%ymm1, 224(%rdi)
	vmovdqu	%ymm2, 480(%rdi)
	ret
	.data
	.p2align	5
glob_data:
G$INNER_ZETAS:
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
G$LAST_LAYER:
	.byte	161,   5, 161, 216, 117,   5, 117,  20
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
