package weiqi

import (
	"errors"
	"math/bits"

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

// RuleSet returns the rules in force.
func (p *Position) RuleSet() *RuleSet { return p.ruleSet }

// Passes returns how many passes in a row led here.
func (p *Position) Passes() int { return p.passes }

// Bonus returns what White adds to the count: the komi, and any points for the handicap.
func (p *Position) Bonus() float64 {
	if p.ruleSet.Beginners {
		return 0
	}
	return p.komi + float64(p.ruleSet.Compensation.points(p.handicap))
}

// Hash identifies the stones, the player to move and the ko.
func (p *Position) Hash() uint64 {
	return p.hash ^ uint64(p.toMove) ^ bits.RotateLeft64(stoneHash(p.koBan.Point, p.koBan.Color), 1)
}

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
	next, lost := p.after(m)
	if err := p.objection(m, lost, next.repeated); err != nil {
		return nil, err
	}
	return next, nil
}

// objection returns the rule against a move on a vacant point, given what comes of it, or nil.
func (p *Position) objection(m rules.Move, lost int, repeats bool) error {
	switch {
	case m == p.koBan:
		return ErrKo
	case lost == 1 || lost > 1 && !p.ruleSet.Suicide:
		return ErrSuicide
	case repeats && p.ruleSet.Ko != SimpleKo:
		return ErrSuperko
	}
	return nil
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
	next.earlier = p.earlier.with(p.key(p.hash, m.Color))
	if m.Action != rules.Place {
		next.passes++
		if p.ruleSet.Ko == SimpleKo {
			next.earlier = nil // a cycle with a pass in it is not forced, so it voids nothing
		}
		return next, 0
	}
	next.passes = 0
	lost = next.place(m.Color, m.Point)
	next.repeated = next.earlier.has(p.key(next.hash, next.toMove))
	return next, lost
}

// key identifies a board and its player to move, for the ko rule in force.
func (p *Position) key(hash uint64, toMove rules.Color) uint64 {
	if p.ruleSet.Ko != PositionalSuperko && toMove == rules.White {
		return ^hash
	}
	return hash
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
