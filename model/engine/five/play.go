package five

import (
	"math/bits"

	"dango/model/engine/five/nnue"
	"dango/model/engine/search"
)

// maxChanges bounds the points that a stone changes, on its four stretches.
// It is a power of two, so that masking replaces bounds checks.
const maxChanges = 64

// A frame is one move, with what it takes to undo it.
type frame struct {
	move     point // noPoint for a pass
	key      uint64
	changed  int    // how many changes and touches there are
	retagged uint64 // a bit for each touch that changes threats
	changes  [maxChanges]nnue.Change
	touches  [maxChanges]touch
	// Many positions are never judged or branched from, so these are brought up to date on demand.
	sum, hidden                  nnue.Features
	halo                         pointSet // of all stones
	estimate                     int
	hasSum, hasHalo, hasEstimate bool
}

// A touch is what a move does to one vacant point.
type touch struct {
	shapes  shapeSet // as they were
	point   uint16
	threats threatPair // the bits that change
	spoke   uint8
}

func (b *board) push(move point, key uint64) *frame {
	b.top++
	b.side ^= 1
	f := &b.frames[b.top]
	f.move, f.key, f.hasSum, f.hasHalo, f.hasEstimate = move, key, false, false, false
	return f
}

// pop takes back a pass, or a move that was begun and not completed.
func (b *board) pop() {
	b.top--
	b.side ^= 1
}

func (b *board) pass() { b.push(noPoint, b.key()^turnKey) }

// play puts a stone of the side to move on the vacant point p, forbidden or not.
func (b *board) play(p point) {
	b.begin(p)
	b.complete()
}

// begin does the cheap part of play. It is enough for key and judged, and for nothing else.
func (b *board) begin(p point) {
	spokes, n := &spokes[b.side&1], 0
	f := b.push(p, b.key()^turnKey^search.Key(2*int(p)+b.side))
	for rest := b.lines.around(p, b.reach); rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest) & 63
		s := &spokes[i]
		q := (p + point(s.step)).index()
		change, t := &f.changes[n&(maxChanges-1)], &f.touches[n&(maxChanges-1)]
		cross := b.crosses[q].From(int(s.direction))
		change.Before, change.After = cross, cross.Along(0)+s.line
		t.spoke, t.point = uint8(i), uint16(q)
		n++
	}
	f.changed = n
}

// complete does the rest of the move that was begun. Its loops have no
// branches, and short chains of loads, which lets the processor overlap their turns.
func (b *board) complete() {
	f, l, spokes := &b.frames[b.top], b.lore, &spokes[b.side&1^1]
	b.flipStone(f.move, b.side^1)
	b.vacancy--
	touches := f.touches[:f.changed]
	for i := range touches {
		t := &touches[i]
		q, s := point(t.point).index(), &spokes[t.spoke&63]
		t.shapes = b.shapes[q]
		b.shapes[q] = t.shapes.with(s, l.shapeOf.at(f.changes[i&(maxChanges-1)].After, b.ends[q][s.direction&3]))
		b.crosses[q] += s.cross
	}
	var retagged uint64
	for i := range touches {
		q := point(touches[i].point).index()
		touches[i].threats = b.threats[q] ^ l.threatsOf(b.shapes[q])
		retagged |= -uint64(touches[i].threats) >> 63 << (i & 63)
	}
	f.retagged = retagged
	b.flipThreats(f)
	b.relist(f.move, b.threats[f.move.index()], 0)
}

// undo takes back the last move.
func (b *board) undo() {
	f := &b.frames[b.top]
	b.pop()
	b.flipStone(f.move, b.side)
	b.vacancy++
	spokes := &spokes[b.side&1]
	for i := range f.touches[:f.changed] {
		t := &f.touches[i]
		q := point(t.point).index()
		b.crosses[q] -= spokes[t.spoke&63].cross
		b.shapes[q] = t.shapes
	}
	b.flipThreats(f)
	b.relist(f.move, 0, b.threats[f.move.index()])
}

func (b *board) flipStone(p point, side int) {
	b.stones[side&1].flip(p)
	b.vacant.flip(p)
	b.lines.flip(p)
	if b.exact {
		for d, step := range steps {
			b.ends[(p + stretchReach*step).index()][d] ^= 1 << side
			b.ends[(p - stretchReach*step).index()][d] ^= 4 << side
		}
	}
}

func (b *board) flipThreats(f *frame) {
	for rest := f.retagged; rest != 0; rest &= rest - 1 {
		t := &f.touches[bits.TrailingZeros64(rest)&(maxChanges-1)]
		q := point(t.point)
		from := b.threats[q.index()]
		b.threats[q.index()] = from ^ t.threats
		b.relist(q, from, from^t.threats)
	}
}

// relist moves p between the lists of threats. The lists of noThreat hold nothing useful.
func (b *board) relist(p point, from, to threatPair) {
	for side := range b.count {
		if was, is := from.of(side), to.of(side); was != is {
			b.count[side][was]--
			b.count[side][is]++
			b.where[side][was].flip(p)
			b.where[side][is].flip(p)
		}
	}
}
