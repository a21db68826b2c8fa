package main

import (
	"math"
	"math/bits"

	"dango/model/engine/five/pattern"
)

// signMask is all ones if x is negative. Masking spares the branches that no processor could predict.
func signMask(x uint32) uint32 { return uint32(int32(x) >> 31) }

// activate computes a point's features and adds them to pool.
func activate(features, pool *vector, lines *[pattern.Count]vector, cross pattern.Cross) {
	a, b, c, d := &lines[cross.Along(0)], &lines[cross.Along(1)], &lines[cross.Along(2)], &lines[cross.Along(3)]
	for i := range features {
		sum := math.Float32bits(a[i] + b[i] + c[i] + d[i])
		x := math.Float32frombits(sum &^ signMask(sum))
		features[i] = x
		pool[i] += x
	}
}

// propagate hands the gradient of a point's features back to its patterns.
func propagate(grads *[pattern.Count]vector, cross pattern.Cross, features, poolGrad, rank *vector, rankGrad float32) {
	a, b, c, d := &grads[cross.Along(0)], &grads[cross.Along(1)], &grads[cross.Along(2)], &grads[cross.Along(3)]
	var active uint32
	for i, x := range features {
		active |= -math.Float32bits(x) >> 31 << (i & 31)
	}
	for ; active != 0; active &= active - 1 {
		i := bits.TrailingZeros32(active) & 31
		grad := poolGrad[i] + rank[i]*rankGrad
		a[i] += grad
		b[i] += grad
		c[i] += grad
		d[i] += grad
	}
}

func dot(a, b *vector) float32 {
	var s0, s1, s2, s3 float32
	for i := 0; i < len(a)-3; i += 4 {
		s0, s1, s2, s3 = s0+a[i]*b[i], s1+a[i+1]*b[i+1], s2+a[i+2]*b[i+2], s3+a[i+3]*b[i+3]
	}
	return s0 + s1 + s2 + s3
}

func addScaled(sum, v *vector, scale float32) {
	for i, x := range v {
		sum[i] += x * scale
	}
}
