package queens

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"example.com/luoshu.git/queens/internal/forward"
)

// A branch is the part of the search tree under some queens.
type branch struct {
	moves []forward.Move
	share float64
}

func (b branch) with(move forward.Move, share float64) branch {
	return branch{append(slices.Clip(b.moves), move), share}
}

// under calls do with the branch's queens on the position.
func (b branch) under(position *forward.Wide, do func()) {
	for _, move := range b.moves {
		position.Place(move)
	}
	do()
	for range b.moves {
		position.Lift()
	}
}

// divide cuts branches at their tightest lines until there are enough to keep
// any number of threads busy. The cut does not depend on that number.
func divide(position *forward.Wide, branches []branch) []branch {
	const enough, maxCuts, fewestRows = 256, 24, 12
	for range min(position.RowsLeft()-fewestRows, maxCuts) {
		if len(branches) >= enough {
			break
		}
		var next []branch
		for _, b := range branches {
			b.under(position, func() {
				line, open := position.Tightest()
				for move := range position.Moves(line) {
					next = append(next, b.with(move, b.share/float64(open)))
				}
			})
		}
		branches = next
	}
	return branches
}

// A branchFunc searches the position of one branch, which is a share of the tree.
type branchFunc func(worker *propagation, position *forward.Wide, share float64) error

// shareOut has the threads search the branches of a position, until one fails.
func (p *propagation) shareOut(start *forward.Wide, branches []branch, report func(done float64), search branchFunc) error {
	threads := 1
	if !p.stepwise() {
		branches, threads = divide(start, branches), p.options.Workers()
	}
	meter := &treeMeter{report: report}
	for _, b := range branches {
		meter.size += b.share
	}
	group, ctx := errgroup.WithContext(p.ctx)
	var started, steps atomic.Int64
	for range min(threads, len(branches)) {
		group.Go(func() (err error) {
			worker := p.newWorker(ctx, meter)
			for i := started.Add(1); i <= int64(len(branches)) && err == nil && !worker.stopped(); i = started.Add(1) {
				err = worker.searchBranch(start, branches[i-1], search)
			}
			steps.Add(worker.work.Steps)
			return cmp.Or(err, worker.err)
		})
	}
	err := group.Wait()
	p.work.Steps += steps.Load()
	return err
}

// A treeMeter adds up the shares of a tree that the threads have passed.
type treeMeter struct {
	sync.Mutex
	passed, size float64
	report       func(done float64)
}

func (m *treeMeter) add(passed float64) {
	m.Lock()
	defer m.Unlock()
	m.passed += passed
	m.report(min(max(m.passed/m.size, leastShare), 1))
}

func (p *propagation) newWorker(ctx context.Context, meter *treeMeter) *propagation {
	worker := propagationFrom(newSearch(ctx, p.board, p.task, p.options), slices.Clone(p.solution))
	worker.options.Progress = meter.add
	worker.progress = func() (sinceLast float64) {
		sinceLast, worker.passed = worker.passed, 0
		return sinceLast
	}
	return worker
}

// searchBranch works on a copy, so that the blame, and with it the number of
// steps, does not depend on which thread took which branch before.
func (p *propagation) searchBranch(start *forward.Wide, b branch, search branchFunc) error {
	position := start.Clone()
	p.scatter()
	for _, move := range b.moves {
		if !p.place(position, move) {
			return p.err
		}
	}
	return search(p, position, b.share)
}
