package weiqi

import (
	"strings"
	"testing"

	"dango/rules"
	rt "dango/rules/rulestest"
)

func count(t *testing.T, o rules.Options, dead, board string) rules.Count {
	t.Helper()
	pos := diagram(t, o, rules.Black, board)
	var set rules.PointSet
	for name := range strings.FieldsSeq(dead) {
		set.Add(rt.Point(t, pos.Board().Size(), name))
	}
	return pos.(rules.Counter).Count(set)
}

const oneEyeEach = `
	. X . O .
	X X X O O
	X X X O O
	X X X O O
	X X X O O`

func TestSekiHasNoTerritory(t *testing.T) {
	for name, c := range map[string]struct {
		board        string
		black, white int
	}{
		"an eye each": {oneEyeEach, 0, 0},
		"no eyes, beside living groups": {`
			X . O X . X
			X . O X X X
			X O O X . X
			O O X X X X`, 2, 0},
		"big eyes": {`
			. . X . O . .
			. . X O O . .
			X X X O O O O`, 0, 0},
		"an open neutral point is no seki": {`
			. X . O .
			X X . O O
			. X . O .`, 2, 2},
		"an eye of two points that also links its walls": {`
			. X X X X
			. X O O O
			. X O . .
			. X X O O
			. X O O .`, 5, 3},
		"two false eyes in a ring round a living group": {`
			. O O O O O O
			O X X X X X O
			O X . X . X O
			O X X X X X O
			O O O O O O .`, 2, 2},
		"one eye beside a living group is no seki": {`
			. X O O
			X X O .
			. X O O`, 2, 1},
		"a straight three lives": {`
			. X . O .
			. X . O .
			. X . O .`, 3, 3},
	} {
		for _, ruleSet := range []string{"japanese", "korean"} {
			territory := count(t, under(ruleSet), "", c.board).Territory
			black, white := len(territory[rules.Black].Points()), len(territory[rules.White].Points())
			if black != c.black || white != c.white {
				t.Errorf("%s, %s: territory is %d and %d, want %d and %d", name, ruleSet, black, white, c.black, c.white)
			}
		}
	}
}

func TestResults(t *testing.T) {
	const walls = `
		. . . . X O . . .
		. . . . X O . . .
		. . X . X O . . .
		. . . . X O . . .
		. . . . X O . . .
		. . . . X O . . .
		. . X . X O . . .
		. . . . X O . . .
		. . . . X O . . .`
	const invaded = `
		. . X O .
		O . X O .
		. . X O .`
	handicap := func(name string) rules.Options { return rules.Options{Rules: name, Komi: 0.5, Handicap: 2} }
	for name, c := range map[string]struct {
		options     rules.Options
		dead, board string
		want        rules.Result
	}{
		"seki by area":                  {under("chinese"), "", oneEyeEach, "B+4"},
		"seki by territory":             {under("japanese"), "", oneEyeEach, rules.Draw},
		"a point for each stone":        {handicap("chinese"), "", walls, "B+6.5"},
		"no compensation by territory":  {handicap("japanese"), "", walls, "B+6.5"},
		"a point for each extra stone":  {handicap("aga"), "", walls, "B+7.5"},
		"no compensation":               {handicap("new-zealand"), "", walls, "B+8.5"},
		"handicap 1 has no stone":       {rules.Options{Rules: "chinese", Handicap: 1}, "", invaded, "W+4"},
		"a dead stone by area":          {under("chinese"), "A2", invaded, "B+3"},
		"a dead stone is a prisoner":    {under("japanese"), "A2", invaded, "B+4"},
		"komi can draw":                 {rules.Options{Rules: "chinese", Komi: 3}, "A2", invaded, rules.Draw},
		"reverse komi":                  {rules.Options{Rules: "chinese", Komi: -0.1}, "A2", invaded, "B+3.1"},
		"basic gives Black shared land": {under("basic"), "", invaded, "B+1"},
	} {
		if got := count(t, c.options, c.dead, c.board); got.Result() != c.want {
			t.Errorf("%s: the result is %s, want %s: %v", name, got.Result(), c.want, got.Items)
		}
	}
}

func TestGroupJoinsChainsThatShareAnEye(t *testing.T) {
	pos := diagram(t, under("chinese"), rules.Black, `
		. O X . O
		O X X . .
		X X . . .`)
	size := pos.Board().Size()
	if got := rt.Names(size, pos.(rules.Counter).Group(rt.Point(t, size, "B3"))); got != "B3 A2" {
		t.Errorf("the group is %s", got)
	}
}
