package queens

import (
	"math"
	"math/big"
	"sync/atomic"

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

// countBranches adds up the solutions under some branches of a position.
func (p *propagation) countBranches(position *forward.Wide, branches []branch) (uint64, error) {
	var total atomic.Uint64
	err := p.shareOut(position, branches, p.options.report, func(worker *propagation, position *forward.Wide, share float64) error {
		if worker.kernel == nil {
			if err := worker.useKernel(); err != nil {
				return err
			}
		}
		total.Add(worker.count(position, share, math.MaxUint64))
		return nil
	})
	return total.Load(), err
}

// count returns the number of ways to complete a position, which is a share of
// the tree, or stops once that is over a limit. At a billion a second, it would
// take centuries to overflow.
func (p *propagation) count(position forward.Position, share float64, limit uint64) (total uint64) {
	p.found = func() bool {
		if p.task != CountClasses || classSize(p.solution) > 0 {
			p.trace(Step{Kind: StepSolution, Board: p.solution})
			total++
		}
		return total <= limit
	}
	if p.kernel != nil {
		p.settle = func(position forward.Position) bool {
			if total > limit || !position.Export(&p.kernel.board) {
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

// useKernel brings in the kernel, unless every step is wanted. The count of an
// empty board is the kernel's own method, so whoever asks for this one there
// wants to see its own work.
func (p *propagation) useKernel() error {
	kernel, err := p.options.Kernel.implementation()
	if err == nil && !p.stepwise() && (p.task == ListAll || !p.board.Symmetric()) {
		p.kernel = &countingKernel{counter: frontier.NewCounter(kernel)}
	}
	return err
}
