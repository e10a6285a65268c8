package queens

import (
	"context"
	"errors"
	"iter"
	"math/big"

	"example.com/luoshu.git/queens/internal/units"
)

// All yields every solution in lexicographic order, in constant memory. Each is
// the caller's to keep. An error comes last, with a nil solution.
func All(ctx context.Context, board Board, options Options) iter.Seq2[Solution, error] {
	return listing(func(yield func(Solution) bool) error {
		if err := board.validate(listLimit(board)); err != nil {
			return err
		}
		search, err := newFrontierSearch(board, options)
		if err != nil {
			return err
		}
		return search.list(ctx, nil, yield)
	})
}

func listLimit(board Board) int {
	if board.Symmetric() {
		return units.MaxSize
	}
	return MaxConditionsN
}

// From is like [All], but jumps to a rank first, as [Nth] does.
func From(ctx context.Context, board Board, rank *big.Int, options Options) iter.Seq2[Solution, error] {
	if rank.Sign() == 0 {
		return All(ctx, board, options)
	}
	return listing(func(yield func(Solution) bool) error {
		search, first, err := locate(ctx, board, rank, options)
		if errors.Is(err, ErrNoSolution) {
			return &RankError{Rank: rank, Count: new(big.Int)}
		}
		if err != nil {
			return err
		}
		return search.list(ctx, first, yield)
	})
}

// listing turns a search into a sequence. Having no solution is no error there.
func listing(search func(yield func(Solution) bool) error) iter.Seq2[Solution, error] {
	return func(yield func(Solution, error) bool) {
		wanted := true
		err := search(func(solution Solution) bool {
			wanted = yield(solution, nil)
			return wanted
		})
		if wanted && err != nil && !errors.Is(err, ErrNoSolution) {
			yield(nil, err)
		}
	}
}
