// Package rulestest lets tests speak of games as players do: in diagrams and coordinates.
package rulestest

import (
	"math/rand/v2"
	"strings"

	"dango/rules"
)

// T is the part of a test that the helpers need.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Diagram reads rows of ".", "X" for Black and "O" for White.
func Diagram(t T, text string) (rules.Size, []rules.Stone) {
	t.Helper()
	rows := strings.Split(strings.TrimSpace(text), "\n")
	size := rules.Size{W: len(strings.Fields(rows[0])), H: len(rows)}
	var stones []rules.Stone
	for y, row := range rows {
		cells := strings.Fields(row)
		if len(cells) != size.W {
			t.Fatalf("row %d of the diagram has %d points, not %d", y+1, len(cells), size.W)
		}
		for x, cell := range cells {
			if c := strings.Index(".XO", cell); c > 0 {
				stones = append(stones, rules.Stone{Point: rules.Pt(x, y), Color: rules.Color(c)})
			}
		}
	}
	return size, stones
}

// WantBoard fails unless the position has the diagram's stones.
func WantBoard(t T, pos rules.Position, diagram string) {
	t.Helper()
	size, stones := Diagram(t, diagram)
	want := rules.NewBoard(size)
	for _, stone := range stones {
		want.Set(stone.Point, stone.Color)
	}
	if *pos.Board() != want {
		t.Fatalf("the board is\n%vand should be\n%v", pos.Board(), &want)
	}
}

// Point reads a coordinate such as "D4".
func Point(t T, size rules.Size, name string) rules.Point {
	t.Helper()
	p, err := rules.Coordinates.Parse(name, size)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return p
}

// Names spells points row by row from the top left, separated by spaces.
func Names(size rules.Size, points []rules.Point) string {
	set := rules.SetOf(points...)
	return strings.Join(rules.Coordinates.FormatAll(set.Points(), size), " ")
}

// Move returns the move of the player to move that a coordinate or "pass" names.
func Move(t T, pos rules.Position, name string) rules.Move {
	t.Helper()
	if name == "pass" {
		return rules.PassBy(pos.ToMove())
	}
	return rules.PlaceAt(pos.ToMove(), Point(t, pos.Board().Size(), name))
}

// Play makes the moves, which are separated by spaces, and fails if one is refused.
func Play(t T, pos rules.Position, moves string) rules.Position {
	t.Helper()
	for name := range strings.FieldsSeq(moves) {
		next, err := pos.Play(Move(t, pos, name))
		if err != nil {
			t.Fatalf("%v %s is refused: %v\n%v", pos.ToMove(), name, err, pos.Board())
		}
		pos = next
	}
	return pos
}

// Refusal returns the rule that a move breaks, or nil.
func Refusal(t T, pos rules.Position, name string) error {
	t.Helper()
	_, err := pos.Play(Move(t, pos, name))
	return err
}

// LegalPoints lists where the player to move may put a stone.
func LegalPoints(pos rules.Position) []rules.Point {
	var points []rules.Point
	for p := range pos.Board().Size().Points() {
		if _, err := pos.Play(rules.PlaceAt(pos.ToMove(), p)); err == nil {
			points = append(points, p)
		}
	}
	return points
}

// RandomMove returns a legal stone, or a pass if there is none.
func RandomMove(rng *rand.Rand, pos rules.Position) rules.Move {
	size := pos.Board().Size()
	for _, i := range rng.Perm(size.Area()) {
		move := rules.PlaceAt(pos.ToMove(), rules.Pt(i%size.W, i/size.W))
		if _, err := pos.Play(move); err == nil {
			return move
		}
	}
	return rules.PassBy(pos.ToMove())
}

// RandomLine adds that many random moves to the end of a game that starts from pos.
func RandomLine(rng *rand.Rand, g *rules.Game, start rules.Position, moves int) {
	n := g.End()
	for pos := rules.NewReplayer(start).At(n); moves > 0; moves-- {
		move := RandomMove(rng, pos)
		pos, n = pos.PlayUnchecked(move), n.Append(rules.NewNode(move))
	}
}
