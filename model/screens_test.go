package model

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"dango/rules/kinds"
	"dango/storage"
	"dango/view"
	"dango/view/text"
	"dango/view/theme"
)

var (
	update    = flag.Bool("update", false, "rewrite the golden screens")
	colorCode = regexp.MustCompile(`\x1b\[([\d;]*)m`)
)

const lesson = `(;SZ[9]PB[Ann]BR[3k]PW[李世石]DT[2019-05-04]RE[W+R];B[ee];W[cg]TR[ee]LB[gc:A][gg:B]
C[Both A and B are large. Black must choose which side of the board to give away.](;B[gc];W[gg])(;B[gg];W[gc]))`

// scenes reach every screen.
var scenes = map[string]func(u *user){
	"menu":     func(*user) {},
	"new-game": func(u *user) { u.press("1") },
	"settings": func(u *user) { u.press("6") },
	"networks": func(u *user) {
		u.online()
		u.openNetworks().press("down down enter").wait(5 * tenth).press("c")
	},
	"how-to": func(u *user) { u.press("7") },
	"keys":   func(u *user) { u.start(kinds.Go, "size=9").press("?") },
	"go-9": func(u *user) {
		u.start(kinds.Go, "size=9 black=Ann time=10m").play("e5 c3 e7 g6").press("up left")
	},
	"go-19": func(u *user) { u.start(kinds.Go, "handicap=4").play("r14 o17").press("right") },
	"go-25": func(u *user) { u.start(kinds.Go, "size=25").play("z1") },
	"ascii-dots": func(u *user) {
		u.press("6 down right down right q").start(kinds.Go, "size=13x9").play("g5 h5")
	},
	"counting": func(u *user) {
		u.start(kinds.Go, "size=5 rules=japanese").play("b1 c1 b2 c2 b3 c3 b4 c4 b5 c5 e3 d3").press("p p")
	},
	"renju": func(u *user) { u.start(kinds.Goban, "rules=renju").play("f8 a1 g8 a3 h6 a5 h7 a7 h8") },
	"swap2": func(u *user) { u.start(kinds.Goban, "opening=swap2").play("h8 h9 g7") },
	"fifth-moves": func(u *user) {
		u.start(kinds.Goban, "opening=rif").play("h8 h9 h6").press("w").play("h7 g5 j9")
	},
	"goban-won": func(u *user) { u.start(kinds.Goban, "size=9 win=3").play("c3 c4 d4 d5 e5") },
	"gopy":      func(u *user) { u.start(kinds.GoPy, "size=4").press("5 enter 10 enter 10 enter") },
	"players":   func(u *user) { u.has("lesson.sgf", lesson).press("8 a Ann enter a 李世石 enter") },
	"picker": func(u *user) {
		u.has("old.sgf", "(;GM[4]PW[Ann];B[hh])").has("lesson.sgf", lesson).press("8 a Ann enter enter")
	},
	"loaded":    func(u *user) { u.has("lesson.sgf", lesson).press("2 enter") },
	"replay":    func(u *user) { u.has("lesson.sgf", lesson).press("2 r enter enter") },
	"numbers":   func(u *user) { u.has("lesson.sgf", lesson).press("2 r end n") },
	"info":      func(u *user) { u.has("lesson.sgf", lesson).press("2 r i") },
	"comment":   func(u *user) { u.has("lesson.sgf", lesson).press("2 r enter enter C") },
	"review":    func(u *user) { u.has("slip.sgf", slip).press("2 r r .") },
	"lines":     func(u *user) { u.has("slip.sgf", slip).press("2 r r . b enter") },
	"summary":   func(u *user) { u.has("slip.sgf", slip).press("2 r r S") },
	"retry":     func(u *user) { u.has("slip.sgf", slip).press("2 r r R") },
	"analysis":  func(u *user) { u.has("slip.sgf", slip).press("2 r ] A") },
	"search":    func(u *user) { u.hasOpenings().press("2 r enter enter F") },
	"columns":   func(u *user) { u.hasOpenings().has("lesson.sgf", lesson).press("8 a Ann enter enter s v") },
	"game-list": func(u *user) { u.has("two.sgf", lesson+"(;GM[4]DT[2018-01-01];B[hh])").press("2 enter") },
}

