package model

import (
	"errors"
	"slices"
	"strings"

	"dango/model/review"
	"dango/rules"
	"dango/view"
)

// reviewing is the state of a replay while the engine judges it.
type reviewing struct {
	review  *review.Review // nil while it does not
	side    rules.Color    // whose mistakes the keys go to; Empty for both
	overlay bool           // who owns each point
	stored  bool           // the finished review is in the record
}

// startReview begins with the mistakes of the person, in a game against an engine.
func (s *replayScreen) startReview() {
	g := s.study.Game()
	s.reviewing = reviewing{review: s.session.Review()}
	for _, c := range rules.Sides {
		if g.Info.Engines[c] == "" && g.Info.Engines[c.Opponent()] != "" {
			s.side = c
		}
	}
	s.session.NoteReview()
	if caveat := s.review.Caveat(); caveat != "" {
		s.message = view.Message{Text: caveat, Ink: view.Accent}
	}
}

// openReview leaves a finished game for its review, from which the way out still leads past the question about saving.
func (s *gameScreen) openReview() {
	replay := newReplay(s.Model)
	replay.leave = func() {
		if s.session.Stored() {
			s.Menu()
			return
		}
		s.play().askToSave()
	}
	s.begin(replay)
	replay.startReview()
}

func (s *replayScreen) interest() (*review.Review, review.Interest) {
	return s.review, review.Interest{Node: s.study.Node(), Move: true, Game: true}
}

func (s *replayScreen) learn(err error) {
	if s.Report(err); err != nil {
		s.review = nil
	} else if !s.stored && s.review.Progress() == 1 {
		s.stored = true
		s.review.Store()
	}
}

func (s *replayScreen) reviewActions() []action {
	if s.review == nil {
		return []action{on("r", "review", "have the engine find the mistakes", s.startReview)}
	}
	return []action{
		on(".", "mistake", "go to the next mistake", s.walk(func() { s.goToMistake(1) })),
		on(",", "", "go to the mistake before", s.walk(func() { s.goToMistake(-1) })),
		on("b", "lines", "step through the best moves and what is expected to follow", s.showLines),
		on("S", "summary", "sum up how each side played", s.showSummary),
		on("R", "retry", "retry the mistakes, one by one", s.retry),
		on("f", "side", "choose whose mistakes count: both sides', Black's or White's", s.switchSide),
		on("t", "territory", "show or hide who owns each point", func() { s.overlay = !s.overlay }).when(s.review.InPoints()),
		on("r", "", "end the review", func() { s.review = nil }),
	}
}

// whose puts the side that the keys follow before a noun.
func (s *replayScreen) whose(noun string) string {
	if s.side == rules.Empty {
		return noun
	}
	return noun + " by " + s.study.Kind().Sides[s.side]
}

func (s *replayScreen) switchSide() {
	s.side = rules.BySide[rules.Color]{rules.Black, rules.White, rules.Empty}[s.side]
	s.say(s.whose(view.Plural(len(s.review.Mistakes(s.side)), "mistake")))
}

func (s *replayScreen) noMistake(which string) error {
	text := "there is no " + s.whose(strings.TrimSpace(which+" mistake"))
	if s.review.Progress() < 1 {
		text += " so far"
	}
	return errors.New(text)
}

// mainLineMove returns the number of the current move, or of the last that its variation shares with the main line.
func (s *replayScreen) mainLineMove() int { return s.study.LastOnMainLine().MoveNumber() }

func (s *replayScreen) goToMistake(direction int) {
	mistakes, here, which := s.review.Mistakes(s.side), s.mainLineMove(), "later"
	if direction < 0 {
		slices.Reverse(mistakes)
		which = "earlier"
	}
	if i := slices.IndexFunc(mistakes, func(j review.Judgement) bool { return (j.Node.MoveNumber()-here)*direction > 0 }); i >= 0 {
		s.study.GoTo(mistakes[i].Node)
	} else {
		s.Report(s.noMistake(which))
	}
}

// A summaryPage keeps the review going, and follows it.
type summaryPage struct {
	page
	replay *replayScreen
}

func (s *replayScreen) showSummary() { s.push(&summaryPage{page{Model: s.Model}, s}) }

func (p *summaryPage) interest() (*review.Review, review.Interest) { return p.replay.interest() }

func (p *summaryPage) learn(err error) {
	if p.replay.learn(err); err != nil {
		p.back()
	}
}

func (p *summaryPage) draw(c *view.Canvas, frame view.Frame) {
	r := p.replay.review
	p.content.Title, p.content.Text = "Review · "+p.replay.study.Kind().Describe(r.Game().Options), strings.Join(r.Summary(), "\n")
	frame.Status.Text = progressText(r)
	p.page.draw(c, frame)
}
