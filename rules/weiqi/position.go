package weiqi

import (
	"errors"

	"dango/rules"
)

// The reasons for refusing a move in Go.
var (
	ErrSuicide = errors.New("the stone would have no liberties (suicide)")
	ErrKo      = errors.New("the ko cannot be retaken at once")
	ErrSuperko = errors.New("it would repeat an earlier position (superko)")
)

// A Position is a moment in a game of Go.
type Position struct {
	board    rules.Board
	ruleSet  *RuleSet
	komi     float64
	handicap int
	toMove   rules.Color
	captures rules.BySide[int]
	passes   int        // in a row
	koBan    rules.Move // the recapture that simple ko forbids, if any
	hash     uint64     // of the board
	earlier  *history
	repeated bool // the last stone brought back an earlier position
}

// New returns an empty board under the given options, whose size must be
// valid. Handicap stones are a set-up in the record, and are not placed here.
func New(o rules.Options) *Position {
	p := &Position{
		board: rules.NewBoard(o.Size), ruleSet: RuleSetNamed(o.Rules),
		komi: o.Komi, handicap: o.Handicap, toMove: rules.Black,
	}
	if o.Handicap >= 2 {
		p.toMove = rules.White
	}
	return p
}

// Board implements [rules.Position].
func (p *Position) Board() *rules.Board { return &p.board }

// ToMove implements [rules.Position].
func (p *Position) ToMove() rules.Color { return p.toMove }

// Captures implements [rules.Position].
func (p *Position) Captures(c rules.Color) int { return p.captures[c] }

// Play implements [rules.Position].
func (p *Position) Play(m rules.Move) (rules.Position, error) {
	if m.Action == rules.Pass {
		return p.PlayUnchecked(m), nil
	}
	if m.Action != rules.Place {
		return nil, rules.ErrNoAction
	}
	if err := p.board.CheckVacant(m.Point); err != nil {
		return nil, err
	}
	if m == p.koBan {
		return nil, ErrKo
	}
	next, lost := p.after(m)
	switch {
	case lost == 1 || lost > 1 && !p.ruleSet.Suicide:
		return nil, ErrSuicide
	case next.repeated && p.ruleSet.Ko != SimpleKo:
		return nil, ErrSuperko
	}
	return next, nil
}

// PlayUnchecked implements [rules.Position].
func (p *Position) PlayUnchecked(m rules.Move) rules.Position {
	next, _ := p.after(m)
	return next
}

// after returns the position after m, and how many stones m lost by suicide.
func (p *Position) after(m rules.Move) (next *Position, lost int) {
	next = new(*p)
	next.toMove, next.koBan, next.repeated = m.Color.Opponent(), rules.Move{}, false
	next.earlier = p.earlier.with(p.key(m.Color))
	if m.Action != rules.Place {
		next.passes++
		if p.ruleSet.Ko == SimpleKo {
			next.earlier = nil // a cycle with a pass in it is not forced, so it voids nothing
		}
		return next, 0
	}
	next.passes = 0
	lost = next.place(m.Color, m.Point)
	next.repeated = next.earlier.has(next.key(next.toMove))
	return next, lost
}

// key identifies the position for the ko rule in force.
func (p *Position) key(toMove rules.Color) uint64 {
	if p.ruleSet.Ko != PositionalSuperko && toMove == rules.White {
		return ^p.hash
	}
	return p.hash
}

// Edit implements [rules.Position]. It also resumes a game that passes had stopped.
func (p *Position) Edit(s rules.Setup) rules.Position {
	next := new(*p)
	next.passes, next.repeated = 0, false
	for _, stone := range s.Stones {
		next.set(stone.Point, stone.Color)
	}
	if next.hash != p.hash {
		next.koBan, next.earlier = rules.Move{}, nil
	}
	if s.ToMove != rules.Empty {
		next.toMove = s.ToMove
	}
	return next
}

// State implements [rules.Position].
func (p *Position) State() rules.State {
	switch {
	case p.repeated && p.ruleSet.VoidCycles:
		return rules.State{Stage: rules.Decided, Result: rules.Void}
	case p.passes >= 2 && !p.ruleSet.AllAlive:
		return rules.State{Stage: rules.Counting}
	case p.passes < 2 && p.hasLegalPoint():
		return rules.State{Stage: rules.Open}
	case p.passes < 2 && !p.ruleSet.Beginners:
		return rules.State{Stage: rules.MustPass}
	}
	count := p.Count(rules.PointSet{})
	return rules.State{Stage: rules.Decided, Result: count.Result()}
}

func (p *Position) hasLegalPoint() bool {
	for point := range p.board.Size().Points() {
		if _, err := p.Play(rules.PlaceAt(p.toMove, point)); err == nil {
			return true
		}
	}
	return false
}
