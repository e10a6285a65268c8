package queens

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/luoshu.git/queens/internal/forward"
)

// startPosition takes a valid board.
func (b Board) startPosition() (*forward.Wide, error) {
	givens, err := b.givens()
	if err != nil {
		return nil, err
	}
	if b.unsolvableTorus() {
		return nil, &TorusError{N: b.N}
	}
	position := forward.New(forward.Problem{
		N:       b.N,
		Wrap:    b.Rule == Torus,
		Regions: b.Regions,
		Leaps:   forwardCells(b.leaps()),
		Queens:  forwardCells(givens),
		Blocked: forwardCells(b.Blocked),
	})
	if line, starved := position.Starved(); starved {
		return nil, b.closedLineError(line)
	}
	return position, nil
}

func newPropagation(s *search) (*propagation, *forward.Wide, error) {
	position, err := s.board.startPosition()
	if err != nil {
		return nil, nil, err
	}
	solution := make(Solution, s.board.N)
	for _, queen := range s.board.Queens {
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

func forwardCells(cells []Cell) []forward.Cell {
	converted := make([]forward.Cell, len(cells))
	for i, cell := range cells {
		converted[i] = forward.Cell(cell)
	}
	return converted
}

// suitsPropagation reports whether forward checking beats the kernel at a task.
// The kernel is far faster per queen, but cuts the search in a fixed way, which
// is a poor one when many rows are free and most of the tree is dead.
func (b Board) suitsPropagation(task Task) bool {
	const maxKernelRows, maxKernelRegions, maxKernelListN = 20, 12, 26
	switch {
	case b.unsolvableTorus():
		return true
	case task == FindOne:
		return !b.plain()
	case b.Regions != nil: // to the kernel a region is no line that needs a queen
		return b.N-len(b.Queens) > maxKernelRegions
	case !b.Symmetric():
		return b.N-len(b.Queens) > maxKernelRows
	}
	return task == ListAll && b.N > maxKernelListN
}
