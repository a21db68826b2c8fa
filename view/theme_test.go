package view

import (
	"strings"
	"testing"

	"github.com/muesli/termenv"
)

func TestDetectColors(t *testing.T) {
	for environ, want := range map[string]Colors{
		"TERM=xterm-256color":                     termenv.ANSI256,
		"TERM=xterm-256color COLORTERM=truecolor": termenv.TrueColor,
		"TERM=xterm-256color CI=true":             termenv.ANSI256,
		"TERM=xterm-256color NO_COLOR=":           termenv.ANSI256,
		"TERM=xterm-256color NO_COLOR=yes":        NoColor,
		"TERM=linux":                              termenv.ANSI,
		"TERM=dumb":                               NoColor,
	} {
		if got := DetectColors(strings.Fields(environ)); got != want {
			t.Errorf("%s gives %v, want %v", environ, got.Name(), want.Name())
		}
	}
	for _, environ := range []string{"TERM=screen", "TERM=tmux"} {
		if DetectColors([]string{environ}) == NoColor {
			t.Errorf("%s has no colour", environ)
		}
	}
}

func TestTheSidesDifferInEveryThemeAndDepth(t *testing.T) {
	for _, name := range ThemeNames() {
		for _, colors := range []Colors{termenv.ANSI, termenv.ANSI256, termenv.TrueColor} {
			if pens := NewTheme(Look{Theme: name}, colors).pens; pens[blackInk] == pens[whiteInk] || pens[gridInk] == "" {
				t.Errorf("%s in %s: black is %q and white %q", name, colors.Name(), pens[blackInk], pens[whiteInk])
			}
		}
	}
}
