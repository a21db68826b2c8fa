package view

import (
	"strconv"

	"dango/rules"
)

// A Menu is the main screen.
type Menu struct {
	Frame
	Items    []MenuItem
	Selected int
	Summary  []string // of the game in memory
	Board    *Board   // of the game in memory; nil for none
}

// A MenuItem is one entry. Why says why it cannot be used, if it cannot.
type MenuItem struct{ Label, Why string }

// sideBySide gives the right part of a to a preview, if there is room for one.
func sideBySide(a Area) (left, preview Area) {
	const previewWidth, leastLeft = 41, 30 // a 19×19 board fits
	if a.w < previewWidth+leastLeft {
		return a, Area{canvas: a.canvas}
	}
	return a.sub(0, 0, a.w-previewWidth-1, a.h), a.sub(a.w-previewWidth, 0, previewWidth, a.h)
}

// Draw puts the screen on c.
func (m *Menu) Draw(c *Canvas) {
	stage := c.stage(0, 0)
	a, preview := sideBySide(body(stage))
	frame, y := m.Frame, 0
	if a.h >= len(m.Items)+10 {
		frame.Title, y = "", drawLogo(a.sub(2, 1, a.w, a.h))+2
	}
	for i, item := range m.Items {
		row := a.sub(0, y, a.w, 1)
		ink := selection(row, i == m.Selected)
		if item.Why != "" && i != m.Selected {
			ink = Muted
		}
		x := row.text(row.text(2, 0, strconv.Itoa(i+1), Muted)+2, 0, item.Label, ink)
		row.fit(max(x+1, 15), 0, item.Why, Muted)
		row.mark(Target{Kind: OnItem, Index: i})
		y++
	}
	summary := a.sub(2, min(y+1, a.h-1), a.w, a.h)
	for y, i := 0, 0; i < len(m.Summary); i++ {
		y = summary.paragraphs(y, m.Summary[i], []Ink{Strong, Plain}[min(i, 1)])
	}
	board := m.Board
	if board == nil {
		board = Showpiece()
	}
	board.preview(preview)
	frame.draw(stage)
}

// selection marks a chosen row, by shape as well as colour, and returns the ink for its text.
func selection(row Area, selected bool) Ink {
	if !selected {
		return Plain
	}
	row.put(0, 0, "▸", Accent)
	return Accent
}

func drawLogo(a Area) (height int) {
	x := a.text(0, 0, " ─", gridInk)
	for _, side := range []rules.Color{rules.Black, rules.White, rules.Black} {
		x = a.text(a.text(x, 0, stoneGlyphs[side], stoneInks[side]), 0, "─", gridInk)
	}
	a.text(a.text(x, 0, "── ", gridInk)+2, 0, "d a n g o", Accent)
	a.text(0, 2, "Go · Goban · GoPy", Muted)
	return 3
}

// Showpiece returns a board to show where there is no game.
func Showpiece() *Board {
	stones := rules.NewBoard(rules.Square(9))
	for i, p := range [][2]int{{5, 3}, {3, 5}, {5, 6}, {3, 2}, {4, 2}, {3, 3}, {4, 6}, {3, 6}, {4, 4}, {4, 1}, {5, 1}, {3, 1}, {3, 4}, {2, 4}} {
		stones.Set(rules.Pt(p[0], p[1]), rules.Sides[i%2])
	}
	return &Board{Stones: &stones}
}
