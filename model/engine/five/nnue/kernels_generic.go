//go:build !amd64 || purego

package nnue

func update(sum, from *Features, lines *lineTable, changes []Change) {
	updateGeneric(sum, from, lines, changes)
}

func value(sum *Features, h *head) int32 { return valueGeneric(sum, h) }

func rank(moves []int32, crosses *Crosses, lines *lineTable, weights *Features) {
	rankGeneric(moves, crosses, lines, weights)
}
