package match

import (
	"slices"

	"dango/rules"
)

// Count returns the score while counting, and of a game that ended in a count.
func (m *Match) Count() (count rules.Count, ok bool) {
	counter, ok := m.pos.(rules.Counter)
	if !ok || m.state.Stage != rules.Counting && m.state.Stage != rules.Decided {
		return rules.Count{}, false
	}
	count = counter.Count(m.Dead())
	// A record from elsewhere may have a result but not the dead stones behind it.
	return count, m.game.Info.Result == "" || m.game.Info.Result == count.Result()
}

// Dead returns the stones that are marked dead.
func (m *Match) Dead() rules.PointSet {
	if m.state.Stage != rules.Counting {
		return rules.PointSet{}
	}
	return m.dead
}

func (m *Match) toggleDead(p rules.Point) error {
	counter, ok := m.pos.(rules.Counter)
	if !ok || m.pos.Board().At(p) == rules.Empty {
		return ErrNoStone
	}
	wasDead := m.dead.Has(p)
	for _, stone := range counter.Group(p) {
		if wasDead {
			m.dead.Remove(stone)
		} else {
			m.dead.Add(stone)
		}
	}
	m.recordDead()
	m.undone = nil
	m.revision++
	return nil
}

// Accept ends the game with the current count.
func (m *Match) Accept() error {
	if err := m.begin(Counting); err != nil {
		return err
	}
	count, _ := m.Count()
	notes := m.tip.Annotate()
	notes.Marks = slices.DeleteFunc(notes.Marks, isTerritory)
	for _, c := range rules.Sides {
		for _, p := range count.Territory[c].Points() {
			notes.Marks = append(notes.Marks, rules.Mark{Point: p, Shape: rules.TerritoryOf(c)})
		}
	}
	m.undone = nil
	m.finish(count.Result())
	return nil
}

// Resume leaves the counting and plays on. The passes stay in the record, and
// a node that names the player to move says that they no longer end the game.
func (m *Match) Resume() error {
	if err := m.begin(Counting); err != nil {
		return err
	}
	resumption := rules.NewNode(rules.Move{})
	resumption.Annotate().Setup.ToMove = m.pos.ToMove()
	m.extend(resumption)
	m.dead = rules.PointSet{}
	m.restartTurn(0)
	m.settle()
	return nil
}

func isTerritory(mark rules.Mark) bool { return mark.Shape.Owner() != rules.Empty }

func (m *Match) recordDead() {
	if m.dead != m.recordedDead() {
		notes := m.tip.Annotate()
		notes.Dead, notes.Marks = m.dead.Points(), slices.DeleteFunc(notes.Marks, isTerritory)
	}
}

func (m *Match) recordedDead() rules.PointSet { return m.tip.DeadStones(m.pos.Board()) }
