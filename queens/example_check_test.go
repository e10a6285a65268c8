package queens_test

import (
	"context"
	"fmt"
	"log"
	"slices"

	"example.com/luoshu.git/queens"
)

func ExampleCheck() {
	verdict, err := queens.Check(context.Background(), queens.Board{N: 4}, queens.Solution{2, 1, 3, 0})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict.Valid, verdict.Attacks, verdict.Pairs)
	// Output: false 1 [[{0 2} {1 1}]]
}

func ExampleCheckCells() {
	cells := []queens.Cell{{Row: 0, Col: 1}, {Row: 0, Col: 3}}
	verdict, err := queens.CheckCells(context.Background(), queens.Board{N: 4}, cells)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict.Valid, verdict.Pairs)
	// Output: false [[{0 1} {0 3}]]
}

func ExampleNearest() {
	cells := []queens.Cell{{Row: 0, Col: 2}, {Row: 1, Col: 1}, {Row: 2, Col: 3}, {Row: 3, Col: 0}}
	solution, rank, err := queens.Nearest(context.Background(), queens.Board{N: 4}, cells, queens.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution, rank)
	// Output: [2 0 3 1] 1
}

func ExampleAudit() {
	listing := []queens.Solution{{1, 3, 0, 2}, {0, 1, 2, 3}, {1, 3, 0, 2}}
	report, err := queens.Audit(context.Background(), queens.Board{N: 4}, slices.Values(listing), queens.AuditOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("illegal", report.Illegal, "repeated", report.Repeated, "missing", report.Missing[0].Solution)
	// Output: illegal [1] repeated [[0 2]] missing [2 0 3 1]
}
