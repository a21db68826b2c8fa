package view

// A Form is a screen of labelled values, with a preview of what they give.
type Form struct {
	Frame
	Rows     []FormRow
	Selected int
	Board    *Board
}

// A FormRow is one value. While it is being typed, Input holds the text.
type FormRow struct {
	Label  string
	Value  string
	Help   string
	Input  *Input
	Cycles bool // arrows step through its values
	Wrong  bool
}

// Draw puts the screen on c.
func (f *Form) Draw(c *Canvas) {
	const valueColumn, helpRows = 18, 5
	stage := c.stage(0, 0)
	a := body(stage)
	if f.Board != nil {
		var preview Area
		a, preview = sideBySide(a)
		f.Board.preview(preview)
	}
	if a.h > len(f.Rows) {
		a = a.below(1)
	}
	first := window(f.Selected, len(f.Rows), a.h)
	for y, row := range f.Rows[first:] {
		index, line := first+y, a.sub(0, y, a.w, 1)
		ink := selection(line, index == f.Selected)
		line.text(2, 0, row.Label, ink)
		line.mark(Target{Kind: OnItem, Index: index})
		row.drawValue(line.sub(valueColumn-2, 0, a.w, 1), index, index == f.Selected)
	}
	a.sub(2, len(f.Rows)+1, a.w-3, helpRows).paragraphs(0, f.Rows[f.Selected].Help, Muted)
	f.draw(stage)
}

func (r FormRow) drawValue(a Area, index int, selected bool) {
	if r.Input != nil {
		r.Input.draw(a.sub(2, 0, a.w, 1))
		return
	}
	ink, arrowInk := Plain, Muted
	if selected {
		ink, arrowInk = Strong, Accent
	}
	if r.Wrong {
		ink = Warning
	}
	end := a.text(2, 0, Fit(r.Value, a.w-4), ink)
	if r.Cycles {
		a.put(0, 0, "‹", arrowInk)
		a.put(end+1, 0, "›", arrowInk)
		a.sub(0, 0, 2, 1).mark(Target{Kind: OnLess, Index: index})
		a.sub(2, 0, end+1, 1).mark(Target{Kind: OnMore, Index: index})
	}
}
