	.thumb
	.syntax unified
	.global	chacha20_block
	.thumb_func
	.type	chacha20_block, %function
chacha20_block:
	push	{lr}
	SUB 	lr, sp, #168
	BIC 	lr, lr, #3
	MOV 	r12, sp
	MOV 	sp, lr
	STR 	r11, [sp, #132]
	STR 	r10, [sp, #136]
	STR 	r9, [sp, #140]
	STR 	r8, [sp, #144]
	STR 	r7, [sp, #148]
	STR 	r6, [sp, #152]
	STR 	r5, [sp, #156]
	STR 	r4, [sp, #160]
	STR 	r12, [sp, #164]
	MOVw	r12, #:lower16:glob_data+0
	MOVT	r12, #:upper16:glob_data+0
	LDR 	lr, [r12]
	STR 	lr, [sp, #4]
	LDR 	lr, [r12, #4]
	STR 	lr, [sp, #8]
	LDR 	lr, [r12, #8]
	STR 	lr, [sp, #12]
	LDR 	lr, [r12, #12]
	STR 	lr, [sp, #16]
	LDR 	lr, [r1]
	STR 	lr, [sp, #20]
	LDR 	lr, [r1, #4]
	STR 	lr, [sp, #24]
	LDR 	lr, [r1, #8]
	STR 	lr, [sp, #28]
	LDR 	lr, [r1, #12]
	STR 	lr, [sp, #32]
	LDR 	lr, [r1, #16]
	STR 	lr, [sp, #36]
	LDR 	lr, [r1, #20]
	STR 	lr, [sp, #40]
	LDR 	lr, [r1, #24]
	STR 	lr, [sp, #44]
	LDR 	lr, [r1, #28]
	STR 	lr, [sp, #48]
	STR 	r2, [sp, #52]
	LDR 	lr, [r3]
	STR 	lr, [sp, #56]
	LDR 	lr, [r3, #4]
	STR 	lr, [sp, #60]
	LDR 	lr, [r3, #8]
	STR 	lr, [sp, #64]
	STR 	r0, [sp]
	LDR 	r0, [sp, #4]
	LDR 	r1, [sp, #8]
	LDR 	r2, [sp, #12]
	LDR 	r3, [sp, #16]
	LDR 	r12, [sp, #20]
	ROR 	r7, r12, #7
	LDR 	r12, [sp, #24]
	ROR 	r12, r12, #7
	LDR 	lr, [sp, #28]
	ROR 	lr, lr, #7
	LDR 	r4, [sp, #32]
	ROR 	r4, r4, #7
	LDR 	r5, [sp, #36]
	STR 	r5, [sp, #100]
	LDR 	r5, [sp, #40]
	STR 	r5, [sp, #104]
	LDR 	r5, [sp, #44]
	STR 	r5, [sp, #108]
	LDR 	r5, [sp, #48]
	STR 	r5, [sp, #112]
	LDR 	r9, [sp, #52]
	ROR 	r9, r9, #8
	LDR 	r10, [sp, #56]
	ROR 	r10, r10, #8
	LDR 	r8, [sp, #60]
	ROR 	r8, r8, #8
	LDR 	r5, [sp, #64]
	ROR 	r5, r5, #8
	MOV 	r6, #10
Lchacha20_block$1:
	LDR 	r11, [sp, #100]
	ADD 	r0, r0, r7, ror #25
	EOR 	r9, r0, r9, ror #24
	ADD 	r11, r11, r9, ror #16
	EOR 	r7, r11, r7, ror #25
	ADD 	r0, r0, r7, ror #20
	EOR 	r9, r0, r9, ror #16
	ADD 	r11, r11, r9, ror #24
	EOR 	r7, r11, r7, ror #20
	STR 	r11, [sp, #100]
	LDR 	r11, [sp, #104]
	ADD 	r1, r1, r12, ror #25
	EOR 	r10, r1, r10, ror #24
	ADD 	r11, r11, r10, ror #16
	EOR 	r12, r11, r12, ror #25
	ADD 	r1, r1, r12, ror #20
	EOR 	r10, r1, r10, ror #16
	ADD 	r11, r11, r10, ror #24
	EOR 	r12, r11, r12, ror #20
	STR 	r11, [sp, #104]
	LDR 	r11, [sp, #108]
	ADD 	r2, r2, lr, ror #25
	EOR 	r8, r2, r8, ror #24
	ADD 	r11, r11, r8, ror #16
	EOR 	lr, r11, lr, ror #25
	ADD 	r2, r2, lr, ror #20
	EOR 	r8, r2, r8, ror #16
	ADD 	r11, r11, r8, ror #24
	EOR 	lr, r11, lr, ror #20
	STR 	r11, [sp, #108]
	LDR 	r11, [sp, #112]
	ADD 	r3, r3, r4, ror #25
	EOR 	r5, r3, r5, ror #24
	ADD 	r11, r11, r5, ror #16
	EOR 	r4, r11, r4, ror #25
	ADD 	r3, r3, r4, ror #20
	EOR 	r5, r3, r5, ror #16
	ADD 	r11, r11, r5, ror #24
	EOR 	r4, r11, r4, ror #20
	STR 	r11, [sp, #112]
	LDR 	r11, [sp, #108]
	ADD 	r0, r0, r12, ror #25
	EOR 	r5, r0, r5, ror #24
	ADD 	r11, r11, r5, ror #16
	EOR 	r12, r11, r12, ror #25
	ADD 	r0, r0, r12, ror #20
	EOR 	r5, r0, r5, ror #16
	ADD 	r11, r11, r5, ror #24
	EOR 	r12, r11, r12, ror #20
	STR 	r11, [sp, #108]
	LDR 	r11, [sp, #112]
	ADD 	r1, r1, lr, ror #25
	EOR 	r9, r1, r9, ror #24
	ADD 	r11, r11, r9, ror #16
	EOR 	lr, r11, lr, ror #25
	ADD 	r1, r1, lr, ror #20
	EOR 	r9, r1, r9, ror #16
	ADD 	r11, r11, r9, ror #24
	EOR 	lr, r11, lr, ror #20
	STR 	r11, [sp, #112]
	LDR 	r11, [sp, #100]
	ADD 	r2, r2, r4, ror #25
	EOR 	r10, r2, r10, ror #24
	ADD 	r11, r11, r10, ror #16
	EOR 	r4, r11, r4, ror #25
	ADD 	r2, r2, r4, ror #20
	EOR 	r10, r2, r10, ror #16
	ADD 	r11, r11, r10, ror #24
	EOR 	r4, r11, r4, ror #20
	STR 	r11, [sp, #100]
	LDR 	r11, [sp, #104]
	ADD 	r3, r3, r7, ror #25
	EOR 	r8, r3, r8, ror #24
	ADD 	r11, r11, r8, ror #16
	EOR 	r7, r11, r7, ror #25
	ADD 	r3, r3, r7, ror #20
	EOR 	r8, r3, r8, ror #16
	ADD 	r11, r11, r8, ror #24
	EOR 	r7, r11, r7, ror #20
	STR 	r11, [sp, #104]
	SUB 	r6, r6, #1
	CMP 	r6, #0
	bne 	Lchacha20_block$1
	LDR 	r11, [sp, #4]
	ADD 	r0, r11, r0
	STR 	r0, [sp, #68]
	LDR 	r0, [sp, #8]
	ADD 	r0, r0, r1
	STR 	r0, [sp, #72]
	LDR 	r0, [sp, #12]
	ADD 	r0, r0, r2
	STR 	r0, [sp, #76]
	LDR 	r0, [sp, #16]
	ADD 	r0, r0, r3
	STR 	r0, [sp, #80]
	LDR 	r0, [sp, #20]
	ADD 	r0, r0, r7, ror #25
	STR 	r0, [sp, #84]
	LDR 	r0, [sp, #24]
	ADD 	r0, r0, r12, ror #25
	STR 	r0, [sp, #88]
	LDR 	r0, [sp, #28]
	ADD 	r0, r0, lr, ror #25
	STR 	r0, [sp, #92]
	LDR 	r0, [sp, #32]
	ADD 	r0, r0, r4, ror #25
	STR 	r0, [sp, #96]
	LDR 	r0, [sp, #36]
	LDR 	r1, [sp, #100]
	ADD 	r0, r0, r1
	STR 	r0, [sp, #100]
	LDR 	r0, [sp, #40]
	LDR 	r1, [sp, #104]
	ADD 	r0, r0, r1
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
	ADD 	r0, r0, r9, ror #24
	STR 	r0, [sp, #116]
	LDR 	r0, [sp, #56]
	ADD 	r0, r0, r10, ror #24
	STR 	r0, [sp, #120]
	LDR 	r0, [sp, #60]
	ADD 	r0, r0, r8, ror #24
	STR 	r0, [sp, #124]
	LDR 	r0, [sp, #64]
	ADD 	r0, r0, r5, ror #24
	STR 	r0, [sp, #128]
	LDR 	r0, [sp]
	LDR 	lr, [sp, #68]
	STR 	lr, [r0]
	LDR 	lr, [sp, #72]
	STR 	lr, [r0, #4]
	LDR 	lr, [sp, #76]
	STR 	lr, [r0, #8]
	LDR 	lr, [sp, #80]
	STR 	lr, [r0, #12]
	LDR 	lr, [sp, #84]
	STR 	lr, [r0, #16]
	LDR 	lr, [sp, #88]
	STR 	lr, [r0, #20]
	LDR 	lr, [sp, #92]
	STR 	lr, [r0, #24]
	LDR 	lr, [sp, #96]
	STR 	lr, [r0, #28]
	LDR 	lr, [sp, #100]
	STR 	lr, [r0, #32]
	LDR 	lr, [sp, #104]
	STR 	lr, [r0, #36]
	LDR 	lr, [sp, #108]
	STR 	lr, [r0, #40]
	LDR 	lr, [sp, #112]
	STR 	lr, [r0, #44]
	LDR 	lr, [sp, #116]
	STR 	lr, [r0, #48]
	LDR 	lr, [sp, #120]
	STR 	lr, [r0, #52]
	LDR 	lr, [sp, #124]
	STR 	lr, [r0, #56]
	LDR 	lr, [sp, #128]
	STR 	lr, [r0, #60]
	LDR 	r11, [sp, #132]
	LDR 	r10, [sp, #136]
	LDR 	r9, [sp, #140]
	LDR 	r8, [sp, #144]
	LDR 	r7, [sp, #148]
	LDR 	r6, [sp, #152]
	LDR 	r5, [sp, #156]
	LDR 	r4, [sp, #160]
	LDR 	sp, [sp, #164]
	pop 	{pc}
	.p2align	5
glob_data:
G$SIGMA:
	.byte	101, 120, 112,  97, 110, 100,  32,  51,  50,  45,  98, 121, 116, 101,  32, 107
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
