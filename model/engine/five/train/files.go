package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
)

// readGames reads a file with a game on each line. It need not exist.
func readGames(path string) ([]game, error) {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var games []game
	for line := range bytes.Lines(data) {
		var g game
		if err := json.Unmarshal(line, &g); err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", path, len(games)+1, err)
		}
		games = append(games, g)
	}
	return games, nil
}

func appendGames(path string, games []game) error {
	var lines bytes.Buffer
	for _, g := range games {
		if err := json.NewEncoder(&lines).Encode(g); err != nil {
			return err
		}
	}
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	_, err = lines.WriteTo(file)
	return errors.Join(err, file.Close())
}

// readModel reads a model, or returns a random one if there is no file.
func readModel(path string, rng *rand.Rand) (*model, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return randomModel(rng), nil
	}
	if err != nil {
		return nil, err
	}
	m := new(model)
	if _, err := binary.Decode(data, binary.LittleEndian, m); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

func (m *model) write(path string) error {
	data, err := binary.Append(nil, binary.LittleEndian, m)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
