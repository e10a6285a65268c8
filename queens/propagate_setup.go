package queens

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/luoshu.git/queens/internal/forward"
)

// newPropagation prepares a valid board. If a simple cause rules out every
// solution, the error names it.
func newPropagation(s *search) (*propagation, *forward.Wide, error) {
	board := s.board
	givens, err := board.givens()
	if err != nil {
		return nil, nil, err
	}
	if board.unsolvableTorus() {
		return nil, nil, &TorusError{N: board.N}
	}
	position := forward.New(forward.Problem{
		N:       board.N,
		Wrap:    board.Rule == Torus,
		Regions: board.Regions,
		Leaps:   convertCells[forward.Cell](board.leaps()),
		Queens:  convertCells[forward.Cell](givens),
		Blocked: convertCells[forward.Cell](board.Blocked),
	})
	if line, starved := position.Starved(); starved {
		s.trace(deadEndStep(line))
		return nil, nil, board.closedLineError(line)
	}
	solution := make(Solution, board.N)
	for _, queen := range givens {
		solution[queen.Row] = queen.Col
	}
	return propagationFrom(s, solution), position, nil
}

func propagationFrom(s *search, solution Solution) *propagation {
	p := &propagation{search: s, solution: solution, patience: math.MaxInt64}
	p.scatter()
	s.pollEvery = max(shortStepsPerPoll/int64(s.board.N), 1)
	s.progress = p.proofProgress
	return p
}

// scatter resets the random choices. They need only be scattered, so the seed is
// fixed, and with it the answer.
func (p *propagation) scatter() { p.random = rand.New(rand.NewPCG(1, 1)) }

// proofProgress supposes that the current run will have to search its whole
// tree. That says nothing of a search that is still likely to strike a solution,
// so the share is 0 until there have been many dead ends.
func (p *propagation) proofProgress() float64 {
	const fairSample = 1 << 15
	if p.deadEnds < fairSample {
		return 0
	}
	before, run := float64(p.runBegan), float64(p.work.Steps-p.runBegan+1)
	return (before + run) / (before + run/max(p.passed, leastShare))
}

// leastShare stands in for a share of a tree that is too small for a float64.
const leastShare = 1e-100

// startAfresh traces a restart, which clears the board, and then the queens that
// the listing had fixed.
func (p *propagation) startAfresh() {
	p.restart()
	for _, cell := range p.fixed {
		p.traceCell(StepPlace, cell.Row, cell.Col)
	}
}

// placeAll plays out a known completion, so that it is traced and counted as work.
func (p *propagation) placeAll(position *forward.Wide, solution Solution) error {
	for row, col := range solution {
		if position.IsOpen(forward.Cell{Row: row, Col: col}) && p.step() {
			p.traceCell(StepPlace, row, col)
		}
	}
	return p.err
}

func deadEndStep(line forward.Name) Step {
	step := Step{Kind: StepDeadEnd, Cell: Cell{-1, -1}}
	switch line.Family {
	case forward.Rows:
		step.Cell.Row = line.Cell.Row
	case forward.Columns:
		step.Cell.Col = line.Cell.Col
	default:
		step.Other = Cell(line.Cell)
	}
	return step
}

func (b Board) closedLineError(line forward.Name) error {
	kinds := []LineKind{RowLine, ColumnLine, RisingLine, FallingLine}
	if b.Regions != nil {
		kinds = slices.Replace(kinds, 2, 4, RegionLine)
	}
	return &ClosedLineError{Kind: kinds[line.Family], Cell: Cell(line.Cell)}
}

func convertCells[To ~struct{ Row, Col int }](cells []Cell) []To {
	converted := make([]To, len(cells))
	for i, cell := range cells {
		converted[i] = To(cell)
	}
	return converted
}

// suitsPropagation reports whether forward checking beats the kernel at a task.
// The kernel is far faster per queen, but cuts the search in a fixed way, which
// is a poor one when many rows are free and most of the tree is dead.
func (b Board) suitsPropagation(task Task) bool {
	const maxKernelRows, maxKernelListN = 21, 26
	switch {
	case b.unsolvableTorus():
		return true
	case task == FindOne:
		return !b.plain()
	case !b.Symmetric():
		return b.N-len(b.Queens) > maxKernelRows
	}
	return task == ListAll && b.N > maxKernelListN
}
