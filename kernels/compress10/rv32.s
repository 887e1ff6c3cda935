	.global	compress10
	.type	compress10, %function
compress10:
	addi	sp, sp, -4
	sw  	ra, (sp)
	li  	ra, 10321340
	li  	x5, 768
	li  	x6, 0
	li  	x7, 0
	j   	Lcompress10$1
Lcompress10$2:
	slli	x12, x6, 1
	add 	x12, x11, x12
	lhu 	x12, (x12)
	addi	x6, x6, 1
	slli	x12, x12, 10
	addi	x12, x12, 1664
	mulhu	x12, x12, ra
	srli	x12, x12, 3
	andi	x12, x12, 1023
	slli	x13, x7, 0
	add 	x13, x10, x13
	sb  	x12, (x13)
	addi	x7, x7, 1
	srli	x12, x12, 8
	slli	x13, x6, 1
	add 	x13, x11, x13
	lhu 	x13, (x13)
	addi	x6, x6, 1
	slli	x13, x13, 10
	addi	x13, x13, 1664
	mulhu	x13, x13, ra
	srli	x13, x13, 3
	andi	x13, x13, 1023
	slli	x13, x13, 2
	or  	x12, x12, x13
	slli	x13, x7, 0
	add 	x13, x10, x13
	sb  	x12, (x13)
	addi	x7, x7, 1
	srli	x12, x12, 8
	slli	x13, x6, 1
	add 	x13, x11, x13
	lhu 	x13, (x13)
	addi	x6, x6, 1
	slli	x13, x13, 10
	addi	x13, x13, 1664
	mulhu	x13, x13, ra
	srli	x13, x13, 3
	andi	x13, x13, 1023
	slli	x13, x13, 4
	or  	x12, x12, x13
	slli	x13, x7, 0
	add 	x13, x10, x13
	sb  	x12, (x13)
	addi	x7, x7, 1
	srli	x12, x12, 8
	slli	x13, x6, 1
	add 	x13, x11, x13
	lhu 	x13, (x13)
	addi	x6, x6, 1
	slli	x13, x13, 10
	addi	x13, x13, 1664
	mulhu	x13, x13, ra
	srli	x13, x13, 3
	andi	x13, x13, 1023
	slli	x13, x13, 6
	or  	x12, x12, x13
	slli	x13, x7, 0
	add 	x13, x10, x13
	sb  	x12, (x13)
	addi	x7, x7, 1
	srli	x12, x12, 8
	slli	x13, x7, 0
	add 	x13, x10, x13
	sb  	x12, (x13)
	addi	x7, x7, 1
Lcompress10$1:
	bltu	x6, x5, Lcompress10$2
	lw  	ra, (sp)
	addi	sp, sp, 4
	ret
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
