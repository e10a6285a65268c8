package joins

import (
	"context"
	"math/bits"

	"example.com/luoshu.git/plan/internal/search"
)

// The rows of a set of tables do not depend on the order that joined them. So
// the best plan for a set is a join of the best plans of two of its parts, and
// dynamic programming works up from single tables to the whole query.
//
// Sets are taken in the order of their bits as numbers, which puts each after
// all its parts. Only connected sets ever get a plan.

// An entry is the best plan so far for one set.
type entry struct {
	rows, cost float64
	left       uint32 // the set on the left of its last join; 0 if it has no plan
	earlier    uint32 // the tables that must come before any of the set
}

type dynamic struct {
	*graph
	best    []entry // by set
	ceiling float64 // the cost of a known plan, which no part of a better one exceeds
	steps   int64
}

// dynamic returns the best plan, if it finishes within the budget.
func (g *graph) dynamic(ctx context.Context, budget search.Budget, bushy bool, known candidate) (best candidate, finished bool) {
	const stride = 1 << 16
	d := dynamic{graph: g, best: make([]entry, 1<<g.n), ceiling: known.ceiling()}
	for table, t := range g.tables {
		d.best[1<<table] = entry{rows: t.rows, left: 1 << table, earlier: uint32(t.earlier.low)}
	}
	all, nextLook := uint32(len(d.best)-1), int64(stride)
	for s := uint32(1); s < all; s++ {
		if d.best[s].left == 0 || d.best[s].cost > d.ceiling {
			continue
		}
		if bushy {
			d.joinToSets(s)
		} else {
			d.joinToTables(s)
		}
		if d.steps >= nextLook {
			if nextLook = d.steps + stride; budget.Spent(ctx, d.steps) >= 1 {
				return known, false
			}
		}
	}
	if d.best[all].left == 0 {
		return known, true
	}
	return candidate{d.tree(all), d.best[all].cost}, true
}

func (d *dynamic) neighbours(s uint32) uint32 { return uint32(d.around(set{low: uint64(s)}).low) }

func (d *dynamic) joinToTables(s uint32) {
	for next := d.neighbours(s); next != 0; next &= next - 1 {
		d.offer(s, next&-next)
	}
}

// joinToSets joins a set to each linked set whose tables are all below its own
// last one. Those are finished, and so each pair of sets meets once.
func (d *dynamic) joinToSets(s uint32) {
	barred := s | ^uint32(0)<<(bits.Len32(s)-1)
	for seeds := d.neighbours(s) &^ barred; seeds != 0; seeds &= seeds - 1 {
		seed := seeds & -seeds
		barred |= seed
		d.grow(s, seed, seed, barred)
	}
}

// grow offers s with a connected set, and with each that grows from it through
// the tables last added and avoids the barred ones. This is Moerkotte and
// Neumann's enumeration, which never looks at a set that is not connected.
func (d *dynamic) grow(s, other, added, barred uint32) {
	d.offerEitherWay(s, other)
	if ^barred == 0 {
		return
	}
	frontier := d.neighbours(added) &^ barred
	for more := frontier; more != 0; more = (more - 1) & frontier {
		d.grow(s, other|more, more, barred|frontier)
	}
}

// offerEitherWay puts the larger set on the left, where the rules allow.
func (d *dynamic) offerEitherWay(a, b uint32) {
	if bits.OnesCount32(b) >= bits.OnesCount32(a) && d.best[b].earlier&a == 0 || d.best[a].earlier&b != 0 {
		a, b = b, a
	}
	d.offer(a, b)
}

// offer keeps the join of two sets if it is allowed and the best for their union.
func (d *dynamic) offer(left, right uint32) {
	d.steps++
	l, r, union := &d.best[left], &d.best[right], &d.best[left|right]
	if l.left == 0 || r.left == 0 || l.earlier&right != 0 {
		return
	}
	if union.left == 0 || !isCount(union.rows) {
		union.rows = d.rows(&result{tables: set{low: uint64(left)}, rows: l.rows}, &result{tables: set{low: uint64(right)}, rows: r.rows})
	}
	if cost := l.cost + r.cost + union.rows; union.left == 0 || cost < union.cost {
		union.cost, union.left, union.earlier = cost, left, l.earlier|r.earlier
	}
}

func (d *dynamic) tree(s uint32) *Tree {
	if left := d.best[s].left; left != s {
		return &Tree{Left: d.tree(left), Right: d.tree(s &^ left)}
	}
	return &Tree{Table: bits.TrailingZeros32(s)}
}
