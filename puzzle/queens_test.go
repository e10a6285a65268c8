package puzzle

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/luoshu.git/internal/testenv"
	"example.com/luoshu.git/queens"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestQueensPuzzlesAreUniqueGradedAndShapely(t *testing.T) {
	for n := MinQueensSize; n <= MaxQueensSize; n++ {
		for _, level := range QueensLevels(n) {
			t.Run(fmt.Sprint(n, level), func(t *testing.T) {
				if n > 8 && level == Hard {
					testenv.Long(t)
				}
				for _, q := range must(MakeQueens(t.Context(), n, Options{Level: level, Count: 2, Seed: 1})) {
					checkUnique(t, q)
					checkShape(t, q.Regions)
					hardest := Easy
					for _, step := range must(q.Steps()) {
						if hardest.below(step.Rule.level()) {
							hardest = step.Rule.level()
						}
					}
					if q.Level != level || hardest != level {
						t.Errorf("%v is called %s, and its steps are %s", q.Regions, q.Level, hardest)
					}
				}
			})
		}
	}
}

func checkUnique(t *testing.T, q Queens) {
	t.Helper()
	board := queens.Board{N: len(q.Regions), Regions: q.Regions}
	if count := must(queens.Count(t.Context(), board, queens.Options{})); count.Int64() != 1 {
		t.Fatalf("%v has %v solutions", q.Regions, count)
	}
	if want := must(queens.Solve(t.Context(), board, queens.Options{})).Solution; !slices.Equal(q.Answer, want) {
		t.Errorf("%v: the answer is %v, want %v", q.Regions, q.Answer, want)
	}
}

func checkShape(t *testing.T, regions [][]int) {
	t.Helper()
	n, seen := len(regions), map[Cell]bool{}
	var flood func(c Cell, region int) int
	flood = func(c Cell, region int) int {
		if !c.within(n) || seen[c] || regions[c.Row][c.Col] != region {
			return 0
		}
		seen[c] = true
		return 1 + flood(Cell{c.Row - 1, c.Col}, region) + flood(Cell{c.Row + 1, c.Col}, region) +
			flood(Cell{c.Row, c.Col - 1}, region) + flood(Cell{c.Row, c.Col + 1}, region)
	}
	var sizes []int
	for cell := range n * n {
		if size := flood(cellAt(cell, n), regions[cell/n][cell%n]); size > 0 {
			sizes = append(sizes, size)
		}
	}
	if len(sizes) != n || slices.Min(sizes) < 2 || slices.Max(sizes) > n*n/3 {
		t.Errorf("%v has connected parts of the sizes %v", regions, sizes)
	}
}

// The solver must finish none that has several solutions, and should finish most of the others.
func TestGradeQueensOnPublishedPuzzles(t *testing.T) {
	unique, graded := 0, 0
	for _, row := range testenv.Table(t, "queens/regions/answers.tsv") {
		text := must(os.ReadFile(filepath.Join(testenv.Data(t, "queens/regions"), row["file"])))
		var regions [][]int
		for line := range strings.FieldsSeq(string(text)) {
			var labels []int
			for _, letter := range line {
				labels = append(labels, int(letter))
			}
			regions = append(regions, labels)
		}
		renumber(regions)
		if row["solutions"] == "1" && len(regions) <= MaxQueensSize {
			unique++
		}
		if q, err := GradeQueens(regions); err == nil {
			graded++
			checkUnique(t, q)
		}
	}
	if t.Logf("graded %d of %d", graded, unique); 10*graded < 9*unique {
		t.Error("too few")
	}
}

// From any marks, right or wrong, following the hints ends in the answer, and no hint is false.
func TestQueensHintsLeadHomeFromAnyMarks(t *testing.T) {
	rng, used := rand.New(rand.NewPCG(1, 1)), map[Rule]bool{}
	for _, q := range must(MakeQueens(t.Context(), 7, Options{Level: Hard, Count: 4, Seed: 2})) {
		for range 40 {
			var marks Marks
			for range rng.IntN(4) {
				marks.Queens = append(marks.Queens, cellAt(rng.IntN(49), 7))
			}
			for range rng.IntN(12) {
				marks.Crossed = append(marks.Crossed, cellAt(rng.IntN(49), 7))
			}
			for _, rule := range followQueensHints(t, q, marks) {
				used[rule] = true
			}
		}
	}
	for _, rule := range []Rule{LastCell, Confined, Crowding, Group, Trial, Clash, DeadEnd, Wrong, Lost} {
		if !used[rule] {
			t.Errorf("no hint used %s", rule)
		}
	}
}

func followQueensHints(t *testing.T, q Queens, marks Marks) (rules []Rule) {
	t.Helper()
	isAnswer := func(c Cell) bool { return q.Answer[c.Row] == c.Col }
	for range 200 {
		hint := must(q.Hint(marks))
		rules = append(rules, hint.Rule)
		named := func(c Cell) bool { return c == hint.Cells[0] }
		switch wantAnswer := hint.Rule == LastCell || hint.Rule == Lost; {
		case hint.Rule == Solved:
			for row, col := range q.Answer {
				if !slices.Contains(marks.Queens, Cell{row, col}) {
					t.Fatalf("%v is called solved", marks)
				}
			}
			return rules
		case slices.ContainsFunc(hint.Cells, isAnswer) != wantAnswer:
			t.Fatalf("%v with %v: false hint %+v", q.Regions, marks, hint)
		case hint.Rule == LastCell:
			marks.Queens = append(marks.Queens, hint.Cells...)
		case hint.Rule == Lost:
			marks.Crossed = slices.DeleteFunc(marks.Crossed, named)
		case hint.Rule.Mistake():
			marks.Queens = slices.DeleteFunc(marks.Queens, named)
		default:
			marks.Crossed = append(marks.Crossed, hint.Cells...)
		}
	}
	t.Fatalf("%v: the hints go round in circles: %v", q.Regions, rules)
	return nil
}

func TestBadQueensPuzzles(t *testing.T) {
	stripes := [][]int{{0, 0, 0, 0, 0}, {1, 1, 1, 1, 1}, {2, 2, 2, 2, 2}, {3, 3, 3, 3, 3}, {4, 4, 4, 4, 4}}
	for _, test := range []struct {
		last []int
		want error
	}{
		{[]int{4, 4, 4, 4, 4}, ErrUnsolved}, // 14 solutions
		{[]int{3, 3, 3, 3, 3}, ErrUnsolved}, // a region is missing
		{[]int{4, 4, 4, 4, 5}, ErrMalformed},
		{[]int{4, 4, 4, 4, -1}, ErrMalformed},
		{nil, ErrMalformed},
	} {
		stripes[4] = test.last
		if _, err := (Queens{Regions: stripes}).Hint(Marks{}); !errors.Is(err, test.want) {
			t.Errorf("last row %v: got %v, want %v", test.last, err, test.want)
		}
	}
	q := must(MakeQueens(t.Context(), 5, Options{}))[0]
	if _, err := q.Hint(Marks{Crossed: []Cell{{0, 5}}}); !errors.Is(err, ErrMalformed) {
		t.Errorf("a mark off the board: got %v", err)
	}
}
