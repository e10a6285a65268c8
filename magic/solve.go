package magic

import (
	"context"
	"errors"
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
	// order. There may be more than n². Nil stands for 1..n². No number may
	// pass ±10¹⁸/n².
	Numbers []int64

	// AnyIntegers lets the square hold any integers, and Numbers is then ignored.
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

	// Limit, if positive, stops counting or listing at that many solutions: 2
	// is enough to tell whether one is unique.
	Limit int64

	// Threads is how many goroutines may work at once. Zero, or more than the
	// machine has cores, means one per core. Only [CountSolutions] without Limit
	// or MaxSteps uses more than one.
	Threads int

	// Progress, if not nil, is told now and then what share of a count or a
	// listing seems to be done, from 0 to 1. Calls never overlap.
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
