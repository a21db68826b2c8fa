package nnue

import "dango/model/engine/five/pattern"

// These kernels are the specification of their twins in assembly.

func (t *lineTable) rows(c pattern.Cross) (_, _, _, _ *Features) {
	return &t[c&lineMask], &t[c>>16&lineMask], &t[c>>32&lineMask], &t[c>>48&lineMask]
}

func updateGeneric(sum, from *Features, lines *lineTable, changes []Change) {
	*sum = *from
	for _, change := range changes {
		a, b, c, d := lines.rows(change.Before)
		e, f, g, h := lines.rows(change.After)
		for i := range sum {
			sum[i] += max(e[i]+f[i]+g[i]+h[i], 0) - max(a[i]+b[i]+c[i]+d[i], 0)
		}
	}
}

func valueGeneric(sum *Features, h *head) int32 {
	hidden := h.bias
	for pair := range h.weights {
		x, y := int32(sum[2*pair]), int32(sum[2*pair+1])
		for j, w := range &h.weights[pair] {
			hidden[j] += x*int32(w[0]) + y*int32(w[1])
		}
	}
	var total int32
	for j, x := range &hidden {
		total += max(x, 0) >> hiddenShift * h.output[j]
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
