package joins

import "math"

// The greedy order takes next whichever table gives the fewest rows. It can be
// far from the best, but is a start for the other methods. And since adding a
// table never bars another, it finds a linear plan whenever there is one.

// greedy returns the best of the greedy orders from each first table.
func (g *graph) greedy() (best candidate) {
	for first := range g.n {
		if !g.mayFollow(&result{}, first) {
			continue
		}
		order, sofar := g.extendBy([]int{first}, func(next result, _ int) float64 { return next.rows })
		if found := (candidate{Linear(order), sofar.cost}); len(order) == g.n && found.beats(best) {
			best = found
		}
	}
	return best
}

// extendBy keeps adding to an order of one table the table that ranks lowest
// among those that may follow, while there is one.
func (g *graph) extendBy(order []int, rank func(next result, table int) float64) ([]int, result) {
	for sofar := g.tables[order[0]]; ; {
		choice, lowest := -1, math.Inf(1)
		for table := range sofar.neighbours.all {
			if !g.mayFollow(&sofar, table) {
				continue
			}
			if r := rank(g.follow(&sofar, table), table); choice < 0 || r < lowest {
				choice, lowest = table, r
			}
		}
		if choice < 0 {
			return order, sofar
		}
		order, sofar = append(order, choice), g.follow(&sofar, choice)
	}
}

// Written returns the linear plan that takes the tables as they are listed,
// except that one which nothing links to those so far waits until something
// does. It ignores Query.Before.
func Written(q Query) (*Tree, error) {
	if err := q.validate(); err != nil {
		return nil, err
	}
	q.Before = nil
	g := newGraph(q)
	if err := g.obstacle(); err != nil {
		return nil, err
	}
	order, _ := g.extendBy([]int{0}, func(_ result, table int) float64 { return float64(table) })
	return Linear(order), nil
}
