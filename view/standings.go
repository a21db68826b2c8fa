package view

import (
	"fmt"
	"strings"
)

// Standings is the screen of the players and their results.
type Standings struct {
	Frame
	Players  []Standing
	Selected int
	Empty    string // shown when there are no players
}

// A Standing is one player's figures: a heading, then a row for each kind of game.
type Standing struct {
	Name  string
	Table [][]string
}

// Draw puts the screen on c: a line for each player, or a block in a narrow window.
func (s *Standings) Draw(c *Canvas) {
	const groupWidth, leastName = 19, 14
	stage := c.stage(0, 0)
	if len(s.Players) == 0 || stage.w < (len(s.Players[0].Table)-1)*groupWidth+leastName {
		s.drawBlocks(c)
		return
	}
	a := body(stage).below(1)
	left := a.w - (len(s.Players[0].Table)-1)*groupWidth - 1
	for i, game := range s.Players[0].Table[1:] {
		group := a.sub(left+i*groupWidth+3, 0, groupWidth-3, 2)
		group.sub(group.text(0, 0, game[0]+" ", Strong), 0, groupWidth, 1).fill("─", Muted)
		group.right(1, figures([]string{"W", "L", "D", "Elo"}), Muted)
	}
	rows := a.below(2)
	first := window(s.Selected, len(s.Players), rows.h)
	for y, player := range s.Players[first:min(first+rows.h, len(s.Players))] {
		row := rows.sub(0, y, rows.w, 1)
		row.sub(0, 0, left, 1).fit(2, 0, player.Name, selection(row, first+y == s.Selected))
		for i, game := range player.Table[1:] {
			row.sub(left+i*groupWidth, 0, groupWidth, 1).right(0, figures(game[1:]), playedInk(game))
		}
		row.mark(Target{Kind: OnItem, Index: first + y})
	}
	drawScrollArrows(rows, first > 0, first+rows.h < len(s.Players))
	s.draw(stage)
}

func figures(f []string) string { return fmt.Sprintf("%s %3s %3s %5s", f[0], f[1], f[2], f[3]) }

func playedInk(game []string) Ink {
	if strings.Join(game[1:4], "") == "000" {
		return Muted
	}
	return Plain
}

func (s *Standings) drawBlocks(c *Canvas) {
	list := List{Frame: s.Frame, Count: len(s.Players), Selected: s.Selected, Row: func(i int) Row {
		row := Row{Name: s.Players[i].Name}
		for _, game := range s.Players[i].Table[1:] {
			row.Details = append(row.Details, fmt.Sprintf("%-5s %sW %sL %sD %s", game[0], game[1], game[2], game[3], game[4]))
		}
		return row
	}}
	if len(s.Players) == 0 {
		list.Empty = s.Empty
	}
	list.Draw(c)
}
