// Package session holds the game in memory and ties it to the user's files.
// The full screen and line mode are two faces of one Session.
package session

import (
	"fmt"
	"time"

	"dango/model/match"
	"dango/model/study"
	"dango/rules"
	"dango/rules/kinds"
	"dango/storage"
)

// A Session is one run of the program.
type Session struct {
	Store    *storage.Store
	Settings storage.Settings // as stored, with this run's flags on top
	Encoding string           // of the records that are opened; empty to guess
	Now      func() time.Time

	held *heldGame
	// lastFinished says that the last game played was not restored because it is over.
	lastFinished bool
}

// A heldGame is the game in memory.
type heldGame struct {
	record   *storage.Record
	index    int
	game     *rules.Game
	file     storage.Version // where it was loaded from or saved to, if anywhere
	written  bool            // the file is what this session saved
	unsaved  bool
	autosave *storage.Autosave
	match    *match.Match // nil until it is played
	synced   int          // the match's revision at the last autosave
}

// New returns a session without a game.
func New(store *storage.Store, settings storage.Settings) *Session {
	return &Session{Store: store, Settings: settings, Now: time.Now}
}

// Game returns the game in memory, or nil.
func (s *Session) Game() *rules.Game {
	if s.held == nil {
		return nil
	}
	return s.held.game
}

// Record returns the file that the game in memory is part of, and its index there.
func (s *Session) Record() (record *storage.Record, index int) { return s.held.record, s.held.index }

// Unsaved reports whether the game in memory has changes that only its autosave holds.
func (s *Session) Unsaved() bool { return s.held != nil && s.held.unsaved }

// Match returns the game in memory, ready to be played on.
func (s *Session) Match() *match.Match {
	if s.held.match == nil {
		s.held.match = match.Open(s.held.game, match.Awake(s.Now))
		s.held.synced = s.held.match.Revision()
	}
	return s.held.match
}

// PlayOn makes the game in memory go on from node n.
func (s *Session) PlayOn(n *rules.Node) error {
	if n == s.held.game.End() {
		return nil
	}
	match.PlayOn(s.held.game, n)
	return s.Edited()
}

// Sync writes the autosave if the match has changed. Call it after everything a player does.
func (s *Session) Sync() error {
	if s.held == nil || s.held.match == nil || s.held.match.Revision() == s.held.synced {
		return nil
	}
	s.held.synced = s.held.match.Revision()
	return s.writeAutosave()
}

// Edited writes the autosave after a change that was not made through the match.
func (s *Session) Edited() error {
	s.held.match = nil
	return s.writeAutosave()
}

func (s *Session) writeAutosave() error {
	s.held.unsaved = true
	if err := s.held.autosave.Write(s.held.game, s.Now()); err != nil {
		return fmt.Errorf("autosave failed: %w", err)
	}
	return nil
}

// Pause stops the clock and stores the time used.
func (s *Session) Pause() error {
	if s.held != nil && s.held.match != nil {
		s.held.match.StopClock()
	}
	return s.Sync()
}

// Load makes a game of a file the game in memory, and returns its warnings.
// After an error the game in memory is as it was.
func (s *Session) Load(name string, index int) (warnings []string, err error) {
	path, err := s.Store.Find(name)
	if err != nil {
		return nil, err
	}
	record, file, err := storage.Open(path, s.Encoding)
	if err != nil {
		return nil, err
	}
	if err := s.hold(record, index, file); err != nil {
		return nil, err
	}
	return study.Warnings(record, index), nil
}

// Select makes another game of the same file the game in memory.
func (s *Session) Select(index int) (warnings []string, err error) {
	previous := s.held
	if index == previous.index {
		return nil, nil
	}
	if err := s.hold(previous.record, index, previous.file); err != nil {
		return nil, err
	}
	s.held.written, s.held.unsaved = previous.written, previous.unsaved
	return study.Warnings(previous.record, index), nil
}

func (s *Session) hold(record *storage.Record, index int, file storage.Version) error {
	game, err := record.Game(index)
	if err != nil {
		return err
	}
	s.held = &heldGame{record: record, index: index, game: game, file: file, autosave: s.Store.NewAutosave(file)}
	if s.Store.IsAutosave(file.Path) {
		s.held.file, s.held.unsaved = storage.Version{}, true
	}
	return nil
}

// Restore brings back the last game played, if it is unfinished and none is in memory.
func (s *Session) Restore() error {
	path := s.Store.LastGame()
	if s.held != nil || path == "" {
		return nil
	}
	record, file, err := storage.Open(path, "")
	if err != nil {
		return fmt.Errorf("the last game cannot be continued: %w", err)
	}
	for index := range record.Len() {
		if summary := record.Summary(index); summary.Err != nil || summary.Result == "" {
			return s.hold(record, index, file)
		}
	}
	s.lastFinished = true
	return nil
}

// Summary describes the game in memory in a few lines.
func (s *Session) Summary() []string {
	if s.held == nil {
		return nil
	}
	g, kind := s.held.game, kinds.Of(s.held.game)
	names := kind.Names(g.Info)
	return []string{
		s.Name(), kind.Describe(g.Options), names[rules.Black] + " vs " + names[rules.White],
		Progress(g.End().MoveNumber(), match.Verdict(g)),
	}
}
