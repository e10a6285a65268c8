package layout_test

import (
	"context"
	"fmt"

	"example.com/luoshu.git/plan"
	"example.com/luoshu.git/plan/layout"
)

// A plug in the corner feeds a regulator, which must keep out of line with the
// radio that it feeds.
var board = layout.Board{
	Rows: 2, Cols: 3, Parts: 3,
	Wires: []layout.Wire{{From: 0, To: 1, Weight: 5}, {From: 1, To: 2, Weight: 2}},
	Fixed: []layout.Pin{{Part: 0, Site: 0}},
	Clear: []int{3},
	Rules: []layout.Rule{{Parts: []int{1, 2}, Lines: true}},
}

func ExampleSolve() {
	result, err := layout.Solve(context.Background(), board, plan.Options{})
	fmt.Println(result.Sites, result.Cost, result.Status, err)
	// Output: [0 1 5] 9 proven <nil>
}

func ExampleCheck() {
	report, err := layout.Check(board, []int{0, 1, 2})
	fmt.Println(report.Cost, report.Violations[0].Kind, err)
	// Output: 7 same-row <nil>
}

func ExampleSolve_matrices() {
	problem := layout.Matrices{
		A: [][]int64{{0, 9, 0}, {0, 0, 5}, {0, 0, 0}}, // the flow between parts
		B: [][]int64{{0, 9, 9}, {9, 0, 1}, {2, 9, 0}}, // the distance between sites
	}
	result, err := layout.Solve(context.Background(), problem, plan.Options{})
	fmt.Println(result.Sites, result.Cost, err)
	// Output: [1 2 0] 19 <nil>
}

func ExampleMethods() {
	fmt.Println(layout.Methods())
	// Output: [auto backtrack min-conflicts anneal tabu]
}
