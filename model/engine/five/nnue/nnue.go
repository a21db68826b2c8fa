// Package nnue is the small network that judges five-in-a-row positions and
// ranks their moves.
//
// Each line pattern has a learned vector. A vacant point's features are the sum
// of its four vectors, less what is negative. A move's rank is linear in its
// point's features; a position's value comes from the sum of the features of
// all points, through one hidden layer. A stone changes at most 33 points, so
// that sum is updated and not recomputed. All arithmetic is in integers, and
// gives the same result on every processor.
package nnue

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"sync"

	"dango/model/engine/five/pattern"
)

// The sizes of the network.
const (
	Channels = 16           // features as one side sees them
	Width    = 2 * Channels // and as both do
	Hidden   = 32
	Moods    = 3 // kinds of position that have their own way to rank moves
	// Nearby is the side of the table of bonuses for being near a recent move.
	Nearby = pattern.Reach + 1
)

// What one is worth in each kind of fixed-point number.
const (
	FeatureOne = 64
	PoolOne    = 8 * FeatureOne // the sum over the board is scaled down
	HiddenOne  = 512            // a weight of the hidden layer
	WeightOne  = 256            // any other weight
	RankOne    = 256            // one nat of a move's log-probability
	ScoreOne   = 200            // one nat of the odds of winning

	hiddenShift = 10 // from PoolOne × HiddenOne to WeightOne
	rankShift   = 6  // from FeatureOne × WeightOne to RankOne
)

// Weights are a network as it is stored. Wherever there are Width numbers, the
// first Channels are for the view of the side to move.
type Weights struct {
	Lines      [pattern.Count][Channels]int16 // as Black sees the pattern
	Hidden     [Hidden][Width]int16
	HiddenBias [Hidden]int32
	Output     [Hidden]int32
	OutputBias int32
	Rank       [Moods][Width]int16
	// Near is a move's bonus by its distances, in columns and rows, from the
	// last move and from the one before.
	Near [Moods][2][Nearby][Nearby]int16
}

// Encode returns the weights as Decode reads them.
func (w *Weights) Encode() ([]byte, error) { return binary.Append(nil, binary.LittleEndian, w) }

// Decode reads stored weights.
func Decode(data []byte) (*Weights, error) {
	w := new(Weights)
	if _, err := binary.Decode(data, binary.LittleEndian, w); err != nil {
		return nil, fmt.Errorf("reading the network: %w", err)
	}
	return w, nil
}

//go:embed weights.bin
var trained []byte

// Trained returns the network that ships with the program.
var Trained = sync.OnceValue(func() *Net {
	w, err := Decode(trained)
	if err != nil {
		panic(err)
	}
	return New(w)
})

// Features are those of a point or their sum: Black's view, then White's.
type Features [Width]int16

// lineTable has a row for any 14 bits, so that masking a pattern makes it safe.
type lineTable [lineMask + 1]Features

const lineMask = 1<<14 - 1

// A head is the value layers for one side to move. Inputs are interleaved in
// pairs, as the processor multiplies them.
type head struct {
	weights [Width / 2][Hidden][2]int16
	bias    [Hidden]int32
	output  [Hidden]int32
}

// A Net is a network laid out for speed. It never changes, so threads share it.
type Net struct {
	lines      lineTable
	heads      [2]head
	rank       [2][Moods]Features
	outputBias int32
	Near       [Moods][2][Nearby][Nearby]int16 // as in Weights
}

// New lays out the weights.
func New(w *Weights) *Net {
	n := &Net{outputBias: w.OutputBias, Near: w.Near}
	for l := range pattern.Line(pattern.Count) {
		copy(n.lines[l][:Channels], w.Lines[l][:])
		copy(n.lines[l][Channels:], w.Lines[l.Swapped()][:])
	}
	for side := range n.heads {
		h := &n.heads[side]
		h.bias, h.output = w.HiddenBias, w.Output
		for i := range Width {
			seen := (i + side*Channels) % Width
			for j := range Hidden {
				h.weights[i/2][j][i%2] = w.Hidden[j][seen]
			}
			for mood := range Moods {
				n.rank[side][mood][i] = w.Rank[mood][seen]
			}
		}
	}
	return n
}

// A Change is what a move did to one point.
type Change struct{ Before, After pattern.Cross }

// Update sets sum to from, corrected for the changes.
func (n *Net) Update(sum, from *Features, changes []Change) { update(sum, from, &n.lines, changes) }

// Value returns the score of the position with this sum, for the side to move.
func (n *Net) Value(sum *Features, side int) int {
	return int(value(sum, &n.heads[side])+n.outputBias) * ScoreOne / (WeightOne * WeightOne)
}

// Crosses holds the patterns of every point of a board.
type Crosses [PointMask + 1]pattern.Cross

// A ranked move is its rank, shifted up by PointBits, plus its point.
const (
	PointBits = 10
	PointMask = 1<<PointBits - 1
)

// Rank adds each move's rank to it. A move is a point, or is ranked already.
func (n *Net) Rank(moves []int32, crosses *Crosses, side, mood int) {
	rank(moves, crosses, &n.lines, &n.rank[side][mood])
}
