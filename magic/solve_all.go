package magic

import (
	"context"
	"errors"
	"iter"

	"example.com/luoshu.git/magic/internal/fill"
)

// Solutions yields every solution of the puzzle, in a fixed order. Rotations
// and reflections are different solutions. The caller may keep the squares.
//
// An error ends the sequence. It is [ErrEndless] or one of those of [Solve],
// so a puzzle without a solution yields an [*ImpossibleError].
func Solutions(ctx context.Context, p Puzzle, options SolveOptions) iter.Seq2[Square, error] {
	return func(yield func(Square, error) bool) {
		err := eachSolution(ctx, p, options, func(cells []int64) bool { return yield(squareOf(p.Order, cells), nil) })
		if err != nil {
			yield(nil, err)
		}
	}
}

// CountSolutions returns how many squares [Solutions] yields. An impossible
// puzzle counts 0, and is no error.
func CountSolutions(ctx context.Context, p Puzzle, options SolveOptions) (count int64, err error) {
	if p.AnyIntegers || options.Limit > 0 || options.MaxSteps > 0 {
		err = eachSolution(ctx, p, options, func([]int64) bool { count++; return true })
	} else {
		count, err = countToTheEnd(ctx, p, options)
	}
	if err != nil && !errors.Is(err, ErrNoSolution) {
		return 0, err
	}
	return count, nil
}

func countToTheEnd(ctx context.Context, p Puzzle, options SolveOptions) (int64, error) {
	d, err := deduce(ctx, p)
	if err != nil {
		return 0, err
	}
	if len(p.Givens) == 0 && p.Numbers == nil && p.Order <= MaxCountOrder {
		return Count(ctx, p.Order, CountOptions{AllOrientations: true, Threads: options.Threads, Progress: options.Progress})
	}
	return fill.Count(ctx, d.problem, threadsOrCores(options.Threads), options.Progress)
}

func eachSolution(ctx context.Context, p Puzzle, options SolveOptions, yield func(cells []int64) bool) error {
	d, err := deduce(ctx, p)
	switch {
	case err != nil:
		return err
	case p.AnyIntegers && len(d.space.Moves) > 0:
		return ErrEndless
	case p.AnyIntegers:
		yield(d.space.Point)
		return nil
	}
	var found int64
	progress := options.Progress
	if progress != nil && options.Limit > 0 {
		progress = func(done float64) { options.Progress(max(done, float64(found)/float64(options.Limit))) }
	}
	err = fill.New(d.problem).Each(ctx, options.stepLimit(), progress, func(cells []int64) bool {
		found++
		return yield(cells) && found != options.Limit
	})
	switch {
	case errors.Is(err, fill.ErrBudget):
		return ErrGaveUp
	case err == nil && found == 0:
		return &ImpossibleError{Cause: CauseExhausted}
	}
	return err
}
