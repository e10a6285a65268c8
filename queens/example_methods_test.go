package queens_test

import (
	"context"
	"errors"
	"fmt"

	"example.com/luoshu.git/queens"
)

func ExampleRun() {
	for _, method := range []queens.Method{queens.Enumerate, queens.Backtrack, queens.Symmetry} {
		result, _ := queens.Run(context.Background(), queens.Board{N: 8}, queens.CountAll, queens.Options{Method: method})
		info, _ := method.Info()
		fmt.Println(method, "finds", result.Count, "in", result.Work.Steps, info.Unit)
	}
	// Output:
	// enumerate finds 92 in 40320 permutations
	// backtrack finds 92 in 2056 nodes
	// symmetry finds 92 in 517 nodes
}

func ExampleMethods() {
	for _, info := range queens.Methods() {
		if info.MaxN[queens.FindOne] >= 1_000_000 {
			fmt.Println(info.Method)
		}
	}
	// Output:
	// swap
	// construct
}

func ExampleChoose() {
	board := queens.Board{N: 12}
	fmt.Println(queens.Choose(board, queens.CountAll, queens.Options{}))

	_, err := queens.Choose(board, queens.CountAll, queens.Options{Method: queens.Genetic})
	if refusal, ok := errors.AsType[*queens.MethodError](err); ok {
		fmt.Println("use", refusal.Able[0])
	}
	// Output:
	// frontier <nil>
	// use frontier
}

func ExampleDefaultGenetics() {
	genetics := queens.DefaultGenetics()
	genetics.Population, genetics.Selection = 40, queens.RankSelection
	options := queens.Options{Method: queens.Genetic, Genetics: &genetics, Seed: 1}
	result, err := queens.Solve(context.Background(), queens.Board{N: 12}, options)
	fmt.Println(len(result.Solution), err)
	// Output: 12 <nil>
}

func ExampleStep() {
	options := queens.Options{Method: queens.Backtrack, Trace: func(step queens.Step) {
		if step.Kind == queens.StepBacktrack {
			fmt.Println("take back", step.Cell)
		}
	}}
	result, _ := queens.Solve(context.Background(), queens.Board{N: 4}, options)
	fmt.Println(result.Solution)
	// Output:
	// take back {1 2}
	// take back {2 1}
	// take back {1 3}
	// take back {0 0}
	// [1 3 0 2]
}
