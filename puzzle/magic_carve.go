package puzzle

// A puzzle is carved from its answer: the numbers are rubbed out in a random
// order, and each is put back if the solver cannot do without it.

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/luoshu.git/magic"
)

// A carver makes puzzles of one order and level.
type carver struct {
	n       int
	level   Level
	within  Range
	squares []magic.Square // all those of 1..n², for an order that has few
}

func newCarver(ctx context.Context, n int, level Level, within Range) (*carver, error) {
	c := &carver{n: n, level: level, within: within}
	if n > 4 {
		return c, nil
	}
	for square, err := range magic.All(ctx, n, magic.CountOptions{AllOrientations: true}) {
		if err != nil {
			return nil, err
		}
		c.squares = append(c.squares, square)
	}
	return c, nil
}

func (c *carver) generate(ctx context.Context, rng *rand.Rand) (Magic, error) {
	const carvingsPerAnswer = 20
	for ctx.Err() == nil {
		answer, err := c.answer(ctx, rng)
		if err != nil {
			return Magic{}, err
		}
		for range carvingsPerAnswer {
			clues := c.carve(answer, rng)
			if _, e, _ := clues.solve(c.level, fewTrials); e.level == c.level && clues.spread() {
				return clues.puzzle(answer, c.level), nil
			}
		}
	}
	return Magic{}, ctx.Err()
}

// answer draws a full grid.
func (c *carver) answer(ctx context.Context, rng *rand.Rand) (grid, error) {
	square, err := c.square(ctx, rng)
	if err != nil {
		return grid{}, err
	}
	numbers := c.within.draw(c.n, rng)
	var g grid
	var sum int64
	for cell, k := range slices.Concat(square...) {
		g.cells[cell] = numbers[k-1]
		sum += numbers[k-1]
	}
	slices.Sort(numbers)
	// Where the sum is rule enough, a pupil is spared a list of numbers.
	if c.within != (Range{}) && (c.level == Easy || c.n == 3) {
		numbers = nil
	}
	g.frame = newFrame(c.n, sum/int64(c.n), numbers)
	return g, nil
}

func (c *carver) square(ctx context.Context, rng *rand.Rand) (magic.Square, error) {
	if c.squares != nil {
		return c.squares[rng.IntN(len(c.squares))], nil
	}
	return magic.Make(ctx, c.n, magic.Options{Random: true, Seed: rng.Uint64()})
}

func (c *carver) carve(g grid, rng *rand.Rand) grid {
	blanks := 0
	for _, cell := range rng.Perm(c.n * c.n) {
		number := g.cells[cell]
		g.cells[cell] = 0
		if _, _, solved := g.solve(c.level, fewTrials); !solved {
			g.cells[cell] = number
		} else if blanks++; c.level == Easy && blanks == 2*c.n-1 {
			break // short of the last few, which leave only one place to start
		}
	}
	return g
}

// spread reports whether every row and column has a blank and, above order 3,
// where two clues can be enough, a clue.
func (g *grid) spread() bool {
	for line := range 2 * g.n {
		if blanks, _ := g.gap(line); blanks.empty() || g.n > 3 && blanks.size() == g.n {
			return false
		}
	}
	return true
}
