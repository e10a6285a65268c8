package units

import (
	"context"
	"math/bits"
	"slices"

	"example.com/luoshu.git/queens/internal/frontier"
)

// A Searcher finishes positions of one grid. It serves one goroutine at a time.
//
// Its counts cannot overflow: a kernel finds at most 32 solutions per step,
// so passing 2^64 would take one call decades.
type Searcher struct {
	grid    *Grid
	counter *frontier.Counter
	sub     subBoard
}

// NewSearcher returns a searcher that counts with an available kernel.
func (g *Grid) NewSearcher(kernel frontier.Kernel) *Searcher {
	return &Searcher{grid: g, counter: frontier.NewCounter(kernel), sub: newSubBoard(g)}
}

// Count returns the number of ways to complete a position.
func (s *Searcher) Count(ctx context.Context, p *Position) (uint64, error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if p.RowsLeft() <= frontier.MaxSide {
		return s.counter.Count(ctx, s.sub.build(p))
	}
	var total uint64
	for next := range s.grid.branches(p, s.grid.tightestRow(p)) {
		count, err := s.Count(ctx, next)
		if err != nil {
			return 0, err
		}
		total += count
	}
	return total, nil
}

// looseness ranks the rows to fill, least first. Taking tight and central rows
// first halves the tree against top-down order.
func (g *Grid) looseness(p *Position, row int) int {
	return 2*bits.OnesCount64(p.open[row]) + g.offCentre(row)*g.Size()/g.n
}

func (g *Grid) tightestFirst(p *Position, rows []int) {
	var looseness [MaxSize]int
	for _, row := range rows {
		looseness[row] = g.looseness(p, row)
	}
	slices.SortStableFunc(rows, func(a, b int) int { return looseness[a] - looseness[b] })
}

func (g *Grid) tightestRow(p *Position) int {
	best := bits.TrailingZeros64(p.rows)
	for row := range members(p.rows) {
		if g.looseness(p, row) < g.looseness(p, best) {
			best = row
		}
	}
	return best
}
