package kernel

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func noise(seed uint64, n int) []Vector {
	rng, vectors := rand.New(rand.NewPCG(seed, 0)), make([]Vector, n)
	for p := range vectors {
		for i := range Lanes {
			vectors[p][i] = 2*rng.Float32() - 1
		}
	}
	return vectors
}

func near(a, b Vector) bool {
	return slices.EqualFunc(a[:], b[:], func(x, y float32) bool { return math.Abs(float64(x-y)) < 1e-3 })
}

// TestTwins also shows that a kernel writes nowhere else: dst is compared as a whole.
func TestTwins(t *testing.T) {
	src, weights := noise(1, 300), noise(2, 3*Lanes)
	for _, set := range accelerated() {
		compare := func(name string, run func(s *Set, dst []Vector)) {
			got, want := noise(3, 300), noise(3, 300)
			run(set, got[1:])
			run(Portable, want[1:])
			if !slices.EqualFunc(got, want, near) {
				t.Errorf("%s differs in %s", set.Name, name)
			}
		}
		for n := 1; n <= set.MostRows; n++ {
			for _, rows := range []int{n, 3 * n} {
				compare("Multiply", func(s *Set, dst []Vector) { s.Multiply(dst[:rows], src, weights[:(n%3+1)*Lanes], 17, n, &src[0]) })
				compare("MultiplyTwo", func(s *Set, dst []Vector) {
					if s.MultiplyTwo != nil {
						s.MultiplyTwo(dst[:rows], src, weights[:2*Lanes], 17, n, &src[0], 50, 7)
						return
					}
					s.Multiply(dst[:rows], src, weights[:2*Lanes], 17, n, &src[0])
					s.Multiply(dst[50:][:rows], src, weights[7:][:2*Lanes], 17, n, &src[0])
				})
			}
			for a := range activationCount {
				compare("Activate", func(s *Set, dst []Vector) { s.Activate[a](dst[:n], src, &weights[0], &weights[1]) })
			}
			compare("Pool", func(s *Set, dst []Vector) { s.Pool(&dst[0], &dst[2], src[:n]) })
			compare("Stamp", func(s *Set, dst []Vector) { s.Stamp(dst, src[:n*n], 15, n) })
		}
		if set.Rounded != nil {
			steady := func(s *Set) *Tiling { return &cmp.Or(s.Rounded, PortableRounded).Tiling }
			compare("steady Spread", func(s *Set, dst []Vector) { steady(s).Spread(dst, src, 7, 11) })
			compare("steady Gather", func(s *Set, dst []Vector) { steady(s).Gather(dst, src, 11, 7) })
		}
		for i := range set.Tilings {
			compare("SpreadFilters", func(s *Set, dst []Vector) { s.Tilings[i].SpreadFilters(dst, src[:3*Taps], 5) })
			compare("Spread", func(s *Set, dst []Vector) { s.Tilings[i].Spread(dst, src, 7, 11) })
			compare("Gather", func(s *Set, dst []Vector) { s.Tilings[i].Gather(dst, src, 11, 7) })
		}
	}
}

