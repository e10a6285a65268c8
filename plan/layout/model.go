package layout

import (
	"cmp"
	"math"
	"slices"
)

// A model is a problem in the form that the searches use. It holds only the
// parts that move and the sites that are open to them, numbered anew.
//
// A placement is a permutation: the site of each part, and then the empty
// sites, as if each held a blank part. So every move is a swap.
type model struct {
	parts, sites int
	layers       []layer
	alone        [][]int64 // by part and site: the cost that no other moving part affects
	fixedCost    int64     // of the wires between fixed parts

	points   []point     // of each site; only boards have rules, and need them
	rivals   [][]rival   // of each part
	barred   [][]bool    // by part and site: it would clash with a fixed part
	keepOffs [][]keepOff // by two parts
	restore  func(placement []int) (sites []int)
}

// In a layer, parts a and b on sites s and t cost weight[a][b] * distance[s][t].
// One layer is enough unless both of a problem's matrices are asymmetric.
type layer struct {
	weight, distance [][]int64 // both 0 on the diagonal
	toward           [][]int64 // distance, transposed
	links            [][]link  // the weights that are not 0
	load             []int64   // the sum of each part's weights
	nearest          [][]int   // for each site the others, the nearest first
	farthest         int64
}

type link struct {
	part   int
	weight int64
}

type point struct{ row, col int }

// A keepOff is all that the rules ask of two parts.
type keepOff struct {
	lines, diagonals bool
	distance         int16
}

type rival struct {
	part int
	keepOff
}

func abs(x int) int { return max(x, -x) }

func (p point) steps(q point) int { return abs(p.row-q.row) + abs(p.col-q.col) }

// clash returns 1 if parts on two different sites break the rule, and else 0.
func (k keepOff) clash(p, q point) int {
	down, across := abs(p.row-q.row), abs(p.col-q.col)
	if p != q && (k.lines && down*across == 0 || k.diagonals && down == across || down+across < int(k.distance)) {
		return 1
	}
	return 0
}

func table[T any](rows, cols int, entry func(i, j int) T) [][]T {
	t, cells := make([][]T, rows), make([]T, rows*cols)
	for i := range t {
		t[i] = cells[i*cols : (i+1)*cols]
		for j := range cols {
			t[i][j] = entry(i, j)
		}
	}
	return t
}

func zeros[T any](rows, cols int) [][]T { return table(rows, cols, func(_, _ int) (zero T) { return }) }

func transposed(t [][]int64) [][]int64 {
	return table(len(t), len(t), func(i, j int) int64 { return t[j][i] })
}

func newLayer(weight, distance [][]int64) layer {
	l := layer{
		weight: weight, distance: distance, toward: transposed(distance),
		links: make([][]link, len(weight)), load: make([]int64, len(weight)),
	}
	for a, row := range weight {
		row[a] = 0
		for b, w := range row {
			if w != 0 {
				l.links[a] = append(l.links[a], link{b, w})
				l.load[a] += w
			}
		}
	}
	all := table(1, len(distance), func(_, s int) int { return s })[0]
	for s := range distance {
		l.distance[s][s], l.toward[s][s] = 0, 0
		l.farthest = max(l.farthest, slices.Max(distance[s]))
		others := slices.Delete(slices.Clone(all), s, s+1)
		slices.SortFunc(others, func(x, y int) int { return cmp.Or(cmp.Compare(distance[s][x], distance[s][y]), x-y) })
		l.nearest = append(l.nearest, others)
	}
	return l
}

func (p Matrices) model() *model {
	n := len(p.A)
	symmetric := func(t [][]int64) bool { return slices.EqualFunc(t, transposed(t), slices.Equal) }
	copied := func(t [][]int64) [][]int64 { return table(n, n, func(i, j int) int64 { return t[i][j] }) }
	bothWays := func(t [][]int64) [][]int64 { return table(n, n, func(i, j int) int64 { return t[i][j] + t[j][i] }) }
	m := &model{
		parts: n, sites: n, rivals: make([][]rival, n), barred: zeros[bool](n, n), restore: slices.Clone[[]int],
		alone: table(n, n, func(a, s int) int64 { return p.A[a][a] * p.B[s][s] }),
	}
	switch {
	case symmetric(p.B):
		m.layers = []layer{newLayer(bothWays(p.A), copied(p.B))}
	case symmetric(p.A):
		m.layers = []layer{newLayer(copied(p.A), bothWays(p.B))}
	default:
		m.layers = []layer{newLayer(copied(p.A), copied(p.B)), newLayer(transposed(p.A), transposed(p.B))}
	}
	return m
}

func (b Board) model() *model {
	pinned := b.pinnedSites()
	open := b.sitesBut(slices.Concat(b.Clear, pinned))
	var moving []int
	for part, site := range pinned {
		if site == unplaced {
			moving = append(moving, part)
		}
	}
	m := &model{parts: len(moving), sites: len(open)}
	for _, site := range open {
		m.points = append(m.points, b.point(site))
	}
	m.addWires(b, moving)
	m.addRules(b, moving)
	m.restore = func(placement []int) []int {
		sites := slices.Clone(pinned)
		for a, part := range moving {
			sites[part] = open[placement[a]]
		}
		return sites
	}
	return m
}

func (b Board) point(site int) point { return point{site / b.Cols, site % b.Cols} }

func (m *model) addWires(b Board, moving []int) {
	weight := zeros[int64](b.Parts, b.Parts)
	for _, wire := range b.Wires {
		weight[wire.From][wire.To] += wire.Weight
		weight[wire.To][wire.From] += wire.Weight
	}
	m.layers = []layer{newLayer(
		table(m.parts, m.parts, func(i, j int) int64 { return weight[moving[i]][moving[j]] }),
		table(m.sites, m.sites, func(s, t int) int64 { return int64(m.points[s].steps(m.points[t])) }),
	)}
	m.alone = zeros[int64](m.parts, m.sites)
	for i, pin := range b.Fixed {
		at := b.point(pin.Site)
		for _, other := range b.Fixed[:i] {
			m.fixedCost += weight[pin.Part][other.Part] * int64(at.steps(b.point(other.Site)))
		}
		for a, part := range moving {
			for s, p := range m.points {
				m.alone[a][s] += weight[pin.Part][part] * int64(at.steps(p))
			}
		}
	}
}

func (m *model) addRules(b Board, moving []int) {
	asked := zeros[keepOff](b.Parts, b.Parts)
	for _, rule := range b.Rules {
		distance := int16(min(rule.Distance, math.MaxInt16))
		for _, part := range rule.Parts {
			for _, other := range rule.Parts {
				k := &asked[part][other]
				*k = keepOff{k.lines || rule.Lines, k.diagonals || rule.Diagonals, max(k.distance, distance)}
			}
		}
	}
	m.keepOffs = table(m.parts, m.parts, func(i, j int) keepOff { return asked[moving[i]][moving[j]] })
	m.rivals = make([][]rival, m.parts)
	for a, row := range m.keepOffs {
		for other, k := range row {
			if other != a && k != (keepOff{}) {
				m.rivals[a] = append(m.rivals[a], rival{other, k})
			}
		}
	}
	m.barred = table(m.parts, m.sites, func(a, s int) bool {
		return slices.ContainsFunc(b.Fixed, func(pin Pin) bool {
			k := asked[moving[a]][pin.Part]
			return k != keepOff{} && k.clash(m.points[s], b.point(pin.Site)) > 0
		})
	})
}
