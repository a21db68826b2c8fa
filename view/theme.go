package view

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// An Ink is a role that a theme gives a colour.
type Ink uint8

// The inks of text. They use the terminal's own background, whether light or dark.
const (
	Plain Ink = iota
	Muted
	Strong
	Accent
	Good
	Warning
	alarm
	highlight

	// The inks of the board bring their own ground.
	gridInk
	labelInk
	blackInk
	whiteInk
	cursorInk
	lastInk
	litBlackInk
	litWhiteInk
	blackLandInk
	whiteLandInk
	onBlackInk
	onWhiteInk
	graphInk
	graphCursorInk
	inkCount
)

// The styles of a board.
const (
	Lined = "lined"
	Dots  = "dots"
)

// Styles lists the board styles, the default first.
var Styles = []string{Lined, Dots}

// Colors says how many colours a terminal shows.
type Colors = termenv.Profile

// NoColor is a terminal, or a pipe, that takes no styling at all.
const NoColor = termenv.Ascii

// DetectColors reads the environment. Lip Gloss would give up on colour under
// CI and in screen or tmux, which all have it.
func DetectColors(environ []string) Colors {
	if slices.ContainsFunc(environ, func(v string) bool { return strings.HasPrefix(v, "NO_COLOR=") && v != "NO_COLOR=" }) {
		return NoColor
	}
	inTmux := slices.ContainsFunc(environ, func(v string) bool { return strings.HasPrefix(v, "TMUX=") })
	if inTmux && slices.Contains(environ, "COLORTERM=truecolor") {
		return termenv.TrueColor // tmux finds the nearest colour itself if it must
	}
	switch colorprofile.Env(environ) {
	case colorprofile.TrueColor:
		return termenv.TrueColor
	case colorprofile.ANSI256:
		return termenv.ANSI256
	case colorprofile.ANSI:
		return termenv.ANSI
	default:
		return NoColor
	}
}

// A Look is what the user chooses about the display. Empty names mean the defaults.
type Look struct {
	Theme string
	Style string
	ASCII bool
}

// Check reports a theme or style that does not exist.
func (l Look) Check() error {
	if l.Theme != "" && !slices.Contains(ThemeNames(), l.Theme) {
		return fmt.Errorf("theme %.30q is not known: use one of %s", l.Theme, strings.Join(ThemeNames(), ", "))
	}
	if l.Style != "" && !slices.Contains(Styles, l.Style) {
		return fmt.Errorf("style %.30q is not known: use %s", l.Style, strings.Join(Styles, " or "))
	}
	return nil
}

// A Theme is a look made ready for one terminal.
type Theme struct {
	Look
	colored bool
	// pens hold each ink's escape code. Rendering hundreds of cells through
	// Lip Gloss would take most of the time that a key press may cost.
	pens [inkCount]string
}

// NewTheme prepares a look. A name that is not known means the default.
func NewTheme(look Look, colors Colors) *Theme {
	p := palettes[max(slices.Index(ThemeNames(), look.Theme), 0)]
	look.Theme, look.Style = p.name, cmp.Or(look.Style, Lined)
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(colors)
	t := &Theme{Look: look, colored: colors != NoColor}
	for ink, style := range p.styles(renderer.NewStyle()) {
		const probe = "x"
		t.pens[ink], _, _ = strings.Cut(style.Render(probe), probe)
	}
	return t
}
