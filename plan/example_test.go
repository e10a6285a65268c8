package plan_test

import (
	"context"
	"errors"
	"fmt"

	"example.com/luoshu.git/plan"
	"example.com/luoshu.git/plan/layout"
)

// Parts that share no row, column or diagonal are queens. Only a complete search
// shows that three do not fit on 3x3; any other gives up.
func Example() {
	board := layout.Board{
		Rows: 3, Cols: 3, Parts: 3,
		Rules: []layout.Rule{{Parts: []int{0, 1, 2}, Lines: true, Diagonals: true}},
	}
	for _, options := range []plan.Options{
		{Method: plan.Backtrack},
		{Method: plan.MinConflicts, MaxSteps: 1000},
		{MaxSteps: -1},
	} {
		switch _, err := layout.Solve(context.Background(), board, options); {
		case errors.Is(err, plan.ErrNoSolution):
			fmt.Println("impossible")
		case errors.Is(err, plan.ErrGaveUp):
			fmt.Println("gave up")
		default:
			fmt.Println(err)
		}
	}
	// Output:
	// impossible
	// gave up
	// plan: invalid MaxSteps
}
