package joins

import (
	"context"

	"example.com/luoshu.git/plan/internal/search"
)

// Annealing a tree regroups three neighbouring subtrees, from (A B) C to (A C) B
// or A (B C), say. Only the rows of the inner join change. The walk may start
// with joins whose sides are out of order, and then first gets rid of those.

type node struct {
	result
	parent, left, right *node
	table               int // of a leaf
}

type treeWalk struct {
	*graph
	random     *search.Rand
	root       *node
	joins      []*node
	misordered int
	best       candidate
}

func (g *graph) annealBushy(ctx context.Context, random *search.Rand, budget search.Budget, start *Tree) candidate {
	w := treeWalk{graph: g, random: random}
	w.root = w.build(start)
	w.keepIfBest()
	search.Anneal(ctx, budget, cooling, w.walk)
	return w.best
}

func (w *treeWalk) build(t *Tree) *node {
	if t.Leaf() {
		return &node{result: w.tables[t.Table], table: t.Table}
	}
	n := new(node)
	n.adopt(w.build(t.Left), w.build(t.Right))
	n.result = w.join(&n.left.result, &n.right.result)
	w.joins, w.misordered = append(w.joins, n), w.misordered+tangled(&n.left.result, &n.right.result)
	return n
}

// adopt sets a join's sides, with the larger on the left where the rules allow.
func (n *node) adopt(a, b *node) {
	if b.tables.size() > a.tables.size() && inOrder(&b.result, &a.result) || !inOrder(&a.result, &b.result) {
		a, b = b, a
	}
	n.left, n.right, a.parent, b.parent = a, b, n, n
}

// tangled returns 1 if neither of two results may come first, and else 0.
func tangled(a, b *result) int {
	if inOrder(a, b) || inOrder(b, a) {
		return 0
	}
	return 1
}

func (w *treeWalk) walk(temperature float64, steps int) (accepted int, unbeatable bool) {
	for range steps {
		if inner := w.joins[w.random.IntN(len(w.joins))]; inner != w.root && w.regroup(inner, temperature) {
			accepted++
			w.keepIfBest()
		}
	}
	return accepted, w.best.tree != nil && w.best.cost == 0
}

// regroup tries to exchange one side of a join with the join's sibling.
func (w *treeWalk) regroup(inner *node, temperature float64) (accepted bool) {
	outer := inner.parent
	stays, leaves, enters := inner.left, inner.right, outer.left
	if enters == inner {
		enters = outer.right
	}
	if w.random.IntN(2) == 0 {
		stays, leaves = leaves, stays
	}
	if !linked(&stays.result, &enters.result) {
		return false
	}
	joined := w.join(&stays.result, &enters.result)
	disorder := tangled(&stays.result, &enters.result) + tangled(&joined, &leaves.result) -
		tangled(&stays.result, &leaves.result) - tangled(&inner.result, &enters.result)
	if !w.accepts(joined.rows-inner.rows, disorder, temperature) {
		return false
	}
	inner.result, w.misordered = joined, w.misordered+disorder
	inner.adopt(stays, enters)
	outer.adopt(inner, leaves)
	for n := outer; n != nil; n = n.parent {
		n.cost = n.left.cost + n.right.cost + n.rows
	}
	return true
}

func (w *treeWalk) accepts(moreRows float64, disorder int, temperature float64) bool {
	const untangling = 0.3 // the temperature while joins are out of order
	if w.misordered > 0 {
		return float64(disorder) <= w.random.Tolerance(untangling)
	}
	return disorder == 0 && moreRows <= w.root.cost*w.random.Tolerance(temperature)
}

func (w *treeWalk) keepIfBest() {
	if w.misordered == 0 && (w.best.tree == nil || w.root.cost < w.best.cost) {
		w.best = candidate{w.root.tree(), w.root.cost}
	}
}

func (n *node) tree() *Tree {
	if n.left != nil {
		return &Tree{Left: n.left.tree(), Right: n.right.tree()}
	}
	return &Tree{Table: n.table}
}
