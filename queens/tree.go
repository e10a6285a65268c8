package queens

import (
	"math"
	"math/bits"
)

// A tree is a search that fills the rows from the top, each from the left, and
// so meets the solutions in order. Backtrack, Stack, Bitmask and Symmetry walk
// the same tree, and differ in how they keep their books.
type tree struct {
	*search
	n int
	// queens holds the column of each row that is filled.
	queens Solution
	// The walk starts in the row root and calls visit when depth rows are filled.
	root, depth int
	visit       func(Solution) bool
	// row is the one being filled, for the sake of progress reports.
	row int
}

func newTree(s *search, visit func(Solution) bool) *tree {
	n := s.board.N
	t := &tree{search: s, n: n, queens: make(Solution, n), depth: n, visit: visit}
	s.pollEvery, s.progress = shortStepsPerPoll, t.sharePassed
	if s.task == FindOne {
		// The first solution lies at no known place. Measured up to n = 35, it
		// takes about this many nodes, give or take a factor of a hundred.
		s.progress = s.towards(math.Exp2(float64(n - 3)))
	}
	return t
}

// towards returns the progress of a search that is expected to take some steps,
// and always to have as many still ahead.
func (s *search) towards(expected float64) func() float64 {
	return func() float64 { return float64(s.work.Steps) / (float64(s.work.Steps) + expected) }
}

// place puts a queen on a safe cell. It returns false if the search must stop.
func (t *tree) place(row, col int) bool {
	t.queens[row], t.row = col, row
	if !t.step() {
		return false
	}
	t.traceCell(StepPlace, row, col)
	return true
}

// found hands the filled rows on. It returns false if no more are wanted.
func (t *tree) found() bool {
	if t.tracing() {
		t.trace(Step{Kind: StepSolution, Board: t.queens})
	}
	return t.visit(t.queens[:t.depth])
}

// traceTry tells that a cell is tested, and which queen above attacks it, if any.
func (t *tree) traceTry(row, col int) {
	cell := Cell{row, col}
	t.trace(Step{Kind: StepTry, Cell: cell})
	for above, queenCol := range t.queens[:row] {
		if queen := (Cell{above, queenCol}); t.board.Attacks(queen, cell) {
			t.trace(Step{Kind: StepReject, Cell: cell, Other: queen})
			return
		}
	}
}

// sharePassed estimates how much of the tree lies to the left of the queens,
// taking the branches of each node to be equally large.
func (t *tree) sharePassed() float64 {
	passed, branch := 0.0, 1.0
	for row := t.root; row <= t.row; row++ {
		open := masksUnder(t.queens[:row]).open(t.n)
		branch /= float64(bits.OnesCount64(open))
		passed += branch * float64(bits.OnesCount64(open&lowBits(t.queens[row])))
	}
	return passed
}
