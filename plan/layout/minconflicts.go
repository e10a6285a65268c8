package layout

import (
	"context"

	"example.com/luoshu.git/plan/internal/search"
)

// Min-conflicts takes a part that clashes and moves it to where it clashes
// least, and among such sites to where its wires are shortest. Once nothing
// clashes it does the same with every part until none can do better, and then
// starts again elsewhere.

// minConflicts returns the best placement that it meets. If hasty, it stops at
// the first one without a clash.
func (m *model) minConflicts(ctx context.Context, random *search.Rand, budget search.Budget, hasty bool) placement {
	const patience = 20 // rounds, while clashes remain
	best, work, workPerMove := nothing(), int64(0), m.changeWork()*int64(m.sites)
	for {
		p := m.rate(random.Perm(m.sites))
		best.keep(&p)
		for round, settled := 0, false; !settled && (round < patience || p.clashes == 0); round++ {
			before := p
			for _, a := range random.Perm(m.parts) {
				if hasty && best.clashes == 0 || budget.Spent(ctx, work) >= 1 {
					return best
				}
				if p.clashes == 0 || m.inClash(p.site, a) {
					m.moveToBestSite(&p, a, random)
					best.keep(&p)
					work += workPerMove
				}
			}
			settled = p.clashes == 0 && !p.beats(&before)
		}
	}
}

func (m *model) inClash(site []int, a int) bool {
	for _, r := range m.rivals[a] {
		if m.clash(site, a, r.part) > 0 {
			return true
		}
	}
	return m.barred[a][site[a]]
}

func (m *model) moveToBestSite(p *placement, a int, random *search.Rand) {
	partner, least, ties := a, placement{}, 1
	for b := range m.sites {
		if b == a {
			continue
		}
		var change placement
		change.cost, change.clashes = m.change(p.site, a, b)
		// While clashes remain, ties are broken at random: always to take the
		// shortest wires would go round in circles.
		if p.clashes > 0 && change.clashes == least.clashes {
			if ties++; random.IntN(ties) == 0 {
				partner, least = b, change
			}
		} else if change.beats(&least) {
			partner, least, ties = b, change, 1
		}
	}
	p.swap(a, partner, least.cost, least.clashes)
}
