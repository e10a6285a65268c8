package queens

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/luoshu.git/queens/internal/forward"
	"example.com/luoshu.git/queens/internal/frontier"
)

func countByPropagation(s *search) (*big.Int, error) {
	p, position, err := newPropagation(s)
	if err != nil {
		return nil, err
	}
	if position.Crowded() {
		return nil, ErrNoSolution
	}
	total, err := p.countBranches(position, []branch{{share: 1}})
	return new(big.Int).SetUint64(total), err
}

// count returns the number of ways to complete a position, which is a share of
// the tree. At a billion a second, it would take centuries to overflow.
func (p *propagation) count(position forward.Position, share float64) (total uint64) {
	p.found = func() bool {
		if p.task != CountClasses || classSize(p.solution) > 0 {
			p.trace(Step{Kind: StepSolution, Board: p.solution})
			total++
		}
		return true
	}
	if p.kernel != nil {
		p.settle = func(position forward.Position) bool {
			if !position.Export(&p.kernel.board) {
				return false
			}
			count, _ := p.kernel.counter.Count(p.ctx, &p.kernel.board) // its only error is the context's
			total += count
			p.poll() // a call can take as long as many steps
			return true
		}
	}
	p.explore(position, share)
	p.settle = nil
	return total
}

// A countingKernel counts the last rows of a position with vector instructions.
type countingKernel struct {
	counter *frontier.Counter
	board   frontier.SubBoard
}

// useKernel brings in the kernel, unless the caller asked to see this method's
// own work.
func (p *propagation) useKernel() error {
	kernel, err := p.options.Kernel.implementation()
	if err == nil && p.options.Method != Propagate && p.task != CountClasses && !p.stepwise() {
		p.kernel = &countingKernel{counter: frontier.NewCounter(kernel)}
	}
	return err
}

// stepwise reports whether the steps must be taken in order, on one thread.
func (p *propagation) stepwise() bool { return p.tracing() || p.options.MaxSteps > 0 }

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

// A sharedCount is what the threads of a count have between them.
type sharedCount struct {
	sync.Mutex
	todo         []branch
	total        uint64
	passed, size float64 // shares of the tree
}

// countBranches adds up the solutions under some branches of a position.
func (p *propagation) countBranches(position *forward.Wide, branches []branch) (uint64, error) {
	threads := 1
	if !p.stepwise() {
		branches, threads = divide(position, branches), p.options.Workers()
	}
	shared := &sharedCount{todo: branches}
	for _, b := range branches {
		shared.size += b.share
	}
	group, ctx := errgroup.WithContext(p.ctx)
	for range min(threads, len(branches)) {
		group.Go(func() error { return p.countShare(ctx, position, shared) })
	}
	err := group.Wait()
	return shared.total, cmp.Or(err, p.ctx.Err())
}

// countShare is one thread's work.
func (p *propagation) countShare(ctx context.Context, start *forward.Wide, shared *sharedCount) error {
	options := p.options
	worker := propagationFrom(newSearch(ctx, p.board, p.task, options), slices.Clone(p.solution))
	worker.progress = func() float64 { return worker.passed }
	worker.options.Progress = func(passed float64) {
		shared.Lock()
		defer shared.Unlock()
		shared.passed, worker.passed = shared.passed+passed, 0
		options.report(min(max(shared.passed/shared.size, leastShare), 1))
	}
	if err := worker.useKernel(); err != nil {
		return err
	}
	shared.Lock()
	defer shared.Unlock()
	for len(shared.todo) > 0 && !worker.stopped() {
		b := shared.todo[0]
		shared.todo = shared.todo[1:]
		shared.Unlock()
		count := worker.countBranch(start, b)
		shared.Lock()
		shared.total += count
	}
	p.work.Steps += worker.work.Steps
	return worker.err
}

// countBranch works on a copy, so that the blame, and with it the number of
// steps, does not depend on which thread took which branch before.
func (p *propagation) countBranch(start *forward.Wide, b branch) uint64 {
	position := start.Clone()
	p.scatter()
	for _, move := range b.moves {
		if !p.place(position, move) {
			return 0
		}
	}
	return p.count(position, b.share)
}
