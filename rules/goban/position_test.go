package goban

import (
	"errors"
	"testing"

	"dango/rules"
	rt "dango/rules/rulestest"
)

func diagram(t *testing.T, ruleSet string, toMove rules.Color, text string) rules.Position {
	t.Helper()
	size, stones := rt.Diagram(t, text)
	return New(rules.Options{Size: size, Rules: ruleSet, Win: Five}).Edit(rules.Setup{Stones: stones, ToMove: toMove})
}

func TestFiveWinsInEveryDirection(t *testing.T) {
	for moves, line := range map[string]string{
		"A1 A2 B1 B2 D1 D2 E1 E2 C1": "A1 B1 C1 D1 E1",
		"E5 A1 E4 A2 E3 A3 E2 A4 E1": "E5 E4 E3 E2 E1",
		"A1 A2 B2 A3 C3 A4 D4 A5 E5": "E5 D4 C3 B2 A1",
		"A5 A1 B4 A2 C3 A3 D2 A4 E1": "A5 B4 C3 D2 E1",
	} {
		size := rules.Square(5)
		state := rt.Play(t, New(rules.Options{Size: size, Win: Five}), moves).State()
		if got := rt.Names(size, state.Line); state.Result != "B+" || got != line {
			t.Errorf("%s: result %q with the line %s, want B+ with %s", moves, state.Result, got, line)
		}
	}
}

func TestLinesDoNotWrapRoundTheEdge(t *testing.T) {
	pos := diagram(t, "freestyle", rules.Black, `
		. . X X X
		. X . . .`)
	if state := rt.Play(t, pos, "A1").State(); state.Stage != rules.Open {
		t.Errorf("got %+v", state)
	}
}

func TestOverline(t *testing.T) {
	const board = `
		X X X . X X
		O O O . O O
		. . . . . .`
	for ruleSet, want := range map[string][2]rules.Result{"freestyle": {"B+", "W+"}, "standard": {"", ""}, "renju": {"", "W+"}} {
		for i, c := range rules.Sides {
			pos := diagram(t, ruleSet, c, board)
			if got := pos.PlayUnchecked(rules.PlaceAt(c, rules.Pt(3, i))).State().Result; got != want[i] {
				t.Errorf("%s: six in a row for %v gives %q, want %q", ruleSet, c, got, want[i])
			}
		}
	}
}

func TestOnlyRenjuHasPasses(t *testing.T) {
	for _, r := range RuleSets {
		pos := New(rules.Options{Size: rules.Square(15), Rules: r.Name, Win: Five})
		if err := rt.Refusal(t, pos, "pass"); errors.Is(err, rules.ErrNoPass) == (r.Name == "renju") {
			t.Errorf("%s: a pass gives %v", r.Name, err)
		}
	}
	pos := New(rules.Options{Size: rules.Square(15), Rules: "renju", Win: Five})
	if got := rt.Play(t, pos, "H8 pass pass").State().Result; got != rules.Draw {
		t.Errorf("two passes give %q", got)
	}
}

func TestEveryGameOfNoughtsAndCrosses(t *testing.T) {
	results := map[rules.Result]int{}
	var walk func(rules.Position)
	walk = func(pos rules.Position) {
		if state := pos.State(); state.Stage == rules.Decided {
			results[state.Result]++
			return
		}
		for _, p := range pos.Board().Stones(rules.Empty) {
			walk(pos.PlayUnchecked(rules.PlaceAt(pos.ToMove(), p)))
		}
	}
	walk(New(rules.Options{Size: rules.Square(3), Win: 3}))
	if len(results) != 3 || results["B+"] != 131_184 || results["W+"] != 77_904 || results[rules.Draw] != 46_080 {
		t.Errorf("the results are %v", results)
	}
}
