package rules

import "errors"

// An Action is what a player does with a turn.
type Action uint8

// The actions. Forfeit is GoPy's lost turn: the player chose a taken cell.
const (
	NoMove Action = iota
	Place
	Pass
	Forfeit
)

// A Move is one turn. The zero value is no move; a pass has no Point.
type Move struct {
	Color  Color
	Action Action
	Point  Point
}

// PlaceAt returns the move that puts c's stone on p.
func PlaceAt(c Color, p Point) Move { return Move{Color: c, Action: Place, Point: p} }

// PassBy returns c's pass.
func PassBy(c Color) Move { return Move{Color: c, Action: Pass} }

// The reasons for refusing a move that all games share.
var (
	ErrOffBoard = errors.New("that point is off the board")
	ErrOccupied = errors.New("there is a stone there already")
	ErrNoPass   = errors.New("these rules allow no pass")
	ErrNoAction = errors.New("these rules have no such move")
)

// CheckVacant reports why no stone can stand on p, or nil.
func (b *Board) CheckVacant(p Point) error {
	switch {
	case !b.size.Contains(p):
		return ErrOffBoard
	case b.At(p) != Empty:
		return ErrOccupied
	}
	return nil
}

// A Stone is a colour on a point. In a Setup, Empty clears the point.
type Stone struct {
	Point Point
	Color Color
}

// A Setup changes a position outside the rules: it overwrites points, captures
// nothing and, unless ToMove is Empty, says whose turn it is.
type Setup struct {
	Stones []Stone
	ToMove Color
}

// IsZero reports whether s changes nothing.
func (s Setup) IsZero() bool { return len(s.Stones) == 0 && s.ToMove == Empty }
