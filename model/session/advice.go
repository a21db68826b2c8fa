package session

import (
	"dango/model/match"
	"dango/model/review"
	"dango/model/seats"
	"dango/rules"
)

// TakeBackQuestion is the coach's offer after a blunder.
const TakeBackQuestion = "Take it back?"

// Review returns what the engine has found out about the game in memory, as that stands now.
func (s *Session) Review() *review.Review {
	if s.held.review == nil {
		s.held.review = review.New(s.held.game, seats.Teacher(s.held.game.Options, s.Engine))
	} else {
		s.held.review.Refresh()
	}
	return s.held.review
}

// NoteReview counts the review of a game that is still to be finished here as help.
func (s *Session) NoteReview() {
	if info := &s.held.game.Info; info.Result == "" && !info.Started.IsZero() {
		info.Assisted = true
	}
}

// Coaches reports whether a person has just made a move after a node, and the coach is to judge it.
func (s *Session) Coaches(before *rules.Node) bool {
	m := s.Match()
	return s.Settings.Coach && m.Phase() == match.Playing && m.Node().Parent() == before && m.Node().Move().Action != rules.NoMove
}
