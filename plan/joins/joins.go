// Package joins orders the joins of a query for the fewest intermediate rows.
//
// A plan is a tree whose leaves are the tables. Its cost is the sum of the rows
// of every join's result, the last included. Two results may be joined only if
// a join condition links them: there are no cross products.
//
// A linear plan, which adds one table at a time, gives each table a turn of its
// own as each queen gets a column. But the price of a turn depends on all the
// tables before it, which is why dynamic programming beats backtracking here.
package joins

import (
	"math"
	"slices"

	"example.com/luoshu.git/plan"
)

// The limits of a query.
const (
	MaxTables = 100
	// MaxExactTables is the most that dynamic programming takes.
	MaxExactTables = 20
	// MaxMeasuredTables is the most that a query with measured sizes may have.
	MaxMeasuredTables = 63
)

// A Query is some tables, numbered from 0, and the conditions that join them.
type Query struct {
	Rows   []float64 // of each table, after its own filters
	Joins  []Join
	Before []Precedence
	// Measured, if not nil, replaces the estimates from rows and selectivities.
	// It has the rows of the join of every connected set of two or more tables,
	// where table i is bit i.
	Measured map[uint64]float64
	// Bushy allows the results of two joins to be joined.
	Bushy bool
}

// A Join is a condition on two tables. It keeps a share of their pairs of rows,
// whatever other conditions keep.
type Join struct {
	Left, Right int
	Selectivity float64 // from 0 to 1
}

// A Precedence puts one table somewhere to the left of another in the plan.
type Precedence struct{ First, Then int }

// A Tree is a table, or the join of two trees.
type Tree struct {
	Table       int     // of a leaf
	Left, Right *Tree   // nil in a leaf
	Rows        float64 // of its result; [Solve] and [Check] fill it in
}

// Leaf reports whether the tree is a single table.
func (t *Tree) Leaf() bool { return t.Left == nil }

// Tables returns the tables from left to right.
func (t *Tree) Tables() []int {
	if t.Leaf() {
		return []int{t.Table}
	}
	return append(t.Left.Tables(), t.Right.Tables()...)
}

// Linear returns the plan that joins some tables in the given order, or nil if
// there are none.
func Linear(order []int) *Tree {
	if len(order) == 0 {
		return nil
	}
	tree := &Tree{Table: order[0]}
	for _, table := range order[1:] {
		tree = &Tree{Left: tree, Right: &Tree{Table: table}}
	}
	return tree
}

// A Result is a plan that keeps every rule.
type Result struct {
	Tree   *Tree
	Cost   float64
	Status plan.Status
	Method plan.Method // the one that found it, or that proved it best
}

// Methods returns the methods that [Solve] takes. Backtracking is for linear plans only.
func Methods() []plan.Method {
	return []plan.Method{plan.Auto, plan.Dynamic, plan.Backtrack, plan.Anneal}
}

func (q Query) validate() error {
	n := len(q.Rows)
	badPair := func(a, b int) bool { return a == b || min(a, b) < 0 || max(a, b) >= n }
	badJoin := func(j Join) bool { return badPair(j.Left, j.Right) || !isCount(j.Selectivity) || j.Selectivity > 1 }
	switch {
	case n < 1 || n > MaxTables || slices.ContainsFunc(q.Rows, func(rows float64) bool { return !isCount(rows) }):
		return &plan.FieldError{Field: "Rows"}
	case slices.ContainsFunc(q.Joins, badJoin):
		return &plan.FieldError{Field: "Joins"}
	case slices.ContainsFunc(q.Before, func(p Precedence) bool { return badPair(p.First, p.Then) }):
		return &plan.FieldError{Field: "Before"}
	case q.Measured == nil:
		return nil
	case n > MaxMeasuredTables:
		return &plan.FieldError{Field: "Measured"}
	}
	return q.validateMeasured()
}

// validateMeasured grows every connected set from a single table, a join at a time.
func (q Query) validateMeasured() error {
	var queue []uint64
	for table := range q.Rows {
		queue = append(queue, 1<<table)
	}
	g, seen := newGraph(q), map[uint64]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		for table := range g.around(set{low: queue[0]}).all {
			grown := queue[0] | 1<<table
			if rows, ok := q.Measured[grown]; !ok || !isCount(rows) {
				return &UnmeasuredError{slices.Collect(set{low: grown}.all)}
			}
			if !seen[grown] {
				queue, seen[grown] = append(queue, grown), true
			}
		}
	}
	return nil
}

func isCount(x float64) bool { return x >= 0 && x <= math.MaxFloat64 }
