package main

import (
	"encoding/binary"
	"math"
	"slices"

	"dango/model/engine/weiqi/network"
	"dango/rules"
)

// samples are the training data from one game. In a file they follow their width,
// height and count, and every number takes four little-endian bytes.
type samples struct {
	size  rules.Size
	count int
	data  []byte
}

// add stores an input, whether it is one move after the last sample, and its labels. labels.py reads this layout.
func (s *samples) add(in *network.Input, follows bool, out *network.Output) {
	var flag uint32
	if follows {
		flag = 1
	}
	s.count++
	s.data = appendLabels(binary.LittleEndian.AppendUint32(appendInput(s.data, s.size, in), flag), out)
}

// appendInput gives each point a bit for each plane and one more if it is a legal move. The global inputs follow.
func appendInput(data []byte, size rules.Size, in *network.Input) []byte {
	for p := range size.Points() {
		var bits uint32
		for i := range in.Planes {
			if in.Planes[i].Has(p) {
				bits |= 1 << i
			}
		}
		if in.Legal.Has(p) {
			bits |= 1 << network.PlaneCount
		}
		data = binary.LittleEndian.AppendUint32(data, bits)
	}
	return appendFloats(data, in.Globals[:])
}

func appendLabels(data []byte, out *network.Output) []byte {
	decided := max(1-out.NoResult, 1e-6) // the scores are learnt as those of a game with a result
	score := out.Score / decided
	deviation := float32(math.Sqrt(float64(max(out.ScoreSquared/decided-score*score, 0))))
	return appendFloats(data, slices.Concat(
		out.Policy, []float32{out.Pass}, out.Ownership, []float32{out.Win, out.Loss, out.NoResult, score, deviation, out.Lead / decided},
	))
}

func appendFloats(data []byte, floats []float32) []byte {
	data, _ = binary.Append(data, binary.LittleEndian, floats) // it fails only for a type of no fixed size
	return data
}

func labelBytes(size rules.Size) int { return 4 * (2*size.Area() + 7) }

// parseLabels undoes appendLabels.
func parseLabels(data []byte, size rules.Size) *network.Output {
	floats, area := make([]float32, len(data)/4), size.Area()
	_, _ = binary.Decode(data, binary.LittleEndian, floats) // as above
	rest := floats[2*area+1:]
	decided, score, deviation := 1-rest[2], rest[3], rest[4]
	return &network.Output{
		Policy: floats[:area], Pass: floats[area], Ownership: floats[area+1:][:area], Win: rest[0], Loss: rest[1], NoResult: rest[2],
		Score: decided * score, ScoreSquared: decided * (score*score + deviation*deviation), Lead: decided * rest[5],
	}
}

func (s *samples) appendTo(file []byte) []byte {
	for _, n := range []int{s.size.W, s.size.H, s.count} {
		file = binary.LittleEndian.AppendUint32(file, uint32(n))
	}
	return append(file, s.data...)
}
