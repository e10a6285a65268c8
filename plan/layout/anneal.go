package layout

import (
	"context"
	"math/bits"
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
	tenant    []int // the part on each site
	fine      float64
}

// anneal cools some times from a start. Its budget counts swaps tried.
func (m *model) anneal(ctx context.Context, random *search.Rand, budget search.Budget, start placement, rounds int) placement {
	w := annealer{model: m, random: random, now: m.rate(start.site), best: m.rate(start.site)}
	w.tenant = make([]int, m.sites)
	for a, s := range start.site {
		w.tenant[s] = a
	}
	cooling := w.cooling()
	cooling.Rounds, w.fine = rounds, cooling.Hot
	search.Anneal(ctx, budget, cooling, w.walk)
	return w.best
}

// annealWork is the work of one step, which on a large board waits for memory.
func (m *model) annealWork() int64 { return m.changeWork() + int64(20+m.sites/16) }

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
	return search.Cooling{Hot: float64(large), Cold: float64(small) / 10, Hurry: 0.25}
}

// pick returns a part and another part or a blank. On a large board few far
// moves succeed, so it looks among the nearest 4 sites as often as among the
// nearest 8, 16 and so on.
func (w *annealer) pick() (a, b int) {
	a = w.random.IntN(w.parts)
	others := w.layers[0].nearest[w.now.site[a]]
	reach := min(4<<w.random.IntN(bits.Len(uint(len(others)))), len(others))
	return a, w.tenant[others[w.random.IntN(reach)]]
}

func (w *annealer) walk(temperature float64, steps int) (accepted int, unbeatable bool) {
	for range steps {
		a, b := w.pick()
		cost, clashes := w.change(w.now.site, a, b)
		if float64(cost)+float64(w.fine*float64(clashes)) <= w.random.Tolerance(temperature) {
			w.now.swap(a, b, cost, clashes)
			w.tenant[w.now.site[a]], w.tenant[w.now.site[b]] = a, b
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
