package magic

import (
	"context"
	"errors"
	"iter"
	"math"
	"math/rand/v2"

	"example.com/luoshu.git/magic/internal/balance"
	"example.com/luoshu.git/magic/internal/fill"
)

// MaxSolveOrder is the largest order of a [Puzzle].
const MaxSolveOrder = 300

// A Puzzle is a square with blanks. A solution fills them so that all rows,
// columns and both diagonals have one sum, and no number stands twice.
type Puzzle struct {
	Order  int
	Givens map[Cell]int64

	// Numbers are those that the square may hold, givens included, in any
	// order. There may be more than n². Nil stands for 1..n², or, with
	// AnyIntegers, for no restriction. No number may pass ±10¹⁸/n².
	Numbers     []int64
	AnyIntegers bool

	Sum *int64 // of each line; nil leaves it to follow from the rest
}

// SolveOptions steer the search for a puzzle's solutions.
type SolveOptions struct {
	// Seed decides which solution [Solve] finds, the same on every machine.
	Seed uint64

	// MaxSteps, if positive, ends a search with [ErrGaveUp] after so many
	// numbers have been tried. Unlike a deadline, it does so reproducibly.
	MaxSteps int64

	// Limit, if positive, stops [CountSolutions] at that many: 2 is enough to
	// tell whether a solution is unique.
	Limit int64

	// Progress, if set, is called during a long count or listing with an
	// estimate of the share that is done.
	Progress func(done float64)
}

func (o SolveOptions) stepLimit() int64 {
	if o.MaxSteps > 0 {
		return o.MaxSteps
	}
	return math.MaxInt64
}

// Solve returns one solution of the puzzle, or proves that it has none with an
// [*ImpossibleError]. It runs until it knows, or until the context or
// MaxSteps ends it.
//
// A malformed puzzle gives an [*OrderError], a [*NumbersError], [ErrOutside]
// or [ErrOverflow].
func Solve(ctx context.Context, p Puzzle, options SolveOptions) (Square, error) {
	d, err := deduce(ctx, p)
	if err != nil {
		return nil, err
	}
	var cells []int64
	if p.AnyIntegers {
		cells, err = d.pickIntegers(ctx, options.Seed)
	} else {
		cells, err = findOne(ctx, d.problem, options)
	}
	if err != nil {
		return nil, err
	}
	return squareOf(p.Order, cells), nil
}

// findOne starts the search afresh again and again, since one bad early choice
// can cost more than all the restarts. The runs grow without bound, so that
// one of them can at last go through the whole tree.
func findOne(ctx context.Context, p fill.Problem, options SolveOptions) ([]int64, error) {
	search, rng := fill.New(p), rand.New(rand.NewPCG(options.Seed, 0))
	shortestRun := int64(500 + 2*len(p.Cells))
	for run := int64(1); search.Steps < options.stepLimit(); run++ {
		if isRoomy(p) {
			if cells := balance.Complete(ctx, p, rng); cells != nil {
				return cells, nil
			}
		}
		cells, err := search.Try(ctx, min(search.Steps+shortestRun*luby(run), options.stepLimit()), rng)
		switch {
		case cells != nil:
			return cells, nil
		case err == nil:
			return nil, &ImpossibleError{Cause: CauseExhausted}
		case !errors.Is(err, fill.ErrBudget):
			return nil, err
		}
	}
	return nil, ErrGaveUp
}

// luby returns the i-th term of 1 1 2 1 1 2 4 1 1 2 ..., the restart lengths
// that are best when nothing is known about the problem.
func luby(i int64) int64 {
	length := int64(1) // of the shortest prefix that ends in a new power of 2 and holds term i
	for length < i {
		length = 2*length + 1
	}
	if length == i {
		return (length + 1) / 2
	}
	return luby(i - length/2)
}

// isRoomy reports whether a problem suits balancing: its blanks take all the
// numbers, and two lines share enough blanks to trade between them.
func isRoomy(p fill.Problem) bool {
	const sharedBlanks = 5
	n, blanks := float64(p.Order), 0
	for _, blank := range p.Blank {
		if blank {
			blanks++
		}
	}
	density := float64(blanks) / (n * n)
	return p.SumKnown && blanks == len(p.Numbers) && n*density*density >= sharedBlanks
}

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

// CountSolutions returns how many squares [Solutions] yields, or options.Limit
// if that is fewer. An impossible puzzle counts 0 and is no error.
func CountSolutions(ctx context.Context, p Puzzle, options SolveOptions) (count int64, err error) {
	if p.isEmptyAndNormal() && p.Order <= MaxCountOrder && options.Limit <= 0 && options.MaxSteps <= 0 {
		return Count(ctx, p.Order, CountOptions{AllOrientations: true, Progress: options.Progress})
	}
	err = eachSolution(ctx, p, options, func([]int64) bool {
		count++
		return count != options.Limit
	})
	if _, none := errors.AsType[*ImpossibleError](err); err != nil && !none {
		return 0, err
	}
	return count, nil
}

func (p Puzzle) isEmptyAndNormal() bool {
	return len(p.Givens) == 0 && p.Numbers == nil && !p.AnyIntegers && p.Sum == nil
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
	found := false
	err = fill.New(d.problem).Each(ctx, options.stepLimit(), options.Progress, func(cells []int64) bool {
		found = true
		return yield(cells)
	})
	switch {
	case errors.Is(err, fill.ErrBudget):
		return ErrGaveUp
	case err == nil && !found:
		return &ImpossibleError{Cause: CauseExhausted}
	}
	return err
}
