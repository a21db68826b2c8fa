package rules

// A Position is a moment in a game, with all the history that its rules need.
// It never changes: every move returns a new one. So undo is keeping the old
// value, and any goroutine may read it.
type Position interface {
	// Board returns the stones. The caller must not change them.
	Board() *Board
	ToMove() Color
	// Captures returns how many stones c has taken.
	Captures(c Color) int
	// Play returns the position after m, or the rule that m breaks. It checks
	// neither whose turn it is nor whether the game is over.
	Play(m Move) (Position, error)
	// PlayUnchecked plays m as a record states it, legal or not. Its point
	// must be on the board.
	PlayUnchecked(m Move) Position
	// Edit applies a set-up, whose points must be on the board.
	Edit(s Setup) Position
	State() State
}

// A Stage says what the rules call for next.
type Stage uint8

// The stages of a position.
const (
	Open     Stage = iota // the player to move has a choice
	MustPass              // the player to move has no legal point
	Counting              // play has stopped, and the players must agree on dead stones
	Decided
)

// State is the rules' verdict on a position.
type State struct {
	Stage  Stage
	Result Result  // when Decided
	Line   []Point // the stones that won a line game
}

// A Counter is a Position whose game ends in a count.
type Counter interface {
	// Count scores the board with the dead stones taken off.
	Count(dead PointSet) Count
	// Group returns the stones that live or die with the one on p.
	Group(p Point) []Point
}

// A Forbidder is a Position that bars the player to move from some vacant points.
type Forbidder interface {
	Forbidden() []Point
}

// A Count is the itemised score of a board.
type Count struct {
	Territory BySide[PointSet]
	Items     BySide[[]CountItem]
}

// A CountItem is one line of a player's sum.
type CountItem struct {
	Name   string
	Points float64
}

// Total returns the sum of side's items.
func (c *Count) Total(side Color) float64 {
	var total float64
	for _, item := range c.Items[side] {
		total += item.Points
	}
	return total
}

// Result returns who wins by this count.
func (c *Count) Result() Result { return ByMargin(c.Total(Black) - c.Total(White)) }
