package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"dango/model/review"
	"dango/model/seats"
	"dango/model/session"
	"dango/rules"
	"dango/rules/kinds"
	"dango/storage"
	"dango/view"
)

type reviewFlags struct {
	*sharedFlags
	game          int
	output        string
	asJSON, force bool
}

func reviewCommand(shared *sharedFlags) *cobra.Command {
	f := reviewFlags{sharedFlags: shared}
	cmd := &cobra.Command{
		Use: "review FILE", Short: "Find the mistakes in a game", Args: takes(1, 1), ValidArgsFunction: completeRecord,
		Example: examples("dango review game1", "the summary and the worst moves", "dango review game1 -o notes.sgf", "also with comments and better lines",
			"dango review game1 --json --visits 100", "every move, looked at more closely"),
	}
	cmd.Flags().IntVar(&f.game, "game", 1, "the game, in a file of several")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print JSON")
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "write the record with the review to this `file`")
	cmd.Flags().BoolVarP(&f.force, "force", "f", false, "replace the output if it holds something else")
	flags := cmd.Flags()
	flags.IntVar(&f.engine.Visits, "visits", 0, "the budget of positions for each move")
	flags.DurationVar(&f.engine.Think, "think", 0, "the `time` for each move, such as 200ms")
	flags.IntVar(&f.engine.Threads, "threads", 0, "how many cores to use (default all)")
	flags.StringVar(&f.engine.Net, "net", "", "the `file` of a KataGo network, to judge Go with in place of the built-in one")
	flags.Uint64Var(&f.engine.Seed, "seed", 0, "another seed gives a second opinion on a game of Go")
	cmd.RunE = running(func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) })
	return cmd
}

func (f *reviewFlags) run(cmd *cobra.Command, name string) error {
	record, err := f.read(cmd, name)
	if err != nil {
		return err
	}
	st, err := openStudy(cmd, record, f.game)
	if err != nil {
		return err
	}
	s, warning := f.newSession(cmd)
	if warning != nil {
		warn(cmd, warning.Error())
	}
	r := review.New(st.Game(), seats.Teacher(st.Game().Options, s.Engine))
	if err := f.checkOutput(record, st.Game()); err != nil {
		return err
	}
	if err := finishReview(cmd, r); err != nil {
		return err
	}
	if f.output != "" {
		if r.Annotate(); isStdout(f.output) {
			_, err := cmd.OutOrStdout().Write(record.Encode())
			return err
		}
		if err := storage.WriteFile(f.output, record.Encode()); err != nil {
			return err
		}
	}
	return f.print(cmd, r)
}

// checkOutput lets a review replace a file only if that is the same record, reviewed or not. It strips g of its review.
func (f *reviewFlags) checkOutput(record *storage.Record, g *rules.Game) error {
	if isStdout(f.output) && f.asJSON {
		return misuse("the record and the JSON cannot both go to stdout: name a file for -o")
	}
	if f.output == "" || isStdout(f.output) || f.force || !holdsSomething(f.output) {
		return nil
	}
	if old, _, err := storage.Open(f.output, f.encoding); err == nil && old.Len() == record.Len() {
		if oldGame, err := old.Game(f.game - 1); err == nil && old.Faithful() {
			review.Strip(oldGame)
			if review.Strip(g); bytes.Equal(old.Encode(), record.Encode()) {
				return nil
			}
		}
	}
	return errTaken(f.output)
}

func finishReview(cmd *cobra.Command, r *review.Review) error {
	ctx, stop := untilSignal(cmd)
	defer stop()
	bar := progressBar{out: cmd.ErrOrStderr()}
	if file, ok := bar.out.(*os.File); ok {
		bar.redraws = term.IsTerminal(int(file.Fd()))
	}
	err := r.Finish(ctx, review.Interest{Game: true}, func() { bar.show(r.Progress()) })
	if bar.clear(); ctx.Err() != nil {
		return errors.New("the review was interrupted, and no file was changed")
	}
	return err
}

// A progressBar redraws one line on a terminal, and elsewhere prints a line for each quarter.
type progressBar struct {
	out     io.Writer
	redraws bool
	shown   int // percent
}

func (b *progressBar) show(share float64) {
	const quarter, width = 25, 30
	switch percent := int(100 * share); {
	case b.redraws && percent > b.shown:
		b.shown = percent
		_, _ = fmt.Fprint(b.out, "\rReviewing ", view.ASCII(view.Bar(share, width)))
	case !b.redraws && percent/quarter > b.shown/quarter:
		b.shown = percent
		_, _ = fmt.Fprintf(b.out, "Reviewing: %d%%\n", percent/quarter*quarter)
	}
}

func (b *progressBar) clear() {
	if b.redraws && b.shown > 0 {
		_, _ = fmt.Fprint(b.out, "\r", strings.Repeat(" ", view.UsualWidth*2/3), "\r")
	}
}

// A moveJSON is a move as review --json prints it.
type moveJSON struct {
	Move    int     `json:"move"`
	Color   string  `json:"color"`
	Played  string  `json:"played"`
	Best    string  `json:"best"`
	WinRate float64 `json:"winrate"`
	Lead    float64 `json:"lead"`
	Loss    float64 `json:"loss"`
}

func (f *reviewFlags) print(cmd *cobra.Command, r *review.Review) error {
	if !f.asJSON {
		title := kinds.Of(r.Game()).Describe(r.Game().Options)
		for _, line := range append([]string{title, ""}, r.Summary()...) {
			if _, err := fmt.Fprintln(cmd.OutOrStdout(), view.ASCII(line)); err != nil {
				return err
			}
		}
		return nil
	}
	if caveat := r.Caveat(); caveat != "" {
		warn(cmd, view.ASCII(caveat))
	}
	moves := []moveJSON{}
	for _, j := range r.Judgements() {
		m := moveJSON{j.Node.MoveNumber(), session.SeatOption(j.Side()), r.MoveName(j.Node.Move()), "", j.After.WinRate, j.After.Lead, j.Loss}
		if best := j.BestMove(); best.Action != rules.NoMove {
			m.Best = r.MoveName(best)
		}
		moves = append(moves, m)
	}
	return printJSON(cmd, map[string][]moveJSON{"moves": moves})
}
