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
const MaxCountOrder = census.MaxOrder

// CountOptions say which magic squares of 1..n² to count or list.
type CountOptions struct {
	Kind Kind

	// AllOrientations takes the 8 rotations and reflections of a square as 8
	// squares. Otherwise they are one.
	AllOrientations bool

	// Threads and Progress serve the one long search, that for all squares of
	// order 5. Threads is for counting, and by default one for each core.
	// Progress, if set, is told the share that is done, one call at a time.
	Threads  int
	Progress func(done float64)
}

// Count returns how many magic squares of order n there are.
//
// An order above [MaxCountOrder] gives an [*OrderError], unless the kind has
// no square of that order: then the count is 0.
func Count(ctx context.Context, n int, options CountOptions) (int64, error) {
	var none *NoSquareError
	switch err := options.check(n); {
	case errors.As(err, &none):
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
	if threads < 1 {
		return runtime.GOMAXPROCS(0)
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
