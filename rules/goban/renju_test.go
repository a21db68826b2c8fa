package goban

import (
	"encoding/json"
	"errors"
	"os"
	"strconv"
	"testing"

	"dango/rules"
	rt "dango/rules/rulestest"
)

var renjuCases = []struct {
	name, point string
	want        error
	board       string
}{
	{"double three", "E5", ErrDoubleThree, `
		. . . . . . . .
		. . . . . . . .
		. . X X . . . .
		. . . . X . . .
		. . . . X . . .
		. . . . . . . .
		. . . . . . . .`},
	{"a blocked three is none", "E5", nil, `
		. . . . . . . .
		. . . . . . . .
		. O X X . . . .
		. . . . X . . .
		. . . . X . . .
		. . . . . . . .
		. . . . . . . .`},
	{"four and three", "E5", nil, `
		. . . . . . . .
		. . . . . . . .
		. X X X . . . .
		. . . . X . . .
		. . . . X . . .
		. . . . . . . .
		. . . . . . . .`},
	{"double four", "D4", ErrDoubleFour, `
		. . . . .
		X X X . .
		. . . X .
		. . . X .
		. . . X .`},
	{"double four in one line", "D1", ErrDoubleFour, `
		. . . . . . .
		X . X . X . X`},
	{"overline", "D1", ErrOverline, `
		. . . . . .
		X X X . X X`},
	{"a five outranks an overline", "D4", nil, `
		. . . X . .
		. . . X . .
		X X X . X X
		. . . X . .
		. . . X . .
		. . . O . .`},
	{"a three whose straight four is forbidden is none", "E5", nil, `
		. . . . . X . .
		. . . . . X . .
		. . . . . X . .
		O . X X . . . .
		. . . . X X . .
		. . . . X X . .
		. . . . . . . .
		. . . . . . . .`},
}

func TestRenjuBans(t *testing.T) {
	for _, c := range renjuCases {
		if err := rt.Refusal(t, diagram(t, "renju", rules.Black, c.board), c.point); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, err, c.want)
		}
	}
}

func TestNoBanLeaks(t *testing.T) {
	for _, c := range renjuCases {
		for ruleSet, side := range map[string]rules.Color{"freestyle": rules.Black, "standard": rules.Black, "renju": rules.White} {
			pos := diagram(t, ruleSet, side, c.board)
			if err, marked := rt.Refusal(t, pos, c.point), pos.(rules.Forbidder).Forbidden(); err != nil || marked != nil {
				t.Errorf("%s for %v under %s: refused with %v, and %v are marked", c.name, side, ruleSet, err, marked)
			}
		}
	}
}

func TestForbiddenPointsAgreeWithOtherPrograms(t *testing.T) {
	file, err := os.Open(rt.Reference(t, "renju-forbidden.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	size := rules.Square(15)
	points := func(names []string) (points []rules.Point) {
		for _, name := range names {
			row, _ := strconv.Atoi(name[1:])
			points = append(points, rules.Pt(int(name[0]-'a'), size.H-row))
		}
		return points
	}
	for decoder := json.NewDecoder(file); decoder.More(); {
		var c struct{ Black, White, Forbidden []string }
		if err := decoder.Decode(&c); err != nil {
			t.Fatal(err)
		}
		pos := New(rules.Options{Size: size, Rules: "renju", Win: Five})
		for color, names := range map[rules.Color][]string{rules.Black: c.Black, rules.White: c.White} {
			for _, p := range points(names) {
				pos.set(p, color)
			}
		}
		if got, want := rt.Names(size, pos.Forbidden()), rt.Names(size, points(c.Forbidden)); got != want {
			t.Fatalf("forbidden are %q, want %q\n%v", got, want, pos.Board())
		}
	}
}
