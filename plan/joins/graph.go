package joins

import (
	"math"
	"slices"
)

// A graph is a query in the form that the searches use.
type graph struct {
	n           int
	measured    map[uint64]float64
	tables      []result
	selectivity [][]float64 // of all the conditions on two tables together
}

// A result is what the searches know of the join of some tables.
type result struct {
	tables     set
	neighbours set // the tables that a condition links to any of them
	earlier    set // the tables that must come before any of them
	rows, cost float64
}

func newGraph(q Query) *graph {
	n := len(q.Rows)
	g := &graph{n: n, measured: q.Measured}
	for table, rows := range q.Rows {
		g.tables = append(g.tables, result{tables: only(table), rows: rows})
		g.selectivity = append(g.selectivity, slices.Repeat([]float64{1}, n))
	}
	for _, j := range q.Joins {
		for _, end := range [][2]int{{j.Left, j.Right}, {j.Right, j.Left}} {
			g.tables[end[0]].neighbours = g.tables[end[0]].neighbours.union(only(end[1]))
			g.selectivity[end[0]][end[1]] *= j.Selectivity
		}
	}
	for _, p := range q.Before {
		g.tables[p.Then].earlier = g.tables[p.Then].earlier.union(only(p.First))
	}
	for _, via := range g.tables { // what is earlier than an earlier table is earlier too
		for i, t := range g.tables {
			if t.earlier.meets(via.tables) {
				g.tables[i].earlier = t.earlier.union(via.earlier)
			}
		}
	}
	return g
}

// around returns the tables outside a set that a condition links to it.
func (g *graph) around(s set) (neighbours set) {
	for table := range s.all {
		neighbours = neighbours.union(g.tables[table].neighbours)
	}
	return neighbours.without(s)
}

// join returns the result of joining two others, which must be linked.
func (g *graph) join(left, right *result) result {
	rows := g.rows(left, right)
	return result{
		left.tables.union(right.tables), left.neighbours.union(right.neighbours), left.earlier.union(right.earlier),
		rows, left.cost + right.cost + rows,
	}
}

func (g *graph) rows(left, right *result) float64 {
	if g.measured != nil {
		return g.measured[left.tables.low|right.tables.low]
	}
	rows := left.rows
	for b := range right.tables.all {
		neighbours := g.tables[b].neighbours
		for a := range neighbours.without(neighbours.without(left.tables)).all {
			rows *= g.selectivity[b][a]
		}
	}
	if rows = float64(rows * right.rows); math.IsNaN(rows) { // an overflow times 0
		return 0
	}
	return rows
}

func linked(left, right *result) bool  { return left.neighbours.meets(right.tables) }
func inOrder(left, right *result) bool { return !left.earlier.meets(right.tables) }

// mayFollow reports whether a table may come next in a linear plan, which may be empty.
func (g *graph) mayFollow(sofar *result, table int) bool {
	next := &g.tables[table]
	return !sofar.tables.has(table) && sofar.tables.holds(next.earlier) && (sofar.tables == set{} || linked(sofar, next))
}

// follow is join for the next table of a linear plan, which may be empty.
func (g *graph) follow(sofar *result, table int) result {
	if sofar.tables == (set{}) {
		return g.tables[table]
	}
	return g.join(sofar, &g.tables[table])
}

// obstacle returns a reason why no plan exists, if one is plain to see.
func (g *graph) obstacle() error {
	var reached, unreached, cycle set
	for next := only(0); next != (set{}); next = g.around(reached) {
		reached = reached.union(next)
	}
	first := slices.IndexFunc(g.tables, func(t result) bool { return t.earlier.meets(t.tables) })
	for table, t := range g.tables {
		unreached = unreached.union(t.tables.without(reached))
		if first >= 0 && t.earlier.has(first) && g.tables[first].earlier.has(table) {
			cycle = cycle.union(t.tables)
		}
	}
	switch {
	case unreached != set{}:
		return &DisconnectedError{slices.Collect(unreached.all)}
	case cycle != set{}:
		return &CycleError{slices.Collect(cycle.all)}
	}
	return nil
}

// A candidate is a plan that a search has found, if its tree is not nil.
type candidate struct {
	tree *Tree
	cost float64
}

func (c candidate) beats(other candidate) bool {
	return c.tree != nil && (other.tree == nil || c.cost < other.cost)
}

// ceiling returns a cost that a better plan stays under, with room for rounding.
func (c candidate) ceiling() float64 {
	if c.tree == nil {
		return math.Inf(1)
	}
	return c.cost * (1 + rounding)
}

// rounding is more than the share by which two ways to compute a cost differ.
const rounding = 1e-9
