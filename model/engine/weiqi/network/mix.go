package network

// pack activates src, and takes it as the input of the next 1×1 convolutions: by group of channels and point.
func (w *workspace) pack(src planes, n *norm, offsets []float32) {
	resize(&w.inputs, len(n.scale)*w.size.Area())
	for group := range n.scale {
		w.activate(w.inputs[group*w.size.Area():], w.size.W, src, group, n, offsets)
	}
}

// mix applies a 1×1 convolution to the packed input.
func (w *workspace) mix(adds bool, dst *planes, c *convolution) {
	w.fit(dst, c.out)
	inputs, area := c.inGroups*lanes, w.size.Area()
	runs := runsOf(area, w.kernels.MostRows)
	for first, count := 0, 0; first < groups(c.out); first += count {
		count = w.groupsAtOnce(groups(c.out) - first)
		resize(&w.products, count*area)
		soon := &c.weights[min((first+count)*inputs, len(c.weights)-1)]
		w.multiply(w.products, w.inputs, c.weights[first*inputs:][:count*inputs], &runs, count, soon)
		w.unpack(adds, *dst, first, count)
	}
}

// mixInTrunk is mix, in 16 bits where the trunk is. The heads stay in floats, being small and next to the outputs.
func (w *workspace) mixInTrunk(adds bool, dst *planes, c *convolution) {
	if !w.rounds(c.inGroups) {
		w.mix(adds, dst, c)
		return
	}
	w.fit(dst, c.out)
	w.roundPacked(c.inGroups)
	for first := 0; first < groups(c.out); first += 2 {
		count := min(2, groups(c.out)-first)
		w.multiplyPairs(c.plainFactors(first), count, w.size.Area(), 0, 2*w.size.Area())
		w.unpack(adds, *dst, first, count)
	}
}

// roundPacked takes each point of the packed input as a row.
func (w *workspace) roundPacked(inGroups int) {
	blocks, area := pairsOf(inGroups), w.size.Area()
	resize(&w.pairs, blocks*area)
	resize(&w.rowScales, area)
	resize(&w.products, inGroups)
	row := w.products
	for point := range area {
		for group := range inGroups {
			row[group] = w.inputs[group*area+point]
		}
		w.rounded.Round(w.pairs[point:], w.rowScales[point:], row, inGroups, 1, area)
	}
}

// unpack takes the products to so many groups of dst.
func (w *workspace) unpack(adds bool, dst planes, first, count int) {
	area := w.size.Area()
	for group := range count {
		plane := w.plane(dst, first+group)
		if !adds {
			clear(plane)
		}
		w.kernels.Stamp(w.board(plane), w.products[group*area:][:area], w.rowStep, w.size.W)
	}
}
