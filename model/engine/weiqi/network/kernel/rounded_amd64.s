//go:build !purego

#include "textflag.h"
#include "rows_amd64.h"

// The registers are as in multiply_amd64.s. R11 is the gap to the second group of dst,
// R12 is soonStep, R14 the run's scales, and AX, once the loop is chosen, the lanes' scales.

#define ARGUMENTS \
	MOVQ dst_base+0(FP), DI; \
	MOVQ dst_len+8(FP), BX; \
	MOVQ a_base+24(FP), R13; \
	MOVQ b_len+56(FP), R8; \
	MOVQ rowScales_base+72(FP), R14; \
	MOVQ aStep+104(FP), R11; \
	MOVQ run+112(FP), AX; \
	MOVQ soon+120(FP), R10; \
	MOVQ soonStep+128(FP), R12; \
	SHLQ $6, R8; \
	ADDQ b_base+48(FP), R8; \
	SHLQ $6, R11; \
	LEAQ -64(R11), R9

#define FETCH PREFETCHT1 (R10); ADDQ R12, R10

#define LOOP(count, ROWS, CLEAR, LOAD, ADD, SCALES, STORE, start, block, quarter, end, other) \
	CMPQ AX, $count; \
	JNE  other; \
	MOVQ scales+96(FP), AX; \
start: \
	MOVQ R13, SI; \
	MOVQ b_base+48(FP), DX; \
	ROWS(CLEAR, 0); \
block: \
	MOVL $4, CX; \
quarter: \
	LOAD(0); ROWS(ADD, 0); \
	LOAD(1); ROWS(ADD, 1); \
	LOAD(2); ROWS(ADD, 2); \
	LOAD(3); ROWS(ADD, 3); \
	ADDQ $16, SI; \
	ADDQ $512, DX; \
	CMPQ DX, R8; \
	JAE  end; \
	DECL CX; \
	JNZ  quarter; \
	ADDQ R9, SI; \
	JMP  block; \
end: \
	SCALES; \
	ROWS(STORE, 0); \
	ADDQ $(64*count), DI; \
	ADDQ $(64*count), R13; \
	ADDQ $(4*count), R14; \
	SUBQ $count, BX; \
	JG   start; \
	VZEROUPPER; \
	RET; \
other:

#define SCALE(sum, lanes, row, place) VCVTDQ2PS sum, sum; VMULPS lanes, sum, sum; VMULPS row, sum, sum; VMOVUPS sum, place

#define YCLEAR(k, row, low, high) VPXOR low, low, low; VPXOR high, high, high
#define YLOAD(k) FETCH; VMOVDQU (k*128)(DX), Y12; VMOVDQU (k*128+32)(DX), Y13
#define YADD(k, row, low, high) \
	VPBROADCASTD (row*64+k*4)(SI), Y14; \
	VPMADDWD     Y12, Y14, Y15; \
	VPMADDWD     Y13, Y14, Y14; \
	VPADDD       Y15, low, low; \
	VPADDD       Y14, high, high
#define YSCALES VMOVUPS (AX), Y12; VMOVUPS 32(AX), Y13
#define YSTORE(k, row, low, high) VBROADCASTSS (row*4)(R14), Y14; SCALE(low, Y12, Y14, (row*64)(DI)); SCALE(high, Y13, Y14, (row*64+32)(DI))
#define YLOOP(count, ROWS, start, block, quarter, end, other) LOOP(count, ROWS, YCLEAR, YLOAD, YADD, YSCALES, YSTORE, start, block, quarter, end, other)

#define ZCLEAR(k, row, sum, second) VPXORD sum, sum, sum; VPXORD second, second, second
#define ZLOAD(k) FETCH; FETCH; VMOVDQU32 (k*128)(DX), Z14; VMOVDQU32 (k*128+64)(DX), Z30
#define ZADD(k, row, sum, second) VPBROADCASTD (row*64+k*4)(SI), Z13; VPDPWSSD Z13, Z14, sum; VPDPWSSD Z13, Z30, second
#define ZSCALES VMOVUPS (AX), Z14; VMOVUPS 64(AX), Z30
#define ZSTORE(k, row, sum, second) VBROADCASTSS (row*4)(R14), Z13; SCALE(sum, Z14, Z13, (row*64)(DI)); SCALE(second, Z30, Z13, (row*64)(DI)(R11*1))
#define ZLOOP(count, ROWS, start, block, quarter, end, other) LOOP(count, ROWS, ZCLEAR, ZLOAD, ZADD, ZSCALES, ZSTORE, start, block, quarter, end, other)

// func multiplyOneGroupAVX2(dst []Vector, a, b []Pairs, rowScales []float32, scales *Vector, aStep, run int, soon unsafe.Pointer, soonStep int)
TEXT ·multiplyOneGroupAVX2(SB), NOSPLIT, $0-136
	ARGUMENTS
	YLOOP(5, Y5ROWS, start5, block5, quarter5, end5, not5)
	YLOOP(6, Y6ROWS, start6, block6, quarter6, end6, not6)
	YLOOP(4, Y4ROWS, start4, block4, quarter4, end4, not4)
	YLOOP(3, Y3ROWS, start3, block3, quarter3, end3, not3)
	YLOOP(2, Y2ROWS, start2, block2, quarter2, end2, not2)
	YLOOP(1, Y1ROWS, start1, block1, quarter1, end1, not1)
	RET

