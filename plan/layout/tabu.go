package layout

import (
	"math"
	"slices"

	"example.com/luoshu.git/plan/internal/search"
)

// Tabu search always makes the best swap, even one that does harm, and then for
// a while forbids the parts to go back, so it climbs out of a dead end. That
// while is drawn at random, as in Taillard's robust tabu search.
//
// To rate every swap at every step, it keeps a table of what each part would
// cost on each site if the others stayed put.

type tabuSearch struct {
	*model
	random *search.Rand
	fine   int64 // for a clash; more than any swap can save

	site      []int
	price     [][]int64 // by part and site, fines included; 0 for blanks
	bonds     [][]int64 // by two parts, fines included; 0 for blanks
	bannedTil [][]int   // by part and site: the step until which it may not go there
	own, pull []int64   // scratch space, by part and by site
}

func (m *model) newTabuSearch(random *search.Rand) *tabuSearch {
	return &tabuSearch{
		model: m, random: random, fine: 2*m.dearestPart() + 1,
		price: zeros[int64](m.sites, m.sites), bonds: zeros[int64](m.parts, m.sites), bannedTil: zeros[int](m.parts, m.sites),
		own: make([]int64, m.sites), pull: make([]int64, m.sites),
	}
}

// dearestPart returns a bound on what one part can cost.
func (m *model) dearestPart() (most int64) {
	for a := range m.parts {
		cost := slices.Max(m.alone[a])
		for _, l := range m.layers {
			cost += l.farthest * l.load[a]
		}
		most = max(most, cost)
	}
	return most
}

// stepWork is the work of one step.
func (t *tabuSearch) stepWork() int64 {
	return int64(t.parts*t.sites*(1+len(t.layers))/2) + int64(t.sites)*t.changeWork()/3
}

// improve returns the best placement within some steps of a start. It tells
// goOn of each few steps before it takes them.
func (t *tabuSearch) improve(start []int, steps int, goOn func(steps int) bool) placement {
	const stride = 16
	t.reset(start)
	best := t.rate(start)
	score := best.cost + t.fine*int64(best.clashes)
	record := score
	for step := 1; step <= steps && (step%stride != 1 || goOn(min(stride, steps-step+1))); step++ {
		a, b, change := t.bestSwap(step, record-score)
		if a == b {
			continue
		}
		t.ban(a, step)
		t.ban(b, step)
		t.swap(a, b)
		if score += change; score < record {
			record = score
			copy(best.site, t.site)
		}
	}
	return t.rate(best.site)
}

func (t *tabuSearch) ban(a, step int) {
	if a < t.parts {
		t.bannedTil[a][t.site[a]] = step + 2 + t.random.IntN(t.sites)
	}
}

// bestSwap returns the best swap that is allowed, or that changes the score by
// less than toRecord. A swap is banned if it takes both its parts back.
func (t *tabuSearch) bestSwap(step int, toRecord int64) (bestA, bestB int, least int64) {
	least = math.MaxInt64
	site := t.site
	own, prices := t.own[:len(site)], t.price[:len(site)]
	for a, s := range site {
		own[a] = prices[a][s]
	}
	for a, s := range site[:t.parts] {
		price, bonds := prices[a], t.bonds[a][:len(site)]
		for b := a + 1; b < len(site); b++ {
			change := price[site[b]] - own[a] + prices[b][s] - own[b] + bonds[b]
			if change < least && (change < toRecord || !t.banned(a, b, step)) {
				bestA, bestB, least = a, b, change
			}
		}
	}
	return bestA, bestB, least
}

func (t *tabuSearch) banned(a, b, step int) bool {
	return t.bannedTil[a][t.site[b]] > step && (b >= t.parts || t.bannedTil[b][t.site[a]] > step)
}

func (t *tabuSearch) reset(start []int) {
	t.site = append(t.site[:0], start...)
	for a := range t.parts {
		clear(t.bannedTil[a])
		for s := range t.sites {
			t.price[a][s] = t.alone[a][s] + t.fine*int64(t.bar(a, s))
		}
		for _, l := range t.layers {
			for _, link := range l.links[a] {
				addMultiple(t.price[a], link.weight, l.toward[t.site[link.part]])
			}
		}
		t.rebond(a)
	}
	for a := range t.parts {
		t.fineRivals(a, t.fine)
	}
}

func (t *tabuSearch) swap(a, b int) {
	from, to := t.site[a], t.site[b]
	for i := range t.layers {
		l := &t.layers[i]
		for s, before := range l.toward[from] {
			t.pull[s] = l.toward[to][s] - before
		}
		for other, weights := range l.weight {
			weight := weights[a]
			if b < t.parts {
				weight -= weights[b]
			}
			if weight != 0 {
				addMultiple(t.price[other], weight, t.pull)
			}
		}
	}
	t.fineRivals(a, -t.fine)
	t.fineRivals(b, -t.fine)
	t.site[a], t.site[b] = to, from
	t.fineRivals(a, t.fine)
	t.fineRivals(b, t.fine)
	t.rebond(a)
	t.rebond(b)
}

// fineRivals adds a fine to the price of each site where a rival would clash with part a.
func (t *tabuSearch) fineRivals(a int, fine int64) {
	if a >= t.parts {
		return
	}
	for _, r := range t.rivals[a] {
		for s, p := range t.points {
			t.price[r.part][s] += fine * int64(r.clash(p, t.points[t.site[a]]))
		}
	}
}

func (t *tabuSearch) rebond(a int) {
	if a >= t.parts {
		return
	}
	for b := range t.parts {
		bond := t.bond(t.site, a, b) + 2*t.fine*int64(t.clash(t.site, a, b))
		t.bonds[a][b], t.bonds[b][a] = bond, bond
	}
}

func addMultiple(sum []int64, factor int64, terms []int64) {
	sum = sum[:len(terms)]
	for i, term := range terms {
		sum[i] += factor * term
	}
}
