// Forward checking fills the rows in an order of its own, but a listing needs
// them from the top. So the listing fixes one row at a time, left to right, and
// goes down only where forward checking can complete the rest. No time is lost
// in the vast dead subtrees that stop plain backtracking near n = 30. Once a
// position has few solutions, they are collected and sorted.

package queens

import (
	"cmp"
	"errors"
	"math"
	"math/big"
	"slices"

	"example.com/luoshu.git/queens/internal/forward"
	"example.com/luoshu.git/queens/internal/frontier"
)

// maxCollected bounds the solutions that are held for sorting.
const maxCollected = 1024

// An orderedWalk yields a board's solutions in order, after skipping some.
type orderedWalk struct {
	*propagation
	position      *forward.Wide
	yield         func(Solution) bool
	skip, skipped uint64
	yielded       bool
	walked        float64 // the share of the board's tree that is behind us
}

func listByPropagation(s *search, yield func(Solution) bool) error {
	_, err := walkInOrder(s, 0, yield)
	return err
}

// listByPropagationFrom starts at a rank, and counts what it passes on the way.
func listByPropagationFrom(s *search, rank *big.Int, yield func(Solution) bool) error {
	skip := rank.Uint64()
	if !rank.IsUint64() { // only a board that runs out of solutions first can end such a walk
		skip = math.MaxUint64
	}
	walk, err := walkInOrder(s, skip, yield)
	if err == nil && !walk.yielded {
		return &RankError{Rank: rank, Count: new(big.Int).SetUint64(walk.skipped)}
	}
	return err
}

func walkInOrder(s *search, skip uint64, yield func(Solution) bool) (*orderedWalk, error) {
	p, position, err := newPropagation(s)
	if err != nil {
		return nil, err
	}
	walk := &orderedWalk{propagation: p, position: position, yield: yield, skip: skip}
	if skip > 0 {
		if err := p.useKernel(); err != nil {
			return nil, err
		}
	}
	s.progress = walk.walkProgress
	walk.descend(nil, 1)
	return walk, s.err
}

// descend visits the solutions of the position, which is a share of the board's
// tree. The witness is one of them, or nil if none is known yet.
func (w *orderedWalk) descend(witness Solution, share float64) bool {
	if w.position.RowsLeft() <= frontier.MaxSide {
		if more, done := w.finish(); done {
			w.walked += share
			return more
		}
	} else if witness == nil {
		var err error
		if witness, err = w.witness(); err != nil {
			w.walked += share
			return errors.Is(err, ErrNoSolution)
		}
	}
	row, open := w.position.TopRow()
	for move := range w.position.Moves(row) {
		if !w.place(w.position, move) {
			return false
		}
		w.fixed = append(w.fixed, move.Cell)
		known := witness
		if witness != nil && witness[move.Row] != move.Col {
			known = nil
		}
		more := w.descend(known, share/float64(open))
		w.fixed = w.fixed[:len(w.fixed)-1]
		w.lift(w.position, move)
		if !more {
			return false
		}
	}
	return true
}

// witness returns any completion of the position, or ErrNoSolution. Which one it
// is does not show in the listing, so a hard question can go to all the threads.
func (w *orderedWalk) witness() (Solution, error) {
	const stepsAlone = 1 << 18
	if w.stepwise() {
		return w.complete(w.position)
	}
	alone := propagationFrom(newSearch(w.ctx, w.board, w.task, Options{MaxSteps: stepsAlone}), w.solution)
	witness, err := alone.complete(w.position)
	w.work.Steps += alone.work.Steps
	if errors.Is(err, ErrGaveUp) {
		witness, err = w.witnessByThreads()
	}
	if !errors.Is(err, ErrNoSolution) {
		w.err = err
	}
	w.poll()
	return witness, err
}

// A witnessFound stops the other threads, as any error does.
type witnessFound struct{ solution Solution }

func (witnessFound) Error() string { return "queens: a completion was found" }

func (w *orderedWalk) witnessByThreads() (Solution, error) {
	// Until a solution is passed, this question is all that there is to go by.
	report := func(passed float64) { w.options.report(cmp.Or(w.walkProgress(), passed)) }
	err := w.shareOut(w.position, []branch{{share: 1}}, report, func(worker *propagation, position *forward.Wide, share float64) error {
		worker.found = func() bool { return false }
		if worker.explore(position, share) || worker.err != nil {
			return nil
		}
		return witnessFound{solution: slices.Clone(worker.solution)}
	})
	if found, ok := errors.AsType[witnessFound](err); ok {
		return found.solution, nil
	}
	return nil, cmp.Or(err, ErrNoSolution)
}

// finish skips or yields all solutions of a small position. It is not done if
// they are too many to sort.
func (w *orderedWalk) finish() (more, done bool) {
	if w.skipped < w.skip {
		count := w.count(w.position.Scratch(), 0, w.skip-w.skipped)
		if w.err != nil {
			return false, true
		}
		if count <= w.skip-w.skipped {
			w.skipped += count
			return true, true
		}
	}
	var solutions []Solution
	w.found = func() bool {
		w.trace(Step{Kind: StepSolution, Board: w.solution})
		solutions = append(solutions, slices.Clone(w.solution))
		return len(solutions) <= maxCollected
	}
	if !w.explore(w.position.Scratch(), 0) {
		return false, w.err != nil
	}
	slices.SortFunc(solutions, slices.Compare)
	for _, solution := range solutions {
		if w.skipped < w.skip {
			w.skipped++
			continue
		}
		w.yielded = true
		if !w.yield(solution) || w.stopped() {
			w.finished = true
			return false, true
		}
	}
	return true, true
}

// walkProgress measures the way to the first solution that is wanted, and after
// that the way through the board.
func (w *orderedWalk) walkProgress() float64 {
	switch {
	case w.yielded:
		return max(w.walked, leastShare)
	case w.skipped > 0:
		return max(w.walked, float64(w.skipped)/(float64(w.skip)+1))
	}
	return w.proofProgress()
}
