package rules

// A main line follows first children, so in plain SGF it cannot end at a node
// that has variations. A stop, which is an empty first child, lets it.

// IsStop reports whether n only marks the end of its parent's line.
func (n *Node) IsStop() bool {
	return n.move == Move{} && n.notes == nil && len(n.children) == 0 &&
		n.parent != nil && len(n.parent.children) > 1 && n.parent.children[0] == n
}

// Next returns the node after n on its line, or nil.
func (n *Node) Next() *Node {
	if len(n.children) == 0 || n.children[0].IsStop() {
		return nil
	}
	return n.children[0]
}

// Continuations returns n's children without a stop.
func (n *Node) Continuations() []*Node {
	if len(n.children) > 0 && n.children[0].IsStop() {
		return n.children[1:]
	}
	return n.children
}

// LineEnd returns the last node of the line through n.
func (n *Node) LineEnd() *Node {
	for next := n.Next(); next != nil; next = n.Next() {
		n = next
	}
	return n
}

// EndLine makes n the last node of its line. What followed becomes variations.
func (n *Node) EndLine() {
	if n.Next() != nil {
		n.Insert(0, &Node{})
	}
}

// Follow makes child, new or not, the node after n on its line.
func (n *Node) Follow(child *Node) {
	if n.Next() == child {
		return
	}
	if len(n.children) > 0 && n.children[0].IsStop() {
		n.children[0].Detach()
	}
	child.Detach()
	n.Insert(0, child)
}

// Promote puts n on the main line.
func (n *Node) Promote() {
	for at := n; at.parent != nil; at = at.parent {
		at.parent.Follow(at)
	}
}

// LastMove returns the latest node up to n that has a move, or nil.
func (n *Node) LastMove() *Node {
	if n.moves == 0 {
		return nil
	}
	for n.move.Action == NoMove {
		n = n.parent
	}
	return n
}
