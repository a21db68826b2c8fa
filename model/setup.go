package model

import "dango/rules"

// setUp leaves the game for the set-up mode, at its current position.
func (s *gameScreen) setUp() {
	s.hide()
	replay := newReplay(s.Model)
	replay.study.Last()
	replay.mode, replay.cursor, replay.fromGame = settingUp, s.cursor, true
	s.begin(replay)
}

func (s *replayScreen) setUpActions() []action {
	put := func(c rules.Color) func() { return func() { s.setStone(c) } }
	done := func() { s.mode = stepping }
	if s.fromGame {
		done = s.playOn
	}
	return []action{
		on("b", "black", "put a black stone, or X, at the cursor", put(rules.Black)),
		on("w", "white", "put a white stone, or O, at the cursor", put(rules.White)),
		on("x backspace delete", "clear", "clear the point", put(rules.Empty)),
		on("t", "turn", "change who moves next", func() { s.apply(func() { s.study.SetTurn(s.study.ToMove().Opponent()) }) }),
		on("c", "play", "play the position out", s.playOn),
		on("u", "undo", "undo the last change", s.change(s.study.Undo)),
		s.cursor.arrows(),
		on("space", "", "turn the point black, then white, then empty; a click does too", s.cycleStone),
		on("? f1", "help", "show these keys", s.showKeys),
		on("esc enter q e", "done", "end the set-up", done),
	}
}

func (s *replayScreen) cycleStone() {
	next := rules.BySide[rules.Color]{rules.Empty: rules.Black, rules.Black: rules.White, rules.White: rules.Empty}
	s.setStone(next[s.study.Position().Board().At(s.cursor.at)])
}

func (s *replayScreen) setStone(c rules.Color) { s.apply(func() { s.study.SetStone(s.cursor.at, c) }) }
