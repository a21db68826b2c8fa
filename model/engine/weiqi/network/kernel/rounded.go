package kernel

import (
	"math"
	"slices"
	"unsafe"
)

// Pairs hold two whole numbers in each lane, which a processor multiplies and adds in the time of one float.
type Pairs = [Lanes][2]int16

// The lengths to which a row of channels and an output's weights are scaled before they are rounded. No sum
// of their products exceeds the product of these, and a little for the rounding, so none overflows 32 bits.
const (
	RowLength    = 56600
	WeightLength = 37800
	// Largest is what a single number may reach. A scale gives way to it.
	Largest = 32700
)

const (
	leastSquare   = 1e-20 // keeps a row of zeros from being divided by
	largestWeight = 1.0 * RowLength / Largest * RowLength / Largest
)

// Rounded are the kernels that multiply in 16 bits. Each row and each output has a scale of its own, which
// keeps about twelve bits of a usual channel. Winograd's transforms magnify errors too much for the eight of bfloat16.
type Rounded struct {
	// Tiling takes the place of a set's large one.
	Tiling   Tiling
	MostRows int
	// Round turns each run of so many groups in src, two or more, into one row, paired as [PairOf] says.
	// Row i's block k is at dst[i*rowStep+k*blockStep], and scales[i*rowStep] turns it back.
	Round func(dst []Pairs, scales []float32, src []Vector, groups, rowStep, blockStep int)
	// RoundFilters spreads the filters of low and of high for the tiling, and pairs them. Term t of the two filters i goes to
	// dst[t*dstStep+2*i]. It has been divided by [SteadyGain] and multiplied by multipliers[t], and must then fit.
	RoundFilters func(dst []Pairs, low, high []Vector, multipliers *[SteadyTerms]Vector, dstStep int)
	// Multiply is [Set.MultiplyTwo] with the second group of dst aStep further on. For each lane of a, b has the first
	// group's weights and then the second's. Each sum is multiplied by the scales of its row and its lane.
	// For each of b that it reads, it may fetch soon into the cache, and move that on by soonStep bytes.
	// MultiplyFirst is the same, but may leave out the second group.
	Multiply, MultiplyFirst func(dst []Vector, a, b []Pairs, rowScales []float32, scales *[2]Vector, aStep, run int, soon unsafe.Pointer, soonStep int)
}

// PairOf returns a channel's place in a row of so many groups. A block pairs the lanes
// of two groups. An odd group at the end fills half a block, with its own two halves.
func PairOf(channel, groups int) (pair, half int) {
	group, lane := channel/Lanes, channel%Lanes
	if group == groups-1 && group%2 == 0 {
		return group/2*Lanes + lane%(Lanes/2), lane / (Lanes / 2)
	}
	return group/2*Lanes + lane, group % 2
}

// PortableRounded is the specification. It is no faster than floats, so no set has it.
var PortableRounded = &Rounded{steadyTiling, 32, round, roundFilters, multiplyPairs, multiplyPairs}

func round(dst []Pairs, scales []float32, src []Vector, groups, rowStep, blockStep int) {
	for i := range len(src) / groups {
		row := src[i*groups:][:groups]
		var squares [2]Vector // the largest of these sums is a cheap bound on the largest channel
		for g := range row {
			for lane, x := range &row[g] {
				squares[g%2][lane] += x * x
			}
		}
		total, largest := float32(leastSquare), float32(0)
		for _, square := range slices.Concat(squares[0][:], squares[1][:]) {
			total, largest = total+square, max(largest, square)
		}
		scale := float32(math.Sqrt(float64(max(total, largest*largestWeight)))) / RowLength
		scales[i*rowStep] = scale
		for g := range row {
			for lane, x := range &row[g] {
				pair, half := PairOf(g*Lanes+lane, groups)
				dst[i*rowStep+g/2*blockStep][pair%Lanes][half] = int16(math.RoundToEven(float64(x / scale)))
			}
		}
	}
}

func roundFilters(dst []Pairs, low, high []Vector, multipliers *[SteadyTerms]Vector, dstStep int) {
	var factors [SteadyTerms]Vector
	for half, filters := range [...][]Vector{low, high} {
		for i := range len(low) / Taps {
			spreadSteadyFilters(factors[:], filters[i*Taps:][:Taps], 1)
			for term := range factors {
				for lane, x := range &factors[term] {
					dst[term*dstStep+2*i][lane][half] = int16(math.RoundToEven(float64(x / SteadyGain(term) * multipliers[term][lane])))
				}
			}
		}
	}
}

func multiplyPairs(dst []Vector, a, b []Pairs, rowScales []float32, scales *[2]Vector, aStep, _ int, _ unsafe.Pointer, _ int) {
	for r := range dst {
		for group := range scales {
			var sums [Lanes]int32
			for k := range len(b) / 2 {
				x := a[k/Lanes*aStep+r][k%Lanes]
				for lane, w := range &b[2*k+group] {
					sums[lane] += int32(x[0])*int32(w[0]) + int32(x[1])*int32(w[1])
				}
			}
			out := &dst[:cap(dst)][group*aStep+r]
			for lane, sum := range sums {
				out[lane] = float32(sum) * scales[group][lane] * rowScales[r]
			}
		}
	}
}
