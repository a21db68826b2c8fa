//go:build !amd64 || purego

package nnue

import "dango/model/engine/five/pattern"

func update(sum, from *Features, lines *lineTable, taken pattern.Cross, changes []Change) {
	updateGeneric(sum, from, lines, taken, changes)
}

func transform(out, in *Features, l *layer, bias *biases) { transformGeneric(out, in, l, bias) }

func dot(a, b *Features) int32 { return dotGeneric(a, b) }

func rank(moves []int32, crosses *Crosses, lines *lineTable, weights *Features) {
	rankGeneric(moves, crosses, lines, weights)
}
