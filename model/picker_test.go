package model

import (
	"os"
	"path/filepath"
	"testing"

	"dango/rules/kinds"
)

func TestThePickerFilters(t *testing.T) {
	u := newUser(t).has("lesson.sgf", lesson).has("LOUD.SGF", "(;PB[Cy]RE[B+T]DT[2001-02-03])").has("notes.txt", "shopping").press("2").sees("2 games")
	for _, word := range []string{"cy", "2001-02", "b+t", "loud"} {
		u.press("/" + word).sees("LOUD.SGF").seesNo("lesson.sgf").press("esc").sees("lesson.sgf")
	}
	u.press("/nobody enter enter").sees("No game matches")
}

func TestThePickerWalksRenamesAndDeletes(t *testing.T) {
	u := newUser(t).has("club/a.sgf", lesson).has("club/b.sgf", "(;C[b])").press("2 down enter").sees("a.sgf", "b.sgf")
	u.press("n a enter").sees("a.sgf already").press("c enter").saved("club/c.sgf", "C[b]")
	u.press("d enter").sees("Delete c.sgf?").press("n").saved("club/c.sgf", "C[b]")
	u.press("d y").sees("Deleted c.sgf").press("down").sees("1 game").seesNo("c.sgf")
	u.press("left").sees("club/").press("p club/a.sgf enter").sees("Ann vs 李世石", "New game")
}

func TestABadFileLeavesTheGameInMemory(t *testing.T) {
	u := newUser(t).has("empty.sgf", "").has("gone.sgf", lesson).start(kinds.Go, "size=9").play("e5").press("q n 2")
	u.must(os.Remove(filepath.Join(u.store.GamesDir(), "gone.sgf")))
	u.press("enter").sees("There is no file").press("down enter").sees("Cannot open")
	u.press("q 4").sees("Last move: Black E5")
}

func TestADroppedGameIsRecovered(t *testing.T) {
	u := newUser(t).start(kinds.Go, "size=9").play("e5").start(kinds.GoPy, "size=3")
	u.press("q n 2").sees("Recovered").press("tab c").sees("Last move: Black E5")
}

func TestHostileTextIsShownAsText(t *testing.T) {
	const hostile = "\x1b[2J\a\u009b\u202e"
	u := newUser(t).has("a\u202e.sgf", "(;SZ[9]PB["+hostile+"]EV["+hostile+"]RE["+hostile+"]DT["+hostile+"];B[aa]C["+hostile+"]LB[bb:"+hostile+"])")
	for _, keys := range []string{"2", "enter", "3", "enter", "v", "q C", "esc i", "enter", "esc q c"} {
		u.press(keys).sees("?[2J").fits(80, 24)
	}
}

func TestThePickerReturnsToTheFolderBeingRead(t *testing.T) {
	u := newUser(t).has("club/a.sgf", lesson).has("club/b.sgf", lesson).press("2 down enter down r q 2").sees("▸ a.sgf")
	u.start(kinds.GoPy, "size=3").press("q n 2").sees("Saved games")
}
