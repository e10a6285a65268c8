package queens

import (
	"math/big"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

// countOnThreads adds up a tree's branches. It walks the first rows with fill,
// and threads take turns to count what lies under each way of filling them.
// There are far more branches than threads, so that all finish together.
func countOnThreads(s *search, fill func(*tree, int, Masks) bool, count func(*tree) uint64) (*big.Int, error) {
	const sharedRows, minSharedN = 3, 12
	if s.stepwise() || s.board.N < minSharedN {
		return new(big.Int).SetUint64(count(newTree(s, nil))), s.err
	}
	var branches []Solution
	top := newTree(s, func(queens Solution) bool {
		branches = append(branches, slices.Clone(queens))
		return true
	})
	top.depth, s.progress = sharedRows, nil
	fill(top, 0, Masks{})

	sum := branchSum{search: s, branches: len(branches)}
	var threads errgroup.Group
	threads.SetLimit(s.options.Workers())
	for _, branch := range branches {
		threads.Go(func() error { return sum.add(branch, count) })
	}
	if err := threads.Wait(); err != nil {
		return nil, err
	}
	return &sum.total, s.err
}

// A branchSum gathers the counts, work and progress of the threads.
type branchSum struct {
	search   *search
	branches int

	mu    sync.Mutex
	total big.Int
	done  float64 // in branches
}

func (b *branchSum) add(branch Solution, count func(*tree) uint64) error {
	whole, reported := b.search, 0.0
	options := whole.options
	options.Progress = func(share float64) {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.done, reported = b.done+(share-reported), share
		whole.options.report(min(b.done/float64(b.branches), 1))
	}
	t := newTree(newSearch(whole.ctx, whole.board, whole.task, options), nil)
	t.root = copy(t.queens, branch)
	amount := count(t)
	if t.err == nil {
		options.Progress(1)
	}

	b.mu.Lock()
	defer b.mu.Unlock()
	b.total.Add(&b.total, new(big.Int).SetUint64(amount))
	whole.work.Steps += t.work.Steps
	return t.err
}
