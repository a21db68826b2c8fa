package five

import (
	"math/bits"

	"dango/model/engine/five/nnue"
	"dango/model/engine/five/pattern"
	"dango/model/engine/search"
	"dango/rules"
)

// A cell is what a vacant point offers either side.
type cell struct {
	shapes  shapeSet
	ends    uint16 // four bits to a direction; zero unless overlines matter
	threats threatPair
}

// A threatPair is Black's threat in the low byte and White's in the high one.
type threatPair uint16

func (t threatPair) of(side int) threat { return threat(t>>(8*side&8)) & (threatCount - 1) }

// maxChanges bounds the points that a stone changes: its own and those of four
// stretches. It is a power of two, so that masking replaces bounds checks.
const maxChanges = 64

// A frame is one move, with what it takes to undo it.
type frame struct {
	move    point // noPoint for a pass
	key     uint64
	changed int
	summed  bool // sum is up to date; it is only computed for positions that are judged
	sum     nnue.Features
	near    pointSet // the halos of all stones; as current as sum
	points  [maxChanges]uint16
	cells   [maxChanges]cell
	changes [maxChanges]nnue.Change
}

// A board is a position whose patterns and threats are kept up to date move by move.
// Taken points are not updated: they are right again once their stone is taken back.
type board struct {
	*terrain
	side    int // to move
	vacancy int
	vacant  pointSet
	lines   lineSets // the vacant points again
	stones  [2]pointSet
	crosses nnue.Crosses
	cells   [pointCount]cell
	count   [2][threatCount]int
	where   [2][threatCount]pointSet
	top     int // the current frame
	frames  [frameCount]frame
}

const (
	// rootFrame leaves room for the move before the last.
	rootFrame = 1
	// frameCount leaves room beyond the deepest line for the Renju bans to be tried out.
	frameCount = 2 * maxPly
)

// A terrain is what all boards of one size and rule set share.
type terrain struct {
	*lore
	net    *nnue.Net
	size   rules.Size
	words  int // of a pointSet that the board reaches
	blanks nnue.Crosses
	halos  [pointCount]pointSet
	// nearness is the net's bonus by mood, age of the move, and difference of the points.
	nearness [nnue.Moods][2][2 * pointCount]int16
}

func newTerrain(l *lore, net *nnue.Net, size rules.Size) *terrain {
	t := &terrain{lore: l, net: net, size: size, words: (size.H*stride + 63) / 64}
	for p := range size.Points() {
		t.blanks[pointOf(p)], t.halos[pointOf(p)] = blankCross(size, p), halo(size, p)
	}
	for mood := range t.nearness {
		for age := range t.nearness[mood] {
			for dy := 1 - nnue.Nearby; dy < nnue.Nearby; dy++ {
				for dx := 1 - nnue.Nearby; dx < nnue.Nearby; dx++ {
					t.nearness[mood][age][pointCount+dy*stride+dx] = net.Near[mood][age][max(dx, -dx)][max(dy, -dy)]
				}
			}
		}
	}
	return t
}

// load sets up pos. The recent moves, the last one last, only guide the order of moves.
func (b *board) load(pos rules.Position, recent []rules.Point) {
	b.clear()
	root := &b.frames[rootFrame]
	for p := range b.size.Points() {
		if c := pos.Board().At(p); c != rules.Empty {
			b.side = sideOf(c)
			b.play(pointOf(p))
			top := b.settled()
			root.key, root.sum, root.near = top.key^turnKey, top.sum, top.near
			b.top = rootFrame
		}
	}
	if b.side = sideOf(pos.ToMove()); b.side == white {
		root.key ^= turnKey
	}
	for age := range min(len(recent), rootFrame+1) {
		b.frames[rootFrame-age].move = pointOf(recent[len(recent)-1-age])
	}
}

func (b *board) clear() {
	b.vacancy, b.top, b.crosses = b.size.Area(), rootFrame, b.blanks
	b.vacant, b.lines, b.stones = pointSet{}, lineSets{}, [2]pointSet{}
	b.count, b.where = [2][threatCount]int{}, [2][threatCount]pointSet{}
	clear(b.cells[:])
	for p := range b.size.Points() {
		b.vacant.flip(pointOf(p))
		b.lines.flip(pointOf(p))
	}
	for i := range rootFrame + 1 {
		b.frames[i] = frame{move: noPoint, summed: true}
	}
}

