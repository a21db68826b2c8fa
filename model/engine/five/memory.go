package five

// A memory is what refutations have taught one side about the order of its moves.
type memory struct {
	history  [pointCount]int16 // how well a move on each point has done
	counters [pointCount]point // the last refutation of a move on each point
}

// refuted notes that reply refuted move.
func (m *memory) refuted(move, reply point, depth int) {
	m.counters[move.index()] = reply
	m.shift(reply, bonusAt(depth))
}

// failed notes that reply was expected to refute, and did not.
func (m *memory) failed(reply point, depth int) { m.shift(reply, -bonusAt(depth)/2) }

func bonusAt(depth int) int { return min(historyBonus*depth/onePly, historyLimit/4) }

// shift moves p's history towards its limit, in the direction of bonus.
func (m *memory) shift(p point, bonus int) {
	h := &m.history[p.index()]
	*h += int16(bonus - int(*h)*max(bonus, -bonus)/historyLimit)
}
