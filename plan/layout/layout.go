// Package layout puts parts on the sites of a circuit board, one part to a
// site, for the least weighted wire length.
//
// It is N-Queens with a price: some parts may not share a row, a column or a
// diagonal, and of the placements that keep those rules the cheapest is wanted.
// Without the rules it is the quadratic assignment problem.
package layout

import (
	"slices"

	"example.com/luoshu.git/plan"
)

// The limits of a problem. They keep every cost exact in a float64.
const (
	MaxSites  = 1024 // of a board, and the size of matrices
	MaxWires  = 20_000
	MaxWeight = 1_000_000 // of a wire
	MaxRules  = 2_000
	maxCost   = 1 << 53
)

// A Problem is a [Board] or a pair of [Matrices].
type Problem interface {
	validate() error
	// obstacle returns a reason why no layout exists, if counting shows one.
	obstacle() error
	model() *model
	size() (parts, sites int)
	check(sites []int) Report
}

// A Board is a grid of sites, numbered from 0 row by row, and the parts that go
// on it. Distances are counted in steps along rows and columns.
type Board struct {
	Rows, Cols int
	Parts      int // how many; they are numbered from 0
	Wires      []Wire
	Fixed      []Pin
	Clear      []int // sites that stay empty
	Rules      []Rule
}

// A Wire links two parts. It costs its weight for each step between them.
type Wire struct {
	From, To int
	Weight   int64
}

// A Pin holds a part on a site.
type Pin struct{ Part, Site int }

// A Rule keeps each two of some parts apart.
type Rule struct {
	Parts     []int
	Lines     bool // they may not share a row or a column
	Diagonals bool // they may not share a diagonal
	Distance  int  // they are at least so many steps apart
}

// Matrices are a quadratic assignment problem as QAPLIB states it. With part i
// on site p[i], the cost is the sum of A[i][j] * B[p[i]][p[j]] over all i and j.
// Both are square and of one size, and neither need be symmetric.
type Matrices struct{ A, B [][]int64 }

// A Result is a layout that keeps every rule.
type Result struct {
	Sites  []int // of each part
	Cost   int64
	Status plan.Status
	Method plan.Method // the one that found it, or that proved it best
}

// Methods returns the methods that [Solve] takes. Only Backtrack, which Auto
// tries briefly, can prove by search that a layout is best or that none exists.
func Methods() []plan.Method {
	return []plan.Method{plan.Auto, plan.Backtrack, plan.MinConflicts, plan.Anneal, plan.Tabu}
}

func (b Board) size() (parts, sites int)    { return b.Parts, b.Rows * b.Cols }
func (m Matrices) size() (parts, sites int) { return len(m.A), len(m.A) }

func (b Board) validate() error {
	if min(b.Rows, b.Cols) < 1 || max(b.Rows, b.Cols) > MaxSites || b.Rows*b.Cols > MaxSites {
		return &plan.FieldError{Field: "Rows"}
	}
	noPart := func(part int) bool { return part < 0 || part >= b.Parts }
	noSite := func(site int) bool { return site < 0 || site >= b.Rows*b.Cols }
	badWire := func(w Wire) bool {
		return noPart(w.From) || noPart(w.To) || w.From == w.To || w.Weight < 0 || w.Weight > MaxWeight
	}
	badPin := func(p Pin) bool { return noPart(p.Part) || noSite(p.Site) }
	badRule := func(r Rule) bool {
		return slices.ContainsFunc(r.Parts, noPart) || distinct(r.Parts) < len(r.Parts) || r.Distance < 0
	}
	var pinned []int
	for _, pin := range b.Fixed {
		pinned = append(pinned, pin.Part)
	}
	switch {
	case b.Parts < 1:
		return &plan.FieldError{Field: "Parts"}
	case len(b.Wires) > MaxWires || slices.ContainsFunc(b.Wires, badWire):
		return &plan.FieldError{Field: "Wires"}
	case slices.ContainsFunc(b.Fixed, badPin) || distinct(pinned) < len(pinned):
		return &plan.FieldError{Field: "Fixed"}
	case slices.ContainsFunc(b.Clear, noSite):
		return &plan.FieldError{Field: "Clear"}
	case len(b.Rules) > MaxRules || slices.ContainsFunc(b.Rules, badRule):
		return &plan.FieldError{Field: "Rules"}
	}
	return nil
}

func (m Matrices) validate() error {
	n := len(m.A)
	badRow := func(row []int64) bool { return len(row) != n || slices.Min(row) < 0 }
	if n < 1 || n > MaxSites || slices.ContainsFunc(m.A, badRow) {
		return &plan.FieldError{Field: "A"}
	}
	if len(m.B) != n || slices.ContainsFunc(m.B, badRow) {
		return &plan.FieldError{Field: "B"}
	}
	sumA, maxB := 0.0, 1.0
	for i := range n {
		for j := range n {
			sumA, maxB = sumA+float64(m.A[i][j]), max(maxB, float64(m.B[i][j]))
		}
	}
	if max(sumA, 1)*maxB > maxCost {
		return ErrTooCostly
	}
	return nil
}

func distinct(numbers []int) int { return len(slices.Compact(slices.Sorted(slices.Values(numbers)))) }
