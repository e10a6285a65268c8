// Package balance makes a large square magic by swapping numbers, while some
// given cells stay as they are.
//
// Swapping two numbers of one column moves their difference from one row to
// another, and changes no column. Two rows of order n offer 2ⁿ sets of such
// swaps for only about n³ amounts, so some set nearly always moves exactly the
// surplus of one row into the other. The diagonals are put right first and
// then left alone; then come the rows, then the columns.
//
// It can fail, and then proves nothing.
package balance

import (
	"context"
	"math/rand/v2"

	"example.com/luoshu.git/magic/internal/grid"
)

// A store holds the numbers of a square.
type store interface {
	at(cell int) int64
	set(cell int, number int64)
}

// A swap is two cells: the first on the line under repair, the second off it.
type swap struct{ own, other int }

type balancer struct {
	n       int
	cells   store
	isGiven func(cell int) bool
	excess  []int64 // of each line over the magic sum
	rng     *rand.Rand
	subsets subsetSearch
}

// addUp sets the excess of a line.
func (b *balancer) addUp(line int, sum int64) {
	b.excess[line] = -sum
	for i := range b.n {
		b.excess[line] += b.cells.at(grid.Line(b.n, line).Cell(i))
	}
}

func (b *balancer) swap(s swap) {
	own, other := b.cells.at(s.own), b.cells.at(s.other)
	b.change(s.own, own, other)
	b.change(s.other, other, own)
}

func (b *balancer) change(cell int, from, to int64) {
	b.cells.set(cell, to)
	for _, line := range grid.AppendLinesThrough(make([]int, 0, 4), b.n, cell) {
		b.excess[line] += to - from
	}
}

// run reports whether it made every excess 0.
func (b *balancer) run(ctx context.Context) bool {
	n := b.n
	return b.repairDiagonal(2*n) && b.repairDiagonal(2*n+1) && b.repairFamily(ctx, 0) && b.repairFamily(ctx, n)
}

// movable reports whether a cell is neither given nor on a diagonal.
func (b *balancer) movable(cell int) bool {
	r, c := cell/b.n, cell%b.n
	return r != c && r+c != b.n-1 && !b.isGiven(cell)
}

// patience is how many tries in a row may come to nothing.
const patience = 200

// repairDiagonal swaps cells of a diagonal with others in their rows.
func (b *balancer) repairDiagonal(line int) bool {
	var swaps []swap
	for try := 0; b.excess[line] != 0 && try < patience; try++ {
		swaps = swaps[:0]
		for r := range b.n {
			s := swap{grid.Line(b.n, line).Cell(r), r*b.n + b.rng.IntN(b.n)}
			if isCentre := 2*r == b.n-1; !isCentre && !b.isGiven(s.own) && b.movable(s.other) {
				swaps = append(swaps, s)
			}
		}
		b.transfer(swaps, -b.excess[line], true)
	}
	return b.excess[line] == 0
}

// repairFamily repairs the n lines from first: the rows or the columns. Their
// excesses add up to 0, so each surplus has a deficit to go to. When no set of
// swaps between those two fits, the surplus is passed to some third line, which
// brings other numbers into play.
func (b *balancer) repairFamily(ctx context.Context, first int) bool {
	fewest := b.n + 1
	for idle := 0; idle < patience && ctx.Err() == nil; idle++ {
		over, under := b.unbalanced(first)
		if len(over) == 0 {
			return true
		}
		if count := len(over) + len(under); count < fewest {
			fewest, idle = count, 0
		}
		line, partner := over[b.rng.IntN(len(over))], under[b.rng.IntN(len(under))]
		if b.excess[line] > -b.excess[partner] {
			line, partner = partner, line
		}
		if !b.transfer(b.swapsBetween(line, partner), -b.excess[line], true) {
			if third := first + b.rng.IntN(b.n); third != line {
				b.transfer(b.swapsBetween(line, third), -b.excess[line], false)
			}
		}
	}
	return false
}

func (b *balancer) unbalanced(first int) (over, under []int) {
	for line := first; line < first+b.n; line++ {
		if b.excess[line] > 0 {
			over = append(over, line)
		} else if b.excess[line] < 0 {
			under = append(under, line)
		}
	}
	return over, under
}

// swapsBetween returns the swaps straight across two parallel lines.
func (b *balancer) swapsBetween(line, partner int) []swap {
	swaps := make([]swap, 0, b.n)
	for i := range b.n {
		if s := (swap{grid.Line(b.n, line).Cell(i), grid.Line(b.n, partner).Cell(i)}); b.movable(s.own) && b.movable(s.other) {
			swaps = append(swaps, s)
		}
	}
	return swaps
}

// transfer makes some of the swaps, so that their own cells gain amount, and
// reports whether they do. Failing that, it may come as near as is easy.
func (b *balancer) transfer(swaps []swap, amount int64, orNear bool) bool {
	gains := make([]int64, len(swaps))
	for i, s := range swaps {
		gains[i] = b.cells.at(s.other) - b.cells.at(s.own)
	}
	chosen, exact := b.subsets.find(gains, amount)
	if exact || orNear {
		for _, i := range chosen {
			b.swap(swaps[i])
		}
	}
	return exact
}
