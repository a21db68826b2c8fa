package practice

import (
	"cmp"
	"context"
	"image"
	"time"

	"dango/model/engine"
	"dango/rules"
	"dango/rules/problem"
)

// A move is as good as the engine's if it loses less than this.
const (
	harmlessPoints  = 3
	harmlessStones  = 1
	harmlessWinRate = 0.1
)

// leaveTheLines follows a move that the record does not have.
func (a *Attempt) leaveTheLines() {
	if a.Style != problem.Unsolved && a.Theme != MistakeTheme {
		remark := "That move is off the lines of this problem, so the engine answers it."
		if a.isBuiltIn { // which has every right move
			remark = cmp.Or(problem.Property(a.Start, missProperty), "That does not work.")
		}
		a.conclude(Wrong, remark)
		a.askForReply()
		return
	}
	played, last := a.Node().Move(), len(a.path)-1
	a.ask([]engine.Question{a.question(a.path[:last]), a.question(a.path)}, func(found []engine.Analysis) {
		before, after, best := found[0].For(a.Solver), found[1].For(a.Solver), bestLine(found[0])
		switch {
		case len(best) > 0 && best[0] == played:
			a.judge(true, found[1])
		case !a.isGo():
			a.judge(before.WinRate-after.WinRate < harmlessWinRate, found[1])
		case a.Style != problem.Unsolved || len(best) == 0 || before.Lead-after.Lead >= harmlessPoints:
			a.judge(before.Lead-after.Lead < harmlessPoints, found[1])
		default:
			a.compareStones(best[0], found[1])
		}
	})
}

// compareStones judges the last move by the position after the engine's own, since the stones' fate is still open before either.
func (a *Attempt) compareStones(best rules.Move, afterPlayed engine.Analysis) {
	q := a.question(a.path[:len(a.path)-1])
	position, err := q.Position.Play(best)
	if err != nil {
		a.Restart()
		a.tutor.Report(err)
		return
	}
	q.Position, q.History = position, append(q.History, engine.Step{Move: best})
	q.Effort.Visits = 1 // the ownership needs no search
	a.ask([]engine.Question{q}, func(found []engine.Analysis) {
		a.judge(a.stonesLost(found[0], afterPlayed) < harmlessStones, afterPlayed)
	})
}

func (a *Attempt) judge(isHarmless bool, afterPlayed engine.Analysis) {
	if isHarmless {
		a.conclude(Right, "The engine knows no move that is clearly better.")
		return
	}
	a.conclude(Wrong, "The engine thinks that there is a better move.")
	a.reply(afterPlayed)
}

// stonesLost counts how many of the problem's stones the solver has let slip. In a narrow search the lead may hide that.
func (a *Attempt) stonesLost(best, played engine.Analysis) (lost float64) {
	board := a.path[0].position.Board()
	for i := range min(len(best.Ownership), len(played.Ownership)) {
		if board.At(rules.Pt(i%board.Size().W, i/board.Size().W)) != rules.Empty {
			lost += (best.Ownership[i] - played.Ownership[i]) / 2
		}
	}
	return engine.Value{Lead: lost}.For(a.Solver).Lead
}

func (a *Attempt) askForReply() {
	if a.Theme == CourseTheme && a.isGo() {
		a.playMoves(a.plainReply())
		return
	}
	a.ask([]engine.Question{a.question(a.path)}, func(found []engine.Analysis) { a.reply(found[0]) })
}

// reply plays the engine's move, and goes on if that wins by force.
func (a *Attempt) reply(found engine.Analysis) {
	line := bestLine(found)
	if found.Winner != a.Solver.Opponent() {
		line = line[:min(len(line), 1)]
	}
	a.playMoves(line)
}

// askForLine calls then unless the game is over.
func (a *Attempt) askForLine(then func([]rules.Move)) {
	a.ask([]engine.Question{a.question(a.path)}, func(found []engine.Analysis) {
		if line := bestLine(found[0]); len(line) > 0 {
			then(line)
		}
	})
}

func (a *Attempt) playMoves(moves []rules.Move) {
	const surest = 5 // the end of a line has hardly been searched
	var line []*rules.Node
	at := a.Node()
	for _, m := range moves[:min(len(moves), surest)] {
		at = at.Suppose(m)
		line = append(line, at)
	}
	a.playOut(line, func() {})
}

func bestLine(found engine.Analysis) []rules.Move {
	if len(found.Lines) == 0 {
		return nil
	}
	return found.Lines[0].Moves
}

func (a *Attempt) ask(questions []engine.Question, then func([]engine.Analysis)) {
	analyst := a.tutor.Analyst(a.Game.Options)
	a.job.Start(a.tutor.Loop, func(ctx context.Context) func() {
		defer func() { _ = analyst.Close() }() // a built-in analyst has nothing that could fail to close
		found := make([]engine.Analysis, len(questions))
		for i, q := range questions {
			var err error
			if found[i], err = analyse(ctx, analyst, q); err != nil {
				return func() { a.Restart(); a.tutor.Report(err) }
			}
		}
		return func() { then(found) }
	})
}

func analyse(ctx context.Context, analyst engine.Analyst, q engine.Question) (engine.Analysis, error) {
	state := q.Position.State()
	if state.Stage != rules.Decided {
		return analyst.Analyse(ctx, q)
	}
	rates := rules.BySide[float64]{rules.Empty: 0.5, rules.Black: 1}
	return engine.Analysis{Value: engine.Value{WinRate: rates[state.Result.Winner()]}}, nil
}

func (a *Attempt) question(path []stop) engine.Question {
	const goVisits, lineNodes, longestWait = 300, 200_000, 2 * time.Second
	q := engine.Question{
		Options: a.Game.Options, Position: path[len(path)-1].position, Lines: 1, Effort: engine.Effort{Visits: lineNodes, Think: longestWait},
		History: append(engine.HistoryOf(a.Start), engine.Step{Setup: rules.Setup{ToMove: a.Solver}}),
	}
	for _, s := range path[1:] {
		q.History = append(q.History, engine.Step{Setup: s.node.Notes().Setup, Move: s.node.Move()})
	}
	if region := a.Region(); a.isGo() {
		if a.Style == problem.Unsolved { // or the open board beside the stones would be worth more than their life
			region = a.withPlayed(a.surroundings(0, 0))
		}
		q.Effort.Visits = goVisits
		for p := range q.Options.Size.Points() {
			if image.Pt(int(p.X), int(p.Y)).In(region) {
				q.Within.Add(p)
			}
		}
	}
	return q
}
