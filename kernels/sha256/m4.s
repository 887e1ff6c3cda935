	.thumb
	.syntax unified
	.global	sha256_compress
	.thumb_func
	.type	sha256_compress, %function
sha256_compress:
	push	{lr}
	SUB 	lr, sp, #104
	BIC 	lr, lr, #3
	MOV 	r12, sp
	MOV 	sp, lr
	STR 	r11, [sp, #68]
	STR 	r10, [sp, #72]
	STR 	r9, [sp, #76]
	STR 	r8, [sp, #80]
	STR 	r7, [sp, #84]
	STR 	r6, [sp, #88]
	STR 	r5, [sp, #92]
	STR 	r4, [sp, #96]
	STR 	r12, [sp, #100]
	LDR 	r2, [r0]
	LDR 	r12, [r0, #4]
	LDR 	lr, [r0, #8]
	LDR 	r4, [r0, #12]
	LDR 	r3, [r0, #16]
	LDR 	r5, [r0, #20]
	LDR 	r8, [r0, #24]
	LDR 	r6, [r0, #28]
	STR 	r0, [sp]
	MOVw	r0, #:lower16:glob_data+0
	MOVT	r0, #:upper16:glob_data+0
	LDR 	r7, [r1]
	REV 	r7, r7
	STR 	r7, [sp, #4]
	LDR 	r9, [r0]
	ADD 	r6, r6, r7
	ADD 	r6, r6, r9
	EOR 	r7, r5, r8
	AND 	r7, r7, r3
	EOR 	r7, r7, r8
	ADD 	r6, r6, r7
	EOR 	r7, r3, r3, ror #5
	EOR 	r7, r7, r3, ror #19
	ADD 	r7, r6, r7, ror #6
	ADD 	r6, r4, r7
	EOR 	r4, r2, r2, ror #11
	EOR 	r4, r4, r2, ror #20
	ADD 	r4, r7, r4, ror #2
	ORR 	r7, r2, r12
	AND 	r9, r2, r12
	AND 	r7, r7, lr
	ORR 	r7, r7, r9
	ADD 	r7, r4, r7
	LDR 	r4, [r1, #4]
	REV 	r4, r4
	STR 	r4, [sp, #8]
	LDR 	r9, [r0, #4]
	ADD 	r8, r8, r4
	ADD 	r8, r8, r9
	EOR 	r4, r3, r5
	AND 	r4, r4, r6
	EOR 	r4, r4, r5
	ADD 	r8, r8, r4
	EOR 	r4, r6, r6, ror #5
	EOR 	r4, r4, r6, ror #19
	ADD 	r4, r8, r4, ror #6
	ADD 	r8, lr, r4
	EOR 	lr, r7, r7, ror #11
	EOR 	lr, lr, r7, ror #20
	ADD 	lr, r4, lr, ror #2
	ORR 	r4, r7, r2
	AND 	r9, r7, r2
	AND 	r4, r4, r12
	ORR 	r4, r4, r9
	ADD 	r9, lr, r4
	LDR 	lr, [r1, #8]
	REV 	lr, lr
	STR 	lr, [sp, #12]
	LDR 	r4, [r0, #8]
	ADD 	lr, r5, lr
	ADD 	lr, lr, r4
	EOR 	r4, r6, r3
	AND 	r4, r4, r8
	EOR 	r4, r4, r3
	ADD 	lr, lr, r4
	EOR 	r4, r8, r8, ror #5
	EOR 	r4, r4, r8, ror #19
	ADD 	lr, lr, r4, ror #6
	ADD 	r12, r12, lr
	EOR 	r4, r9, r9, ror #11
	EOR 	r4, r4, r9, ror #20
	ADD 	lr, lr, r4, ror #2
	ORR 	r4, r9, r7
	AND 	r5, r9, r7
	AND 	r4, r4, r2
	ORR 	r4, r4, r5
	ADD 	lr, lr, r4
	LDR 	r4, [r1, #12]
	REV 	r4, r4
	STR 	r4, [sp, #16]
	LDR 	r5, [r0, #12]
	ADD 	r3, r3, r4
	ADD 	r3, r3, r5
	EOR 	r4, r8, r6
	AND 	r4, r4, r12
	EOR 	r4, r4, r6
	ADD 	r3, r3, r4
	EOR 	r4, r12, r12, ror #5
	EOR 	r4, r4, r12, ror #19
	ADD 	r3, r3, r4, ror #6
	ADD 	r4, r2, r3
	EOR 	r2, lr, lr, ror #11
	EOR 	r2, r2, lr, ror #20
	ADD 	r3, r3, r2, ror #2
	ORR 	r2, lr, r9
	AND 	r5, lr, r9
	AND 	r2, r2, r7
	ORR 	r2, r2, r5
	ADD 	r5, r3, r2
	LDR 	r2, [r1, #16]
	REV 	r2, r2
	STR 	r2, [sp, #20]
	LDR 	r3, [r0, #16]
	ADD 	r2, r6, r2
	ADD 	r2, r2, r3
	EOR 	r3, r12, r8
	AND 	r3, r3, r4
	EOR 	r3, r3, r8
	ADD 	r3, r2, r3
	EOR 	r2, r4, r4, ror #5
	EOR 	r2, r2, r4, ror #19
	ADD 	r3, r3, r2, ror #6
	ADD 	r10, r7, r3
	EOR 	r2, r5, r5, ror #11
	EOR 	r2, r2, r5, ror #20
	ADD 	r2, r3, r2, ror #2
	ORR 	r3, r5, lr
	AND 	r6, r5, lr
	AND 	r3, r3, r9
	ORR 	r3, r3, r6
	ADD 	r11, r2, r3
	LDR 	r2, [r1, #20]
	REV 	r2, r2
	STR 	r2, [sp, #24]
	LDR 	r3, [r0, #20]
	ADD 	r2, r8, r2
	ADD 	r2, r2, r3
	EOR 	r3, r4, r12
	AND 	r3, r3, r10
	EOR 	r3, r3, r12
	ADD 	r3, r2, r3
	EOR 	r2, r10, r10, ror #5
	EOR 	r2, r2, r10, ror #19
	ADD 	r3, r3, r2, ror #6
	ADD 	r2, r9, r3
	EOR 	r7, r11, r11, ror #11
	EOR 	r7, r7, r11, ror #20
	ADD 	r3, r3, r7, ror #2
	ORR 	r6, r11, r5
	AND 	r9, r11, r5
	AND 	r6, r6, lr
	ORR 	r6, r6, r9
	ADD 	r3, r3, r6
	LDR 	r7, [r1, #24]
	REV 	r7, r7
	STR 	r7, [sp, #28]
	LDR 	r6, [r0, #24]
	ADD 	r12, r12, r7
	ADD 	r12, r12, r6
	EOR 	r6, r10, r4
	AND 	r6, r6, r2
	EOR 	r6, r6, r4
	ADD 	r12, r12, r6
	EOR 	r7, r2, r2, ror #5
	EOR 	r7, r7, r2, ror #19
	ADD 	r12, r12, r7, ror #6
	ADD 	r6, lr, r12
	EOR 	lr, r3, r3, ror #11
	EOR 	lr, lr, r3, ror #20
	ADD 	r12, r12, lr, ror #2
	ORR 	lr, r3, r11
	AND 	r9, r3, r11
	AND 	lr, lr, r5
	ORR 	lr, lr, r9
	ADD 	r7, r12, lr
	LDR 	lr, [r1, #28]
	REV 	lr, lr
	STR 	lr, [sp, #32]
	LDR 	r12, [r0, #28]
	ADD 	lr, r4, lr
	ADD 	lr, lr, r12
	EOR 	r12, r2, r10
	AND 	r12, r12, r6
	EOR 	r12, r12, r10
	ADD 	r12, lr, r12
	EOR 	lr, r6, r6, ror #5
	EOR 	lr, lr, r6, ror #19
	ADD 	r12, r12, lr, ror #6
	ADD 	r8, r5, r12
	EOR 	lr, r7, r7, ror #11
	EOR 	lr, lr, r7, ror #20
	ADD 	lr, r12, lr, ror #2
	ORR 	r12, r7, r3
	AND 	r5, r7, r3
	AND 	r12, r12, r11
	ORR 	r12, r12, r5
	ADD 	r9, lr, r12
	LDR 	lr, [r1, #32]
	REV 	lr, lr
	STR 	lr, [sp, #36]
	LDR 	r12, [r0, #32]
	ADD 	lr, r10, lr
	ADD 	lr, lr, r12
	EOR 	r12, r6, r2
	AND 	r12, r12, r8
	EOR 	r12, r12, r2
	ADD 	r12, lr, r12
	EOR 	lr, r8, r8, ror #5
	EOR 	lr, lr, r8, ror #19
	ADD 	lr, r12, lr, ror #6
	ADD 	r12, r11, lr
	EOR 	r4, r9, r9, ror #11
	EOR 	r4, r4, r9, ror #20
	ADD 	lr, lr, r4, ror #2
	ORR 	r4, r9, r7
	AND 	r5, r9, r7
	AND 	r4, r4, r3
	ORR 	r4, r4, r5
	ADD 	lr, lr, r4
	LDR 	r4, [r1, #36]
	REV 	r4, r4
	STR 	r4, [sp, #40]
	LDR 	r5, [r0, #36]
	ADD 	r2, r2, r4
	ADD 	r2, r2, r5
	EOR 	r4, r8, r6
	AND 	r4, r4, r12
	EOR 	r4, r4, r6
	ADD 	r2, r2, r4
	EOR 	r4, r12, r12, ror #5
	EOR 	r4, r4, r12, ror #19
	ADD 	r2, r2, r4, ror #6
	ADD 	r4, r3, r2
	EOR 	r3, lr, lr, ror #11
	EOR 	r3, r3, lr, ror #20
	ADD 	r2, r2, r3, ror #2
	ORR 	r3, lr, r9
	AND 	r5, lr, r9
	AND 	r3, r3, r7
	ORR 	r3, r3, r5
	ADD 	r5, r2, r3
	LDR 	r2, [r1, #40]
	REV 	r2, r2
	STR 	r2, [sp, #44]
	LDR 	r3, [r0, #40]
	ADD 	r2, r6, r2
	ADD 	r2, r2, r3
	EOR 	r3, r12, r8
	AND 	r3, r3, r4
	EOR 	r3, r3, r8
	ADD 	r2, r2, r3
	EOR 	r3, r4, r4, ror #5
	EOR 	r3, r3, r4, ror #19
	ADD 	r2, r2, r3, ror #6
	ADD 	r6, r7, r2
	EOR 	r3, r5, r5, ror #11
	EOR 	r3, r3, r5, ror #20
	ADD 	r2, r2, r3, ror #2
	ORR 	r3, r5, lr
	AND 	r7, r5, lr
	AND 	r3, r3, r9
	ORR 	r3, r3, r7
	ADD 	r7, r2, r3
	LDR 	r2, [r1, #44]
	REV 	r2, r2
	STR 	r2, [sp, #48]
	LDR 	r3, [r0, #44]
	ADD 	r2, r8, r2
	ADD 	r2, r2, r3
	EOR 	r3, r4, r12
	AND 	r3, r3, r6
	EOR 	r3, r3, r12
	ADD 	r2, r2, r3
	EOR 	r3, r6, r6, ror #5
	EOR 	r3, r3, r6, ror #19
	ADD 	r3, r2, r3, ror #6
	ADD 	r2, r9, r3
	EOR 	r8, r7, r7, ror #11
	EOR 	r8, r8, r7, ror #20
	ADD 	r3, r3, r8, ror #2
	ORR 	r8, r7, r5
	AND 	r9, r7, r5
	AND 	r8, r8, lr
	ORR 	r8, r8, r9
	ADD 	r3, r3, r8
	LDR 	r8, [r1, #48]
	REV 	r8, r8
	STR 	r8, [sp, #52]
	LDR 	r9, [r0, #48]
	ADD 	r12, r12, r8
	ADD 	r12, r12, r9
	EOR 	r8, r6, r4
	AND 	r8, r8, r2
	EOR 	r8, r8, r4
	ADD 	r12, r12, r8
	EOR 	r8, r2, r2, ror #5
	EOR 	r8, r8, r2, ror #19
	ADD 	r8, r12, r8, ror #6
	ADD 	r12, lr, r8
	EOR 	lr, r3, r3, ror #11
	EOR 	lr, lr, r3, ror #20
	ADD 	lr, r8, lr, ror #2
	ORR 	r8, r3, r7
	AND 	r9, r3, r7
	AND 	r8, r8, r5
	ORR 	r8, r8, r9
	ADD 	lr, lr, r8
	LDR 	r8, [r1, #52]
	REV 	r8, r8
	STR 	r8, [sp, #56]
	LDR 	r9, [r0, #52]
	ADD 	r4, r4, r8
	ADD 	r4, r4, r9
	EOR 	r8, r2, r6
	AND 	r8, r8, r12
	EOR 	r8, r8, r6
	ADD 	r4, r4, r8
	EOR 	r8, r12, r12, ror #5
	EOR 	r8, r8, r12, ror #19
	ADD 	r8, r4, r8, ror #6
	ADD 	r4, r5, r8
	EOR 	r5, lr, lr, ror #11
	EOR 	r5, r5, lr, ror #20
	ADD 	r5, r8, r5, ror #2
	ORR 	r8, lr, r3
	AND 	r9, lr, r3
	AND 	r8, r8, r7
	ORR 	r8, r8, r9
	ADD 	r5, r5, r8
	LDR 	r8, [r1, #56]
	REV 	r8, r8
	STR 	r8, [sp, #60]
	LDR 	r9, [r0, #56]
	ADD 	r6, r6, r8
	ADD 	r6, r6, r9
	EOR 	r8, r12, r2
	AND 	r8, r8, r4
	EOR 	r8, r8, r2
	ADD 	r6, r6, r8
	EOR 	r8, r4, r4, ror #5
	EOR 	r8, r8, r4, ror #19
	ADD 	r8, r6, r8, ror #6
	ADD 	r6, r7, r8
	EOR 	r7, r5, r5, ror #11
	EOR 	r7, r7, r5, ror #20
	ADD 	r7, r8, r7, ror #2
	ORR 	r8, r5, lr
	AND 	r9, r5, lr
	AND 	r8, r8, r3
	ORR 	r8, r8, r9
	ADD 	r7, r7, r8
	LDR 	r1, [r1, #60]
	REV 	r1, r1
	STR 	r1, [sp, #64]
	LDR 	r0, [r0, #60]
	ADD 	r1, r2, r1
	ADD 	r1, r1, r0
	EOR 	r0, r4, r12
	AND 	r0, r0, r6
	EOR 	r0, r0, r12
	ADD 	r2, r1, r0
	EOR 	r0, r6, r6, ror #5
	EOR 	r0, r0, r6, ror #19
	ADD 	r0, r2, r0, ror #6
	ADD 	r2, r3, r0
	EOR 	r3, r7, r7, ror #11
	EOR 	r3, r3, r7, ror #20
	ADD 	r1, r0, r3, ror #2
	ORR 	r0, r7, r5
	AND 	r3, r7, r5
	AND 	r0, r0, lr
	ORR 	r0, r0, r3
	ADD 	r3, r1, r0
	MOV 	r0, #64
Lsha256_compress$1:
	MOVw	r1, #:lower16:glob_data+0
	MOVT	r1, #:upper16:glob_data+0
	ADD 	r1, r1, r0
	LDR 	r8, [sp, #4]
	LDR 	r9, [sp, #40]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #8]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #60]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #4]
	LDR 	r9, [r1]
	ADD 	r12, r12, r8
	ADD 	r12, r12, r9
	EOR 	r8, r6, r4
	AND 	r8, r8, r2
	EOR 	r8, r8, r4
	ADD 	r12, r12, r8
	EOR 	r8, r2, r2, ror #5
	EOR 	r8, r8, r2, ror #19
	ADD 	r8, r12, r8, ror #6
	ADD 	r12, lr, r8
	EOR 	lr, r3, r3, ror #11
	EOR 	lr, lr, r3, ror #20
	ADD 	lr, r8, lr, ror #2
	ORR 	r8, r3, r7
	AND 	r9, r3, r7
	AND 	r8, r8, r5
	ORR 	r8, r8, r9
	ADD 	lr, lr, r8
	LDR 	r8, [sp, #8]
	LDR 	r9, [sp, #44]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #12]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #64]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #8]
	LDR 	r9, [r1, #4]
	ADD 	r8, r4, r8
	ADD 	r8, r8, r9
	EOR 	r4, r2, r6
	AND 	r4, r4, r12
	EOR 	r4, r4, r6
	ADD 	r4, r8, r4
	EOR 	r8, r12, r12, ror #5
	EOR 	r8, r8, r12, ror #19
	ADD 	r8, r4, r8, ror #6
	ADD 	r4, r5, r8
	EOR 	r5, lr, lr, ror #11
	EOR 	r5, r5, lr, ror #20
	ADD 	r8, r8, r5, ror #2
	ORR 	r5, lr, r3
	AND 	r9, lr, r3
	AND 	r5, r5, r7
	ORR 	r5, r5, r9
	ADD 	r5, r8, r5
	LDR 	r8, [sp, #12]
	LDR 	r9, [sp, #48]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #16]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #4]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #12]
	LDR 	r9, [r1, #8]
	ADD 	r6, r6, r8
	ADD 	r6, r6, r9
	EOR 	r8, r12, r2
	AND 	r8, r8, r4
	EOR 	r8, r8, r2
	ADD 	r6, r6, r8
	EOR 	r8, r4, r4, ror #5
	EOR 	r8, r8, r4, ror #19
	ADD 	r8, r6, r8, ror #6
	ADD 	r6, r7, r8
	EOR 	r7, r5, r5, ror #11
	EOR 	r7, r7, r5, ror #20
	ADD 	r7, r8, r7, ror #2
	ORR 	r8, r5, lr
	AND 	r9, r5, lr
	AND 	r8, r8, r3
	ORR 	r8, r8, r9
	ADD 	r7, r7, r8
	LDR 	r8, [sp, #16]
	LDR 	r9, [sp, #52]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #20]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #8]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #16]
	LDR 	r9, [r1, #12]
	ADD 	r2, r2, r8
	ADD 	r2, r2, r9
	EOR 	r8, r4, r12
	AND 	r8, r8, r6
	EOR 	r8, r8, r12
	ADD 	r2, r2, r8
	EOR 	r8, r6, r6, ror #5
	EOR 	r8, r8, r6, ror #19
	ADD 	r8, r2, r8, ror #6
	ADD 	r2, r3, r8
	EOR 	r3, r7, r7, ror #11
	EOR 	r3, r3, r7, ror #20
	ADD 	r3, r8, r3, ror #2
	ORR 	r8, r7, r5
	AND 	r9, r7, r5
	AND 	r8, r8, lr
	ORR 	r8, r8, r9
	ADD 	r3, r3, r8
	LDR 	r8, [sp, #20]
	LDR 	r9, [sp, #56]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #24]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #12]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #20]
	LDR 	r9, [r1, #16]
	ADD 	r12, r12, r8
	ADD 	r12, r12, r9
	EOR 	r8, r6, r4
	AND 	r8, r8, r2
	EOR 	r8, r8, r4
	ADD 	r12, r12, r8
	EOR 	r8, r2, r2, ror #5
	EOR 	r8, r8, r2, ror #19
	ADD 	r8, r12, r8, ror #6
	ADD 	r12, lr, r8
	EOR 	lr, r3, r3, ror #11
	EOR 	lr, lr, r3, ror #20
	ADD 	lr, r8, lr, ror #2
	ORR 	r8, r3, r7
	AND 	r9, r3, r7
	AND 	r8, r8, r5
	ORR 	r8, r8, r9
	ADD 	lr, lr, r8
	LDR 	r8, [sp, #24]
	LDR 	r9, [sp, #60]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #28]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #16]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #24]
	LDR 	r9, [r1, #20]
	ADD 	r4, r4, r8
	ADD 	r4, r4, r9
	EOR 	r8, r2, r6
	AND 	r8, r8, r12
	EOR 	r8, r8, r6
	ADD 	r4, r4, r8
	EOR 	r8, r12, r12, ror #5
	EOR 	r8, r8, r12, ror #19
	ADD 	r8, r4, r8, ror #6
	ADD 	r4, r5, r8
	EOR 	r5, lr, lr, ror #11
	EOR 	r5, r5, lr, ror #20
	ADD 	r5, r8, r5, ror #2
	ORR 	r8, lr, r3
	AND 	r9, lr, r3
	AND 	r8, r8, r7
	ORR 	r8, r8, r9
	ADD 	r5, r5, r8
	LDR 	r8, [sp, #28]
	LDR 	r9, [sp, #64]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #32]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #20]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #28]
	LDR 	r9, [r1, #24]
	ADD 	r6, r6, r8
	ADD 	r6, r6, r9
	EOR 	r8, r12, r2
	AND 	r8, r8, r4
	EOR 	r8, r8, r2
	ADD 	r6, r6, r8
	EOR 	r8, r4, r4, ror #5
	EOR 	r8, r8, r4, ror #19
	ADD 	r8, r6, r8, ror #6
	ADD 	r6, r7, r8
	EOR 	r7, r5, r5, ror #11
	EOR 	r7, r7, r5, ror #20
	ADD 	r7, r8, r7, ror #2
	ORR 	r8, r5, lr
	AND 	r9, r5, lr
	AND 	r8, r8, r3
	ORR 	r8, r8, r9
	ADD 	r7, r7, r8
	LDR 	r8, [sp, #32]
	LDR 	r9, [sp, #4]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #36]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #24]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #32]
	LDR 	r9, [r1, #28]
	ADD 	r2, r2, r8
	ADD 	r2, r2, r9
	EOR 	r8, r4, r12
	AND 	r8, r8, r6
	EOR 	r8, r8, r12
	ADD 	r2, r2, r8
	EOR 	r8, r6, r6, ror #5
	EOR 	r8, r8, r6, ror #19
	ADD 	r8, r2, r8, ror #6
	ADD 	r2, r3, r8
	EOR 	r3, r7, r7, ror #11
	EOR 	r3, r3, r7, ror #20
	ADD 	r3, r8, r3, ror #2
	ORR 	r8, r7, r5
	AND 	r9, r7, r5
	AND 	r8, r8, lr
	ORR 	r8, r8, r9
	ADD 	r3, r3, r8
	LDR 	r8, [sp, #36]
	LDR 	r9, [sp, #8]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #40]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #28]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #36]
	LDR 	r9, [r1, #32]
	ADD 	r12, r12, r8
	ADD 	r12, r12, r9
	EOR 	r8, r6, r4
	AND 	r8, r8, r2
	EOR 	r8, r8, r4
	ADD 	r12, r12, r8
	EOR 	r8, r2, r2, ror #5
	EOR 	r8, r8, r2, ror #19
	ADD 	r8, r12, r8, ror #6
	ADD 	r12, lr, r8
	EOR 	lr, r3, r3, ror #11
	EOR 	lr, lr, r3, ror #20
	ADD 	lr, r8, lr, ror #2
	ORR 	r8, r3, r7
	AND 	r9, r3, r7
	AND 	r8, r8, r5
	ORR 	r8, r8, r9
	ADD 	lr, lr, r8
	LDR 	r8, [sp, #40]
	LDR 	r9, [sp, #12]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #44]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #32]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #40]
	LDR 	r9, [r1, #36]
	ADD 	r8, r4, r8
	ADD 	r8, r8, r9
	EOR 	r4, r2, r6
	AND 	r4, r4, r12
	EOR 	r4, r4, r6
	ADD 	r4, r8, r4
	EOR 	r8, r12, r12, ror #5
	EOR 	r8, r8, r12, ror #19
	ADD 	r8, r4, r8, ror #6
	ADD 	r4, r5, r8
	EOR 	r5, lr, lr, ror #11
	EOR 	r5, r5, lr, ror #20
	ADD 	r8, r8, r5, ror #2
	ORR 	r5, lr, r3
	AND 	r9, lr, r3
	AND 	r5, r5, r7
	ORR 	r5, r5, r9
	ADD 	r5, r8, r5
	LDR 	r8, [sp, #44]
	LDR 	r9, [sp, #16]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #48]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #36]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #44]
	LDR 	r9, [r1, #40]
	ADD 	r6, r6, r8
	ADD 	r6, r6, r9
	EOR 	r8, r12, r2
	AND 	r8, r8, r4
	EOR 	r8, r8, r2
	ADD 	r6, r6, r8
	EOR 	r8, r4, r4, ror #5
	EOR 	r8, r8, r4, ror #19
	ADD 	r8, r6, r8, ror #6
	ADD 	r6, r7, r8
	EOR 	r7, r5, r5, ror #11
	EOR 	r7, r7, r5, ror #20
	ADD 	r7, r8, r7, ror #2
	ORR 	r8, r5, lr
	AND 	r9, r5, lr
	AND 	r8, r8, r3
	ORR 	r8, r8, r9
	ADD 	r7, r7, r8
	LDR 	r8, [sp, #48]
	LDR 	r9, [sp, #20]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #52]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #40]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #48]
	LDR 	r9, [r1, #44]
	ADD 	r2, r2, r8
	ADD 	r2, r2, r9
	EOR 	r8, r4, r12
	AND 	r8, r8, r6
	EOR 	r8, r8, r12
	ADD 	r2, r2, r8
	EOR 	r8, r6, r6, ror #5
	EOR 	r8, r8, r6, ror #19
	ADD 	r8, r2, r8, ror #6
	ADD 	r2, r3, r8
	EOR 	r3, r7, r7, ror #11
	EOR 	r3, r3, r7, ror #20
	ADD 	r3, r8, r3, ror #2
	ORR 	r8, r7, r5
	AND 	r9, r7, r5
	AND 	r8, r8, lr
	ORR 	r8, r8, r9
	ADD 	r3, r3, r8
	LDR 	r8, [sp, #52]
	LDR 	r9, [sp, #24]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #56]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #44]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #52]
	LDR 	r9, [r1, #48]
	ADD 	r12, r12, r8
	ADD 	r12, r12, r9
	EOR 	r8, r6, r4
	AND 	r8, r8, r2
	EOR 	r8, r8, r4
	ADD 	r12, r12, r8
	EOR 	r8, r2, r2, ror #5
	EOR 	r8, r8, r2, ror #19
	ADD 	r8, r12, r8, ror #6
	ADD 	r12, lr, r8
	EOR 	lr, r3, r3, ror #11
	EOR 	lr, lr, r3, ror #20
	ADD 	lr, r8, lr, ror #2
	ORR 	r8, r3, r7
	AND 	r9, r3, r7
	AND 	r8, r8, r5
	ORR 	r8, r8, r9
	ADD 	lr, lr, r8
	LDR 	r8, [sp, #56]
	LDR 	r9, [sp, #28]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #60]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #48]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #56]
	LDR 	r9, [r1, #52]
	ADD 	r4, r4, r8
	ADD 	r4, r4, r9
	EOR 	r8, r2, r6
	AND 	r8, r8, r12
	EOR 	r8, r8, r6
	ADD 	r4, r4, r8
	EOR 	r8, r12, r12, ror #5
	EOR 	r8, r8, r12, ror #19
	ADD 	r8, r4, r8, ror #6
	ADD 	r4, r5, r8
	EOR 	r5, lr, lr, ror #11
	EOR 	r5, r5, lr, ror #20
	ADD 	r5, r8, r5, ror #2
	ORR 	r8, lr, r3
	AND 	r9, lr, r3
	AND 	r8, r8, r7
	ORR 	r8, r8, r9
	ADD 	r5, r5, r8
	LDR 	r8, [sp, #60]
	LDR 	r9, [sp, #32]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #64]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #52]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #60]
	LDR 	r9, [r1, #56]
	ADD 	r6, r6, r8
	ADD 	r6, r6, r9
	EOR 	r8, r12, r2
	AND 	r8, r8, r4
	EOR 	r8, r8, r2
	ADD 	r6, r6, r8
	EOR 	r8, r4, r4, ror #5
	EOR 	r8, r8, r4, ror #19
	ADD 	r8, r6, r8, ror #6
	ADD 	r6, r7, r8
	EOR 	r7, r5, r5, ror #11
	EOR 	r7, r7, r5, ror #20
	ADD 	r7, r8, r7, ror #2
	ORR 	r8, r5, lr
	AND 	r9, r5, lr
	AND 	r8, r8, r3
	ORR 	r8, r8, r9
	ADD 	r7, r7, r8
	LDR 	r8, [sp, #64]
	LDR 	r9, [sp, #36]
	ADD 	r8, r8, r9
	LDR 	r9, [sp, #4]
	ROR 	r10, r9, #7
	EOR 	r10, r10, r9, ror #18
	EOR 	r10, r10, r9, lsr #3
	ADD 	r8, r8, r10
	LDR 	r9, [sp, #56]
	ROR 	r10, r9, #17
	EOR 	r10, r10, r9, ror #19
	EOR 	r10, r10, r9, lsr #10
	ADD 	r8, r8, r10
	STR 	r8, [sp, #64]
	LDR 	r1, [r1, #60]
	ADD 	r2, r2, r8
	ADD 	r1, r2, r1
	EOR 	r2, r4, r12
	AND 	r2, r2, r6
	EOR 	r2, r2, r12
	ADD 	r2, r1, r2
	EOR 	r1, r6, r6, ror #5
	EOR 	r1, r1, r6, ror #19
	ADD 	r1, r2, r1, ror #6
	ADD 	r2, r3, r1
	EOR 	r3, r7, r7, ror #11
	EOR 	r3, r3, r7, ror #20
	ADD 	r1, r1, r3, ror #2
	ORR 	r3, r7, r5
	AND 	r9, r7, r5
	AND 	r3, r3, lr
	ORR 	r3, r3, r9
	ADD 	r3, r1, r3
	ADD 	r0, r0, #64
	CMP 	r0, #256
	bcc 	Lsha256_compress$1
	LDR 	r0, [sp]
	LDR 	r1, [r0]
	ADD 	r1, r1, r3
	STR 	r1, [r0]
	LDR 	r1, [r0, #4]
	ADD 	r1, r1, r7
	STR 	r1, [r0, #4]
	LDR 	r1, [r0, #8]
	ADD 	r1, r1, r5
	STR 	r1, [r0, #8]
	LDR 	r1, [r0, #12]
	ADD 	r1, r1, lr
	STR 	r1, [r0, #12]
	LDR 	r1, [r0, #16]
	ADD 	r1, r1, r2
	STR 	r1, [r0, #16]
	LDR 	r1, [r0, #20]
	ADD 	r1, r1, r6
	STR 	r1, [r0, #20]
	LDR 	r1, [r0, #24]
	ADD 	r1, r1, r4
	STR 	r1, [r0, #24]
	LDR 	r1, [r0, #28]
	ADD 	r1, r1, r12
	STR 	r1, [r0, #28]
	LDR 	r11, [sp, #68]
	LDR 	r10, [sp, #72]
	LDR 	r9, [sp, #76]
	LDR 	r8, [sp, #80]
	LDR 	r7, [sp, #84]
	LDR 	r6, [sp, #88]
	LDR 	r5, [sp, #92]
	LDR 	r4, [sp, #96]
	LDR 	sp, [sp, #100]
	pop 	{pc}
	.p2align	5
glob_data:
G$K:
	.byte	152,  47, 138,  66, 145,  68,  55, 113, 207, 251, 192, 181, 165, 219, 181, 233
	.byte	 91, 194,  86,  57, 241,  17, 241,  89, 164, 130,  63, 146, 213,  94,  28, 171
	.byte	152, 170,   7, 216,   1,  91, 131,  18, 190, 133,  49,  36, 195, 125,  12,  85
	.byte	116,  93, 190, 114, 254, 177, 222, 128, 167,   6, 220, 155, 116, 241, 155, 193
	.byte	193, 105, 155, 228, 134,  71, 190, 239, 198, 157, 193,  15, 204, 161,  12,  36
	.byte	111,  44, 233,  45, 170, 132, 116,  74, 220, 169, 176,  92, 218, 136, 249, 118
	.byte	 82,  81,  62, 152, 109, 198,  49, 168, 200,  39,   3, 176, 199, 127,  89, 191
	.byte	243,  11, 224, 198,  71, 145, 167, 213,  81,  99, 202,   6, 103,  41,  41,  20
	.byte	133,  10, 183,  39,  56,  33,  27,  46, 252, 109,  44,  77,  19,  13,  56,  83
	.byte	 84, 115,  10, 101, 187,  10, 106, 118,  46, 201, 194, 129, 133,  44, 114, 146
	.byte	161, 232, 191, 162,  75, 102,  26, 168, 112, 139,  75, 194, 163,  81, 108, 199
	.byte	 25, 232, 146, 209,  36,   6, 153, 214, 133,  53,  14, 244, 112, 160, 106,  16
	.byte	 22, 193, 164,  25,   8, 108,  55,  30,  76, 119,  72,  39, 181, 188, 176,  52
	.byte	179,  12,  28,  57,  74, 170, 216,  78,  79, 202, 156,  91, 243, 111,  46, 104
	.byte	238, 130, 143, 116, 111,  99, 165, 120,  20, 120, 200, 132,   8,   2, 199, 140
	.byte	250, 255, 190, 144, 235, 108,  80, 164, 247, 163, 249, 190, 242, 120, 113, 198
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
