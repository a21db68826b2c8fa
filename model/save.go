package model

import "path/filepath"

// askFileName saves the game in memory, asking again until that works or is cancelled.
func (m *Model) askFileName(saved, cancelled func()) {
	var asking *dialog
	write := func(path string) error {
		err := m.session.Save(path)
		if err == nil {
			saved()
			m.say("Saved as " + path)
		}
		return err
	}
	where := "A bare name is saved in " + m.session.Store.GamesDir() + "; a name with a slash, where it says."
	asking = m.askText("File name", where, m.session.SuggestName(), "save", func(name string) error {
		path, replaces, err := m.session.Target(name)
		if err != nil {
			return err
		}
		if !replaces {
			return write(path)
		}
		m.confirm("Replace "+filepath.Base(path)+"?", path+" exists already, and what it holds would be lost.",
			func() { m.askAgain(asking, write(path)) }, func() { m.reopen(asking) })
		return nil
	}, cancelled)
}
