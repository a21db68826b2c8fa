//go:build !purego

package nnue

import "golang.org/x/sys/cpu"

func update(sum, from *Features, lines *lineTable, changes []Change) {
	if cpu.X86.HasAVX2 {
		updateAVX2(sum, from, lines, changes)
	} else {
		updateGeneric(sum, from, lines, changes)
	}
}

func value(sum *Features, h *head) int32 {
	if cpu.X86.HasAVX2 {
		return valueAVX2(sum, h)
	}
	return valueGeneric(sum, h)
}

func rank(moves []int32, crosses *Crosses, lines *lineTable, weights *Features) {
	if cpu.X86.HasAVX2 {
		rankAVX2(moves, crosses, lines, weights)
	} else {
		rankGeneric(moves, crosses, lines, weights)
	}
}

//go:noescape
func updateAVX2(sum, from *Features, lines *lineTable, changes []Change)

//go:noescape
func valueAVX2(sum *Features, h *head) int32

//go:noescape
func rankAVX2(moves []int32, crosses *Crosses, lines *lineTable, weights *Features)
