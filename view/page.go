package view

// A Page is a screen of text that scrolls: help, rules or game information.
type Page struct {
	Frame
	Tabs   []string
	Tab    int
	Terms  []Term // a table, before the text
	Text   string
	Scroll int
}

// A Term is a key and what it does, or a field and its value.
type Term struct{ Name, Meaning string }

// Draw puts the screen on c. It returns the furthest that the page can scroll.
func (p *Page) Draw(c *Canvas) (maxScroll int) {
	const tallest = 48
	stage := c.stage(0, 0)
	if rows := len(p.Terms) + len(wrapSome(p.Text, stage.w-4, tallest)) + frameRows + 3; rows > UsualHeight {
		stage = c.stage(0, rows)
	}
	a := body(stage).below(1)
	if p.Tabs != nil {
		p.drawTabs(a)
		a = a.below(2)
	}
	a = a.sub(1, 0, a.w-1, a.h)
	names, lines := p.lines(a.w-3, p.Scroll+2*a.h+1)
	maxScroll = drawScrolled(a, lines, p.Scroll)
	for row, name := range names {
		a.text(0, row-min(p.Scroll, maxScroll), name, Accent)
	}
	p.draw(stage)
	return maxScroll
}

// lines wraps the page, leaving room for each term's name on the row given for it.
func (p *Page) lines(width, enough int) (names map[int]string, lines []string) {
	names = map[int]string{}
	indent := 0
	for _, term := range p.Terms {
		indent = min(max(indent, Width(term.Name)+2), width/2)
	}
	for _, term := range p.Terms {
		names[len(lines)] = Fit(term.Name, indent-1)
		for _, line := range wrapSome(term.Meaning, width-indent, enough) {
			lines = append(lines, Pad("", indent)+line)
		}
	}
	if len(lines) > 0 && p.Text != "" {
		lines = append(lines, "")
	}
	if p.Text != "" {
		lines = append(lines, wrapSome(p.Text, width, enough)...)
	}
	return names, lines
}

func (p *Page) drawTabs(a Area) {
	x := 0
	for i, name := range p.Tabs {
		text, ink := " "+name+" ", Muted
		if i == p.Tab {
			text, ink = "["+name+"]", Accent
		}
		end := a.text(x, 0, text, ink)
		a.sub(x, 0, end-x, 1).mark(Target{Kind: OnItem, Index: i})
		x = end + 1
	}
}
