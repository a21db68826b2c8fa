package network

import (
	"context"

	"dango/model/engine/weiqi/network/kernel"
	"dango/rules"
)

// A Query shows an input to the network under a symmetry. The output is for the board as it is.
type Query struct {
	Input    *Input
	Symmetry Symmetry
}

// An Evaluator runs a network on boards of one size. It allocates only for a batch that is larger than any before.
type Evaluator struct {
	workspace
	net        *Network
	emptyBoard planes // the first convolution of a board without stones

	// These have an entry for each position of the batch.
	trunks       [1 + maxDepth][]planes // the network's, then those inside bottlenecks
	inner, aside []planes
	outputs      []Output

	heads   [3]planes
	figures []float32 // of the last pooling
	neurons [2][]float32
}

// NewEvaluator uses the fastest kernels that the processor has.
func NewEvaluator(n *Network, size rules.Size) *Evaluator {
	return newEvaluator(n, size, kernel.Available()[0])
}

func newEvaluator(n *Network, size rules.Size, kernels *kernel.Set) *Evaluator {
	e := &Evaluator{workspace: newWorkspace(size, kernels), net: n}
	if n.isRounded(size) {
		e.round(kernels.Rounded, n.keepsFactors())
	}
	e.fit(&e.emptyBoard, n.Width)
	for p := range size.Points() {
		e.stamp(e.emptyBoard, boardPlane, p)
	}
	return e
}

// Kernels names the kind of arithmetic in use, such as "avx2".
func (e *Evaluator) Kernels() string { return e.kernels.Name }

// BatchSize is the number of positions beyond which a batch gets no cheaper for each of them.
func (e *Evaluator) BatchSize() int {
	const mostTiles, most = 100, 8
	return min(max(mostTiles/len(e.tiles), 1), most)
}

// Evaluate answers one query. The output is valid until the next evaluation.
func (e *Evaluator) Evaluate(in *Input, symmetry Symmetry) *Output {
	outputs, _ := e.EvaluateBatch(context.Background(), []Query{{in, symmetry}})
	return &outputs[0]
}

// EvaluateBatch gives each query the output that it would get alone, valid until the next
// evaluation. It fails only if ctx ends, which it notices within the time of one block.
func (e *Evaluator) EvaluateBatch(ctx context.Context, queries []Query) ([]Output, error) {
	if len(queries) == 0 {
		return nil, nil
	}
	e.setBatchSize(len(queries))
	for i, q := range queries {
		e.runFirstLayer(&e.trunks[0][i], q)
	}
	e.runBlocks(ctx, e.net.blocks, 0)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for i, q := range queries {
		e.runHeads(&e.outputs[i], e.trunks[0][i], q)
	}
	return e.outputs, nil
}

func (e *Evaluator) setBatchSize(size int) {
	e.batchSize = size
	for depth := range e.trunks {
		resize(&e.trunks[depth], size)
	}
	resize(&e.inner, size)
	resize(&e.aside, size)
	resize(&e.outputs, size)
}

func (e *Evaluator) runFirstLayer(trunk *planes, q Query) {
	e.fit(trunk, e.net.Width)
	offsets := e.net.globals.apply(&e.neurons[0], q.Input.Globals[:])
	for group := range groups(e.net.Width) {
		e.bias = vector{}
		copy(e.bias[:], offsets[group*lanes:])
		e.kernels.Activate[kernel.Identity](e.plane(*trunk, group), e.plane(e.emptyBoard, group), &ones, &e.bias)
	}
	for plane := boardPlane + 1; plane < PlaneCount; plane++ {
		for p := range q.Input.Planes[plane].All() {
			e.stamp(*trunk, plane, q.Symmetry.apply(p, e.size))
		}
	}
}

var ones = filled(1)

func (e *Evaluator) stamp(dst planes, plane int, p rules.Point) {
	side, count := e.net.first.side, groups(e.net.Width)
	corner := e.at(p) - side/2*(e.rowStep+1)
	for group := range count {
		e.kernels.Stamp(dst[group*e.planeStep+corner:], e.net.first.vectors[(plane*count+group)*side*side:][:side*side], e.rowStep, side)
	}
}

func (e *Evaluator) runBlocks(ctx context.Context, blocks []block, depth int) {
	for i := 0; i < len(blocks) && ctx.Err() == nil; i++ {
		if b := &blocks[i]; b.nested != nil {
			e.runBottleneck(ctx, b, depth)
		} else {
			e.runBlock(b, e.trunks[depth])
		}
	}
}

func (e *Evaluator) runBottleneck(ctx context.Context, b *block, depth int) {
	wide, narrow := e.trunks[depth], e.trunks[depth+1]
	for i := range wide {
		e.pack(wide[i], &b.before, nil)
		e.mixInTrunk(overwrite, &narrow[i], &b.first)
	}
	e.runBlocks(ctx, b.nested, depth+1)
	for i := range wide {
		e.pack(narrow[i], &b.middle, nil)
		e.mixInTrunk(addTo, &wide[i], &b.second)
	}
}

func (e *Evaluator) runBlock(b *block, trunks []planes) {
	for i := range trunks {
		e.spread(i, trunks[i], &b.before, nil)
	}
	e.convolve(overwrite, e.inner, &b.first)
	if b.pool != nil {
		e.convolve(overwrite, e.aside, &b.pool.convolution)
	}
	for i := range trunks {
		e.spread(i, e.inner[i], &b.middle, e.pooledBiases(b.pool, e.aside[i]))
	}
	e.convolve(addTo, trunks, &b.second)
}

// pooledBiases returns what a pooling, which may be nil, makes of its convolution's result.
func (e *Evaluator) pooledBiases(p *pooling, convolved planes) []float32 {
	if p == nil {
		return nil
	}
	resize(&e.figures, pooledFigures*p.out)
	e.pool(e.figures, convolved, &p.norm)
	return p.toBias.apply(&e.neurons[0], e.figures)
}
