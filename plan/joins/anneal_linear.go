package joins

import (
	"context"
	"slices"

	"example.com/luoshu.git/plan/internal/search"
)

// Annealing a linear plan moves a run of tables to another place in the order.
// Costs span many powers of ten, so a change is judged as a share of the cost.

var cooling = search.Cooling{Hot: 3, Cold: 1e-5, Rounds: 8}

type orderWalk struct {
	*graph
	random *search.Rand
	best   candidate
	// An order, and the result after each number of its tables.
	order, tried          []int
	results, triedResults []result
}

func (g *graph) annealLinear(ctx context.Context, random *search.Rand, budget search.Budget, start candidate) candidate {
	w := orderWalk{
		graph: g, random: random, best: start, order: start.tree.Tables(), tried: start.tree.Tables(),
		results: make([]result, g.n+1), triedResults: make([]result, g.n+1),
	}
	w.try(0, candidate{}.ceiling())
	search.Anneal(ctx, budget, cooling, w.walk)
	return w.best
}

func (w *orderWalk) walk(temperature float64, steps int) (accepted int, unbeatable bool) {
	for range steps {
		if !w.try(w.moveRun(), w.results[w.n].cost*(1+w.random.Tolerance(temperature))) {
			continue
		}
		accepted++
		if cost := w.results[w.n].cost; cost < w.best.cost {
			w.best = candidate{Linear(w.order), cost}
		}
	}
	return accepted, w.best.cost == 0
}

// moveRun makes a new order to try, and returns where it starts to differ.
func (w *orderWalk) moveRun() int {
	copy(w.tried, w.order)
	from := w.random.IntN(w.n - 1)
	if w.random.IntN(4) == 0 { // the start matters most, and is the hardest to change
		from = 0
	}
	span := w.tried[from : from+2+w.random.IntN(1+w.random.IntN(w.n-from-1))]
	cut := [...]int{0, 1, len(span) - 1, w.random.IntN(len(span))}[w.random.IntN(4)]
	// Three reversals exchange the two sides of the cut.
	if cut > 0 {
		slices.Reverse(span[:cut])
		slices.Reverse(span[cut:])
	}
	slices.Reverse(span)
	return from
}

// try adopts the new order if it keeps the rules and costs no more than limit.
func (w *orderWalk) try(from int, limit float64) bool {
	w.triedResults[from] = w.results[from]
	for i := from; i < w.n; i++ {
		sofar := &w.triedResults[i]
		if !w.mayFollow(sofar, w.tried[i]) {
			return false
		}
		if w.triedResults[i+1] = w.follow(sofar, w.tried[i]); w.triedResults[i+1].cost > limit {
			return false
		}
	}
	copy(w.order[from:], w.tried[from:])
	copy(w.results[from:], w.triedResults[from:])
	return true
}
