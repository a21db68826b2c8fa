// Package nnue is the small network that judges five-in-a-row positions and
// ranks their moves.
//
// Each line pattern has a learned vector. A vacant point's features are the sum
// of its four vectors, less what is negative. The features of all points are
// summed and go through one hidden layer, which gives the position's value and
// the weights by which a point's features rank a move there. A stone changes at
// most 33 points, so the sum is updated and not recomputed. All arithmetic is in
// integers, and gives the same result on every processor.
package nnue

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"math"
	"sync"

	"dango/model/engine/five/pattern"
)

// The sizes of the network.
const (
	Channels = 16           // features as one side sees them
	Width    = 2 * Channels // and as both do
	Hidden   = Width
	Moods    = 3 // kinds of position that have their own way to rank moves
	// Nearby is the side of the table of bonuses for being near a recent move.
	Nearby = pattern.Reach + 1
)

// What one is worth in each kind of fixed-point number.
const (
	FeatureOne = 64
	PoolOne    = 8 * FeatureOne // the sum over the board is scaled down
	HiddenOne  = 512            // a weight of the hidden layer
	SteerOne   = 1024           // a weight from the hidden layer to those for ranking
	WeightOne  = 256            // any other weight, and a hidden unit
	RankOne    = 256            // one nat of a move's log-probability
	ScoreOne   = 200            // one nat of the odds of winning

	layerShift = 10 // from PoolOne × HiddenOne, or WeightOne × SteerOne, to WeightOne
	rankShift  = 6  // from FeatureOne × WeightOne to RankOne
)

// Weights are a network as it is stored. Wherever there are Width numbers, the
// first Channels are for the view of the side to move.
type Weights struct {
	Lines      [pattern.Count][Channels]int16 // as Black sees the pattern
	Hidden     [Hidden][Width]int16
	HiddenBias [Hidden]int32
	Output     [Hidden]int16
	OutputBias int32
	// The weights for ranking are those of the mood, plus each hidden unit times its Steer.
	Rank  [Moods][Width]int16
	Steer [Hidden][Width]int16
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

// A layer maps Width numbers to as many. Its inputs are interleaved in pairs,
// as the processor multiplies them.
type layer struct {
	weights [Width / 2][Width][2]int16
	floor   Features // the least that each output can be
}

func (l *layer) set(in, out int, weight int16) { l.weights[in/2][out][in%2] = weight }

type biases [Width]int32

// A head is the layers for one side to move.
type head struct {
	hidden, steer layer
	rank          [Moods]biases
}

// A Net is a network laid out for speed. It never changes, so threads share it.
type Net struct {
	lines      lineTable
	heads      [2]head
	hiddenBias biases
	output     Features
	outputBias int32
	Near       [Moods][2][Nearby][Nearby]int16 // as in Weights
}

// New lays out the weights.
func New(w *Weights) *Net {
	n := &Net{hiddenBias: w.HiddenBias, output: w.Output, outputBias: w.OutputBias, Near: w.Near}
	for l := range pattern.Line(pattern.Count) {
		copy(n.lines[l][:Channels], w.Lines[l][:])
		copy(n.lines[l][Channels:], w.Lines[l.Swapped()][:])
	}
	for side := range n.heads {
		n.heads[side].fill(w, side)
	}
	return n
}

func (h *head) fill(w *Weights, side int) {
	for i := range Width {
		seen := (i + side*Channels) % Width
		for j := range Hidden {
			h.hidden.set(i, j, w.Hidden[j][seen])
			h.steer.set(j, i, w.Steer[j][seen])
		}
		for mood := range Moods {
			h.rank[mood][i] = int32(w.Rank[mood][seen]) * SteerOne
		}
		h.steer.floor[i] = math.MinInt16
	}
}

// A Change is what a move did to a vacant point: the first pattern of Before became After.
type Change struct {
	Before pattern.Cross
	After  pattern.Line
}

// Update sets sum to from, corrected for a point that was taken and for the changes around it.
func (n *Net) Update(sum, from *Features, taken pattern.Cross, changes []Change) {
	update(sum, from, &n.lines, taken, changes)
}

// Value returns the score of the position with this sum, for the side to move.
// It leaves the hidden units, which Rank needs, in hidden.
func (n *Net) Value(hidden, sum *Features, side int) int {
	transform(hidden, sum, &n.heads[side].hidden, &n.hiddenBias)
	return int(dot(hidden, &n.output)+n.outputBias) * ScoreOne / (WeightOne * WeightOne)
}

// Crosses holds the patterns of every point of a board.
type Crosses [PointMask + 1]pattern.Cross

// A ranked move is its rank, shifted up by PointBits, plus its point.
const (
	PointBits = 10
	PointMask = 1<<PointBits - 1
)

// Rank adds each move's rank to it. A move is a point, or is ranked already.
func (n *Net) Rank(moves []int32, crosses *Crosses, hidden *Features, side, mood int) {
	var weights Features
	transform(&weights, hidden, &n.heads[side].steer, &n.heads[side].rank[mood])
	rank(moves, crosses, &n.lines, &weights)
}
