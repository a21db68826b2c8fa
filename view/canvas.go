// Package view draws dango's screens. Its functions are pure: they turn plain
// data and a theme into cells on a [Canvas], and touch no clock, file or game.
package view

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"dango/rules"
)

// A Canvas is a grid of terminal cells. All text reaches the terminal through
// it, so it alone clips to the window, cleans text and stands in ASCII.
type Canvas struct {
	Area
	theme *Theme
	cells []cell
	zones []zone
	// The screen leaves these for a dialog: the room beside the board, and its row of keys.
	aside, footer Area
}

// A cell holds one grapheme; "" is a space. The right half of a wide one is covered.
type cell struct {
	text    string
	ink     Ink
	covered bool
}

// usualZones covers a 19×19 board with its move list and hints.
const usualZones = 400

// NewCanvas returns a blank canvas.
func NewCanvas(width, height int, theme *Theme) *Canvas {
	c := &Canvas{theme: theme, cells: make([]cell, width*height), zones: make([]zone, 0, usualZones)}
	c.Area = Area{canvas: c, w: width, h: height}
	return c
}

// String returns the rows, with escape codes if the theme has colour.
func (c *Canvas) String() string {
	var out strings.Builder
	const usualBytesPerCell = 8 // a glyph of three, and a share of the colour codes
	out.Grow(usualBytesPerCell * len(c.cells))
	for y := range c.h {
		if y > 0 {
			out.WriteByte('\n')
		}
		c.writeRow(&out, c.cells[y*c.w:(y+1)*c.w])
	}
	return out.String()
}

func (c *Canvas) writeRow(out *strings.Builder, row []cell) {
	pens := &c.theme.pens
	for n := len(row); n > 0 && row[n-1].isBlank() && pens[row[n-1].ink] == ""; n-- {
		row = row[:n-1]
	}
	pen := ""
	for _, cell := range row {
		if next := pens[cell.ink]; next != pen {
			if pen != "" {
				out.WriteString(ansi.ResetStyle)
			}
			pen = next
			out.WriteString(pen)
		}
		if cell.isBlank() {
			out.WriteByte(' ')
		} else {
			out.WriteString(cell.text)
		}
	}
	if pen != "" {
		out.WriteString(ansi.ResetStyle)
	}
}

func (c cell) isBlank() bool { return !c.covered && (c.text == "" || c.text == " ") }

// An Area is a rectangle of a canvas. Drawing is relative to it and stays inside it.
type Area struct {
	canvas     *Canvas
	x, y, w, h int
}

func (a Area) theme() *Theme { return a.canvas.theme }

// sub returns the part of a rectangle that lies inside a.
func (a Area) sub(x, y, w, h int) Area {
	left, top := min(max(x, 0), a.w), min(max(y, 0), a.h)
	return Area{a.canvas, a.x + left, a.y + top, max(min(x+w, a.w)-left, 0), max(min(y+h, a.h)-top, 0)}
}

func (a Area) below(y int) Area { return a.sub(0, y, a.w, a.h) }

func (a Area) centered(w, h int) Area {
	w, h = min(w, a.w), min(h, a.h)
	return a.sub((a.w-w)/2, (a.h-h)/2, w, h)
}

// put draws one of dango's own glyphs, which is one column wide.
func (a Area) put(x, y int, glyph string, ink Ink) {
	if x < 0 || y < 0 || x >= a.w || y >= a.h {
		return
	}
	if a.theme().ASCII && len(glyph) > 1 {
		if plain, ok := asciiGlyphs[glyph]; ok {
			glyph = plain
		}
	}
	c := a.canvas
	i := (a.y+y)*c.w + a.x + x
	// Half of a wide grapheme cannot be shown, so the other half goes too.
	if c.cells[i].covered {
		c.cells[i-1].text = ""
	} else if i+1 < len(c.cells) {
		c.cells[i+1].covered = false
	}
	c.cells[i] = cell{text: glyph, ink: ink}
}

// text draws any text on one line and returns the column after it.
func (a Area) text(x, y int, text string, ink Ink) int {
	if y < 0 || y >= a.h {
		return x
	}
	for text = Clean(text); text != "" && x < a.w; {
		cluster, width := text[:1], 1
		if text[0] >= utf8.RuneSelf || len(text) > 1 && text[1] >= utf8.RuneSelf {
			cluster, width = ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
		}
		text = text[len(cluster):]
		if width > 0 && x >= 0 && x+width <= a.w {
			for extra := 1; extra < width; extra++ {
				a.put(x+extra, y, "", ink)
			}
			a.put(x, y, cluster, ink)
			for extra := 1; extra < width; extra++ {
				a.canvas.cells[(a.y+y)*a.canvas.w+a.x+x+extra].covered = true
			}
		}
		x += width
	}
	return x
}

// fit draws text, shortened to the room that is left on the line.
func (a Area) fit(x, y int, text string, ink Ink) { a.text(x, y, Fit(text, a.w-x), ink) }

// right draws text against the right edge and returns its first column.
func (a Area) right(y int, text string, ink Ink) int {
	x := max(a.w-Width(text), 0)
	a.text(x, y, text, ink)
	return x
}

// paragraphs draws wrapped text from row y and returns the row after it.
func (a Area) paragraphs(y int, text string, ink Ink) int {
	for _, line := range wrapSome(text, a.w, a.h) {
		a.text(0, y, line, ink)
		y++
	}
	return y
}

func (a Area) fill(glyph string, ink Ink) {
	for y := range a.h {
		for x := range a.w {
			a.put(x, y, glyph, ink)
		}
	}
}

// box clears a, draws a border round it and returns the padded inside.
func (a Area) box(ink Ink) Area {
	a.fill("─", ink)
	a.sub(0, 1, a.w, a.h-2).fill("│", ink)
	a.sub(1, 1, a.w-2, a.h-2).fill("", Plain)
	a.put(0, 0, "╭", ink)
	a.put(a.w-1, 0, "╮", ink)
	a.put(0, a.h-1, "╰", ink)
	a.put(a.w-1, a.h-1, "╯", ink)
	return a.sub(2, 1, a.w-4, a.h-2)
}

// A TargetKind says what sort of thing was clicked.
type TargetKind uint8

// The things that can be clicked.
const (
	OnNothing TargetKind = iota
	OnPoint              // of the board
	OnItem               // of a list or a form
	OnLess               // the arrow before a form's value
	OnMore               // the arrow after it
	OnHint               // a key in the footer or in a dialog
	OnMove               // of the move list; Index is its number
	OnComment
)

// A Target is what a place on the screen stands for.
type Target struct {
	Kind  TargetKind
	Index int
	Point rules.Point
}

type zone struct {
	area   Area
	target Target
}

func (a Area) mark(target Target) { a.canvas.zones = append(a.canvas.zones, zone{a, target}) }

// TargetAt returns what was drawn last at a cell.
func (c *Canvas) TargetAt(x, y int) Target {
	for _, z := range slices.Backward(c.zones) {
		if a := z.area; x >= a.x && y >= a.y && x < a.x+a.w && y < a.y+a.h {
			return z.target
		}
	}
	return Target{}
}
