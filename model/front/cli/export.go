package cli

import (
	"github.com/spf13/cobra"

	"dango/model/app/study"
	"dango/view/picture"
)

type exportFlags struct {
	*sharedFlags
	game, move    int
	numbers, crop string
	force         bool
}

func exportCommand(shared *sharedFlags) *cobra.Command {
	f := exportFlags{sharedFlags: shared}
	cmd := &cobra.Command{
		Use: "export FILE OUT", Short: "Draw a game as a picture: PNG, SVG, GIF or a text diagram", Args: takes(2, 2), ValidArgsFunction: completeRecord,
		Long: "Draw a game as a picture. OUT's extension chooses the kind: .png or .svg for a diagram,\n" +
			".gif for the game move by move, .txt (or - for standard output) for Sensei's Library.\n" +
			"A diagram is in black and white, unless --theme is given.",
		Example: examples("dango export game1 end.png", "the end of the game", "dango export game1 figure.svg --numbers 1-50", "the first 50 moves",
			"dango export game1 corner.png --move 40 --crop A1:K10 --theme wood", "a corner, in colour", "dango export game1 game.gif", "an animation"),
		RunE: running(f.run),
	}
	cmd.Flags().IntVar(&f.move, "move", 0, "the position after this move (default: the last numbered, or the last)")
	cmd.Flags().StringVar(&f.numbers, "numbers", "", "number the moves of this `range`, such as 1-50")
	cmd.Flags().StringVar(&f.crop, "crop", "", "only the part between two `corners`, such as A1:K10")
	cmd.Flags().IntVar(&f.game, "game", 1, "the game, in a file of several")
	cmd.Flags().BoolVarP(&f.force, "force", "f", false, "replace OUT if it holds something else")
	registerCorrections(cmd)
	return cmd
}

func (f *exportFlags) run(cmd *cobra.Command, args []string) error {
	format, err := exportFormat(args[1])
	if err != nil {
		return usageError{err}
	}
	record, err := f.read(cmd, args[0])
	if err != nil {
		return err
	}
	st, err := f.openStudy(cmd, record, f.game)
	if err != nil {
		return err
	}
	data, err := f.draw(cmd, st, format)
	if err != nil {
		return usageError{err}
	}
	warn(cmd, picture.Warnings(st.Game(), st.Node(), format)...)
	return writeOut(cmd, args[1], data, f.force)
}

func exportFormat(path string) (picture.Format, error) {
	if isStdout(path) {
		return picture.Senseis, nil
	}
	return picture.FormatOf(path)
}

// draw goes to the move that the flags ask for, and draws it.
func (f *exportFlags) draw(cmd *cobra.Command, st *study.Study, format picture.Format) ([]byte, error) {
	options, err := f.options(cmd, st)
	switch {
	case err != nil:
	case cmd.Flags().Changed("move"):
		err = st.GoToMove(f.move)
	case options.Numbers.To > 0:
		err = st.GoToMove(options.Numbers.To)
	default:
		st.Last()
	}
	if err != nil {
		return nil, err
	}
	return picture.Export(st.Game(), st.Node(), format, options)
}

func (f *exportFlags) options(cmd *cobra.Command, st *study.Study) (o picture.Options, err error) {
	o.Look = f.look
	if cmd.Flags().Changed("numbers") {
		o.Numbers, err = picture.ParseRange(f.numbers, st.Moves())
	}
	if err == nil && cmd.Flags().Changed("crop") {
		o.Crop, err = picture.ParseCrop(f.crop, st.Kind(), st.Game().Options.Size)
	}
	return o, err
}
