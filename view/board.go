package view

import (
	"math"

	"dango/rules"
)

// A Board is everything that is drawn on the wood.
type Board struct {
	Stones      *rules.Board
	Notation    rules.Notation
	Cursor      *rules.Point
	Focus       rules.Point // kept in the middle when the board must scroll
	Last        *rules.Point
	Winning     rules.PointSet
	Forbidden   rules.PointSet
	Dead        rules.PointSet
	Gaps        rules.PointSet // in the borders of a count
	Territory   rules.BySide[rules.PointSet]
	Marks       map[rules.Point]rules.Mark
	Suggestions []Suggestion
	Numbers     map[rules.Point]int // move numbers; nil if they are not shown
}

// A Suggestion is a move of the engine's. Its Label has one character, and its Worth up to three, which only a large cell shows.
type Suggestion struct {
	Point        rules.Point
	Label, Worth string
}

// BoardAt returns the board of a record at node n, where the position is pos.
func BoardAt(n *rules.Node, pos rules.Position, notation rules.Notation) Board {
	b := Board{
		Stones: pos.Board(), Notation: notation, Focus: pos.Board().Size().Center(),
		Dead: n.DeadStones(pos.Board()), Marks: map[rules.Point]rules.Mark{},
	}
	if last := n.LastMove(); last != nil && last.Move().Action == rules.Place {
		b.Last, b.Focus = new(last.Move().Point), last.Move().Point
	}
	state := pos.State()
	b.Winning = rules.SetOf(state.Line...)
	if forbidder, ok := pos.(rules.Forbidder); ok && state.Stage == rules.Open {
		b.Forbidden = rules.SetOf(forbidder.Forbidden()...)
	}
	for _, mark := range n.Notes().Marks {
		if owner := mark.Shape.Owner(); owner != rules.Empty {
			b.Territory[owner].Add(mark.Point)
		} else {
			b.Marks[mark.Point] = mark
		}
	}
	return b
}

// owner returns whose territory p is, or Empty.
func (b *Board) owner(p rules.Point) rules.Color {
	for _, c := range rules.Sides {
		if b.Territory[c].Has(p) {
			return c
		}
	}
	return rules.Empty
}

// NumberMoves shows on each stone the move, up to node n, that placed it.
func (b *Board) NumberMoves(n *rules.Node) {
	const mostNumbered = 999 // older stones stay plain, as a number has three columns
	b.Numbers = map[rules.Point]int{}
	for at := range n.Ancestors() {
		if n.MoveNumber()-at.MoveNumber() > mostNumbered {
			break
		}
		if m := at.Move(); m.Action == rules.Place && b.Stones.At(m.Point) == m.Color && b.Numbers[m.Point] == 0 {
			b.Numbers[m.Point] = at.MoveNumber()
		}
	}
}

// A layout is one way to draw a board: how far apart its points are, and how
// much room it needs beside that.
type layout struct {
	pitchX, pitchY int
	extraX, extraY int
	bare           bool // without coordinates
	paint          func(a Area, b *Board, l layout, v viewport)
}

func (l layout) size(s rules.Size) (w, h int) {
	return s.W*l.pitchX + l.extraX, s.H*l.pitchY + l.extraY
}

// layouts lists the ways to draw b, largest first.
func (b *Board) layouts(bare bool) []layout {
	if b.Notation == rules.CellNumbers {
		return cellLayouts(b.Stones.Size())
	}
	return lineLayouts(b.Numbers != nil, bare)
}

// largestLayout returns the largest layout that fits, or else the smallest.
func (b *Board) largestLayout(w, h int, bare bool) (l layout) {
	for _, l = range b.layouts(bare) {
		if lw, lh := l.size(b.Stones.Size()); lw <= w && lh <= h {
			break
		}
	}
	return l
}

// A viewport is the part of the board that is in sight.
type viewport struct{ left, top, columns, rows int }

func (v viewport) contains(p rules.Point) bool {
	return int(p.X) >= v.left && int(p.X) < v.left+v.columns && int(p.Y) >= v.top && int(p.Y) < v.top+v.rows
}

// draw centres the board in a, scrolling it if it does not fit.
func (b *Board) draw(a Area, l layout) {
	size := b.Stones.Size()
	v := viewport{columns: min(size.W, (a.w-l.extraX)/l.pitchX), rows: min(size.H, (a.h-l.extraY)/l.pitchY)}
	if v.columns < 1 || v.rows < 1 {
		return
	}
	v.left, v.top = window(int(b.Focus.X), size.W, v.columns), window(int(b.Focus.Y), size.H, v.rows)
	if b.Cursor != nil && !v.contains(*b.Cursor) {
		v.left, v.top = window(int(b.Cursor.X), size.W, v.columns), window(int(b.Cursor.Y), size.H, v.rows)
	}
	a = a.centered(l.size(rules.Size{W: v.columns, H: v.rows}))
	a.fill("", gridInk)
	l.paint(a, b, l, v)
	for _, arrow := range []struct {
		hidden bool
		x, y   int
		glyph  string
	}{
		{v.top > 0, 0, 0, "▲"},
		{v.top+v.rows < size.H, 0, a.h - 1, "▼"},
		{v.left > 0, 0, a.h / 2, "◂"},
		{v.left+v.columns < size.W, a.w - 1, a.h / 2, "▸"},
	} {
		if arrow.hidden {
			a.put(arrow.x, arrow.y, arrow.glyph, cursorInk)
		}
	}
}

// preview draws the board as large as fits, without coordinates.
func (b *Board) preview(a Area) {
	l := b.largestLayout(a.w, a.h, true)
	zones := a.canvas.zones
	b.draw(a, l)
	a.canvas.zones = zones
}

// Diagram returns the whole board as text, in the largest cells that fit the width.
func Diagram(b Board, theme *Theme, width int) string {
	l := b.largestLayout(width, math.MaxInt, false)
	w, h := l.size(b.Stones.Size())
	c := NewCanvas(w, h, theme)
	b.draw(c.Area, l)
	return c.String()
}

// PlainBoard returns the board in ASCII without colour, for line mode and for pipes.
func PlainBoard(b Board, style string) string {
	if b.Notation == rules.CellNumbers {
		return cellGrid(b.Stones)
	}
	width := math.MaxInt
	if style == Dots {
		width = 0 // dots read best close together
	}
	return Diagram(b, NewTheme(Look{Style: style, ASCII: true}, NoColor), width)
}

var (
	stoneGlyphs = rules.BySide[string]{rules.Black: "●", rules.White: "○"}
	stoneInks   = rules.BySide[Ink]{gridInk, blackInk, whiteInk}
	litInks     = rules.BySide[Ink]{gridInk, litBlackInk, litWhiteInk}
	landInks    = rules.BySide[Ink]{gridInk, blackLandInk, whiteLandInk}
	onStoneInks = rules.BySide[Ink]{cursorInk, onBlackInk, onWhiteInk}
)

// Symbol returns the letter that stands for a side in plain text.
func Symbol(c rules.Color) string { return rules.BySide[string]{".", "X", "O"}[c] }

// chip draws a stone on a scrap of the board, so that it has its true colour on any background.
func chip(a Area, x, y int, c rules.Color, notation rules.Notation) int {
	glyph := stoneGlyphs[c]
	if notation == rules.CellNumbers {
		glyph = Symbol(c)
	}
	return a.text(x, y, " "+glyph+" ", stoneInks[c])
}
