package magic

import (
	"context"
	"errors"
	"runtime"

	"example.com/luoshu.git/magic/internal/census"
	"example.com/luoshu.git/magic/internal/series"
)

// MaxCountOrder is the largest order that [Count] and [All] search. Order 6
// has about 10¹¹ times as many squares.
const MaxCountOrder = 5

const _ uint = census.MaxOrder - MaxCountOrder // compiles only if a census can take that order

// CountOptions say which magic squares of 1..n² to count or list.
type CountOptions struct {
	Kind Kind // the zero Kind takes them all

	// AllOrientations takes the 8 rotations and reflections of a square as 8
	// squares. Otherwise they are one.
	AllOrientations bool

	// Threads is how many goroutines may work at once. Zero, or more than the
	// machine has cores, means one per core. Only the count of all squares of
	// order 5 uses more than one.
	Threads int

	// Progress, if not nil, is told now and then what share of the work is done,
	// from 0 to 1. Calls never overlap. Only all of order 5 is long enough for any.
	Progress func(done float64)
}

// Count returns how many magic squares of order n there are.
//
// An order above [MaxCountOrder] gives an [*OrderError], unless the kind has
// no square of that order: then the count is 0.
func Count(ctx context.Context, n int, options CountOptions) (int64, error) {
	switch err := options.check(n); {
	case errors.Is(err, ErrNoSolution):
		return 0, nil
	case err != nil:
		return 0, err
	}
	count, err := options.countStandardForms(ctx, n)
	if err != nil {
		return 0, err
	}
	if options.AllOrientations && n > 1 {
		count *= 8 // no number repeats, so no square is symmetric
	}
	return count, nil
}

func (o CountOptions) countStandardForms(ctx context.Context, n int) (count int64, err error) {
	if n == 5 && o.Kind == "" {
		return series.Count(ctx, threadsOrCores(o.Threads), o.progress)
	}
	err = census.Plan(n, equationsOf(n, o.Kind), standardForm(n)).Each(ctx, func(*census.Grid) bool {
		count++
		return true
	})
	return count, err
}

func threadsOrCores(threads int) int {
	if cores := runtime.GOMAXPROCS(0); threads < 1 || threads > cores {
		return cores
	}
	return threads
}

func (o CountOptions) progress(done float64) {
	if o.Progress != nil {
		o.Progress(done)
	}
}

func (o CountOptions) check(n int) error {
	if n >= 1 {
		if err := exists(n, o.Kind); err != nil {
			return err
		}
	}
	return checkOrder(n, MaxCountOrder)
}
