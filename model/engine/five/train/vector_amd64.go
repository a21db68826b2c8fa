//go:build !purego

package main

import "golang.org/x/sys/cpu"

const vectorBytes = 4 * len(vector{}) //nolint:unused // the assembly reads it

func activate(features, pool *vector, rows *[4]*vector) {
	if cpu.X86.HasAVX2 {
		activateAVX2(features, pool, rows)
	} else {
		activateGeneric(features, pool, rows)
	}
}

func propagate(rows *[4]*vector, features, poolGrad, rank *vector, rankGrad float32) {
	if cpu.X86.HasAVX2 {
		propagateAVX2(rows, features, poolGrad, rank, rankGrad)
	} else {
		propagateGeneric(rows, features, poolGrad, rank, rankGrad)
	}
}

func dot(a, b *vector) float32 {
	if cpu.X86.HasAVX2 {
		return dotAVX2(a, b)
	}
	return dotGeneric(a, b)
}

func addScaled(sum, v *vector, scale float32) {
	if cpu.X86.HasAVX2 {
		addScaledAVX2(sum, v, scale)
	} else {
		addScaledGeneric(sum, v, scale)
	}
}

//go:noescape
func activateAVX2(features, pool *vector, rows *[4]*vector)

//go:noescape
func propagateAVX2(rows *[4]*vector, features, poolGrad, rank *vector, rankGrad float32)

//go:noescape
func dotAVX2(a, b *vector) float32

//go:noescape
func addScaledAVX2(sum, v *vector, scale float32)
