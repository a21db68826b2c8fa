package console

import (
	"fmt"

	"dango/model/engine"
	"dango/model/match"
	"dango/model/review"
	"dango/model/session"
	"dango/rules"
	"dango/view"
)

// consult waits for the engine, unless the program is told to end.
func (c *Console) consult(wanted review.Interest) (*review.Review, error) {
	r := c.session.Review()
	err := r.Finish(c.ctx, wanted, nil)
	if c.ctx.Err() != nil {
		return nil, errEnd
	}
	return r, err
}

// advice returns a command that says something about the position.
func (t *table) advice(say func(*review.Review, *engine.Analysis)) func(string) error {
	return func(string) error {
		if !t.match.MayAskForHelp() {
			return fmt.Errorf("%w: ask when it is your turn to play", match.ErrNotNow)
		}
		r, err := t.consult(review.Interest{Node: t.match.Node()})
		if err == nil {
			t.match.NoteHelp()
			t.Report(t.session.Sync())
			say(r, r.At(t.match.Node()))
		}
		return err
	}
}

func (t *table) adviceCommands() []command {
	return []command{
		{words: "hint", help: "the engine's move; the game is then not rated", run: t.advice(func(r *review.Review, a *engine.Analysis) { t.say(r.Hint(a)) })},
		{words: "score", help: "how the game stands; the game is then not rated", run: t.advice(t.showEstimate)},
	}
}

func (t *table) showEstimate(r *review.Review, a *engine.Analysis) {
	if r.InPoints() {
		board := view.BoardAt(t.match.Node(), t.match.Position(), t.kind.Notation)
		board.Territory, board.Dead = review.Holdings(a, board.Stones)
		t.showBoard(board)
	}
	t.say(r.Estimate(a.Value))
}

// coach offers to take back a blunder that has just been played after a node.
func (t *table) coach(before *rules.Node) error {
	if !t.session.Coaches(before) {
		return nil
	}
	t.match.NoteHelp()
	return t.whilePaused(func() error {
		r, err := t.consult(review.Interest{Node: t.match.Node(), Move: true})
		if err != nil {
			return err
		}
		j := r.Judge(t.match.Node())
		if j.Grade != review.Blunder {
			return nil
		}
		if yes, err := t.askYesOrNo(r.Verdict(j) + ". " + session.TakeBackQuestion); !yes {
			return err
		}
		return t.match.Undo()
	})()
}

// startReview prints the summary. From then on, the replay judges each move that it shows.
func (r *replay) startReview() error {
	r.session.NoteReview()
	reviewed, err := r.consult(review.Interest{Game: true})
	if err != nil {
		return err
	}
	reviewed.Store()
	r.reviewing = true
	r.say(reviewed.Summary()...)
	return errAskAgain
}

func (r *replay) showVerdict() {
	n := r.study.Node()
	if !r.reviewing || n.Move().Action == rules.NoMove {
		return
	}
	if reviewed, err := r.consult(review.Interest{Node: n, Move: true}); err == nil {
		j := reviewed.Judge(n)
		r.say(reviewed.Advice(j), reviewed.Estimate(j.After.Value))
	}
}
