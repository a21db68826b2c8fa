// Command train teaches the five-in-a-row network by self-play, from random
// weights. Each round plays games with the current network, then fits it to the
// latest games. The games and the model are kept in a folder, so a run that is
// stopped goes on where it was.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"

	"dango/model/engine/five/nnue"
)

// A plan is the command line.
type plan struct {
	folder, output string
	rounds         int
	games, nodes   int // in a round; for a move
	window         int // how many of the latest games are learnt from
	batches        int // in a round
	rate           float64
}

func main() {
	var p plan
	flag.StringVar(&p.folder, "dir", "training", "the `folder` for the games and the model")
	flag.StringVar(&p.output, "o", "weights.bin", "the `file` for the network")
	flag.IntVar(&p.rounds, "rounds", 1, "rounds of playing and fitting")
	flag.IntVar(&p.games, "games", 2000, "games to play in a round")
	flag.IntVar(&p.nodes, "nodes", 2000, "nodes to search for a move")
	flag.IntVar(&p.window, "window", 20000, "how many of the latest games to learn from")
	flag.IntVar(&p.batches, "batches", 1000, "steps of fitting in a round")
	flag.Float64Var(&p.rate, "rate", 0.004, "the learning rate at the start of a round")
	flag.Parse()
	if err := p.run(); err != nil {
		log.Fatal(err)
	}
}

func (p plan) run() error {
	if err := os.MkdirAll(p.folder, 0o755); err != nil {
		return err
	}
	gamesPath, modelPath := filepath.Join(p.folder, "games.jsonl"), filepath.Join(p.folder, "model.bin")
	games, err := readGames(gamesPath)
	if err != nil {
		return err
	}
	rng := rand.New(rand.NewPCG(uint64(len(games)), 0))
	m, err := readModel(modelPath, rng)
	if err != nil {
		return err
	}
	lessons := lessonsOf(games[max(len(games)-p.window, 0):])
	for round := range p.rounds {
		fresh := selfPlay(nnue.New(m.quantised()), p.games, p.nodes, rng)
		if err := appendGames(gamesPath, fresh); err != nil {
			return err
		}
		lessons = append(lessons, lessonsOf(fresh)...)
		lessons = lessons[max(len(lessons)-p.window, 0):]
		log.Printf("round %d: %s", round+1, fit(m, lessons, p.batches, p.rate, rng))
		if err := p.save(m, modelPath); err != nil {
			return err
		}
	}
	return nil
}

func (p plan) save(m *model, modelPath string) error {
	if err := m.write(modelPath); err != nil {
		return err
	}
	data, err := m.quantised().Encode()
	if err != nil {
		return fmt.Errorf("encoding the network: %w", err)
	}
	return os.WriteFile(p.output, data, 0o644)
}
