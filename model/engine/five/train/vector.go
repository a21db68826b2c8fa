package main

import "dango/model/engine/five/pattern"

// These kernels are the specification of their twins in assembly. The
// conversions keep a compiler from fusing operations, so that both round alike.

// A lineVectors has a vector for each pattern.
type lineVectors [pattern.Count]vector

func (v *lineVectors) rows(c pattern.Cross) [4]*vector {
	return [4]*vector{&v[c.Along(0)], &v[c.Along(1)], &v[c.Along(2)], &v[c.Along(3)]}
}

// activateGeneric computes a point's features and adds them to pool.
func activateGeneric(features, pool *vector, rows *[4]*vector) {
	for i := range features {
		features[i] = max(rows[0][i]+rows[1][i]+rows[2][i]+rows[3][i], 0)
		pool[i] += features[i]
	}
}

// propagateGeneric hands the gradient of a point's features back to its patterns.
func propagateGeneric(rows *[4]*vector, features, poolGrad, rank *vector, rankGrad float32) {
	for i, x := range features {
		if x > 0 {
			grad := poolGrad[i] + float32(rank[i]*rankGrad)
			for _, row := range rows {
				row[i] += grad
			}
		}
	}
}

func dotGeneric(a, b *vector) float32 {
	var s [8]float32
	for i := range a {
		s[i%8] += float32(a[i] * b[i])
	}
	return ((s[0] + s[4]) + (s[1] + s[5])) + ((s[2] + s[6]) + (s[3] + s[7]))
}

func addScaledGeneric(sum, v *vector, scale float32) {
	for i, x := range v {
		sum[i] += float32(x * scale)
	}
}
