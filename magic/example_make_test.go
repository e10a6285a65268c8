package magic_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"example.com/luoshu.git/magic"
)

func ExampleMake() {
	square, err := magic.Make(context.Background(), 3, magic.Options{Method: magic.YangHui})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(square, magic.Sum(3))
	// Output: [[4 9 2] [3 5 7] [8 1 6]] 15
}

func ExampleMake_random() {
	square, err := magic.Make(context.Background(), 6, magic.Options{Random: true, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(square[0])
	// Output: [24 29 20 18 4 16]
}

func ExampleMake_none() {
	_, err := magic.Make(context.Background(), 6, magic.Options{Kind: magic.Pandiagonal})
	fmt.Println(errors.Is(err, magic.ErrNoSolution))
	fmt.Println(err)
	// Output:
	// true
	// magic: no pandiagonal square of order 6 exists
}

func ExampleSum() {
	fmt.Println(magic.Sum(3), magic.Sum(4), magic.Sum(100))
	// Output: 15 34 500050
}

func ExampleKinds() {
	fmt.Println(magic.Kinds())
	// Output: [pandiagonal associative most-perfect bordered]
}

func ExampleStream() {
	rows, err := magic.Stream(context.Background(), 1_000_000, magic.Options{})
	if err != nil {
		log.Fatal(err)
	}
	row := make([]int64, rows.Order)
	rows.Fill(0, row)
	fmt.Println(row[:4])
	// Output: [1000000000000 2 3 999999999997]
}

func ExampleRows_Shift() {
	fmt.Println(magic.Square{{8, 1, 6}, {3, 5, 7}, {4, 9, 2}}.Rows().Shift(1, 0).Square())
	// Output: [[4 9 2] [8 1 6] [3 5 7]]
}

func ExampleRows_Progression() {
	tens, err := magic.Square{{8, 1, 6}, {3, 5, 7}, {4, 9, 2}}.Rows().Progression(0, 10)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tens.Square(), tens.Sum)
	// Output: [[70 0 50] [20 40 60] [30 80 10]] 120
}

func ExampleMethodsFor() {
	fmt.Println(magic.MethodsFor(6))
	// Output: [strachey lux exchange]
}

func ExampleExplain() {
	e, err := magic.Explain(3, magic.Loubere)
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range e.Steps[:4] {
		fmt.Println(step.Rule, step.Moves[0].Value, step.Moves[0].To)
	}
	fmt.Println(e.After(4))
	// Output:
	// start 1 {0 1}
	// off-top 2 {2 2}
	// off-side 3 {1 0}
	// blocked 4 {2 0}
	// [[0 1 0] [3 0 0] [4 0 2]]
}

func ExampleExplanation_After() {
	e, err := magic.Explain(3, magic.Loubere)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(e.After(4))
	// Output: [[0 1 0] [3 0 0] [4 0 2]]
}
