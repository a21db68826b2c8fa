//go:build !purego

#include "textflag.h"
#include "rounded_filters_amd64.h"

#define A0 Y0
#define B0 Y1
#define C0 Y2
#define A1 Y3
#define B1 Y4
#define C1 Y5
#define PLUS0 Y6
#define PLUS1 Y7
#define MINUS0 Y8
#define MINUS1 Y9
#define T Y10
#define OUTER Y11
#define INNER Y12
#define OUTER2 Y13
#define INNER2 Y14
#define ROUNDER Y15

#define MERGE(high, low) VPBLENDW $0xaa, high, low, low

// func roundFiltersAVX2(dst []Pairs, low, high []Vector, multipliers *[SteadyTerms]Vector, dstStep int)
TEXT ·roundFiltersAVX2(SB), NOSPLIT, $0-88
	ARGUMENTS

filter:
	FILTERS(0)
	FILTERS(32)
	NEXT(filter)
	VZEROUPPER
	RET
