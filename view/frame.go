package view

import "fmt"

// The smallest window that every screen works in, and the one they are designed for.
const (
	MinWidth     = 30
	MinHeight    = 12
	UsualWidth   = 80
	UsualHeight  = 24
	frameColumns = 2
	frameRows    = 3 // title, status and hints
)

// A Message is a line of text and its tone.
type Message struct {
	Text string
	Ink  Ink
}

// A Hint offers a key. ID comes back in the Target of a click on it.
type Hint struct {
	Key, Label string
	ID         int
}

// A Frame is what surrounds every screen.
type Frame struct {
	Title  string
	Status Message
	Input  *Input // shown in place of the status
	Hints  []Hint // the last two are always kept
}

// An Input is a line being typed.
type Input struct {
	Prompt   string
	Text     string
	Caret    int  // in runes
	Selected bool // typing replaces the text
}

// stage returns the room for a screen of the given size, frame included.
// In a large window it keeps the parts of the screen together, in the middle.
func (c *Canvas) stage(width, height int) Area {
	a := c.centered(max(width, UsualWidth), max(height, UsualHeight))
	return a.sub(1, 0, a.w-frameColumns, a.h)
}

func body(stage Area) Area { return stage.sub(0, 1, stage.w, stage.h-frameRows) }

// draw is called after the body, since a long status grows upwards over it.
func (f Frame) draw(stage Area) {
	stage.fit(0, 0, f.Title, Strong)
	stage.canvas.footer = stage.below(stage.h - 1)
	drawHints(stage.canvas.footer, f.Hints)
	if f.Input != nil {
		f.Input.draw(stage.sub(0, stage.h-2, stage.w, 1))
		return
	}
	const tallestStatus = 4
	lines := wrapSome(f.Status.Text, stage.w, tallestStatus)
	height := min(len(lines), tallestStatus)
	status := stage.sub(0, stage.h-1-height, stage.w, height)
	status.fill("", Plain)
	for y, line := range lines {
		status.text(0, y, line, f.Status.Ink)
	}
}

const separator = " · "

func hintsWidth(hints []Hint) int {
	width := -Width(separator)
	for _, h := range hints {
		width += Width(h.Key) + 1 + Width(h.Label) + Width(separator)
	}
	return width
}

func drawHints(a Area, hints []Hint) {
	const alwaysKept = 2
	for n := len(hints); n > alwaysKept && hintsWidth(hints) > a.w; n-- {
		hints = append(hints[:n-alwaysKept-1:n-alwaysKept-1], hints[n-alwaysKept:]...)
	}
	x := 0
	for i, h := range hints {
		if i > 0 {
			x = a.text(x, 0, separator, Muted)
		}
		end := a.text(a.text(x, 0, h.Key, Accent)+1, 0, h.Label, Muted)
		a.sub(x, 0, end-x, 1).mark(Target{Kind: OnHint, Index: h.ID})
		x = end
	}
}

// draw scrolls a long text so that the caret stays in sight.
func (in *Input) draw(a Area) {
	x := a.text(0, 0, in.Prompt, Accent)
	runes := []rune(in.Text)
	before, after := runes[:in.Caret], string(runes[in.Caret:])
	before = before[max(len(before)-a.w, 0):]
	for len(before) > 0 && x+Width(string(before))+1 > a.w {
		before = before[1:]
	}
	ink := Strong
	if in.Selected {
		ink = highlight
	}
	x = a.text(x, 0, string(before), ink)
	a.put(x, 0, "▏", Accent)
	a.text(x+1, 0, after, ink)
}

// TooSmall says what size the window must have, as far as there is room to say it.
func TooSmall(c *Canvas) {
	size := fmt.Sprintf("%dx%d", MinWidth, MinHeight)
	for _, text := range []string{"The window is too small: dango needs " + size + ".", "Needs " + size} {
		if c.w > len(size) && len(Wrap(text, c.w)) <= c.h {
			c.paragraphs(0, text, Warning)
			return
		}
	}
	if c.w*c.h < len(size) {
		size = "!"
	}
	for i := range len(size) {
		c.put(i%c.w, i/c.w, size[i:i+1], Warning)
	}
}

// window returns the first of count things to show, when only room fit and focus belongs in the middle.
func window(focus, count, room int) int { return max(min(focus-room/2, count-room), 0) }
