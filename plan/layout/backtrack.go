package layout

import (
	"cmp"
	"context"
	"slices"

	"example.com/luoshu.git/plan/internal/search"
)

// Backtracking places one part after another, as it places queens, and turns
// back when a part has no site left or the layout cannot beat the best so far.
//
// The second test is Gilmore and Lawler's bound. A waiting part on a free site
// costs at least its wires to the placed parts, plus half its other wires laid
// out as well as they could be: the heaviest to the nearest free site, and so
// on. No layout costs less than the cheapest way to give each a site at those
// prices. Prices are doubled to keep the halves whole.

type backtracker struct {
	*model
	ctx    context.Context
	budget search.Budget
	work   int64
	best   placement

	site     []int     // of each part, or unplaced
	taken    []bool    // by site
	toPlaced [][]int64 // by part and site: its cost there, to the placed parts
	attacks  [][]int   // by part and site: its clashes there, with the placed parts

	heaviest [][][]link // by layer and part
	assigner *assigner

	// Scratch space, which each bound overwrites.
	waiting, free      []int
	price              [][]int64
	weights, distances [][]int64
}

// backtrack looks for a placement better than one that is known, and reports
// whether it has tried all.
func (m *model) backtrack(ctx context.Context, budget search.Budget, known placement) (best placement, exhausted bool) {
	t := backtracker{
		model: m, ctx: ctx, budget: budget, best: known,
		site: slices.Repeat([]int{unplaced}, m.parts), taken: make([]bool, m.sites),
		toPlaced: table(m.parts, m.sites, func(a, s int) int64 { return m.alone[a][s] }),
		attacks:  table(m.parts, m.sites, m.bar),
		assigner: newAssigner(m.sites), price: zeros[int64](m.parts, m.sites),
		weights: make([][]int64, m.parts), distances: make([][]int64, m.sites),
	}
	for _, l := range m.layers {
		heaviest := make([][]link, m.parts)
		for a, links := range l.links {
			heaviest[a] = slices.SortedFunc(slices.Values(links), func(x, y link) int { return cmp.Compare(y.weight, x.weight) })
		}
		t.heaviest = append(t.heaviest, heaviest)
	}
	exhausted = t.extend(m.fixedCost)
	return t.best, exhausted
}

// A choice is a site to try, with a doubled bound on the layouts that follow.
type choice struct {
	site  int
	bound int64
}

// extend tries every way to place the waiting parts, unless the budget ends.
func (t *backtracker) extend(cost int64) (exhausted bool) {
	t.survey()
	if len(t.waiting) == 0 {
		t.best.keep(&placement{site: slices.Concat(t.site, t.free), cost: cost})
		return true
	}
	t.work += int64(len(t.waiting) * len(t.free) * (len(t.waiting)/2 + 6))
	if t.budget.Spent(t.ctx, t.work) >= 1 {
		return false
	}
	t.setPrices()
	bound := 2*cost + t.assigner.leastSum(t.price[:len(t.waiting)], len(t.free), t.ceiling()-2*cost)
	if bound >= t.ceiling() {
		return true
	}
	a, choices := t.fewestChoices(bound)
	for _, c := range choices {
		if c.bound >= t.ceiling() {
			break
		}
		added := t.toPlaced[a][c.site]
		t.mark(a, c.site, +1)
		exhausted := t.extend(cost + added)
		t.mark(a, c.site, -1)
		if !exhausted {
			return false
		}
	}
	return true
}

// ceiling is the least doubled bound that rules out a better placement.
func (t *backtracker) ceiling() int64 {
	if t.best.clashes > 0 {
		return forbidden / 2
	}
	return 2*t.best.cost - 1
}

func (t *backtracker) survey() {
	t.waiting, t.free = t.waiting[:0], t.free[:0]
	for a, s := range t.site {
		if s == unplaced {
			t.waiting = append(t.waiting, a)
		}
	}
	for s, taken := range t.taken {
		if !taken {
			t.free = append(t.free, s)
		}
	}
}

func (t *backtracker) setPrices() {
	for i, a := range t.waiting {
		for j, s := range t.free {
			t.price[i][j] = 2*t.toPlaced[a][s] + forbidden*int64(min(t.attacks[a][s], 1))
		}
	}
	for layer := range t.layers {
		t.listWeightsAndDistances(layer)
		for i, weights := range t.weights[:len(t.waiting)] {
			for j, distances := range t.distances[:len(t.free)] {
				for k, weight := range weights {
					t.price[i][j] += weight * distances[k]
				}
			}
		}
	}
}

// listWeightsAndDistances lists the weights among the waiting parts, falling,
// and as many distances among the free sites, rising.
func (t *backtracker) listWeightsAndDistances(layer int) {
	longest := 0
	for i, a := range t.waiting {
		t.weights[i] = t.weights[i][:0]
		for _, link := range t.heaviest[layer][a] {
			if t.site[link.part] == unplaced {
				t.weights[i] = append(t.weights[i], link.weight)
			}
		}
		longest = max(longest, len(t.weights[i]))
	}
	for j, s := range t.free {
		t.distances[j] = t.distances[j][:0]
		for others := t.layers[layer].nearest[s]; len(t.distances[j]) < longest; others = others[1:] {
			if !t.taken[others[0]] {
				t.distances[j] = append(t.distances[j], t.layers[layer].distance[s][others[0]])
			}
		}
	}
}

// fewestChoices returns the waiting part with the fewest sites that could still
// lead to a better placement, and those sites, the most promising first.
func (t *backtracker) fewestChoices(bound int64) (part int, fewest []choice) {
	part = unplaced
	var choices []choice
	for i, a := range t.waiting {
		choices = choices[:0]
		for j, s := range t.free {
			if b := bound + t.price[i][j] - t.assigner.rowShare[i] - t.assigner.colShare[j]; b < t.ceiling() && t.attacks[a][s] == 0 {
				choices = append(choices, choice{s, b})
			}
		}
		if part == unplaced || t.urgency(a, choices) > t.urgency(part, fewest) {
			part, fewest, choices = a, choices, fewest
		}
	}
	slices.SortStableFunc(fewest, func(x, y choice) int { return cmp.Compare(x.bound, y.bound) })
	return part, fewest
}

// urgency favours a part with few choices, and one with many wires or rivals,
// whose site says most about the rest.
func (t *backtracker) urgency(a int, choices []choice) float64 {
	return float64(t.layers[0].load[a]+int64(len(t.rivals[a]))+1) / float64(len(choices)*len(choices))
}

// mark puts a part on a site, for a sign of +1, or takes it off again.
func (t *backtracker) mark(a, s, sign int) {
	t.site[a], t.taken[s] = s, sign > 0
	if sign < 0 {
		t.site[a] = unplaced
	}
	for _, l := range t.layers {
		for other, weights := range l.weight {
			if weights[a] != 0 && t.site[other] == unplaced {
				addMultiple(t.toPlaced[other], int64(sign)*weights[a], l.toward[s])
			}
		}
	}
	for _, r := range t.rivals[a] {
		for other, p := range t.points {
			t.attacks[r.part][other] += sign * r.clash(p, t.points[s])
		}
	}
}
