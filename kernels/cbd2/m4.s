	.thumb
	.syntax unified
	.global	cbd2
	.thumb_func
	.type	cbd2, %function
cbd2:
	push	{lr}
	SUB 	lr, sp, #12
	BIC 	lr, lr, #3
	MOV 	r12, sp
	MOV 	sp, lr
	STR 	r5, [sp]
	STR 	r4, [sp, #4]
	STR 	r12, [sp, #8]
	MOV 	r2, #1431655765
	MOV 	r3, #858993459
	MOV 	r12, #0
	MOV 	lr, #0
Lcbd2$1:
	LDR 	r4, [r1, r12, lsl #2]
	AND 	r5, r2, r4, lsr #1
	SUB 	r4, r4, r5
	AND 	r5, r3, r4, lsr #2
	AND 	r4, r4, r3
	ORR 	r4, r4, #2290649224
	SUB 	r4, r4, r5
	EOR 	r4, r4, #2290649224
	SBFX	r5, r4, #0, #4
	STRH	r5, [r0, lr, lsl #1]
	ADD 	lr, lr, #1
	SBFX	r5, r4, #4, #4
	STRH	r5, [r0, lr, lsl #1]
	ADD 	lr, lr, #1
	SBFX	r5, r4, #8, #4
	STRH	r5, [r0, lr, lsl #1]
	ADD 	lr, lr, #1
	SBFX	r5, r4, #12, #4
	STRH	r5, [r0, lr, lsl #1]
	ADD 	lr, lr, #1
	SBFX	r5, r4, #16, #4
	STRH	r5, [r0, lr, lsl #1]
	ADD 	lr, lr, #1
	SBFX	r5, r4, #20, #4
	STRH	r5, [r0, lr, lsl #1]
	ADD 	lr, lr, #1
	SBFX	r5, r4, #24, #4
	STRH	r5, [r0, lr, lsl #1]
	ADD 	lr, lr, #1
	SBFX	r5, r4, #28, #4
	STRH	r5, [r0, lr, lsl #1]
	ADD 	lr, lr, #1
	ADD 	r12, r12, #1
	CMP 	r12, #32
	bcc 	Lcbd2$1
	LDR 	r5, [sp]
	LDR 	r4, [sp, #4]
	LDR 	sp, [sp, #8]
	pop 	{pc}
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
