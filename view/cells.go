package view

import (
	"fmt"
	"strconv"
	"strings"

	"dango/rules"
)

func cellDigits(size rules.Size) int { return len(strconv.Itoa(size.Area() - 1)) }

// cellGrid returns a board of numbered cells as the classic dialogue prints it.
func cellGrid(b *rules.Board) string {
	var rows []string
	size := b.Size()
	for y := range size.H {
		var row []string
		for x := range size.W {
			row = append(row, fmt.Sprintf("%*s", cellDigits(size), cellText(b, rules.Pt(x, y))))
		}
		rows = append(rows, strings.Join(row, " "))
	}
	return strings.Join(rows, "\n")
}

func cellText(b *rules.Board, p rules.Point) string {
	if stone := b.At(p); stone != rules.Empty {
		return Symbol(stone)
	}
	return rules.CellNumbers.Format(p, b.Size())
}

// cellLayouts are tall boxes, flat boxes, and rows without lines.
func cellLayouts(size rules.Size) []layout {
	digits := cellDigits(size)
	return []layout{
		{pitchX: 10, pitchY: 4, extraX: 5, extraY: 3, paint: paintCells},
		{pitchX: (digits | 1) + 5, pitchY: 2, extraX: 3, extraY: 1, paint: paintCells},
		{pitchX: digits + 1, pitchY: 1, extraX: 3, extraY: 2, paint: paintCells},
	}
}

var bigSymbols = rules.BySide[[3]string]{rules.Black: {" ╲ ╱ ", "  X  ", " ╱ ╲ "}, rules.White: {"╭───╮", "│ O │", "╰───╯"}}

func paintCells(a Area, b *Board, l layout, v viewport) {
	boxed := l.pitchY > 1
	left, top := (l.extraX+1)/2, (l.extraY+1)/2
	inside := func(p rules.Point) Area {
		return a.sub(left+(int(p.X)-v.left)*l.pitchX, top+(int(p.Y)-v.top)*l.pitchY, l.pitchX-1, max(l.pitchY-1, 1))
	}
	if boxed && a.theme().Style != Dots {
		paintCellBorders(a.sub(left-1, top-1, v.columns*l.pitchX+1, v.rows*l.pitchY+1), l)
	}
	for p := range b.Stones.Size().Points() {
		if v.contains(p) {
			paintCell(inside(p), b, p)
			inside(p).mark(Target{Kind: OnPoint, Point: p})
		}
	}
	for _, s := range b.Suggestions {
		if cell := inside(s.Point); v.contains(s.Point) {
			cell.fill("", litWhiteInk)
			cell.text(cell.w/2, cell.h/2, s.Label, litWhiteInk)
			cell.below(cell.h/2+1).centered(len(s.Worth), 1).text(0, 0, s.Worth, litWhiteInk)
		}
	}
	// Brackets stand inside a box, and in the gaps between cells that have none.
	enclose := func(p *rules.Point, inset int, opening, closing string, ink Ink) {
		if p == nil || !v.contains(*p) {
			return
		}
		cell := inside(*p)
		if !boxed {
			inset = -1
		} else if b.Winning.Has(*p) {
			ink = litInks[b.Stones.At(*p)]
		}
		a.put(cell.x-a.x+inset, cell.y-a.y+cell.h/2, opening, ink)
		a.put(cell.x-a.x+cell.w-1-inset, cell.y-a.y+cell.h/2, closing, ink)
	}
	enclose(b.Last, 1, "(", ")", lastInk)
	if !boxed && b.Last != nil && b.Cursor != nil && *b.Last == *b.Cursor {
		enclose(b.Cursor, 0, "{", "}", cursorInk)
	} else {
		enclose(b.Cursor, 0, "[", "]", cursorInk)
	}
}

func paintCellBorders(a Area, l layout) {
	for y := range a.h {
		for x := range a.w {
			switch onRow, onColumn := y%l.pitchY == 0, x%l.pitchX == 0; {
			case onRow && onColumn:
				a.put(x, y, crossings[third(y, a.h)][third(x, a.w)], gridInk)
			case onRow:
				a.put(x, y, "─", gridInk)
			case onColumn:
				a.put(x, y, "│", gridInk)
			}
		}
	}
}

func paintCell(a Area, b *Board, p rules.Point) {
	stone, text, ink := b.Stones.At(p), cellText(b.Stones, p), gridInk
	if stone != rules.Empty {
		ink = stoneInks[stone]
	}
	if b.Winning.Has(p) {
		ink = litInks[stone]
		a.fill("", ink)
		if !a.theme().colored {
			a.fill("*", ink)
		}
	}
	if a.h > 1 {
		a.right(0, b.Marks[p].Text, cursorInk)
	}
	number := ""
	if b.Numbers[p] > 0 {
		number = strconv.Itoa(b.Numbers[p])
	}
	if stone == rules.Empty || a.h == 1 {
		if len(text+number) <= a.w {
			text += number
		}
		a.text((a.w-len(text)+1)/2, a.h/2, text, ink)
		return
	}
	for y, row := range bigSymbols[stone] {
		a.text((a.w-Width(row))/2, y, row, ink)
	}
	a.text(0, 0, number, ink)
}
