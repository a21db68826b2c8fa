package model

import (
	"dango/rules"
	"dango/rules/kinds"
	"dango/view"
)

// A pointer is the cursor on a board, and the ways to choose a point with it.
type pointer struct {
	game *rules.Game
	at   rules.Point
}

func newPointer(g *rules.Game) pointer { return pointer{g, g.Options.Size.Center()} }

func (p *pointer) arrows() action {
	return onEach("left up down right h j k l", "←↑↓→ h j k l", "move", "move the cursor", func(key string) {
		if next := p.at.Step(rules.Pt(steps[key][0], steps[key][1]), 1); p.game.Options.Size.Contains(next) {
			p.at = next
		}
	})
}

// follow puts the cursor on the last stone played by node n, if there is one.
func (p *pointer) follow(n *rules.Node) {
	if last := n.LastMove(); last != nil && last.Move().Action == rules.Place {
		p.at = last.Move().Point
	}
}

// ask has a point typed, moves the cursor there and acts on it.
func (p *pointer) ask(m *Model, typed string, act func()) {
	kind, size := kinds.Of(p.game), p.game.Options.Size
	m.prompt(view.Sentence(kind.Notation.Noun())+" ("+kind.Notation.Range(size)+"): ", typed, "play", func(text string) error {
		point, err := kind.ParsePoint(text, size)
		if err == nil {
			p.at = point
			act()
		}
		return err
	})
}

// nearbyMoves is how far the move list reaches either way: enough for a tall
// window, and the same work in a long game as in a short one.
const nearbyMoves = 40

// moveRows lists the moves among the nodes, marking the last one made by node current.
func moveRows(g *rules.Game, nodes []*rules.Node, current *rules.Node) []view.MoveRow {
	kind := kinds.Of(g)
	var rows []view.MoveRow
	for _, n := range nodes {
		if move := n.Move(); move.Action != rules.NoMove {
			rows = append(rows, view.MoveRow{
				Number: n.MoveNumber(), Color: move.Color, Text: kind.MoveName(move, g.Options.Size),
				Current: current != nil && n.MoveNumber() == current.MoveNumber(),
			})
		}
	}
	return rows
}

// seatsAt fills in the players' names and captures.
func seatsAt(g *rules.Game, pos rules.Position, names rules.BySide[string]) (seats rules.BySide[view.Seat]) {
	for _, c := range rules.Sides {
		seats[c].Name = names[c]
		if kinds.Of(g).Captures {
			seats[c].Captures = new(pos.Captures(c))
		}
	}
	return seats
}
