// Forward checking looks ahead. Each queen closes the cells that she attacks, and
// the search keeps count of the open cells of every line that still needs a queen:
// each row, each column and, if the board has them, each region.
//
//   - A line with no open cell is a dead end, seen long before its turn would come.
//   - A line with one open cell takes its queen at once.
//   - Otherwise the search picks the line with the fewest, favouring those that
//     have often been dead ends, since that is where the board is hard. It tries a
//     queen on one cell, and if that fails it closes the cell and picks again.
//
// The search is exhaustive, so when it finds nothing it has proved that there is
// nothing. Package internal/forward keeps the counts.

package queens

import (
	"math"
	"math/rand/v2"

	"example.com/luoshu.git/queens/internal/forward"
)

type propagation struct {
	*search
	// solution holds the given queens and those placed so far.
	solution Solution
	// fixed are the queens that a listing holds still while it searches under them.
	fixed  []forward.Cell
	random *rand.Rand
	// found is called at each solution, and says whether to go on.
	found func() bool
	// settle, if not nil, may deal with all of a position's solutions in one go.
	settle func(forward.Position) bool
	kernel *countingKernel

	// passed is the share of the search tree that is behind us, and passedBefore
	// what it was when patience last ran out.
	passed, passedBefore float64
	deadEnds             int64
	patience             int64 // the dead end at which to ask whether to start afresh
	runBegan             int64 // the step at which this run did
	finished             bool  // the answer is on the board, and the trace should leave it there
}

func solveByPropagation(s *search) (Solution, error) {
	p, position, err := newPropagation(s)
	if err != nil {
		return nil, err
	}
	if solution := s.board.regularTorus(); solution != nil {
		return solution, p.placeAll(position, solution)
	}
	return p.complete(position)
}

// explore visits every way to complete a position, which is a share of the whole
// tree. It reports false if it was stopped.
func (p *propagation) explore(position forward.Position, share float64) bool {
	if position.RowsLeft() == 0 {
		p.passed += share
		return p.found()
	}
	position = position.Focus()
	for {
		line, open := position.Tightest()
		if open == 0 {
			p.passed += share
			return p.deadEnd(position.Blame(line))
		}
		if open > 1 && p.settle != nil && p.settle(position) {
			p.passed += share
			return p.err == nil
		}
		move := position.Choose(line, p.random)
		if !p.place(position, move) {
			return false
		}
		more := p.explore(position, share/float64(open))
		p.lift(position, move)
		if !more || open == 1 {
			return more
		}
		position.Close(move)
		share -= share / float64(open)
	}
}

func (p *propagation) place(position forward.Position, move forward.Move) bool {
	if !p.step() {
		return false
	}
	position.Place(move)
	p.solution[move.Row] = move.Col
	p.traceCell(StepPlace, move.Row, move.Col)
	return true
}

func (p *propagation) lift(position forward.Position, move forward.Move) {
	position.Lift()
	if p.tracing() && p.err == nil && !p.finished {
		p.traceCell(StepBacktrack, move.Row, move.Col)
	}
}

// deadEnd reports whether this run of the search should go on. On a large board
// an early mistake can cost more than a lifetime, where a fresh start succeeds at
// once. So a run that makes hardly any headway ends with its patience.
func (p *propagation) deadEnd(line forward.Name) bool {
	const headway = 1e-4
	if p.tracing() {
		p.trace(deadEndStep(line))
	}
	if p.deadEnds++; p.deadEnds < p.patience {
		return true
	}
	p.patience += p.patience / 2
	gained := p.passed - p.passedBefore
	p.passedBefore = p.passed
	return gained > headway
}

// complete returns one completion of a position, or ErrNoSolution. Each run has
// more patience than the last, so one of them ends with a proof if none finds a
// solution, and each starts with what the others learned about the hard lines.
func (p *propagation) complete(position *forward.Wide) (Solution, error) {
	const firstPatience = 200
	var completion Solution
	p.found = func() bool {
		completion, p.finished = append(completion, p.solution...), p.task == FindOne
		return false
	}
	p.deadEnds, p.patience = 0, firstPatience
	defer func() { p.patience = math.MaxInt64 }()

	focused := position.Focus()
	for run := 0; ; run++ {
		p.passed, p.passedBefore, p.runBegan = 0, 0, p.work.Steps
		exhausted := p.explore(focused, 1)
		switch {
		case completion != nil:
			return completion, nil
		case p.err != nil:
			return nil, p.err
		case exhausted, run == 0 && position.Crowded():
			return nil, ErrNoSolution
		}
		p.startAfresh()
	}
}
