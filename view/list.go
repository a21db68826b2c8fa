package view

// A List is a screen of entries with a preview beside them: files, games or players.
type List struct {
	Frame
	Count    int
	Row      func(index int) Row // asked only for the rows near the selected one
	Selected int
	Empty    string // shown under the rows
	Board    *Board
	Detail   string // shown in place of a board
}

// A Row is one entry of a list.
type Row struct {
	Heading string // starts a section
	Name    string
	Tag     string // at the right
	Details []string
	Faint   bool
}

func (r Row) height() int {
	if r.Heading != "" {
		return len(r.Details) + 2
	}
	return len(r.Details) + 1
}

// Draw puts the screen on c.
func (l *List) Draw(c *Canvas) {
	const widest, tallest = 110, 40
	stage := c.stage(widest, tallest)
	column, preview := sideBySide(body(stage))
	a := column.sub(0, 1, column.w, column.h-2) // the rows above and below are for the scroll arrows
	if l.Board != nil {
		l.Board.preview(preview)
	} else {
		preview.sub(2, 1, preview.w, preview.h).paragraphs(0, l.Detail, Plain)
	}
	first := l.firstShown(a.h)
	y, end := 0, first
	for ; end < l.Count; end++ {
		row := l.Row(end)
		if y+row.height() > a.h && end > l.Selected {
			break
		}
		row.draw(a.sub(0, y, a.w, row.height()), end, end == l.Selected)
		y += row.height()
	}
	a.sub(2, y+min(y, 1), a.w-2, a.h).paragraphs(0, l.Empty, Muted)
	drawScrollArrows(column, first > 0, end < l.Count)
	l.draw(stage)
}

// firstShown keeps the selected row near the middle, and the room full.
func (l *List) firstShown(room int) int {
	if l.Count == 0 {
		return 0
	}
	used := 0
	for i := l.Selected; i < l.Count && (i == l.Selected || used+l.Row(i).height() <= room/2+1); i++ {
		used += l.Row(i).height()
	}
	first := l.Selected
	for first > 0 && used+l.Row(first-1).height() <= room {
		first--
		used += l.Row(first).height()
	}
	return first
}

func (r Row) draw(a Area, index int, selected bool) {
	if r.Heading != "" {
		x := a.text(a.text(0, 0, "─ ", Muted), 0, r.Heading+" ", Strong)
		a.sub(x, 0, a.w, 1).fill("─", Muted)
		a = a.below(1)
	}
	ink := selection(a, selected)
	if r.Faint && !selected {
		ink = Muted
	}
	const nameIndent, detailIndent = 2, 3
	name, room, last := a, a.w-Width(r.Tag)-1, len(r.Details)
	if nameIndent+Width(r.Name) > room && last > 0 && detailIndent+Width(r.Details[last-1]) <= room {
		a.right(last, r.Tag, Muted) // so that a long name is shown whole
	} else {
		name = a.sub(0, 0, a.right(0, r.Tag, Muted)-1, 1)
	}
	name.fit(nameIndent, 0, r.Name, ink)
	for y, detail := range r.Details {
		a.fit(detailIndent, y+1, detail, Muted)
	}
	a.mark(Target{Kind: OnItem, Index: index})
}

// Columns lines rows up in columns, whatever script they are in.
func Columns(rows [][]string) []string {
	var widths []int
	for _, row := range rows {
		for i, field := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], Width(field))
		}
	}
	lines := make([]string, len(rows))
	for y, row := range rows {
		for i, field := range row {
			if i < len(row)-1 {
				field = Pad(field, widths[i]+2)
			}
			lines[y] += Clean(field)
		}
	}
	return lines
}
