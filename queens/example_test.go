package queens_test

import (
	"context"
	"fmt"
	"log"
	"math/big"
	"slices"

	"example.com/luoshu.git/queens"
)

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
