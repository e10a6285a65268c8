package layout

import (
	"context"
	"slices"

	"example.com/luoshu.git/plan/internal/search"
)

// One long tabu search stays in one valley. So it runs many times, briefly, each
// time from a mix of two earlier results. When a population of results stops
// improving, a new one starts from scratch.

// A regime says how many results a population holds, and how many steps per part each search takes.
type regime struct{ size, stepsPerPart int }

// Problems with much structure want many short searches, and random ones fewer
// and longer ones, so the regimes take turns.
var regimes = []regime{{50, 1}, {30, 2}, {80, 1}, {20, 8}, {10, 24}}

type breeder struct {
	*tabuSearch
	best placement
	goOn func(steps int) bool
}

// breed returns the best placement found within the budget.
func (m *model) breed(ctx context.Context, random *search.Rand, budget search.Budget) placement {
	b := breeder{tabuSearch: m.newTabuSearch(random), best: nothing()}
	work, stepWork := int64(0), b.stepWork()
	b.goOn = func(steps int) bool {
		work += int64(steps) * stepWork
		return budget.Spent(ctx, work) < 1
	}
	for i := 0; i == 0 || b.goOn(0); i++ {
		b.evolve(regimes[i%len(regimes)])
	}
	return b.best
}

func (b *breeder) evolve(r regime) {
	var population []placement // the best first
	for failures := 0; failures < 2*r.size; failures++ {
		child := b.improve(b.start(population, r.size), r.stepsPerPart*b.parts, b.goOn)
		b.best.keep(&child)
		// Setting up a search takes as long as half a step for each part.
		if !b.goOn(b.parts/2 + 1) {
			return
		}
		place := 0
		for place < len(population) && population[place].beats(&child) {
			place++
		}
		if twin := place < len(population) && !child.beats(&population[place]); twin || place == r.size {
			continue
		}
		population = slices.Insert(population, place, child)
		population, failures = population[:min(len(population), r.size)], 0
	}
}

// start returns a random placement until the population is full, and then one
// that takes each part's site from one of two members where it can.
func (b *breeder) start(population []placement, full int) []int {
	order := b.random.Perm(b.sites)
	if len(population) < full {
		return order
	}
	parents := [2][]int{population[b.random.IntN(full)].site, population[b.random.IntN(full)].site}
	child, taken := make([]int, b.sites), make([]bool, b.sites)
	var homeless []int
	for _, a := range order {
		if s := parents[b.random.IntN(2)][a]; a < b.parts && !taken[s] {
			child[a], taken[s] = s, true
		} else {
			homeless = append(homeless, a)
		}
	}
	for s := range taken {
		if !taken[s] {
			child[homeless[0]], homeless = s, homeless[1:]
		}
	}
	return child
}