func TestWinogradIsAConvolution(t *testing.T) {
	for _, tiling := range append(Portable.Tilings[:], steadyTiling) {
		tile := tiling.Side
		filter, window := noise(1, Taps), noise(2, tiling.Terms())
		terms, factors := make([]Vector, tiling.Terms()), make([]Vector, tiling.Terms())
		got, want := make([]Vector, tile*tile), make([]Vector, tile*tile)
		tiling.Spread(terms, window, 1, tile+2)
		tiling.SpreadFilters(factors, filter, 1)
		for i := range Lanes {
			for p := range terms {
				terms[p][i] *= factors[p][i] * FilterScale
			}
			for p := range want {
				for tap := range Taps {
					want[p][i] += filter[tap][i] * window[(p/tile+tap/3)*(tile+2)+p%tile+tap%3][i]
				}
			}
		}
		tiling.Gather(got, terms, tile, 1)
		if !slices.EqualFunc(got, want, near) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestActivationsFollowTheirFormulas(t *testing.T) {
	formulas := [activationCount]func(float64) float64{
		Identity: func(x float64) float64 { return x },
		ReLU:     func(x float64) float64 { return max(x, 0) },
		Mish:     func(x float64) float64 { return x * math.Tanh(math.Log1p(math.Exp(x))) },
		SiLU:     func(x float64) float64 { return x / (1 + math.Exp(-x)) },
	}
	src, got := noise(1, 200), make([]Vector, 200)
	scale, bias := Vector{0, 1e-6, 0.1, 1, 2, 4, 8, 16, 21, 32, 50, 100, 1e3, 1e6, 1e20, 3e38}, Vector{}
	for _, set := range Available() {
		for a, formula := range formulas {
			set.Activate[a](got, src, &scale, &bias)
			for p := range src {
				for i, y := range got[p] {
					x := float64(src[p][i] * scale[i])
					if want := formula(x); !(math.Abs(float64(y)-want) <= 1e-7+1e-5*math.Abs(want)) {
						t.Fatalf("%s: activation %d of %g is %g, want %g", set.Name, a, x, y, want)
					}
				}
			}
		}
	}
}

func TestRoundedProductsAreThoseOfFloats(t *testing.T) {
	for groups := 2; groups <= 5; groups++ {
		checkRoundedProducts(t, groups)
	}
}

func checkRoundedProducts(t *testing.T, groups int) {
	t.Helper()
	const rows, step = 39, 41
	src, weights, scales := noise(1, rows*groups), make([]Pairs, 2*Lanes*groups/2), [2]Vector(noise(2, 2))
	clear(src[:groups])
	clear(src[groups : 2*groups])
	src[groups+1][3] = -1e9 // a row with all its length in one channel
	for k, w := range noise(3, 2*len(weights)) {
		for lane, x := range w {
			weights[k/2][lane][k%2] = int16(x * WeightLength / 8)
		}
	}
	sets := []*Rounded{PortableRounded}
	for _, set := range accelerated() {
		if set.Rounded != nil {
			sets = append(sets, set.Rounded)
		}
	}
	for i, set := range sets {
		pairs, rowScales := make([]Pairs, 3*step), make([]float32, rows)
		set.Round(pairs, rowScales, src, groups, 1, step)
		for run := 1; run <= min(set.MostRows, rows/3); run++ {
			got := noise(4, 2*step)
			want := slices.Clone(got)
			set.Multiply(got[:3*run], pairs, weights, rowScales, &scales, step, run, nil, 32)
			first := make([]Vector, 2*step)
			set.MultiplyFirst(first[:3*run], pairs, weights, rowScales, &scales, step, run, nil, 32)
			if !slices.Equal(first[:3*run], got[:3*run]) {
				t.Errorf("set %d, %d groups, run %d: the first group differs when it is alone", i, groups, run)
			}
			for r := range 3 * run {
				for group := range scales {
					want[group*step+r] = floatProduct(src[r*groups:][:groups], weights[group:], scales[group])
				}
			}
			for p := range got {
				// Five deviations of the sum of a row's rounding errors, each times a uniform weight.
				spread := 5 * math.Sqrt(float64(groups*Lanes)/12/3) * float64(rowScales[min(p%step, rows-1)]) * WeightLength / 8
				for lane, x := range got[p] {
					tolerance := 1e-3 + spread*math.Abs(float64(scales[p/step][lane]))
					if p%step >= 3*run {
						tolerance = 0
					}
					if math.Abs(float64(x-want[p][lane])) > tolerance {
						t.Fatalf("set %d, %d groups, run %d: vector %d is %v, want %v", i, groups, run, p, got[p], want[p])
					}
				}
			}
		}
	}
}

func TestRoundFiltersTwins(t *testing.T) {
	const filters, step = 3, 9
	low, high, multipliers := noise(1, filters*Taps), noise(2, filters*Taps), [SteadyTerms]Vector(noise(3, SteadyTerms))
	for term := range multipliers {
		for lane := range Lanes {
			multipliers[term][lane] *= 1400 // no polynomial reaches 23
		}
	}
	rounded := func(r *Rounded) []Pairs {
		dst := slices.Repeat([]Pairs{{{7, 7}}}, SteadyTerms*step)
		r.RoundFilters(dst[1:], low, high, &multipliers, step)
		return dst
	}
	want := rounded(PortableRounded)
	for _, set := range accelerated() {
		if set.Rounded == nil {
			continue
		}
		for i, got := range rounded(set.Rounded) {
			if !slices.EqualFunc(got[:], want[i][:], func(a, b [2]int16) bool { return max(a[0]-b[0], b[0]-a[0], a[1]-b[1], b[1]-a[1]) <= 1 }) {
				t.Fatalf("%s: pairs %d are %v, want %v", set.Name, i, got, want[i])
			}
		}
	}
}

func floatProduct(row []Vector, weights []Pairs, scales Vector) (sum Vector) {
	for g := range row {
		for k, x := range row[g] {
			pair, half := PairOf(g*Lanes+k, len(row))
			for lane, w := range weights[2*pair] {
				sum[lane] += x * float32(w[half]) * scales[lane]
			}
		}
	}
	return sum
}
