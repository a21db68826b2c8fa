package model

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"dango/view"
)

// An action is a key binding and what it does.
type action struct {
	key.Binding
	label  string // in the footer; without one, only the help lists the action
	family bool   // its keys differ in meaning, so a click on its hint means nothing
	run    func(key string)
}

// on binds keys, separated by spaces, to one deed. The first key stands in the footer.
func on(keys, label, help string, run func()) action {
	names := strings.Fields(keys)
	return action{
		Binding: key.NewBinding(key.WithKeys(keyCodes(names)...), key.WithHelp(keyNames.Replace(strings.Join(names, " ")), help)),
		label:   label, run: func(string) { run() },
	}
}

// onEach binds a family of keys, such as the arrows, that the help calls by one name.
func onEach(keys, name, label, help string, run func(key string)) action {
	return action{
		Binding: key.NewBinding(key.WithKeys(keyCodes(strings.Fields(keys))...), key.WithHelp(name, help)),
		label:   label, family: true, run: run,
	}
}

var keyNames = strings.NewReplacer("left", "←", "right", "→", "pgdown", "pgdn")

func keyCodes(names []string) []string {
	codes := slices.Clone(names)
	if i := slices.Index(codes, "space"); i >= 0 {
		codes[i] = " "
	}
	return codes
}

// when leaves the action out of the handling, the footer and the help unless it is possible.
func (a action) when(possible bool) action {
	a.SetEnabled(possible && a.Enabled())
	return a
}

// shownIf keeps the key working, so that it can say why not, but out of the footer unless it is useful.
func (a action) shownIf(useful bool) action {
	if !useful {
		a.label = ""
	}
	return a
}

func hints(actions []action) []view.Hint {
	var shown []view.Hint
	for i, a := range actions {
		if a.Enabled() && a.label != "" {
			first, _, _ := strings.Cut(a.Help().Key, " ")
			shown = append(shown, view.Hint{Key: first, Label: a.label, ID: i})
		}
	}
	return shown
}

// actions lists what the keys do now.
func (m *Model) actions() []action {
	if m.dialog != nil {
		return m.dialog.actions
	}
	return m.top().actions()
}

// exits are the last two actions of a screen: its help, and the way out.
func (m *Model) exits(label, help string, leave func()) []action {
	return []action{on("? f1", "help", "show these keys", m.showKeys), on("q esc", label, help, leave)}
}

const digitKeys = "0 1 2 3 4 5 6 7 8 9"

// steps says which way each key of direction goes: across, then down.
var steps = map[string][2]int{
	"left": {-1, 0}, "h": {-1, 0}, "right": {1, 0}, "l": {1, 0},
	"up": {0, -1}, "k": {0, -1}, "down": {0, 1}, "j": {0, 1},
}

func upAndDown(label, help string, move func(by int)) action {
	return onEach("up down k j", "↑↓ k j", label, help, func(key string) { move(steps[key][1]) })
}

func leftAndRight(label, help string, move func(by int)) action {
	return onEach("left right h l", "←→ h l", label, help, func(key string) { move(steps[key][0]) })
}

// scrolling binds the keys that move through something long. Move must clamp.
func scrolling(label string, page int, move func(by int)) []action {
	const far = 1 << 30
	distances := map[string]int{"pgup": -page, "pgdown": page, "home": -far, "end": far}
	jump := func(key string) { move(distances[key]) }
	return []action{
		upAndDown(label, "move up and down; so does the mouse wheel", move),
		onEach("pgup pgdown", "pgup pgdn", "", "move by a page", jump),
		onEach("home end", "home end", "", "go to the top or the bottom", jump),
	}
}

func clamp(n, highest int) int { return max(min(n, highest), 0) }

// around returns the index that lies by steps from i on a ring of count.
func around(i, by, count int) int { return ((i+by)%count + count) % count }
