package network

import "dango/model/engine/weiqi/network/kernel"

// What a convolution does with its destination.
const (
	overwrite = false
	addTo     = true
)

// batchTiles is the number of rows in the matrices of a 3×3 convolution.
func (w *workspace) batchTiles() int { return w.batchSize * len(w.tiles) }

// termStep is odd, so that the terms of a tile do not compete for the same lines of the cache.
func (w *workspace) termStep(groups int) int { return groups*w.batchTiles() | 1 }

// spread activates src, and takes it as one position's input to the next 3×3
// convolutions. Its terms go by group of channels, position and tile.
func (w *workspace) spread(position int, src planes, n *norm, offsets []float32) {
	if w.rounds(len(n.scale)) {
		w.spreadRounded(position, src, n, offsets)
		return
	}
	termStep := w.termStep(len(n.scale))
	resize(&w.inputs, w.tiling.Terms()*termStep)
	for group := range n.scale {
		w.activate(w.board(w.padded), w.rowStep, src, group, n, offsets)
		terms := w.inputs[group*w.batchTiles()+position*len(w.tiles):]
		for i, tile := range w.tiles {
			w.tiling.Spread(terms[i:], w.padded[tile-w.rowStep-1:], termStep, w.rowStep)
		}
	}
}

// convolve applies a 3×3 convolution to the input of every position, with the filters transformed once for
// all. It goes by one or two groups of outputs, so that factors and products are used while still in the cache.
func (w *workspace) convolve(adds bool, dst []planes, c *convolution) {
	for i := range dst {
		w.fit(&dst[i], c.out)
	}
	for first, count := 0, 0; first < groups(c.out); first += count {
		if w.rounds(c.inGroups) {
			count = 2
			w.multiplyPairs(w.roundedFactors(c, first), min(count, groups(c.out)-first), w.batchTiles(), w.termStep(pairsOf(c.inGroups)), w.termStep(count))
		} else {
			count = w.groupsAtOnce(groups(c.out) - first)
			w.multiplyTerms(c, first, count)
		}
		for group := range min(count, groups(c.out)-first) {
			for i := range dst {
				w.gather(adds, w.plane(dst[i], first+group), w.products[group*w.batchTiles()+i*len(w.tiles):], w.termStep(count))
			}
		}
	}
}

// multiplyTerms sets the products for some groups of outputs.
func (w *workspace) multiplyTerms(c *convolution, first, count int) {
	inputs, terms, rows := c.inGroups*lanes, w.tiling.Terms(), w.batchTiles()
	filters, factorStep := count*inputs*kernel.Taps, count*inputs+1
	resize(&w.factors, terms*factorStep)
	resize(&w.products, terms*w.termStep(count))
	weights, soonStep, runs := c.weights[first*inputs*kernel.Taps:], filters/terms, runsOf(rows, w.kernels.MostRows)
	w.tiling.SpreadFilters(w.factors, weights[:filters], factorStep)
	for term := range terms {
		soon := &weights[min(filters+term*soonStep, len(weights)-1)]
		products, spread := w.products[term*w.termStep(count):], w.inputs[term*w.termStep(c.inGroups):]
		w.multiply(products, spread, w.factors[term*factorStep:][:count*inputs], &runs, count, soon)
	}
}

func (w *workspace) gather(adds bool, plane planes, products []vector, termStep int) {
	if !adds {
		clear(plane[w.tiles[0] : len(plane)-margin*w.rowStep])
	}
	for i, tile := range w.tiles {
		w.tiling.Gather(plane[tile:], products[i:], w.rowStep, termStep)
	}
}

func (w *workspace) groupsAtOnce(left int) int {
	if left > 1 && w.kernels.MultiplyTwo != nil {
		return 2
	}
	return 1
}

// A span is some rows of a matrix, which are multiplied so many at a time.
type span struct{ start, end, run int }

// runsOf splits rows into runs that differ by one at most, since a short one leaves the processor waiting for its own sums.
func runsOf(rows, most int) [2]span {
	runs := (rows + most - 1) / most
	short := rows / runs
	split := rows % runs * (short + 1)
	return [...]span{{0, split, short + 1}, {split, rows, short}}
}

// multiply sets one or two groups of dst to a times the weights. In both matrices, a group has all the rows of the spans.
func (w *workspace) multiply(dst, a, weights []vector, spans *[2]span, count int, soon *vector) {
	rows, inputs := spans[1].end, len(weights)>>(count-1)
	for _, s := range spans {
		switch {
		case s.start == s.end:
		case count == 2:
			w.kernels.MultiplyTwo(dst[s.start:s.end], a[s.start:], weights[:inputs], rows, s.run, soon, rows, inputs)
		default:
			w.kernels.Multiply(dst[s.start:s.end], a[s.start:], weights, rows, s.run, soon)
		}
	}
}
