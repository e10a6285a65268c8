package joins

import (
	"context"

	"example.com/luoshu.git/plan/internal/search"
)

// Backtracking picks the first table, then the second, as it places queens row
// by row. It turns back once the joins so far and the last one, whose rows no
// order changes, cost as much as the best plan.

type backtracker struct {
	*graph
	ctx      context.Context
	budget   search.Budget
	steps    int64
	order    []int
	lastRows float64
	best     candidate
}

// backtrack looks for a linear plan that beats a known one, and reports whether it has tried all.
func (g *graph) backtrack(ctx context.Context, budget search.Budget, known candidate) (best candidate, finished bool) {
	var whole result
	for _, table := range known.tree.Tables() {
		whole = g.follow(&whole, table)
	}
	b := backtracker{graph: g, ctx: ctx, budget: budget, best: known, lastRows: whole.rows}
	finished = b.extend(result{})
	return b.best, finished
}

func (b *backtracker) extend(sofar result) (finished bool) {
	const stride = 1024
	if len(b.order) == b.n {
		if sofar.cost < b.best.cost {
			b.best = candidate{Linear(b.order), sofar.cost}
		}
		return true
	}
	if sofar.cost+b.lastRows >= b.best.cost {
		return true
	}
	for table := range b.n {
		if !b.mayFollow(&sofar, table) {
			continue
		}
		if b.steps++; b.steps%stride == 0 && b.budget.Spent(b.ctx, b.steps) >= 1 {
			return false
		}
		b.order = append(b.order, table)
		if !b.extend(b.follow(&sofar, table)) {
			return false
		}
		b.order = b.order[:len(b.order)-1]
	}
	return true
}
