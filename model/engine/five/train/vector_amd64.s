//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Each kernel goes through its vectors eight numbers at a time. CX is the offset.
#define NEXT(label) \
	ADDQ $32, CX;                \
	CMPQ CX, $const_vectorBytes; \
	JNE  label

// ROWS loads the four pointers at (AX) into R8 to R11.
#define ROWS \
	MOVQ (AX), R8;    \
	MOVQ 8(AX), R9;   \
	MOVQ 16(AX), R10; \
	MOVQ 24(AX), R11

// ACCUMULATE adds Y0 to the numbers at the offset from base.
#define ACCUMULATE(base) \
	VADDPS  (base)(CX*1), Y0, Y1; \
	VMOVUPS Y1, (base)(CX*1)

// func activateAVX2(features, pool *vector, rows *[4]*vector)
TEXT ·activateAVX2(SB), NOSPLIT, $0-24
	MOVQ   features+0(FP), DI
	MOVQ   pool+8(FP), SI
	MOVQ   rows+16(FP), AX
	ROWS
	VXORPS Y2, Y2, Y2
	XORL   CX, CX

loop:
	VMOVUPS (R8)(CX*1), Y0
	VADDPS  (R9)(CX*1), Y0, Y0
	VADDPS  (R10)(CX*1), Y0, Y0
	VADDPS  (R11)(CX*1), Y0, Y0
	VMAXPS  Y2, Y0, Y0
	VMOVUPS Y0, (DI)(CX*1)
	ACCUMULATE(SI)
	NEXT(loop)
	VZEROUPPER
	RET

// func propagateAVX2(rows *[4]*vector, features, poolGrad, rank *vector, rankGrad float32)
TEXT ·propagateAVX2(SB), NOSPLIT, $0-36
	MOVQ         rows+0(FP), AX
	MOVQ         features+8(FP), DI
	MOVQ         poolGrad+16(FP), SI
	MOVQ         rank+24(FP), DX
	VBROADCASTSS rankGrad+32(FP), Y3
	ROWS
	VXORPS       Y2, Y2, Y2
	XORL         CX, CX

loop:
	VMULPS (DX)(CX*1), Y3, Y0
	VADDPS (SI)(CX*1), Y0, Y0
	VCMPPS $1, (DI)(CX*1), Y2, Y1 // 0 < feature
	VANDPS Y1, Y0, Y0
	ACCUMULATE(R8)
	ACCUMULATE(R9)
	ACCUMULATE(R10)
	ACCUMULATE(R11)
	NEXT(loop)
	VZEROUPPER
	RET

// func dotAVX2(a, b *vector) float32
TEXT ·dotAVX2(SB), NOSPLIT, $0-20
	MOVQ   a+0(FP), SI
	MOVQ   b+8(FP), DI
	VXORPS Y0, Y0, Y0
	XORL   CX, CX

loop:
	VMOVUPS      (SI)(CX*1), Y1
	VMULPS       (DI)(CX*1), Y1, Y1
	VADDPS       Y1, Y0, Y0
	NEXT(loop)
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, ret+16(FP)
	VZEROUPPER
	RET

// func addScaledAVX2(sum, v *vector, scale float32)
TEXT ·addScaledAVX2(SB), NOSPLIT, $0-20
	MOVQ         sum+0(FP), DI
	MOVQ         v+8(FP), SI
	VBROADCASTSS scale+16(FP), Y2
	XORL         CX, CX

loop:
	VMULPS (SI)(CX*1), Y2, Y0
	ACCUMULATE(DI)
	NEXT(loop)
	VZEROUPPER
	RET
