package queens_test

import (
	"errors"
	"slices"
	"testing"

	"example.com/luoshu.git/queens"
)

func TestConstructSolvesEverySize(t *testing.T) {
	for n := 1; n <= 300; n++ {
		columns, err := queens.Construct(n)
		if n == 2 || n == 3 {
			if !errors.Is(err, queens.ErrNoSolution) {
				t.Errorf("n=%d: got %v", n, err)
			}
		} else if err != nil || !referenceSolves(queens.Board{N: n}, slices.Collect(columns)) {
			t.Errorf("n=%d: no solution, %v", n, err)
		}
	}
}
