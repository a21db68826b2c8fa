package main

import (
	"math"
	"math/rand/v2"

	"dango/model/engine/five/nnue"
	"dango/model/engine/five/pattern"
)

type vector = [nnue.Width]float32

// A model is the network in floating point. Its gradient has the same form.
type model struct {
	Factors    [factorCount][nnue.Channels]float32
	Hidden     [nnue.Hidden]vector
	HiddenBias [nnue.Hidden]float32
	Output     [nnue.Hidden]float32
	OutputBias [1]float32
	Rank       [nnue.Moods]vector
	Steer      [nnue.Hidden]vector
	Near       [nnue.Moods][2][nnue.Nearby * nnue.Nearby]float32
}

// lineBias is part of every pattern's vector. Being negative, it gives the
// features a threshold, and leaves those of a point that sees no stone at zero.
const lineBias = -4.0 / nnue.FeatureOne

// tensors lists the parameters in pieces: first the factors, then the rest.
func (m *model) tensors() [][]float32 {
	var all [][]float32
	for i := range m.Factors {
		all = append(all, m.Factors[i][:])
	}
	for i := range m.Hidden {
		all = append(all, m.Hidden[i][:], m.Steer[i][:])
	}
	for mood := range nnue.Moods {
		all = append(all, m.Rank[mood][:], m.Near[mood][0][:], m.Near[mood][1][:])
	}
	return append(all, m.HiddenBias[:], m.Output[:], m.OutputBias[:])
}

func randomModel(rng *rand.Rand) *model {
	m := new(model)
	scatter := func(values []float32, spread float64) {
		for i := range values {
			values[i] = float32(rng.NormFloat64() * spread)
		}
	}
	for i := range fineFactors {
		scatter(m.Factors[i][:], 0.05)
	}
	for i := range m.Hidden {
		scatter(m.Hidden[i][:], 0.1)
	}
	for mood := range m.Rank {
		scatter(m.Rank[mood][:], 0.1)
	}
	scatter(m.Output[:], 0.1)
	return m
}

// line returns a pattern's vector as the engine will have it, in fixed point.
func (m *model) line(l pattern.Line) (result [nnue.Channels]int16) {
	var sum [nnue.Channels]float32
	for _, f := range factors()[l] {
		for i, x := range &m.Factors[f] {
			sum[i] += x
		}
	}
	for i, x := range &sum {
		result[i] = int16(fixed(x+lineBias, nnue.FeatureOne))
	}
	return result
}

func fixed(x, one float32) int32 { return int32(math.RoundToEven(float64(x * one))) }

func (m *model) quantised() *nnue.Weights {
	w := &nnue.Weights{Output: fixedAll(&m.Output, nnue.WeightOne), OutputBias: fixed(m.OutputBias[0], nnue.WeightOne*nnue.WeightOne)}
	for l := range w.Lines {
		w.Lines[l] = m.line(pattern.Line(l))
	}
	for j := range nnue.Hidden {
		w.Hidden[j] = fixedAll(&m.Hidden[j], nnue.HiddenOne)
		w.HiddenBias[j] = fixed(m.HiddenBias[j], nnue.PoolOne*nnue.HiddenOne)
		w.Steer[j] = fixedAll(&m.Steer[j], steerScale*nnue.SteerOne)
	}
	for mood := range nnue.Moods {
		w.Rank[mood] = fixedAll(&m.Rank[mood], nnue.WeightOne)
		for age, near := range m.Near[mood] {
			for i := range near {
				dx, dy := i/nnue.Nearby, i%nnue.Nearby
				w.Near[mood][age][dx][dy] = int16(fixed(near[nearEntry(dx, dy)]-near[farAway], nnue.RankOne))
			}
		}
	}
	return w
}

func fixedAll(v *vector, one float32) (result [nnue.Width]int16) {
	for i, x := range v {
		result[i] = int16(fixed(x, one))
	}
	return result
}
