package view

import "dango/rules"

// Advice takes the place of the move list while a game is reviewed.
type Advice struct {
	Graph   *Graph
	Verdict Message
	Choices []Choice
	Text    string // under the choices
}

// A Choice is a move that the engine has weighed.
type Choice struct {
	Label, Move, Worth string
	Current            bool
}

func (t *Table) drawAdvice(a Area) (maxScroll int) {
	const textRows, leastGraph, mostGraph = 9, 5, 15
	for y, side := range rules.Sides {
		t.drawSeatName(a.below(y), side)
	}
	a = a.below(len(rules.Sides))
	advice, y := t.Advice, 1
	if height := min(a.h-textRows-1, mostGraph); advice.Graph != nil && height >= leastGraph {
		advice.Graph.draw(a.sub(0, 0, a.w, height))
		y = height
	}
	y = a.paragraphs(y, advice.Verdict.Text, advice.Verdict.Ink)
	for i, choice := range advice.Choices {
		ink := Plain
		if choice.Current {
			ink = Accent
			a.put(0, y, "▸", Accent)
		}
		a.text(2, y, choice.Label, Accent)
		a.fit(4, y, Pad(choice.Move, 5)+choice.Worth, ink)
		a.sub(0, y, a.w, 1).mark(Target{Kind: OnItem, Index: i})
		y++
	}
	if advice.Text != "" {
		y = a.paragraphs(y, advice.Text, Muted)
	}
	if t.Comment == "" || y >= a.h {
		return 0
	}
	return t.drawComment(a.below(y))
}
