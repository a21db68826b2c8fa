package network

import (
	"dango/model/engine/weiqi/network/kernel"
	"dango/rules"
)

// leastRoundedWidth is that from which the faster products pay for the rounding.
const leastRoundedWidth = 3 * lanes

// isRounded reports whether a network is multiplied in 16 bits, where the processor gains by that.
// On a board with small tiles, too few rows share a factor to pay for rounding it each time.
func (s Shape) isRounded(size rules.Size) bool {
	return s.Width >= leastRoundedWidth &&
		(s.keepsFactors() || cheapestTiling(kernel.Portable, size).Terms() == kernel.SteadyTerms)
}

// Rounds reports whether this processor gains by 16 bits.
func Rounds() bool { return kernel.Available()[0].Rounded != nil }

// Cost is roughly proportional to the time of one evaluation, on a processor that rounds or does not.
func (s Shape) Cost(size rules.Size, rounds bool) float64 {
	const narrow, whenNarrowest, whenNarrow, withKeptFactors, withFreshFactors = 4 * lanes, 0.8, 0.63, 0.55, 0.67
	switch {
	case !rounds || !s.isRounded(size):
		return s.Products(size)
	case s.Width < narrow:
		return whenNarrowest * s.Products(size)
	case s.Width == narrow:
		return whenNarrow * s.Products(size)
	case s.keepsFactors():
		return withKeptFactors * s.Products(size)
	}
	return withFreshFactors * s.Products(size)
}

// roundedInput is a workspace's input to a 3×3 convolution in 16 bits: by term, pair of groups, position and tile.
type roundedInput struct {
	rounded   *kernel.Rounded // nil if all is done in floats
	pairs     []kernel.Pairs
	rowScales []float32 // laid out like the first block of each term

	keeps bool           // the factors are kept with the network
	fresh []kernel.Pairs // if not, the latest
}

// round has the workspace multiply in 16 bits, unless the kernels are nil.
func (w *workspace) round(kernels *kernel.Rounded, keep bool) {
	if w.rounded, w.keeps = kernels, keep; kernels != nil && kernels.Tiling.Side == w.tiling.Side {
		w.tiling = &kernels.Tiling
	}
}

func (w *workspace) rounds(inGroups int) bool {
	return w.rounded != nil && inGroups > 1
}

func pairsOf(groups int) int { return (groups + 1) / 2 }

// spreadRounded goes tile by tile, so that the terms are rounded while they are in the nearest cache.
func (w *workspace) spreadRounded(position int, src planes, n *norm, offsets []float32) {
	blocks, terms := pairsOf(len(n.scale)), w.tiling.Terms()
	termStep := w.termStep(blocks)
	resize(&w.pairs, terms*termStep)
	resize(&w.rowScales, terms*termStep)
	resize(&w.inputs, terms*len(n.scale))
	w.fit(&w.padded, len(n.scale)*lanes)
	for group := range n.scale {
		w.activate(w.board(w.plane(w.padded, group)), w.rowStep, src, group, n, offsets)
	}
	for i, tile := range w.tiles {
		for group := range n.scale {
			w.tiling.Spread(w.inputs[group:], w.plane(w.padded, group)[tile-w.rowStep-1:], len(n.scale), w.rowStep)
		}
		row := position*len(w.tiles) + i
		w.rounded.Round(w.pairs[row:], w.rowScales[row:], w.inputs, len(n.scale), termStep, w.batchTiles())
	}
}

// multiplyPairs sets the products for one or two groups of outputs, with the given steps from term to term.
// What is needed next is fetched meanwhile, evenly, since it may have to come from memory.
func (w *workspace) multiplyPairs(f someFactors, count, rows, inputStep, productStep int) {
	multiply := w.rounded.Multiply
	if count == 1 {
		multiply = w.rounded.MultiplyFirst
	}
	spans := runsOf(rows, w.rounded.MostRows)
	shortRuns := (rows - spans[0].end) / spans[1].run
	runs := spans[0].end/spans[0].run + shortRuns
	ahead, soonStep := [...]int{0, f.each * (runs - shortRuns) / runs}, (f.next.forEach+runs-1)/runs
	resize(&w.products, len(f.scales)*productStep)
	for term := range f.scales {
		for i, s := range spans {
			if s.start == s.end {
				continue
			}
			multiply(w.products[term*productStep:][s.start:s.end], w.pairs[term*inputStep+s.start:], f.pairs[term*f.step:][:f.each],
				w.rowScales[term*inputStep+s.start:], &f.scales[term], rows, s.run, f.next.after(term*f.each+ahead[i]), soonStep)
		}
	}
}
