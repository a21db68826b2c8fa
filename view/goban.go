package view

import (
	"fmt"
	"strconv"

	"dango/rules"
)

// The margins round a lined board: room for a row number and the cursor, or for neither.
const (
	labelMargin = 5
	bareMargin  = 2
)

func lineLayouts(numbered, bare bool) []layout {
	pitches := [][2]int{{4, 2}, {2, 1}}
	if numbered {
		pitches[1][0] = 4
	}
	var layouts []layout
	for _, pitch := range pitches {
		l := layout{pitchX: pitch[0], pitchY: pitch[1], bare: bare, paint: paintGoban}
		marginX, marginY := l.margins()
		l.extraX, l.extraY = 2*marginX+1-l.pitchX, 2*marginY+1-l.pitchY
		layouts = append(layouts, l)
	}
	return layouts
}

func (l layout) margins() (x, y int) {
	switch {
	case l.bare:
		return bareMargin, l.pitchY - 1
	case l.pitchX == 4 && l.pitchY == 1: // a column less lets a numbered 19×19 board fit 80
		return labelMargin - 2, 1
	}
	return labelMargin, 1
}

// A gobanPainter draws a board whose stones stand on the crossings.
type gobanPainter struct {
	Area
	layout
	board *Board
	view  viewport
	stars rules.PointSet
}

func paintGoban(a Area, b *Board, l layout, v viewport) {
	g := gobanPainter{a, l, b, v, rules.SetOf(b.Stones.Size().StarPoints()...)}
	if !l.bare {
		g.coordinates()
	}
	// Lines first: labels and numbers are wider than their points.
	for _, draw := range []func(rules.Point){g.lines, g.shade, g.point} {
		for p := range b.Stones.Size().Points() {
			if v.contains(p) {
				draw(p)
			}
		}
	}
	for _, s := range b.Suggestions {
		if v.contains(s.Point) {
			g.suggestion(s)
		}
	}
	g.brackets()
}

func (g *gobanPainter) suggestion(s Suggestion) {
	x, y := g.locate(s.Point)
	if g.pitchX > 2 {
		g.sub(x-1, y, 3, 1).fill("", litWhiteInk)
	}
	g.text(x, y, s.Label, litWhiteInk)
	if g.pitchY > 1 && g.view.contains(rules.Point{X: s.Point.X, Y: s.Point.Y + 1}) {
		g.text(x-len(s.Worth)/2, y+1, s.Worth, cursorInk)
	} else if g.pitchY > 1 {
		g.text(x-len(s.Worth)/2, y-1, s.Worth, cursorInk)
	}
}

func (g *gobanPainter) locate(p rules.Point) (x, y int) {
	marginX, marginY := g.margins()
	return marginX + (int(p.X)-g.view.left)*g.pitchX, marginY + (int(p.Y)-g.view.top)*g.pitchY
}

func (g *gobanPainter) coordinates() {
	cursor, inks := rules.Pt(-1, -1), map[bool]Ink{false: labelInk, true: cursorInk}
	if g.board.Cursor != nil {
		cursor = *g.board.Cursor
	}
	for column := g.view.left; column < g.view.left+g.view.columns; column++ {
		x, _ := g.locate(rules.Pt(column, 0))
		g.put(x, 0, rules.ColumnName(column), inks[column == int(cursor.X)])
		g.put(x, g.h-1, rules.ColumnName(column), inks[column == int(cursor.X)])
	}
	marginX, _ := g.margins()
	inset := max(marginX-4, 0)
	for row := g.view.top; row < g.view.top+g.view.rows; row++ {
		_, y := g.locate(rules.Pt(0, row))
		number := g.board.Stones.Size().H - row
		g.text(inset, y, fmt.Sprintf("%2d", number), inks[row == int(cursor.Y)])
		g.text(g.w-inset-2, y, strconv.Itoa(number), inks[row == int(cursor.Y)])
	}
}

func (g *gobanPainter) lines(p rules.Point) {
	x, y := g.locate(p)
	g.sub(x-g.pitchX/2, y, g.pitchX, g.pitchY).mark(Target{Kind: OnPoint, Point: p})
	if g.theme().Style == Dots {
		return
	}
	if g.view.contains(rules.Point{X: p.X + 1, Y: p.Y}) {
		g.sub(x+1, y, g.pitchX-1, 1).fill("─", gridInk)
	}
	if g.view.contains(rules.Point{X: p.X, Y: p.Y + 1}) {
		g.sub(x, y+1, 1, g.pitchY-1).fill("│", gridInk)
	}
}

var crossings = [3][3]string{{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}}

// third says whether a line is the first (0), the last (2) or in between (1).
func third(line, count int) int {
	switch line {
	case 0:
		return 0
	case count - 1:
		return 2
	}
	return 1
}

func (g *gobanPainter) vacant(p rules.Point) (glyph string, ink Ink) {
	b, dots := g.board, g.theme().Style == Dots
	switch size := b.Stones.Size(); {
	case b.Forbidden.Has(p) && g.theme().ASCII:
		return "!", lastInk
	case b.Forbidden.Has(p):
		return "×", lastInk
	case b.Gaps.Has(p):
		return "?", lastInk
	case b.owner(p) != rules.Empty:
		return landGlyphs[b.owner(p)], landInks[b.owner(p)]
	case dots && g.stars.Has(p):
		return "+", labelInk
	case dots:
		return ".", labelInk
	case g.stars.Has(p):
		return "╋", labelInk
	default:
		return crossings[third(int(p.Y), size.H)][third(int(p.X), size.W)], gridInk
	}
}

var (
	landGlyphs = rules.BySide[string]{rules.Black: "▪", rules.White: "▫"}
	deadGlyphs = rules.BySide[string]{rules.Black: "x", rules.White: "o"}
)

