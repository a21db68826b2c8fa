package main

import (
	"encoding/gob"
	"fmt"
	"math/rand/v2"
	"os"

	"dango/model/engine"
	"dango/rules"
)

// A record is a game that people have played, as model/front/workshop/records packs it.
type record struct {
	Options rules.Options
	History []engine.Step
}

func readRecords(path string) (map[rules.Size][]record, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	var records []record
	if err := gob.NewDecoder(file).Decode(&records); err != nil {
		return nil, fmt.Errorf("%s is no file of packed records: %w", path, err)
	}
	bySize := map[rules.Size][]record{}
	for _, r := range records {
		bySize[r.Options.Size] = append(bySize[r.Options.Size], r)
	}
	return bySize, nil
}

// follow takes samples along a record. Its moves cost no evaluation, and its fights are real ones.
func follow(nets networks, r record, rng *rand.Rand) samples {
	// An opening has been seen often, and the late moves of a game are rarer than its early ones.
	// A pair around a person's own move is what a review meets.
	const openingMoves, inAnOpening, later, forAPair = 20, 0.03, 0.09, 0.4
	g := newGame(nets, r.Options, rng)
	for i, step := range r.History {
		share := later
		switch {
		case g.single.state == g.now:
			share = forAPair
		case i < openingMoves:
			share = inAnOpening
		}
		if step.Move.Action != rules.NoMove && !g.isLegal(step.Move) {
			break
		}
		if g.take(step); g.isOn() && rng.Float64() < share {
			g.digress()
		}
	}
	return g.samples
}

// digress samples the position, and perhaps a few after moves that a search would try or a weaker player make.
func (g *game) digress() {
	const onward = 0.4
	s := drawStyle(g.rng, g.size)
	s.temperature *= 1.5
	out := g.askTeacher()
	history, now, fairKomi := g.history, g.now, g.fairKomi
	for ; g.rng.Float64() < onward; out = g.askTeacher() {
		if g.take(engine.Step{Move: g.draw(out, s, 1)}); !g.isOn() {
			break
		}
	}
	g.history, g.now, g.fairKomi = history, now, fairKomi
}
