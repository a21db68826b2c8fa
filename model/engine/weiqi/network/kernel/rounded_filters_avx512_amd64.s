//go:build !purego

#include "textflag.h"
#include "rounded_filters_amd64.h"

#define A0 Z0
#define B0 Z1
#define C0 Z2
#define A1 Z3
#define B1 Z4
#define C1 Z5
#define PLUS0 Z6
#define PLUS1 Z7
#define MINUS0 Z8
#define MINUS1 Z9
#define T Z10
#define OUTER Z11
#define INNER Z12
#define OUTER2 Z13
#define INNER2 Z14
#define ROUNDER Z15

#define MERGE(high, low) VMOVDQU16 high, K1, low

// func roundFiltersAVX512(dst []Pairs, low, high []Vector, multipliers *[SteadyTerms]Vector, dstStep int)
TEXT ·roundFiltersAVX512(SB), NOSPLIT, $0-88
	ARGUMENTS
	MOVL  $0xaaaaaaaa, AX
	KMOVD AX, K1

filter:
	FILTERS(0)
	NEXT(filter)
	VZEROUPPER
	RET
