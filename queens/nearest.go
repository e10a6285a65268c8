package queens

import (
	"context"
	"math/big"
)

// Nearest returns the solution that leaves the most of these queens where they
// are, and its rank; of several, the first. It goes through every solution, so
// it suits boards up to about 14. It returns [ErrNoSolution] if there is none.
func Nearest(ctx context.Context, board Board, cells []Cell, options Options) (Solution, *big.Int, error) {
	if err := board.validate(MaxCountN); err != nil {
		return nil, nil, err
	}
	taken := make([]bool, board.N*board.N)
	for _, cell := range cells {
		if !board.contains(cell) {
			return nil, nil, &CellError{Cell: cell, N: board.N}
		}
		taken[cell.Row*board.N+cell.Col] = true
	}
	var nearest Solution
	var rank, nearestRank int64
	mostKept := -1
	for solution, err := range All(ctx, board, options) {
		if err != nil {
			return nil, nil, err
		}
		kept := 0
		for row, col := range solution {
			if taken[row*board.N+col] {
				kept++
			}
		}
		if kept > mostKept {
			nearest, nearestRank, mostKept = solution, rank, kept
		}
		rank++
	}
	if nearest == nil {
		return nil, nil, ErrNoSolution
	}
	return nearest, big.NewInt(nearestRank), nil
}
