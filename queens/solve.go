package queens

import (
	"context"
	"slices"
)

// MaxFirstN is the largest classic board for which [Solve] returns the first
// solution in order. Above it, Solve uses the closed form.
const MaxFirstN = 20

// A Result is a solution and how it was found.
type Result struct {
	Solution Solution
	Method   Method
}

// Solve returns one solution, or an error that wraps [ErrNoSolution].
func Solve(ctx context.Context, board Board, options Options) (Result, error) {
	if board.plain() && board.N > MaxFirstN {
		columns, err := Construct(board.N)
		if err != nil {
			return Result{}, err
		}
		return Result{Solution: slices.AppendSeq(make(Solution, 0, board.N), columns), Method: ClosedForm}, nil
	}
	for solution, err := range All(ctx, board, options) {
		return Result{Solution: solution, Method: Frontier}, err
	}
	return Result{}, ErrNoSolution
}
