package units

import (
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"example.com/luoshu.git/queens/internal/frontier"
)

// A Team shares numbered tasks out among searchers, one per thread.
type Team struct {
	grid      *Grid
	kernel    frontier.Kernel
	searchers []*Searcher // each made when first needed
}

// NewTeam returns a team of at least one thread.
func (g *Grid) NewTeam(kernel frontier.Kernel, threads int) *Team {
	return &Team{grid: g, kernel: kernel, searchers: make([]*Searcher, threads)}
}

// Threads returns the size of the team.
func (t *Team) Threads() int { return len(t.searchers) }

// Searcher returns the searcher of one thread.
func (t *Team) Searcher(thread int) *Searcher {
	if t.searchers[thread] == nil {
		t.searchers[thread] = t.grid.NewSearcher(t.kernel)
	}
	return t.searchers[thread]
}

// Each calls do for every task below count, starting them in order, until one
// fails or the context ends.
func (t *Team) Each(ctx context.Context, count uint64, do func(ctx context.Context, s *Searcher, task uint64) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var started atomic.Uint64
	for thread := range min(uint64(t.Threads()), count) {
		group.Go(func() error {
			searcher := t.Searcher(int(thread))
			for ctx.Err() == nil {
				task := started.Add(1) - 1
				if task >= count {
					return nil
				}
				if err := do(ctx, searcher, task); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
