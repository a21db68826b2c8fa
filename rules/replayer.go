package rules

import "slices"

// checkpointSpacing bounds the moves replayed to reach any visited node, while
// a line of a million moves keeps fewer than ten thousand positions.
const checkpointSpacing = 128

// A Replayer gives the position at any node of one tree.
type Replayer struct {
	start       Position
	checkpoints map[*Node]Position
	latest      *Node
	latestPos   Position
}

// NewReplayer returns a replayer for a tree whose root is applied to start.
func NewReplayer(start Position) *Replayer {
	return &Replayer{start: start, checkpoints: map[*Node]Position{}}
}

// At returns the position after n. Moves are played as recorded, legal or not.
func (r *Replayer) At(n *Node) Position {
	pos, pending := r.start, []*Node(nil)
	for at := range n.Ancestors() {
		if known := r.known(at); known != nil {
			pos = known
			break
		}
		pending = append(pending, at)
	}
	for _, at := range slices.Backward(pending) {
		pos = at.applySetup(pos)
		if at.move.Action != NoMove {
			pos = pos.PlayUnchecked(at.move)
		}
		r.remember(at, pos)
	}
	return pos
}

// Forget drops the remembered positions. Call it after changing a node's set-up.
func (r *Replayer) Forget() {
	clear(r.checkpoints)
	r.latest = nil
}

// A Foul is a recorded move that breaks a rule.
type Foul struct {
	Node *Node
	Rule error
}

// Audit replays the line from root and returns its fouls.
func (r *Replayer) Audit(root *Node) []Foul {
	var fouls []Foul
	pos := r.start
	for at := root; at != nil; at = at.Next() {
		pos = at.applySetup(pos)
		if at.move.Action != NoMove {
			next, err := pos.Play(at.move)
			if err != nil {
				fouls = append(fouls, Foul{at, err})
				next = pos.PlayUnchecked(at.move)
			}
			pos = next
		}
		r.remember(at, pos)
	}
	return fouls
}

func (r *Replayer) known(n *Node) Position {
	switch {
	case n == r.latest:
		return r.latestPos
	case n.depth%checkpointSpacing == 0:
		return r.checkpoints[n]
	}
	return nil
}

func (r *Replayer) remember(n *Node, pos Position) {
	r.latest, r.latestPos = n, pos
	if n.depth%checkpointSpacing == 0 {
		r.checkpoints[n] = pos
	}
}

func (n *Node) applySetup(pos Position) Position {
	if setup := n.Notes().Setup; !setup.IsZero() {
		return pos.Edit(setup)
	}
	return pos
}
