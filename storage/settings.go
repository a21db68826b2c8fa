package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"dango/storage/charset"
)

// Settings are the user's preferences. Empty values mean the defaults.
type Settings struct {
	Theme     string            `toml:"theme"`
	Style     string            `toml:"style"`
	ASCII     bool              `toml:"ascii"`
	Forgiving bool              `toml:"forgiving"`
	Coach     bool              `toml:"coach"`
	Net       string            `toml:"net"` // the file of the network for Go
	GTP       map[string]string `toml:"gtp"` // engines' commands, by name
}

// SettingsFile returns the path of the settings.
func (s *Store) SettingsFile() string { return filepath.Join(s.config, "settings.toml") }

// NetFile returns the path of the network that the settings name, or "". A relative one starts from their folder.
func (s *Store) NetFile(settings Settings) string {
	switch path := settings.Net; {
	case path == "":
		return ""
	case filepath.IsAbs(path) || strings.HasPrefix(path, "~"):
		return Expand(path)
	default:
		return filepath.Join(s.config, path)
	}
}

// Settings reads the preferences. With an error come the defaults.
func (s *Store) Settings() (Settings, error) { return readTOML[Settings](s.SettingsFile()) }

// SetSetting stores one preference under its key. It keeps the other keys,
// known or not, and leaves a file that it cannot read untouched.
func (s *Store) SetSetting(key string, value any) error {
	settings, err := readTOML[map[string]any](s.SettingsFile())
	if err != nil {
		return err
	}
	if settings == nil {
		settings = map[string]any{}
	}
	settings[key] = value
	return s.writeTOML(s.SettingsFile(), settings)
}

// LastChoices are what was last chosen for a new game.
type LastChoices struct {
	Kind    string                       `toml:"kind"`
	Black   string                       `toml:"black"`
	White   string                       `toml:"white"`
	Options map[string]map[string]string `toml:"options"` // by kind, then by option
}

func (s *Store) choicesFile() string { return filepath.Join(s.state, "new-game.toml") }

// LastChoices reads the remembered choices. If they are lost, the defaults serve as well.
func (s *Store) LastChoices() LastChoices {
	last, _ := readTOML[LastChoices](s.choicesFile())
	if last.Options == nil {
		last.Options = map[string]map[string]string{}
	}
	return last
}

// SetLastChoices remembers the choices for the next new game.
func (s *Store) SetLastChoices(last LastChoices) error { return s.writeTOML(s.choicesFile(), last) }

type playersFile struct {
	Names []string `toml:"names"`
}

func (s *Store) playersFile() string { return filepath.Join(s.data, "players.toml") }

// Players reads the names of the local accounts.
func (s *Store) Players() ([]string, error) {
	file, err := readTOML[playersFile](s.playersFile())
	return file.Names, err
}

// SetPlayers stores the names of the local accounts.
func (s *Store) SetPlayers(names []string) error {
	return s.writeTOML(s.playersFile(), playersFile{names})
}

type enginesFile struct {
	Trusted []string `toml:"trusted"`
}

func (s *Store) enginesFile() string { return filepath.Join(s.config, "engines.toml") }

// Trusts reports whether the user has ever given this seat, which runs a command.
func (s *Store) Trusts(seat string) bool {
	file, _ := readTOML[enginesFile](s.enginesFile())
	return slices.Contains(file.Trusted, seat)
}

// Trust lets saved games run the command of this seat.
func (s *Store) Trust(seat string) error {
	file, err := readTOML[enginesFile](s.enginesFile())
	if err != nil || slices.Contains(file.Trusted, seat) {
		return err
	}
	return s.writeTOML(s.enginesFile(), enginesFile{append(file.Trusted, seat)})
}

// readTOML returns the zero value for a file that is missing or wrong.
func readTOML[T any](path string) (T, error) {
	var value, zero T
	data, err := ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return zero, nil
	}
	if err != nil {
		return zero, failure("read", path, err)
	}
	decoded, err := charset.Decode(data, "") // Notepad may add a mark, or save as UTF-16
	if err == nil {
		err = toml.Unmarshal([]byte(decoded.Text), &value)
	}
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		err = fmt.Errorf("line %d: %s", line, strings.TrimPrefix(syntax.Error(), "toml: "))
	}
	if err != nil {
		return zero, failure("read", path, err)
	}
	return value, nil
}

func (s *Store) writeTOML(path string, value any) error {
	data, err := toml.Marshal(value)
	if err != nil {
		return failure("write", path, err)
	}
	return s.Write(path, data)
}
