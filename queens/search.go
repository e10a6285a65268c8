package queens

import (
	"context"
	"math"
	"slices"
)

// A search is what every method has at hand: the job, the count of its work,
// and the means to learn that it must stop.
type search struct {
	ctx     context.Context
	board   Board
	task    Task
	options Options

	work Work
	// err is why the search must stop, once it must.
	err error
	// A method with very short steps raises pollEvery, and may set progress.
	pollEvery, nextPoll int64
	progress            func() float64
}

func newSearch(ctx context.Context, board Board, task Task, options Options) *search {
	return &search{ctx: ctx, board: board, task: task, options: options, pollEvery: 1}
}

// shortStepsPerPoll keeps polls about a millisecond apart when a step takes nanoseconds.
const shortStepsPerPoll = 1 << 16

// step counts one step of work that is about to be taken. If it returns false
// the method must not take it, and returns s.err.
func (s *search) step() bool {
	if s.work.Steps >= s.nextPoll && !s.poll() {
		return false
	}
	s.work.Steps++
	return true
}

func (s *search) poll() bool {
	if s.stopped() {
		return false
	}
	budget := s.options.MaxSteps
	if budget == 0 {
		budget = math.MaxInt64
	}
	if s.work.Steps >= budget {
		info, _ := s.options.Method.Info()
		s.err = &BudgetError{MaxSteps: budget, Unit: info.Unit}
		return false
	}
	if s.progress != nil && s.options.Progress != nil {
		s.options.Progress(s.progress())
	}
	if !s.tracing() { // a trace is often cancelled after a few steps
		s.nextPoll = min(s.work.Steps+s.pollEvery, budget)
	}
	return true
}

// stopped reports whether the search must stop, without counting a step.
func (s *search) stopped() bool {
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	return s.err != nil
}

func (s *search) stepwise() bool { return s.options.stepwise() }

// tracing guards a call of trace whose step takes work to make.
func (s *search) tracing() bool { return s.options.Trace != nil }

func (s *search) trace(step Step) {
	if s.tracing() {
		step.Board = slices.Clone(step.Board)
		s.options.Trace(step)
	}
}

// traceCell traces a step that has nothing but a cell.
func (s *search) traceCell(kind StepKind, row, col int) {
	if s.options.Trace != nil {
		s.emitCell(kind, row, col)
	}
}

// emitCell stands apart so that traceCell is inlined as one test of a pointer.
//
//go:noinline
func (s *search) emitCell(kind StepKind, row, col int) {
	s.options.Trace(Step{Kind: kind, Cell: Cell{row, col}})
}

// restart records that the method throws its board away and begins again.
func (s *search) restart() {
	s.work.Restarts++
	s.trace(Step{Kind: StepRestart})
}
