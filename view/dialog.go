package view

// DialogWidth is the longest line of a dialog.
const DialogWidth = 64

// A Dialog is a question in a box over the screen.
type Dialog struct {
	Title string
	Text  string
	Input *Input
	Lines []string // a text being edited, in place of Input
	Caret [2]int   // the row and the rune in Lines
	Error string
	Hints []Hint
	Aside bool // it keeps clear of the board
}

// Draw puts the dialog over what the canvas holds, and takes all clicks for itself.
func (d Dialog) Draw(c *Canvas) {
	const padding = 4
	place := c.centered(min(DialogWidth+padding, c.w-2), c.h)
	aside := d.Aside && c.aside.w > padding
	if aside {
		place = c.aside
	}
	width := place.w - padding
	if d.Input == nil && d.Lines == nil && !aside {
		width = min(width, max(Width(d.Title), Width(d.Text), hintsWidth(d.Hints)))
	}
	// Drawing on a scratch canvas tells how tall the box must be.
	height := d.contents(NewCanvas(width, c.h, c.theme).Area) + 2
	box := place.centered(width+padding, height)
	if aside && height <= place.h {
		box = place.sub(0, place.h-height, place.w, height)
	} else if aside {
		box = c.sub(place.x, max(place.y+place.h-height, 0), place.w, height)
	}
	c.zones = nil
	c.footer.fill("", Plain) // its keys do nothing while the dialog is open
	d.contents(box.box(Accent))
}

func (d Dialog) contents(a Area) (height int) {
	roomy := a.canvas.h >= UsualHeight-4
	y := 0
	gap := func() {
		if roomy && y > 0 {
			y++
		}
	}
	if d.Title != "" {
		y = a.paragraphs(y, d.Title, Strong)
	}
	if d.Text != "" {
		y = a.paragraphs(y, d.Text, Plain)
	}
	if d.Input != nil {
		gap()
		d.Input.draw(a.below(y))
		y++
	}
	if d.Lines != nil {
		gap()
		y += d.drawLines(a.sub(0, y, a.w, a.canvas.h/3))
	}
	if d.Error != "" {
		y = a.paragraphs(y, d.Error, Warning)
	}
	gap()
	for hints := d.Hints; len(hints) > 0; y++ {
		n := len(hints)
		for n > 1 && hintsWidth(hints[:n]) > a.w {
			n--
		}
		drawHints(a.below(y), hints[:n])
		hints = hints[n:]
	}
	return y
}

// drawLines shows the part of the text around the caret.
func (d Dialog) drawLines(a Area) (height int) {
	var rows []string
	caretRow := 0
	for i := max(d.Caret[0]-a.h, 0); i < min(len(d.Lines), d.Caret[0]+a.h); i++ {
		line := d.Lines[i]
		if i == d.Caret[0] {
			runes := []rune(line)
			before := string(runes[:d.Caret[1]]) + "▏"
			line, caretRow = before+string(runes[d.Caret[1]:]), len(rows)+len(Wrap(before, a.w))-1
		}
		rows = append(rows, Wrap(line, a.w)...)
	}
	for y, row := range rows[window(caretRow, len(rows), a.h):] {
		a.text(0, y, row, Plain)
	}
	return a.h
}
