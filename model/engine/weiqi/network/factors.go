package network

import (
	"math"
	"sync"
	"unsafe"

	"dango/model/engine/weiqi/network/kernel"
)

// mostKeptFilters keeps the rounded factors, 72 bytes for each, within 200 MiB. KataGo's b18 has just fewer.
const mostKeptFilters = 200 << 20 / 72

func (s Shape) keepsFactors() bool {
	filters := 2 * s.Width * s.Inner
	if s.Inner < s.Width {
		filters = 4 * s.Inner * s.Inner
	}
	return s.Blocks*filters <= mostKeptFilters
}

// roundedFilters are a convolution's factors in 16 bits, or else what it takes to round them quickly.
type roundedFilters struct {
	once        sync.Once
	scales      [][2]vector                  // by pair of output groups and term
	pairs       []kernel.Pairs               // by pair of output groups, term, pair of inputs and group
	multipliers [][kernel.SteadyTerms]vector // by output group
}

// someFactors are those of two groups of outputs.
type someFactors struct {
	pairs      []kernel.Pairs
	each, step int         // the pairs of a term, and the way to the next one's
	scales     [][2]vector // by term
	next       lookahead
}

// A lookahead is memory to fetch into the cache while factors are multiplied.
type lookahead struct {
	start          unsafe.Pointer
	bytes, forEach int // in all, and for each of the factors' pairs
}

const vectorBytes = int(unsafe.Sizeof(vector{}))

func lookaheadOf[T vector | kernel.Pairs](all []T, from, forEach int) lookahead {
	tail := all[min(from, len(all)-1):]
	return lookahead{unsafe.Pointer(&tail[0]), len(tail) * vectorBytes, forEach}
}

func (l lookahead) after(pairs int) unsafe.Pointer {
	return unsafe.Add(l.start, min(pairs*l.forEach, l.bytes-1))
}

func (c *convolution) pairsPerTerm() int { return lanes * c.inGroups }

func (w *workspace) roundedFactors(c *convolution, first int) someFactors {
	filters, terms, each := &c.rounded[w.tiling.Side%2], w.tiling.Terms(), c.pairsPerTerm()
	filters.once.Do(func() { filters.prepare(c, terms, w.keeps, w.spreadGroup) })
	if w.keeps {
		return filters.kept(first, terms, each)
	}
	scales := filters.scales[first/2*terms:][:terms]
	step := each | 1
	resize(&w.fresh, terms*step)
	for out := first; out < min(first+2, groups(c.out)); out++ {
		for in := 0; in < c.inGroups; in += 2 {
			both := c.weights[(out*c.inGroups+in)*lanes*kernel.Taps:][:min(2, c.inGroups-in)*lanes*kernel.Taps]
			w.rounded.RoundFilters(w.fresh[in*lanes+out-first:], both[:len(both)/2], both[len(both)/2:], &filters.multipliers[out], step)
		}
	}
	// Filters take half the room of their factors.
	return someFactors{w.fresh, each, step, scales, lookaheadOf(c.weights, (first+2)*c.inGroups*lanes*kernel.Taps, vectorBytes/2)}
}

// plainFactors are those of a 1×1 convolution, which has one term. They are always kept.
func (c *convolution) plainFactors(first int) someFactors {
	f := &c.rounded[0]
	f.once.Do(func() { f.prepare(c, 1, true, plainGroup) })
	return f.kept(first, 1, c.pairsPerTerm())
}

// A groupFactors gives the factors in floats for one group of outputs, and the way from term to term.
type groupFactors func(c *convolution, group int) (factors []vector, step int)

func plainGroup(c *convolution, group int) (factors []vector, step int) {
	return c.weights[group*c.inGroups*lanes:], 0
}

func (w *workspace) spreadGroup(c *convolution, group int) (factors []vector, step int) {
	inputs := c.inGroups * lanes
	step = inputs | 1
	resize(&w.factors, w.tiling.Terms()*step)
	w.tiling.SpreadFilters(w.factors, c.weights[group*inputs*kernel.Taps:][:inputs*kernel.Taps], step)
	return w.factors, step
}

func (f *roundedFilters) kept(first, terms, each int) someFactors {
	pairs := f.pairs[first/2*terms*each:]
	return someFactors{pairs, each, each, f.scales[first/2*terms:][:terms], lookaheadOf(pairs, each, vectorBytes)}
}

func (f *roundedFilters) prepare(c *convolution, terms int, keep bool, factorsOf groupFactors) {
	inputs, each := c.inGroups*lanes, c.pairsPerTerm()
	f.scales = make([][2]vector, pairsOf(groups(c.out))*terms)
	if keep {
		f.pairs = make([]kernel.Pairs, len(f.scales)*each)
	} else {
		f.multipliers = make([][kernel.SteadyTerms]vector, groups(c.out))
	}
	for group := range groups(c.out) {
		factors, step := factorsOf(c, group)
		for term := range terms {
			at, weights := group/2*terms+term, factors[term*step:][:inputs]
			scales := scalesOf(weights)
			f.scales[at][group%2] = scales
			if keep {
				roundWeights(f.pairs[at*each+group%2:], weights, over(1, scales))
			} else {
				f.multipliers[group][term] = over(kernel.SteadyGain(term), scales)
			}
		}
	}
}

// scalesOf returns what 1 is to stand for in each output's weights.
func scalesOf(weights []vector) (scales vector) {
	var squares, largest vector
	for in := range weights {
		for lane, x := range &weights[in] {
			squares[lane] += x * x
			if x*x > largest[lane] {
				largest[lane] = x * x
			}
		}
	}
	for lane := range scales {
		scale := max(math.Sqrt(float64(squares[lane]))/kernel.WeightLength, math.Sqrt(float64(largest[lane]))/kernel.Largest)
		if scale > 1e-20 { // training leaves some weights so small that their squares are lost
			scales[lane] = float32(scale)
		}
	}
	return scales
}

// over divides x by each scale that is not 0.
func over(x float32, scales vector) (quotients vector) {
	for lane, scale := range scales {
		if scale != 0 {
			quotients[lane] = x / scale
		}
	}
	return quotients
}

// roundWeights fills every other one of dst.
func roundWeights(dst []kernel.Pairs, weights []vector, multipliers vector) {
	for in := range weights {
		pair, half := kernel.PairOf(in, len(weights)/lanes)
		for lane, x := range &weights[in] {
			dst[2*pair][lane][half] = int16(math.RoundToEven(float64(x * multipliers[lane])))
		}
	}
}
