package network

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"dango/model/engine/weiqi/network/kernel"
	"dango/model/engine/weiqi/network/nettest"
	"dango/rules"
)

// The outputs are held against KataGo's in package gtpserver, which can replay its commands.

func TestEveryKernelSetGivesTheSameOutput(t *testing.T) {
	for _, shape := range []nettest.Shape{
		{Version: 8, Blocks: 3, Width: 40, Pooled: 18, Heads: 17},
		{Version: 15, Blocks: 2, Width: 40, Pooled: 6, Heads: 17, Nesting: 1},
		{Version: 16, Blocks: 2, Width: 30, Pooled: 3, Heads: 5, Nesting: 2, SiLU: true},
	} {
		net := seeded(t, shape)
		for _, size := range []rules.Size{{W: 2, H: 2}, {W: 9, H: 9}, {W: 16, H: 7}, {W: 19, H: 19}, {W: 25, H: 25}} {
			in := new(Encoder).Encode(halfFull(size))
			want := newEvaluator(net, size, kernel.Portable).Evaluate(in, 3)
			for _, kernels := range kernel.Available() {
				e := newEvaluator(net, size, kernels)
				e.Evaluate(in, 0) // nothing of it may stay behind
				if !agree(e.Evaluate(in, 3), want, 1e-3) {
					t.Errorf("%s differs on %v in version %d", kernels.Name, size, shape.Version)
				}
			}
		}
	}
}

// withRounding returns every set that multiplies in 16 bits, and the portable one made to, whose slices check the bounds.
func withRounding() []*kernel.Set {
	portable := *kernel.Portable
	portable.Rounded = kernel.PortableRounded
	return append(slices.DeleteFunc(kernel.Available(), func(s *kernel.Set) bool { return s.Rounded == nil }), &portable)
}

func TestSixteenBitsGiveNearlyTheOutputOfFloats(t *testing.T) {
	for _, shape := range []nettest.Shape{
		{Version: 8, Blocks: 2, Width: 70, Pooled: 18, Heads: 17}, // five groups, so one has no partner
		{Version: 8, Blocks: 2, Width: 48, Pooled: 16, Heads: 17},
		{Version: 15, Blocks: 1, Width: 140, Pooled: 6, Heads: 17, Nesting: 1},
	} {
		net := seeded(t, shape)
		for _, size := range []rules.Size{{W: 2, H: 2}, {W: 9, H: 9}, {W: 16, H: 7}} {
			queries := queriesOf(size, 2)
			want := newEvaluator(net, size, kernel.Portable).Evaluate(queries[1].Input, queries[1].Symmetry)
			for _, kernels := range withRounding() {
				e := newEvaluator(net, size, kernels)
				together, _ := e.EvaluateBatch(t.Context(), queries)
				alone := newEvaluator(net, size, kernels).Evaluate(queries[1].Input, queries[1].Symmetry)
				if e.pairs == nil || !agree(alone, want, 2e-3) || !reflect.DeepEqual(alone, &together[1]) {
					t.Errorf("%s differs on %v in version %d", kernels.Name, size, shape.Version)
				}
			}
		}
	}
}

func TestNoSumOfRoundedProductsOverflows(t *testing.T) {
	const inputs = maxChannels
	row, weights := make([]vector, groups(inputs)), make([]vector, inputs)
	for i := range weights {
		row[i/lanes], weights[i] = filled(3), filled(-5)
	}
	factors := make([]kernel.Pairs, inputs)
	scales := [2]vector{scalesOf(weights)}
	roundWeights(factors, weights, over(1, scales[0]))
	for _, kernels := range withRounding() {
		pairs, rowScale, sums := make([]kernel.Pairs, len(row)/2), make([]float32, 1), make([]vector, 2)
		kernels.Rounded.Round(pairs, rowScale, row, len(row), 1, 1)
		kernels.Rounded.Multiply(sums[:1], pairs, factors, rowScale, &scales, 1, 1, nil, 0)
		if got := sums[0][0]; math.Abs(float64(got)/(-15*inputs)-1) > 2e-3 {
			t.Errorf("%s sums to %v, want %v", kernels.Name, got, -15*inputs)
		}
	}
}

