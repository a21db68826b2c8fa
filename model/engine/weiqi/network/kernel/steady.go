package kernel

// A steady tiling has a side of 4, like the large one. It interpolates at ±3/2 and ±2/3 in place of ±1 and ±2,
// which takes a few more multiplications but magnifies the errors of its products less than half as much.
const (
	outer = 3.0 / 2
	inner = 2.0 / 3

	steadyWindow = 6
	// SteadyTerms is the number of its terms.
	SteadyTerms = steadyWindow * steadyWindow
)

var steadyTiling = Tiling{4, spreadSteadyFilters, spreadSteady, gatherSteady}

// A line is one lane of a row or a column.
type line = [steadyWindow]float32

// inBothWays applies a transform to the columns of a square, and then to the rows.
func inBothWays(square *[steadyWindow]line, transform func(line) line) {
	for range 2 {
		var turned [steadyWindow]line
		for y := range square {
			for x, value := range transform(square[y]) {
				turned[x][y] = value
			}
		}
		*square = turned
	}
}

func spreadSteady(dst, src []Vector, dstStep, srcStep int) {
	for lane := range Lanes {
		var square [steadyWindow]line
		for i := range SteadyTerms {
			square[i/steadyWindow][i%steadyWindow] = src[i/steadyWindow*srcStep+i%steadyWindow][lane]
		}
		inBothWays(&square, spreadSteadyLine)
		for i := range SteadyTerms {
			dst[i*dstStep][lane] = square[i/steadyWindow][i%steadyWindow]
		}
	}
}

func spreadSteadyLine(d line) line {
	const p2, q2 = outer * outer, inner * inner
	evenP, oddP, evenQ, oddQ := d[4]-q2*d[2], d[3]-q2*d[1], d[4]-p2*d[2], d[3]-p2*d[1]
	return line{d[0] + d[4] - (p2+q2)*d[2], evenP + outer*oddP, evenP - outer*oddP, evenQ + inner*oddQ, evenQ - inner*oddQ, d[1] + d[5] - (p2+q2)*d[3]}
}

func gatherSteady(dst, src []Vector, dstStep, srcStep int) {
	const tile = 4
	for lane := range Lanes {
		var square [steadyWindow]line
		for i := range SteadyTerms {
			square[i/steadyWindow][i%steadyWindow] = src[i*srcStep][lane]
		}
		inBothWays(&square, gatherSteadyLine)
		for i := range tile * tile {
			dst[i/tile*dstStep+i%tile][lane] += square[i/tile][i%tile]
		}
	}
}

func gatherSteadyLine(m line) line {
	const p2, q2 = outer * outer, inner * inner
	evenP, oddP, evenQ, oddQ := m[1]+m[2], outer*(m[1]-m[2]), m[3]+m[4], inner*(m[3]-m[4])
	return line{m[0] + evenP + evenQ, oddP + oddQ, p2*evenP + q2*evenQ, p2*oddP + q2*oddQ + m[5]}
}

// The fractions of this tiling. They also undo its half of FilterScale.
const (
	atEnds  = 24
	atOuter = atEnds / (2 * outer * outer * (outer*outer - inner*inner))
	atInner = atEnds / (2 * inner * inner * (inner*inner - outer*outer))
)

// SteadyGain is the constant in a term's factor. The rest is the filter's polynomial at the term's point.
func SteadyGain(term int) float32 {
	gains := line{atEnds, atOuter, atOuter, atInner, atInner, atEnds}
	return gains[term/steadyWindow] * gains[term%steadyWindow]
}

// spreadSteadyFilters has no twin in assembly, since it is used only once for each filter.
func spreadSteadyFilters(dst, src []Vector, dstStep int) {
	var half [steadyWindow * 3]Vector
	for i := range len(src) / Taps {
		for x := range 3 {
			steadyFilterLine(half[x:], src[i*Taps+x:], 3, 3)
		}
		for y := range steadyWindow {
			steadyFilterLine(dst[i+y*steadyWindow*dstStep:], half[y*3:], dstStep, 1)
		}
	}
}

func steadyFilterLine(dst, src []Vector, dstStep, srcStep int) {
	const p2, q2 = outer * outer, inner * inner
	a, b, c := &src[0], &src[srcStep], &src[2*srcStep]
	f0, f1, f2, f3, f4, f5 := &dst[0], &dst[dstStep], &dst[2*dstStep], &dst[3*dstStep], &dst[4*dstStep], &dst[5*dstStep]
	for i := range Lanes {
		evenP, oddP, evenQ, oddQ := a[i]+p2*c[i], outer*b[i], a[i]+q2*c[i], inner*b[i]
		f0[i], f5[i] = atEnds*a[i], atEnds*c[i]
		f1[i], f2[i], f3[i], f4[i] = atOuter*(evenP+oddP), atOuter*(evenP-oddP), atInner*(evenQ+oddQ), atInner*(evenQ-oddQ)
	}
}
