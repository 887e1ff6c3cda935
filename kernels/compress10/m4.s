	.thumb
	.syntax unified
	.global	compress10
	.thumb_func
	.type	compress10, %function
compress10:
	push	{lr}
	SUB 	lr, sp, #20
	BIC 	lr, lr, #3
	MOV 	r12, sp
	MOV 	sp, lr
	STR 	r7, [sp]
	STR 	r6, [sp, #4]
	STR 	r5, [sp, #8]
	STR 	r4, [sp, #12]
	STR 	r12, [sp, #16]
	MOVw	r2, #44983
	MOVT	r2, #19
	MOVw	r3, #629
	MOVT	r3, #32
	MOV 	r12, #0
	MOV 	lr, #0
	b   	Lcompress10$1
Lcompress10$2:
	LDR 	r5, [r1, r12]
	ADD 	r12, r12, #4
	UXTH	r4, r5, ror #0
	MLA 	r4, r4, r2, r3
	LSR 	r4, r4, #22
	LSR 	r5, r5, #16
	MLA 	r5, r5, r2, r3
	LSR 	r5, r5, #22
	LDR 	r6, [r1, r12]
	ADD 	r12, r12, #4
	UXTH	r7, r6, ror #0
	MLA 	r7, r7, r2, r3
	LSR 	r7, r7, #22
	LSR 	r6, r6, #16
	MLA 	r6, r6, r2, r3
	LSR 	r6, r6, #22
	ORR 	r4, r4, r5, lsl #10
	ORR 	r4, r4, r7, lsl #20
	ORR 	r4, r4, r6, lsl #30
	STR 	r4, [r0, lr]
	ADD 	lr, lr, #4
	LSR 	r4, r6, #2
	STRB	r4, [r0, lr]
	ADD 	lr, lr, #1
Lcompress10$1:
	CMP 	r12, #1536
	bcc 	Lcompress10$2
	LDR 	r7, [sp]
	LDR 	r6, [sp, #4]
	LDR 	r5, [sp, #8]
	LDR 	r4, [sp, #12]
	LDR 	sp, [sp, #16]
	pop 	{pc}
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
