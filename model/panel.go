package model

import (
	"dango/rules"
	"dango/rules/kinds"
	"dango/view"
)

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
