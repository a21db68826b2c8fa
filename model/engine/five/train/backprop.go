package main

import (
	"math"

	"dango/model/engine/five/nnue"
	"dango/model/engine/five/pattern"
	"dango/rules"
)

const (
	poolScale  = float32(nnue.FeatureOne) / nnue.PoolOne
	steerScale = 0.3 // slows the learning of Steer, each of whose weights moves every rank
	// valueWeight balances the two losses: a chance of winning says less than a choice of move.
	valueWeight = 6
	maxPoints   = rules.MaxSide * rules.MaxSide
)

// A pass takes a batch of samples forward and backward through a model.
type pass struct {
	model     *model
	gradient  model
	lines     lineVectors // both views of each pattern
	lineGrads lineVectors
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
		rows := p.lines.rows(cross)
		activate(&p.features[k], &pool, &rows)
	}
	hidden, rank := p.forward(s, &pool)
	hiddenGrad := p.learnValue(s, &hidden)
	clear(p.rankGrads[:len(s.crosses)])
	if s.best >= 0 {
		rankGrad := p.learnRanks(s, &rank)
		p.learnSteering(s, &hidden, &hiddenGrad, &rankGrad)
	}
	poolGrad := p.learnHidden(&pool, &hidden, &hiddenGrad)
	for k, cross := range s.crosses {
		rows := p.lineGrads.rows(cross)
		propagate(&rows, &p.features[k], &poolGrad, &rank, p.rankGrads[k])
	}
}

// forward returns the hidden units and the weights for ranking.
func (p *pass) forward(s *sample, pool *vector) (hidden, rank vector) {
	m := p.model
	rank = m.Rank[s.mood]
	for j := range hidden {
		if x := dot(&m.Hidden[j], pool)*poolScale + m.HiddenBias[j]; x > 0 {
			hidden[j] = x
			addScaled(&rank, &m.Steer[j], x*steerScale)
		}
	}
	return hidden, rank
}

// learnValue takes the cross-entropy of the chance of winning.
func (p *pass) learnValue(s *sample, hidden *vector) (hiddenGrad vector) {
	out := dot(hidden, &p.model.Output) + p.model.OutputBias[0]
	p.tally.samples++
	p.tally.value += math.Log1p(math.Exp(float64(out))) - float64(s.chance*out)
	outGrad := valueWeight * (sigmoid(out) - s.chance)
	p.gradient.OutputBias[0] += outGrad
	addScaled(&p.gradient.Output, hidden, outGrad)
	addScaled(&hiddenGrad, &p.model.Output, outGrad)
	return hiddenGrad
}

func (p *pass) learnSteering(s *sample, hidden, hiddenGrad, rankGrad *vector) {
	addScaled(&p.gradient.Rank[s.mood], rankGrad, 1)
	for j, x := range hidden {
		if x > 0 {
			hiddenGrad[j] += dot(rankGrad, &p.model.Steer[j]) * steerScale
			addScaled(&p.gradient.Steer[j], rankGrad, x*steerScale)
		}
	}
}

func (p *pass) learnHidden(pool, hidden, hiddenGrad *vector) (poolGrad vector) {
	for j, grad := range hiddenGrad {
		if hidden[j] > 0 {
			p.gradient.HiddenBias[j] += grad
			addScaled(&p.gradient.Hidden[j], pool, grad*poolScale)
			addScaled(&poolGrad, &p.model.Hidden[j], grad*poolScale)
		}
	}
	return poolGrad
}

// learnRanks takes the cross-entropy of a softmax over the candidates.
func (p *pass) learnRanks(s *sample, rank *vector) (rankGrad vector) {
	near, nearGrad := &p.model.Near[s.mood], &p.gradient.Near[s.mood]
	odds, top := p.rankGrads[:len(s.near)], 0
	for k, at := range s.near {
		if odds[k] = dot(rank, &p.features[k]) + near[0][at[0]] + near[1][at[1]]; odds[k] > odds[top] {
			top = k
		}
	}
	highest, total := odds[top], float32(0)
	for k, x := range odds {
		odds[k] = float32(math.Exp(float64(max(x-highest, -30))))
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
		addScaled(&rankGrad, &p.features[k], grad)
	}
	return rankGrad
}
