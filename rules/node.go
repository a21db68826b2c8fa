package rules

import (
	"iter"
	"slices"
)

// A Node is one step in a game tree: a set-up, then a move, each optional.
type Node struct {
	parent   *Node
	children []*Node
	only     [1]*Node // backs children, since most nodes have just one
	notes    *Notes
	depth    int32
	moves    int32
	move     Move
}

// NewNode returns a node that is not yet in a tree.
func NewNode(m Move) *Node { return &Node{move: m} }

// NewRoot returns the first node of a tree. Few records put a move there.
func NewRoot(m Move) *Node { return &Node{move: m, moves: m.count()} }

func (m Move) count() int32 {
	if m.Action == NoMove {
		return 0
	}
	return 1
}

// Move returns the node's move, which is zero if it has none.
func (n *Node) Move() Move { return n.move }

// Parent returns the node before n, or nil at the root.
func (n *Node) Parent() *Node { return n.parent }

// Children returns the continuations, main one first. The caller must not change the slice.
func (n *Node) Children() []*Node { return n.children }

// Depth returns how many nodes come before n.
func (n *Node) Depth() int { return int(n.depth) }

// MoveNumber returns how many moves have been made once n is played.
func (n *Node) MoveNumber() int { return int(n.moves) }

var noNotes Notes

// Notes returns the node's notes for reading.
func (n *Node) Notes() *Notes {
	if n.notes == nil {
		return &noNotes
	}
	return n.notes
}

// Annotate returns the node's notes for changing.
func (n *Node) Annotate() *Notes {
	if n.notes == nil {
		n.notes = &Notes{}
	}
	return n.notes
}

// Insert makes child the continuation of n with the given index. The child is
// new, or was detached from n.
func (n *Node) Insert(index int, child *Node) {
	if n.children == nil {
		n.children = n.only[:0]
	}
	if index == len(n.children) {
		n.children = append(n.children, child)
	} else {
		n.children = slices.Insert(n.children, index, child)
	}
	child.parent, child.depth, child.moves = n, n.depth+1, n.moves+child.move.count()
}

// Append makes child the last continuation of n, and returns it.
func (n *Node) Append(child *Node) *Node {
	n.Insert(len(n.children), child)
	return child
}

// Suppose returns the node that m would make after n, and leaves the tree as it is.
func (n *Node) Suppose(m Move) *Node {
	return &Node{parent: n, move: m, depth: n.depth + 1, moves: n.moves + m.count()}
}

// Index returns n's place among its parent's children, or -1 if it is not one.
func (n *Node) Index() int {
	if n.parent == nil {
		return -1
	}
	return slices.Index(n.parent.children, n)
}

// Detach takes n out of the tree. It still knows its parent, so it can be put back.
func (n *Node) Detach() {
	if i := n.Index(); i >= 0 {
		n.parent.children = slices.Delete(n.parent.children, i, i+1)
	}
}

// Child returns the continuation that is just the move m, or nil.
func (n *Node) Child(m Move) *Node {
	for _, child := range n.children {
		if child.move == m && child.Notes().Setup.IsZero() {
			return child
		}
	}
	return nil
}

// Ancestors yields n, then each node before it.
func (n *Node) Ancestors() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for at := n; at != nil && yield(at); {
			at = at.parent
		}
	}
}

// Subtree yields n and all that follows from it, parents first.
func (n *Node) Subtree() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for stack := []*Node{n}; len(stack) > 0; {
			top := stack[len(stack)-1]
			if !yield(top) {
				return
			}
			stack = stack[:len(stack)-1]
			for _, child := range slices.Backward(top.children) {
				stack = append(stack, child)
			}
		}
	}
}
