package five

import (
	"dango/model/engine/five/nnue"
	"dango/model/engine/search"
)

// A worker is one thread of a search.
type worker struct {
	board
	table   *search.Table
	request search.Request
	nodes   int
	fours   int  // the longest run of fours that a leaf tries
	stopped bool // from then on, scores mean nothing
	// history remembers, by side and point, which moves refuted others.
	history [2][pointCount]int16
	pickers [maxPly]picker
	root    []rootMove
}

// pollMask spaces the looks at the limits.
const pollMask = 1<<7 - 1

// enter plays p and counts the node.
func (w *worker) enter(p point) {
	w.play(p)
	w.countNode()
}

func (w *worker) countNode() {
	if w.nodes++; w.nodes&pollMask == 0 && w.request.Limits.Reached(w.nodes) {
		w.stopped = true
	}
}

func (w *worker) judge() int { return w.judged().estimate + w.request.Misjudgement(w.key()) }

// A node is the state of the search of one position.
type node struct {
	alpha, beta int
	depth, ply  int
	expectCut   bool // the parent's move is probably refuted here
	mood        int
	best        int
	bestMove    point
	tried       int
}

func (n *node) principal() bool { return n.beta-n.alpha > 1 }

// search returns the score of the position, or a bound on it outside (alpha, beta).
func (w *worker) search(alpha, beta, depth, ply int, expectCut bool) int {
	if _, plies := w.evidentWin(); plies > 0 {
		return search.Win - ply - plies
	}
	switch {
	case w.vacancy == 0 || ply >= maxPly-1:
		return 0
	case w.inCheck():
		return w.answerCheck(alpha, beta, depth, ply, expectCut)
	case depth <= 0:
		return w.leaf(w.judge(), beta, ply)
	case alpha >= search.Win-ply-threePlies:
		return alpha // no win from here can be shorter than the one in hand
	}
	n := node{alpha: alpha, beta: beta, depth: depth, ply: ply, expectCut: expectCut, best: -search.Infinity, bestMove: noPoint}
	return w.branch(&n)
}

// answerCheck plays the only move, which costs no depth.
func (w *worker) answerCheck(alpha, beta, depth, ply int, expectCut bool) int {
	if w.cannotBlock() {
		return -search.Win + ply + 1 + fivePlies
	}
	w.enter(w.block())
	score := -w.search(-beta, -alpha, depth, ply+1, !expectCut)
	w.undo()
	return score
}

// leaf returns the estimate, unless more is needed and fours win.
func (w *worker) leaf(estimate, beta, ply int) int {
	if estimate < beta {
		if score := w.winByFours(ply, w.fours, noPoint); score != 0 {
			return score
		}
	}
	return estimate
}

// branch searches a position in which the side to move has a choice.
func (w *worker) branch(n *node) int {
	known := w.table.Probe(w.key(), n.ply)
	if known.Settles(n.alpha, n.beta) && (known.IsProof() || known.Depth >= n.depth && !n.principal()) {
		return known.Score
	}
	n.mood = w.mood()
	if !n.principal() {
		if score, ok := w.shortcut(n, known); ok {
			return score
		}
	}
	first := point(known.Move)
	if !w.vacant.has(first) || !w.legal(first, w.side) {
		first = noPoint
		if n.depth > 4*onePly {
			n.depth -= unknownReduction
		}
	}
	alpha := n.alpha
	if first == noPoint || !w.try(n, first, 0) {
		w.tryRest(n, first)
	}
	switch {
	case w.stopped:
		return 0
	case n.tried == 0 && n.mood == threatened:
		return -search.Win + n.ply + 1 + fourPlies
	case n.tried == 0:
		return 0
	case n.bestMove == noPoint:
		n.bestMove = first
	}
	w.table.Store(w.key(), n.ply, search.Entry{
		Move: int(n.bestMove), Score: n.best, Depth: n.depth, Bound: search.BoundOf(n.best, alpha, n.beta),
	})
	return n.best
}

