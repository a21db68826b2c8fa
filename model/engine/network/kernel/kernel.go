// Package kernel holds the arithmetic in which a network spends its time. The
// Go versions are the specification, and assembly twins are chosen at run time.
package kernel

// Lanes is how many channels are kept side by side, in every layout.
const Lanes = 16

// A Vector holds Lanes channels at one point.
type Vector = [Lanes]float32

// Winograd's F(4×4, 3×3) computes a tile of outputs from a window of inputs, with one product for each point of the window.
const (
	Tile   = 4
	Window = Tile + 2
	Taps   = 3 * 3
	// FilterScale takes the fractions out of the transforms.
	FilterScale = 1.0 / (24 * 24)
)

// A Set is the kernels for one kind of processor. Steps count vectors. The
// assembly checks no bounds, so a caller's tests must also run on [Portable].
type Set struct {
	Name string
	// MostRows is the longest dst that Multiply takes.
	MostRows int
	// Multiply sets dst[r] to the sum over k of b[k] times channel k of row r.
	// That channel is a[k/Lanes*aStep+r][k%Lanes], and len(b) is a multiple of Lanes.
	// Meanwhile it may fetch into the cache a quarter as many vectors, from soon on.
	Multiply func(dst, a, b []Vector, aStep int, soon *Vector)
	// MultiplyTwo is Multiply, and Multiply again dstGap and bGap further on. It
	// is nil unless a processor has the registers to load each channel just once.
	MultiplyTwo func(dst, a, b []Vector, aStep int, soon *Vector, dstGap, bGap int)
	// SpreadFilters transforms each Taps vectors of src, a filter times FilterScale, into
	// the Window² factors for Spread's terms. Filter i's are dstStep apart from dst[i] on.
	SpreadFilters func(dst, src []Vector, dstStep int)
	// Spread transforms the window whose rows are srcStep apart into Window² terms, dstStep apart.
	Spread func(dst, src []Vector, dstStep, srcStep int)
	// Gather transforms Window² products, srcStep apart, and adds them to the tile whose rows are dstStep apart.
	Gather func(dst, src []Vector, dstStep, srcStep int)
	// Rectify sets dst[i] to max(src[i]*scale+bias, 0). Dst is not empty.
	Rectify func(dst, src []Vector, scale, bias *Vector)
	// Stamp adds src, which has rows of the given width, to rows of dst that are dstStep apart.
	Stamp func(dst, src []Vector, dstStep, width int)
	// Pool adds each vector of src, which is not empty, to sum, and raises top to it.
	Pool func(sum, top *Vector, src []Vector)
}

// Portable runs on every processor.
var Portable = &Set{"go", 32, multiply, nil, spreadFilters, spread, gather, rectify, stamp, pool}

// Available lists the sets that this processor can run, fastest first.
func Available() []*Set { return append(accelerated(), Portable) }

func multiply(dst, a, b []Vector, aStep int, _ *Vector) {
	for r := range dst {
		// Half a vector at a time, so that the sums stay in registers.
		for half := 0; half < Lanes; half += Lanes / 2 {
			var s0, s1, s2, s3, s4, s5, s6, s7 float32
			for block := range len(b) / Lanes {
				weights := (*[Lanes]Vector)(b[block*Lanes:])
				for k, x := range &a[block*aStep+r] {
					w := (*[Lanes / 2]float32)(weights[k][half:])
					s0, s1, s2, s3 = s0+x*w[0], s1+x*w[1], s2+x*w[2], s3+x*w[3]
					s4, s5, s6, s7 = s4+x*w[4], s5+x*w[5], s6+x*w[6], s7+x*w[7]
				}
			}
			*(*[Lanes / 2]float32)(dst[r][half:]) = [...]float32{s0, s1, s2, s3, s4, s5, s6, s7}
		}
	}
}

