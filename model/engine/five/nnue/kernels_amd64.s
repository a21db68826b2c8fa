//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// ROW points R8 at the row of the pattern in memory at src. SI is the table.
#define ROW(src) \
	MOVWLZX src, R8;             \
	ANDL    $const_lineMask, R8; \
	SHLL    $6, R8;              \
	ADDQ    SI, R8

#define ADDROW(src) \
	ROW(src);            \
	VPADDW (R8), Y2, Y2; \
	VPADDW 32(R8), Y3, Y3

// FEATURES leaves in Y2 and Y3 the features of the cross at off(base). Y14 is zero.
#define FEATURES(off, base) \
	ROW(off(base));        \
	VMOVDQU (R8), Y2;      \
	VMOVDQU 32(R8), Y3;    \
	ADDROW((off+2)(base)); \
	ADDROW((off+4)(base)); \
	ADDROW((off+6)(base)); \
	VPMAXSW Y14, Y2, Y2;   \
	VPMAXSW Y14, Y3, Y3

// TOTAL leaves in AX the sum of the eight numbers in Y2.
#define TOTAL \
	VEXTRACTI128 $1, Y2, X3;    \
	VPADDD       X3, X2, X2;    \
	VPSHUFD      $0x4e, X2, X3; \
	VPADDD       X3, X2, X2;    \
	VPSHUFD      $0xb1, X2, X3; \
	VPADDD       X3, X2, X2;    \
	VMOVD        X2, AX

// func updateAVX2(sum, from *Features, lines *lineTable, changes []Change)
TEXT ·updateAVX2(SB), NOSPLIT, $0-48
	MOVQ    from+8(FP), AX
	MOVQ    lines+16(FP), SI
	MOVQ    changes_base+24(FP), DI
	MOVQ    changes_len+32(FP), CX
	VMOVDQU (AX), Y0
	VMOVDQU 32(AX), Y1
	VPXOR   Y14, Y14, Y14
	TESTQ   CX, CX
	JZ      done

change:
	FEATURES(Change_Before, DI)
	VPSUBW Y2, Y0, Y0
	VPSUBW Y3, Y1, Y1
	FEATURES(Change_After, DI)
	VPADDW Y2, Y0, Y0
	VPADDW Y3, Y1, Y1
	ADDQ   $Change__size, DI
	DECQ   CX
	JNZ    change

done:
	MOVQ    sum+0(FP), AX
	VMOVDQU Y0, (AX)
	VMOVDQU Y1, 32(AX)
	VZEROUPPER
	RET

// MULTIPLY adds the pair of inputs in Y4, times its weights, to eight hidden units.
#define MULTIPLY(off, units) \
	VPMADDWD off(DI), Y4, Y5; \
	VPADDD   Y5, units, units

// ACTIVATE turns eight hidden units into their shares of the output.
#define ACTIVATE(off, units) \
	VPMAXSD Y14, units, units;                \
	VPSRAD  $const_hiddenShift, units, units; \
	VPMULLD (head_output+off)(SI), units, units

// func valueAVX2(sum *Features, h *head) int32
TEXT ·valueAVX2(SB), NOSPLIT, $0-20
	MOVQ    sum+0(FP), BX
	MOVQ    h+8(FP), SI
	LEAQ    head_weights(SI), DI
	VMOVDQU (head_bias+0)(SI), Y0
	VMOVDQU (head_bias+32)(SI), Y1
	VMOVDQU (head_bias+64)(SI), Y2
	VMOVDQU (head_bias+96)(SI), Y3
	MOVQ    $(const_Width/2), CX

pair:
	VPBROADCASTD (BX), Y4
	MULTIPLY(0, Y0)
	MULTIPLY(32, Y1)
	MULTIPLY(64, Y2)
	MULTIPLY(96, Y3)
	ADDQ         $4, BX
	ADDQ         $128, DI
	DECQ         CX
	JNZ          pair

	VPXOR  Y14, Y14, Y14
	ACTIVATE(0, Y0)
	ACTIVATE(32, Y1)
	ACTIVATE(64, Y2)
	ACTIVATE(96, Y3)
	VPADDD Y1, Y0, Y0
	VPADDD Y3, Y2, Y2
	VPADDD Y0, Y2, Y2
	TOTAL
	MOVL   AX, ret+16(FP)
	VZEROUPPER
	RET

// func rankAVX2(moves []int32, crosses *Crosses, lines *lineTable, weights *Features)
TEXT ·rankAVX2(SB), NOSPLIT, $0-48
	MOVQ    moves_base+0(FP), DI
	MOVQ    moves_len+8(FP), CX
	MOVQ    crosses+24(FP), DX
	MOVQ    lines+32(FP), SI
	MOVQ    weights+40(FP), AX
	VMOVDQU (AX), Y0
	VMOVDQU 32(AX), Y1
	VPXOR   Y14, Y14, Y14
	TESTQ   CX, CX
	JZ      done

move:
	MOVL     (DI), BX
	ANDL     $const_PointMask, BX
	LEAQ     (DX)(BX*8), BX
	FEATURES(0, BX)
	VPMADDWD Y0, Y2, Y2
	VPMADDWD Y1, Y3, Y3
	VPADDD   Y3, Y2, Y2
	TOTAL
	SARL     $const_rankShift, AX
	SHLL     $const_PointBits, AX
	ADDL     AX, (DI)
	ADDQ     $4, DI
	DECQ     CX
	JNZ      move

done:
	VZEROUPPER
	RET
