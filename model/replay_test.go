package model

import (
	"strings"
	"testing"
)

func TestSteppingThroughAReplay(t *testing.T) {
	u := newUser(t).has("long.sgf", "(;SZ[9]"+strings.Repeat(";B[];W[]", 15)+")").press("2 r")
	for _, step := range [][2]string{
		{"enter enter", "2"}, {"left", "1"}, {"]", "11"}, {"end", "30"}, {"enter", "30"}, {"[", "20"}, {"7 enter", "7"}, {"home", "0"},
	} {
		u.press(step[0]).sees("Move " + step[1] + " of 30")
	}
	u.press("g 31 enter").sees("use 0 to 30")
	u.press("a").wait(3).sees("Move 4 of 30").press("left").wait(3).sees("Move 3 of 30")
}

func TestEditingVariations(t *testing.T) {
	u := newUser(t).has("study.sgf", "(;SZ[9];B[aa];W[bb])").press("2 r enter space down space").sees("Last move: White A8")
	u.press("d").sees("Last move: Black A9").press("u m C Better enter q").sees("Save your changes?")
	u.press("y enter").sees("Saved as").saved("study.sgf", ";B[aa](;W[ab]C[Better])(;W[bb]))")
}

func TestDiscardedChangesAreGone(t *testing.T) {
	u := newUser(t).has("study.sgf", "(;SZ[9];B[aa];W[bb])").press("2 r end d q d").sees("2 moves").seesNo("changed")
	u.press("2").seesNo("Recovered")
}

func TestPlayingOnKeepsTheOldContinuation(t *testing.T) {
	u := newUser(t).has("old.sgf", "(;SZ[9]RE[B+R];B[aa];W[bb];B[cc])").press("2 r enter c").sees("White to play")
	u.play("e5").press("s enter").saved("old-2.sgf", ";B[aa](;W[ee])(;W[bb];B[cc]")
}

func TestSettingUpAProblem(t *testing.T) {
	u := newUser(t).press("1 enter e b right w t c").sees("White to play")
	u.play("a1").press("s problem enter").saved("problem.sgf", "AB[jj]AW[kj]PL[W];W[as]")
}

func TestEditingTheGameInformation(t *testing.T) {
	newUser(t).has("lesson.sgf", lesson).press("2 r i enter Cy enter q s enter").saved("lesson.sgf", "PB[Cy]")
}

func TestADamagedOriginalIsNotTheDefaultName(t *testing.T) {
	u := newUser(t).has("cut.sgf", "(;SZ[9];B[aa];W[b").press("2 r").sees("Warning")
	u.press("i ctrl+w").sees("line 1").press("q q s enter").saved("cut-2.sgf", ";B[aa])").saved("cut.sgf", ";W[b")
}
