package weiqi

import (
	"slices"

	"dango/rules"
)

// A lifeCheck finds seki on a board whose dead stones are agreed. It needs no
// search, and no filling of neutral points: a group that the players call
// alive but that has no room for two eyes can only be living in seki.
type lifeCheck struct {
	played  *rules.Board // with the dead stones
	living  *rules.Board // without them
	regions []region     // of living
}

// inSeki reports whether the group that owns r lives in seki.
func (l lifeCheck) inSeki(r region) bool {
	owner := r.owner()
	if l.eyesIn(r) >= 2 {
		return false
	}
	reach := flood(l.living.Size(), r.points[0], func(p rules.Point) bool { return l.living.At(p) != owner.Opponent() })
	if len(reach) == l.living.Size().Area() {
		return false // no opponent is left to be in seki with
	}
	group, eyes := rules.SetOf(reach...), 0
	for _, other := range l.regions {
		if other.owner() == owner && group.Has(other.points[0]) {
			eyes += l.eyesIn(other)
		}
	}
	return eyes < 2
}

// eyesIn returns how many eyes, up to two, its owner can make of r.
func (l lifeCheck) eyesIn(r region) int {
	const alwaysTwoEyes = 7 // the largest killable eye shape has six points
	switch size := len(r.points); {
	case size <= 2 && l.isFalseEye(r):
		return 0
	case size >= alwaysTwoEyes || l.canDivide(r) || size == alwaysTwoEyes-1 && l.isOpenRectangle(r):
		return 2
	}
	return 1
}

// isFalseEye reports whether r is the only link between the stones around it,
// so that it must be filled to save some of them.
func (l lifeCheck) isFalseEye(r region) bool {
	size, owner, eye := l.living.Size(), r.owner(), rules.SetOf(r.points...)
	var wall []rules.Point
	for _, p := range r.points {
		for next := range size.Neighbors(p) {
			if !eye.Has(next) {
				wall = append(wall, next)
			}
		}
	}
	linked := rules.SetOf(flood(size, wall[0], func(p rules.Point) bool {
		return !eye.Has(p) && l.living.At(p) != owner.Opponent()
	})...)
	return slices.ContainsFunc(wall, func(p rules.Point) bool { return !linked.Has(p) })
}

// canDivide reports whether a stone on a vacant point would cut r in two.
func (l lifeCheck) canDivide(r region) bool {
	if len(r.points) < 3 {
		return false
	}
	for i, cut := range r.points {
		rest := rules.SetOf(r.points...)
		rest.Remove(cut)
		start := r.points[(i+1)%len(r.points)]
		if l.played.At(cut) == rules.Empty && len(flood(l.living.Size(), start, rest.Has)) < len(r.points)-1 {
			return true
		}
	}
	return false
}

// isOpenRectangle reports whether r is the six points of a 2×3 block with a
// vacant middle point: the one living shape that no single stone divides.
func (l lifeCheck) isOpenRectangle(r region) bool {
	eye, middles, vacant := rules.SetOf(r.points...), 0, false
	for _, p := range r.points {
		inside := 0
		for next := range l.living.Size().Neighbors(p) {
			if eye.Has(next) {
				inside++
			}
		}
		if inside == 3 {
			middles++
			vacant = vacant || l.played.At(p) == rules.Empty
		}
	}
	return middles == 2 && vacant
}
