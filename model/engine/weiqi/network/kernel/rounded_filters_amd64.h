// SI and DX are the two filters, AX is the next term's place in dst, and BX its multipliers.
// The includer names the registers, and says how MERGE puts the low halves of two into one.

#define ARGUMENTS \
	MOVQ         dst_base+0(FP), DI; \
	MOVQ         low_base+24(FP), SI; \
	MOVQ         low_len+32(FP), CX; \
	MOVQ         high_base+48(FP), DX; \
	MOVQ         multipliers+72(FP), R9; \
	MOVQ         dstStep+80(FP), R8; \
	SHLQ         $6, R8; \
	VBROADCASTSS ·steadyConstants+0(SB), OUTER; \
	VBROADCASTSS ·steadyConstants+4(SB), INNER; \
	VBROADCASTSS ·steadyConstants+8(SB), OUTER2; \
	VBROADCASTSS ·steadyConstants+12(SB), INNER2; \
	VBROADCASTSS ·roundConstants+16(SB), ROUNDER

// PUT overwrites low and high.
#define PUT(low, high) \
	VMOVUPS     (BX), T; \
	VFMADD213PS ROUNDER, T, low; \
	VFMADD213PS ROUNDER, T, high; \
	VPSLLD      $16, high, high; \
	MERGE(high, low); \
	VMOVUPS     low, (AX); \
	ADDQ        R8, AX; \
	ADDQ        $64, BX

#define BOTHSIGNS(a, b, c, point, squared, plus, minus) \
	VMOVAPS      a, plus; \
	VFMADD231PS  c, squared, plus; \
	VMOVAPS      plus, minus; \
	VFMADD231PS  b, point, plus; \
	VFNMADD231PS b, point, minus

#define PUTBOTHSIGNS(point, squared) \
	BOTHSIGNS(A0, B0, C0, point, squared, PLUS0, MINUS0); \
	BOTHSIGNS(A1, B1, C1, point, squared, PLUS1, MINUS1); \
	PUT(PLUS0, PLUS1); \
	PUT(MINUS0, MINUS1)

// LINE puts a row of terms: the polynomials with the coefficients A, B and C, at each point.
#define LINE \
	VMOVAPS A0, PLUS0; \
	VMOVAPS A1, PLUS1; \
	PUT(PLUS0, PLUS1); \
	PUTBOTHSIGNS(OUTER, OUTER2); \
	PUTBOTHSIGNS(INNER, INNER2); \
	PUT(C0, C1)

// TAPS applies an instruction to a row of both filters, and to A, B and C.
#define TAPS(DO, at, factor) \
	DO((at)(SI), factor, A0); DO((at+64)(SI), factor, B0); DO((at+128)(SI), factor, C0); \
	DO((at)(DX), factor, A1); DO((at+64)(DX), factor, B1); DO((at+128)(DX), factor, C1)

#define SET(tap, unused, sum) VMOVUPS tap, sum
#define ADD(tap, factor, sum) VFMADD231PS tap, factor, sum
#define SUBTRACT(tap, factor, sum) VFNMADD231PS tap, factor, sum

#define LINEAT(offset, SIGN, point, squared) TAPS(SET, offset, 0); TAPS(SIGN, offset+192, point); TAPS(ADD, offset+384, squared); LINE

// FILTERS does as many lanes as the registers hold.
#define FILTERS(offset) \
	LEAQ offset(DI), AX; \
	LEAQ offset(R9), BX; \
	TAPS(SET, offset, 0); LINE; \
	LINEAT(offset, ADD, OUTER, OUTER2); \
	LINEAT(offset, SUBTRACT, OUTER, OUTER2); \
	LINEAT(offset, ADD, INNER, INNER2); \
	LINEAT(offset, SUBTRACT, INNER, INNER2); \
	TAPS(SET, offset+384, 0); LINE

#define NEXT(filter) ADDQ $576, SI; ADDQ $576, DX; ADDQ $128, DI; SUBQ $9, CX; JG filter
