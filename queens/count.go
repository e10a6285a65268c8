package queens

import (
	"context"
	"errors"
	"math/big"

	"example.com/luoshu.git/queens/internal/units"
)

// Count returns the number of solutions. Each step in size costs about eight
// times more: 16 takes a tenth of a second on one core, and 20 takes minutes.
func Count(ctx context.Context, board Board, options Options) (*big.Int, error) {
	return countByFrontier(ctx, board, (*units.Searcher).Count, options)
}

// CountUnique returns the number of solutions that differ under rotation and
// reflection. The board must be [Board.Symmetric].
func CountUnique(ctx context.Context, board Board, options Options) (*big.Int, error) {
	if !board.Symmetric() {
		return nil, ErrNotSymmetric
	}
	if board.N == 1 { // the one solution that is its own mirror image
		return Count(ctx, board, options)
	}
	fixings, err := countByFrontier(ctx, board, (*units.Searcher).CountFixings, options)
	if err != nil {
		return nil, err
	}
	return fixings.Div(fixings, big.NewInt(units.SymmetriesOfSquare)), nil
}

func countByFrontier(ctx context.Context, board Board, measure measure, options Options) (*big.Int, error) {
	search, err := newCountingSearch(board, options)
	if errors.Is(err, ErrNoSolution) {
		return new(big.Int), nil
	}
	if err != nil {
		return nil, err
	}
	sum, err := search.tally(ctx, measure, options)
	if err != nil {
		return nil, err
	}
	return &sum.total, nil
}

// newCountingSearch prepares a board whose every solution may have to be counted.
func newCountingSearch(board Board, options Options) (*frontierSearch, error) {
	limit := MaxConditionsN
	if board.Symmetric() {
		limit = MaxCountN
	}
	if err := board.validate(limit); err != nil {
		return nil, err
	}
	return newFrontierSearch(board, options)
}