var turnKey = search.Key(2 * pointCount)

func (b *board) key() uint64 { return b.frames[b.top].key }

// keyAfter returns the key that the position would have after a move on p.
func (b *board) keyAfter(p point) uint64 { return b.key() ^ turnKey ^ search.Key(2*int(p)+b.side) }

// lastMove returns the move made age plies before the last one, or noPoint.
func (b *board) lastMove(age int) point { return b.frames[b.top-age].move }

func (b *board) push(move point, key uint64) *frame {
	b.top++
	b.side ^= 1
	f := &b.frames[b.top]
	f.move, f.key, f.changed, f.summed = move, key, 0, false
	return f
}

func (b *board) pass() { b.push(noPoint, b.key()^turnKey) }

// play puts a stone of the side to move on the vacant point p, forbidden or not.
func (b *board) play(p point) {
	side := b.side & 1
	f := b.push(p, b.keyAfter(p))
	b.flipStone(p, side)
	b.vacancy--

	own := &b.cells[p.index()]
	f.points[0], f.cells[0], f.changes[0] = uint16(p), *own, nnue.Change{Before: b.crosses[p.index()]}
	b.retag(p, own.threats, 0)
	own.threats = 0

	l, n := b.lore, 1
	for rest := b.lines.around(p, l.reach); rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest) & 63
		s := &spokes[side][i]
		q := (p + point(s.step)).index()
		c, cross := b.cells[q], b.crosses[q]
		n &= maxChanges - 1
		f.points[n], f.cells[n], f.changes[n] = uint16(q), c, nnue.Change{Before: cross, After: cross + s.cross}
		n++
		next := l.seeing(c, cross, s, i>>4)
		b.cells[q], b.crosses[q] = next, cross+s.cross
		if next.threats != c.threats {
			b.retag(point(q), c.threats, next.threats)
		}
	}
	f.changed = n
}

// seeing returns c once a stone stands at the other end of s, in direction d.
func (l *lore) seeing(c cell, cross pattern.Cross, s *spoke, d int) cell {
	ends := c.ends + s.ends
	index := int(ends>>(4*d&15))<<endsShift | int((cross + s.cross).Along(d&3))
	shapes := c.shapes.with(d, l.shapes[index&(len(l.shapes)-1)])
	return cell{shapes, ends, threatPair(l.threats[black][shapes.index(black)]) | threatPair(l.threats[white][shapes.index(white)])<<8}
}

// undo takes back the last move or pass.
func (b *board) undo() {
	f := &b.frames[b.top]
	b.top--
	b.side ^= 1
	if f.move == noPoint {
		return
	}
	b.flipStone(f.move, b.side)
	b.vacancy++
	for n, q := range f.points[:f.changed] {
		p, old := point(q), f.cells[n&(maxChanges-1)]
		if now := b.cells[p.index()].threats; now != old.threats {
			b.retag(p, now, old.threats)
		}
		b.cells[p.index()], b.crosses[p.index()] = old, f.changes[n&(maxChanges-1)].Before
	}
}

func (b *board) flipStone(p point, side int) {
	b.stones[side&1].flip(p)
	b.vacant.flip(p)
	b.lines.flip(p)
}

// retag moves p between the lists of threats. The lists of noThreat hold nothing useful.
func (b *board) retag(p point, from, to threatPair) {
	for side := range b.count {
		b.count[side][from.of(side)]--
		b.count[side][to.of(side)]++
		b.where[side][from.of(side)].flip(p)
		b.where[side][to.of(side)].flip(p)
	}
}

func (b *board) threat(p point, side int) threat { return b.cells[p.index()].threats.of(side) }

// settled returns the current frame with its sum and halos brought up to date.
func (b *board) settled() *frame {
	i := b.top
	for !b.frames[i].summed {
		i--
	}
	for ; i < b.top; i++ {
		from, f := &b.frames[i], &b.frames[i+1]
		b.net.Update(&f.sum, &from.sum, f.changes[:f.changed])
		halo := &b.halos[f.move.index()]
		for w := range f.near[:b.words] {
			f.near[w] = from.near[w] | halo[w]
		}
		f.summed = true
	}
	return &b.frames[b.top]
}

// estimate returns the network's score for the side to move.
func (b *board) estimate() int {
	return max(-search.MaxEstimate, min(b.net.Value(&b.settled().sum, b.side), search.MaxEstimate))
}
