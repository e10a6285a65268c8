package joins

import (
	"math"
	"math/big"
	"slices"

	"example.com/luoshu.git/plan"
)

// This file rates a plan straight from the query. It shares no code with the
// searches, whose results it verifies.

// A Report says what a plan costs and which rules it breaks.
type Report struct {
	Tree *Tree // a copy of the plan, with its rows
	Cost float64
	// CrossProducts are the joins of Tree that no condition links. In a measured
	// query, a cross product has the product of the rows of its connected parts.
	CrossProducts []*Tree
	// OutOfOrder are those of Query.Before that the plan breaks.
	OutOfOrder []Precedence
}

// Valid reports whether the plan keeps every rule.
func (r Report) Valid() bool { return len(r.CrossProducts)+len(r.OutOfOrder) == 0 }

// Check rates a plan, linear or bushy, which must hold each table once. It fails
// only with a [plan.FieldError] or an [UnmeasuredError].
func Check(q Query, tree *Tree) (Report, error) {
	if err := q.validate(); err != nil {
		return Report{}, err
	}
	seen := make([]bool, len(q.Rows))
	if !markLeaves(tree, seen, 0) || slices.Contains(seen, false) {
		return Report{}, &plan.FieldError{Field: "tree"}
	}
	var r Report
	r.Tree = r.rate(q, tree)
	order := tree.Tables()
	for _, p := range q.Before {
		if slices.Index(order, p.First) > slices.Index(order, p.Then) {
			r.OutOfOrder = append(r.OutOfOrder, p)
		}
	}
	return r, nil
}

// markLeaves reports whether the tree is well formed, and has no table twice.
func markLeaves(t *Tree, seen []bool, depth int) bool {
	switch {
	case t == nil || depth >= len(seen):
		return false
	case !t.Leaf():
		return markLeaves(t.Left, seen, depth+1) && markLeaves(t.Right, seen, depth+1)
	case t.Right != nil || t.Table < 0 || t.Table >= len(seen) || seen[t.Table]:
		return false
	}
	seen[t.Table] = true
	return true
}

func (r *Report) rate(q Query, t *Tree) *Tree {
	if t.Leaf() {
		return &Tree{Table: t.Table, Rows: q.Rows[t.Table]}
	}
	rated := &Tree{Left: r.rate(q, t.Left), Right: r.rate(q, t.Right), Rows: q.rowsOf(t.Tables())}
	r.Cost += rated.Rows
	if len(q.Between(t.Left, t.Right)) == 0 {
		r.CrossProducts = append(r.CrossProducts, rated)
	}
	return rated
}

// Between returns the indexes of the conditions that link two trees.
func (q Query) Between(left, right *Tree) (indexes []int) {
	a, b := left.Tables(), right.Tables()
	for i, j := range q.Joins {
		if slices.Contains(a, j.Left) && slices.Contains(b, j.Right) || slices.Contains(a, j.Right) && slices.Contains(b, j.Left) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (q Query) rowsOf(tables []int) float64 {
	if q.Measured != nil {
		return q.measuredRowsOf(tables)
	}
	product := big.NewFloat(1).SetPrec(128) // a float64 could overflow on the way
	for _, table := range tables {
		product.Mul(product, big.NewFloat(q.Rows[table]))
	}
	for _, j := range q.Joins {
		if slices.Contains(tables, j.Left) && slices.Contains(tables, j.Right) {
			product.Mul(product, big.NewFloat(j.Selectivity))
		}
	}
	rows, _ := product.Float64()
	return rows
}

func (q Query) measuredRowsOf(tables []int) float64 {
	part := map[int]uint64{} // the connected part that each table is in
	for _, table := range tables {
		part[table] = 1 << table
	}
	for _, j := range q.Joins {
		if left, right := part[j.Left], part[j.Right]; left != 0 && right != 0 {
			for _, table := range tables {
				if part[table] == left || part[table] == right {
					part[table] = left | right
				}
			}
		}
	}
	rows := 1.0
	for _, table := range tables {
		if own := uint64(1) << table; part[table] == own {
			rows = math.Min(rows*q.Rows[table], math.MaxFloat64)
		} else if part[table]>>table == 1 { // once for each part, at its last table
			rows = math.Min(rows*q.Measured[part[table]], math.MaxFloat64)
		}
	}
	return rows
}
