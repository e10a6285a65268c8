package queens_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/big"
	"slices"

	"example.com/luoshu.git/queens"
)

func ExampleSolve() {
	result, err := queens.Solve(context.Background(), queens.Board{N: 8}, queens.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Solution)
	// Output: [0 4 7 5 2 6 1 3]
}

// To give up is not to prove that there is no solution.
func ExampleSolve_noAnswer() {
	for _, n := range []int{3, 20} {
		_, err := queens.Solve(context.Background(), queens.Board{N: n}, queens.Options{Method: queens.Backtrack, MaxSteps: 100})
		switch {
		case errors.Is(err, queens.ErrNoSolution):
			fmt.Println(n, "has no solution")
		case errors.Is(err, queens.ErrGaveUp):
			fmt.Println(n, "needs more steps")
		}
	}
	// Output:
	// 3 has no solution
	// 20 needs more steps
}

func ExampleCount() {
	count, err := queens.Count(context.Background(), queens.Board{N: 12}, queens.Options{})
	fmt.Println(count, err)
	// Output: 14200 <nil>
}

func ExampleCount_conditions() {
	board := queens.Board{N: 8, Queens: []queens.Cell{{Row: 0, Col: 0}}}
	count, err := queens.Count(context.Background(), board, queens.Options{})
	fmt.Println(count, err)
	// Output: 4 <nil>
}

func ExampleCountUnique() {
	count, err := queens.CountUnique(context.Background(), queens.Board{N: 8}, queens.Options{})
	fmt.Println(count, err)
	// Output: 12 <nil>
}

func ExampleAll() {
	for solution, err := range queens.All(context.Background(), queens.Board{N: 4}, queens.Options{}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(solution)
	}
	// Output:
	// [1 3 0 2]
	// [2 0 3 1]
}

func ExampleFrom() {
	for solution, err := range queens.From(context.Background(), queens.Board{N: 8}, big.NewInt(90), queens.Options{}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(solution)
	}
	// Output:
	// [7 2 0 5 1 4 6 3]
	// [7 3 0 2 5 1 6 4]
}

func ExampleNth() {
	solution, err := queens.Nth(context.Background(), queens.Board{N: 8}, big.NewInt(91), queens.Options{})
	fmt.Println(solution, err)
	// Output: [7 3 0 2 5 1 6 4] <nil>
}

func ExampleRank() {
	rank, err := queens.Rank(context.Background(), queens.Board{N: 8}, queens.Solution{7, 3, 0, 2, 5, 1, 6, 4}, queens.Options{})
	fmt.Println(rank, err)
	// Output: 91 <nil>
}

func ExampleRandom() {
	board := queens.Board{N: 8}
	solution, rank, err := queens.Random(context.Background(), board, queens.Options{Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	same, _ := queens.Nth(context.Background(), board, rank, queens.Options{})
	fmt.Println(slices.Equal(solution, same))
	// Output: true
}

func ExampleConstruct() {
	columns, err := queens.Construct(10)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(slices.Collect(columns))
	// Output: [1 3 5 7 9 0 2 4 6 8]
}

func ExampleSolution_Class() {
	fmt.Println(queens.Solution{1, 3, 0, 2}.Class())
	// Output: [[1 3 0 2] [2 0 3 1]]
}

func ExampleBoard_Attacks() {
	corner, knightsMove := queens.Cell{Row: 0, Col: 0}, queens.Cell{Row: 1, Col: 2}
	for _, rule := range queens.Rules() {
		fmt.Println(rule, queens.Board{N: 8, Rule: rule}.Attacks(corner, knightsMove))
	}
	// Output:
	// standard false
	// torus false
	// super true
}

// Every kernel that runs here gives the same count.
func ExampleKernels() {
	counts := map[string]bool{}
	for _, kernel := range queens.Kernels() {
		if _, err := kernel.Resolve(); err != nil {
			continue
		}
		count, err := queens.Count(context.Background(), queens.Board{N: 10}, queens.Options{Kernel: kernel})
		if err != nil {
			log.Fatal(err)
		}
		counts[count.String()] = true
	}
	fmt.Println(counts)
	// Output: map[724:true]
}
