package balance

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/luoshu.git/magic/internal/fill"
	"example.com/luoshu.git/magic/internal/grid"
)

// dense is a store that holds every cell.
type dense []int64

func (d dense) at(cell int) int64          { return d[cell] }
func (d dense) set(cell int, number int64) { d[cell] = number }

// Complete deals the problem's numbers into its blanks at random, and balances
// the square. It returns the cells, or nil if it fails. The problem must have a
// known sum, and numbers that bring every row to that sum with none left over.
func Complete(ctx context.Context, p fill.Problem, rng *rand.Rand) []int64 {
	cells, deal := slices.Clone(p.Cells), rng.Perm(len(p.Numbers))
	for cell, blank := range p.Blank {
		if blank {
			cells[cell], deal = p.Numbers[deal[0]], deal[1:]
		}
	}
	b := balancer{n: p.Order, cells: dense(cells), excess: make([]int64, grid.LineCount(p.Order)), rng: rng}
	b.isGiven = func(cell int) bool { return !p.Blank[cell] }
	for line := range b.excess {
		b.addUp(line, p.Sum)
	}
	if !b.run(ctx) {
		return nil
	}
	return cells
}