func TestWhichNetworksAreRounded(t *testing.T) {
	for shape, want := range map[Shape][2]bool{{10, 32, 32}: {false, false}, {10, 48, 48}: {true, true}, {6, 96, 96}: {true, true}, {18, 384, 192}: {true, true}, {28, 512, 256}: {false, true}} {
		if got := [...]bool{shape.isRounded(rules.Square(9)), shape.isRounded(rules.Square(19))}; got != want {
			t.Errorf("%v is rounded on 9×9 and on 19×19: %v", shape, got)
		}
	}
}

func TestFreshFactorsGiveNearlyTheOutputOfFloats(t *testing.T) {
	shape, size := nettest.Shape{Version: 8, Blocks: 2, Width: 70, Pooled: 18, Heads: 17}, rules.Size{W: 16, H: 7}
	q := queriesOf(size, 1)[0]
	want := newEvaluator(seeded(t, shape), size, kernel.Portable).Evaluate(q.Input, q.Symmetry)
	for _, kernels := range withRounding() {
		e := newEvaluator(seeded(t, shape), size, kernels)
		e.keeps = false
		if got := e.Evaluate(q.Input, q.Symmetry); e.fresh == nil || !agree(got, want, 2e-3) {
			t.Errorf("%s differs", kernels.Name)
		}
	}
}

func agree(a, b *Output, tolerance float64) bool {
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < tolerance }
	return slices.EqualFunc(a.Policy, b.Policy, near) && slices.EqualFunc(a.Ownership, b.Ownership, near) &&
		near(a.Pass, b.Pass) && near(a.Win, b.Win) && near(a.Lead/pointsPerUnit, b.Lead/pointsPerUnit)
}

// queriesOf returns the last positions of a game, each under another symmetry.
func queriesOf(size rules.Size, count int) (queries []Query) {
	for state := halfFull(size); len(queries) < count; state, _ = state.Before() {
		queries = append(queries, Query{new(Encoder).Encode(state), Symmetry(len(queries))})
	}
	return queries
}

func TestABatchGivesExactlyTheOutputsOfSingleEvaluations(t *testing.T) {
	net := seeded(t, nettest.OfVersion(16))
	for _, size := range []rules.Size{{W: 5, H: 3}, {W: 9, H: 9}, {W: 13, H: 12}} {
		for _, kernels := range kernel.Available() {
			queries, together, alone := queriesOf(size, 5), newEvaluator(net, size, kernels), newEvaluator(net, size, kernels)
			for _, count := range []int{2, 5, 0, 3} {
				outputs, err := together.EvaluateBatch(t.Context(), queries[:count])
				if err != nil || len(outputs) != count {
					t.Fatalf("%d outputs for %d queries: %v", len(outputs), count, err)
				}
				for i, q := range queries[:count] {
					if !reflect.DeepEqual(&outputs[i], alone.Evaluate(q.Input, q.Symmetry)) {
						t.Errorf("%s on %v: output %d of %d differs", kernels.Name, size, i, count)
					}
				}
			}
		}
	}
}

func TestACancelledEvaluationStopsAfterItsBlock(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	kernels, pools, size := *kernel.Portable, 0, rules.Square(5)
	kernels.Pool = func(sum, top *vector, src []vector) {
		cancel()
		pools++
		kernel.Portable.Pool(sum, top, src)
	}
	net, queries := seeded(t, nettest.OfVersion(16)), queriesOf(size, 1)
	e := newEvaluator(net, size, &kernels)
	if outputs, err := e.EvaluateBatch(ctx, queries); outputs != nil || !errors.Is(err, context.Canceled) || pools != 1 {
		t.Errorf("got %v, %v after %d poolings", outputs, err, pools)
	}
	if in := queries[0].Input; !reflect.DeepEqual(e.Evaluate(in, 0), newEvaluator(net, size, kernel.Portable).Evaluate(in, 0)) {
		t.Error("the next evaluation differs")
	}
}

func TestAnEvaluationAllocatesNothing(t *testing.T) {
	m, encoder, e := halfFull(rules.Square(9)), new(Encoder), NewEvaluator(seeded(t, nettest.OfVersion(16)), rules.Square(9))
	if n := testing.AllocsPerRun(5, func() { e.Evaluate(encoder.Encode(m), 5) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
