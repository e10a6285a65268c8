package layout

import (
	"context"
	"slices"

	"example.com/luoshu.git/plan/internal/search"
)

// Annealing swaps random parts. A clash is allowed for a fine, which rises while
// the placement has clashes and falls while it has none, so the search keeps to
// the edge of what is legal, where the short layouts are.

type annealer struct {
	*model
	random    *search.Rand
	now, best placement
	fine      float64
}

// anneal cools some times from a start. Its budget counts swaps tried.
func (m *model) anneal(ctx context.Context, random *search.Rand, budget search.Budget, start placement, rounds int) placement {
	w := annealer{model: m, random: random, now: m.rate(start.site), best: m.rate(start.site)}
	cooling := w.cooling()
	cooling.Rounds, w.fine = rounds, cooling.Hot
	search.Anneal(ctx, budget, cooling, w.walk)
	return w.best
}

// cooling takes its scale from the changes that random swaps make: at first a
// middling one is often accepted, and in the end not even a small one.
func (w *annealer) cooling() search.Cooling {
	const samples = 1000
	var sizes []int64
	for range samples {
		a, b := w.pick()
		if cost, _ := w.change(w.now.site, a, b); cost != 0 {
			sizes = append(sizes, max(cost, -cost))
		}
	}
	if len(sizes) == 0 {
		sizes = []int64{1}
	}
	slices.Sort(sizes)
	large, small := sizes[len(sizes)*3/4], sizes[len(sizes)/50]
	return search.Cooling{Hot: float64(large), Cold: float64(small) / 10, Hurry: 0.2}
}

// pick returns a part and another part or a blank.
func (w *annealer) pick() (a, b int) {
	a, b = w.random.IntN(w.parts), w.random.IntN(w.sites-1)
	if b >= a {
		b++
	}
	return a, b
}

func (w *annealer) walk(temperature float64, steps int) (accepted int, unbeatable bool) {
	for range steps {
		a, b := w.pick()
		cost, clashes := w.change(w.now.site, a, b)
		if float64(cost)+float64(w.fine*float64(clashes)) <= w.random.Tolerance(temperature) {
			w.now.swap(a, b, cost, clashes)
			w.best.keep(&w.now)
			accepted++
		}
	}
	const growth = 1.1
	if w.now.clashes > 0 {
		w.fine = min(w.fine*growth, maxCost)
	} else {
		w.fine = max(w.fine/growth, temperature)
	}
	return accepted, false
}