func spread(dst, src []Vector, dstStep, srcStep int) {
	var half [Window * Window]Vector
	for x := range Window {
		spreadLine(half[x:], src[x:], Window, srcStep)
	}
	for y := range Window {
		spreadLine(dst[y*Window*dstStep:], half[y*Window:], dstStep, 1)
	}
}

func spreadLine(dst, src []Vector, dstStep, srcStep int) {
	d0, d1, d2, d3, d4, d5 := &src[0], &src[srcStep], &src[2*srcStep], &src[3*srcStep], &src[4*srcStep], &src[5*srcStep]
	t0, t1, t2, t3, t4, t5 := &dst[0], &dst[dstStep], &dst[2*dstStep], &dst[3*dstStep], &dst[4*dstStep], &dst[5*dstStep]
	for i := range Lanes {
		even1, odd1 := d4[i]-4*d2[i], d3[i]-4*d1[i]
		even2, odd2 := d4[i]-d2[i], d3[i]-d1[i]
		t0[i], t5[i] = 4*d0[i]-5*d2[i]+d4[i], 4*d1[i]-5*d3[i]+d5[i]
		t1[i], t2[i] = even1+odd1, even1-odd1
		t3[i], t4[i] = even2+2*odd2, even2-2*odd2
	}
}

func gather(dst, src []Vector, dstStep, srcStep int) {
	var half [Window * Tile]Vector
	for y := range Window {
		gatherLine(half[y*Tile:], src[y*Window*srcStep:], 1, srcStep)
	}
	for x := range Tile {
		gatherLine(dst[x:], half[x:], dstStep, Tile)
	}
}

func gatherLine(dst, src []Vector, dstStep, srcStep int) {
	m0, m1, m2, m3, m4, m5 := &src[0], &src[srcStep], &src[2*srcStep], &src[3*srcStep], &src[4*srcStep], &src[5*srcStep]
	o0, o1, o2, o3 := &dst[0], &dst[dstStep], &dst[2*dstStep], &dst[3*dstStep]
	for i := range Lanes {
		even1, odd1, even2, odd2 := m1[i]+m2[i], m1[i]-m2[i], m3[i]+m4[i], m3[i]-m4[i]
		o0[i] += 6*m0[i] - 4*even1 + even2
		o1[i] += 2*odd2 - 4*odd1
		o2[i] += 4 * (even2 - even1)
		o3[i] += 8*odd2 - 4*odd1 + 24*m5[i]
	}
}

func spreadFilters(dst, src []Vector, dstStep int) {
	var half [Window * 3]Vector
	for i := range len(src) / Taps {
		for x := range 3 {
			filterLine(half[x:], src[i*Taps+x:], 3, 3)
		}
		for y := range Window {
			filterLine(dst[i+y*Window*dstStep:], half[y*3:], dstStep, 1)
		}
	}
}

func filterLine(dst, src []Vector, dstStep, srcStep int) {
	a, b, c := &src[0], &src[srcStep], &src[2*srcStep]
	dst[0], dst[5*dstStep] = *a, *c
	f1, f2, f3, f4 := &dst[dstStep], &dst[2*dstStep], &dst[3*dstStep], &dst[4*dstStep]
	for i := range Lanes {
		even1, even2 := a[i]+c[i], a[i]+4*c[i]
		f1[i], f2[i], f3[i], f4[i] = even1+b[i], even1-b[i], even2+2*b[i], even2-2*b[i]
	}
}

func rectify(dst, src []Vector, scale, bias *Vector) {
	for p := range dst {
		for i, x := range &src[p] {
			dst[p][i] = max(x*scale[i]+bias[i], 0)
		}
	}
}

func stamp(dst, src []Vector, dstStep, width int) {
	for p := range src {
		sum := &dst[p/width*dstStep+p%width]
		for i, x := range &src[p] {
			sum[i] += x
		}
	}
}

func pool(sum, top *Vector, src []Vector) {
	for p := range src {
		for i, x := range &src[p] {
			sum[i], top[i] = sum[i]+x, max(top[i], x)
		}
	}
}
