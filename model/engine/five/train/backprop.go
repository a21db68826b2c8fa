package main

import (
	"math"

	"dango/model/engine/five/nnue"
	"dango/model/engine/five/pattern"
	"dango/rules"
)

const (
	poolScale = float32(nnue.FeatureOne) / nnue.PoolOne
	// valueWeight balances the two losses: a chance of winning says less than a choice of move.
	valueWeight = 6
	maxPoints   = rules.MaxSide * rules.MaxSide
)

// A pass takes a batch of samples forward and backward through a model.
type pass struct {
	model     *model
	gradient  model
	lines     [pattern.Count]vector // both views of each pattern
	lineGrads [pattern.Count]vector
	features  [maxPoints]vector
	rankGrads [maxPoints]float32
	tally     tally
}

// A tally sums the losses, in nats.
type tally struct {
	value, rank            float64
	samples, ranked, right int
}

// begin readies the pass for a batch, after the model has changed.
func (p *pass) begin() {
	p.gradient = model{}
	clear(p.lineGrads[:])
	for l, other := range swapped() {
		for i, fixed := range p.model.line(pattern.Line(l)) {
			x := float32(fixed) / nnue.FeatureOne
			p.lines[l][i], p.lines[other][nnue.Channels+i] = x, x
		}
	}
}

// end hands the patterns' gradients on to their factors.
func (p *pass) end() {
	for l, other := range swapped() {
		own, theirs := &p.lineGrads[l], &p.lineGrads[other]
		for _, f := range factors()[l] {
			for i := range nnue.Channels {
				p.gradient.Factors[f][i] += own[i] + theirs[nnue.Channels+i]
			}
		}
	}
}

// learn adds a sample's losses to the tally and its gradient to the batch's.
func (p *pass) learn(s *sample) {
	var pool vector
	for k, cross := range s.crosses {
		activate(&p.features[k], &pool, &p.lines, cross)
	}
	poolGrad := p.learnValue(s, &pool)
	clear(p.rankGrads[:len(s.crosses)])
	if s.best >= 0 {
		p.learnRanks(s)
	}
	for k, cross := range s.crosses {
		propagate(&p.lineGrads, cross, &p.features[k], &poolGrad, &p.model.Rank[s.mood], p.rankGrads[k])
	}
}

func (p *pass) learnValue(s *sample, pool *vector) (poolGrad vector) {
	m, g := p.model, &p.gradient
	var hidden [nnue.Hidden]float32
	out := m.OutputBias[0]
	for j := range hidden {
		hidden[j] = max(dot(&m.Hidden[j], pool)*poolScale+m.HiddenBias[j], 0)
		out += hidden[j] * m.Output[j]
	}
	p.tally.samples++
	p.tally.value += math.Log1p(math.Exp(float64(out))) - float64(s.chance*out)
	outGrad := valueWeight * (sigmoid(out) - s.chance)
	g.OutputBias[0] += outGrad
	for j, x := range &hidden {
		if x > 0 {
			grad := outGrad * m.Output[j]
			g.Output[j] += outGrad * x
			g.HiddenBias[j] += grad
			addScaled(&g.Hidden[j], pool, grad*poolScale)
			addScaled(&poolGrad, &m.Hidden[j], grad*poolScale)
		}
	}
	return poolGrad
}

// learnRanks takes the cross-entropy of a softmax over the candidates.
func (p *pass) learnRanks(s *sample) {
	near, nearGrad := &p.model.Near[s.mood], &p.gradient.Near[s.mood]
	odds, top := p.rankGrads[:len(s.near)], 0
	for k, at := range s.near {
		if odds[k] = dot(&p.model.Rank[s.mood], &p.features[k]) + near[0][at[0]] + near[1][at[1]]; odds[k] > odds[top] {
			top = k
		}
	}
	highest, total := odds[top], float32(0)
	for k, rank := range odds {
		odds[k] = float32(math.Exp(float64(max(rank-highest, -30))))
		total += odds[k]
	}
	p.tally.ranked++
	p.tally.rank -= math.Log(float64(odds[s.best] / total))
	if top == s.best {
		p.tally.right++
	}
	odds[s.best] -= total
	for k, at := range s.near {
		grad := odds[k] / total
		p.rankGrads[k] = grad
		nearGrad[0][at[0]] += grad
		nearGrad[1][at[1]] += grad
		addScaled(&p.gradient.Rank[s.mood], &p.features[k], grad)
	}
}
