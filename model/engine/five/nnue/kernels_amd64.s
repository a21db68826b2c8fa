//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// ROW leaves in R8 the offset, in the table at SI, of the pattern in memory at src.
#define ROW(src) \
	MOVWLZX src, R8;             \
	ANDL    $const_lineMask, R8; \
	SHLL    $6, R8

#define ADDROW(src) \
	ROW(src);                  \
	VPADDW (SI)(R8*1), Y2, Y2; \
	VPADDW 32(SI)(R8*1), Y3, Y3

// OTHERS leaves in Y2 and Y3 the sum of all but the first row of the cross at (base).
#define OTHERS(base) \
	ROW(2(base));             \
	VMOVDQU (SI)(R8*1), Y2;   \
	VMOVDQU 32(SI)(R8*1), Y3; \
	ADDROW(4(base));          \
	ADDROW(6(base))

// FEATURES completes OTHERS with the pattern at src, into Y4 and Y5. Y14 is zero.
#define FEATURES(src) \
	ROW(src);                     \
	VPADDW  (SI)(R8*1), Y2, Y4;   \
	VPADDW  32(SI)(R8*1), Y3, Y5; \
	VPMAXSW Y14, Y4, Y4;          \
	VPMAXSW Y14, Y5, Y5

// TOTAL leaves in AX the sum of the eight numbers in Y2.
#define TOTAL \
	VEXTRACTI128 $1, Y2, X3;    \
	VPADDD       X3, X2, X2;    \
	VPSHUFD      $0x4e, X2, X3; \
	VPADDD       X3, X2, X2;    \
	VPSHUFD      $0xb1, X2, X3; \
	VPADDD       X3, X2, X2;    \
	VMOVD        X2, AX

// func updateAVX2(sum, from *Features, lines *lineTable, taken pattern.Cross, changes []Change)
TEXT ·updateAVX2(SB), NOSPLIT, $0-56
	MOVQ    from+8(FP), AX
	MOVQ    lines+16(FP), SI
	LEAQ    taken+24(FP), BX
	MOVQ    changes_base+32(FP), DI
	MOVQ    changes_len+40(FP), CX
	VMOVDQU (AX), Y0
	VMOVDQU 32(AX), Y1
	VPXOR   Y14, Y14, Y14
	OTHERS(BX)
	FEATURES((BX))
	VPSUBW  Y4, Y0, Y0
	VPSUBW  Y5, Y1, Y1
	TESTQ   CX, CX
	JZ      done

change:
	OTHERS(DI)
	FEATURES(Change_Before(DI))
	VPSUBW Y4, Y0, Y0
	VPSUBW Y5, Y1, Y1
	FEATURES(Change_After(DI))
	VPADDW Y4, Y0, Y0
	VPADDW Y5, Y1, Y1
	ADDQ   $Change__size, DI
	DECQ   CX
	JNZ    change

done:
	MOVQ    sum+0(FP), AX
	VMOVDQU Y0, (AX)
	VMOVDQU Y1, 32(AX)
	VZEROUPPER
	RET

// MULTIPLY adds the pair of inputs in Y4, times its weights, to eight totals.
#define MULTIPLY(off, totals) \
	VPMADDWD off(DI), Y4, Y5; \
	VPADDD   Y5, totals, totals

// FINISH scales sixteen totals down, and stores them at off(AX).
#define FINISH(off, low, high) \
	VPSRAD    $const_layerShift, low, low;     \
	VPSRAD    $const_layerShift, high, high;   \
	VPACKSSDW high, low, low;                  \
	VPERMQ    $0xd8, low, low;                 \
	VPMAXSW   (layer_floor+off)(SI), low, low; \
	VMOVDQU   low, off(AX)

// func transformAVX2(out, in *Features, l *layer, bias *biases)
TEXT ·transformAVX2(SB), NOSPLIT, $0-32
	MOVQ    in+8(FP), BX
	MOVQ    l+16(FP), SI
	MOVQ    bias+24(FP), AX
	LEAQ    layer_weights(SI), DI
	VMOVDQU (AX), Y0
	VMOVDQU 32(AX), Y1
	VMOVDQU 64(AX), Y2
	VMOVDQU 96(AX), Y3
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

	MOVQ out+0(FP), AX
	FINISH(0, Y0, Y1)
	FINISH(32, Y2, Y3)
	VZEROUPPER
	RET

// func dotAVX2(a, b *Features) int32
TEXT ·dotAVX2(SB), NOSPLIT, $0-20
	MOVQ     a+0(FP), SI
	MOVQ     b+8(FP), DI
	VMOVDQU  (SI), Y2
	VMOVDQU  32(SI), Y3
	VPMADDWD (DI), Y2, Y2
	VPMADDWD 32(DI), Y3, Y3
	VPADDD   Y3, Y2, Y2
	TOTAL
	MOVL     AX, ret+16(FP)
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
	OTHERS(BX)
	FEATURES((BX))
	VPMADDWD Y0, Y4, Y2
	VPMADDWD Y1, Y5, Y3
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
