package job

import (
	"context"
	"iter"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/luoshu.git/queens"
)

// each hands tasks out to a counter per thread, until one fails or the context ends.
func (j *Job) each(ctx context.Context, options queens.Options, tasks iter.Seq[uint64], do func(context.Context, *Counter, uint64) error) error {
	pull, stop := iter.Pull(tasks)
	defer stop()
	var mu sync.Mutex
	next := func() (uint64, bool) {
		mu.Lock()
		defer mu.Unlock()
		return pull()
	}
	group, ctx := errgroup.WithContext(ctx)
	for range options.Workers() {
		group.Go(func() error {
			counter, err := j.NewCounter(options.Kernel)
			for err == nil {
				task, more := next()
				if !more {
					break
				}
				err = do(ctx, counter, task)
			}
			return err
		})
	}
	return group.Wait()
}

// meter returns a function that any goroutine may tell of more pieces passed,
// and that reports the share of a total which they make.
func meter(options queens.Options, passed, total uint64) func(pieces uint64) {
	var mu sync.Mutex
	return func(pieces uint64) {
		if options.Progress == nil || pieces == 0 {
			return
		}
		mu.Lock()
		defer mu.Unlock()
		passed += pieces
		options.Progress(float64(passed) / float64(total))
	}
}

// pieces returns how many piece numbers a span has.
func (j *Job) pieces(s span) uint64 {
	if s.len() == 0 {
		return 0
	}
	return j.units.FirstPiece(s.end) - j.units.FirstPiece(s.first)
}
