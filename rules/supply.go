package rules

// A Supply makes the parts of a tree in batches, for a reader that needs many.
type Supply struct {
	nodes batch[Node]
	notes batch[Notes]
	times batch[TimeLeft]
	forks batch[[2]*Node]
}

// Append is like [Node.Append] with a new node.
func (s *Supply) Append(parent *Node, m Move) *Node {
	if len(parent.children) == 1 && cap(parent.children) == 1 {
		fork := s.forks.take()
		fork[0], parent.children = parent.children[0], fork[:1]
	}
	n := s.nodes.take()
	n.move = m
	return parent.Append(n)
}

// Annotate is like [Node.Annotate].
func (s *Supply) Annotate(n *Node) *Notes {
	if n.notes == nil {
		n.notes = s.notes.take()
	}
	return n.notes
}

// NewTimeLeft returns a clock for a node's notes.
func (s *Supply) NewTimeLeft() *TimeLeft { return s.times.take() }

type batch[T any] struct {
	free []T
	size int
}

// take lets the batches grow, so that a part which a game seldom needs wastes little.
func (b *batch[T]) take() *T {
	const largest = 63 // with the allocator's header, so many nodes fill 4 KiB
	if len(b.free) == 0 {
		b.size = min(4*b.size+3, largest)
		b.free = make([]T, b.size)
	}
	item := &b.free[0]
	b.free = b.free[1:]
	return item
}
