package five

import (
	"dango/model/engine/five/pattern"
	"dango/rules"
)

// An Observation is a position as the network is shown it.
type Observation struct {
	Mood  int
	Spots []Spot // every vacant point
}

// A Spot is a vacant point.
type Spot struct {
	Point     rules.Point
	Cross     pattern.Cross
	Candidate bool // the search would rank it
}

// Observe returns what the network sees of pos, for training. It reports false
// for a position that the search settles without the network.
func (s *Searcher) Observe(pos rules.Position) (Observation, bool) {
	w := s.hire(1)[0]
	w.load(pos, nil)
	if _, plies := w.evidentWin(); plies > 0 || w.inCheck() {
		return Observation{}, false
	}
	seen := Observation{Mood: w.mood(), Spots: make([]Spot, 0, w.vacancy)}
	var candidates pointSet
	for _, move := range w.candidates(w.pickers[0].store[:0], seen.Mood) {
		candidates.flip(pointIn(move))
	}
	for at := range w.size.Points() {
		if p := pointOf(at); w.vacant.has(p) {
			seen.Spots = append(seen.Spots, Spot{at, w.crosses[p], candidates.has(p)})
		}
	}
	return seen, true
}
