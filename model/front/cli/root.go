// Package cli holds dango's commands.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"dango/rules/kinds"
	"dango/view/text"
)

// The exit statuses.
const (
	exitSuccess = 0
	exitFailure = 1
	exitUsage   = 2
)

// version is set by the linker in a release.
var version string

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	if version == "" {
		return "development"
	}
	return version
}

// A usageError means that the command line is wrong, and not the world.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func misuse(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// A failure is any error of a command that was understood.
type failure struct{ error }

// Run carries out a command line, program name included, and returns the exit status.
func Run(args []string, in io.Reader, out, errOut io.Writer) int {
	cobra.MousetrapHelpText = "" // a double click on Windows opens the menu
	root := newRoot()
	if strings.HasPrefix(strings.ToLower(filepath.Base(args[0])), brainPrefix) {
		args = append([]string{args[0], "gomocup"}, args[1:]...)
	}
	root.SetArgs(args[1:])
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errOut)
	cmd, err := root.ExecuteC()
	if err == nil {
		return exitSuccess
	}
	report(errOut, err.Error())
	if _, failed := errors.AsType[failure](err); failed {
		return exitFailure
	}
	if errors.Is(err, kinds.ErrColumnI) {
		_, _ = fmt.Fprintln(errOut, "For Renju's letters, with I, add --columns renju.")
	}
	_, _ = fmt.Fprintf(errOut, "Run '%s --help' for examples.\n", cmd.CommandPath())
	return exitUsage
}

func report(errOut io.Writer, message string) {
	_, _ = fmt.Fprintln(errOut, "dango:", text.Clean(message))
}

func warn(cmd *cobra.Command, warnings ...string) {
	for _, warning := range warnings {
		report(cmd.ErrOrStderr(), "warning: "+warning)
	}
}

// running marks a command's errors as failures, unless they are of usage. What
// cobra refuses before a command runs is thus always wrong usage.
func running(run func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := run(cmd, args)
		if _, misused := errors.AsType[usageError](err); err == nil || misused {
			return err
		}
		return failure{err}
	}
}

// untilSignal ends a command's context instead of the process, so that it can put things away.
func untilSignal(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
}

func newRoot() *cobra.Command {
	var flags sharedFlags
	root := &cobra.Command{
		Use:   "dango [FILE]",
		Short: "Go, Goban (five in a row) and GoPy in the terminal",
		Long: "dango plays Go, Goban (five in a row) and GoPy, and replays game records.\n" +
			"Alone it opens the menu; with a file, that file's replay.",
		Example: examples("dango", "the menu", "dango go 9", "Go on a small board", "dango goban --white computer", "five in a row against the computer",
			"dango game1.sgf", "replay a game", "dango --plain", "line by line, for a screen reader"),
		Version: buildVersion(), SilenceErrors: true, SilenceUsage: true, SuggestionsMinimumDistance: 2,
		Args: cobra.ArbitraryArgs,
		RunE: running(func(cmd *cobra.Command, args []string) error { return runRoot(cmd, &flags, args) }),
	}
	root.SetVersionTemplate("dango {{.Version}}\n")
	flags.register(root)
	registerCorrections(root)
	root.PersistentPreRunE = func(*cobra.Command, []string) error { return flags.check() }
	for _, kind := range kinds.All {
		root.AddCommand(newGameCommand(kind, &flags))
	}
	root.AddCommand(loadCommand(&flags), replayCommand(&flags), showCommand(&flags), listCommand(&flags), searchCommand(&flags),
		convertCommand(&flags), exportCommand(&flags), reviewCommand(&flags), analyzeCommand(&flags),
		learnCommand(&flags), problemsCommand(&flags), ladderCommand(&flags), fetchCommand(&flags), hostCommand(&flags), serveCommand(&flags),
		netCommand(&flags), gtpCommand(&flags), gomocupCommand(), benchCommand(), manCommand())
	return root
}

// examples lines up pairs of a command and what it does.
func examples(pairs ...string) string {
	var rows [][]string
	for i := 0; i < len(pairs); i += 2 {
		rows = append(rows, []string{"  " + pairs[i], "# " + pairs[i+1]})
	}
	return strings.Join(text.Columns(rows), "\n")
}

// takes checks the number of arguments, and answers with the command's usage.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return misuse("an argument is missing: use %s", cmd.UseLine())
		case len(args) > most:
			return misuse("%.40q is one argument too many: use %s", args[most], cmd.UseLine())
		}
		return nil
	}
}
