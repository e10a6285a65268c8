package joins_test

import (
	"context"
	"fmt"

	"example.com/luoshu.git/plan"
	"example.com/luoshu.git/plan/joins"
)

// Orders belong to customers, and customers to countries, of which a filter has left one.
var query = joins.Query{
	Rows: []float64{1_000_000, 50_000, 1},
	Joins: []joins.Join{
		{Left: 0, Right: 1, Selectivity: 1.0 / 50_000},
		{Left: 1, Right: 2, Selectivity: 1.0 / 200},
	},
}

func ExampleSolve() {
	result, err := joins.Solve(context.Background(), query, plan.Options{})
	fmt.Printf("%v %.0f %v %v", result.Tree.Tables(), result.Cost, result.Status, err)
	// Output: [1 2 0] 5250 proven <nil>
}

func ExampleCheck() {
	report, err := joins.Check(query, joins.Linear([]int{0, 2, 1}))
	fmt.Println(report.Valid(), report.CrossProducts[0].Tables(), err)
	// Output: false [0 2] <nil>
}

func ExampleWritten() {
	written, _ := joins.Written(query)
	report, _ := joins.Check(query, written)
	fmt.Printf("%v %.0f", written.Tables(), report.Cost)
	// Output: [0 1 2] 1005000
}

func ExampleLinear() {
	tree := joins.Linear([]int{2, 1, 0})
	fmt.Println(tree.Left.Tables(), tree.Right.Table)
	// Output: [2 1] 0
}

func ExampleQuery_Between() {
	tree := joins.Linear([]int{2, 1, 0})
	fmt.Println(query.Between(tree.Left, tree.Right))
	// Output: [0]
}

func ExampleMethods() {
	fmt.Println(joins.Methods())
	// Output: [auto dynamic backtrack anneal]
}
