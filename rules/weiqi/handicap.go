package weiqi

import "dango/rules"

// MaxHandicap is the largest handicap of a new game.
const MaxHandicap = 9

// MaxFixedHandicap returns how many standard handicap points a board has.
func MaxFixedHandicap(size rules.Size) int {
	switch {
	case min(size.W, size.H) < 7:
		return 0
	case len(rules.StarLines(size.W)) < 3 || len(rules.StarLines(size.H)) < 3:
		return 4
	}
	return MaxHandicap
}

// FixedHandicap returns the stones of a handicap of n, placed as by GTP's
// fixed_handicap. It returns none if n is below 2 or too many for the board.
func FixedHandicap(size rules.Size, n int) []rules.Stone {
	if n < 2 || n > MaxFixedHandicap(size) {
		return nil
	}
	const near, far, middle = 0, 1, 2 // indexes into StarLines
	order := [][2]int{
		{near, far},
		{far, near},
		{near, near},
		{far, far},
		{near, middle},
		{far, middle},
		{middle, far},
		{middle, near},
		{middle, middle},
	}
	if n >= 5 && n%2 == 1 {
		order[n-1] = [2]int{middle, middle}
	}
	columns, rows := rules.StarLines(size.W), rules.StarLines(size.H)
	stones := make([]rules.Stone, n)
	for i := range stones {
		stones[i] = rules.Stone{Point: rules.Pt(columns[order[i][0]], rows[order[i][1]]), Color: rules.Black}
	}
	return stones
}
