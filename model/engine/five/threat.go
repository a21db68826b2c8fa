package five

import (
	"sync"

	"dango/rules/goban"
)

// A threat is what a stone on a vacant point would make along all four lines.
type threat uint8

const (
	noThreat    threat = iota
	foul               // Renju: an overline or a double four
	doubleThree        // under Renju it may be forbidden, as may any four
	plainFour
	richFour // a four that also builds on another line
	fourThree
	winningFour // an open four, or two fours
	winningFive
	threatCount
)

// A shapeSet is the shapes of a point: a byte of the shapeTable for each direction.
type shapeSet uint32

func (s shapeSet) along(d, side int) shape { return shape(s >> (8*d + 4*side) & 7) }

func (s shapeSet) with(d int, both uint8) shapeSet {
	shift := 8 * d & 31
	return s&^(0xff<<shift) | shapeSet(both)<<shift
}

// index packs one side's four shapes into 14 bits.
func (s shapeSet) index(side int) int {
	own := s >> (4 * side & 4) & 0x07070707
	return int(own|own>>13) & 0x3f3f
}

func (s shapeSet) tally(side int) (count [shapeCount]int) {
	for d := range directions {
		count[s.along(d, side)]++
	}
	return count
}

func threatOf(count [shapeCount]int, renju bool) threat {
	fours := count[four] + count[openFour]
	switch {
	case count[fiveInRow] > 0:
		return winningFive
	case count[foulLine] > 0 || fours > 1 && renju:
		return foul
	case count[openFour] > 0 || fours > 1:
		return winningFour
	case fours > 0 && count[openThree] > 0:
		return fourThree
	case fours > 0 && count[closedThree]+count[openTwo] > 0:
		return richFour
	case fours > 0:
		return plainFour
	case count[openThree] > 1:
		return doubleThree
	}
	return noThreat
}

// A lore is the look-up tables of one rule set.
type lore struct {
	shapes  shapeTable
	threats [2][1 << 14]threat // by side and shapeSet.index
	reach   uint64             // the points of a stretch that its middle depends on
	renju   bool
}

func newLore(r *goban.RuleSet) *lore {
	l := &lore{reach: patternMask, renju: r.Renju}
	if r.NeedsFive() {
		l.reach = 1<<(2*stretchReach+1) - 1
	}
	for side := range l.threats {
		l.shapes.fill(r, side)
		for n := range 1 << (3 * directions) {
			var s shapeSet
			for d := range directions {
				s = s.with(d, uint8(n>>(3*d)&7))
			}
			l.threats[side][s.index(black)] = threatOf(s.tally(black), r.Renju && side == black)
		}
	}
	return l
}

var lores sync.Map // by rule set name

// loreOf builds a rule set's tables when they are first needed.
func loreOf(r *goban.RuleSet) *lore {
	once, _ := lores.LoadOrStore(r.Name, sync.OnceValue(func() *lore { return newLore(r) }))
	return once.(func() *lore)()
}
