package weiqi

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"dango/rules"
	rt "dango/rules/rulestest"
	"dango/rules/rulestest/gnugo"
)

var positions = flag.Int("positions", 3000, "how many positions to compare with GNU Go")

// GNU Go is no oracle for situational superko, and lets a suicide repeat a position.
func TestRandomGamesAgreeWithGNUGo(t *testing.T) {
	oracles := map[string]*RuleSet{
		"--simple-ko":                 RuleSetNamed("japanese"),
		"--positional-superko":        RuleSetNamed("chinese"),
		"--simple-ko --allow-suicide": {Ko: SimpleKo, Suicide: true},
	}
	for flags, ruleSet := range oracles {
		t.Run(flags, func(t *testing.T) {
			oracle, rng := gnugo.Start(t, strings.Fields(flags)...), rand.New(rand.NewPCG(1, 2))
			compared := 0
			for game := 0; compared*len(oracles) < *positions; game++ {
				side := []int{2, 3, 4, 5, 3, 4, 7, 9, 13, 19}[game%10]
				compared += compareGame(t, oracle, rng, rules.Square(side), ruleSet)
			}
			t.Logf("%d positions agree", compared)
		})
	}
}

func compareGame(t *testing.T, oracle *gnugo.Engine, rng *rand.Rand, size rules.Size, ruleSet *RuleSet) (compared int) {
	const longest = 450 // GNU Go forgets the history of a longer game
	oracle.Ask("boardsize " + strconv.Itoa(size.W))
	oracle.Ask("clear_board")
	empty := New(rules.Options{Size: size})
	empty.ruleSet = ruleSet
	var pos rules.Position = empty
	var moves []string
	for range min(10*size.Area(), longest) {
		want := map[string]string{"all_legal " + pos.ToMove().String(): rt.Names(size, rt.LegalPoints(pos))}
		for _, c := range rules.Sides {
			want["list_stones "+c.String()] = rt.Names(size, pos.Board().Stones(c))
			want["captures "+c.String()] = strconv.Itoa(pos.Captures(c))
		}
		for question, ours := range want {
			if theirs := oracle.Ask(question); theirs != ours {
				t.Fatalf("after %s\n%v%s: GNU Go says %q, and we say %q", strings.Join(moves, " "), pos.Board(), question, theirs, ours)
			}
		}
		move, name := rt.RandomMove(rng, pos), "pass"
		if rng.IntN(20) == 0 {
			move = rules.PassBy(pos.ToMove())
		} else if move.Action == rules.Place {
			name = rules.Coordinates.Format(move.Point, size)
		}
		oracle.Ask(fmt.Sprintf("play %v %s", move.Color, name))
		pos, moves = pos.PlayUnchecked(move), append(moves, name)
	}
	return len(moves)
}

func TestFixedHandicapAgreesWithGNUGo(t *testing.T) {
	oracle := gnugo.Start(t)
	for side := 7; side <= 19; side++ {
		size := rules.Square(side)
		oracle.Ask("boardsize " + strconv.Itoa(side))
		for n := 2; n <= MaxFixedHandicap(size); n++ {
			oracle.Ask("clear_board")
			if ours, theirs := rt.Names(size, handicapPoints(size, n)), oracle.Ask("fixed_handicap "+strconv.Itoa(n)); ours != theirs {
				t.Errorf("%d stones on %v: GNU Go says %q, and we say %q", n, size, theirs, ours)
			}
		}
	}
}
