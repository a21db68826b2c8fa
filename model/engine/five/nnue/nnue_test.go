package nnue

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"dango/model/engine/five/pattern"
)

func randomCross(rng *rand.Rand) (c pattern.Cross) {
	for d := range 4 {
		c += pattern.Line(rng.IntN(pattern.Count)).Toward(d)
	}
	return c
}

// randomFeatures fills all sixteen bits at the largest shift, so that overflow is compared too.
func randomFeatures(rng *rand.Rand) (f Features) {
	shift := rng.IntN(12)
	for i := range f {
		f[i] = int16(rng.Uint32()) >> shift
	}
	return f
}

func randomChanges(rng *rand.Rand, n int) []Change {
	changes := make([]Change, n)
	for i := range changes {
		changes[i] = Change{randomCross(rng), randomCross(rng).Along(0)}
	}
	return changes
}

func TestUpdateMatchesGeneric(t *testing.T) {
	rng, lines := rand.New(rand.NewPCG(1, 2)), &Trained().lines
	for n := range 41 {
		from, taken, changes := randomFeatures(rng), randomCross(rng), randomChanges(rng, n)
		var got, want Features
		update(&got, &from, lines, taken, changes)
		if updateGeneric(&want, &from, lines, taken, changes); got != want {
			t.Errorf("%d changes: got %v, want %v", n, got, want)
		}
	}
}

func TestLayersMatchGeneric(t *testing.T) {
	rng, h := rand.New(rand.NewPCG(1, 2)), &Trained().heads[1]
	for range 200 {
		in := randomFeatures(rng)
		var got, want Features
		for _, l := range []*layer{&h.hidden, &h.steer} {
			transform(&got, &in, l, &h.rank[1])
			if transformGeneric(&want, &in, l, &h.rank[1]); got != want {
				t.Fatalf("transform of %v: got %v, want %v", in, got, want)
			}
		}
		if got, want := dot(&in, &got), dotGeneric(&in, &got); got != want {
			t.Fatalf("dot: got %d, want %d", got, want)
		}
	}
}

func TestRankMatchesGeneric(t *testing.T) {
	rng, lines := rand.New(rand.NewPCG(1, 2)), &Trained().lines
	var crosses Crosses
	for i := range crosses {
		crosses[i] = randomCross(rng)
	}
	for n := range 40 {
		weights, got := randomFeatures(rng), make([]int32, n)
		for i := range got {
			got[i] = rng.Int32N(PointMask + 1)
		}
		want := slices.Clone(got)
		rank(got, &crosses, lines, &weights)
		if rankGeneric(want, &crosses, lines, &weights); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestWeightsSurviveEncoding(t *testing.T) {
	w, err := Decode(trained)
	if err != nil {
		t.Fatal(err)
	}
	if data, err := w.Encode(); err != nil || !bytes.Equal(data, trained) {
		t.Errorf("the weights changed; error %v", err)
	}
	if _, err := Decode(trained[:100]); err == nil {
		t.Error("half a file was accepted")
	}
}

func BenchmarkUpdate(b *testing.B) {
	changes, lines := randomChanges(rand.New(rand.NewPCG(1, 2)), 24), &Trained().lines
	for name, kernel := range map[string]func(_, _ *Features, _ *lineTable, _ pattern.Cross, _ []Change){
		"native": update, "generic": updateGeneric,
	} {
		b.Run(name, func(b *testing.B) {
			for sum := new(Features); b.Loop(); {
				kernel(sum, sum, lines, 0, changes)
			}
		})
	}
}
