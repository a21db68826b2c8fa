package rules

import "testing"

func chain(from *Node, length int) *Node {
	for i := range length {
		from = from.Append(NewNode(PlaceAt(Sides[i%2], Pt(i, 0))))
	}
	return from
}

func TestALineCanEndBeforeItsVariations(t *testing.T) {
	g := NewGame(Options{})
	end := chain(g.Root, 4)
	second := end.Parent().Parent()
	second.EndLine()
	if g.End() != second || len(second.Continuations()) != 1 {
		t.Fatalf("the line ends at move %d, with %d continuations", g.End().MoveNumber(), len(second.Continuations()))
	}
	end.Promote()
	if g.End() != end || g.NodeCount() != 5 {
		t.Errorf("promoted, the line ends at move %d, in a tree of %d nodes", g.End().MoveNumber(), g.NodeCount())
	}
}

func TestNodesWithoutAMoveAreNotCounted(t *testing.T) {
	root := NewRoot(PassBy(Black))
	last := chain(root.Append(NewNode(Move{})), 2)
	note := last.Append(NewNode(Move{}))
	if note.MoveNumber() != 3 || note.Depth() != 4 || note.LastMove() != last {
		t.Errorf("move %d at depth %d, after %v", note.MoveNumber(), note.Depth(), note.LastMove().Move())
	}
}
