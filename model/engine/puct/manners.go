package puct

import (
	"slices"

	"dango/rules"
	"dango/rules/weiqi"
)

// manners end a game as a person would. To the search, all moves that lose
// nothing are alike: a pass, a neutral point, or a stone in anyone's territory.
type manners struct {
	territory rules.PointSet // either side's
	hopeless  rules.PointSet // the part that the opponent keeps even though the player moves first
	// unclaimed says that a count would not give the player all that is theirs:
	// a border is open, or stones that must be captured are still there.
	unclaimed bool
}

func newManners(o *Outlook, mustCapture bool) *manners {
	if isOpening(o.position) {
		return &manners{unclaimed: true}
	}
	board, own, dead := o.position.Board(), o.position.ToMove(), o.Dead()
	enclosed := o.enclosed(dead)
	if mustCapture {
		for _, p := range board.Stones(own.Opponent()) {
			dead.Remove(p)
		}
		enclosed[own] = o.enclosed(dead)[own]
	}
	m := &manners{territory: enclosed[own], unclaimed: o.expectsMore(own, enclosed[own])}
	for p := range enclosed[own.Opponent()].All() {
		if m.territory.Add(p); o.owns(own, p) < -sure {
			m.hopeless.Add(p)
		}
	}
	return m
}

// isOpening reports whether so few stones have been played that nothing is given up yet, however large the handicap.
func isOpening(p *weiqi.Position) bool {
	const pointsPerStone = 5
	played := 0
	for _, c := range rules.Sides {
		played += len(p.Board().Stones(c)) + p.Captures(c)
	}
	return played*pointsPerStone < p.Board().Size().Area()
}

// isIdle reports whether a move needs a reason.
func (m *manners) isIdle(move rules.Move) bool {
	return move.Action == rules.Pass || m.territory.Has(move.Point)
}

// alternatives is how many stones outside the territories are weighed against an idle move.
const alternatives = 3

// owedVisit returns a move at the root that [manners.choose] will need to know
// better: while an idle move leads, the pass and the alternatives get a share of
// the visits. Once the search is over, each is still owed its first.
func (m *manners) owedVisit(root *node, over bool) (index int, owed bool) {
	const visitsPerShare = 20
	visits := func(i int) int {
		if i >= len(root.children) || root.children[i] == nil {
			return 0
		}
		return root.children[i].visits + root.children[i].underway
	}
	leader := 0
	for i := range root.children {
		if visits(i) > visits(leader) {
			leader = i
		}
	}
	if !m.isIdle(root.moves[leader].move) || len(root.moves) == 1 {
		return 0, false
	}
	share, wanted := 1, alternatives
	if !over {
		share += root.visits / visitsPerShare
	}
	for i, prior := range root.moves {
		isAlternative := !m.isIdle(prior.move) && wanted > 0
		if isAlternative {
			wanted--
		}
		if (isAlternative || i == leader || prior.move.Action == rules.Pass) && visits(i) < share {
			return i, true
		}
	}
	return 0, false
}

// Margins between two moves. A small network's lead is often a point or two off.
var (
	slight = value{win: 0.1, lead: 0.6}
	plain  = value{win: 0.2, lead: 1.5}
	grave  = value{win: 0.35, lead: 4}
)

// beats reports whether c is better than other by a margin, in the chance of winning or else in points.
func (c candidate) beats(other candidate, margin value) bool {
	return c.win > other.win+margin.win || c.lead > other.lead+margin.lead && c.win > other.win-slight.win
}

// choose returns the picked move, unless that is idle for no reason.
func (m *manners) choose(candidates []candidate, picked candidate) candidate {
	if !m.isIdle(picked.move) || len(candidates) == 1 {
		return picked
	}
	pass := candidates[slices.IndexFunc(candidates, func(c candidate) bool { return c.move.Action == rules.Pass })]
	best := strongest(keep(candidates, func(c candidate) bool { return m.hasReason(c, pass) }))
	if !m.isIdle(best.move) {
		return best
	}
	tolerance := slight
	if best == pass && m.unclaimed {
		tolerance = grave
	}
	if useful := keep(candidates, func(c candidate) bool { return c.visits > 0 && !m.isIdle(c.move) && !best.beats(c, tolerance) }); len(useful) > 0 {
		return strongest(useful)
	}
	return best
}

// hasReason reports whether a move gains enough over a pass. If the pass was not searched, the game is far from over.
func (m *manners) hasReason(c, pass candidate) bool {
	switch {
	case c == pass || pass.visits == 0:
		return true
	case c.visits == 0:
		return false
	case !m.isIdle(c.move):
		return !pass.beats(c, slight)
	case m.hopeless.Has(c.move.Point):
		return c.beats(pass, grave)
	}
	return c.beats(pass, plain)
}

func keep(candidates []candidate, wanted func(candidate) bool) []candidate {
	return slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return !wanted(c) })
}
