package puzzle_test

import (
	"context"
	"fmt"
	"log"

	"example.com/luoshu.git/magic"
	"example.com/luoshu.git/puzzle"
)

func ExampleMakeMagic() {
	school := puzzle.Range{Min: 1, Max: 30}
	sheet, err := puzzle.MakeMagic(context.Background(), 3, school, puzzle.Options{Count: 2, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range sheet {
		fmt.Println(p.Clues, "sum", p.Sum)
	}
	// Output:
	// [[0 29 0] [0 17 0] [18 0 28]] sum 51
	// [[10 0 0] [28 0 0] [0 18 20]] sum 45
}

func ExampleGradeMagic() {
	p, err := puzzle.GradeMagic(magic.Square{{8, 0, 6}, {0, 0, 0}, {0, 0, 0}}, 15, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Level, p.Answer)
	// Output: medium [[8 1 6] [3 5 7] [4 9 2]]
}

func ExampleMagic_Steps() {
	p := puzzle.Magic{Clues: magic.Square{{8, 1, 6}, {3, 0, 0}, {4, 0, 0}}, Sum: 15}
	steps, err := p.Steps()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(steps), "steps, the first:", steps[0].Rule, steps[0].Cell, steps[0].Number)
	// Output: 4 steps, the first: last-blank {1 1} 5
}

func ExampleMagic_Hint() {
	p := puzzle.Magic{Clues: magic.Square{{8, 0, 6}, {0, 0, 0}, {0, 0, 0}}, Sum: 15}
	hint, err := p.Hint(magic.Square{{8, 2, 6}, {0, 0, 0}, {0, 0, 0}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(hint.Rule, hint.Rule.Mistake(), hint.Cell, hint.Needs[0].Line)
	// Output: wrong-sum true {0 1} {row 0}
}

func ExampleMakeQueens() {
	sheet, err := puzzle.MakeQueens(context.Background(), 5, puzzle.Options{Level: puzzle.Medium, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sheet[0].Regions)
	fmt.Println(sheet[0].Answer)
	// Output:
	// [[0 0 0 0 0] [0 1 1 2 2] [0 0 1 2 2] [3 1 1 4 4] [3 3 3 4 4]]
	// [1 4 2 0 3]
}

var regions = [][]int{
	{0, 1, 1, 1, 1},
	{0, 0, 1, 1, 1},
	{2, 2, 2, 2, 1},
	{3, 2, 2, 2, 2},
	{3, 4, 4, 4, 4},
}

func ExampleGradeQueens() {
	p, err := puzzle.GradeQueens(regions)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Level, p.Answer)
	// Output: easy [4 1 3 0 2]
}

func ExampleQueens_Steps() {
	steps, err := puzzle.Queens{Regions: regions}.Steps()
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range steps[:2] {
		fmt.Println(step.Rule, step.Houses, step.Cells)
	}
	// Output:
	// confined [{region 4}] [{4 0}]
	// last-cell [{region 3}] [{3 0}]
}

func ExampleQueens_Hint() {
	marks := puzzle.Marks{Queens: []puzzle.Cell{{Row: 3, Col: 0}}}
	hint, err := puzzle.Queens{Regions: regions}.Hint(marks)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(hint.Rule, hint.Houses, hint.Cells)
	// Output: last-cell [{region 0}] [{1 1}]
}

func ExampleMagicLevels() {
	fmt.Println(puzzle.MagicLevels(3), puzzle.MagicLevels(4))
	// Output: [easy medium] [easy medium hard]
}

func ExampleQueensLevels() {
	fmt.Println(puzzle.QueensLevels(8), puzzle.QueensLevels(4))
	// Output: [easy medium hard] []
}
