	.thumb
	.syntax unified
	.global	poly1305
	.thumb_func
	.type	poly1305, %function
poly1305:
	push	{lr}
	SUB 	lr, sp, #88
	BIC 	lr, lr, #3
	MOV 	r12, sp
	MOV 	sp, lr
	STR 	r9, [sp, #60]
	STR 	r8, [sp, #64]
	STR 	r7, [sp, #68]
	STR 	r6, [sp, #72]
	STR 	r5, [sp, #76]
	STR 	r4, [sp, #80]
	STR 	r12, [sp, #84]
	MOV 	r6, r3
	LDR 	r3, [r6]
	UBFX	r3, r3, #0, #28
	LDR 	r12, [r6, #4]
	UBFX	r12, r12, #0, #28
	BIC 	r12, r12, #3
	LDR 	lr, [r6, #8]
	UBFX	lr, lr, #0, #28
	BIC 	lr, lr, #3
	LDR 	r4, [r6, #12]
	UBFX	r4, r4, #0, #28
	BIC 	r4, r4, #3
	UBFX	r5, r3, #0, #26
	STR 	r5, [sp, #40]
	LSR 	r3, r3, #26
	ORR 	r3, r3, r12, lsl #6
	UBFX	r3, r3, #0, #26
	STR 	r3, [sp, #44]
	ADD 	r3, r3, r3, lsl #2
	STR 	r3, [sp, #24]
	LSR 	r3, r12, #20
	ORR 	r3, r3, lr, lsl #12
	UBFX	r3, r3, #0, #26
	STR 	r3, [sp, #48]
	ADD 	r3, r3, r3, lsl #2
	STR 	r3, [sp, #28]
	LSR 	r3, lr, #14
	ORR 	r3, r3, r4, lsl #18
	UBFX	r3, r3, #0, #26
	STR 	r3, [sp, #52]
	ADD 	r3, r3, r3, lsl #2
	STR 	r3, [sp, #32]
	LSR 	r3, r4, #8
	STR 	r3, [sp, #56]
	ADD 	r3, r3, r3, lsl #2
	STR 	r3, [sp, #36]
	MOV 	r5, #0
	MOV 	r3, #0
	MOV 	r12, #0
	MOV 	lr, #0
	MOV 	r4, #0
	STR 	r0, [sp]
	STR 	r6, [sp, #4]
	b   	Lpoly1305$4
Lpoly1305$5:
	LDR 	r9, [r1]
	LDR 	r6, [r1, #4]
	LDR 	r7, [r1, #8]
	LDR 	r8, [r1, #12]
	UBFX	r0, r9, #0, #26
	ADD 	r0, r5, r0
	LSR 	r5, r9, #26
	ORR 	r5, r5, r6, lsl #6
	UBFX	r5, r5, #0, #26
	ADD 	r3, r3, r5
	LSR 	r5, r6, #20
	ORR 	r5, r5, r7, lsl #12
	UBFX	r5, r5, #0, #26
	ADD 	r12, r12, r5
	LSR 	r5, r7, #14
	ORR 	r5, r5, r8, lsl #18
	UBFX	r5, r5, #0, #26
	ADD 	lr, lr, r5
	LSR 	r5, r8, #8
	ADD 	r4, r4, r5
	ADD 	r4, r4, #16777216
	LDR 	r5, [sp, #40]
	UMULL	r6, r5, r0, r5
	LDR 	r7, [sp, #36]
	UMLAL	r6, r5, r3, r7
	LDR 	r7, [sp, #32]
	UMLAL	r6, r5, r12, r7
	LDR 	r7, [sp, #28]
	UMLAL	r6, r5, lr, r7
	LDR 	r7, [sp, #24]
	UMLAL	r6, r5, r4, r7
	UBFX	r7, r6, #0, #26
	STR 	r7, [sp, #8]
	LSR 	r6, r6, #26
	ORR 	r6, r6, r5, lsl #6
	LSR 	r5, r5, #26
	LDR 	r7, [sp, #44]
	UMLAL	r6, r5, r0, r7
	LDR 	r7, [sp, #40]
	UMLAL	r6, r5, r3, r7
	LDR 	r7, [sp, #36]
	UMLAL	r6, r5, r12, r7
	LDR 	r7, [sp, #32]
	UMLAL	r6, r5, lr, r7
	LDR 	r7, [sp, #28]
	UMLAL	r6, r5, r4, r7
	UBFX	r7, r6, #0, #26
	STR 	r7, [sp, #12]
	LSR 	r6, r6, #26
	ORR 	r6, r6, r5, lsl #6
	LSR 	r5, r5, #26
	LDR 	r7, [sp, #48]
	UMLAL	r6, r5, r0, r7
	LDR 	r7, [sp, #44]
	UMLAL	r6, r5, r3, r7
	LDR 	r7, [sp, #40]
	UMLAL	r6, r5, r12, r7
	LDR 	r7, [sp, #36]
	UMLAL	r6, r5, lr, r7
	LDR 	r7, [sp, #32]
	UMLAL	r6, r5, r4, r7
	UBFX	r7, r6, #0, #26
	STR 	r7, [sp, #16]
	LSR 	r6, r6, #26
	ORR 	r6, r6, r5, lsl #6
	LSR 	r5, r5, #26
	LDR 	r7, [sp, #52]
	UMLAL	r6, r5, r0, r7
	LDR 	r7, [sp, #48]
	UMLAL	r6, r5, r3, r7
	LDR 	r7, [sp, #44]
	UMLAL	r6, r5, r12, r7
	LDR 	r7, [sp, #40]
	UMLAL	r6, r5, lr, r7
	LDR 	r7, [sp, #36]
	UMLAL	r6, r5, r4, r7
	UBFX	r7, r6, #0, #26
	STR 	r7, [sp, #20]
	LSR 	r6, r6, #26
	ORR 	r6, r6, r5, lsl #6
	LSR 	r5, r5, #26
	LDR 	r7, [sp, #56]
	UMLAL	r6, r5, r0, r7
	LDR 	r0, [sp, #52]
	UMLAL	r6, r5, r3, r0
	LDR 	r0, [sp, #48]
	UMLAL	r6, r5, r12, r0
	LDR 	r0, [sp, #44]
	UMLAL	r6, r5, lr, r0
	LDR 	r0, [sp, #40]
	UMLAL	r6, r5, r4, r0
	UBFX	r4, r6, #0, #26
	LSR 	r0, r6, #26
	ORR 	r0, r0, r5, lsl #6
	LDR 	r3, [sp, #8]
	LDR 	r5, [sp, #12]
	LDR 	r12, [sp, #16]
	LDR 	lr, [sp, #20]
	ADD 	r0, r0, r0, lsl #2
	ADD 	r0, r3, r0
	ADD 	r3, r5, r0, lsr #26
	UBFX	r5, r0, #0, #26
	ADD 	r1, r1, #16
	SUB 	r2, r2, #16
Lpoly1305$4:
	CMP 	r2, #16
	bcs 	Lpoly1305$5
	CMP 	r2, #0
	bls 	Lpoly1305$1
	ADD 	r0, sp, #8
	MOV 	r6, #0
	STR 	r6, [r0]
	STR 	r6, [r0, #4]
	STR 	r6, [r0, #8]
	STR 	r6, [r0, #12]
	b   	Lpoly1305$2
Lpoly1305$3:
	LDRB	r7, [r1, r6]
	STRB	r7, [r0, r6]
	ADD 	r6, r6, #1
Lpoly1305$2:
	CMP 	r6, r2
	bcc 	Lpoly1305$3
	MOV 	r1, #1
	STRB	r1, [r0, r6]
	LDR 	r9, [r0]
	LDR 	r1, [r0, #4]
	LDR 	r2, [r0, #8]
	LDR 	r8, [r0, #12]
	UBFX	r0, r9, #0, #26
	ADD 	r0, r5, r0
	LSR 	r5, r9, #26
	ORR 	r5, r5, r1, lsl #6
	UBFX	r5, r5, #0, #26
	ADD 	r3, r3, r5
	LSR 	r1, r1, #20
	ORR 	r1, r1, r2, lsl #12
	UBFX	r1, r1, #0, #26
	ADD 	r12, r12, r1
	LSR 	r1, r2, #14
	ORR 	r1, r1, r8, lsl #18
	UBFX	r1, r1, #0, #26
	ADD 	lr, lr, r1
	LSR 	r1, r8, #8
	ADD 	r1, r4, r1
	LDR 	r2, [sp, #40]
	UMULL	r2, r5, r0, r2
	LDR 	r7, [sp, #36]
	UMLAL	r2, r5, r3, r7
	LDR 	r7, [sp, #32]
	UMLAL	r2, r5, r12, r7
	LDR 	r7, [sp, #28]
	UMLAL	r2, r5, lr, r7
	LDR 	r7, [sp, #24]
	UMLAL	r2, r5, r1, r7
	UBFX	r7, r2, #0, #26
	STR 	r7, [sp, #8]
	LSR 	r2, r2, #26
	ORR 	r6, r2, r5, lsl #6
	LSR 	r2, r5, #26
	LDR 	r5, [sp, #44]
	UMLAL	r6, r2, r0, r5
	LDR 	r5, [sp, #40]
	UMLAL	r6, r2, r3, r5
	LDR 	r5, [sp, #36]
	UMLAL	r6, r2, r12, r5
	LDR 	r5, [sp, #32]
	UMLAL	r6, r2, lr, r5
	LDR 	r5, [sp, #28]
	UMLAL	r6, r2, r1, r5
	UBFX	r5, r6, #0, #26
	STR 	r5, [sp, #12]
	LSR 	r6, r6, #26
	ORR 	r6, r6, r2, lsl #6
	LSR 	r2, r2, #26
	LDR 	r5, [sp, #48]
	UMLAL	r6, r2, r0, r5
	LDR 	r5, [sp, #44]
	UMLAL	r6, r2, r3, r5
	LDR 	r5, [sp, #40]
	UMLAL	r6, r2, r12, r5
	LDR 	r5, [sp, #36]
	UMLAL	r6, r2, lr, r5
	LDR 	r5, [sp, #32]
	UMLAL	r6, r2, r1, r5
	UBFX	r5, r6, #0, #26
	STR 	r5, [sp, #16]
	LSR 	r6, r6, #26
	ORR 	r6, r6, r2, lsl #6
	LSR 	r2, r2, #26
	LDR 	r5, [sp, #52]
	UMLAL	r6, r2, r0, r5
	LDR 	r5, [sp, #48]
	UMLAL	r6, r2, r3, r5
	LDR 	r5, [sp, #44]
	UMLAL	r6, r2, r12, r5
	LDR 	r5, [sp, #40]
	UMLAL	r6, r2, lr, r5
	LDR 	r5, [sp, #36]
	UMLAL	r6, r2, r1, r5
	UBFX	r5, r6, #0, #26
	STR 	r5, [sp, #20]
	LSR 	r6, r6, #26
	ORR 	r6, r6, r2, lsl #6
	LSR 	r2, r2, #26
	LDR 	r5, [sp, #56]
	UMLAL	r6, r2, r0, r5
	LDR 	r0, [sp, #52]
	UMLAL	r6, r2, r3, r0
	LDR 	r0, [sp, #48]
	UMLAL	r6, r2, r12, r0
	LDR 	r0, [sp, #44]
	UMLAL	r6, r2, lr, r0
	LDR 	r0, [sp, #40]
	UMLAL	r6, r2, r1, r0
	UBFX	r4, r6, #0, #26
	LSR 	r0, r6, #26
	ORR 	r0, r0, r2, lsl #6
	LDR 	r3, [sp, #8]
	LDR 	r1, [sp, #12]
	LDR 	r12, [sp, #16]
	LDR 	lr, [sp, #20]
	ADD 	r0, r0, r0, lsl #2
	ADD 	r0, r3, r0
	ADD 	r3, r1, r0, lsr #26
	UBFX	r5, r0, #0, #26
Lpoly1305$1:
	ADD 	r0, r5, #5
	ADD 	r0, r3, r0, lsr #26
	ADD 	r0, r12, r0, lsr #26
	ADD 	r0, lr, r0, lsr #26
	ADD 	r0, r4, r0, lsr #26
	LSR 	r0, r0, #26
	ADD 	r0, r0, r0, lsl #2
	ADD 	r0, r5, r0
	ADD 	r1, r3, r0, lsr #26
	UBFX	r2, r0, #0, #26
	ADD 	r12, r12, r1, lsr #26
	UBFX	r1, r1, #0, #26
	ADD 	lr, lr, r12, lsr #26
	UBFX	r12, r12, #0, #26
	ADD 	r4, r4, lr, lsr #26
	UBFX	lr, lr, #0, #26
	LDR 	r0, [sp]
	LDR 	r3, [sp, #4]
	ORR 	r2, r2, r1, lsl #26
	LSR 	r1, r1, #6
	ORR 	r1, r1, r12, lsl #20
	LSR 	r12, r12, #12
	ORR 	r12, r12, lr, lsl #14
	LSR 	lr, lr, #18
	ORR 	lr, lr, r4, lsl #8
	LDR 	r5, [r3, #16]
	ADDs	r2, r2, r5
	STR 	r2, [r0]
	LDR 	r2, [r3, #20]
	ADCs	r1, r1, r2
	STR 	r1, [r0, #4]
	LDR 	r1, [r3, #24]
	ADCs	r2, r12, r1
	STR 	r2, [r0, #8]
	LDR 	r1, [r3, #28]
	ADCs	lr, lr, r1
	STR 	lr, [r0, #12]
	LDR 	r9, [sp, #60]
	LDR 	r8, [sp, #64]
	LDR 	r7, [sp, #68]
	LDR 	r6, [sp, #72]
	LDR 	r5, [sp, #76]
	LDR 	r4, [sp, #80]
	LDR 	sp, [sp, #84]
	pop 	{pc}
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
