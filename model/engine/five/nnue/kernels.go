package nnue

import (
	"math"

	"dango/model/engine/five/pattern"
)

// These kernels are the specification of their twins in assembly.

func (t *lineTable) rows(c pattern.Cross) (_, _, _, _ *Features) {
	return &t[c&lineMask], &t[c>>16&lineMask], &t[c>>32&lineMask], &t[c>>48&lineMask]
}

func updateGeneric(sum, from *Features, lines *lineTable, taken pattern.Cross, changes []Change) {
	a, b, c, d := lines.rows(taken)
	for i := range sum {
		sum[i] = from[i] - max(a[i]+b[i]+c[i]+d[i], 0)
	}
	for _, change := range changes {
		before, b, c, d := lines.rows(change.Before)
		after := &lines[change.After&lineMask]
		for i := range sum {
			others := b[i] + c[i] + d[i]
			sum[i] += max(after[i]+others, 0) - max(before[i]+others, 0)
		}
	}
}

func transformGeneric(out, in *Features, l *layer, bias *biases) {
	totals := *bias
	for pair := range l.weights {
		x, y := int32(in[2*pair]), int32(in[2*pair+1])
		for j, w := range &l.weights[pair] {
			totals[j] += x*int32(w[0]) + y*int32(w[1])
		}
	}
	for j, total := range &totals {
		out[j] = int16(max(min(total>>layerShift, math.MaxInt16), int32(l.floor[j])))
	}
}

func dotGeneric(a, b *Features) (total int32) {
	for i := range a {
		total += int32(a[i]) * int32(b[i])
	}
	return total
}

func rankGeneric(moves []int32, crosses *Crosses, lines *lineTable, weights *Features) {
	for m, move := range moves {
		a, b, c, d := lines.rows(crosses[move&PointMask])
		var total int32
		for i, w := range weights {
			total += int32(max(a[i]+b[i]+c[i]+d[i], 0)) * int32(w)
		}
		moves[m] += total >> rankShift << PointBits
	}
}
