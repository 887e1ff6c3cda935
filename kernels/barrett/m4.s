	.thumb
	.syntax unified
	.global	reduce
	.thumb_func
	.type	reduce, %function
reduce:
	push	{lr}
	SUB 	lr, sp, #8
	BIC 	lr, lr, #3
	MOV 	r12, sp
	MOV 	sp, lr
	STR 	r4, [sp]
	STR 	r12, [sp, #4]
	MOVw	r1, #44984
	MOVT	r1, #19
	MOVw	r2, #19760
	MOVw	r3, #3329
	MOV 	r12, #0
Lreduce$1:
	LDRSH	lr, [r0, r12, lsl #1]
	MLA 	lr, lr, r1, r2
	UMULL	lr, r4, lr, r3
	STRH	r4, [r0, r12, lsl #1]
	ADD 	r12, r12, #1
	CMP 	r12, #256
	bcc 	Lreduce$1
	LDR 	r4, [sp]
	LDR 	sp, [sp, #4]
	pop 	{pc}
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
