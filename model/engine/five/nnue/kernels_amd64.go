//go:build !purego

package nnue

import (
	"golang.org/x/sys/cpu"

	"dango/model/engine/five/pattern"
)

func update(sum, from *Features, lines *lineTable, taken pattern.Cross, changes []Change) {
	if cpu.X86.HasAVX2 {
		updateAVX2(sum, from, lines, taken, changes)
	} else {
		updateGeneric(sum, from, lines, taken, changes)
	}
}

func transform(out, in *Features, l *layer, bias *biases) {
	if cpu.X86.HasAVX2 {
		transformAVX2(out, in, l, bias)
	} else {
		transformGeneric(out, in, l, bias)
	}
}

func dot(a, b *Features) int32 {
	if cpu.X86.HasAVX2 {
		return dotAVX2(a, b)
	}
	return dotGeneric(a, b)
}

func rank(moves []int32, crosses *Crosses, lines *lineTable, weights *Features) {
	if cpu.X86.HasAVX2 {
		rankAVX2(moves, crosses, lines, weights)
	} else {
		rankGeneric(moves, crosses, lines, weights)
	}
}

//go:noescape
func updateAVX2(sum, from *Features, lines *lineTable, taken pattern.Cross, changes []Change)

//go:noescape
func transformAVX2(out, in *Features, l *layer, bias *biases)

//go:noescape
func dotAVX2(a, b *Features) int32

//go:noescape
func rankAVX2(moves []int32, crosses *Crosses, lines *lineTable, weights *Features)
