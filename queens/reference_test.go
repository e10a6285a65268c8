package queens_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/luoshu.git/queens"
)

// referenceAttack is the definition of each rule, sharing no code with the package.
func referenceAttack(b queens.Board, r1, c1, r2, c2 int) bool {
	dr, dc := max(r1-r2, r2-r1), max(c1-c2, c2-c1)
	switch {
	case dr == 0 || dc == 0:
		return true
	case b.Regions != nil:
		return b.Regions[r1][c1] == b.Regions[r2][c2] || dr == 1 && dc == 1
	case b.Rule == queens.Torus:
		return (r1+c1-r2-c2)%b.N == 0 || (r1-c1-r2+c2)%b.N == 0
	case b.Rule == queens.Super:
		return dr == dc || dr*dc == 2
	}
	return dr == dc
}

// referenceFits reports whether the row after those of above may take a column.
func referenceFits(b queens.Board, above queens.Solution, col int) bool {
	row := len(above)
	for r, c := range above {
		if referenceAttack(b, r, c, row, col) {
			return false
		}
	}
	here := queens.Cell{Row: row, Col: col}
	return !slices.Contains(b.Blocked, here) && !slices.ContainsFunc(b.Queens, func(given queens.Cell) bool {
		return given != here && referenceAttack(b, given.Row, given.Col, row, col)
	})
}

// referenceSolutions lists a board's solutions in order, by plain recursion.
func referenceSolutions(b queens.Board) []queens.Solution {
	var all []queens.Solution
	var extend func(above queens.Solution)
	extend = func(above queens.Solution) {
		if len(above) == b.N {
			all = append(all, slices.Clone(above))
			return
		}
		for col := range b.N {
			if referenceFits(b, above, col) {
				extend(append(above, col))
			}
		}
	}
	extend(nil)
	return all
}

// referenceSolves reports whether s is a solution of the board.
func referenceSolves(b queens.Board, s queens.Solution) bool {
	for row, col := range s {
		if col < 0 || col >= b.N || !referenceFits(b, s[:row], col) {
			return false
		}
	}
	return len(s) == b.N
}

// anyBoard draws a small board with any rule and conditions.
func anyBoard(t *rapid.T) queens.Board {
	b := queens.Board{N: rapid.IntRange(1, 9).Draw(t, "n")}
	line := rapid.IntRange(0, b.N-1)
	cell := rapid.Custom(func(t *rapid.T) queens.Cell {
		return queens.Cell{Row: line.Draw(t, "row"), Col: line.Draw(t, "col")}
	})
	b.Queens = rapid.SliceOfN(cell, 0, 2).Draw(t, "queens")
	b.Blocked = rapid.SliceOfN(cell, 0, b.N).Draw(t, "blocked")
	b.Rule = rapid.SampledFrom([]queens.Rule{"", queens.Standard, queens.Torus, queens.Super}).Draw(t, "rule")
	if b.Rule == "" {
		for row := range b.N {
			labels := rapid.SliceOfN(line, b.N, b.N).Draw(t, "labels")
			labels[row] = row // so that every region has a cell
			b.Regions = append(b.Regions, labels)
		}
	}
	return b
}

func availableKernels() []queens.Kernel {
	return slices.DeleteFunc(queens.Kernels(), func(k queens.Kernel) bool {
		_, err := k.Resolve()
		return err != nil
	})
}

func atoi(t testing.TB, text string) int {
	t.Helper()
	n, err := strconv.Atoi(text)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// fromOne reads a solution whose columns count from 1.
func fromOne(t testing.TB, text string) (s queens.Solution) {
	t.Helper()
	for field := range strings.FieldsSeq(text) {
		s = append(s, atoi(t, field)-1)
	}
	return s
}