// shortcut settles a node whose estimate is far outside the window without trying its moves.
func (w *worker) shortcut(n *node, known search.Entry) (score int, ok bool) {
	estimate := w.judge()
	if known.Settles(estimate, estimate) && !search.IsProven(known.Score) {
		estimate = known.Score
	}
	switch {
	case search.IsProven(n.beta):
		return 0, false
	case n.depth < razorDepth && estimate+razorMargin*(n.depth+onePly)/onePly <= n.alpha:
		return w.leaf(estimate, n.beta, n.ply), true
	case n.mood == threatened:
		return 0, false
	case n.depth < futilityDepth && estimate-futilityMargin*n.depth/onePly >= n.beta:
		return estimate, true
	case n.depth >= nullDepth && n.mood == calm && estimate >= n.beta+nullMargin && w.lastMove(0) != noPoint:
		// A stone never hurts, so what holds after a pass holds after a move.
		w.pass()
		score = -w.search(-n.beta, -n.alpha, n.depth-nullReduction-n.depth/4, n.ply+1, false)
		w.pop()
		return min(score, search.MaxEstimate), score >= n.beta
	}
	return 0, false
}

// tryRest tries the moves other than first, best rank first, until one refutes.
// Unlikely moves are skipped only once one is known not to lose, so a loss is always proven.
func (w *worker) tryRest(n *node, first point) {
	pk := &w.pickers[n.ply]
	top := w.rank(pk, n.mood)
	most, pruned := countBase+countPerPly*n.depth/onePly, false
	for {
		if !search.IsLoss(n.best) && n.mood != threatened {
			if n.tried >= most {
				return
			}
			if !pruned {
				pk.dropBelow(top - gapBase - gapPerPly*n.depth/onePly)
				pruned = true
			}
		}
		if len(pk.moves) == 0 {
			return
		}
		move := pk.next()
		if p := pointIn(move); p != first && w.legal(p, w.side) && w.try(n, p, n.reduction(top-rankIn(move))) {
			return
		}
	}
}

// reduction returns how much less deeply to try a move that ranks gap below the best.
func (n *node) reduction(gap int) int {
	if n.tried == 0 || n.depth <= onePly {
		return 0
	}
	r := gap*gapReduction/nnue.RankOne + log16(n.depth/onePly)*log16(n.tried+1)*lateReduction/256
	switch {
	case n.principal():
		r -= pvRelief
	case n.expectCut:
		r += cutReduction
	}
	return max(r, 0)
}

// try searches the move on p, and reports whether the node needs no other.
func (w *worker) try(n *node, p point, reduction int) (done bool) {
	score := w.scoreMove(n, p, reduction)
	if w.stopped {
		return true
	}
	n.tried++
	n.best = max(n.best, score)
	if score > n.alpha {
		n.bestMove = p
	}
	bonus := min(historyBonus*n.depth/onePly, historyLimit/4)
	if score >= n.beta {
		w.remember(p, bonus)
		return true
	}
	if score <= n.alpha && n.expectCut {
		w.remember(p, -bonus/2)
	}
	n.alpha = max(n.alpha, score)
	return false
}

// scoreMove returns the score of the move on p, or a bound on it outside the node's window.
func (w *worker) scoreMove(n *node, p point, reduction int) int {
	depth, isFour := n.depth-onePly, w.threat(p, w.side) >= plainFour
	if n.mood == threatened && !isFour {
		depth = n.depth - defenceCost
	}
	mayGlance := !isFour && (n.tried > 0 || !n.principal()) && !search.IsProven(n.alpha) &&
		(depth <= reduction || depth-reduction < futilityDepth && !w.shapes[p.index()].hasOpenThree(w.side))
	w.begin(p)
	w.countNode()
	// Most moves are refuted by the estimate alone, and never need completing.
	if mayGlance {
		if score := -w.judge(); score+futilityMargin*max(depth-reduction, 0)/onePly <= n.alpha {
			w.pop()
			return score
		}
	}
	if depth > 0 {
		w.table.Prefetch(w.key())
	}
	w.complete()
	score := w.scoreReply(n, depth, reduction)
	w.undo()
	return score
}

// scoreReply is principal variation search: a later move gets the full depth
// and window only after a cheaper search has shown it to be better.
func (w *worker) scoreReply(n *node, depth, reduction int) (score int) {
	ply, better := n.ply+1, true
	if reduction > 0 && depth > 0 {
		score = -w.search(-n.alpha-1, -n.alpha, depth-reduction, ply, true)
		better = score > n.alpha
	}
	if better && (n.tried > 0 || !n.principal()) {
		score = -w.search(-n.alpha-1, -n.alpha, depth, ply, !n.expectCut)
		better = score > n.alpha
	}
	if better && n.principal() {
		score = -w.search(-n.beta, -n.alpha, depth, ply, false)
	}
	return score
}

// remember moves p's history towards its limit, in the direction of bonus.
func (w *worker) remember(p point, bonus int) {
	h := &w.history[w.side&1][p.index()]
	*h += int16(bonus - int(*h)*max(bonus, -bonus)/historyLimit)
}