// inEveryScene gives a test a new user for each scene, which the test must still reach.
func inEveryScene(t *testing.T, test func(t *testing.T, u *user, name string)) {
	for name := range scenes {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) { test(t, newUser(t), name) })
		})
	}
}

func (u *user) matches(golden, screen string) {
	u.tb.Helper()
	path := filepath.Join("testdata", golden+".txt")
	if *update {
		u.must(os.WriteFile(path, []byte(screen+"\n"), 0o600))
	}
	want, err := os.ReadFile(path)
	u.must(err)
	if screen+"\n" != string(want) {
		u.tb.Errorf("got:\n%s\nwant:\n%s", screen, want)
	}
}

func TestGoldenScreens(t *testing.T) {
	inEveryScene(t, func(_ *testing.T, u *user, name string) {
		if name == "settings" { // it writes nothing, and shows a path that must not differ from run to run
			u.store = storage.At("/nowhere")
			u.restart(theme.NoColor)
		}
		scenes[name](u)
		u.matches(name, u.screen())
	})
}

// In these files ‹…› stands for a colour code.
func TestGoldenScreensInColour(t *testing.T) {
	for _, c := range []struct {
		scene  string
		colors theme.Colors
	}{
		{"go-9", termenv.TrueColor},
		{"go-9", termenv.ANSI256},
		{"go-9", termenv.ANSI},
		{"go-19", termenv.ANSI256},
		{"counting", termenv.ANSI256},
		{"goban-won", termenv.ANSI256},
		{"gopy", termenv.ANSI256},
		{"numbers", termenv.ANSI256},
		{"review", termenv.ANSI256},
		{"picker", termenv.ANSI256},
		{"keys", termenv.ANSI256},
	} {
		synctest.Test(t, func(t *testing.T) {
			u := newUser(t).restart(c.colors)
			scenes[c.scene](u)
			u.matches(filepath.Join("colour", c.scene+"-"+strings.ToLower(c.colors.Name())), colorCode.ReplaceAllString(u.screen(), "‹$1›"))
		})
	}
}

func TestTheLastMoveAloneIsHighlighted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := newUser(t).restart(termenv.ANSI256).start(kinds.Go, "").play("e5 c3").press("up up")
		inks := theme.New(theme.Look{}, termenv.ANSI256)
		opening := inks.Render(theme.LastMove, []byte("("))
		u.sees(opening + inks.Render(theme.White, []byte("●")) + inks.Render(theme.LastMove, []byte(")")))
		if strings.Count(u.screen(), opening) != 1 {
			t.Errorf("another move is highlighted too:\n%s", u.screen())
		}
	})
}

func TestEveryScreenFitsEveryWindow(t *testing.T) {
	inEveryScene(t, func(t *testing.T, u *user, name string) {
		scenes[name](u.restart(termenv.ANSI256))
		usual := u.screen()
		for _, width := range []int{1, 2, 12, 29, 30, 31, 45, 59, 79, 81, 200} {
			for _, height := range []int{1, 2, 11, 12, 13, 17, 23, 60} {
				u.resize(width, height).fits(width, height)
			}
		}
		if u.resize(29, 11).sees("30x12").resize(view.UsualWidth, view.UsualHeight).screen() != usual {
			t.Errorf("resizing changed the screen to:\n%s", u.screen())
		}
	})
}

func TestASCIIScreensHoldNothingElse(t *testing.T) {
	inEveryScene(t, func(t *testing.T, u *user, name string) {
		scenes[name](u)
		u.model.session.Preferences.Set("ascii", kinds.Yes, u.must)
		if screen := strings.ReplaceAll(u.send(nil).screen(), "李世石", ""); strings.ContainsFunc(screen, func(r rune) bool { return r > '~' }) {
			t.Error(screen)
		}
	})
}

// fits fails if the screen overflows the window, or would do anything to the terminal but colour it.
func (u *user) fits(width, height int) {
	u.tb.Helper()
	rows := strings.Split(colorCode.ReplaceAllString(u.screen(), ""), "\n")
	for _, row := range rows {
		if len(rows) > height || ansi.StringWidth(row) > width || strings.ContainsFunc(row, text.IsUnsafe) {
			u.tb.Fatalf("row %q is wrong in a window of %d×%d:\n%s", row, width, height, u.screen())
		}
	}
}
