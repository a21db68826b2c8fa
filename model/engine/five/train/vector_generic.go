//go:build !amd64 || purego

package main

func activate(features, pool *vector, rows *[4]*vector) { activateGeneric(features, pool, rows) }

func propagate(rows *[4]*vector, features, poolGrad, rank *vector, rankGrad float32) {
	propagateGeneric(rows, features, poolGrad, rank, rankGrad)
}

func dot(a, b *vector) float32 { return dotGeneric(a, b) }

func addScaled(sum, v *vector, scale float32) { addScaledGeneric(sum, v, scale) }
