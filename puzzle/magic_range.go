package puzzle

import (
	"math/rand/v2"
	"slices"
)

// MaxNumber is the largest number in a [Magic] puzzle.
const MaxNumber = 1_000_000

// A Range bounds the numbers of a [Magic] puzzle, both ends included. The zero
// Range stands for exactly 1..n².
type Range struct{ Min, Max int64 }

func (r Range) validate(n int) error {
	if r != (Range{}) && (r.Min < 1 || r.Max > MaxNumber || r.Max < r.Min || r.Max-r.Min+1 < int64(n*n)) {
		return &RangeError{r, n * n}
	}
	return nil
}

// draw returns numbers that can stand for 1, 2, ..., n² in any magic square of
// order n: n runs of n, with one step within the runs and one between their
// starts. At order 3 the two are free, which gives every square there is.
// Above it they have to make one even progression.
func (r Range) draw(n int, rng *rand.Rand) []int64 {
	const longestStep = 10 // that is easy to count in
	if r == (Range{}) {
		r = Range{1, int64(n * n)}
	}
	order, room := int64(n), r.Max-r.Min
	for {
		step := 1 + rng.Int64N(min(room/(order*order-1), longestStep))
		stride := order * step
		if n == 3 {
			step, stride = 1+rng.Int64N(room/2), 1+rng.Int64N(room/2)
		}
		span := (order - 1) * (step + stride)
		if span > room {
			continue
		}
		start := r.Min + rng.Int64N(room-span+1)
		numbers := make([]int64, n*n)
		for k := range numbers {
			numbers[k] = start + int64(k/n)*stride + int64(k%n)*step
		}
		if allDiffer(numbers) {
			return numbers
		}
	}
}

func allDiffer(numbers []int64) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(numbers)))) == len(numbers)
}
