package queens

import (
	"context"
	"math/big"
	"math/rand/v2"
	"slices"

	"example.com/luoshu.git/queens/internal/units"
)

// Nth returns the solution with a rank in lexicographic order, 0 being the
// first. It counts whole subtrees and lists nothing, so an early rank is found
// at once, and any other in about twice the time of [Count]. A rank that no
// solution has gives a [RankError].
func Nth(ctx context.Context, board Board, rank *big.Int, options Options) (Solution, error) {
	search, found, err := locate(ctx, board, rank, options)
	if err != nil {
		return nil, err
	}
	return search.solution(found), nil
}

func locate(ctx context.Context, board Board, rank *big.Int, options Options) (*frontierSearch, *units.Position, error) {
	search, err := newCountingSearch(board, options)
	if err != nil {
		return nil, nil, err
	}
	// Where a count is slow, the number of permutations still rules some ranks out.
	const quickToCount = 17
	free := int64(search.grid.Size())
	if rank.Sign() < 0 || free > quickToCount && rank.Cmp(new(big.Int).MulRange(1, free)) >= 0 {
		return nil, nil, &RankError{Rank: rank}
	}
	found, err := search.find(ctx, rank, options)
	return search, found, err
}

// Rank is the inverse of [Nth]: it returns how many solutions of the board come
// before this one. It returns [ErrNotSolution] for anything but a solution.
func Rank(ctx context.Context, board Board, solution Solution, options Options) (*big.Int, error) {
	search, err := newCountingSearch(board, options)
	if err != nil {
		return nil, err
	}
	if len(solution) != board.N {
		return nil, ErrNotSolution
	}
	full, ok := search.grid.ReadColumns(solution)
	if !ok || !slices.Equal(search.solution(full), solution) {
		return nil, ErrNotSolution
	}
	return search.rank(ctx, full, options)
}

// Random returns a solution and its rank, drawn uniformly from all solutions by
// Options.Seed. It has to count them first.
func Random(ctx context.Context, board Board, options Options) (Solution, *big.Int, error) {
	search, err := newCountingSearch(board, options)
	if err != nil {
		return nil, nil, err
	}
	sum, err := search.tally(ctx, (*units.Searcher).Count, options.stage(0, tallyShare))
	if err != nil {
		return nil, nil, err
	}
	if sum.total.Sign() == 0 {
		return nil, nil, ErrNoSolution
	}
	rank := uniformBelow(&sum.total, options.random())
	found, err := search.findTallied(ctx, sum, rank, options.stage(tallyShare, 1))
	if err != nil {
		return nil, nil, err
	}
	return search.solution(found), rank, nil
}

// uniformBelow draws as many bits as the limit has, until they are below it.
func uniformBelow(limit *big.Int, random *rand.Rand) *big.Int {
	for {
		drawn := new(big.Int)
		for bit := range limit.BitLen() {
			drawn.SetBit(drawn, bit, random.UintN(2))
		}
		if drawn.Cmp(limit) < 0 {
			return drawn
		}
	}
}
