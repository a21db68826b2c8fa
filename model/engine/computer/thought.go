package computer

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"dango/model/engine"
	"dango/model/engine/search"
	"dango/rules"
)

// A thought is the work on one turn.
type thought struct {
	searcher searcher
	request  search.Request
	rng      *rand.Rand
}

// move returns the best move, or with the given chance one that overlooks something.
func (t *thought) move(oversight float64) rules.Move {
	if len(t.request.Recent) > 0 && t.rng.Float64() < oversight {
		move := t.searcher.Search(t.withoutLastStone()).Move
		if _, err := t.request.Position.Play(move); err == nil && move.Action == rules.Place {
			return move
		}
	}
	return t.searcher.Search(t.request).Move
}

// withoutLastStone is the question as a player sees it who is busy with a plan
// of their own: the move is sensible, but for what the last stone threatens.
func (t *thought) withoutLastStone() search.Request {
	r := t.request
	last := r.Recent[len(r.Recent)-1]
	r.Position = r.Position.Edit(rules.Setup{Stones: []rules.Stone{{Point: last}}})
	r.Recent, r.Avoid = nil, rules.SetOf(last)
	return r
}

// chooseColor takes the side that stands better. In Swap2 it is White's move whenever there is a choice.
func (t *thought) chooseColor() engine.Answer {
	result := t.searcher.Search(t.request)
	if result.Score < 0 {
		return engine.Answer{Choice: rules.TakeBlack}
	}
	return engine.Answer{Choice: rules.TakeWhite, Moves: []rules.Move{result.Move}}
}

const (
	openingTries  = 40
	openingSpread = 3 // the farthest that a stone lies from the middle of its opening
)

// fairOpening tries random ways to add so many stones, and returns the most
// even one, since the opponent picks a side next.
func (t *thought) fairOpening(stones int) (fairest []rules.Move) {
	least := search.Infinity + 1
	for try := range openingTries {
		moves, pos := t.scatter(stones)
		bias := search.Infinity
		if pos.State().Stage == rules.Open {
			score := t.searcher.Search(t.trial(pos, openingTries-try)).Score
			bias = max(score, -score)
		}
		if bias < least {
			fairest, least = moves, bias
		}
		if t.request.Limits.Reached(0) {
			break
		}
	}
	return fairest
}

// trial asks about pos with an equal share of the budget, for one of the tries that are left.
func (t *thought) trial(pos rules.Position, tries int) search.Request {
	r := t.request
	r.Position, r.Recent = pos, nil
	if r.Limits.Nodes > 0 {
		r.Limits.Nodes = r.Limits.Nodes/openingTries + 1
	} else if !r.Limits.Deadline.IsZero() {
		r.Limits.Deadline = time.Now().Add(time.Until(r.Limits.Deadline) / time.Duration(tries))
	}
	return r
}

// scatter plays so many stones, or until the game ends, near a random point.
func (t *thought) scatter(stones int) (moves []rules.Move, pos rules.Position) {
	pos = t.request.Position
	points := pos.Board().Stones(rules.Empty)
	t.rng.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	middle := points[0]
	remoteness := func(p rules.Point) int8 {
		return max(p.X-middle.X, middle.X-p.X, p.Y-middle.Y, middle.Y-p.Y, openingSpread)
	}
	slices.SortStableFunc(points, func(a, b rules.Point) int { return cmp.Compare(remoteness(a), remoteness(b)) })
	for _, p := range points {
		if len(moves) == stones || pos.State().Stage != rules.Open {
			break
		}
		move := rules.PlaceAt(pos.ToMove(), p)
		if next, err := pos.Play(move); err == nil {
			moves, pos = append(moves, move), next
		}
	}
	return moves, pos
}
