package network

import (
	"math"

	"dango/model/engine/weiqi/network/kernel"
)

type vector = kernel.Vector

const lanes = kernel.Lanes

// groups returns how many vectors hold so many channels. The spare lanes stay zero.
func groups(channels int) int { return (channels + lanes - 1) / lanes }

// channel returns the place of one channel in a list of groups.
func channel(vectors []vector, c int) *float32 { return &vectors[c/lanes][c%lanes] }

func filled(x float32) (v vector) {
	for i := range v {
		v[i] = x
	}
	return v
}

// A filter is a convolution as the file has it.
type filter struct {
	side, in, out int
	weights       []float32 // by tap, input and output; the taps go row by row
}

func (f filter) row(tap, in int) []float32 { return f.weights[(tap*f.in+in)*f.out:][:f.out] }

// filter reads a convolution whose side lies in a range. Its weights are valid until the next call.
func (s *scanner) filter(smallest, largest, in, out int) filter {
	s.begin()
	f := filter{side: s.integer("the height", smallest, largest)}
	s.integer("the width", f.side, f.side)
	if f.side%2 == 0 {
		s.fail("the side is %d, and must be odd", f.side)
	}
	f.in = s.channels("the number of inputs", in)
	f.out = s.channels("the number of outputs", out)
	s.integer("the dilation", 1, 1)
	s.integer("the dilation", 1, 1)
	s.taps = s.appendFloats(s.taps[:0], f.side*f.side*f.in*f.out)
	f.weights = s.taps
	if s.err != nil {
		return filter{}
	}
	return f
}

// A convolution is 1×1 or 3×3, with its weights in the order in which they are
// used: by group of outputs, input and tap. As floats, Winograd's factors would take
// four times the memory, and fetching them takes longer than working them out again.
type convolution struct {
	inGroups, out int
	weights       []vector
	rounded       *[2]roundedFilters // for each tiling, made when it is first used
}

func (s *scanner) convolution(side, in, out int) convolution {
	f, taps := s.filter(side, side, in, out), side*side
	if taps == kernel.Taps {
		for i := range f.weights {
			f.weights[i] *= kernel.FilterScale
		}
	}
	inputs := groups(f.in) * lanes
	c := convolution{inGroups: groups(f.in), out: f.out, weights: make([]vector, groups(f.out)*inputs*taps)}
	c.rounded = new([2]roundedFilters)
	for in := range f.in {
		for tap := range taps {
			for group, row := 0, f.row(tap, in); group*lanes < len(row); group++ {
				copy(c.weights[(group*inputs+in)*taps+tap][:], row[group*lanes:])
			}
		}
	}
	return c
}

// Stamps are the first convolution turned inside out: what a 1 in an input
// adds around its point. Few inputs are 1, so that is cheaper than multiplying.
type stamps struct {
	side    int
	vectors []vector // by input, group of outputs, row, column
}

func (s *scanner) stamps(out int) stamps {
	f := s.filter(1, 2*margin+1, PlaneCount, out)
	area := f.side * f.side
	st := stamps{f.side, make([]vector, f.in*groups(f.out)*area)}
	for in := range f.in {
		for out := range f.out {
			for tap := range area {
				st.vectors[(in*groups(f.out)+out/lanes)*area+area-1-tap][out%lanes] = f.row(tap, in)[out]
			}
		}
	}
	return st
}

// A norm is a batch normalisation, folded into one scale and one bias, with the activation after it.
type norm struct {
	scale, bias []vector
	activation  kernel.Activation
}

var activations = map[string]kernel.Activation{
	"ACTIVATION_IDENTITY": kernel.Identity, "ACTIVATION_RELU": kernel.ReLU, "ACTIVATION_MISH": kernel.Mish, "ACTIVATION_SILU": kernel.SiLU,
}

func (s *scanner) activation() kernel.Activation {
	s.begin()
	if s.version < activationsVersion {
		return kernel.ReLU
	}
	name := string(s.word())
	activation, ok := activations[name]
	if !ok {
		s.fail("%.40q is no activation that dango knows", name)
	}
	return activation
}

func (s *scanner) norm(channels int) norm {
	s.begin()
	n := s.channels("the number of channels", channels)
	epsilon := s.decimal()
	hasScale, hasBias := s.integer("the scale's flag", 0, 1) == 1, s.integer("the bias's flag", 0, 1) == 1
	mean, variance := s.floats(n), s.floats(n)
	var scale, bias []float32
	if hasScale {
		scale = s.floats(n)
	}
	if hasBias {
		bias = s.floats(n)
	}
	folded := norm{scale: make([]vector, groups(n)), bias: make([]vector, groups(n))}
	for c := 0; c < n && s.err == nil; c++ {
		if !(variance[c]+epsilon > 0) {
			s.fail("a variance is not positive")
		}
		factor, shift := float32(1/math.Sqrt(float64(variance[c]+epsilon))), float32(0)
		if hasScale {
			factor *= scale[c]
		}
		if hasBias {
			shift = bias[c]
		}
		*channel(folded.scale, c) = factor
		*channel(folded.bias, c) = shift - factor*mean[c]
	}
	folded.activation = s.activation()
	return folded
}

// A dense layer has a row of weights for each input.
type dense struct {
	out           int
	weights, bias []float32
	activation    kernel.Activation
}

func (s *scanner) dense(in, out int) dense {
	s.begin()
	in = s.channels("the number of inputs", in)
	out = s.channels("the number of outputs", out)
	return dense{out: out, weights: s.floats(in * out)}
}

func (s *scanner) denseWithBias(in, out int) dense {
	d := s.dense(in, out)
	s.begin()
	d.bias = s.floats(s.channels("the number of channels", d.out))
	return d
}

func (s *scanner) hiddenLayer(in, out int) dense {
	d := s.denseWithBias(in, out)
	d.activation = s.activation()
	return d
}

// apply returns the outputs, for which it uses room.
func (d *dense) apply(room *[]float32, in []float32) []float32 {
	resize(room, d.out)
	out := *room
	clear(out)
	copy(out, d.bias)
	for i, x := range in {
		for j, weight := range d.weights[i*d.out:][:len(out)] {
			out[j] += x * weight
		}
	}
	for j, x := range out {
		out[j] = d.activation.Of(x)
	}
	return out
}
