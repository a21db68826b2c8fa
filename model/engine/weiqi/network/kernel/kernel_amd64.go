//go:build !purego

package kernel

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

func accelerated() []*Set {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return nil
	}
	tilings := [...]Tiling{{3, spreadSmallFiltersAVX2, spreadSmallAVX2, gatherSmallAVX2}, {4, spreadFiltersAVX2, spreadAVX2, gatherAVX2}}
	activators := [...]Activator{identityAVX2, rectifyAVX2, mishAVX2, siluAVX2}
	avx2 := &Set{"avx2", 6, multiplyAVX2, nil, tilings, activators, stampAVX2, poolAVX2, &Rounded{Tiling{4, spreadSteadyFilters, spreadSteadyAVX2, gatherSteadyAVX2}, 6, roundAVX2, roundFiltersAVX2, multiplyPairsAVX2, multiplyFirstAVX2}}
	if !cpu.X86.HasAVX512F {
		return []*Set{avx2}
	}
	// The other kernels take too little of the time to need a second version.
	tilings[0].SpreadFilters = spreadSmallFiltersAVX512
	tilings[1] = Tiling{4, spreadFiltersAVX512, spreadAVX512, gatherAVX512}
	avx512 := &Set{"avx512", 13, multiplyAVX512, multiplyTwoAVX512, tilings, activators, stampAVX2, poolAVX2, nil}
	if cpu.X86.HasAVX512VNNI && cpu.X86.HasAVX512BW {
		avx512.Rounded = &Rounded{Tiling{4, spreadSteadyFilters, spreadSteadyAVX512, gatherSteadyAVX512}, 13, roundAVX2, roundFiltersAVX512, multiplyPairsVNNI, multiplyPairsVNNI}
	}
	return []*Set{avx512, avx2}
}

//nolint:unused // the assembly reads them
var (
	// Adding the last of these to a float leaves the nearest whole number in its low bits.
	roundConstants  = [...]float32{leastSquare, 1, 1.0 / RowLength, largestWeight, 3 << 22}
	steadyConstants = [...]float32{outer, inner, outer * outer, inner * inner}
)

// multiplyPairsAVX2 has registers for only one group at a time.
func multiplyPairsAVX2(dst []Vector, a, b []Pairs, rowScales []float32, scales *[2]Vector, aStep, run int, soon unsafe.Pointer, soonStep int) {
	multiplyFirstAVX2(dst, a, b, rowScales, scales, aStep, run, soon, soonStep)
	multiplyOneGroupAVX2(dst[aStep:aStep+len(dst)], a, b[1:], rowScales, &scales[1], aStep, run, soon, 0)
}

func multiplyFirstAVX2(dst []Vector, a, b []Pairs, rowScales []float32, scales *[2]Vector, aStep, run int, soon unsafe.Pointer, soonStep int) {
	multiplyOneGroupAVX2(dst, a, b, rowScales, &scales[0], aStep, run, soon, 2*soonStep)
}

//go:noescape
func multiplyOneGroupAVX2(dst []Vector, a, b []Pairs, rowScales []float32, scales *Vector, aStep, run int, soon unsafe.Pointer, soonStep int)

//go:noescape
func multiplyPairsVNNI(dst []Vector, a, b []Pairs, rowScales []float32, scales *[2]Vector, aStep, run int, soon unsafe.Pointer, soonStep int)

//go:noescape
func roundAVX2(dst []Pairs, scales []float32, src []Vector, groups, rowStep, blockStep int)

//go:noescape
func roundFiltersAVX2(dst []Pairs, low, high []Vector, multipliers *[SteadyTerms]Vector, dstStep int)

//go:noescape
func roundFiltersAVX512(dst []Pairs, low, high []Vector, multipliers *[SteadyTerms]Vector, dstStep int)

//go:noescape
func multiplyTwoAVX512(dst, a, b []Vector, aStep, run int, soon *Vector, dstGap, bGap int)

//go:noescape
func multiplyAVX512(dst, a, b []Vector, aStep, run int, soon *Vector)

//go:noescape
func multiplyAVX2(dst, a, b []Vector, aStep, run int, soon *Vector)

//go:noescape
func spreadFiltersAVX512(dst, src []Vector, dstStep int)

//go:noescape
func spreadSmallFiltersAVX512(dst, src []Vector, dstStep int)

//go:noescape
func spreadFiltersAVX2(dst, src []Vector, dstStep int)

//go:noescape
func spreadSmallFiltersAVX2(dst, src []Vector, dstStep int)

//go:noescape
func spreadAVX512(dst, src []Vector, dstStep, srcStep int)

//go:noescape
func gatherAVX512(dst, src []Vector, dstStep, srcStep int)

//go:noescape
func spreadSteadyAVX512(dst, src []Vector, dstStep, srcStep int)

//go:noescape
func gatherSteadyAVX512(dst, src []Vector, dstStep, srcStep int)

//go:noescape
func spreadSteadyAVX2(dst, src []Vector, dstStep, srcStep int)

//go:noescape
func gatherSteadyAVX2(dst, src []Vector, dstStep, srcStep int)

//go:noescape
func spreadAVX2(dst, src []Vector, dstStep, srcStep int)

//go:noescape
func spreadSmallAVX2(dst, src []Vector, dstStep, srcStep int)

//go:noescape
func gatherAVX2(dst, src []Vector, dstStep, srcStep int)

//go:noescape
func gatherSmallAVX2(dst, src []Vector, dstStep, srcStep int)

//go:noescape
func identityAVX2(dst, src []Vector, scale, bias *Vector)

//go:noescape
func rectifyAVX2(dst, src []Vector, scale, bias *Vector)

//go:noescape
func mishAVX2(dst, src []Vector, scale, bias *Vector)

//go:noescape
func siluAVX2(dst, src []Vector, scale, bias *Vector)

//go:noescape
func stampAVX2(dst, src []Vector, dstStep, width int)

//go:noescape
func poolAVX2(sum, top *Vector, src []Vector)
