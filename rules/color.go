// Package rules holds what every game shares: points, boards, moves, results,
// the Position interface and the game tree. It does no I/O and reads no clock.
package rules

// A Color is a side, or the content of a point.
type Color uint8

// Empty is zero, so that a new board needs no filling.
const (
	Empty Color = iota
	Black
	White
)

// Sides lists the two players in playing order.
var Sides = [2]Color{Black, White}

// Opponent returns the other side. Empty stays Empty.
func (c Color) Opponent() Color { return [...]Color{Empty, White, Black}[c] }

func (c Color) String() string { return [...]string{"Empty", "Black", "White"}[c] }

// BySide holds one value for each Color, which is its index.
type BySide[T any] [3]T

// Swap exchanges Black's value and White's.
func (b *BySide[T]) Swap() { b[Black], b[White] = b[White], b[Black] }
