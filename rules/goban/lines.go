package goban

import "dango/rules"

var directions = [4]rules.Point{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}}

// A run is an unbroken row of one colour, in steps from a point on it.
type run struct{ first, last int }

func (r run) length() int { return r.last - r.first + 1 }

// runThrough returns the row that c would have along d with a stone on at.
func runThrough(b *rules.Board, at, d rules.Point, c rules.Color) run {
	var r run
	for holds(b, at.Step(d, r.first-1), c) {
		r.first--
	}
	for holds(b, at.Step(d, r.last+1), c) {
		r.last++
	}
	return r
}

func holds(b *rules.Board, p rules.Point, c rules.Color) bool {
	return b.Size().Contains(p) && b.At(p) == c
}

// linesThrough returns the stones of every winning line through the stone on at.
func (p *Position) linesThrough(at rules.Point) []rules.Point {
	var stones []rules.Point
	c := p.board.At(at)
	for _, d := range directions {
		r := runThrough(&p.board, at, d, c)
		if r.length() == p.win || r.length() > p.win && !p.ruleSet.Exact[c] {
			for step := r.first; step <= r.last; step++ {
				stones = append(stones, at.Step(d, step))
			}
		}
	}
	return stones
}
