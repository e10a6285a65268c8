package layout

import (
	"math"
	"slices"
)

// A placement is the site of each part of a model, blanks included, with its
// cost and its number of clashes.
type placement struct {
	site    []int
	cost    int64
	clashes int
}

// nothing is worse than any placement.
func nothing() placement { return placement{cost: math.MaxInt64, clashes: math.MaxInt} }

func (p *placement) beats(q *placement) bool {
	return p.clashes < q.clashes || p.clashes == q.clashes && p.cost < q.cost
}

// keep copies another placement if that is better.
func (p *placement) keep(q *placement) {
	if q.beats(p) {
		*p = placement{append(p.site[:0], q.site...), q.cost, q.clashes}
	}
}

func (p *placement) swap(a, b int, cost int64, clashes int) {
	p.site[a], p.site[b] = p.site[b], p.site[a]
	p.cost += cost
	p.clashes += clashes
}

func (m *model) rate(site []int) placement {
	p := placement{site: slices.Clone(site), cost: m.fixedCost}
	for a, s := range site[:m.parts] {
		p.cost += m.alone[a][s]
		p.clashes += m.bar(a, s)
		for _, l := range m.layers {
			for _, link := range l.links[a] {
				if link.part < a {
					p.cost += link.weight * l.distance[s][site[link.part]]
				}
			}
		}
		for _, r := range m.rivals[a] {
			if r.part < a {
				p.clashes += r.clash(m.points[s], m.points[site[r.part]])
			}
		}
	}
	return p
}

func (m *model) bar(a, s int) int {
	if m.barred[a][s] {
		return 1
	}
	return 0
}

// change returns what swapping part a with b, which may be a blank, adds to the
// cost and to the clashes.
func (m *model) change(site []int, a, b int) (cost int64, clashes int) {
	cost, clashes = m.moveChange(site, a, b)
	if b < m.parts {
		moreCost, moreClashes := m.moveChange(site, b, a)
		cost, clashes = cost+moreCost+m.bond(site, a, b), clashes+moreClashes+2*m.clash(site, a, b)
	}
	return cost, clashes
}

// moveChange is the change if a went to b's site and b stayed, where they would
// neither cost nor clash.
func (m *model) moveChange(site []int, a, b int) (cost int64, clashes int) {
	from, to := site[a], site[b]
	cost, clashes = m.alone[a][to]-m.alone[a][from], m.bar(a, to)-m.bar(a, from)
	for i := range m.layers {
		l := &m.layers[i]
		before, after := l.distance[from], l.distance[to]
		for _, link := range l.links[a] {
			cost += link.weight * (after[site[link.part]] - before[site[link.part]])
		}
	}
	for _, r := range m.rivals[a] {
		at := m.points[site[r.part]]
		clashes += r.clash(m.points[to], at) - r.clash(m.points[from], at)
	}
	return cost, clashes
}

// bond is what two parts cost each other before a swap and after it. The two
// moves of a swap, each rated as if the other part stayed, miss just that.
func (m *model) bond(site []int, a, b int) (cost int64) {
	s, t := site[a], site[b]
	for i := range m.layers {
		l := &m.layers[i]
		cost += l.weight[a][b] * (l.distance[s][t] + l.toward[s][t])
	}
	return cost
}

func (m *model) clash(site []int, a, b int) int {
	if len(m.rivals[a]) == 0 {
		return 0
	}
	return m.keepOffs[a][b].clash(m.points[site[a]], m.points[site[b]])
}

// changeWork is the typical work of a call of change. All budgets count work in
// one unit, about that of one wire looked at, so that they compare.
func (m *model) changeWork() int64 {
	const overhead, perRival = 12, 3
	work := 0
	for a := range m.parts {
		work += perRival * len(m.rivals[a])
		for _, l := range m.layers {
			work += len(l.links[a])
		}
	}
	return int64(overhead + work/m.parts)
}
