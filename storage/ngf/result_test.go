package ngf

import (
	"testing"

	"dango/rules"
)

func TestResultsInFourLanguages(t *testing.T) {
	for text, want := range map[string]rules.Result{
		"Black wins by 0.5!": "B+0.5", "White wins by  resign!": "W+R", "Black loses on time": "W+T", "White wins": "W+",
		"백 불계승": "W+R", "흑 3집반승": "B+3.5", "흑 시간패": "W+T", "黑中盘胜": "B+R", "白半目勝ち": "W+0.5", "": "", "Playing": "",
	} {
		if got := readResult(text); got != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}
