	.thumb
	.syntax unified
	.global	chacha20_xor
	.thumb_func
	.type	chacha20_xor, %function
chacha20_xor:
	push	{lr}
	SUB 	lr, sp, #176
	BIC 	lr, lr, #3
	MOV 	r12, sp
	MOV 	sp, lr
	STR 	r11, [sp, #140]
	STR 	r10, [sp, #144]
	STR 	r9, [sp, #148]
	STR 	r8, [sp, #152]
	STR 	r7, [sp, #156]
	STR 	r6, [sp, #160]
	STR 	r5, [sp, #164]
	STR 	r4, [sp, #168]
	STR 	r12, [sp, #172]
	MOVw	r12, #:lower16:glob_data+0
	MOVT	r12, #:upper16:glob_data+0
	LDR 	lr, [r12]
	STR 	lr, [sp, #12]
	LDR 	lr, [r12, #4]
	STR 	lr, [sp, #16]
	LDR 	lr, [r12, #8]
	STR 	lr, [sp, #20]
	LDR 	lr, [r12, #12]
	STR 	lr, [sp, #24]
	LDR 	lr, [r3]
	STR 	lr, [sp, #28]
	LDR 	lr, [r3, #4]
	STR 	lr, [sp, #32]
	LDR 	lr, [r3, #8]
	STR 	lr, [sp, #36]
	LDR 	lr, [r3, #12]
	STR 	lr, [sp, #40]
	LDR 	lr, [r3, #16]
	STR 	lr, [sp, #44]
	LDR 	lr, [r3, #20]
	STR 	lr, [sp, #48]
	LDR 	lr, [r3, #24]
	STR 	lr, [sp, #52]
	LDR 	lr, [r3, #28]
	STR 	lr, [sp, #56]
	LDR 	lr, [r3, #32]
	STR 	lr, [sp, #60]
	LDR 	lr, [r3, #36]
	STR 	lr, [sp, #64]
	LDR 	lr, [r3, #40]
	STR 	lr, [sp, #68]
	LDR 	lr, [r3, #44]
	STR 	lr, [sp, #72]
	b   	Lchacha20_xor$1
Lchacha20_xor$2:
	STR 	r0, [sp]
	STR 	r1, [sp, #4]
	STR 	r2, [sp, #8]
	LDR 	r0, [sp, #12]
	LDR 	r1, [sp, #16]
	LDR 	r2, [sp, #20]
	LDR 	r9, [sp, #24]
	LDR 	r3, [sp, #28]
	ROR 	r7, r3, #7
	LDR 	r3, [sp, #32]
	ROR 	r3, r3, #7
	LDR 	r12, [sp, #36]
	ROR 	r12, r12, #7
	LDR 	lr, [sp, #40]
	ROR 	lr, lr, #7
	LDR 	r4, [sp, #44]
	STR 	r4, [sp, #108]
	LDR 	r4, [sp, #48]
	STR 	r4, [sp, #112]
	LDR 	r4, [sp, #52]
	STR 	r4, [sp, #116]
	LDR 	r4, [sp, #56]
	STR 	r4, [sp, #120]
	LDR 	r10, [sp, #60]
	ROR 	r10, r10, #8
	LDR 	r4, [sp, #64]
	ROR 	r4, r4, #8
	LDR 	r8, [sp, #68]
	ROR 	r8, r8, #8
	LDR 	r5, [sp, #72]
	ROR 	r5, r5, #8
	MOV 	r6, #10
Lchacha20_xor$6:
	LDR 	r11, [sp, #108]
	ADD 	r0, r0, r7, ror #25
	EOR 	r10, r0, r10, ror #24
	ADD 	r11, r11, r10, ror #16
	EOR 	r7, r11, r7, ror #25
	ADD 	r0, r0, r7, ror #20
	EOR 	r10, r0, r10, ror #16
	ADD 	r11, r11, r10, ror #24
	EOR 	r7, r11, r7, ror #20
	STR 	r11, [sp, #108]
	LDR 	r11, [sp, #112]
	ADD 	r1, r1, r3, ror #25
	EOR 	r4, r1, r4, ror #24
	ADD 	r11, r11, r4, ror #16
	EOR 	r3, r11, r3, ror #25
	ADD 	r1, r1, r3, ror #20
	EOR 	r4, r1, r4, ror #16
	ADD 	r11, r11, r4, ror #24
	EOR 	r3, r11, r3, ror #20
	STR 	r11, [sp, #112]
	LDR 	r11, [sp, #116]
	ADD 	r2, r2, r12, ror #25
	EOR 	r8, r2, r8, ror #24
	ADD 	r11, r11, r8, ror #16
	EOR 	r12, r11, r12, ror #25
	ADD 	r2, r2, r12, ror #20
	EOR 	r8, r2, r8, ror #16
	ADD 	r11, r11, r8, ror #24
	EOR 	r12, r11, r12, ror #20
	STR 	r11, [sp, #116]
	LDR 	r11, [sp, #120]
	ADD 	r9, r9, lr, ror #25
	EOR 	r5, r9, r5, ror #24
	ADD 	r11, r11, r5, ror #16
	EOR 	lr, r11, lr, ror #25
	ADD 	r9, r9, lr, ror #20
	EOR 	r5, r9, r5, ror #16
	ADD 	r11, r11, r5, ror #24
	EOR 	lr, r11, lr, ror #20
	STR 	r11, [sp, #120]
	LDR 	r11, [sp, #116]
	ADD 	r0, r0, r3, ror #25
	EOR 	r5, r0, r5, ror #24
	ADD 	r11, r11, r5, ror #16
	EOR 	r3, r11, r3, ror #25
	ADD 	r0, r0, r3, ror #20
	EOR 	r5, r0, r5, ror #16
	ADD 	r11, r11, r5, ror #24
	EOR 	r3, r11, r3, ror #20
	STR 	r11, [sp, #116]
	LDR 	r11, [sp, #120]
	ADD 	r1, r1, r12, ror #25
	EOR 	r10, r1, r10, ror #24
	ADD 	r11, r11, r10, ror #16
	EOR 	r12, r11, r12, ror #25
	ADD 	r1, r1, r12, ror #20
	EOR 	r10, r1, r10, ror #16
	ADD 	r11, r11, r10, ror #24
	EOR 	r12, r11, r12, ror #20
	STR 	r11, [sp, #120]
	LDR 	r11, [sp, #108]
	ADD 	r2, r2, lr, ror #25
	EOR 	r4, r2, r4, ror #24
	ADD 	r11, r11, r4, ror #16
	EOR 	lr, r11, lr, ror #25
	ADD 	r2, r2, lr, ror #20
	EOR 	r4, r2, r4, ror #16
	ADD 	r11, r11, r4, ror #24
	EOR 	lr, r11, lr, ror #20
	STR 	r11, [sp, #108]
	LDR 	r11, [sp, #112]
	ADD 	r9, r9, r7, ror #25
	EOR 	r8, r9, r8, ror #24
	ADD 	r11, r11, r8, ror #16
	EOR 	r7, r11, r7, ror #25
	ADD 	r9, r9, r7, ror #20
	EOR 	r8, r9, r8, ror #16
	ADD 	r11, r11, r8, ror #24
	EOR 	r7, r11, r7, ror #20
	STR 	r11, [sp, #112]
	SUB 	r6, r6, #1
	CMP 	r6, #0
	bne 	Lchacha20_xor$6
	LDR 	r11, [sp, #12]
	ADD 	r0, r11, r0
	STR 	r0, [sp, #76]
	LDR 	r0, [sp, #16]
	ADD 	r0, r0, r1
	STR 	r0, [sp, #80]
	LDR 	r0, [sp, #20]
	ADD 	r0, r0, r2
	STR 	r0, [sp, #84]
	LDR 	r0, [sp, #24]
	ADD 	r0, r0, r9
	STR 	r0, [sp, #88]
	LDR 	r0, [sp, #28]
	ADD 	r0, r0, r7, ror #25
	STR 	r0, [sp, #92]
	LDR 	r0, [sp, #32]
	ADD 	r0, r0, r3, ror #25
	STR 	r0, [sp, #96]
	LDR 	r0, [sp, #36]
	ADD 	r0, r0, r12, ror #25
	STR 	r0, [sp, #100]
	LDR 	r0, [sp, #40]
	ADD 	r0, r0, lr, ror #25
	STR 	r0, [sp, #104]
	LDR 	r0, [sp, #44]
	LDR 	r1, [sp, #108]
	ADD 	r0, r0, r1
	STR 	r0, [sp, #108]
	LDR 	r0, [sp, #48]
	LDR 	r1, [sp, #112]
	ADD 	r0, r0, r1
	STR 	r0, [sp, #112]
	LDR 	r0, [sp, #52]
	LDR 	r1, [sp, #116]
	ADD 	r0, r0, r1
	STR 	r0, [sp, #116]
	LDR 	r0, [sp, #56]
	LDR 	r1, [sp, #120]
	ADD 	r0, r0, r1
	STR 	r0, [sp, #120]
	LDR 	r0, [sp, #60]
	ADD 	r0, r0, r10, ror #24
	STR 	r0, [sp, #124]
	LDR 	r0, [sp, #64]
	ADD 	r0, r0, r4, ror #24
	STR 	r0, [sp, #128]
	LDR 	r0, [sp, #68]
	ADD 	r0, r0, r8, ror #24
	STR 	r0, [sp, #132]
	LDR 	r0, [sp, #72]
	ADD 	r0, r0, r5, ror #24
	STR 	r0, [sp, #136]
	LDR 	r0, [sp]
	LDR 	r1, [sp, #4]
	LDR 	r2, [sp, #8]
	CMP 	r2, #64
	bcs 	Lchacha20_xor$3
	ADD 	r3, sp, #76
Lchacha20_xor$5:
	SUB 	r2, r2, #1
	LDRB	r12, [r1, r2]
	LDRB	lr, [r3, r2]
	EOR 	r12, r12, lr
	STRB	r12, [r0, r2]
	CMP 	r2, #0
	bne 	Lchacha20_xor$5
	b   	Lchacha20_xor$1
Lchacha20_xor$3:
	LDR 	r3, [r1]
	LDR 	lr, [sp, #76]
	EOR 	r3, r3, lr
	STR 	r3, [r0]
	LDR 	r3, [r1, #4]
	LDR 	lr, [sp, #80]
	EOR 	r3, r3, lr
	STR 	r3, [r0, #4]
	LDR 	r3, [r1, #8]
	LDR 	lr, [sp, #84]
	EOR 	r3, r3, lr
	STR 	r3, [r0, #8]
	LDR 	r3, [r1, #12]
	LDR 	lr, [sp, #88]
	EOR 	r3, r3, lr
	STR 	r3, [r0, #12]
	LDR 	r3, [r1, #16]
	LDR 	lr, [sp, #92]
	EOR 	r3, r3, lr
	STR 	r3, [r0, #16]
	LDR 	r3, [r1, #20]
	LDR 	lr, [sp, #96]
	EOR 	r3, r3, lr
	STR 	r3, [r0, #20]
	LDR 	r3, [r1, #24]
	LDR 	lr, [sp, #100]
	EOR 	r3, r3, lr
	STR 	r3, [r0, #24]
	LDR 	r3, [r1, #28]
	LDR 	lr, [sp, #104]
	EOR 	r3, r3, lr
	STR 	r3, [r0, #28]
	LDR 	r3, [r1, #32]
	LDR 	lr, [sp, #108]
	EOR 	r3, r3, lr
	STR 	r3, [r0, #32]
	LDR 	r3, [r1, #36]
	LDR 	lr, [sp, #112]
	EOR 	r3, r3, lr
	STR 	r3, [r0, #36]
	LDR 	r3, [r1, #40]
	LDR 	lr, [sp, #116]
	EOR 	r3, r3, lr
	STR 	r3, [r0, #40]
	LDR 	r3, [r1, #44]
	LDR 	lr, [sp, #120]
	EOR 	r3, r3, lr
	STR 	r3, [r0, #44]
	LDR 	r3, [r1, #48]
	LDR 	lr, [sp, #124]
	EOR 	r3, r3, lr
	STR 	r3, [r0, #48]
	LDR 	r3, [r1, #52]
	LDR 	lr, [sp, #128]
	EOR 	r3, r3, lr
	STR 	r3, [r0, #52]
	LDR 	r3, [r1, #56]
	LDR 	lr, [sp, #132]
	EOR 	r3, r3, lr
	STR 	r3, [r0, #56]
	LDR 	r3, [r1, #60]
	LDR 	lr, [sp, #136]
	EOR 	r3, r3, lr
	STR 	r3, [r0, #60]
	LDR 	lr, [sp, #60]
	ADD 	lr, lr, #1
	STR 	lr, [sp, #60]
	ADD 	r1, r1, #64
	ADD 	r0, r0, #64
	SUB 	r2, r2, #64
Lchacha20_xor$4:
Lchacha20_xor$1:
	CMP 	r2, #0
	bhi 	Lchacha20_xor$2
	LDR 	r11, [sp, #140]
	LDR 	r10, [sp, #144]
	LDR 	r9, [sp, #148]
	LDR 	r8, [sp, #152]
	LDR 	r7, [sp, #156]
	LDR 	r6, [sp, #160]
	LDR 	r5, [sp, #164]
	LDR 	r4, [sp, #168]
	LDR 	sp, [sp, #172]
	pop 	{pc}
	.p2align	5
glob_data:
G$SIGMA:
	.byte	101, 120, 112,  97, 110, 100,  32,  51,  50,  45,  98, 121, 116, 101,  32, 107
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
