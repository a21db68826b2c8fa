package model

import (
	"dango/model/study"
	"dango/rules"
)

// edits tracks how a replay's changes stand against the user's file.
type edits struct {
	seen      int  // how many there were at the last autosave
	atSave    int  // how many there were at the last save, or -1 once that state is out of undo's reach
	wasStored bool // a file held the game at that point
}

// change returns a deed that edits the record, and autosaves if it did.
func (s *replayScreen) change(edit func() error) func() {
	return s.walk(func() {
		s.Report(edit())
		e, now := &s.edits, s.study.Changes()
		if now == e.seen {
			return
		}
		if e.seen = now; now < e.atSave {
			e.atSave = -1
		}
		if s.review != nil {
			s.review.Refresh()
		}
		s.Report(s.session.Edited())
		if now == e.atSave && e.wasStored {
			s.session.Revert()
		}
	})
}

func (s *replayScreen) apply(edit func()) {
	s.change(func() error { edit(); return nil })()
}

func (s *replayScreen) saved() { s.edits.atSave, s.edits.wasStored = s.study.Changes(), true }

// askToKeep asks about unsaved changes before leaving.
func (s *replayScreen) askToKeep(leave func()) {
	s.stopAutoplay()
	if s.study.Changes() == s.edits.atSave {
		leave()
		return
	}
	discard := s.change(func() error {
		for s.study.Changes() > s.edits.atSave && s.study.Undo() == nil {
			continue
		}
		return nil
	})
	s.dialog = &dialog{title: "Save your changes?", text: "If not, they stay in memory and under Recovered.", actions: []action{
		s.answer("y Y enter", "yes", func() { s.askFileName(func() { s.saved(); leave() }, nil) }),
		s.answer("n N", "no", leave),
		s.answer("d", "discard them", func() { discard(); leave() }).when(s.edits.atSave >= 0),
		s.answer("esc", "stay", nil),
	}}
}

func (s *replayScreen) showCursor() {
	s.mode = trying
	s.cursor.follow(s.study.Node())
}

func (s *replayScreen) cursorActions() []action {
	return []action{
		s.cursor.arrows(),
		on("space", "try", "try a move at the cursor; it becomes a variation", s.try),
		on("enter", "next", "show the next move", s.walk(s.next)),
		on("backspace", "back", "go back a move", s.walk(s.previous)),
		on("esc", "done", "put the cursor away", func() { s.mode = stepping }),
	}
}

func (s *replayScreen) try() { s.change(func() error { return s.study.Try(s.cursor.at) })() }

func (s *replayScreen) editActions() []action {
	st, aside := s.study, !s.study.OnMainLine()
	return []action{
		on("u", "undo", "undo the last change", s.change(st.Undo)).shownIf(st.Changes() > 0),
		on("m", "make main", "promote this line to the main line", s.change(st.Promote)).shownIf(aside),
		on("d delete", "delete", "delete this variation, or the main line from this move on", s.change(s.deleteLine)).shownIf(aside),
		on("/", "", "type a move to try", s.walk(func() { s.cursor.ask(s.Model, "", s.try) })),
		on("p", "", "try a pass", s.change(st.TryPass)),
		on("C", "", "edit the comment", s.editComment),
		on("e", "", "set up stones, and choose who moves", s.walk(func() { s.mode = settingUp })),
	}
}

func (s *replayScreen) deleteLine() error {
	err := s.study.Delete()
	if err == nil {
		s.say("Deleted; u brings it back")
	}
	return err
}

func (s *replayScreen) editComment() {
	s.stopAutoplay()
	s.askLines("Comment", s.study.Node().Notes().Comment, func(text string) {
		s.apply(func() { s.study.SetComment(text) })
	})
}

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

func (s *replayScreen) showInfo() {
	s.push(&infoForm{Model: s.Model, replay: s, warnings: study.Warnings(s.session.Record())})
}
