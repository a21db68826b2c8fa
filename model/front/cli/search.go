package cli

import (
	"context"
	"fmt"
	"image"
	"strings"

	"github.com/spf13/cobra"

	"dango/model/app/search"
	"dango/model/app/study"
	"dango/rules"
	"dango/storage"
	"dango/view/picture"
	"dango/view/text"
)

type searchFlags struct {
	*sharedFlags
	game, move int
	crop, in   string
	asJSON     bool
}

func searchCommand(shared *sharedFlags) *cobra.Command {
	f := searchFlags{sharedFlags: shared}
	cmd := &cobra.Command{
		Use: "search FILE", Short: "Find the games that hold a position", Args: takes(1, 1), ValidArgsFunction: completeRecord,
		Long: "Find the games that hold a position of FILE, turned, mirrored or with the colours swapped,\n" +
			"and say what was played next, how often, and how often its player won.",
		Example: examples("dango search game1 --move 6", "who else opened like this?",
			"dango search game1 --move 20 --crop A1:K10 --in ~/pro", "this corner, in another folder"),
		RunE: running(f.run),
	}
	cmd.Flags().IntVar(&f.move, "move", 0, "the position after this move (default: the last)")
	cmd.Flags().StringVar(&f.crop, "crop", "", "compare only the part between two `corners`, such as A1:K10")
	cmd.Flags().StringVar(&f.in, "in", "", "search this `folder` and those below it, or this file (default: the games folder)")
	cmd.Flags().IntVar(&f.game, "game", 1, "the game, in a file of several")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print JSON")
	registerCorrections(cmd)
	return cmd
}

func (f *searchFlags) run(cmd *cobra.Command, args []string) error {
	_, st, err := f.studyAt(cmd, args[0], f.game, f.move)
	if err != nil {
		return err
	}
	region, err := f.region(cmd, st)
	if err != nil {
		return usageError{err}
	}
	book, err := f.open(cmd)
	if err != nil {
		return err
	}
	warn(cmd, book.Warnings()...)
	found := book.Search(search.Query{Kind: st.Kind(), Stones: st.Position().Board(), ToMove: st.ToMove(), Region: region})
	if f.asJSON {
		return printJSON(cmd, describeHits(found))
	}
	lines := found.Report(len(found.Hits))
	for i, line := range lines {
		lines[i] = text.ASCII(line)
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.Join(lines, "\n"))
	return err
}

func (f *searchFlags) region(cmd *cobra.Command, st *study.Study) (image.Rectangle, error) {
	if !cmd.Flags().Changed("crop") {
		return image.Rectangle{}, nil
	}
	return picture.ParseCrop(f.crop, st.Kind(), st.Game().Options.Size)
}

func (f *searchFlags) open(cmd *cobra.Command) (*search.Book, error) {
	store := userStore()
	path, err := store.Locate(f.in)
	if err != nil {
		return nil, err
	}
	return readGames(cmd, f.sharedFlags, func(ctx context.Context, progress *storage.Progress) (*search.Book, error) {
		return search.Open(ctx, store, path, progress)
	})
}

// A hitJSON is one element of what search --json prints.
type hitJSON struct {
	File        string       `json:"file"`
	Game        int          `json:"game"`
	Move        int          `json:"move"`
	Next        string       `json:"next"`
	NextColor   string       `json:"next_color"`
	Swapped     bool         `json:"swapped"`
	Path        string       `json:"path"`
	PlayerBlack string       `json:"player_black"`
	PlayerWhite string       `json:"player_white"`
	Result      rules.Result `json:"result"`
	Date        string       `json:"date"`
}

func describeHits(found *search.Findings) []hitJSON {
	hits := make([]hitJSON, len(found.Hits))
	for i, hit := range found.Hits {
		g := hit.Game
		hits[i] = hitJSON{
			File: found.Book.FileOf(g), Game: g.Index + 1, Move: hit.Move, Swapped: hit.Swapped, Path: g.Path,
			PlayerBlack: g.Players[rules.Black], PlayerWhite: g.Players[rules.White], Result: g.Result, Date: g.OwnDate(),
		}
		if hit.Next.Action != rules.NoMove {
			hits[i].Next, hits[i].NextColor = found.MoveName(hit.Next), jsonColor(hit.Next.Color)
		}
	}
	return hits
}
