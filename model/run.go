package model

import (
	"context"
	"errors"
	"runtime"

	tea "github.com/charmbracelet/bubbletea"

	_ "dango/view/terminit" // before Bubble Tea's init can stall on a terminal that never answers
)

// Run shows the program until it quits or ctx ends, and restores the terminal.
// Signals are the caller's to turn into the end of ctx: Bubble Tea would miss SIGHUP.
func (m *Model) Run(ctx context.Context) error {
	_, err := tea.NewProgram(m,
		tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithAltScreen(), tea.WithMouseCellMotion(),
	).Run()
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func (m *Model) suspend() {
	if runtime.GOOS != "windows" { // which never resumes, because it never suspends
		m.hideTop()
		m.commands = append(m.commands, tea.Suspend)
	}
}
