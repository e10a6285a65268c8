package magic

import (
	"context"
	"math/rand/v2"

	"example.com/luoshu.git/magic/internal/balance"
)

// MaxEmbedOrder is the largest order of [Embed].
const MaxEmbedOrder = 40_000

const (
	// Up to this order a block is treated as the givens of a puzzle.
	largestSearchedOrder = 64

	// What is tried before giving up: steps of that search, or fresh starts above it.
	embedSteps    = 100_000_000
	embedAttempts = 20
)

// Embed returns a magic square of 1..n² that holds the block, with the block's
// first number in the cell at. The seed decides which such square. For a small
// block the time is about O(n√n log n) and the memory O(n), so the square is
// best read row by row.
//
// The error is an [*ImpossibleError] if it is proved that there is no such
// square, and [ErrGaveUp] if a long search finds neither square nor proof. A
// bad request gives an [*OrderError] or [ErrOutside].
func Embed(ctx context.Context, n int, block [][]int64, at Cell, seed uint64) (Rows, error) {
	if err := checkOrder(n, MaxEmbedOrder); err != nil {
		return Rows{}, err
	}
	if err := exists(n, ""); err != nil {
		return Rows{}, err
	}
	p := Puzzle{Order: n, Givens: map[Cell]int64{}}
	for r, row := range block {
		for c, number := range row {
			p.Givens[Cell{at.Row + r, at.Col + c}] = number
		}
	}
	if n > largestSearchedOrder {
		if _, err := readClues(p); err != nil {
			return Rows{}, err
		}
		rng := rand.New(rand.NewPCG(seed, 0))
		for attempt := 0; attempt < embedAttempts && ctx.Err() == nil; attempt++ {
			if square := balance.Embed(ctx, n, block, at.Row, at.Col, rng); square != nil {
				return normal(n, square.Fill), nil
			}
		}
	}
	switch {
	case ctx.Err() != nil:
		return Rows{}, ctx.Err()
	case n > MaxSolveOrder:
		return Rows{}, ErrGaveUp
	}
	square, err := Solve(ctx, p, SolveOptions{Seed: seed, MaxSteps: embedSteps / int64(n)})
	return square.Rows(), err
}
