package rules

import "strings"

// A Board is a grid of stones. It is a comparable value: assignment copies it.
type Board struct {
	size  Size
	cells [maxPoints]Color
}

// NewBoard returns an empty board. The size must be valid.
func NewBoard(size Size) Board { return Board{size: size} }

// Size returns the board's width and height.
func (b *Board) Size() Size { return b.size }

// At returns what stands on p, which must be on the board.
func (b *Board) At(p Point) Color { return b.cells[p.Index()] }

// Set puts c on p, which must be on the board.
func (b *Board) Set(p Point, c Color) { b.cells[p.Index()] = c }

// Stones lists the points that hold c, row by row from the top left.
func (b *Board) Stones(c Color) []Point {
	var points []Point
	for p := range b.size.Points() {
		if b.At(p) == c {
			points = append(points, p)
		}
	}
	return points
}

// String draws the board as rows of ".", "X" for Black and "O" for White.
func (b *Board) String() string {
	var text strings.Builder
	for p := range b.size.Points() {
		text.WriteByte(".XO"[b.At(p)])
		if int(p.X) == b.size.W-1 {
			text.WriteByte('\n')
		} else {
			text.WriteByte(' ')
		}
	}
	return text.String()
}

// StarPoints returns the points that a board of this size marks with a dot.
func (s Size) StarPoints() []Point {
	if min(s.W, s.H) < 7 {
		if s.W%2 == 1 && s.H%2 == 1 && min(s.W, s.H) == 5 {
			return []Point{s.Center()}
		}
		return nil
	}
	var stars []Point
	columns, rows := StarLines(s.W), StarLines(s.H)
	for i, y := range rows {
		for j, x := range columns {
			onSide := (i == 2) != (j == 2)
			if !onSide || min(s.W, s.H) > 15 {
				stars = append(stars, Pt(x, y))
			}
		}
	}
	return stars
}

// StarLines returns the lines that carry star and handicap points along a side
// of at least 7: the near one, the far one and, if there is one, the middle.
func StarLines(side int) []int {
	edge := 2
	if side >= 12 {
		edge = 3
	}
	if side%2 == 0 || side == 7 {
		return []int{edge, side - 1 - edge}
	}
	return []int{edge, side - 1 - edge, side / 2}
}
