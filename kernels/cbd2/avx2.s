	.att_syntax
	.text
	.p2align	5
	.global	cbd2
	.type	cbd2, %function
cbd2:
	vbroadcasti128	glob_data + 0(%rip), %ymm0
	vpbroadcastb	glob_data + 16(%rip), %ymm1
	vpmovzxbw	(%rsi), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm3
	vpmovsxbw	%xmm2, %ymm2
	vmovdqu	%ymm2, (%rdi)
	vpmovsxbw	%xmm3, %ymm2
	vmovdqu	%ymm2, 32(%rdi)
	vpmovzxbw	16(%rsi), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm3
	vpmovsxbw	%xmm2, %ymm2
	vmovdqu	%ymm2, 64(%rdi)
	vpmovsxbw	%xmm3, %ymm2
	vmovdqu	%ymm2, 96(%rdi)
	vpmovzxbw	32(%rsi), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm3
	vpmovsxbw	%xmm2, %ymm2
	vmovdqu	%ymm2, 128(%rdi)
	vpmovsxbw	%xmm3, %ymm2
	vmovdqu	%ymm2, 160(%rdi)
	vpmovzxbw	48(%rsi), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm3
	vpmovsxbw	%xmm2, %ymm2
	vmovdqu	%ymm2, 192(%rdi)
	vpmovsxbw	%xmm3, %ymm2
	vmovdqu	%ymm2, 224(%rdi)
	vpmovzxbw	64(%rsi), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm3
	vpmovsxbw	%xmm2, %ymm2
	vmovdqu	%ymm2, 256(%rdi)
	vpmovsxbw	%xmm3, %ymm2
	vmovdqu	%ymm2, 288(%rdi)
	vpmovzxbw	80(%rsi), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm3
	vpmovsxbw	%xmm2, %ymm2
	vmovdqu	%ymm2, 320(%rdi)
	vpmovsxbw	%xmm3, %ymm2
	vmovdqu	%ymm2, 352(%rdi)
	vpmovzxbw	96(%rsi), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm3
	vpmovsxbw	%xmm2, %ymm2
	vmovdqu	%ymm2, 384(%rdi)
	vpmovsxbw	%xmm3, %ymm2
	vmovdqu	%ymm2, 416(%rdi)
	vpmovzxbw	112(%rsi), %ymm2
	vpsllw	$4, %ymm2, %ymm3
	vpor	%ymm3, %ymm2, %ymm2
	vpand	%ymm1, %ymm2, %ymm2
	vpshufb	%ymm2, %ymm0, %ymm2
	vextracti128	$1, %ymm2, %xmm3
	vpmovsxbw	%xmm2, %ymm2
	vmovdqu	%ymm2, 448(%rdi)
	vpmovsxbw	%xmm3, %ymm2
	vmovdqu	%ymm2, 480(%rdi)
	ret
	.data
	.p2align	5
glob_data:
G$SAMPLES:
	.byte	  0,   1,   1,   2, 255,   0,   0,   1, 255,   0,   0,   1, 254, 255, 255,   0
G$NIBBLE:
	.byte	 15
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