// func multiplyPairsVNNI(dst []Vector, a, b []Pairs, rowScales []float32, scales *[2]Vector, aStep, run int, soon unsafe.Pointer, soonStep int)
TEXT ·multiplyPairsVNNI(SB), NOSPLIT, $0-136
	ARGUMENTS
	ZLOOP(13, Z13ROWS, start13, block13, quarter13, end13, not13)
	ZLOOP(12, Z12ROWS, start12, block12, quarter12, end12, not12)
	ZLOOP(11, Z11ROWS, start11, block11, quarter11, end11, not11)
	ZLOOP(10, Z10ROWS, start10, block10, quarter10, end10, not10)
	ZLOOP(9, Z9ROWS, start9, block9, quarter9, end9, not9)
	ZLOOP(8, Z8ROWS, start8, block8, quarter8, end8, not8)
	ZLOOP(7, Z7ROWS, start7, block7, quarter7, end7, not7)
	ZLOOP(6, Z6ROWS, start6, block6, quarter6, end6, not6)
	ZLOOP(5, Z5ROWS, start5, block5, quarter5, end5, not5)
	ZLOOP(4, Z4ROWS, start4, block4, quarter4, end4, not4)
	ZLOOP(3, Z3ROWS, start3, block3, quarter3, end3, not3)
	ZLOOP(2, Z2ROWS, start2, block2, quarter2, end2, not2)
	ZLOOP(1, Z1ROWS, start1, block1, quarter1, end1, not1)
	RET

#define SQUARE(offset, sum) VMOVUPS offset(AX), Y4; VFMADD231PS Y4, Y4, sum

// FOLD combines all lanes of Y0 to Y3 in the first of y.
#define FOLD(COMBINE, y, x) \
	COMBINE      Y3, Y2, Y4; \
	COMBINE      Y1, Y0, y; \
	COMBINE      Y4, y, y; \
	VEXTRACTF128 $1, y, X4; \
	COMBINE      X4, x, x; \
	VMOVHLPS     x, x, X4; \
	COMBINE      X4, x, x; \
	VMOVSHDUP    x, X4; \
	COMBINE      X4, x, x

// PAIR rounds two half vectors, times Y0, into the two halves of each lane.
#define PAIR(offset, partner) \
	VMULPS    offset(SI), Y0, Y1; \
	VMULPS    partner(SI), Y0, Y2; \
	VCVTPS2DQ Y1, Y1; \
	VCVTPS2DQ Y2, Y2; \
	VPSLLD    $16, Y2, Y2; \
	VPBLENDW  $0xaa, Y2, Y1, Y1; \
	VMOVDQU   Y1, offset(AX)

// func roundAVX2(dst []Pairs, scales []float32, src []Vector, groups, rowStep, blockStep int)
TEXT ·roundAVX2(SB), NOSPLIT, $0-96
	MOVQ   dst_base+0(FP), DI
	MOVQ   scales_base+24(FP), BX
	MOVQ   src_base+48(FP), SI
	MOVQ   src_len+56(FP), DX
	MOVQ   groups+72(FP), R8
	MOVQ   rowStep+80(FP), R9
	MOVQ   blockStep+88(FP), R10
	SHLQ   $6, DX
	ADDQ   SI, DX
	SHLQ   $6, R8
	MOVQ   R8, R13
	ANDQ   $-128, R13
	SHLQ   $6, R10
	MOVQ   R9, R11
	SHLQ   $6, R11
	VMOVSS ·roundConstants+0(SB), X13
	VMOVSS ·roundConstants+4(SB), X14
	VMOVSS ·roundConstants+8(SB), X12
	VMOVSS ·roundConstants+12(SB), X11

	// All scales come first, so that the processor can work on many of their long chains at once.
	MOVQ SI, AX
	MOVQ BX, R12

length:
	LEAQ    (AX)(R13*1), CX
	VMOVAPS X13, X0
	VXORPS  Y1, Y1, Y1
	VXORPS  Y2, Y2, Y2
	VXORPS  Y3, Y3, Y3

square:
	SQUARE(0, Y0)
	SQUARE(32, Y1)
	SQUARE(64, Y2)
	SQUARE(96, Y3)
	ADDQ $128, AX
	CMPQ AX, CX
	JB   square
	CMPQ R8, R13
	JE   fold
	SQUARE(0, Y0)
	SQUARE(32, Y1)
	ADDQ $64, AX

fold:
	FOLD(VMAXPS, Y5, X5)
	FOLD(VADDPS, Y0, X0)
	VMULSS       X11, X5, X5
	VMAXSS       X0, X5, X0
	VSQRTSS      X0, X0, X0
	VMULSS       X12, X0, X0
	VMOVSS       X0, (R12)
	LEAQ         (R12)(R9*4), R12
	CMPQ         AX, DX
	JB           length

row:
	LEAQ         (SI)(R13*1), CX
	VDIVSS       (BX), X14, X0
	VBROADCASTSS X0, Y0
	MOVQ         DI, AX

block:
	PAIR(0, 64)
	PAIR(32, 96)
	ADDQ R10, AX
	ADDQ $128, SI
	CMPQ SI, CX
	JB   block
	CMPQ R8, R13
	JE   next
	PAIR(0, 32)
	ADDQ $64, SI

next:
	ADDQ R11, DI
	LEAQ (BX)(R9*4), BX
	CMPQ SI, DX
	JB   row
	VZEROUPPER
	RET