// shade gives a point of territory its owner's ground, up to the next points that are the same side's.
func (g *gobanPainter) shade(p rules.Point) {
	owner := g.board.owner(p)
	if owner == rules.Empty || !g.theme().colored {
		return
	}
	joins := func(dx, dy int8) bool {
		next := rules.Point{X: p.X + dx, Y: p.Y + dy}
		return g.view.contains(next) && g.board.owner(next) == owner
	}
	x, y := g.locate(p)
	reach := g.pitchX/2 - 1
	across, down := g.sub(x-reach, y, g.pitchX, 1), g.sub(x-reach, y, 2*reach+1, g.pitchY)
	g.sub(x-reach, y, 2*reach+1, 1).fill("", landInks[owner])
	if joins(1, 0) {
		across.fill("", landInks[owner])
	}
	if joins(0, 1) {
		down.fill("", landInks[owner])
	}
	if joins(1, 0) && joins(0, 1) && joins(1, 1) {
		g.sub(x-reach, y, g.pitchX, g.pitchY).fill("", landInks[owner])
	}
}

func (g *gobanPainter) point(p rules.Point) {
	b := g.board
	x, y := g.locate(p)
	stone := b.Stones.At(p)
	switch mark, marked := b.Marks[p]; {
	case stone != rules.Empty && b.Dead.Has(p):
		g.put(x, y, deadGlyphs[stone], lastInk)
	case g.showsNumber(p):
		g.number(x, y, p)
	case marked:
		g.annotation(x, y, stone, mark)
	case stone == rules.Empty:
		glyph, ink := g.vacant(p)
		g.put(x, y, glyph, ink)
	case b.Winning.Has(p):
		side := "*"
		if g.theme().colored {
			side = " "
		}
		g.text(x-1, y, side+stoneGlyphs[stone]+side, litInks[stone])
	default:
		g.put(x, y, stoneGlyphs[stone], stoneInks[stone])
	}
}

// showsNumber leaves out a number that, without colour, has no room for brackets beside it.
func (g *gobanPainter) showsNumber(p rules.Point) bool {
	is := func(other *rules.Point) bool { return other != nil && *other == p }
	return g.board.Numbers[p] > 0 && (g.theme().colored || !is(g.board.Last) && !is(g.board.Cursor))
}

// number draws a stone as its move number. Without colour, the stone stands before it.
func (g *gobanPainter) number(x, y int, p rules.Point) {
	stone, text := g.board.Stones.At(p), strconv.Itoa(g.board.Numbers[p]%1000)
	switch {
	case !g.theme().colored:
		g.text(x-1, y, stoneGlyphs[stone]+text, Plain)
	case g.board.Winning.Has(p):
		g.text(x-1, y, padCenter(text, 3), litInks[stone])
	default:
		g.text(x-1, y, padCenter(text, 3), onStoneInks[stone])
	}
}

func padCenter(text string, width int) string {
	return Pad(fmt.Sprintf("%*s", (width+len(text)+1)/2, text), width)
}

var markGlyphs = [...]string{
	rules.Label: "", rules.Circle: "◦", rules.Box: "□", rules.Triangle: "△", rules.Cross: "×", rules.Selected: "◇",
}

// annotation draws a mark. On a stone it takes the stone's colour, or else stands beside it.
func (g *gobanPainter) annotation(x, y int, stone rules.Color, mark rules.Mark) {
	text := markGlyphs[mark.Shape] + mark.Text
	if text == "" {
		text = "?"
	}
	switch {
	case stone != rules.Empty && !g.theme().colored:
		g.put(x, y, stoneGlyphs[stone], Plain)
		g.sub(x+1, y, g.pitchX-1, 1).text(0, 0, text, Plain)
	case g.pitchX == 2:
		g.sub(x, y, 2, 1).text(0, 0, text, onStoneInks[stone])
	default:
		width := min(Width(text), 3)
		g.sub(x-1, y, 3, 1).fill("", onStoneInks[stone])
		g.sub(x-width/3, y, width, 1).text(0, 0, text, onStoneInks[stone])
	}
}

// brackets marks the last move with ( ) and the cursor with [ ]. Where a small
// cell has room for only one pair, { } stands for both.
func (g *gobanPainter) brackets() {
	b := g.board
	same := b.Last != nil && b.Cursor != nil && *b.Last == *b.Cursor
	switch {
	case same && (g.pitchX == 2 || g.reach(*b.Last) == 2 || b.Numbers != nil):
		g.enclose(b.Cursor, 0, "{", "}", cursorInk)
	case same:
		g.enclose(b.Last, 0, "(", ")", lastInk)
		g.enclose(b.Cursor, 1, "[", "]", cursorInk)
	default:
		g.enclose(b.Last, 0, "(", ")", lastInk)
		g.enclose(b.Cursor, 0, "[", "]", cursorInk)
	}
}

// reach returns how far from a point its brackets stand.
func (g *gobanPainter) reach(p rules.Point) int {
	if _, marked := g.board.Marks[p]; g.pitchX > 2 && (marked || g.showsNumber(p)) {
		return 2
	}
	return 1
}

func (g *gobanPainter) enclose(p *rules.Point, further int, opening, closing string, ink Ink) {
	if p == nil || !g.view.contains(*p) {
		return
	}
	x, y := g.locate(*p)
	reach := g.reach(*p) + further
	if g.board.Winning.Has(*p) && reach == 1 {
		ink = litInks[g.board.Stones.At(*p)]
	}
	g.put(x-reach, y, opening, ink)
	if _, marked := g.board.Marks[*p]; !marked || reach > 1 || g.theme().colored || g.board.Stones.At(*p) == rules.Empty {
		g.put(x+reach, y, closing, ink)
	}
}
