package queens_test

import (
	"errors"
	"math/big"
	"testing"

	"example.com/luoshu.git/queens"
)

func lastError(solutions func(func(queens.Solution, error) bool)) (last error) {
	for _, err := range solutions {
		last = err
	}
	return last
}

func TestEveryProofMatchesErrNoSolution(t *testing.T) {
	boards := []queens.Board{
		{N: 3},
		{N: 6, Rule: queens.Torus},
		{N: 4, Queens: []queens.Cell{{Row: 0, Col: 0}}},
		{N: 4, Queens: []queens.Cell{{Row: 0, Col: 0}, {Row: 1, Col: 1}}},
	}
	for _, board := range boards {
		for _, method := range []queens.Method{queens.Auto, queens.Frontier, queens.Propagate} {
			ctx, options := t.Context(), queens.Options{Method: method}
			_, solve := queens.Solve(ctx, board, options)
			_, nth := queens.Nth(ctx, board, new(big.Int), options)
			_, _, random := queens.Random(ctx, board, options)
			from := lastError(queens.From(ctx, board, big.NewInt(1), options))
			for call, err := range map[string]error{"Solve": solve, "Nth": nth, "Random": random, "From": from} {
				if !errors.Is(err, queens.ErrNoSolution) {
					t.Errorf("%s of %v by %s: %v", call, board, method, err)
				}
			}
			if err := lastError(queens.All(ctx, board, options)); err != nil {
				t.Errorf("All of %v by %s: %v", board, method, err)
			}
			if _, err := queens.Rank(ctx, board, make(queens.Solution, board.N), options); !errors.Is(err, queens.ErrNotSolution) {
				t.Errorf("Rank of %v by %s: %v", board, method, err)
			}
		}
	}
	if _, err := queens.Nth(t.Context(), queens.Board{N: 4}, big.NewInt(2), queens.Options{}); err == nil || errors.Is(err, queens.ErrNoSolution) {
		t.Errorf("a rank past the last solution: %v", err)
	}
}

func TestCallsThatJumpKeepToMaxSteps(t *testing.T) {
	board := queens.Board{N: 8, Blocked: []queens.Cell{{Row: 0, Col: 1}}}
	ctx, options, rank := t.Context(), queens.Options{MaxSteps: 3}, big.NewInt(50)
	_, nth := queens.Nth(ctx, board, rank, options)
	_, rankErr := queens.Rank(ctx, board, queens.Solution{7, 3, 0, 2, 5, 1, 6, 4}, options)
	_, _, random := queens.Random(ctx, board, options)
	from := lastError(queens.From(ctx, board, rank, options))
	for call, err := range map[string]error{"Nth": nth, "Rank": rankErr, "Random": random, "From": from} {
		if e, ok := errors.AsType[*queens.BudgetError](err); !ok || e.Unit != queens.Nodes || !errors.Is(err, queens.ErrGaveUp) {
			t.Errorf("%s: %v", call, err)
		}
	}
	options.Method = queens.Frontier
	if _, err := queens.Nth(ctx, board, rank, options); !errors.As(err, new(*queens.MethodError)) {
		t.Errorf("Nth by a method without steps: %v", err)
	}
}
