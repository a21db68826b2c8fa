// Package seats says who or what sits at a side of the board.
package seats

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"dango/model/engine"
	"dango/model/engine/computer"
	"dango/model/gomocup"
	"dango/rules"
	"dango/rules/goban"
	"dango/rules/kinds"
)

// The words with which the seat of an engine begins.
const (
	computerSeat = "computer"
	gomocupSeat  = "gomocup"
	gtpSeat      = "gtp"
)

// split cuts a seat at its colon. The kind is in lower case.
func split(seat string) (kind, detail string, hasDetail bool) {
	kind, detail, hasDetail = strings.Cut(strings.TrimSpace(seat), ":")
	return strings.ToLower(kind), strings.TrimSpace(detail), hasDetail
}

// IsEngine reports whether a seat names an engine and not a person.
func IsEngine(seat string) bool {
	kind, _, _ := split(seat)
	return kind == computerSeat || RunsCommand(seat)
}

// RunsCommand reports whether a seat names another program.
func RunsCommand(seat string) bool {
	kind, _, hasDetail := split(seat)
	return hasDetail && (kind == gomocupSeat || kind == gtpSeat)
}

func hasComputer(kind string) bool { return kind == kinds.Goban.Name || kind == kinds.GoPy.Name }

// Offered lists the computer's seats in a kind of game, weakest first.
func Offered(kind *kinds.Kind) (offered []string) {
	for level := 1; level <= MaxLevel && hasComputer(kind.Name); level++ {
		offered = append(offered, fmt.Sprintf("%s:%d", computerSeat, level))
	}
	return offered
}

// Title returns what to call the engine in a seat: "Computer 3", or its program's name.
func Title(seat string) string {
	kind, detail, _ := split(seat)
	if kind == computerSeat {
		level, _ := strconv.Atoi(detail)
		return fmt.Sprintf("Computer %d", cmp.Or(level, DefaultLevel))
	}
	words, err := gomocup.SplitCommand(detail)
	if err != nil {
		return seat
	}
	return strings.TrimSuffix(filepath.Base(words[0]), ".exe")
}

// Check reports why the engine in a seat cannot play a game with these options, or nil.
func Check(seat string, o rules.Options) error {
	_, err := Open(seat, o, engine.Settings{})
	return err
}

// Open returns the engine in a seat, at once: tables and child processes wait
// for its first turn. A level in the seat wins over that of the settings.
func Open(seat string, o rules.Options, s engine.Settings) (engine.Engine, error) {
	switch kind, detail, hasDetail := split(seat); {
	case kind == computerSeat && hasDetail:
		return openComputer(detail, o, s)
	case kind == computerSeat:
		return openComputer(strconv.Itoa(cmp.Or(s.Level, DefaultLevel)), o, s)
	case kind == gomocupSeat:
		return openGomocup(detail, o, s)
	case kind == gtpSeat:
		return nil, errors.New("gtp: engines are not supported yet: Go is for two people, and Goban takes computer or gomocup:COMMAND")
	}
	return nil, fmt.Errorf("%.40q is not an engine: use computer, computer:LEVEL or gomocup:COMMAND", seat)
}

func openComputer(levelText string, o rules.Options, s engine.Settings) (engine.Engine, error) {
	if !hasComputer(o.Kind) {
		return nil, errors.New("there is no computer player for Go yet: seat two people, or play Goban or GoPy")
	}
	if goban.RuleSetNamed(o.Rules).NeedsFive() && o.Win != goban.Five { // only a record can ask for this
		return nil, fmt.Errorf("the computer plays the %s rules only with five in a row", o.Rules)
	}
	level, err := strconv.Atoi(levelText)
	if err != nil || level < 1 || level > MaxLevel {
		return nil, fmt.Errorf("there is no level %.20q: use computer:1 to computer:%d", levelText, MaxLevel)
	}
	return computer.New(o, skills[level], s), nil
}

func openGomocup(command string, o rules.Options, s engine.Settings) (engine.Engine, error) {
	if o.Kind != kinds.Goban.Name || o.Win != goban.Five {
		return nil, errors.New("a gomocup: engine plays only Goban with five in a row")
	}
	words, err := gomocup.SplitCommand(command)
	if err != nil {
		return nil, fmt.Errorf("%w: use gomocup:COMMAND, such as gomocup:./pbrain-pela", err)
	}
	return gomocup.NewClient(words, s), nil
}
