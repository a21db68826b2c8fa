package kinds

import (
	"strings"

	"dango/rules"
	"dango/rules/goban"
)

// GoPy is a full line on an n×n board.
var GoPy = &Kind{
	Name: "gopy", Title: "GoPy", Blurb: "a full row, column or diagonal",
	HowTo: gopyHowTo, SGFGame: 4, Notation: rules.CellNumbers,
	Sides:    rules.BySide[string]{rules.Black: "Player 1", rules.White: "Player 2"},
	Examples: []string{"dango gopy 3", "noughts and crosses", "dango gopy 4 --forgiving --white computer", "against the computer"},
	Options: []Option{
		sizeOption("3", strings.Fields("3 4 5 6 7"), rules.MinSide, false),
		switchOption(ForgivingOption, "Forgiving", "a taken cell asks again instead of losing the turn",
			func(o *rules.Options, on bool) { o.Forgiving = on }),
		timeOption,
	},
	Classic: &Dialogue{
		AskSize:   "What Size Game GoPy?",
		AskMove:   "%s turn--> ",
		BadNumber: "Please enter a valid number",
		OwnCell:   "You have made this choice before",
		OtherCell: "The other player select this cell before",
		Winner:    "Winner: %s",
		Draw:      "Draw",
	},
	Start: func(o rules.Options) rules.Position {
		o.Win = o.Size.W
		return goban.New(o)
	},
	facts: func(o rules.Options) []string {
		if o.Forgiving {
			return []string{"forgiving"}
		}
		return nil
	},
}

const gopyHowTo = `Player 1 is X and starts. Player 2 is O. Take turns to choose a cell by its number.

The first to fill a whole row, column or diagonal wins. A full board is a draw.

Choose with care: picking a cell that is already taken loses your turn, unless the game is forgiving.`
